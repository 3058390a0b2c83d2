// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_terrain_role {
    UNDINE_TERRAIN_ROLE_WHOLE = 0,
    UNDINE_TERRAIN_ROLE_COARSE = 1,
    UNDINE_TERRAIN_ROLE_TILE = 2,
};

/// A grid of heights. Columns run to +X and rows to +Z, and the ground is bilinear between samples.
typedef struct undine_terrain_def {
    /// Set by undine_terrain_def_init.
    uint32_t size;
    /// Samples in a row. From 2 to 32768; default 2.
    uint32_t columns;
    /// Rows of samples. From 2 to 32768; default 2.
    uint32_t rows;
    /// A `tile` is fine detail that comes and goes over a `coarse` terrain. Bakes, hashes and snapshots leave tiles
    /// out, and a query tells where it had only the coarse one. Default UNDINE_TERRAIN_ROLE_WHOLE.
    uint32_t role;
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
