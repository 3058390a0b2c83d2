#include "render/gl/host_state.h"

enum { SCISSOR_SWITCH = 0 };

// The last two exist only on the desktop, and the last is the only one that the passes want on.
static const GLenum switches[UN_SAVED_SWITCHES] = {
    [SCISSOR_SWITCH] = GL_SCISSOR_TEST,
    GL_BLEND,
    GL_CULL_FACE,
    GL_DEPTH_TEST,
    GL_DITHER,
    GL_POLYGON_OFFSET_FILL,
    GL_RASTERIZER_DISCARD,
    GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_COVERAGE,
    GL_STENCIL_TEST,
    GL_CLIP_DISTANCE0,
    GL_TEXTURE_CUBE_MAP_SEAMLESS,
};

static const GLenum blend_terms[UN_SAVED_BLEND_TERMS] = {GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                                         GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                                         GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

static const struct {
    GLenum name;
    GLint assumed;
} pixel_stores[UN_SAVED_PIXEL_STORES] = {
    {GL_UNPACK_ALIGNMENT, 4}, {GL_UNPACK_ROW_LENGTH, 0},  {GL_UNPACK_IMAGE_HEIGHT, 0}, {GL_UNPACK_SKIP_PIXELS, 0},
    {GL_UNPACK_SKIP_ROWS, 0}, {GL_UNPACK_SKIP_IMAGES, 0}, {GL_PACK_ALIGNMENT, 4},      {GL_PACK_ROW_LENGTH, 0},
    {GL_PACK_SKIP_PIXELS, 0}, {GL_PACK_SKIP_ROWS, 0},
};

typedef struct binding {
    GLenum target;
    GLenum query;
} binding;

static const binding buffers[UN_SAVED_BUFFERS] = {
    {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
    {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
};

static const binding textures[UN_SAVED_TEXTURE_TARGETS] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
    {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP},
};

static int switch_count(const un_gl *gl) {
    return gl->embedded ? UN_SAVED_SWITCHES - 2 : UN_SAVED_SWITCHES;
}

static void set_switch(const un_gl *gl, GLenum name, bool on) {
    (on ? gl->Enable : gl->Disable)(name);
}

static void take_rasteriser(un_host_state *host, const un_gl *gl) {
    for (int i = 0; i < switch_count(gl); i++) {
        host->switches[i] = gl->IsEnabled(switches[i]);
        set_switch(gl, switches[i], switches[i] == GL_TEXTURE_CUBE_MAP_SEAMLESS);
    }
    gl->GetIntegerv(GL_DEPTH_FUNC, &host->depth_test);
    gl->GetIntegerv(GL_FRONT_FACE, &host->front_face);
    gl->GetIntegerv(GL_CULL_FACE_MODE, &host->culled_face);
    gl->GetBooleanv(GL_DEPTH_WRITEMASK, &host->depth_mask);
    gl->GetBooleanv(GL_COLOR_WRITEMASK, host->color_mask);
    for (int i = 0; i < UN_SAVED_BLEND_TERMS; i++) {
        gl->GetIntegerv(blend_terms[i], &host->blend[i]);
    }
    gl->BlendFuncSeparate(GL_ONE, GL_ZERO, GL_ONE, GL_ZERO);
    gl->BlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
    gl->FrontFace(GL_CCW);
    gl->DepthMask(GL_TRUE);
    gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void take_buffers(un_host_state *host, const un_gl *gl) {
    for (int i = 0; i < UN_SAVED_BUFFERS; i++) {
        gl->GetIntegerv(buffers[i].query, &host->buffers[i]);
        gl->BindBuffer(buffers[i].target, 0);
    }
    for (GLuint i = 0; i < UN_BLOCK_COUNT; i++) {
        gl->GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, i, &host->blocks[i].buffer);
        gl->GetInteger64i_v(GL_UNIFORM_BUFFER_START, i, &host->blocks[i].start);
        gl->GetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, i, &host->blocks[i].size);
    }
    for (int i = 0; i < UN_SAVED_PIXEL_STORES; i++) {
        gl->GetIntegerv(pixel_stores[i].name, &host->pixel_stores[i]);
        gl->PixelStorei(pixel_stores[i].name, pixel_stores[i].assumed);
    }
}

/// Leaves one of the saved units active, so that a texture that is made now disturbs nothing.
static void take_textures(un_host_state *host, const un_gl *gl) {
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &host->active_texture);
    for (GLuint unit = 0; unit < UN_UNIT_COUNT; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        for (GLuint i = 0; i < UN_SAVED_TEXTURE_TARGETS; i++) {
            gl->GetIntegerv(textures[i].query, &host->textures[unit * UN_SAVED_TEXTURE_TARGETS + i]);
        }
        gl->GetIntegerv(GL_SAMPLER_BINDING, &host->samplers[unit]);
        gl->BindSampler(unit, 0);
    }
}

