// An inverse FFT of 256 points from the harmonics -64 to 63, for kernels. Each lane is a transform of its own.
//
//     out[x] = sum over m of in[m + 64] * exp(2 pi i m x / 256)
//
// The outputs are made a quarter at a time: those at x = 4p + quarter. Since half the harmonics are zero, a quarter is
// a transform of 64 points, done as 8 x 8 in a buffer that stays in the first cache. Its second step leaves the results
// in registers, so that the caller can store them in the layout that it needs.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "math/fft_plan.h"
#include "math/simd.h"

#define UN_FFT_INPUTS (2 * UN_FFT_BAND)
#define UN_FFT_NARROW_BAND 48
#define ROOT_HALF 0.70710678f

typedef struct un_fft_quarter {
    vc partial[8][8];
} un_fft_quarter;

UN_INLINE void inverse_dft4(vc a, vc b, vc c, vc d, vc out[4]) {
    vc even_sum = vc_add(a, c);
    vc even_difference = vc_sub(a, c);
    vc odd_sum = vc_add(b, d);
    vc odd_difference = vc_sub(b, d);
    out[0] = vc_add(even_sum, odd_sum);
    out[1] = vc_add_i(even_difference, odd_difference);
    out[2] = vc_sub(even_sum, odd_sum);
    out[3] = vc_sub_i(even_difference, odd_difference);
}

/// From the transforms of the even and the odd inputs.
UN_INLINE void join_halves(const vc even[4], const vc odd[4], vc out[8]) {
    vf root_half = vf_splat(ROOT_HALF);
    vc eighth = vc_scale(vc_add_i(odd[1], odd[1]), root_half);
    vc three_eighths = vc_scale(vc_add_i(odd[3], odd[3]), root_half);
    out[0] = vc_add(even[0], odd[0]);
    out[4] = vc_sub(even[0], odd[0]);
    out[1] = vc_add(even[1], eighth);
    out[5] = vc_sub(even[1], eighth);
    out[2] = vc_add_i(even[2], odd[2]);
    out[6] = vc_sub_i(even[2], odd[2]);
    out[3] = vc_add_i(even[3], three_eighths);
    out[7] = vc_sub_i(even[3], three_eighths);
}

UN_INLINE void inverse_dft8(const vc in[8], vc out[8]) {
    vc even[4];
    vc odd[4];
    inverse_dft4(in[0], in[2], in[4], in[6], even);
    inverse_dft4(in[1], in[3], in[5], in[7], odd);
    join_halves(even, odd, out);
}

/// Harmonics n and n - 64 as the outputs 4p + quarter see them.
UN_INLINE vc fold_harmonics(vc positive, vc negative, int quarter) {
    switch (quarter) {
    case 0:
        return vc_add(positive, negative);
    case 1:
        return vc_sub_i(positive, negative);
    case 2:
        return vc_sub(positive, negative);
    default:
        return vc_add_i(positive, negative);
    }
}

/// Turns by angle / UN_FFT_SIZE, which is known when compiling, so that whole eighths of a turn cost less.
UN_INLINE vc turn(const un_fft_plan *plan, vc a, int angle) {
    switch ((angle + UN_FFT_SIZE) % UN_FFT_SIZE) {
    case 0:
        return a;
    case UN_FFT_SIZE / 8:
        return vc_scale(vc_add_i(a, a), vf_splat(ROOT_HALF));
    case UN_FFT_SIZE / 4:
        return vc_scale_i(a, 1);
    case 7 * UN_FFT_SIZE / 8:
        return vc_scale(vc_sub_i(a, a), vf_splat(ROOT_HALF));
    default:
        return vc_rotate(a, plan->twiddles[(angle + UN_FFT_SIZE) % UN_FFT_SIZE]);
    }
}

/// The input for harmonic n = first + 8 j of a quarter. In a narrow band, n or n - 64 is often known to be zero.
UN_INLINE vc quarter_input(const un_fft_plan *plan, const vc *in, int j, int quarter, bool narrow) {
    const vc *negative = in + (size_t)8 * (size_t)j;
    const vc *positive = negative + UN_FFT_BAND;
    if (narrow && 8 * j >= UN_FFT_NARROW_BAND) {
        return turn(plan, *negative, (8 * j - UN_FFT_BAND) * quarter);
    }
    bool lone = narrow && 8 * j < UN_FFT_BAND - UN_FFT_NARROW_BAND;
    return turn(plan, lone ? *positive : fold_harmonics(*positive, *negative, quarter), 8 * j * quarter);
}

UN_INLINE void begin_quarter(const un_fft_plan *plan, const vc *in, int quarter, bool narrow, un_fft_quarter *work) {
    for (int first = 0; first < 8; first++) {
        vc folded[8];
        UN_UNROLL
        for (int j = 0; j < 8; j++) {
            folded[j] = quarter_input(plan, in + first, j, quarter, narrow);
        }
        vc out[8];
        inverse_dft8(folded, out);
        UN_UNROLL
        for (int p = 0; p < 8; p++) {
            work->partial[p][first] = out[p];
        }
    }
}

/// Each call has constants, so that its folding and its trivial twiddles cost nothing.
UN_INLINE void begin_any_quarter(const un_fft_plan *plan, const vc *in, int quarter, bool narrow,
                                 un_fft_quarter *work) {
    switch (quarter) {
    case 0:
        begin_quarter(plan, in, 0, narrow, work);
        break;
    case 1:
        begin_quarter(plan, in, 1, narrow, work);
        break;
    case 2:
        begin_quarter(plan, in, 2, narrow, work);
        break;
    default:
        begin_quarter(plan, in, 3, narrow, work);
    }
}

static void fft_begin(const un_fft_plan *plan, const vc in[UN_FFT_INPUTS], int band, int quarter,
                      un_fft_quarter *work) {
    if (band <= UN_FFT_NARROW_BAND) {
        begin_any_quarter(plan, in, quarter, true, work);
    } else {
        begin_any_quarter(plan, in, quarter, false, work);
    }
}

/// Takes the output at x. It becomes part of the transform's last loop.
typedef void un_fft_sink(void *destination, int x, vc value);

/// The harmonics of magnitude `band` or more are zero.
UN_INLINE void un_fft_run(const un_fft_plan *plan, const vc in[UN_FFT_INPUTS], int band, un_fft_sink *sink,
                          void *destination) {
    for (int quarter = 0; quarter < 4; quarter++) {
        un_fft_quarter work;
        fft_begin(plan, in, band, quarter, &work);
        for (int p = 0; p < 8; p++) {
            const un_fft_turns *turns = &plan->residues[quarter + 4 * p];
            vc turned[8];
            UN_UNROLL
            for (int first = 0; first < 8; first++) {
                turned[first] = first == 0 ? work.partial[p][0] : vc_rotate(work.partial[p][first], turns->of[first]);
            }
            vc out[8];
            inverse_dft8(turned, out);
            UN_UNROLL
            for (int j = 0; j < 8; j++) {
                sink(destination, quarter + 4 * p + 32 * j, out[j]);
            }
        }
    }
}
