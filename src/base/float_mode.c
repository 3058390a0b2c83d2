#include "base/float_mode.h"

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Undine gives the same bits everywhere only without fast-math"
#endif
#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD > 0 && FLT_EVAL_METHOD != 16
#error "Undine gives the same bits everywhere only without excess precision: on 32-bit x86, build for SSE2"
#endif

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>

// MXCSR without its sticky exception flags.
#define CONTROL_BITS 0xFFC0u
#define IEEE_MODE 0x1F80u

static uint64_t read_mode(void) {
    return _mm_getcsr();
}

static void write_mode(uint64_t mode) {
    _mm_setcsr((unsigned)mode);
}
#elif defined(__aarch64__) || defined(_M_ARM64)
#define CONTROL_BITS UINT64_MAX
#define IEEE_MODE 0u

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

static uint64_t read_mode(void) {
    return (uint64_t)_ReadStatusReg(ARM64_FPCR);
}

static void write_mode(uint64_t mode) {
    _WriteStatusReg(ARM64_FPCR, (long long)mode);
}
#else
static uint64_t read_mode(void) {
    uint64_t mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static void write_mode(uint64_t mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}
#endif
#else
// WebAssembly has no other mode. On any further processor the host must keep the defaults.
#define CONTROL_BITS 0u
#define IEEE_MODE 0u

static uint64_t read_mode(void) {
    return IEEE_MODE;
}

static void write_mode(uint64_t mode) {
    (void)mode;
}
#endif

uint64_t un_float_mode_enter(void) {
    uint64_t host_mode = read_mode();
    if ((host_mode & CONTROL_BITS) != IEEE_MODE) {
        write_mode(IEEE_MODE);
    }
    return host_mode;
}

void un_float_mode_leave(uint64_t host_mode) {
    if ((host_mode & CONTROL_BITS) != IEEE_MODE) {
        write_mode(host_mode);
    }
}
