// undine_scene_save: plain JSON with every setting that counts, in the tables' order.
#include <stdlib.h>
#include <string.h>

#include "scene/scene.h"
#include "support/files.h"
#include "support/numbers.h"

/// An object that is being written. Each group of settings in it stands on one line.
typedef struct writer {
    const undine_scene *scene;
    const char *path;
    un_buffer *json;
    const char *indent;
    bool empty;
    un_span open_group;
} writer;

static void close_group(writer *out) {
    un_buffer_add(out->json, out->open_group.length > 0 ? " }" : "");
    out->open_group.length = 0;
}

static void begin_key(writer *out, const char *name) {
    const char *dot = strchr(name, '.');
    un_span group = {name, dot != NULL ? (size_t)(dot - name) : 0};
    if (group.length > 0 && group.length == out->open_group.length &&
        memcmp(name, out->open_group.start, group.length) == 0) {
        un_buffer_print(out->json, ", \"%s\": ", dot + 1);
        return;
    }
    close_group(out);
    un_buffer_print(out->json, "%s\n%s", out->empty ? "" : ",", out->indent);
    if (dot != NULL) {
        un_buffer_print(out->json, "\"%.*s\": { ", (int)group.length, name);
    }
    un_buffer_print(out->json, "\"%s\": ", dot != NULL ? dot + 1 : name);
    out->empty = false;
    out->open_group = group;
}

/// A relative path would lead elsewhere from another folder, so there it becomes absolute.
static void write_path(const writer *out, const char *path) {
    const char *home = out->scene->path.data;
    size_t folder_length = un_path_folder_length(home);
    bool moved = folder_length != un_path_folder_length(out->path) || memcmp(home, out->path, folder_length) != 0;
    un_buffer resolved = {0};
    bool found = moved && un_scene_resolve(out->scene, path, &resolved, NULL) == UNDINE_OK;
    char *absolute = found ? un_path_absolute(resolved.data) : NULL;
    un_text_add_json(out->json, absolute != NULL ? absolute : path);
    free(absolute);
    un_buffer_free(&resolved);
}

static void write_numbers(un_buffer *json, const undine_settings *table, const void *def,
                          const undine_setting *setting) {
    double values[UNDINE_SETTING_MAX_COUNT];
    uint32_t count = undine_settings_get(table, def, setting->name, values, UNDINE_SETTING_MAX_COUNT);
    un_buffer_add(json, count > 1 ? "[" : "");
    for (uint32_t i = 0; i < count; i++) {
        un_buffer_add(json, i > 0 ? ", " : "");
        if (setting->type == UNDINE_SETTING_FLOAT || setting->type == UNDINE_SETTING_COLOR) {
            un_number_add_float(json, (float)values[i]);
        } else {
            un_number_add_double(json, values[i]);
        }
    }
    un_buffer_add(json, count > 1 ? "]" : "");
}

static void write_setting(writer *out, const undine_settings *table, const void *def, const undine_setting *setting) {
    begin_key(out, setting->name);
    const char *text = undine_settings_get_text(table, def, setting->name);
    if (text == NULL) {
        write_numbers(out->json, table, def, setting);
    } else if (strstr(setting->name, ".file") != NULL) {
        write_path(out, text);
    } else {
        un_text_add_json(out->json, text);
    }
}

/// A setting counts if its choice is made, and the choice itself then goes without saying.
static bool is_worth_writing(const undine_settings *table, const void *def, const undine_setting *setting) {
    for (uint32_t i = 0; i < table->count; i++) {
        const char *selector = undine_settings_at(table, i)->selector;
        if (selector != NULL && strcmp(selector, setting->name) == 0) {
            return false;
        }
    }
    return setting->selector == NULL ||
           strcmp(undine_settings_get_text(table, def, setting->selector), setting->selected) == 0;
}

static void write_table(writer *out, const undine_settings *table, const void *def) {
    for (uint32_t i = 0; i < table->count; i++) {
        if (is_worth_writing(table, def, undine_settings_at(table, i))) {
            write_setting(out, table, def, undine_settings_at(table, i));
        }
    }
}

static void write_water(writer *out, const un_scene_water *water) {
    const undine_settings *table = undine_ocean_settings();
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        bool of_spectrum = strncmp(setting->name, "spectrum.", strlen("spectrum.")) == 0;
        if (!is_worth_writing(table, &water->ocean, setting) ||
            (of_spectrum && water->ocean.source == UNDINE_SOURCE_WIND)) {
            continue;
        }
        if (of_spectrum && water->ocean.source == UNDINE_SOURCE_MEASURED && !un_span_is(out->open_group, "spectrum")) {
            write_table(out, undine_buoy_settings(), &water->buoy);
        }
        write_setting(out, table, &water->ocean, setting);
        if (strcmp(setting->name, "name") == 0) {
            begin_key(out, "type");
            un_text_add_json(out->json, "ocean");
        }
    }
}

static void write_list(writer *root, const char *key, uint32_t count, bool waters) {
    begin_key(root, key);
    un_buffer_add(root->json, "[");
    for (uint32_t i = 0; i < count; i++) {
        writer item = {root->scene, root->path, root->json, "      ", true, {"", 0}};
        un_buffer_add(root->json, i > 0 ? ",\n    {" : "\n    {");
        if (waters) {
            write_water(&item, &root->scene->waters[i]);
        } else {
            write_table(&item, undine_camera_settings(), &root->scene->cameras[i]);
        }
        close_group(&item);
        un_buffer_add(root->json, "\n    }");
    }
    un_buffer_add(root->json, "\n  ]");
}

undine_status undine_scene_save(const undine_scene *scene, const char *path, undine_error *error) {
    if (scene == NULL || path == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene or the path is null");
    }
    un_buffer json = {0};
    un_buffer_print(&json, "{\n  \"undine\": %d", UNDINE_SCENE_VERSION);
    writer root = {scene, path, &json, "  ", false, {"", 0}};
    write_table(&root, undine_scene_settings(), &scene->def);
    write_list(&root, "waters", scene->water_count, true);
    write_list(&root, "cameras", scene->camera_count, false);
    un_buffer_add(&json, "\n}\n");
    undine_status status = un_file_write(path, &json, error);
    un_buffer_free(&json);
    return status;
}
