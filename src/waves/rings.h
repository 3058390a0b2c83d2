// A spectrum cut into thin rings of equal wavenumber, one set for each cascade.
//
// A spectrum's peak covers few of a tile's harmonics, so sampling it at them would miss its height. Rings hold all the
// variance by construction, and are then shared out among the harmonics.
#pragma once

#include "waves/spectrum.h"
#include "waves/tiles.h"

#define UN_MOST_RINGS 288

typedef struct un_ring {
    /// Its radius, in waves per tile.
    double harmonic;
    double wavenumber;
    double frequency;
    double frequency_width;
    double variances[UN_MOST_TRAINS];
} un_ring;

typedef struct un_rings {
    uint32_t count;
    un_ring list[UN_MOST_RINGS];
} un_rings;

void un_rings_fill(un_rings rings[UNDINE_CASCADE_COUNT], const un_tile tiles[UNDINE_CASCADE_COUNT],
                   const un_spectrum *spectrum, double depth);

/// Of all trains together.
double un_ring_variance(const un_ring *ring);

/// The frequency at which the density is highest, or 0 on still water.
double un_rings_peak_frequency(const un_rings rings[UNDINE_CASCADE_COUNT]);
