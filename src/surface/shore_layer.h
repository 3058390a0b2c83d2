// The layer of the shore: shore waves, surf and swash, and what they leave to the open waves.
#pragma once

#include "shore/trains.h"
#include "surface/open_waves.h"

/// The open waves under their weights, and then the shore's. `live` has a shore.
void un_shore_layer_sample(const un_live_shore *live, const un_open_waves *waves, un_simd widest,
                           const un_points *points, const un_wanted *wanted, un_answers *answers);

/// The smooth floor's height at a place, and the distance out from the still shoreline. Both are NaN without a shore,
/// and the first also outside it.
void un_shore_layer_sound(const un_live_shore *live, const double place[2], float *floor, float *distance);

typedef void un_shore_kernel(const un_live_shore *live, const un_open_waves *waves, un_simd widest,
                             const un_points *points, const un_wanted *wanted, un_answers *answers);

#define UN_DECLARE_SHORE(simd) un_shore_kernel un_shore_layer_sample_##simd;
UN_EACH_SIMD(UN_DECLARE_SHORE)
