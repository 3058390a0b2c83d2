// undine_scene_store_in_full: plain JSON with every setting that counts, in the tables' order.
#include <string.h>

#include "scene/items.h"
#include "support/files.h"
#include "support/settings.h"

/// An object that is being written. Each group of settings in it stands on one line.
typedef struct writer {
    const undine_scene *scene;
    const char *path;
    un_buffer *json;
    int indent;
    bool empty;
    un_span open_group;
} writer;

/// Empty for a setting that is in none.
static un_span group_of(const char *name) {
    const char *dot = strchr(name, '.');
    return (un_span){name, dot != NULL ? (size_t)(dot - name) : 0};
}

static bool is_one_group(un_span one, un_span other) {
    return one.length > 0 && one.length == other.length && memcmp(one.start, other.start, one.length) == 0;
}

static void close_group(writer *out) {
    un_buffer_add(out->json, out->open_group.length > 0 ? " }" : "");
    out->open_group.length = 0;
}

static void begin_key(writer *out, const char *name) {
    const char *dot = strchr(name, '.');
    un_span group = group_of(name);
    if (is_one_group(group, out->open_group)) {
        un_buffer_print(out->json, ", \"%s\": ", dot + 1);
        return;
    }
    close_group(out);
    un_buffer_print(out->json, "%s\n%*s", out->empty ? "" : ",", out->indent, "");
    if (dot != NULL) {
        un_buffer_print(out->json, "\"%.*s\": { ", (int)group.length, name);
    }
    un_buffer_print(out->json, "\"%s\": ", dot != NULL ? dot + 1 : name);
    out->empty = false;
    out->open_group = group;
}

static void write_setting(writer *out, const undine_settings *table, const void *def, const undine_setting *setting) {
    begin_key(out, setting->name);
    if (setting->type != UNDINE_SETTING_PATH ||
        !un_scene_add_moved_path(out->scene, undine_settings_get_text(table, def, setting->name), out->path,
                                 out->json)) {
        un_setting_add_json(out->json, table, def, setting);
    }
}

/// A setting counts if its choice is made, and the choice itself then goes without saying.
static bool is_worth_writing(const undine_settings *table, const void *def, const undine_setting *setting) {
    if (un_setting_is_selector(table, setting)) {
        return false;
    }
    if (setting->type == UNDINE_SETTING_PATH && undine_settings_get_text(table, def, setting->name)[0] == '\0') {
        return false;
    }
    return un_setting_counts(table, def, setting);
}

/// A thing's groups and settings that have no meaning as it stands. They end with null.
typedef struct omissions {
    const char *names[5];
    /// Also these of its first settings, as bits.
    uint32_t places;
} omissions;

static bool is_omitted(const omissions *omitted, const char *name) {
    for (const char *const *each = omitted->names; *each != NULL; each++) {
        if (strcmp(*each, name) == 0 || un_span_is(group_of(name), *each)) {
            return true;
        }
    }
    return false;
}

/// The place of the first setting in a setting's group. A group may have members in several parts.
static uint32_t group_start(const un_thing *thing, uint32_t index) {
    int part = 0;
    un_span group = group_of(un_thing_setting_at(thing, index, &part)->name);
    uint32_t first = 0;
    while (first < index && !is_one_group(group, group_of(un_thing_setting_at(thing, first, &part)->name))) {
        first++;
    }
    return first;
}

static void write_group(writer *out, const un_thing *thing, uint32_t first, const omissions *omitted) {
    int part = 0;
    un_span group = group_of(un_thing_setting_at(thing, first, &part)->name);
    for (uint32_t i = first; un_thing_setting_at(thing, i, &part) != NULL; i++) {
        const undine_setting *setting = un_thing_setting_at(thing, i, &part);
        if ((i == first || is_one_group(group, group_of(setting->name))) && !is_omitted(omitted, setting->name) &&
            (i >= 32 || (omitted->places >> i & 1) == 0) &&
            is_worth_writing(thing->tables[part], thing->defs[part], setting)) {
            write_setting(out, thing->tables[part], thing->defs[part], setting);
        }
    }
}

