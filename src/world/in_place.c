#include "world/in_place.h"

#include "base/error.h"
#include "world/rivers.h"

/// To the published list: the world's, and its current surface's.
#define OWN_REFERENCES 2

/// The newest sheet with a water's sea, or null.
static const un_sheet *find_twin(const undine_surface *surface, const un_water *water) {
    for (uint32_t i = surface->sheet_count; i-- > 0;) {
        if (surface->sheets[i].water->weather->number == water->weather->number) {
            return &surface->sheets[i];
        }
    }
    return NULL;
}

/// Whether a water is new, and fits into a list that only the world holds.
static bool may_append(const un_waters *waters, const un_water *water) {
    return water->weather != NULL && water->type != UNDINE_WATER_OCEAN && waters != NULL &&
           waters->count < waters->capacity && un_atomic_load(&waters->references) == OWN_REFERENCES &&
           un_waters_find(waters, water->handle) == NULL;
}

/// The arrival is left with the neighbours' old rivers.
static void exchange_neighbours(un_waters *waters, un_arrival *arrival) {
    for (uint32_t i = 1; i < arrival->count; i++) {
        un_water *neighbour = (un_water *)un_waters_find(waters, arrival->rivers[i]->water);
        un_river *old = neighbour->river;
        neighbour->river = arrival->rivers[i];
        arrival->rivers[i] = old;
    }
}

/// Returns false, and does nothing, if another thread has taken the list meanwhile.
static bool append(undine_world *world, const un_water *water, const un_sheet *twin, un_arrival *arrival) {
    un_ground *old = world->published.ground;
    un_lock(&world->published_lock);
    bool appends = un_atomic_load(&world->published.waters->references) == OWN_REFERENCES;
    if (appends) {
        un_waters_append(world->published.waters, water);
        exchange_neighbours(world->published.waters, arrival);
        world->published.ground = un_ground_retain(arrival->ground);
    }
    un_unlock(&world->published_lock);
    if (appends) {
        un_ground_release(old, &world->heap);
        un_surface_extend(&world->current, twin, arrival->ground, arrival->count > 1);
    }
    return appends;
}

undine_status un_world_append_water(undine_world *world, const un_water *water, bool *appends) {
    const un_waters *waters = world->published.waters;
    const un_sheet *twin = may_append(waters, water) ? find_twin(&world->current, water) : NULL;
    if (twin == NULL || water->type == UNDINE_WATER_LAKE) {
        *appends = twin != NULL && !un_rivers_meet(waters, un_water_bounds(water)) &&
                   append(world, water, twin, &(un_arrival){.ground = world->published.ground});
        return UNDINE_OK;
    }
    un_arrival arrival;
    UN_TRY(un_arrival_make(world, water, &arrival));
    un_water made = *water;
    made.river = arrival.rivers[0];
    *appends = made.river != NULL && append(world, &made, twin, &arrival);
    un_arrival_clear(&arrival, &world->heap);
    return UNDINE_OK;
}

bool un_world_change_look(undine_world *world, const un_water *water) {
    un_lock(&world->published_lock);
    bool changes = un_atomic_load(&world->published.waters->references) == OWN_REFERENCES;
    if (changes) {
        ((un_water *)un_waters_find(world->published.waters, water->handle))->look = water->look;
    }
    un_unlock(&world->published_lock);
    return changes;
}
