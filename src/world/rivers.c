#include "world/rivers.h"

#include <stdio.h>

#include "base/error.h"
#include "base/spelling.h"
#include "river/carve.h"
#include "river/network.h"
#include "settings/storage.h"
#include "world/joins.h"

/// In metres. It gives tiles of about 2.7 and 7 m to the waves that matter.
#define RIPPLE_TILE 32.0

void un_river_derive(un_water *water) {
    undine_ocean_def *def = &water->def;
    undine_ocean_def_init(def, sizeof *def);
    un_settings_copy(undine_river_settings(), &water->plan->def, undine_ocean_settings(), def);
    def->level = (float)water->plan->course.stations->level;
    def->shore_enabled = 0;
    // The flow's own turbulence sends waves every way. Drawing scales them by its speed.
    def->swell_height = 0.05f;
    def->swell_period = 0.95f;
    def->second_swell_height = 0.016f;
    def->second_swell_period = 0.5f;
    def->swell_spread = def->second_swell_spread = 80;
    def->swell_direction = def->second_swell_direction = 180;
    water->longest_tile = RIPPLE_TILE;
}

typedef struct settling {
    undine_world *world;
    un_waters *waters;
    /// Null if the world has none.
    un_ground *ground;
    un_upheaval change;
    /// The rivers that have been laid, each after those that it joins.
    un_river **rivers;
    uint32_t count;
} settling;

static un_water *water_with(const settling *work, undine_water handle) {
    return (un_water *)un_waters_find(work->waters, handle);
}

/// `chain` is the river that leans on this one, and so on.
typedef struct chain {
    const un_water *water;
    const struct chain *next;
} chain;

static undine_status refuse_circle(const settling *work, const un_water *water, const chain *leaning) {
    char names[160] = "";
    for (; leaning != NULL; leaning = leaning->water != water ? leaning->next : NULL) {
        char number[24];
        snprintf(number, sizeof number, "water %u", (unsigned)leaning->water->handle.id);
        un_list_word(names, sizeof names, leaning->water->def.name[0] != '\0' ? leaning->water->def.name : number);
    }
    return UN_FAIL(&work->world->error, UNDINE_INVALID,
                   "these rivers feed each other in a circle: %s. Move an end, or switch off its blend", names);
}

static undine_status lay(settling *work, un_water *water, const chain *leaning);

static undine_status join_end(settling *work, un_water *water, int end, const chain *leaning) {
    un_join *join = &water->river->joins[end];
    *join = un_join_find(work->waters, work->ground, water, end);
    un_water *other = water_with(work, join->water);
    if (other == NULL || other->type != UNDINE_WATER_RIVER) {
        return UNDINE_OK;
    }
    UN_TRY(lay(work, other, &(chain){water, leaning}));
    const un_course *course = &other->river->course;
    un_offset offset = un_course_nearest(course, water->plan->course.stations[join->gate].center);
    join->river = other->river;
    join->level = UN_BETWEEN(course, offset, level);
    return UNDINE_OK;
}

static undine_status lay(settling *work, un_water *water, const chain *leaning) {
    un_heap *heap = &work->world->heap;
    if (water->river != NULL) {
        return water->river->course.count > 0 ? UNDINE_OK : refuse_circle(work, water, leaning);
    }
    water->river = un_allocate(heap, sizeof *water->river);
    if (water->river == NULL) {
        return UN_FAIL_MEMORY(&work->world->error);
    }
    *water->river = (un_river){.references = 1, .water = water->handle, .plan = un_plan_retain(water->plan)};
    UN_TRY(join_end(work, water, UN_SOURCE, leaning));
    UN_TRY(join_end(work, water, UN_MOUTH, leaning));
    work->rivers[work->count++] = water->river;
    return un_river_lay(water->river, heap, work->ground) ? UNDINE_OK : UN_FAIL_MEMORY(&work->world->error);
}

static undine_status lay_all(settling *work) {
    un_upheaval *change = &work->change;
    do {
        work->count = 0;
        un_waters_sort_rivers(change->rivers, change->count);
        for (uint32_t i = 0; i < change->count; i++) {
            UN_TRY(lay(work, change->rivers[i], NULL));
        }
    } while (un_upheaval_grow(change));
    return UNDINE_OK;
}

typedef struct crew {
    const un_waters *waters;
    un_river **rivers;
    uint32_t count;
} crew;

static void enlist(void *context, uint32_t index) {
    crew *diggers = context;
    diggers->rivers[diggers->count] = diggers->waters->list[index].river;
    diggers->count += diggers->rivers[diggers->count] != NULL ? 1 : 0;
}

/// The rivers that are kept dig too, where they share a square with the others. `newcomer` is null, or the only river
/// that digs anew, and is not in the list.
static bool carve(const settling *work, un_river *newcomer) {
    un_heap *heap = &work->world->heap;
    crew diggers = {work->waters, un_allocate(heap, (work->waters->count + 1) * sizeof(un_river *)), 0};
    if (diggers.rivers == NULL) {
        return false;
    }
    if (newcomer != NULL) {
        diggers.rivers[diggers.count++] = newcomer;
        un_bounds squares = un_bounds_grow(work->change.dug, (UN_CARVED_SIDE + 2) * work->change.margin);
        un_atlas_visit(&work->waters->atlas, squares, enlist, &diggers);
    }
    for (uint32_t i = 0; newcomer == NULL && i < work->waters->count; i++) {
        enlist(&diggers, i);
    }
    un_carve_order order = {diggers.rivers, diggers.count, work->world->published.ground, work->change.dug};
    bool has_room = order.count == 0 || un_rivers_carve(work->ground, heap, &order);
    un_release(heap, diggers.rivers);
    return has_room;
}

