#include <undine/water.h>

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "surface/describe.h"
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
    un_waters *waters = un_waters_with(&world->heap, world->published, water);
    undine_status status = waters != NULL ? un_world_publish(world, waters) : UN_FAIL_MEMORY(&world->error);
    un_waters_release(waters, &world->heap);
    return status;
}

/// A reference to a model that fits, shared with another water if one has it. Null if memory has run out.
static un_wave_model *model_for(undine_world *world, const undine_ocean_def *def, un_measured measured) {
    for (uint32_t i = 0; world->published != NULL && i < world->published->count; i++) {
        if (un_wave_model_matches(world->published->list[i].model, def, measured)) {
            return un_wave_model_retain(world->published->list[i].model);
        }
    }
    return un_wave_model_create(&world->heap, &world->machine.jobs, def, measured, world->seed);
}

static undine_status check_ocean(undine_world *world, const un_water *water, un_measured measured) {
    UN_TRY(undine_settings_validate(undine_ocean_settings(), &water->def, &world->error));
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

static undine_status put_ocean(undine_world *world, undine_water handle, const undine_ocean_def *def,
                               un_measured measured) {
    un_water water = {.handle = handle};
    undine_ocean_def_init(&water.def, sizeof water.def);
    UN_TRY(un_sized_read(&water.def, sizeof water.def, def, "undine_ocean_def", &world->error));
    UN_TRY(check_ocean(world, &water, measured));
    uint64_t host_mode = un_float_mode_enter();
    water.model = model_for(world, &water.def, measured);
    un_float_mode_leave(host_mode);
    undine_status status = water.model != NULL ? replace(world, &water) : UN_FAIL_MEMORY(&world->error);
    un_wave_model_release(water.model, &world->heap);
    if (status == UNDINE_OK) {
        warn_if_too_shallow(world, handle);
    }
    return status;
}

static undine_status find_water(undine_world *world, undine_water handle, const un_water **water) {
    *water = un_waters_find(world->published, handle);
    if (*water == NULL) {
        return UN_FAIL(&world->error, UNDINE_STALE_HANDLE, "water %u was destroyed, or never made",
                       (unsigned)handle.id);
    }
    return UNDINE_OK;
}

static undine_status create_ocean(undine_world *world, const undine_ocean_def *def, undine_water *created) {
    undine_water handle = {un_handles_take(&world->water_handles, &world->heap)};
    if (handle.id == 0) {
        return UN_FAIL(&world->error, UNDINE_OUT_OF_MEMORY, "out of memory, or of room for more than %d waters",
                       UN_MAX_HANDLES);
    }
    undine_status status = put_ocean(world, handle, def, (un_measured){0});
    if (status != UNDINE_OK) {
        un_handles_cancel(&world->water_handles, handle.id);
    } else if (created != NULL) {
        *created = handle;
    }
    return status;
}

static undine_status set_ocean(undine_world *world, undine_water handle, const undine_ocean_def *def) {
    const un_water *water = NULL;
    UN_TRY(find_water(world, handle, &water));
    return put_ocean(world, handle, def, water->model->measured);
}

static undine_status use_samples(undine_world *world, const un_water *water, const un_spectrum_sample *samples,
                                 uint32_t count) {
    un_measured measured;
    uint64_t host_mode = un_float_mode_enter();
    undine_status status = un_measured_init(&measured, samples, count, &world->error);
    un_float_mode_leave(host_mode);
    undine_ocean_def def = water->def;
    def.source = UNDINE_SOURCE_MEASURED;
    return status == UNDINE_OK ? put_ocean(world, water->handle, &def, measured) : status;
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
    return world != NULL ? un_world_report(world, create_ocean(world, def, water)) : UNDINE_INVALID;
}

undine_status undine_ocean_set(undine_world *world, undine_water water, const undine_ocean_def *def) {
    return world != NULL ? un_world_report(world, set_ocean(world, water, def)) : UNDINE_INVALID;
}

undine_status undine_water_set_spectrum(undine_world *world, undine_water water, const float *frequencies,
                                        const float *densities, uint32_t count, size_t stride) {
    if (world == NULL) {
        return UNDINE_INVALID;
    }
    return un_world_report(
        world, set_spectrum(world, water, (const char *)frequencies, (const char *)densities, count, stride));
}

undine_status undine_water_destroy(undine_world *world, undine_water water) {
    return world != NULL ? un_world_report(world, destroy_water(world, water)) : UNDINE_INVALID;
}
