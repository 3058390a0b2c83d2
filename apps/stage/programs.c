#include "stage/programs.h"

extern const un_embedded stage_shaders[];

#define PRELUDE "blocks.glsl", "common.glsl"

static const un_gl_recipe recipes[STAGE_PROGRAM_COUNT] = {
    [STAGE_CLOUD_NOISE] = {.fragment = {PRELUDE, "cloud_noise.frag.glsl"}},
    [STAGE_SKY] = {.fragment = {PRELUDE, "clouds.glsl", "sky.frag.glsl"}},
    [STAGE_BACKDROP] = {.fragment = {PRELUDE, "backdrop.frag.glsl"}},
    [STAGE_RESOLVE] = {.fragment = {PRELUDE, "resolve.frag.glsl"}},
    [STAGE_TONE] = {.fragment = {PRELUDE, "tone.frag.glsl"}},
};

undine_status stage_programs_init(stage_programs *programs, undine_gl_loader load, undine_error *error) {
    static const un_gl_block blocks[] = {{"Block", sizeof(StageBlock)}, {NULL, 0}};
    static const char *const samplers[] = {[STAGE_UNIT_PICTURE] = "picture", [STAGE_UNIT_NOISE] = "cloud_noise", NULL};
    const un_gl *gl = &programs->gl;
    UN_TRY(un_gl_load(&programs->gl, load, error));
    gl->GenBuffers(1, &programs->buffer);
    gl->GenFramebuffers(1, &programs->framebuffer);
    gl->GenVertexArrays(1, &programs->no_vertices);
    for (int i = 0; i < STAGE_PROGRAM_COUNT; i++) {
        UN_TRY(un_gl_program_create(gl, &(un_gl_library){stage_shaders, blocks, samplers}, &recipes[i],
                                    &programs->names[i], error));
    }
    return UNDINE_OK;
}

void stage_aim_at(const stage_programs *programs, const un_gl_texture *target, int layer, int mip) {
    const un_gl *gl = &programs->gl;
    gl->BindFramebuffer(GL_FRAMEBUFFER, programs->framebuffer);
    un_gl_texture_attach(gl, target, GL_COLOR_ATTACHMENT0, layer, mip);
    un_gl_texture_attach(gl, &(un_gl_texture){0}, GL_DEPTH_ATTACHMENT, 0, 0);
    gl->Viewport(0, 0, target->width, target->height);
}

void stage_fill(const stage_programs *programs, int program, const un_gl_texture *target, int layer) {
    const un_gl *gl = &programs->gl;
    stage_aim_at(programs, target, layer, 0);
    un_gl_set_block(gl, 0, programs->buffer, &programs->block, sizeof programs->block);
    gl->BindVertexArray(programs->no_vertices);
    un_gl_fill(gl, programs->names[program], target->width, target->height);
}