/// Carves and solves the rivers that have been laid.
static undine_status fill_beds(const settling *work, un_river *newcomer) {
    undine_world *world = work->world;
    bool has_room = (work->ground == NULL || carve(work, newcomer)) &&
                    un_rivers_share(work->rivers, work->count, &world->heap, work->ground);
    for (uint32_t i = 0; has_room && i < work->count; i++) {
        const un_water *old = un_waters_find(world->published.waters, work->rivers[i]->water);
        has_room = un_river_solve(work->rivers[i], &world->heap, work->ground, old != NULL ? old->river : NULL);
    }
    return has_room ? UNDINE_OK : UN_FAIL_MEMORY(&world->error);
}

static undine_status make_rivers(settling *work) {
    UN_TRY(lay_all(work));
    return fill_beds(work, NULL);
}

static undine_status remake(settling *work, un_ground *given) {
    un_heap *heap = &work->world->heap;
    un_upheaval_start(&work->change, given);
    if (work->change.count == 0 && !work->change.digs) {
        work->ground = un_ground_retain(given);
        return UNDINE_OK;
    }
    work->ground = given != NULL ? un_ground_with(heap, given, NULL, 0, NULL) : NULL;
    work->rivers = un_allocate(heap, work->waters->count * sizeof(un_river *));
    bool has_room = (given == NULL || work->ground != NULL) && work->rivers != NULL;
    undine_status status = has_room ? make_rivers(work) : UN_FAIL_MEMORY(&work->world->error);
    un_release(heap, work->rivers);
    return status;
}

static bool has_rivers(const un_waters *waters) {
    for (uint32_t i = 0; waters != NULL && i < waters->count; i++) {
        if (waters->list[i].plan != NULL) {
            return true;
        }
    }
    return false;
}

undine_status un_rivers_settle(undine_world *world, un_contents given, un_contents *settled) {
    un_heap *heap = &world->heap;
    if (given.waters == NULL || (!has_rivers(given.waters) && !has_rivers(world->published.waters))) {
        *settled = un_contents_retain(given);
        return UNDINE_OK;
    }
    un_waters *waters =
        given.waters != world->published.waters ? un_waters_retain(given.waters) : un_waters_copy(heap, given.waters);
    un_water **scratch = un_allocate(heap, given.waters->count * sizeof(un_water *));
    settling work = {world, waters, .change = {heap, waters, world->published, .rivers = scratch}};
    undine_status status =
        waters != NULL && scratch != NULL ? remake(&work, given.ground) : UN_FAIL_MEMORY(&world->error);
    *settled = (un_contents){waters, work.ground};
    if (status != UNDINE_OK) {
        un_contents_release(*settled, heap);
    } else {
        un_waters_relate(waters, scratch);
    }
    un_release(heap, scratch);
    return status;
}

/// Lays a copy of a water, so that the published list stays as it is.
static undine_status lay_aside(settling *work, const un_water *water) {
    un_water copy = *water;
    uint32_t place = work->count;
    copy.river = NULL;
    undine_status status = lay(work, &copy, NULL);
    work->rivers[place] = copy.river;
    work->count = place + 1;
    return status;
}

static undine_status make_arrival(settling *work, const un_water *water, bool *is_local) {
    UN_TRY(lay_aside(work, water));
    un_water laid = *water;
    laid.river = work->rivers[0];
    un_neighbours near;
    *is_local = un_neighbours_find(work->waters, &laid, work->change.margin, &near);
    if (!*is_local) {
        return UNDINE_OK;
    }
    // They join nothing, and a copy would find itself in the list.
    un_waters *waters = work->waters;
    work->waters = NULL;
    for (uint32_t i = 0; i < near.count; i++) {
        UN_TRY(lay_aside(work, near.list[i]));
    }
    work->waters = waters;
    work->change.dug = laid.river->course.cells.bounds;
    return fill_beds(work, laid.river);
}

undine_status un_arrival_make(undine_world *world, const un_water *water, un_arrival *arrival) {
    const un_ground *old = world->published.ground;
    *arrival = (un_arrival){.ground = old != NULL ? un_ground_with(&world->heap, old, NULL, 0, NULL) : NULL};
    settling work = {world, world->published.waters, arrival->ground, .change.margin = un_upheaval_margin(old),
                     .rivers = arrival->rivers};
    bool is_local = false;
    undine_status status =
        old == NULL || work.ground != NULL ? make_arrival(&work, water, &is_local) : UN_FAIL_MEMORY(&world->error);
    arrival->count = work.count;
    if (status != UNDINE_OK || !is_local) {
        un_arrival_clear(arrival, &world->heap);
    }
    return status;
}

void un_arrival_clear(un_arrival *arrival, un_heap *heap) {
    for (uint32_t i = 0; i < arrival->count; i++) {
        un_river_release(arrival->rivers[i], heap);
    }
    un_ground_release(arrival->ground, heap);
    *arrival = (un_arrival){0};
}
