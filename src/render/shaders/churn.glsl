// What becomes of water that a hull has churned: it spreads, its foam opens into lace, its bubbles rise, and for a long
// while it stays too stirred for ripples to grow.

// As undine_churn describes it.
struct UndineChurn {
    vec2 place;
    float age;
    vec2 sweep;
    float radius;
    vec3 fling;
    float scatter;
    float foam;
    float spray;
    float seconds;
    ivec2 seed;
    // In turns, and nearly equal for marks that follow each other.
    float phase;
};

// A stretch of track, and what lies along its middle: fresh foam, lace, bubbles, and how smooth the water is.
struct UndineStain {
    vec2 start;
    vec2 way;
    float radius;
    vec4 amounts;
};

UndineStain undine_stain(UndineChurn churn) {
    vec3 random = undine_random(ivec3(churn.seed, 0)) - 0.5;
    float life = churn.age / churn.seconds;
    // Thrown water skids on for about as long as it took to fall.
    float skid = 0.25 + 0.2 * churn.fling.y + 0.3 * sqrt(churn.radius);
    // What a small thing throws far lands too thinly to foam.
    skid = min(skid, (0.15 + 3.5 * churn.radius) / (length(churn.fling.xz) + churn.scatter + 1e-3));
    float thrown = skid * (1.0 - exp(-churn.age / skid));
    float eddies = sqrt(churn.age * churn.radius);
    // Eddies are a few marks long, so the trail's edges bulge and wander together.
    vec3 wander = sin(2.0 * UNDINE_PI * churn.phase * vec3(23.0, 37.0, 59.0) + vec3(0.0, 1.0, 2.0));
    vec2 across = vec2(churn.sweep.y, -churn.sweep.x) / (length(churn.sweep) + 0.1);
    UndineStain stain;
    stain.start = churn.place + churn.fling.xz * thrown * (1.0 + 0.4 * random.z + 0.2 * wander.z) +
                  eddies * (0.1 * random.xy + across * (0.06 * wander.y + 0.04 * wander.z));
    stain.way = churn.sweep * min(churn.age, UNDINE_CHURN_SECONDS);
    stain.radius = churn.radius + 0.7 * churn.scatter * thrown + eddies * (0.24 + 0.05 * wander.x);
    float thinning = churn.radius / stain.radius;
    float left = 1.0 - life;
    float lace = thinning * left * (0.3 + 0.9 * exp(-7.0 * life)) * (1.0 + 0.25 * life * wander.x);
    stain.amounts = churn.foam * vec4(1.15 * exp(-churn.age / (1.1 + 0.05 * churn.seconds)), lace,
                                      sqrt(thinning) * left * left, 0.0);
    stain.amounts.w = min(2.0 * churn.foam, 1.0) * smoothstep(0.0, 0.4, left);
    return stain;
}

// `offset` is from its start. Foam gathers in streaks along the track, and most at its edges.
vec4 undine_stain_at(vec2 offset, vec2 way, float radius, vec4 amounts, float phase) {
    float across = (offset.x * way.y - offset.y * way.x) / (radius * (length(way) + 0.02 * radius));
    vec3 wander = sin(2.0 * UNDINE_PI * phase * vec3(7.0, 17.0, 29.0));
    float streaks = 0.55 * cos(7.5 * across + 1.1 * wander.x) + 0.45 * cos(16.0 * across + 2.2 * wander.y + wander.z);
    offset -= way * undine_saturate(dot(offset, way) / max(dot(way, way), 1e-9));
    return amounts * (1.0 + vec4(0.15, 0.45, -0.1, 0.0) * streaks) *
           (1.0 - smoothstep(vec4(0.45, 0.8, 0.2, 0.9), vec4(1.3, 1.45, 1.5, 1.7), vec4(length(offset) / radius)));
}
