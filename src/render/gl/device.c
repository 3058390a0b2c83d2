#include "render/gl/device.h"

#include <stdio.h>
#include <string.h>

enum { MOST_OUTPUTS = 3 };

extern const un_embedded un_render_shaders[];

const un_gl_block un_device_blocks[UN_BLOCK_COUNT + 1] = {
    [UN_BLOCK_WATER] = {"UndineWaterBlock", sizeof(UndineWater)},
    [UN_BLOCK_VIEW] = {"UndineViewBlock", sizeof(UndineView)},
    [UN_BLOCK_THINGS] = {"UndineThingsBlock", sizeof(UndineThings)},
    [UN_BLOCK_PASS] = {"UndinePassBlock", sizeof(UndinePass)},
};

const un_gl_sampler un_device_samplers[] = {
    {"undine_planes_texture", UN_UNIT_PLANES},
    {"undine_modes_texture", UN_UNIT_MODES},
    {"undine_partial_texture", UN_UNIT_PARTIAL},
    {"undine_cascades_texture", UN_UNIT_CASCADES},
    {"undine_foam_history_texture", UN_UNIT_FOAM},
    {"undine_pattern_texture", UN_UNIT_PATTERN},
    {"undine_environment_texture", UN_UNIT_ENVIRONMENT},
    {"undine_ambient_texture", UN_UNIT_AMBIENT},
    {"undine_pictures_texture", UN_UNIT_PICTURES},
    {"undine_depths_texture", UN_UNIT_DEPTHS},
    {"undine_caustics_texture", UN_UNIT_CAUSTICS},
    {"undine_shadows_texture", UN_UNIT_SHADOWS},
    {"undine_cookie_texture", UN_UNIT_COOKIE},
    {"undine_host_color_texture", UN_UNIT_HOST_COLOR},
    {"undine_host_depth_texture", UN_UNIT_HOST_DEPTH},
    {"undine_live_depth_texture", UN_UNIT_LIVE_DEPTH},
    {"undine_host_occlusion_texture", UN_UNIT_HOST_OCCLUSION},
    {"undine_lamp_cookies_texture", UN_UNIT_LAMP_COOKIES},
    {"undine_wakes_texture", UN_UNIT_WAKES},
    {"undine_shore_texture", UN_UNIT_SHORE},
    {"undine_river_texture", UN_UNIT_RIVER},
    {"undine_wake_nodes_texture", UN_UNIT_WAKE_NODES},
    {NULL, 0},
};

_Static_assert(UN_UNIT_COUNT <= UNDINE_FIRST_FREE_UNIT,
               "of OpenGL ES's 16 texture units, two are left for the host's shaders");

static void write_defines(const un_device *device, un_layers layers, bool blends_mesh, char defines[UN_DEFINES_SIZE]) {
    static const char *const of_layers[] = {[UN_LAYERS_OPEN] = "",
                                            [UN_LAYERS_SHORE] = "#define UNDINE_SHORE\n",
                                            [UN_LAYERS_RIVER] = "#define UNDINE_RIVER\n",
                                            [UN_LAYERS_MODES] = ""};
    const undine_renderer_def *def = &device->def;
    const char *two_sources = device->gl.embedded
                                  ? "#extension GL_EXT_blend_func_extended : enable\n#define UNDINE_TWO_SOURCES\n"
                                  : "#define UNDINE_TWO_SOURCES\n";
    // A knob is built in only at its least, so that the higher qualities share their programs.
    const struct {
        bool holds;
        const char *words;
    } facts[] = {
        {def->scene_copy == 0, "BLENDED"},          {def->lean_shading != 0, "LEAN"},
        {def->motion_vectors != 0, "MOTION"},       {def->shadow_layout == UNDINE_SHADOW_LAYOUT_ARRAY, "SHADOW_ARRAY"},
        {def->filter_taps == 1, "FILTER_TAPS 1"},   {def->fine_ripples == 0, "FINE_RIPPLES 0"},
        {def->foam_levels == 0, "FOAM_LEVELS 0"},   {def->caustic_cells == 0, "CAUSTIC_CELLS 0"},
        {def->beam_samples == 0, "BEAM_SAMPLES 0"},
    };
    snprintf(defines, UN_DEFINES_SIZE, "%s%s", blends_mesh && device->has_two_sources ? two_sources : "",
             of_layers[layers]);
    for (size_t i = 0; i < UN_COUNT_OF(facts); i++) {
        size_t used = strlen(defines);
        if (facts[i].holds) {
            snprintf(defines + used, UN_DEFINES_SIZE - used, "#define UNDINE_%s\n", facts[i].words);
        }
    }
}

