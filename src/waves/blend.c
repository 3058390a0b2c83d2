#include "waves/blend.h"

#include <string.h>

#include "math/elementary.h"

#define FLOATS_OF(thing) (sizeof(thing) / sizeof(float))

static void add_squares(float *restrict sums, const float *restrict values, size_t count, float weight) {
    for (size_t i = 0; i < count; i++) {
        sums[i] += weight * values[i] * values[i];
    }
}

static void take_roots(float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        values[i] = sqrtf(values[i]);
    }
}

/// The variance of its vertical velocity, up to a factor. That is what a table of decay is fitted to.
static double motion_of(const un_cascade *cascade) {
    return (double)cascade->steps.of[UNDINE_PLANE_RISE][0] * (double)cascade->steps.of[UNDINE_PLANE_RISE][0];
}

static void add_cascade(un_cascade *sum, const un_cascade *part, double weight) {
    const un_moments *moments = &part->moments;
    sum->has_waves = true;
    sum->displaces = sum->displaces || part->displaces;
    sum->modes = part->modes;
    sum->moments.height_variance += weight * moments->height_variance;
    sum->moments.shift_variance += weight * moments->shift_variance;
    sum->moments.lift += weight * moments->lift;
    sum->moments.slope_variance += weight * moments->slope_variance;
    sum->moments.curvature_variance += weight * moments->curvature_variance;
    sum->moments.stretch_variance += weight * moments->stretch_variance;
    sum->median_wavelength += weight * moments->height_variance * part->median_wavelength;
    add_squares((float *)&sum->steps, (const float *)&part->steps, FLOATS_OF(sum->steps), (float)weight);
    add_squares((float *)sum->amplitudes, (const float *)part->amplitudes, FLOATS_OF(un_amplitudes), (float)weight);
}

static void blend_cascade(un_cascade *sum, un_amplitudes *storage, const un_weather *weather, double time, int c) {
    const un_cascade *any = &weather->stages[0].model->cascades[c];
    *sum = (un_cascade){.tile = any->tile, .drift = {any->drift[0], any->drift[1]}, .amplitudes = storage};
    memcpy(sum->groups, any->groups, sizeof sum->groups);
    if (storage == NULL) {
        return;
    }
    memset(storage, 0, sizeof *storage);
    double motion = 0;
    for (un_share share = un_first_share(weather, time); share.stage != NULL; un_next_share(&share)) {
        const un_cascade *part = &share.stage->model->cascades[c];
        if (part->has_waves && share.weight > 0) {
            add_cascade(sum, part, share.weight);
            motion += share.weight * motion_of(part);
            un_decay_mix(&sum->decay, &part->decay, share.weight * motion_of(part) / motion);
        }
    }
    take_roots((float *)&sum->steps, FLOATS_OF(sum->steps));
    take_roots((float *)storage, FLOATS_OF(un_amplitudes));
    sum->median_wavelength /= un_max(sum->moments.height_variance, 1e-100);
}

void un_blend(un_wave_model *mixed, un_amplitudes *const storage[UNDINE_CASCADE_COUNT], const un_weather *weather,
              double time) {
    mixed->medium = weather->stages[0].model->medium;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        blend_cascade(&mixed->cascades[c], storage[c], weather, time, c);
    }
    double variance = 0;
    mixed->peak_frequency = 0;
    mixed->bands = (un_bands){{0}};
    for (un_share share = un_first_share(weather, time); share.stage != NULL; un_next_share(&share)) {
        for (int band = 0; band < UNDINE_SPECTRUM_BANDS; band++) {
            double part = share.weight * (double)share.stage->model->bands.variances[band];
            mixed->bands.variances[band] += (float)part;
            mixed->peak_frequency += part * share.stage->model->peak_frequency;
            variance += part;
        }
    }
    mixed->peak_frequency /= un_max(variance, 1e-100);
}
