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
    vec2 path = vec2(0.15 + (0.1 + 0.6 * throwing.x) * age, 2.8 * random.y * random.y * age * (1.0 - age) + 0.03);
    float radius = (0.05 + 0.1 * random.z) * (0.7 + 0.7 * age);
    float opacity = 0.75 * (1.0 - 0.6 * random.y) * smoothstep(0.0, 0.1, age) * (1.0 - age * age);
    flight = vec3(0.0, 0.1, 0.0);
    if (is_mist) {
        path = vec2(0.2 + (0.3 + 2.4 * throwing.x) * age, 0.1 + (0.1 + 0.8 * size * random.y * random.y) * sqrt(age));
        radius = (0.35 + 0.4 * random.z) * (0.6 + 1.1 * age);
        opacity = 0.1 * smoothstep(0.0, 0.2, age) * (1.0 - age) * (1.0 - age);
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

// White water spits. Each of the sections round the eye has its own puffs.
UndinePuff undine_rapids_puff(int index, int per_section, int sections, out vec3 flight) {
    const float LIFETIME = 0.5;
    int nth = index / per_section - sections / 2;
    ivec2 key = ivec2(int(undine_water.river.eye_section) + nth, index % per_section);
    float lives = undine_water.river.seconds / LIFETIME + undine_random(ivec3(key, -1)).x;
    int life = int(mod(floor(lives), UNDINE_FLOW_PERIOD / LIFETIME));
    vec3 random = undine_random(ivec3(key, 2 * life));
    vec3 throwing = undine_random(ivec3(key, 2 * life + 1));
    vec2 node = vec2(random.x * undine_water.river.last_node.x, float(key.x) + random.y);
    UndineFlow flow = undine_flow_at(node);
    float age = fract(lives);
    float vigour = min(flow.churn, 7.0) * (0.3 + 0.7 * throwing.x * throwing.x);
    vec2 drifted = (0.5 * flow.velocity + 0.2 * vigour * (throwing.yz - 0.5)) * age * LIFETIME;
    float radius = (0.05 + 0.035 * vigour) * (0.7 + 0.5 * age);
    vec3 place =
        flow.place - undine_water.eye +
        vec3(drifted.x, 0.3 * vigour * age * (1.0 - age) + 0.3 * radius - 0.7 * flow.descent * dot(drifted, flow.ahead),
             drifted.y);
    float falling = undine_falling(flow.descent);
    float white = undine_whiteness(flow.churn);
    bool is_there = node.y >= 0.0 && node.y < undine_water.river.last_node.y && flow.depth > 0.0 &&
                    random.z < (1.5 * white - 0.3) * mix(1.0, smoothstep(5.0, 9.0, flow.churn),
                                                         min(4.0 * flow.descent, 1.0) * step(0.2, flow.descent));
    float opacity = undine_water.look.wake_spray * min(undine_water.river.rapids_foam, 1.0) *
                    smoothstep(0.0, 0.15, age) * (1.0 - age * age) *
                    (1.0 - smoothstep(0.4, 0.5, abs(float(nth)) / float(sections))) *
                    smoothstep(3.0, 10.0, length(place) / radius);
    flight = vec3(0.1 * (throwing.y - 0.5), 0.9 * falling + 0.1, 0.0);
    opacity *= 1.0 - 0.5 * falling;
    return UndinePuff(place, is_there ? opacity : 0.0, radius, age, throwing.yz);
}
