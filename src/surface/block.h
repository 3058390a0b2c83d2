// A block of points on their way through the layers of the surface, as a structure of arrays.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"
#include "ground/atlas.h"
#include "math/elementary.h"

#define UN_BLOCK 64

/// Horizontal positions, as whole metres and a remainder. Kernels then need no doubles, and are as exact far from the
/// origin as near it. Arrays are indexed [x or z][point], and repeat the first point to fill the last vector.
typedef struct un_points {
    /// The bits of signed integers.
    _Alignas(UN_ALIGNMENT) uint32_t whole[2][UN_BLOCK];
    float part[2][UN_BLOCK];
    /// Set only if `has_y`.
    float y[UN_BLOCK];
    int count;
    bool has_y;
} un_points;

/// For a coordinate within 2^31 m.
static inline void un_coordinate_split(double coordinate, uint32_t *whole, float *part) {
    int32_t metres = (int32_t)coordinate;
    *whole = (uint32_t)metres;
    *part = (float)(coordinate - metres);
}

static inline void un_points_set(un_points *points, int index, double x, double z) {
    un_coordinate_split(x, &points->whole[0][index], &points->part[0][index]);
    un_coordinate_split(z, &points->whole[1][index], &points->part[1][index]);
}

/// A block of one point without a height, which needs no padding. It is held within 2^31 m.
static inline void un_points_set_one(un_points *points, double x, double z) {
    const double farthest = 2e9;
    un_points_set(points, 0, un_clamp(x, -farthest, farthest), un_clamp(z, -farthest, farthest));
    points->count = 1;
    points->has_y = false;
}

/// Adds one point of a block to another. A point without a height is above all water.
static inline void un_points_append(un_points *to, const un_points *from, int index) {
    for (int axis = 0; axis < 2; axis++) {
        to->whole[axis][to->count] = from->whole[axis][index];
        to->part[axis][to->count] = from->part[axis][index];
    }
    to->y[to->count++] = from->has_y ? from->y[index] : INFINITY;
    to->has_y = from->has_y;
}

static inline double un_points_coordinate(const un_points *points, int axis, int index) {
    return (int32_t)points->whole[axis][index] + (double)points->part[axis][index];
}

static inline un_places un_points_places(const un_points *points, un_simd widest) {
    return (un_places){{points->whole[0], points->whole[1]},
                       {points->part[0], points->part[1]},
                       points->count,
                       un_simd_for_count(widest, points->count)};
}

/// A factor on waves at each point.
typedef struct un_weights {
    _Alignas(UN_ALIGNMENT) float value[UN_BLOCK];
    float gradient[2][UN_BLOCK];
    float rate[UN_BLOCK];
} un_weights;

typedef struct un_wanted {
    bool normals;
    bool velocities;
    float shortest_wavelength;
    /// The last two of the answers, with the velocities.
    bool pressures;
    bool without_wakes;
    /// Points outside a river are dry. Otherwise its edges go on without end.
    bool only_within;
    /// Null, or what the shore leaves of each cascade at the points themselves. They have no rates, and gradients only
    /// with normals or velocities.
    const un_weights *shelter;
    /// The shelter leaves nothing of the longest cascade at any point, so reading it would only add zeros.
    bool lacks_longest;
} un_wanted;

typedef struct un_answers {
    _Alignas(UN_ALIGNMENT) float height[UN_BLOCK];
    float normal[3][UN_BLOCK];
    float velocity[3][UN_BLOCK];
    /// In metres of water: by how much the pressure exceeds that of the point's depth under the surface. Above the
    /// surface it goes on as a straight line.
    float extra_head[UN_BLOCK];
    /// As a share of gravity.
    float acceleration[3][UN_BLOCK];
    /// Only a river or a shore sets this.
    float bed[UN_BLOCK];
    /// Only a river sets this, from its un_flow.
    float channel[UN_BLOCK];
    /// Only a shore sets this. Outside its chart it is NaN, and the bed means nothing.
    float shore_distance[UN_BLOCK];
    /// A bit for each point that is in a dry hollow.
    uint64_t dry;
} un_answers;

/// Adds a slope to a point's normal.
static inline void un_answers_tilt(un_answers *answers, int i, const float slope[2]) {
    float x = answers->normal[0][i] / answers->normal[1][i] - slope[0];
    float z = answers->normal[2][i] / answers->normal[1][i] - slope[1];
    float up = 1 / sqrtf(x * x + z * z + 1);
    answers->normal[0][i] = x * up;
    answers->normal[1][i] = up;
    answers->normal[2][i] = z * up;
}
