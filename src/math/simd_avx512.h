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
UN_INLINE vf vf_min(vf a, vf b) { return _mm512_min_ps(a, b); }
UN_INLINE vf vf_where_above(vf a, vf b, vf then, vf otherwise) { return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(a, b, _CMP_GT_OQ), otherwise, then); }
UN_INLINE uint32_t vf_lanes_above(vf a, vf b) { return _mm512_cmp_ps_mask(a, b, _CMP_GT_OQ); }
UN_INLINE vf vf_from_bits(vi bits) { return _mm512_castsi512_ps(bits); }
UN_INLINE vi vf_bits(vf a) { return _mm512_castps_si512(a); }

UN_INLINE vi vi_splat(uint32_t value) { return _mm512_set1_epi32((int32_t)value); }
UN_INLINE vi vi_load(const uint32_t *from) { return _mm512_loadu_si512(from); }
UN_INLINE void vi_store(uint32_t *to, vi a) { _mm512_storeu_si512(to, a); }
UN_INLINE vi vi_add(vi a, vi b) { return _mm512_add_epi32(a, b); }
UN_INLINE vi vi_mul(vi a, vi b) { return _mm512_mullo_epi32(a, b); }
UN_INLINE vi vi_and(vi a, vi b) { return _mm512_and_si512(a, b); }
UN_INLINE vi vi_shift_up16(vi a) { return _mm512_slli_epi32(a, 16); }
UN_INLINE vi vi_join16(vi low, vi high) { return _mm512_mask_blend_epi16(0xAAAAAAAA, low, vi_shift_up16(high)); }
UN_INLINE vi vi_join16_from6(vi low, vi high) { return _mm512_mask_blend_epi16(0xAAAAAAAA, _mm512_srli_epi32(low, 6), _mm512_slli_epi32(high, 10)); }
UN_INLINE vi vi_add16(vi a, vi b) { return _mm512_add_epi16(a, b); }
UN_INLINE vi vi_sub16(vi a, vi b) { return _mm512_sub_epi16(a, b); }
UN_INLINE vi vi_scale16(vi a, vi share) { return _mm512_mulhrs_epi16(a, share); }
UN_INLINE vi vi_weigh_bytes(vi a, vi weights) { return _mm512_maddubs_epi16(a, weights); }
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

/// Transposes the 4 x 4 square in each quarter of four vectors.
UN_INLINE void transpose_quarters(const vf rows[4], vf columns[4]) {
    vf low01 = _mm512_unpacklo_ps(rows[0], rows[1]);
    vf low23 = _mm512_unpacklo_ps(rows[2], rows[3]);
    vf high01 = _mm512_unpackhi_ps(rows[0], rows[1]);
    vf high23 = _mm512_unpackhi_ps(rows[2], rows[3]);
    columns[0] = _mm512_shuffle_ps(low01, low23, 0x44);
    columns[1] = _mm512_shuffle_ps(low01, low23, 0xEE);
    columns[2] = _mm512_shuffle_ps(high01, high23, 0x44);
    columns[3] = _mm512_shuffle_ps(high01, high23, 0xEE);
}

UN_INLINE void vf_gather_four(const void *words, const uint32_t *indices, vf four[4]) {
    const float *from = words;
    vf rows[4];
    UN_UNROLL
    for (int i = 0; i < 4; i++) {
        rows[i] = _mm512_broadcast_f32x4(_mm_loadu_ps(from + indices[i]));
        rows[i] = _mm512_insertf32x4(rows[i], _mm_loadu_ps(from + indices[i + 4]), 1);
        rows[i] = _mm512_insertf32x4(rows[i], _mm_loadu_ps(from + indices[i + 8]), 2);
        rows[i] = _mm512_insertf32x4(rows[i], _mm_loadu_ps(from + indices[i + 12]), 3);
    }
    transpose_quarters(rows, four);
}

UN_INLINE void vf_transpose(const vf rows[16], vf columns[16]) {
    // First the 4 x 4 squares in each quarter of four rows, and then the squares among each other.
    vf squares[4][4];
    UN_UNROLL
    for (size_t group = 0; group < 4; group++) {
        transpose_quarters(rows + 4 * group, squares[group]);
    }
    UN_UNROLL
    for (int column = 0; column < 4; column++) {
        vf low01 = _mm512_shuffle_f32x4(squares[0][column], squares[1][column], 0x44);
        vf low23 = _mm512_shuffle_f32x4(squares[2][column], squares[3][column], 0x44);
        vf high01 = _mm512_shuffle_f32x4(squares[0][column], squares[1][column], 0xEE);
        vf high23 = _mm512_shuffle_f32x4(squares[2][column], squares[3][column], 0xEE);
        columns[column] = _mm512_shuffle_f32x4(low01, low23, 0x88);
        columns[column + 4] = _mm512_shuffle_f32x4(low01, low23, 0xDD);
        columns[column + 8] = _mm512_shuffle_f32x4(high01, high23, 0x88);
        columns[column + 12] = _mm512_shuffle_f32x4(high01, high23, 0xDD);
    }
}

UN_INLINE void vf_load_transposed(const float *const from[16], vf columns[16]) {
    vf rows[16];
    UN_UNROLL
    for (size_t row = 0; row < 16; row++) {
        rows[row] = vf_load(from[row]);
    }
    vf_transpose(rows, columns);
}
