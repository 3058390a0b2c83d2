#include "gl_meter.h"

#include <stdlib.h>
#include <string.h>

#include "support/gl_functions.h"

enum { MOST_TEXTURES = 4096 };

typedef struct texture {
    GLenum format;
    uint64_t bytes;
    bool is_mipmapped;
} texture;

static struct {
    undine_gl_loader load;
    un_gl real;
    gl_disguise disguise;
    gl_counts counts;
    texture textures[MOST_TEXTURES];
    /// The last that was attached as the first colour.
    GLuint target;
} meter;

static texture *named(GLuint name) {
    if (name >= MOST_TEXTURES) {
        abort();
    }
    return &meter.textures[name];
}

static texture *bound_to(GLenum target) {
    GLint name = 0;
    GLenum flat = target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D : GL_TEXTURE_BINDING_CUBE_MAP;
    meter.real.GetIntegerv(target == GL_TEXTURE_2D_ARRAY ? GL_TEXTURE_BINDING_2D_ARRAY : flat, &name);
    return named((GLuint)name);
}

static uint64_t bytes_of(GLenum format, GLsizei width, GLsizei height, GLsizei layers) {
    uint64_t texel = format == GL_RGBA16F || format == GL_RG32F ? 8 : 4;
    return (format == GL_RGBA32F ? 16 : texel) * (uint64_t)width * (uint64_t)height * (uint64_t)layers;
}

static void count_storage(GLenum target, GLint format, uint64_t bytes, const void *pixels) {
    texture *made = bound_to(target);
    made->format = (GLenum)format;
    made->bytes += bytes;
    meter.counts.allocations++;
    meter.counts.texture_bytes_uploaded += pixels != NULL ? bytes : 0;
}

static void tex_image_2d(GLenum target, GLint level, GLint format, GLsizei width, GLsizei height, GLint border,
                         GLenum channels, GLenum type, const void *pixels) {
    count_storage(target, format, bytes_of((GLenum)format, width, height, 1), pixels);
    meter.real.TexImage2D(target, level, format, width, height, border, channels, type, pixels);
}

static void tex_image_3d(GLenum target, GLint level, GLint format, GLsizei width, GLsizei height, GLsizei layers,
                         GLint border, GLenum channels, GLenum type, const void *pixels) {
    count_storage(target, format, bytes_of((GLenum)format, width, height, layers), pixels);
    meter.real.TexImage3D(target, level, format, width, height, layers, border, channels, type, pixels);
}

static void tex_sub_image_3d(GLenum target, GLint level, GLint x, GLint y, GLint layer, GLsizei width, GLsizei height,
                             GLsizei layers, GLenum channels, GLenum type, const void *pixels) {
    meter.counts.texture_bytes_uploaded += bytes_of(bound_to(target)->format, width, height, layers);
    meter.real.TexSubImage3D(target, level, x, y, layer, width, height, layers, channels, type, pixels);
}

static void generate_mipmap(GLenum target) {
    bound_to(target)->is_mipmapped = true;
    meter.real.GenerateMipmap(target);
}

static void delete_textures(GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        *named(names[i]) = (texture){0};
    }
    meter.real.DeleteTextures(count, names);
}

static void buffer_data(GLenum target, GLsizeiptr size, const void *data, GLenum usage) {
    meter.counts.buffer_bytes_uploaded += data != NULL ? (uint64_t)size : 0;
    meter.real.BufferData(target, size, data, usage);
}

static void count_draw(GLenum mode, GLsizei vertices, GLsizei instances) {
    meter.counts.draws++;
    meter.counts.triangles += (uint64_t)(mode == GL_TRIANGLES ? vertices / 3 : vertices - 2) * (uint64_t)instances;
}

static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
    count_draw(mode, count, 1);
    meter.real.DrawArrays(mode, first, count);
}

static void draw_arrays_instanced(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    count_draw(mode, count, instances);
    meter.real.DrawArraysInstanced(mode, first, count, instances);
}

static void draw_elements_instanced(GLenum mode, GLsizei count, GLenum type, const void *first, GLsizei instances) {
    count_draw(mode, count, instances);
    meter.real.DrawElementsInstanced(mode, count, type, first, instances);
}

#define COUNTED_MAKER(wrapper, name)                                                                                   \
    static void wrapper(GLsizei count, GLuint *names) {                                                                \
        meter.counts.allocations++;                                                                                    \
        meter.real.name(count, names);                                                                                 \
    }

COUNTED_MAKER(gen_buffers, GenBuffers)
COUNTED_MAKER(gen_framebuffers, GenFramebuffers)
COUNTED_MAKER(gen_queries, GenQueries)
COUNTED_MAKER(gen_vertex_arrays, GenVertexArrays)

static void compile_shader(GLuint shader) {
    meter.counts.compilations++;
    meter.real.CompileShader(shader);
}

static void finish(void) {
    meter.counts.waits++;
    meter.real.Finish();
}

