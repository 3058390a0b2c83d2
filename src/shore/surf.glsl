// Shore waves, surf and swash at one place and time. Queries and shaders both run this file, as C and as GLSL.
// Each vec4 is a number with its derivatives, as in dual.glsl. docs/shores.md explains the model.
//
// A vector of places skips only work that none of them needs, and those that do not need it discard its result. So no
// place's bits depend on its neighbours.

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
    vf x;
    vf z;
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

// What reaches a place of one train: what shelter leaves of its height, and the share of that which has been handed
// over.
UNDINE_STRUCT(UndineArrival) {
    vec4 exposure;
    vec4 handed;
};

// Its waves there.
UNDINE_STRUCT(UndineBreaker) {
    // The last wave to have passed, counted from the train's own, and how many periods ago that was.
    vf wave;
    vec4 age;
    // The heights of the coming wave, the last and the one before, over the train's.
    vec4 coming;
    vec4 last;
    vec4 earlier;
    // A wave of the train's own height, over that at which it breaks.
    vec4 strain;
    // The level that one swash in fifty passes.
    vec4 run_up;
};

// How far the nearest crest has come on its way to the beach.
UNDINE_STRUCT(UndineForm) {
    // Its height over that at which it breaks. The others follow from this, and go from 0 to 1.
    vec4 strain;
    vec4 peaked;
    vec4 broken;
    vec4 spent;
};

// The wave's measures.
UNDINE_STRUCT(UndineMeasures) {
    // From trough to crest, and the share of a period that its front takes to pass.
    vec4 size;
    vec4 front;
    vec4 wavelength;
};

// Where in the wave a place is.
UNDINE_STRUCT(UndineRise) {
    // From 0 in the trough to 1 on the crest, and the mean of that.
    vec4 share;
    vec4 mean;
    // From 0 to 1: how much of a bore's roller is there.
    vec4 roller;
};

// Its surface.
UNDINE_STRUCT(UndineProfile) {
    vec4 height;
    // As in UndineMeasures.
    vf size;
    vf front;
    // Along the way that it travels.
    vf speed;
};

// One wave's swash.
UNDINE_STRUCT(UndineSheet) {
    // The height of its edge over the level.
    vec4 edge;
    vec4 thickness;
    // Inland.
    vf speed;
    // How high it runs, and the share of its span that has passed.
    vf top;
    vf done;
};

// Of all trains: the energy that the open waves keep, and that which they would without a hand-over.
UNDINE_STRUCT(UndineShelter) {
    vec4 open;
    vec4 sheltered;
};

// The waves of all trains.
UNDINE_STRUCT(UndineSurf) {
    vec4 height;
    vec4 edge;
    vec4 thickness;
    vf flow_x;
    vf flow_z;
    // The sheets' speed inland, times their thickness.
    vf discharge;
};

// What limits the waves. It is zero on any dry ground, however smooth the bed.
UNDINE_SHARED vec4 undine_surf_depth(UndineCoast coast) {
    return dual_max(dual_min(coast.smooth_depth, dual_times(coast.rise, -3.0f)), dual_of(1e-4f));
}

// What a sheet has to climb.
UNDINE_SHARED vec4 undine_climb(UndineCoast coast) {
    return dual_max(dual_max(coast.rise, dual_times(coast.inland, UNDINE_FRICTION_SLOPE)), dual_of(0.0f));
}

// Varies by `size` from wave to wave, at `steps` in UNDINE_TRAIN_WAVES of a turn, and from place to place, in turns per
// metre.
UNDINE_SHARED vec4 undine_wobble(UndineTrain train, UndineCoast coast, vec4 wave, float size, float steps,
                                 float along_x, float along_z) {
    float per_wave = steps / UNDINE_TRAIN_WAVES;
    vf here = vf_add(vf_line(coast.x, along_x, undine_fraction(per_wave * train.count)), vf_scale(coast.z, along_z));
    return dual_sine(dual_add(vec4(here, vf_splat(along_x), vf_splat(along_z), vf_splat(0.0f)), per_wave, wave), size);
}

