// Finds a vector of places in a grid, and mixes the four samples round each.
#pragma once

#include "ground/atlas.h"
#include "ground/ruler.h"
#include "math/simd.h"

/// The cells that hold some places, or for places outside the grid the nearest. Indexed [x or z].
typedef struct un_grid_cells {
    vf cell[2];
    /// The share of the cell that lies before the place.
    vf past[2];
    /// From the first cell.
    vf metres[2];
    /// By how many cells the place is outside the grid.
    vf outside;
} un_grid_cells;

/// Returns `outside` for that axis. It measures from the nearest node, to keep the fraction's bits.
UN_INLINE vf un_grid_measure(un_grid_cells *found, int axis, const un_ruler *ruler, vi whole, vf part) {
    const vf zero = vf_splat(0);
    const vf one = vf_splat(1);
    vf metres = vi_to_float(vi_add(whole, vi_splat(0u - ruler->whole)));
    vf rest = vf_sub(part, vf_splat(ruler->part));
    found->metres[axis] = vf_add(metres, rest);
    vf node = vf_nearest_whole(vf_clamp(vf_scale(found->metres[axis], ruler->per_metre), zero, vf_splat(ruler->count)));
    vf from_node = vf_add(vf_sub(metres, vf_scale(node, ruler->cell[0])), vf_sub(rest, vf_scale(node, ruler->cell[1])));
    vf past = vf_scale(from_node, ruler->per_metre);
    found->cell[axis] = vf_clamp(vf_where_above(zero, past, vf_sub(node, one), node), zero, vf_splat(ruler->count - 1));
    past = vf_add(past, vf_sub(node, found->cell[axis]));
    found->past[axis] = vf_clamp(past, zero, one);
    return vf_abs(vf_sub(past, found->past[axis]));
}

/// For the vector of places that begins at `first`.
UN_INLINE un_grid_cells un_grid_find(const un_ruler rulers[2], const un_places *places, size_t first) {
    un_grid_cells found;
    vf outside[2];
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        outside[axis] = un_grid_measure(&found, axis, &rulers[axis], vi_load(places->whole[axis] + first),
                                        vf_load(places->part[axis] + first));
    }
    found.outside = vf_max(outside[0], outside[1]);
    return found;
}

/// The first sample of each cell, in rows of that many.
UN_INLINE void un_grid_index(const vf cell[2], uint32_t columns, uint32_t indices[UN_LANES]) {
    vi_store(indices, vi_add(vi_mul(vf_to_integer(cell[1]), vi_splat(columns)), vf_to_integer(cell[0])));
}

/// Two rows of two.
UN_INLINE void un_grid_corners(const float *samples, size_t columns, const uint32_t *indices, vf corners[4]) {
    UN_UNROLL
    for (size_t row = 0; row < 2; row++) {
        vi ends[2];
        vi_gather_neighbours((const void *)(samples + row * columns), indices, ends);
        corners[2 * row] = vf_from_bits(ends[0]);
        corners[2 * row + 1] = vf_from_bits(ends[1]);
    }
}

UN_INLINE vf un_grid_mix(const vf corners[4], const vf past[2]) {
    return vf_mix(vf_mix(corners[0], corners[1], past[0]), vf_mix(corners[2], corners[3], past[0]), past[1]);
}
