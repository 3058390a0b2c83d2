// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_hull_shape {
    UNDINE_HULL_SHAPE_BOX = 0,
    UNDINE_HULL_SHAPE_SPHERE = 1,
    UNDINE_HULL_SHAPE_CAPSULE = 2,
    UNDINE_HULL_SHAPE_CYLINDER = 3,
    UNDINE_HULL_SHAPE_MESH = 4,
    UNDINE_HULL_SHAPE_COMPOUND = 5,
};

/// A shape that floats. Any number of bodies can share one.
typedef struct undine_hull_def {
    /// Set by undine_hull_def_init.
    uint32_t size;
    /// A capsule and a cylinder stand along y. A compound is the union of its `parts`. Default UNDINE_HULL_SHAPE_BOX.
    uint32_t shape;
    /// The full extents of a box, a sphere, a capsule or a cylinder. From 0.001 to 10000 m; default [1, 1, 1].
    float extent[3];
    /// Multiplies a mesh's coordinates. From 1e-06 to 1000000; default [1, 1, 1].
    float scale[3];
    /// The most in the closed hull that is made from the shape. A step costs time for each. From 64 to 1024; default
    /// 400.
    uint32_t triangles;
    /// For UNDINE_HULL_SHAPE_MESH: any triangles, watertight or not, wound any way.
    const struct undine_mesh *mesh;
    /// For UNDINE_HULL_SHAPE_COMPOUND: an array.
    const struct undine_part_def *parts;
    /// Up to UNDINE_MAX_PARTS.
    size_t part_count;
    /// The bytes from one part to the next.
    size_t part_stride;
} undine_hull_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_hull_def_init(undine_hull_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_hull_settings(void);

UNDINE_END_C
