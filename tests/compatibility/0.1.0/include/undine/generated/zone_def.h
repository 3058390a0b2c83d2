// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_zone_shape {
    UNDINE_ZONE_SHAPE_CIRCLE = 0,
    UNDINE_ZONE_SHAPE_BOX = 1,
};

/// One of a water's `zones`, in which the waves are lower or higher.
typedef struct undine_zone_def {
    /// Set by undine_zone_def_init.
    uint32_t size;
    /// A circle has a radius, and a box a size and a rotation. Default UNDINE_ZONE_SHAPE_CIRCLE.
    uint32_t shape;
    /// Its x and z at time 0. From -1000000000 to 1000000000 m; default [0, 0].
    double center[2];
    /// Its x and z over the ground. From -100 to 100 m/s; default [0, 0].
    float velocity[2];
    /// It has its full effect inside this. From 0 to 1000000 m; default 100. It counts only with
    /// UNDINE_ZONE_SHAPE_CIRCLE.
    float radius;
    /// A box's full extent along x and z, before it is turned. From 0 to 1000000 m; default [200, 200]. It counts only
    /// with UNDINE_ZONE_SHAPE_BOX.
    float extent[2];
    /// The direction of the box's own +Z. From -720 to 720 °; default 0. It counts only with UNDINE_ZONE_SHAPE_BOX.
    float rotation;
    /// It has no effect farther outside than this. Make it a wavelength or more. From 0 to 1000000 m; default 50.
    float falloff;
    /// Multiplies the height of the waves. From 0 to 5; default 0.3.
    float wave_scale;
} undine_zone_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_zone_def_init(undine_zone_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_zone_settings(void);

UNDINE_END_C
