// A wave model: all about a steady sea that does not depend on the time. It never changes, and equal waters share one.
#pragma once

#include <undine/generated/wave_def.h>

#include "base/memory.h"
#include "waves/bands.h"
#include "waves/decay.h"
#include "waves/groups.h"
#include "waves/modes.h"

/// What adds up when seas are mixed.
typedef struct un_moments {
    double height_variance;
    double shift_variance;
    /// Horizontal motion gathers water under crests and spreads it in troughs, which would lower the mean surface by
    /// this much at a choppiness of one. Raising the orbits by it conserves the water, as in Gerstner's wave.
    double lift;
    double slope_variance;
    double curvature_variance;
    /// Of the divergence of the horizontal displacement.
    double stretch_variance;
} un_moments;

/// A cascade that is one fixed picture, which scrolls. See waves/patterns.h.
typedef struct un_scroll {
    /// An un_pattern_kind; 0 for a cascade of the spectrum.
    int kind;
    uint64_t seed;
    double amplitude;
    /// In m/s through the water, and the unit vector that it is meant to have.
    double velocity[2];
    double heading[2];
} un_scroll;

typedef struct un_cascade {
    un_tile tile;
    /// The tile drifts with the current, by a whole number of tiles in each loop, so that the waves do not slide over
    /// its texels. What that leaves of the current is in the waves' frequencies. The bits of signed integers, along x
    /// and z.
    uint32_t drift[2];
    /// Nothing below is set without it.
    bool has_waves;
    /// Both are null for a cascade that scrolls.
    un_modes *modes;
    un_amplitudes *amplitudes;
    un_scroll scroll;
    /// The step of each field of each plane, such that 16 bits reach past any value that it will ever take.
    un_steps steps;
    /// False for ripples that are too low to matter to a query. They only bend the normals that are drawn.
    bool displaces;
    un_moments moments;
    /// The wavelength that half of the variance is shorter than.
    double median_wavelength;
    un_group_wave groups[UNDINE_GROUP_WAVE_COUNT];
    un_decay decay;
} un_cascade;

typedef struct un_gerstner_wave {
    /// Its phase, as that of a wave of the groups.
    un_group_wave travel;
    float amplitude;
    /// The horizontal amplitude, along x and z.
    float shift[2];
    un_decay decay;
} un_gerstner_wave;

typedef struct un_gerstner {
    uint32_t count;
    un_gerstner_wave waves[UNDINE_MAX_GERSTNER_WAVES];
    un_moments moments;
    /// The most that they compress the surface together, and raise it.
    double steepness;
    double highest;
} un_gerstner;

/// A user's normal map as slopes, in steps of UN_RIPPLE_STEP.
typedef int16_t un_ripple_map[UNDINE_TILE_TEXELS * UNDINE_TILE_TEXELS][2];
#define UN_RIPPLE_STEP 1e-4

/// What a model is made from, besides the settings.
typedef struct un_wave_extras {
    /// May be empty.
    un_measured measured;
    uint32_t wave_count;
    undine_wave_def waves[UNDINE_MAX_GERSTNER_WAVES];
    /// May be null.
    un_ripple_map *ripples;
} un_wave_extras;

/// A wind sea or a swell, in summary.
typedef struct un_wave_system {
    double variance;
    double period;
    /// In turns, and its standard deviation in radians.
    double heading;
    double spread;
} un_wave_system;

typedef struct un_wave_model {
    un_atomic references;
    /// What it was made from. Only the settings that cost a new spectrum count.
    undine_ocean_def def;
    double longest_tile;
    bool is_cosmetic;
    un_wave_extras extras;
    /// Tells it from all other models of its world.
    uint64_t number;

    un_medium medium;
    double peak_frequency;
    uint64_t seed;
    uint32_t system_count;
    un_wave_system systems[UN_MOST_TRAINS];
    un_bands bands;
    un_cascade cascades[UNDINE_CASCADE_COUNT];
    /// Null unless it has such waves.
    un_gerstner *gerstner;
} un_wave_model;

typedef struct un_wave_wish {
    const undine_ocean_def *def;
    double longest_tile;
    /// They are copied.
    const un_wave_extras *extras;
    /// Null, or a model of the same water in other weather. They share their modes.
    const un_wave_model *kin;
    /// No cascade moves the surface.
    bool is_cosmetic;
} un_wave_wish;

/// Starts with one reference. Null if memory has run out.
un_wave_model *un_wave_model_create(un_heap *heap, const undine_jobs *jobs, const un_wave_wish *wish,
                                    uint32_t world_seed);

/// Whether un_wave_model_create would make the same model again, in the same world.
bool un_wave_model_matches(const un_wave_model *model, const un_wave_wish *wish);

un_wave_model *un_wave_model_retain(un_wave_model *model);
void un_wave_model_release(un_wave_model *model, un_heap *heap);

/// Makes a cascade's tile drift at about that velocity, and returns what is left of it in `velocity`.
void un_cascade_set_adrift(un_cascade *cascade, double velocity[2], double loop_length);
