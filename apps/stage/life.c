#include "stage/life.h"

#include <stdlib.h>

/// In pixels: from these heights down a form has less detail, and then is left out.
#define FINE_SIZE 190.0f
#define PLAIN_SIZE 42.0f
#define LEAST_SIZE 3.5f
/// In metres: no sea is clear enough to show coral from farther.
#define FARTHEST_REEF 70.0f

enum { MESHES = FORM_COUNT * FORM_DETAILS, VERTEX_ATTRIBUTES = 4, INSTANCE_ATTRIBUTES = 3 };

static undine_status make_meshes(stage_life *life, const un_gl *gl, undine_error *error) {
    form_meshes meshes = {0};
    for (int i = 0; i < MESHES; i++) {
        forms_add(&meshes, i / FORM_DETAILS, i % FORM_DETAILS);
        life->firsts[i + 1] = (uint32_t)(meshes.indices.size / sizeof(uint32_t));
    }
    undine_status status = meshes.vertices.failed || meshes.indices.failed ? UN_FAIL_MEMORY(error) : UNDINE_OK;
    life->geometry =
        stage_geometry_create(gl, meshes.vertices.data, meshes.vertices.size, meshes.indices.data, meshes.indices.size);
    for (GLuint i = 0; i < VERTEX_ATTRIBUTES; i++) {
        un_gl_attribute(gl, i, sizeof(form_vertex), i * sizeof(triple));
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, life->geometry.buffers[STAGE_INSTANCES]);
    for (GLuint i = 0; i < INSTANCE_ATTRIBUTES; i++) {
        un_gl_attribute(gl, VERTEX_ATTRIBUTES + i, sizeof(organism), i * sizeof(triple));
        gl->VertexAttribDivisor(VERTEX_ATTRIBUTES + i, 1);
    }
    un_buffer_free(&meshes.vertices);
    un_buffer_free(&meshes.indices);
    return status;
}

undine_status stage_life_plant(stage_life *life, const un_gl *gl, const stage_habitat *habitat, undine_error *error) {
    life->all.size = 0;
    if (habitat->land->samples == NULL || habitat->def->terrain_climate != UNDINE_TERRAIN_CLIMATE_TROPICAL) {
        return UNDINE_OK;
    }
    UN_TRY(life->geometry.array == 0 ? make_meshes(life, gl, error) : UNDINE_OK);
    life->origin[0] = habitat->land->def.origin[0];
    life->origin[1] = habitat->land->def.origin[1];
    habitat_populate(habitat, &life->all);
    return un_buffer_check(&life->all, error);
}

void stage_life_free(stage_life *life, const un_gl *gl) {
    stage_geometry_free(&life->geometry, gl);
    un_buffer_free(&life->all);
    un_buffer_free(&life->seen);
    for (int i = 0; i < MESHES; i++) {
        un_buffer_free(&life->chosen[i]);
    }
}

static const organism *organisms_in(const un_buffer *list, size_t *count) {
    *count = list->size / sizeof(organism);
    return (const organism *)(const void *)list->data;
}

static int by_distance(const void *one, const void *other) {
    triple places[2] = {((const organism *)one)->place, ((const organism *)other)->place};
    float farther = triple_dot(places[0], places[0]) - triple_dot(places[1], places[1]);
    return (farther > 0) - (farther < 0);
}

static void choose(stage_life *life, organism own, double time, float pixel_angle) {
    float distance = triple_length(own.place);
    float pixels = own.size / (distance * pixel_angle + 1e-9f);
    if (pixels < LEAST_SIZE || (own.form >= FORM_BOULDER_CORAL && distance > FARTHEST_REEF)) {
        return;
    }
    if (own.form != FORM_FISH) {
        // It grows into view.
        own.size *= fminf(0.4f + 1.2f * (pixels / LEAST_SIZE - 1), 1);
        un_buffer_append(&life->chosen[FORM_DETAILS * own.form + (pixels < FINE_SIZE) + (pixels < PLAIN_SIZE)], &own,
                         sizeof own);
    } else if (pixels > PLAIN_SIZE) {
        habitat_swim(&own, time, &life->chosen[FORM_DETAILS * FORM_FISH]);
    }
}

/// Near leaves are drawn first, so that few of those behind them are shaded.
undine_status stage_life_choose(stage_life *life, const double eye[3], double time, float pixel_angle,
                                undine_error *error) {
    triple shift = {(float)(life->origin[0] - eye[0]), (float)-eye[1], (float)(life->origin[1] - eye[2])};
    size_t count = 0;
    const organism *all = organisms_in(&life->all, &count);
    for (int i = 0; i < MESHES; i++) {
        life->chosen[i].size = 0;
    }
    for (size_t i = 0; i < count; i++) {
        organism own = all[i];
        own.place = triple_add(own.place, shift);
        choose(life, own, time, pixel_angle);
    }
    for (un_buffer *list = life->chosen; list < life->chosen + MESHES; list++) {
        UN_TRY(un_buffer_check(list, error));
        if (list->size > 0) {
            qsort(list->data, list->size / sizeof(organism), sizeof(organism), by_distance);
        }
    }
    return UNDINE_OK;
}

static void draw_mesh(stage_life *life, const stage_programs *programs, int mesh) {
    size_t count = 0;
    const organism *chosen = organisms_in(&life->chosen[mesh], &count);
    life->seen.size = 0;
    for (size_t i = 0; i < count; i++) {
        const float middle[3] = {chosen[i].place.x, chosen[i].place.y + chosen[i].size / 2, chosen[i].place.z};
        if (stage_may_show(programs, middle, chosen[i].size * (chosen[i].form == FORM_SEAGRASS ? 2.4f : 1.1f))) {
            un_buffer_append(&life->seen, &chosen[i], sizeof chosen[i]);
        }
    }
    // A shadow needs less.
    mesh += programs->scenery.is_shadow != 0 && mesh % FORM_DETAILS == 1 && mesh / FORM_DETAILS < FORM_BOULDER_CORAL
                ? 1
                : 0;
    if (life->seen.size > 0) {
        programs->gl.BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)life->seen.size, life->seen.data, GL_STREAM_DRAW);
        programs->gl.DrawElementsInstanced(GL_TRIANGLES, (GLsizei)(life->firsts[mesh + 1] - life->firsts[mesh]),
                                           GL_UNSIGNED_INT, un_gl_offset(life->firsts[mesh] * sizeof(uint32_t)),
                                           (GLsizei)(life->seen.size / sizeof(organism)));
    }
}

void stage_life_draw(stage_life *life, stage_programs *programs, bool depth_only) {
    if (life->all.size == 0) {
        return;
    }
    programs->scenery.floats = 0;
    stage_use(programs, depth_only ? STAGE_LIFE_DEPTH : STAGE_LIFE);
    programs->gl.BindVertexArray(life->geometry.array);
    programs->gl.BindBuffer(GL_ARRAY_BUFFER, life->geometry.buffers[STAGE_INSTANCES]);
    for (int i = 0; i < MESHES; i++) {
        draw_mesh(life, programs, i % FORM_COUNT * FORM_DETAILS + i / FORM_COUNT);
    }
}
