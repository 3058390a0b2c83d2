// The cascades from their modes, as undine_modes describes them, by an FFT of radix 16 along x and then along z.
//
// Two real fields travel as one complex number, so a mat2x4 holds the eight that drawing needs. The cascades lie side
// by side along x. A tile has four times as many texels as harmonics each way, so each axis begins with half its
// inputs.

const int UNDINE_RADIX = 16;

// exp(2 pi i turns). A phone's own sine may be right to only three digits.
vec2 undine_phasor(float turns) {
    float half_angle = UNDINE_PI * (turns - floor(turns + 0.5));
    float squared = half_angle * half_angle;
    vec2 series = vec2(1.0);
    for (float order = 11.0; order > 0.0; order -= 2.0) {
        series = 1.0 - squared * series / (vec2(order, order + 2.0) * (order + 1.0));
    }
    vec2 root = series * vec2(1.0, half_angle);
    return vec2(root.x * root.x - root.y * root.y, 2.0 * root.x * root.y);
}

vec2 undine_times_i(vec2 value) {
    return vec2(-value.y, value.x);
}

// Multiplies two complex numbers by a third.
vec4 undine_turned(vec4 pair, vec2 by) {
    return pair * by.x + vec4(-pair.y, pair.x, -pair.w, pair.z) * by.y;
}

// `side` is 0 for the wave along k, and 1 for that against it.
vec2 undine_wave_now(int c, ivec2 mode, int side) {
    float energy = 0.0;
    for (int sea = 0; sea < UNDINE_MAX_MIXED_SEAS; sea++) {
        float weight = undine_pass.sea_weights[c][sea];
        float amplitude = weight > 0.0 ? undine_read_amplitude(c, mode, sea, side) : 0.0;
        energy += weight * amplitude * amplitude;
    }
    uint cycles = undine_read_cycles(c, mode, side);
    uint at_tick = undine_read_phase(c, mode, side) - cycles * uint(undine_pass.ticks);
    return sqrt(energy) *
           undine_phasor((float(int(at_tick)) - float(int(cycles)) * undine_pass.tick_fraction) * exp2(-32.0));
}

// The Fourier coefficient of the height, or for UNDINE_JOB_VELOCITIES of its rate.
vec2 undine_coefficient(int c, ivec2 mode) {
    vec2 along = undine_wave_now(c, mode, 0);
    vec2 against = undine_wave_now(c, mode, 1) * vec2(1.0, -1.0);
    if (undine_pass.job != UNDINE_JOB_VELOCITIES) {
        return along + against;
    }
    return undine_times_i(undine_read_frequency(c, mode, 1) * against - undine_read_frequency(c, mode, 0) * along);
}

// The coefficients of the first four planes. For UNDINE_JOB_BREAKING the last two come first.
mat2x4 undine_spectrum(int c, ivec2 harmonic) {
    bool is_mirrored = harmonic.y < 0;
    ivec2 kept = is_mirrored ? -harmonic : harmonic;
    if (max(kept.x, kept.y) >= UNDINE_TILE_HARMONICS) {
        return mat2x4(0.0);
    }
    ivec2 mode = ivec2(kept.y, kept.x + UNDINE_TILE_HARMONICS);
    vec2 height = undine_coefficient(c, mode) * vec2(1.0, is_mirrored ? -1.0 : 1.0);
    vec2 k = undine_pass.per_harmonic[c] * vec2(harmonic);
    float reach = undine_read_reach(c, mode);
    vec4 motion = undine_turned(vec4(reach * undine_times_i(k), 1.0, -reach * k.x * k.y), height);
    vec4 shape = undine_turned(vec4(undine_times_i(k), -reach * k * k), height);
    return mat2x4(undine_pass.job == UNDINE_JOB_BREAKING ? shape : motion, shape);
}

// Of inputs that lie a radix apart along an axis, each turned `turns` farther than the last, by Horner's rule.
mat2x4 undine_butterfly(ivec2 first, ivec2 axis, int count, float turns) {
    vec2 twiddle = undine_phasor(turns);
    mat2x4 sum = mat2x4(0.0);
    for (int i = count - 1; i >= 0; i--) {
        ivec2 texel = first + UNDINE_RADIX * i * axis;
        sum[0] = undine_turned(sum[0], twiddle) + undine_read_partial(texel, 0);
        if (undine_pass.job == UNDINE_JOB_USUAL) {
            sum[1] = undine_turned(sum[1], twiddle) + undine_read_partial(texel, 1);
        }
    }
    return sum;
}

// Both give the output `index` of a line of inputs that begins at `start`.
mat2x4 undine_first_stage(ivec2 start, ivec2 axis, int index) {
    float turns = float(index % UNDINE_RADIX) / float(UNDINE_RADIX);
    mat2x4 sum =
        undine_butterfly(start + index / UNDINE_RADIX * axis, axis, 2 * UNDINE_TILE_HARMONICS / UNDINE_RADIX, turns);
    // The inputs begin with the lowest harmonic, and not with 0.
    vec2 back = undine_phasor(-turns * float(UNDINE_TILE_HARMONICS / UNDINE_RADIX));
    return mat2x4(undine_turned(sum[0], back), undine_turned(sum[1], back));
}

mat2x4 undine_second_stage(ivec2 start, ivec2 axis, int index) {
    return undine_butterfly(start + index % UNDINE_RADIX * axis, axis, UNDINE_RADIX,
                            float(index) / float(UNDINE_TILE_TEXELS));
}
