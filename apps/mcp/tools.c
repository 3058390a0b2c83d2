// The list of tools, and those that read, change and save the scene.
#include "mcp/tools.h"

#include <stdio.h>
#include <string.h>

#include "support/files.h"
#include "support/settings.h"
#include "undine/report.h"

enum { TEXT_BYTES = 1024 };

static undine_status find(const tool_call *call, const char *list, char address[SESSION_ADDRESS_BYTES]) {
    char name[TEXT_BYTES] = "";
    char given_list[TEXT_BYTES];
    tool_text(call, "name", name, sizeof name);
    list = tool_text(call, "list", given_list, sizeof given_list) ? given_list : list;
    if (!session_find(call->shop->work.scene, list, name, address)) {
        return UN_FAIL(call->error, UNDINE_INVALID, "nothing in %.40s is called '%.64s'; scene_get shows what there is",
                       list != NULL ? list : "the scene", name);
    }
    return UNDINE_OK;
}

/// Each of the call's settings in turn. It takes the scene over.
static undine_scene *with_settings(const tool_call *call, undine_scene *scene, const char *address) {
    const un_json *settings = un_json_member(call->arguments, "settings");
    for (const un_json *key = settings != NULL ? settings + 1 : NULL; key != NULL && key < un_json_next(settings);
         key = un_json_next(key + 1)) {
        un_buffer name = {0};
        un_buffer value = {0};
        un_json_unescape(key, &name);
        // A preset's name goes without its quotes.
        un_span source = un_span_is(key->text, "preset") ? key[1].text : un_json_source(key + 1);
        un_buffer_append(&value, source.start, source.length);
        scene = session_then_edit(scene, address, name.failed ? "" : name.data, value.data, call->error);
        un_buffer_free(&name);
        un_buffer_free(&value);
    }
    return scene;
}

static void add_warnings(tool_call *call) {
    const un_buffer *warnings = &call->shop->work.warnings;
    if (warnings->size > 0) {
        un_buffer_print(&call->text, " Warnings:\n%s", warnings->data);
    }
}

static undine_status adopt(tool_call *call, undine_scene *next, const char *done) {
    UN_TRY(session_adopt(&call->shop->work, next, 0, call->error));
    un_buffer_add(&call->text, done);
    add_warnings(call);
    return UNDINE_OK;
}

static undine_status update_at(tool_call *call, const char *address) {
    const undine_scene *scene = call->shop->work.scene;
    return adopt(call, with_settings(call, undine_scene_rewrite(scene, undine_scene_text(scene), call->error), address),
                 "Changed.");
}

static undine_status update_scene(tool_call *call) {
    return update_at(call, "");
}

static undine_status update_in(tool_call *call, const char *list) {
    char address[SESSION_ADDRESS_BYTES];
    UN_TRY(find(call, list, address));
    return update_at(call, address);
}

static undine_status update_water(tool_call *call) {
    return update_in(call, "waters");
}

static undine_status update_thing(tool_call *call) {
    return update_in(call, NULL);
}

static bool has_key(const un_json *settings, const char *key) {
    return settings != NULL && un_json_member(settings, key) != NULL;
}

/// `json` is an object that has begun. The call's settings go in as they are. It is freed.
static undine_status create(tool_call *call, const char *list, const char *stem, un_buffer *json) {
    const undine_scene *scene = call->shop->work.scene;
    const un_json *settings = un_json_member(call->arguments, "settings");
    char name[TEXT_BYTES];
    char address[SESSION_ADDRESS_BYTES];
    char done[TEXT_BYTES + 16];
    un_buffer object = {0};
    if (!tool_text(call, "name", name, sizeof name)) {
        things_find_name(scene, stem, name);
    }
    un_buffer_add(&object, "{ \"name\": ");
    un_text_add_json(&object, name);
    un_buffer_append(&object, json->data, json->size);
    if (settings != NULL && settings->extent > 1) {
        un_buffer_print(&object, ", %.*s", (int)settings->text.length - 2, settings->text.start + 1);
    }
    un_buffer_add(&object, " }");
    snprintf(address, sizeof address, "/%.40s/999999", list);
    snprintf(done, sizeof done, "Made '%s'.", name);
    undine_scene *next =
        undine_scene_insert(scene, address, object.failed || json->failed ? NULL : object.data, call->error);
    un_buffer_free(&object);
    un_buffer_free(json);
    return adopt(call, next, done);
}

