#pragma once

#include "support/gl_functions.h"

typedef struct un_gl_texture {
    GLuint name;
    /// GL_TEXTURE_2D, _2D_ARRAY, _3D or _CUBE_MAP.
    GLenum target;
    /// GL_RGBA8, GL_R16F, GL_RG16F, GL_RGBA16F, GL_R32F, GL_RG32F, GL_RGBA32F, GL_R32UI, GL_RG16I or
    /// GL_DEPTH_COMPONENT32F.
    GLenum format;
    int width;
    int height;
    /// Layers, or the depth.
    int layers;
    bool mipmapped;
    bool repeats;
} un_gl_texture;

/// Makes the texture that `shape` describes, and leaves it bound to the active unit. `pixels` may be null, and are
/// floats for every floating-point format.
un_gl_texture un_gl_texture_create(const un_gl *gl, un_gl_texture shape, const void *pixels);

void un_gl_texture_destroy(const un_gl *gl, un_gl_texture *texture);

void un_gl_texture_bind(const un_gl *gl, const un_gl_texture *texture, GLuint unit);

/// Binds a texture, after making it if it has no name yet.
void un_gl_texture_provide(const un_gl *gl, un_gl_texture *texture, un_gl_texture shape, GLuint unit);

/// Replaces a layer of a bound array texture, from rows that are `row_texels` apart.
void un_gl_texture_upload(const un_gl *gl, const un_gl_texture *texture, int layer, const void *pixels, int row_texels);

/// Attaches a layer or face to the bound framebuffer.
void un_gl_texture_attach(const un_gl *gl, const un_gl_texture *texture, GLenum attachment, int layer, int mip);

/// Fails unless the bound framebuffer can be drawn to.
undine_status un_gl_check_target(const un_gl *gl, undine_error *error);
