// One water's modes on the GPU. Each array is uploaded once, and a change of weather only changes their weights.
#pragma once

#include "render/gl/memories.h"
#include "render/water_constants.h"

typedef struct un_wave_modes {
    /// Its first texture holds the arrays.
    un_memory kept;
    /// For each cascade: whose phases it holds, and whose amplitudes. 0 for none.
    uint64_t simulations[UNDINE_CASCADE_COUNT];
    uint64_t seas[UNDINE_CASCADE_COUNT][UNDINE_MAX_MIXED_SEAS];
} un_wave_modes;

/// Uploads what is missing of a water's, and fills in the members of `pass` that give their spectrum now.
/// Returns a bit for each cascade that is a sum of modes.
uint32_t un_wave_modes_update(un_wave_modes *own, const un_device *device, const un_frame_water *water,
                              UndinePass *pass);
