// Each cell of a grid over the terrain may hold a conifer: one triangle that turns to face the viewer.

out vec3 place;
// Across the tree from -1 to 1, and up it from 0 to 1.
out vec2 on_tree;
flat out vec3 random;
flat out vec3 sideways;

void main() {
    int tree = gl_VertexID / 3;
    vec3 cell = vec3(tree % scenery.tree_cells, tree / scenery.tree_cells, 0.0);
    random = scatter_in(cell.xzy, 4096.0);
    vec2 node =
        (cell.xy + scatter_in(cell.xzy, 4097.0).xy) / float(scenery.tree_cells) * vec2(textureSize(heights, 0) - 1);
    vec2 on_land = node * scenery.cell_size;
    vec3 foot = scenery.position + vec3(on_land.x, height_at(node), on_land.y);
    float slope = length(textureLod(relief, relief_coordinates(on_land), 0.0).xy);
    vec2 over = over_water(foot);
    float forest = forest_at(on_land, over.x, slope) * step(over.y, 0.9);
    float height = random.z < forest ? (5.0 + 19.0 * random.x) * (0.55 + 0.45 * forest) : 0.0;

    vec3 away = scenery.is_shadow != 0 ? -stage.sun_direction : normalize(foot - scenery.viewer);
    sideways = normalize(vec3(-away.z, 0.0, away.x) + 1e-6);
    vec3 upward = normalize(mix(vec3(0.0, 1.0, 0.0), cross(sideways, away), 0.6));
    on_tree = vec2[3](vec2(-1.3, 0.0), vec2(1.3, 0.0), vec2(0.0, 1.15))[gl_VertexID % 3];
    place = foot + height * ((0.2 + 0.1 * random.y) * on_tree.x * sideways + (on_tree.y - 0.03) * upward);
    gl_Position = on_screen(place);
}
