// A hull's points against the ground.
#pragma once

#include "buoyancy/loads.h"
#include "ground/ground.h"
#include "hull/hull.h"

typedef struct un_grounding {
    const un_ground *ground;
    const un_hull *hull;
    const un_rigid *body;
    const un_response *response;
    double friction;
    double step;
} un_grounding;

/// The velocity that is left of `velocity` if the step is to end outside the ground.
un_screw un_meet_ground(const un_grounding *grounding, un_screw velocity);