// What a blur leaves of some detail: all while it is under `whole` of that length, and none over `lost`.
UNDINE_SHARED vf undine_sharpness(float blur, vf metres, float whole, float lost) {
    return blur > 0.0f ? dual_ease(lost, whole, dual_flat(vf_div(vf_splat(blur), metres))).x : vf_splat(1.0f);
}

// One wave's height over its train's, with a mean square of one: uneven sets, and peaks along each crest that break
// first.
UNDINE_SHARED vec4 undine_wave_size(UndineTrain train, UndineCoast coast, vf wave) {
    vec4 n = dual_flat(wave);
    float k = train.crest_turns;
    vec4 sum = dual_line(undine_wobble(train, coast, n, 0.27f, 349.0f, 0.31f * k, -0.17f * k), 1.0f, 0.95f);
    sum = dual_add(sum, 1.0f, undine_wobble(train, coast, n, 0.11f, 137.0f, -0.12f * k, -0.41f * k));
    sum = dual_add(sum, 1.0f, undine_wobble(train, coast, n, 0.21f, 619.0f, -0.73f * k, 0.79f * k));
    sum = dual_add(sum, 1.0f, undine_wobble(train, coast, n, 0.19f, 1277.0f, 1.51f * k, 1.03f * k));
    return dual_add(sum, 1.0f, undine_wobble(train, coast, n, 0.13f, 1763.0f, 2.63f * k, -2.21f * k));
}

// In waves. No two crests are parallel or a period apart, and in the surf each is scalloped. `blur` is in metres.
UNDINE_SHARED vec4 undine_surf_phase(UndineTrain train, UndineCoast coast, UndineWay way, vec4 strain, float blur) {
    vec4 now = vec4(vf_splat(train.fraction), vf_splat(0.0f), vf_splat(0.0f), vf_splat(1.0f / train.period));
    vec4 even = dual_add(now, -1.0f / train.period, way.time);
    float k = train.crest_turns;
    vec4 phase = dual_add(even, 1.0f, undine_wobble(train, coast, even, 0.12f, 467.0f, 0.43f * k, 0.37f * k));
    phase = dual_add(phase, 1.0f, undine_wobble(train, coast, even, 0.06f, 1109.0f, -0.93f * k, 0.61f * k));
    phase = dual_add(phase, 1.0f, undine_wobble(train, coast, even, 0.025f, 1571.0f, 1.13f * k, -2.07f * k));
    k = 1.0f / train.wavelength;
    vec4 scallops = undine_wobble(train, coast, even, 1.0f, 1381.0f, 6.1f * k, 4.3f * k);
    scallops = dual_add(scallops, 1.0f, undine_wobble(train, coast, even, 0.55f, 2713.0f, -9.7f * k, 12.3f * k));
    scallops = dual_add(scallops, 1.0f, undine_wobble(train, coast, even, 0.22f, 7001.0f, 31.3f * k, -19.1f * k));
    scallops = dual_scale(scallops, undine_sharpness(blur, vf_splat(train.wavelength), 0.01f, 0.03f));
    return dual_add(phase, 0.014f, dual_mul(scallops, dual_ease(0.6f, 1.6f, strain)));
}

// The root of the deep group speed over the local one, within 1% while it is used.
UNDINE_SHARED vec4 undine_shoaling(UndineTrain train, vec4 depth) {
    vec4 x = dual_clamp(dual_times(depth, 6.2831853f / train.wavelength), 1e-4f, 2.5f);
    return dual_sqrt(dual_sqrt(dual_add(dual_line(x, 0.1875f, 0.25f), 0.25f, dual_inverse(x))));
}

