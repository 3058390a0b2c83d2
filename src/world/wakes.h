// What the calls that change wakes share.
#pragma once

#include "world/world.h"

/// Other threads copy the patches between these two. All that they can see of one changes only in between.
void un_wakes_begin(undine_world *world);
void un_wakes_publish(undine_world *world);

/// Between those: puts a patch where it belongs. In another water it starts calm.
void un_wake_settle(undine_world *world, un_wake_patch *patch);

/// Finds a patch, or says that its handle is stale. `world` may be null.
undine_status un_world_patch(const undine_world *world, undine_wake handle, un_wake_patch **patch, undine_error *error);

/// The patches that follow a body stay where they are.
void un_wakes_let_go(undine_world *world, undine_body body);

/// After the bodies and the surface have taken a step.
void un_wakes_step(undine_world *world, double step);

/// Makes room for that many pushers and splashes, and the pushers' shape.
undine_status un_stirs_reserve(undine_world *world, uint32_t count);

/// Lets those pushers and splashes act that are due in a step which has just ended, and drops those that are done.
void un_stirs_step(undine_world *world, double step);
