// Noise that tiles.

vec3 scatter_in(vec3 cell, float cells) {
    uvec3 wrapped = uvec3(mod(cell, cells));
    uint hash = (wrapped.x + 131u * wrapped.y + 17161u * wrapped.z + uint(cells) * 2248091u) * 747796405u + 2891336453u;
    hash = ((hash >> ((hash >> 28u) + 4u)) ^ hash) * 277803737u;
    return vec3(uvec3(hash >> 22u, hash >> 12u, hash >> 2u) & 1023u) / 1023.0;
}

// Worley's noise, turned over: 1 in the middle of each billow.
float billows(vec3 place, float cells) {
    vec3 scaled = place * cells;
    float nearest = 1.0;
    for (int i = 0; i < 27; i++) {
        vec3 cell = floor(scaled) + vec3(i % 3, i / 3 % 3, i / 9) - 1.0;
        vec3 offset = cell + scatter_in(cell + cells, cells) - scaled;
        nearest = min(nearest, dot(offset, offset));
    }
    return 1.0 - sqrt(nearest);
}

float smooth_noise(vec3 place, float cells) {
    vec3 scaled = place * cells;
    vec3 eased = smoothstep(0.0, 1.0, fract(scaled));
    float sum = 0.0;
    for (int i = 0; i < 8; i++) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 weights = mix(1.0 - eased, eased, corner);
        sum += weights.x * weights.y * weights.z *
               dot(2.0 * scatter_in(floor(scaled) + corner, cells) - 1.0, fract(scaled) - corner);
    }
    return sum;
}
