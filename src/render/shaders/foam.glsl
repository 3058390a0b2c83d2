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

// Mixes a share of up to a half of one evenly spread value into another, and spreads the result evenly again.
float undine_blend_patterns(float one, float other, float share) {
    float mean = mix(one, other, share);
    float corner = 2.0 * share * (1.0 - share);
    float middle = (mean - 0.5 * share) / (1.0 - share);
    return mean < share ? mean * mean / corner
                        : (mean > 1.0 - share ? 1.0 - (1.0 - mean) * (1.0 - mean) / corner : middle);
}

// Keeps the share `amount` of a pattern whose values are spread evenly, so that old foam opens holes and does not fade.
// Mipmaps flatten the pattern, and `blur` then widens the edge until the cover is simply the amount.
float undine_threshold(float pattern, float amount, float softness, float blur) {
    float edge = min(softness, 2.0 * min(amount, 1.0 - amount)) + 1e-4;
    return mix(undine_saturate((pattern - 1.0 + amount) / edge + 0.5), amount * (0.2 + 1.6 * pattern), blur);
}

// The amount of foam that a gale has drawn out into lines.
float undine_streaks(vec2 place, float pixel_size) {
    float wander = undine_foam_pattern(place, mat2(47.0, 0.0, 0.0, 61.0), pixel_size).a;
    float lines = undine_foam_pattern(place + vec2(0.0, 2.2 * wander), mat2(5.0, 0.0, 0.0, 101.0), 0.5 * pixel_size).r;
    float patches = undine_foam_pattern(place, mat2(7.0, 2.0, -3.0, 19.0), pixel_size).a;
    float cubed = lines * lines * lines;
    // Both factors have a mean of one, the first only until its mipmaps flatten it.
    return undine_water.streak_cover * mix(7.0 * cubed * cubed, 2.0 * lines, smoothstep(0.3, 3.0, pixel_size)) * 2.0 *
           patches;
}

UndineFoam undine_foam(vec2 rest, UndineFootprint footprint, UndineDetail detail) {
    if (undine_water.breaks == 0.0) {
        return UndineFoam(0.0, 0.0, 0.0, vec2(0.0));
    }
    float pixel_size = undine_pixel_size(undine_taps_of(footprint));
    vec2 place = undine_water.water_origin + undine_along_and_across(rest, undine_water.wind);
    UndineMemory remembered = undine_remembered_foam(rest, pixel_size);
    float breaking = undine_foam_birth(detail.breaking, undine_water.breaking_threshold, detail.breaking_variance);
    // Where nothing is remembered, the crests that are nearly breaking stand in for the foam that others have left.
    vec2 stand_in = (1.0 - remembered.known) *
                    undine_foam_birth(detail.breaking, undine_water.distant_threshold, detail.breaking_variance);
    float fresh = max(remembered.foam.x + 0.85 * stand_in.x, breaking);
    float old = max(remembered.foam.y + stand_in.y, breaking);
    float lace_amount = 0.38 * old + 0.45 * fresh + undine_streaks(place, pixel_size);
    if (lace_amount < 0.001) {
        return UndineFoam(0.0, 0.0, 0.0, vec2(0.0));
    }

    float sharp_size = 0.6 * pixel_size;
    vec4 broad = undine_foam_pattern(place, mat2(61.0, 11.0, -17.0, 131.0), sharp_size);
    vec4 coarse = undine_foam_pattern(place, mat2(293.0, 0.0, 0.0, 467.0), sharp_size);
    vec4 fine = undine_foam_pattern(place, mat2(911.0, 421.0, -557.0, 1201.0), sharp_size);
    vec4 grain = undine_foam_pattern(place, mat2(3301.0, -1499.0, 1777.0, 3907.0), sharp_size);
    float blur = smoothstep(0.04, 0.5, pixel_size);
    float veins = undine_blend_patterns(coarse.r, undine_blend_patterns(fine.r, grain.r, 0.35), 0.36);
    float lace = undine_threshold(veins, min(lace_amount * (0.2 + 1.6 * broad.g), 0.9), 0.6, blur);
    float lumps =
        undine_blend_patterns(undine_blend_patterns(coarse.g, 0.7 * fine.g + 0.3 * grain.g, 0.45), veins, 0.3);
    float heap_amount =
        max(0.72 * fresh * fresh, 0.9 * breaking) * mix(0.7 + 0.45 * broad.g, 2.6 * broad.g * broad.g, blur);
    float heap = undine_threshold(lumps, min(heap_amount, 0.95), 0.7, blur);

    UndineFoam foam;
    float film = lace * mix(0.32, 0.66, undine_saturate(1.4 * lace_amount)) * (0.4 + 0.5 * grain.b + 0.7 * fine.r);
    foam.cover = undine_saturate(mix(film, 1.0, heap * mix(heap, 1.0, blur)));
    foam.thickness = heap * lumps;
    foam.aeration = undine_saturate(0.6 * fresh + 0.25 * old) * (0.4 + 0.6 * coarse.g);
    foam.slope = heap * 1.3 * vec2(fine.g - 0.5, 0.6 * fine.a + 0.4 * grain.g - 0.5);
    return foam;
}
