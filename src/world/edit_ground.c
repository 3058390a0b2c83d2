#include <undine/ground.h>

#include "base/error.h"
#include "base/sized.h"
#include "world/world.h"

/// What some props, or one terrain, are made from.
typedef struct makings {
    un_array props;
    un_array meshes;
    bool is_terrain;
    const undine_terrain_def *terrain;
    const float *heights;
    size_t row_stride;
    /// A terrain of which a region changes.
    const un_solid *old;
    const uint32_t *first;
    const uint32_t *counts;
} makings;

static undine_status find(undine_world *world, undine_ground handle, uint32_t *index) {
    *index = un_ground_index(world->published.ground, handle);
    return *index != UN_NO_ENTRY ? UNDINE_OK
                                 : UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "ground %u was destroyed, or never made",
                                           (unsigned)handle.id);
}

static undine_ground handle_at(un_array handles, size_t index) {
    return *(const undine_ground *)un_array_at(handles, index);
}

static undine_status mark(undine_world *world, un_array handles, bool *marks) {
    for (size_t i = 0; i < handles.count; i++) {
        uint32_t index = 0;
        UN_TRY(find(world, handle_at(handles, i), &index));
        if (marks[index]) {
            return UN_FAIL(&world->error, UNDINE_INVALID, "ground %u is named twice",
                           (unsigned)handle_at(handles, i).id);
        }
        marks[index] = true;
    }
    return UNDINE_OK;
}

static undine_status publish(undine_world *world, un_solid *const *added, size_t count, const bool *removed) {
    un_ground *ground = un_ground_with(&world->heap, world->published.ground, added, count, removed);
    undine_status status = ground != NULL ? un_world_publish(world, (un_contents){world->published.waters, ground})
                                          : UN_FAIL_MEMORY(&world->error);
    un_ground_release(ground, &world->heap);
    return status;
}

static undine_status replace(undine_world *world, un_solid *const *added, size_t count, un_array removed) {
    const un_ground *old = world->published.ground;
    bool *marks = un_allocate(&world->heap, old != NULL ? old->count : 0);
    undine_status status = marks != NULL ? mark(world, removed, marks) : UN_FAIL_MEMORY(&world->error);
    status = status == UNDINE_OK ? publish(world, added, count, marks) : status;
    un_release(&world->heap, marks);
    return status;
}

static undine_status fill_prop(un_solid *solid, undine_world *world, const makings *from, size_t index) {
    undine_status status =
        un_prop_init(solid, &world->heap, un_array_at(from->props, index),
                     from->meshes.first != NULL ? un_array_at(from->meshes, index) : NULL, &world->error);
    if (solid->prop.name[0] != '\0') {
        return UN_AT(status, &world->error, "prop '%.63s'", solid->prop.name);
    }
    return from->props.count > 1 ? UN_AT(status, &world->error, "prop %u", (unsigned)index) : status;
}

/// The caller releases `made`, also after a failure.
static undine_status make(undine_world *world, const makings *from, size_t index, un_solid **made) {
    un_solid *solid = *made = un_allocate(&world->heap, sizeof *solid);
    if (solid == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    solid->references = 1;
    if (from->old != NULL) {
        solid->handle = from->old->handle;
        return un_terrain_edit(solid, &world->heap, from->old, from->first, from->counts, from->heights,
                               from->row_stride, &world->error);
    }
    UN_TRY(un_world_take_handle(world, &world->ground_handles, &solid->handle.id));
    return from->is_terrain
               ? un_terrain_init(solid, &world->heap, from->terrain, from->heights, from->row_stride, &world->error)
               : fill_prop(solid, world, from, index);
}

static undine_status create(undine_world *world, makings from, undine_ground *created) {
    size_t count = from.is_terrain ? 1 : from.props.count;
    un_solid **solids = un_allocate(&world->heap, count * sizeof(un_solid *));
    if (solids == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    undine_status status = UNDINE_OK;
    for (size_t i = 0; status == UNDINE_OK && i < count; i++) {
        status = make(world, &from, i, &solids[i]);
    }
    status = status == UNDINE_OK ? publish(world, solids, count, NULL) : status;
    for (size_t i = 0; i < count && solids[i] != NULL; i++) {
        if (status != UNDINE_OK && solids[i]->handle.id != 0) {
            un_handles_cancel(&world->ground_handles, solids[i]->handle.id);
        } else if (status == UNDINE_OK && created != NULL) {
            created[i] = solids[i]->handle;
        }
        un_solid_release(solids[i], &world->heap);
    }
    un_release(&world->heap, solids);
    return status;
}

static undine_status create_props(undine_world *world, makings from, undine_ground *created) {
    UN_TRY(un_array_check(from.props, UN_MAX_HANDLES, "props", &world->error));
    bool has_many_meshes = from.meshes.first != NULL && from.meshes.stride != 0;
    UN_TRY(has_many_meshes ? un_array_check(from.meshes, UN_MAX_HANDLES, "meshes", &world->error) : UNDINE_OK);
    return from.props.count > 0 ? create(world, from, created) : UNDINE_OK;
}

static undine_status edit(undine_world *world, undine_ground handle, makings from) {
    un_solid *solid = NULL;
    uint32_t index = 0;
    UN_TRY(find(world, handle, &index));
    from.old = world->published.ground->list[index];
    if (from.old->heights == NULL) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "ground %u is not a terrain", (unsigned)handle.id);
    }
    undine_status status = make(world, &from, 0, &solid);
    status = status == UNDINE_OK ? replace(world, &solid, 1, (un_array){&handle, 1, 0}) : status;
    un_solid_release(solid, &world->heap);
    return status;
}

static undine_status destroy(undine_world *world, un_array handles) {
    if (handles.count > 0 && (handles.first == NULL || (handles.count > 1 && handles.stride < sizeof(undine_ground)))) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the grounds are null, or their stride is under 4 bytes");
    }
    UN_TRY(handles.count > 0 ? replace(world, NULL, 0, handles) : UNDINE_OK);
    for (size_t i = 0; i < handles.count; i++) {
        un_handles_give_back(&world->ground_handles, handle_at(handles, i).id);
    }
    return UNDINE_OK;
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
    return undine_props_create(world, def, 1, 0, mesh, 0, ground);
}

undine_status undine_props_create(undine_world *world, const undine_prop_def *defs, uint32_t count, size_t stride,
                                  const undine_mesh *meshes, size_t mesh_stride, undine_ground *grounds) {
    makings from = {.props = {defs, count, stride}, .meshes = {meshes, count, mesh_stride}};
    return UN_CHANGE(world, create_props(world, from, grounds));
}

undine_status undine_ground_destroy(undine_world *world, undine_ground ground) {
    return undine_grounds_destroy(world, &ground, 1, sizeof ground);
}

undine_status undine_grounds_destroy(undine_world *world, const undine_ground *grounds, uint32_t count, size_t stride) {
    return UN_CHANGE(world, destroy(world, (un_array){grounds, count, stride}));
}
