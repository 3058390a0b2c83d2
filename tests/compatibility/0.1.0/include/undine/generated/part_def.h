// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/generated/prop_def.h>

UNDINE_BEGIN_C

/// One of the shapes in a compound hull, placed in the body's own axes.
typedef struct undine_part_def {
    /// Set by undine_part_def_init.
    uint32_t size;
    /// What the part is called, if anything.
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
    /// For UNDINE_SHAPE_MESH.
    const struct undine_mesh *mesh;
    /// Null. With it, the struct has no tail padding where pointers have 32 bits.
    const void *reserved;
} undine_part_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_part_def_init(undine_part_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_part_settings(void);

UNDINE_END_C
