// The waves of one cascade, one for each harmonic of its tile.
#pragma once

#include <undine/fields.h>

#include "base/atomic.h"
#include "math/fft_plan.h"
#include "waves/medium.h"
#include "waves/rings.h"

/// Columns of harmonics: kx runs from -UN_FFT_BAND up to UN_FFT_BAND.
#define UN_MODE_COLUMNS (2 * UN_FFT_BAND)

/// Waves of the form 2 * amplitude * cos(k . x + phase - cycles * time), indexed [kx + UN_FFT_BAND][kz].
typedef struct un_mode_set {
    /// From the seed alone, in 2^-32 turns.
    uint32_t phases[UN_MODE_COLUMNS][UN_FFT_BAND];
    /// Per loop, as seen from the tile.
    uint32_t cycles[UN_MODE_COLUMNS][UN_FFT_BAND];
    /// In rad/s, as seen from the moving water.
    float frequencies[UN_MODE_COLUMNS][UN_FFT_BAND];
} un_mode_set;

/// The fields are real, so only kz >= 0 is kept: each cell has the wave that travels along its k and the one against
/// it. No weather changes these.
typedef struct un_modes {
    _Alignas(64) un_mode_set along;
    un_mode_set against;
    /// coth(k depth) / k. Times i k, it turns a height into a horizontal displacement.
    float reach[UN_MODE_COLUMNS][UN_FFT_BAND];
    un_atomic references;
} un_modes;

/// From the spectrum alone, and indexed as the modes are.
typedef struct un_amplitudes {
    float along[UN_MODE_COLUMNS][UN_FFT_BAND];
    float against[UN_MODE_COLUMNS][UN_FFT_BAND];
} un_amplitudes;

typedef struct un_steps {
    float of[UNDINE_PLANE_COUNT][2];
} un_steps;

/// `modes` starts zeroed.
void un_modes_fill(un_modes *modes, const un_tile *tile, const un_medium *medium, uint64_t seed);

/// `amplitudes` start zeroed. Returns the steps for the planes that they make.
un_steps un_amplitudes_fill(un_amplitudes *amplitudes, const un_modes *modes, const un_tile *tile,
                            const un_rings *rings, const un_spectrum *spectrum);
