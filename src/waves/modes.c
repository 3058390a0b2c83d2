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

/// Until the roots are taken, `amplitudes` holds variances.
static void deposit(un_modes *modes, int kx, int kz, double variance) {
    if (kz >= 0) {
        modes->along.amplitudes[UN_FFT_BAND + kx][kz] += (float)variance;
    }
    if (kz <= 0) {
        modes->against.amplitudes[UN_FFT_BAND - kx][-kz] += (float)variance;
    }
}

/// Walks once round a ring, giving each piece's share of sech^2(beta * angle) to the nearest harmonic.
static void share_out_ring(un_modes *modes, double radius, double variance, double heading, double beta) {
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
            deposit(modes, nearest_integer(x), nearest_integer(z), share);
        }
        double next_x = x * turn_cos + z * turn_sin;
        z = z * turn_cos - x * turn_sin;
        x = next_x;
    }
}

static void share_out_rings(un_modes *modes, const un_rings *rings, const un_spectrum *spectrum) {
    for (uint32_t t = 0; t < spectrum->train_count; t++) {
        const un_train *train = &spectrum->trains[t];
        for (uint32_t r = 0; r < rings->count; r++) {
            const un_ring *ring = &rings->list[r];
            if (ring->variances[t] > LEAST_VARIANCE) {
                double beta = un_train_narrowness(train, ring->frequency);
                share_out_ring(modes, ring->harmonic, ring->variances[t], train->heading, beta);
            }
        }
    }
}

/// What the four waves (+-kx, +-kz) have in common.
typedef struct wave_kind {
    double per_harmonic;
    double frequency;
    /// The share of the variance that bilinear interpolation keeps.
    double kept_variance;
} wave_kind;

/// Amplitudes are fixed and only phases are random: Gaussian amplitudes would make the height depend on the seed.
static void finish_wave(un_mode_set *set, int kx, int kz, int sign, const wave_kind *kind, const un_medium *medium,
                        uint64_t seed) {
    int column = UN_FFT_BAND + kx;
    double variance = (double)set->amplitudes[column][kz] / kind->kept_variance;
    double doppler = sign * kind->per_harmonic * (kx * medium->current[0] + kz * medium->current[1]);
    uint32_t cycles = un_cycles_per_loop(kind->frequency + doppler, medium->loop_length);
    set->amplitudes[column][kz] = (float)un_sqrt(variance / 2);
    set->phases[column][kz] = (uint32_t)un_hash(un_hash(seed, (uint32_t)(sign * kx)), (uint32_t)(sign * kz));
    set->cycles[column][kz] = cycles;
    set->frequencies[column][kz] = (float)(un_cycles_frequency(cycles, medium->loop_length) - doppler);
}

static void finish_cell(un_modes *modes, int kx, int kz, const wave_kind *kind, const un_medium *medium,
                        uint64_t seed) {
    finish_wave(&modes->along, kx, kz, 1, kind, medium, seed);
    finish_wave(&modes->against, kx, kz, -1, kind, medium, seed);
}

/// Of each kind of field, over both axes.
typedef struct variances {
    double height, shift, slope, stretch, flow, rise;
} variances;

static void add_variances(variances *sums, const un_modes *modes, const un_mode_set *set, int column, int kz,
                          double k) {
    double height = 2 * (double)set->amplitudes[column][kz] * (double)set->amplitudes[column][kz];
    double coth = k * (double)modes->reach[column][kz];
    double frequency = (double)set->frequencies[column][kz];
    sums->height += height;
    sums->shift += height * coth * coth;
    sums->slope += height * k * k;
    sums->stretch += height * coth * coth * k * k;
    sums->flow += height * coth * coth * frequency * frequency;
    sums->rise += height * frequency * frequency;
}

static void set_steps(float steps[2], double first_variance, double second_variance) {
    steps[0] = (float)(FIELD_REACH * un_sqrt(first_variance + LEAST_VARIANCE) / INT16_MAX);
    steps[1] = (float)(FIELD_REACH * un_sqrt(second_variance + LEAST_VARIANCE) / INT16_MAX);
}

static void choose_steps(un_modes *modes, const un_tile *tile) {
    variances sums = {0};
    for (int kx = 1 - tile->band; kx < tile->band; kx++) {
        for (int kz = 0; kz < tile->band; kz++) {
            double k = UN_TAU / tile->length * un_sqrt(kx * kx + kz * kz);
            add_variances(&sums, modes, &modes->along, UN_FFT_BAND + kx, kz, k);
            add_variances(&sums, modes, &modes->against, UN_FFT_BAND + kx, kz, k);
        }
    }
    set_steps(modes->steps[UNDINE_PLANE_SHIFT], sums.shift, sums.shift);
    set_steps(modes->steps[UNDINE_PLANE_HEIGHT], sums.height, sums.stretch);
    set_steps(modes->steps[UNDINE_PLANE_SLOPE], sums.slope, sums.slope);
    set_steps(modes->steps[UNDINE_PLANE_STRETCH], sums.stretch, sums.stretch);
    set_steps(modes->steps[UNDINE_PLANE_FLOW], sums.flow, sums.flow);
    set_steps(modes->steps[UNDINE_PLANE_RISE], sums.rise, sums.rise);
}

void un_modes_fill(un_modes *modes, const un_tile *tile, const un_rings *rings, const un_spectrum *spectrum,
                   const un_medium *medium, uint64_t seed) {
    share_out_rings(modes, rings, spectrum);
    double kept[UN_FFT_BAND];
    for (int harmonic = 0; harmonic < UN_FFT_BAND; harmonic++) {
        kept[harmonic] = (2 + un_cos_turns((double)harmonic / UN_FFT_SIZE)) / 3;
    }
    double per_harmonic = UN_TAU / tile->length;
    for (int kx = 0; kx < tile->band; kx++) {
        for (int kz = kx == 0 ? 1 : 0; kz < tile->band; kz++) {
            double k = per_harmonic * un_sqrt(kx * kx + kz * kz);
            wave_kind kind = {per_harmonic, un_frequency(k, medium->depth), kept[kx] * kept[kz]};
            float reach = (float)(1 / (k * un_tanh(k * medium->depth)));
            modes->reach[UN_FFT_BAND + kx][kz] = reach;
            modes->reach[UN_FFT_BAND - kx][kz] = reach;
            finish_cell(modes, kx, kz, &kind, medium, seed);
            if (kx > 0) {
                finish_cell(modes, -kx, kz, &kind, medium, seed);
            }
        }
    }
    choose_steps(modes, tile);
}
