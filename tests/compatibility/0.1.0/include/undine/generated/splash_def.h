// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// A hollow that is punched in the water once, with the water heaped round it.
typedef struct undine_splash_def {
    /// Set by undine_splash_def_init.
    uint32_t size;
    /// What the splash is called.
    char name[64];
    /// Of the hollow. From 0.005 to 1000 m; default 0.5.
    float radius;
    /// It strikes the water that a query finds here, so y must be at or over that water. From -1000000000 to 1000000000
    /// m; default [0, 0, 0].
    double position[3];
    /// At 1 the hollow is half its radius deep. Under 0 it is a hump. From -4 to 4; default 1.
    float strength;
    /// How long after the world's time it begins. From 0 to 10000000 s; default 0.
    float delay;
} undine_splash_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_splash_def_init(undine_splash_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_splash_settings(void);

UNDINE_END_C
