// The beds that rivers dig, as a layer over one terrain. Only the squares that they touch have heights of their own.
#pragma once

#include "ground/solid.h"

#define UN_CARVED_SIDE 32

/// It never changes, and is shared by every carving that has it.
typedef struct un_carved_square {
    un_atomic references;
    /// Of all that it was made from.
    uint64_t key;
    float heights[UN_CARVED_SIDE][UN_CARVED_SIDE];
} un_carved_square;

typedef struct un_carving {
    uint32_t counts[2];
    /// In rows. Null where the terrain is as it was given.
    un_carved_square *squares[];
} un_carving;

/// Without any squares. Null if memory has run out.
un_carving *un_carving_create(un_heap *heap, const undine_terrain_def *terrain);

/// `carving` may be null, here and below.
void un_carving_free(un_carving *carving, un_heap *heap);

/// The one that holds a sample, or null.
static inline const un_carved_square *un_carved_square_at(const un_carving *carving, uint32_t column, uint32_t row) {
    return carving != NULL ? carving->squares[row / UN_CARVED_SIDE * carving->counts[0] + column / UN_CARVED_SIDE]
                           : NULL;
}

static inline float un_carved_sample(const un_solid *terrain, const un_carving *carving, uint32_t column,
                                     uint32_t row) {
    const un_carved_square *square = un_carved_square_at(carving, column, row);
    return square != NULL ? square->heights[row % UN_CARVED_SIDE][column % UN_CARVED_SIDE]
                          : terrain->heights[(size_t)row * terrain->terrain.columns + column];
}

/// At a place within the terrain's bounds.
double un_carved_height(const un_solid *terrain, const un_carving *carving, double x, double z);

/// Squares from the first up to the end, along x and z.
typedef struct un_square_range {
    uint32_t first[2];
    uint32_t end[2];
} un_square_range;

/// Those whose samples count for some place within the bounds.
un_square_range un_squares_within(const undine_terrain_def *terrain, const un_bounds *bounds);

/// 0 if none of those is carved.
uint64_t un_carving_hash(const un_carving *carving, un_square_range range);
