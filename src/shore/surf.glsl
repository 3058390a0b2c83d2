// Shore waves, surf and swash at one place and time. Queries and shaders both run this file, as C and as GLSL.
// Each vec4 is a number with its derivatives, as in dual.glsl. docs/shores.md explains the model.

// Shore waves take over from the open sea's between these depths, in deep wavelengths.
#define UNDINE_FIRST_HANDOVER 0.2f
#define UNDINE_LAST_HANDOVER 0.07f
// The RMS height that crosses a reef, over the depth on it.
#define UNDINE_PAST_A_SILL 0.3f
// In periods, from a bore's landing until its sheet has drained.
#define UNDINE_SWASH_SPAN 1.15f
// On flat land, friction stops a sheet as this slope would.
#define UNDINE_FRICTION_SLOPE 0.012f

// The ground at a place, as one water finds it at its present level.
UNDINE_STRUCT(UndineCoast) {
    // From the coarse chart's origin.
    vec4 x;
    vec4 z;
    // Over the smooth bed.
    vec4 smooth_depth;
    // How far the ground stands over the level. In a dry hollow it is the rim, which is `hollow` over the ground.
    vec4 rise;
    vec4 hollow;
    // Metres from the still shoreline, and negative on the water.
    vec4 inland;
    // Of the nearest beach.
    vec4 slope;
    // The zones' factor on all waves.
    vec4 zone;
};

// How one train reaches a place, as un_way_bytes describes it.
UNDINE_STRUCT(UndineWay) {
    vec4 time;
    vec4 gain;
    vec4 sill;
};

// One train at a place.
UNDINE_STRUCT(UndineBreaker) {
    // The last wave to have passed, counted from the train's own, and how many periods ago that was.
    float wave;
    vec4 age;
    // The heights of the coming wave, the last and the one before, over the train's.
    vec4 coming;
    vec4 last;
    vec4 earlier;
    // What shelter leaves of the train's height, and the share of that which has been handed over.
    vec4 exposure;
    vec4 handed;
    // A wave of the train's own height, over that at which it breaks.
    vec4 strain;
    // The level that one swash in fifty passes.
    vec4 run_up;
};

// Its surface.
UNDINE_STRUCT(UndineProfile) {
    vec4 height;
    // From trough to crest, and the share of a period that its front takes to pass.
    float size;
    float front;
    float broken;
    // Along the way that it travels.
    float speed;
};

// One wave's swash.
UNDINE_STRUCT(UndineSheet) {
    // The height of its edge over the level.
    vec4 edge;
    vec4 thickness;
    // Inland.
    float speed;
    // How high it runs, and the share of its span that has passed.
    float top;
    float done;
};

// All trains together.
UNDINE_STRUCT(UndineSurf) {
    vec4 height;
    // The energy that the open waves keep, and that which they would without a hand-over.
    vec4 open;
    vec4 sheltered;
    vec4 edge;
    vec4 thickness;
    float flow_x;
    float flow_z;
    // The sheets' speed inland, times their thickness.
    float discharge;
};

// What limits the waves. It is zero on any dry ground, however smooth the bed.
UNDINE_SHARED vec4 undine_surf_depth(UndineCoast coast) {
    return dual_max(dual_min(coast.smooth_depth, dual_line(coast.rise, -3.0f, 0.0f)), dual_of(1e-4f));
}

// What a sheet has to climb.
UNDINE_SHARED vec4 undine_climb(UndineCoast coast) {
    return dual_max(dual_max(coast.rise, dual_line(coast.inland, UNDINE_FRICTION_SLOPE, 0.0f)), dual_of(0.0f));
}

// Varies from wave to wave, by `steps` in UNDINE_TRAIN_WAVES of a turn, and from place to place, in turns per metre.
UNDINE_SHARED vec4 undine_wobble(UndineTrain train, UndineCoast coast, vec4 wave, float steps, float along_x,
                                 float along_z) {
    float per_wave = steps / UNDINE_TRAIN_WAVES;
    float start = per_wave * train.count;
    return dual_sine(
        dual_add(dual_add(dual_line(wave, per_wave, start - floor(start)), along_x, coast.x), along_z, coast.z));
}