// Stockdon's law, for that RMS height.
UNDINE_SHARED vec4 undine_run_up(UndineTrain train, UndineCoast coast, vec4 height) {
    vec4 swash = dual_sqrt(dual_line(dual_square(coast.slope), 0.563f / 4.0f, 0.004f / 4.0f));
    vec4 law = dual_mul(dual_sqrt(dual_times(height, 1.4142f * 1.21f * train.wavelength)),
                        dual_add(swash, 0.35f, coast.slope));
    return dual_line(dual_min(law, dual_times(height, 3.5f)), train.run_up, 1e-6f);
}

// The share of its height that a wave keeps, of two that share their energy as a cosine and a sine do.
UNDINE_SHARED vec4 undine_share_of(vec4 part) {
    vf rest = vf_sub(vf_splat(1.0f), part.x);
    vf scale = vf_div(vf_splat(1.0f), vf_sqrt(vf_mul_add(part.x, part.x, vf_mul(rest, rest))));
    return dual_chain(part, vf_mul(part.x, scale), vf_mul(vf_mul(rest, scale), vf_mul(scale, scale)));
}

// It needs no time, and is enough for the open waves' weights.
UNDINE_SHARED UndineArrival undine_arrival(UndineTrain train, UndineCoast coast, UndineWay way) {
    vec4 offshore = dual_times(coast.zone, train.height / UNDINE_PAST_A_SILL);
    vec4 crowding = dual_mul(dual_mul(offshore, way.gain), dual_square(way.sill));
    UndineArrival arrival;
    arrival.exposure = way.gain;
    if (vf_any_above(crowding.x, vf_splat(0.01f))) {
        vec4 restrained = dual_mul(way.gain, dual_restraint(crowding));
        arrival.exposure = dual_where_above(crowding.x, vf_splat(0.01f), restrained, way.gain);
    }
    arrival.handed = undine_share_of(dual_ease(UNDINE_FIRST_HANDOVER * train.wavelength,
                                               UNDINE_LAST_HANDOVER * train.wavelength, undine_surf_depth(coast)));
    return arrival;
}

// The RMS height that the train has at a place, before it shoals.
UNDINE_SHARED vec4 undine_arrived_height(UndineTrain train, UndineCoast coast, UndineArrival arrival) {
    return dual_mul(dual_mul(dual_times(coast.zone, train.height), arrival.exposure), arrival.handed);
}

UNDINE_SHARED vec4 undine_strain(UndineTrain train, UndineCoast coast, vec4 height) {
    vec4 depth = undine_surf_depth(coast);
    return dual_div(dual_mul(height, undine_shoaling(train, depth)), dual_times(depth, train.breaking));
}

// It counts only where some of the train has been handed over.
UNDINE_SHARED UndineBreaker undine_breaker(UndineTrain train, UndineCoast coast, UndineWay way, UndineArrival arrival,
                                           float blur) {
    vec4 height = undine_arrived_height(train, coast, arrival);
    UndineBreaker breaker;
    breaker.strain = undine_strain(train, coast, height);
    breaker.run_up = undine_run_up(train, coast, height);
    breaker.age = undine_surf_phase(train, coast, way, breaker.strain, blur);
    breaker.wave = vf_whole_below(breaker.age.x);
    breaker.age.x = vf_sub(breaker.age.x, breaker.wave);
    breaker.coming = undine_wave_size(train, coast, vf_add(breaker.wave, vf_splat(1.0f)));
    breaker.last = undine_wave_size(train, coast, breaker.wave);
    breaker.earlier = undine_wave_size(train, coast, vf_sub(breaker.wave, vf_splat(1.0f)));
    return breaker;
}

UNDINE_SHARED UndineForm undine_form(UndineBreaker breaker) {
    vec4 size = dual_mix(breaker.last, breaker.coming, dual_ease(0.3f, 0.7f, breaker.age));
    UndineForm form;
    form.strain = dual_min(dual_mul(breaker.strain, size), dual_of(4.0f));
    form.peaked = dual_ease(0.0f, 0.6f, form.strain);
    form.broken = dual_ease(0.76f, 0.98f, form.strain);
    form.spent = dual_ease(0.9f, 1.9f, form.strain);
    return form;
}

