#include <undine/water.h>

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "settings/check.h"
#include "surface/describe.h"
#include "world/lakes.h"
#include "world/world.h"

/// A single wave breaks when it is this high for its depth (McCowan).
#define BREAKING_RATIO 0.78f

static void warn_if_too_shallow(const undine_world *world, undine_water handle) {
    const un_sheet *sheet = NULL;
    if (world->logger.write == NULL || un_surface_sheet(&world->current, handle, &sheet, NULL) != UNDINE_OK) {
        return;
    }
    const undine_ocean_def *def = &sheet->water->def;
    float height = un_sheet_state(sheet).significant_height;
    if (height > BREAKING_RATIO * def->depth) {
        char message[200];
        snprintf(message, sizeof message, "the waves of '%s' are %.3g m high in %.3g m of water; real ones would break",
                 def->name, (double)height, (double)def->depth);
        world->logger.write(world->logger.context, UNDINE_LOG_WARNING, message);
    }
}

static undine_status replace(undine_world *world, const un_water *water) {
    un_waters *waters = un_waters_with(&world->heap, world->published.waters, water);
    undine_status status = waters != NULL ? un_world_publish(world, (un_contents){waters, world->published.ground})
                                          : UN_FAIL_MEMORY(&world->error);
    un_waters_release(waters, &world->heap);
    return status;
}

/// A reference to a model that fits, shared with another water if one has it. Null if memory has run out.
static un_wave_model *model_for(undine_world *world, const un_wave_wish *wish) {
    const un_waters *waters = world->published.waters;
    for (uint32_t i = 0; waters != NULL && i < waters->count; i++) {
        if (un_wave_model_matches(waters->list[i].model, wish)) {
            return un_wave_model_retain(waters->list[i].model);
        }
    }
    un_wave_model *model = un_wave_model_create(&world->heap, &world->machine.jobs, wish, world->seed);
    if (model != NULL) {
        model->number = ++world->models_made;
    }
    return model;
}

static undine_status check_water(undine_world *world, const un_water *water, un_measured measured) {
    undine_water namesake = undine_water_find(&world->current, water->def.name);
    if (water->def.name[0] != '\0' && namesake.id != 0 && namesake.id != water->handle.id) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "name is '%s', and another water has that name", water->def.name);
    }
    if (water->def.source == UNDINE_SOURCE_MEASURED && measured.count == 0) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "source is 'measured', but the water has no spectrum: undine_water_set_spectrum gives it one");
    }
    return UNDINE_OK;
}

/// `water` has valid settings of its own type, and gets all that follows from them.
static undine_status put_water(undine_world *world, un_water *water, un_measured measured) {
    water->longest_tile = UN_OCEAN_TILE;
    if (water->type == UNDINE_WATER_LAKE) {
        un_lake_derive(water);
    }
    UN_TRY(check_water(world, water, measured));
    water->model = model_for(world, &(un_wave_wish){&water->def, water->longest_tile, measured});
    undine_status status = water->model != NULL ? replace(world, water) : UN_FAIL_MEMORY(&world->error);
    un_wave_model_release(water->model, &world->heap);
    if (status == UNDINE_OK) {
        warn_if_too_shallow(world, water->handle);
    }
    return status;
}

static undine_status read_settings(un_water *water, const void *def, undine_error *error) {
    return water->type == UNDINE_WATER_LAKE ? un_settings_read(undine_lake_settings(), &water->lake, def, error)
                                            : un_settings_read(undine_ocean_settings(), &water->def, def, error);
}

static undine_status find_water(undine_world *world, undine_water handle, const un_water **water) {
    *water = un_waters_find(world->published.waters, handle);
    if (*water == NULL) {
        return UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "water %u was destroyed, or never made",
                       (unsigned)handle.id);
    }
    return UNDINE_OK;
}

static undine_status create_water(undine_world *world, uint32_t type, const void *def, undine_water *created) {
    un_water water = {.type = type};
    UN_TRY(read_settings(&water, def, &world->error));
    undine_look_def_init(&water.look, sizeof water.look);
    UN_TRY(type == UNDINE_WATER_LAKE ? undine_look_def_preset(&water.look, "lake", &world->error) : UNDINE_OK);
    UN_TRY(un_world_take_handle(world, &world->water_handles, &water.handle.id));
    undine_status status = put_water(world, &water, (un_measured){0});
    if (status != UNDINE_OK) {
        un_handles_cancel(&world->water_handles, water.handle.id);
    } else if (created != NULL) {
        *created = water.handle;
    }
    return status;
}

static undine_status set_water(undine_world *world, undine_water handle, uint32_t type, const void *def) {
    const un_water *water = NULL;
    UN_TRY(find_water(world, handle, &water));
    UN_TRY(un_water_check_type(water, type, &world->error));
    un_water changed = *water;
    UN_TRY(read_settings(&changed, def, &world->error));
    return put_water(world, &changed, water->model->measured);
}

static undine_status set_look(undine_world *world, undine_water handle, const undine_look_def *def) {
    const un_water *water = NULL;
    UN_TRY(find_water(world, handle, &water));
    un_water changed = *water;
    UN_TRY(un_settings_read(undine_look_settings(), &changed.look, def, &world->error));
    return replace(world, &changed);
}

static undine_status use_samples(undine_world *world, const un_water *water, const un_spectrum_sample *samples,
                                 uint32_t count) {
    un_measured measured;
    undine_status status = un_measured_init(&measured, samples, count, &world->error);
    un_water changed = *water;
    *(water->type == UNDINE_WATER_LAKE ? &changed.lake.source : &changed.def.source) = UNDINE_SOURCE_MEASURED;
    return status == UNDINE_OK ? put_water(world, &changed, measured) : status;
}

static undine_status set_spectrum(undine_world *world, undine_water handle, const char *frequencies,
                                  const char *densities, uint32_t count, size_t stride) {
    const un_water *water = NULL;
    UN_TRY(find_water(world, handle, &water));
    if (frequencies == NULL || densities == NULL || count < 2 || count > UNDINE_MAX_SPECTRUM_SAMPLES) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "the spectrum has %u samples, and needs 2 to %d in arrays that are not null", (unsigned)count,
                       UNDINE_MAX_SPECTRUM_SAMPLES);
    }
    if (stride < sizeof(float)) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "the spectrum's stride is %u bytes, and must be at least sizeof(float)", (unsigned)stride);
    }
    un_spectrum_sample *samples = un_allocate(&world->heap, count * sizeof *samples);
    if (samples == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    for (size_t i = 0; i < count; i++) {
        memcpy(&samples[i].hertz, frequencies + i * stride, sizeof(float));
        memcpy(&samples[i].density, densities + i * stride, sizeof(float));
    }
    undine_status status = use_samples(world, water, samples, count);
    un_release(&world->heap, samples);
    return status;
}

static undine_status destroy_water(undine_world *world, undine_water handle) {
    const un_water *water = NULL;
    UN_TRY(find_water(world, handle, &water));
    UN_TRY(replace(world, &(un_water){.handle = handle}));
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

undine_status undine_water_set_spectrum(undine_world *world, undine_water water, const float *frequencies,
                                        const float *densities, uint32_t count, size_t stride) {
    return UN_CHANGE(world,
                     set_spectrum(world, water, (const char *)frequencies, (const char *)densities, count, stride));
}

undine_status undine_water_destroy(undine_world *world, undine_water water) {
    return UN_CHANGE(world, destroy_water(world, water));
}
