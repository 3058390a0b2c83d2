// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_waves {
    UNDINE_WAVES_AUTO = 0,
    UNDINE_WAVES_CPU = 1,
    UNDINE_WAVES_GPU = 2,
};

enum undine_shadow_layout {
    UNDINE_SHADOW_LAYOUT_ATLAS = 0,
    UNDINE_SHADOW_LAYOUT_ARRAY = 1,
};

/// How a renderer is made. The defaults are the quality `high`. Nothing here changes a query or a hash.
typedef struct undine_renderer_def {
    /// Set by undine_renderer_def_init.
    uint32_t size;
    /// Where the drawn waves are computed. `auto` takes the GPU, unless it is a software rasteriser or cannot draw to
    /// 32-bit floats. Default UNDINE_WAVES_AUTO.
    uint32_t waves;
    /// Also writes each pixel's motion since the previous frame, to the second draw buffer. 1 or 0; default 0.
    uint32_t motion_vectors;
    /// Whether the host's shadow map is one 2D texture, or an array with a layer for each cascade. Default
    /// UNDINE_SHADOW_LAYOUT_ATLAS.
    uint32_t shadow_layout;
    /// Names each pass for GPU profilers, where the driver has KHR_debug. 1 or 0; default 1.
    uint32_t debug_markers;
    /// Leaves out a water that the host's scene hid in the camera's last frames. It may then appear a frame or two
    /// late. 1 or 0; default 1.
    uint32_t skips_hidden;
    /// Copies the host's scene, to refract and mirror it. Without that the water is blended over it in one pass. 1 or
    /// 0; default 1.
    uint32_t scene_copy;
    /// Finds the shore and the height at each vertex and not in each pixel, reads each cascade once, and mirrors the
    /// sky in one facet. 1 or 0; default 0.
    uint32_t lean_shading;
    /// The longest that a quad of the mesh gets on screen, seen face on. From 1 to 64; default 6.
    float mesh_quad_pixels;
    /// The most that a vertex's distance may be over its spacing, which bounds the vertices in a large picture. From 48
    /// to 512; default 128.
    float mesh_finest;
    /// The most samples of the waves along a stretched pixel. With 1, they are not smoothed close up either. From 1 to
    /// 16; default 8.
    uint32_t filter_taps;
    /// Draws the ripples below the shortest cascade, which are otherwise roughness. 1 or 0; default 1.
    uint32_t fine_ripples;
    /// Nested squares round the camera in which whitecaps leave lasting foam. With 0, steep crests stand in for it.
    /// From 0 to 5; default 5.
    uint32_t foam_levels;
    /// Along each side of those squares. From 16 to 2048; default 512.
    uint32_t foam_texels;
    /// Their smallest texel, rounded up to a power of two. From 0.03125 to 4 m; default 0.25.
    float foam_finest;
    /// How many of those squares throw spray. Surf throws its own as far. From 0 to 3; default 2.
    uint32_t spray_levels;
    /// Puffs in the spray of each splash. A waterfall gets three times as many. From 0 to 1024; default 224.
    uint32_t spray_puffs;
    /// Probes of the copied scene along a refracted ray. From 2 to 64; default 20.
    uint32_t refraction_steps;
    /// The same along a mirrored ray. With 0, only the sky and a planar mirror are reflected. From 0 to 128; default
    /// 28.
    uint32_t reflection_steps;
    /// Along each side of the grid that focuses the sun. With 0, caustics are a drifting pattern. From 0 to 1024;
    /// default 384.
    uint32_t caustic_cells;
    /// Along each lamp's beam in the water. The sun's shafts get four times as many. With 0, there are neither. From 0
    /// to 32; default 6.
    uint32_t beam_samples;
    /// The least along each side of the pictures of a wake patch. From 64 to 2048; default 1024.
    uint32_t wake_texels;
} undine_renderer_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_renderer_def_init(undine_renderer_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_renderer_settings(void);

UNDINE_END_C
