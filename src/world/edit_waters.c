#include "world/edit_waters.h"

#include "base/error.h"
#include "settings/check.h"
#include "surface/describe.h"
#include "world/batch.h"
#include "world/in_place.h"
#include "world/lakes.h"
#include "world/rivers.h"

/// A single wave breaks when it is this high for its depth (McCowan).
#define BREAKING_RATIO 0.78f

void un_world_warn_if_too_shallow(const undine_world *world, undine_water handle) {
    const un_sheet *sheet = NULL;
    if (un_surface_sheet(&world->current, handle, &sheet, NULL) != UNDINE_OK) {
        return;
    }
    const undine_ocean_def *def = &sheet->water->def;
    float height = un_sheet_state(sheet).significant_height;
    if (height > BREAKING_RATIO * def->depth) {
        un_world_warn(world, "the waves of '%s' are %.3g m high in %.3g m of water; real ones would break", def->name,
                      (double)height, (double)def->depth);
    }
}

undine_status un_world_replace_water(undine_world *world, const un_water *water) {
    if (world->draft != NULL) {
        return un_batch_put(world, water);
    }
    bool is_appended = false;
    UN_TRY(un_world_append_water(world, water, &is_appended));
    if (is_appended) {
        return UNDINE_OK;
    }
    un_waters *waters = un_waters_with(&world->heap, world->published.waters, water);
    undine_status status = waters != NULL ? un_world_publish(world, (un_contents){waters, world->published.ground})
                                          : UN_FAIL_MEMORY(&world->error);
    un_waters_release(waters, &world->heap);
    return status;
}

undine_status un_water_complete(un_water *water, const un_wave_extras *extras, undine_error *error) {
    water->longest_tile = UN_OCEAN_TILE;
    if (water->type == UNDINE_WATER_LAKE) {
        un_lake_derive(water);
    } else if (water->type == UNDINE_WATER_RIVER) {
        un_river_derive(water);
    }
    un_wind_resolve(&water->def);
    if (water->def.source == UNDINE_SOURCE_MEASURED && extras->measured.count == 0) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "source is 'measured', but the water has no spectrum: undine_water_set_spectrum gives it one");
    }
    if (water->def.gerstner_steepness > 1) {
        return UN_FAIL(
            error, UNDINE_INVALID,
            "gerstner.steepness is %g. At 1 a crest is a cusp, and past that the surface would loop over itself",
            (double)water->def.gerstner_steepness);
    }
    return UNDINE_OK;
}

undine_status un_world_put_water(undine_world *world, un_water *water, const un_wave_extras *extras) {
    UN_TRY(un_water_complete(water, extras, &world->error));
    const un_water *namesake =
        water->def.name[0] != '\0' ? un_waters_named(un_world_waters(world), water->def.name) : NULL;
    if (namesake != NULL && namesake->handle.id != water->handle.id) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "name is '%s', and another water has that name", water->def.name);
    }
    UN_TRY(un_world_rebuild_water(world, water, extras));
    if (world->draft == NULL) {
        un_world_warn_if_too_shallow(world, water->handle);
    }
    return UNDINE_OK;
}

static undine_status read_settings(un_water *water, const void *def, undine_error *error) {
    return water->type == UNDINE_WATER_LAKE ? un_settings_read(undine_lake_settings(), &water->lake, def, error)
                                            : un_settings_read(undine_ocean_settings(), &water->def, def, error);
}

undine_status un_world_water(undine_world *world, undine_water handle, un_water *water) {
    const un_water *found = un_waters_find(un_world_waters(world), handle);
    if (found == NULL || found->weather == NULL) {
        return UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "water %u was destroyed, or never made",
                       (unsigned)handle.id);
    }
    *water = *found;
    return UNDINE_OK;
}

undine_status un_world_still_water(undine_world *world, undine_water handle, un_water *water) {
    UN_TRY(un_world_water(world, handle, water));
    return water->type != UNDINE_WATER_RIVER
               ? UNDINE_OK
               : UN_FAIL(&world->error, UNDINE_INVALID,
                         "water '%s' is a river, which has no tide, zones or waves of its own", water->def.name);
}

undine_status un_world_add_water(undine_world *world, un_water *water, undine_water *created) {
    undine_look_def_init(&water->look, sizeof water->look);
    if (water->type != UNDINE_WATER_OCEAN) {
        UN_TRY(
            undine_look_def_preset(&water->look, water->type == UNDINE_WATER_LAKE ? "lake" : "river", &world->error));
    }
    UN_TRY(un_world_take_handle(world, &world->water_handles, &water->handle.id));
    undine_status status = un_world_put_water(world, water, &(un_wave_extras){0});
    if (status != UNDINE_OK) {
        un_handles_cancel(&world->water_handles, water->handle.id);
    } else if (created != NULL) {
        *created = water->handle;
    }
    return status;
}

static undine_status create_water(undine_world *world, uint32_t type, const void *def, undine_water *created) {
    un_water water = {.type = type};
    UN_TRY(read_settings(&water, def, &world->error));
    return un_world_add_water(world, &water, created);
}

static undine_status set_water(undine_world *world, undine_water handle, uint32_t type, const void *def) {
    un_water water;
    UN_TRY(un_world_water(world, handle, &water));
    UN_TRY(un_water_check_type(&water, type, &world->error));
    UN_TRY(read_settings(&water, def, &world->error));
    return un_world_put_water(world, &water, &water.weather->stages[0].model->extras);
}

static undine_status set_look(undine_world *world, undine_water handle, const undine_look_def *def) {
    un_water water;
    UN_TRY(un_world_water(world, handle, &water));
    UN_TRY(un_settings_read(undine_look_settings(), &water.look, def, &world->error));
    bool is_changed = world->draft == NULL && un_world_change_look(world, &water);
    return is_changed ? UNDINE_OK : un_world_replace_water(world, &water);
}

static undine_status destroy_water(undine_world *world, undine_water handle) {
    un_water water;
    UN_TRY(un_world_water(world, handle, &water));
    UN_TRY(un_world_replace_water(world, &(un_water){.handle = handle}));
    un_handles_give_back(&world->water_handles, handle.id);
    return UNDINE_OK;
}

undine_status undine_ocean_create(undine_world *world, const undine_ocean_def *def, undine_water *water) {
    return UN_CHANGE(world, create_water(world, UNDINE_WATER_OCEAN, def, water));
}

undine_status undine_ocean_set(undine_world *world, undine_water water, const undine_ocean_def *def) {
    return UN_CHANGE(world, set_water(world, water, UNDINE_WATER_OCEAN, def));
}

undine_status undine_lake_create(undine_world *world, const undine_lake_def *def, undine_water *water) {
    return UN_CHANGE(world, create_water(world, UNDINE_WATER_LAKE, def, water));
}

undine_status undine_lake_set(undine_world *world, undine_water water, const undine_lake_def *def) {
    return UN_CHANGE(world, set_water(world, water, UNDINE_WATER_LAKE, def));
}

undine_status undine_water_set_look(undine_world *world, undine_water water, const undine_look_def *def) {
    return UN_CHANGE(world, set_look(world, water, def));
}

undine_status undine_water_destroy(undine_world *world, undine_water water) {
    return UN_CHANGE(world, destroy_water(world, water));
}
