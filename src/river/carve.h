// Digs rivers' beds into a layer over the terrains.
#pragma once

#include "river/river.h"

/// Gives a new list of ground its carvings. It takes the squares that are still good from `old`, which may be null.
/// Returns false if memory has run out.
bool un_rivers_carve(un_ground *ground, un_heap *heap, un_river *const *rivers, uint32_t count, const un_ground *old);
