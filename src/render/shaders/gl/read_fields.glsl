// The textures that are filled from the world's own arrays.

uniform sampler2DArray undine_cascades_texture;
uniform sampler2DArray undine_shore_texture;
uniform sampler2DArray undine_river_texture;
uniform sampler2D undine_pattern_texture;

// The slope along x and z, its square, and the compression -(dDx/dx + dDz/dz).
vec4 undine_read_slopes(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * cascade), lod);
}

// Dx, the height, and Dz.
vec3 undine_read_displacement(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * cascade + 1), lod).xyz;
}

// (dDx/dx - dDz/dz) / 2, dDx/dz, and the height.
vec3 undine_read_shear(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * cascade + 2), lod).xyz;
}

// Only in a renderer that writes motion vectors.
vec3 undine_read_velocity(int cascade, vec2 uv, float lod) {
    return textureLod(undine_cascades_texture, vec3(uv, 3 * UNDINE_CASCADE_COUNT + cascade), lod).xyz;
}

// A node of the coast, or from 1 on of a train's ways, at one of the tide's levels.
vec4 undine_read_shore(int layer, int level, ivec2 node) {
    return texelFetch(undine_shore_texture, ivec3(node, 2 + layer * undine_water.shore.level_count + level), 0);
}

// A sample of the window on the terrain: its height, and the level from which water reaches it.
vec2 undine_read_ground(ivec2 node) {
    vec4 pair = texelFetch(undine_shore_texture, ivec3(node >> 1, node.y & 1), 0);
    return (node.x & 1) == 0 ? pair.xy : pair.zw;
}

// One of a section's own four texels, or of the three of each of its nodes.
vec4 undine_read_river(int section, int texel) {
    return texelFetch(undine_river_texture, ivec3(texel, section & 2047, section >> 11), 0);
}

#ifdef UNDINE_RIVER
UndineHere undine_read_here();
#endif

vec4 undine_read_pattern(vec2 uv, float uv_per_pixel) {
    return textureLod(undine_pattern_texture, uv,
                      log2(max(uv_per_pixel * float(textureSize(undine_pattern_texture, 0).x), 1.0)));
}
