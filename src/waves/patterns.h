// Cascades that are fixed pictures and only scroll: the layers of noise waves, and the ripples of both simple models.
// They cost nothing to evaluate, and queries and the renderer read them as they read any cascade.
#pragma once

#include "waves/transform.h"

enum un_pattern_kind { UN_PATTERN_NOISE = 1, UN_PATTERN_RIPPLES };

/// Sets up a simple model's cascades. Noise has a significant height of one.
void un_patterns_lay_out(un_wave_model *model, uint64_t seed);

/// Fills those of a cascade's planes that are not null.
void un_pattern_fill(const un_wave_model *model, int c, un_texel *const planes[UNDINE_PLANE_COUNT]);

/// The height by which a noise model is multiplied in a wind. 1 for any other model.
double un_noise_height(const undine_ocean_def *def);
