// Exclusions move every frame, so they are not an immutable list: the current surface holds the world's own, and other
// surfaces copy them under the lock.
#include <undine/exclusion.h>

#include <string.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "ground/volume.h"
#include "world/world.h"

static undine_status find(undine_world *world, undine_exclusion handle, undine_volume **volume) {
    const un_volumes *all = &world->current.exclusions;
    for (uint32_t i = 0; i < all->count; i++) {
        if (all->list[i].exclusion.id == handle.id) {
            *volume = &all->list[i];
            return UNDINE_OK;
        }
    }
    return UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "exclusion %u was destroyed, or never made",
                   (unsigned)handle.id);
}

static undine_status make_room(undine_world *world) {
    un_volumes *all = &world->current.exclusions;
    if (all->count < all->capacity) {
        return UNDINE_OK;
    }
    un_volumes larger = {0};
    if (!un_volumes_grow(&larger, all, all->count + 1, &world->heap)) {
        return UN_FAIL_MEMORY(&world->error);
    }
    undine_volume *old = all->list;
    un_lock(&world->published_lock);
    *all = larger;
    un_unlock(&world->published_lock);
    un_release(&world->heap, old);
    return UNDINE_OK;
}

static undine_status create(undine_world *world, const undine_exclusion_def *def, const undine_mesh *mesh,
                            undine_exclusion *created) {
    undine_volume volume;
    uint64_t host_mode = un_float_mode_enter();
    undine_status status = un_volume_init(&volume, def, mesh, &world->error);
    un_float_mode_leave(host_mode);
    UN_TRY(status);
    UN_TRY(make_room(world));
    UN_TRY(un_world_take_handle(world, &world->exclusion_handles, &volume.exclusion.id));
    un_lock(&world->published_lock);
    world->current.exclusions.list[world->current.exclusions.count++] = volume;
    un_unlock(&world->published_lock);
    if (created != NULL) {
        *created = volume.exclusion;
    }
    return UNDINE_OK;
}

static undine_status move(undine_world *world, undine_exclusion handle, const double position[3],
                          const float rotation[4]) {
    undine_volume *volume = NULL;
    UN_TRY(find(world, handle, &volume));
    undine_volume moved = *volume;
    uint64_t host_mode = un_float_mode_enter();
    undine_status status = un_volume_place(&moved, position, rotation, &world->error);
    un_float_mode_leave(host_mode);
    un_lock(&world->published_lock);
    *volume = moved;
    un_unlock(&world->published_lock);
    return status;
}

static undine_status destroy(undine_world *world, undine_exclusion handle) {
    undine_volume *volume = NULL;
    UN_TRY(find(world, handle, &volume));
    un_volumes *all = &world->current.exclusions;
    un_lock(&world->published_lock);
    memmove(volume, &all->list[--all->count], sizeof *volume);
    un_unlock(&world->published_lock);
    un_handles_give_back(&world->exclusion_handles, handle.id);
    return UNDINE_OK;
}

undine_status undine_exclusion_create(undine_world *world, const undine_exclusion_def *def, const undine_mesh *mesh,
                                      undine_exclusion *exclusion) {
    return UN_CHANGE(world, create(world, def, mesh, exclusion));
}

undine_status undine_exclusion_move(undine_world *world, undine_exclusion exclusion, const double position[3],
                                    const float rotation[4]) {
    return UN_CHANGE(world, move(world, exclusion, position, rotation));
}

undine_status undine_exclusion_destroy(undine_world *world, undine_exclusion exclusion) {
    return UN_CHANGE(world, destroy(world, exclusion));
}
