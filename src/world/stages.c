// From a water's settings and its changes of weather to wave models.
#include "base/error.h"
#include "settings/storage.h"
#include "waves/patterns.h"
#include "world/batch.h"
#include "world/edit_waters.h"
#include "world/lakes.h"

/// Its significant height over its length. The steepest wind seas have about 0.07.
#define STEEPEST_NOISE 0.08

/// Null if none of those waters, which may be null, has one that fits.
static un_wave_model *find_model(const un_waters *waters, const un_wave_wish *wish) {
    for (uint32_t i = 0; waters != NULL && i < waters->count; i++) {
        const un_weather *weather = waters->list[i].weather;
        for (uint32_t stage = 0; weather != NULL && stage < weather->count; stage++) {
            un_wave_model *model = weather->stages[stage].model;
            if (model->def.wind_speed == wish->def->wind_speed && un_wave_model_matches(model, wish)) {
                return model;
            }
        }
    }
    return NULL;
}

/// A reference to a model that fits, shared with any water that has one. Null if memory has run out.
static un_wave_model *model_for(undine_world *world, const un_wave_wish *wish) {
    un_wave_model *shared = find_model(un_world_waters(world), wish);
    shared = shared != NULL ? shared : find_model(world->staged_waters, wish);
    if (shared != NULL) {
        return un_wave_model_retain(shared);
    }
    un_wave_model *model = un_wave_model_create(&world->heap, &world->machine.jobs, wish, world->seed);
    if (model != NULL) {
        model->number = ++world->models_made;
    }
    return model;
}

/// The water's settings in other weather. Only a lake has a fetch of its own.
static undine_status weathered(const un_water *water, const undine_weather_def *change, undine_ocean_def *def,
                               undine_error *error) {
    un_water changed = *water;
    if (water->type == UNDINE_WATER_LAKE) {
        un_settings_copy(undine_weather_settings(), change, undine_lake_settings(), &changed.lake);
        un_lake_derive(&changed);
    } else {
        un_settings_copy(undine_weather_settings(), change, undine_ocean_settings(), &changed.def);
    }
    *def = changed.def;
    un_wind_resolve(def);
    return undine_settings_validate(undine_ocean_settings(), def, error);
}

/// The one with most cascades, whose modes another can share.
static const un_wave_model *fullest_model(const un_weather *weather) {
    const un_wave_model *fullest = NULL;
    for (uint32_t i = 0, most = 0; weather != NULL && i < weather->count; i++) {
        uint32_t count = 0;
        for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
            count += weather->stages[i].model->cascades[c].has_waves;
        }
        fullest = count >= most ? weather->stages[i].model : fullest;
        most = count >= most ? count : most;
    }
    return fullest;
}

/// Noise cannot grow longer without sliding, so a rising wind must not heap it up.
static void limit_noise(const undine_world *world, const un_water *water, un_stage *stage) {
    double length = stage->model->cascades[0].median_wavelength;
    if (stage->height > STEEPEST_NOISE * length) {
        un_world_warn(world,
                      "the noise of '%s' is %.3g m long, so it rises to %.3g m and not to the wind's %.3g: give it a "
                      "longer noise.length",
                      water->def.name, length, STEEPEST_NOISE * length, stage->height);
        stage->height = STEEPEST_NOISE * length;
    }
}

undine_status un_world_make_stage(undine_world *world, const un_water *water, const un_wave_extras *extras,
                                  const undine_weather_def *change, const un_weather *kin, un_stage *stage) {
    undine_ocean_def def = water->def;
    undine_weather_def_init(&stage->def, sizeof stage->def);
    stage->def.time = -UNDINE_MAX_TIME;
    stage->def.duration = 0;
    stage->stated_fetch = water->type == UNDINE_WATER_LAKE ? water->lake.wind_fetch : def.wind_fetch;
    if (change != NULL) {
        UN_TRY(weathered(water, change, &def, &world->error));
        stage->def = *change;
        stage->stated_fetch = change->wind_fetch;
    }
    un_settings_copy(undine_ocean_settings(), &def, undine_weather_settings(), &stage->def);
    stage->height = un_noise_height(&def);
    // The simple models keep their shape in any weather.
    bool is_simple = def.model != UNDINE_MODEL_SPECTRUM;
    un_wave_wish wish = {is_simple ? &water->def : &def, water->longest_tile, extras, fullest_model(kin),
                         water->type == UNDINE_WATER_RIVER};
    stage->model = is_simple && wish.kin != NULL ? un_wave_model_retain(kin->stages[0].model) : model_for(world, &wish);
    if (stage->model == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    if (def.model == UNDINE_MODEL_NOISE && def.noise_height == 0) {
        limit_noise(world, water, stage);
    }
    return UNDINE_OK;
}

static void give_number(undine_world *world, un_weather *weather) {
    weather->number = weather->count == 1 ? weather->stages[0].model->number : ++world->models_made;
}

undine_status un_world_publish_weather(undine_world *world, un_water *water, un_weather *weather) {
    give_number(world, weather);
    water->weather = weather;
    undine_status status = un_world_replace_water(world, water);
    un_weather_release(weather, &world->heap);
    return status;
}

static undine_status restage(undine_world *world, const un_water *water, const un_wave_extras *extras,
                             un_weather *made) {
    const un_weather *old = water->weather;
    for (uint32_t i = 0; i < (old != NULL ? old->count : 1); i++) {
        bool is_own = i == 0 && !made->is_pruned;
        undine_weather_def change = old != NULL ? un_stage_as_given(&old->stages[i]) : (undine_weather_def){0};
        un_stage stage;
        UN_TRY(un_world_make_stage(world, water, extras, is_own ? NULL : &change, made, &stage));
        un_weather_insert(made, &stage);
    }
    return UNDINE_OK;
}

undine_status un_world_make_weather(undine_world *world, const un_water *water, const un_wave_extras *extras,
                                    un_weather **made) {
    un_weather *weather = un_weather_like(&world->heap, water->weather, 0, 0);
    undine_status status = weather != NULL ? restage(world, water, extras, weather) : UN_FAIL_MEMORY(&world->error);
    if (status != UNDINE_OK) {
        un_weather_release(weather, &world->heap);
        return status;
    }
    give_number(world, weather);
    *made = weather;
    return UNDINE_OK;
}

undine_status un_world_rebuild_water(undine_world *world, un_water *water, const un_wave_extras *extras) {
    un_weather *made = NULL;
    UN_TRY(un_world_make_weather(world, water, extras, &made));
    return un_world_publish_weather(world, water, made);
}
