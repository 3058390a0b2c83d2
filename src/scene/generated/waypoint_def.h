// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// One corner of a boat's `route`, which it sails round and round.
typedef struct undine_waypoint_def {
    /// Set by undine_waypoint_def_init.
    uint32_t size;
    /// On the way to the next corner. From 0 to 1; default 0.5.
    float throttle;
    /// Its x and z. From -1000000000 to 1000000000 m; default [0, 0].
    double position[2];
} undine_waypoint_def;

/// Fills in the defaults. `size` is `sizeof *def`.
void undine_waypoint_def_init(undine_waypoint_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
const undine_settings *undine_waypoint_settings(void);

UNDINE_END_C
