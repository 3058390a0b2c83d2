// Stands between a renderer and OpenGL, and counts what is asked of the driver. One at a time in a process.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <undine/render.h>

typedef struct gl_counts {
    uint64_t draws;
    uint64_t triangles;
    uint64_t texture_bytes_uploaded;
    uint64_t buffer_bytes_uploaded;
    /// Objects made, and storage given to textures.
    uint64_t allocations;
    uint64_t compilations;
    /// Calls that may wait for the GPU.
    uint64_t waits;
    uint64_t markers;
    /// Of those, the ones that have not been closed.
    int open_markers;
} gl_counts;

/// How the driver seems to differ from what it is. Zeros are no difference.
typedef struct gl_disguise {
    const char *renderer;
    bool lacks_float_targets;
    const char *lacks_extension;
} gl_disguise;

/// Forgets all earlier counts and textures, and returns the loader to give to a renderer.
undine_gl_loader gl_meter_start(undine_gl_loader load, gl_disguise disguise);

/// Since the last call.
gl_counts gl_meter_take(void);

/// Of the textures that exist, with their mipmaps.
uint64_t gl_meter_texture_bytes(void);
