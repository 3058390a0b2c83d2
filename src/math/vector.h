// Vectors and matrices of three doubles, for geometry and rigid bodies.
#pragma once

#include "math/elementary.h"

typedef struct un_vec3 {
    double of[3];
} un_vec3;

typedef struct un_mat3 {
    un_vec3 rows[3];
} un_mat3;

static inline un_vec3 un_vec(double x, double y, double z) {
    return (un_vec3){{x, y, z}};
}

static inline un_vec3 un_axis(int axis) {
    return un_vec(axis == 0, axis == 1, axis == 2);
}

static inline un_vec3 un_from_floats(const float from[3]) {
    return un_vec((double)from[0], (double)from[1], (double)from[2]);
}

static inline un_vec3 un_from_doubles(const double from[3]) {
    return un_vec(from[0], from[1], from[2]);
}

static inline void un_to_floats(float to[3], un_vec3 a) {
    for (int axis = 0; axis < 3; axis++) {
        to[axis] = (float)a.of[axis];
    }
}

static inline void un_to_doubles(double to[3], un_vec3 a) {
    for (int axis = 0; axis < 3; axis++) {
        to[axis] = a.of[axis];
    }
}

static inline un_vec3 un_add(un_vec3 a, un_vec3 b) {
    return un_vec(a.of[0] + b.of[0], a.of[1] + b.of[1], a.of[2] + b.of[2]);
}

static inline un_vec3 un_sub(un_vec3 a, un_vec3 b) {
    return un_vec(a.of[0] - b.of[0], a.of[1] - b.of[1], a.of[2] - b.of[2]);
}

static inline un_vec3 un_mul(un_vec3 a, un_vec3 b) {
    return un_vec(a.of[0] * b.of[0], a.of[1] * b.of[1], a.of[2] * b.of[2]);
}

static inline un_vec3 un_scale(un_vec3 a, double factor) {
    return un_mul(a, un_vec(factor, factor, factor));
}

/// a + b * factor
static inline un_vec3 un_add_scaled(un_vec3 a, un_vec3 b, double factor) {
    return un_add(a, un_scale(b, factor));
}

static inline un_vec3 un_mix(un_vec3 a, un_vec3 b, double share) {
    return un_add_scaled(a, un_sub(b, a), share);
}

static inline double un_dot(un_vec3 a, un_vec3 b) {
    return a.of[0] * b.of[0] + a.of[1] * b.of[1] + a.of[2] * b.of[2];
}

static inline un_vec3 un_cross(un_vec3 a, un_vec3 b) {
    return un_vec(a.of[1] * b.of[2] - a.of[2] * b.of[1], a.of[2] * b.of[0] - a.of[0] * b.of[2],
                  a.of[0] * b.of[1] - a.of[1] * b.of[0]);
}

static inline double un_length(un_vec3 a) {
    return un_sqrt(un_dot(a, a));
}

/// Zero stays zero.
static inline un_vec3 un_unit(un_vec3 a) {
    return un_scale(a, 1 / un_max(un_length(a), 1e-150));
}

/// A unit vector at right angles to another.
static inline un_vec3 un_perpendicular(un_vec3 unit) {
    return un_unit(un_cross(unit, un_axis(un_abs(unit.of[0]) < 0.7 ? 0 : 1)));
}

static inline double un_largest(un_vec3 a) {
    return un_max(un_max(a.of[0], a.of[1]), a.of[2]);
}

static inline double un_smallest(un_vec3 a) {
    return un_min(un_min(a.of[0], a.of[1]), a.of[2]);
}

/// The horizontal unit vector of a direction in degrees: 0 is +Z and 90 is +X.
static inline un_vec3 un_heading(double degrees) {
    return un_vec(un_sin_turns(degrees / 360), 0, un_cos_turns(degrees / 360));
}

static inline un_mat3 un_diagonal(un_vec3 a) {
    return (un_mat3){{un_vec(a.of[0], 0, 0), un_vec(0, a.of[1], 0), un_vec(0, 0, a.of[2])}};
}

static inline double un_trace(un_mat3 m) {
    return m.rows[0].of[0] + m.rows[1].of[1] + m.rows[2].of[2];
}

static inline un_vec3 un_apply(un_mat3 m, un_vec3 a) {
    return un_vec(un_dot(m.rows[0], a), un_dot(m.rows[1], a), un_dot(m.rows[2], a));
}

/// By the transpose, which undoes a rotation.
static inline un_vec3 un_unapply(un_mat3 m, un_vec3 a) {
    return un_add_scaled(un_add_scaled(un_scale(m.rows[0], a.of[0]), m.rows[1], a.of[1]), m.rows[2], a.of[2]);
}

/// m + other * factor
static inline un_mat3 un_mat3_add(un_mat3 m, un_mat3 other, double factor) {
    for (int row = 0; row < 3; row++) {
        m.rows[row] = un_add_scaled(m.rows[row], other.rows[row], factor);
    }
    return m;
}

/// m + a a' * factor
static inline un_mat3 un_add_square(un_mat3 m, un_vec3 a, double factor) {
    return un_mat3_add(m, (un_mat3){{un_scale(a, a.of[0]), un_scale(a, a.of[1]), un_scale(a, a.of[2])}}, factor);
}

/// The x for which m x = b, by Cramer's rule.
static inline un_vec3 un_solve(un_mat3 m, un_vec3 b) {
    un_mat3 cofactors = {
        {un_cross(m.rows[1], m.rows[2]), un_cross(m.rows[2], m.rows[0]), un_cross(m.rows[0], m.rows[1])}};
    return un_scale(un_unapply(cofactors, b), 1 / un_dot(m.rows[0], cofactors.rows[0]));
}

/// A symmetric tensor after a rotation.
static inline un_mat3 un_turn_tensor(un_mat3 rotation, un_mat3 tensor) {
    un_mat3 turned;
    for (int row = 0; row < 3; row++) {
        turned.rows[row] = un_apply(rotation, un_apply(tensor, rotation.rows[row]));
    }
    return turned;
}

/// A box along the axes.
typedef struct un_box {
    un_vec3 low;
    un_vec3 high;
} un_box;

#define UN_EMPTY_BOX ((un_box){{{1e300, 1e300, 1e300}}, {{-1e300, -1e300, -1e300}}})

static inline un_box un_box_with(un_box box, un_vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
        box.low.of[axis] = un_min(box.low.of[axis], point.of[axis]);
        box.high.of[axis] = un_max(box.high.of[axis], point.of[axis]);
    }
    return box;
}

static inline un_box un_box_join(un_box box, un_box other) {
    return un_box_with(un_box_with(box, other.low), other.high);
}

static inline un_vec3 un_box_size(un_box box) {
    return un_sub(box.high, box.low);
}
