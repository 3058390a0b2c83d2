// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// One entry in a boat's `orders`. It holds until the next. In a scene, a key that is left out keeps its value.
typedef struct undine_order_def {
    /// Set by undine_order_def_init.
    uint32_t size;
    /// As `boat.throttle`. From -1 to 1; default 0.
    float throttle;
    /// When it takes effect. From -10000000000.0 to 10000000000.0 s; default 0.
    double time;
    /// As `boat.rudder`. From -1 to 1; default 0.
    float rudder;
    /// How long the throttle and the rudder take to get there. From 0 to 1000000 s; default 0.
    float duration;
} undine_order_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_order_def_init(undine_order_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_order_settings(void);

UNDINE_END_C
