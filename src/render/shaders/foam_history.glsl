// Where foam is born, and how it is remembered: as fresh foam, which soon fades, and as lace, which lingers.

// In standard deviations of `breaking`: how gradually a crest goes from clear to white.
const float UNDINE_BREAKING_SOFTNESS = 0.22;

// How much foam a crest makes. `variance` is of the breaking that a pixel cannot resolve (Dupuy and Bruneton).
float undine_foam_birth(float breaking, float threshold, float variance) {
    float softness = sqrt(variance + UNDINE_BREAKING_SOFTNESS * UNDINE_BREAKING_SOFTNESS);
    return max(undine_normal_below((breaking - threshold) / softness) - 0.002, 0.0);
}

vec2 undine_foam_coordinates(int level, vec2 rest) {
    vec3 square = undine_water.foam_levels.squares[level].xyz;
    return (rest - square.xy) / square.z;
}

// From 0 in the middle of a level to 1 at its edge.
float undine_foam_outwardness(vec2 uv) {
    return 2.0 * max(abs(uv.x - 0.5), abs(uv.y - 0.5));
}

vec2 undine_faded_foam(int level, vec2 uv) {
    return max(undine_read_foam(level, uv) - undine_water.foam_levels.fading, 0.0);
}

vec2 undine_foam_step(vec2 rest) {
    float breaking = -2.0 * undine_water.wave_breaking * undine_gerstner(rest, 0.0, vec2(0.0)).stretch.x;
    for (int c = 0; c < UNDINE_CASCADE_COUNT - 1; c++) {
        float compression = undine_read_slopes(c, undine_tile_coordinates(c, rest), 0.0).w;
        float weight = undine_breaking_weight(c, undine_group_weight(c, rest).x);
        breaking += weight > 0.0 ? weight * compression : 0.0;
    }
    breaking *= undine_breaking_zone(undine_zone_weight(rest).x);
    int level = 0;
    for (int i = 0; i < UNDINE_MAX_FOAM_LEVELS; i++) {
        level += i < UNDINE_FOAM_LEVELS && undine_foam_outwardness(undine_foam_coordinates(i, rest)) > 1.0 ? 1 : 0;
    }
    vec2 earlier =
        level < UNDINE_FOAM_LEVELS ? undine_faded_foam(level, undine_foam_coordinates(level, rest)) : vec2(0.0);
    return max(earlier,
               undine_foam_birth(breaking * undine_breaking_patches(rest, 0.0), undine_water.breaking_threshold, 0.0));
}

struct UndineMemory {
    // Fresh foam and lace, and how much of each is known. Past the last level, nothing is.
    vec2 foam;
    vec2 known;
};

UndineMemory undine_remembered_foam(vec2 rest, float pixel_size) {
    UndineMemory sum = UndineMemory(vec2(0.0), vec2(0.0));
    float left = 1.0;
    for (int level = 0; level < UNDINE_FOAM_LEVELS && left > 0.0; level++) {
        vec2 uv = undine_foam_coordinates(level, rest);
        float texel = undine_water.foam_levels.squares[level].z / undine_water.foam_levels.texels;
        bool last = level == UNDINE_FOAM_LEVELS - 1;
        // A texel far smaller than the pixel would flicker.
        float fits = left * (1.0 - smoothstep(last ? 0.5 : 0.75, 0.95, undine_foam_outwardness(uv))) *
                     (1.0 - smoothstep(3.0, 6.0, pixel_size / texel));
        if (fits > 0.0) {
            // A texel as large as a whitecap would show bright foam as a blot, though it serves for faint lace.
            vec2 trusted = fits * mix(vec2(1.0), vec2(0.12, 0.45), smoothstep(0.4, 2.2, texel));
            sum.foam += trusted * undine_faded_foam(level, uv);
            sum.known += trusted;
            left -= fits;
        }
    }
    return sum;
}
