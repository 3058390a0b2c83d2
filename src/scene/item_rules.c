#include "scene/item_rules.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const type_names[] = {
    [UNDINE_WATER_OCEAN] = "ocean", [UNDINE_WATER_LAKE] = "lake", [UNDINE_WATER_RIVER] = "river"};

const char *un_water_type_name(const un_scene_water *water) {
    return type_names[water->type];
}

uint32_t un_water_source(const un_scene_water *water) {
    if (water->type == UNDINE_WATER_RIVER) {
        return UNDINE_SOURCE_WIND;
    }
    return water->type == UNDINE_WATER_LAKE ? water->lake.source : water->ocean.source;
}

undine_status un_water_apply_preset(un_scene_water *water, const char *name, undine_error *error) {
    if (water->type == UNDINE_WATER_RIVER) {
        return UN_FAIL(error, UNDINE_INVALID, "a river has no presets");
    }
    UN_TRY(water->type == UNDINE_WATER_LAKE ? undine_lake_def_preset(&water->lake, name, error)
                                            : undine_ocean_def_preset(&water->ocean, name, error));
    return undine_look_def_preset(&water->look, name, error);
}

static undine_status read_type(un_scene_water *water, const un_json *object, unsigned *line, undine_error *error) {
    const un_json *type = un_json_member(object, "type");
    if (type == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "it needs a \"type\": \"ocean\", \"lake\" or \"river\"");
    }
    for (water->type = 0; type->kind == UN_JSON_STRING && water->type < UN_COUNT_OF(type_names); water->type++) {
        if (un_span_is(type->text, type_names[water->type])) {
            return UNDINE_OK;
        }
    }
    *line = type->line;
    return UN_FAIL(
        error, UNDINE_INVALID,
        "type is '%.*s', and must be \"ocean\", \"lake\" or \"river\"; a pool or a puddle is a lake's \"preset\"",
        un_span_shown(type->text), type->text.start);
}

