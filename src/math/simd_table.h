// A table so short that the widest instruction sets look up all lanes in it at once.
#pragma once

#include "math/simd.h"

#define UN_TABLE_SIZE 16

/// Lane l becomes table[indices[l]].
UN_INLINE vf vf_look_up(const float table[UN_TABLE_SIZE], const uint32_t *indices) {
#if defined(UN_SIMD_AVX512)
    return _mm512_permutexvar_ps(vi_load(indices), vf_load(table));
#elif defined(UN_SIMD_AVX2)
    vi all = vi_load(indices);
    return _mm256_blendv_ps(_mm256_permutevar8x32_ps(vf_load(table), all),
                            _mm256_permutevar8x32_ps(vf_load(table + UN_LANES), all),
                            vf_from_bits(_mm256_slli_epi32(all, 28)));
#else
    float found[UN_LANES];
    UN_UNROLL
    for (int lane = 0; lane < UN_LANES; lane++) {
        found[lane] = table[indices[lane]];
    }
    return vf_load(found);
#endif
}
