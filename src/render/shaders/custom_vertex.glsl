// A host may replace this file. `position` is from the anchor at the water's level.
vec3 undine_custom_vertex(vec3 position, vec2 rest) {
    return position;
}
