// The shore within one pixel: its surface, and the foam that its waves leave. None of it has any memory.

struct UndineAshore {
    // Each cascade's weight, and its gradient along x and z.
    mat4 weights;
    // Over the level, and along x and z.
    float height;
    vec2 slope;
    // Of the swash, and of the still water.
    float thickness;
    float depth;
    // Over the level. In a dry hollow it is the rim, which is `hollow` over the ground.
    float ground;
    float hollow;
    // The amounts of foam on a bore, of fresh foam and of old, and how milky the water is.
    vec4 foam;
    // How far the water has been carried from where its foam's pattern lies.
    vec2 carried;
    // Where the lines that the backwash draws lie in their pattern, and how strong they are.
    vec3 streaks;
    // From 0 to 1: how much of a rearing crest is here, and how far the swash stands in for other foam.
    float rearing;
    float swash;
    // From 0 to 1 down the front of a large bore, into its own shade.
    float foot;
    // What stirred sand and bubbles add to the water's extinction, per metre.
    float murk;
    // The share of the waves' height that is shore waves, what shelter leaves of it, and the first train's phase.
    vec3 diagnosis;
    // Positive where there is no water.
    float dryness;
};

// The share of wet ground that mirrors. A film drains from the grains' tops first, so it breaks up as it goes: `grain`
// is about 1.
float undine_sheen_cover(float sheen, float grain) {
    return sqrt(smoothstep(0.06, 0.75, sheen * grain)) * smoothstep(0.06, 0.3, sheen);
}

UndineAshore undine_open_water() {
    return UndineAshore(undine_no_shelter_weights(), 0.0, vec2(0.0), 0.0, UNDINE_NO_DEPTH, -undine_water.depth, 0.0,
                        vec4(0.0), vec2(0.0), vec3(0.0), 0.0, 0.0, 0.0, 0.0, vec3(0.0, 1.0, 0.0), 0.0);
}

#ifdef UNDINE_SHORE

// White water spills down a front as it breaks, trails behind it, and opens into lace.
vec4 undine_bore_foam(UndineTrain train, UndineArrival arrival, UndineBreaker breaker, UndineProfile profile) {
    vec3 strains = breaker.strain.x * vec3(breaker.coming.x, breaker.last.x, breaker.earlier.x);
    vec3 broken = clamp((strains - 0.68) / 0.36, 0.0, 1.0);
    float age = breaker.age.x;
    float seconds = age * train.period;
    float vigour = sqrt(undine_saturate(profile.size / 0.7));
    float down = (1.0 - age) / profile.front;
    float spilt =
        smoothstep(0.0, 0.35, broken.x) * (1.0 - smoothstep(0.6, 1.2, down / (0.06 + 0.89 * broken.x * broken.x)));
    float trail = smoothstep(0.0, 0.35, broken.y) * exp(-seconds / (0.05 + (0.5 + 1.0 * vigour) * broken.y * broken.y));
    float roller = max(spilt, trail);
    vec2 since = vec2(age, age + 1.0);
    vec2 settled = smoothstep(0.8, 1.25, strains.yz);
    float fresh = max(roller, broken.y * broken.y * exp(-seconds / (1.3 + 2.2 * vigour)) * (1.0 - age * age));
    float lace = dot(settled, exp(-since * train.period / 11.0) * (1.0 - 0.25 * since * since) * vec2(0.62, 0.45));
    lace = max(lace, spilt * smoothstep(0.8, 1.25, strains.x) * 0.62) + 0.16 * smoothstep(0.6, 1.5, breaker.strain.x);
    float strength = smoothstep(0.005, 0.12, profile.size) *
                     mix(0.35, 1.0, smoothstep(0.1, 0.6, train.height * arrival.exposure.x)) *
                     smoothstep(0.03, 0.3, train.share);
    return strength * vec4(roller * mix(0.8, 1.0, vigour), fresh * mix(0.8, 1.0, vigour), lace,
                           vigour * min(0.6 * fresh + 0.7 * lace, 1.0));
}

