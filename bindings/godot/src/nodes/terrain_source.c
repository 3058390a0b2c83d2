#include "nodes/terrain_source.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_RF = 8, MOST_SAMPLES = 8193 };

static undine_status make_room(terrain_grid *grid, double columns, double rows, undine_error *error) {
    if (!(columns >= 2 && rows >= 2 && columns <= MOST_SAMPLES && rows <= MOST_SAMPLES)) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the terrain would have %.0f by %.0f samples, and may have from 2 to %d each way: change the "
                       "heightmap or the cell_size",
                       columns, rows, MOST_SAMPLES);
    }
    grid->def.columns = (uint32_t)columns;
    grid->def.rows = (uint32_t)rows;
    grid->heights = calloc((size_t)grid->def.columns * grid->def.rows, sizeof(float));
    return grid->heights != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

undine_status terrain_from_picture(terrain_grid *grid, gd_value picture, const float range[2], const double position[3],
                                   undine_error *error) {
    gd_value image = gd_ask(gd_is(picture, "Image") ? picture : gd_ask(picture, "get_image"), "duplicate");
    if (!gd_is(image, "Image") || gd_is_true(gd_ask(image, "is_compressed"))) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the heightmap has no pixels yet, or is compressed: import it as an Image");
    }
    UN_TRY(make_room(grid, gd_number(gd_ask(image, "get_width")), gd_number(gd_ask(image, "get_height")), error));
    GD_CALL(image, "convert", gd_int(FORMAT_RF));
    size_t size = 0;
    size_t count = (size_t)grid->def.columns * grid->def.rows;
    const float *values = gd_view(gd_ask(image, "get_data"), &size);
    for (size_t i = 0; i < count && i < size / sizeof *values; i++) {
        grid->heights[i] = (float)position[1] + range[0] + values[i] * (range[1] - range[0]);
    }
    grid->def.origin[0] = position[0] - grid->def.cell_size[0] * (grid->def.columns - 1) / 2;
    grid->def.origin[1] = position[2] - grid->def.cell_size[1] * (grid->def.rows - 1) / 2;
    return UNDINE_OK;
}

undine_status props_from_shapes(undine_world *world, const shape *shapes, uint32_t count, undine_ground *made,
                                undine_error *error) {
    undine_prop_def *defs = calloc(count + 1, sizeof *defs);
    if (defs == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    for (uint32_t i = 0; i < count; i++) {
        const undine_part_def *part = &shapes[i].def;
        undine_prop_def_init(&defs[i], sizeof defs[i]);
        defs[i].shape = part->shape;
        memcpy(defs[i].position, part->position, sizeof part->position);
        memcpy(defs[i].rotation, part->rotation, sizeof part->rotation);
        memcpy(defs[i].extent, part->extent, sizeof part->extent);
    }
    undine_status status =
        undine_props_create(world, defs, count, sizeof *defs, count > 0 ? &shapes->mesh : NULL, sizeof *shapes, made);
    free(defs);
    return from_world(world, status, error);
}

/// Samples on the very edge could miss it.
static void sample_tops(terrain_grid *grid, const undine_world *world) {
    const double inset = 1e-3;
    static double places[2][MOST_SAMPLES];
    const undine_terrain_def *def = &grid->def;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = def->columns;
    query.x = places[0];
    query.z = places[1];
    for (uint32_t row = 0; row < def->rows; row++) {
        for (uint32_t column = 0; column < def->columns; column++) {
            places[0][column] =
                def->origin[0] + def->cell_size[0] * fmin(fmax(column, inset), def->columns - 1 - inset);
            places[1][column] = def->origin[1] + def->cell_size[1] * fmin(fmax(row, inset), def->rows - 1 - inset);
        }
        query.ground = grid->heights + (size_t)row * def->columns;
        undine_query_run(undine_world_surface(world), &query, NULL);
    }
}

static void fill_gaps(terrain_grid *grid) {
    size_t count = (size_t)grid->def.columns * grid->def.rows;
    float lowest = NAN;
    for (size_t i = 0; i < count; i++) {
        lowest = fminf(lowest, grid->heights[i]);
    }
    for (size_t i = 0; i < count; i++) {
        grid->heights[i] = isnan(grid->heights[i]) ? lowest : grid->heights[i];
    }
}

undine_status terrain_from_shapes(terrain_grid *grid, const shape *shapes, uint32_t count, undine_error *error) {
    double samples[2];
    for (int axis = 0; axis < 2; axis++) {
        double ends[2] = {HUGE_VAL, -HUGE_VAL};
        for (uint32_t i = 0; i < count; i++) {
            ends[0] = fmin(ends[0], shapes[i].bounds[axis][0]);
            ends[1] = fmax(ends[1], shapes[i].bounds[axis][1]);
        }
        grid->def.origin[axis] = ends[0];
        samples[axis] = floor((ends[1] - ends[0]) / grid->def.cell_size[axis] + 1e-3) + 1;
    }
    UN_TRY(make_room(grid, samples[0], samples[1], error));
    // A world of their own finds their tops.
    undine_world *world = undine_world_create(NULL, error);
    undine_status status = world != NULL ? props_from_shapes(world, shapes, count, NULL, error) : error->status;
    if (status == UNDINE_OK) {
        sample_tops(grid, world);
        fill_gaps(grid);
    }
    undine_world_destroy(world);
    return status;
}
