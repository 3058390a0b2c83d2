// Holds a simplified shell to the displacement of the shape that it stands for, at every working draft.
#pragma once

#include "math/shell.h"

#define UN_FITTED_DRAFTS 24

/// Upright, from a tenth of the height to the whole.
typedef struct un_displacements {
    double levels[UN_FITTED_DRAFTS];
    double volumes[UN_FITTED_DRAFTS];
} un_displacements;

un_displacements un_displacements_of(const un_shell *shell);

/// Moves the vertices as little as will do. Returns false if memory has run out.
bool un_fit(un_shell *shell, un_heap *heap, const un_displacements *wanted);

/// The greatest difference at any of the drafts, as a share.
double un_misfit(const un_shell *shell, const un_displacements *wanted);
