#include "waves/tiles.h"

#include "math/elementary.h"

// No two lengths have a small common multiple. The bands meet at about 43, 5.8 and 0.88 m and end at 0.1 m. A wave that
// moves the surface spans five texels or more, and the longest in a band still fits its tile seven times, so that it
// has directions to choose from.
static const double ocean_lengths[UNDINE_CASCADE_COUNT] = {2047, 277.3, 41.83, 6.473};
static const int bands[UNDINE_CASCADE_COUNT] = {48, 48, 48, 64};

/// Just above what would round to the constant term in some direction.
#define LOWEST_HARMONIC 0.75

un_spatial_rate un_spatial_rate_of(double turns_per_metre) {
    return (uint32_t)(int32_t)un_round(turns_per_metre * 0x1p32);
}

double un_turns_per_metre(un_spatial_rate rate) {
    return (int32_t)rate * 0x1p-32;
}

double un_turns_at(un_spatial_rate rate, double metres) {
    double whole = un_floor(metres);
    double turns = (int32_t)(rate * (uint32_t)(int64_t)whole) * 0x1p-32 + (metres - whole) * un_turns_per_metre(rate);
    return turns - un_round(turns);
}

void un_ocean_tiles(un_tile tiles[UNDINE_CASCADE_COUNT]) {
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        un_tile *tile = &tiles[c];
        tile->rate = un_spatial_rate_of(1 / ocean_lengths[c]);
        tile->length = 1 / un_turns_per_metre(tile->rate);
        tile->band = bands[c];
        tile->highest_harmonic = bands[c] - 0.5;
        tile->lowest_harmonic =
            c == 0 ? LOWEST_HARMONIC : tiles[c - 1].highest_harmonic * tile->length / tiles[c - 1].length;
    }
}
