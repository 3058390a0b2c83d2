#include "surface/open_waves.h"

#include "math/elementary.h"

/// The RMS of the surface's horizontal stretch. Past this it would fold at many crests, so choppiness gives way.
#define GREATEST_STRETCH 0.36
/// Up to this RMS Newton's method can start at the point itself.
#define GENTLE_STRETCH 0.15
/// Up to this RMS the usual steps invert it. Each further STRETCH_PER_STEP takes one more.
#define EASY_STRETCH 0.22
#define STRETCH_PER_STEP 0.04

static void choose_choppiness(un_open_waves *waves, const undine_ocean_def *def, const un_wave_model *model) {
    double variance = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        variance += model->cascades[c].displaces ? model->cascades[c].moments.stretch_variance : 0;
    }
    double per_choppiness = un_sqrt(variance) * (double)(waves->scale * waves->greatest_zone);
    double stretch = per_choppiness * (double)def->choppiness;
    waves->choppiness = stretch > GREATEST_STRETCH ? (float)(GREATEST_STRETCH / per_choppiness) : def->choppiness;
    waves->is_steep = stretch > GENTLE_STRETCH;
    waves->extra_steps = (int)un_max(1 + (un_min(stretch, GREATEST_STRETCH) - EASY_STRETCH) / STRETCH_PER_STEP, 0);
}

static un_live_group group_at(const un_group_wave *group, un_instant instant) {
    return (un_live_group){
        .rates = {group->rates[0], group->rates[1]},
        .turns_per_metre = {(float)un_turns_per_metre(group->rates[0]), (float)un_turns_per_metre(group->rates[1])},
        .phase = group->phase - un_phase_at(group->cycles, instant),
        .turns_per_second = group->turns_per_second,
    };
}

float un_live_turns_at(const un_live_group *wave, const double place[2]) {
    return (float)(wave->phase * 0x1p-32 + un_turns_at(wave->rates[0], place[0]) +
                   un_turns_at(wave->rates[1], place[1]));
}

/// A wave scale or a zone that would make the surface loop takes from the horizontal motion.
static void start_gerstner(un_open_waves *waves, const un_gerstner *gerstner, un_instant instant) {
    double steepness = gerstner->steepness * (double)(waves->scale * waves->greatest_zone);
    waves->gerstner = gerstner;
    waves->gerstner_gain = waves->scale;
    waves->gerstner_choppiness = (float)(1 / un_max(steepness, 1));
    steepness = un_min(steepness, 1);
    waves->gerstner_steps = steepness > 0 ? (int)(2.3 + 2 * steepness + 7 * steepness * steepness * steepness) : 0;
    for (uint32_t w = 0; w < gerstner->count; w++) {
        waves->gerstner_phases[w] = group_at(&gerstner->waves[w].travel, instant);
    }
}

static void start_cascade(un_live_cascade *cascade, const un_cascade *model, float choppiness, un_instant instant) {
    cascade->model = model;
    cascade->texels_per_metre = (float)(UNDINE_TILE_TEXELS / model->tile.length);
    cascade->lift = (float)model->moments.lift * choppiness;
    for (int axis = 0; axis < 2; axis++) {
        cascade->origin[axis] = 0u - un_phase_at(model->drift[axis], instant);
    }
    for (int field = 0; field < 2 * UNDINE_PLANE_COUNT; field++) {
        cascade->units[field / 2][field % 2] = model->steps.of[field / 2][field % 2] * 0x1p-16f;
    }
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        cascade->groups[g] = group_at(&model->groups[g], instant);
    }
}

void un_open_waves_init(un_open_waves *waves, const un_water *water, const un_wave_fields *fields, double height) {
    const undine_ocean_def *def = &water->def;
    const un_wave_model *model = fields->model;
    un_instant instant = un_instant_at(fields->time, model->medium.loop_length);
    un_tide tide = un_tide_at(def, water->tides, fields->time);
    *waves = (un_open_waves){
        .level = (float)((double)def->level + tide.height),
        .rise = (float)tide.rise,
        .current = {def->current[0], def->current[1]},
        .scale = (float)((double)def->wave_scale * height),
        .gain = (float)((double)def->wave_scale * height * un_groups_gain()),
        .zone_count = water->zones.count + water->zones.calms,
        .greatest_zone = (float)un_zones_greatest(&water->zones),
    };
    for (uint32_t i = 0; i < waves->zone_count; i++) {
        waves->zones[i] = un_zone_at(&water->zones.list[i], def->current, fields->time);
    }
    if (def->model == UNDINE_MODEL_SPECTRUM) {
        choose_choppiness(waves, def, model);
    } else if (model->gerstner != NULL) {
        start_gerstner(waves, model->gerstner, instant);
    }
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        waves->cascades[c].planes = fields->planes[c];
        waves->cascades[c].growth = (float)un_weather_growth(water->weather, c, fields->time);
        start_cascade(&waves->cascades[c], &model->cascades[c], waves->choppiness, instant);
    }
}

double un_open_waves_deviation(const un_open_waves *waves) {
    double variance = waves->gerstner != NULL ? waves->gerstner->moments.height_variance : 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        const un_cascade *cascade = waves->cascades[c].model;
        variance += cascade->displaces && cascade->has_waves ? cascade->moments.height_variance : 0;
    }
    return un_sqrt(variance) * (double)waves->scale;
}

double un_open_waves_reach(const un_open_waves *waves, double deviations) {
    double outside = waves->gerstner != NULL ? waves->gerstner->highest * (double)waves->scale
                                             : deviations * un_open_waves_deviation(waves);
    return outside * (double)waves->greatest_zone;
}

#define KERNELS(simd) {un_open_waves_sample_##simd, un_gerstner_sample_##simd},

void un_open_waves_sample(const un_open_waves *waves, un_simd widest, const un_points *points, const un_wanted *wanted,
                          un_answers *answers) {
    static un_open_waves_kernel *const kernels[][2] = {UN_EACH_SIMD(KERNELS)};
    kernels[un_simd_for_count(widest, points->count)][waves->gerstner != NULL](waves, points, wanted, answers);
}

#define ZONES_KERNEL(simd) un_zones_sample_##simd,

void un_zones_sample(const un_open_waves *waves, un_simd widest, const un_points *points, un_weights *zones) {
    static un_zones_kernel *const kernels[] = {UN_EACH_SIMD(ZONES_KERNEL)};
    kernels[un_simd_for_count(widest, points->count)](waves, points, zones);
}
