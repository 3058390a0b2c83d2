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
/// By comparison: processors' own maxima disagree about signed zeros.
UN_INLINE vf vf_max(vf a, vf b) { return a > b ? a : b; }
UN_INLINE vi vf_bits(vf a) { vi bits = 0; memcpy(&bits, &a, sizeof bits); return bits; }

UN_INLINE vi vi_splat(uint32_t value) { return value; }
UN_INLINE vi vi_load(const uint32_t *from) { return *from; }
UN_INLINE void vi_store(uint32_t *to, vi a) { *to = a; }
UN_INLINE vi vi_add(vi a, vi b) { return a + b; }
UN_INLINE vi vi_mul(vi a, vi b) { return a * b; }
UN_INLINE vi vi_and(vi a, vi b) { return a & b; }
/// Reads the integers as signed.
UN_INLINE vf vi_to_float(vi a) { return (float)(int32_t)a; }
// clang-format on

/// Stores a0 b0 a1 b1 and so on.
UN_INLINE void vf_store_pairs(float *to, vf a, vf b) {
    to[0] = a;
    to[1] = b;
}

/// Lane l of quad[j] becomes pairs[2 * indices[l] + j]: two neighbouring pairs in one load for each lane.
UN_INLINE void vf_gather_quads(const float *pairs, const uint32_t *indices, vf quad[4]) {
    memcpy(quad, pairs + 2 * (size_t)indices[0], 4 * sizeof *quad);
}

/// Swaps the rows and lanes of a square.
UN_INLINE void vf_transpose(const vf rows[UN_LANES], vf columns[UN_LANES]) {
    columns[0] = rows[0];
}
