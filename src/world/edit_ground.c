#include <undine/ground.h>

#include "base/error.h"
#include "base/sized.h"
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

static undine_status fill(un_solid *solid, undine_world *world, const makings *from) {
    if (from->old != NULL) {
        return un_terrain_edit(solid, &world->heap, from->old, from->first, from->counts, from->heights,
                               from->row_stride, &world->error);
    }
    return from->is_terrain
               ? un_terrain_init(solid, &world->heap, from->terrain, from->heights, from->row_stride, &world->error)
               : un_prop_init(solid, &world->heap, from->prop, from->mesh, &world->error);
}

/// Exchanges a reference to a list for one to the list without `removed`, and with `added` if that is not null.
static undine_status exchange(undine_world *world, un_ground **ground, un_solid *added, undine_ground removed) {
    un_ground *old = *ground;
    *ground = un_ground_with(&world->heap, old, added, removed);
    un_ground_release(old, &world->heap);
    return *ground != NULL ? UNDINE_OK : UN_FAIL_MEMORY(&world->error);
}

/// In the place of any with that handle.
static undine_status add(undine_world *world, un_ground **ground, const makings *from, undine_ground handle) {
    un_solid *solid = un_allocate(&world->heap, sizeof *solid);
    if (solid == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    solid->references = 1;
    solid->handle = handle;
    undine_status status = fill(solid, world, from);
    status = status == UNDINE_OK ? exchange(world, ground, solid, handle) : status;
    un_solid_release(solid, &world->heap);
    return status;
}

/// Puts the list to use if making it went well, and gives up the reference.
static undine_status publish(undine_world *world, un_ground *ground, undine_status status) {
    status = status == UNDINE_OK ? un_world_publish(world, (un_contents){world->published.waters, ground}) : status;
    un_ground_release(ground, &world->heap);
    return status;
}

/// One thing for each of `props`, which are all null for a terrain.
static undine_status create_into(undine_world *world, makings from, un_array props, undine_ground *handles) {
    un_ground *ground = un_ground_retain(world->published.ground);
    undine_status status = UNDINE_OK;
    for (size_t i = 0; status == UNDINE_OK && i < props.count; i++) {
        from.prop = i > 0 ? un_array_at(props, i) : props.first;
        status = un_world_take_handle(world, &world->ground_handles, &handles[i].id);
        status = status == UNDINE_OK ? add(world, &ground, &from, handles[i]) : status;
        status = props.count > 1 ? UN_AT(status, &world->error, "prop %u", (unsigned)i) : status;
    }
    return publish(world, ground, status);
}

static undine_status create(undine_world *world, makings from, un_array props, undine_ground *created) {
    undine_ground *handles = un_allocate(&world->heap, props.count * sizeof *handles);
    if (handles == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    undine_status status = create_into(world, from, props, handles);
    for (size_t i = 0; i < props.count && handles[i].id != 0; i++) {
        if (status != UNDINE_OK) {
            un_handles_cancel(&world->ground_handles, handles[i].id);
        } else if (created != NULL) {
            created[i] = handles[i];
        }
    }
    un_release(&world->heap, handles);
    return status;
}

static undine_status create_props(undine_world *world, un_array props, const undine_mesh *mesh,
                                  undine_ground *created) {
    UN_TRY(un_array_check(props, UN_MAX_HANDLES, "props", &world->error));
    return props.count > 0 ? create(world, (makings){.mesh = mesh}, props, created) : UNDINE_OK;
}

static undine_status find(undine_world *world, undine_ground handle, const un_solid **solid) {
    *solid = un_ground_find(world->published.ground, handle);
    return *solid != NULL ? UNDINE_OK
                          : UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "ground %u was destroyed, or never made",
                                    (unsigned)handle.id);
}

static undine_status edit(undine_world *world, undine_ground handle, makings from) {
    UN_TRY(find(world, handle, &from.old));
    if (from.old->heights == NULL) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "ground %u is not a terrain", (unsigned)handle.id);
    }
    un_ground *ground = un_ground_retain(world->published.ground);
    undine_status status = add(world, &ground, &from, handle);
    return publish(world, ground, status);
}

static undine_status destroy(undine_world *world, undine_ground handle) {
    UN_TRY(find(world, handle, &(const un_solid *){NULL}));
    un_ground *ground = un_ground_retain(world->published.ground);
    undine_status status = exchange(world, &ground, NULL, handle);
    UN_TRY(publish(world, ground, status));
    un_handles_give_back(&world->ground_handles, handle.id);
    return UNDINE_OK;
}

undine_status undine_terrain_create(undine_world *world, const undine_terrain_def *def, const float *heights,
                                    size_t row_stride, undine_ground *ground) {
    makings from = {.is_terrain = true, .terrain = def, .heights = heights, .row_stride = row_stride};
    return UN_CHANGE(world, create(world, from, (un_array){.count = 1}, ground));
}

undine_status undine_terrain_set_region(undine_world *world, undine_ground ground, const uint32_t first[2],
                                        const uint32_t counts[2], const float *heights, size_t row_stride) {
    makings from = {.heights = heights, .row_stride = row_stride, .first = first, .counts = counts};
    return UN_CHANGE(world, edit(world, ground, from));
}

undine_status undine_prop_create(undine_world *world, const undine_prop_def *def, const undine_mesh *mesh,
                                 undine_ground *ground) {
    return UN_CHANGE(world, create(world, (makings){.mesh = mesh}, (un_array){def, 1, 0}, ground));
}

undine_status undine_props_create(undine_world *world, const undine_prop_def *defs, uint32_t count, size_t stride,
                                  const undine_mesh *mesh, undine_ground *grounds) {
    return UN_CHANGE(world, create_props(world, (un_array){defs, count, stride}, mesh, grounds));
}

undine_status undine_ground_destroy(undine_world *world, undine_ground ground) {
    return UN_CHANGE(world, destroy(world, ground));
}
