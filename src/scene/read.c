#include "scene/read.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scene/entries.h"
#include "scene/items.h"
#include "support/numbers.h"

typedef struct reader {
    undine_scene *scene;
    /// Of what is being read.
    unsigned line;
    undine_error *error;
} reader;

static undine_status check_version(reader *in, const un_json *root) {
    const un_json *version = root->kind == UN_JSON_OBJECT ? un_json_member(root, "undine") : NULL;
    if (version == NULL) {
        return UN_FAIL(in->error, UNDINE_INVALID, "a scene is an object with its format's version: { \"undine\": %d }",
                       UNDINE_SCENE_VERSION);
    }
    in->line = version->line;
    double number = 0;
    if (version->kind != UN_JSON_WORD || !un_number_parse(version->text, '.', &number) ||
        number != UNDINE_SCENE_VERSION) {
        return UN_FAIL(in->error, UNDINE_INVALID,
                       "the format's version is '%.*s', and must be the number %d, without quotes; a higher one needs "
                       "a newer Undine",
                       un_span_shown(version->text), version->text.start, UNDINE_SCENE_VERSION);
    }
    return UNDINE_OK;
}

static undine_status read_list(reader *in, un_list_id id, const un_json *items, un_list *list);

/// For the last entry of a timeline so far.
static undine_status note_unchanged(reader *in, un_list_id id, const un_json *object, un_list *list) {
    un_item *entry = &list->items[list->count - 1];
    un_thing thing = un_item_kinds[id].thing(entry);
    if (un_json_member(object, "time") == NULL) {
        return UN_FAIL(in->error, UNDINE_INVALID, "it needs a \"time\"");
    }
    for (uint32_t i = 0; i < thing.tables[0]->count; i++) {
        const char *name = undine_settings_at(thing.tables[0], i)->name;
        entry->unchanged |= un_json_at(object, name) == NULL && strcmp(name, "duration") != 0 ? 1u << i : 0;
    }
    return UNDINE_OK;
}

static undine_status read_item(reader *in, un_list_id id, const un_json *object, un_item *item) {
    const un_item_kind *kind = &un_item_kinds[id];
    un_thing_init(kind->thing(item));
    UN_TRY(kind->start != NULL ? kind->start(item, object, &in->line, in->error) : UNDINE_OK);
    un_thing thing = kind->thing(item);
    UN_TRY(un_thing_assign_all(&thing, object, &in->line, in->error));
    for (int i = 0; i < UN_MOST_CHILDREN && kind->children[i] != 0; i++) {
        const un_json *entries = un_json_at(object, un_item_kinds[kind->children[i]].key);
        UN_TRY(entries != NULL ? read_list(in, kind->children[i], entries, &item->children[i]) : UNDINE_OK);
    }
    in->line = object->line;
    UN_TRY(kind->finish != NULL ? kind->finish(&thing, object, in->error) : UNDINE_OK);
    return kind->settle != NULL ? kind->settle(&thing, "", in->error) : UNDINE_OK;
}

static undine_status make_room(reader *in, un_list_id id, const un_json *items, un_list *list) {
    size_t count = 0;
    uint32_t most = un_item_kinds[id].most > 0 ? un_item_kinds[id].most : UN_MOST_ITEMS;
    bool objects = items == NULL || items->kind == UN_JSON_ARRAY;
    for (const un_json *item = items != NULL ? items + 1 : NULL; item != NULL && item < un_json_next(items);
         item = un_json_next(item)) {
        objects = objects && item->kind == UN_JSON_OBJECT;
        count++;
    }
    if (items != NULL && (!objects || count > most)) {
        in->line = items->line;
        return UN_FAIL(in->error, UNDINE_INVALID, "%s must be a list of at most %u objects: [ { ... } ]",
                       un_item_kinds[id].key, (unsigned)most);
    }
    list->items = calloc(count + 1, sizeof(un_item));
    return list->items != NULL ? UNDINE_OK : UN_FAIL_MEMORY(in->error);
}

/// An item of one of the scene's own lists.
static undine_status read_named(reader *in, un_list_id id, const un_json *object, un_list *list) {
    const un_json *name = un_json_member(object, "name");
    if (name == NULL) {
        return UN_FAIL(in->error, UNDINE_INVALID, "each %s needs a \"name\"", un_item_kinds[id].noun);
    }
    un_item *item = &list->items[list->count];
    undine_status status = read_item(in, id, object, item);
    status = status == UNDINE_OK ? un_scene_check_name(in->scene, id, un_item_name(id, item), in->error) : status;
    list->count++;
    return UN_AT(status, in->error, "%s '%.*s'", un_item_kinds[id].noun, un_span_shown(name->text), name->text.start);
}

