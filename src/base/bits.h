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

/// From 64 flags of 0 or 1. A loop that fills those can be vectorised, where one that sets bits cannot.
static inline uint64_t un_bits_of(const uint8_t flags[64]) {
    uint64_t bits = 0;
    for (int first = 0; first < 64; first += 8) {
        const uint8_t *f = flags + first;
        uint64_t word = f[0] | (uint64_t)f[1] << 8 | (uint64_t)f[2] << 16 | (uint64_t)f[3] << 24 |
                        (uint64_t)f[4] << 32 | (uint64_t)f[5] << 40 | (uint64_t)f[6] << 48 | (uint64_t)f[7] << 56;
        bits |= word * 0x0102040810204080u >> 56 << first;
    }
    return bits;
}