void un_host_state_enter(un_host_state *host, un_gl *gl) {
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &host->draw_framebuffer);
    gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &host->read_framebuffer);
    gl->GetIntegerv(GL_VIEWPORT, host->viewport);
    gl->GetIntegerv(GL_CURRENT_PROGRAM, &host->program);
    gl->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &host->vertex_array);
    take_rasteriser(host, gl);
    take_buffers(host, gl);
    take_textures(host, gl);
    // The host may hold some of the renderer's own, as after undine_renderer_bind_fog.
    gl->saved_textures = host->textures;
    gl->saved_texture_count = UN_UNIT_COUNT * UN_SAVED_TEXTURE_TARGETS;
}

void un_host_state_aim(const un_host_state *host, const un_gl *gl) {
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)host->draw_framebuffer);
    gl->Viewport(host->viewport[0], host->viewport[1], host->viewport[2], host->viewport[3]);
    set_switch(gl, GL_SCISSOR_TEST, host->switches[SCISSOR_SWITCH]);
}

static void restore_buffers(const un_host_state *host, const un_gl *gl) {
    // These first, since they also set the general binding.
    for (GLuint i = 0; i < UN_BLOCK_COUNT; i++) {
        const un_saved_block *block = &host->blocks[i];
        if (block->buffer != 0 && block->size > 0) {
            gl->BindBufferRange(GL_UNIFORM_BUFFER, i, (GLuint)block->buffer, (GLintptr)block->start,
                                (GLsizeiptr)block->size);
        } else {
            gl->BindBufferBase(GL_UNIFORM_BUFFER, i, (GLuint)block->buffer);
        }
    }
    for (int i = 0; i < UN_SAVED_BUFFERS; i++) {
        gl->BindBuffer(buffers[i].target, (GLuint)host->buffers[i]);
    }
    for (int i = 0; i < UN_SAVED_PIXEL_STORES; i++) {
        gl->PixelStorei(pixel_stores[i].name, host->pixel_stores[i]);
    }
}

static void restore_textures(const un_host_state *host, const un_gl *gl) {
    for (GLuint unit = 0; unit < UN_UNIT_COUNT; unit++) {
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        for (GLuint i = 0; i < UN_SAVED_TEXTURE_TARGETS; i++) {
            gl->BindTexture(textures[i].target, (GLuint)host->textures[unit * UN_SAVED_TEXTURE_TARGETS + i]);
        }
        gl->BindSampler(unit, (GLuint)host->samplers[unit]);
    }
    gl->ActiveTexture((GLenum)host->active_texture);
}

void un_host_state_leave(const un_host_state *host, un_gl *gl) {
    un_host_state_aim(host, gl);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)host->read_framebuffer);
    gl->UseProgram((GLuint)host->program);
    gl->BindVertexArray((GLuint)host->vertex_array);
    for (int i = 0; i < switch_count(gl); i++) {
        set_switch(gl, switches[i], host->switches[i]);
    }
    gl->BlendFuncSeparate((GLenum)host->blend[0], (GLenum)host->blend[1], (GLenum)host->blend[2],
                          (GLenum)host->blend[3]);
    gl->BlendEquationSeparate((GLenum)host->blend[4], (GLenum)host->blend[5]);
    gl->DepthFunc((GLenum)host->depth_test);
    gl->FrontFace((GLenum)host->front_face);
    gl->CullFace((GLenum)host->culled_face);
    gl->DepthMask(host->depth_mask);
    gl->ColorMask(host->color_mask[0], host->color_mask[1], host->color_mask[2], host->color_mask[3]);
    restore_buffers(host, gl);
    restore_textures(host, gl);
    gl->saved_textures = NULL;
    gl->saved_texture_count = 0;
}
