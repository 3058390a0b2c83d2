// Warns of what is amiss with a new world's rivers.
#pragma once

#include <undine/world.h>

/// `logger` may be null.
void un_scene_check_rivers(const undine_world *world, const undine_logger *logger);
