// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// What a wake patch follows in a scene.
typedef struct undine_following_def {
    /// Set by undine_following_def_init.
    uint32_t size;
    /// The body that it is centred on. Empty to stand still.
    char follow[64];
} undine_following_def;

/// Fills in the defaults. `size` is `sizeof *def`.
void undine_following_def_init(undine_following_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
const undine_settings *undine_following_settings(void);

UNDINE_END_C
