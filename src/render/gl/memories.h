// What a pass keeps for each water from frame to frame.
#pragma once

#include <undine/surface.h>

#include "render/gl/device.h"

/// A pass's own struct begins with this.
typedef struct un_memory {
    struct un_memory *next;
    undine_water water;
    uint32_t camera;
    un_gl_texture textures[2];
    GLuint query;
} un_memory;

/// Null if the list has none.
void *un_memory_find(un_memory *list, undine_water water, uint32_t camera);

/// Finds one in a list, or adds one of `size` bytes that is zero. Null if memory has run out.
void *un_memory_of(un_memory **list, const un_device *device, undine_water water, uint32_t camera, size_t size);

/// Frees those of waters that a surface lacks: all, if it is null.
void un_memories_prune(un_memory **list, const un_device *device, const undine_surface *surface);
