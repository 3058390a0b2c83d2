// A thrown puff: a sheet of water that tears into drops.

// One drop in each cell. Those that are too small for the pixel become their mean.
float undine_drops(vec2 place, float size, float per_pixel, int seed) {
    vec3 random = undine_random(ivec3(floor(place) + 64.0, seed));
    float radius = size * (0.25 + 0.75 * random.z * random.z);
    float blurred = length(vec2(radius, 0.6 * per_pixel));
    float drop = 1.0 - smoothstep(0.5, 1.4, length(fract(place) - 0.3 - 0.4 * random.xy) / blurred);
    return mix(drop * radius * radius / (blurred * blurred), 0.9 * size * size, smoothstep(0.3, 0.8, per_pixel));
}

// Its opacity at a corner from -1 to 1, as a share of its own.
float undine_puff_shape(vec2 corner, vec2 random, float age, float corner_per_pixel) {
    float rim = undine_saturate(1.0 - dot(corner, corner));
    int seed = int(4096.0 * random.x);
    float torn = undine_read_pattern(random + corner * vec2(0.05, 0.16), 0.12 * corner_per_pixel).r;
    float whole = (1.0 - age) * (1.0 - age) * (1.0 - age);
    float sheet = rim * rim * (0.02 + whole * smoothstep(0.35, 1.0, torn));
    return sheet + rim * (0.7 * undine_drops(vec2(1.5, 3.5) * corner + random, 0.2, 3.0 * corner_per_pixel, seed) +
                          undine_drops(vec2(4.0, 7.0) * corner + random.yx, 0.2, 6.0 * corner_per_pixel, seed + 1));
}
