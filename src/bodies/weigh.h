// From a body's settings to its mass, and how it floats.
#pragma once

#include "bodies/body.h"

/// `rotation` tells which side of a box or a cylinder is up. Any other hull is up along its own y.
undine_status un_weigh(un_build *build, un_hull *hull, const undine_body_def *def, un_quaternion rotation,
                       double water_density, undine_error *error);

undine_body_info un_body_describe(const un_body *body);
