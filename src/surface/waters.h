// A world's waters at one moment. A change makes a new list, so a surface on another thread can go on using the old
// one.
#pragma once

#include <undine/water.h>

#include "waves/model.h"

typedef struct un_water {
    undine_water handle;
    undine_ocean_def def;
    un_wave_model *model;
} un_water;

typedef struct un_waters {
    un_atomic references;
    uint32_t count;
    un_water list[];
} un_waters;

/// A copy of `old`, which may be null, in which `water` stands for the one with its handle, or comes last if there is
/// none. A `water` without a model is removed instead. Starts with one reference. Null if memory has run out.
un_waters *un_waters_with(un_heap *heap, const un_waters *old, const un_water *water);

/// Null if there is none. `waters` may be null.
const un_water *un_waters_find(const un_waters *waters, undine_water handle);

/// Both ignore null.
un_waters *un_waters_retain(un_waters *waters);
void un_waters_release(un_waters *waters, un_heap *heap);