static void write_list(writer *parent, un_list_id id, const un_list *list);

/// Those of an item's lists whose keys are in a group, or in none if that is empty.
static void write_children(writer *out, un_list_id id, un_item *item, un_span group) {
    for (int child = 0; item != NULL && child < UN_MOST_CHILDREN; child++) {
        un_list_id kind = un_item_kinds[id].children[child];
        un_span own = group_of(un_item_kinds[kind].key);
        if ((own.length + group.length == 0 || is_one_group(own, group)) && un_child_counts(id, item, child)) {
            write_list(out, kind, &item->children[child]);
        }
    }
}

/// `item` is null for the scene's own settings.
static void write_thing(writer *out, un_thing thing, un_list_id id, un_item *item, omissions omitted) {
    int part = 0;
    for (uint32_t i = 0; un_thing_setting_at(&thing, i, &part) != NULL; i++) {
        un_span group = group_of(un_thing_setting_at(&thing, i, &part)->name);
        if (group_start(&thing, i) == i) {
            write_group(out, &thing, i, &omitted);
            write_children(out, id, group.length > 0 ? item : NULL, group);
        }
        if (i == 0 && id == UN_WATERS) {
            begin_key(out, "type");
            un_text_add_json(out->json, un_water_type_name(&item->water));
        }
    }
    write_children(out, id, item, group_of(""));
}

static omissions omissions_of(un_list_id list, un_item *item) {
    static const omissions by_source[] = {[UNDINE_SOURCE_WIND] = {.names = {"spectrum"}},
                                          [UNDINE_SOURCE_STATED] = {.names = {"spectrum.file", "spectrum.record"}},
                                          [UNDINE_SOURCE_MEASURED] = {.names = {NULL}}};
    un_thing thing = un_item_kinds[list].thing(item);
    const char *shape = un_thing_shape(&thing);
    if (shape != NULL) {
        return strcmp(shape, "mesh") == 0
                   ? (omissions){.names = {"size"}}
                   : (omissions){.names = {"scale", "mesh", "up", strcmp(shape, "compound") == 0 ? "size" : NULL}};
    }
    return list == UN_WATERS ? by_source[un_water_source(&item->water)] : (omissions){.places = item->unchanged};
}

static void write_list(writer *parent, un_list_id id, const un_list *list) {
    const un_item_kind *kind = &un_item_kinds[id];
    begin_key(parent, kind->key);
    un_buffer_add(parent->json, "[");
    for (uint32_t i = 0; i < list->count; i++) {
        un_item *item = &list->items[i];
        writer out = {parent->scene, parent->path, parent->json, parent->indent + 4, true, {"", 0}};
        un_buffer_print(out.json, "%s\n%*s{", i > 0 ? "," : "", parent->indent + 2, "");
        write_thing(&out, kind->thing(item), id, item, omissions_of(id, item));
        close_group(&out);
        un_buffer_print(out.json, "\n%*s}", parent->indent + 2, "");
    }
    un_buffer_print(parent->json, "%s%*s]", list->count > 0 ? "\n" : "", list->count > 0 ? parent->indent : 0, "");
}

undine_status undine_scene_store_in_full(const undine_scene *scene, const char *path, undine_error *error) {
    if (scene == NULL || path == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene or the path is null");
    }
    un_buffer json = {0};
    un_buffer_print(&json, "{\n  \"undine\": %d", UNDINE_SCENE_VERSION);
    writer root = {scene, path, &json, 2, false, {"", 0}};
    undine_scene_def own = scene->def;
    write_thing(&root, un_scene_thing(&own), UN_KIND_COUNT, NULL,
                (omissions){.names = {own.terrain_kind == UNDINE_TERRAIN_KIND_NONE ? "terrain" : NULL}});
    for (un_list_id list = 0; list < UN_LIST_COUNT; list++) {
        write_list(&root, list, &scene->lists[list]);
    }
    un_buffer_add(&json, "\n}\n");
    undine_status status = un_file_write(path, &json, error);
    un_buffer_free(&json);
    return status;
}