// One wave's height over its train's, with a mean square of one: uneven sets, and peaks along each crest that break
// first.
UNDINE_SHARED vec4 undine_wave_size(UndineTrain train, UndineCoast coast, float wave) {
    vec4 n = dual_of(wave);
    float k = train.crest_turns;
    vec4 sum = dual_add(dual_of(0.95f), 0.27f, undine_wobble(train, coast, n, 349.0f, 0.31f * k, -0.17f * k));
    sum = dual_add(sum, 0.11f, undine_wobble(train, coast, n, 137.0f, -0.12f * k, -0.41f * k));
    sum = dual_add(sum, 0.21f, undine_wobble(train, coast, n, 619.0f, -0.73f * k, 0.79f * k));
    sum = dual_add(sum, 0.19f, undine_wobble(train, coast, n, 1277.0f, 1.51f * k, 1.03f * k));
    return dual_add(sum, 0.13f, undine_wobble(train, coast, n, 1763.0f, 2.63f * k, -2.21f * k));
}

// In waves. No two crests are parallel or a period apart, and in the surf each is scalloped. `blur` is in metres.
UNDINE_SHARED vec4 undine_surf_phase(UndineTrain train, UndineCoast coast, UndineWay way, vec4 strain, float blur) {
    vec4 even = dual_add(vec4(train.fraction, 0.0f, 0.0f, 1.0f / train.period), -1.0f / train.period, way.time);
    float k = train.crest_turns;
    vec4 phase = dual_add(even, 0.12f, undine_wobble(train, coast, even, 467.0f, 0.43f * k, 0.37f * k));
    phase = dual_add(phase, 0.06f, undine_wobble(train, coast, even, 1109.0f, -0.93f * k, 0.61f * k));
    phase = dual_add(phase, 0.025f, undine_wobble(train, coast, even, 1571.0f, 1.13f * k, -2.07f * k));
    k = 1.0f / train.wavelength;
    vec4 scallops = undine_wobble(train, coast, even, 1381.0f, 6.1f * k, 4.3f * k);
    scallops = dual_add(scallops, 0.55f, undine_wobble(train, coast, even, 2713.0f, -9.7f * k, 12.3f * k));
    scallops = dual_add(scallops, 0.22f, undine_wobble(train, coast, even, 7001.0f, 31.3f * k, -19.1f * k));
    float sharp = dual_ease(0.03f, 0.01f, dual_of(blur * k)).x;
    return dual_add(phase, 0.014f * sharp, dual_mul(scallops, dual_ease(0.6f, 1.6f, strain)));
}

// The root of the deep group speed over the local one, within 1% while it is used.
UNDINE_SHARED vec4 undine_shoaling(UndineTrain train, vec4 depth) {
    vec4 x = dual_clamp(dual_line(depth, 6.2831853f / train.wavelength, 0.0f), 1e-4f, 2.5f);
    return dual_sqrt(dual_sqrt(dual_chain(x, 0.25f / x.x + 0.25f + 0.1875f * x.x, 0.1875f - 0.25f / (x.x * x.x))));
}

// Stockdon's law, for that RMS height.
UNDINE_SHARED vec4 undine_run_up(UndineTrain train, UndineCoast coast, vec4 height) {
    vec4 swash = dual_sqrt(dual_line(dual_square(coast.slope), 0.563f / 4.0f, 0.004f / 4.0f));
    vec4 law = dual_mul(dual_sqrt(dual_line(height, 1.4142f * 1.21f * train.wavelength, 0.0f)),
                        dual_add(swash, 0.35f, coast.slope));
    return dual_line(dual_min(law, dual_line(height, 3.5f, 0.0f)), train.run_up, 1e-6f);
}

// The share of its height that a wave keeps, of two that share their energy as a cosine and a sine do.
UNDINE_SHARED vec4 undine_share_of(vec4 part) {
    return dual_div(part, dual_sqrt(dual_add(dual_square(part), 1.0f, dual_square(dual_line(part, -1.0f, 1.0f)))));
}

// All but what changes with time, which is enough for the open waves' weights.
UNDINE_SHARED UndineBreaker undine_arrival(UndineTrain train, UndineCoast coast, UndineWay way) {
    vec4 depth = undine_surf_depth(coast);
    vec4 offshore = dual_line(coast.zone, train.height, 0.0f);
    vec4 crowding =
        dual_line(dual_mul(dual_mul(offshore, way.gain), dual_square(way.sill)), 1.0f / UNDINE_PAST_A_SILL, 0.0f);
    UndineBreaker breaker;
    breaker.wave = 0.0f;
    breaker.age = breaker.coming = breaker.last = breaker.earlier = dual_of(0.0f);
    breaker.exposure = dual_mul(way.gain, dual_restraint(crowding));
    breaker.handed = undine_share_of(
        dual_ease(UNDINE_FIRST_HANDOVER * train.wavelength, UNDINE_LAST_HANDOVER * train.wavelength, depth));
    vec4 height = dual_mul(dual_mul(offshore, breaker.exposure), breaker.handed);
    breaker.strain = dual_div(dual_mul(height, undine_shoaling(train, depth)), dual_line(depth, train.breaking, 0.0f));
    breaker.run_up = undine_run_up(train, coast, height);
    return breaker;
}

