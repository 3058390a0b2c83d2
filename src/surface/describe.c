// What a surface tells about each of its waters, besides the answers at points.
#include "surface/describe.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "math/elementary.h"
#include "waves/laws.h"
#include "waves/patterns.h"

/// In standard deviations. A Gaussian passes 4.75 once in a million; wave groups make the tail heavier.
#define HIGHEST_CREST 6.0
/// The whitecap law is for the open sea. Waves lower than this, in m, break less.
#define FULLY_BREAKING_HEIGHT 0.5

undine_water_info un_sheet_state(const un_sheet *sheet) {
    const undine_ocean_def *def = &sheet->water->def;
    const un_wave_model *model = sheet->fields->model;
    double deviation = un_open_waves_deviation(&sheet->waves);
    double speed = sheet->airs.speed;
    double heading = sheet->airs.direction / 360;
    double cover = un_whitecap_law(speed) * un_min(4 * deviation / FULLY_BREAKING_HEIGHT, 1);
    undine_water_info state = {
        .type = sheet->water->type,
        .model = def->model,
        .source = def->source,
        .level = sheet->waves.level,
        .depth = def->depth,
        .density = def->density,
        .current = {def->current[0], def->current[1]},
        .wave_scale = def->wave_scale,
        .wind_direction = (float)sheet->airs.direction,
        .fetch = (float)sheet->airs.fetch,
        .wind = {(float)(speed * un_sin_turns(heading)), 0, (float)(speed * un_cos_turns(heading))},
        .significant_height = (float)(4 * deviation),
        .highest_crest = (float)((double)sheet->waves.level + un_sheet_reach(sheet, HIGHEST_CREST)),
        .whitecap_cover = (float)un_min(cover, 1),
    };
    if (sheet->river.river != NULL) {
        state.highest_crest += (float)(sheet->river.river->highest - (double)sheet->waves.level);
    }
    if (deviation > 0) {
        state.peak_period = (float)(UN_TAU / model->peak_frequency);
        state.peak_wavelength = (float)(UN_TAU / un_wavenumber(model->peak_frequency, model->medium.depth));
    }
    return state;
}

undine_status undine_water_describe(const undine_surface *surface, undine_water water, undine_water_info *info,
                                    size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    uint64_t host_mode = un_float_mode_enter();
    undine_water_info whole = un_sheet_state(sheet);
    undine_status status = un_sized_write(info, size, &whole, sizeof whole, error);
    un_float_mode_leave(host_mode);
    return status;
}

undine_status undine_ocean_get(const undine_surface *surface, undine_water water, undine_ocean_def *def, size_t size,
                               undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    UN_TRY(un_water_check_type(sheet->water, UNDINE_WATER_OCEAN, error));
    return un_sized_write(def, size, &sheet->water->def, sizeof sheet->water->def, error);
}

undine_status undine_lake_get(const undine_surface *surface, undine_water water, undine_lake_def *def, size_t size,
                              undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    UN_TRY(un_water_check_type(sheet->water, UNDINE_WATER_LAKE, error));
    return un_sized_write(def, size, &sheet->water->lake, sizeof sheet->water->lake, error);
}

undine_status undine_water_get_look(const undine_surface *surface, undine_water water, undine_look_def *def,
                                    size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    return un_sized_write(def, size, &sheet->water->look, sizeof sheet->water->look, error);
}

undine_status undine_water_outline(const undine_surface *surface, undine_water water, undine_outline *outline,
                                   size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    return un_sized_write(outline, size, &sheet->water->outline, sizeof sheet->water->outline, error);
}

static undine_cascade describe_cascade(const un_open_waves *waves, uint32_t index, const double origin[2]) {
    const un_live_cascade *live = &waves->cascades[index];
    const un_cascade *model = live->model;
    undine_cascade cascade = {
        .row_texels = UN_ROW_TEXELS,
        .tiles_per_metre = (float)un_turns_per_metre(model->tile.rate),
        .displaces = model->displaces ? 1 : 0,
        // Ripples keep their slopes whatever the height of the noise under them.
        .gain = model->scroll.kind == UN_PATTERN_RIPPLES ? (float)un_groups_gain() : waves->gain,
        .choppiness = waves->choppiness,
        .lift = live->lift,
        .slope_variance = (float)model->moments.slope_variance,
        .stretch_variance = (float)model->moments.stretch_variance,
        .shift_variance = (float)model->moments.shift_variance,
        .height_variance = (float)model->moments.height_variance,
        .curvature_variance = (float)model->moments.curvature_variance,
    };
    for (int axis = 0; axis < 2; axis++) {
        double turns = live->origin[axis] * 0x1p-32 + un_turns_at(model->tile.rate, origin[axis]);
        cascade.origin_in_tile[axis] = (float)(turns - un_round(turns));
    }
    for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
        cascade.planes[p] = (const int16_t *)live->planes[p];
        cascade.steps[p][0] = live->units[p][0] * 0x1p16f;
        cascade.steps[p][1] = live->units[p][1] * 0x1p16f;
    }
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        const un_live_group *group = &live->groups[g];
        cascade.group_turns[g] = un_live_turns_at(group, origin);
        cascade.group_turns_per_metre[g][0] = group->turns_per_metre[0];
        cascade.group_turns_per_metre[g][1] = group->turns_per_metre[1];
    }
    return cascade;
}

undine_status un_check_origin(const double origin[2], undine_error *error) {
    return origin != NULL && un_abs(origin[0]) + un_abs(origin[1]) < 0x1p52
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "the origin is null or not finite");
}

undine_status un_check_cascade(uint32_t index, undine_error *error) {
    return index < UNDINE_CASCADE_COUNT ? UNDINE_OK
                                        : UN_FAIL(error, UNDINE_PAST_END, "the cascade is %u, and must be from 0 to %d",
                                                  (unsigned)index, UNDINE_CASCADE_COUNT - 1);
}

undine_status undine_water_cascade_at(const undine_surface *surface, undine_water water, uint32_t index,
                                      const double origin[2], undine_cascade *cascade, size_t size,
                                      undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    UN_TRY(un_check_cascade(index, error));
    UN_TRY(un_check_origin(origin, error));
    uint64_t host_mode = un_float_mode_enter();
    undine_cascade whole = describe_cascade(&sheet->waves, index, origin);
    whole.simulation = sheet->water->weather->number;
    undine_status status = un_sized_write(cascade, size, &whole, sizeof whole, error);
    un_float_mode_leave(host_mode);
    return status;
}