static bool is_lake_preset(const char *name) {
    uint32_t i = 0;
    while (undine_lake_preset_name(i) != NULL && strcmp(undine_lake_preset_name(i), name) != 0) {
        i++;
    }
    return undine_lake_preset_name(i) != NULL;
}

/// A preset says nothing of a box's size or depth, which a pool and a puddle need.
static void add_measures(un_buffer *json, const char *preset, const un_json *settings) {
    static const char *const measures[][3] = {{"lake", "size", "[300, 300]"},
                                              {"pool", "size", "[12, 6]"},
                                              {"pool", "depth", "2"},
                                              {"puddle", "size", "[2.5, 2.5]"},
                                              {"puddle", "depth", "0.05"}};
    for (size_t i = 0; i < UN_COUNT_OF(measures); i++) {
        if (strcmp(measures[i][0], preset) == 0 && !has_key(settings, measures[i][1])) {
            un_buffer_print(json, ", \"%s\": %s", measures[i][1], measures[i][2]);
        }
    }
}

static undine_status create_water(tool_call *call) {
    const un_json *settings = un_json_member(call->arguments, "settings");
    char preset[TEXT_BYTES] = "";
    double place[3];
    un_buffer json = {0};
    tool_text(call, "preset", preset, sizeof preset);
    bool is_river = strcmp(preset, "river") == 0;
    bool is_lake = is_lake_preset(preset);
    bool has_place = tool_numbers(call, "position", place);
    if (is_river && has_place) {
        return UN_FAIL(call->error, UNDINE_INVALID, "a river has no position: give its settings \"points\"");
    }
    un_buffer_print(&json, ", \"type\": \"%s\"", is_river ? "river" : (is_lake ? "lake" : "ocean"));
    if (!is_river) {
        un_buffer_add(&json, ", \"preset\": ");
        un_text_add_json(&json, preset);
    }
    if (has_place && !has_key(settings, "level")) {
        json_add_number(&json, "level", (float)place[1]);
    }
    if (has_place && is_lake && !has_key(settings, "center")) {
        un_buffer_add(&json, ", \"center\": ");
        things_add_numbers(&json, (const double[2]){place[0], place[2]}, 2);
    }
    add_measures(&json, preset, settings);
    return create(call, "waters", is_river || is_lake ? preset : "sea", &json);
}

static undine_status create_thing(tool_call *call) {
    char list[TEXT_BYTES] = "";
    tool_text(call, "list", list, sizeof list);
    return create(call, list, "thing", &(un_buffer){0});
}

static undine_status remove_thing(tool_call *call) {
    char address[SESSION_ADDRESS_BYTES];
    UN_TRY(find(call, NULL, address));
    return adopt(call, undine_scene_remove(call->shop->work.scene, address, call->error), "Removed.");
}

static undine_status get_thing(tool_call *call) {
    char address[SESSION_ADDRESS_BYTES] = "";
    undine_thing thing;
    UN_TRY(un_json_member(call->arguments, "name") != NULL ? find(call, NULL, address) : UNDINE_OK);
    UN_TRY(undine_scene_look_up(call->shop->work.scene, address, &thing, sizeof thing, call->error));
    int part = 0;
    const undine_setting *setting = NULL;
    un_buffer_print(&call->text, "{\"kind\": \"%s\"", thing.noun);
    for (uint32_t i = 0; (setting = thing_setting_at(&thing, i, &part)) != NULL; i++) {
        if (un_setting_counts(thing.tables[part], thing.defs[part], setting)) {
            un_buffer_print(&call->text, ", \"%s\": ", setting->name);
            un_setting_add_json(&call->text, thing.tables[part], thing.defs[part], setting);
        }
    }
    un_buffer_add(&call->text, "}");
    return UNDINE_OK;
}

