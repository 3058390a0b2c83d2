#include "render/gl/device.h"

#include <stdio.h>
#include <string.h>

enum { MOST_OUTPUTS = 3 };

extern const un_embedded un_render_shaders[];

static const un_gl_block blocks[UN_BLOCK_COUNT + 1] = {
    [UN_BLOCK_WATER] = {"UndineWaterBlock", sizeof(UndineWater)},
    [UN_BLOCK_VIEW] = {"UndineViewBlock", sizeof(UndineView)},
    [UN_BLOCK_PASS] = {"UndinePassBlock", sizeof(UndinePass)},
};

static const char *const samplers[UN_UNIT_COUNT + 1] = {
    [UN_UNIT_PLANES] = "undine_planes_texture",           [UN_UNIT_CASCADES] = "undine_cascades_texture",
    [UN_UNIT_FOAM] = "undine_foam_history_texture",       [UN_UNIT_PATTERN] = "undine_pattern_texture",
    [UN_UNIT_ENVIRONMENT] = "undine_environment_texture", [UN_UNIT_AMBIENT] = "undine_ambient_texture",
    [UN_UNIT_PICTURES] = "undine_pictures_texture",       [UN_UNIT_DEPTHS] = "undine_depths_texture",
    [UN_UNIT_CAUSTICS] = "undine_caustics_texture",       [UN_UNIT_SHADOWS] = "undine_shadows_texture",
    [UN_UNIT_COOKIE] = "undine_cookie_texture",           [UN_UNIT_HOST_COLOR] = "undine_host_color_texture",
    [UN_UNIT_HOST_DEPTH] = "undine_host_depth_texture",   [UN_UNIT_HOST_OCCLUSION] = "undine_host_occlusion_texture",
};

_Static_assert(UN_UNIT_COUNT <= UNDINE_FIRST_FREE_UNIT,
               "of OpenGL ES's 16 texture units, two are left for the host's shaders");

#define PRELUDE "generated/constants.glsl", "blocks.glsl", "common.glsl", "gl/accessors.glsl"
#define LIT_WAVES "waves.glsl", "gusts.glsl", "screen.glsl", "host_light.glsl"
#define CUSTOM_VERTEX "custom_vertex.glsl"
#define CUSTOM_SURFACE "custom_surface.glsl"

static const un_gl_recipe recipes[UN_PROGRAM_COUNT] = {
    [UN_PROGRAM_PACK] = {.fragment = {PRELUDE, "gl/pack.frag.glsl"}},
    [UN_PROGRAM_PATTERN] = {.fragment = {PRELUDE, "pattern.glsl", "gl/pattern.frag.glsl"}},
    [UN_PROGRAM_AMBIENT] = {.fragment = {PRELUDE, "gl/ambient.frag.glsl"}},
    [UN_PROGRAM_FOAM_STEP] = {.fragment = {PRELUDE, "waves.glsl", "gusts.glsl", "foam_history.glsl",
                                           "gl/foam_step.frag.glsl"}},
    [UN_PROGRAM_COPY] = {.fragment = {PRELUDE, "gl/copy.frag.glsl"}},
    [UN_PROGRAM_CAUSTICS] = {.vertex = {PRELUDE, LIT_WAVES, "caustics.glsl", "gl/caustics.vert.glsl"},
                             .fragment = {PRELUDE, "gl/caustics.frag.glsl"}},
    [UN_PROGRAM_SURFACE] = {.vertex = {PRELUDE, "waves.glsl", "gusts.glsl", "mesh.glsl", CUSTOM_VERTEX,
                                       "gl/surface.vert.glsl"},
                            .fragment = {PRELUDE, LIT_WAVES, "outline.glsl", "detail.glsl", "foam_history.glsl",
                                         "foam.glsl", "contact.glsl", "caustics.glsl", "refraction.glsl",
                                         "mirrors.glsl", "reflection.glsl", "glitter.glsl", "body.glsl", "shading.glsl",
                                         CUSTOM_SURFACE, "gl/surface.frag.glsl"}},
    [UN_PROGRAM_SPRAY] = {.vertex = {PRELUDE, LIT_WAVES, "foam_history.glsl", "spray.glsl", "gl/spray.vert.glsl"},
                          .fragment = {PRELUDE, LIT_WAVES, "foam_history.glsl", "spray.glsl", "gl/spray.frag.glsl"}},
};

