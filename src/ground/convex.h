// A convex mesh as a few planes.
#pragma once

#include <undine/exclusion.h>

#include "math/shell.h"

/// Gives a volume the planes of a box round a shell's vertices, and that box's half size and radius.
void un_convex_box(undine_volume *volume, const un_shell *points);

/// Adds planes round `points` that face as the largest and most unlike of `faces` do.
void un_convex_add_planes(undine_volume *volume, const un_shell *points, const un_shell *faces);

/// Does both for a shell, unless it is flat or is not convex.
undine_status un_convex_bound(undine_volume *volume, const un_shell *shell, undine_error *error);
