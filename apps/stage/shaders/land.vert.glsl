// A patch of a terrain. Its two outer rings of vertices hang down as a skirt, which hides the cracks between patches.

// Its first sample, and the samples from one vertex to the next.
layout(location = 0) in vec3 tile;

out vec3 place;
out vec2 on_land;

void main() {
    const int SIDE = STAGE_LAND_QUADS + 5;
    ivec2 outer = ivec2(gl_VertexID % SIDE, gl_VertexID / SIDE) - 2;
    ivec2 inner = clamp(outer, 0, STAGE_LAND_QUADS);
    vec2 last = vec2(textureSize(heights, 0) - 1);
    vec2 node = min(tile.xy + tile.z * vec2(inner), last);
    on_land = node * scenery.cell_size;
    float skirt = outer != inner ? 2.0 * tile.z * scenery.cell_size.x : 0.0;
    // In a water with a shore, the terrain's own edge drops under it, and slopes away as that water's floor does.
    vec2 past = vec2(outer - inner);
    vec2 outward = step(last, node) * max(past, 0.0) + step(node, vec2(0.0)) * min(past, 0.0);
    if (outward != vec2(0.0) && scenery.draws_wet == 0.0) {
        vec2 away = trunc(0.5 * outward);
        on_land += 140.0 * away;
        skirt = max(scenery.position.y + height_at(node) - scenery.water_height + 2.0, 0.0) +
                (away != vec2(0.0) ? 32.0 : 0.0);
    }
    place = scenery.position + vec3(on_land.x, height_at(node) - skirt, on_land.y);
    gl_Position = on_screen(place);
}
