#include "waves/model.h"

#include <string.h>

#include "base/hash.h"
#include "base/jobs.h"
#include "math/elementary.h"
#include "settings/storage.h"
#include "waves/clock.h"
#include "waves/gerstner.h"
#include "waves/patterns.h"

/// In m^2: a cascade with less than a micrometre of waves is left out.
#define LEAST_CASCADE_VARIANCE 1e-12
/// The shortest cascade moves the surface once it holds 1 cm RMS, or enough of the sea's variance to add
/// 2% to its height.
#define MOST_COSMETIC_VARIANCE 1e-4
#define MOST_COSMETIC_SHARE 0.04
/// For sech^2, in radians.
#define SPREAD_TIMES_NARROWNESS 0.907

/// What is needed only while a model is made.
typedef struct recipe {
    un_wave_model *model;
    uint64_t seed;
    un_spectrum spectrum;
    un_rings rings[UNDINE_CASCADE_COUNT];
    /// Whether each cascade has modes of its own to fill.
    bool owns_modes[UNDINE_CASCADE_COUNT];
} recipe;

static void sum_up(un_cascade *cascade, const un_rings *rings, double depth) {
    for (uint32_t r = 0; r < rings->count; r++) {
        double k = rings->list[r].wavenumber;
        double variance = un_ring_variance(&rings->list[r]);
        double coth = 1 / un_tanh(k * depth);
        cascade->moments.height_variance += variance;
        cascade->moments.lift += variance * coth * k;
        cascade->moments.slope_variance += variance * k * k;
        cascade->moments.curvature_variance += variance * k * k * k * k;
        cascade->moments.shift_variance += variance * coth * coth;
        cascade->moments.stretch_variance += variance * coth * coth * k * k;
    }
    double longer = 0;
    for (uint32_t r = 0; r < rings->count && longer < cascade->moments.height_variance / 2; r++) {
        longer += un_ring_variance(&rings->list[r]);
        cascade->median_wavelength = UN_TAU / rings->list[r].wavenumber;
    }
}

static void choose_displacing(un_wave_model *model) {
    double total = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        total += model->cascades[c].moments.height_variance;
        model->cascades[c].displaces = !model->is_cosmetic;
    }
    un_cascade *ripples = &model->cascades[UNDINE_CASCADE_COUNT - 1];
    ripples->displaces = !model->is_cosmetic && ripples->moments.height_variance >=
                                                    un_min(MOST_COSMETIC_VARIANCE, MOST_COSMETIC_SHARE * total);
}

static bool provide_for(recipe *making, un_heap *heap, int c, const un_wave_model *kin) {
    un_cascade *cascade = &making->model->cascades[c];
    making->owns_modes[c] = kin == NULL || kin->cascades[c].modes == NULL;
    cascade->has_waves = true;
    cascade->modes = making->owns_modes[c] ? un_allocate(heap, sizeof *cascade->modes) : kin->cascades[c].modes;
    cascade->amplitudes = un_allocate(heap, sizeof *cascade->amplitudes);
    if (cascade->modes != NULL) {
        un_atomic_add(&cascade->modes->references, 1);
    }
    return cascade->modes != NULL && cascade->amplitudes != NULL;
}

static bool lay_out_cascades(recipe *making, un_heap *heap, const un_wave_model *kin) {
    un_wave_model *model = making->model;
    un_tile tiles[UNDINE_CASCADE_COUNT];
    un_tiles_choose(tiles, model->longest_tile);
    un_rings_fill(making->rings, tiles, &making->spectrum, model->medium.depth);
    model->peak_frequency = un_rings_peak_frequency(making->rings);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        un_cascade *cascade = &model->cascades[c];
        cascade->tile = tiles[c];
        sum_up(cascade, &making->rings[c], model->medium.depth);
        for (const un_ring *ring = making->rings[c].list; ring < making->rings[c].list + making->rings[c].count;
             ring++) {
            un_bands_add(&model->bands, ring->frequency - ring->frequency_width / 2,
                         ring->frequency + ring->frequency_width / 2, un_ring_variance(ring));
        }
        if (cascade->moments.height_variance >= LEAST_CASCADE_VARIANCE && !provide_for(making, heap, c, kin)) {
            return false;
        }
    }
    choose_displacing(model);
    return true;
}

void un_cascade_set_adrift(un_cascade *cascade, double velocity[2], double loop_length) {
    for (int axis = 0; axis < 2; axis++) {
        double tiles = un_round(velocity[axis] * loop_length / cascade->tile.length);
        tiles = un_clamp(tiles, -INT32_MAX, INT32_MAX);
        cascade->drift[axis] = (uint32_t)(int32_t)tiles;
        velocity[axis] -= tiles * cascade->tile.length / loop_length;
    }
}

static void fill_cascade(void *work, uint32_t index) {
    const recipe *making = work;
    un_medium on_tile = making->model->medium;
    un_cascade *cascade = &making->model->cascades[index];
    uint64_t seed = un_hash(making->seed, index);
    un_groups_init(cascade->groups, &cascade->tile, &on_tile, un_hash_text(seed, "groups"));
    un_cascade_set_adrift(cascade, on_tile.current, on_tile.loop_length);
    if (making->owns_modes[index]) {
        un_modes_fill(cascade->modes, &cascade->tile, &on_tile, seed);
    }
    if (cascade->has_waves) {
        const un_rings *rings = &making->rings[index];
        cascade->steps =
            un_amplitudes_fill(cascade->amplitudes, cascade->modes, &cascade->tile, rings, &making->spectrum);
        un_decay_init(&cascade->decay, rings, on_tile.depth);
    }
}

