// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// A sphere that pushes the water for a while and feels nothing, such as a swimmer or a paddle.
typedef struct undine_pusher_def {
    /// Set by undine_pusher_def_init.
    uint32_t size;
    /// What the pusher is called.
    char name[64];
    /// Of the sphere. From 0.005 to 1000 m; default 0.3.
    float radius;
    /// Its centre when it begins. From -1000000000 to 1000000000 m; default [0, 0, 0].
    double position[3];
    /// Over the ground. It keeps this. From -10000 to 10000 m/s; default [0, 0, 0].
    float velocity[3];
    /// Multiplies its waves. From 0 to 10; default 1.
    float strength;
    /// How long after the world's time it begins. From 0 to 10000000 s; default 0.
    float delay;
    /// How long it pushes. 0 for one step. From 0 to 10000000 s; default 0.
    float duration;
} undine_pusher_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_pusher_def_init(undine_pusher_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_pusher_settings(void);

UNDINE_END_C