UNDINE_SHARED UndineBreaker undine_breaker(UndineTrain train, UndineCoast coast, UndineWay way, float blur) {
    UndineBreaker breaker = undine_arrival(train, coast, way);
    if (breaker.handed.x > 0.0f) {
        vec4 phase = undine_surf_phase(train, coast, way, breaker.strain, blur);
        breaker.wave = floor(phase.x);
        breaker.age = dual_line(phase, 1.0f, -breaker.wave);
        breaker.coming = undine_wave_size(train, coast, breaker.wave + 1.0f);
        breaker.last = undine_wave_size(train, coast, breaker.wave);
        breaker.earlier = undine_wave_size(train, coast, breaker.wave - 1.0f);
    }
    return breaker;
}

// How far a wave has broken, from its strain.
UNDINE_SHARED vec4 undine_broken(vec4 strain) {
    return dual_ease(0.76f, 0.98f, strain);
}

// The mean of half a wave that rises from 0 to 1, and is that peaked.
UNDINE_SHARED vec4 undine_mean_rise(vec4 peaked) {
    return dual_chain(peaked, 0.5f + peaked.x * (0.08f * peaked.x - 0.4f), 0.16f * peaked.x - 0.4f);
}

// Heaps that tumble along a bore, from about -1 to 1.
UNDINE_SHARED vec4 undine_billows(UndineTrain train, UndineCoast coast, UndineBreaker breaker, float blur) {
    vec4 phase = dual_line(breaker.age, 1.0f, breaker.wave);
    float k = 1.0f / train.wavelength;
    vec4 broad = dual_mul(undine_wobble(train, coast, phase, 9001.0f, 25.0f * k, 11.0f * k),
                          undine_wobble(train, coast, phase, 13009.0f, -9.0f * k, 21.0f * k));
    vec4 fine = dual_mul(undine_wobble(train, coast, phase, 21001.0f, 89.0f * k, -31.0f * k),
                         undine_wobble(train, coast, phase, 16007.0f, 23.0f * k, 73.0f * k));
    return dual_line(dual_add(broad, 0.5f * dual_ease(0.003f, 0.0005f, dual_of(blur * k)).x, fine),
                     dual_ease(0.012f, 0.004f, dual_of(blur * k)).x, 0.0f);
}

// The height that a wave of that strain has. Near the beach it rides on what the waves before it have left there.
UNDINE_SHARED vec4 undine_held_size(UndineTrain train, UndineCoast coast, UndineBreaker breaker, vec4 strain) {
    vec4 raised = dual_mul(strain, dual_line(dual_ease(0.0f, 0.6f, strain), 0.2f, 1.0f));
    vec4 held = dual_mul(raised, dual_sqrt(dual_restraint(dual_square(raised))));
    vec4 set_up = dual_mul(dual_mul(breaker.run_up, dual_ease(0.0f, -0.22f, dual_div(coast.rise, breaker.run_up))),
                           dual_ease(1.2f, 3.0f, strain));
    vec4 limit = dual_line(dual_add(undine_surf_depth(coast), 0.32f, set_up), train.breaking, 0.0f);
    return dual_mul(dual_mul(held, limit), dual_line(dual_ease(0.9f, 1.9f, strain), -0.36f, 1.0f));
}

