// Where a patch's nodes lie, in the world and in memory.
//
// The world's node n is kept in slot n % resolution, so a patch moves without copying. A plane is cut into strips of
// 16 columns, which lie one after the other, so that a pass down the columns reads memory in order.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "math/elementary.h"

enum { UN_WAKE_STRIP = 16, UN_WAKE_LEAST_RESOLUTION = 64 };

/// As shares of the width: the rim that absorbs waves, and the part of it over which what is left fades from sight.
#define UN_WAKE_RIM (1 / 8.0)
#define UN_WAKE_FADE (1 / 16.0)

typedef struct un_wake_grid {
    int resolution;
    double cell;
    /// The world's numbers of its first column and row.
    int64_t corner[2];
} un_wake_grid;

static inline size_t un_wake_nodes(const un_wake_grid *grid) {
    return (size_t)grid->resolution * (size_t)grid->resolution;
}

/// Of the patch's own column or row.
static inline int un_wake_slot(const un_wake_grid *grid, int axis, int node) {
    return (int)((uint64_t)(grid->corner[axis] + node) & (uint64_t)(grid->resolution - 1));
}

/// Add UN_WAKE_STRIP times the row's slot.
static inline int un_wake_column_offset(const un_wake_grid *grid, int slot) {
    return slot / UN_WAKE_STRIP * UN_WAKE_STRIP * grid->resolution + slot % UN_WAKE_STRIP;
}

/// A world coordinate in the patch's own columns or rows.
static inline double un_wake_within(const un_wake_grid *grid, int axis, double coordinate) {
    return coordinate / grid->cell - (double)grid->corner[axis];
}

/// In cells; under 0 outside.
static inline double un_wake_from_edge(const un_wake_grid *grid, double within) {
    return un_min(within, grid->resolution - 1 - within);
}

/// In metres, of a place in the world; under 0 outside.
static inline double un_wake_margin(const un_wake_grid *grid, double x, double z) {
    return grid->cell * un_min(un_wake_from_edge(grid, un_wake_within(grid, 0, x)),
                               un_wake_from_edge(grid, un_wake_within(grid, 1, z)));
}
