// The pass that draws a water's mesh and spray, and the textures that only it reads.
#pragma once

#include "render/gl/host_state.h"
#include "render/gl/styles.h"
#include "render/passes.h"

typedef struct un_surface_pass {
    GLuint vertex_array;
    GLuint indices;
    GLuint patches;
    un_gl_texture pattern;
    /// Kept for the channels that a host does not replace.
    un_pattern pattern_texels;
    /// One texel: the sky's light on level water.
    un_gl_texture ambient;
} un_surface_pass;

/// Free the pass after a failure too.
undine_status un_surface_pass_init(un_surface_pass *pass, const un_device *device, undine_error *error);
void un_surface_pass_free(un_surface_pass *pass, const un_device *device);

/// Takes in the view's light, once for all waters.
void un_surface_pass_begin(const un_surface_pass *pass, const un_device *device, const un_view *view);

/// Draws the frame's chosen water, whose constants and textures are bound, into the bound target.
void un_surface_pass_draw_mesh(const un_surface_pass *pass, const un_device *device, const un_frame *frame,
                               const un_style *style, int job);

/// Draws its spray likewise, but for that of wakes.
void un_surface_pass_draw_spray(const un_device *device, const un_frame *frame);

/// Puffs of any kind are drawn between these two.
void un_spray_begin(const un_device *device, int program, int cells);
void un_spray_end(const un_device *device);
