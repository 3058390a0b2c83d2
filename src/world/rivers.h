// Brings a world's rivers in line with its ground and its other waters.
#pragma once

#include "world/world.h"

/// `settled` receives references to the contents with their rivers laid, carved and solved. What has not changed is
/// taken from the world's own. A list of waters that is not the world's is changed in place, so nobody else has it yet.
undine_status un_rivers_settle(undine_world *world, un_contents given, un_contents *settled);

/// Fills in the settings of a river's ripples.
void un_river_derive(un_water *water);
