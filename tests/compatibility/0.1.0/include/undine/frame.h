// libundine_render without a graphics API: each frame as a list of draws, with their constants and textures as plain
// arrays. The draws name the programs that are shipped as SPIR-V, HLSL and MSL. See docs/frame_data.md.
//
// One thread at a time may use a frame. It keeps its own surfaces, and only reads the world.
#pragma once

#include <undine/generated/renderer_def.h>
#include <undine/view.h>
#include <undine/water.h>

UNDINE_BEGIN_C

/// The mesh of UNDINE_TOPOLOGY_PATCH has this many quads along each side. Its vertices are numbered row by row.
#define UNDINE_FRAME_PATCH_QUADS 16

/// What one camera remembers from frame to frame.
typedef struct undine_frame undine_frame;

/// `def` may be null for the defaults. Its `waves`, `motion_vectors`, `scene_copy`, `lean_shading`, `shadow_layout`,
/// `debug_markers` and `skips_hidden` do not count. Returns null on failure.
UNDINE_API undine_frame *undine_frame_create(undine_world *world, const undine_renderer_def *def, undine_error *error);

/// Null is ignored.
UNDINE_API void undine_frame_destroy(undine_frame *frame);

/// For a host that cannot replay foam: a run takes only the last `most` of the steps that are due for each water, and
/// foam then builds up over the next ten seconds. 0, as at first, takes them all.
UNDINE_API void undine_frame_limit_foam_steps(undine_frame *frame, uint32_t most);

/// Each is its binding in set 0.
enum undine_block {
    UNDINE_BLOCK_WATER = 0,
    UNDINE_BLOCK_VIEW = 1,
    UNDINE_BLOCK_THINGS = 2,
    UNDINE_BLOCK_PASS = 3,
    UNDINE_BLOCK_COUNT = 4,
};

/// The textures that are not the host's own. Each is its binding in set 1.
enum undine_texture {
    /// These are read from the frame.
    UNDINE_TEXTURE_CASCADES = 0,
    UNDINE_TEXTURE_PATTERN = 1,
    UNDINE_TEXTURE_SHORE = 2,
    UNDINE_TEXTURE_RIVER = 3,
    UNDINE_TEXTURE_WAKE_NODES = 4,
    /// These are drawn.
    UNDINE_TEXTURE_FOAM_HISTORY = 5,
    UNDINE_TEXTURE_WAKES = 6,
    UNDINE_TEXTURE_CAUSTICS = 7,
    UNDINE_TEXTURE_AMBIENT = 8,
    UNDINE_TEXTURE_COUNT = 9,
};

enum undine_texel {
    UNDINE_TEXEL_RGBA8 = 0,
    UNDINE_TEXEL_RGBA16F = 1,
    UNDINE_TEXEL_RGBA32F = 2,
    UNDINE_TEXEL_R32F = 3,
};

/// A texture as one draw needs it. This struct never grows.
typedef struct undine_texture_info {
    /// Keep one texture for each key, and make it again when its shape changes. 0 if the draw does not read it: bind
    /// any.
    uint64_t key;
    uint32_t width;
    uint32_t height;
    /// 0 for a 2D texture that is no array.
    uint32_t layers;
    uint32_t mip_count;
    /// An undine_texel. Those of 32 bits are never filtered, and the others always.
    uint32_t texel;
    /// 1 if it repeats, or 0 if it is clamped.
    uint32_t repeats;
    /// Of one layer with its mipmaps, which follow each other with packed rows.
    uint64_t layer_bytes;
} undine_texture_info;

enum undine_topology {
    UNDINE_TOPOLOGY_TRIANGLES = 0,
    UNDINE_TOPOLOGY_STRIP = 1,
    /// Indexed triangles, as undine_frame_patch_indices gives them. `vertex_count` counts the indices.
    UNDINE_TOPOLOGY_PATCH = 2,
};

enum undine_blend {
    UNDINE_BLEND_NONE = 0,
    /// The source, plus the target times one less the source's alpha.
    UNDINE_BLEND_OVER = 1,
    UNDINE_BLEND_ADD = 2,
    UNDINE_BLEND_MAX = 3,
};

/// One draw call. No face is culled. The pointers last until the callback returns.
typedef struct undine_draw {
    uint32_t size;
    /// None for the draw that is about the sky.
    undine_water water;
    /// Such as "shore_surface". This text lasts for ever.
    const char *program;
    /// The bytes of its uniform buffers. Their layout belongs to the shaders of this version.
    const void *blocks[4];
    /// For each instance, `attribute_count` attributes of three floats, from location 0 on. Null if it has none.
    const float *attributes;
    /// One for each undine_texture.
    const undine_texture_info *textures;
    /// Null for the host's picture. Otherwise it fills one layer of this, after clearing that to zeros.
    const undine_texture_info *target;
    uint32_t target_layer;
    /// The undine_texture that the target is. Make its mipmaps before it is next read.
    uint32_t target_texture;
    uint32_t block_sizes[4];
    uint32_t attribute_count;
    /// An undine_topology.
    uint32_t topology;
    uint32_t vertex_count;
    uint32_t instance_count;
    /// An undine_blend.
    uint32_t blend;
    /// Each is 1 or 0. The test passes what is nearer or as near.
    uint32_t tests_depth;
    uint32_t writes_depth;
    uint32_t reserved;
} undine_draw;

/// Any status but UNDINE_OK ends the run, which returns it.
typedef undine_status undine_draw_callback(void *context, undine_frame *frame, const undine_draw *draw);

/// Hands over the draws of the world's waters at a time, in their order, for a picture of that many pixels. In the
/// view, any texture that is not 0 is one that the host will bind. It has no mirror, no occlusion and only the colour
/// output.
UNDINE_API undine_status undine_frame_run(undine_frame *frame, double time, const undine_view *view, uint32_t width,
                                          uint32_t height, undine_draw_callback *callback, void *context,
                                          undine_error *error);

/// During a callback: a number that changes whenever one layer of an undine_texture does. It is 0 if the draw needs
/// nothing read into that layer. A texture that is no array has the layer 0.
UNDINE_API uint64_t undine_frame_layer_stamp(const undine_frame *frame, uint32_t texture, uint32_t layer);

/// During a callback: writes a layer that has a stamp. `capacity` is at least its `layer_bytes`.
UNDINE_API undine_status undine_frame_read_layer(undine_frame *frame, uint32_t texture, uint32_t layer, void *texels,
                                                 size_t capacity, undine_error *error);

/// Seen from above, its triangles run anticlockwise.
UNDINE_API void undine_frame_patch_indices(uint16_t indices[6 * UNDINE_FRAME_PATCH_QUADS * UNDINE_FRAME_PATCH_QUADS]);

UNDINE_END_C
