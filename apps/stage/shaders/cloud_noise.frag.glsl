// One slice of the tiling noise that clouds are carved from: billows, finer billows, and two kinds of smooth noise.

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

void main() {
    vec3 place = vec3(0.5 * viewport_position + 0.5, stage.noise_slice);
    vec3 octaves = vec3(billows(place, 5.0), billows(place, 11.0), billows(place, 23.0));
    float broad = smooth_noise(place, 4.0) + 0.6 * smooth_noise(place, 9.0) + 0.3 * smooth_noise(place, 19.0);
    result = vec4(dot(octaves, vec3(0.58, 0.28, 0.14)), dot(octaves, vec3(0.3, 0.4, 0.3)), 0.5 + 0.75 * broad, 1.0);
}
