#include "waves/gerstner.h"

#include "base/hash.h"
#include "math/vector.h"
#include "waves/laws.h"

/// In s. Waves that have been slowed past this make no surf.
#define LONGEST_SURF 30

enum { DERIVED_WAVES = 4 };

/// Shares of the stated height, length and steepness, and degrees off the stated direction. No two lengths have a small
/// common multiple.
static const float derived[DERIVED_WAVES][4] = {
    {0.47f, 1, 0.3f, 0}, {0.27f, 0.618f, 0.27f, 29}, {0.17f, 0.373f, 0.24f, -37}, {0.09f, 0.211f, 0.19f, 64}};

double un_gerstner_steepness(const undine_wave_def *waves, uint32_t count) {
    // The larger eigenvalue of the sum of steepness * direction * direction', written with doubled angles.
    double total = 0;
    un_vec3 doubled = {{0}};
    for (uint32_t i = 0; i < count; i++) {
        double steepness = waves[i].height > 0 ? (double)waves[i].steepness : 0;
        total += steepness;
        doubled = un_add_scaled(doubled, un_heading(2 * (double)waves[i].direction), steepness);
    }
    return (total + un_length(doubled)) / 2;
}

static void add_wave(un_wave_model *model, const undine_wave_def *def, double speed) {
    un_gerstner *all = model->gerstner;
    un_gerstner_wave *wave = &all->waves[all->count++];
    un_vec3 heading = un_heading((double)def->direction);
    double k = UN_TAU / (double)def->length;
    double frequency = speed * un_frequency(k, model->medium.depth);
    double amplitude = (double)def->height / 2;
    double steepness = (double)def->steepness;
    un_group_wave_init(&wave->travel, (double)def->direction / 360, (double)def->length, frequency, &model->medium);
    wave->travel.phase = (uint32_t)(int64_t)((double)def->phase / 360 * 0x1p32);
    wave->amplitude = (float)amplitude;
    wave->shift[0] = (float)(steepness / k * heading.of[0]);
    wave->shift[1] = (float)(steepness / k * heading.of[2]);
    un_decay_of_wave(&wave->decay, k, model->medium.depth);
    all->highest += amplitude * (1 + steepness / 2);
    all->moments.height_variance += amplitude * amplitude / 2;
    all->moments.slope_variance += amplitude * amplitude * k * k / 2;
    all->moments.shift_variance += steepness * steepness / (k * k) / 2;
    all->moments.stretch_variance += steepness * steepness / 2;
    all->moments.lift += amplitude * steepness / 2;
    un_bands_add(&model->bands, 0.999 * frequency, 1.001 * frequency, amplitude * amplitude / 2);
}

static void derive(const undine_ocean_def *def, uint64_t seed, undine_wave_def waves[DERIVED_WAVES]) {
    for (uint64_t i = 0; i < DERIVED_WAVES; i++) {
        waves[i] = (undine_wave_def){
            .height = derived[i][0] * def->gerstner_height,
            .length = derived[i][1] * def->gerstner_length,
            .steepness = derived[i][2] * def->gerstner_steepness,
            .direction = derived[i][3] + def->gerstner_direction,
            .phase = (float)(360 * un_hash_to_unit(un_hash(seed, i))),
        };
    }
    // Their directions differ, so together they are less steep than their sum.
    double reached = un_gerstner_steepness(waves, DERIVED_WAVES);
    for (int i = 0; reached > 0 && i < DERIVED_WAVES; i++) {
        waves[i].steepness *= (float)((double)def->gerstner_steepness / reached);
    }
}

void un_gerstner_fill(un_wave_model *model, uint64_t seed) {
    undine_wave_def own[DERIVED_WAVES];
    derive(&model->def, seed, own);
    bool is_listed = model->extras.wave_count > 0;
    const undine_wave_def *waves = is_listed ? model->extras.waves : own;
    uint32_t count = is_listed ? model->extras.wave_count : DERIVED_WAVES;
    float tallest = 0;
    for (const undine_wave_def *wave = waves; wave < waves + count; wave++) {
        if (wave->height > 0) {
            add_wave(model, wave, (double)model->def.gerstner_speed);
        }
        if (wave->height > tallest) {
            tallest = wave->height;
            model->peak_frequency = un_frequency(UN_TAU / (double)wave->length, model->medium.depth);
            double period = UN_TAU / (model->peak_frequency * (double)model->def.gerstner_speed + 1e-9);
            model->systems[0] = (un_wave_system){1, period, (double)wave->direction / 360, 0.2};
            model->system_count = period < LONGEST_SURF ? 1 : 0;
        }
    }
    model->gerstner->steepness = un_gerstner_steepness(waves, count);
}
