#include "math/cpu.h"

#include "base/compiler.h"

#define NAME(suffix) #suffix,
static const char *const names[] = {UN_EACH_SIMD(NAME)};
static const int lanes[] = {1, 4, 8, UN_MOST_LANES};

// AVX-512 is taken only together with VBMI2. Older processors slow their clock for it, which would cost the host more
// than it saves the water.
#if defined(_M_X64) && !defined(__GNUC__)
#include <intrin.h>

static int supported_lanes(void) {
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    unsigned long long saved_registers = (basic[2] & (1 << 27)) != 0 ? _xgetbv(0) : 0;
    if ((saved_registers & 0xE6) == 0xE6 && (extended[1] & (1 << 30)) != 0 && (extended[2] & (1 << 6)) != 0) {
        return 16;
    }
    return (saved_registers & 6) == 6 && (extended[1] & (1 << 5)) != 0 ? 8 : 4;
}
#elif defined(__x86_64__)
static int supported_lanes(void) {
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2")) {
        return 16;
    }
    return __builtin_cpu_supports("avx2") ? 8 : 4;
}
#else
static int supported_lanes(void) {
    return lanes[UN_COUNT_OF(names) - 1];
}
#endif

un_simd un_simd_choose(int most_lanes) {
    un_simd simd = (un_simd)UN_COUNT_OF(names) - 1;
    while (simd > 0 && (lanes[simd] > most_lanes || lanes[simd] > supported_lanes())) {
        simd--;
    }
    return simd;
}

un_simd un_simd_for_count(un_simd widest, int count) {
    un_simd simd = 0;
    while (simd < widest && lanes[simd] < count) {
        simd++;
    }
    return simd;
}

const char *un_simd_name(un_simd simd) {
    return names[simd];
}
