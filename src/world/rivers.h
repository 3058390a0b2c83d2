// Brings a world's rivers in line with its ground and its other waters.
#pragma once

#include "world/world.h"

/// `settled` receives references to the contents with their rivers laid, carved and solved. What has not changed is
/// taken from the world's own. A list of waters that is not the world's is changed in place, so nobody else has it yet.
undine_status un_rivers_settle(undine_world *world, un_contents given, un_contents *settled);

/// Fills in the settings of a river's ripples.
void un_river_derive(un_water *water);

/// Makes a river that is not yet in the published list, if it joins no water and comes near no river. Only then
/// does it set the water's river, and the ground with its bed, which is null if the world has none. Release both.
undine_status un_river_make_alone(undine_world *world, un_water *water, un_ground **carved);