static undine_status read_entry(reader *in, un_list_id id, const un_json *object, un_list *list) {
    undine_status status = read_item(in, id, object, &list->items[list->count++]);
    status = status == UNDINE_OK && un_item_kinds[id].is_timeline ? note_unchanged(in, id, object, list) : status;
    return UN_AT(status, in->error, "%s %u", un_item_kinds[id].noun, (unsigned)list->count);
}

/// `items` may be null. Free the list after a failure too.
static undine_status read_list(reader *in, un_list_id id, const un_json *items, un_list *list) {
    UN_TRY(make_room(in, id, items, list));
    for (const un_json *item = items != NULL ? items + 1 : NULL; item != NULL && item < un_json_next(items);
         item = un_json_next(item)) {
        in->line = item->line;
        list->items[list->count].place = list->count;
        UN_TRY(id < UN_LIST_COUNT ? read_named(in, id, item, list) : read_entry(in, id, item, list));
    }
    un_timeline_sort(id, list);
    return UNDINE_OK;
}

undine_status un_entries_read(un_list_id id, const un_json *entries, un_list *list, undine_error *error) {
    return read_list(&(reader){NULL, entries->line, error}, id, entries, list);
}

/// A river is seldom at the origin. If the first water is one, the camera looks up the middle of its points.
static void look_up_river(const un_list *waters, undine_camera_def *camera) {
    const un_list *points = waters->count > 0 ? &waters->items->children[UN_POINTS_CHILD] : NULL;
    if (points == NULL || points->count < 2) {
        return;
    }
    const undine_river_point_def *lower = &points->items[points->count / 2].point;
    const undine_river_point_def *upper = &points->items[points->count / 2 - 1].point;
    memcpy(camera->position, lower->position, sizeof camera->position);
    memcpy(camera->target, upper->position, sizeof camera->target);
    camera->position[1] = fmax(lower->position[1], upper->position[1]) + 3 + 0.3 * (double)lower->width;
}

/// Nor need a lake be. If the first water is one that the usual camera would miss, it looks from that one's edge.
static void look_over_lake(const un_list *waters, undine_camera_def *camera) {
    if (waters->count == 0 || waters->items->water.type != UNDINE_WATER_LAKE) {
        return;
    }
    const undine_lake_def *lake = &waters->items->water.lake;
    const double half[2] = {(double)lake->extent[0] / 2, (double)lake->extent[1] / 2};
    if (fabs(lake->center[0]) > half[0] || fabs(lake->center[1]) > half[1] || fabsf(lake->level) > 2) {
        const double middle[3] = {lake->center[0], (double)lake->level, lake->center[1]};
        memcpy(camera->target, middle, sizeof middle);
        memcpy(camera->position, (const double[3]){middle[0], middle[1] + fmin(0.6 * half[1], 6), middle[2] - half[1]},
               sizeof middle);
    }
}

static undine_status read_root(reader *in, const un_json *root) {
    undine_scene *scene = in->scene;
    UN_TRY(check_version(in, root));
    un_thing thing = un_scene_thing(&scene->def);
    un_thing_init(thing);
    UN_TRY(un_thing_assign_all(&thing, root, &in->line, in->error));
    const un_json *terrain = un_json_member(root, "terrain");
    if (terrain != NULL && scene->def.terrain_kind == UNDINE_TERRAIN_KIND_NONE &&
        un_json_member(terrain, "kind") == NULL) {
        in->line = terrain->line;
        return UN_FAIL(in->error, UNDINE_INVALID, "terrain needs a file or a landform");
    }
    for (un_list_id id = 0; id < UN_LIST_COUNT; id++) {
        UN_TRY(read_list(in, id, un_json_member(root, un_item_kinds[id].key), &scene->lists[id]));
    }
    un_list *cameras = &scene->lists[UN_CAMERAS];
    if (cameras->count == 0) {
        undine_camera_def *camera = &cameras->items[cameras->count++].camera;
        undine_camera_def_init(camera, sizeof *camera);
        look_up_river(&scene->lists[UN_WATERS], camera);
        look_over_lake(&scene->lists[UN_WATERS], camera);
        return undine_settings_set_text(undine_camera_settings(), camera, "name", "main", in->error);
    }
    return UNDINE_OK;
}

undine_status un_scene_read(undine_scene *scene, const un_json *root, undine_error *error) {
    reader in = {scene, root->line, error};
    undine_status status = read_root(&in, root);
    return UN_AT(status, error, "line %u", in.line);
}
