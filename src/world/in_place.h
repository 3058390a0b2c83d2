// Changes that need no copy of the published list. Copying it for each of many waters would take quadratic time.
#pragma once

#include "world/world.h"

/// Does nothing, and says so, unless the water is new, needs no waves of its own and changes no joins, and only the
/// world holds the list.
undine_status un_world_append_water(undine_world *world, const un_water *water, bool *appends);

/// Likewise gives one of the published waters another's look, on which nothing else depends. Returns false, and does
/// nothing, if another surface holds the list.
bool un_world_change_look(undine_world *world, const un_water *water);
