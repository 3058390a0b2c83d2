// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// A grid of heights. Columns run to +X and rows to +Z, and the ground is bilinear between samples.
typedef struct undine_terrain_def {
    /// Set by undine_terrain_def_init.
    uint32_t size;
    /// Samples in a row. From 2 to 32768; default 2.
    uint32_t columns;
    /// Rows of samples. From 2 to 32768; default 2.
    uint32_t rows;
    /// The x and z of the first sample. From -1000000000 to 1000000000 m; default [0, 0].
    double origin[2];
    /// The distance between samples along x and z. From 0.001 to 100000 m; default [1, 1].
    double cell_size[2];
} undine_terrain_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_terrain_def_init(undine_terrain_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_terrain_settings(void);

UNDINE_END_C
