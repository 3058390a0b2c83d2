// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_paint {
    UNDINE_PAINT_OWN = 0,
    UNDINE_PAINT_COLOR = 1,
};

enum undine_material {
    UNDINE_MATERIAL_PLAIN = 0,
    UNDINE_MATERIAL_ROCK = 1,
    UNDINE_MATERIAL_WOOD = 2,
    UNDINE_MATERIAL_CONCRETE = 3,
    UNDINE_MATERIAL_TILES = 4,
    UNDINE_MATERIAL_ASPHALT = 5,
    UNDINE_MATERIAL_BRICK = 6,
};

/// How the command draws a prop or a body.
typedef struct undine_dressing_def {
    /// Set by undine_dressing_def_init.
    uint32_t size;
    /// A mesh's own colours, where it has them, or `color`. Default UNDINE_PAINT_OWN.
    uint32_t paint;
    /// The share of light that it reflects. From 0 to 1; default [0.5, 0.5, 0.5]. It counts only with
    /// UNDINE_PAINT_COLOR.
    float color[3];
    /// A pattern over that colour. Default UNDINE_MATERIAL_PLAIN.
    uint32_t material;
} undine_dressing_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_dressing_def_init(undine_dressing_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_dressing_settings(void);

UNDINE_END_C
