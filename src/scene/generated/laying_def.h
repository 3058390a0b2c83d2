// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// What is done to the points of a river in a scene before it is made.
typedef struct undine_laying_def {
    /// Set by undine_laying_def_init.
    uint32_t size;
    /// Takes the last point as the source. 1 or 0; default 0.
    uint32_t reverse;
    /// Widens or narrows each point until both edges are under the terrain's banks. 1 or 0; default 0.
    uint32_t fit_widths;
} undine_laying_def;

/// Fills in the defaults. `size` is `sizeof *def`.
void undine_laying_def_init(undine_laying_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
const undine_settings *undine_laying_settings(void);

UNDINE_END_C
