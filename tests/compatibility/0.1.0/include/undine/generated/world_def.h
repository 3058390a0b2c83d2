// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_simd {
    UNDINE_SIMD_AUTO = 0,
    UNDINE_SIMD_SCALAR = 1,
    UNDINE_SIMD_BITS128 = 2,
    UNDINE_SIMD_BITS256 = 3,
};

/// How a world is made: its seed, and how it uses the machine.
typedef struct undine_world_def {
    /// Set by undine_world_def_init.
    uint32_t size;
    /// Chooses one of the many seas that fit the same settings. From 0 to 4294967295; default 0.
    uint32_t seed;
    /// Threads of the built-in pool, counting the caller's. 0 takes one per core, up to 4. Never changes a result. From
    /// 0 to 64; default 0.
    uint32_t threads;
    /// The widest vectors that the processor has, none, or at most so many bits. Never changes a result. Default
    /// UNDINE_SIMD_AUTO.
    uint32_t simd;
    /// Where the world gets its memory; null for the C library's. Copied.
    const undine_allocator *allocator;
    /// Who hears the world's warnings and errors; null for nobody. Copied.
    const undine_logger *logger;
    /// The host's job system; null for the built-in pool. Copied.
    const undine_jobs *jobs;
} undine_world_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_world_def_init(undine_world_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_world_settings(void);

UNDINE_END_C
