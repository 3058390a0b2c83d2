// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_shape {
    UNDINE_SHAPE_BOX = 0,
    UNDINE_SHAPE_SPHERE = 1,
    UNDINE_SHAPE_CAPSULE = 2,
    UNDINE_SHAPE_CYLINDER = 3,
    UNDINE_SHAPE_MESH = 4,
};

/// A fixed object that is part of the ground: a rock, a pier, a pool's wall.
typedef struct undine_prop_def {
    /// Set by undine_prop_def_init.
    uint32_t size;
    /// What the prop is called.
    char name[64];
    /// A capsule and a cylinder stand along y. Unequal sizes stretch a sphere or a cylinder. Default UNDINE_SHAPE_BOX.
    uint32_t shape;
    /// The middle of its shape, or a mesh's origin. From -1000000000 to 1000000000 m; default [0, 0, 0].
    double position[3];
    /// A quaternion x, y, z, w, of any length but zero. From -1000 to 1000; default [0, 0, 0, 1].
    float rotation[4];
    /// The full extents of any shape but a mesh. From 0.001 to 1000000 m; default [1, 1, 1].
    float extent[3];
    /// Multiplies a mesh's coordinates. From 1e-06 to 1000000; default [1, 1, 1].
    float scale[3];
} undine_prop_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_prop_def_init(undine_prop_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_prop_settings(void);

UNDINE_END_C
