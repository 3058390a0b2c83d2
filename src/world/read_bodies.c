// What a world tells about its bodies.
#include <string.h>

#include <undine/query.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "bodies/weigh.h"
#include "world/world.h"

undine_status un_world_body(const undine_world *world, undine_body handle, un_body **body, undine_error *error) {
    *body = world != NULL ? un_registry_find(&world->bodies, handle.id) : NULL;
    return *body != NULL
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_STALE_HANDLE, "body %u was destroyed, or never made", (unsigned)handle.id);
}

undine_body undine_body_at(const undine_world *world, uint32_t index) {
    return world != NULL && index < world->bodies.count ? ((const un_body *)world->bodies.list[index])->handle
                                                        : (undine_body){0};
}

static const char *name_of(const void *body) {
    return ((const un_body *)body)->def.name;
}

static const un_body *first_without_name(const un_registry *bodies) {
    for (uint32_t i = 0; i < bodies->count; i++) {
        if (name_of(bodies->list[i])[0] == '\0') {
            return bodies->list[i];
        }
    }
    return NULL;
}

undine_body undine_body_find(const undine_world *world, const char *name) {
    if (world == NULL || name == NULL) {
        return (undine_body){0};
    }
    const un_body *body =
        name[0] != '\0' ? un_registry_named(&world->bodies, name, name_of) : first_without_name(&world->bodies);
    return body != NULL ? body->handle : (undine_body){0};
}

undine_status undine_body_get(const undine_world *world, undine_body body, undine_body_def *def, size_t size,
                              undine_error *error) {
    un_body *found = NULL;
    UN_TRY(un_world_body(world, body, &found, error));
    return un_sized_write(def, size, &found->def, sizeof found->def, error);
}

undine_status undine_body_motion(const undine_world *world, undine_body body, undine_motion *motion,
                                 undine_error *error) {
    un_body *found = NULL;
    UN_TRY(un_world_body(world, body, &found, error));
    if (motion == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the motion is null");
    }
    *motion = un_body_motion(found);
    return UNDINE_OK;
}

undine_status undine_body_last_forces(const undine_world *world, undine_body body, undine_forces *forces, size_t size,
                                      undine_error *error) {
    un_body *found = NULL;
    UN_TRY(un_world_body(world, body, &found, error));
    return un_sized_write(forces, size, &found->last, sizeof found->last, error);
}

undine_status undine_body_point_velocity(const undine_world *world, undine_body body, const double point[3],
                                         float velocity[3], undine_error *error) {
    un_body *found = NULL;
    UN_TRY(un_world_body(world, body, &found, error));
    if (point == NULL || velocity == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the point or the velocity is null");
    }
    UN_TRY(un_check_vector(un_from_doubles(point), UNDINE_MAX_COORDINATE, "the point", error));
    uint64_t host_mode = un_float_mode_enter();
    un_to_floats(velocity,
                 un_velocity_at(found->velocity, un_sub(un_from_doubles(point), un_body_rigid(found).center)));
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}

undine_status undine_body_describe(const undine_world *world, undine_body body, undine_body_info *info, size_t size,
                                   undine_error *error) {
    un_body *found = NULL;
    UN_TRY(un_world_body(world, body, &found, error));
    uint64_t host_mode = un_float_mode_enter();
    undine_body_info whole = un_body_describe(found);
    un_float_mode_leave(host_mode);
    return un_sized_write(info, size, &whole, sizeof whole, error);
}
