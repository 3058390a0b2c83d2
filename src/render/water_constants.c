#include "render/water_constants.h"

#include <math.h>
#include <string.h>

#include <undine/render.h>

#include "base/error.h"
#include "render/layer_constants.h"
#include "render/look_constants.h"

#define RADIANS_PER_DEGREE 0.01745329252f
/// Less foam than this would never be seen.
#define LEAST_COVER 1.5e-4f
/// Foam outlives the breaking that made it, so it covers this many times as much sea. Measured from pictures.
#define COVER_PER_BREAKING 2.6f
/// Wave groups and patches make rare values of `breaking` more common than a normal variable's.
#define HEAVY_TAIL 0.026f
/// Gusts travel at this share of the wind's speed.
#define GUST_SPEED 0.6
#define SPARKLES_PER_SECOND 9.0
/// Waves under 6 mm RMS and 1.3 m long are ripples, whose slopes may be drawn in patches.
#define MOST_PATCHY_VARIANCE 3.6e-5f
#define LEAST_PATCHY_WAVENUMBER 4.8f
/// In metres. Cox and Munk measured the open sea, and over less than this the water is smoother.
#define OPEN_FETCH 5000.0f
#define GROUPS_MEAN_SQUARE (1 + UNDINE_GROUP_WAVE_COUNT * UNDINE_GROUP_DEPTH * UNDINE_GROUP_DEPTH * 8 / 15)

/// How much each cascade's compression counts towards breaking. Long waves make the large whitecaps that the eye looks
/// for, and ripples make none.
static const float breaking_shares[UNDINE_CASCADE_COUNT] = {1.25f, 1, 0.4f, 0};

/// From 0 at `low` to 1 at `high`.
static float ramp(float value, float low, float high) {
    return fminf(fmaxf((value - low) / (high - low), 0), 1);
}

static void fill_cascade(UndineCascade *block, const undine_cascade *cascade, uint32_t use) {
    bool moving = cascade->slope_variance > 0 && (use == UNDINE_USE_DRAWING || cascade->displaces != 0);
    *block = (UndineCascade){
        .origin = {cascade->origin_in_tile[0], cascade->origin_in_tile[1]},
        .tiles_per_metre = cascade->tiles_per_metre,
        .gain = moving ? cascade->gain : 0,
        .lift = cascade->lift,
        .displaces = (float)cascade->displaces,
        .slope_variance = cascade->slope_variance,
        .wavenumber = moving ? sqrtf(cascade->curvature_variance / cascade->slope_variance) : 0,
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
    float variance = water->gerstner.stretch_variance;
    block->wave_sharpness = variance > 0 ? 1 / sqrtf(variance) : 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        float weight = breaking_shares[c] * block->cascades[c].gain;
        variance += weight * weight * water->cascades[c].stretch_variance;
    }
    float cover = water->look.foam_enabled != 0 ? fminf(water->state.whitecap_cover * water->look.foam_amount, 1) : 0;
    if (cover < LEAST_COVER || !(variance > 0)) {
        return;
    }
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        block->cascades[c].breaking_weight = breaking_shares[c] / sqrtf(variance);
    }
    block->wave_breaking = block->wave_sharpness;
    block->breaking_threshold = breaking_quantile(cover / COVER_PER_BREAKING);
    block->distant_threshold = breaking_quantile(fminf(cover, 0.5f));
    block->breaks = 1;
    // Beaufort's scale has foam blown into streaks from a near gale on.
    float streaks = 0.5f * cover * water->look.foam_streaks * ramp(block->wind_speed, 11, 19);
    block->streaks[0].cover = streaks * fmaxf(1 - water->layers.wind_turned, 1e-6f);
    block->streaks[1].cover = streaks * water->layers.wind_turned;
}

/// The cascades' slope variance, and what it lacks of that which Cox and Munk measured.
static void fill_roughness(un_frame_water *water) {
    float wind = water->block.wind_speed;
    float along = 0.00316f * wind;
    float across = 0.003f + 0.00192f * wind;
    // Their fit does not reach a calm: below 2 m/s it is faded out, to a mirror.
    float rippled = fminf(wind * wind / 4, 1);
    float total = (along + across) * rippled * cbrtf(fminf(water->state.fetch / OPEN_FETCH, 1));
    float resolved = 0;
    float drawn = water->gerstner.slope_variance;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        resolved += water->cascades[c].slope_variance;
        drawn +=
            water->cascades[c].slope_variance * water->cascades[c].gain * water->cascades[c].gain * GROUPS_MEAN_SQUARE;
    }
    // The simple models are not the sea that was measured, and get only the least share.
    resolved = water->state.model == UNDINE_MODEL_SPECTRUM ? resolved : total;
    water->block.slope_variance = fmaxf(drawn, 1e-12f);
    float strength = water->look.roughness_enabled != 0 ? water->look.roughness_strength : 0;
    float added = water->look.roughness_enabled != 0 ? water->look.roughness_added : 0;
    float scale = fminf(water->state.wave_scale, 1) * strength;
    water->block.added_variance = added * added;
    water->block.ripple_variance = fmaxf(total - resolved, 0.15f * total) * scale * scale;
    water->block.along_wind_share = fmaxf(along / (along + across), 0.5f);
}

/// The wind raises ripples only where a gust passes about 2 m/s. A pool or a puddle is smaller than such a patch.
static void fill_patchiness(un_frame_water *water) {
    UndineWater *block = &water->block;
    block->patchiness = ramp(block->wind_speed, 3.5f, 1.5f) * ramp(water->state.fetch, 30, 150);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        float gain = block->cascades[c].gain;
        bool low = gain * gain * water->cascades[c].height_variance < MOST_PATCHY_VARIANCE &&
                   block->cascades[c].wavenumber > LEAST_PATCHY_WAVENUMBER;
        bool windblown = water->state.source == UNDINE_SOURCE_WIND && water->state.model == UNDINE_MODEL_SPECTRUM;
        block->cascades[c].patchy = block->patchiness > 0 && low && windblown ? 1 : 0;
    }
}

