// A puff's opacity at a corner from -1 to 1, as a share of its own: wisps of mist with drops in them.
float undine_puff_shape(vec2 corner, vec2 random, float age, float corner_per_pixel) {
    float rim = undine_saturate(1.0 - dot(corner, corner));
    float wisps = undine_read_pattern(random + corner * vec2(0.07, 0.14), 0.1 * corner_per_pixel).g;
    float drops = undine_read_pattern(random + corner * vec2(0.22, 0.5), 0.3 * corner_per_pixel).b;
    return rim * rim * wisps * (0.75 * wisps + 3.5 * (1.0 - age) * (1.0 - smoothstep(0.0, 0.16, drops)));
}
