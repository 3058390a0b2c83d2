// A whole complex FFT of 64 points or any greater power of two, in place, for kernels. Each lane is one of its own.
//
// The forward transform sums with exp(2 pi i k x / size) and leaves harmonic k at un_lanes_plan.places[k]. The inverse
// takes them from there, so nothing is ever sorted. Neither divides by the size.
#pragma once

#include "math/fft.h"
#include "math/lanes_plan.h"

UN_INLINE void small_dft(const vc *in, int radix, vc *out) {
    if (radix == 8) {
        inverse_dft8(in, out);
    } else if (radix == 4) {
        inverse_dft4(in[0], in[1], in[2], in[3], out);
    } else {
        out[0] = vc_add(in[0], in[1]);
        out[1] = vc_sub(in[0], in[1]);
    }
}

/// a * (by[0] - i by[1])
UN_INLINE vc vc_unrotate(vc a, const float by[2]) {
    vf re = vf_splat(by[0]);
    vf im = vf_splat(by[1]);
    return (vc){vf_add(vf_mul(a.re, re), vf_mul(a.im, im)), vf_sub(vf_mul(a.im, re), vf_mul(a.re, im))};
}

/// One butterfly on points `stride` apart. Its output m is turned by twiddles[m * angle], unless those are null.
UN_INLINE void butterfly(vc *points, int stride, int radix, const float (*twiddles)[2], int angle, bool inverse) {
    vc in[8];
    vc out[8];
    UN_UNROLL
    for (int m = 0; m < radix; m++) {
        bool turns = inverse && m > 0 && twiddles != NULL;
        in[m] = turns ? vc_unrotate(points[m * stride], twiddles[m * angle]) : points[m * stride];
    }
    small_dft(in, radix, out);
    UN_UNROLL
    for (int m = 0; m < radix; m++) {
        vc value = out[inverse ? (radix - m) % radix : m];
        points[m * stride] = !inverse && m > 0 && twiddles != NULL ? vc_rotate(value, twiddles[m * angle]) : value;
    }
}

/// The pass that splits each run of `blocks` blocks into `radix` runs.
UN_INLINE void outer_pass(const un_lanes_plan *plan, vc *points, int blocks, int radix, bool inverse) {
    int all = plan->size / UN_LANES_BLOCK;
    int part = blocks / radix;
    for (int run = 0; run < all; run += blocks) {
        for (int j = 0; j < part * UN_LANES_BLOCK; j++) {
            butterfly(points + run * UN_LANES_PITCH + un_lanes_place(j), part * UN_LANES_PITCH, radix, plan->twiddles,
                      j * (all / blocks), inverse);
        }
    }
}

UN_INLINE void any_outer_pass(const un_lanes_plan *plan, vc *points, int blocks, bool inverse) {
    if (blocks >= 8) {
        outer_pass(plan, points, blocks, 8, inverse);
    } else if (blocks == 4) {
        outer_pass(plan, points, blocks, 4, inverse);
    } else if (blocks == 2) {
        outer_pass(plan, points, blocks, 2, inverse);
    }
}

UN_INLINE void across_block(const un_lanes_plan *plan, vc *block, bool inverse) {
    butterfly(block, 8, 8, NULL, 0, inverse);
    for (int j = 1; j < 8; j++) {
        butterfly(block + j, 8, 8, plan->twiddles, j * (plan->size / UN_LANES_BLOCK), inverse);
    }
}

UN_INLINE void along_block(vc *block, bool inverse) {
    for (int j = 0; j < UN_LANES_BLOCK; j += 8) {
        butterfly(block + j, 1, 8, NULL, 0, inverse);
    }
}

static void un_lanes_forward(const un_lanes_plan *plan, vc *points) {
    int blocks = plan->size / UN_LANES_BLOCK;
    for (int run = blocks; run > 1; run /= 8) {
        any_outer_pass(plan, points, run, false);
    }
    for (vc *block = points; block < points + blocks * UN_LANES_PITCH; block += UN_LANES_PITCH) {
        across_block(plan, block, false);
        along_block(block, false);
    }
}

static void un_lanes_inverse(const un_lanes_plan *plan, vc *points) {
    int blocks = plan->size / UN_LANES_BLOCK;
    for (vc *block = points; block < points + blocks * UN_LANES_PITCH; block += UN_LANES_PITCH) {
        along_block(block, true);
        across_block(plan, block, true);
    }
    for (int run = blocks > 8 ? blocks / 8 : blocks; run <= blocks; run *= 8) {
        any_outer_pass(plan, points, run, true);
    }
}
