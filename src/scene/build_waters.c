#include <stdlib.h>
#include <string.h>

#include "scene/build.h"
#include "scene/entries.h"
#include "scene/flat_image.h"
#include "scene/items.h"

typedef struct target {
    undine_world *world;
    undine_water water;
    uint32_t record;
} target;

static undine_status load_buoy(const char *path, void *result, undine_error *error) {
    const target *to = result;
    return undine_water_load_buoy(to->world, to->water, path, to->record, error);
}

static undine_status load_ripples(const char *path, void *result, undine_error *error) {
    const target *to = result;
    undine_image map;
    UN_TRY(un_color_image_load(path, &map, error));
    undine_status status =
        undine_water_set_ripples(to->world, to->water, map.pixels, map.width, map.height, map.width * sizeof(float[3]));
    undine_image_free(&map);
    return un_from_world(to->world, status, error);
}

static undine_status give(const target *to, un_list_id id, const void *defs, uint32_t count) {
    switch (id) {
    case UN_WEATHER:
        return undine_water_add_weather(to->world, to->water, defs, count, sizeof(undine_weather_def));
    case UN_TIDES:
        return undine_water_set_tide(to->world, to->water, defs, count, sizeof(undine_tide_def));
    case UN_ZONES:
        return undine_water_set_zones(to->world, to->water, defs, count, sizeof(undine_zone_def));
    default:
        return undine_water_set_waves(to->world, to->water, defs, count, sizeof(undine_wave_def));
    }
}

static undine_status give_list(const target *to, un_list_id id, const un_list *list, undine_error *error) {
    un_item before = {0};
    un_thing_init(un_item_kinds[id].thing(&before));
    if (id == UN_WEATHER) {
        UN_TRY(undine_water_forecast(undine_world_surface(to->world), to->water, 0, &before.weather,
                                     sizeof before.weather, error));
    }
    void *defs = un_entries_pack(id, list, &before);
    undine_status status =
        defs != NULL ? un_from_world(to->world, give(to, id, defs, list->count), error) : UN_FAIL_MEMORY(error);
    free(defs);
    return UN_AT(status, error, "%s", un_item_kinds[id].key);
}

static undine_status put_river(target *to, const undine_river_def *def, const undine_river_point_def *points,
                               uint32_t count) {
    if (to->water.id == 0) {
        return undine_river_create(to->world, def, points, count, sizeof points[0], &to->water);
    }
    UN_TRY(undine_river_set(to->world, to->water, def));
    return undine_river_set_points(to->world, to->water, points, count, sizeof points[0]);
}

static undine_status put_still_water(target *to, const un_scene_water *water) {
    if (to->water.id == 0) {
        return water->type == UNDINE_WATER_LAKE ? undine_lake_create(to->world, &water->lake, &to->water)
                                                : undine_ocean_create(to->world, &water->ocean, &to->water);
    }
    UN_TRY(undine_water_set_ripples(to->world, to->water, NULL, 0, 0, 0));
    return water->type == UNDINE_WATER_LAKE ? undine_lake_set(to->world, to->water, &water->lake)
                                            : undine_ocean_set(to->world, to->water, &water->ocean);
}

/// Of a water that is there already.
static undine_status empty_lists(const target *to, const un_item *item) {
    UN_TRY(undine_water_clear_weather(to->world, to->water));
    if (item->water.type == UNDINE_WATER_RIVER) {
        return UNDINE_OK;
    }
    undine_water_info state;
    undine_water_describe(undine_world_surface(to->world), to->water, &state, sizeof state, NULL);
    UN_TRY(state.model == UNDINE_MODEL_GERSTNER ? undine_water_set_waves(to->world, to->water, NULL, 0, 0) : UNDINE_OK);
    UN_TRY(undine_water_set_tide(to->world, to->water, NULL, 0, 0));
    return undine_water_set_zones(to->world, to->water, NULL, 0, 0);
}

static undine_status add_river(const un_item *item, target *to, undine_error *error) {
    const un_list *list = &item->children[UN_POINTS_CHILD];
    undine_river_point_def *points = un_entries_pack(UN_POINTS, list, &(un_item){0});
    undine_status status = points != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
    if (status == UNDINE_OK && list->count > 0 && item->water.laying.reverse != 0) {
        status = undine_river_reverse(points, list->count, sizeof points[0], error);
    }
    if (status == UNDINE_OK && list->count > 0 && item->water.laying.fit_widths != 0) {
        status = undine_river_fit_widths(undine_world_surface(to->world), points, list->count, sizeof points[0], error);
    }
    if (status == UNDINE_OK) {
        status = un_from_world(to->world, put_river(to, &item->water.river, points, list->count), error);
    }
    free(points);
    return status;
}

static undine_status add_still_water(const undine_scene *scene, un_item *item, target *to, undine_error *error) {
    un_scene_water *water = &item->water;
    un_thing thing = un_item_kinds[UN_WATERS].thing(item);
    bool measured = un_water_source(water) == UNDINE_SOURCE_MEASURED;
    bool is_spectrum = strcmp(un_thing_text(&thing, "model"), "spectrum") == 0;
    if (measured) {
        // Still water costs nothing while it waits for its spectrum.
        UN_TRY(undine_settings_set(thing.tables[0], thing.defs[0], "spectrum.height", &(double){0}, 1, error));
    }
    UN_TRY(un_from_world(to->world, put_still_water(to, water), error));
    if (measured && is_spectrum) {
        UN_TRY(un_scene_read_file(scene, "spectrum.file", water->buoy.spectrum_file, load_buoy, to, error));
    }
    return water->buoy.ripples_normal_map[0] != '\0'
               ? un_scene_read_file(scene, "ripples.normal_map", water->buoy.ripples_normal_map, load_ripples, to,
                                    error)
               : UNDINE_OK;
}

static target target_of(undine_world *world, un_item *item) {
    return (target){world, undine_water_find(undine_world_surface(world), un_item_name(UN_WATERS, item)),
                    item->water.buoy.spectrum_record};
}

undine_status un_scene_put_water(const undine_scene *scene, un_item item, undine_world *world, undine_error *error) {
    target to = target_of(world, &item);
    UN_TRY(to.water.id != 0 ? un_from_world(world, empty_lists(&to, &item), error) : UNDINE_OK);
    UN_TRY(item.water.type == UNDINE_WATER_RIVER ? add_river(&item, &to, error)
                                                 : add_still_water(scene, &item, &to, error));
    return un_from_world(world, undine_water_set_look(world, to.water, &item.water.look), error);
}

undine_status un_scene_give_lists(un_item *item, undine_world *world, undine_error *error) {
    const target to = target_of(world, item);
    for (int i = 0; i < UN_POINTS_CHILD; i++) {
        un_list_id id = un_item_kinds[UN_WATERS].children[i];
        UN_TRY(un_child_counts(UN_WATERS, item, i) ? give_list(&to, id, &item->children[i], error) : UNDINE_OK);
    }
    return UNDINE_OK;
}
