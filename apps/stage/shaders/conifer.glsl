// A conifer's outline, cut from its triangle.

in vec2 on_tree;
flat in vec3 random;

// From -1 to 1 across the tree at this height, and how bright its needles are here.
vec2 cut_conifer() {
    float boughs = fract(on_tree.y * (8.0 + 5.0 * random.y) + 1.2 * abs(on_tree.x) + random.x + step(0.0, on_tree.x) * 0.4);
    float needles = texture(grain, random.xy + on_tree * vec2(0.25, 0.8)).r;
    float width = (1.0 - on_tree.y) * (0.15 + 1.15 * needles) * (1.15 - 0.55 * boughs) * smoothstep(0.04, 0.16, on_tree.y);
    float outward = on_tree.x / max(width, 0.035 * (1.0 - on_tree.y) + 1e-4);
    if (abs(outward) > 1.0) {
        discard;
    }
    return vec2(outward, 0.1 + needles + boughs);
}
