#include "scene/items.h"

#include <string.h>

#include "scene/item_rules.h"

static const char *const no_other_keys[] = {NULL};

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

static un_thing lamp_thing(un_item *item) {
    return (un_thing){{undine_lamp_settings()}, {&item->lamp}, no_other_keys};
}

static un_thing camera_thing(un_item *item) {
    return (un_thing){{undine_camera_settings()}, {&item->camera}, no_other_keys};
}

const un_item_kind un_item_kinds[UN_KIND_COUNT] = {
    [UN_WATERS] = {"waters", "water", water_thing, un_water_start, un_water_finish, .settle = un_water_settle,
                   .children = {UN_WAVES, UN_WEATHER, UN_TIDES, UN_ZONES, [UN_POINTS_CHILD] = UN_POINTS}},
    [UN_PROPS] = {"props", "prop", prop_thing, .finish = un_shaped_finish, .settle = un_shaped_settle},
    [UN_BODIES] =
        {"bodies", "body", body_thing, .finish = un_body_finish, .settle = un_body_settle,
         .children = {[UN_PARTS_CHILD] = UN_PARTS, [UN_ORDERS_CHILD] = UN_ORDERS, [UN_ROUTE_CHILD] = UN_ROUTE}},
    [UN_EXCLUSIONS] = {"exclusions", "exclusion", exclusion_thing, .finish = un_shaped_finish,
                       .settle = un_shaped_settle},
    [UN_WAKES] = {"wakes", "wake patch", wake_thing, .most = UNDINE_MAX_WAKES},
    [UN_PUSHERS] = {"pushers", "pusher", .thing = pusher_thing},
    [UN_SPLASHES] = {"splashes", "splash", .thing = splash_thing},
    [UN_LAMPS] = {"lamps", "lamp", lamp_thing, .settle = un_lamp_settle},
    [UN_CAMERAS] = {"cameras", "camera", camera_thing, .settle = un_camera_settle},
    [UN_PARTS] = {"parts", "part", part_thing, .finish = un_shaped_finish, .settle = un_shaped_settle,
                  .most = UNDINE_MAX_PARTS},
    [UN_ORDERS] = {"orders", "order", order_thing, .is_timeline = true},
    [UN_WAVES] = {"gerstner.waves", "wave", wave_thing, .most = UNDINE_MAX_GERSTNER_WAVES},
    [UN_WEATHER] = {"weather", "change", weather_thing, .most = UNDINE_MAX_WEATHER, .is_timeline = true},
    [UN_TIDES] = {"tides", "tide", tide_thing, .is_timeline = true},
    [UN_ZONES] = {"zones", "zone", zone_thing, .most = UNDINE_MAX_ZONES},
    [UN_POINTS] = {"points", "point", point_thing, .finish = un_point_finish, .most = UNDINE_MAX_RIVER_POINTS},
    [UN_ROUTE] = {"route", "waypoint", waypoint_thing, .finish = un_point_finish},
};

bool un_child_counts(un_list_id list, un_item *item, int child) {
    static const char *const needs[UN_KIND_COUNT][2] = {[UN_PARTS] = {"shape", "compound"},
                                                        [UN_ORDERS] = {"boat.kind", "steered"},
                                                        [UN_ROUTE] = {"boat.kind", "steered"},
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

/// A spreadsheet would run it when it opens the command's CSV. In many countries it also cuts cells at semicolons.
static bool holds_formula(const char *name) {
    const char *cut = strchr(name, ';');
    return (name[0] != '\0' && strchr("=+-@", name[0]) != NULL) || (cut != NULL && holds_formula(cut + 1));
}

undine_status un_scene_check_name(const undine_scene *scene, un_list_id list, const char *name, undine_error *error) {
    if (name[0] == '\0' || name[0] == ' ' || holds_formula(name)) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "name is '%s', and must not be empty or begin with = + - @ or a space, nor have one of those "
                       "four after a ;",
                       name);
    }
    return un_scene_find(scene, list, name) == NULL
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "the name '%s' is used twice", name);
}
