// The layer of open-water waves: a water's cascades at one time, each under its weight, and the kernel that reads them.
#pragma once

#include "surface/block.h"
#include "surface/waters.h"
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
    /// What takes each field from 2^-16 steps to its own unit.
    float units[UNDINE_PLANE_COUNT][2];
    float texels_per_metre;
    /// Times the squared weight, it is added to the height.
    float lift;
    /// In 1/s, while the weather changes.
    float growth;
    /// The world's origin in the drifting tile, in 2^-32 turns.
    uint32_t origin[2];
    un_live_group groups[UNDINE_GROUP_WAVE_COUNT];
} un_live_cascade;

typedef struct un_open_waves {
    /// With the tide, which raises it at `rise`.
    float level;
    float rise;
    float current[2];
    /// The wave scale, times the height of noise.
    float scale;
    /// That, times the factor that gives the groups a mean square of one.
    float gain;
    float choppiness;
    /// A steep sea takes one more step to invert, and one that folds here and there takes several.
    bool is_steep;
    int extra_steps;
    un_live_cascade cascades[UNDINE_CASCADE_COUNT];

    uint32_t zone_count;
    float greatest_zone;
    un_live_zone zones[UNDINE_MAX_ZONES];

    /// Null for the other models. With it, no cascade displaces.
    const un_gerstner *gerstner;
    float gerstner_gain;
    float gerstner_choppiness;
    int gerstner_steps;
    un_live_group gerstner_phases[UNDINE_MAX_GERSTNER_WAVES];
} un_open_waves;

/// `fields` have been evaluated. `height` multiplies the waves.
void un_open_waves_init(un_open_waves *waves, const un_water *water, const un_wave_fields *fields, double height);

/// The standard deviation of the surface that queries see, outside any zone.
double un_open_waves_deviation(const un_open_waves *waves);

/// How far from the level that many standard deviations are in any zone, or the highest that Gerstner's waves can be.
double un_open_waves_reach(const un_open_waves *waves, double deviations);

/// The phase at a place in the world.
float un_live_turns_at(const un_live_group *wave, const double place[2]);

void un_open_waves_sample(const un_open_waves *waves, un_simd widest, const un_points *points, const un_wanted *wanted,
                          un_answers *answers);

void un_zones_sample(const un_open_waves *waves, un_simd widest, const un_points *points, un_weights *zones);

typedef void un_zones_kernel(const un_open_waves *waves, const un_points *points, un_weights *zones);
typedef void un_open_waves_kernel(const un_open_waves *waves, const un_points *points, const un_wanted *wanted,
                                  un_answers *answers);

#define UN_DECLARE_OPEN_WAVES(simd)                                                                                    \
    un_open_waves_kernel un_open_waves_sample_##simd, un_gerstner_sample_##simd;                                       \
    un_zones_kernel un_zones_sample_##simd;
UN_EACH_SIMD(UN_DECLARE_OPEN_WAVES)
