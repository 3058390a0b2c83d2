// A patch of a terrain. Its outermost vertices hang down as a skirt, which hides the cracks between patches.

// Its first sample, and the samples from one vertex to the next.
layout(location = 0) in vec3 tile;

out vec3 place;
out vec2 on_land;

void main() {
    const int SIDE = STAGE_LAND_QUADS + 3;
    ivec2 outer = ivec2(gl_VertexID % SIDE, gl_VertexID / SIDE) - 1;
    ivec2 inner = clamp(outer, 0, STAGE_LAND_QUADS);
    vec2 node = min(tile.xy + tile.z * vec2(inner), vec2(textureSize(heights, 0) - 1));
    on_land = node * scenery.cell_size;
    float skirt = outer != inner ? 2.0 * tile.z * scenery.cell_size.x : 0.0;
    place = scenery.position + vec3(on_land.x, height_at(node) - skirt, on_land.y);
    gl_Position = on_screen(place);
}
