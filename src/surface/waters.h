// A world's waters at one moment. A change makes a new list, so a surface on another thread can go on using the old
// one.
#pragma once

#include <undine/water.h>

#include "shore/shore.h"
#include "surface/outline.h"
#include "surface/zones.h"
#include "waves/tide.h"
#include "waves/weather.h"

typedef struct un_water {
    undine_water handle;
    /// An undine_water_type.
    uint32_t type;
    /// A lake's is derived from `lake`, and has the fetch that is in use.
    undine_ocean_def def;
    undine_look_def look;
    double longest_tile;
    un_weather *weather;
    /// May be null.
    un_tide_table *tides;
    /// May be null.
    un_shore *shore;
    un_zones zones;
    /// Both are zero for an ocean.
    undine_lake_def lake;
    undine_outline outline;
} un_water;

static inline bool un_water_covers(const un_water *water, double x, double z) {
    return water->type == UNDINE_WATER_OCEAN || un_outline_holds(&water->outline, x, z);
}

/// Refuses a water of another undine_water_type.
undine_status un_water_check_type(const un_water *water, uint32_t type, undine_error *error);

/// Which of two waters answers when nothing else tells them apart: a lake before an ocean, and then by name.
bool un_water_precedes(const un_water *water, const un_water *other);

typedef struct un_waters {
    un_atomic references;
    uint32_t count;
    un_water list[];
} un_waters;

/// A copy of `old`, which may be null, in which `water` stands for the one with its handle, or comes last if there is
/// none. A `water` without weather is removed instead. Starts with one reference. Null if memory has run out.
un_waters *un_waters_with(un_heap *heap, const un_waters *old, const un_water *water);

/// Null if there is none. `waters` may be null.
const un_water *un_waters_find(const un_waters *waters, undine_water handle);

/// Both ignore null.
un_waters *un_waters_retain(un_waters *waters);
void un_waters_release(un_waters *waters, un_heap *heap);
