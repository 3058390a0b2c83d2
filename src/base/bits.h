// Sets of up to 64 things, as bits.
#pragma once

#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#endif

/// The first `count`, which is from 0 to 64.
static inline uint64_t un_first_bits(int count) {
    return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

/// Removes the lowest bit from a set that is not empty, and returns its number.
static inline int un_take_bit(uint64_t *bits) {
#if defined(_MSC_VER) && !defined(__clang__)
    unsigned long lowest = 0;
    _BitScanForward64(&lowest, *bits);
#else
    int lowest = __builtin_ctzll(*bits);
#endif
    *bits &= *bits - 1;
    return (int)lowest;
}

static inline int un_count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u >> 56);
}
