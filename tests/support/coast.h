// Terrains from formulas.
#pragma once

#include "sea.h"

typedef double relief(double x, double z);

/// From x = -half_width to half_width, and from the first z to the second.
undine_ground add_relief(undine_world *world, relief *height, double half_width, double first_z, double last_z,
                         double cell);

/// A baked world with one ocean.
undine_world *coast_with(const undine_ocean_def *sea, relief *height, double half_width, double first_z, double last_z,
                         double cell);

/// A slope of 1 in 20, whose still shoreline is z = 0.
double plane_beach(double x, double z);

/// From high above.
undine_sample sample_over(const undine_world *world, double x, double z);
