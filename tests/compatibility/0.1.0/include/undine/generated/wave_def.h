// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// One of a water's `gerstner.waves`.
typedef struct undine_wave_def {
    /// Set by undine_wave_def_init.
    uint32_t size;
    /// From trough to crest. From 0 to 60 m; default 0.4.
    float height;
    /// From crest to crest. From 0.1 to 5000 m; default 12.
    float length;
    /// Where it travels to. From -720 to 720 °; default 0.
    float direction;
    /// 0 is a sine. Where those along one direction add up to 1 they make a cusp, and more is refused. From 0 to 100;
    /// default 0.25.
    float steepness;
    /// At 0, a crest rests on the origin at time 0. From -720 to 720 °; default 0.
    float phase;
} undine_wave_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_wave_def_init(undine_wave_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_wave_settings(void);

UNDINE_END_C
