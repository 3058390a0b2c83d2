#include "stage/land.h"

#include <stdlib.h>

#include "support/grid.h"

enum { SIDE = STAGE_LAND_QUADS + 5, INDEX_COUNT = 6 * (SIDE - 1) * (SIDE - 1), MOST_TREE_CELLS = 800 };

#define FINEST_STRIDE 0.0625
#define TREE_SPACING 5.5
#define TALLEST_TREE 27.0

typedef struct patch {
    float first[2];
    float stride;
} patch;

static void make_vertex_array(stage_land *land, const un_gl *gl) {
    uint16_t indices[INDEX_COUNT];
    un_grid_indices(SIDE - 1, indices);
    gl->GenVertexArrays(1, &land->vertex_array);
    gl->BindVertexArray(land->vertex_array);
    gl->GenBuffers(1, &land->indices);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, land->indices);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    gl->GenBuffers(1, &land->patch_buffer);
    gl->BindBuffer(GL_ARRAY_BUFFER, land->patch_buffer);
    un_gl_attribute(gl, 0, sizeof(patch), 0);
    gl->VertexAttribDivisor(0, 1);
}

static double length_along(const stage_land *land, int axis) {
    return land->def.cell_size[axis] * ((axis == 0 ? land->def.columns : land->def.rows) - 1);
}

static double twist_of(const stage_land *land) {
    size_t columns = land->def.columns;
    double squares = 0;
    for (size_t i = 0; i < columns * (land->def.rows - 1); i++) {
        const float *cell = &land->samples[i];
        double twist = i % columns < columns - 1 ? (double)(cell[0] - cell[1] - cell[columns] + cell[columns + 1]) : 0;
        squares += twist * twist;
    }
    return sqrt(squares / (double)((columns - 1) * (land->def.rows - 1)));
}

static void measure(const stage_land *land, double headroom, extent *bounds) {
    float lowest = land->samples[0];
    float highest = lowest;
    for (size_t i = 0; i < (size_t)land->def.columns * land->def.rows; i++) {
        lowest = fminf(lowest, land->samples[i]);
        highest = fmaxf(highest, land->samples[i]);
    }
    const double *origin = land->def.origin;
    extent_add(bounds, origin[0], (double)lowest, origin[1]);
    extent_add(bounds, origin[0] + length_along(land, 0), (double)highest + headroom,
               origin[1] + length_along(land, 1));
}

undine_status stage_land_init(stage_land *land, stage_programs *programs, const undine_surface *surface, extent *bounds,
                              undine_error *error) {
    const un_gl *gl = &programs->gl;
    undine_ground terrain = undine_terrain_at(surface, 0);
    if (undine_terrain_get(surface, terrain, &land->def, sizeof land->def, NULL, NULL) != UNDINE_OK) {
        return UNDINE_OK;
    }
    const uint32_t counts[2] = {land->def.columns, land->def.rows};
    land->samples = malloc((size_t)counts[0] * counts[1] * sizeof(float));
    UN_TRY(land->samples != NULL ? undine_terrain_read_carved(surface, terrain, (const uint32_t[2]){0, 0}, counts,
                                                              land->samples, counts[0] * sizeof(float), error)
                                 : UN_FAIL_MEMORY(error));
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_R32F};
    shape.width = (int)land->def.columns;
    shape.height = (int)land->def.rows;
    gl->ActiveTexture(GL_TEXTURE0 + STAGE_UNIT_RELIEF);
    land->heights = un_gl_texture_create(gl, shape, land->samples);
    shape.format = GL_RGBA16F;
    shape.mipmapped = true;
    land->relief = un_gl_texture_create(gl, shape, NULL);
    UN_TRY(un_gl_check(gl, "taking a terrain of that size", error));
    for (int axis = 0; axis < 2; axis++) {
        programs->scenery.cell_size[axis] = (float)land->def.cell_size[axis];
    }
    programs->scenery.tree_cells =
        (int)fmin(ceil(sqrt(length_along(land, 0) * length_along(land, 1)) / TREE_SPACING), MOST_TREE_CELLS);
    un_gl_texture_bind(gl, &land->heights, STAGE_UNIT_HEIGHTS);
    stage_fill(programs, STAGE_RELIEF, &land->relief, 0);
    un_gl_texture_bind(gl, &land->relief, STAGE_UNIT_RELIEF);
    gl->GenerateMipmap(GL_TEXTURE_2D);
    make_vertex_array(land, gl);
    land->twist = twist_of(land);
    measure(land, programs->scenery.trees > 0 ? TALLEST_TREE : 0, bounds);
    return UNDINE_OK;
}

