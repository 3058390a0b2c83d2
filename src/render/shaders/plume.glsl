// A puff that a breaker throws: a white heap at first, which tears into drops. Its opacity at a corner from -1 to 1, as
// a share of its own.
float undine_puff_shape(vec2 corner, vec2 random, float age, float corner_per_pixel) {
    float rim = undine_saturate(1.0 - dot(corner, corner));
    float clumps = undine_read_pattern(random + corner * vec2(0.13, 0.1), 0.12 * corner_per_pixel).g;
    float drops = undine_read_pattern(random + corner * vec2(0.3, 0.25), 0.3 * corner_per_pixel).b;
    float body = rim * (0.35 + 0.9 * clumps) * (1.0 - 0.5 * drops * age);
    return 0.12 * rim * rim + smoothstep(0.2 + 0.6 * age, 0.85 + 0.4 * age, body) +
           0.8 * rim * age * (1.0 - smoothstep(0.0, 0.14, drops));
}
