// Eight lanes on x86-64 processors with AVX2. Included by simd.h.
#pragma once

#include <immintrin.h>
#include <stddef.h>

#define UN_LANES 8
#define UN_KERNEL(name) name##_avx2

typedef __m256 vf;
typedef __m256i vi;

// clang-format off
UN_INLINE vf vf_splat(float value) { return _mm256_set1_ps(value); }
UN_INLINE vf vf_load(const float *from) { return _mm256_loadu_ps(from); }
UN_INLINE void vf_store(float *to, vf a) { _mm256_storeu_ps(to, a); }
UN_INLINE vf vf_add(vf a, vf b) { return _mm256_add_ps(a, b); }
UN_INLINE vf vf_sub(vf a, vf b) { return _mm256_sub_ps(a, b); }
UN_INLINE vf vf_mul(vf a, vf b) { return _mm256_mul_ps(a, b); }
UN_INLINE vf vf_div(vf a, vf b) { return _mm256_div_ps(a, b); }
UN_INLINE vf vf_sqrt(vf a) { return _mm256_sqrt_ps(a); }
UN_INLINE vf vf_abs(vf a) { return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), a); }
UN_INLINE vf vf_max(vf a, vf b) { return _mm256_max_ps(a, b); }
UN_INLINE vf vf_min(vf a, vf b) { return _mm256_min_ps(a, b); }
UN_INLINE vf vf_where_above(vf a, vf b, vf then, vf otherwise) { return _mm256_blendv_ps(otherwise, then, _mm256_cmp_ps(a, b, _CMP_GT_OQ)); }
UN_INLINE uint32_t vf_lanes_above(vf a, vf b) { return (uint32_t)_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_GT_OQ)); }
UN_INLINE vf vf_from_bits(vi bits) { return _mm256_castsi256_ps(bits); }
UN_INLINE vi vf_bits(vf a) { return _mm256_castps_si256(a); }

UN_INLINE vi vi_splat(uint32_t value) { return _mm256_set1_epi32((int32_t)value); }
UN_INLINE vi vi_load(const uint32_t *from) { return _mm256_loadu_si256((const vi *)from); }
UN_INLINE void vi_store(uint32_t *to, vi a) { _mm256_storeu_si256((vi *)to, a); }
UN_INLINE vi vi_add(vi a, vi b) { return _mm256_add_epi32(a, b); }
UN_INLINE vi vi_mul(vi a, vi b) { return _mm256_mullo_epi32(a, b); }
UN_INLINE vi vi_and(vi a, vi b) { return _mm256_and_si256(a, b); }
UN_INLINE vi vi_shift_up16(vi a) { return _mm256_slli_epi32(a, 16); }
UN_INLINE vi vi_join16(vi low, vi high) { return _mm256_blend_epi16(low, vi_shift_up16(high), 0xAA); }
UN_INLINE vi vi_join16_from6(vi low, vi high) { return _mm256_blend_epi16(_mm256_srli_epi32(low, 6), _mm256_slli_epi32(high, 10), 0xAA); }
UN_INLINE vi vi_add16(vi a, vi b) { return _mm256_add_epi16(a, b); }
UN_INLINE vi vi_sub16(vi a, vi b) { return _mm256_sub_epi16(a, b); }
UN_INLINE vi vi_scale16(vi a, vi share) { return _mm256_mulhrs_epi16(a, share); }
UN_INLINE vi vi_weigh_bytes(vi a, vi weights) { return _mm256_maddubs_epi16(a, weights); }
UN_INLINE vf vi_to_float(vi a) { return _mm256_cvtepi32_ps(a); }
// clang-format on

UN_INLINE vi splat_neighbours(const uint32_t *first) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)first));
}

UN_INLINE vf load_four_neighbours(const uint32_t *values, const uint32_t *indices) {
    vi low = _mm256_blend_epi32(splat_neighbours(values + indices[0]), splat_neighbours(values + indices[1]), 0x0C);
    vi high = _mm256_blend_epi32(splat_neighbours(values + indices[4]), splat_neighbours(values + indices[5]), 0xC0);
    return _mm256_castsi256_ps(_mm256_blend_epi32(low, high, 0xF0));
}

// Plain loads are twice as fast as the gather instruction.
UN_INLINE void vi_gather_neighbours(const uint32_t *values, const uint32_t *indices, vi neighbours[2]) {
    vf first = load_four_neighbours(values, indices);
    vf second = load_four_neighbours(values, indices + 2);
    neighbours[0] = vf_bits(_mm256_shuffle_ps(first, second, 0x88));
    neighbours[1] = vf_bits(_mm256_shuffle_ps(first, second, 0xDD));
}

/// Transposes the 4 x 4 square in each half of four vectors.
UN_INLINE void transpose_halves(const vf rows[4], vf columns[4]) {
    vf low01 = _mm256_unpacklo_ps(rows[0], rows[1]);
    vf low23 = _mm256_unpacklo_ps(rows[2], rows[3]);
    vf high01 = _mm256_unpackhi_ps(rows[0], rows[1]);
    vf high23 = _mm256_unpackhi_ps(rows[2], rows[3]);
    columns[0] = _mm256_shuffle_ps(low01, low23, 0x44);
    columns[1] = _mm256_shuffle_ps(low01, low23, 0xEE);
    columns[2] = _mm256_shuffle_ps(high01, high23, 0x44);
    columns[3] = _mm256_shuffle_ps(high01, high23, 0xEE);
}

UN_INLINE void vf_transpose(const vf rows[8], vf columns[8]) {
    vf low[4];
    vf high[4];
    UN_UNROLL
    for (int i = 0; i < 4; i++) {
        low[i] = _mm256_permute2f128_ps(rows[i], rows[i + 4], 0x20);
        high[i] = _mm256_permute2f128_ps(rows[i], rows[i + 4], 0x31);
    }
    transpose_halves(low, columns);
    transpose_halves(high, columns + 4);
}

/// A blend can take any port, where an insertion has only one.
UN_INLINE vf load_halves(const float *low, const float *high) {
    return _mm256_blend_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm256_broadcast_ps((const __m128 *)high), 0xF0);
}

UN_INLINE void vf_gather_four(const void *words, const uint32_t *indices, vf four[4]) {
    const float *from = words;
    vf rows[4];
    UN_UNROLL
    for (int i = 0; i < 4; i++) {
        rows[i] = load_halves(from + indices[i], from + indices[i + 4]);
    }
    transpose_halves(rows, four);
}

UN_INLINE void vf_load_transposed(const float *const from[8], vf columns[8]) {
    UN_UNROLL
    for (size_t first = 0; first < 8; first += 4) {
        vf rows[4];
        UN_UNROLL
        for (size_t i = 0; i < 4; i++) {
            rows[i] = load_halves(from[i] + first, from[i + 4] + first);
        }
        transpose_halves(rows, columns + first);
    }
}
