// The few atomic operations that the core needs.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

typedef volatile long long un_atomic;

/// Returns the value from before the addition.
static inline int64_t un_atomic_add(un_atomic *value, int64_t amount) {
    return _InterlockedExchangeAdd64(value, amount);
}

static inline int64_t un_atomic_swap(un_atomic *value, int64_t replacement) {
    return _InterlockedExchange64(value, replacement);
}

static inline int64_t un_atomic_load(const un_atomic *value) {
    return _InterlockedOr64((un_atomic *)value, 0);
}
#else
#include <stdatomic.h>

typedef _Atomic int64_t un_atomic;

/// Returns the value from before the addition.
static inline int64_t un_atomic_add(un_atomic *value, int64_t amount) {
    return atomic_fetch_add(value, amount);
}

static inline int64_t un_atomic_swap(un_atomic *value, int64_t replacement) {
    return atomic_exchange(value, replacement);
}

static inline int64_t un_atomic_load(const un_atomic *value) {
    return atomic_load((un_atomic *)value);
}
#endif

/// Tells the processor that this is a spinning loop.
static inline void un_relax(void) {
#if defined(_M_X64) && !defined(__GNUC__)
    _mm_pause();
#elif defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

static inline bool un_try_lock(un_atomic *lock) {
    return un_atomic_swap(lock, 1) == 0;
}

/// Spins, so hold it for a few instructions only.
static inline void un_lock(un_atomic *lock) {
    while (!un_try_lock(lock)) {
        un_relax();
    }
}

static inline void un_unlock(un_atomic *lock) {
    un_atomic_swap(lock, 0);
}
