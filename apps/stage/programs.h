// What the stage's passes share: OpenGL, their programs and their one block of constants.
#pragma once

#include <undine/render.h>

#include "support/gl_program.h"
#include "support/gl_texture.h"
#include "support/shader_types.h"

typedef struct StageBlock StageBlock;
#include "stage/shaders/blocks.glsl"

enum { STAGE_CLOUD_NOISE, STAGE_SKY, STAGE_BACKDROP, STAGE_RESOLVE, STAGE_TONE, STAGE_PROGRAM_COUNT };

enum { STAGE_UNIT_PICTURE, STAGE_UNIT_NOISE };

typedef struct stage_programs {
    un_gl gl;
    GLuint names[STAGE_PROGRAM_COUNT];
    GLuint buffer;
    GLuint framebuffer;
    GLuint no_vertices;
    StageBlock block;
} stage_programs;

/// Its objects last until the context is closed.
undine_status stage_programs_init(stage_programs *programs, undine_gl_loader load, undine_error *error);

/// Makes a layer or face of a texture the target, without a depth buffer.
void stage_aim_at(const stage_programs *programs, const un_gl_texture *target, int layer, int mip);

/// Runs a program over a layer or face of a texture, with the block as it stands.
void stage_fill(const stage_programs *programs, int program, const un_gl_texture *target, int layer);
