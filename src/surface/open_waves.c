#include "surface/open_waves.h"

#include "math/elementary.h"

/// The RMS of the surface's horizontal stretch. Past this it would fold at many crests, so choppiness gives way.
#define GREATEST_STRETCH 0.36
/// Up to this RMS the usual steps invert it. Each further STRETCH_PER_STEP takes one more.
#define EASY_STRETCH 0.22
#define STRETCH_PER_STEP 0.04

static void choose_choppiness(un_open_waves *waves, const undine_ocean_def *def, const un_wave_model *model) {
    double variance = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        variance += model->cascades[c].displaces ? model->cascades[c].stretch_variance : 0;
    }
    double per_choppiness = un_sqrt(variance) * (double)def->wave_scale;
    double stretch = per_choppiness * (double)def->choppiness;
    waves->choppiness = stretch > GREATEST_STRETCH ? (float)(GREATEST_STRETCH / per_choppiness) : def->choppiness;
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

void un_open_waves_init(un_open_waves *waves, const undine_ocean_def *def, const un_wave_fields *fields) {
    const un_wave_model *model = fields->model;
    un_instant instant = un_instant_at(fields->time, model->medium.loop_length);
    *waves = (un_open_waves){
        .level = def->level,
        .current = {def->current[0], def->current[1]},
        .gain = (float)((double)def->wave_scale * un_groups_gain()),
    };
    choose_choppiness(waves, def, model);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        un_live_cascade *cascade = &waves->cascades[c];
        cascade->model = &model->cascades[c];
        cascade->planes = fields->planes[c];
        cascade->texels_per_metre = (float)(UNDINE_TILE_TEXELS / cascade->model->tile.length);
        cascade->lift = (float)cascade->model->lift * waves->choppiness;
        for (int axis = 0; axis < 2; axis++) {
            cascade->origin[axis] = 0u - un_phase_at(cascade->model->drift[axis], instant);
        }
        for (int p = 0; cascade->model->modes != NULL && p < UNDINE_PLANE_COUNT; p++) {
            cascade->units[p][0] = cascade->model->modes->steps[p][0] * 0x1p-16f;
            cascade->units[p][1] = cascade->model->modes->steps[p][1] * 0x1p-16f;
        }
        for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
            cascade->groups[g] = group_at(&cascade->model->groups[g], instant);
        }
    }
}

double un_open_waves_deviation(const un_open_waves *waves) {
    double variance = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        const un_cascade *cascade = waves->cascades[c].model;
        variance += cascade->displaces && cascade->modes != NULL ? cascade->height_variance : 0;
    }
    return un_sqrt(variance) * (double)waves->gain / un_groups_gain();
}

#define KERNEL(simd) un_open_waves_sample_##simd,

void un_open_waves_sample(const un_open_waves *waves, un_simd widest, const un_points *points, const un_wanted *wanted,
                          un_answers *answers) {
    static un_open_waves_kernel *const kernels[] = {UN_EACH_SIMD(KERNEL)};
    kernels[un_simd_for_count(widest, points->count)](waves, points, wanted, answers);
}