static undine_status make_program(const un_device *device, int kind, const undine_shaders *custom, GLuint *program,
                                  undine_error *error) {
    char defines[100];
    snprintf(defines, sizeof defines, "%s%s", device->def.motion_vectors != 0 ? "#define UNDINE_MOTION\n" : "",
             device->def.shadow_layout == UNDINE_SHADOW_LAYOUT_ARRAY ? "#define UNDINE_SHADOW_ARRAY\n" : "");
    const un_embedded replacements[] = {
        {CUSTOM_VERTEX, custom->vertex}, {CUSTOM_SURFACE, custom->surface}, {NULL, NULL}};
    un_gl_library library = {un_render_shaders, blocks, samplers, defines, replacements};
    return un_gl_program_create(&device->gl, &library, &recipes[kind], program, error);
}

undine_status un_device_make_surface_program(const un_device *device, const undine_shaders *custom, GLuint *program,
                                             undine_error *error) {
    return make_program(device, UN_PROGRAM_SURFACE, custom, program, error);
}

bool un_device_owns_sampler(const char *name) {
    int unit = 0;
    while (unit < UN_UNIT_COUNT && strcmp(samplers[unit], name) != 0) {
        unit++;
    }
    return unit < UN_UNIT_COUNT;
}

/// A comparison of 0 makes a sampler that reads plain values.
static GLuint make_sampler(const un_gl *gl, GLint comparison) {
    GLuint sampler = 0;
    gl->GenSamplers(1, &sampler);
    gl->SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, comparison != 0 ? GL_LINEAR : GL_NEAREST);
    gl->SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, comparison != 0 ? GL_LINEAR : GL_NEAREST);
    gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (comparison != 0) {
        gl->SamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        gl->SamplerParameteri(sampler, GL_TEXTURE_COMPARE_FUNC, comparison);
    }
    return sampler;
}

undine_status un_device_init(un_device *device, undine_error *error) {
    const un_gl *gl = &device->gl;
    device->plain_sampler = make_sampler(gl, 0);
    device->shadow_samplers[0] = make_sampler(gl, GL_LEQUAL);
    device->shadow_samplers[1] = make_sampler(gl, GL_GEQUAL);
    gl->GenBuffers(UN_BLOCK_COUNT, device->blocks);
    gl->GenFramebuffers(1, &device->framebuffer);
    gl->GenVertexArrays(1, &device->no_vertices);
    // WebGL wants a buffer behind every block that a program declares, used or not.
    un_device_set_water(device, &(UndineWater){0});
    un_device_set_view(device, &(UndineView){0});
    un_device_set_pass(device, &(UndinePass){0});
    for (int i = 0; i < UN_PROGRAM_COUNT; i++) {
        UN_TRY(make_program(device, i, &(undine_shaders){0}, &device->programs[i], error));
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
    gl->DeleteSamplers(1, &device->plain_sampler);
    gl->DeleteSamplers(2, device->shadow_samplers);
}

void *un_device_allocate(const un_device *device, size_t bytes) {
    void *memory = device->allocator.allocate(device->allocator.context, bytes);
    return memory != NULL ? memset(memory, 0, bytes) : NULL;
}

void un_device_release(const un_device *device, void *memory) {
    if (memory != NULL) {
        device->allocator.release(device->allocator.context, memory);
    }
}

un_gl_texture un_device_upload_pattern(const un_device *device, const un_pattern *pattern) {
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA8, .mipmapped = true, .repeats = true};
    shape.width = shape.height = UN_PATTERN_TEXELS;
    return un_gl_texture_create(&device->gl, shape, pattern->texels);
}

void un_device_borrow(const un_device *device, GLuint unit, GLenum target, GLuint texture, GLuint sampler) {
    device->gl.ActiveTexture(GL_TEXTURE0 + unit);
    device->gl.BindTexture(target, texture);
    device->gl.BindSampler(unit, sampler);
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

void un_device_aim(const un_device *device, const un_layer *layers, int count) {
    static const GLenum attachments[MOST_OUTPUTS] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2};
    const un_gl *gl = &device->gl;
    const un_layer none = {&(un_gl_texture){0}, 0};
    gl->BindFramebuffer(GL_FRAMEBUFFER, device->framebuffer);
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        un_layer layer = i < count ? layers[i] : none;
        un_gl_texture_attach(gl, layer.texture, attachments[i], layer.index, 0);
    }
    gl->Disable(GL_SCISSOR_TEST);
    gl->DrawBuffers(count, attachments);
    gl->Viewport(0, 0, layers->texture->width, layers->texture->height);
    gl->BindVertexArray(device->no_vertices);
}

void un_device_fill(const un_device *device, int program, const un_gl_texture *target, int first, int count) {
    un_device_aim(device, (un_layer[MOST_OUTPUTS]){{target, first}, {target, first + 1}, {target, first + 2}}, count);
    un_gl_fill(&device->gl, device->programs[program], target->width, target->height);
}
