// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/generated/prop_def.h>

UNDINE_BEGIN_C

/// A volume that keeps water out.
typedef struct undine_exclusion_def {
    /// Set by undine_exclusion_def_init.
    uint32_t size;
    /// What the exclusion is called.
    char name[64];
    /// As a prop's, but a capsule and a cylinder have flat facets, and a mesh must be convex. Default UNDINE_SHAPE_BOX.
    uint32_t shape;
    /// The middle of its shape, or a mesh's origin. From -1000000000 to 1000000000 m; default [0, 0, 0].
    double position[3];
    /// A quaternion x, y, z, w, of any length but zero. From -1000 to 1000; default [0, 0, 0, 1].
    float rotation[4];
    /// The full extents of any shape but a mesh. From 0.001 to 1000000 m; default [1, 1, 1].
    float extent[3];
    /// Multiplies a mesh's coordinates. From 1e-06 to 1000000; default [1, 1, 1].
    float scale[3];
} undine_exclusion_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_exclusion_def_init(undine_exclusion_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_exclusion_settings(void);

UNDINE_END_C
