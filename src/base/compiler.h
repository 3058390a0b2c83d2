// What differs between compilers.
#pragma once

#if defined(_MSC_VER) && !defined(__clang__)
#define UN_INLINE static __forceinline
#define UN_OWN_FRAME static __declspec(noinline)
#define UN_PRINTF(format_index)
#define UN_UNROLL
#define UN_PREFETCH(address) ((void)(address))
#else
#define UN_INLINE static inline __attribute__((always_inline))
// For a function with large arrays, which its caller would otherwise hold all the time.
#define UN_OWN_FRAME static __attribute__((noinline, unused))
#if defined(__MINGW32__) && !defined(__clang__)
#define UN_PRINTF(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#else
#define UN_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#endif
#define UN_UNROLL _Pragma("GCC unroll 16")
// Into the second cache, where it does not push out what a kernel is working on.
#define UN_PREFETCH(address) __builtin_prefetch(address, 0, 2)
#endif

#define UN_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
