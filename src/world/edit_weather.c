// A water's timeline, tide and zones.
#include <undine/weather.h>

#include "base/error.h"
#include "base/sized.h"
#include "base/sort.h"
#include "settings/check.h"
#include "world/edit_waters.h"

/// With the stages from `first` on, and room for more.
static un_weather *copy_from(undine_world *world, const un_weather *old, uint32_t first, uint32_t more) {
    un_weather *made = un_weather_like(&world->heap, old, first, more);
    for (uint32_t i = first; made != NULL && i < old->count; i++) {
        un_wave_model_retain(old->stages[i].model);
        un_weather_insert(made, &old->stages[i]);
    }
    return made;
}

static undine_status add_change(undine_world *world, const un_water *water, const void *given, un_weather *made) {
    undine_weather_def change;
    un_stage stage;
    UN_TRY(un_settings_read(undine_weather_settings(), &change, given, &world->error));
    if (made->is_pruned && change.time < made->stages[0].def.time) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "time is %g s, and the weather before %g s has been pruned",
                       change.time, made->stages[0].def.time);
    }
    UN_TRY(un_world_make_stage(world, water, &made->stages[0].model->extras, &change, made, &stage));
    un_weather_insert(made, &stage);
    return UNDINE_OK;
}

static undine_status add_weather(undine_world *world, undine_water handle, un_array changes) {
    un_water water;
    UN_TRY(un_world_water(world, handle, &water));
    if (changes.count > UNDINE_MAX_WEATHER + 1 - water.weather->count) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "the changes would be more than %d: prune the old ones",
                       UNDINE_MAX_WEATHER);
    }
    UN_TRY(un_array_check(changes, UNDINE_MAX_WEATHER, "changes", &world->error));
    un_weather *made = copy_from(world, water.weather, 0, (uint32_t)changes.count);
    undine_status status = made != NULL ? UNDINE_OK : UN_FAIL_MEMORY(&world->error);
    for (uint32_t i = 0; status == UNDINE_OK && i < changes.count; i++) {
        status = add_change(world, &water, un_array_at(changes, i), made);
    }
    if (status != UNDINE_OK) {
        un_weather_release(made, &world->heap);
        return status;
    }
    return un_world_publish_weather(world, &water, made);
}

static undine_status prune_weather(undine_world *world, undine_water handle, double time) {
    un_water water;
    UN_TRY(un_world_water(world, handle, &water));
    UN_TRY(un_check_time(time, &world->error));
    uint32_t first = un_weather_outdated(water.weather, time);
    un_weather *made = copy_from(world, water.weather, first, 0);
    return made != NULL ? un_world_publish_weather(world, &water, made) : UN_FAIL_MEMORY(&world->error);
}

static undine_status clear_weather(undine_world *world, undine_water handle) {
    un_water water;
    UN_TRY(un_world_water(world, handle, &water));
    const un_wave_extras *extras = &water.weather->stages[0].model->extras;
    water.weather = NULL;
    return un_world_rebuild_water(world, &water, extras);
}

static bool is_earlier(const void *one, const void *other) {
    return ((const undine_tide_def *)one)->time < ((const undine_tide_def *)other)->time;
}

static undine_status read_tides(un_tide_table *table, un_array points, undine_error *error) {
    for (; table->count < points.count; table->count++) {
        UN_TRY(un_settings_read(undine_tide_settings(), &table->points[table->count], un_array_at(points, table->count),
                                error));
    }
    un_sort(table->points, table->count, sizeof table->points[0], is_earlier);
    for (uint32_t i = 1; i < table->count; i++) {
        if (table->points[i - 1].time == table->points[i].time) {
            return UN_FAIL(error, UNDINE_INVALID, "the tide has two points at %g s, and would jump",
                           table->points[i].time);
        }
    }
    return UNDINE_OK;
}

static undine_status set_tide(undine_world *world, undine_water handle, un_array points) {
    un_water water;
    UN_TRY(un_world_still_water(world, handle, &water));
    UN_TRY(un_array_check(points, UN_MOST_TIDES, "tide's points", &world->error));
    un_tide_table *table = un_allocate(&world->heap, sizeof *table + points.count * sizeof table->points[0]);
    if (table == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    table->references = 1;
    water.tides = points.count > 0 ? table : NULL;
    undine_status status = read_tides(table, points, &world->error);
    status = status == UNDINE_OK ? un_world_replace_water(world, &water) : status;
    un_tide_table_release(table, &world->heap);
    return status;
}

static undine_status set_zones(undine_world *world, undine_water handle, un_array zones) {
    un_water water;
    UN_TRY(un_world_still_water(world, handle, &water));
    UN_TRY(un_settings_read_array(undine_zone_settings(), water.zones.list, UNDINE_MAX_ZONES, zones, &world->error));
    water.zones.count = (uint32_t)zones.count;
    water.zones.calms = 0;
    return un_world_replace_water(world, &water);
}

undine_status undine_water_add_weather(undine_world *world, undine_water water, const undine_weather_def *changes,
                                       uint32_t count, size_t stride) {
    return UN_CHANGE(world, add_weather(world, water, (un_array){changes, count, stride}));
}

undine_status undine_water_prune_weather(undine_world *world, undine_water water, double time) {
    return UN_CHANGE(world, prune_weather(world, water, time));
}

undine_status undine_water_clear_weather(undine_world *world, undine_water water) {
    return UN_CHANGE(world, clear_weather(world, water));
}

undine_status undine_water_set_tide(undine_world *world, undine_water water, const undine_tide_def *points,
                                    uint32_t count, size_t stride) {
    return UN_CHANGE(world, set_tide(world, water, (un_array){points, count, stride}));
}

undine_status undine_water_set_zones(undine_world *world, undine_water water, const undine_zone_def *zones,
                                     uint32_t count, size_t stride) {
    return UN_CHANGE(world, set_zones(world, water, (un_array){zones, count, stride}));
}
