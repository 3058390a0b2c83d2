// A weighted sum of squared distances from planes (Garland and Heckbert).
#pragma once

#include "math/vector.h"

/// Its value at p is p' square p - 2 pull' p + rest.
typedef struct un_quadric {
    un_mat3 square;
    un_vec3 pull;
    double rest;
} un_quadric;

static inline void un_quadric_add_plane(un_quadric *sum, un_vec3 normal, un_vec3 point, double weight) {
    double distance = un_dot(normal, point);
    sum->square = un_add_square(sum->square, normal, weight);
    sum->pull = un_add_scaled(sum->pull, normal, weight * distance);
    sum->rest += weight * distance * distance;
}

static inline un_quadric un_quadric_sum(const un_quadric *a, const un_quadric *b) {
    return (un_quadric){un_mat3_add(a->square, b->square, 1), un_add(a->pull, b->pull), a->rest + b->rest};
}

static inline double un_quadric_at(const un_quadric *sum, un_vec3 point) {
    return un_dot(point, un_add_scaled(un_apply(sum->square, point), sum->pull, -2)) + sum->rest;
}

/// Adds a pull towards a point, which decides wherever the planes leave the lowest place open.
static inline un_quadric un_quadric_anchored(un_quadric sum, un_vec3 point, double weight) {
    return (un_quadric){un_mat3_add(sum.square, un_diagonal(un_vec(1, 1, 1)), weight),
                        un_add_scaled(sum.pull, point, weight), sum.rest + weight * un_dot(point, point)};
}

static inline un_vec3 un_quadric_lowest(const un_quadric *sum) {
    return un_solve(sum->square, sum->pull);
}
