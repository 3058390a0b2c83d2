#include "support/gl_texture.h"

typedef struct layout {
    GLenum channels;
    GLenum type;
    bool filterable;
} layout;

static layout layout_of(GLenum format) {
    switch (format) {
    case GL_RGBA8:
        return (layout){GL_RGBA, GL_UNSIGNED_BYTE, true};
    case GL_R16F:
        return (layout){GL_RED, GL_FLOAT, true};
    case GL_RG16F:
        return (layout){GL_RG, GL_FLOAT, true};
    case GL_R32F:
        return (layout){GL_RED, GL_FLOAT, false};
    case GL_RG32F:
        return (layout){GL_RG, GL_FLOAT, false};
    case GL_R32UI:
        return (layout){GL_RED_INTEGER, GL_UNSIGNED_INT, false};
    case GL_RG16I:
        return (layout){GL_RG_INTEGER, GL_SHORT, false};
    case GL_DEPTH_COMPONENT32F:
        return (layout){GL_DEPTH_COMPONENT, GL_FLOAT, false};
    default:
        return (layout){GL_RGBA, GL_FLOAT, format != GL_RGBA32F};
    }
}

static bool has_layers(const un_gl_texture *texture) {
    return texture->target == GL_TEXTURE_2D_ARRAY || texture->target == GL_TEXTURE_3D;
}

static GLenum face_target(const un_gl_texture *texture, int face) {
    return texture->target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face : GL_TEXTURE_2D;
}

static void set_sampling(const un_gl *gl, const un_gl_texture *texture) {
    GLint filter = layout_of(texture->format).filterable ? GL_LINEAR : GL_NEAREST;
    GLint wrap = texture->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl->TexParameteri(texture->target, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(texture->target, GL_TEXTURE_MIN_FILTER, texture->mipmapped ? GL_LINEAR_MIPMAP_LINEAR : filter);
    gl->TexParameteri(texture->target, GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(texture->target, GL_TEXTURE_WRAP_T, wrap);
    gl->TexParameteri(texture->target, GL_TEXTURE_WRAP_R, wrap);
}

un_gl_texture un_gl_texture_create(const un_gl *gl, un_gl_texture shape, const void *pixels) {
    layout given = layout_of(shape.format);
    gl->GenTextures(1, &shape.name);
    gl->BindTexture(shape.target, shape.name);
    set_sampling(gl, &shape);
    if (has_layers(&shape)) {
        gl->TexImage3D(shape.target, 0, (GLint)shape.format, shape.width, shape.height, shape.layers, 0, given.channels,
                       given.type, pixels);
    } else {
        for (int face = 0; face < (shape.target == GL_TEXTURE_CUBE_MAP ? 6 : 1); face++) {
            gl->TexImage2D(face_target(&shape, face), 0, (GLint)shape.format, shape.width, shape.height, 0,
                           given.channels, given.type, pixels);
        }
    }
    if (shape.mipmapped) {
        gl->GenerateMipmap(shape.target);
    }
    return shape;
}

void un_gl_texture_destroy(const un_gl *gl, un_gl_texture *texture) {
    if (texture->name != 0) {
        gl->DeleteTextures(1, &texture->name);
    }
    for (GLint i = 0, *saved = gl->saved_textures; i < gl->saved_texture_count; i++) {
        saved[i] = (GLuint)saved[i] == texture->name ? 0 : saved[i];
    }
    *texture = (un_gl_texture){0};
}

void un_gl_texture_bind(const un_gl *gl, const un_gl_texture *texture, GLuint unit) {
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    if (texture->name != 0) {
        gl->BindTexture(texture->target, texture->name);
    }
}

void un_gl_texture_provide(const un_gl *gl, un_gl_texture *texture, un_gl_texture shape, GLuint unit) {
    un_gl_texture_bind(gl, texture, unit);
    if (texture->name == 0) {
        *texture = un_gl_texture_create(gl, shape, NULL);
    }
}

void un_gl_texture_upload(const un_gl *gl, const un_gl_texture *texture, int layer, const void *pixels,
                          int row_texels) {
    layout given = layout_of(texture->format);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, row_texels);
    gl->TexSubImage3D(texture->target, 0, 0, 0, layer, texture->width, texture->height, 1, given.channels, given.type,
                      pixels);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void un_gl_texture_attach(const un_gl *gl, const un_gl_texture *texture, GLenum attachment, int layer, int mip) {
    if (has_layers(texture)) {
        gl->FramebufferTextureLayer(GL_FRAMEBUFFER, attachment, texture->name, mip, layer);
    } else {
        gl->FramebufferTexture2D(GL_FRAMEBUFFER, attachment, face_target(texture, layer), texture->name, mip);
    }
}

undine_status un_gl_check_target(const un_gl *gl, undine_error *error) {
    GLenum status = gl->CheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status != GL_FRAMEBUFFER_COMPLETE) {
        return UN_FAIL(error, UNDINE_SYSTEM,
                       "this driver cannot draw to a floating-point target of that size (0x%04X); OpenGL ES needs "
                       "EXT_color_buffer_float",
                       status);
    }
    return UNDINE_OK;
}