void stage_land_free(stage_land *land) {
    free(land->samples);
    un_buffer_free(&land->patches);
}

/// To the sample of a patch that is nearest on the map.
static double distance_to(const stage_land *land, patch part, const double eye[3]) {
    const undine_terrain_def *def = &land->def;
    double node[2];
    double offset[2];
    for (size_t axis = 0; axis < 2; axis++) {
        double wanted = (eye[2 * axis] - def->origin[axis]) / def->cell_size[axis];
        double last = fmin((double)(part.first[axis] + part.stride * STAGE_LAND_QUADS),
                           (axis == 0 ? def->columns : def->rows) - 1);
        node[axis] = fmin(fmax(wanted, (double)part.first[axis]), last);
        offset[axis] = (wanted - node[axis]) * def->cell_size[axis];
    }
    double height = (double)land->samples[(size_t)node[1] * def->columns + (size_t)node[0]];
    return hypot(hypot(offset[0], offset[1]), eye[1] - height);
}

static void add_patch(stage_land *land, patch part, const double eye[3], double quad_angle) {
    if (part.first[0] >= (float)(land->def.columns - 1) || part.first[1] >= (float)(land->def.rows - 1)) {
        return;
    }
    double stride = (double)part.stride;
    // Within a cell, all that matters is how far flat triangles lie from the twisted surface.
    double quad =
        stride > 1 ? stride * fmax(land->def.cell_size[0], land->def.cell_size[1]) : stride * stride * land->twist;
    if (stride <= FINEST_STRIDE || quad < quad_angle * distance_to(land, part, eye)) {
        un_buffer_append(&land->patches, &part, sizeof part);
        return;
    }
    float half = part.stride * STAGE_LAND_QUADS / 2;
    for (int child = 0; child < 4; child++) {
        patch quarter = {{part.first[0] + half * (float)(child & 1), part.first[1] + half * (float)(child >> 1)},
                         part.stride / 2};
        add_patch(land, quarter, eye, quad_angle);
    }
}

undine_status stage_land_choose(stage_land *land, const un_gl *gl, const double eye[3], float quad_angle,
                                undine_error *error) {
    if (land->samples == NULL) {
        return UNDINE_OK;
    }
    double cells = fmax(fmax(land->def.columns, land->def.rows) - 1, STAGE_LAND_QUADS);
    land->patches.size = 0;
    add_patch(land, (patch){{0, 0}, (float)exp2(ceil(log2(cells / STAGE_LAND_QUADS)))}, eye, (double)quad_angle);
    gl->BindBuffer(GL_ARRAY_BUFFER, land->patch_buffer);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)land->patches.size, land->patches.data, GL_STREAM_DRAW);
    return un_buffer_check(&land->patches, error);
}

void stage_land_begin(const stage_land *land, stage_programs *programs, const double eye[3], int program) {
    float *position = programs->scenery.position;
    position[0] = (float)(land->def.origin[0] - eye[0]);
    position[1] = (float)-eye[1];
    position[2] = (float)(land->def.origin[1] - eye[2]);
    un_gl_texture_bind(&programs->gl, &land->heights, STAGE_UNIT_HEIGHTS);
    un_gl_texture_bind(&programs->gl, &land->relief, STAGE_UNIT_RELIEF);
    stage_use(programs, program);
}

void stage_land_draw(const stage_land *land, stage_programs *programs, const double eye[3], bool depth_only) {
    if (land->samples != NULL) {
        stage_land_begin(land, programs, eye, depth_only ? STAGE_LAND_DEPTH : STAGE_LAND);
        programs->gl.BindVertexArray(land->vertex_array);
        programs->gl.DrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_SHORT, NULL,
                                           (GLsizei)(land->patches.size / sizeof(patch)));
    }
}
