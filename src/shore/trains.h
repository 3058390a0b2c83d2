// A water's shore at one time: the trains that stand for its sea there.
#pragma once

#include "shore/read.h"
#include "waves/weather.h"

typedef struct un_live_shore {
    /// Null if the water has none in use.
    const un_shore *shore;
    /// Along x and z.
    un_ruler coarse[2];
    un_ruler fine[2];
    un_tide_mix tide;
    uint32_t train_count;
    undine_train trains[UNDINE_MAX_TRAINS];
    un_bank_mix banks[UNDINE_MAX_TRAINS];
    undine_band bands[UNDINE_CASCADE_COUNT];
    /// Outside any zone.
    float reach;
} un_live_shore;

/// A water's open waves at one time.
typedef struct un_offshore {
    const undine_ocean_def *def;
    const un_weather *weather;
    const un_wave_model *model;
    double time;
    float level;
    /// On the model's heights.
    float scale;
} un_offshore;

/// `shore` may be null.
un_live_shore un_shore_at(const un_shore *shore, const un_offshore *sea);