/// Lists in `nouns` the kinds that it passes.
static bool find_kind(const undine_scene *samples, const char *address, const char *kind, undine_thing *found,
                      char nouns[300]) {
    undine_thing own;
    undine_scene_look_up(samples, address, &own, sizeof own, NULL);
    un_list_word(nouns, 300, own.noun);
    *found = own;
    for (int i = 0; strcmp(found->noun, kind) != 0 && own.lists[i] != NULL; i++) {
        for (uint32_t n = 0; n < own.lengths[i] && strcmp(found->noun, kind) != 0; n++) {
            char inner[SESSION_ADDRESS_BYTES];
            snprintf(inner, sizeof inner, "%.50s/%.20s/%u", address, own.lists[i], (unsigned)n);
            find_kind(samples, inner, kind, found, nouns);
        }
    }
    return strcmp(found->noun, kind) == 0;
}

static undine_status give_schema(tool_call *call) {
    char kind[TEXT_BYTES] = "";
    char nouns[300] = "";
    undine_thing thing;
    undine_scene *samples = tool_make_samples(call->error);
    if (samples == NULL) {
        return call->error->status;
    }
    tool_text(call, "kind", kind, sizeof kind);
    bool is_known = find_kind(samples, "", kind, &thing, nouns);
    un_buffer_add(&call->text, "{");
    tool_add_schema(&call->text, &thing, 1);
    un_buffer_add(&call->text, "}");
    undine_scene_destroy(samples);
    return is_known ? UNDINE_OK
                    : UN_FAIL(call->error, UNDINE_INVALID, "kind is '%.40s', and must be one of: %s", kind, nouns);
}

static undine_status get_scene(tool_call *call) {
    un_buffer_add(&call->text, undine_scene_text(call->shop->work.scene));
    return UNDINE_OK;
}

static undine_status open_scene(tool_call *call) {
    session *work = &call->shop->work;
    char path[TEXT_BYTES] = "";
    tool_text(call, "path", path, sizeof path);
    if (session_is_unsaved(work) && !tool_switch(call, "discard")) {
        return UN_FAIL(call->error, UNDINE_INVALID,
                       "the open scene has unsaved changes: save it, or pass \"discard\": true");
    }
    undine_scene *scene = session_load(work, path, call->error);
    UN_TRY(scene != NULL ? session_open(work, path, scene, NULL, call->error) : call->error->status);
    un_buffer_print(&call->text, "Opened %s.", path);
    add_warnings(call);
    return UNDINE_OK;
}

static undine_status save_scene(tool_call *call) {
    session *work = &call->shop->work;
    char path[TEXT_BYTES];
    snprintf(path, sizeof path, "%s", work->path.size > 0 ? work->path.data : "");
    if (!tool_text(call, "path", path, sizeof path) && path[0] == '\0') {
        return UN_FAIL(call->error, UNDINE_INVALID, "this scene has no file yet: give a path, such as sea.json");
    }
    UN_TRY(un_path_check_within(path, work->fence, call->error));
    if (session_would_replace(work, path) && !tool_switch(call, "replace")) {
        return UN_FAIL(
            call->error, UNDINE_INVALID,
            "%.200s holds something that was not opened here: choose another path, or pass \"replace\": true", path);
    }
    un_buffer_print(&call->text, "Saved %s.", path);
    return session_save(work, path, call->error);
}

static undine_status undo(tool_call *call) {
    un_buffer_add(&call->text, tool_switch(call, "redo") ? "Redone." : "Undone.");
    return session_step(&call->shop->work, tool_switch(call, "redo") ? 1 : -1, call->error);
}

// clang-format off
#define NAME(is_required) {"name", ARGUMENT_TEXT, is_required, "The thing's name."}
#define IN_LIST {"list", ARGUMENT_LIST, false, "Where to look, if things in several lists have that name."}
#define REPLACE {"replace", ARGUMENT_SWITCH, false, "Allows it to replace another file."}
#define TIME {"time", ARGUMENT_NUMBER, false, "In seconds; 0 by default. Bodies and wakes are stepped from 0 to there."}

