#include "scene/items.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const type_names[] = {[UNDINE_WATER_OCEAN] = "ocean", [UNDINE_WATER_LAKE] = "lake"};
static const char *const no_other_keys[] = {NULL};

const char *un_water_type_name(const un_scene_water *water) {
    return type_names[water->type];
}

uint32_t *un_water_source(un_scene_water *water) {
    return water->type == UNDINE_WATER_LAKE ? &water->lake.source : &water->ocean.source;
}

static un_thing water_thing(un_item *item) {
    static const char *const others[] = {"type", "preset", NULL};
    un_scene_water *water = &item->water;
    return (un_thing){{water->type == UNDINE_WATER_LAKE ? undine_lake_settings() : undine_ocean_settings(),
                       undine_buoy_settings(), undine_look_settings(), undine_look_files_settings()},
                      {&water->ocean, &water->buoy, &water->look, &water->files},
                      others};
}

undine_status un_water_apply_preset(un_scene_water *water, const char *name, undine_error *error) {
    UN_TRY(water->type == UNDINE_WATER_LAKE ? undine_lake_def_preset(&water->lake, name, error)
                                            : undine_ocean_def_preset(&water->ocean, name, error));
    return undine_look_def_preset(&water->look, name, error);
}

static undine_status read_type(un_scene_water *water, const un_json *object, unsigned *line, undine_error *error) {
    const un_json *type = un_json_member(object, "type");
    if (type == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "it needs a \"type\": \"ocean\" or \"lake\"");
    }
    for (water->type = 0; type->kind == UN_JSON_STRING && water->type < UN_COUNT_OF(type_names); water->type++) {
        if (un_span_is(type->text, type_names[water->type])) {
            return UNDINE_OK;
        }
    }
    *line = type->line;
    return UN_FAIL(error, UNDINE_INVALID,
                   "type is '%.*s', and must be \"ocean\" or \"lake\"; a pool or a puddle is a lake's \"preset\"",
                   un_span_shown(type->text), type->text.start);
}

static undine_status start_water(un_item *item, const un_json *object, unsigned *line, undine_error *error) {
    un_scene_water *water = &item->water;
    UN_TRY(read_type(water, object, line, error));
    un_thing_init(water_thing(item));
    const un_json *preset = un_json_member(object, "preset");
    if (preset == NULL) {
        return water->type == UNDINE_WATER_LAKE ? undine_look_def_preset(&water->look, "lake", error) : UNDINE_OK;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", un_span_shown(preset->text), preset->text.start);
    *line = preset->line;
    return un_water_apply_preset(water, name, error);
}

static undine_status select_source(un_thing *water, const char *source) {
    return undine_settings_set_text(water->tables[0], water->defs[0], "source", source, NULL);
}

static bool has_buoy(const un_thing *water) {
    return ((const undine_buoy_def *)water->defs[1])->spectrum_file[0] != '\0';
}

static undine_status finish_water(un_thing *water, const un_json *object, undine_error *error) {
    if (un_json_member(object, "source") != NULL) {
        return UNDINE_OK;
    }
    bool windblown = strcmp(undine_settings_get_text(water->tables[0], water->defs[0], "source"), "wind") == 0;
    if (un_json_member(object, "spectrum") != NULL && !has_buoy(water) && windblown) {
        return UN_FAIL(error, UNDINE_INVALID, "spectrum needs a file, or a height and a period");
    }
    return has_buoy(water) ? select_source(water, "measured") : UNDINE_OK;
}

static undine_status settle_water(un_thing *water, const char *setting, undine_error *error) {
    (void)error;
    bool names_file = strcmp(setting, "spectrum.file") == 0;
    return names_file || (strcmp(setting, "spectrum") == 0 && has_buoy(water))
               ? select_source(water, has_buoy(water) ? "measured" : "wind")
               : UNDINE_OK;
}

static un_thing prop_thing(un_item *item) {
    return (un_thing){{undine_prop_settings(), undine_mesh_file_settings(), undine_dressing_settings()},
                      {&item->prop.def, &item->prop.file, &item->prop.dressing},
                      no_other_keys};
}

static un_thing exclusion_thing(un_item *item) {
    return (un_thing){{undine_exclusion_settings(), undine_mesh_file_settings()},
                      {&item->exclusion.def, &item->exclusion.file},
                      no_other_keys};
}

bool un_thing_is_mesh(const un_thing *shaped) {
    return strcmp(undine_settings_get_text(shaped->tables[0], shaped->defs[0], "shape"), "mesh") == 0;
}

static bool has_mesh_file(const un_thing *shaped) {
    return undine_settings_get_text(shaped->tables[1], shaped->defs[1], "mesh")[0] != '\0';
}

static undine_status finish_shaped(un_thing *shaped, const un_json *object, undine_error *error) {
    bool has_mesh = has_mesh_file(shaped);
    if (has_mesh && un_json_member(object, "shape") == NULL) {
        undine_settings_set_text(shaped->tables[0], shaped->defs[0], "shape", "mesh", NULL);
    }
    if (has_mesh != un_thing_is_mesh(shaped)) {
        return UN_FAIL(error, UNDINE_INVALID, "the shape \"mesh\" needs the key \"mesh\", and no other shape takes it");
    }
    const char *misplaced = has_mesh ? "size" : "scale";
    double values[3];
    undine_settings_get(shaped->tables[0], shaped->defs[0], misplaced, values, 3);
    if (values[0] != 1 || values[1] != 1 || values[2] != 1) {
        return UN_FAIL(error, UNDINE_INVALID, "it has a %s; a mesh takes a scale, and any other shape a size",
                       misplaced);
    }
    return UNDINE_OK;
}

static undine_status settle_shaped(un_thing *shaped, const char *setting, undine_error *error) {
    if (strcmp(setting, "mesh") == 0 && has_mesh_file(shaped)) {
        undine_settings_set_text(shaped->tables[0], shaped->defs[0], "shape", "mesh", NULL);
    }
    if (strcmp(setting, un_thing_is_mesh(shaped) ? "size" : "scale") == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "a mesh takes a scale, and any other shape a size");
    }
    if (un_thing_is_mesh(shaped) && !has_mesh_file(shaped)) {
        return UN_FAIL(error, UNDINE_INVALID, "the shape is 'mesh', but there is no mesh: set that instead");
    }
    return UNDINE_OK;
}

