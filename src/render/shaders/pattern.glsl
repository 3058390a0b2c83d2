// Makes the texture of patterns, once. It tiles, and is equalised afterwards.

ivec3 undine_tiled_cell(ivec2 cell, int cells, int seed) {
    return ivec3((cell + 4 * cells) % cells, seed);
}

// Gradient noise, from about -0.7 to 0.7.
float undine_noise(vec2 uv, int cells, int seed) {
    vec2 place = uv * float(cells);
    vec2 within = fract(place);
    vec2 eased = within * within * (3.0 - 2.0 * within);
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec2 gradient = 2.0 * undine_random(undine_tiled_cell(ivec2(floor(place)) + corner, cells, seed)).xy - 1.0;
        vec2 weights = mix(1.0 - eased, eased, vec2(corner));
        sum += weights.x * weights.y * dot(gradient, within - vec2(corner));
    }
    return sum;
}

float undine_fractal_noise(vec2 uv, int cells, int octaves, float persistence, int seed) {
    float sum = 0.0;
    float amplitude = 1.0;
    for (int octave = 0; octave < octaves; octave++) {
        sum += amplitude * undine_noise(uv + 0.137 * float(octave), cells << octave, 16 * seed + octave);
        amplitude *= persistence;
    }
    return sum;
}

// 0 in the middle of a hole and 1 on the wall between two. Holes differ in size, and stay round until they meet.
float undine_holes(vec2 uv, int cells, int seed) {
    vec2 place = uv * float(cells);
    float nearest = 9.0;
    float second = 9.0;
    for (int i = 0; i < 25; i++) {
        ivec2 cell = ivec2(floor(place)) + ivec2(i % 5, i / 5) - 2;
        vec3 random = undine_random(undine_tiled_cell(cell, cells, 1000 + seed));
        float reach = distance(place, vec2(cell) + random.xy) * (0.75 + 0.7 * random.z);
        second = min(second, max(nearest, reach));
        nearest = min(nearest, reach);
    }
    return 0.65 * nearest / second + 0.35 * min(nearest, 1.0);
}

// Lace, clumps, bubbles and smooth noise.
vec4 undine_make_pattern(vec2 uv) {
    vec2 warped = uv + 0.055 * vec2(undine_fractal_noise(uv, 6, 4, 0.45, 1), undine_fractal_noise(uv, 6, 4, 0.45, 2));
    float lace = 0.42 * undine_holes(warped, 6, 1) + 0.30 * undine_holes(warped, 15, 2) +
                 0.20 * undine_holes(warped, 37, 3) + 0.12 * undine_fractal_noise(uv, 20, 4, 0.7, 3) + 0.04;
    float clumps = 0.5 + 0.45 * undine_fractal_noise(mix(uv, warped, 0.4), 6, 6, 0.68, 4);
    float bubbles = 0.6 * undine_holes(uv, 36, 4) + 0.4 * undine_holes(uv, 84, 5);
    return vec4(lace, clumps, bubbles, 0.5 + 0.6 * undine_fractal_noise(uv, 4, 5, 0.55, 5));
}
