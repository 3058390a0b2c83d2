// The square tiles on which the cascades repeat, and the band of waves that each carries.
#pragma once

#include <stdint.h>

#include <undine/generated/constants.h>

/// Along an axis, a phase advances by this many 2^-32 turns each metre. Times a whole number of metres its low 32
/// bits wrap by themselves, so a tile is found as exactly at 1,000 km as at the origin.
typedef int64_t un_spatial_rate;

/// An ocean's longest tile, in metres.
#define UN_OCEAN_TILE 2047.0

typedef struct un_tile {
    un_spatial_rate rate;
    /// Harmonics along an axis stay below this, a multiple of UN_MOST_LANES.
    int band;
    /// In metres: exactly one turn of `rate`.
    double length;
    /// The band, in waves per tile. Each cascade's begins where the one before it ends.
    double lowest_harmonic;
    double highest_harmonic;
} un_tile;

/// `longest` is at most UN_OCEAN_TILE. Under a shorter one the bands are narrower, and end at shorter ripples.
void un_tiles_choose(un_tile tiles[UNDINE_CASCADE_COUNT], double longest);

un_spatial_rate un_spatial_rate_of(double turns_per_metre);

double un_turns_per_metre(un_spatial_rate rate);

/// The phase at a coordinate, in turns from -0.5 to 0.5.
double un_turns_at(un_spatial_rate rate, double metres);