// The mean of half a wave that rises from 0 to 1, and is that peaked.
UNDINE_SHARED vec4 undine_mean_rise(vec4 peaked) {
    return dual_chain(peaked, vf_mul_add(peaked.x, vf_line(peaked.x, 0.08f, -0.4f), vf_splat(0.5f)),
                      vf_line(peaked.x, 0.16f, -0.4f));
}

// Heaps that tumble along a bore, from about -1 to 1.
UNDINE_SHARED vec4 undine_billows(UndineTrain train, UndineCoast coast, UndineBreaker breaker, float blur) {
    vec4 phase = breaker.age;
    phase.x = vf_add(phase.x, breaker.wave);
    float k = 1.0f / train.wavelength;
    vec4 broad = dual_mul(undine_wobble(train, coast, phase, 1.0f, 9001.0f, 25.0f * k, 11.0f * k),
                          undine_wobble(train, coast, phase, 1.0f, 13009.0f, -9.0f * k, 21.0f * k));
    vec4 fine = dual_mul(undine_wobble(train, coast, phase, 0.5f, 21001.0f, 89.0f * k, -31.0f * k),
                         undine_wobble(train, coast, phase, 1.0f, 16007.0f, 23.0f * k, 73.0f * k));
    fine = dual_scale(fine, undine_sharpness(blur, vf_splat(train.wavelength), 0.0005f, 0.003f));
    return dual_scale(dual_add(broad, 1.0f, fine), undine_sharpness(blur, vf_splat(train.wavelength), 0.004f, 0.012f));
}

// The height that a wave of that form has. Near the beach it rides on what the waves before it have left there.
UNDINE_SHARED vec4 undine_held_size(UndineTrain train, UndineCoast coast, UndineBreaker breaker, UndineForm form) {
    vec4 raised = dual_mul(form.strain, dual_line(form.peaked, 0.2f, 1.0f));
    vec4 held = dual_soft_min(raised, 1.0f, 0.36f);
    vec4 set_up = dual_mul(dual_mul(breaker.run_up, dual_ease(0.0f, -0.22f, dual_div(coast.rise, breaker.run_up))),
                           dual_ease(1.2f, 3.0f, form.strain));
    vec4 limit = dual_times(dual_add(undine_surf_depth(coast), 0.32f, set_up), train.breaking);
    return dual_mul(dual_mul(held, limit), dual_line(form.spent, -0.36f, 1.0f));
}

// It leans forwards until it breaks.
UNDINE_SHARED UndineMeasures undine_measures(UndineTrain train, UndineCoast coast, UndineForm form, vec4 held_size,
                                             float blur) {
    UndineMeasures wave;
    wave.wavelength = dual_times(dual_sqrt(dual_line(undine_surf_depth(coast), 9.81f, 2.0f)), train.period);
    wave.size = dual_scale(held_size, undine_sharpness(blur, wave.wavelength.x, 0.15f, 0.4f));
    vec4 steepest = dual_min(dual_div(dual_line(wave.size, 2.4f, 0.2f + 2.0f * blur), wave.wavelength), dual_of(0.5f));
    wave.front = dual_mix(dual_of(0.5f), steepest, dual_ease(0.0f, 0.85f, form.strain));
    return wave;
}

UNDINE_SHARED UndineRise undine_rise(vec4 age, UndineForm form, vec4 front) {
    vec4 back = dual_line(front, -1.0f, 1.0f);
    vec4 front_peak = dual_mul(form.peaked, dual_line(form.broken, -0.8f, 1.0f));
    vec4 back_peak = dual_mul(form.peaked, dual_line(form.spent, -0.35f, 1.0f));
    vec4 up = dual_div(dual_add(age, -1.0f, back), dual_where_above(age.x, back.x, front, dual_times(back, -1.0f)));
    vec4 peak = dual_where_above(age.x, back.x, front_peak, back_peak);
    UndineRise rise;
    rise.share = dual_ease(0.0f, 1.0f, dual_mix(up, dual_square(dual_square(up)), peak));
    rise.mean = dual_mix(undine_mean_rise(back_peak), undine_mean_rise(front_peak), front);
    rise.roller = dual_mul(form.broken, dual_where_above(age.x, back.x, rise.share, dual_ease(0.16f, 0.0f, age)));
    return rise;
}

