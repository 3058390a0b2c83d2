// A world's waters at one moment. A change makes a new list, so a surface on another thread can go on using the old
// one.
#pragma once

#include <undine/water.h>

#include "ground/outline.h"
#include "river/river.h"
#include "shore/shore.h"
#include "surface/zones.h"
#include "waves/tide.h"
#include "waves/weather.h"

typedef struct un_water {
    undine_water handle;
    /// An undine_water_type.
    uint32_t type;
    /// A lake's is derived from `lake`, and has the fetch that is in use. A river's is for its ripples.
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
    /// Both are null but for a river, and the second until that has been settled.
    un_plan *plan;
    un_river *river;
    /// Whether a river joins it, and the id of one of all the waters that are joined with it, or 0.
    bool is_joined;
    uint32_t family;
} un_water;

static inline uint32_t un_water_family(const un_water *water) {
    return water->family != 0 ? water->family : water->handle.id;
}

bool un_water_covers(const un_water *water, double x, double z);

/// Round all that it covers, and for a river also round its plan and where its current adds to others.
un_bounds un_water_bounds(const un_water *water);

/// Refuses a water of another undine_water_type.
undine_status un_water_check_type(const un_water *water, uint32_t type, undine_error *error);

/// Which of two waters answers when nothing else tells them apart: a river before a lake before an ocean, and then by
/// name. Those without names go by a hash of where they lie, so that the order of their creation does not count.
bool un_water_precedes(const un_water *water, const un_water *other);

/// The same for two of one list, of which the earlier wins if they are alike in that too. So the order in which the two
/// are tried does not count.
static inline bool un_water_wins_tie(const un_water *offer, const un_water *rival) {
    return offer < rival ? !un_water_precedes(rival, offer) : un_water_precedes(offer, rival);
}

/// These take and let go of a reference to all that a water holds.
void un_water_retain(const un_water *water);
void un_water_release(const un_water *water, un_heap *heap);

typedef struct un_waters {
    un_atomic references;
    uint32_t count;
    /// These number the waters as the list does.
    uint32_t capacity;
    un_table handles;
    un_table names;
    un_atlas atlas;
    un_water list[];
} un_waters;

/// An empty list with that much room and one reference. Null if memory has run out.
un_waters *un_waters_create(un_heap *heap, uint32_t capacity);

/// A copy of `old`, which may be null, in which `water` stands for the one with its handle, or comes last if there is
/// none. A `water` without weather is removed instead. Starts with one reference. Null if memory has run out.
un_waters *un_waters_with(un_heap *heap, const un_waters *old, const un_water *water);

/// The same without any change.
static inline un_waters *un_waters_copy(un_heap *heap, const un_waters *old) {
    return un_waters_with(heap, old, &(un_water){.weather = NULL});
}

/// Adds a water to a list that has room, and that no other thread has.
void un_waters_append(un_waters *waters, const un_water *water);

/// Puts a water in the place of the one with its handle, in such a list. It leaves the atlas as it is.
void un_waters_overwrite(un_waters *waters, un_heap *heap, const un_water *water);

/// Both return null if there is none. `waters` may be null.
const un_water *un_waters_find(const un_waters *waters, undine_water handle);
const un_water *un_waters_named(const un_waters *waters, const char *name);

/// Visits the waters that may cover a place, by their numbers in the list, which may be null.
static inline void un_waters_visit_place(const un_waters *waters, double x, double z, un_visit *visit, void *context) {
    if (waters != NULL) {
        un_atlas_visit_place(&waters->atlas, x, z, visit, context);
    }
}

/// Also if they are the same.
static inline bool un_waters_are_joined(const un_waters *waters, const un_water *water, undine_water other) {
    const un_water *found = water->family != 0 ? un_waters_find(waters, other) : NULL;
    return water->handle.id == other.id || (found != NULL && found->family == water->family);
}

/// Puts rivers in an order that does not follow from that of their creation.
void un_waters_sort_rivers(un_water **rivers, uint32_t count);

/// Sets what follows from the rivers' courses and joins, in a list that nobody else has yet. `scratch` has room for a
/// pointer to each water.
void un_waters_relate(un_waters *waters, un_water **scratch);

/// Both ignore null.
un_waters *un_waters_retain(un_waters *waters);
void un_waters_release(un_waters *waters, un_heap *heap);
