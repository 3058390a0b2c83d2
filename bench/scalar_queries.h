// The baseline for queries: a plain loop of four fixed-point iterations over the same cascades.
// Like the product, it reads the wave groups once for each point.
#pragma once

#include <undine/fields.h>

/// The cascades move the surface, and are described from the origin.
void scalar_heights(const undine_cascade *cascades, int cascade_count, const double *x, const double *z, float *heights,
                    int count);