// The share, with the billows on a roller.
UNDINE_SHARED vec4 undine_heaped_share(UndineTrain train, UndineCoast coast, UndineBreaker breaker, UndineRise rise,
                                       float blur) {
    if (!vf_any_above(rise.roller.x, vf_splat(0.0f))) {
        return rise.share;
    }
    vec4 heaped = dual_add(rise.share, 0.2f, dual_mul(rise.roller, undine_billows(train, coast, breaker, blur)));
    return dual_where_above(rise.roller.x, vf_splat(0.0f), heaped, rise.share);
}

// Linear theory, but a bore's roller travels with the bore.
UNDINE_SHARED vf undine_profile_speed(UndineTrain train, vf height, vf column, vf wavelength, vf roller) {
    vf slowness = vf_max(vf_div(vf_splat(train.period), wavelength), vf_splat(1.1f * train.period / train.wavelength));
    vf orbit = vf_mul(vf_scale(slowness, 9.81f), height);
    vf bore = vf_scale(vf_sqrt(vf_scale(column, 9.81f)), 0.85f);
    return vf_mul_add(roller, vf_sub(bore, orbit), orbit);
}

UNDINE_SHARED UndineProfile undine_profile_of(UndineTrain train, UndineCoast coast, UndineMeasures wave,
                                              UndineRise rise) {
    UndineProfile profile;
    profile.height = dual_mul(wave.size, dual_add(rise.share, -1.0f, rise.mean));
    profile.size = wave.size.x;
    profile.front = wave.front.x;
    profile.speed = undine_profile_speed(train, profile.height.x, vf_add(undine_surf_depth(coast).x, wave.size.x),
                                         wave.wavelength.x, rise.roller.x);
    return profile;
}

// A wave grows peaked and leans forwards until it breaks. Then it is a bore, whose height the depth sets.
UNDINE_SHARED UndineProfile undine_profile(UndineTrain train, UndineCoast coast, UndineBreaker breaker, float blur) {
    UndineForm form = undine_form(breaker);
    UndineMeasures wave = undine_measures(train, coast, form, undine_held_size(train, coast, breaker, form), blur);
    UndineRise rise = undine_rise(breaker.age, form, wave.front);
    rise.share = undine_heaped_share(train, coast, breaker, rise, blur);
    return undine_profile_of(train, coast, wave, rise);
}

// How high a wave of that size runs. Its edge comes in round lobes, which meet in points.
UNDINE_SHARED vec4 undine_swash_top(UndineTrain train, UndineCoast coast, UndineBreaker breaker, vec4 size, vf wave) {
    float k = 1.0f / train.wavelength;
    vec4 broad = undine_wobble(train, coast, dual_flat(wave), 1.0f, 1511.0f, 7.3f * k, -5.9f * k);
    vec4 fine =
        undine_wobble(train, coast, dual_add(dual_flat(wave), 0.6f, broad), 1.0f, 2503.0f, 19.0f * k, 23.0f * k);
    vec4 lobes = dual_add(dual_sqrt(dual_line(dual_square(broad), 1.0f, 0.01f)), 0.3f,
                          dual_sqrt(dual_line(dual_square(fine), 1.0f, 0.01f)));
    return dual_mul(breaker.run_up, dual_add(dual_line(size, 0.54f, 0.12f), 0.08f, lobes));
}

// The share of that height at a share of its span. It is thrown up, and comes back a little more slowly.
UNDINE_SHARED vec4 undine_swash_path(vec4 done) {
    return dual_mul(dual_mul(done, dual_line(done, -1.0f, 1.0f)), dual_line(done, -1.55f, 4.75f));
}

