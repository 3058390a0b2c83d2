// What the stage's passes share: OpenGL, their programs and their blocks of constants.
#pragma once

#include <undine/render.h>

#include "support/gl_program.h"
#include "support/gl_texture.h"
#include "support/shader_types.h"

typedef struct StageBlock StageBlock;
typedef struct StageScenery StageScenery;
typedef struct StageLamp StageLamp;
typedef struct StageLamps StageLamps;
#include "stage/shaders/blocks.glsl"

enum {
    STAGE_CLOUD_NOISE,
    STAGE_SKY,
    STAGE_BACKDROP,
    STAGE_RESOLVE,
    STAGE_TONE,
    STAGE_GRAIN,
    STAGE_RELIEF,
    STAGE_LAND,
    STAGE_LAND_DEPTH,
    STAGE_TREE,
    STAGE_TREE_DEPTH,
    STAGE_FROND,
    STAGE_FROND_DEPTH,
    STAGE_COBBLE,
    STAGE_LIFE,
    STAGE_LIFE_DEPTH,
    STAGE_PROP,
    STAGE_PROP_DEPTH,
    STAGE_PROGRAM_COUNT
};

enum {
    STAGE_UNIT_PICTURE,
    STAGE_UNIT_NOISE,
    STAGE_UNIT_GRAIN,
    STAGE_UNIT_HEIGHTS,
    STAGE_UNIT_RELIEF,
    STAGE_UNIT_ENVIRONMENT,
    STAGE_UNIT_SHADOWS,
    STAGE_UNIT_COOKIES,
    STAGE_UNIT_BANKS,
    STAGE_UNIT_COUNT
};

enum { STAGE_BLOCK_SKY, STAGE_BLOCK_SCENERY, STAGE_BLOCK_LAMPS, STAGE_BLOCK_COUNT };

typedef struct stage_programs {
    un_gl gl;
    GLuint names[STAGE_PROGRAM_COUNT];
    GLuint buffers[STAGE_BLOCK_COUNT];
    GLuint framebuffer;
    GLuint no_vertices;
    StageBlock block;
    StageScenery scenery;
} stage_programs;

undine_status stage_programs_init(stage_programs *programs, undine_gl_loader load, undine_error *error);
void stage_programs_free(stage_programs *programs);

/// `fog` is the renderer's GLSL.
undine_status stage_make_particle_program(const stage_programs *programs, const char *fog, GLuint *program,
                                          undine_error *error);

/// Makes a layer or face of a texture the target, without a depth buffer.
void stage_aim_at(const stage_programs *programs, const un_gl_texture *target, int layer, int mip);

/// Makes a program current, with the blocks as they stand.
void stage_use(const stage_programs *programs, int program);

/// Runs a program over a layer or face of a texture.
void stage_fill(const stage_programs *programs, int program, const un_gl_texture *target, int layer);

/// A vertex array with its buffers of vertices, indices and instances.
typedef struct stage_geometry {
    GLuint array;
    GLuint buffers[3];
} stage_geometry;

enum { STAGE_VERTICES, STAGE_INDICES, STAGE_INSTANCES };

/// Leaves it and its vertices bound. `vertices` and `indices` may be null.
stage_geometry stage_geometry_create(const un_gl *gl, const void *vertices, size_t vertex_bytes, const void *indices,
                                     size_t index_bytes);
void stage_geometry_free(stage_geometry *geometry, const un_gl *gl);

/// Whether a ball, whose middle is relative to the eye, may show through the scenery block's matrix.
bool stage_may_show(const stage_programs *programs, const float middle[3], float radius);
