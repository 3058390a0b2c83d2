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

/// A plane's first field, in 2^-16 steps.
UN_INLINE vf un_first_field_at(const un_texel *plane, const un_place *place) {
    vf rows[2];
    UN_UNROLL
    for (size_t row = 0; row < 2; row++) {
        vi ends[2];
        vi_gather_neighbours(plane + row * UN_ROW_TEXELS, place->texels, ends);
        vf first = vi_unpack16(ends[0], 0);
        rows[row] = vf_mul_add(vf_sub(vi_unpack16(ends[1], 0), first), place->past[0], first);
    }
    return vf_mul_add(vf_sub(rows[1], rows[0]), place->past[1], rows[0]);
}

/// Both fields and their changes per texel, packed as in a texel and so good to about a step. What a caller leaves
/// unused is never computed.
typedef struct un_packed_pair {
    vi values;
    /// Indexed [axis].
    vi changes[2];
} un_packed_pair;

/// For vi_scale16. Floats near this bias lie 2^-15 apart, and it is one short so that a whole texel fits too.
UN_INLINE vi packed_share(vf past) {
    vi bits = vf_bits(vf_add(past, vf_splat(384 - 0x1p-15f)));
    return vi_join16(bits, bits);
}

/// A field's range is ten deviations, so the difference between neighbours fits 16 bits too.
UN_INLINE un_packed_pair un_packed_pair_at(const un_texel *plane, const un_place *place) {
    vi near_row[2];
    vi far_row[2];
    vi_gather_neighbours(plane, place->texels, near_row);
    vi_gather_neighbours(plane + UN_ROW_TEXELS, place->texels, far_row);
    const vi shares[2] = {packed_share(place->past[0]), packed_share(place->past[1])};
    vi near_change = vi_sub16(near_row[1], near_row[0]);
    vi far_change = vi_sub16(far_row[1], far_row[0]);
    vi near_value = vi_add16(near_row[0], vi_scale16(near_change, shares[0]));
    vi across = vi_sub16(vi_add16(far_row[0], vi_scale16(far_change, shares[0])), near_value);
    return (un_packed_pair){vi_add16(near_value, vi_scale16(across, shares[1])),
                            {vi_add16(near_change, vi_scale16(vi_sub16(far_change, near_change), shares[1])), across}};
}
