// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// A lamp in a scene.
typedef struct undine_lamp_def {
    /// Set by undine_lamp_def_init.
    uint32_t size;
    /// What the lamp is called.
    char name[64];
    /// Lights it only while the sun is under the horizon. 1 or 0; default 0.
    uint32_t night_only;
    /// Where it is, over the water or in it. From -1000000000 to 1000000000 m; default [0, 3, 0].
    double position[3];
    /// Where its cone points, of any length but zero. From -1000000000 to 1000000000; default [0, -1, 0].
    float direction[3];
    /// The full angle of its light: up to 170 for a spot, and more for a lamp that shines all round. From 1 to 360 °;
    /// default 360.
    float cone;
    /// The share of the cone over which its edge fades. From 0 to 1; default 0.3.
    float cone_softness;
    /// Multiplies its intensity. From 0 to 1; default [1, 0.8, 0.55].
    float color[3];
    /// What falls on a surface that faces it from 1 m. The noon sun gives about 9. From 0 to 1000000; default 1.
    float intensity;
    /// Its light fades to nothing at this distance. Its highlights reach farther. From 0.1 to 10000 m; default 40.
    float range;
    /// The size of what glows. From 0.005 to 10 m; default 0.12.
    float radius;
    /// Whether the scenery shades its light. 1 or 0; default 1.
    uint32_t shadows;
    /// A PNG whose brightness a spot projects.
    char cookie[1024];
} undine_lamp_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_lamp_def_init(undine_lamp_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_lamp_settings(void);

UNDINE_END_C
