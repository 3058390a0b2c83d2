// undine_scene_set: one setting, by its path, from text as people type it.
#include <stdlib.h>
#include <string.h>

#include "scene/address.h"
#include "scene/entries.h"
#include "scene/read.h"
#include "support/files.h"

/// Puts in the quotes and brackets that a shell makes awkward to type.
static void write_as_json(const undine_setting *setting, const char *value, un_buffer *json) {
    bool is_text = setting != NULL && un_setting_takes_text(setting);
    if (value[0] != '"' && (is_text || value[0] == '#')) {
        char *absolute = is_text && setting->type == UNDINE_SETTING_PATH ? un_disk_absolute(value) : NULL;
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
    if (status == UNDINE_OK && list < UN_LIST_COUNT &&
        strcmp(un_item_name(list, &changed), un_item_name(list, item)) != 0) {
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

static undine_status set_entry(undine_scene *scene, const un_target *target, const char *value, undine_error *error) {
    un_thing thing = un_target_thing(scene, target);
    int part = 0;
    if (un_thing_find(&thing, target->setting, &part) == NULL) {
        return un_thing_refuse_key(&thing, target->setting, error);
    }
    UN_TRY(set_item(scene, target->kind, target->item, target->setting, value, error));
    for (uint32_t i = 0; i < thing.tables[0]->count && target->item->unchanged != 0; i++) {
        target->item->unchanged &=
            strcmp(undine_settings_at(thing.tables[0], i)->name, target->setting) == 0 ? ~(1u << i) : ~0u;
    }
    un_timeline_sort(target->kind, target->list);
    return UNDINE_OK;
}

undine_status undine_scene_set(undine_scene *scene, const char *path, const char *value, undine_error *error) {
    un_target target;
    UN_TRY(value != NULL ? un_target_of_path(scene, path, &target, error)
                         : UN_FAIL(error, UNDINE_INVALID, "the value is null"));
    if (target.item == NULL) {
        return set_own(scene, target.setting, value, error);
    }
    return target.kind < UN_LIST_COUNT ? set_item(scene, target.kind, target.item, target.setting, value, error)
                                       : set_entry(scene, &target, value, error);
}
