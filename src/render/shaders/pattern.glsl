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
    return 0.8 * nearest / second + 0.2 * min(nearest, 1.0);
}

// Lace, clumps, bubbles and smooth noise.
vec4 undine_make_pattern(vec2 uv) {
    vec2 warped = uv + 0.085 * vec2(undine_fractal_noise(uv, 5, 5, 0.5, 1), undine_fractal_noise(uv, 5, 5, 0.5, 2));
    // The walls of large holes last longest, and smaller holes open within them.
    vec3 walls = vec3(undine_holes(warped, 6, 1), undine_holes(warped, 14, 2), undine_holes(warped, 33, 3));
    vec3 lasting = pow(walls, vec3(3.0));
    float lace =
        0.05 + 0.75 * sqrt(dot(lasting, vec3(0.62, 0.40, 0.24))) + 0.13 * undine_fractal_noise(uv, 14, 5, 0.75, 3);
    float clumps = 0.5 + 0.42 * undine_fractal_noise(mix(uv, warped, 0.4), 6, 6, 0.75, 4);
    float bubbles = 0.6 * undine_holes(uv, 36, 4) + 0.4 * undine_holes(uv, 84, 5);
    return vec4(lace, clumps, bubbles, 0.5 + 0.6 * undine_fractal_noise(uv, 4, 5, 0.45, 5));
}