// A wave grows peaked and leans forwards until it breaks. Then it is a bore, whose height the depth sets.
UNDINE_SHARED UndineProfile undine_profile(UndineTrain train, UndineCoast coast, UndineBreaker breaker, float blur) {
    vec4 depth = undine_surf_depth(coast);
    vec4 strain = dual_mul(breaker.strain, dual_mix(breaker.last, breaker.coming, dual_ease(0.3f, 0.7f, breaker.age)));
    strain = dual_min(strain, dual_of(4.0f));
    vec4 peaked = dual_ease(0.0f, 0.6f, strain);
    vec4 broken = undine_broken(strain);
    vec4 spent = dual_ease(0.9f, 1.9f, strain);
    vec4 size = undine_held_size(train, coast, breaker, strain);
    vec4 wavelength = dual_line(dual_sqrt(dual_line(depth, 9.81f, 2.0f)), train.period, 0.0f);
    size = dual_line(size, dual_ease(0.4f, 0.15f, dual_of(blur / wavelength.x)).x, 0.0f);
    vec4 steepest = dual_min(dual_div(dual_line(size, 2.4f, 0.2f + 2.0f * blur), wavelength), dual_of(0.5f));
    vec4 front = dual_mix(dual_of(0.5f), steepest, dual_ease(0.0f, 0.85f, strain));
    vec4 back = dual_line(front, -1.0f, 1.0f);
    vec4 front_peak = dual_mul(peaked, dual_line(broken, -0.8f, 1.0f));
    vec4 back_peak = dual_mul(peaked, dual_line(spent, -0.35f, 1.0f));
    bool is_front = breaker.age.x > back.x;
    vec4 up = dual_div(dual_add(breaker.age, -1.0f, back), is_front ? front : dual_line(back, -1.0f, 0.0f));
    vec4 rise = dual_ease(0.0f, 1.0f, dual_mix(up, dual_square(dual_square(up)), is_front ? front_peak : back_peak));
    vec4 roller = dual_mul(broken, is_front ? rise : dual_ease(0.16f, 0.0f, breaker.age));
    rise = dual_add(rise, 0.2f, dual_mul(roller, undine_billows(train, coast, breaker, blur)));
    UndineProfile profile;
    profile.height = dual_mul(
        size, dual_add(rise, -1.0f, dual_mix(undine_mean_rise(back_peak), undine_mean_rise(front_peak), front)));
    profile.size = size.x;
    profile.front = front.x;
    profile.broken = broken.x;
    // Linear theory, but a bore's roller travels with the bore.
    float slowness = max(train.period / wavelength.x, 1.1f * train.period / train.wavelength);
    profile.speed =
        (1.0f - roller.x) * 9.81f * slowness * profile.height.x + roller.x * 0.85f * sqrt(9.81f * (depth.x + size.x));
    return profile;
}

// How high a wave of that size runs. Its edge comes in round lobes, which meet in points.
UNDINE_SHARED vec4 undine_swash_top(UndineTrain train, UndineCoast coast, UndineBreaker breaker, vec4 size,
                                    float wave) {
    float k = 1.0f / train.wavelength;
    vec4 broad = undine_wobble(train, coast, dual_of(wave), 1511.0f, 7.3f * k, -5.9f * k);
    vec4 fine = undine_wobble(train, coast, dual_add(dual_of(wave), 0.6f, broad), 2503.0f, 19.0f * k, 23.0f * k);
    vec4 lobes = dual_add(dual_sqrt(dual_line(dual_square(broad), 1.0f, 0.01f)), 0.3f,
                          dual_sqrt(dual_line(dual_square(fine), 1.0f, 0.01f)));
    return dual_mul(breaker.run_up, dual_add(dual_line(size, 0.54f, 0.12f), 0.08f, lobes));
}

// The share of that height at a share of its span. It is thrown up, and comes back a little more slowly.
UNDINE_SHARED vec4 undine_swash_path(vec4 done) {
    return dual_mul(dual_mul(done, dual_line(done, -1.0f, 1.0f)), dual_line(done, -1.55f, 4.75f));
}

// A wedge with a lip, which thins as it drains, and is lost in the sea behind it.
UNDINE_SHARED UndineSheet undine_sheet(UndineTrain train, UndineCoast coast, UndineBreaker breaker, bool is_earlier) {
    float waves_ago = is_earlier ? 1.0f : 0.0f;
    vec4 top =
        undine_swash_top(train, coast, breaker, is_earlier ? breaker.earlier : breaker.last, breaker.wave - waves_ago);
    vec4 done =
        dual_min(dual_line(breaker.age, 1.0f / UNDINE_SWASH_SPAN, waves_ago / UNDINE_SWASH_SPAN), dual_of(1.0f));
    UndineSheet sheet;
    sheet.top = top.x;
    sheet.done = done.x;
    sheet.edge = dual_mul(top, undine_swash_path(done));
    vec4 over = dual_max(dual_add(sheet.edge, -1.0f, undine_climb(coast)), dual_of(0.0f));
    vec4 lip = dual_mul(dual_div(over, dual_add(over, 0.04f, top)), dual_line(top, 0.07f, 0.0f));
    vec4 ashore = dual_ease(-2.0f, 0.0f, dual_div(coast.rise, breaker.run_up));
    sheet.thickness = dual_mul(dual_mul(dual_add(lip, 0.26f, over), dual_line(done, -0.8f, 1.0f)), ashore);
    sheet.speed = min(max(sheet.edge.w / coast.slope.x, -4.0f), 4.0f);
    return sheet;
}

