#pragma once

#include <math.h>
#include <stdbool.h>

/// A box in the world.
typedef struct extent {
    bool has_points;
    double low[3];
    double high[3];
} extent;

static inline void extent_add(extent *box, double x, double y, double z) {
    const double point[3] = {x, y, z};
    for (int axis = 0; axis < 3; axis++) {
        box->low[axis] = box->has_points ? fmin(box->low[axis], point[axis]) : point[axis];
        box->high[axis] = box->has_points ? fmax(box->high[axis], point[axis]) : point[axis];
    }
    box->has_points = true;
}

static inline double extent_longest(const extent *box) {
    return fmax(fmax(box->high[0] - box->low[0], box->high[1] - box->low[1]), box->high[2] - box->low[2]);
}