static un_thing lamp_thing(un_item *item) {
    return (un_thing){{undine_light_settings()}, {&item->lamp}, no_other_keys};
}

static undine_status settle_lamp(un_thing *thing, const char *setting, undine_error *error) {
    (void)setting;
    const undine_light_def *lamp = thing->defs[0];
    if (fabsf(lamp->direction[0]) + fabsf(lamp->direction[1]) + fabsf(lamp->direction[2]) < 1e-9f) {
        return UN_FAIL(error, UNDINE_INVALID, "direction is zero");
    }
    return UNDINE_OK;
}

static un_thing camera_thing(un_item *item) {
    return (un_thing){{undine_camera_settings()}, {&item->camera}, no_other_keys};
}

static undine_status settle_camera(un_thing *thing, const char *setting, undine_error *error) {
    (void)setting;
    const undine_camera_def *camera = thing->defs[0];
    double distance = 0;
    double up = 0;
    for (int axis = 0; axis < 3; axis++) {
        distance += fabs(camera->target[axis] - camera->position[axis]);
        up += fabs((double)camera->up[axis]);
    }
    if (distance < 1e-9 || up < 1e-9) {
        return UN_FAIL(error, UNDINE_INVALID, "%s", up < 1e-9 ? "up is zero" : "target is the same as position");
    }
    return UNDINE_OK;
}

const un_item_kind un_item_kinds[UN_LIST_COUNT] = {
    [UN_WATERS] = {"waters", "water", water_thing, start_water, finish_water, settle_water},
    [UN_PROPS] = {"props", "prop", prop_thing, NULL, finish_shaped, settle_shaped},
    [UN_EXCLUSIONS] = {"exclusions", "exclusion", exclusion_thing, NULL, finish_shaped, settle_shaped},
    [UN_LAMPS] = {"lamps", "lamp", lamp_thing, NULL, NULL, settle_lamp},
    [UN_CAMERAS] = {"cameras", "camera", camera_thing, NULL, NULL, settle_camera},
};

const char *un_item_name(un_list_id list, un_item *item) {
    un_thing thing = un_item_kinds[list].thing(item);
    return undine_settings_get_text(thing.tables[0], thing.defs[0], "name");
}

un_item *un_scene_find(const undine_scene *scene, un_list_id list, const char *name) {
    for (uint32_t i = 0; scene != NULL && name != NULL && i < scene->lists[list].count; i++) {
        if (strcmp(un_item_name(list, &scene->lists[list].items[i]), name) == 0) {
            return &scene->lists[list].items[i];
        }
    }
    return NULL;
}

undine_status un_scene_check_name(const undine_scene *scene, un_list_id list, const char *name, undine_error *error) {
    // A spreadsheet would run such a name as a formula when it opens the command's CSV.
    if (name[0] == '\0' || strchr("=+-@ ", name[0]) != NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "name is '%s', and must not be empty or begin with = + - @ or a space",
                       name);
    }
    return un_scene_find(scene, list, name) == NULL
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "the name '%s' is used twice", name);
}
