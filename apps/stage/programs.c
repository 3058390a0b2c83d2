#include "stage/programs.h"

#include "stage/vector.h"

extern const un_embedded stage_shaders[];

#define COMMON "blocks.glsl", "common.glsl", "noise.glsl"
#define PRELUDE COMMON, "pixel.glsl", "fill.glsl"
#define SCENERY COMMON, "scenery.glsl"
#define LIT SCENERY, "pixel.glsl", "materials.glsl", "lamps.glsl", "lighting.glsl"

static const un_recipe recipes[STAGE_PROGRAM_COUNT] = {
    [STAGE_CLOUD_NOISE] = {.fragment = {PRELUDE, "cloud_noise.frag.glsl"}},
    [STAGE_SKY] = {.fragment = {PRELUDE, "clouds.glsl", "sky.frag.glsl"}},
    [STAGE_BACKDROP] = {.fragment = {PRELUDE, "backdrop.frag.glsl"}},
    [STAGE_RESOLVE] = {.fragment = {PRELUDE, "resolve.frag.glsl"}},
    [STAGE_TONE] = {.fragment = {PRELUDE, "tone.frag.glsl"}},
    [STAGE_GRAIN] = {.fragment = {PRELUDE, "grain.frag.glsl"}},
    [STAGE_RELIEF] = {.fragment = {PRELUDE, "scenery.glsl", "relief.frag.glsl"}},
    [STAGE_LAND] = {{SCENERY, "land.vert.glsl"}, {LIT, "land.frag.glsl"}},
    [STAGE_LAND_DEPTH] = {{SCENERY, "land.vert.glsl"}, {"depth.frag.glsl"}},
    [STAGE_TREE] = {{SCENERY, "woods.glsl", "tree.vert.glsl"}, {LIT, "conifer.glsl", "tree.frag.glsl"}},
    [STAGE_TREE_DEPTH] = {{SCENERY, "woods.glsl", "tree.vert.glsl"}, {SCENERY, "conifer.glsl", "tree_depth.frag.glsl"}},
    [STAGE_FROND] = {{SCENERY, "woods.glsl", "frond.vert.glsl"}, {LIT, "frond.glsl", "frond.frag.glsl"}},
    [STAGE_FROND_DEPTH] = {{SCENERY, "woods.glsl", "frond.vert.glsl"},
                           {SCENERY, "frond.glsl", "frond_depth.frag.glsl"}},
    [STAGE_COBBLE] = {{SCENERY, "woods.glsl", "cobble.vert.glsl"}, {LIT, "cobble.frag.glsl"}},
    [STAGE_LIFE] = {{SCENERY, "life.vert.glsl"}, {LIT, "life.glsl", "life.frag.glsl"}},
    [STAGE_LIFE_DEPTH] = {{SCENERY, "life.vert.glsl"}, {SCENERY, "life.glsl", "life_depth.frag.glsl"}},
    [STAGE_PROP] = {{SCENERY, "prop.vert.glsl"}, {LIT, "prop.frag.glsl"}},
    [STAGE_PROP_DEPTH] = {{SCENERY, "prop.vert.glsl"}, {"depth.frag.glsl"}},
};

static const un_gl_block blocks[] = {{"Block", sizeof(StageBlock)},
                                     {"SceneryBlock", sizeof(StageScenery)},
                                     {"LampsBlock", sizeof(StageLamps)},
                                     {NULL, 0}};
static const un_gl_sampler samplers[] = {{"picture", STAGE_UNIT_PICTURE}, {"cloud_noise", STAGE_UNIT_NOISE},
                                         {"grain", STAGE_UNIT_GRAIN},     {"heights", STAGE_UNIT_HEIGHTS},
                                         {"relief", STAGE_UNIT_RELIEF},   {"environment", STAGE_UNIT_ENVIRONMENT},
                                         {"shadows", STAGE_UNIT_SHADOWS}, {"cookies", STAGE_UNIT_COOKIES},
                                         {"banks", STAGE_UNIT_BANKS},     {NULL, 0}};

undine_status stage_make_particle_program(const stage_programs *programs, const char *fog, GLuint *program,
                                          undine_error *error) {
    static const un_recipe recipe = {{SCENERY, "lamps.glsl", "particle.vert.glsl"}, {"fog", "particle.frag.glsl"}};
    un_gl_library library = {stage_shaders, blocks, samplers, NULL, (const un_embedded[]){{"fog", fog}, {NULL, NULL}}};
    return un_gl_program_create(&programs->gl, &library, &recipe, program, error);
}

