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
    float thrown = skid * (1.0 - exp(-churn.age / skid));
    float eddies = sqrt(churn.age * churn.radius);
    UndineStain stain;
    stain.start = churn.place + churn.fling.xz * thrown * (1.0 + 0.5 * random.z) + 0.16 * eddies * random.xy;
    stain.way = churn.sweep * min(churn.age, UNDINE_CHURN_SECONDS);
    stain.radius = churn.radius + 0.7 * churn.scatter * thrown + 0.3 * eddies;
    float thinning = sqrt(churn.radius / stain.radius);
    float left = 1.0 - life;
    stain.amounts = churn.foam * vec4(exp(-churn.age / (0.9 + 0.07 * churn.seconds)),
                                      thinning * left * (0.35 + 0.65 * exp(-4.0 * life)), thinning * left * left, 0.0);
    stain.amounts.w = min(2.0 * churn.foam, 1.0) * smoothstep(0.0, 0.4, left);
    return stain;
}

// `offset` is from its start.
vec4 undine_stain_at(vec2 offset, vec2 way, float radius, vec4 amounts) {
    offset -= way * undine_saturate(dot(offset, way) / max(dot(way, way), 1e-9));
    float outward = length(offset) / radius;
    return amounts * (1.0 - smoothstep(vec4(0.45, 0.7, 0.3, 0.9), vec4(1.3, 1.5, 1.5, 1.7), vec4(outward)));
}