UNDINE_SHARED UndineSurf undine_no_surf(bool has_trains) {
    UndineSurf sum;
    sum.height = sum.edge = sum.thickness = dual_of(0.0f);
    sum.open = sum.sheltered = dual_of(has_trains ? 0.0f : 1.0f);
    sum.flow_x = sum.flow_z = sum.discharge = 0.0f;
    return sum;
}

UNDINE_SHARED UndineSurf undine_add_shelter(UndineSurf sum, UndineTrain train, UndineBreaker breaker) {
    vec4 energy = dual_line(dual_square(breaker.exposure), train.share, 0.0f);
    sum.sheltered = dual_add(sum.sheltered, 1.0f, energy);
    sum.open = dual_add(sum.open, 1.0f, dual_mul(energy, dual_line(dual_square(breaker.handed), -1.0f, 1.0f)));
    return sum;
}

UNDINE_SHARED UndineSurf undine_add_profile(UndineSurf sum, UndineWay way, UndineProfile profile) {
    float speed = profile.speed / sqrt(way.time.y * way.time.y + way.time.z * way.time.z + 1e-5f);
    sum.height = dual_add(sum.height, 1.0f, profile.height);
    sum.flow_x += speed * way.time.y;
    sum.flow_z += speed * way.time.z;
    return sum;
}

UNDINE_SHARED UndineSurf undine_add_sheet(UndineSurf sum, UndineSheet sheet) {
    sum.edge = dual_max(sum.edge, sheet.edge);
    sum.thickness = dual_add(sum.thickness, 1.0f, sheet.thickness);
    sum.discharge += sheet.speed * sheet.thickness.x;
    return sum;
}

UNDINE_SHARED UndineSurf undine_add_train(UndineSurf sum, UndineTrain train, UndineCoast coast, UndineWay way,
                                          float blur) {
    UndineBreaker breaker = undine_breaker(train, coast, way, blur);
    sum = undine_add_shelter(sum, train, breaker);
    if (breaker.handed.x > 0.0f) {
        sum = undine_add_profile(sum, way, undine_profile(train, coast, breaker, blur));
    }
    if (breaker.handed.x > 0.0f && coast.rise.x > -2.0f * breaker.run_up.x) {
        sum = undine_add_sheet(sum, undine_sheet(train, coast, breaker, false));
        sum = undine_add_sheet(sum, undine_sheet(train, coast, breaker, true));
    }
    return sum;
}

// Over the level, with the sheets' flow added to the waves'. Where no water reaches, it lies under the ground.
UNDINE_SHARED UndineSurf undine_finish_surf(UndineSurf sum, UndineCoast coast) {
    vec4 beyond = dual_max(dual_add(undine_climb(coast), -1.0f, sum.edge), dual_of(0.0f));
    vec4 base = dual_max(dual_add(coast.rise, -1.0f, beyond), dual_of(0.0f));
    base = dual_add(base, -1.0f, dual_mul(coast.hollow, dual_ease(0.0f, 0.01f, coast.rise)));
    sum.height = dual_add(dual_add(sum.height, 1.0f, sum.thickness), 1.0f, base);
    float speed = sum.discharge / (sum.thickness.x + max(-coast.rise.x, 0.0f) + 1e-6f);
    speed /= sqrt(coast.inland.y * coast.inland.y + coast.inland.z * coast.inland.z + 0.01f);
    sum.flow_x += speed * coast.inland.y;
    sum.flow_z += speed * coast.inland.z;
    return sum;
}

// Whether the place is in a hollow that no wave is pouring into.
UNDINE_SHARED bool undine_is_dry(UndineSurf sum, UndineCoast coast) {
    return coast.hollow.x > 1e-3f && coast.rise.x > 0.0f && sum.thickness.x <= 0.0f;
}

// The factor on one cascade of the open waves, in water of that depth.
UNDINE_SHARED vec4 undine_shore_weight(UndineSurf sum, UndineBand band, vec4 depth) {
    vec4 chop = dual_line(sum.sheltered, 1.0f - band.regrowth, band.regrowth);
    vec4 energy = dual_add(dual_line(chop, 1.0f - band.handed, 0.0f), band.handed, sum.open);
    vec4 room = dual_min(dual_line(depth, band.per_depth, 0.0f), dual_of(30.0f));
    return dual_mul(dual_sqrt(energy), dual_mul(room, dual_restraint(room)));
}
