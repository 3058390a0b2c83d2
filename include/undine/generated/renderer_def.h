// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_quality {
    UNDINE_QUALITY_LOW = 0,
    UNDINE_QUALITY_MEDIUM = 1,
    UNDINE_QUALITY_HIGH = 2,
};

enum undine_shadow_layout {
    UNDINE_SHADOW_LAYOUT_ATLAS = 0,
    UNDINE_SHADOW_LAYOUT_ARRAY = 1,
};

/// How a renderer is made.
typedef struct undine_renderer_def {
    /// Set by undine_renderer_def_init.
    uint32_t size;
    /// Trades the picture's detail for time. Never changes a query or a hash. Default UNDINE_QUALITY_HIGH.
    uint32_t quality;
    /// Also writes each pixel's motion since the previous frame, to the second draw buffer. 1 or 0; default 0.
    uint32_t motion_vectors;
    /// Whether the host's shadow map is one 2D texture, or an array with a layer for each cascade. Default
    /// UNDINE_SHADOW_LAYOUT_ATLAS.
    uint32_t shadow_layout;
} undine_renderer_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_renderer_def_init(undine_renderer_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_renderer_settings(void);

UNDINE_END_C
