// What foam looks like: solid where a crest is breaking, then opening into lace, and drawn into streaks by a gale.

struct UndineFoam {
    // The share of the pixel that it hides.
    float cover;
    // From a film of single bubbles (0) to a heap (1).
    float thickness;
    // How milky the water beneath it is.
    float aeration;
    // The slope of its own lumps.
    vec2 slope;
};

// The pattern, laid `tiles` times over the period.
vec4 undine_foam_pattern(vec2 place, mat2 tiles, float pixel_size) {
    float finest = max(length(tiles[0]), length(tiles[1]));
    return undine_read_pattern(tiles * place / UNDINE_PATTERN_PERIOD, finest * pixel_size / UNDINE_PATTERN_PERIOD);
}

// The mean of two evenly spread values, spread evenly again.
float undine_blend_patterns(float one, float other) {
    float mean = 0.5 * (one + other);
    return mean < 0.5 ? 2.0 * mean * mean : 1.0 - 2.0 * (1.0 - mean) * (1.0 - mean);
}

// Keeps the share `amount` of a pattern whose values are spread evenly, so that old foam opens holes and does not fade.
// Mipmaps flatten the pattern, and `blur` then widens the edge until the cover is simply the amount.
float undine_threshold(float pattern, float amount, float softness, float blur) {
    float edge = min(softness, 2.0 * min(amount, 1.0 - amount)) + 1e-4;
    return mix(undine_saturate((pattern - 1.0 + amount) / edge + 0.5), amount * (0.4 + 1.2 * pattern), blur);
}

float undine_streaks(vec2 place, float pixel_size) {
    float wander = undine_foam_pattern(place, mat2(37.0, 0.0, 0.0, 53.0), pixel_size).a;
    vec2 wandering = place + vec2(0.0, 3.0 * wander);
    float lines = undine_foam_pattern(wandering, mat2(7.0, 0.0, 0.0, 59.0), pixel_size).g;
    float patches = undine_foam_pattern(place, mat2(5.0, 2.0, -3.0, 11.0), pixel_size).a;
    float squared = lines * lines;
    return undine_water.streak_cover * 7.0 * squared * squared * squared * 2.0 * patches;
}

UndineFoam undine_foam(vec2 rest, UndineFootprint footprint, UndineDetail detail) {
    if (undine_water.lace_cover == 0.0) {
        return UndineFoam(0.0, 0.0, 0.0, vec2(0.0));
    }
    UndineTaps taps = undine_taps_of(footprint);
    float pixel_size = undine_pixel_size(taps);
    vec2 place = undine_water.water_origin + undine_along_and_across(rest, undine_water.wind);
    vec3 remembered = undine_remembered_foam(rest, pixel_size);
    float breaking = undine_foam_birth(detail.breaking, detail.breaking_blur);
    float fresh = max(remembered.x, breaking);
    float old = max(remembered.y, breaking);
    float lace_amount = 0.30 * old + 0.35 * fresh + undine_streaks(place, pixel_size) +
                        (1.0 - remembered.z) * undine_water.lace_cover;
    if (lace_amount < 0.001) {
        return UndineFoam(0.0, 0.0, 0.0, vec2(0.0));
    }

    float sharp_size = 0.7 * pixel_size;
    vec4 coarse = undine_foam_pattern(place, mat2(233.0, 0.0, 0.0, 379.0), sharp_size);
    vec4 fine = undine_foam_pattern(place, mat2(911.0, 421.0, -557.0, 1201.0), sharp_size);
    float blur = smoothstep(0.06, 0.9, pixel_size);
    float lace = undine_threshold(undine_blend_patterns(coarse.r, mix(coarse.r, fine.r, 0.7)), min(lace_amount, 0.95), 0.35, blur);
    float heap_amount = max(0.8 * fresh * fresh, 0.97 * breaking);
    float heap = undine_threshold(undine_blend_patterns(coarse.g, undine_blend_patterns(fine.g, coarse.r)), heap_amount, 0.3, blur);

    UndineFoam foam;
    float film = lace * mix(0.35, 0.9, undine_saturate(1.6 * lace_amount)) * (0.7 + 0.6 * fine.b);
    foam.cover = undine_saturate(heap + (1.0 - heap) * film);
    foam.thickness = heap * mix(0.6, 1.0, fine.g);
    foam.aeration = undine_saturate(0.7 * fresh + 0.3 * old) * (0.5 + 0.5 * coarse.g);
    foam.slope = heap * 1.2 * vec2(fine.g - 0.5, fine.a - 0.5);
    return foam;
}
