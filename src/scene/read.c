#include "scene/read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/assign.h"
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

static bool has_in_group(const un_json *object, const char *group, const char *key) {
    const un_json *members = un_json_member(object, group);
    return members != NULL && members->kind == UN_JSON_OBJECT && un_json_member(members, key) != NULL;
}

static undine_status check_type(reader *in, const un_json *object) {
    const un_json *type = un_json_member(object, "type");
    if (type == NULL) {
        return UN_FAIL(in->error, UNDINE_INVALID, "it needs a type: \"type\": \"ocean\"");
    }
    if (type->kind != UN_JSON_STRING || type->text.length != 5 || memcmp(type->text.start, "ocean", 5) != 0) {
        in->line = type->line;
        return UN_FAIL(in->error, UNDINE_INVALID, "type is '%.*s', and must be \"ocean\"", un_span_shown(type->text),
                       type->text.start);
    }
    return UNDINE_OK;
}

static undine_status apply_preset(reader *in, const un_json *object, undine_ocean_def *ocean) {
    const un_json *preset = un_json_member(object, "preset");
    if (preset == NULL) {
        return UNDINE_OK;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", un_span_shown(preset->text), preset->text.start);
    in->line = preset->line;
    return undine_ocean_def_preset(ocean, name, in->error);
}

static undine_status settle_source(reader *in, const un_json *object, un_scene_water *water) {
    const un_json *spectrum = un_json_member(object, "spectrum");
    bool measured = water->buoy.spectrum_file[0] != '\0';
    in->line = spectrum != NULL ? spectrum->line : object->line;
    if (measured && water->ocean.source == UNDINE_SOURCE_STATED) {
        return UN_FAIL(in->error, UNDINE_INVALID,
                       "spectrum has a file, and so cannot have a height, period or peakedness");
    }
    if (un_json_member(object, "source") != NULL) {
        return UNDINE_OK;
    }
    if (spectrum != NULL && !measured && water->ocean.source == UNDINE_SOURCE_WIND) {
        return UN_FAIL(in->error, UNDINE_INVALID, "spectrum needs a file, or a height and a period");
    }
    water->ocean.source = measured ? UNDINE_SOURCE_MEASURED : water->ocean.source;
    return UNDINE_OK;
}

static undine_status read_water(reader *in, const un_json *object) {
    undine_scene *scene = in->scene;
    un_scene_water *water = &scene->waters[scene->water_count];
    undine_ocean_def_init(&water->ocean, sizeof water->ocean);
    undine_buoy_def_init(&water->buoy, sizeof water->buoy);
    un_thing thing = un_water_thing(water);
    UN_TRY(check_type(in, object));
    UN_TRY(apply_preset(in, object, &water->ocean));
    UN_TRY(un_thing_assign_all(&thing, object, &in->line, in->error));
    UN_TRY(settle_source(in, object, water));
    in->line = object->line;
    UN_TRY(un_scene_check_name(water->ocean.name, scene->waters->ocean.name, sizeof *water, scene->water_count,
                               in->error));
    scene->water_count++;
    return UNDINE_OK;
}

static undine_status read_camera(reader *in, const un_json *object) {
    undine_scene *scene = in->scene;
    undine_camera_def *camera = &scene->cameras[scene->camera_count];
    undine_camera_def_init(camera, sizeof *camera);
    un_thing thing = un_camera_thing(camera);
    UN_TRY(un_thing_assign_all(&thing, object, &in->line, in->error));
    in->line = object->line;
    UN_TRY(un_scene_check_name(camera->name, scene->cameras->name, sizeof *camera, scene->camera_count, in->error));
    UN_TRY(un_scene_check_camera(camera, in->error));
    scene->camera_count++;
    return UNDINE_OK;
}

/// One of the scene's lists.
typedef struct list {
    const char *key;
    const char *noun;
    uint32_t most;
    undine_status (*read)(reader *in, const un_json *object);
} list;

static const list water_list = {"waters", "water", UN_MOST_WATERS, read_water};
static const list camera_list = {"cameras", "camera", UN_MOST_CAMERAS, read_camera};

static undine_status count_items(reader *in, const un_json *root, const list *kind, size_t *count) {
    const un_json *items = un_json_member(root, kind->key);
    *count = 0;
    if (items == NULL) {
        return UNDINE_OK;
    }
    in->line = items->line;
    bool objects = items->kind == UN_JSON_ARRAY;
    for (const un_json *item = items + 1; item < un_json_next(items); item = un_json_next(item)) {
        objects = objects && item->kind == UN_JSON_OBJECT;
        ++*count;
    }
    if (!objects || *count > kind->most) {
        return UN_FAIL(in->error, UNDINE_INVALID, "%s must be a list of at most %u objects: [ { ... } ]", kind->key,
                       (unsigned)kind->most);
    }
    return UNDINE_OK;
}

static undine_status read_items(reader *in, const un_json *root, const list *kind) {
    const un_json *items = un_json_member(root, kind->key);
    if (items == NULL) {
        return UNDINE_OK;
    }
    for (const un_json *item = items + 1; item < un_json_next(items); item = un_json_next(item)) {
        const un_json *name = un_json_member(item, "name");
        in->line = item->line;
        if (name == NULL) {
            return UN_FAIL(in->error, UNDINE_INVALID, "each %s needs a \"name\"", kind->noun);
        }
        undine_status status = kind->read(in, item);
        UN_TRY(UN_AT(status, in->error, "%s '%.*s'", kind->noun, un_span_shown(name->text), name->text.start));
    }
    return UNDINE_OK;
}

static undine_status read_lists(reader *in, const un_json *root) {
    undine_scene *scene = in->scene;
    size_t waters = 0;
    size_t cameras = 0;
    UN_TRY(count_items(in, root, &water_list, &waters));
    UN_TRY(count_items(in, root, &camera_list, &cameras));
    scene->waters = calloc(waters + 1, sizeof *scene->waters);
    scene->cameras = calloc(cameras + 1, sizeof *scene->cameras);
    if (scene->waters == NULL || scene->cameras == NULL) {
        return UN_FAIL_MEMORY(in->error);
    }
    UN_TRY(read_items(in, root, &water_list));
    UN_TRY(read_items(in, root, &camera_list));
    if (scene->camera_count == 0) {
        undine_camera_def_init(&scene->cameras[scene->camera_count++], sizeof *scene->cameras);
        return undine_settings_set_text(undine_camera_settings(), scene->cameras, "name", "main", in->error);
    }
    return UNDINE_OK;
}

static undine_status read_root(reader *in, const un_json *root) {
    UN_TRY(check_version(in, root));
    undine_scene_def_init(&in->scene->def, sizeof in->scene->def);
    un_thing thing = un_scene_thing(&in->scene->def);
    UN_TRY(un_thing_assign_all(&thing, root, &in->line, in->error));
    if (has_in_group(root, "sky", "file") && has_in_group(root, "sky", "color")) {
        in->line = un_json_member(root, "sky")->line;
        return UN_FAIL(in->error, UNDINE_INVALID, "sky has both a file and a color; give one");
    }
    return read_lists(in, root);
}

undine_status un_scene_read(undine_scene *scene, const un_json *root, undine_error *error) {
    reader in = {scene, root->line, error};
    undine_status status = read_root(&in, root);
    return UN_AT(status, error, "line %u", in.line);
}
