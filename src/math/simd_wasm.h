// Four lanes in WebAssembly. Included by simd.h.
#pragma once

#include <stddef.h>
#include <wasm_simd128.h>

#define UN_LANES 4
#define UN_KERNEL(name) name##_wasm

typedef v128_t vf;
typedef v128_t vi;

// clang-format off
UN_INLINE vf vf_splat(float value) { return wasm_f32x4_splat(value); }
UN_INLINE vf vf_load(const float *from) { return wasm_v128_load(from); }
UN_INLINE void vf_store(float *to, vf a) { wasm_v128_store(to, a); }
UN_INLINE vf vf_add(vf a, vf b) { return wasm_f32x4_add(a, b); }
UN_INLINE vf vf_sub(vf a, vf b) { return wasm_f32x4_sub(a, b); }
UN_INLINE vf vf_mul(vf a, vf b) { return wasm_f32x4_mul(a, b); }
UN_INLINE vf vf_div(vf a, vf b) { return wasm_f32x4_div(a, b); }
UN_INLINE vf vf_sqrt(vf a) { return wasm_f32x4_sqrt(a); }
UN_INLINE vf vf_abs(vf a) { return wasm_f32x4_abs(a); }
UN_INLINE vf vf_max(vf a, vf b) { return wasm_f32x4_pmax(b, a); }
UN_INLINE vf vf_min(vf a, vf b) { return wasm_f32x4_pmin(b, a); }
UN_INLINE vf vf_where_above(vf a, vf b, vf then, vf otherwise) { return wasm_v128_bitselect(then, otherwise, wasm_f32x4_gt(a, b)); }
UN_INLINE uint32_t vf_lanes_above(vf a, vf b) { return (uint32_t)wasm_i32x4_bitmask(wasm_f32x4_gt(a, b)); }
UN_INLINE vf vf_from_bits(vi bits) { return bits; }
UN_INLINE vi vf_bits(vf a) { return a; }

UN_INLINE vi vi_splat(uint32_t value) { return wasm_i32x4_splat((int32_t)value); }
UN_INLINE vi vi_load(const uint32_t *from) { return wasm_v128_load(from); }
UN_INLINE void vi_store(uint32_t *to, vi a) { wasm_v128_store(to, a); }
UN_INLINE vi vi_add(vi a, vi b) { return wasm_i32x4_add(a, b); }
UN_INLINE vi vi_mul(vi a, vi b) { return wasm_i32x4_mul(a, b); }
UN_INLINE vi vi_and(vi a, vi b) { return wasm_v128_and(a, b); }
UN_INLINE vi vi_shift_up16(vi a) { return wasm_i32x4_shl(a, 16); }
UN_INLINE vi vi_join16(vi low, vi high) { return wasm_i16x8_shuffle(low, high, 0, 8, 2, 10, 4, 12, 6, 14); }
UN_INLINE vi vi_join16_from6(vi low, vi high) { return vi_join16(wasm_u32x4_shr(low, 6), wasm_u32x4_shr(high, 6)); }
UN_INLINE vi vi_add16(vi a, vi b) { return wasm_i16x8_add(a, b); }
UN_INLINE vi vi_sub16(vi a, vi b) { return wasm_i16x8_sub(a, b); }
UN_INLINE vi vi_scale16(vi a, vi share) { return wasm_i16x8_q15mulr_sat(a, share); }
UN_INLINE vf vi_to_float(vi a) { return wasm_f32x4_convert_i32x4(a); }

UN_INLINE vf zip_low(vf a, vf b) { return wasm_i32x4_shuffle(a, b, 0, 4, 1, 5); }
UN_INLINE vf zip_high(vf a, vf b) { return wasm_i32x4_shuffle(a, b, 2, 6, 3, 7); }
// clang-format on

UN_INLINE vi vi_weigh_bytes(vi a, vi weights) {
    const vi low = vi_splat(0x00FF00FFu);
    return vi_add16(wasm_i16x8_mul(vi_and(a, low), vi_and(weights, low)),
                    wasm_i16x8_mul(wasm_u16x8_shr(a, 8), wasm_u16x8_shr(weights, 8)));
}

UN_INLINE void vi_gather_neighbours(const uint32_t *values, const uint32_t *indices, vi neighbours[2]) {
    vi first = wasm_v128_load64_lane(values + indices[1], wasm_v128_load64_zero(values + indices[0]), 1);
    vi second = wasm_v128_load64_lane(values + indices[3], wasm_v128_load64_zero(values + indices[2]), 1);
    neighbours[0] = wasm_i32x4_shuffle(first, second, 0, 2, 4, 6);
    neighbours[1] = wasm_i32x4_shuffle(first, second, 1, 3, 5, 7);
}

UN_INLINE void vf_transpose(const vf rows[4], vf columns[4]) {
    vf even[2] = {zip_low(rows[0], rows[2]), zip_high(rows[0], rows[2])};
    vf odd[2] = {zip_low(rows[1], rows[3]), zip_high(rows[1], rows[3])};
    columns[0] = zip_low(even[0], odd[0]);
    columns[1] = zip_high(even[0], odd[0]);
    columns[2] = zip_low(even[1], odd[1]);
    columns[3] = zip_high(even[1], odd[1]);
}