const tool tools[] = {
    {"water_create", "Adds an ocean, a lake, a pool, a puddle or a river from a preset.", create_water, false,
     {{"preset", ARGUMENT_PRESET, true, "ocean, calm_sea and storm are endless; lake, pool and puddle lie in a box."},
      {"name", ARGUMENT_TEXT, false, "By default one that suits it."},
      {"position", ARGUMENT_PLACE, false, "Its y is the water's level, and its x and z the middle of a box."},
      {"settings", ARGUMENT_SETTINGS, false, "Any of water_update's, over the preset. A river needs \"points\", source "
       "first: [{\"position\": [x, y, z], \"width\": 8}, ...], whose y is the surface."}}},
    {"water_update", "Changes a water's settings: all of them, or none if one is wrong.", update_water, false,
     {NAME(true),
      {"settings", ARGUMENT_WATER_SETTINGS, true, "Also \"preset\"; a whole list of \"zones\", \"weather\", \"tides\" or "
       "\"points\", for which see settings_schema; or one entry's setting, such as \"points/2/width\"."}}},
    {"environment_update", "Changes the sun, the sky, the haze, the rain or the terrain.", update_scene, false,
     {{"settings", ARGUMENT_SCENE_SETTINGS, true, "Files are named from the scene's own folder."}}},
    {"water_query", "Gives the water's name, height, normal, velocity and depth, and the ground, at points. This is the "
     "surface that is drawn and that boats feel. A dry point has \"water\": false.", tool_query, true,
     {{"points", ARGUMENT_POINTS, true, "Each is [x, z] for the highest water, or [x, y, z] for the one there."}, TIME}},
    {"viewport_capture", "Draws a picture of the scene. Without a GPU it takes some seconds.", tool_capture, false,
     {{"camera", ARGUMENT_TEXT, false, "One of the scene's; by default the first."},
      {"eye", ARGUMENT_PLACE, false, "Where to look from."},
      {"target", ARGUMENT_PLACE, false, "What to look at."},
      {"fov", ARGUMENT_NUMBER, false, "The vertical field of view, in degrees."},
      {"size", ARGUMENT_TEXT, false, "Such as \"768x432\", the default, and at most 2048 each way."},
      {"quality", ARGUMENT_TEXT, false, "low, medium (the default) or high."},
      {"path", ARGUMENT_TEXT, false, "A .png file to write it to as well."}, REPLACE, TIME}},
    {"thing_create", "Adds a floating body, a prop, a lamp, a camera or any other thing.", create_thing, false,
     {{"list", ARGUMENT_LIST, true, "The list that it joins. Zones and weather are settings of water_update."}, NAME(true),
      {"settings", ARGUMENT_SETTINGS, false, "As settings_schema gives them."}}},
    {"thing_update", "Changes any thing's settings.", update_thing, false,
     {NAME(true), {"settings", ARGUMENT_SETTINGS, true, "As settings_schema gives them."}, IN_LIST}},
    {"thing_get", "Gives all of a water's or another thing's settings, or without a name the environment's.", get_thing,
     true, {NAME(false), IN_LIST}},
    {"thing_remove", "Removes a water or any other thing.", remove_thing, false, {NAME(true), IN_LIST}},
    {"settings_schema", "Gives the JSON Schema of one kind of thing's settings, with units, ranges and help.", give_schema,
     true, {{"kind", ARGUMENT_TEXT, true, "Such as body, prop, lamp, camera, zone, point, or change for weather."}}},
    {"scene_get", "Gives the scene as it would be saved.", get_scene, true, {{NULL, ARGUMENT_TEXT, false, NULL}}},
    {"scene_open", "Opens a scene in the place of this one.", open_scene, false,
     {{"path", ARGUMENT_TEXT, true, "A file, or a built-in scene such as ocean, beach, river or island."},
      {"discard", ARGUMENT_SWITCH, false, "Gives up unsaved changes."}}},
    {"scene_save", "Writes the scene to a file, whole or not at all.", save_scene, false,
     {{"path", ARGUMENT_TEXT, false, "A .json file; by default the one that it came from."}, REPLACE}},
    {"scene_undo", "Takes back the last change.", undo, false,
     {{"redo", ARGUMENT_SWITCH, false, "Makes the last undone change again instead."}}},
    {.name = NULL},
};
// clang-format on