undine_status stage_programs_init(stage_programs *programs, undine_gl_loader load, undine_error *error) {
    const un_gl *gl = &programs->gl;
    UN_TRY(un_gl_load(&programs->gl, load, error));
    if (!gl->embedded) {
        gl->Enable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    }
    gl->GenBuffers(STAGE_BLOCK_COUNT, programs->buffers);
    gl->GenFramebuffers(1, &programs->framebuffer);
    gl->GenVertexArrays(1, &programs->no_vertices);
    for (int i = 0; i < STAGE_PROGRAM_COUNT; i++) {
        UN_TRY(un_gl_program_create(gl, &(un_gl_library){stage_shaders, blocks, samplers, NULL, NULL}, &recipes[i],
                                    &programs->names[i], error));
    }
    return UNDINE_OK;
}

void stage_programs_free(stage_programs *programs) {
    const un_gl *gl = &programs->gl;
    for (int i = 0; i < STAGE_PROGRAM_COUNT; i++) {
        gl->DeleteProgram(programs->names[i]);
    }
    gl->DeleteBuffers(STAGE_BLOCK_COUNT, programs->buffers);
    gl->DeleteFramebuffers(1, &programs->framebuffer);
    gl->DeleteVertexArrays(1, &programs->no_vertices);
}

void stage_aim_at(const stage_programs *programs, const un_gl_texture *target, int layer, int mip) {
    const un_gl *gl = &programs->gl;
    gl->BindFramebuffer(GL_FRAMEBUFFER, programs->framebuffer);
    un_gl_texture_attach(gl, target, GL_COLOR_ATTACHMENT0, layer, mip);
    un_gl_texture_attach(gl, &(un_gl_texture){0}, GL_DEPTH_ATTACHMENT, 0, 0);
    gl->Viewport(0, 0, target->width, target->height);
}

void stage_use(const stage_programs *programs, int program) {
    un_gl_set_block(&programs->gl, STAGE_BLOCK_SKY, programs->buffers[STAGE_BLOCK_SKY], &programs->block,
                    sizeof programs->block);
    un_gl_set_block(&programs->gl, STAGE_BLOCK_SCENERY, programs->buffers[STAGE_BLOCK_SCENERY], &programs->scenery,
                    sizeof programs->scenery);
    programs->gl.UseProgram(programs->names[program]);
}

void stage_fill(const stage_programs *programs, int program, const un_gl_texture *target, int layer) {
    const un_gl *gl = &programs->gl;
    stage_aim_at(programs, target, layer, 0);
    stage_use(programs, program);
    gl->BindVertexArray(programs->no_vertices);
    un_gl_fill(gl, programs->names[program], target->width, target->height);
}

stage_geometry stage_geometry_create(const un_gl *gl, const void *vertices, size_t vertex_bytes, const void *indices,
                                     size_t index_bytes) {
    stage_geometry made;
    gl->GenVertexArrays(1, &made.array);
    gl->GenBuffers(UN_COUNT_OF(made.buffers), made.buffers);
    gl->BindVertexArray(made.array);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, made.buffers[STAGE_INDICES]);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)index_bytes, indices, GL_STATIC_DRAW);
    gl->BindBuffer(GL_ARRAY_BUFFER, made.buffers[STAGE_VERTICES]);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes, vertices, GL_STATIC_DRAW);
    return made;
}

void stage_geometry_free(stage_geometry *geometry, const un_gl *gl) {
    gl->DeleteVertexArrays(1, &geometry->array);
    gl->DeleteBuffers(UN_COUNT_OF(geometry->buffers), geometry->buffers);
    *geometry = (stage_geometry){0};
}

bool stage_may_show(const stage_programs *programs, const float middle[3], float radius) {
    const float *matrix = programs->scenery.view_projection;
    for (int side = 0; side < 4; side++) {
        float plane[4];
        for (int i = 0; i < 4; i++) {
            plane[i] = matrix[4 * i + 3] + (side % 2 == 0 ? 1.0f : -1.0f) * matrix[4 * i + side / 2];
        }
        float outside = -triple_dot(triple_load(plane), triple_load(middle)) - plane[3];
        if (outside > 0 && outside * outside > radius * radius * triple_dot(triple_load(plane), triple_load(plane))) {
            return false;
        }
    }
    return true;
}
