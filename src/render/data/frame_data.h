// What the files behind undine/frame.h share.
#pragma once

#include <undine/frame.h>

#include "render/passes.h"
#include "render/pattern.h"

typedef struct un_kept_foam {
    struct un_kept_foam *next;
    undine_water water;
    un_foam_plan plan;
    /// Which of its two textures holds the foam.
    uint32_t side;
} un_kept_foam;

struct undine_frame {
    undine_allocator allocator;
    undine_renderer_def def;
    uint32_t most_foam_steps;
    un_kept_foam *foams;
    un_frame frame;
    un_foam_step step;
    /// During a callback: the frame's own water, or the step's, and the draw's textures. Otherwise null and zeros.
    const un_frame_water *water;
    undine_texture_info textures[UNDINE_TEXTURE_COUNT];
    un_pattern pattern;
};

/// `owner` tells those of one kind apart.
undine_texture_info un_texture_info(uint32_t texture, uint64_t owner, un_extent extent, uint32_t texel, bool mipmapped);

/// Describes the textures that are read from the frame's `water`.
void un_frame_describe_fields(undine_frame *data);

/// One of a cascade's UN_CASCADE_LAYERS, as shaders/gl/pack.frag.glsl fills them, in half floats.
void un_cascade_pack(const undine_cascade *cascade, uint32_t layer, bool mipmapped, uint16_t *halves);

/// Its mipmaps follow it.
void un_pattern_pack(const un_pattern *pattern, uint8_t *bytes);
