// The first terrain, as rivers have carved it.
#include <math.h>
#include <stdlib.h>

#include "export.h"
#include "mesh_files.h"
#include "picture_files.h"
#include "report.h"
#include "support/files.h"
#include "support/numbers.h"

static double height_at(const picture_data *map, double column, double row) {
    return (double)map->values[(size_t)fmin(fmax(row, 0), map->height - 1) * (size_t)map->width +
                               (size_t)fmin(fmax(column, 0), map->width - 1)];
}

/// Of every so many samples, and the last.
static undine_status write_mesh(const job *task, const undine_terrain_def *def, const picture_data *map,
                                undine_error *error) {
    const double *cell = def->cell_size;
    double spacing = cell[0];
    UN_TRY(export_read_length("--spacing", task->given->values[OPTION_SPACING], &spacing, error));
    double stride = fmax(round(spacing / cell[0]), 1);
    mesh_grid grid = {.name = "terrain"};
    UN_TRY(mesh_allocate(&grid, ceil((map->width - 1) / stride) + 1, ceil((map->height - 1) / stride) + 1, error));
    for (size_t i = 0; i < grid.columns * grid.rows; i++) {
        double column = fmin((double)(i % grid.columns) * stride, map->width - 1);
        double row = fmin(floor((double)i / (double)grid.columns) * stride, map->height - 1);
        double slope[2] = {
            (height_at(map, column + stride, row) - height_at(map, column - stride, row)) / (2 * stride * cell[0]),
            (height_at(map, column, row + stride) - height_at(map, column, row - stride)) / (2 * stride * cell[1])};
        double length = hypot(hypot(slope[0], slope[1]), 1);
        grid.vertices[i] = (mesh_vertex){
            {def->origin[0] + column * cell[0], height_at(map, column, row), def->origin[1] + row * cell[1]},
            {(float)(-slope[0] / length), (float)(1 / length), (float)(-slope[1] / length)}};
    }
    undine_status status = mesh_write(task->given->values[OPTION_OUTPUT], &grid, error);
    free(grid.vertices);
    return status;
}

static void add_pair(un_buffer *json, const char *key, const double pair[2]) {
    un_buffer_print(json, ", \"%s\": [", key);
    un_number_add_double(json, pair[0]);
    un_buffer_add(json, ", ");
    un_number_add_double(json, pair[1]);
    un_buffer_add(json, "]");
}

/// What it prints is a scene's `terrain` for that file.
static undine_status write_map(const job *task, const undine_terrain_def *def, picture_data *map, undine_error *error) {
    const char *path = task->given->values[OPTION_OUTPUT];
    if (task->given->values[OPTION_SPACING] != NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "a heightmap has the terrain's own samples; --spacing is for a mesh");
    }
    map->range[0] = map->range[1] = map->values[0];
    for (size_t i = 0; i < (size_t)map->width * (size_t)map->height; i++) {
        map->range[0] = fminf(map->range[0], map->values[i]);
        map->range[1] = fmaxf(map->range[1], fmaxf(map->values[i], map->range[0] + 1));
    }
    UN_TRY(picture_write_data(path, map, error));
    un_buffer json = {0};
    un_buffer_add(&json, "{\"file\": ");
    un_text_add_json(&json, path);
    add_pair(&json, "origin", def->origin);
    add_pair(&json, "cell_size", def->cell_size);
    if (un_path_has_extension(path, ".png")) {
        json_add_numbers(&json, "height_range", map->range, 2);
    }
    return export_print(&json, error);
}

undine_status export_terrain(const job *task, undine_error *error) {
    const undine_surface *surface = undine_world_surface(task->world);
    undine_ground terrain = undine_terrain_at(surface, 0);
    undine_terrain_def def;
    if (undine_terrain_get(surface, terrain, &def, sizeof def, NULL, NULL) != UNDINE_OK) {
        return UN_FAIL(error, UNDINE_INVALID, "%.300s: the scene has no terrain", task->given->scene);
    }
    picture_data map = {calloc((size_t)def.columns * def.rows, sizeof(float)), (int)def.columns, (int)def.rows,
                        .channels = 1};
    undine_status status = map.values != NULL
                               ? undine_terrain_read_carved(surface, terrain, (const uint32_t[2]){0, 0},
                                                            (const uint32_t[2]){def.columns, def.rows}, map.values,
                                                            def.columns * sizeof(float), error)
                               : UN_FAIL_MEMORY(error);
    if (status == UNDINE_OK) {
        status = mesh_is_named(task->given->values[OPTION_OUTPUT]) ? write_mesh(task, &def, &map, error)
                                                                   : write_map(task, &def, &map, error);
    }
    free(map.values);
    return status;
}
