#include "render/water_constants.h"

#include <math.h>
#include <string.h>

#include "base/error.h"

#define RADIANS_PER_DEGREE 0.01745329252f
/// Less foam than this would never be seen.
#define LEAST_COVER 1.2e-4f
/// Foam outlives the breaking that made it, so it covers this many times as much sea. Measured from pictures.
#define COVER_PER_BREAKING 2.6f
/// Wave groups and patches make rare values of `breaking` more common than a normal variable's.
#define HEAVY_TAIL 0.026f
/// Gusts travel at this share of the wind's speed.
#define GUST_SPEED 0.6
#define SPARKLES_PER_SECOND 9.0

/// How much each cascade's compression counts towards breaking. Long waves make the large whitecaps that the eye looks
/// for, and ripples make none.
static const float breaking_shares[UNDINE_CASCADE_COUNT] = {1.25f, 1, 0.4f, 0};

static void fill_cascade(UndineCascade *block, const undine_cascade *cascade) {
    bool moving = cascade->slope_variance > 0 && cascade->planes[UNDINE_PLANE_STRETCH] != NULL;
    *block = (UndineCascade){
        .origin = {cascade->origin_in_tile[0], cascade->origin_in_tile[1]},
        .tiles_per_metre = cascade->tiles_per_metre,
        .gain = moving ? cascade->gain : 0,
        .lift = cascade->lift,
        .displaces = (float)cascade->displaces,
        .slope_variance = cascade->slope_variance,
        .stretch_per_slope = moving ? cascade->stretch_variance / cascade->slope_variance : 0,
    };
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        block->groups[g][0] = cascade->group_turns_per_metre[g][0];
        block->groups[g][1] = cascade->group_turns_per_metre[g][1];
        block->groups[g][2] = cascade->group_turns[g];
    }
}

/// The value that `breaking` passes with that probability: a normal variable's (Abramowitz and Stegun, 26.2.22),
/// widened.
static float breaking_quantile(float probability) {
    float t = sqrtf(-2 * logf(probability));
    float quantile = t - (2.30753f + 0.27061f * t) / (1 + 0.99229f * t + 0.04481f * t * t);
    return quantile * (1 + HEAVY_TAIL * quantile * quantile);
}

static void fill_breaking(un_frame_water *water) {
    UndineWater *block = &water->block;
    float variance = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        float weight = breaking_shares[c] * block->cascades[c].gain;
        variance += weight * weight * water->cascades[c].stretch_variance;
    }
    float cover = water->state.whitecap_cover;
    if (cover < LEAST_COVER || !(variance > 0)) {
        return;
    }
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        block->cascades[c].breaking_weight = breaking_shares[c] / sqrtf(variance);
    }
    block->breaking_threshold = breaking_quantile(cover / COVER_PER_BREAKING);
    block->distant_threshold = breaking_quantile(fminf(cover, 0.5f));
    block->breaks = 1;
    // Beaufort's scale has foam blown into streaks from a near gale on.
    block->streak_cover = 0.5f * cover * fminf(fmaxf((water->def.wind_speed - 11) / 8, 0), 1);
}

/// The cascades' slope variance, and what it lacks of that which Cox and Munk measured.
static void fill_roughness(un_frame_water *water) {
    float wind = water->def.wind_speed;
    float along = 0.00316f * wind;
    float across = 0.003f + 0.00192f * wind;
    // Their fit does not reach a calm: below 2 m/s it is faded out, to a mirror.
    float rippled = fminf(wind * wind / 4, 1);
    float total = (along + across) * rippled;
    float resolved = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        resolved += water->cascades[c].slope_variance;
    }
    water->block.slope_variance = fmaxf(resolved * water->def.wave_scale * water->def.wave_scale, 1e-12f);
    float scale = fminf(water->def.wave_scale, 1);
    water->block.ripple_variance = fmaxf(total - resolved, 0.15f * total) * scale * scale;
    water->block.along_wind_share = fmaxf(along / (along + across), 0.5f);
}

static void fill_patterns(un_frame_water *water, const un_view *view, double time) {
    UndineWater *block = &water->block;
    block->wind[0] = sinf(water->def.wind_direction * RADIANS_PER_DEGREE);
    block->wind[1] = cosf(water->def.wind_direction * RADIANS_PER_DEGREE);
    double with_water[2];
    double with_gusts[2];
    for (int i = 0; i < 2; i++) {
        with_water[i] = view->anchor[i] - (double)water->def.current[i] * time;
        with_gusts[i] = view->anchor[i] - GUST_SPEED * (double)(water->def.wind_speed * block->wind[i]) * time;
    }
    un_pattern_origin(with_water, block->wind, block->water_origin);
    un_pattern_origin(with_gusts, block->wind, block->gust_origin);
    block->sparkle_phase = (float)(remainder(time * SPARKLES_PER_SECOND, 1024) + 512);
}

static void fill_block(un_frame_water *water, const un_view *view, double time) {
    UndineWater *block = &water->block;
    const double *eye = view->given.eye;
    *block = (UndineWater){
        .choppiness = water->cascades[0].choppiness,
        .deviation = water->state.significant_height / 4,
        .eye = {(float)(eye[0] - view->anchor[0]), (float)(eye[1] - (double)water->def.level),
                (float)(eye[2] - view->anchor[1])},
    };
    memcpy(block->absorption, water->def.absorption, sizeof block->absorption);
    memcpy(block->scattering, water->def.scattering, sizeof block->scattering);
    float shift_variance = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        fill_cascade(&block->cascades[c], &water->cascades[c]);
        shift_variance += water->cascades[c].shift_variance;
    }
    block->sideways_deviation = sqrtf(shift_variance) * block->choppiness * water->def.wave_scale;
    fill_breaking(water);
    fill_roughness(water);
    fill_patterns(water, view, time);
}

undine_status un_frame_water_read(un_frame_water *water, const undine_surface *surface, undine_water handle,
                                  const un_view *view, undine_error *error) {
    UN_TRY(undine_ocean_get(surface, handle, &water->def, sizeof water->def, error));
    UN_TRY(undine_water_state(surface, handle, &water->state, sizeof water->state, error));
    for (uint32_t c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        UN_TRY(undine_water_cascade(surface, handle, c, view->anchor, &water->cascades[c], sizeof water->cascades[c],
                                    error));
    }
    fill_block(water, view, undine_surface_time(surface));
    return UNDINE_OK;
}
