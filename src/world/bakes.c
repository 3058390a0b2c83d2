// Jobs that bake the shores of a world's waters.
#include "world/bakes.h"

#include "base/error.h"
#include "base/float_mode.h"

/// In s, for an ocean. A lake's shrink with its tiles.
#define SHORT_PERIOD 4.5
#define LONG_PERIOD 14.0
/// In metres.
#define DAM_SETBACK 2.0

/// A water, among those whose rivers may join it.
typedef struct outlets {
    const un_waters *waters;
    const un_water *water;
} outlets;

/// What has been found of their dams.
typedef struct damming {
    const outlets *of;
    double place[2];
    bool is_dammed;
    uint64_t key;
} damming;

/// How many of a river's ends are dams in the water. The sea may run up a river, but a lake may not.
static uint32_t count_dams(const outlets *of, const un_river *river) {
    uint32_t count = 0;
    for (int end = 0; river != NULL && end < 2; end++) {
        bool may_enter = end == UN_MOUTH && of->water->type == UNDINE_WATER_OCEAN;
        count += !may_enter && river->joins[end].water.id == of->water->handle.id ? 1 : 0;
    }
    return count;
}

/// Over the river and its banks, from a little inside the gate.
static void try_dam(void *context, uint32_t index) {
    damming *found = context;
    const un_river *river = found->of->waters->list[index].river;
    un_offset offset;
    if (count_dams(found->of, river) == 0 || !un_course_locate(&river->course, found->place, &offset)) {
        return;
    }
    const un_station *stations = river->course.stations;
    double inside = un_min(stations[offset.row].distance - stations[river->joins[UN_SOURCE].gate].distance,
                           stations[river->joins[UN_MOUTH].gate].distance - stations[offset.row].distance);
    found->is_dammed =
        found->is_dammed || (inside > DAM_SETBACK && un_abs(offset.across) < 1.5 * stations[offset.row].half_width + 3);
}

static void add_dam_keys(void *context, uint32_t index) {
    damming *found = context;
    const un_river *river = found->of->waters->list[index].river;
    found->key += river != NULL ? count_dams(found->of, river) * river->plan->key : 0;
}

static damming visit_outlets(damming found, un_visit *visit) {
    un_atlas_visit(&found.of->waters->atlas, un_water_bounds(found.of->water), visit, &found);
    return found;
}

static bool is_dammed(const void *context, double x, double z) {
    return visit_outlets((damming){context, .place = {x, z}}, try_dam).is_dammed;
}

static un_site site_of(const outlets *of) {
    const un_water *water = of->water;
    const undine_ocean_def *def = &water->def;
    double lowest = 0;
    double highest = 0;
    for (uint32_t i = 0; water->tides != NULL && i < water->tides->count; i++) {
        double height = (double)water->tides->points[i].height;
        lowest = i == 0 ? height : un_min(lowest, height);
        highest = i == 0 ? height : un_max(highest, height);
    }
    double shrinkage = un_sqrt(un_max(water->longest_tile, 16) / UN_OCEAN_TILE);
    return (un_site){
        .outline = water->outline,
        .is_basin = water->type == UNDINE_WATER_LAKE && water->lake.shape == UNDINE_LAKE_SHAPE_BASIN,
        .dams_key = visit_outlets((damming){.of = of}, add_dam_keys).key,
        .is_dammed = is_dammed,
        .dams = of,
        .has_surf = def->shore_surf != 0,
        .lowest = def->level - def->tide_range / 2 + (float)lowest,
        .highest = def->level + def->tide_range / 2 + (float)highest,
        .cell_size = def->shore_cell_size,
        .periods = {(float)(SHORT_PERIOD * shrinkage), (float)(LONG_PERIOD * shrinkage)},
    };
}

static uint32_t count_of(const un_waters *waters) {
    return waters != NULL ? waters->count : 0;
}

/// A shore that is switched off is kept as it is.
static bool is_stale(const un_water *water, un_contents contents) {
    outlets of = {contents.waters, water};
    un_site site = site_of(&of);
    return water->def.shore_enabled != 0 &&
           un_shore_order(&site, contents.ground) != (water->shore != NULL ? water->shore->order : 0);
}

int undine_world_needs_bake(const undine_world *world) {
    bool needs = false;
    uint64_t host_mode = un_float_mode_enter();
    for (uint32_t i = 0; world != NULL && i < count_of(world->published.waters); i++) {
        needs = needs || is_stale(&world->published.waters->list[i], world->published);
    }
    un_float_mode_leave(host_mode);
    return needs;
}

