#include <undine/ground.h>

#include "base/error.h"
#include "world/world.h"

/// What a terrain or a prop is made from.
typedef struct makings {
    bool is_terrain;
    const undine_terrain_def *terrain;
    const float *heights;
    size_t row_stride;
    const undine_prop_def *prop;
    const undine_mesh *mesh;
    /// A terrain of which a region changes.
    const un_solid *old;
    const uint32_t *first;
    const uint32_t *counts;
} makings;

static undine_status replace(undine_world *world, un_solid *added, undine_ground removed) {
    un_ground *ground = un_ground_with(&world->heap, world->published.ground, added, removed);
    undine_status status = ground != NULL ? un_world_publish(world, (un_contents){world->published.waters, ground})
                                          : UN_FAIL_MEMORY(&world->error);
    un_ground_release(ground, &world->heap);
    return status;
}

static undine_status fill(un_solid *solid, undine_world *world, const makings *from) {
    if (from->old != NULL) {
        return un_terrain_edit(solid, &world->heap, from->old, from->first, from->counts, from->heights,
                               from->row_stride, &world->error);
    }
    return from->is_terrain
               ? un_terrain_init(solid, &world->heap, from->terrain, from->heights, from->row_stride, &world->error)
               : un_prop_init(solid, &world->heap, from->prop, from->mesh, &world->error);
}

/// In the place of any with that handle.
static undine_status add(undine_world *world, const makings *from, undine_ground handle) {
    un_solid *solid = un_allocate(&world->heap, sizeof *solid);
    if (solid == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    solid->references = 1;
    solid->handle = handle;
    undine_status status = fill(solid, world, from);
    status = status == UNDINE_OK ? replace(world, solid, handle) : status;
    un_solid_release(solid, &world->heap);
    return status;
}

static undine_status create(undine_world *world, makings from, undine_ground *created) {
    undine_ground handle = {0};
    UN_TRY(un_world_take_handle(world, &world->ground_handles, &handle.id));
    undine_status status = add(world, &from, handle);
    if (status != UNDINE_OK) {
        un_handles_cancel(&world->ground_handles, handle.id);
    } else if (created != NULL) {
        *created = handle;
    }
    return status;
}

static undine_status find(undine_world *world, undine_ground handle, const un_solid **solid) {
    *solid = un_ground_find(world->published.ground, handle);
    return *solid != NULL ? UNDINE_OK
                          : UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "ground %u was destroyed, or never made",
                                    (unsigned)handle.id);
}

static undine_status edit(undine_world *world, undine_ground handle, makings from) {
    UN_TRY(find(world, handle, &from.old));
    return from.old->heights != NULL
               ? add(world, &from, handle)
               : UN_FAIL(&world->error, UNDINE_INVALID, "ground %u is not a terrain", (unsigned)handle.id);
}

static undine_status destroy(undine_world *world, undine_ground handle) {
    UN_TRY(find(world, handle, &(const un_solid *){NULL}));
    undine_status status = replace(world, NULL, handle);
    if (status == UNDINE_OK) {
        un_handles_give_back(&world->ground_handles, handle.id);
    }
    return status;
}

undine_status undine_terrain_create(undine_world *world, const undine_terrain_def *def, const float *heights,
                                    size_t row_stride, undine_ground *ground) {
    makings from = {.is_terrain = true, .terrain = def, .heights = heights, .row_stride = row_stride};
    return UN_CHANGE(world, create(world, from, ground));
}

undine_status undine_terrain_set_region(undine_world *world, undine_ground ground, const uint32_t first[2],
                                        const uint32_t counts[2], const float *heights, size_t row_stride) {
    makings from = {.heights = heights, .row_stride = row_stride, .first = first, .counts = counts};
    return UN_CHANGE(world, edit(world, ground, from));
}

undine_status undine_prop_create(undine_world *world, const undine_prop_def *def, const undine_mesh *mesh,
                                 undine_ground *ground) {
    return UN_CHANGE(world, create(world, (makings){.prop = def, .mesh = mesh}, ground));
}

undine_status undine_ground_destroy(undine_world *world, undine_ground ground) {
    return UN_CHANGE(world, destroy(world, ground));
}
