#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "world/world.h"

undine_status un_world_hull(const undine_world *world, undine_hull handle, un_hull **hull, undine_error *error) {
    *hull = world != NULL ? un_registry_find(&world->hulls, handle.id) : NULL;
    return *hull != NULL
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_STALE_HANDLE, "hull %u was destroyed, or never made", (unsigned)handle.id);
}

static undine_status create(undine_world *world, const undine_hull_def *def, undine_hull *created) {
    if (created == NULL) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the place for the hull's handle is null");
    }
    un_hull *hull = NULL;
    UN_TRY(un_hull_create(&hull, &world->heap, def, &world->error));
    hull->handle.id = un_registry_add(&world->hulls, &world->heap, hull);
    if (hull->handle.id == 0) {
        un_hull_release(hull, &world->heap);
        return un_world_lack_room(world);
    }
    *created = hull->handle;
    return UNDINE_OK;
}

static undine_status destroy(undine_world *world, undine_hull handle) {
    un_hull *hull = NULL;
    UN_TRY(un_world_hull(world, handle, &hull, &world->error));
    un_registry_remove(&world->hulls, handle.id);
    hull->handle.id = 0;
    un_hull_release(hull, &world->heap);
    return UNDINE_OK;
}

undine_status undine_hull_create(undine_world *world, const undine_hull_def *def, undine_hull *hull) {
    return UN_CHANGE(world, create(world, def, hull));
}

undine_status undine_hull_destroy(undine_world *world, undine_hull hull) {
    return UN_CHANGE(world, destroy(world, hull));
}

undine_status undine_hull_describe(const undine_world *world, undine_hull hull, undine_hull_info *info, size_t size,
                                   undine_error *error) {
    un_hull *found = NULL;
    UN_TRY(un_world_hull(world, hull, &found, error));
    uint64_t host_mode = un_float_mode_enter();
    undine_hull_info whole = un_hull_describe(found);
    un_float_mode_leave(host_mode);
    return un_sized_write(info, size, &whole, sizeof whole, error);
}
