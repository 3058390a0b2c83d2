#include "waves/decay.h"

#include "math/elementary.h"

/// The table reaches this many e-foldings of the cascade's mean wave, or the bottom.
#define REACH 20.0
/// Rings with less than this share of the motion are left out of the fit.
#define NEGLIGIBLE 1e-7

static double velocity_variance(const un_ring *ring) {
    return un_ring_variance(ring) * ring->frequency * ring->frequency;
}

typedef struct fit {
    double horizontal[UN_DECAY_STEPS + 1];
    double vertical[UN_DECAY_STEPS + 1];
} fit;

/// Linear theory: cosh and sinh of k times the height above the bottom, written so that they cannot overflow.
static void add_ring(fit *sums, const un_ring *ring, double metres_per_step, double water_depth) {
    double k = ring->wavenumber;
    double echo = un_exp(-2 * k * water_depth);
    double weight = velocity_variance(ring);
    double coth = (1 + echo) / (1 - echo);
    for (int step = 0; step <= UN_DECAY_STEPS; step++) {
        double depth = metres_per_step * step * step;
        double direct = un_exp(-k * depth);
        double reflected = un_exp(-k * (2 * water_depth - depth));
        sums->horizontal[step] += weight * coth * coth * (direct + reflected) / (1 + echo);
        sums->vertical[step] += weight * un_max(direct - reflected, 0) / (1 - echo);
    }
}

static uint32_t factor(const double *sums, int step) {
    double ratio = sums[step] / sums[0];
    return ratio > NEGLIGIBLE ? (uint32_t)(ratio * (double)UN_DECAY_ONE) : 0;
}

static void fit_rings(un_decay *decay, const un_ring *rings, uint32_t count, double water_depth) {
    double total = 0;
    double total_length = 0;
    for (uint32_t r = 0; r < count; r++) {
        total += velocity_variance(&rings[r]);
        total_length += velocity_variance(&rings[r]) / rings[r].wavenumber;
    }
    double deepest = un_min(REACH * total_length / total, water_depth);
    double metres_per_step = deepest / (UN_DECAY_STEPS * UN_DECAY_STEPS);
    fit sums = {{0}, {0}};
    for (uint32_t r = 0; r < count; r++) {
        if (velocity_variance(&rings[r]) > NEGLIGIBLE * total) {
            add_ring(&sums, &rings[r], metres_per_step, water_depth);
        }
    }
    decay->metres_per_step = (float)metres_per_step;
    for (int step = 0; step <= UN_DECAY_STEPS; step++) {
        decay->horizontal[step] = factor(sums.horizontal, step);
        decay->vertical[step] = factor(sums.vertical, step);
    }
    if (deepest < water_depth) {
        decay->horizontal[UN_DECAY_STEPS] = decay->vertical[UN_DECAY_STEPS] = 0;
    }
    decay->horizontal[UN_DECAY_STEPS + 1] = decay->horizontal[UN_DECAY_STEPS];
    decay->vertical[UN_DECAY_STEPS + 1] = decay->vertical[UN_DECAY_STEPS];
}

void un_decay_init(un_decay *decay, const un_rings *rings, double water_depth) {
    fit_rings(decay, rings->list, rings->count, water_depth);
}

void un_decay_of_wave(un_decay *decay, double wavenumber, double water_depth) {
    fit_rings(decay, &(un_ring){.wavenumber = wavenumber, .frequency = 1, .variances = {1}}, 1, water_depth);
}

double un_decay_at(const un_decay *decay, const uint32_t *table, double depth) {
    double squared = un_min(depth / (double)decay->metres_per_step, UN_DECAY_STEPS * UN_DECAY_STEPS);
    int step = (int)un_sqrt(squared);
    double along = (squared - step * step) / (2 * step + 1);
    return ((1 - along) * table[step] + along * table[step + 1]) / (double)UN_DECAY_ONE;
}

void un_decay_mix(un_decay *decay, const un_decay *other, double share) {
    un_decay own = share < 1 ? *decay : *other;
    decay->metres_per_step = own.metres_per_step + (float)share * (other->metres_per_step - own.metres_per_step);
    for (int step = 0; step <= UN_DECAY_STEPS + 1; step++) {
        double depth = (double)decay->metres_per_step * un_min(step * step, UN_DECAY_STEPS * UN_DECAY_STEPS);
        decay->horizontal[step] =
            (uint32_t)((double)UN_DECAY_ONE * ((1 - share) * un_decay_at(&own, own.horizontal, depth) +
                                               share * un_decay_at(other, other->horizontal, depth)));
        decay->vertical[step] =
            (uint32_t)((double)UN_DECAY_ONE * ((1 - share) * un_decay_at(&own, own.vertical, depth) +
                                               share * un_decay_at(other, other->vertical, depth)));
    }
}
