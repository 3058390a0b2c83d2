// Exclusions move every frame, so they are not an immutable list: the current surface holds the world's own, and other
// surfaces copy them under the lock. Those that keep a body's holds dry have no handle.
#include "world/edit_exclusions.h"

#include <string.h>

#include <undine/query.h>

#include "base/error.h"
#include "settings/check.h"

static undine_status find(undine_world *world, undine_exclusion handle, uint32_t *index) {
    const un_volumes *all = &world->current.exclusions;
    *index = un_volumes_find(all, handle);
    if (*index < all->count) {
        return UNDINE_OK;
    }
    return UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "exclusion %u was destroyed, or never made",
                   (unsigned)handle.id);
}

undine_status un_exclusions_reserve(undine_world *world, uint32_t count) {
    un_volumes *all = &world->current.exclusions;
    if (all->count + count <= all->capacity) {
        return UNDINE_OK;
    }
    un_volumes larger = {0};
    if (!un_volumes_grow(&larger, all, all->count + count, &world->heap) ||
        !un_reallocate(&world->heap, &world->mounts, all->count * sizeof(un_pose), larger.capacity * sizeof(un_pose))) {
        un_release(&world->heap, larger.list);
        return UN_FAIL_MEMORY(&world->error);
    }
    undine_volume *old = all->list;
    un_lock(&world->published_lock);
    *all = larger;
    un_unlock(&world->published_lock);
    un_release(&world->heap, old);
    return UNDINE_OK;
}

static un_pose pose_in_world(const undine_world *world, undine_body body, un_pose mount) {
    const un_body *carrier = un_registry_find(&world->bodies, body.id);
    return carrier != NULL ? un_pose_within(carrier->pose, mount) : mount;
}

static void remount(undine_world *world, uint32_t index, undine_body body, un_pose mount) {
    un_volumes *all = &world->current.exclusions;
    world->mounts[index] = mount;
    un_pose pose = pose_in_world(world, body, mount);
    un_lock(&world->published_lock);
    un_volumes_place(all, index, pose);
    un_volumes_hand_to(all, index, body);
    un_mount_describe(mount, &all->list[index]);
    un_unlock(&world->published_lock);
}

static void append(undine_world *world, undine_volume volume, undine_body body, un_pose mount) {
    un_volumes *all = &world->current.exclusions;
    world->mounts[all->count] = mount;
    volume.body = body;
    un_volume_place(&volume, pose_in_world(world, body, mount));
    un_mount_describe(mount, &volume);
    un_lock(&world->published_lock);
    un_volumes_add(all, &volume);
    un_unlock(&world->published_lock);
}

static void remove_at(undine_world *world, uint32_t index) {
    un_volumes *all = &world->current.exclusions;
    un_lock(&world->published_lock);
    un_volumes_remove(all, index);
    un_unlock(&world->published_lock);
    memmove(&world->mounts[index], &world->mounts[all->count], sizeof world->mounts[0]);
}

void un_exclusions_set_holds(undine_world *world, const un_body *body, const un_holds *holds) {
    const un_volumes *all = &world->current.exclusions;
    for (uint32_t i = 0; (i = un_volumes_last_on(all, body->handle, true)) < all->count;) {
        remove_at(world, i);
    }
    for (uint32_t i = 0; holds != NULL && i < holds->count; i++) {
        append(world, holds->list[i], body->handle,
               (un_pose){un_from_doubles(holds->list[i].position), {{0, 0, 0, 1}}});
    }
}

void un_exclusions_drop(undine_world *world, const un_body *body) {
    const un_volumes *all = &world->current.exclusions;
    un_exclusions_set_holds(world, body, NULL);
    for (uint32_t i = 0; (i = un_volumes_last_on(all, body->handle, false)) < all->count;) {
        remount(world, i, (undine_body){0}, un_pose_within(body->pose, world->mounts[i]));
    }
}

void un_exclusions_follow(undine_world *world) {
    un_volumes *all = &world->current.exclusions;
    un_lock(&world->published_lock);
    for (uint32_t i = 0; i < all->count; i++) {
        if (all->list[i].body.id != 0) {
            un_volumes_place(all, i, pose_in_world(world, all->list[i].body, world->mounts[i]));
        }
    }
    un_unlock(&world->published_lock);
}

static undine_status read_pose(const double position[3], const float rotation[4], un_pose *pose, undine_error *error) {
    if (position == NULL || rotation == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the position or the rotation is null");
    }
    pose->position = un_from_doubles(position);
    UN_TRY(un_check_vector(pose->position, UNDINE_MAX_COORDINATE, "position", error));
    return un_quaternion_read(&pose->rotation, rotation, error);
}

static undine_status create(undine_world *world, const undine_exclusion_def *given, const undine_mesh *mesh,
                            undine_exclusion *created) {
    undine_exclusion_def def;
    undine_volume volume;
    un_pose mount;
    UN_TRY(un_settings_read(undine_exclusion_settings(), &def, given, &world->error));
    UN_TRY(read_pose(def.position, def.rotation, &mount, &world->error));
    UN_TRY(un_volume_init(&volume, &world->heap, &def, mesh, &world->error));
    UN_TRY(un_exclusions_reserve(world, 1));
    UN_TRY(un_world_take_handle(world, &world->exclusion_handles, &volume.exclusion.id));
    append(world, volume, (undine_body){0}, mount);
    if (created != NULL) {
        *created = volume.exclusion;
    }
    return UNDINE_OK;
}

static undine_status move(undine_world *world, undine_exclusion handle, undine_body carrier, const double position[3],
                          const float rotation[4]) {
    uint32_t index = 0;
    UN_TRY(find(world, handle, &index));
    UN_TRY(carrier.id != 0 ? un_world_body(world, carrier, &(un_body *){NULL}, &world->error) : UNDINE_OK);
    un_pose mount;
    UN_TRY(read_pose(position, rotation, &mount, &world->error));
    remount(world, index, carrier, mount);
    return UNDINE_OK;
}

static undine_status destroy(undine_world *world, undine_exclusion handle) {
    uint32_t index = 0;
    UN_TRY(find(world, handle, &index));
    remove_at(world, index);
    un_handles_give_back(&world->exclusion_handles, handle.id);
    return UNDINE_OK;
}

undine_status undine_exclusion_create(undine_world *world, const undine_exclusion_def *def, const undine_mesh *mesh,
                                      undine_exclusion *exclusion) {
    return UN_CHANGE(world, create(world, def, mesh, exclusion));
}

undine_status undine_exclusion_move(undine_world *world, undine_exclusion exclusion, undine_body body,
                                    const double position[3], const float rotation[4]) {
    return UN_CHANGE(world, move(world, exclusion, body, position, rotation));
}

undine_status undine_exclusion_destroy(undine_world *world, undine_exclusion exclusion) {
    return UN_CHANGE(world, destroy(world, exclusion));
}
