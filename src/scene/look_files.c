// The files that a scene's waters are drawn with.
#include <stdlib.h>

#include "base/sized.h"
#include "scene/grey_image.h"
#include "scene/items.h"
#include "support/files.h"

enum { MOST_SHADER_MEGABYTES = 1 };

static undine_status read_shader(const char *path, void *source, undine_error *error) {
    un_buffer text = {0};
    undine_status status = un_file_read_text(path, MOST_SHADER_MEGABYTES, &text, error);
    *(char **)source = text.data;
    return status;
}

static undine_status read_all(const undine_scene *scene, const undine_look_files_def *files, undine_look_assets *assets,
                              undine_error *error) {
    if (files->foam_texture[0] != '\0') {
        UN_TRY(
            un_scene_read_file(scene, "foam.texture", files->foam_texture, un_grey_image_load, &assets->foam, error));
    }
    if (files->shader_vertex[0] != '\0') {
        UN_TRY(un_scene_read_file(scene, "shader.vertex", files->shader_vertex, read_shader, &assets->vertex, error));
    }
    return files->shader_surface[0] != '\0' ? un_scene_read_file(scene, "shader.surface", files->shader_surface,
                                                                 read_shader, &assets->surface, error)
                                            : UNDINE_OK;
}

undine_status undine_scene_load_look_assets(const undine_scene *scene, const char *water, undine_look_assets *assets,
                                            size_t size, undine_error *error) {
    const un_item *item = un_scene_find(scene, UN_WATERS, water);
    if (item == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene has no water '%.64s'", water != NULL ? water : "");
    }
    undine_look_assets whole = {0};
    undine_status status = read_all(scene, &item->water.files, &whole, error);
    status = status == UNDINE_OK ? un_sized_write(assets, size, &whole, sizeof whole, error) : status;
    if (status != UNDINE_OK) {
        undine_look_assets_free(&whole);
    }
    return UN_AT(status, error, "%s: water '%s'", scene->path.data, water);
}

void undine_look_assets_free(undine_look_assets *assets) {
    if (assets != NULL) {
        undine_image_free(&assets->foam);
        free(assets->vertex);
        free(assets->surface);
        assets->vertex = assets->surface = NULL;
    }
}
