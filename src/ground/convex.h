// A convex mesh as a few planes.
#pragma once

#include <undine/exclusion.h>

/// Checks the mesh, and sets the half size and the planes of a volume whose first six planes face along its axes.
undine_status un_convex_bound(undine_volume *volume, const undine_mesh *mesh, const float scale[3],
                              undine_error *error);
