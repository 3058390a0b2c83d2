// libundine_render: draws a world's water with OpenGL 3.3 core or OpenGL ES 3.0, in the host's context.
//
// All calls for one renderer are made with that context current. That may be on a thread of its own: the renderer keeps
// its own surfaces, and only reads the world.
#pragma once

#include <undine/generated/renderer_def.h>
#include <undine/world.h>

UNDINE_BEGIN_C

#define UNDINE_MAX_CAMERAS 16

typedef struct undine_renderer undine_renderer;

typedef void (*undine_gl_function)(void);

/// Such as glfwGetProcAddress or eglGetProcAddress.
typedef undine_gl_function (*undine_gl_loader)(const char *name);

/// What a draw writes. Alpha is 1 wherever there is water.
typedef enum undine_output {
    /// Linear radiance, in the units of the sun and the environment.
    UNDINE_OUTPUT_COLOR = 0,
    /// The surface's position relative to the eye, along the world's axes.
    UNDINE_OUTPUT_POSITION = 1,
    /// The share of each pixel that foam covers.
    UNDINE_OUTPUT_FOAM = 2,
    /// The surface's unit normal, with the ripples that only drawing has.
    UNDINE_OUTPUT_NORMAL = 3,
} undine_output;

/// A camera, and the light that it sees by.
typedef struct undine_view {
    /// Set by undine_view_init.
    uint32_t size;
    undine_output output;
    /// The eye's world position.
    double eye[3];
    /// The camera's axes in the world, of unit length. It looks along -back.
    float right[3];
    float up[3];
    float back[3];
    /// A perspective projection, column by column. Its far plane may be at infinity; the sea is drawn past it anyway.
    float projection[16];
    /// 1 if nearer things have the greater depth.
    uint32_t reversed_depth;
    /// 1 if the host's clip space runs from 0 to 1 in depth, through glClipControl, and not from -1 to 1.
    uint32_t depth_from_zero;
    /// Tells a host's cameras apart, from 0 up to UNDINE_MAX_CAMERAS. Each remembers the foam around it.
    uint32_t camera;

    /// Towards the sun, of any length but zero.
    float sun_direction[3];
    /// What falls on a surface that faces the sun.
    float sun_irradiance[3];
    /// The sky without its sun, as a cube map with all its mipmaps; 0 for a sky of `sky_color`.
    uint32_t environment;
    /// Texels along the edge of its largest level.
    uint32_t environment_size;
    float sky_color[3];
    /// Haze in the air, per metre. It takes the colour of the sky at the horizon.
    float fog_density;
} undine_view;

/// A camera 4 m above the origin that looks north, in daylight. `size` is `sizeof *view`.
UNDINE_API void undine_view_init(undine_view *view, size_t size);

/// `def` may be null for the defaults. Returns null on failure.
UNDINE_API undine_renderer *undine_renderer_create(undine_world *world, const undine_renderer_def *def,
                                                   undine_gl_loader load, undine_error *error);

/// Null is ignored.
UNDINE_API void undine_renderer_destroy(undine_renderer *renderer);

/// Draws the world's waters at a time into the bound framebuffer and viewport, testing and writing depth.
///
/// Any time will do. After a jump in time, or of the camera, the call first replays the last ten seconds of foam.
/// It obeys the scissor, and leaves all OpenGL state as it found it.
UNDINE_API undine_status undine_renderer_draw(undine_renderer *renderer, double time, const undine_view *view,
                                              undine_error *error);

UNDINE_END_C
