// What a surface tells about each water's weather, zones and Gerstner waves.
#include <undine/weather.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "surface/describe.h"

undine_status undine_water_forecast(const undine_surface *surface, undine_water water, double time,
                                    undine_weather_def *def, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    UN_TRY(un_check_time(time, error));
    const un_weather *weather = sheet->water->weather;
    undine_weather_def whole = un_stage_as_given(&weather->stages[un_weather_stage_at(weather, time)]);
    whole.wind_scale = UNDINE_WIND_SCALE_SPEED;
    whole.time = time;
    whole.duration = undine_settings_find(undine_weather_settings(), "duration")->defaults[0];
    return un_sized_write(def, size, &whole, sizeof whole, error);
}

undine_status undine_water_weather_at(const undine_surface *surface, undine_water water, uint32_t index,
                                      undine_weather_def *def, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    const un_weather *weather = sheet->water->weather;
    uint32_t first = weather->is_pruned ? 0 : 1;
    if (index >= weather->count - first) {
        return UN_FAIL(error, UNDINE_PAST_END, "the water has no change of weather %u", (unsigned)index);
    }
    undine_weather_def whole = un_stage_as_given(&weather->stages[first + index]);
    return un_sized_write(def, size, &whole, sizeof whole, error);
}

undine_status undine_water_tide_at(const undine_surface *surface, undine_water water, uint32_t index,
                                   undine_tide_def *def, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    const un_tide_table *table = sheet->water->tides;
    if (table == NULL || index >= table->count) {
        return UN_FAIL(error, UNDINE_PAST_END, "the water's table of tides has no point %u", (unsigned)index);
    }
    return un_sized_write(def, size, &table->points[index], sizeof(undine_tide_def), error);
}

undine_status undine_water_zone_at(const undine_surface *surface, undine_water water, uint32_t index,
                                   undine_zone_def *def, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    if (index >= sheet->water->zones.count) {
        return UN_FAIL(error, UNDINE_PAST_END, "the water has no zone %u", (unsigned)index);
    }
    return un_sized_write(def, size, &sheet->water->zones.list[index], sizeof(undine_zone_def), error);
}

undine_status undine_water_spectrum(const undine_surface *surface, undine_water water,
                                    float frequencies[UNDINE_SPECTRUM_BANDS], float densities[UNDINE_SPECTRUM_BANDS],
                                    undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    if (frequencies == NULL || densities == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the frequencies or the densities are null");
    }
    uint64_t host_mode = un_float_mode_enter();
    double scale = (double)sheet->waves.scale;
    for (int band = 0; band < UNDINE_SPECTRUM_BANDS; band++) {
        double variance = scale * scale * (double)sheet->fields->model->bands.variances[band];
        frequencies[band] = (float)un_band_start(band + 0.5);
        densities[band] = (float)(variance / (un_band_start(band + 1) - un_band_start(band)));
    }
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}

static void describe_gerstner(undine_layers *layers, const un_open_waves *waves, const double origin[2]) {
    const un_gerstner *all = waves->gerstner;
    float shift_gain = waves->gerstner_gain * waves->gerstner_choppiness;
    layers->wave_count = all->count;
    layers->lift = waves->gerstner_gain * shift_gain * (float)all->moments.lift;
    for (uint32_t w = 0; w < all->count; w++) {
        const un_live_group *travel = &waves->gerstner_phases[w];
        layers->wave_turns[w] = un_live_turns_at(travel, origin);
        layers->wave_turns_per_second[w] = travel->turns_per_second;
        layers->wave_amplitudes[w] = waves->gerstner_gain * all->waves[w].amplitude;
        for (int axis = 0; axis < 2; axis++) {
            layers->wave_turns_per_metre[w][axis] = travel->turns_per_metre[axis];
            layers->wave_shifts[w][axis] = shift_gain * all->waves[w].shift[axis];
        }
    }
}

undine_status undine_water_layers(const undine_surface *surface, undine_water water, const double origin[2],
                                  undine_layers *layers, size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    UN_TRY(un_check_origin(origin, error));
    const un_airs *airs = &sheet->airs;
    undine_layers whole = {
        .grain = sheet->water->def.wind_direction,
        .blown = {airs->blown[0], airs->blown[1]},
        .wind_directions = {airs->directions[0], airs->directions[1]},
        .wind_turned = airs->turned,
        .zone_count = sheet->waves.zone_count,
        .greatest_zone = sheet->waves.greatest_zone,
    };
    uint64_t host_mode = un_float_mode_enter();
    for (uint32_t i = 0; i < whole.zone_count; i++) {
        const un_live_zone *zone = &sheet->waves.zones[i];
        for (int axis = 0; axis < 2; axis++) {
            whole.zone_centers[i][axis] =
                (float)(un_zone_center(&sheet->water->zones.list[i], axis, surface->time) - origin[axis]);
            whole.zone_axes[i][axis] = zone->axis[axis];
            whole.zone_half_sizes[i][axis] = zone->half_size[axis];
        }
        whole.zone_radii[i] = zone->radius;
        whole.zone_falloffs[i] = 1 / zone->per_falloff;
        whole.zone_scales[i] = zone->scale;
    }
    if (sheet->waves.gerstner != NULL) {
        describe_gerstner(&whole, &sheet->waves, origin);
    }
    un_float_mode_leave(host_mode);
    return un_sized_write(layers, size, &whole, sizeof whole, error);
}
