// A water is saved as what it was made from, and made again. One that has not changed is kept as it is.
#include <string.h>

#include "base/error.h"
#include "snapshot/parts.h"
#include "waves/gerstner.h"
#include "world/edit_waters.h"

/// Reading allocates the lists of a water that has only its settings, and of its extras.
typedef struct coder {
    un_stream *stream;
    /// Null unless it reads.
    un_staged *staged;
} coder;

static undine_status provide(const coder *with, void *pointer, size_t bytes) {
    return with->staged != NULL ? un_staged_allocate(with->staged, pointer, 1, bytes) : UNDINE_OK;
}

static undine_status code_measured(const coder *with, un_measured *measured) {
    un_stream_count(with->stream, &measured->count, UNDINE_MAX_SPECTRUM_SAMPLES);
    if (measured->count == 0) {
        return UNDINE_OK;
    }
    UN_TRY(provide(with, &measured->samples, measured->count * sizeof measured->samples[0]));
    for (uint32_t i = 0; i < measured->count; i++) {
        un_spectrum_sample *sample = (un_spectrum_sample *)&measured->samples[i];
        un_stream_floats(with->stream, &sample->hertz, 1, (float)UN_GREATEST_VALUE);
        un_stream_floats(with->stream, &sample->density, 1, (float)UN_GREATEST_VALUE);
    }
    if (with->staged != NULL) {
        un_measured checked;
        un_stream_require(with->stream, measured->count > 1 && un_measured_init(&checked, measured->samples,
                                                                                measured->count, NULL) == UNDINE_OK);
        *measured = with->stream->has_failed ? *measured : checked;
    }
    return UNDINE_OK;
}

static undine_status code_extras(const coder *with, un_wave_extras *extras) {
    UN_TRY(code_measured(with, &extras->measured));
    un_stream_count(with->stream, &extras->wave_count, UNDINE_MAX_GERSTNER_WAVES);
    for (uint32_t i = 0; i < extras->wave_count; i++) {
        un_code_settings(with->stream, undine_wave_settings(), &extras->waves[i]);
    }
    un_stream_require(with->stream,
                      with->stream->has_failed || un_gerstner_steepness(extras->waves, extras->wave_count) < 1.001);
    bool has_ripples = extras->ripples != NULL;
    un_stream_flag(with->stream, &has_ripples);
    UN_TRY(has_ripples ? provide(with, &extras->ripples, sizeof *extras->ripples) : UNDINE_OK);
    for (int i = 0; has_ripples && extras->ripples != NULL && i < UNDINE_TILE_TEXELS * UNDINE_TILE_TEXELS; i++) {
        int16_t *slopes = (*extras->ripples)[i];
        uint32_t both = (uint16_t)slopes[0] | (uint32_t)(uint16_t)slopes[1] << 16;
        un_stream_u32(with->stream, &both);
        if (with->staged != NULL) {
            slopes[0] = (int16_t)both;
            slopes[1] = (int16_t)(both >> 16);
        }
    }
    return UNDINE_OK;
}

static undine_status code_timeline(const coder *with, un_weather **pointer) {
    uint32_t count = with->staged == NULL ? (*pointer)->count : 0;
    un_stream_count(with->stream, &count, UNDINE_MAX_WEATHER + 1);
    un_stream_require(with->stream, count > 0);
    UN_TRY(provide(with, pointer, sizeof **pointer + count * sizeof(un_stage)));
    un_weather *weather = *pointer;
    un_stream_flag(with->stream, &weather->is_pruned);
    un_code_vector(with->stream, &weather->blown, UN_GREATEST_VALUE);
    for (uint32_t i = weather->is_pruned ? 0 : 1; i < count; i++) {
        undine_weather_def change = un_stage_as_given(&weather->stages[i]);
        un_code_settings(with->stream, undine_weather_settings(), &change);
        if (with->staged != NULL) {
            weather->stages[i] = (un_stage){.def = change, .stated_fetch = change.wind_fetch};
        }
    }
    if (with->staged != NULL) {
        weather->count = count;
    }
    return UNDINE_OK;
}

static undine_status code_tides(const coder *with, un_tide_table **pointer) {
    uint32_t count = *pointer != NULL ? (*pointer)->count : 0;
    un_stream_count(with->stream, &count, UN_MOST_TIDES);
    if (count == 0) {
        return UNDINE_OK;
    }
    UN_TRY(provide(with, pointer, sizeof **pointer + count * sizeof(undine_tide_def)));
    un_tide_table *table = *pointer;
    if (with->staged != NULL) {
        table->references = 1;
        table->count = count;
    }
    for (uint32_t i = 0; table != NULL && i < count; i++) {
        un_code_settings(with->stream, undine_tide_settings(), &table->points[i]);
        un_stream_require(with->stream, i == 0 || table->points[i].time > table->points[i - 1].time);
    }
    return UNDINE_OK;
}

