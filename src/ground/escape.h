// The shortest way out of the ground.
#pragma once

#include "ground/ground.h"

/// From a point to the nearest face of what holds it, taken as a plane. Zero if the point is not in the ground.
un_vec3 un_ground_escape(const un_ground *ground, un_vec3 point);
