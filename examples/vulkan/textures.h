// Keeps the textures that draws name, and says what each binding of set 1 holds.
#pragma once

#include <undine/frame.h>

#include "gpu.h"

/// After the frame's own come the host's: environment, scene colour and depth, shadows and two cookies.
enum { ENVIRONMENT = UNDINE_TEXTURE_COUNT, SHADOWS = ENVIRONMENT + 3, BINDING_COUNT = ENVIRONMENT + 6 };

typedef struct texture {
    struct texture *next;
    undine_texture_info info;
    image picture;
    bool needs_mipmaps;
    /// What each layer was last filled with.
    uint64_t stamps[];
} texture;

typedef struct textures {
    texture *first;
    /// For the bindings that a draw does not read. This host has no textures of its own.
    image stand_ins[BINDING_COUNT];
    /// By whether they filter, and whether they repeat.
    VkSampler samplers[2][2];
    VkSampler shadow_sampler;
} textures;

void textures_open(textures *all, const gpu *device);
void textures_close(textures *all, const gpu *device);

/// Makes it, unless there is one of that key and shape.
texture *textures_provide(textures *all, const gpu *device, const undine_texture_info *info);

/// Brings all that a draw reads up to date.
undine_status textures_bind(textures *all, gpu *device, undine_frame *frame, const undine_draw *draw,
                            VkDescriptorImageInfo bound[BINDING_COUNT]);
