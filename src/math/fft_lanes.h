// A whole complex FFT of 64 points or any greater power of two, for kernels. Each lane is one of its own.
//
// The forward transform sums with exp(2 pi i k x / size) and leaves harmonic k at un_lanes_plan.places. The inverse
// takes them from there, so nothing is ever sorted. Neither divides by the size. The first pass reads from the caller,
// and the last writes to it, so the points are only in the buffer in between. The inverse drops the harmonics from
// 3/8 of the size up, whatever they hold.
#pragma once

#include "math/fft.h"
#include "math/lanes_plan.h"

/// Gives or takes the point x. It becomes part of the transform's outermost loop.
typedef vc un_lanes_source(void *from, int x);
typedef void un_lanes_sink(void *to, int x, vc value);

/// a * (by[0] - i by[1])
UN_INLINE vc vc_unrotate(vc a, const float by[2]) {
    vf re = vf_splat(by[0]);
    vf im = vf_splat(by[1]);
    return (vc){vf_add(vf_mul(a.re, re), vf_mul(a.im, im)), vf_sub(vf_mul(a.im, re), vf_mul(a.re, im))};
}

UN_INLINE void small_dft(const vc *in, int radix, vc *out) {
    if (radix == 8) {
        inverse_dft8(in, out);
    } else if (radix == 4) {
        inverse_dft4(in[0], in[1], in[2], in[3], out);
    } else if (radix == 2) {
        out[0] = vc_add(in[0], in[1]);
        out[1] = vc_sub(in[0], in[1]);
    } else {
        out[0] = in[0];
    }
}

/// A forward butterfly into points that are `stride` apart. `turns` may be null for none.
UN_INLINE void split(const vc *in, int radix, const un_fft_turns *turns, vc *points, ptrdiff_t stride) {
    vc out[8];
    small_dft(in, radix, out);
    UN_UNROLL
    for (int m = 0; m < radix; m++) {
        points[m * stride] = m > 0 && turns != NULL ? vc_rotate(out[m], turns->of[m]) : out[m];
    }
}

/// Its inverse. The output m is at (radix - m) % radix.
UN_INLINE void join(const vc *points, ptrdiff_t stride, const un_fft_turns *turns, int radix, vc *out) {
    vc in[8];
    UN_UNROLL
    for (int m = 0; m < radix; m++) {
        in[m] = m > 0 && turns != NULL ? vc_unrotate(points[m * stride], turns->of[m]) : points[m * stride];
    }
    small_dft(in, radix, out);
}

UN_INLINE void butterfly(vc *points, ptrdiff_t stride, const un_fft_turns *turns, bool inverse) {
    vc values[8];
    if (inverse) {
        join(points, stride, turns, 8, values);
    }
    UN_UNROLL
    for (int m = 0; m < 8; m++) {
        if (inverse) {
            points[m * stride] = values[(8 - m) % 8];
        } else {
            values[m] = points[m * stride];
        }
    }
    if (!inverse) {
        split(values, 8, turns, points, stride);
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

/// Its fourth and fifth inputs are the harmonics that are dropped.
UN_INLINE void join_in_band(vc in[8]) {
    vc sums[2] = {vc_add(in[2], in[6]), vc_add(in[1], in[5])};
    vc differences[2] = {vc_sub(in[2], in[6]), vc_sub(in[1], in[5])};
    vc even[4] = {vc_add(in[0], sums[0]), vc_add_i(in[0], differences[0]), vc_sub(in[0], sums[0]),
                  vc_sub_i(in[0], differences[0])};
    vc odd[4] = {vc_add(sums[1], in[7]), vc_sub_i(differences[1], in[7]), vc_sub(sums[1], in[7]),
                 vc_add_i(differences[1], in[7])};
    vc out[8];
    join_halves(even, odd, out);
    UN_UNROLL
    for (int m = 0; m < 8; m++) {
        in[m] = out[(8 - m) % 8];
    }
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

/// One of the source and the sink is null.
UN_INLINE void outer_pass(const un_lanes_plan *plan, vc *points, int radix, un_lanes_source *source,
                          un_lanes_sink *sink, void *context) {
    int part = radix == 8 ? UN_LANES_BLOCK : plan->size / radix;
    for (int j = 0; j < part; j++) {
        vc values[8];
        if (sink != NULL) {
            join(points + un_lanes_place(j), un_lanes_place(part), &plan->outermost[j], radix, values);
        }
        UN_UNROLL
        for (int m = 0; m < radix; m++) {
            if (sink != NULL) {
                sink(context, j + m * part, values[(radix - m) % radix]);
            } else {
                values[m] = source(context, j + m * part);
            }
        }
        if (sink == NULL) {
            split(values, radix, &plan->outermost[j], points + un_lanes_place(j), un_lanes_place(part));
        }
    }
}

UN_INLINE void any_outer_pass(const un_lanes_plan *plan, vc *points, un_lanes_source *source, un_lanes_sink *sink,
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

/// All but the passes within the blocks.
UN_INLINE void un_lanes_begin_forward(const un_lanes_plan *plan, un_lanes_source *source, void *from, vc *points) {
    any_outer_pass(plan, points, source, NULL, from);
    between_blocks(plan, points, false);
}

UN_INLINE void un_lanes_end_inverse(const un_lanes_plan *plan, vc *points, un_lanes_sink *sink, void *to) {
    between_blocks(plan, points, true);
    any_outer_pass(plan, points, NULL, sink, to);
}