// Metres by which foam falls behind a sheet's edge. It varies along the beach, so that its tongues run with the sheet.
float undine_foam_lag(vec2 along_beach, float pixel_size) {
    vec2 place = along_beach + undine_water.anchor;
    float broad = undine_pattern(place, mat2(541.0, 163.0, -163.0, 541.0), pixel_size).a;
    float fine = undine_pattern(place, mat2(1801.0, -617.0, 617.0, 1801.0), pixel_size).a;
    vec2 notches = 1.0 - abs(2.0 * vec2(broad, fine) - 1.0);
    return dot(notches * notches, vec2(0.4, 0.13));
}

// A sheet carries foam at its edge, drops it at the top, and thins the rest into lace.
vec4 undine_swash_foam(UndineCoast coast, UndineBreaker breaker, UndineSheet sheet, float lag) {
    float done = sheet.done;
    float climb = undine_climb(coast).x / sheet.top;
    float rushing = 1.0 - smoothstep(0.1, 0.55, done);
    float over = sheet.edge.x / sheet.top - climb - (0.3 + 0.7 * rushing) * min(lag * coast.slope.x / sheet.top, 0.2);
    float ashore = smoothstep(-1.2, -0.1, coast.rise.x / breaker.run_up.x) * smoothstep(0.01, 0.12, sheet.top);
    float within = smoothstep(0.0, 0.006, over) * ashore;
    float edge =
        within * exp(-max(over, 0.0) / mix(0.022, 0.3, rushing * rushing)) * (1.0 - smoothstep(0.42, 0.62, done));
    float mark = smoothstep(0.44, 0.47, done) * (1.0 - smoothstep(0.5, 1.0, done)) * smoothstep(0.975, 0.995, climb) *
                 step(climb, 1.002);
    float lace = within * mix(0.95, 0.6, smoothstep(0.1, 0.5, done)) * (1.0 - smoothstep(0.7, 1.0, done)) *
                 mix(1.0, smoothstep(0.0, 0.12, over), smoothstep(0.45, 0.6, done));
    return vec4(mix(0.85, 1.05, rushing) * sqrt(edge), sqrt(edge), max(lace, 0.9 * mark * ashore),
                0.3 * within * rushing * undine_saturate(over));
}

void undine_add_ashore(inout UndineAshore shown, inout UndineSurf sum, UndineTrain train, UndineCoast coast,
                       UndineWay way, UndineArrival arrival, float blur, float lag) {
    UndineBreaker breaker = undine_breaker(train, coast, way, arrival, blur);
    UndineProfile profile = undine_profile(train, coast, breaker, blur);
    sum = undine_add_profile(sum, 1.0, way, profile);
    shown.foam = max(shown.foam, undine_bore_foam(train, arrival, breaker, profile));
    for (int i = 0; i < 2; i++) {
        UndineSheet sheet = undine_sheet(train, coast, breaker, i == 1);
        sum = undine_add_sheet(sum, 1.0, sheet);
        shown.foam = max(shown.foam, undine_swash_foam(coast, breaker, sheet, lag));
    }
    // The path of the water under a sawtooth, whose speed is linear theory's. A steep front also has more surface than
    // the ground under it.
    float age = breaker.age.x;
    shown.carried += 9.81 * train.period * 0.3 * profile.size * (age * (1.0 - age) - 1.0 / 6.0) * way.time.yz +
                     1.2 * profile.height.x * way.time.yz / (length(way.time.yz) + 0.01);
    shown.rearing = max(shown.rearing, smoothstep(0.15, 0.8, breaker.strain.x) *
                                           smoothstep(-0.1, 0.6, profile.height.x / (profile.size + 0.05)) *
                                           smoothstep(0.1, 0.6, profile.size));
    shown.swash = max(shown.swash, smoothstep(0.02, 0.1, breaker.run_up.x) *
                                       smoothstep(-2.5, -0.5, coast.rise.x / breaker.run_up.x));
    float down = (1.0 - age) / profile.front;
    shown.foot = max(shown.foot, smoothstep(0.1, 0.6, down) * (1.0 - smoothstep(0.7, 1.0, down)) *
                                     smoothstep(0.1, 0.8, profile.size));
    shown.murk = max(shown.murk, 0.85 * smoothstep(0.3, 0.95, breaker.strain.x) *
                                     smoothstep(0.05, 0.6, train.height * arrival.exposure.x));
    shown.diagnosis.z = shown.diagnosis.z == 0.0 ? age : shown.diagnosis.z;
}

