#include "stage/cover.h"

#include "support/grid.h"

/// In metres. Plants are built of fronds where a sample is finer than a twig.
#define TWIG 0.06f
#define FARTHEST_BOUGHS 90.0f
/// Over the distance of those, as shaders/frond.vert.glsl has the first.
#define HERB_SHARE (1 / 1.6)
#define COBBLE_SHARE 0.4

enum { COBBLE_INDICES = 6 * STAGE_COBBLE_QUADS * STAGE_COBBLE_QUADS };

void stage_cover_init(stage_cover *cover, const un_gl *gl) {
    static const int corners[6] = {0, 1, 2, 2, 1, 3};
    uint16_t fronds[6 * STAGE_BOUGHS];
    uint16_t cobble[COBBLE_INDICES];
    for (int i = 0; i < 6 * STAGE_BOUGHS; i++) {
        fronds[i] = (uint16_t)(4 * (i / 6) + corners[i % 6]);
    }
    un_grid_indices(STAGE_COBBLE_QUADS, cobble);
    *cover = (stage_cover){stage_geometry_create(gl, NULL, 0, fronds, sizeof fronds),
                           stage_geometry_create(gl, NULL, 0, cobble, sizeof cobble)};
}

void stage_cover_free(stage_cover *cover, const un_gl *gl) {
    stage_geometry_free(&cover->fronds, gl);
    stage_geometry_free(&cover->cobble, gl);
}

float stage_cover_reach(float pixel_angle) {
    return fminf(TWIG / pixel_angle, FARTHEST_BOUGHS);
}

/// One thing in each cell of a grid round the eye.
typedef struct scatter {
    int program;
    GLuint indices;
    int index_count;
    double cells_each_way;
} scatter;

static void draw_scatter(const stage_land *land, stage_programs *programs, const double eye[3], scatter things) {
    int side = 2 * (int)ceil(things.cells_each_way) + 2;
    programs->scenery.plant_cells = side;
    stage_land_begin(land, programs, eye, things.program);
    programs->gl.BindVertexArray(things.indices);
    programs->gl.DrawElementsInstanced(GL_TRIANGLES, things.index_count, GL_UNSIGNED_SHORT, NULL, side * side);
}

static void draw_trees(const stage_cover *cover, const stage_land *land, stage_programs *programs,
                       const double eye[3]) {
    StageScenery *block = &programs->scenery;
    double shortest =
        fmin(land->def.cell_size[0] * (land->def.columns - 1), land->def.cell_size[1] * (land->def.rows - 1));
    block->material = STAGE_FROND_BOUGH;
    draw_scatter(land, programs, eye,
                 (scatter){block->is_shadow != 0 ? STAGE_FROND_DEPTH : STAGE_FROND, cover->fronds.array,
                           6 * STAGE_BOUGHS, fmin((double)block->near_trees * block->tree_cells / shortest, 32)});
    stage_land_begin(land, programs, eye, block->is_shadow != 0 ? STAGE_TREE_DEPTH : STAGE_TREE);
    programs->gl.BindVertexArray(programs->no_vertices);
    programs->gl.DrawArrays(GL_TRIANGLES, 0, 3 * block->tree_cells * block->tree_cells);
}

void stage_cover_draw(const stage_cover *cover, const stage_land *land, stage_programs *programs, const double eye[3],
                      bool by_river) {
    StageScenery *block = &programs->scenery;
    if (land->samples == NULL) {
        return;
    }
    block->floats = 0;
    if (block->trees > 0 && block->tropical == 0) {
        draw_trees(cover, land, programs, eye);
    }
    if (by_river && block->is_shadow == 0) {
        double cells = (double)block->near_trees / STAGE_HERB_SPACING;
        block->material = STAGE_FROND_FERN;
        draw_scatter(land, programs, eye,
                     (scatter){STAGE_FROND, cover->fronds.array, 6 * STAGE_LEAVES, HERB_SHARE * cells});
        draw_scatter(land, programs, eye,
                     (scatter){STAGE_COBBLE, cover->cobble.array, COBBLE_INDICES, 2 * COBBLE_SHARE * cells});
    }
}
