// The world owns the waters and the bodies, and knows the time.
//
// One thread at a time may change a world, and nobody may read its current surface meanwhile. Other surfaces of the
// world can be evaluated and read at any moment; see undine/surface.h.
#pragma once

#include <undine/base.h>
#include <undine/generated/world_def.h>

UNDINE_BEGIN_C

/// The farthest that a time may be from zero, in seconds.
#define UNDINE_MAX_TIME 1e10

typedef struct undine_world undine_world;

/// An empty world at time 0. `def` may be null for the defaults. Returns null on failure.
UNDINE_API undine_world *undine_world_create(const undine_world_def *def, undine_error *error);

/// Destroy the world's surfaces and renderers first. Null is ignored.
UNDINE_API void undine_world_destroy(undine_world *world);

/// Evaluates the world's current surface at any time, in seconds, earlier or later. Bodies and wakes stay as they
/// are. Allocates nothing.
UNDINE_API undine_status undine_world_set_time(undine_world *world, double time);

UNDINE_API double undine_world_time(const undine_world *world);

/// Why the last failed change of this world failed. Never null.
UNDINE_API const undine_error *undine_world_error(const undine_world *world);

/// The bytes that the world and its surfaces hold.
UNDINE_API size_t undine_world_memory(const undine_world *world);

/// The allocator in use, for libraries that serve this world.
UNDINE_API const undine_allocator *undine_world_allocator(const undine_world *world);

/// The vector instructions in use: "scalar", "sse2", "avx2", "avx512", "neon" or "wasm".
UNDINE_API const char *undine_world_simd(const undine_world *world);

UNDINE_END_C