// `pixel_size` is in metres.
UndineAshore undine_ashore(vec2 place, float pixel_size) {
    UndineAshore shown = undine_open_water();
    UndineStencil at = undine_stencil_at(place);
    if (!at.is_inside) {
        return shown;
    }
    UndineCoast coast = undine_coast_at(place, at);
    UndineShelter shelter = undine_no_shelter(undine_water.shore.train_count > 0);
    UndineSurf sum = undine_no_surf();
    vec2 inland = coast.inland.yz;
    float near = clamp(coast.inland.x, -30.0, 30.0);
    vec2 along_beach = place - 0.9 * near * inland;
    float lag = undine_foam_lag(along_beach, pixel_size);
    for (int i = 0; i < undine_water.shore.train_count; i++) {
        UndineTrain train = undine_water.shore.trains[i];
        UndineWay way = undine_way_at(i, at);
        UndineArrival arrival = undine_arrival(train, coast, way);
        shelter = undine_add_shelter(shelter, train, arrival);
        if (arrival.handed.x > 0.0) {
            undine_add_ashore(shown, sum, train, coast, way, arrival, 0.5 * pixel_size, lag);
        }
    }
    vec4 depth = undine_surf_depth(coast);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        // Ripples that move nothing can run on the swash.
        vec4 room = depth + (1.0 - undine_water.cascades[c].displaces) * sum.thickness;
        shown.weights[c] = undine_shore_weight(shelter, undine_water.shore.bands[c], room);
    }
    shown.dryness = undine_dryness(sum, coast);
    shown.diagnosis.xy =
        sqrt(max(vec2(1.0 - shelter.open.x / max(shelter.sheltered.x, 1e-6), shelter.sheltered.x), 0.0));
    shown.thickness = sum.thickness.x;
    shown.depth = depth.x;
    shown.ground = coast.rise.x;
    shown.hollow = coast.hollow.x;
    shown.carried +=
        shown.swash * inland * (0.45 * smoothstep(-8.0, 3.0, near) * min(sum.edge.x / coast.slope.x, 16.0));
    shown.streaks = vec3(along_beach, shown.swash * smoothstep(0.3, -0.8, sum.edge.w / coast.slope.x));
    sum = undine_finish_surf(sum, coast);
    shown.height = sum.height.x;
    // Past the swash the surface is level, and under the ground. What shows of it there lies along the beach.
    shown.slope = sum.height.yz + (sum.thickness.x <= 0.0 && coast.rise.x > 0.0 ? coast.rise.yz : vec2(0.0));
    shown.foam *= undine_water.look.surf_foam;
    shown.murk = shown.murk * undine_water.look.surf_foam + 1.5 * shown.foam.w;
    return shown;
}

// From 0 to 1: how surely the line of sight through a place with that depth passes over a bed that falls away. What
// lies straight behind that place is then no guide to its bottom, and may be the sky.
float undine_sight_astray(vec3 from_eye, float depth) {
    float clearance = 2.0;
    for (int i = 0; i < 4; i++) {
        float drop = 1.5 * exp2(0.7 * float(i)) * depth + 0.05;
        vec3 probe = from_eye * (1.0 + drop / max(-from_eye.y, 1e-3)) + undine_water.eye;
        float bed = undine_read_shore(0, 0, undine_stencil_at(probe.xz).middle).x;
        clearance = min(clearance, (undine_water.shore.level - bed) / drop);
    }
    return smoothstep(0.85, 1.1, clearance) * smoothstep(0.3, 1.0, depth);
}

#else

UndineAshore undine_ashore(vec2 place, float pixel_size) {
    return undine_open_water();
}

float undine_sight_astray(vec3 from_eye, float depth) {
    return 0.0;
}

#endif