static undine_status code_plan(const coder *with, un_plan **plan) {
    undine_river_def def = with->staged == NULL ? (*plan)->def : (undine_river_def){0};
    uint32_t count = with->staged == NULL ? (*plan)->point_count : 0;
    undine_river_point_def *points = with->staged == NULL ? (*plan)->points : NULL;
    un_code_settings(with->stream, undine_river_settings(), &def);
    un_stream_count(with->stream, &count, UNDINE_MAX_RIVER_POINTS);
    UN_TRY(provide(with, &points, (count + 1) * sizeof *points));
    for (uint32_t i = 0; points != NULL && i < count; i++) {
        un_code_settings(with->stream, undine_river_point_settings(), &points[i]);
    }
    if (with->staged == NULL) {
        return UNDINE_OK;
    }
    undine_world *world = with->staged->world;
    undine_status status = un_staged_check(with->staged);
    status = status == UNDINE_OK
                 ? un_plan_create(&world->heap, &def, (un_array){points, count, sizeof *points}, plan, &world->error)
                 : status;
    un_release(&world->heap, points);
    return status;
}

static undine_status code_water(const coder *with, un_water *water, un_wave_extras *extras) {
    un_stream_count(with->stream, &water->type, UNDINE_WATER_RIVER);
    if (water->type == UNDINE_WATER_RIVER) {
        UN_TRY(code_plan(with, &water->plan));
    } else if (water->type == UNDINE_WATER_LAKE) {
        un_code_settings(with->stream, undine_lake_settings(), &water->lake);
    } else {
        un_code_settings(with->stream, undine_ocean_settings(), &water->def);
    }
    un_code_settings(with->stream, undine_look_settings(), &water->look);
    un_stream_count(with->stream, &water->zones.count, UNDINE_MAX_ZONES);
    for (uint32_t i = 0; i < water->zones.count; i++) {
        un_code_settings(with->stream, undine_zone_settings(), &water->zones.list[i]);
    }
    UN_TRY(code_tides(with, &water->tides));
    UN_TRY(code_timeline(with, &water->weather));
    return code_extras(with, extras);
}

/// Writes or compares.
static void put_water(un_stream *stream, const un_water *water) {
    un_water copy = *water;
    code_water(&(coder){stream, NULL}, &copy, &water->weather->stages[0].model->extras);
}

void un_save_waters(un_stream *stream, const undine_world *world) {
    un_save_handles(stream, world->draft != NULL ? &world->committed_water_handles : &world->water_handles);
    un_stream_u32(stream, &(uint32_t){world->current.sheet_count});
    for (uint32_t i = 0; i < world->current.sheet_count; i++) {
        un_stream_u32(stream, &(uint32_t){world->current.sheets[i].water->handle.id});
        put_water(stream, world->current.sheets[i].water);
    }
}

static bool keep_if_same(un_staged *staged, un_water *water) {
    const un_water *own = un_waters_find(staged->world->published.waters, water->handle);
    un_stream trial = staged->stream;
    trial.job = UN_STREAM_COMPARES;
    if (own != NULL) {
        put_water(&trial, own);
    }
    if (own == NULL || trial.has_failed) {
        return false;
    }
    *water = *own;
    un_water_retain(water);
    staged->stream.at = trial.at;
    return true;
}

static undine_status make_again(un_staged *staged, un_water *water) {
    undine_world *world = staged->world;
    un_wave_extras extras = {0};
    un_weather *made = NULL;
    undine_status status = code_water(&(coder){&staged->stream, staged}, water, &extras);
    status = status == UNDINE_OK ? un_staged_check(staged) : status;
    status = status == UNDINE_OK ? un_water_complete(water, &extras, &world->error) : status;
    world->staged_waters = staged->waters;
    status = status == UNDINE_OK ? un_world_make_weather(world, water, &extras, &made) : status;
    world->staged_waters = NULL;
    un_release(&world->heap, (void *)extras.measured.samples);
    un_release(&world->heap, extras.ripples);
    un_release(&world->heap, water->weather);
    water->weather = made;
    if (status != UNDINE_OK) {
        un_release(&world->heap, water->tides);
        un_plan_release(water->plan, &world->heap);
        return status;
    }
    const un_water *own = un_waters_find(world->published.waters, water->handle);
    bool is_same = own != NULL && own->type == water->type && strcmp(own->def.name, water->def.name) == 0;
    water->shore = is_same ? un_shore_retain(own->shore) : NULL;
    return UNDINE_OK;
}

undine_status un_stage_waters(un_staged *staged) {
    uint32_t count = 0;
    UN_TRY(un_stage_handles(staged, &staged->water_handles));
    un_stream_count(&staged->stream, &count, staged->water_handles.capacity);
    UN_TRY(un_staged_check(staged));
    staged->waters = un_waters_create(&staged->world->heap, count);
    if (staged->waters == NULL) {
        return UN_FAIL_MEMORY(&staged->world->error);
    }
    while (staged->waters->count < count) {
        un_water water = {0};
        un_stream_u32(&staged->stream, &water.handle.id);
        un_stream_require(&staged->stream, un_handles_claim(&staged->water_handles, water.handle.id));
        UN_TRY(keep_if_same(staged, &water) ? UNDINE_OK : make_again(staged, &water));
        un_waters_append(staged->waters, &water);
        un_water_release(&water, &staged->world->heap);
    }
    return un_staged_check(staged);
}
