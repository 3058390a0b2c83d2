// Where a wake patch lies: in which water, how deep that is, and what of it is land.
#pragma once

#include "world/world.h"

/// Its centre is its body's, if it follows one.
void un_wake_site_center(const undine_world *world, const un_wake_patch *patch, double center[2]);

/// Null if it lies in no water.
const un_sheet *un_wake_site_sheet(const undine_world *world, const un_wake_patch *patch);

/// Brings a patch's depth and land up to date. Both depend on where it is, and not on how it came there.
void un_wake_site_survey(const undine_world *world, un_wake_patch *patch, const un_sheet *sheet);

/// The one patch that a source of that radius feeds, or null. `body` may be none.
un_wake_patch *un_wake_site_for(const undine_world *world, undine_water water, undine_body body, un_vec3 place,
                                double radius);
