// A whole complex FFT of 64 points or any greater power of two, for kernels. Each lane is one of its own.
//
// The forward transform sums with exp(2 pi i k x / size) and leaves harmonic k at un_lanes_plan.places. The inverse
// takes them from there, so nothing is ever sorted. Neither divides by the size. The first pass reads from the caller,
// and the last writes to it, so the points are only in the buffer in between. The inverse drops the harmonics from
// 3/8 of the size up, whatever they hold.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "math/butterflies.h"
#include "math/lanes_plan.h"

/// a * (by[0] - i by[1])
UN_INLINE vc vc_unrotate(vc a, const float by[2]) {
    vf re = vf_splat(by[0]);
    vf im = vf_splat(by[1]);
    return (vc){vf_add(vf_mul(a.re, re), vf_mul(a.im, im)), vf_sub(vf_mul(a.im, re), vf_mul(a.re, im))};
}

/// A butterfly whose points are `stride` apart. `turns` may be null for none.
typedef struct un_lanes_butterfly {
    vc *points;
    ptrdiff_t stride;
    const un_fft_turns *turns;
    int radix;
    /// In the outermost pass: the caller's own, and its first point and the way to the next.
    void *context;
    int first;
    int part;
} un_lanes_butterfly;

/// Which of the caller's points the forward transform's source gives, and which the inverse's sink takes.
UN_INLINE int un_lanes_input(const un_lanes_butterfly *own, int point) {
    return own->first + point * own->part;
}

UN_INLINE int un_lanes_output(const un_lanes_butterfly *own, int point) {
    return un_lanes_input(own, (own->radix - point) % own->radix);
}

UN_INLINE vc load_plain(const void *butterfly, int point) {
    const un_lanes_butterfly *own = butterfly;
    return own->points[point * own->stride];
}

UN_INLINE void store_turned(void *butterfly, int point, vc value) {
    const un_lanes_butterfly *own = butterfly;
    own->points[point * own->stride] =
        point > 0 && own->turns != NULL ? vc_rotate(value, own->turns->of[point]) : value;
}

UN_INLINE vc load_unturned(const void *butterfly, int point) {
    const un_lanes_butterfly *own = butterfly;
    vc value = load_plain(own, point);
    return point > 0 && own->turns != NULL ? vc_unrotate(value, own->turns->of[point]) : value;
}

/// The inverse is the same sum, with its outputs in the opposite order.
UN_INLINE void store_opposite(void *butterfly, int point, vc value) {
    const un_lanes_butterfly *own = butterfly;
    own->points[(own->radix - point) % own->radix * own->stride] = value;
}

UN_INLINE void butterfly(vc *points, ptrdiff_t stride, const un_fft_turns *turns, bool inverse) {
    un_lanes_butterfly own = {.points = points, .stride = stride, .turns = turns, .radix = 8};
    if (inverse) {
        un_butterfly(load_unturned, store_opposite, &own);
    } else {
        un_butterfly(load_plain, store_turned, &own);
    }
}

/// Between each eight blocks, in a transform that is too long for its first pass to do that.
UN_INLINE void between_blocks(const un_lanes_plan *plan, vc *points, bool inverse) {
    for (int run = 0; plan->size > 8 * UN_LANES_BLOCK && run < plan->size; run += 8 * UN_LANES_BLOCK) {
        for (int j = 0; j < UN_LANES_BLOCK; j++) {
            butterfly(points + un_lanes_place(run) + j, UN_LANES_PITCH, &plan->between_blocks[j], inverse);
        }
    }
}

/// Two runs of memory that the caller will need next. The passes within a block touch no memory but their own, so
/// that is when to fetch: each block takes as many floats from either run as its points have real parts.
typedef struct un_lanes_ahead {
    const float *runs[2];
} un_lanes_ahead;

/// One butterfly's share, of the sixteen in a block.
UN_INLINE void fetch_share(un_lanes_ahead *ahead) {
    enum { SHARE = UN_LANES_BLOCK * UN_LANES / 16 };
    UN_UNROLL
    for (int run = 0; run < 2; run++) {
        UN_UNROLL
        for (int first = 0; first < SHARE; first += UN_LINE_FLOATS) {
            UN_PREFETCH(ahead->runs[run] + first);
        }
        ahead->runs[run] += SHARE;
    }
}

