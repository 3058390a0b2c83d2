#include "bodies/body.h"

#include <string.h>

#include <undine/query.h>

#include "base/error.h"
#include "base/hash.h"
#include "settings/storage.h"

void un_body_free(un_body *body, un_heap *heap) {
    un_hull_release(body->hull, heap);
    un_release(heap, body->orders);
    un_release(heap, body);
}

un_rigid un_body_rigid(const un_body *body) {
    un_mat3 rotation = un_rotation_matrix(body->pose.rotation);
    return (un_rigid){
        .mass = body->build.mass,
        .inertia = un_turn_tensor(rotation, body->build.inertia),
        .rotation = rotation,
        .center = un_add(body->pose.position, un_apply(rotation, body->build.center)),
        .own_center = body->build.center,
        .velocity = body->velocity,
    };
}

un_helm un_body_helm(const un_body *body, double time) {
    un_helm helm = {(double)body->def.boat_throttle, (double)body->def.boat_rudder};
    for (uint32_t i = 0; i < body->order_count && body->orders[i].time <= time; i++) {
        const undine_order_def *order = &body->orders[i];
        // The next order takes over from wherever this one has got to.
        double until = i + 1 < body->order_count ? un_min(time, order[1].time) : time;
        double done = order->duration > 0 ? un_min((until - order->time) / (double)order->duration, 1) : 1;
        helm.throttle += done * ((double)order->throttle - helm.throttle);
        helm.rudder += done * ((double)order->rudder - helm.rudder);
    }
    return helm;
}

undine_motion un_body_motion(const un_body *body) {
    undine_motion motion;
    un_to_doubles(motion.position, body->pose.position);
    memcpy(motion.rotation, body->pose.rotation.of, sizeof motion.rotation);
    un_to_doubles(motion.velocity, body->velocity.linear);
    un_to_doubles(motion.angular_velocity, body->velocity.angular);
    return motion;
}

undine_status un_check_vector(un_vec3 vector, double limit, const char *name, undine_error *error) {
    for (int axis = 0; axis < 3; axis++) {
        if (!(un_abs(vector.of[axis]) <= limit)) {
            return UN_FAIL(error, UNDINE_INVALID, "%s holds %g, and must be from %g to %g", name, vector.of[axis],
                           -limit, limit);
        }
    }
    return UNDINE_OK;
}

undine_status un_motion_read(const undine_motion *motion, un_pose *pose, un_screw *velocity, undine_error *error) {
    pose->position = un_from_doubles(motion->position);
    memcpy(pose->rotation.of, motion->rotation, sizeof motion->rotation);
    *velocity = (un_screw){un_from_doubles(motion->velocity), un_from_doubles(motion->angular_velocity)};
    UN_TRY(un_check_vector(pose->position, UNDINE_MAX_COORDINATE, "position", error));
    UN_TRY(un_check_vector(velocity->linear, UNDINE_MAX_SPEED, "velocity", error));
    UN_TRY(un_check_vector(velocity->angular, UNDINE_MAX_SPEED, "angular_velocity", error));
    return un_quaternion_normalise(&pose->rotation, error);
}

static uint64_t hash_vector(uint64_t hash, un_vec3 vector) {
    return un_hash_double(un_hash_double(un_hash_double(hash, vector.of[0]), vector.of[1]), vector.of[2]);
}

static uint64_t hash_screw(uint64_t hash, un_screw screw) {
    return hash_vector(hash_vector(hash, screw.linear), screw.angular);
}

uint64_t un_body_hash(const un_body *body) {
    uint64_t hash = un_settings_hash(body->hull->hash, undine_body_settings(), &body->def);
    for (uint32_t i = 0; i < body->order_count; i++) {
        hash = un_settings_hash(hash, undine_order_settings(), &body->orders[i]);
    }
    hash = hash_vector(hash_vector(hash, body->pose.position), un_from_doubles(body->pose.rotation.of));
    hash = un_hash_double(un_hash_double(hash, body->pose.rotation.of[3]), body->build.mass);
    hash = hash_screw(hash_screw(hash, body->velocity), body->pushed);
    return hash_screw(hash_vector(hash, body->build.center), body->host.unseen);
}

void un_mount_describe(un_pose mount, undine_volume *volume) {
    un_to_doubles(volume->own_position, mount.position);
    for (int i = 0; i < 4; i++) {
        volume->own_rotation[i] = (float)mount.rotation.of[i];
    }
}
