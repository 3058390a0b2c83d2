// Rotations, as quaternions x, y, z, w.
#pragma once

#include <undine/base.h>

#include "math/vector.h"

typedef struct un_quaternion {
    double of[4];
} un_quaternion;

/// Scales a caller's quaternion to unit length, or refuses it. One that has that length keeps its bits.
undine_status un_quaternion_normalise(un_quaternion *rotation, undine_error *error);

undine_status un_quaternion_read(un_quaternion *rotation, const float given[4], undine_error *error);

/// About a vector, by its length in radians.
un_quaternion un_quaternion_about(un_vec3 turn);

/// `first`, and then `second`.
un_quaternion un_quaternion_then(un_quaternion first, un_quaternion second);

un_mat3 un_rotation_matrix(un_quaternion rotation);

typedef struct un_pose {
    un_vec3 position;
    un_quaternion rotation;
} un_pose;

static inline un_vec3 un_pose_apply(un_pose pose, un_vec3 point) {
    return un_add(pose.position, un_apply(un_rotation_matrix(pose.rotation), point));
}

/// A pose that is given within another.
static inline un_pose un_pose_within(un_pose outer, un_pose inner) {
    return (un_pose){un_pose_apply(outer, inner.position), un_quaternion_then(inner.rotation, outer.rotation)};
}
