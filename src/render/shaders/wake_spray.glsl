// Spray that a hull or a splash throws. Each puff flies as a stone would, from its mark's place and time.

// `velocity` receives its direction of flight.
UndinePuff undine_thrown_puff(UndineChurn churn, int index, int count, out vec3 velocity) {
    const float GRAVITY = 9.81;
    vec3 random = undine_random(ivec3(churn.seed, 3 * index + 1));
    vec3 throwing = undine_random(ivec3(churn.seed, 3 * index + 2));
    vec3 placing = undine_random(ivec3(churn.seed, 3 * index + 3));
    float delay = UNDINE_CHURN_SECONDS * random.x;
    float seconds = churn.age - delay;
    vec2 outward = vec2(cos(2.0 * UNDINE_PI * random.y), sin(2.0 * UNDINE_PI * random.y));
    // Most of the water stays low, in a sheet; a little flies high.
    float vigour = 0.3 + 0.85 * throwing.x * throwing.x;
    velocity = churn.fling * vec3(0.5 + 0.7 * throwing.y, vigour, 0.5 + 0.7 * throwing.y);
    velocity.xz += churn.scatter * outward * (0.4 + 0.8 * throwing.z) + 0.45 * churn.sweep + undine_water.current;
    float flight = 2.0 * velocity.y / GRAVITY + 0.12;
    UndinePuff puff = UndinePuff(vec3(0.0), 0.0, 0.0, seconds / flight, placing.xy);
    if (puff.age <= 0.0 || puff.age >= 1.0) {
        return puff;
    }
    vec2 start = churn.place + churn.sweep * delay + outward * churn.radius * 0.7 * sqrt(placing.z);
    vec2 place = start + (velocity.xz - undine_water.current) * seconds +
                 undine_water.wind * undine_water.wind_speed * 0.25 * seconds * seconds;
    float size = 0.3 * sqrt(churn.radius) + 0.006 * length(churn.fling);
    // The water that is here came from about as far the other way as this place's water has gone.
    vec2 rest = 2.0 * place - undine_displace(place, size).xz;
    float height = undine_displace(rest, size).y + (velocity.y - 0.5 * GRAVITY * seconds) * seconds;
    velocity.y -= GRAVITY * seconds;
    puff.radius = size * (0.45 + 0.9 * puff.age) * (0.5 + random.z * random.z);
    puff.place = vec3(place.x, height + 0.5 * puff.radius, place.y) - undine_water.eye;
    puff.opacity = undine_water.look.wake_spray * churn.spray * 150.0 / float(count) *
                   min(0.3 + 2.0 * churn.radius, 1.0) * smoothstep(0.0, 0.1, puff.age) * (1.0 - puff.age * puff.age) *
                   smoothstep(2.0, 8.0, length(puff.place) / puff.radius);
    return puff;
}
