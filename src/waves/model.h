// A wave model: all about a sea that does not depend on the time. It never changes, and equal waters share one.
#pragma once

#include "base/memory.h"
#include "waves/decay.h"
#include "waves/groups.h"
#include "waves/modes.h"

typedef struct un_cascade {
    un_tile tile;
    /// The tile drifts with the current, by a whole number of tiles in each loop, so that the waves do not slide over
    /// its texels. What that leaves of the current is in the waves' frequencies. The bits of signed integers, along x
    /// and z.
    uint32_t drift[2];
    /// Null if the cascade holds no waves; then the decay is not set either.
    un_modes *modes;
    /// False for ripples that are too low to matter to a query. They only bend the normals that are drawn.
    bool displaces;
    double height_variance;
    double shift_variance;
    /// Horizontal motion gathers water under crests and spreads it in troughs, which would lower the mean surface by
    /// this much at a choppiness of one. Raising the orbits by it conserves the water, as in Gerstner's wave.
    double lift;
    double slope_variance;
    double curvature_variance;
    /// Of the divergence of the horizontal displacement.
    double stretch_variance;
    /// The wavelength that half of the variance is shorter than.
    double median_wavelength;
    un_group_wave groups[UNDINE_GROUP_WAVE_COUNT];
    un_decay decay;
} un_cascade;

typedef struct un_wave_model {
    un_atomic references;
    /// What it was made from. Only the settings that cost a new spectrum count.
    undine_ocean_def def;
    double longest_tile;
    un_measured measured;
    /// Tells it from all other models of its world.
    uint64_t number;

    un_medium medium;
    double peak_frequency;
    un_cascade cascades[UNDINE_CASCADE_COUNT];
    un_spectrum_sample samples[];
} un_wave_model;

/// What a model is made from.
typedef struct un_wave_wish {
    const undine_ocean_def *def;
    double longest_tile;
    /// It is copied, and may be empty.
    un_measured measured;
} un_wave_wish;

/// Starts with one reference. Null if memory has run out.
un_wave_model *un_wave_model_create(un_heap *heap, const undine_jobs *jobs, const un_wave_wish *wish,
                                    uint32_t world_seed);

/// Whether un_wave_model_create would make the same model again, in the same world.
bool un_wave_model_matches(const un_wave_model *model, const un_wave_wish *wish);

un_wave_model *un_wave_model_retain(un_wave_model *model);
void un_wave_model_release(un_wave_model *model, un_heap *heap);
