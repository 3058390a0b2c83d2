// The layer of the shore: shore waves, surf and swash, and what they leave to the open waves.
#pragma once

#include "shore/trains.h"
#include "surface/open_waves.h"

/// The open waves under their weights, and then the shore's. `live` has a shore.
void un_shore_layer_sample(const un_live_shore *live, const un_open_waves *waves, un_simd widest,
                           const un_points *points, const un_wanted *wanted, un_answers *answers);

typedef struct un_soundings {
    /// The smooth floor's height, or NaN outside the shore.
    float floor[UN_BLOCK];
    /// Out from the still shoreline.
    float distance[UN_BLOCK];
} un_soundings;

/// `live` has a shore.
void un_shore_layer_sound(const un_live_shore *live, un_simd widest, const un_points *points, un_soundings *soundings);

typedef struct un_shore_question {
    const un_live_shore *live;
    const un_open_waves *waves;
    un_simd widest;
    const un_points *points;
    const un_wanted *wanted;
} un_shore_question;

typedef void un_shore_kernel(const un_shore_question *asked, un_answers *answers);
/// For points within the shore.
typedef void un_sounding_kernel(const un_live_shore *live, const un_points *points, un_soundings *soundings);

#define UN_DECLARE_SHORE(simd)                                                                                         \
    un_shore_kernel un_shore_heights_##simd, un_shore_motion_##simd;                                                   \
    un_sounding_kernel un_shore_layer_sound_##simd;
UN_EACH_SIMD(UN_DECLARE_SHORE)
