// How a cascade's motion dies away below the surface: one factor for all of its waves.
#pragma once

#include "waves/rings.h"

#define UN_DECAY_STEPS 48

/// A factor of one in the tables. They hold integers, which kernels can gather.
#define UN_DECAY_ONE 0x1p30f

/// At the depths metres_per_step * i^2, the factors that fit the cascade's true velocity best, by least squares. The
/// pressure dies away as the horizontal motion does.
typedef struct un_decay {
    float metres_per_step;
    uint32_t horizontal[UN_DECAY_STEPS + 2];
    uint32_t vertical[UN_DECAY_STEPS + 2];
} un_decay;

void un_decay_init(un_decay *decay, const un_rings *rings, double water_depth);

void un_decay_of_wave(un_decay *decay, double wavenumber, double water_depth);

/// One of a decay's two tables, from 0 to 1, at a depth of zero or more.
double un_decay_at(const un_decay *decay, const uint32_t *table, double depth);

/// Takes a decay that share of the way to another. With a share of one it need not be set.
void un_decay_mix(un_decay *decay, const un_decay *other, double share);
