#include "render/gl/device.h"

enum { MOST_OUTPUTS = 3 };

extern const un_embedded un_render_shaders[];

static const un_gl_block blocks[UN_BLOCK_COUNT + 1] = {
    [UN_BLOCK_WATER] = {"UndineWaterBlock", sizeof(UndineWater)},
    [UN_BLOCK_VIEW] = {"UndineViewBlock", sizeof(UndineView)},
    [UN_BLOCK_PASS] = {"UndinePassBlock", sizeof(UndinePass)},
};

static const char *const samplers[UN_UNIT_COUNT + 1] = {
    [UN_UNIT_PLANES] = "planes",   [UN_UNIT_CASCADES] = "cascades",       [UN_UNIT_FOAM] = "foam_history",
    [UN_UNIT_PATTERN] = "pattern", [UN_UNIT_ENVIRONMENT] = "environment", [UN_UNIT_AMBIENT] = "ambient",
};

_Static_assert(UN_UNIT_COUNT <= 14, "of OpenGL ES's 16 texture units, two are left for the host's shaders");

#define PRELUDE "generated/constants.glsl", "blocks.glsl", "common.glsl", "gl/accessors.glsl"

static const un_gl_recipe recipes[UN_PROGRAM_COUNT] = {
    [UN_PROGRAM_PACK] = {.fragment = {PRELUDE, "gl/pack.frag.glsl"}},
    [UN_PROGRAM_PATTERN] = {.fragment = {PRELUDE, "pattern.glsl", "gl/pattern.frag.glsl"}},
    [UN_PROGRAM_AMBIENT] = {.fragment = {PRELUDE, "gl/ambient.frag.glsl"}},
    [UN_PROGRAM_FOAM_STEP] = {.fragment = {PRELUDE, "waves.glsl", "gusts.glsl", "foam_history.glsl",
                                           "gl/foam_step.frag.glsl"}},
    [UN_PROGRAM_SURFACE] = {.vertex = {PRELUDE, "waves.glsl", "mesh.glsl", "gl/surface.vert.glsl"},
                            .fragment = {PRELUDE, "waves.glsl", "gusts.glsl", "detail.glsl", "foam_history.glsl",
                                         "foam.glsl", "reflection.glsl", "glitter.glsl", "body.glsl", "shading.glsl",
                                         "gl/surface.frag.glsl"}},
};

undine_status un_device_init(un_device *device, undine_error *error) {
    const un_gl *gl = &device->gl;
    gl->GenBuffers(UN_BLOCK_COUNT, device->blocks);
    gl->GenFramebuffers(1, &device->framebuffer);
    gl->GenVertexArrays(1, &device->no_vertices);
    // WebGL wants a buffer behind every block that a program declares, used or not.
    un_device_set_water(device, &(UndineWater){0});
    un_device_set_view(device, &(UndineView){0});
    un_device_set_pass(device, &(UndinePass){0});
    un_gl_library library = {un_render_shaders, blocks, samplers};
    for (int i = 0; i < UN_PROGRAM_COUNT; i++) {
        UN_TRY(un_gl_program_create(gl, &library, &recipes[i], &device->programs[i], error));
    }
    return UNDINE_OK;
}

void un_device_free(un_device *device) {
    const un_gl *gl = &device->gl;
    for (int i = 0; i < UN_PROGRAM_COUNT; i++) {
        gl->DeleteProgram(device->programs[i]);
    }
    gl->DeleteBuffers(UN_BLOCK_COUNT, device->blocks);
    gl->DeleteFramebuffers(1, &device->framebuffer);
    gl->DeleteVertexArrays(1, &device->no_vertices);
}

static void set_block(const un_device *device, GLuint block, const void *data) {
    un_gl_set_block(&device->gl, block, device->blocks[block], data, blocks[block].size);
}

void un_device_set_water(const un_device *device, const UndineWater *water) {
    set_block(device, UN_BLOCK_WATER, water);
}

void un_device_set_view(const un_device *device, const UndineView *view) {
    set_block(device, UN_BLOCK_VIEW, view);
}

void un_device_set_pass(const un_device *device, const UndinePass *pass) {
    set_block(device, UN_BLOCK_PASS, pass);
}

void un_device_fill(const un_device *device, int program, const un_gl_texture *target, int first, int count) {
    static const GLenum attachments[MOST_OUTPUTS] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2};
    const un_gl *gl = &device->gl;
    gl->BindFramebuffer(GL_FRAMEBUFFER, device->framebuffer);
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        un_gl_texture_attach(gl, i < count ? target : &(un_gl_texture){0}, attachments[i], first + i, 0);
    }
    gl->Disable(GL_SCISSOR_TEST);
    gl->DrawBuffers(count, attachments);
    gl->BindVertexArray(device->no_vertices);
    un_gl_fill(gl, device->programs[program], target->width, target->height);
}
