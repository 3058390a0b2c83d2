// Places the vertices of the patches that src/render/mesh.c has chosen.

struct UndineVertex {
    vec2 rest;
    // Between it and its neighbours. It depends on the place alone, so that patches agree along their edges.
    float spacing;
};

float undine_mesh_distance(vec2 rest) {
    return length(vec3(rest - undine_water.focus, undine_water.eye_clearance));
}

// `tile` is the patch's corner and spacing.
UndineVertex undine_mesh_vertex(vec3 tile, int index) {
    ivec2 node = ivec2(index % (UNDINE_PATCH_QUADS + 1), index / (UNDINE_PATCH_QUADS + 1));
    float reach = undine_mesh_distance(tile.xy + vec2(node) * tile.z) / (tile.z * undine_water.distance_per_spacing);
    // Melting slides the odd nodes onto the even ones.
    float melted = undine_saturate((reach - UNDINE_MELT_START) / (UNDINE_MELT_END - UNDINE_MELT_START));
    vec2 rest = tile.xy + (vec2(node) - vec2(node & 1) * melted) * tile.z;
    bool outermost = any(lessThanEqual(rest, undine_water.mesh_bounds.xy)) ||
                     any(greaterThanEqual(rest, undine_water.mesh_bounds.zw));
    if (outermost && undine_water.outline.half_size.x == 0.0) {
        rest = undine_water.focus + (rest - undine_water.focus) * UNDINE_HORIZON_STRETCH;
    }
    return UndineVertex(rest, 0.8 * undine_mesh_distance(rest) / undine_water.distance_per_spacing);
}
