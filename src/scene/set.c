// undine_scene_set: one setting, by its path, from text as people type it.
#include <stdlib.h>
#include <string.h>

#include "scene/assign.h"
#include "support/files.h"

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/// Puts in the quotes and brackets that a shell makes awkward to type.
static void write_as_json(const undine_setting *setting, const char *value, un_buffer *json) {
    bool is_text = setting != NULL && (setting->type == UNDINE_SETTING_TEXT || setting->type == UNDINE_SETTING_CHOICE);
    if (value[0] != '"' && (is_text || value[0] == '#')) {
        char *absolute = is_text && ends_with(setting->name, ".file") ? un_path_absolute(value) : NULL;
        un_text_add_json(json, absolute != NULL ? absolute : value);
        free(absolute);
    } else {
        bool bare = value[0] != '[' && value[0] != '{' && value[0] != '"';
        un_buffer_print(json, "%s%s%s", bare ? "[" : "", value, bare ? "]" : "");
    }
}

static undine_status assign_typed(const un_thing *thing, const char *name, const char *value, undine_error *error) {
    int part = 0;
    un_buffer json = {0};
    write_as_json(un_thing_find(thing, name, &part), value, &json);
    un_json *root = NULL;
    unsigned line = 0;
    undine_status status = json.failed ? UN_FAIL_MEMORY(error) : un_json_parse(json.data, &root, error);
    if (status == UNDINE_OK) {
        status = un_thing_assign(thing, name, root, &line, error);
    } else if (status == UNDINE_INVALID) {
        un_error_write(error, status, "'%.80s' is not a number, a list of numbers or JSON", value);
    }
    free(root);
    un_buffer_free(&json);
    return status;
}

static undine_status set_water(undine_scene *scene, un_scene_water *water, const char *name, const char *value,
                               undine_error *error) {
    un_scene_water changed = *water;
    un_thing thing = un_water_thing(&changed);
    UN_TRY(strcmp(name, "preset") == 0 ? undine_ocean_def_preset(&changed.ocean, value, error)
                                       : assign_typed(&thing, name, value, error));
    if (strcmp(changed.ocean.name, water->ocean.name) != 0) {
        UN_TRY(un_scene_check_name(changed.ocean.name, scene->waters->ocean.name, sizeof changed, scene->water_count,
                                   error));
    }
    if (strcmp(name, "spectrum.file") == 0 || strcmp(changed.buoy.spectrum_file, water->buoy.spectrum_file) != 0) {
        changed.ocean.source = changed.buoy.spectrum_file[0] != '\0' ? UNDINE_SOURCE_MEASURED : UNDINE_SOURCE_WIND;
    }
    *water = changed;
    return UNDINE_OK;
}

static undine_status set_camera(undine_scene *scene, undine_camera_def *camera, const char *name, const char *value,
                                undine_error *error) {
    undine_camera_def changed = *camera;
    un_thing thing = un_camera_thing(&changed);
    UN_TRY(assign_typed(&thing, name, value, error));
    if (strcmp(changed.name, camera->name) != 0) {
        UN_TRY(un_scene_check_name(changed.name, scene->cameras->name, sizeof changed, scene->camera_count, error));
    }
    UN_TRY(un_scene_check_camera(&changed, error));
    *camera = changed;
    return UNDINE_OK;
}

static undine_status set_own(undine_scene *scene, const char *name, const char *value, undine_error *error) {
    undine_scene_def changed = scene->def;
    un_thing thing = un_scene_thing(&changed);
    UN_TRY(assign_typed(&thing, name, value, error));
    scene->def = changed;
    return UNDINE_OK;
}

/// What follows "name." in a path, or null if it begins otherwise.
static const char *after_name(const char *path, const char *name) {
    size_t length = strlen(name);
    return strncmp(path, name, length) == 0 && path[length] == '.' ? path + length + 1 : NULL;
}

static undine_status refuse_path(const undine_scene *scene, const char *path, undine_error *error) {
    char names[300] = "";
    for (uint32_t i = 0; i < scene->water_count; i++) {
        un_list_word(names, sizeof names, scene->waters[i].ocean.name);
    }
    for (uint32_t i = 0; i < scene->camera_count; i++) {
        un_list_word(names, sizeof names, scene->cameras[i].name);
    }
    undine_scene_def scratch = scene->def;
    un_thing thing = un_scene_thing(&scratch);
    undine_error unknown;
    assign_typed(&thing, path, "0", &unknown);
    return UN_FAIL(error, UNDINE_INVALID, "%.150s. A water's or camera's setting begins with its name: %s",
                   unknown.message, names);
}

undine_status undine_scene_set(undine_scene *scene, const char *path, const char *value, undine_error *error) {
    if (scene == NULL || path == NULL || value == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene, the path or the value is null");
    }
    un_thing own = un_scene_thing(&scene->def);
    if (un_thing_knows(&own, path)) {
        return set_own(scene, path, value, error);
    }
    undine_camera_def *camera = scene->cameras;
    while (camera < scene->cameras + scene->camera_count && after_name(path, camera->name) == NULL) {
        camera++;
    }
    const char *camera_setting = camera < scene->cameras + scene->camera_count ? after_name(path, camera->name) : NULL;
    for (un_scene_water *water = scene->waters; water < scene->waters + scene->water_count; water++) {
        // A water and a camera may share a name.
        const char *setting = after_name(path, water->ocean.name);
        if (setting != NULL && undine_settings_find(undine_camera_settings(), camera_setting) == NULL) {
            return set_water(scene, water, setting, value, error);
        }
    }
    return camera_setting != NULL ? set_camera(scene, camera, camera_setting, value, error)
                                  : refuse_path(scene, path, error);
}
