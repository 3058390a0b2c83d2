// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_quality {
    UNDINE_QUALITY_LOW = 0,
    UNDINE_QUALITY_MEDIUM = 1,
    UNDINE_QUALITY_HIGH = 2,
};

/// How a renderer is made.
typedef struct undine_renderer_def {
    /// Set by undine_renderer_def_init.
    uint32_t size;
    /// Trades the picture's detail for time. Never changes a query or a hash. Default UNDINE_QUALITY_HIGH.
    uint32_t quality;
} undine_renderer_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_renderer_def_init(undine_renderer_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_renderer_settings(void);

UNDINE_END_C
