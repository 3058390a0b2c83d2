// A block of points on their way through the layers of the surface, as a structure of arrays.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define UN_BLOCK 64

/// Horizontal positions, as whole metres and a remainder. Kernels then need no doubles, and are as exact far from the
/// origin as near it. Arrays are indexed [x or z][point], and are padded with zeros to fill the last vector.
typedef struct un_points {
    int count;
    /// The bits of signed integers.
    uint32_t whole[2][UN_BLOCK];
    float part[2][UN_BLOCK];
    /// Set only if `has_y`.
    float y[UN_BLOCK];
    bool has_y;
} un_points;

typedef struct un_wanted {
    bool normals;
    bool velocities;
    float shortest_wavelength;
} un_wanted;

typedef struct un_answers {
    float height[UN_BLOCK];
    float normal[3][UN_BLOCK];
    float velocity[3][UN_BLOCK];
} un_answers;
