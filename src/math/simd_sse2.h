// Four lanes on any x86-64 processor. Included by simd.h.
#pragma once

#include <emmintrin.h>
#include <stddef.h>

#define UN_LANES 4
#define UN_KERNEL(name) name##_sse2

typedef __m128 vf;
typedef __m128i vi;

// clang-format off
UN_INLINE vf vf_splat(float value) { return _mm_set1_ps(value); }
UN_INLINE vf vf_load(const float *from) { return _mm_loadu_ps(from); }
UN_INLINE void vf_store(float *to, vf a) { _mm_storeu_ps(to, a); }
UN_INLINE vf vf_add(vf a, vf b) { return _mm_add_ps(a, b); }
UN_INLINE vf vf_sub(vf a, vf b) { return _mm_sub_ps(a, b); }
UN_INLINE vf vf_mul(vf a, vf b) { return _mm_mul_ps(a, b); }
UN_INLINE vf vf_div(vf a, vf b) { return _mm_div_ps(a, b); }
UN_INLINE vf vf_sqrt(vf a) { return _mm_sqrt_ps(a); }
UN_INLINE vf vf_abs(vf a) { return _mm_andnot_ps(_mm_set1_ps(-0.0f), a); }
UN_INLINE vf vf_max(vf a, vf b) { return _mm_max_ps(a, b); }
UN_INLINE vf vf_min(vf a, vf b) { return _mm_min_ps(a, b); }
UN_INLINE vf vf_where_above(vf a, vf b, vf then, vf otherwise) { vf is = _mm_cmpgt_ps(a, b); return _mm_or_ps(_mm_and_ps(is, then), _mm_andnot_ps(is, otherwise)); }
UN_INLINE uint32_t vf_lanes_above(vf a, vf b) { return (uint32_t)_mm_movemask_ps(_mm_cmpgt_ps(a, b)); }
UN_INLINE vf vf_from_bits(vi bits) { return _mm_castsi128_ps(bits); }
UN_INLINE vi vf_bits(vf a) { return _mm_castps_si128(a); }

UN_INLINE vi vi_splat(uint32_t value) { return _mm_set1_epi32((int32_t)value); }
UN_INLINE vi vi_load(const uint32_t *from) { return _mm_loadu_si128((const vi *)from); }
UN_INLINE void vi_store(uint32_t *to, vi a) { _mm_storeu_si128((vi *)to, a); }
UN_INLINE vi vi_add(vi a, vi b) { return _mm_add_epi32(a, b); }
UN_INLINE vi vi_and(vi a, vi b) { return _mm_and_si128(a, b); }
UN_INLINE vi vi_shift_up16(vi a) { return _mm_slli_epi32(a, 16); }
UN_INLINE vi vi_join16(vi low, vi high) { return _mm_or_si128(vi_and(low, vi_splat(0xFFFF)), vi_shift_up16(high)); }
UN_INLINE vi vi_join16_from6(vi low, vi high) { return vi_join16(_mm_srli_epi32(low, 6), _mm_srli_epi32(high, 6)); }
UN_INLINE vi vi_add16(vi a, vi b) { return _mm_add_epi16(a, b); }
UN_INLINE vi vi_sub16(vi a, vi b) { return _mm_sub_epi16(a, b); }
UN_INLINE vf vi_to_float(vi a) { return _mm_cvtepi32_ps(a); }
// clang-format on

UN_INLINE vi vi_mul(vi a, vi b) {
    vi even = _mm_mul_epu32(a, b);
    vi odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32));
    return _mm_unpacklo_epi32(_mm_shuffle_epi32(even, 0x08), _mm_shuffle_epi32(odd, 0x08));
}

UN_INLINE vi vi_scale16(vi a, vi share) {
    vi high = _mm_mulhi_epi16(a, share);
    vi rounded_low = _mm_avg_epu16(_mm_srli_epi16(_mm_mullo_epi16(a, share), 14), _mm_setzero_si128());
    return vi_add16(vi_add16(high, high), rounded_low);
}

UN_INLINE vi vi_weigh_bytes(vi a, vi weights) {
    const vi low = vi_splat(0x00FF00FFu);
    return vi_add16(_mm_mullo_epi16(vi_and(a, low), vi_and(weights, low)),
                    _mm_mullo_epi16(_mm_srli_epi16(a, 8), _mm_srli_epi16(weights, 8)));
}

UN_INLINE vf load_two_neighbours(const uint32_t *values, const uint32_t *indices) {
    vi first = _mm_loadl_epi64((const vi *)(values + indices[0]));
    return _mm_castsi128_ps(_mm_unpacklo_epi64(first, _mm_loadl_epi64((const vi *)(values + indices[1]))));
}

UN_INLINE void vi_gather_neighbours(const uint32_t *values, const uint32_t *indices, vi neighbours[2]) {
    vf first = load_two_neighbours(values, indices);
    vf second = load_two_neighbours(values, indices + 2);
    neighbours[0] = vf_bits(_mm_shuffle_ps(first, second, 0x88));
    neighbours[1] = vf_bits(_mm_shuffle_ps(first, second, 0xDD));
}

UN_INLINE void vf_transpose(const vf rows[4], vf columns[4]) {
    vf low01 = _mm_unpacklo_ps(rows[0], rows[1]);
    vf low23 = _mm_unpacklo_ps(rows[2], rows[3]);
    vf high01 = _mm_unpackhi_ps(rows[0], rows[1]);
    vf high23 = _mm_unpackhi_ps(rows[2], rows[3]);
    columns[0] = _mm_movelh_ps(low01, low23);
    columns[1] = _mm_movehl_ps(low23, low01);
    columns[2] = _mm_movelh_ps(high01, high23);
    columns[3] = _mm_movehl_ps(high23, high01);
}
