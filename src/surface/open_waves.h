// The layer of open-water waves: a water's cascades at one time, each under its weight, and the kernel that reads them.
#pragma once

#include "surface/block.h"
#include "waves/fields.h"

/// A group wave at one time.
typedef struct un_live_group {
    un_spatial_rate rates[2];
    float turns_per_metre[2];
    uint32_t phase;
    float turns_per_second;
} un_live_group;

typedef struct un_live_cascade {
    const un_cascade *model;
    un_texel *const *planes;
    /// What takes each field from un_pair_at to its own unit.
    float units[UNDINE_PLANE_COUNT][2];
    float texels_per_metre;
    /// Times the squared weight, it is added to the height.
    float lift;
    /// The world's origin in the drifting tile, in 2^-32 turns.
    uint32_t origin[2];
    un_live_group groups[UNDINE_GROUP_WAVE_COUNT];
} un_live_cascade;

typedef struct un_open_waves {
    float level;
    float current[2];
    /// The wave scale, and the factor that gives the groups a mean square of one.
    float gain;
    float choppiness;
    /// A sea that is steep enough to fold here and there takes more steps to invert.
    int extra_steps;
    un_live_cascade cascades[UNDINE_CASCADE_COUNT];
} un_open_waves;

/// `fields` have been evaluated.
void un_open_waves_init(un_open_waves *waves, const undine_ocean_def *def, const un_wave_fields *fields);

/// The standard deviation of the surface that queries see.
double un_open_waves_deviation(const un_open_waves *waves);

void un_open_waves_sample(const un_open_waves *waves, un_simd widest, const un_points *points, const un_wanted *wanted,
                          un_answers *answers);

typedef void un_open_waves_kernel(const un_open_waves *waves, const un_points *points, const un_wanted *wanted,
                                  un_answers *answers);

#define UN_DECLARE_OPEN_WAVES(simd) un_open_waves_kernel un_open_waves_sample_##simd;
UN_EACH_SIMD(UN_DECLARE_OPEN_WAVES)
