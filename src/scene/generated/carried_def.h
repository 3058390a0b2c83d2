// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// What carries an exclusion in a scene.
typedef struct undine_carried_def {
    /// Set by undine_carried_def_init.
    uint32_t size;
    /// The body in whose own axes it is placed. Empty for the world's.
    char body[64];
} undine_carried_def;

/// Fills in the defaults. `size` is `sizeof *def`.
void undine_carried_def_init(undine_carried_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
const undine_settings *undine_carried_settings(void);

UNDINE_END_C
