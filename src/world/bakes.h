#pragma once

#include "shore/bake.h"
#include "world/world.h"

struct undine_bake {
    undine_world *world;
    un_contents contents;
    un_pantry pantry;
    /// How many of the waters have been baked, and for each its shore, or null.
    uint32_t done;
    un_shore *shores[];
};
