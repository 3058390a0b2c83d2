// Loading a scene, and what it holds.
#include "scene/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/sized.h"
#include "scene/items.h"
#include "scene/read.h"
#include "support/embedded.h"
#include "support/files.h"

enum { MOST_MEGABYTES = 16 };

extern const un_embedded un_built_in_scenes[];
static const char *const built_in_names[] = {"ocean", "calm_sea", "storm",   "shallows", "lake",
                                             "pool",  "puddle",   "harbour", "boats",    "weather",
                                             "toy",   "wake",     "beach",   "river",    "island"};

const char *undine_scene_built_in_name(uint32_t index) {
    return index < UN_COUNT_OF(built_in_names) ? built_in_names[index] : NULL;
}

static undine_status fill_scene(undine_scene *scene, un_buffer *text, const char *path, undine_error *error) {
    un_buffer_add(&scene->path, path);
    UN_TRY(un_buffer_check(&scene->path, error));
    UN_TRY(un_buffer_check(text, error));
    scene->has_byte_order_mark = strncmp(text->data, "\xEF\xBB\xBF", 3) == 0;
    scene->has_carriage_returns = memchr(text->data, '\r', text->size) != NULL;
    UN_TRY(un_text_normalise(text, error));
    un_buffer_add(&scene->source, text->data);
    UN_TRY(un_buffer_check(&scene->source, error));
    un_json *root = NULL;
    UN_TRY(un_json_parse(text->data, &root, error));
    undine_status status = un_scene_read(scene, root, error);
    free(root);
    return status;
}

undine_scene *undine_scene_parse(const void *bytes, size_t size, const char *path, undine_error *error) {
    if (bytes == NULL || path == NULL || size > (size_t)MOST_MEGABYTES << 20) {
        un_error_write(error, UNDINE_INVALID, "a scene needs a path, and bytes of at most %d MB", MOST_MEGABYTES);
        return NULL;
    }
    un_buffer text = {0};
    un_buffer_append(&text, bytes, size);
    undine_scene *scene = calloc(1, sizeof *scene);
    undine_status status = scene != NULL ? fill_scene(scene, &text, path, error) : UN_FAIL_MEMORY(error);
    un_buffer_free(&text);
    if (UN_AT(status, error, "%s", path) != UNDINE_OK) {
        undine_scene_destroy(scene);
        return NULL;
    }
    return scene;
}

/// Null if there is none.
static const char *built_in_text(const char *name) {
    char file[64];
    snprintf(file, sizeof file, "%.50s.json", name != NULL ? name : "");
    return un_embedded_find(un_built_in_scenes, file);
}

static undine_scene *load_built_in(const char *name, const char *lack, undine_error *error) {
    const char *text = built_in_text(name);
    if (text != NULL) {
        return undine_scene_parse(text, strlen(text), name, error);
    }
    char names[200] = "";
    for (size_t i = 0; i < UN_COUNT_OF(built_in_names); i++) {
        un_list_word(names, sizeof names, built_in_names[i]);
    }
    un_error_write(error, UNDINE_INVALID, "%.250s: %s; the built-in scenes are %s", name != NULL ? name : "", lack,
                   names);
    return NULL;
}

undine_scene *undine_scene_built_in(const char *name, undine_error *error) {
    return load_built_in(name, "no such scene", error);
}

undine_scene *undine_scene_load(const char *path_or_name, undine_error *error) {
    if (path_or_name == NULL || !un_file_exists(path_or_name)) {
        return load_built_in(path_or_name, "no such file or scene", error);
    }
    un_buffer bytes = {0};
    undine_scene *scene = NULL;
    if (un_file_read(path_or_name, MOST_MEGABYTES, &bytes, error) == UNDINE_OK) {
        scene = undine_scene_parse(bytes.data, bytes.size, path_or_name, error);
    }
    un_buffer_free(&bytes);
    if (scene == NULL && built_in_text(path_or_name) != NULL) {
        un_error_locate(error, "a file in this folder hides the built-in scene");
    }
    return scene;
}

void un_list_free(un_list *list) {
    for (uint32_t i = 0; i < list->count * UN_MOST_CHILDREN; i++) {
        un_list_free(&list->items[i / UN_MOST_CHILDREN].children[i % UN_MOST_CHILDREN]);
    }
    free(list->items);
    *list = (un_list){0};
}

