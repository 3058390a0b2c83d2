#include "scene/terrain.h"

#include <stdlib.h>

#include "scene/flat_image.h"
#include "scene/landforms.h"
#include "support/files.h"

static undine_status load_heightmap(const char *path, void *heights, undine_error *error) {
    if (un_file_exists(path) && !un_path_has_extension(path, ".png")) {
        return UN_FAIL(error, UNDINE_INVALID, "%s: a heightmap must be a .png", path);
    }
    return un_grey_image_load(path, heights, error);
}

static undine_status read_heights(const undine_scene *scene, undine_image *heights, undine_error *error) {
    const undine_scene_def *def = &scene->def;
    UN_TRY(un_scene_read_file(scene, "terrain.file", def->terrain_file, load_heightmap, heights, error));
    double low = (double)def->terrain_height_range[0];
    double high = (double)def->terrain_height_range[1];
    bool has_cells = def->terrain_cell_size[0] > 0 && def->terrain_cell_size[1] > 0;
    if (!has_cells || (low == 0 && high == 0)) {
        return UN_FAIL(error, UNDINE_INVALID, "%s has no scale of its own: set terrain.%s", def->terrain_file,
                       has_cells ? "height_range to the heights of its black and its white"
                                 : "cell_size to the metres between its samples");
    }
    for (size_t i = 0; i < (size_t)heights->width * heights->height; i++) {
        heights->pixels[i] = (float)(low + (high - low) * (double)heights->pixels[i]);
    }
    return UNDINE_OK;
}

static undine_status compute_heights(const undine_scene_def *def, undine_image *heights, undine_error *error) {
    heights->width = heights->height = UN_LANDFORM_SAMPLES;
    heights->pixels = calloc((size_t)UN_LANDFORM_SAMPLES * UN_LANDFORM_SAMPLES, sizeof(float));
    if (heights->pixels == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    un_landform_fill(def->terrain_landform, def->seed, heights->pixels);
    return UNDINE_OK;
}

static undine_status place(const undine_scene_def *scene, const undine_image *heights, undine_world *world,
                           undine_error *error) {
    undine_terrain_def def;
    undine_terrain_def_init(&def, sizeof def);
    def.columns = heights->width;
    def.rows = heights->height;
    for (int axis = 0; axis < 2; axis++) {
        double cell = scene->terrain_cell_size[axis];
        def.cell_size[axis] = cell > 0 ? cell : un_landform_cell_size(scene->terrain_landform);
        def.origin[axis] = scene->terrain_placement == UNDINE_TERRAIN_PLACEMENT_ORIGIN
                               ? scene->terrain_origin[axis]
                               : -0.5 * def.cell_size[axis] * ((axis == 0 ? def.columns : def.rows) - 1);
    }
    undine_status status = undine_terrain_create(world, &def, heights->pixels, def.columns * sizeof(float), NULL);
    return status == UNDINE_OK ? status : UN_FAIL(error, status, "terrain: %s", undine_world_error(world)->message);
}

undine_status un_scene_add_terrain(const undine_scene *scene, undine_world *world, undine_error *error) {
    if (scene->def.terrain_kind == UNDINE_TERRAIN_KIND_NONE) {
        return UNDINE_OK;
    }
    undine_image heights = {0};
    undine_status status = scene->def.terrain_kind == UNDINE_TERRAIN_KIND_FILE
                               ? read_heights(scene, &heights, error)
                               : compute_heights(&scene->def, &heights, error);
    status = status == UNDINE_OK ? place(&scene->def, &heights, world, error) : status;
    undine_image_free(&heights);
    return status;
}
