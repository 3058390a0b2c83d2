// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// One of a water's `tides`: a high or a low water. The level goes from each to the next along half a cosine.
typedef struct undine_tide_def {
    /// Set by undine_tide_def_init.
    uint32_t size;
    /// Above the water's level. From -1000 to 1000 m; default 0.
    float height;
    /// When it has that height. From -10000000000.0 to 10000000000.0 s; default 0.
    double time;
} undine_tide_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_tide_def_init(undine_tide_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_tide_settings(void);

UNDINE_END_C
