// Where trees stand. Each cell of a grid over the terrain may hold one.

struct Plant {
    vec3 foot;
    // 0 if there is none.
    float height;
    vec3 random;
};

// `on_land` is from the terrain's first sample. Returns its place, and how steep the ground is.
vec4 on_ground(vec2 on_land) {
    return vec4(scenery.position + vec3(on_land.x, height_at(on_land / scenery.cell_size), on_land.y),
                length(textureLod(relief, relief_coordinates(on_land), 0.0).xy));
}

vec2 land_size() {
    return vec2(textureSize(heights, 0) - 1) * scenery.cell_size;
}

Plant tree_in(vec2 cell) {
    vec3 key = vec3(cell.x, 0.0, cell.y);
    vec3 random = scatter_in(key, 4096.0);
    vec2 on_land = (cell + scatter_in(key, 4097.0).xy) / float(scenery.tree_cells) * land_size();
    vec4 foot = on_ground(on_land);
    vec2 over = over_water(foot.xyz);
    bool is_on_land =
        all(lessThan(abs(cell + 0.5 - 0.5 * float(scenery.tree_cells)), vec2(0.5 * float(scenery.tree_cells))));
    float forest = is_on_land && over.y < 0.9 ? forest_at(on_land, over.x, foot.w) : 0.0;
    return Plant(foot.xyz, random.z < forest ? (5.0 + 19.0 * random.x) * (0.55 + 0.45 * forest) : 0.0, random);
}

// A near tree is built of boughs, and a far one is a picture.
bool is_near(Plant tree) {
    return length(tree.foot) < scenery.near_trees;
}
