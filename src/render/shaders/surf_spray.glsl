// Spray from bores. Each cell of a grid round the eye throws a puff as a broken crest passes it.

const float UNDINE_SURF_SPRAY_SECONDS = 1.5;

// How hard the crest broke that has just passed, its height, the seconds since, and a number for that wave.
vec4 undine_last_bore(vec2 place, out vec2 velocity) {
    UndineStencil at = undine_stencil_at(place);
    UndineCoast coast = undine_coast_at(place, at);
    float depth = undine_surf_depth(coast).x;
    vec4 best = vec4(0.0);
    velocity = vec2(0.0);
    for (int i = 0; at.is_inside && i < undine_water.shore.train_count; i++) {
        UndineTrain train = undine_water.shore.trains[i];
        UndineWay way = undine_way_at(i, at);
        UndineBreaker breaker = undine_breaker(train, coast, way, undine_arrival(train, coast, way), 0.0);
        float strain = breaker.strain.x * breaker.last.x;
        // Most flies where the lip first lands.
        float plunging = smoothstep(0.8, 0.98, strain) * mix(1.0, 0.4, smoothstep(1.1, 1.7, strain));
        float size = train.breaking * depth * mix(0.95, 0.64, smoothstep(0.9, 1.9, strain));
        float seconds = breaker.age.x * train.period;
        if (plunging * size > best.x * best.y && seconds < UNDINE_SURF_SPRAY_SECONDS) {
            best = vec4(plunging, size, seconds, mod(breaker.wave + train.count, 64.0));
            velocity = way.time.yz / max(dot(way.time.yz, way.time.yz), 0.01);
        }
    }
    return best;
}

// `flight` receives its direction.
UndinePuff undine_surf_puff(int level, ivec2 index, int cells, out vec3 flight) {
    float size = 0.5 * exp2(float(level));
    vec2 ahead = 0.4 * undine_view.forward.xz * size * float(cells);
    vec2 cell = floor((undine_water.anchor + undine_water.eye.xz + ahead) / size) + vec2(index - cells / 2);
    ivec3 key = ivec3(mod(cell, UNDINE_PATTERN_PERIOD / size), 256 * level);
    vec2 start = (cell + undine_random(key).xy) * size - undine_water.anchor;
    vec2 velocity;
    vec4 bore = undine_last_bore(start, velocity);
    vec3 random = undine_random(key + ivec3(0, 0, 1 + int(bore.w)));
    vec3 throwing = undine_random(key + ivec3(0, 0, 65 + int(bore.w)));
    // Most of it stays low, and what flies high is thin.
    float vigour = random.x * random.x;
    float thrown = sqrt(9.81 * bore.y * bore.x) * (0.45 + 0.8 * vigour);
    float seconds = bore.z;
    UndinePuff puff =
        UndinePuff(vec3(0.0), 0.0, 0.0, seconds / min(0.3 + 0.24 * thrown, UNDINE_SURF_SPRAY_SECONDS), throwing.xy);
    flight = vec3(0.0, 0.04, 0.0);
    if (bore.x == 0.0 || puff.age >= 1.0) {
        return puff;
    }
    vec2 blown = undine_water.wind * undine_water.wind_speed - velocity;
    vec2 place = start + (velocity * (1.0 + 0.45 * random.y) + (throwing.zx - 0.5) + 0.2 * blown * seconds) * seconds;
    puff.place = vec3(place.x, 0.5 * bore.y + (thrown - 4.2 * seconds) * seconds, place.y) - undine_water.eye;
    puff.radius = min(0.25 + 0.3 * size, 0.1 + 0.45 * bore.y) * (0.7 + 0.6 * puff.age) * (0.6 + 0.8 * random.z);
    vec2 outward = abs(start - undine_water.eye.xz - ahead) / (0.5 * size * float(cells));
    vec2 inner = abs(start - undine_water.eye.xz - 0.5 * ahead) / (0.25 * size * float(cells));
    float share = (1.0 - smoothstep(0.75, 0.97, max(outward.x, outward.y))) *
                  (level > 0 ? smoothstep(0.75, 0.97, max(inner.x, inner.y)) : 1.0);
    puff.opacity = undine_water.look.surf_spray * share * (0.7 + 0.5 * size) * (1.0 - 0.75 * random.x) * sqrt(bore.x) *
                   smoothstep(0.08, 0.5, bore.y) * smoothstep(0.0, 0.1, puff.age) * (1.0 - puff.age * puff.age) *
                   smoothstep(2.0, 8.0, length(puff.place) / puff.radius);
    return puff;
}
