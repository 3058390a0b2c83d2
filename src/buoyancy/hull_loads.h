// The water's loads on a bare hull.
#pragma once

#include <undine/generated/body_def.h>

#include "buoyancy/loads.h"
#include "buoyancy/panels.h"

/// A body in one water.
typedef struct un_afloat {
    const un_rigid *body;
    const un_hull *hull;
    const undine_body_def *def;
    un_sampler sampler;
    double density;
} un_afloat;

typedef struct un_submerged {
    double volume;
    /// From the centre of mass.
    un_vec3 center;
} un_submerged;

un_submerged un_add_hull_loads(un_loads *loads, const un_afloat *afloat);
