#include "ground/atlas.h"
#include "math/simd.h"

/// A plain loop, which a compiler can vectorise for the instruction set in hand.
un_plot UN_KERNEL(un_places_box)(const un_places *places) {
    un_plot box = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (int i = 0; i < places->count; i++) {
        UN_UNROLL
        for (int axis = 0; axis < 2; axis++) {
            int32_t metres = (int32_t)places->whole[axis][i];
            box.low[axis] = metres < box.low[axis] ? metres : box.low[axis];
            box.high[axis] = metres > box.high[axis] ? metres : box.high[axis];
        }
    }
    return box;
}

/// Its sign is exact.
UN_INLINE vf metres_past(const uint32_t *whole, int32_t edge) {
    return vi_to_float(vi_add(vi_load(whole), vi_splat(0u - (uint32_t)edge)));
}

uint64_t UN_KERNEL(un_places_within)(const un_places *places, const un_plot *box) {
    uint64_t outside = 0;
    for (size_t first = 0; first < (size_t)places->count; first += UN_LANES) {
        const uint32_t *x = places->whole[0] + first;
        const uint32_t *z = places->whole[1] + first;
        vf past_low = vf_min(metres_past(x, box->low[0]), metres_past(z, box->low[1]));
        vf past_high = vf_max(metres_past(x, box->high[0]), metres_past(z, box->high[1]));
        outside |= vf_bits_above(vf_max(vf_negate(past_low), past_high), vf_splat(0), first);
    }
    return un_first_bits(places->count) & ~outside;
}
