// A few waves with circular orbits, summed where they are asked for.
#pragma once

#include "waves/model.h"

/// The most that the waves can compress the surface, in any direction. Past 1 it would loop.
double un_gerstner_steepness(const undine_wave_def *waves, uint32_t count);

/// Fills the model's `gerstner`, which starts zeroed, from its listed waves or else from its settings.
void un_gerstner_fill(un_wave_model *model, uint64_t seed);
