// Where a lake lies. src/ground/outline.c answers queries from the same outline.

float undine_wander(vec2 way) {
    vec2 power = vec2(1.0, 0.0);
    float sum = 0.0;
    for (int k = 0; k < UNDINE_OUTLINE_HARMONICS; k++) {
        power = vec2(power.x * way.x - power.y * way.y, power.x * way.y + power.y * way.x);
        vec4 pair = undine_water.outline.harmonics[k / 2];
        sum += dot(k % 2 == 0 ? pair.xy : pair.zw, power);
    }
    return sum;
}

bool undine_is_cut(vec2 place) {
    bool is_cut = false;
    for (int i = 0; i < undine_water.cut_count; i++) {
        UndineCut cut = undine_water.cuts[i];
        vec2 way = cut.to - cut.from;
        float share = undine_saturate(dot(place - cut.from, way) / max(dot(way, way), 1e-9));
        is_cut = is_cut || distance(place, cut.from + share * way) < mix(cut.radii.x, cut.radii.y, share);
    }
    return is_cut;
}

// About the presence of the rivers that are drawn over this water, as src/river/window.c shapes their tongues.
float undine_under_rivers(vec2 place) {
    float most = 0.0;
    for (int i = 0; i < undine_water.cut_count; i++) {
        UndineCut cut = undine_water.cuts[i];
        float reach = length(cut.tongue);
        vec2 offset = undine_along_and_across(place - cut.from, cut.tongue / max(reach, 1e-6)) / cut.radii.x;
        float fade = (offset.x - 1.0) / max(reach / cut.radii.x - 1.0, 1e-3);
        float presence = (1.0 - smoothstep(0.1, 1.0, fade)) *
                         (1.0 - smoothstep(0.88 - 0.88 * undine_saturate(1.6 * fade), 1.0, abs(offset.y)));
        most = offset.x > 0.0 ? max(most, presence) : most;
    }
    return most;
}

// About how many metres a place, from the anchor, lies inside a ragged outline. It is negative outside any outline,
// and where a river takes the water's place.
float undine_outline_margin(vec2 place) {
    vec2 half_size = undine_water.outline.half_size;
    if (undine_is_cut(place)) {
        return -1.0;
    }
    if (half_size.x == 0.0) {
        return UNDINE_NO_DEPTH;
    }
    vec2 offset = undine_along_and_across(place - undine_water.outline.center, undine_water.outline.axis);
    vec2 in_box = vec2(-offset.y, offset.x) / half_size;
    float towards_box = max(abs(in_box.x), abs(in_box.y));
    if (towards_box > 1.0 || towards_box < 1e-3 || undine_water.outline.ragged == 0.0) {
        return towards_box > 1.0 ? -1.0 : UNDINE_NO_DEPTH;
    }
    float radius = length(in_box);
    float blob = undine_water.outline.mean_radius + undine_wander(in_box / radius);
    return (mix(radius / towards_box, blob, undine_water.outline.ragged) - radius) * length(offset) / radius;
}
