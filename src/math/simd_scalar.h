// One lane: the definition of what every other instruction set must compute. Included by simd.h.
#pragma once

#include <math.h>
#include <string.h>

#define UN_LANES 1
#define UN_KERNEL(name) name##_scalar

typedef float vf;
/// Integers that wrap round.
typedef uint32_t vi;

// clang-format off
UN_INLINE vf vf_splat(float value) { return value; }
UN_INLINE vf vf_load(const float *from) { return *from; }
UN_INLINE void vf_store(float *to, vf a) { *to = a; }
UN_INLINE vf vf_add(vf a, vf b) { return a + b; }
UN_INLINE vf vf_sub(vf a, vf b) { return a - b; }
UN_INLINE vf vf_mul(vf a, vf b) { return a * b; }
UN_INLINE vf vf_div(vf a, vf b) { return a / b; }
UN_INLINE vf vf_sqrt(vf a) { return sqrtf(a); }
UN_INLINE vf vf_abs(vf a) { return fabsf(a); }
/// By comparison: processors' own maxima and minima disagree about signed zeros.
UN_INLINE vf vf_max(vf a, vf b) { return a > b ? a : b; }
UN_INLINE vf vf_min(vf a, vf b) { return a < b ? a : b; }
/// In each lane, a > b ? then : otherwise.
UN_INLINE vf vf_where_above(vf a, vf b, vf then, vf otherwise) { return a > b ? then : otherwise; }
/// A bit for each lane in which a > b. A branch on it may only skip work that would change no lane.
UN_INLINE uint32_t vf_lanes_above(vf a, vf b) { return a > b; }
UN_INLINE vf vf_from_bits(vi bits) { vf a = 0; memcpy(&a, &bits, sizeof a); return a; }
UN_INLINE vi vf_bits(vf a) { vi bits = 0; memcpy(&bits, &a, sizeof bits); return bits; }

UN_INLINE vi vi_splat(uint32_t value) { return value; }
UN_INLINE vi vi_load(const uint32_t *from) { return *from; }
UN_INLINE void vi_store(uint32_t *to, vi a) { *to = a; }
UN_INLINE vi vi_add(vi a, vi b) { return a + b; }
UN_INLINE vi vi_mul(vi a, vi b) { return a * b; }
UN_INLINE vi vi_and(vi a, vi b) { return a & b; }
UN_INLINE vi vi_shift_up16(vi a) { return a << 16; }
/// The low halves of two integers, side by side.
UN_INLINE vi vi_join16(vi low, vi high) { return (low & 0xFFFFu) | (high << 16); }
/// The same with the 16 bits from bit 6 up.
UN_INLINE vi vi_join16_from6(vi low, vi high) { return vi_join16(low >> 6, high >> 6); }
/// These two treat each half as an integer of its own.
UN_INLINE vi vi_add16(vi a, vi b) { return ((a + b) & 0xFFFFu) | ((a & 0xFFFF0000u) + (b & 0xFFFF0000u)); }
UN_INLINE vi vi_sub16(vi a, vi b) { return ((a - b) & 0xFFFFu) | ((a & 0xFFFF0000u) - (b & 0xFFFF0000u)); }
/// Reads the integers as signed.
UN_INLINE vf vi_to_float(vi a) { return (float)(int32_t)a; }
// clang-format on

/// Each signed half times a share in 2^-15, rounded half up. Both halves of `share` are the same, and above -2^15.
UN_INLINE vi vi_scale16(vi a, vi share) {
    int32_t factor = (int16_t)share;
    return vi_join16((vi)((int16_t)a * factor + 0x4000) >> 15, (vi)((int16_t)(a >> 16) * factor + 0x4000) >> 15);
}

/// Each half becomes the sum of its two bytes, times those of `weights`. A half's weights add up to 127 or less.
UN_INLINE vi vi_weigh_bytes(vi a, vi weights) {
    vi low = (a & 0xFFu) * (weights & 0xFFu) + (a >> 8 & 0xFFu) * (weights >> 8 & 0xFFu);
    return vi_join16(low, (a >> 16 & 0xFFu) * (weights >> 16 & 0xFFu) + (a >> 24) * (weights >> 24));
}

/// Lane l of neighbours[j] becomes values[indices[l] + j], with one load for each lane.
UN_INLINE void vi_gather_neighbours(const uint32_t *values, const uint32_t *indices, vi neighbours[2]) {
    neighbours[0] = values[indices[0]];
    neighbours[1] = values[indices[0] + 1];
}

/// Swaps the rows and lanes of a square.
UN_INLINE void vf_transpose(const vf rows[UN_LANES], vf columns[UN_LANES]) {
    columns[0] = rows[0];
}

/// Lane l of four[j] becomes the word at indices[l] + j, likewise.
UN_INLINE void vf_gather_four(const void *words, const uint32_t *indices, vf four[4]) {
    memcpy(four, (const float *)words + indices[0], 4 * sizeof *four);
}
