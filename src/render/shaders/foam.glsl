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
    // How deep in a hollow between lumps it lies, from 0 to 1.
    float shade;
};

// Keeps the share `amount` of a pattern whose values are spread evenly, so that old foam opens holes and does not fade.
// Mipmaps flatten the pattern, and `blur` then widens the edge until the cover is simply the amount.
float undine_threshold(float pattern, float amount, float softness, float blur) {
    float edge = min(softness, 2.0 * min(amount, 1.0 - amount)) + 1e-4;
    return mix(undine_saturate((pattern - 1.0 + amount) / edge + 0.5), amount * (0.2 + 1.6 * pattern), blur);
}

// The amount of foam that a gale has drawn out into lines. They lie still on the water, and come and go with the gusts.
float undine_streaks(vec2 rest, float pixel_size) {
    float sum = 0.0;
    for (int i = 0; i < 2 && undine_water.streaks[i].cover > 0.0; i++) {
        vec2 place = undine_water.streaks[i].origin + undine_along_and_across(rest, undine_water.streaks[i].axis);
        float wander = undine_pattern(place, mat2(47.0, 0.0, 0.0, 61.0), pixel_size).a;
        float lines = undine_pattern(place + vec2(0.0, 2.2 * wander), mat2(5.0, 0.0, 0.0, 101.0), 0.5 * pixel_size).r;
        float cubed = lines * lines * lines;
        // Both factors have a mean of one, the first only until its mipmaps flatten it.
        sum += undine_water.streaks[i].cover * mix(7.0 * cubed * cubed, 2.0 * lines, smoothstep(0.3, 3.0, pixel_size));
    }
    return sum * 2.0 * undine_pattern(undine_gust_place(rest), mat2(5.0, 2.0, -3.0, 19.0), pixel_size).a;
}

// The pattern at four scales, and what is made of them.
struct UndineFoamPatterns {
    vec4 broad;
    vec4 coarse;
    vec4 fine;
    vec4 grain;
    float veins;
    float lumps;
    // From 0 to 1 as the pixel loses them.
    float blur;
};

UndineFoamPatterns undine_foam_patterns(vec2 rest, float metres_per_pixel) {
    vec2 place = undine_water.look.foam_origin +
                 undine_along_and_across(rest, undine_water.grain) * undine_water.look.foam_scale;
    float pixel_size = metres_per_pixel * undine_water.look.foam_scale.y;
    // Sharper than the pixel along the view, or a whitecap seen from low down would be a smooth blot.
    float sharp_size = 0.45 * pixel_size;
    vec4 broad = undine_pattern(place, mat2(61.0, 11.0, -17.0, 131.0), sharp_size);
    vec4 coarse = undine_pattern(place, mat2(337.0, 0.0, 0.0, 547.0), sharp_size);
    vec4 fine = undine_pattern(place, mat2(761.0, 353.0, -467.0, 1009.0), sharp_size);
    vec4 grain = undine_pattern(place, mat2(3301.0, -1499.0, 1777.0, 3907.0), sharp_size);
    // The larger of two evenly spread values keeps the veins of both, and its square is evenly spread again.
    float net = max(undine_blend_patterns(coarse.r, fine.g, 0.12), undine_blend_patterns(fine.r, coarse.g, 0.2));
    float veins = undine_blend_patterns(net * net, grain.r, 0.2);
    float lumps =
        undine_blend_patterns(undine_blend_patterns(coarse.g, 0.7 * fine.g + 0.3 * grain.g, 0.45), veins, 0.3);
    return UndineFoamPatterns(broad, coarse, fine, grain, veins, lumps, smoothstep(0.07, 0.7, pixel_size));
}

// The opacity of lace.
float undine_film(UndineFoamPatterns at, float amount, float fresh) {
    // A little foam is a thin, connected net and not a few solid spots: it spreads over more area, and is fainter.
    float patchy =
        min(amount * (0.45 + 1.1 * at.broad.g) * mix(0.12 + 2.64 * at.broad.r * at.broad.r, 1.0, fresh), 0.9);
    float area = patchy * (1.0 + 2.2 * (1.0 - patchy) * (1.0 - patchy));
    float lace = undine_threshold(at.veins, area, 0.65, at.blur) * patchy / max(area, 1e-6) *
                 mix(1.0, 0.25 + at.veins * at.veins, 1.0 - at.blur);
    return undine_water.look.foam_opacity * lace * mix(0.4, 0.66, undine_saturate(1.4 * amount)) *
           (0.1 + 0.7 * at.grain.b + 0.6 * at.grain.g + 0.5 * at.fine.r);
}

// The cover of thick, fresh foam.
float undine_heap(UndineFoamPatterns at, float fresh, float breaking) {
    float amount = max(0.72 * fresh * fresh, 0.82 * breaking) *
                   mix(0.7 + 0.45 * at.broad.g, 2.6 * at.broad.g * at.broad.g, at.blur);
    return undine_threshold(at.lumps, min(amount, 0.95), 0.7, at.blur);
}

// Where no foam is ever remembered, the lace of earlier whitecaps lies in patches that drift with the water.
float undine_strewn_lace(vec2 rest, float pixel_size) {
    const float AREA_PER_WHITECAP = 6.0;
    vec2 place = undine_water.water_origin + undine_along_and_across(rest, undine_water.grain);
    float patches = undine_pattern(place, mat2(29.0, 5.0, -7.0, 53.0), 0.0).a;
    float area = min(AREA_PER_WHITECAP * undine_normal_below(-undine_water.distant_threshold), 0.8);
    return 0.8 * undine_saturate((patches - 1.0 + area) / area) * (1.0 - smoothstep(2.0, 8.0, pixel_size));
}

