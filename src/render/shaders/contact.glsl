// Foam where the water meets the host's scene.

// A beach is nearer than this many times its depth.
const float UNDINE_SHORE_STEEPNESS = 5.0;

// The distance to the nearest part of the scene at the waterline, among those that a spiral of pixels shows.
// Turning the spiral from place to place keeps its few taps from drawing rings.
float undine_contact_distance(vec3 from_eye, float width, float turn) {
    const float GOLDEN_ANGLE = 2.39996323;
    int count = undine_has_depth() ? 3 * UNDINE_FILTER_TAPS / 2 : 0;
    float nearest = width;
    for (int i = 0; i < count; i++) {
        float angle = GOLDEN_ANGLE * float(i) + turn;
        vec3 offset = width * (float(i) + 0.5) / float(count) * vec3(cos(angle), 0.0, sin(angle));
        vec3 seen = undine_seen_at(UNDINE_SCENE, undine_on_screen(from_eye + offset).xy).xyz - from_eye;
        seen.y *= seen.y < 0.0 ? UNDINE_SHORE_STEEPNESS : 1.0;
        nearest = min(nearest, length(seen));
    }
    return nearest;
}

float undine_contact_foam(vec3 from_eye, vec2 rest, float thickness, UndineDetail detail) {
    if (undine_water.look.shore_foam == 0.0 ||
        (!undine_has_depth() && UNDINE_SHORE_STEEPNESS * thickness > undine_water.look.shore_width)) {
        return 0.0;
    }
    // It comes and goes along a shore, and gathers on each wave that arrives.
    vec2 place = undine_water.water_origin + undine_along_and_across(rest, undine_water.grain);
    float uneven = undine_pattern(place, mat2(173.0, 59.0, -59.0, 173.0), 0.0).a;
    float turn = 9.0 * undine_pattern(place, mat2(701.0, -311.0, 311.0, 701.0), 0.0).a;
    float wave = clamp(detail.height / max(undine_water.deviation, 1e-3), -1.5, 1.5);
    float width = undine_water.look.shore_width * (0.55 + 0.3 * uneven + 0.1 * wave);
    float nearest =
        min(undine_contact_distance(from_eye, undine_water.look.shore_width, turn), UNDINE_SHORE_STEEPNESS * thickness);
    float nearness = undine_saturate(1.0 - nearest / width);
    // A sheet is near the sand all over, and has foam of its own.
    float sheet = detail.ashore.swash * (1.0 - smoothstep(0.08, 0.22, detail.ashore.thickness + detail.ashore.depth));
    return (1.0 - sheet) * undine_saturate(undine_water.look.shore_foam * nearness * (0.7 + 0.7 * uneven));
}
