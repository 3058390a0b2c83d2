// A river's surface within one pixel, and its foam.
#ifdef UNDINE_RIVER

// Gradient noise with features a unit apart: its value, and its gradient.
vec3 undine_eddy(vec2 place) {
    vec2 cell = floor(place);
    vec2 t = place - cell;
    vec2 eased = t * t * t * (t * (6.0 * t - 15.0) + 10.0);
    vec2 easing = 30.0 * t * t * (t - 1.0) * (t - 1.0);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1);
        vec2 gradient = 2.0 * undine_random(ivec3(cell + corner, 7)).xy - 1.0;
        vec2 weights = mix(1.0 - eased, eased, corner);
        float value = dot(gradient, t - corner);
        sum += vec3(value, gradient) * weights.x * weights.y +
               vec3(0.0, value * (2.0 * corner - 1.0) * easing * weights.yx);
    }
    return sum;
}

// What turbulence does to the surface, frozen into the flow: smooth boils, with creases where they meet. Returns a
// slope with an RMS of about a half, and the variance of what is too small to see.
vec3 undine_boils(vec2 place, float pixel_size, float roughness) {
    vec3 broad = undine_eddy(place * vec2(0.8, 0.55));
    vec2 bent = place + 0.22 * broad.yz;
    vec3 middle = undine_eddy(bent * vec2(2.1, 2.5));
    vec3 fine = undine_eddy((bent + 0.06 * middle.yz) * vec2(5.3, 7.1));
    float crease = exp(-30.0 * broad.x * broad.x);
    vec3 shown = 1.0 - smoothstep(0.15, 0.6, pixel_size * vec3(0.7, 2.3, 6.0));
    vec3 strengths = vec3(0.75, 0.35 + 0.35 * max(crease, roughness), 0.06 + 0.4 * max(crease, roughness));
    vec3 shares = shown * strengths;
    return vec3(broad.yz * vec2(1.0, 0.7) * shares.x + middle.yz * shares.y + fine.yz * shares.z,
                0.3 * dot(strengths * strengths, 1.0 - shown * shown));
}

// The simulated ripples, likewise. `strengths` are those of the cascades.
vec3 undine_river_ripples(vec2 place, UndineTaps taps, vec2 strengths) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 2; i++) {
        int c = UNDINE_CASCADE_COUNT - 2 + i;
        float per_metre = undine_texels_per_metre(c);
        float gain = strengths[i] * undine_water.cascades[c].gain;
        vec4 slopes =
            undine_filtered_slopes(c, undine_tile_coordinates(c, place), taps.axis * per_metre, taps.width * per_metre);
        sum += gain > 0.0 ? vec3(gain * slopes.xy, gain * gain * slopes.z) : vec3(0.0);
    }
    return sum;
}

// Ropes of water that gather speed down a waterfall, which is why they are laid out in time: at three scales, and
// their slope across it.
vec4 undine_ropes(UndineFlow flow, float pixel_size) {
    vec2 place =
        vec2(flow.chart.x, (flow.seconds - undine_water.river.seconds) * (UNDINE_PATTERN_PERIOD / UNDINE_FLOW_PERIOD));
    vec4 broad = undine_pattern(place, mat2(397.0, 0.0, 0.0, 61.0), 0.3 * pixel_size);
    place.x += 0.1 * broad.a;
    vec4 middle = undine_pattern(place, mat2(1201.0, 3.0, 0.0, 173.0), 0.3 * pixel_size);
    vec4 fine = undine_pattern(place, mat2(3001.0, 0.0, 5.0, 701.0), 0.3 * pixel_size);
    return vec4(broad.g, middle.g, fine.g, middle.a + broad.a - 1.0);
}

