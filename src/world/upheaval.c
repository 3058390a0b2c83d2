#include "world/upheaval.h"

#include <string.h>

#include "math/elementary.h"

static void forget_river(const un_upheaval *change, un_water *water) {
    un_river_release(water->river, change->heap);
    water->river = NULL;
}

static bool keeps_its_river(const un_upheaval *change, const un_water *water) {
    const un_water *old = un_waters_find(change->old.waters, water->handle);
    return water->river != NULL && old != NULL && old->river == water->river;
}

static void take(un_upheaval *change, un_water *water) {
    forget_river(change, water);
    change->rivers[change->count++] = water;
}

static void reach(void *context, uint32_t index) {
    un_upheaval *change = context;
    if (keeps_its_river(change, &change->waters->list[index])) {
        take(change, &change->waters->list[index]);
    }
}

/// Reaches the rivers that a water can join, or under which it can dig. `water` may be null.
static void shake(un_upheaval *change, const un_water *water) {
    if (water == NULL) {
        return;
    }
    un_bounds bounds = un_water_bounds(water);
    if (water->river != NULL) {
        un_bounds dug = water->river->course.cells.bounds;
        change->dug = change->digs ? un_bounds_join(change->dug, dug) : dug;
        change->digs = true;
        bounds = un_bounds_join(bounds, un_bounds_grow(dug, change->margin));
    }
    un_atlas_visit(&change->waters->atlas, bounds, reach, change);
}

static void shake_old_and_new(un_upheaval *change, const un_water *water) {
    shake(change, water);
    shake(change, un_waters_find(change->old.waters, water->handle));
}

/// The count grows as it goes.
static void spread(un_upheaval *change) {
    for (uint32_t i = 0; i < change->count; i++) {
        shake_old_and_new(change, change->rivers[i]);
    }
}

/// In all that rivers follow from.
static bool is_as_before(const un_upheaval *change, const un_water *water) {
    const un_water *old = un_waters_find(change->old.waters, water->handle);
    return old != NULL && old->type == water->type && old->plan == water->plan && old->river == water->river &&
           old->def.level == water->def.level && strcmp(old->def.name, water->def.name) == 0 &&
           (water->type != UNDINE_WATER_LAKE || un_outline_hash(0, &old->outline) == un_outline_hash(0, &water->outline));
}

static double longest_diagonal(const un_ground *ground) {
    double longest = 0;
    for (uint32_t i = 0; ground != NULL && i < ground->terrain_count; i++) {
        longest = un_max(longest, ground->list[i]->terrain.cell_size[0] + ground->list[i]->terrain.cell_size[1]);
    }
    return longest;
}

void un_upheaval_start(un_upheaval *change, const un_ground *ground) {
    un_water *const end = change->waters->list + change->waters->count;
    change->margin = longest_diagonal(ground);
    change->digs = ground != change->old.ground;
    change->dug = un_bounds_round((const double[2]){0, 0}, (double)INFINITY);
    for (un_water *water = change->waters->list; water < end; water++) {
        if (water->plan != NULL && (change->digs || !is_as_before(change, water))) {
            take(change, water);
        }
    }
    for (const un_water *water = change->waters->list; water < end; water++) {
        if (water->plan == NULL && !is_as_before(change, water)) {
            shake_old_and_new(change, water);
        }
    }
    for (uint32_t i = 0; change->old.waters != NULL && i < change->old.waters->count; i++) {
        const un_water *old = &change->old.waters->list[i];
        shake(change, un_waters_find(change->waters, old->handle) == NULL ? old : NULL);
    }
    spread(change);
}

bool un_upheaval_grow(un_upheaval *change) {
    uint32_t laid = change->count;
    spread(change);
    for (uint32_t i = 0; change->count > laid && i < laid; i++) {
        forget_river(change, change->rivers[i]);
    }
    return change->count > laid;
}

typedef struct meeting {
    const un_waters *waters;
    bool has_river;
} meeting;

static void note_river(void *context, uint32_t index) {
    meeting *found = context;
    found->has_river = found->has_river || found->waters->list[index].plan != NULL;
}

bool un_rivers_meet(const un_waters *waters, un_bounds bounds) {
    meeting found = {waters, false};
    un_atlas_visit(&waters->atlas, bounds, note_river, &found);
    return found.has_river;
}
