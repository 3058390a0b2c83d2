#include "waves/model.h"

#include <string.h>

#include "base/hash.h"
#include "base/jobs.h"
#include "math/elementary.h"
#include "settings/storage.h"
#include "waves/clock.h"

/// In m^2: a cascade with less than a micrometre of waves is left out.
#define LEAST_CASCADE_VARIANCE 1e-12
/// The shortest cascade moves the surface once it holds 1 cm RMS, or enough of the sea's variance to add
/// 2% to its height.
#define MOST_COSMETIC_VARIANCE 1e-4
#define MOST_COSMETIC_SHARE 0.04

/// What is needed only while a model is made.
typedef struct recipe {
    un_wave_model *model;
    uint64_t seed;
    un_spectrum spectrum;
    un_rings rings[UNDINE_CASCADE_COUNT];
} recipe;

static void sum_up(un_cascade *cascade, const un_rings *rings, double depth) {
    for (uint32_t r = 0; r < rings->count; r++) {
        double k = rings->list[r].wavenumber;
        double variance = un_ring_variance(&rings->list[r]);
        double coth = 1 / un_tanh(k * depth);
        cascade->height_variance += variance;
        cascade->lift += variance * coth * k;
        cascade->slope_variance += variance * k * k;
        cascade->curvature_variance += variance * k * k * k * k;
        cascade->shift_variance += variance * coth * coth;
        cascade->stretch_variance += variance * coth * coth * k * k;
    }
    double longer = 0;
    for (uint32_t r = 0; r < rings->count && longer < cascade->height_variance / 2; r++) {
        longer += un_ring_variance(&rings->list[r]);
        cascade->median_wavelength = UN_TAU / rings->list[r].wavenumber;
    }
}

static void choose_displacing(un_wave_model *model) {
    double total = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        total += model->cascades[c].height_variance;
        model->cascades[c].displaces = true;
    }
    un_cascade *ripples = &model->cascades[UNDINE_CASCADE_COUNT - 1];
    ripples->displaces = ripples->height_variance >= un_min(MOST_COSMETIC_VARIANCE, MOST_COSMETIC_SHARE * total);
}

static bool lay_out_cascades(recipe *making, un_heap *heap) {
    un_wave_model *model = making->model;
    un_tile tiles[UNDINE_CASCADE_COUNT];
    un_tiles_choose(tiles, model->longest_tile);
    un_rings_fill(making->rings, tiles, &making->spectrum, model->medium.depth);
    model->peak_frequency = un_rings_peak_frequency(making->rings);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        un_cascade *cascade = &model->cascades[c];
        cascade->tile = tiles[c];
        sum_up(cascade, &making->rings[c], model->medium.depth);
        if (cascade->height_variance >= LEAST_CASCADE_VARIANCE) {
            cascade->modes = un_allocate(heap, sizeof *cascade->modes);
            if (cascade->modes == NULL) {
                return false;
            }
        }
    }
    choose_displacing(model);
    return true;
}

/// Sets the cascade's drift, and returns the medium as the drifting tile sees it.
static un_medium set_adrift(un_cascade *cascade, un_medium medium) {
    for (int axis = 0; axis < 2; axis++) {
        double tiles = un_round(medium.current[axis] * medium.loop_length / cascade->tile.length);
        cascade->drift[axis] = (uint32_t)(int32_t)tiles;
        medium.current[axis] -= tiles * cascade->tile.length / medium.loop_length;
    }
    return medium;
}

static void fill_cascade(void *work, uint32_t index) {
    const recipe *making = work;
    const un_medium *medium = &making->model->medium;
    un_cascade *cascade = &making->model->cascades[index];
    uint64_t seed = un_hash(making->seed, index);
    un_groups_init(cascade->groups, &cascade->tile, medium, un_hash_text(seed, "groups"));
    un_medium on_tile = set_adrift(cascade, *medium);
    if (cascade->modes != NULL) {
        un_modes_fill(cascade->modes, &cascade->tile, &making->rings[index], &making->spectrum, &on_tile, seed);
        un_decay_init(&cascade->decay, &making->rings[index], medium->depth);
    }
}

static un_wave_model *start_model(un_heap *heap, const un_wave_wish *wish) {
    const undine_ocean_def *def = wish->def;
    un_measured measured = wish->measured;
    un_wave_model *model = un_allocate(heap, sizeof *model + measured.count * sizeof model->samples[0]);
    if (model == NULL) {
        return NULL;
    }
    model->references = 1;
    model->def = *def;
    model->longest_tile = wish->longest_tile;
    model->measured = measured;
    model->measured.samples = model->samples;
    for (uint32_t i = 0; i < measured.count; i++) {
        model->samples[i] = measured.samples[i];
    }
    model->medium = (un_medium){
        .depth = (double)def->depth,
        .current = {(double)def->current[0], (double)def->current[1]},
        .loop_length = un_loop_length(def->loop_period),
    };
    return model;
}

un_wave_model *un_wave_model_create(un_heap *heap, const undine_jobs *jobs, const un_wave_wish *wish,
                                    uint32_t world_seed) {
    recipe *making = un_allocate(heap, sizeof *making);
    un_wave_model *model = making != NULL ? start_model(heap, wish) : NULL;
    if (model != NULL) {
        making->model = model;
        making->seed = un_hash(un_hash(0, world_seed), wish->def->seed);
        making->spectrum = un_spectrum_of(wish->def, model->measured);
        if (lay_out_cascades(making, heap)) {
            un_jobs_run(jobs, fill_cascade, making, UNDINE_CASCADE_COUNT);
        } else {
            un_wave_model_release(model, heap);
            model = NULL;
        }
    }
    un_release(heap, making);
    return model;
}

bool un_wave_model_matches(const un_wave_model *model, const un_wave_wish *wish) {
    un_measured measured = wish->measured;
    return model->longest_tile == wish->longest_tile &&
           un_settings_agree(undine_ocean_settings(), &model->def, wish->def, UNDINE_COST_SPECTRUM) &&
           measured.count == model->measured.count &&
           (measured.count == 0 ||
            memcmp(measured.samples, model->samples, measured.count * sizeof model->samples[0]) == 0);
}

un_wave_model *un_wave_model_retain(un_wave_model *model) {
    un_atomic_add(&model->references, 1);
    return model;
}

void un_wave_model_release(un_wave_model *model, un_heap *heap) {
    if (model == NULL || un_atomic_add(&model->references, -1) > 1) {
        return;
    }
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        un_release(heap, model->cascades[c].modes);
    }
    un_release(heap, model);
}
