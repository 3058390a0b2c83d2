// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// A square patch in which wakes and ripples are simulated.
typedef struct undine_wake_def {
    /// Set by undine_wake_def_init.
    uint32_t size;
    /// What the patch is called.
    char name[64];
    /// Cells along each side, rounded up to a power of two that is at least 64. Waves need about four cells. From 16 to
    /// 2048; default 512.
    uint32_t resolution;
    /// Its x and z, unless it follows a body. From -1000000000 to 1000000000 m; default [0, 0].
    double center[2];
    /// Its full width. The outer eighth on each side absorbs the waves. From 0.5 to 20000 m; default 256.
    float extent;
    /// The water that it lies in. Empty for the one that its body floats in, or the highest at its centre.
    char water[64];
    /// How fast its waves die away, whatever their length. From 0.001 to 10 1/s; default 0.02.
    float damping;
} undine_wake_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_wake_def_init(undine_wake_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_wake_settings(void);

UNDINE_END_C
