// The steps from a place to a terrain's height there, for one place and for the kernel that takes many.
#pragma once

#include <string.h>

#include "ground/atlas.h"
#include "ground/carving.h"
#include "math/cpu.h"
#include "math/elementary.h"

/// A place among a terrain's samples: the one before it, and the share of the way to the next.
typedef struct un_between {
    int32_t sample;
    double share;
} un_between;

static inline un_between un_place_along(const undine_terrain_def *def, int axis, double coordinate) {
    double last = (axis == 0 ? def->columns : def->rows) - 1;
    double place = un_clamp((coordinate - def->origin[axis]) / def->cell_size[axis], 0, last);
    int32_t sample = (int32_t)un_min(place, last - 1);
    return (un_between){sample, place - sample};
}

/// The four samples of a cell, in rows. Most cells lie within one square.
static inline void un_read_corners(const un_solid *terrain, const un_carving *carving, uint32_t column, uint32_t row,
                                   float corners[4]) {
    if (carving != NULL && ((column + 1) % UN_CARVED_SIDE == 0 || (row + 1) % UN_CARVED_SIDE == 0)) {
        for (uint32_t i = 0; i < 4; i++) {
            corners[i] = un_carved_sample(terrain, carving, column + i % 2, row + i / 2);
        }
        return;
    }
    const un_carved_square *square = un_carved_square_at(carving, column, row);
    const float *near = square != NULL ? &square->heights[row % UN_CARVED_SIDE][column % UN_CARVED_SIDE]
                                       : &terrain->heights[(size_t)row * terrain->terrain.columns + column];
    const float *far = square != NULL ? &square->heights[row % UN_CARVED_SIDE + 1][column % UN_CARVED_SIDE]
                                      : near + terrain->terrain.columns;
    memcpy(corners, near, 2 * sizeof *near);
    memcpy(corners + 2, far, 2 * sizeof *far);
}

static inline double un_mix_corners(const float corners[4], double across, double down) {
    double near = (double)corners[0] + ((double)corners[1] - (double)corners[0]) * across;
    double far = (double)corners[2] + ((double)corners[3] - (double)corners[2]) * across;
    return near + (far - near) * down;
}

/// Of the places that have bits.
static inline uint64_t un_places_within(const un_bounds *bounds, const double *x, const double *z, uint64_t places) {
    uint64_t within = 0;
    while (places != 0) {
        int i = un_take_bit(&places);
        within |= (uint64_t)un_bounds_hold(bounds, x[i], z[i]) << i;
    }
    return within;
}

/// The heights at `count` places, as un_carved_height gives them. Returns those within the terrain's bounds.
typedef uint64_t un_terrain_kernel(const un_solid *terrain, const un_carving *carving, const double *x, const double *z,
                                   int count, double *heights);

#define UN_DECLARE_TERRAIN(simd) un_terrain_kernel un_terrain_sample_##simd;
UN_EACH_SIMD(UN_DECLARE_TERRAIN)