// The amounts of foam on a crest that is breaking, of fresh foam, and of old foam.
vec3 undine_whitecaps(vec2 rest, float pixel_size, UndineDetail detail) {
    UndineMemory remembered = undine_remembered_foam(rest, pixel_size);
    float breaking = undine_foam_birth(detail.breaking, undine_water.breaking_threshold, detail.breaking_variance);
    // Where nothing is remembered, the crests that are nearly breaking stand in for the foam that others have left.
    vec2 stand_in = (1.0 - remembered.known) *
                    undine_foam_birth(detail.breaking, undine_water.distant_threshold, detail.breaking_variance);
    remembered.foam.y += UNDINE_FOAM_LEVELS == 0 ? undine_strewn_lace(rest, pixel_size) : 0.0;
    return max(vec3(0.0, remembered.foam + vec2(0.85, 1.0) * stand_in), breaking);
}

// Surf's foam gathers in patches, and the backwash draws it into lines down the beach.
vec3 undine_surf_foam(vec2 rest, float pixel_size, UndineAshore ashore) {
    vec2 drifted = rest - ashore.carried + undine_water.anchor;
    float patches = undine_pattern(drifted, mat2(89.0, 31.0, -31.0, 89.0), 0.5 * pixel_size).g;
    float lines =
        undine_pattern(ashore.streaks.xy + undine_water.anchor, mat2(907.0, 211.0, -211.0, 907.0), 0.5 * pixel_size).r;
    vec3 amounts = ashore.foam.xyz;
    amounts.yz *= mix(vec2(0.55 + 0.9 * patches, 0.35 + 1.3 * patches), vec2(1.0), amounts.x);
    amounts.z *= mix(1.0, 2.6 * lines * lines, 0.85 * ashore.streaks.z);
    return amounts;
}

// `contact` is the amount of foam that the ground or an object makes here.
UndineFoam undine_foam(vec2 rest, UndineFootprint footprint, UndineDetail detail, float contact) {
    float pixel_size = undine_pixel_size(undine_taps_of(footprint));
    vec3 amounts = vec3(0.0, 0.85 * contact * sqrt(contact), min(1.3 * contact, 1.0));
    amounts = max(amounts, min(vec3(detail.churned.x * detail.churned.x, detail.churned.xy), 1.0));
    float streaks = 0.0;
    if (undine_water.breaks > 0.0) {
        float open = smoothstep(0.3, 0.9, detail.ashore.weights[1].x);
        amounts = max(amounts, open * undine_whitecaps(rest, pixel_size, detail));
        streaks = open * undine_streaks(rest, pixel_size) * min(detail.zone * detail.zone, 1.5);
    }
#ifdef UNDINE_SHORE
    amounts = max(amounts, min(undine_surf_foam(rest, pixel_size, detail.ashore), 1.0));
    detail.churned.z = max(detail.churned.z, detail.ashore.foam.w);
#endif
    float breaking = amounts.x;
    float fresh = amounts.y;
    float old = amounts.z;
    float lace_amount = 0.38 * old + 0.45 * fresh + streaks;
    if (lace_amount + detail.churned.z < 0.001) {
        return UndineFoam(0.0, 0.0, 0.0, vec2(0.0), 0.0);
    }

    UndineFoamPatterns at = undine_foam_patterns(rest - detail.ashore.carried, pixel_size);
    float heap = undine_heap(at, fresh, breaking);
#ifdef UNDINE_SHORE
    // A roller is white through and through, and only its edge is ragged.
    float roller = min(detail.ashore.foam.x * detail.ashore.foam.x * (0.95 + 0.5 * at.broad.g), 1.0);
    heap = max(heap, undine_threshold(undine_blend_patterns(at.lumps, at.broad.g, 0.35), roller, 0.35, at.blur));
#endif
    UndineFoam foam;
    foam.cover = undine_saturate(mix(undine_film(at, lace_amount, fresh), 1.0, heap * mix(heap, 1.0, at.blur)));
    foam.thickness = heap * mix(at.lumps, 1.0, 0.6 * min(detail.ashore.foam.x, 1.0));
    foam.aeration = undine_saturate(max(0.6 * fresh + 0.25 * old, detail.churned.z) * undine_water.look.foam_aeration) *
                    (0.4 + 0.6 * at.coarse.g);
    foam.slope = heap * 1.6 * vec2(at.fine.g - 0.5, 0.6 * at.fine.a + 0.4 * at.grain.g - 0.5);
    foam.shade = heap * (1.0 - 0.45 * at.fine.g - 0.3 * at.coarse.g - 0.25 * at.grain.a);
#ifdef UNDINE_SHORE
    // Light wanders far through a roller, so only its larger heaps have any shade.
    foam.slope = mix(foam.slope, 0.35 * foam.slope + 0.9 * (at.broad.ga - 0.5) + 0.6 * (at.coarse.ga - 0.5), roller);
    foam.shade = mix(foam.shade, heap * (1.5 - 0.8 * at.broad.g - 0.7 * at.coarse.g) * (1.0 + 1.1 * detail.ashore.foot),
                     0.8 * roller);
#endif
    return foam;
}