static void set_heading(float vector[2], float degrees) {
    vector[0] = sinf(degrees * RADIANS_PER_DEGREE);
    vector[1] = cosf(degrees * RADIANS_PER_DEGREE);
}

static void fill_patterns(un_frame_water *water, const un_view *view) {
    static const float unscaled[2] = {1, 1};
    UndineWater *block = &water->block;
    set_heading(block->wind, water->state.wind_direction);
    set_heading(block->grain, water->layers.grain);
    double with_water[2];
    double with_gusts[2];
    for (int i = 0; i < 2; i++) {
        with_water[i] = view->anchor[i] - (double)block->current[i] * water->time;
        with_gusts[i] = view->anchor[i] - GUST_SPEED * water->layers.blown[i];
    }
    for (int i = 0; i < 2; i++) {
        set_heading(block->streaks[i].axis, water->layers.wind_directions[i]);
        un_pattern_origin(with_water, block->streaks[i].axis, unscaled, block->streaks[i].origin);
    }
    un_pattern_origin(with_water, block->grain, unscaled, block->water_origin);
    un_pattern_origin(with_gusts, block->grain, unscaled, block->gust_origin);
    un_pattern_origin(with_water, (const float[2]){1, 0}, unscaled, block->drifting_anchor);
    un_pattern_origin(view->anchor, (const float[2]){1, 0}, unscaled, block->anchor);
    block->sparkle_phase = (float)(remainder(water->time * SPARKLES_PER_SECOND, 1024) + 512);
    un_look_fill(water, view, with_water);
}

static void fill_outline(const undine_outline *outline, const un_view *view, UndineOutline *block) {
    for (int i = 0; outline->bounded != 0 && i < 2; i++) {
        block->center[i] = (float)(outline->center[i] - view->anchor[i]);
        block->axis[i] = outline->axis[i];
        block->half_size[i] = outline->half_size[i];
    }
    memcpy(block->harmonics, outline->harmonics, sizeof block->harmonics);
    block->ragged = outline->ragged;
    block->mean_radius = outline->mean_radius;
}

static void find_focus(un_frame_water *water, const un_view *view) {
    UndineWater *block = &water->block;
    const float *forward = view->block.forward;
    float middle[3] = {block->eye[0], block->eye[1], block->eye[2]};
    float reach = 0;
    water->height = fabsf(middle[1]);
    if (un_view_is_orthographic(view)) {
        const float *starts = view->block.ray_starts;
        for (int axis = 0; axis < 3; axis++) {
            middle[axis] += 0.5f * (starts[axis] + starts[4 + axis]) + starts[12 + axis];
        }
        reach = fabsf(forward[1]) > 0.01f ? -middle[1] / forward[1] : 0;
        water->height = view->block.pixel_sizes[0] / view->pixel_angle;
    }
    block->focus[0] = middle[0] + reach * forward[0];
    block->focus[1] = middle[2] + reach * forward[2];
}

static void fill_block(un_frame_water *water, const un_view *view) {
    const undine_water_info *state = &water->state;
    UndineWater *block = &water->block;
    *block = (UndineWater){
        .choppiness = water->cascades[0].choppiness,
        .deviation = state->significant_height / 4,
        .greatest_deviation = state->significant_height / 4 * water->layers.greatest_zone,
        .depth = state->depth,
        .wind_speed = hypotf(state->wind[0], state->wind[2]),
        .current = {state->current[0], state->current[1]},
        .eye = {(float)(view->eye[0] - view->anchor[0]), (float)(view->eye[1] - (double)state->level),
                (float)(view->eye[2] - view->anchor[1])},
    };
    un_layers_fill(water);
    float shift_variance = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        fill_cascade(&block->cascades[c], &water->cascades[c], water->use);
        shift_variance += water->cascades[c].shift_variance;
    }
    block->sideways_deviation =
        water->layers.greatest_zone *
        (sqrtf(shift_variance) * block->choppiness * state->wave_scale + sqrtf(water->gerstner.shift_variance));
    find_focus(water, view);
    fill_outline(&water->outline, view, &block->outline);
    fill_breaking(water);
    fill_roughness(water);
    fill_patchiness(water);
    fill_patterns(water, view);
}

undine_status un_frame_water_read(un_frame_water *water, undine_surface *surface, uint32_t use, undine_water handle,
                                  const un_view *view, undine_error *error) {
    water->surface = surface;
    water->handle = handle;
    water->use = use;
    water->time = undine_surface_time(surface);
    UN_TRY(undine_water_get_look(surface, handle, &water->look, sizeof water->look, error));
    UN_TRY(undine_water_outline(surface, handle, &water->outline, sizeof water->outline, error));
    UN_TRY(undine_water_describe(surface, handle, &water->state, sizeof water->state, error));
    UN_TRY(undine_water_layers(surface, handle, view->anchor, &water->layers, sizeof water->layers, error));
    for (uint32_t c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        UN_TRY(undine_water_cascade_at(surface, handle, c, view->anchor, &water->cascades[c], sizeof water->cascades[c],
                                       error));
    }
    fill_block(water, view);
    return undine_look_coefficients(&water->look, water->block.absorption, water->block.scattering, error);
}

bool un_water_is_visible(const undine_surface *surface, undine_water handle) {
    undine_look_def look;
    return undine_water_get_look(surface, handle, &look, sizeof look, NULL) == UNDINE_OK && look.visible != 0;
}