UndineDetail undine_river_detail(UndineFlow flow, UndineFootprint footprint) {
    UndineTaps taps = undine_taps_of(footprint);
    float pixel_size = undine_pixel_size(taps);
    UndineWakes wakes = undine_wakes_at(flow.place.xz, taps);
    taps.axis = undine_to_chart(taps.axis, flow.ahead);
    float white = undine_whiteness(flow.churn);
    float speed = length(flow.velocity);
    // Water that runs down into a chute is stretched smooth.
    float glassy = smoothstep(0.02, 0.2, -dot(flow.slope, flow.ahead)) * (1.0 - white);
    float stirred = min(0.035 * speed + 0.035 * flow.froth + 0.05 * flow.churn, 0.42) * (1.0 - 0.65 * glassy);
    float blown = min(0.15 * undine_water.wind_speed, 1.0) * (1.0 - 0.75 * wakes.stains.w) * (1.0 - 0.7 * glassy);
    vec2 strengths =
        vec2(0.05 + 2.2 * stirred, length(vec2(blown, 1.8 * stirred))) * smoothstep(-0.05, 0.12, flow.depth);
    UndineDrift drift = undine_drift(flow.chart, flow.carry);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 2; i++) {
        vec3 own = undine_boils(drift.places[i], pixel_size, white) * vec3(1.0, 1.0, 1.5 * stirred) * 1.5 * stirred +
                   undine_river_ripples(drift.places[i], taps, strengths) + undine_rain(drift.places[i], pixel_size);
        sum += own * drift.weights[i] * vec3(1.0, 1.0, drift.weights[i]);
    }
    float falling = undine_falling(flow.descent);
    if (falling > 0.0) {
        sum.x += falling * 0.6 * undine_ropes(flow, pixel_size).w;
    }
    vec2 slope = flow.slope + undine_from_chart(sum.xy, flow.ahead) * sqrt(1.0 + dot(flow.slope, flow.slope));
    float unseen = undine_water.ripple_variance * blown * blown + 0.02 * stirred * stirred;
    UndineDetail detail = UndineDetail(slope, mix(flow.slope, slope, 0.6), sum.z + unseen + undine_water.added_variance,
                                       unseen, 0.1, 0.0, 0.0, 0.0, 1.0, vec3(0.0), undine_open_water());
    undine_add_wakes(wakes, detail);
    return detail;
}

// What is left of white water gathers along the streamlines, and drifts down them.
float undine_foam_lines(UndineFlow flow, float pixel_size) {
    vec2 place = vec2(flow.stream * 9.0,
                      (flow.seconds - undine_water.river.seconds) * (UNDINE_PATTERN_PERIOD / UNDINE_FLOW_PERIOD));
    float wander = undine_pattern(place, mat2(211.0, 0.0, 0.0, 5.0), pixel_size).a;
    float lines = undine_pattern(place + vec2(0.5 * wander, 0.0), mat2(157.0, 0.0, 0.0, 1.0), 0.3 * pixel_size).r;
    return mix(4.0 * lines * lines * lines, 1.0, smoothstep(0.3, 2.0, pixel_size));
}

// Some strands are thicker than others for good, where the lip lets more through.
UndineFoam undine_sheet_foam(UndineFlow flow, float pixel_size) {
    vec4 ropes = undine_ropes(flow, pixel_size);
    float strands = undine_pattern(flow.chart + vec2(0.15 * ropes.w, 0.0), mat2(409.0, 0.0, 0.0, 23.0), pixel_size).a;
    float pattern = undine_blend_patterns(undine_blend_patterns(ropes.x, ropes.y, 0.45), ropes.z, 0.4);
    float amount = undine_water.river.rapids_foam * smoothstep(1.0, 4.2, flow.churn / undine_water.river.rapids_speed);
    amount = min(amount * (0.3 + 0.8 * strands), 0.92);
    float cover = undine_threshold(pattern, amount, 0.9, smoothstep(0.1, 0.8, pixel_size));
    return UndineFoam(cover, pattern, 0.5 * amount,
                      undine_from_chart(vec2(4.0 * ropes.w, 6.0 * (ropes.y - 0.5)), flow.ahead),
                      cover * (2.0 - 0.7 * ropes.y - 0.7 * ropes.z - 0.6 * strands));
}

