// The surface as undine/fields.h defines it, in doubles, inverted until it has converged.
#pragma once

#include <undine/fields.h>

/// The height above the level at a point.
double exact_height(const undine_surface *surface, undine_water water, double x, double z);