undine_status un_device_make_program(const un_device *device, int kind, const undine_shaders *custom, GLuint *program,
                                     undine_error *error) {
    const un_embedded replacements[] = {{"custom_vertex.glsl", custom->vertex},
                                        {"custom_surface.glsl", custom->surface},
                                        {"custom_underwater.glsl", custom->underwater},
                                        {NULL, NULL}};
    char defines[UN_DEFINES_SIZE];
    write_defines(device, un_programs[kind].layers, un_programs[kind].like == UN_PROGRAM_SURFACE, defines);
    un_gl_library library = {un_render_shaders, un_device_blocks, un_device_samplers, defines, replacements};
    bool is_plain = un_programs[kind].like == UN_PROGRAM_VOLUME && device->def.scene_copy == 0;
    return un_gl_program_create(&device->gl, &library, &un_programs[is_plain ? UN_PROGRAM_PLAIN_VOLUME : kind].recipe,
                                program, error);
}

size_t un_device_fog_parts(const un_device *device, char defines[UN_DEFINES_SIZE],
                           const char *parts[1 + UN_MOST_SHADER_FILES]) {
    write_defines(device, UN_LAYERS_SHORE, false, defines);
    parts[0] = defines;
    size_t count = 0;
    for (; un_fog_files[count] != NULL; count++) {
        parts[1 + count] = un_embedded_find(un_render_shaders, un_fog_files[count]);
    }
    return 1 + count;
}

