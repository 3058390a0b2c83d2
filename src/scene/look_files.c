// The files that a scene's waters and lamps are drawn with.
#include <stdlib.h>

#include "base/sized.h"
#include "scene/flat_image.h"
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
    const char *const keys[] = {"shader.vertex", "shader.surface", "shader.underwater"};
    char **sources[] = {&assets->vertex, &assets->surface, &assets->underwater};
    for (size_t i = 0; i < UN_COUNT_OF(keys); i++) {
        const char *path = undine_settings_get_text(undine_look_files_settings(), files, keys[i]);
        UN_TRY(path[0] != '\0' ? un_scene_read_file(scene, keys[i], path, read_shader, sources[i], error) : UNDINE_OK);
    }
    return UNDINE_OK;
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
        free(assets->underwater);
        assets->vertex = assets->surface = assets->underwater = NULL;
    }
}

undine_status undine_scene_load_cookie(const undine_scene *scene, uint32_t lamp, undine_image *image,
                                       undine_error *error) {
    undine_lamp_def def;
    UN_TRY(undine_scene_lamp_at(scene, lamp, &def, sizeof def, error));
    undine_status status = image != NULL
                               ? un_scene_read_file(scene, "cookie", def.cookie, un_grey_image_load, image, error)
                               : UN_FAIL(error, UNDINE_INVALID, "the image is null");
    return UN_AT(status, error, "%s: lamp '%s'", scene->path.data, def.name);
}
