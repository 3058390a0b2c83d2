// libundine_render: draws a world's water with OpenGL 3.3 core or OpenGL ES 3.0, in the host's context.
//
// All calls for one renderer are made with that context current. That may be on a thread of its own: the renderer keeps
// its own surfaces, and only reads the world. If the context is lost or not current, calls fail with UNDINE_SYSTEM.
#pragma once

#include <undine/generated/renderer_def.h>
#include <undine/view.h>
#include <undine/water.h>

UNDINE_BEGIN_C

/// The renderer leaves the texture units from this one on to the samplers of custom shaders.
#define UNDINE_FIRST_FREE_UNIT 14

typedef struct undine_renderer undine_renderer;

typedef void (*undine_gl_function)(void);

/// Such as glfwGetProcAddress or eglGetProcAddress.
typedef undine_gl_function (*undine_gl_loader)(const char *name);

/// Sets all the knobs that a quality stands for: "low", "medium" or "high". Any of them can be changed afterwards.
/// `waves`, `motion_vectors`, `shadow_layout`, `debug_markers` and `skips_hidden` stay as they are.
UNDINE_API undine_status undine_renderer_def_preset(undine_renderer_def *def, const char *quality, undine_error *error);

/// The qualities' names, from the lowest; null past the last one.
UNDINE_API const char *undine_renderer_preset_name(uint32_t index);

/// `def` may be null for the defaults. Returns null on failure.
UNDINE_API undine_renderer *undine_renderer_create(undine_world *world, const undine_renderer_def *def,
                                                   undine_gl_loader load, undine_error *error);

/// Null is ignored. After its context is lost, this frees its memory and leaves any new context alone.
UNDINE_API void undine_renderer_destroy(undine_renderer *renderer);

/// Copies its settings into `def`, whose `size` is `sizeof *def`. `waves` says what was chosen, and is never `auto`.
UNDINE_API undine_status undine_renderer_get(const undine_renderer *renderer, undine_renderer_def *def, size_t size,
                                             undine_error *error);

/// Draws the world's waters at a time into the bound framebuffer and viewport, testing and writing depth.
///
/// Any time will do. After a jump in time, or of the camera, the call first replays the last ten seconds of foam.
/// It obeys the scissor, and leaves all OpenGL state as it found it.
UNDINE_API undine_status undine_renderer_draw(undine_renderer *renderer, double time, const undine_view *view,
                                              undine_error *error);

/// Told the name of each pass, such as "caustics", just before its work begins. The text lasts for ever.
typedef void undine_pass_watcher(void *context, const char *pass);

/// For profilers. `watcher` may be null, and must leave OpenGL's state as it is.
UNDINE_API void undine_renderer_watch(undine_renderer *renderer, undine_pass_watcher *watcher, void *context);

/// GLSL to put before a host's own fragment shader, after its #version. It defines undine_fog, undine_daylight_at and
/// undine_wetness; see docs/underwater.md and docs/shores.md. The text lasts as long as the renderer.
UNDINE_API const char *undine_renderer_fog_source(const undine_renderer *renderer);

/// Makes such a program current, and gives it the renderer's last draw, whose view had `has_transparents`. It uses 4
/// uniform buffer bindings from `first_block` on, and up to 9 texture units, with their samplers, from `first_unit` on.
UNDINE_API undine_status undine_renderer_bind_fog(undine_renderer *renderer, uint32_t program, uint32_t first_block,
                                                  uint32_t first_unit, undine_error *error);

#define UNDINE_HEIGHT_MAP_TEXELS 256

/// Draws the highest water in a square `width` metres wide round a world x and z, and gives the renderer's own texture
/// of it, whose u runs to +X and v to +Z. Green is the world's y, and alpha is 0 where there is no water.
UNDINE_API undine_status undine_renderer_draw_heights(undine_renderer *renderer, double time, const double center[2],
                                                      float width, uint32_t *texture, undine_error *error);

/// GLSL that replaces the renderer's own functions; docs/custom_shaders.md has their forms. Null keeps the built-in
/// one.
typedef struct undine_shaders {
    /// Set by undine_shaders_init.
    uint32_t size;
    /// Defines undine_custom_vertex.
    const char *vertex;
    /// Defines undine_custom_surface.
    const char *surface;
    /// Defines undine_custom_underwater.
    const char *underwater;
} undine_shaders;

/// `size` is `sizeof *shaders`.
UNDINE_API void undine_shaders_init(undine_shaders *shaders, size_t size);

/// Gives one water its shaders or, if `water` is none, all waters that have none of their own. Null removes them. If
/// they do not compile, the error holds the compiler's message and the old ones stay in use.
UNDINE_API undine_status undine_renderer_set_shaders(undine_renderer *renderer, undine_water water,
                                                     const undine_shaders *shaders, undine_error *error);

/// Sets a uniform of the shaders that were given for that same `water`: a float, int, bool, vec2, vec3, vec4 or mat4,
/// an array of them, or a sampler's unit. `count` is the number of floats. The value outlasts a change of shaders.
UNDINE_API undine_status undine_renderer_set_uniform(undine_renderer *renderer, undine_water water, const char *name,
                                                     const float *values, uint32_t count, undine_error *error);

/// Replaces the pattern of one water's foam or, if `water` is none, of all that have none of their own. The picture
/// tiles, and foam lasts longest where it is highest. It is copied at 512 x 512 and equalised, so that foam covers the
/// same share whatever its values. `pixels` is rows of floats `row_stride` bytes apart, or null for the built-in
/// pattern.
UNDINE_API undine_status undine_renderer_set_foam_texture(undine_renderer *renderer, undine_water water,
                                                          const float *pixels, uint32_t width, uint32_t height,
                                                          size_t row_stride, undine_error *error);

/// The absorption and scattering per metre, red, green and blue, that a look's colour model stands for.
UNDINE_API undine_status undine_look_coefficients(const undine_look_def *look, float absorption[3], float scattering[3],
                                                  undine_error *error);

UNDINE_END_C
