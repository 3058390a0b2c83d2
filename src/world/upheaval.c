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

/// Where a water can join a river, or dig under one.
static un_bounds reach_of(const un_water *water, double margin) {
    un_bounds bounds = un_water_bounds(water);
    return water->river != NULL ? un_bounds_join(bounds, un_bounds_grow(water->river->course.cells.bounds, margin))
                                : bounds;
}

/// Takes the rivers within a water's reach. `water` may be null.
static void shake(un_upheaval *change, const un_water *water) {
    if (water == NULL) {
        return;
    }
    if (water->river != NULL) {
        un_bounds dug = water->river->course.cells.bounds;
        change->dug = change->digs ? un_bounds_join(change->dug, dug) : dug;
        change->digs = true;
    }
    un_atlas_visit(&change->waters->atlas, reach_of(water, change->margin), reach, change);
}

static void shake_old_and_new(un_upheaval *change, const un_water *water) {
    shake(change, water);
    shake(change, un_waters_find(change->old.waters, water->handle));
}

/// In all that rivers follow from.
static bool has_same_settings(const un_water *old, const un_water *water) {
    return old != NULL && old->type == water->type && old->plan == water->plan && old->def.level == water->def.level &&
           strcmp(old->def.name, water->def.name) == 0 &&
           (water->type != UNDINE_WATER_LAKE ||
            un_outline_hash(0, &old->outline) == un_outline_hash(0, &water->outline));
}

static bool is_as_before(const un_upheaval *change, const un_water *water) {
    const un_water *old = un_waters_find(change->old.waters, water->handle);
    return has_same_settings(old, water) && old->river == water->river;
}

/// Whether two rivers of one plan join the same waters and dig the same bed.
static bool lie_alike(const un_river *one, const un_river *other) {
    bool are_alike = one->course.count == other->course.count && one->course.margin == other->course.margin &&
                     one->joins[UN_SOURCE].water.id == other->joins[UN_SOURCE].water.id &&
                     one->joins[UN_MOUTH].water.id == other->joins[UN_MOUTH].water.id;
    for (uint32_t row = 0; are_alike && row < one->course.count; row++) {
        are_alike = one->course.stations[row].key == other->course.stations[row].key;
    }
    return are_alike;
}

static bool joins(const un_river *river, const un_river *host) {
    return river->joins[UN_SOURCE].water.id == host->water.id || river->joins[UN_MOUTH].water.id == host->water.id;
}

typedef struct kinship {
    un_upheaval *change;
    const un_river *river;
} kinship;

static void reach_if_joined(void *context, uint32_t index) {
    const kinship *kin = context;
    const un_river *other = kin->change->waters->list[index].river;
    if (other != NULL && (joins(other, kin->river) || joins(kin->river, other))) {
        reach(kin->change, index);
    }
}

/// A river that lies as it did changes nothing for its neighbours, but it shares its discharge with those it is joined
/// to. The count grows as it goes.
static void spread(un_upheaval *change) {
    for (uint32_t i = 0; i < change->count; i++) {
        const un_water *water = change->rivers[i];
        const un_water *old = un_waters_find(change->old.waters, water->handle);
        if (has_same_settings(old, water) && (water->river == NULL || lie_alike(old->river, water->river))) {
            un_atlas_visit(&change->waters->atlas, un_water_bounds(old), reach_if_joined,
                           &(kinship){change, old->river});
        } else {
            shake_old_and_new(change, water);
        }
    }
}

double un_upheaval_margin(const un_ground *ground) {
    double longest = 0;
    for (uint32_t i = 0; ground != NULL && i < ground->terrain_count; i++) {
        longest = un_max(longest, ground->list[i]->terrain.cell_size[0] + ground->list[i]->terrain.cell_size[1]);
    }
    return longest;
}

void un_upheaval_start(un_upheaval *change, const un_ground *ground) {
    un_water *const end = change->waters->list + change->waters->count;
    change->margin = un_upheaval_margin(ground);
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

typedef struct canvass {
    const un_waters *waters;
    un_bounds newcomer;
    un_neighbours *near;
    bool is_local;
} canvass;

static bool ends_within(const un_course *course, const un_bounds *bounds) {
    const double *source = course->stations[0].center;
    const double *mouth = course->stations[course->count - 1].center;
    return un_bounds_hold(bounds, source[0], source[1]) || un_bounds_hold(bounds, mouth[0], mouth[1]);
}

static void note_neighbour(void *context, uint32_t index) {
    canvass *found = context;
    const un_water *water = &found->waters->list[index];
    if (water->plan == NULL) {
        return;
    }
    found->is_local = found->is_local && found->near->count < UN_MOST_NEIGHBOURS && water->family == 0 &&
                      !ends_within(&water->plan->course, &found->newcomer);
    if (found->is_local) {
        found->near->list[found->near->count++] = water;
    }
}

bool un_neighbours_find(const un_waters *waters, const un_water *newcomer, double margin, un_neighbours *near) {
    canvass found = {waters, un_water_bounds(newcomer), near, !un_river_joins_any(newcomer->river)};
    near->count = 0;
    un_atlas_visit(&waters->atlas, reach_of(newcomer, margin), note_neighbour, &found);
    return found.is_local;
}