undine_status un_water_start(un_item *item, const un_json *object, unsigned *line, undine_error *error) {
    un_scene_water *water = &item->water;
    UN_TRY(read_type(water, object, line, error));
    un_thing_init(un_item_kinds[UN_WATERS].thing(item));
    const un_json *preset = un_json_member(object, "preset");
    if (preset == NULL) {
        return water->type != UNDINE_WATER_OCEAN ? undine_look_def_preset(&water->look, type_names[water->type], error)
                                                 : UNDINE_OK;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", un_span_shown(preset->text), preset->text.start);
    *line = preset->line;
    return un_water_apply_preset(water, name, error);
}

static bool has_buoy(const un_thing *water) {
    return ((const undine_buoy_def *)water->defs[1])->spectrum_file[0] != '\0';
}

static bool is_river(const un_thing *water) {
    return water->tables[0] == undine_river_settings();
}

undine_status un_water_finish(un_thing *water, const un_json *object, undine_error *error) {
    if (is_river(water)) {
        return un_json_member(object, "points") != NULL
                   ? UNDINE_OK
                   : UN_FAIL(error, UNDINE_INVALID, "it needs \"points\", at least two, from its source to its mouth");
    }
    if (un_json_at(object, "gerstner.waves") != NULL && un_json_member(object, "model") == NULL) {
        un_thing_set_text(water, "model", "gerstner");
    }
    if (un_json_member(object, "source") != NULL) {
        return UNDINE_OK;
    }
    bool windblown = strcmp(un_thing_text(water, "source"), "wind") == 0;
    if (un_json_member(object, "spectrum") != NULL && !has_buoy(water) && windblown) {
        return UN_FAIL(error, UNDINE_INVALID, "spectrum needs a file, or a height and a period");
    }
    if (has_buoy(water)) {
        un_thing_set_text(water, "source", "measured");
    }
    return UNDINE_OK;
}

undine_status un_water_settle(un_thing *water, const char *setting, undine_error *error) {
    (void)error;
    if (is_river(water)) {
        return UNDINE_OK;
    }
    if (strcmp(setting, "gerstner.waves") == 0) {
        un_thing_set_text(water, "model", "gerstner");
    }
    if (strcmp(setting, "spectrum.file") == 0 || (strcmp(setting, "spectrum") == 0 && has_buoy(water))) {
        un_thing_set_text(water, "source", has_buoy(water) ? "measured" : "wind");
    }
    return UNDINE_OK;
}

undine_status un_point_finish(un_thing *point, const un_json *object, undine_error *error) {
    (void)point;
    return un_json_member(object, "position") != NULL ? UNDINE_OK
                                                      : UN_FAIL(error, UNDINE_INVALID, "it needs a \"position\"");
}

const char *un_thing_shape(const un_thing *thing) {
    return un_thing_text(thing, "mesh") != NULL ? un_thing_text(thing, "shape") : NULL;
}

static bool has_shape(const un_thing *shaped, const char *shape) {
    return strcmp(un_thing_text(shaped, "shape"), shape) == 0;
}

static bool has_mesh_file(const un_thing *shaped) {
    return un_thing_text(shaped, "mesh")[0] != '\0';
}

static undine_status check_measures(const un_thing *shaped, const char *setting, undine_error *error) {
    bool lacks_size = has_shape(shaped, "mesh") || has_shape(shaped, "compound");
    if ((lacks_size && strcmp(setting, "size") == 0) || (!has_shape(shaped, "mesh") && strcmp(setting, "scale") == 0)) {
        return UN_FAIL(error, UNDINE_INVALID, "it has a %s; a mesh takes a scale, and a simple shape a size", setting);
    }
    return UNDINE_OK;
}

undine_status un_shaped_finish(un_thing *shaped, const un_json *object, undine_error *error) {
    if (has_mesh_file(shaped) && un_json_member(object, "shape") == NULL) {
        un_thing_set_text(shaped, "shape", "mesh");
    }
    if (has_mesh_file(shaped) != has_shape(shaped, "mesh")) {
        return UN_FAIL(error, UNDINE_INVALID, "the shape \"mesh\" needs the key \"mesh\", and no other shape takes it");
    }
    for (int i = 0; i < 2; i++) {
        const char *name = i == 0 ? "size" : "scale";
        double values[3];
        un_thing_numbers(shaped, name, values, 3);
        UN_TRY(values[0] != 1 || values[1] != 1 || values[2] != 1 ? check_measures(shaped, name, error) : UNDINE_OK);
    }
    return UNDINE_OK;
}

undine_status un_shaped_settle(un_thing *shaped, const char *setting, undine_error *error) {
    if (strcmp(setting, "mesh") == 0 && has_mesh_file(shaped)) {
        un_thing_set_text(shaped, "shape", "mesh");
    }
    if (has_shape(shaped, "mesh") && !has_mesh_file(shaped)) {
        return UN_FAIL(error, UNDINE_INVALID, "the shape is 'mesh', but there is no mesh: set that instead");
    }
    if (!has_shape(shaped, "mesh")) {
        un_thing_set_text(shaped, "mesh", "");
    }
    return check_measures(shaped, setting, error);
}

undine_status un_body_settle(un_thing *body, const char *setting, undine_error *error) {
    if (strcmp(setting, "parts") == 0) {
        un_thing_set_text(body, "shape", "compound");
    } else if (strcmp(setting, "orders") == 0 || strcmp(setting, "route") == 0) {
        un_thing_set_text(body, "boat.kind", "steered");
    }
    return un_shaped_settle(body, setting, error);
}

undine_status un_body_finish(un_thing *body, const un_json *object, undine_error *error) {
    bool has_parts = un_json_member(object, "parts") != NULL;
    if (has_parts && un_json_member(object, "shape") == NULL) {
        un_thing_set_text(body, "shape", "compound");
    }
    if (has_parts != has_shape(body, "compound")) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the shape \"compound\" needs the key \"parts\", and no other shape takes it");
    }
    bool sounds_like_boat = un_json_member(object, "boat") != NULL || un_json_member(object, "orders") != NULL ||
                            un_json_member(object, "route") != NULL;
    if (sounds_like_boat && un_json_at(object, "boat.kind") == NULL) {
        un_thing_set_text(body, "boat.kind", "steered");
    }
    if (strcmp(un_thing_text(body, "mooring.kind"), "line") == 0 && un_json_at(object, "mooring.anchor") == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "mooring needs an anchor");
    }
    return un_shaped_finish(body, object, error);
}

undine_status un_lamp_settle(un_thing *thing, const char *setting, undine_error *error) {
    (void)setting;
    const undine_lamp_def *lamp = thing->defs[0];
    if (fabsf(lamp->direction[0]) + fabsf(lamp->direction[1]) + fabsf(lamp->direction[2]) < 1e-9f) {
        return UN_FAIL(error, UNDINE_INVALID, "direction is zero");
    }
    return UNDINE_OK;
}

undine_status un_camera_settle(un_thing *thing, const char *setting, undine_error *error) {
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
