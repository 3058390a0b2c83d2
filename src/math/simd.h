// Thin wrappers over one instruction set, which the including file chooses by defining UN_SIMD_<SET>.
//
// Each wrapper gives every lane exactly the bits that simd_scalar.h gives, and no kernel mixes lanes, so the width of a
// vector never shows in a result. simd_scalar.h says what each wrapper does.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/bits.h"
#include "base/compiler.h"

#if defined(UN_SIMD_AVX512)
#include "math/simd_avx512.h"
#elif defined(UN_SIMD_AVX2)
#include "math/simd_avx2.h"
#elif defined(UN_SIMD_SSE2)
#include "math/simd_sse2.h"
#elif defined(UN_SIMD_NEON)
#include "math/simd_neon.h"
#elif defined(UN_SIMD_WASM)
#include "math/simd_wasm.h"
#else
#include "math/simd_scalar.h"
#endif

#if UN_LANES == 4
UN_INLINE void vf_gather_four(const void *words, const uint32_t *indices, vf four[4]) {
    const float *from = words;
    vf_transpose((const vf[4]){vf_load(from + indices[0]), vf_load(from + indices[1]), vf_load(from + indices[2]),
                               vf_load(from + indices[3])},
                 four);
}
#endif

#if UN_LANES <= 4
/// Transposes a square in memory. The wider sets let their loads do part of the work.
UN_INLINE void vf_load_transposed(const float *const from[UN_LANES], vf columns[UN_LANES]) {
    vf rows[UN_LANES];
    UN_UNROLL
    for (size_t row = 0; row < UN_LANES; row++) {
        rows[row] = vf_load(from[row]);
    }
    vf_transpose(rows, columns);
}
#endif

/// As vf_gather_four, from groups of four that lie `stride` words apart.
UN_INLINE void vf_load_fours(const float *words, uint32_t stride, vf four[4]) {
    uint32_t indices[UN_LANES];
    UN_UNROLL
    for (uint32_t lane = 0; lane < UN_LANES; lane++) {
        indices[lane] = lane * stride;
    }
    vf_gather_four(words, indices, four);
}

/// Removes the first vector that has any bits from a block's mask, and returns the number of its first lane.
UN_INLINE size_t un_take_vector(uint64_t *bits) {
    size_t first = (size_t)un_take_bit(&(uint64_t){*bits}) / UN_LANES * UN_LANES;
    *bits &= ~(un_first_bits(UN_LANES) << first);
    return first;
}

/// In a line of the cache.
#define UN_LINE_FLOATS 16

/// Adding this leaves a float's nearest integer in its low bits, for magnitudes up to 2^22.
#define UN_ROUNDING_BIAS 0x1.8p23f

UN_INLINE vf vf_scale(vf a, float factor) {
    return vf_mul(a, vf_splat(factor));
}

/// a * b + c, rounded twice: a fused form would differ between machines.
UN_INLINE vf vf_mul_add(vf a, vf b, vf c) {
    return vf_add(vf_mul(a, b), c);
}

UN_INLINE vf vf_negate(vf a) {
    return vf_sub(vf_splat(0), a);
}

UN_INLINE vf vf_clamp(vf a, vf low, vf high) {
    return vf_min(vf_max(a, low), high);
}

UN_INLINE vf vf_mix(vf from, vf to, vf share) {
    return vf_mul_add(vf_sub(to, from), share, from);
}

/// The lanes in which a > b, as the bits from `first` on of a block's mask.
UN_INLINE uint64_t vf_bits_above(vf a, vf b, size_t first) {
    return (uint64_t)vf_lanes_above(a, b) << first;
}

/// 1 for a positive number, and otherwise 0.
UN_INLINE vf vf_step(vf a) {
    return vf_min(vf_scale(vf_max(a, vf_splat(0)), 1e25f), vf_splat(1));
}

UN_INLINE vf vf_nearest_whole(vf a) {
    return vf_sub(vf_add(a, vf_splat(UN_ROUNDING_BIAS)), vf_splat(UN_ROUNDING_BIAS));
}

/// The distance from the nearest integer, from -0.5 to 0.5.
UN_INLINE vf vf_wrap(vf a) {
    return vf_sub(a, vf_nearest_whole(a));
}

/// The nearest integer. The bias is taken off by adding its two's complement.
UN_INLINE vi vf_to_integer(vf a) {
    return vi_add(vf_bits(vf_add(a, vf_splat(UN_ROUNDING_BIAS))), vi_splat(0u - 0x4B400000u));
}

/// The low (0) or high (1) half as a signed integer, times 2^16.
UN_INLINE vf vi_unpack16(vi packed, int half) {
    return vi_to_float(half == 0 ? vi_shift_up16(packed) : vi_and(packed, vi_splat(0xFFFF0000u)));
}

/// An angle in 2^-32 turns, as turns from -0.5 to 0.5.
UN_INLINE vf vi_to_turns(vi angle) {
    return vf_scale(vi_to_float(angle), 0x1p-32f);
}

/// A vector of complex numbers.
typedef struct vc {
    vf re, im;
} vc;

UN_INLINE vc vc_add(vc a, vc b) {
    return (vc){vf_add(a.re, b.re), vf_add(a.im, b.im)};
}

UN_INLINE vc vc_sub(vc a, vc b) {
    return (vc){vf_sub(a.re, b.re), vf_sub(a.im, b.im)};
}

/// a + ib
UN_INLINE vc vc_add_i(vc a, vc b) {
    return (vc){vf_sub(a.re, b.im), vf_add(a.im, b.re)};
}

/// a - ib
UN_INLINE vc vc_sub_i(vc a, vc b) {
    return (vc){vf_add(a.re, b.im), vf_sub(a.im, b.re)};
}

UN_INLINE vc vc_scale(vc a, vf factor) {
    return (vc){vf_mul(a.re, factor), vf_mul(a.im, factor)};
}

/// a * i * factor
UN_INLINE vc vc_scale_i(vc a, float factor) {
    return (vc){vf_scale(a.im, -factor), vf_scale(a.re, factor)};
}

/// a * (by[0] + i by[1])
UN_INLINE vc vc_rotate(vc a, const float by[2]) {
    vf re = vf_splat(by[0]);
    vf im = vf_splat(by[1]);
    return (vc){vf_sub(vf_mul(a.re, re), vf_mul(a.im, im)), vf_add(vf_mul(a.re, im), vf_mul(a.im, re))};
}

/// cos + i sin of an angle in turns, to 1e-6: Taylor's series for half the angle, then squared.
UN_INLINE vc vc_from_turns(vf turns) {
    vf x = vf_scale(vf_wrap(turns), 3.14159265f);
    vf x2 = vf_mul(x, x);
    static const float sine_terms[] = {-1 / 39916800.0f, 1 / 362880.0f, -1 / 5040.0f, 1 / 120.0f, -1 / 6.0f, 1};
    static const float cosine_terms[] = {-1 / 3628800.0f, 1 / 40320.0f, -1 / 720.0f, 1 / 24.0f, -1 / 2.0f, 1};
    vf sine = vf_splat(sine_terms[0]);
    vf cosine = vf_splat(cosine_terms[0]);
    UN_UNROLL
    for (int i = 1; i < 6; i++) {
        sine = vf_mul_add(sine, x2, vf_splat(sine_terms[i]));
        cosine = vf_mul_add(cosine, x2, vf_splat(cosine_terms[i]));
    }
    sine = vf_mul(sine, x);
    return (vc){vf_sub(vf_mul(cosine, cosine), vf_mul(sine, sine)), vf_mul(vf_add(sine, sine), cosine)};
}
