// Adds a lake or a river to the published list in place. Copying the list for each of many would take quadratic time.
#pragma once

#include "world/world.h"

/// Does nothing, and says so, unless the water is new, needs no waves of its own and changes no joins, and only the
/// world holds the list.
undine_status un_world_append_water(undine_world *world, const un_water *water, bool *appends);
