// Digs rivers' beds into a layer over the terrains.
#pragma once

#include "river/river.h"

typedef struct un_carve_order {
    /// All that have been laid.
    un_river *const *rivers;
    uint32_t count;
    /// Its squares are reused where they are the same. It may be null.
    const un_ground *old;
    /// Outside these bounds the old ground has the same terrains, carved by the same rivers.
    un_bounds changed;
} un_carve_order;

/// Gives carvings to ground that has none. Returns false if memory has run out.
bool un_rivers_carve(un_ground *ground, un_heap *heap, const un_carve_order *order);
