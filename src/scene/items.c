#include "scene/items.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const type_names[] = {
    [UNDINE_WATER_OCEAN] = "ocean", [UNDINE_WATER_LAKE] = "lake", [UNDINE_WATER_RIVER] = "river"};
static const char *const no_other_keys[] = {NULL};

const char *un_water_type_name(const un_scene_water *water) {
    return type_names[water->type];
}

uint32_t un_water_source(const un_scene_water *water) {
    if (water->type == UNDINE_WATER_RIVER) {
        return UNDINE_SOURCE_WIND;
    }
    return water->type == UNDINE_WATER_LAKE ? water->lake.source : water->ocean.source;
}

static un_thing water_thing(un_item *item) {
    static const char *const others[] = {"type", "preset", "gerstner.waves", "weather", "tides", "zones", NULL};
    static const char *const river_keys[] = {"type", "points", "weather", NULL};
    un_scene_water *water = &item->water;
    if (water->type == UNDINE_WATER_RIVER) {
        return (un_thing){
            {undine_river_settings(), undine_laying_settings(), undine_look_settings(), undine_look_files_settings()},
            {&water->river, &water->laying, &water->look, &water->files},
            river_keys};
    }
    return (un_thing){{water->type == UNDINE_WATER_LAKE ? undine_lake_settings() : undine_ocean_settings(),
                       undine_buoy_settings(), undine_look_settings(), undine_look_files_settings()},
                      {&water->ocean, &water->buoy, &water->look, &water->files},
                      others};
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

static undine_status start_water(un_item *item, const un_json *object, unsigned *line, undine_error *error) {
    un_scene_water *water = &item->water;
    UN_TRY(read_type(water, object, line, error));
    un_thing_init(water_thing(item));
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

static undine_status finish_water(un_thing *water, const un_json *object, undine_error *error) {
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

static undine_status settle_water(un_thing *water, const char *setting, undine_error *error) {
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

static un_thing prop_thing(un_item *item) {
    return (un_thing){{undine_prop_settings(), undine_mesh_file_settings(), undine_dressing_settings()},
                      {&item->prop.def, &item->prop.file, &item->prop.dressing},
                      no_other_keys};
}

static un_thing exclusion_thing(un_item *item) {
    return (un_thing){{undine_exclusion_settings(), undine_mesh_file_settings(), undine_carried_settings()},
                      {&item->exclusion.def, &item->exclusion.file, &item->exclusion.carried},
                      no_other_keys};
}

static un_thing part_thing(un_item *item) {
    return (un_thing){{undine_part_settings(), undine_mesh_file_settings(), undine_dressing_settings()},
                      {&item->part.def, &item->part.file, &item->part.dressing},
                      no_other_keys};
}

static un_thing body_thing(un_item *item) {
    static const char *const others[] = {"parts", "orders", "route", NULL};
    un_scene_body *body = &item->body;
    return (un_thing){
        {undine_body_settings(), undine_hull_settings(), undine_mesh_file_settings(), undine_dressing_settings()},
        {&body->def, &body->hull, &body->file, &body->dressing},
        others};
}

static un_thing wake_thing(un_item *item) {
    return (un_thing){
        {undine_wake_settings(), undine_following_settings()}, {&item->wake.def, &item->wake.following}, no_other_keys};
}

static un_thing pusher_thing(un_item *item) {
    return (un_thing){{undine_pusher_settings()}, {&item->pusher}, no_other_keys};
}

static un_thing splash_thing(un_item *item) {
    return (un_thing){{undine_splash_settings()}, {&item->splash}, no_other_keys};
}

static un_thing order_thing(un_item *item) {
    return (un_thing){{undine_order_settings()}, {&item->order}, no_other_keys};
}

static un_thing wave_thing(un_item *item) {
    return (un_thing){{undine_wave_settings()}, {&item->wave}, no_other_keys};
}

static un_thing weather_thing(un_item *item) {
    return (un_thing){{undine_weather_settings()}, {&item->weather}, no_other_keys};
}

static un_thing tide_thing(un_item *item) {
    return (un_thing){{undine_tide_settings()}, {&item->tide}, no_other_keys};
}

static un_thing zone_thing(un_item *item) {
    return (un_thing){{undine_zone_settings()}, {&item->zone}, no_other_keys};
}

static un_thing point_thing(un_item *item) {
    return (un_thing){{undine_river_point_settings()}, {&item->point}, no_other_keys};
}

static un_thing waypoint_thing(un_item *item) {
    return (un_thing){{undine_waypoint_settings()}, {&item->waypoint}, no_other_keys};
}

static undine_status finish_point(un_thing *point, const un_json *object, undine_error *error) {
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

static undine_status finish_shaped(un_thing *shaped, const un_json *object, undine_error *error) {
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

static undine_status settle_shaped(un_thing *shaped, const char *setting, undine_error *error) {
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

static undine_status settle_body(un_thing *body, const char *setting, undine_error *error) {
    if (strcmp(setting, "parts") == 0) {
        un_thing_set_text(body, "shape", "compound");
    } else if (strcmp(setting, "orders") == 0 || strcmp(setting, "route") == 0) {
        un_thing_set_text(body, "boat.kind", "motor");
    }
    return settle_shaped(body, setting, error);
}

static undine_status finish_body(un_thing *body, const un_json *object, undine_error *error) {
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
        un_thing_set_text(body, "boat.kind", "motor");
    }
    if (strcmp(un_thing_text(body, "mooring.kind"), "line") == 0 && un_json_at(object, "mooring.anchor") == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "mooring needs an anchor");
    }
    return finish_shaped(body, object, error);
}

static un_thing lamp_thing(un_item *item) {
    return (un_thing){{undine_lamp_settings()}, {&item->lamp}, no_other_keys};
}

static undine_status settle_lamp(un_thing *thing, const char *setting, undine_error *error) {
    (void)setting;
    const undine_lamp_def *lamp = thing->defs[0];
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

const un_item_kind un_item_kinds[UN_KIND_COUNT] = {
    [UN_WATERS] = {"waters", "water", water_thing, start_water, finish_water, .settle = settle_water,
                   .children = {UN_WAVES, UN_WEATHER, UN_TIDES, UN_ZONES, [UN_POINTS_CHILD] = UN_POINTS}},
    [UN_PROPS] = {"props", "prop", prop_thing, .finish = finish_shaped, .settle = settle_shaped},
    [UN_BODIES] =
        {"bodies", "body", body_thing, .finish = finish_body, .settle = settle_body,
         .children = {[UN_PARTS_CHILD] = UN_PARTS, [UN_ORDERS_CHILD] = UN_ORDERS, [UN_ROUTE_CHILD] = UN_ROUTE}},
    [UN_EXCLUSIONS] = {"exclusions", "exclusion", exclusion_thing, .finish = finish_shaped, .settle = settle_shaped},
    [UN_WAKES] = {"wakes", "wake patch", wake_thing, .most = UNDINE_MAX_WAKES},
    [UN_PUSHERS] = {"pushers", "pusher", .thing = pusher_thing},
    [UN_SPLASHES] = {"splashes", "splash", .thing = splash_thing},
    [UN_LAMPS] = {"lamps", "lamp", lamp_thing, .settle = settle_lamp},
    [UN_CAMERAS] = {"cameras", "camera", camera_thing, .settle = settle_camera},
    [UN_PARTS] = {"parts", "part", part_thing, .finish = finish_shaped, .settle = settle_shaped,
                  .most = UNDINE_MAX_PARTS},
    [UN_ORDERS] = {"orders", "order", order_thing, .is_timeline = true},
    [UN_WAVES] = {"gerstner.waves", "wave", wave_thing, .most = UNDINE_MAX_GERSTNER_WAVES},
    [UN_WEATHER] = {"weather", "change", weather_thing, .most = UNDINE_MAX_WEATHER, .is_timeline = true},
    [UN_TIDES] = {"tides", "tide", tide_thing, .is_timeline = true},
    [UN_ZONES] = {"zones", "zone", zone_thing, .most = UNDINE_MAX_ZONES},
    [UN_POINTS] = {"points", "point", point_thing, .finish = finish_point, .most = UNDINE_MAX_RIVER_POINTS},
    [UN_ROUTE] = {"route", "waypoint", waypoint_thing, .finish = finish_point},
};

static void apply_entry(un_list_id list, un_item *entry, un_item *latest) {
    un_thing from = un_item_kinds[list].thing(entry);
    un_thing to = un_item_kinds[list].thing(latest);
    for (uint32_t i = 0; i < from.tables[0]->count; i++) {
        const char *name = undine_settings_at(from.tables[0], i)->name;
        double values[UNDINE_MAX_SETTING_COUNT];
        uint32_t count = un_thing_numbers(&from, name, values, UNDINE_MAX_SETTING_COUNT);
        if ((entry->unchanged >> i & 1) == 0) {
            undine_settings_set(to.tables[0], to.defs[0], name, values, count, NULL);
        }
    }
}

void *un_entries_pack(un_list_id id, const un_list *list, un_item *latest) {
    const un_item_kind *kind = &un_item_kinds[id];
    size_t size = kind->thing(latest).tables[0]->def_size;
    char *defs = calloc(list->count + 1, size);
    for (uint32_t i = 0; defs != NULL && i < list->count; i++) {
        if (kind->is_timeline) {
            apply_entry(id, &list->items[i], latest);
        }
        memcpy(defs + i * size, kind->thing(kind->is_timeline ? latest : &list->items[i]).defs[0], size);
    }
    return defs;
}

static bool is_earlier(un_list_id id, un_item *one, un_item *other) {
    double times[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        un_thing thing = un_item_kinds[id].thing(i == 0 ? one : other);
        un_thing_numbers(&thing, "time", &times[i], 1);
    }
    return times[0] < times[1];
}

void un_timeline_sort_in(un_list_id id, un_list *list, uint32_t index) {
    un_item entry = list->items[index];
    for (; index > 0 && is_earlier(id, &entry, &list->items[index - 1]); index--) {
        list->items[index] = list->items[index - 1];
    }
    for (; index + 1 < list->count && is_earlier(id, &list->items[index + 1], &entry); index++) {
        list->items[index] = list->items[index + 1];
    }
    list->items[index] = entry;
}

bool un_child_counts(un_list_id list, un_item *item, int child) {
    static const char *const needs[UN_KIND_COUNT][2] = {[UN_PARTS] = {"shape", "compound"},
                                                        [UN_ORDERS] = {"boat.kind", "motor"},
                                                        [UN_ROUTE] = {"boat.kind", "motor"},
                                                        [UN_WAVES] = {"model", "gerstner"}};
    const char *const *need = needs[un_item_kinds[list].children[child]];
    un_thing thing = un_item_kinds[list].thing(item);
    return item->children[child].count > 0 && (need[0] == NULL || strcmp(un_thing_text(&thing, need[0]), need[1]) == 0);
}

const char *un_item_name(un_list_id list, un_item *item) {
    un_thing thing = un_item_kinds[list].thing(item);
    return un_thing_text(&thing, "name");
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
