#include "math/rotation.h"

#include "base/error.h"

static un_vec3 vector_part(un_quaternion q) {
    return un_from_doubles(q.of);
}

undine_status un_quaternion_normalise(un_quaternion *rotation, undine_error *error) {
    double length = un_sqrt(un_dot(vector_part(*rotation), vector_part(*rotation)) + rotation->of[3] * rotation->of[3]);
    if (!(length > 1e-6 && length < 1e6)) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "rotation is zero, not finite or longer than a million; no turn at all is 0, 0, 0, 1");
    }
    for (int i = 0; un_abs(length - 1) > 1e-14 && i < 4; i++) {
        rotation->of[i] /= length;
    }
    return UNDINE_OK;
}

undine_status un_quaternion_read(un_quaternion *rotation, const float given[4], undine_error *error) {
    *rotation = (un_quaternion){{(double)given[0], (double)given[1], (double)given[2], (double)given[3]}};
    return un_quaternion_normalise(rotation, error);
}

un_quaternion un_quaternion_about(un_vec3 turn) {
    double half = un_length(turn) / (2 * UN_TAU);
    un_vec3 axis = un_scale(un_unit(turn), un_sin_turns(half));
    return (un_quaternion){{axis.of[0], axis.of[1], axis.of[2], un_cos_turns(half)}};
}

un_quaternion un_quaternion_then(un_quaternion first, un_quaternion second) {
    un_vec3 a = vector_part(second);
    un_vec3 b = vector_part(first);
    un_vec3 axis = un_add_scaled(un_add_scaled(un_cross(a, b), a, first.of[3]), b, second.of[3]);
    return (un_quaternion){{axis.of[0], axis.of[1], axis.of[2], first.of[3] * second.of[3] - un_dot(a, b)}};
}

un_mat3 un_rotation_matrix(un_quaternion rotation) {
    double x = rotation.of[0];
    double y = rotation.of[1];
    double z = rotation.of[2];
    double w = rotation.of[3];
    return (un_mat3){{un_vec(1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
                      un_vec(2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
                      un_vec(2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y))}};
}
