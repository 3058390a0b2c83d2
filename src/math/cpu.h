// Which instruction sets this build has kernels for, and which of them this processor can run.
#pragma once

/// Floats in the widest vector of any set.
#define UN_MOST_LANES 16

// A kernel file is compiled once for each set, and UN_KERNEL gives its functions that set's suffix.
// This applies X to the suffixes, narrowest first.
#if defined(UN_WITHOUT_AVX512) && (defined(__x86_64__) || defined(_M_X64))
#define UN_EACH_SIMD(X) X(scalar) X(sse2) X(avx2)
#elif defined(__x86_64__) || defined(_M_X64)
#define UN_EACH_SIMD(X) X(scalar) X(sse2) X(avx2) X(avx512)
#elif defined(__aarch64__) || defined(_M_ARM64)
#define UN_EACH_SIMD(X) X(scalar) X(neon)
#elif defined(__wasm_simd128__)
#define UN_EACH_SIMD(X) X(scalar) X(wasm)
#else
#define UN_EACH_SIMD(X) X(scalar)
#endif

/// An index into UN_EACH_SIMD.
typedef int un_simd;

/// The widest set that this processor runs, of at most `most_lanes` lanes.
un_simd un_simd_choose(int most_lanes);

/// The narrowest set, up to `widest`, that takes `count` values in one vector. All give the same bits.
un_simd un_simd_for_count(un_simd widest, int count);

const char *un_simd_name(un_simd simd);
