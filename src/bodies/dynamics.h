// One step of one body. It reads the surface and changes nothing but that body, so bodies can go to any threads.
#pragma once

#include "bodies/body.h"
#include "surface/surface.h"

typedef struct un_stepping {
    const undine_surface *surface;
    double step;
} un_stepping;

/// The water that it is in or just over, or null.
const un_sheet *un_body_may_touch(const un_body *body, const un_rigid *rigid, const un_stepping *stepping);

/// A host's body also notes them as its last.
undine_forces un_body_forces(un_body *body, const un_stepping *stepping);

/// For a dynamic or a kinematic body.
void un_body_step(un_body *body, const un_stepping *stepping);

/// A host's body learns from the change what else has acted on it.
void un_body_move(un_body *body, un_pose pose, un_screw velocity);