// A wedge with a lip, which thins as it drains, and is lost in the sea behind it.
UNDINE_SHARED UndineSheet undine_sheet_of(UndineCoast coast, UndineBreaker breaker, vec4 top, float waves_ago) {
    vec4 done =
        dual_min(dual_line(breaker.age, 1.0f / UNDINE_SWASH_SPAN, waves_ago / UNDINE_SWASH_SPAN), dual_of(1.0f));
    UndineSheet sheet;
    sheet.top = top.x;
    sheet.done = done.x;
    sheet.edge = dual_mul(top, undine_swash_path(done));
    vec4 over = dual_max(dual_add(sheet.edge, -1.0f, undine_climb(coast)), dual_of(0.0f));
    vec4 lip = dual_mul(dual_div(over, dual_add(over, 0.04f, top)), dual_times(top, 0.07f));
    vec4 ashore = dual_ease(-2.0f, 0.0f, dual_div(coast.rise, breaker.run_up));
    sheet.thickness = dual_mul(dual_mul(dual_add(lip, 0.26f, over), dual_line(done, -0.8f, 1.0f)), ashore);
    sheet.speed = vf_within(vf_div(dual_by_time(sheet.edge), coast.slope.x), -4.0f, 4.0f);
    return sheet;
}

UNDINE_SHARED UndineSheet undine_sheet(UndineTrain train, UndineCoast coast, UndineBreaker breaker, bool is_earlier) {
    float waves_ago = is_earlier ? 1.0f : 0.0f;
    vec4 top = undine_swash_top(train, coast, breaker, is_earlier ? breaker.earlier : breaker.last,
                                vf_sub(breaker.wave, vf_splat(waves_ago)));
    return undine_sheet_of(coast, breaker, top, waves_ago);
}

// Positive where the sheet of the last wave, or of the one before, has any water.
UNDINE_SHARED vf undine_sheet_margin(UndineCoast coast, UndineArrival arrival, UndineBreaker breaker, bool is_earlier) {
    vf ashore = vf_min(arrival.handed.x, vf_add(coast.rise.x, vf_scale(breaker.run_up.x, 2.0f)));
    return is_earlier ? vf_min(ashore, vf_sub(vf_splat(UNDINE_SWASH_SPAN - 1.0f), breaker.age.x)) : ashore;
}

UNDINE_SHARED UndineShelter undine_no_shelter(bool has_trains) {
    UndineShelter sum;
    sum.open = sum.sheltered = dual_of(has_trains ? 0.0f : 1.0f);
    return sum;
}

UNDINE_SHARED UndineShelter undine_add_shelter(UndineShelter sum, UndineTrain train, UndineArrival arrival) {
    vec4 energy = dual_times(dual_square(arrival.exposure), train.share);
    sum.sheltered = dual_add(sum.sheltered, 1.0f, energy);
    sum.open = dual_add(sum.open, 1.0f, dual_mul(energy, dual_line(dual_square(arrival.handed), -1.0f, 1.0f)));
    return sum;
}

// No sum ever holds a negative zero, so adding a zero of either sign leaves its bits as they are.
UNDINE_SHARED UndineSurf undine_no_surf(void) {
    UndineSurf sum;
    sum.height = sum.edge = sum.thickness = dual_of(0.0f);
    sum.flow_x = sum.flow_z = sum.discharge = vf_splat(0.0f);
    return sum;
}

// Up the gradient of `along`, and less where that is not much over `least`.
UNDINE_SHARED UndineSurf undine_add_flow(UndineSurf sum, vf speed, vec4 along, float least) {
    vf squared = vf_mul_add(dual_by_x(along), dual_by_x(along),
                            vf_mul_add(dual_by_z(along), dual_by_z(along), vf_splat(least * least)));
    vf scale = vf_div(speed, vf_sqrt(squared));
    sum.flow_x = vf_mul_add(scale, dual_by_x(along), sum.flow_x);
    sum.flow_z = vf_mul_add(scale, dual_by_z(along), sum.flow_z);
    return sum;
}

