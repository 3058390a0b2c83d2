// A waterfall's puff at a corner from -1 to 1, as a share of its own opacity: soft mist, or spray that tears into drops.
float undine_puff_shape(vec2 corner, vec2 random, float age, float corner_per_pixel) {
    float rim = undine_saturate(1.0 - dot(corner, corner));
    vec4 clumps = undine_read_pattern(random + corner * 0.11, 0.11 * corner_per_pixel);
    if (random.x < 0.0) {
        return rim * rim * (0.3 + 0.9 * clumps.a + 0.3 * clumps.g);
    }
    float drops = undine_read_pattern(random + corner * vec2(0.16, 0.26), 0.2 * corner_per_pixel).b;
    return 0.15 * rim * rim + smoothstep(0.3 + 0.5 * age, 1.1 + 0.4 * age, rim * (0.3 + clumps.g - 0.3 * drops)) +
           0.7 * rim * age * (1.0 - smoothstep(0.0, 0.12, drops));
}
