// Brings a world's rivers in line with its ground and its other waters.
#pragma once

#include "world/upheaval.h"
#include "world/world.h"

/// `settled` receives references to the contents with their rivers laid, carved and solved. What has not changed is
/// taken from the world's own. A list of waters that is not the world's is changed in place, so nobody else has it yet.
undine_status un_rivers_settle(undine_world *world, un_contents given, un_contents *settled);

/// Fills in the settings of a river's ripples.
void un_river_derive(un_water *water);

/// A new river and all that it changes, made beside the published contents.
typedef struct un_arrival {
    /// The new one, and then its neighbours, solved again on the ground that it leaves.
    un_river *rivers[1 + UN_MOST_NEIGHBOURS];
    uint32_t count;
    /// Null if the world has none.
    un_ground *ground;
} un_arrival;

/// For a river that is not yet in the published list. The arrival stays empty if this fails, or if the river's effects
/// go past its neighbours.
undine_status un_arrival_make(undine_world *world, const un_water *water, un_arrival *arrival);
void un_arrival_clear(un_arrival *arrival, un_heap *heap);
