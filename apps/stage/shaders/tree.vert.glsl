// A far conifer: one triangle that turns to face the viewer.

out vec3 place;
// Across the tree from -1 to 1, and up it from 0 to 1.
out vec2 on_tree;
flat out vec3 random;
flat out vec3 sideways;

void main() {
    int index = gl_VertexID / 3;
    Plant tree = tree_in(vec2(index % scenery.tree_cells, index / scenery.tree_cells));
    random = tree.random;
    vec3 away = scenery.is_shadow != 0 ? -stage.sun_direction : normalize(tree.foot - scenery.viewer);
    sideways = normalize(vec3(-away.z, 0.0, away.x) + 1e-6);
    vec3 upward = normalize(mix(vec3(0.0, 1.0, 0.0), cross(sideways, away), 0.6));
    on_tree = vec2[3](vec2(-1.3, 0.0), vec2(1.3, 0.0), vec2(0.0, 1.15))[gl_VertexID % 3];
    place = tree.foot + (is_near(tree) ? 0.0 : tree.height) *
                            ((0.2 + 0.1 * random.y) * on_tree.x * sideways + (on_tree.y - 0.03) * upward);
    gl_Position = on_screen(place);
}
