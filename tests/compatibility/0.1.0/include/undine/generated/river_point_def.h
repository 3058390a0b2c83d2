// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// One of a river's `points`, which run from its source to its mouth.
typedef struct undine_river_point_def {
    /// Set by undine_river_point_def_init.
    uint32_t size;
    /// Of the surface at the centre line. A point that is higher than the one before it is lowered. From -1000000000 to
    /// 1000000000 m; default [0, 0, 0].
    double position[3];
    /// From bank to bank. From 0.05 to 10000 m; default 10.
    float width;
    /// Added to the river's depth halfway to the next point. From -1000 to 1000 m; default 0.
    float bed_offset;
} undine_river_point_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_river_point_def_init(undine_river_point_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_river_point_settings(void);

UNDINE_END_C