static GLenum get_error(void) {
    meter.counts.waits++;
    return meter.real.GetError();
}

static void read_pixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum channels, GLenum type, void *pixels) {
    meter.counts.waits++;
    meter.real.ReadPixels(x, y, width, height, channels, type, pixels);
}

static void get_query_object(GLuint query, GLenum what, GLuint *value) {
    GLuint is_there = 0;
    meter.real.GetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &is_there);
    meter.counts.waits += what == GL_QUERY_RESULT && is_there == 0;
    meter.real.GetQueryObjectuiv(query, what, value);
}

static void framebuffer_texture_layer(GLenum target, GLenum attachment, GLuint name, GLint level, GLint layer) {
    meter.target = attachment == GL_COLOR_ATTACHMENT0 ? name : meter.target;
    meter.real.FramebufferTextureLayer(target, attachment, name, level, layer);
}

static GLenum check_framebuffer_status(GLenum target) {
    meter.counts.waits++;
    return meter.disguise.lacks_float_targets && named(meter.target)->format == GL_RGBA32F
               ? GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT
               : meter.real.CheckFramebufferStatus(target);
}

static const GLubyte *get_string(GLenum name) {
    return name == GL_RENDERER && meter.disguise.renderer != NULL ? (const GLubyte *)meter.disguise.renderer
                                                                  : meter.real.GetString(name);
}

static const GLubyte *get_listed_string(GLenum list, GLuint index) {
    const GLubyte *text = meter.real.GetStringi(list, index);
    const char *lacking = meter.disguise.lacks_extension;
    return lacking != NULL && strcmp((const char *)text, lacking) == 0 ? (const GLubyte *)"" : text;
}

static void push_debug_group(GLenum source, GLuint id, GLsizei length, const GLchar *text) {
    meter.counts.markers++;
    meter.counts.open_markers++;
    meter.real.PushDebugGroup(source, id, length, text);
}

static void pop_debug_group(void) {
    meter.counts.open_markers--;
    meter.real.PopDebugGroup();
}

#define WRAPPED(name, wrapper)                                                                                         \
    { "gl" #name, (undine_gl_function)(wrapper) }

static undine_gl_function load_metered(const char *name) {
    static const struct {
        const char *name;
        undine_gl_function wrapper;
    } wrapped[] = {
        WRAPPED(TexImage2D, tex_image_2d),
        WRAPPED(TexImage3D, tex_image_3d),
        WRAPPED(TexSubImage3D, tex_sub_image_3d),
        WRAPPED(GenerateMipmap, generate_mipmap),
        WRAPPED(DeleteTextures, delete_textures),
        WRAPPED(BufferData, buffer_data),
        WRAPPED(DrawArrays, draw_arrays),
        WRAPPED(DrawArraysInstanced, draw_arrays_instanced),
        WRAPPED(DrawElementsInstanced, draw_elements_instanced),
        WRAPPED(GenBuffers, gen_buffers),
        WRAPPED(GenFramebuffers, gen_framebuffers),
        WRAPPED(GenQueries, gen_queries),
        WRAPPED(GenVertexArrays, gen_vertex_arrays),
        WRAPPED(CompileShader, compile_shader),
        WRAPPED(Finish, finish),
        WRAPPED(GetError, get_error),
        WRAPPED(ReadPixels, read_pixels),
        WRAPPED(GetQueryObjectuiv, get_query_object),
        WRAPPED(FramebufferTextureLayer, framebuffer_texture_layer),
        WRAPPED(CheckFramebufferStatus, check_framebuffer_status),
        WRAPPED(GetString, get_string),
        WRAPPED(GetStringi, get_listed_string),
        WRAPPED(PushDebugGroup, push_debug_group),
        WRAPPED(PushDebugGroupKHR, push_debug_group),
        WRAPPED(PopDebugGroup, pop_debug_group),
        WRAPPED(PopDebugGroupKHR, pop_debug_group),
    };
    for (size_t i = 0; i < UN_COUNT_OF(wrapped); i++) {
        if (strcmp(name, wrapped[i].name) == 0) {
            return wrapped[i].wrapper;
        }
    }
    return meter.load(name);
}

undine_gl_loader gl_meter_start(undine_gl_loader load, gl_disguise disguise) {
    memset(&meter, 0, sizeof meter);
    meter.load = load;
    meter.disguise = disguise;
    return un_gl_load(&meter.real, load, NULL) == UNDINE_OK ? load_metered : NULL;
}

gl_counts gl_meter_take(void) {
    gl_counts counts = meter.counts;
    meter.counts = (gl_counts){0};
    return counts;
}

uint64_t gl_meter_texture_bytes(void) {
    uint64_t sum = 0;
    for (const texture *each = meter.textures; each < meter.textures + MOST_TEXTURES; each++) {
        sum += each->is_mipmapped ? each->bytes * 4 / 3 : each->bytes;
    }
    return sum;
}
