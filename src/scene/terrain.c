#include "scene/terrain.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "scene/heightmap.h"
#include "scene/landforms.h"
#include "support/errors.h"

typedef struct loading {
    const undine_scene_def *def;
    const undine_logger *logger;
    un_heightmap map;
} loading;

UN_PRINTF(2) static void warn(const loading *work, const char *format, ...) {
    char message[sizeof(undine_error)];
    int used = snprintf(message, sizeof message, "%.200s ", work->def->terrain_file);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof message - (size_t)used, format, arguments);
    va_end(arguments);
    if (work->logger != NULL) {
        work->logger->write(work->logger->context, UNDINE_LOG_WARNING, message);
    }
}

static undine_status scale_heights(loading *work, undine_error *error) {
    un_heightmap *map = &work->map;
    double low = (double)work->def->terrain_height_range[0];
    double high = (double)work->def->terrain_height_range[1];
    if (low == 0 && high == 0) {
        return map->unit != UN_SHARES ? UNDINE_OK
                                      : UN_FAIL(error, UNDINE_INVALID,
                                                "it has no scale of its own: set terrain.height_range to the heights "
                                                "of its black and its white");
    }
    if (map->unit == UN_METRES) {
        warn(work, "holds metres, so terrain.height_range is ignored");
        return UNDINE_OK;
    }
    for (size_t i = 0; i < (size_t)map->heights.width * map->heights.height; i++) {
        map->heights.pixels[i] = (float)(low + (high - low) * (double)map->heights.pixels[i] / map->most);
    }
    return UNDINE_OK;
}

static undine_status complete(loading *work, undine_error *error) {
    un_heightmap *map = &work->map;
    const double *stated = work->def->terrain_cell_size;
    if (!(stated[0] > 0 || map->cell[0] > 0) || !(stated[1] > 0 || map->cell[1] > 0)) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "it has no scale of its own: set terrain.cell_size to the metres between its samples");
    }
    if (map->cell_is_guessed && stated[0] == 0) {
        warn(work, "seems to have its cells in degrees, which are %.4g by %.4g m; if not, set terrain.cell_size",
             map->cell[0], map->cell[1]);
    }
    size_t filled = 0;
    UN_TRY(scale_heights(work, error));
    UN_TRY(un_heightmap_fill(&map->heights, &filled, error));
    if (filled > 0) {
        warn(work, "has no data in %.0f of its %.0f cells, which were filled from their neighbours", (double)filled,
             (double)map->heights.width * map->heights.height);
    }
    return UNDINE_OK;
}

static undine_status load(const char *path, void *context, undine_error *error) {
    loading *work = context;
    UN_TRY(un_heightmap_load(path, work->def, &work->map, error));
    undine_status status = complete(work, error);
    return UN_AT(status, error, "%s", path);
}

static undine_status compute_heights(const undine_scene_def *def, un_heightmap *map, undine_error *error) {
    undine_image *heights = &map->heights;
    map->cell[0] = map->cell[1] = un_landform_cell_size(def->terrain_landform);
    heights->width = heights->height = un_landform_samples(def->terrain_landform);
    heights->pixels = calloc((size_t)heights->width * heights->height, sizeof(float));
    if (heights->pixels == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    un_landform_fill(def->terrain_landform, def->seed, heights->pixels);
    return UNDINE_OK;
}

static undine_status place(const undine_scene_def *scene, const un_heightmap *map, undine_world *world,
                           undine_error *error) {
    const undine_image *heights = &map->heights;
    undine_terrain_def def;
    undine_terrain_def_init(&def, sizeof def);
    def.columns = heights->width;
    def.rows = heights->height;
    for (int axis = 0; axis < 2; axis++) {
        double cell = scene->terrain_cell_size[axis];
        def.cell_size[axis] = cell > 0 ? cell : map->cell[axis];
        def.origin[axis] = scene->terrain_placement == UNDINE_TERRAIN_PLACEMENT_ORIGIN
                               ? scene->terrain_origin[axis]
                               : -0.5 * def.cell_size[axis] * ((axis == 0 ? def.columns : def.rows) - 1);
    }
    undine_status status = undine_terrain_create(world, &def, heights->pixels, def.columns * sizeof(float), NULL);
    return status == UNDINE_OK ? status : UN_FAIL(error, status, "terrain: %s", undine_world_error(world)->message);
}

undine_status un_scene_add_terrain(const undine_scene *scene, undine_world *world, const undine_logger *logger,
                                   undine_error *error) {
    const undine_scene_def *def = &scene->def;
    if (def->terrain_kind == UNDINE_TERRAIN_KIND_NONE) {
        return UNDINE_OK;
    }
    loading work = {def, .logger = logger};
    undine_status status = def->terrain_kind == UNDINE_TERRAIN_KIND_FILE
                               ? un_scene_read_file(scene, "terrain.file", def->terrain_file, load, &work, error)
                               : compute_heights(def, &work.map, error);
    status = status == UNDINE_OK ? place(def, &work.map, world, error) : status;
    undine_image_free(&work.map.heights);
    return status;
}