bool un_device_owns_sampler(const char *name) {
    const un_gl_sampler *sampler = un_device_samplers;
    while (sampler->name != NULL && strcmp(sampler->name, name) != 0) {
        sampler++;
    }
    return sampler->name != NULL;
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

static void make_stand_ins(un_device *device) {
    GLenum shadows = device->def.shadow_layout == UNDINE_SHADOW_LAYOUT_ARRAY ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    // Those of the screen's size are no power of two either.
    const un_gl_texture shapes[UN_UNIT_COUNT] = {
        [UN_UNIT_FOAM] = {0, GL_TEXTURE_2D_ARRAY, GL_RG16F, 2, 2, .layers = 1},
        [UN_UNIT_ENVIRONMENT] = {0, GL_TEXTURE_CUBE_MAP, GL_RGBA16F, 2, 2, .mipmapped = true},
        [UN_UNIT_PICTURES] = {0, GL_TEXTURE_2D_ARRAY, GL_RGBA16F, 3, 3, 1, .mipmapped = true},
        [UN_UNIT_DEPTHS] = {0, GL_TEXTURE_2D_ARRAY, GL_RG32F, 3, 3, .layers = 2},
        [UN_UNIT_CAUSTICS] = {0, GL_TEXTURE_2D, GL_RGBA16F, 2, 2, .mipmapped = true, .repeats = true},
        [UN_UNIT_SHADOWS] = {0, shadows, GL_DEPTH_COMPONENT32F, 2, 2, .layers = 1},
        [UN_UNIT_COOKIE] = {0, GL_TEXTURE_2D, GL_RGBA8, 2, .height = 2},
        [UN_UNIT_LAMP_COOKIES] = {0, GL_TEXTURE_2D, GL_RGBA8, 2, .height = 2},
        [UN_UNIT_SHORE] = {0, GL_TEXTURE_2D_ARRAY, GL_RGBA32F, 3, 3, .layers = 1},
        [UN_UNIT_WAKES] = {0, GL_TEXTURE_2D_ARRAY, GL_RGBA16F, 2, 2, 1, .mipmapped = true},
    };
    for (int unit = 0; unit < UN_UNIT_COUNT; unit++) {
        device->stand_ins[unit] =
            shapes[unit].width > 0 ? un_gl_texture_create(&device->gl, shapes[unit], NULL) : shapes[unit];
    }
}

void un_device_bind_blocks(const un_device *device) {
    for (GLuint block = 0; block < UN_BLOCK_COUNT; block++) {
        device->gl.BindBufferBase(GL_UNIFORM_BUFFER, block, device->blocks[block]);
    }
}

void un_device_bind_stand_ins(const un_device *device) {
    for (GLuint unit = 0; unit < UN_UNIT_COUNT; unit++) {
        un_gl_texture_bind(&device->gl, &device->stand_ins[unit], unit);
    }
}

/// Compiling is most of what a renderer costs to make, so the programs that its knobs rule out are left unmade.
static bool is_needed(const undine_renderer_def *def, int kind) {
    switch (un_programs[kind].like) {
    case UN_PROGRAM_PLAIN_VOLUME:
        return false;
    case UN_PROGRAM_COPY:
    case UN_PROGRAM_FILM:
        return def->scene_copy != 0;
    case UN_PROGRAM_FOAM_STEP:
        return def->foam_levels > 0;
    case UN_PROGRAM_CAUSTICS:
        return def->caustic_cells > 0;
    case UN_PROGRAM_SPRAY:
    case UN_PROGRAM_SURF_SPRAY:
        return def->spray_levels > 0;
    case UN_PROGRAM_WAKE_SPRAY:
    case UN_PROGRAM_FALL_SPRAY:
        return def->spray_puffs > 0;
    default:
        return true;
    }
}

static undine_status make_programs(un_device *device, un_layers layers, undine_error *error) {
    for (int i = 0; i < UN_PROGRAM_COUNT; i++) {
        undine_status status =
            device->programs[i] == 0 && un_programs[i].layers == layers && is_needed(&device->def, i)
                ? un_device_make_program(device, i, &(undine_shaders){0}, &device->programs[i], error)
                : UNDINE_OK;
        if (status != UNDINE_OK) {
            device->gl.DeleteProgram(device->programs[i]);
            device->programs[i] = 0;
            return status;
        }
    }
    return UNDINE_OK;
}

/// A new context gives out the same names again, so a sampler carries a number made from the device's address. As a
/// highest level of detail it changes nothing, and a float holds it exactly.
static GLint mark_of(const un_device *device) {
    return 1001 + (GLint)((uintptr_t)device / 16 % 4194301);
}

undine_status un_device_check_context(const un_device *device, undine_error *error) {
    const un_gl *gl = &device->gl;
    GLint mark = 0;
    if (gl->GetString(GL_VERSION) != NULL && gl->IsSampler(device->plain_sampler)) {
        gl->GetSamplerParameteriv(device->plain_sampler, GL_TEXTURE_MAX_LOD, &mark);
    }
    if (mark != mark_of(device)) {
        return UN_FAIL(error, UNDINE_SYSTEM,
                       "the renderer's OpenGL context is lost, or not current on this thread; make it current, or "
                       "destroy the renderer and make another");
    }
    return UNDINE_OK;
}

undine_status un_device_init(un_device *device, undine_error *error) {
    const un_gl *gl = &device->gl;
    // A second source leaves no room for a second target.
    device->has_two_sources = device->def.scene_copy == 0 && device->def.motion_vectors == 0 &&
                              (!gl->embedded || un_gl_has_extension(gl, "GL_EXT_blend_func_extended"));
    device->plain_sampler = make_sampler(gl, 0);
    gl->SamplerParameteri(device->plain_sampler, GL_TEXTURE_MAX_LOD, mark_of(device));
    device->shadow_samplers[0] = make_sampler(gl, GL_LEQUAL);
    device->shadow_samplers[1] = make_sampler(gl, GL_GEQUAL);
    make_stand_ins(device);
    gl->GenBuffers(UN_BLOCK_COUNT, device->blocks);
    gl->GenFramebuffers(1, &device->framebuffer);
    gl->GenVertexArrays(1, &device->no_vertices);
    un_device_set_water(device, &(UndineWater){0});
    un_device_set_view(device, &(UndineView){0});
    un_device_set_things(device, NULL);
    un_device_set_pass(device, &(UndinePass){0});
    return make_programs(device, UN_LAYERS_OPEN, error);
}

undine_status un_device_provide_fft(un_device *device, undine_error *error) {
    return make_programs(device, UN_LAYERS_MODES, error);
}

undine_status un_device_provide_shores(un_device *device, undine_error *error) {
    return make_programs(device, UN_LAYERS_SHORE, error);
}

undine_status un_device_provide_rivers(un_device *device, undine_error *error) {
    return make_programs(device, UN_LAYERS_RIVER, error);
}

void un_device_free(un_device *device) {
    const un_gl *gl = &device->gl;
    for (int i = 0; i < UN_PROGRAM_COUNT; i++) {
        gl->DeleteProgram(device->programs[i]);
    }
    for (int unit = 0; unit < UN_UNIT_COUNT; unit++) {
        un_gl_texture_destroy(gl, &device->stand_ins[unit]);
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
    bool stands_in = texture == 0 && device->stand_ins[unit].target == target;
    device->gl.BindTexture(target, stands_in ? device->stand_ins[unit].name : texture);
    device->gl.BindSampler(unit, sampler);
}

static void set_block(const un_device *device, GLuint block, const void *data) {
    un_gl_set_block(&device->gl, block, device->blocks[block], data, un_device_blocks[block].size);
}

void un_device_set_water(const un_device *device, const UndineWater *water) {
    set_block(device, UN_BLOCK_WATER, water);
}

void un_device_set_view(const un_device *device, const UndineView *view) {
    set_block(device, UN_BLOCK_VIEW, view);
}

void un_device_set_things(const un_device *device, const UndineThings *things) {
    set_block(device, UN_BLOCK_THINGS, things);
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