static bool stock(undine_bake *bake, const un_shore *shore) {
    return shore == NULL || (un_pantry_add(&bake->pantry, shore->parts[UN_BAKED_SPILLS], &bake->world->heap) &&
                             un_pantry_add(&bake->pantry, shore->parts[UN_BAKED_WAYS], &bake->world->heap));
}

undine_bake *undine_bake_create(undine_world *world, undine_error *error) {
    if (world == NULL) {
        un_error_write(error, UNDINE_INVALID, "the world is null");
        return NULL;
    }
    uint32_t count = count_of(world->published.waters);
    undine_bake *bake = un_allocate(&world->heap, sizeof *bake + count * sizeof(un_shore *));
    bool has_room = bake != NULL;
    if (has_room) {
        bake->world = world;
        bake->contents = un_contents_retain(world->published);
    }
    for (uint32_t i = 0; has_room && i < count; i++) {
        has_room = stock(bake, world->published.waters->list[i].shore);
    }
    if (!has_room) {
        undine_bake_destroy(bake);
        (void)UN_FAIL_MEMORY(error);
        return NULL;
    }
    return bake;
}

void undine_bake_destroy(undine_bake *bake) {
    if (bake == NULL) {
        return;
    }
    un_heap *heap = &bake->world->heap;
    for (uint32_t i = 0; i < bake->done; i++) {
        un_shore_release(bake->shores[i], heap);
    }
    un_pantry_free(&bake->pantry, heap);
    un_contents_release(bake->contents, heap);
    un_release(heap, bake);
}

static undine_status run(undine_bake *bake, const un_work *work) {
    uint32_t count = count_of(bake->contents.waters);
    for (; bake->done < count; bake->done++) {
        const un_water *water = &bake->contents.waters->list[bake->done];
        outlets of = {bake->contents.waters, water};
        un_site site = site_of(&of);
        un_work part = un_work_part(work, (float)bake->done / (float)count, (float)(bake->done + 1) / (float)count);
        if (is_stale(water, bake->contents)) {
            UN_TRY(un_shore_bake(&site, bake->contents.ground, &bake->pantry, &part, &bake->shores[bake->done]));
        } else {
            bake->shores[bake->done] = un_shore_retain(water->shore);
        }
    }
    return UNDINE_OK;
}

undine_status undine_bake_run(undine_bake *bake, undine_progress *progress, void *context, undine_error *error) {
    if (bake == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the bake is null");
    }
    uint64_t host_mode = un_float_mode_enter();
    undine_status status = run(bake, &(un_work){&bake->world->heap, progress, context, 0, 1, host_mode});
    un_float_mode_leave(host_mode);
    if (status == UNDINE_CANCELLED) {
        return UN_FAIL(error, status, "the bake was cancelled");
    }
    return status == UNDINE_OK ? status : UN_FAIL_MEMORY(error);
}

static undine_status commit(undine_world *world, const undine_bake *bake) {
    if (bake == NULL || bake->world != world || bake->done < count_of(bake->contents.waters)) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "the bake is null, is another world's, or has not run to its end");
    }
    if (count_of(world->published.waters) == 0) {
        return UNDINE_OK;
    }
    un_waters *waters = un_waters_copy(&world->heap, world->published.waters);
    if (waters == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    for (un_water *water = waters->list; water < waters->list + waters->count; water++) {
        const un_water *baked = un_waters_find(bake->contents.waters, water->handle);
        if (baked != NULL) {
            un_shore_release(water->shore, &world->heap);
            water->shore = un_shore_retain(bake->shores[baked - bake->contents.waters->list]);
        }
    }
    undine_status status = un_world_publish(world, (un_contents){waters, world->published.ground});
    un_waters_release(waters, &world->heap);
    return status;
}

undine_status undine_bake_commit(undine_world *world, const undine_bake *bake) {
    return UN_CHANGE(world, commit(world, bake));
}

static undine_status bake_now(undine_world *world) {
    undine_bake *bake = undine_bake_create(world, &world->error);
    undine_status status = bake != NULL ? undine_bake_run(bake, NULL, NULL, &world->error) : UNDINE_OUT_OF_MEMORY;
    status = status == UNDINE_OK ? commit(world, bake) : status;
    undine_bake_destroy(bake);
    return status;
}

undine_status undine_world_bake(undine_world *world) {
    return UN_CHANGE(world, bake_now(world));
}
