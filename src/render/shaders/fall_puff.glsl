// A river's puff at a corner from -1 to 1, as a share of its own opacity: soft mist, or spray that tears into drops.
float undine_puff_shape(vec2 corner, vec2 random, float age, float corner_per_pixel) {
    float rim = undine_saturate(1.0 - dot(corner, corner));
    vec4 clumps = undine_read_pattern(random + corner * 0.15, 0.1 * corner_per_pixel);
    if (random.x < 0.0) {
        return rim * rim * (0.1 + 1.1 * clumps.a + 0.5 * clumps.g);
    }
    float drops = undine_read_pattern(random + corner * vec2(0.1, 0.14), 0.08 * corner_per_pixel).b;
    return 0.08 * rim * rim + smoothstep(0.3 + 0.35 * age, 0.75 + 0.35 * age, rim * clumps.g * (1.25 - 0.6 * drops)) +
           rim * age * (1.0 - smoothstep(0.03, 0.12, drops));
}