UN_INLINE void across_block(const un_lanes_plan *plan, vc *block, bool inverse, un_lanes_ahead *ahead) {
    butterfly(block, 8, NULL, inverse);
    fetch_share(ahead);
    for (int j = 1; j < 8; j++) {
        butterfly(block + j, 8, &plan->between_blocks[8 * j], inverse);
        fetch_share(ahead);
    }
}

/// The inverse's first butterfly. Its fourth and fifth inputs are the harmonics that are dropped.
UN_INLINE void join_in_band(vc in[8]) {
    un_lanes_butterfly own = {.points = in, .stride = 1, .radix = 8};
    un_both_ways ones = both_ways(in[1], in[5]);
    un_both_ways twos = both_ways(in[2], in[6]);
    un_both_ways odd_sums = both_ways(ones.sum, in[7]);
    un_both_ways odd_differences = both_ways_i(ones.difference, in[7]);
    un_both_ways even_sums = both_ways(in[0], twos.sum);
    un_both_ways even_differences = both_ways_i(in[0], twos.difference);
    give_pair(store_opposite, &own, 0, both_ways(even_sums.sum, odd_sums.sum));
    give_pair(store_opposite, &own, 2, both_ways_i(even_sums.difference, odd_sums.difference));
    give_pair(store_opposite, &own, 1, both_ways(even_differences.sum, turned_an_eighth(odd_differences.difference)));
    give_pair(store_opposite, &own, 3, both_ways_i(even_differences.difference, turned_an_eighth(odd_differences.sum)));
}

/// The forward transform's last two passes. A block ends with the harmonics of one residue modulo the count of blocks.
static un_lanes_ahead un_lanes_forward_block(const un_lanes_plan *plan, vc *block, un_lanes_ahead ahead) {
    across_block(plan, block, false, &ahead);
    for (int j = 0; j < UN_LANES_BLOCK; j += 8) {
        butterfly(block + j, 1, NULL, false);
        fetch_share(&ahead);
    }
    return ahead;
}

/// The inverse's first two.
static un_lanes_ahead un_lanes_inverse_block(const un_lanes_plan *plan, vc *block, un_lanes_ahead ahead) {
    for (int j = 0; j < UN_LANES_BLOCK; j += 8) {
        join_in_band(block + j);
        fetch_share(&ahead);
    }
    across_block(plan, block, true, &ahead);
    return ahead;
}

/// The one harmonic that the inverse would keep, though it drops its opposite. Call it before the first block's turn.
UN_INLINE void un_lanes_trim_band(const un_lanes_plan *plan, vc *points) {
    points[plan->places[1][3 * plan->size / 8]] = (vc){vf_splat(0), vf_splat(0)};
}

UN_INLINE void outer_pass(const un_lanes_plan *plan, vc *points, int radix, un_point_source *source,
                          un_point_sink *sink, void *context) {
    int part = radix == 8 ? UN_LANES_BLOCK : plan->size / radix;
    for (int j = 0; j < part; j++) {
        un_lanes_butterfly own = {
            points + un_lanes_place(j), un_lanes_place(part), &plan->outermost[j], radix, context, j, part};
        un_butterfly_of(radix, source, sink, &own);
    }
}

UN_INLINE void any_outer_pass(const un_lanes_plan *plan, vc *points, un_point_source *source, un_point_sink *sink,
                              void *context) {
    switch (plan->outer_radix) {
    case 8:
        outer_pass(plan, points, 8, source, sink, context);
        break;
    case 4:
        outer_pass(plan, points, 4, source, sink, context);
        break;
    case 2:
        outer_pass(plan, points, 2, source, sink, context);
        break;
    default:
        outer_pass(plan, points, 1, source, sink, context);
    }
}

/// All but the passes within the blocks. The source and the sink get an un_lanes_butterfly.
UN_INLINE void un_lanes_begin_forward(const un_lanes_plan *plan, un_point_source *source, void *from, vc *points) {
    any_outer_pass(plan, points, source, store_turned, from);
    between_blocks(plan, points, false);
}

UN_INLINE void un_lanes_end_inverse(const un_lanes_plan *plan, vc *points, un_point_sink *sink, void *to) {
    between_blocks(plan, points, true);
    any_outer_pass(plan, points, load_unturned, sink, to);
}
