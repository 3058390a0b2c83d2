#include "scene/read.h"

#include <stdlib.h>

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

static undine_status read_item(reader *in, un_list_id id, const un_json *object) {
    const un_item_kind *kind = &un_item_kinds[id];
    un_list *list = &in->scene->lists[id];
    un_item *item = &list->items[list->count];
    un_thing_init(kind->thing(item));
    UN_TRY(kind->start != NULL ? kind->start(item, object, &in->line, in->error) : UNDINE_OK);
    un_thing thing = kind->thing(item);
    UN_TRY(un_thing_assign_all(&thing, object, &in->line, in->error));
    in->line = object->line;
    UN_TRY(kind->finish != NULL ? kind->finish(&thing, object, in->error) : UNDINE_OK);
    UN_TRY(kind->settle(&thing, "", in->error));
    UN_TRY(un_scene_check_name(in->scene, id, un_item_name(id, item), in->error));
    list->count++;
    return UNDINE_OK;
}

static undine_status make_room(reader *in, un_list_id id, const un_json *items) {
    size_t count = 0;
    bool objects = items == NULL || items->kind == UN_JSON_ARRAY;
    for (const un_json *item = items != NULL ? items + 1 : NULL; item != NULL && item < un_json_next(items);
         item = un_json_next(item)) {
        objects = objects && item->kind == UN_JSON_OBJECT;
        count++;
    }
    if (!objects || count > UN_MOST_ITEMS) {
        in->line = items->line;
        return UN_FAIL(in->error, UNDINE_INVALID, "%s must be a list of at most %d objects: [ { ... } ]",
                       un_item_kinds[id].key, UN_MOST_ITEMS);
    }
    in->scene->lists[id].items = calloc(count + 1, sizeof(un_item));
    return in->scene->lists[id].items != NULL ? UNDINE_OK : UN_FAIL_MEMORY(in->error);
}

static undine_status read_list(reader *in, un_list_id id, const un_json *root) {
    const un_item_kind *kind = &un_item_kinds[id];
    const un_json *items = un_json_member(root, kind->key);
    UN_TRY(make_room(in, id, items));
    if (items == NULL) {
        return UNDINE_OK;
    }
    for (const un_json *item = items + 1; item < un_json_next(items); item = un_json_next(item)) {
        const un_json *name = un_json_member(item, "name");
        in->line = item->line;
        if (name == NULL) {
            return UN_FAIL(in->error, UNDINE_INVALID, "each %s needs a \"name\"", kind->noun);
        }
        undine_status status = read_item(in, id, item);
        UN_TRY(UN_AT(status, in->error, "%s '%.*s'", kind->noun, un_span_shown(name->text), name->text.start));
    }
    return UNDINE_OK;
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
        UN_TRY(read_list(in, id, root));
    }
    un_list *cameras = &scene->lists[UN_CAMERAS];
    if (cameras->count == 0) {
        undine_camera_def *camera = &cameras->items[cameras->count++].camera;
        undine_camera_def_init(camera, sizeof *camera);
        return undine_settings_set_text(undine_camera_settings(), camera, "name", "main", in->error);
    }
    return UNDINE_OK;
}

undine_status un_scene_read(undine_scene *scene, const un_json *root, undine_error *error) {
    reader in = {scene, root->line, error};
    undine_status status = read_root(&in, root);
    return UN_AT(status, error, "line %u", in.line);
}
