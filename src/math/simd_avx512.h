// Sixteen lanes on x86-64 processors with AVX-512. Included by simd.h.
#pragma once

#include <immintrin.h>
#include <stddef.h>

#define UN_LANES 16
#define UN_KERNEL(name) name##_avx512

typedef __m512 vf;
typedef __m512i vi;

// clang-format off
UN_INLINE vf vf_splat(float value) { return _mm512_set1_ps(value); }
UN_INLINE vf vf_load(const float *from) { return _mm512_loadu_ps(from); }
UN_INLINE void vf_store(float *to, vf a) { _mm512_storeu_ps(to, a); }
UN_INLINE vf vf_add(vf a, vf b) { return _mm512_add_ps(a, b); }
UN_INLINE vf vf_sub(vf a, vf b) { return _mm512_sub_ps(a, b); }
UN_INLINE vf vf_mul(vf a, vf b) { return _mm512_mul_ps(a, b); }
UN_INLINE vf vf_div(vf a, vf b) { return _mm512_div_ps(a, b); }
UN_INLINE vf vf_sqrt(vf a) { return _mm512_sqrt_ps(a); }
UN_INLINE vf vf_abs(vf a) { return _mm512_abs_ps(a); }
UN_INLINE vf vf_max(vf a, vf b) { return _mm512_max_ps(a, b); }
UN_INLINE vi vf_bits(vf a) { return _mm512_castps_si512(a); }

UN_INLINE vi vi_splat(uint32_t value) { return _mm512_set1_epi32((int32_t)value); }
UN_INLINE vi vi_load(const uint32_t *from) { return _mm512_loadu_si512(from); }
UN_INLINE void vi_store(uint32_t *to, vi a) { _mm512_storeu_si512(to, a); }
UN_INLINE vi vi_add(vi a, vi b) { return _mm512_add_epi32(a, b); }
UN_INLINE vi vi_mul(vi a, vi b) { return _mm512_mullo_epi32(a, b); }
UN_INLINE vi vi_and(vi a, vi b) { return _mm512_and_si512(a, b); }
UN_INLINE vi vi_shift_up16(vi a) { return _mm512_slli_epi32(a, 16); }
UN_INLINE vi vi_join16(vi low, vi high) { return _mm512_mask_blend_epi16(0xAAAAAAAA, low, vi_shift_up16(high)); }
UN_INLINE vf vi_to_float(vi a) { return _mm512_cvtepi32_ps(a); }
// clang-format on

UN_INLINE vf load_eight_neighbours(const uint32_t *values, const uint32_t *indices, int first_lane) {
    vi pairs = _mm512_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(values + indices[first_lane])));
    UN_UNROLL
    for (int slot = 1; slot < 8; slot++) {
        __m128i pair = _mm_loadl_epi64((const __m128i *)(values + indices[first_lane + 4 * (slot / 2) + slot % 2]));
        pairs = _mm512_mask_broadcastq_epi64(pairs, (__mmask8)(1 << slot), pair);
    }
    return _mm512_castsi512_ps(pairs);
}

UN_INLINE void vi_gather_neighbours(const uint32_t *values, const uint32_t *indices, vi neighbours[2]) {
    vf first = load_eight_neighbours(values, indices, 0);
    vf second = load_eight_neighbours(values, indices, 2);
    neighbours[0] = vf_bits(_mm512_shuffle_ps(first, second, 0x88));
    neighbours[1] = vf_bits(_mm512_shuffle_ps(first, second, 0xDD));
}

UN_INLINE void vf_transpose(const vf rows[16], vf columns[16]) {
    // First the 4 x 4 squares in each quarter of four rows, and then the squares among each other.
    vf squares[4][4];
    UN_UNROLL
    for (int group = 0; group < 4; group++) {
        const vf *four = rows + (size_t)4 * (size_t)group;
        vf low01 = _mm512_unpacklo_ps(four[0], four[1]);
        vf low23 = _mm512_unpacklo_ps(four[2], four[3]);
        vf high01 = _mm512_unpackhi_ps(four[0], four[1]);
        vf high23 = _mm512_unpackhi_ps(four[2], four[3]);
        squares[0][group] = _mm512_shuffle_ps(low01, low23, 0x44);
        squares[1][group] = _mm512_shuffle_ps(low01, low23, 0xEE);
        squares[2][group] = _mm512_shuffle_ps(high01, high23, 0x44);
        squares[3][group] = _mm512_shuffle_ps(high01, high23, 0xEE);
    }
    UN_UNROLL
    for (int column = 0; column < 4; column++) {
        vf low01 = _mm512_shuffle_f32x4(squares[column][0], squares[column][1], 0x44);
        vf low23 = _mm512_shuffle_f32x4(squares[column][2], squares[column][3], 0x44);
        vf high01 = _mm512_shuffle_f32x4(squares[column][0], squares[column][1], 0xEE);
        vf high23 = _mm512_shuffle_f32x4(squares[column][2], squares[column][3], 0xEE);
        columns[column] = _mm512_shuffle_f32x4(low01, low23, 0x88);
        columns[column + 4] = _mm512_shuffle_f32x4(low01, low23, 0xDD);
        columns[column + 8] = _mm512_shuffle_f32x4(high01, high23, 0x88);
        columns[column + 12] = _mm512_shuffle_f32x4(high01, high23, 0xDD);
    }
}
