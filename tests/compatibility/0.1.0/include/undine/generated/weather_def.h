// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/generated/ocean_def.h>

UNDINE_BEGIN_C

/// One change in a water's `weather`. In a scene, a key of the wind or a swell that is left out keeps its value.
typedef struct undine_weather_def {
    /// Set by undine_weather_def_init.
    uint32_t size;
    /// Which of the next two gives its strength. Default UNDINE_WIND_SCALE_SPEED.
    uint32_t wind_scale;
    /// The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. From 0 to 40
    /// m/s; default 9. It counts only with UNDINE_WIND_SCALE_SPEED.
    float wind_speed;
    /// The same as a Beaufort number, which may have a fraction. From 0 to 12; default 5. It counts only with
    /// UNDINE_WIND_SCALE_BEAUFORT.
    float wind_beaufort;
    /// Where the wind blows to: 0 is +Z and 90 is +X. From -720 to 720 °; default 0.
    float wind_direction;
    /// How far the wind has blown over the water. For a lake, 0 is its own length along the wind. From 0 to 100000000
    /// m; default 300000.
    float wind_fetch;
    /// The significant height of the swell: long waves from distant weather. From 0 to 30 m; default 0.
    float swell_height;
    /// The time from one crest of the swell to the next. From 0.5 to 30 s; default 12.
    float swell_period;
    /// Where the swell travels to. From -720 to 720 °; default 0.
    float swell_direction;
    /// The standard deviation of the swell's directions. A small one gives long crests. From 0 to 90 °; default 10.
    float swell_spread;
    /// As the swell's, for one from other weather. From 0 to 30 m; default 0.
    float second_swell_height;
    /// As the swell's, for one from other weather. From 0.5 to 30 s; default 12.
    float second_swell_period;
    /// As the swell's, for one from other weather. From -720 to 720 °; default 0.
    float second_swell_direction;
    /// As the swell's, for one from other weather. From 0 to 90 °; default 10.
    float second_swell_spread;
    /// When the change begins. From -10000000000.0 to 10000000000.0 s; default 0.
    double time;
    /// How long it takes. 0 makes the sea jump. From 0 to 10000000000.0 s; default 30.
    double duration;
} undine_weather_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_weather_def_init(undine_weather_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_weather_settings(void);

UNDINE_END_C
