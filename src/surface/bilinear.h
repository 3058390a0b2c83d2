// Bilinear interpolation of a plane's two fields, for kernels.
#pragma once

#include "math/simd.h"
#include "waves/transform.h"

/// For each lane, the texel before a position and how far past it the position lies.
typedef struct un_place {
    uint32_t texels[UN_LANES];
    vf past[2];
} un_place;

/// `coordinates` are in texels, less a half, so that rounding them finds the texel before.
UN_INLINE void un_place_find(un_place *place, const vf coordinates[2]) {
    vi indices[2];
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        vi rounded = vf_bits(vf_add(coordinates[axis], vf_splat(UN_ROUNDING_BIAS)));
        indices[axis] = vi_and(rounded, vi_splat(UNDINE_TILE_TEXELS - 1));
        place->past[axis] = vf_add(vf_wrap(coordinates[axis]), vf_splat(0.5f));
    }
    vi_store(place->texels, vi_add(vi_mul(indices[1], vi_splat(UN_ROW_TEXELS)), indices[0]));
}

/// Two fields in 2^-16 steps, and their changes per texel indexed [field][axis]. What a caller leaves unused is never
/// computed.
typedef struct un_pair {
    vf values[2];
    vf changes[2][2];
} un_pair;

UN_INLINE un_pair un_pair_at(const un_texel *plane, const un_place *place) {
    vi near_row[2];
    vi far_row[2];
    vi_gather_neighbours(plane, place->texels, near_row);
    vi_gather_neighbours(plane + UN_ROW_TEXELS, place->texels, far_row);
    un_pair pair;
    UN_UNROLL
    for (int field = 0; field < 2; field++) {
        vf near_first = vi_unpack16(near_row[0], field);
        vf far_first = vi_unpack16(far_row[0], field);
        vf near_change = vf_sub(vi_unpack16(near_row[1], field), near_first);
        vf far_change = vf_sub(vi_unpack16(far_row[1], field), far_first);
        vf near_value = vf_mul_add(near_change, place->past[0], near_first);
        vf far_value = vf_mul_add(far_change, place->past[0], far_first);
        pair.changes[field][0] = vf_mul_add(vf_sub(far_change, near_change), place->past[1], near_change);
        pair.changes[field][1] = vf_sub(far_value, near_value);
        pair.values[field] = vf_mul_add(pair.changes[field][1], place->past[1], near_value);
    }
    return pair;
}
