// An inverse FFT of 256 points from the harmonics -64 to 63, for kernels. Each lane is a transform of its own.
//
//     out[x] = sum over m of in[m + 64] * exp(2 pi i m x / 256)
//
// It is split 32 x 8. un_fft_begin does eight transforms of 32 points, whose first radix-4 step is nearly free because
// half its inputs are zero. un_fft_finish does one of the 32 transforms of 8 points, and leaves the results in registers
// so that the caller can store them in the layout that it needs.
#pragma once

#include "math/fft_plan.h"
#include "math/simd.h"

#define UN_FFT_INPUTS (2 * UN_FFT_BAND)
#define UN_FFT_RESIDUES 32

typedef struct un_fft_work {
    vc partial[UN_FFT_RESIDUES][8];
} un_fft_work;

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

UN_INLINE void inverse_dft8(const vc in[8], vc out[8]) {
    vc even[4];
    vc odd[4];
    inverse_dft4(in[0], in[2], in[4], in[6], even);
    inverse_dft4(in[1], in[3], in[5], in[7], odd);
    vf root_half = vf_splat(0.70710678f);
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

UN_INLINE void begin_quarter(const un_fft_plan *plan, const vc *in, int quarter, un_fft_work *restrict work) {
    for (int first = 0; first < 8; first++) {
        vc folded[8];
        UN_UNROLL
        for (int j = 0; j < 8; j++) {
            vc sum = fold_harmonics(in[UN_FFT_BAND + first + 8 * j], in[first + 8 * j], quarter);
            int angle = 8 * j * quarter;
            folded[j] = angle == 0 ? sum : vc_rotate(sum, plan->twiddles[angle]);
        }
        vc out[8];
        inverse_dft8(folded, out);
        UN_UNROLL
        for (int p = 0; p < 8; p++) {
            int residue = 4 * p + quarter;
            int angle = first * residue;
            work->partial[residue][first] = residue == 0 ? out[p] : vc_rotate(out[p], plan->twiddles[angle]);
        }
    }
}

static void un_fft_begin(const un_fft_plan *plan, const vc in[UN_FFT_INPUTS], un_fft_work *restrict work) {
    begin_quarter(plan, in, 0, work);
    begin_quarter(plan, in, 1, work);
    begin_quarter(plan, in, 2, work);
    begin_quarter(plan, in, 3, work);
}

/// Gives the outputs at x = residue + 32 j.
UN_INLINE void un_fft_finish(const un_fft_work *work, int residue, vc out[8]) {
    inverse_dft8(work->partial[residue], out);
}
