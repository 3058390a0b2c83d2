// undine_scene_set: one setting, by its path, from text as people type it.
#include <stdlib.h>
#include <string.h>

#include "scene/items.h"
#include "scene/read.h"
#include "support/files.h"

/// Puts in the quotes and brackets that a shell makes awkward to type.
static void write_as_json(const undine_setting *setting, const char *value, un_buffer *json) {
    bool is_text = setting != NULL && un_setting_takes_text(setting);
    if (value[0] != '"' && (is_text || value[0] == '#')) {
        char *absolute = is_text && setting->type == UNDINE_SETTING_PATH ? un_path_absolute(value) : NULL;
        un_text_add_json(json, absolute != NULL ? absolute : value);
        free(absolute);
    } else {
        bool is_switch = setting != NULL && setting->type == UNDINE_SETTING_SWITCH;
        bool bare = !is_switch && value[0] != '[' && value[0] != '{' && value[0] != '"';
        un_buffer_print(json, "%s%s%s", bare ? "[" : "", value, bare ? "]" : "");
    }
}

/// Into the entries of a list of the kind `id` if there is such a list, and otherwise into the thing.
static undine_status assign_to(const un_thing *thing, un_list_id id, un_list *list, const char *name, const char *value,
                               undine_error *error) {
    int part = 0;
    un_buffer json = {0};
    write_as_json(un_thing_find(thing, name, &part), value, &json);
    un_json *root = NULL;
    unsigned line = 0;
    undine_status status = json.failed ? UN_FAIL_MEMORY(error) : un_json_parse(json.data, &root, error);
    if (status == UNDINE_OK) {
        status =
            list != NULL ? un_entries_read(id, root, list, error) : un_thing_assign(thing, name, root, &line, error);
    } else if (status == UNDINE_INVALID) {
        un_error_write(error, status, "'%.80s' is not a number, a list of numbers or JSON", value);
    }
    free(root);
    un_buffer_free(&json);
    return status;
}

static undine_status assign_typed(const un_thing *thing, const char *name, const char *value, undine_error *error) {
    return assign_to(thing, 0, NULL, name, value, error);
}

static undine_status change_item(un_list_id list, un_item *item, const char *name, const char *value,
                                 undine_error *error) {
    const un_item_kind *kind = &un_item_kinds[list];
    un_thing thing = kind->thing(item);
    for (int i = 0; i < UN_MOST_CHILDREN && kind->children[i] != 0; i++) {
        if (strcmp(name, un_item_kinds[kind->children[i]].key) == 0 && un_thing_takes(&thing, name)) {
            item->children[i] = (un_list){0};
            return assign_to(&thing, kind->children[i], &item->children[i], name, value, error);
        }
    }
    return list == UN_WATERS && strcmp(name, "preset") == 0 ? un_water_apply_preset(&item->water, value, error)
                                                            : assign_typed(&thing, name, value, error);
}

static undine_status set_item(undine_scene *scene, un_list_id list, un_item *item, const char *name, const char *value,
                              undine_error *error) {
    un_item changed = *item;
    un_thing thing = un_item_kinds[list].thing(&changed);
    undine_status status = change_item(list, &changed, name, value, error);
    if (status == UNDINE_OK && strcmp(un_item_name(list, &changed), un_item_name(list, item)) != 0) {
        status = un_scene_check_name(scene, list, un_item_name(list, &changed), error);
    }
    if (status == UNDINE_OK && un_item_kinds[list].settle != NULL) {
        status = un_item_kinds[list].settle(&thing, name, error);
    }
    for (int i = 0; i < UN_MOST_CHILDREN; i++) {
        if (changed.children[i].items != item->children[i].items) {
            un_list_free(status == UNDINE_OK ? &item->children[i] : &changed.children[i]);
        }
    }
    *item = status == UNDINE_OK ? changed : *item;
    return status;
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
    static const un_list_id fewest_first[UN_LIST_COUNT] = {UN_WATERS,     UN_CAMERAS, UN_BODIES,
                                                           UN_EXCLUSIONS, UN_LAMPS,   UN_PROPS};
    char names[260] = "";
    for (int i = 0; i < UN_LIST_COUNT; i++) {
        const un_list *list = &scene->lists[fewest_first[i]];
        for (uint32_t n = 0; n < list->count; n++) {
            un_list_word(names, sizeof names, un_item_name(fewest_first[i], &list->items[n]));
        }
    }
    undine_scene_def scratch = scene->def;
    un_thing thing = un_scene_thing(&scratch);
    undine_error unknown;
    assign_typed(&thing, path, "0", &unknown);
    return UN_FAIL(error, UNDINE_INVALID, "%.150s. Any other thing's setting begins with its name: %s", unknown.message,
                   names);
}

/// The item whose name a path begins with.
typedef struct target {
    un_list_id list;
    un_item *item;
    const char *setting;
} target;

/// Things in different lists may share a name, so one that has the setting comes first.
static target find_target(const undine_scene *scene, const char *path) {
    target first = {0};
    for (un_list_id list = 0; list < UN_LIST_COUNT; list++) {
        for (uint32_t i = 0; i < scene->lists[list].count; i++) {
            un_item *item = &scene->lists[list].items[i];
            target named = {list, item, after_name(path, un_item_name(list, item))};
            un_thing thing = un_item_kinds[list].thing(item);
            if (named.setting != NULL && un_thing_knows(&thing, named.setting)) {
                return named;
            }
            first = first.setting != NULL ? first : named;
        }
    }
    return first;
}

undine_status undine_scene_set(undine_scene *scene, const char *path, const char *value, undine_error *error) {
    if (scene == NULL || path == NULL || value == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene, the path or the value is null");
    }
    un_thing own = un_scene_thing(&scene->def);
    if (un_thing_knows(&own, path)) {
        return set_own(scene, path, value, error);
    }
    target found = find_target(scene, path);
    return found.setting != NULL ? set_item(scene, found.list, found.item, found.setting, value, error)
                                 : refuse_path(scene, path, error);
}