// A sheet tears apart at its sides.
float undine_sheet_cover(UndineFlow flow, UndineFoam foam) {
    float inside = flow.margin / min(0.25 * flow.width, 1.6);
    return mix(1.0, smoothstep(0.0, 0.3, inside - 0.9 + foam.thickness * min(4.0 * inside, 0.9)),
               undine_falling(flow.descent));
}

// Each copy has a share of the foam that comes and goes with its weight, so both stay sharp and together cover the
// same.
UndineFoam undine_river_foam(UndineFlow flow, UndineFootprint footprint, UndineDetail detail, float contact) {
    float pixel_size = undine_pixel_size(undine_taps_of(footprint));
    float white = undine_whiteness(flow.churn);
    float left = smoothstep(0.05, 1.7, flow.froth / undine_water.river.rapids_speed);
    float fresh = max(min(undine_water.river.rapids_foam * white, 1.0), detail.churned.x);
    float lace =
        undine_water.river.rapids_foam * (0.3 * left * undine_foam_lines(flow, pixel_size) + 0.55 * sqrt(white)) +
        0.4 * detail.churned.y + 0.4 * contact * smoothstep(0.1, 1.5, flow.froth + length(flow.carry));
    UndineFoam foam = UndineFoam(0.0, 0.0, 0.0, vec2(0.0), 0.0);
    UndineDrift drift = undine_drift(flow.chart, flow.carry);
    for (int i = 0; i < 2 && lace + fresh > 0.002; i++) {
        float share = drift.weights[i] * drift.weights[i];
        vec2 amounts = 1.0 - pow(1.0 - min(vec2(fresh * (1.05 - 0.15 * fresh), lace), 0.96), vec2(share));
        UndineFoamPatterns at = undine_foam_patterns(drift.places[i], pixel_size);
        float heap =
            undine_threshold(undine_blend_patterns(undine_blend_patterns(at.lumps, at.grain.b, 0.18), at.broad.g, 0.27),
                             amounts.x, 0.55, at.blur);
        foam.cover = mix(foam.cover, 1.0, mix(undine_saturate(undine_film(at, amounts.y, fresh)), 1.0, heap));
        foam.thickness = max(foam.thickness, heap * mix(at.lumps, 1.0, 0.5 * fresh));
        foam.aeration += share * (0.4 + 0.6 * at.broad.g);
        foam.slope += drift.weights[i] * fresh * (1.0 * at.broad.ga + 1.2 * at.coarse.ga + 0.8 * at.fine.ga - 1.5);
        foam.shade += 1.75 * share + drift.weights[i] * (1.95 - 0.8 * at.broad.g - 1.6 * at.coarse.g - 1.0 * at.fine.g -
                                                         0.5 * at.grain.b);
    }
    foam.aeration *= undine_saturate(0.5 * undine_water.look.foam_aeration *
                                     max(sqrt(fresh) + 0.15 * left * left, detail.churned.z));
    // It lies in shade in the troughs between the heaps that the mesh has.
    foam.shade = max(foam.shade - 5.0 * fresh * clamp(flow.standing, -0.15, 0.08), 0.2);
    foam.slope += 1.2 * flow.slope;
    float falling = undine_falling(flow.descent);
    if (falling > 0.0) {
        UndineFoam sheet = undine_sheet_foam(flow, pixel_size);
        foam = UndineFoam(mix(foam.cover, sheet.cover, falling), mix(foam.thickness, sheet.thickness, falling),
                          mix(foam.aeration, sheet.aeration, falling), mix(foam.slope, sheet.slope, falling),
                          mix(foam.shade, sheet.shade, falling));
    }
    return foam;
}

#endif
