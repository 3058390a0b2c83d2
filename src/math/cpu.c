#include "math/cpu.h"

#include <stdint.h>

#include "base/compiler.h"

#define NAME(suffix) #suffix,
static const char *const names[] = {UN_EACH_SIMD(NAME)};

#if defined(_M_X64) && !defined(__GNUC__)
#include <intrin.h>

static bool has_eight_lanes(void) {
    int features[4];
    int extended[4];
    __cpuid(features, 1);
    __cpuidex(extended, 7, 0);
    bool system_saves_registers = (features[2] & (1 << 27)) != 0 && (_xgetbv(0) & 6) == 6;
    return system_saves_registers && (extended[1] & (1 << 5)) != 0;
}
#elif defined(__x86_64__)
static bool has_eight_lanes(void) {
    return __builtin_cpu_supports("avx2") != 0;
}
#else
static bool has_eight_lanes(void) {
    return false;
}
#endif

un_simd un_simd_choose(int most_lanes) {
    if (most_lanes >= 8 && has_eight_lanes()) {
        return 2;
    }
    return most_lanes >= 4 && UN_COUNT_OF(names) > 1 ? 1 : 0;
}

const char *un_simd_name(un_simd simd) {
    return names[simd];
}
