// The envelope of wave groups: a few slow waves that raise a cascade here and lower it there.
// Their lengths share no multiple with the tile or each other, so the weighted cascade does not repeat.
#pragma once

#include "waves/medium.h"
#include "waves/tiles.h"

typedef struct un_group_wave {
    un_spatial_rate rates[2];
    uint32_t phase;
    /// Per loop, as seen from the ground.
    uint32_t cycles;
    /// As seen from the moving water.
    float turns_per_second;
} un_group_wave;

/// `heading` is in turns, and `frequency` in rad/s as seen from the water. The phase is left as it is.
void un_group_wave_init(un_group_wave *wave, double heading, double length, double frequency, const un_medium *medium);

void un_groups_init(un_group_wave groups[UNDINE_GROUP_WAVE_COUNT], const un_tile *tile, const un_medium *medium,
                    uint64_t seed);

/// The factor that gives an envelope a mean square of one.
double un_groups_gain(void);
