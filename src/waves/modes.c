#include "waves/modes.h"

#include "base/hash.h"
#include "math/elementary.h"
#include "waves/clock.h"
#include "waves/laws.h"

/// The arc between the pieces that a ring is cut into, in harmonics.
#define PIECE_LENGTH 0.37
/// In m^2. Less is dropped, which keeps subnormal numbers out of the transforms.
#define LEAST_VARIANCE 1e-24

/// A field is a sum of waves with random phases, and passes this many standard deviations once in 10^23 texels.
#define FIELD_REACH 10.0

static int nearest_integer(double x) {
    return (int)(x + (UN_FFT_BAND + 0.5)) - UN_FFT_BAND;
}

/// Until the roots are taken, the amplitudes are variances.
static void deposit(un_amplitudes *sums, int kx, int kz, double variance) {
    if (kz >= 0) {
        sums->along[UN_FFT_BAND + kx][kz] += (float)variance;
    }
    if (kz <= 0) {
        sums->against[UN_FFT_BAND - kx][-kz] += (float)variance;
    }
}

/// Walks once round a ring, giving each piece's share of sech^2(beta * angle) to the nearest harmonic.
static void share_out_ring(un_amplitudes *sums, double radius, double variance, double heading, double beta) {
    // Odd, so that one piece lies exactly on the heading, and many, so that a small ring still has a shape.
    int pieces = 33 + 2 * (int)(UN_PI * radius / PIECE_LENGTH);
    double turn_cos = un_cos_turns(1.0 / pieces);
    double turn_sin = un_sin_turns(1.0 / pieces);
    double x = radius * un_sin_turns(heading - 0.5 + 0.5 / pieces);
    double z = radius * un_cos_turns(heading - 0.5 + 0.5 / pieces);
    // The spread's integral is tanh(beta * angle) = 1 - 2 / (1 + growth), and growth rises by the same factor each
    // piece.
    double growth = un_exp(-UN_TAU * beta);
    double growth_per_piece = un_exp(2 * UN_TAU * beta / pieces);
    double scale = variance / un_tanh(UN_PI * beta);
    double remaining = scale / (1 + growth);
    for (int piece = 0; piece < pieces; piece++) {
        growth *= growth_per_piece;
        double share = remaining - scale / (1 + growth);
        remaining -= share;
        if (share > LEAST_VARIANCE) {
            deposit(sums, nearest_integer(x), nearest_integer(z), share);
        }
        double next_x = x * turn_cos + z * turn_sin;
        z = z * turn_cos - x * turn_sin;
        x = next_x;
    }
}

static void share_out_rings(un_amplitudes *sums, const un_rings *rings, const un_spectrum *spectrum) {
    for (uint32_t t = 0; t < spectrum->train_count; t++) {
        const un_train *train = &spectrum->trains[t];
        for (uint32_t r = 0; r < rings->count; r++) {
            const un_ring *ring = &rings->list[r];
            if (ring->variances[t] > LEAST_VARIANCE) {
                double beta = un_train_narrowness(train, ring->frequency);
                share_out_ring(sums, ring->harmonic, ring->variances[t], train->heading, beta);
            }
        }
    }
}

static void set_wave(un_mode_set *set, int kx, int kz, int sign, double frequency, const un_medium *per_harmonic,
                     uint64_t seed) {
    int column = UN_FFT_BAND + kx;
    double doppler = sign * (kx * per_harmonic->current[0] + kz * per_harmonic->current[1]);
    uint32_t cycles = un_cycles_per_loop(frequency + doppler, per_harmonic->loop_length);
    set->phases[column][kz] = (uint32_t)un_hash(un_hash(seed, (uint32_t)(sign * kx)), (uint32_t)(sign * kz));
    set->cycles[column][kz] = cycles;
    set->frequencies[column][kz] = (float)(un_cycles_frequency(cycles, per_harmonic->loop_length) - doppler);
}

void un_modes_fill(un_modes *modes, const un_tile *tile, const un_medium *medium, uint64_t seed) {
    double per_harmonic = UN_TAU / tile->length;
    un_medium scaled = *medium;
    scaled.current[0] *= per_harmonic;
    scaled.current[1] *= per_harmonic;
    for (int kx = 0; kx < tile->band; kx++) {
        for (int kz = kx == 0 ? 1 : 0; kz < tile->band; kz++) {
            double k = per_harmonic * un_sqrt(kx * kx + kz * kz);
            double frequency = un_frequency(k, medium->depth);
            float reach = (float)(1 / (k * un_tanh(k * medium->depth)));
            for (int side = -1; side <= 1; side += 2) {
                modes->reach[UN_FFT_BAND + side * kx][kz] = reach;
                set_wave(&modes->along, side * kx, kz, 1, frequency, &scaled, seed);
                set_wave(&modes->against, side * kx, kz, -1, frequency, &scaled, seed);
            }
        }
    }
}

/// Of each kind of field, over both axes.
typedef struct variances {
    double height, shift, slope, stretch, flow, rise;
} variances;

/// Amplitudes are fixed and only phases are random: Gaussian amplitudes would make the height depend on the seed.
static void finish_wave(float *amplitude, variances *sums, double kept, double k, double reach, double frequency) {
    double height = (double)*amplitude / kept;
    double coth = k * reach;
    *amplitude = (float)un_sqrt(height / 2);
    sums->height += height;
    sums->shift += height * coth * coth;
    sums->slope += height * k * k;
    sums->stretch += height * coth * coth * k * k;
    sums->flow += height * coth * coth * frequency * frequency;
    sums->rise += height * frequency * frequency;
}

static float step_for(double variance) {
    return (float)(FIELD_REACH * un_sqrt(variance + LEAST_VARIANCE) / INT16_MAX);
}

un_steps un_amplitudes_fill(un_amplitudes *amplitudes, const un_modes *modes, const un_tile *tile,
                            const un_rings *rings, const un_spectrum *spectrum) {
    share_out_rings(amplitudes, rings, spectrum);
    // The share of the variance that bilinear interpolation keeps.
    double kept[UN_FFT_BAND];
    for (int harmonic = 0; harmonic < UN_FFT_BAND; harmonic++) {
        kept[harmonic] = (2 + un_cos_turns((double)harmonic / UN_FFT_SIZE)) / 3;
    }
    variances sums = {0};
    for (int kx = 1 - tile->band; kx < tile->band; kx++) {
        for (int kz = 0, column = UN_FFT_BAND + kx; kz < tile->band; kz++) {
            double k = UN_TAU / tile->length * un_sqrt(kx * kx + kz * kz);
            double both = kept[kx < 0 ? -kx : kx] * kept[kz];
            double reach = (double)modes->reach[column][kz];
            finish_wave(&amplitudes->along[column][kz], &sums, both, k, reach,
                        (double)modes->along.frequencies[column][kz]);
            finish_wave(&amplitudes->against[column][kz], &sums, both, k, reach,
                        (double)modes->against.frequencies[column][kz]);
        }
    }
    return (un_steps){{
        [UNDINE_PLANE_SHIFT] = {step_for(sums.shift), step_for(sums.shift)},
        [UNDINE_PLANE_HEIGHT] = {step_for(sums.height), step_for(sums.stretch)},
        [UNDINE_PLANE_SLOPE] = {step_for(sums.slope), step_for(sums.slope)},
        [UNDINE_PLANE_STRETCH] = {step_for(sums.stretch), step_for(sums.stretch)},
        [UNDINE_PLANE_FLOW] = {step_for(sums.flow), step_for(sums.flow)},
        [UNDINE_PLANE_RISE] = {step_for(sums.rise), step_for(sums.rise)},
    }};
}
