#include "stage/land.h"

#include <stdlib.h>

#include "support/grid.h"

enum { SIDE = STAGE_LAND_QUADS + 5, INDEX_COUNT = 6 * (SIDE - 1) * (SIDE - 1), MOST_TREE_CELLS = 800 };

/// Samples along a square that is read again as a whole, and how far the relief of one feels the others.
enum { SQUARE = 64, RELIEF_REACH = 18 };

#define FINEST_STRIDE 0.0625
#define TREE_SPACING 5.5

typedef struct patch {
    float first[2];
    float stride;
    /// Of its samples.
    float lowest;
    float highest;
} patch;

static void make_vertex_array(stage_land *land, const un_gl *gl) {
    uint16_t indices[INDEX_COUNT];
    un_grid_indices(SIDE - 1, indices);
    land->grid = stage_geometry_create(gl, NULL, 0, indices, sizeof indices);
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

static void measure(const stage_land *land, extent *bounds) {
    float lowest = land->samples[0];
    float highest = lowest;
    for (size_t i = 0; i < (size_t)land->def.columns * land->def.rows; i++) {
        lowest = fminf(lowest, land->samples[i]);
        highest = fmaxf(highest, land->samples[i]);
    }
    const double *origin = land->def.origin;
    extent_add(bounds, origin[0], (double)lowest, origin[1]);
    extent_add(bounds, origin[0] + length_along(land, 0), (double)highest, origin[1] + length_along(land, 1));
}

static uint32_t squares_along(uint32_t samples) {
    return (samples + SQUARE - 1) / SQUARE;
}

/// Notes every square's stamp. `box` receives the first and the last column and row of those that have changed.
static bool find_changes(stage_land *land, const undine_surface *surface, uint32_t box[2][2]) {
    const uint32_t sides[2] = {land->def.columns, land->def.rows};
    bool has_changes = false;
    for (uint32_t i = 0; i < squares_along(sides[0]) * squares_along(sides[1]); i++) {
        const uint32_t first[2] = {i % squares_along(sides[0]) * SQUARE, i / squares_along(sides[0]) * SQUARE};
        const uint32_t counts[2] = {(uint32_t)fmin(SQUARE, sides[0] - first[0]),
                                    (uint32_t)fmin(SQUARE, sides[1] - first[1])};
        uint64_t stamp = undine_terrain_carving_stamp(surface, undine_terrain_at(surface, 0), first, counts);
        for (int axis = 0; axis < 2 && stamp != land->stamps[i]; axis++) {
            box[0][axis] = has_changes && box[0][axis] < first[axis] ? box[0][axis] : first[axis];
            box[1][axis] = (uint32_t)fmax(has_changes ? box[1][axis] : 0, first[axis] + counts[axis] - 1);
        }
        has_changes = has_changes || stamp != land->stamps[i];
        land->stamps[i] = stamp;
    }
    return has_changes;
}

static void find_relief(const stage_land *land, stage_programs *programs) {
    un_gl_texture_bind(&programs->gl, &land->heights, STAGE_UNIT_HEIGHTS);
    stage_fill(programs, STAGE_RELIEF, &land->relief, 0);
    programs->gl.Disable(GL_SCISSOR_TEST);
    un_gl_texture_bind(&programs->gl, &land->relief, STAGE_UNIT_RELIEF);
    programs->gl.GenerateMipmap(GL_TEXTURE_2D);
}

void stage_land_refresh(stage_land *land, stage_programs *programs, const undine_surface *surface) {
    const un_gl *gl = &programs->gl;
    uint32_t box[2][2] = {{0}};
    if (land->samples == NULL || !find_changes(land, surface, box)) {
        return;
    }
    const uint32_t counts[2] = {box[1][0] - box[0][0] + 1, box[1][1] - box[0][1] + 1};
    float *rows = land->samples + (size_t)box[0][1] * land->def.columns;
    undine_terrain_read_carved(surface, undine_terrain_at(surface, 0), box[0], counts, rows + box[0][0],
                               land->def.columns * sizeof(float), NULL);
    un_gl_texture_bind(gl, &land->heights, STAGE_UNIT_HEIGHTS);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)box[0][1], land->heights.width, (GLsizei)counts[1], GL_RED, GL_FLOAT,
                      rows);
    gl->Enable(GL_SCISSOR_TEST);
    gl->Scissor((GLint)box[0][0] - RELIEF_REACH, (GLint)box[0][1] - RELIEF_REACH, (GLsizei)counts[0] + 2 * RELIEF_REACH,
                (GLsizei)counts[1] + 2 * RELIEF_REACH);
    find_relief(land, programs);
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
    land->stamps = calloc((size_t)squares_along(counts[0]) * squares_along(counts[1]), sizeof *land->stamps);
    UN_TRY(land->samples != NULL && land->stamps != NULL
               ? undine_terrain_read_carved(surface, terrain, (const uint32_t[2]){0, 0}, counts, land->samples,
                                            counts[0] * sizeof(float), error)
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
    find_changes(land, surface, (uint32_t[2][2]){{0}});
    find_relief(land, programs);
    make_vertex_array(land, gl);
    land->twist = twist_of(land);
    measure(land, bounds);
    return UNDINE_OK;
}

