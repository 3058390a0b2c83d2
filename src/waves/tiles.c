#include "waves/tiles.h"

#include "math/elementary.h"

// No two lengths have a small common multiple. The bands meet at about 43, 5.8 and 0.88 m and end at 0.1 m. A wave that
// moves the surface spans five texels or more, and the longest in a band still fits its tile seven times, so that it
// has directions to choose from.
static const double ocean_lengths[UNDINE_CASCADE_COUNT] = {UN_OCEAN_TILE, 277.3, 41.83, 6.473};
static const int bands[UNDINE_CASCADE_COUNT] = {48, 48, 48, 64};

#define LEAST_LONGEST_TILE 8.0
/// The shortest tile shrinks as this power of the longest: to 2.2 m and ripples of 3.4 cm.
#define SHORTEST_TILE_POWER 0.2

/// Just above what would round to the constant term in some direction.
#define LOWEST_HARMONIC 0.75

un_spatial_rate un_spatial_rate_of(double turns_per_metre) {
    return (un_spatial_rate)un_round(turns_per_metre * 0x1p32);
}

double un_turns_per_metre(un_spatial_rate rate) {
    return (double)rate * 0x1p-32;
}

double un_turns_at(un_spatial_rate rate, double metres) {
    double whole = un_floor(metres);
    double turns =
        (int32_t)((uint32_t)rate * (uint32_t)(int64_t)whole) * 0x1p-32 + (metres - whole) * un_turns_per_metre(rate);
    return turns - un_round(turns);
}

void un_tiles_choose(un_tile tiles[UNDINE_CASCADE_COUNT], double longest) {
    double shrinkage = un_max(longest, LEAST_LONGEST_TILE) / UN_OCEAN_TILE;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        un_tile *tile = &tiles[c];
        double power = 1 - (1 - SHORTEST_TILE_POWER) * c / (UNDINE_CASCADE_COUNT - 1);
        tile->rate = un_spatial_rate_of(1 / (ocean_lengths[c] * un_pow(shrinkage, power)));
        tile->length = 1 / un_turns_per_metre(tile->rate);
        tile->band = bands[c];
        tile->highest_harmonic = bands[c] - 0.5;
        tile->lowest_harmonic =
            c == 0 ? LOWEST_HARMONIC : tiles[c - 1].highest_harmonic * tile->length / tiles[c - 1].length;
    }
}