static bool fill_from_spectrum(un_wave_model *model, un_heap *heap, const undine_jobs *jobs, const un_wave_model *kin,
                               uint64_t seed) {
    recipe *making = un_allocate(heap, sizeof *making);
    if (making == NULL) {
        return false;
    }
    making->model = model;
    making->seed = seed;
    making->spectrum = un_spectrum_of(&model->def, model->extras.measured);
    for (; model->system_count < making->spectrum.train_count; model->system_count++) {
        const un_train *train = &making->spectrum.trains[model->system_count];
        double spread = un_min(SPREAD_TIMES_NARROWNESS / un_train_narrowness(train, train->peak_frequency), 1);
        model->systems[model->system_count] =
            (un_wave_system){train->variance, UN_TAU / train->peak_frequency, train->heading, spread};
    }
    bool has_room = lay_out_cascades(making, heap, kin);
    un_jobs_run(jobs, fill_cascade, making, has_room ? UNDINE_CASCADE_COUNT : 0);
    un_release(heap, making);
    return has_room;
}

static bool fill_simple(un_wave_model *model, un_heap *heap, uint64_t seed) {
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        model->cascades[c].tile = (un_tile){.rate = un_spatial_rate_of(1), .length = 1};
    }
    un_patterns_lay_out(model, seed);
    if (model->def.model != UNDINE_MODEL_GERSTNER) {
        return true;
    }
    model->gerstner = un_allocate(heap, sizeof *model->gerstner);
    if (model->gerstner != NULL) {
        un_gerstner_fill(model, seed);
    }
    return model->gerstner != NULL;
}

static size_t sample_bytes(const un_wave_extras *extras) {
    return extras->measured.count * sizeof(un_spectrum_sample);
}

static size_t ripple_bytes(const un_wave_extras *extras) {
    return extras->ripples != NULL ? sizeof *extras->ripples : 0;
}

/// The samples and the ripples follow it in one block.
static un_wave_model *start_model(un_heap *heap, const un_wave_wish *wish) {
    const undine_ocean_def *def = wish->def;
    const un_wave_extras *extras = wish->extras;
    un_wave_model *model = un_allocate(heap, sizeof *model + sample_bytes(extras) + ripple_bytes(extras));
    if (model == NULL) {
        return NULL;
    }
    model->references = 1;
    model->def = *def;
    model->longest_tile = wish->longest_tile;
    model->is_cosmetic = wish->is_cosmetic;
    model->extras = *extras;
    if (extras->measured.count > 0) {
        model->extras.measured.samples = memcpy(model + 1, extras->measured.samples, sample_bytes(extras));
    }
    if (extras->ripples != NULL) {
        model->extras.ripples =
            memcpy((char *)(model + 1) + sample_bytes(extras), extras->ripples, ripple_bytes(extras));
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
    un_wave_model *model = start_model(heap, wish);
    uint64_t seed = un_hash(un_hash(0, world_seed), wish->def->seed);
    if (model == NULL) {
        return NULL;
    }
    model->seed = seed;
    if (!(wish->def->model == UNDINE_MODEL_SPECTRUM ? fill_from_spectrum(model, heap, jobs, wish->kin, seed)
                                                    : fill_simple(model, heap, seed))) {
        un_wave_model_release(model, heap);
        return NULL;
    }
    return model;
}

static bool are_alike(const void *one, size_t bytes, const void *other, size_t other_bytes) {
    return bytes == other_bytes && (bytes == 0 || memcmp(one, other, bytes) == 0);
}

bool un_wave_model_matches(const un_wave_model *model, const un_wave_wish *wish) {
    const un_wave_extras *own = &model->extras;
    const un_wave_extras *other = wish->extras;
    return model->longest_tile == wish->longest_tile && model->is_cosmetic == wish->is_cosmetic &&
           un_settings_agree(undine_ocean_settings(), &model->def, wish->def, UNDINE_COST_SPECTRUM) &&
           are_alike(own->measured.samples, sample_bytes(own), other->measured.samples, sample_bytes(other)) &&
           are_alike(own->waves, own->wave_count * sizeof own->waves[0], other->waves,
                     other->wave_count * sizeof own->waves[0]) &&
           are_alike(own->ripples, ripple_bytes(own), other->ripples, ripple_bytes(other));
}

un_wave_model *un_wave_model_retain(un_wave_model *model) {
    un_atomic_add(&model->references, 1);
    return model;
}

void un_wave_model_release(un_wave_model *model, un_heap *heap) {
    if (model == NULL || un_atomic_add(&model->references, -1) > 1) {
        return;
    }
    for (un_cascade *cascade = model->cascades; cascade < model->cascades + UNDINE_CASCADE_COUNT; cascade++) {
        if (cascade->modes != NULL && un_atomic_add(&cascade->modes->references, -1) == 1) {
            un_release(heap, cascade->modes);
        }
        un_release(heap, cascade->amplitudes);
    }
    un_release(heap, model->gerstner);
    un_release(heap, model);
}