// This and the next add nothing unless the margin is positive.
UNDINE_SHARED UndineSurf undine_add_profile(UndineSurf sum, vf margin, UndineWay way, UndineProfile profile) {
    sum.height = dual_add(sum.height, 1.0f, dual_only(margin, profile.height));
    return undine_add_flow(sum, dual_only(margin, dual_flat(profile.speed)).x, way.time, 0.0031623f);
}

UNDINE_SHARED UndineSurf undine_add_sheet(UndineSurf sum, vf margin, UndineSheet sheet) {
    vec4 thickness = dual_only(margin, sheet.thickness);
    sum.edge = dual_max(dual_only(margin, sheet.edge), sum.edge);
    sum.thickness = dual_add(sum.thickness, 1.0f, thickness);
    sum.discharge = vf_mul_add(sheet.speed, thickness.x, sum.discharge);
    return sum;
}

// The profile and the sheets of the waves that are passing. Queries take the same steps, each for a block of places.
UNDINE_SHARED UndineSurf undine_add_waves(UndineSurf sum, UndineTrain train, UndineCoast coast, UndineWay way,
                                          UndineArrival arrival, float blur) {
    UndineBreaker breaker = undine_breaker(train, coast, way, arrival, blur);
    sum = undine_add_profile(sum, arrival.handed.x, way, undine_profile(train, coast, breaker, blur));
    vf ashore = undine_sheet_margin(coast, arrival, breaker, false);
    if (vf_any_above(ashore, vf_splat(0.0f))) {
        sum = undine_add_sheet(sum, ashore, undine_sheet(train, coast, breaker, false));
    }
    vf draining = undine_sheet_margin(coast, arrival, breaker, true);
    if (vf_any_above(draining, vf_splat(0.0f))) {
        sum = undine_add_sheet(sum, draining, undine_sheet(train, coast, breaker, true));
    }
    return sum;
}

// Over the level, with the sheets' flow added to the waves'. Where no water reaches, it lies under the ground.
UNDINE_SHARED UndineSurf undine_finish_surf(UndineSurf sum, UndineCoast coast) {
    vec4 beyond = dual_max(dual_add(undine_climb(coast), -1.0f, sum.edge), dual_of(0.0f));
    vec4 base = dual_max(dual_add(coast.rise, -1.0f, beyond), dual_of(0.0f));
    base = dual_add(base, -1.0f, dual_mul(coast.hollow, dual_ease(0.0f, 0.01f, coast.rise)));
    sum.height = dual_add(dual_add(sum.height, 1.0f, sum.thickness), 1.0f, base);
    vf column = vf_sub(sum.thickness.x, vf_min(coast.rise.x, vf_splat(0.0f)));
    return undine_add_flow(sum, vf_div(sum.discharge, vf_add(column, vf_splat(1e-6f))), coast.inland, 0.1f);
}

// Positive in a hollow that no wave is pouring into.
UNDINE_SHARED vf undine_dryness(UndineSurf sum, UndineCoast coast) {
    return vf_where_above(sum.thickness.x, vf_splat(0.0f), vf_splat(0.0f),
                          vf_min(vf_sub(coast.hollow.x, vf_splat(1e-3f)), coast.rise.x));
}

// The factor on one cascade of the open waves, in water of that depth.
UNDINE_SHARED vec4 undine_shore_weight(UndineShelter sum, UndineBand band, vec4 depth) {
    float kept = 1.0f - band.handed;
    vec4 chop = dual_line(sum.sheltered, kept * (1.0f - band.regrowth), kept * band.regrowth);
    vec4 room = dual_min(dual_times(depth, band.per_depth), dual_of(30.0f));
    return dual_restrained_root(room, dual_add(chop, band.handed, sum.open));
}
