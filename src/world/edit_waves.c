// What a water's waves are made from besides its settings: a measured spectrum, listed waves or a normal map.
#include <string.h>

#include "base/error.h"
#include "settings/check.h"
#include "waves/gerstner.h"
#include "world/edit_waters.h"

enum { LONGEST_MAP_SIDE = 16385 };

static undine_status start_edit(undine_world *world, undine_water handle, un_water *water, un_wave_extras *extras) {
    UN_TRY(un_world_still_water(world, handle, water));
    *extras = water->weather->stages[0].model->extras;
    return UNDINE_OK;
}

static undine_status set_spectrum(undine_world *world, undine_water handle, const char *frequencies,
                                  const char *densities, uint32_t count, size_t stride) {
    un_water water;
    un_wave_extras extras;
    UN_TRY(start_edit(world, handle, &water, &extras));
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
    water.def.source = water.lake.source = UNDINE_SOURCE_MEASURED;
    water.def.model = water.lake.model = UNDINE_MODEL_SPECTRUM;
    undine_status status = un_measured_init(&extras.measured, samples, count, &world->error);
    status = status == UNDINE_OK ? un_world_put_water(world, &water, &extras) : status;
    un_release(&world->heap, samples);
    return status;
}

static undine_status set_waves(undine_world *world, undine_water handle, un_array waves) {
    uint32_t count = (uint32_t)waves.count;
    un_water water;
    un_wave_extras extras;
    UN_TRY(start_edit(world, handle, &water, &extras));
    UN_TRY(
        un_settings_read_array(undine_wave_settings(), extras.waves, UNDINE_MAX_GERSTNER_WAVES, waves, &world->error));
    double steepness = un_gerstner_steepness(extras.waves, count);
    if (steepness > 1 + 1e-6) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "the waves' steepness adds up to %.3g along one direction. Past 1 the surface would loop over "
                       "itself where their crests meet",
                       steepness);
    }
    extras.wave_count = count;
    water.def.model = water.lake.model = UNDINE_MODEL_GERSTNER;
    return un_world_put_water(world, &water, &extras);
}

typedef struct normal_map {
    const char *pixels;
    uint32_t sides[2];
    size_t row_stride;
} normal_map;

static un_vec3 normal_at(const normal_map *map, uint32_t column, uint32_t row) {
    float color[3];
    memcpy(color, map->pixels + row % map->sides[1] * map->row_stride + column % map->sides[0] * sizeof color,
           sizeof color);
    un_vec3 normal = un_add_scaled(un_vec(-1, -1, -1), un_from_floats(color), 2);
    return un_length(normal) < 10 ? normal : un_axis(2);
}

/// The mean over a texel of the tile, of samples between the map's pixels.
static un_vec3 resample(const normal_map *map, int column, int row) {
    uint32_t taps[2] = {1 + (map->sides[0] - 1) / UNDINE_TILE_TEXELS, 1 + (map->sides[1] - 1) / UNDINE_TILE_TEXELS};
    un_vec3 sum = {{0}};
    for (uint32_t tap = 0; tap < taps[0] * taps[1]; tap++) {
        uint32_t down = tap / taps[0];
        double x = (column + (double)(tap % taps[0]) / taps[0]) * map->sides[0] / UNDINE_TILE_TEXELS;
        double y = (row + (double)down / taps[1]) * map->sides[1] / UNDINE_TILE_TEXELS;
        uint32_t left = (uint32_t)x;
        uint32_t top = (uint32_t)y;
        sum = un_add(sum, un_mix(un_mix(normal_at(map, left, top), normal_at(map, left + 1, top), x - left),
                                 un_mix(normal_at(map, left, top + 1), normal_at(map, left + 1, top + 1), x - left),
                                 y - top));
    }
    return un_unit(sum);
}

/// Green is towards the top of the picture, which is -Z.
static void find_slopes(const normal_map *map, un_ripple_map slopes) {
    for (int i = 0; i < UNDINE_TILE_TEXELS * UNDINE_TILE_TEXELS; i++) {
        un_vec3 normal = resample(map, i % UNDINE_TILE_TEXELS, i / UNDINE_TILE_TEXELS);
        double per_step = 1 / (un_max(normal.of[2], 0.5) * UN_RIPPLE_STEP);
        slopes[i][0] = (int16_t)un_round(-normal.of[0] * per_step);
        slopes[i][1] = (int16_t)un_round(normal.of[1] * per_step);
    }
}

static undine_status set_ripples(undine_world *world, undine_water handle, const normal_map *map) {
    un_water water;
    un_wave_extras extras;
    UN_TRY(start_edit(world, handle, &water, &extras));
    extras.ripples = NULL;
    if (map->pixels == NULL) {
        return un_world_put_water(world, &water, &extras);
    }
    if (map->sides[0] < 2 || map->sides[1] < 2 || map->sides[0] > LONGEST_MAP_SIDE ||
        map->sides[1] > LONGEST_MAP_SIDE || map->row_stride < map->sides[0] * sizeof(float[3])) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "the normal map is %u by %u, and must be from 2 to %d each way with rows that do not overlap",
                       (unsigned)map->sides[0], (unsigned)map->sides[1], LONGEST_MAP_SIDE);
    }
    extras.ripples = un_allocate(&world->heap, sizeof *extras.ripples);
    if (extras.ripples == NULL) {
        return UN_FAIL_MEMORY(&world->error);
    }
    find_slopes(map, *extras.ripples);
    undine_status status = un_world_put_water(world, &water, &extras);
    un_release(&world->heap, extras.ripples);
    return status;
}

undine_status undine_water_set_spectrum(undine_world *world, undine_water water, const float *frequencies,
                                        const float *densities, uint32_t count, size_t stride) {
    return UN_CHANGE(world,
                     set_spectrum(world, water, (const char *)frequencies, (const char *)densities, count, stride));
}

undine_status undine_water_set_waves(undine_world *world, undine_water water, const undine_wave_def *waves,
                                     uint32_t count, size_t stride) {
    return UN_CHANGE(world, set_waves(world, water, (un_array){waves, count, stride}));
}

undine_status undine_water_set_ripples(undine_world *world, undine_water water, const float *pixels, uint32_t width,
                                       uint32_t height, size_t row_stride) {
    normal_map map = {(const char *)pixels, {width, height}, row_stride};
    return UN_CHANGE(world, set_ripples(world, water, &map));
}
