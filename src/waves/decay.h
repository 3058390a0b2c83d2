// How a cascade's motion dies away below the surface: one factor for all of its waves.
#pragma once

#include "waves/rings.h"

#define UN_DECAY_STEPS 48

/// At the depths metres_per_step * i^2, the factors that fit the cascade's true velocity best, by least squares.
typedef struct un_decay {
    float metres_per_step;
    float horizontal[UN_DECAY_STEPS + 1];
    float vertical[UN_DECAY_STEPS + 1];
} un_decay;

void un_decay_init(un_decay *decay, const un_rings *rings, double water_depth);

/// The factors at a depth of zero or more below the surface.
void un_decay_at(const un_decay *decay, float depth, float *horizontal, float *vertical);