void stage_land_free(stage_land *land, const un_gl *gl) {
    free(land->samples);
    free(land->stamps);
    un_buffer_free(&land->patches);
    un_buffer_free(&land->seen);
    un_gl_texture_destroy(gl, &land->heights);
    un_gl_texture_destroy(gl, &land->relief);
    stage_geometry_free(&land->grid, gl);
}

float stage_land_height(const stage_land *land, double x, double z) {
    const undine_terrain_def *def = &land->def;
    double column = fmin(fmax((x - def->origin[0]) / def->cell_size[0] + 0.5, 0), def->columns - 1);
    double row = fmin(fmax((z - def->origin[1]) / def->cell_size[1] + 0.5, 0), def->rows - 1);
    return land->samples[(size_t)row * def->columns + (size_t)column];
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

/// Of its vertices, which are all that is drawn.
static void find_range(const stage_land *land, patch *part) {
    int step = part->stride > 1 ? (int)part->stride : 1;
    int ends[2];
    for (int axis = 0; axis < 2; axis++) {
        ends[axis] = (int)(part->first[axis] + part->stride * STAGE_LAND_QUADS) + 1;
    }
    part->lowest = INFINITY;
    part->highest = -INFINITY;
    for (int row = (int)part->first[1]; row <= ends[1] && row < land->heights.height; row += step) {
        for (int column = (int)part->first[0]; column <= ends[0] && column < land->heights.width; column += step) {
            float height = land->samples[(size_t)row * land->def.columns + (size_t)column];
            part->lowest = height < part->lowest ? height : part->lowest;
            part->highest = height > part->highest ? height : part->highest;
        }
    }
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
        find_range(land, &part);
        un_buffer_append(&land->patches, &part, sizeof part);
        return;
    }
    float half = part.stride * STAGE_LAND_QUADS / 2;
    for (int child = 0; child < 4; child++) {
        patch quarter = {{part.first[0] + half * (float)(child & 1), part.first[1] + half * (float)(child >> 1)},
                         .stride = part.stride / 2};
        add_patch(land, quarter, eye, quad_angle);
    }
}

undine_status stage_land_choose(stage_land *land, const double eye[3], float quad_angle, undine_error *error) {
    if (land->samples == NULL) {
        return UNDINE_OK;
    }
    double cells = fmax(fmax(land->def.columns, land->def.rows) - 1, STAGE_LAND_QUADS);
    land->patches.size = 0;
    add_patch(land, (patch){.stride = (float)exp2(ceil(log2(cells / STAGE_LAND_QUADS)))}, eye, (double)quad_angle);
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

/// Those at the terrain's edge have a wide skirt, and are always drawn.
static bool may_show(const stage_land *land, const stage_programs *programs, const patch *part) {
    const StageScenery *block = &programs->scenery;
    float side = part->stride * STAGE_LAND_QUADS;
    if (part->first[0] == 0 || part->first[1] == 0 || part->first[0] + side + 1 >= (float)land->def.columns ||
        part->first[1] + side + 1 >= (float)land->def.rows) {
        return true;
    }
    const float middle[3] = {block->position[0] + (part->first[0] + side / 2) * block->cell_size[0],
                             block->position[1] + (part->lowest + part->highest) / 2,
                             block->position[2] + (part->first[1] + side / 2) * block->cell_size[1]};
    return stage_may_show(
        programs, middle,
        0.55f * hypotf(side * hypotf(block->cell_size[0], block->cell_size[1]), part->highest - part->lowest));
}

void stage_land_draw(stage_land *land, stage_programs *programs, const double eye[3], bool depth_only) {
    const un_gl *gl = &programs->gl;
    if (land->samples == NULL) {
        return;
    }
    stage_land_begin(land, programs, eye, depth_only ? STAGE_LAND_DEPTH : STAGE_LAND);
    const patch *patches = (const patch *)(const void *)land->patches.data;
    land->seen.size = 0;
    for (size_t i = 0; i < land->patches.size / sizeof(patch); i++) {
        un_buffer_append(&land->seen, &patches[i], may_show(land, programs, &patches[i]) ? sizeof(patch) : 0);
    }
    gl->BindVertexArray(land->grid.array);
    gl->BindBuffer(GL_ARRAY_BUFFER, land->grid.buffers[STAGE_VERTICES]);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)land->seen.size, land->seen.data, GL_STREAM_DRAW);
    gl->DrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_SHORT, NULL,
                              (GLsizei)(land->seen.size / sizeof(patch)));
}
