// A conifer's outline, cut from its triangle.

in vec2 on_tree;
flat in vec3 random;

// From -1 to 1 across the tree at this height, and how bright its needles are here.
vec2 cut_conifer() {
    // Boughs droop as they reach out.
    vec2 along_boughs = vec2(0.09 * on_tree.x, 0.5 * on_tree.y + 0.055 * abs(on_tree.x)) * (0.8 + 0.5 * random.y);
    vec4 boughs = texture(grain, random.xy + along_boughs * vec2(0.6, 1.0), -1.0);
    float twigs = texture(grain, random.yx + on_tree * vec2(0.7, 2.2), -1.0).r;
    float thick = 1.5 * boughs.a + 0.9 * boughs.r + 1.6 * twigs - 1.2;
    float crown =
        pow(saturate(1.0 - on_tree.y), 0.7 + 0.3 * random.x) * smoothstep(0.02, 0.1 + 0.25 * random.y, on_tree.y);
    float outward = on_tree.x / max(max(0.85 * crown * thick, 0.03 * (1.0 - on_tree.y)), 1e-4);
    if (abs(outward) > 1.0 || on_tree.y > 1.0) {
        discard;
    }
    return vec2(outward, 0.15 + 1.3 * thick * thick);
}
