// What each quality spends.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct un_tier {
    /// The longest that a quad of the mesh gets on screen, seen face on.
    float pixels_per_quad;
    /// The most that UndineWater.distance_per_spacing gets before a long lens, which bounds the vertices at any size.
    float finest_mesh;
    int most_taps;
    bool fine_ripples;
    int foam_levels;
    int foam_texels;
    /// The smallest texel of remembered foam, in metres: a power of two.
    float finest_foam;
    /// How many of the squares of foam throw spray.
    int spray_levels;
    /// Probes along a refracted ray, and along a mirrored one.
    int refraction_steps;
    int reflection_steps;
    /// Along each side of the grid that makes the caustics.
    int caustic_cells;
    /// Along each lamp's beam. The sun's shafts get four times as many.
    int beam_samples;
    /// The least along each side of a wake patch's pictures.
    int wake_texels;
    int puffs_per_churn;
} un_tier;

const un_tier *un_tier_of(uint32_t quality);
