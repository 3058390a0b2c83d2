// A batch of changes to a world's waters. They go into a draft of its list, which no surface sees until it is
// committed.
#pragma once

#include "world/world.h"

/// The list that changes apply to, which may be null. In a draft, a water that has been destroyed has no weather.
static inline const un_waters *un_world_waters(const undine_world *world) {
    return world->draft != NULL ? world->draft : world->published.waters;
}

/// As un_waters_with, in the draft.
undine_status un_batch_put(undine_world *world, const un_water *water);
