// Spray blown off breaking crests. It has no state of its own: each cell of the remembered foam tells how long ago a
// crest broke there, and its puff is where that much time in the wind would take it.

const float UNDINE_SPRAY_SECONDS = 1.3;

struct UndinePuff {
    // From the eye.
    vec3 place;
    // 0 if there is none.
    float opacity;
    float radius;
    // From 0 to 1.
    float age;
    vec2 random;
};

// How hard a crest broke, and the seconds since: fresh foam and lace start equal, and fade at their own rates.
vec2 undine_last_breaking(int level, vec2 rest) {
    vec2 foam = undine_read_foam(level, undine_foam_coordinates(level, rest)) - undine_water.foam_levels.fading;
    float seconds = (foam.y - foam.x) / (1.0 / UNDINE_FRESH_FOAM_SECONDS - 1.0 / UNDINE_LACE_SECONDS);
    return vec2(foam.x > 0.0 ? foam.y + seconds / UNDINE_LACE_SECONDS : 0.0, seconds);
}

UndinePuff undine_puff(int level, ivec2 index, int cells) {
    vec3 square = undine_water.foam_levels.squares[level].xyz;
    float size = square.z / float(cells);
    vec2 cell = floor((undine_water.drifting_anchor + square.xy) / size + 0.25) + vec2(index);
    ivec3 key = ivec3(mod(cell, UNDINE_PATTERN_PERIOD / size), int(64.0 * size));
    vec3 random = undine_random(key);
    vec3 throwing = undine_random(key + ivec3(0, 0, 1));
    vec2 rest = (cell + random.xy) * size - undine_water.drifting_anchor;
    vec2 breaking = undine_last_breaking(level, rest);
    // The foam advances in steps. Each puff waits for at least one, so that none appears in mid-flight.
    float seconds = breaking.y - 0.17 - 0.17 * random.z;
    float age = seconds / UNDINE_SPRAY_SECONDS;
    float share = 1.0 - smoothstep(0.6, 0.95, undine_foam_outwardness(undine_foam_coordinates(level, rest)));
    if (level > 0) {
        share *= smoothstep(0.6, 0.95, undine_foam_outwardness(undine_foam_coordinates(level - 1, rest)));
    }
    UndinePuff puff = UndinePuff(vec3(0.0), 0.0, 0.0, age, throwing.xy);
    if (age <= 0.0 || age >= 1.0 || breaking.x < 0.6) {
        return puff;
    }
    const float DRAG_SECONDS = 0.2;
    float blown = undine_water.wind_speed * (0.55 + 0.35 * throwing.x) *
                  (seconds - DRAG_SECONDS * (1.0 - exp(-seconds / DRAG_SECONDS)));
    // The crest has moved on and the water here is falling, which the puff does not follow.
    float lifted = (0.5 * undine_water.deviation + 2.6 * throwing.y * throwing.y) * seconds - 0.7 * seconds * seconds;
    vec2 drift = undine_water.wind * (blown + 1.5) + (throwing.zx - 0.5) * seconds;
    puff.place = undine_displace(rest, size) + vec3(drift.x, lifted + 0.1, drift.y) - undine_water.eye;
    puff.radius = size * (0.5 + 1.3 * age) * (0.6 + 0.8 * throwing.z);
    puff.opacity = undine_water.look.spray * share * smoothstep(0.5, 0.9, undine_shelter(rest).y) *
                   smoothstep(0.6, 0.95, breaking.x) * smoothstep(0.0, 0.1, age) * (1.0 - age) * (1.0 - age) *
                   smoothstep(4.0, 22.0, length(puff.place) / puff.radius);
    return puff;
}

// Drops scatter strongly forwards.
vec3 undine_spray_light(vec3 place) {
    vec3 away = -undine_to_eye(place);
    float towards_sun = max(dot(away, undine_view.sun_direction), 0.0);
    float phase = 0.17 + 0.9 * pow(towards_sun, 8.0);
    vec3 sun =
        undine_view.sun_irradiance * smoothstep(-0.005, 0.005, undine_view.sun_direction.y) * undine_sunlit(place);
    vec3 sky = 0.75 / UNDINE_PI * undine_read_ambient() + 0.4 * undine_read_sky(vec3(away.x, 0.3, away.z), 0.5);
    vec4 haze = undine_haze(place);
    return haze.rgb + haze.a * undine_water.look.foam_color * (sun * phase + sky);
}
