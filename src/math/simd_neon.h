// Four lanes on ARM64. Included by simd.h.
#pragma once

#include <arm_neon.h>
#include <stddef.h>

#define UN_LANES 4
#define UN_KERNEL(name) name##_neon

typedef float32x4_t vf;
typedef uint32x4_t vi;

// clang-format off
UN_INLINE vf vf_splat(float value) { return vdupq_n_f32(value); }
UN_INLINE vf vf_load(const float *from) { return vld1q_f32(from); }
UN_INLINE void vf_store(float *to, vf a) { vst1q_f32(to, a); }
UN_INLINE vf vf_add(vf a, vf b) { return vaddq_f32(a, b); }
UN_INLINE vf vf_sub(vf a, vf b) { return vsubq_f32(a, b); }
UN_INLINE vf vf_mul(vf a, vf b) { return vmulq_f32(a, b); }
UN_INLINE vf vf_div(vf a, vf b) { return vdivq_f32(a, b); }
UN_INLINE vf vf_sqrt(vf a) { return vsqrtq_f32(a); }
UN_INLINE vf vf_abs(vf a) { return vabsq_f32(a); }
UN_INLINE vf vf_max(vf a, vf b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
UN_INLINE vf vf_min(vf a, vf b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
UN_INLINE vf vf_where_above(vf a, vf b, vf then, vf otherwise) { return vbslq_f32(vcgtq_f32(a, b), then, otherwise); }
UN_INLINE uint32_t vf_lanes_above(vf a, vf b) { const uint32_t bits[4] = {1, 2, 4, 8}; return vaddvq_u32(vandq_u32(vcgtq_f32(a, b), vld1q_u32(bits))); }
UN_INLINE vf vf_from_bits(vi bits) { return vreinterpretq_f32_u32(bits); }
UN_INLINE vi vf_bits(vf a) { return vreinterpretq_u32_f32(a); }

UN_INLINE vi vi_splat(uint32_t value) { return vdupq_n_u32(value); }
UN_INLINE vi vi_load(const uint32_t *from) { return vld1q_u32(from); }
UN_INLINE void vi_store(uint32_t *to, vi a) { vst1q_u32(to, a); }
UN_INLINE vi vi_add(vi a, vi b) { return vaddq_u32(a, b); }
UN_INLINE vi vi_mul(vi a, vi b) { return vmulq_u32(a, b); }
UN_INLINE vi vi_and(vi a, vi b) { return vandq_u32(a, b); }
UN_INLINE vi vi_shift_up16(vi a) { return vshlq_n_u32(a, 16); }
UN_INLINE vi vi_join16(vi low, vi high) { return vsliq_n_u32(low, high, 16); }
UN_INLINE vi vi_join16_from6(vi low, vi high) { return vsriq_n_u32(vshlq_n_u32(high, 10), vshlq_n_u32(low, 10), 16); }
UN_INLINE vi vi_add16(vi a, vi b) { return vreinterpretq_u32_s16(vaddq_s16(vreinterpretq_s16_u32(a), vreinterpretq_s16_u32(b))); }
UN_INLINE vi vi_sub16(vi a, vi b) { return vreinterpretq_u32_s16(vsubq_s16(vreinterpretq_s16_u32(a), vreinterpretq_s16_u32(b))); }
UN_INLINE vi vi_scale16(vi a, vi share) { return vreinterpretq_u32_s16(vqrdmulhq_s16(vreinterpretq_s16_u32(a), vreinterpretq_s16_u32(share))); }
UN_INLINE vf vi_to_float(vi a) { return vcvtq_f32_s32(vreinterpretq_s32_u32(a)); }
// clang-format on

UN_INLINE vi vi_weigh_bytes(vi a, vi weights) {
    uint8x16_t bytes = vreinterpretq_u8_u32(a);
    uint8x16_t factors = vreinterpretq_u8_u32(weights);
    return vreinterpretq_u32_u16(
        vpaddq_u16(vmull_u8(vget_low_u8(bytes), vget_low_u8(factors)), vmull_high_u8(bytes, factors)));
}

UN_INLINE void vi_gather_neighbours(const uint32_t *values, const uint32_t *indices, vi neighbours[2]) {
    vi first = vcombine_u32(vld1_u32(values + indices[0]), vld1_u32(values + indices[1]));
    vi second = vcombine_u32(vld1_u32(values + indices[2]), vld1_u32(values + indices[3]));
    neighbours[0] = vuzp1q_u32(first, second);
    neighbours[1] = vuzp2q_u32(first, second);
}

UN_INLINE void vf_transpose(const vf rows[4], vf columns[4]) {
    float32x4x2_t even = vzipq_f32(rows[0], rows[2]);
    float32x4x2_t odd = vzipq_f32(rows[1], rows[3]);
    columns[0] = vzip1q_f32(even.val[0], odd.val[0]);
    columns[1] = vzip2q_f32(even.val[0], odd.val[0]);
    columns[2] = vzip1q_f32(even.val[1], odd.val[1]);
    columns[3] = vzip2q_f32(even.val[1], odd.val[1]);
}