void undine_scene_destroy(undine_scene *scene) {
    if (scene != NULL) {
        un_buffer_free(&scene->path);
        un_buffer_free(&scene->source);
        un_buffer_free(&scene->fence);
        for (int list = 0; list < UN_LIST_COUNT; list++) {
            un_list_free(&scene->lists[list]);
        }
        free(scene);
    }
}

undine_status un_scene_resolve(const undine_scene *scene, const char *path, un_buffer *resolved, undine_error *error) {
    size_t folder_length = un_path_is_absolute(path) ? 0 : un_path_folder_length(scene->path.data);
    un_buffer_append(resolved, scene->path.data, folder_length);
    un_buffer_add(resolved, path);
    UN_TRY(un_buffer_check(resolved, error));
    return un_path_check_within(resolved->data, scene->fence.data, error);
}

bool un_scene_add_moved_path(const undine_scene *scene, const char *path, const char *file, un_buffer *json) {
    size_t folder_length = un_path_folder_length(scene->path.data);
    bool moved = folder_length != un_path_folder_length(file) || memcmp(scene->path.data, file, folder_length) != 0;
    un_buffer resolved = {0};
    bool found = moved && path[0] != '\0' && un_scene_resolve(scene, path, &resolved, NULL) == UNDINE_OK;
    found = found && un_file_exists(resolved.data);
    char *absolute = found ? un_disk_absolute(resolved.data) : NULL;
    json->failed = json->failed || resolved.failed || (found && absolute == NULL);
    if (absolute != NULL) {
        un_text_add_json(json, absolute);
    }
    un_buffer_free(&resolved);
    free(absolute);
    return found;
}

undine_status undine_scene_confine(undine_scene *scene, const char *folder, undine_error *error) {
    char *absolute = scene != NULL && folder != NULL ? un_disk_absolute(folder) : NULL;
    if (absolute == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "a scene can be confined only to a folder that exists");
    }
    scene->fence.size = 0;
    un_buffer_add(&scene->fence, absolute);
    free(absolute);
    return un_buffer_check(&scene->fence, error);
}

undine_status un_scene_read_file(const undine_scene *scene, const char *key, const char *path, un_file_reader *read,
                                 void *result, undine_error *error) {
    un_buffer resolved = {0};
    undine_status status = path[0] != '\0' ? un_scene_resolve(scene, path, &resolved, error)
                                           : UN_FAIL(error, UNDINE_INVALID, "it is empty, and must name a file");
    status = status == UNDINE_OK ? read(resolved.data, result, error) : status;
    un_buffer_free(&resolved);
    return UN_AT(status, error, "%s", key);
}

undine_status undine_scene_get(const undine_scene *scene, undine_scene_def *def, size_t size, undine_error *error) {
    if (scene == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene is null");
    }
    return un_sized_write(def, size, &scene->def, sizeof scene->def, error);
}

uint32_t undine_scene_camera_count(const undine_scene *scene) {
    return scene != NULL ? scene->lists[UN_CAMERAS].count : 0;
}

undine_status undine_scene_camera_at(const undine_scene *scene, uint32_t index, undine_camera_def *def, size_t size,
                                     undine_error *error) {
    if (index >= undine_scene_camera_count(scene)) {
        return UN_FAIL(error, un_lacking(scene), "the scene has no camera %u", (unsigned)index);
    }
    return un_sized_write(def, size, &scene->lists[UN_CAMERAS].items[index].camera, sizeof(undine_camera_def), error);
}

undine_status undine_scene_dressing(const undine_scene *scene, const char *prop, undine_dressing_def *def, size_t size,
                                    undine_error *error) {
    const un_item *item = un_scene_find(scene, UN_PROPS, prop);
    if (item == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene has no prop '%.64s'", prop != NULL ? prop : "");
    }
    return un_sized_write(def, size, &item->prop.dressing, sizeof item->prop.dressing, error);
}

undine_status undine_scene_lamp_at(const undine_scene *scene, uint32_t index, undine_lamp_def *def, size_t size,
                                   undine_error *error) {
    if (scene == NULL || index >= scene->lists[UN_LAMPS].count) {
        return UN_FAIL(error, un_lacking(scene), "the scene has no lamp %u", (unsigned)index);
    }
    return un_sized_write(def, size, &scene->lists[UN_LAMPS].items[index].lamp, sizeof *def, error);
}
