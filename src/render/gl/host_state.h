// The OpenGL state that the renderer touches: saved on the way in, set to what the passes assume, and put back.
#pragma once

#include "render/gl/device.h"

enum {
    UN_SAVED_SWITCHES = 12,
    UN_SAVED_BLEND_TERMS = 6,
    UN_SAVED_PIXEL_STORES = 10,
    UN_SAVED_BUFFERS = 4,
    UN_SAVED_TEXTURE_TARGETS = 3
};

typedef struct un_saved_block {
    GLint buffer;
    GLint64 start;
    GLint64 size;
} un_saved_block;

typedef struct un_host_state {
    GLint draw_framebuffer;
    GLint read_framebuffer;
    GLint viewport[4];
    GLint program;
    GLint vertex_array;
    GLint depth_test;
    GLint front_face;
    GLint culled_face;
    GLint blend[UN_SAVED_BLEND_TERMS];
    GLboolean depth_mask;
    GLboolean color_mask[4];
    GLboolean switches[UN_SAVED_SWITCHES];
    GLint pixel_stores[UN_SAVED_PIXEL_STORES];
    GLint buffers[UN_SAVED_BUFFERS];
    un_saved_block blocks[UN_BLOCK_COUNT];
    GLint active_texture;
    GLint textures[UN_UNIT_COUNT * UN_SAVED_TEXTURE_TARGETS];
    GLint samplers[UN_UNIT_COUNT];
} un_host_state;

void un_host_state_enter(un_host_state *host, un_gl *gl);

/// Goes back to the host's framebuffer, viewport and scissor, for a pass that draws into them.
void un_host_state_aim(const un_host_state *host, const un_gl *gl);

void un_host_state_leave(const un_host_state *host, un_gl *gl);

/// Passes what is no farther than the host has drawn.
static inline GLenum un_host_depth_function(const undine_view *view) {
    return view->reversed_depth != 0 ? GL_GEQUAL : GL_LEQUAL;
}
