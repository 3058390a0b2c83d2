// What the swash has done to whatever stands at a place. It follows from the last few waves, and before those from the
// odds that a wave gets there.

struct UndineWetness {
    // From 0 to 1: how dark it is, and how much of it a film of water still covers.
    float damp;
    float sheen;
    // Metres of swash over the ground there.
    float swash;
};

#ifdef UNDINE_SHORE

// `climb` is what a sheet must top to wet the place.
vec2 undine_wetness_from(UndineTrain train, UndineCoast coast, UndineBreaker breaker, float climb) {
    const int WAVES = 5;
    const float TURNING = 0.455;
    vec2 spans = vec2(undine_water.look.drying, undine_water.look.soaking);
    float ebbed = max(-undine_water.shore.rise, 0.0) * spans.x * 5.0;
    float odds = undine_normal_below((0.71 - (climb - ebbed) / breaker.run_up.x) / 0.15);
    vec2 wet = vec2(spans.x * odds / (spans.x * odds + 3.0 * train.period), 0.0);
    for (int i = 0; i < WAVES; i++) {
        float age = breaker.age.x + float(i);
        float top = undine_swash_top(train, coast, breaker, undine_wave_size(train, coast, breaker.wave - float(i)),
                                     breaker.wave - float(i))
                        .x;
        float reached = top * undine_swash_path(dual_of(min(age / UNDINE_SWASH_SPAN, TURNING))).x;
        float left = UNDINE_SWASH_SPAN * mix(TURNING, 1.0, sqrt(undine_saturate(1.0 - climb / top)));
        float seconds = max(age - left, 0.0) * train.period;
        // Sand that was barely reached took in little, and loses its film first.
        vec2 lasting = spans * mix(vec2(0.7, 0.35), vec2(1.3), smoothstep(0.0, 0.6, 1.0 - climb / top));
        wet = max(wet, smoothstep(0.0, 0.012 * top, reached - climb) * exp(-seconds / lasting) *
                           (1.0 - smoothstep(2.5, float(WAVES), age)));
    }
    return wet;
}

// Of a place that is relative to the eye. `slack` is by how many metres the host's ground may differ from the water's.
UndineWetness undine_wetness(vec3 from_eye, float slack) {
    vec3 place = from_eye + undine_water.eye;
    UndineStencil at = undine_stencil_at(place.xz);
    if (!at.is_inside || place.y > undine_water.shore.reach + 3.0 * undine_water.greatest_deviation + 0.1 ||
        undine_outline_margin(place.xz) < 0.0) {
        return UndineWetness(0.0, 0.0, 0.0);
    }
    UndineCoast coast = undine_coast_at(place.xz, at);
    float ground = coast.rise.x > 0.0 ? coast.rise.x - coast.hollow.x : 0.0;
    float lapping = 0.012 + min(2.0 * undine_water.deviation, 0.06 + 0.3 * undine_surf_depth(coast).x);
    float over_ground = max(place.y - ground - slack - lapping, 0.0);
    vec2 wet =
        (1.0 - smoothstep(vec2(0.6, 0.1), vec2(1.6, 0.8), vec2(max(place.y, coast.rise.x) / lapping))) * vec2(1.0, 0.8);
    wet *= coast.hollow.x > 1e-3 && coast.rise.x > 0.0 ? 0.0 : 1.0;
    float swash = 0.0;
    for (int i = 0; i < undine_water.shore.train_count; i++) {
        UndineTrain train = undine_water.shore.trains[i];
        UndineWay way = undine_way_at(i, at);
        UndineArrival arrival = undine_arrival(train, coast, way);
        if (arrival.handed.x <= 0.0) {
            continue;
        }
        UndineBreaker breaker = undine_breaker(train, coast, way, arrival, 0.0);
        float crests = 0.8 * min(breaker.strain.x, 0.9) * train.breaking * undine_surf_depth(coast).x;
        // A sheet is about a third as thick as it has still to climb.
        float climb = undine_climb(coast).x + 3.0 * max(over_ground - crests, 0.0);
        wet = breaker.run_up.x > 1e-3 ? max(wet, undine_wetness_from(train, coast, breaker, climb)) : wet;
        swash += undine_sheet(train, coast, breaker, false).thickness.x +
                 undine_sheet(train, coast, breaker, true).thickness.x;
    }
    // Sand stays dark until most of its water has gone.
    return UndineWetness(smoothstep(0.04, 0.6, wet.x), min(wet.y, wet.x), swash);
}

#endif
