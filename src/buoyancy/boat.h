// What a boat has besides its hull: a propeller, a rudder and a keel. Also a mooring line, which any body may have.
#pragma once

#include "buoyancy/hull_loads.h"

/// In the body's own axes.
typedef struct un_boat {
    un_vec3 ahead;
    un_vec3 starboard;
    double length;
    double draft;
    /// The propeller, with the rudder behind it, and the keel's two halves.
    un_vec3 fittings[3];
} un_boat;

typedef struct un_helm {
    double throttle;
    double rudder;
} un_helm;

/// Fits a hull out for the waterline at which it floats.
un_boat un_boat_of(const un_hull *hull, const undine_body_def *def, const un_immersion *afloat);

void un_add_boat_loads(un_loads *loads, const un_afloat *afloat, const un_boat *boat, un_helm helm);

void un_add_mooring_loads(un_loads *loads, const un_rigid *body, const un_hull *hull, const undine_body_def *def);
