// What a waterfall throws up from its foot: spray that falls back, and mist that drifts off. Each puff goes round and
// round, with new numbers each time.

// `flight` receives its direction. Mist has negative random numbers.
UndinePuff undine_fall_puff(UndineFall fall, int index, int count, out vec3 flight) {
    bool is_mist = index % 4 == 0;
    float lifetime = is_mist ? 4.0 : 1.0;
    float lives = undine_water.river.seconds / lifetime + undine_random(ivec3(index, 0, 11)).x;
    int life = int(mod(floor(lives), UNDINE_FLOW_PERIOD / lifetime));
    vec3 random = undine_random(ivec3(index, life, 12));
    vec3 throwing = undine_random(ivec3(index, life, 13));
    float age = fract(lives);
    float size = sqrt(min(fall.drop, 60.0)) * (0.4 + 0.6 * fall.vigour);
    float across = (random.x - 0.5) * fall.width * 0.92;
    vec2 path = vec2(0.15 + (0.1 + 0.6 * throwing.x) * age, 2.2 * random.y * random.y * age * (1.0 - age) + 0.03);
    float radius = (0.05 + 0.1 * random.z) * (0.7 + 0.7 * age);
    float opacity = 0.9 * (1.0 - 0.6 * random.y) * smoothstep(0.0, 0.1, age) * (1.0 - age * age);
    flight = vec3(0.0, 0.1, 0.0);
    if (is_mist) {
        path = vec2(0.2 + (0.5 + 2.0 * throwing.x) * age, 0.15 + (0.15 + 0.9 * random.y) * sqrt(age));
        radius = (0.35 + 0.4 * random.z) * (0.6 + 1.1 * age);
        opacity = 0.3 * smoothstep(0.0, 0.2, age) * (1.0 - age) * (1.0 - age);
        across += (throwing.z - 0.5) * age * size;
        flight *= 0.01;
    }
    vec2 offset = path.x * size * fall.ahead + across * vec2(-fall.ahead.y, fall.ahead.x);
    vec3 place = fall.foot + vec3(offset.x, path.y * size, offset.y) - undine_water.eye;
    // Fewer puffs to a metre are larger.
    radius *= size * sqrt(clamp(160.0 * fall.width / (size * float(count)), 0.7, 4.0));
    opacity *= undine_water.look.wake_spray * min(fall.vigour, 1.0) * smoothstep(0.3, 1.5, fall.drop) *
               smoothstep(1.5, 5.0, length(place) / radius);
    return UndinePuff(place, opacity, radius, age, throwing.yz - float(is_mist));
}
