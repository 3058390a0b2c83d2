// Each wave system of the weather is a train with a fixed period and direction. A change of weather only moves energy
// from one train to another, so no phase ever races.
#include "shore/trains.h"

#include "base/hash.h"
#include "base/sort.h"

/// A system with less than this share of the strongest one's power is left to the open waves.
#define LEAST_POWER 0.12
/// In metres of significant height. Lower seas only fade out at the shore.
#define LOWEST_SURF 0.04
/// The significant height that a cascade can have, over the depth.
#define CHOP_PER_DEPTH 0.3

enum { MOST_SYSTEMS = 24 };

typedef struct systems {
    int count;
    un_wave_system list[MOST_SYSTEMS];
} systems;

static double power_of(const un_wave_system *system) {
    return system->variance * system->period;
}

static bool is_stronger(const void *one, const void *other) {
    return power_of(one) > power_of(other);
}

static void add_system(systems *all, un_wave_system added) {
    un_wave_system *weakest = all->list;
    for (un_wave_system *each = all->list; each < all->list + all->count; each++) {
        if (each->period == added.period && each->heading == added.heading && each->spread == added.spread) {
            each->variance += added.variance;
            return;
        }
        weakest = power_of(each) < power_of(weakest) ? each : weakest;
    }
    if (all->count < MOST_SYSTEMS) {
        all->list[all->count++] = added;
    } else if (power_of(&added) > power_of(weakest)) {
        *weakest = added;
    }
}

/// The strongest first.
static systems systems_of(const un_offshore *sea) {
    systems all = {0};
    for (un_share share = un_first_share(sea->weather, sea->time); share.stage != NULL; un_next_share(&share)) {
        for (uint32_t i = 0; share.weight > 0 && i < share.stage->model->system_count; i++) {
            un_wave_system system = share.stage->model->systems[i];
            system.variance *= share.weight;
            add_system(&all, system);
        }
    }
    un_sort(all.list, (size_t)all.count, sizeof all.list[0], is_stronger);
    return all;
}

/// Taking the power of the first that is left out from all the others lets a train come and go without a jump. Leaves
/// the variances as shares.
static void keep_strongest(systems *all) {
    double least = un_max(LEAST_POWER * power_of(all->list),
                          all->count > UNDINE_MAX_TRAINS ? power_of(&all->list[UNDINE_MAX_TRAINS]) : 0);
    double total = 0;
    int kept = 0;
    for (; kept < all->count && kept < UNDINE_MAX_TRAINS && power_of(&all->list[kept]) > least; kept++) {
        all->list[kept].variance -= least / all->list[kept].period;
        total += all->list[kept].variance;
    }
    all->count = kept;
    for (int i = 0; i < kept; i++) {
        all->list[i].variance /= total;
    }
}

static double deep_wavelength(double period) {
    return UN_GRAVITY * period * period / UN_TAU;
}

/// Returns the variance that the bands hand over.
static double fill_bands(un_live_shore *live, const un_offshore *sea, const systems *kept) {
    const un_wave_model *model = sea->model;
    double per_wavelength = 0;
    for (int i = 0; i < kept->count; i++) {
        per_wavelength += kept->list[i].variance / deep_wavelength(kept->list[i].period);
    }
    double variances[UNDINE_CASCADE_COUNT];
    double total = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        const un_moments *moments =
            c == 0 && model->gerstner != NULL ? &model->gerstner->moments : &model->cascades[c].moments;
        variances[c] = moments->height_variance * (double)(sea->scale * sea->scale);
        total += variances[c];
    }
    double surf = un_smoothstep(LOWEST_SURF, 3 * LOWEST_SURF, 4 * un_sqrt(total));
    double handed = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        double wavelength =
            c == 0 && model->gerstner != NULL ? 1 / un_max(per_wavelength, 1e-3) : model->cascades[c].median_wavelength;
        undine_band *band = &live->bands[c];
        band->handed = (float)(surf * un_smoothstep(0.14, 0.45, wavelength * per_wavelength));
        band->regrowth = (float)(0.08 + 0.92 / (1 + wavelength * wavelength / 9));
        band->per_depth = (float)(CHOP_PER_DEPTH / (4 * un_sqrt(variances[c]) + 1e-4));
        handed += (double)band->handed * variances[c];
    }
    return handed;
}

static undine_train train_of(const un_wave_system *system, const un_offshore *sea, double variance) {
    double waves = sea->time / system->period;
    uint64_t start = un_hash(
        un_hash_double(un_hash_double(sea->weather->stages[0].model->seed, system->period), system->heading), 0);
    double wavelength = deep_wavelength(system->period);
    return (undine_train){
        .period = (float)system->period,
        .wavelength = (float)wavelength,
        .height = (float)un_sqrt(8 * variance * system->variance),
        .share = (float)system->variance,
        .count = (float)(((uint64_t)(int64_t)un_floor(waves) + start) % (uint64_t)UNDINE_TRAIN_WAVES),
        .fraction = (float)(waves - un_floor(waves)),
        .crest_turns = (float)((0.7 + 1.3 * system->spread) / wavelength),
        // Trains share the depth.
        .breaking = (float)(un_sqrt(un_sqrt(system->variance)) / (double)sea->def->shore_breaking_depth),
        .run_up = sea->def->shore_swash != 0 ? sea->def->shore_run_up : 0,
    };
}

un_live_shore un_shore_at(const un_shore *shore, const un_offshore *sea) {
    if (shore == NULL || sea->def->shore_enabled == 0) {
        return (un_live_shore){0};
    }
    un_live_shore live = {shore, .tide = un_tide_mix_of(shore, sea->level)};
    for (int axis = 0; axis < 2; axis++) {
        live.coarse[axis] = un_chart_ruler(&shore->coarse, axis, true);
        live.fine[axis] = un_chart_ruler(&shore->fine, axis, false);
    }
    systems kept = shore->site.has_surf && sea->def->shore_surf != 0 ? systems_of(sea) : (systems){0};
    keep_strongest(&kept);
    double variance = fill_bands(&live, sea, &kept);
    live.train_count = (uint32_t)kept.count;
    for (int i = 0; i < kept.count; i++) {
        live.trains[i] = train_of(&kept.list[i], sea, variance);
        live.banks[i] = un_bank_mix_of(shore, kept.list[i].heading, kept.list[i].period);
        // The highest wave of a set, focused, shoaled and peaked, or its swash on a wall.
        live.reach += live.trains[i].height * un_most(5, 6.5f * live.trains[i].run_up);
    }
    return live;
}
