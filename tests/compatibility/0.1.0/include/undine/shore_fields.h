// A shore's raw data, for a renderer. shore/surf.glsl, among the installed shaders, makes the surface from it.
#pragma once

#include <undine/generated/constants.h>
#include <undine/surface.h>

UNDINE_BEGIN_C

/// Shore waves of one period and direction. It will never grow.
typedef struct undine_train {
    float period;
    /// In deep water.
    float wavelength;
    /// RMS, from trough to crest.
    float height;
    /// Of the energy of all trains.
    float share;
    /// The time over the period: whole waves, up to UNDINE_TRAIN_WAVES, and the rest.
    float count;
    float fraction;
    /// How fast waves change along their crests, in turns per metre.
    float crest_turns;
    /// The height at which a wave breaks, over the depth.
    float breaking;
    /// Multiplies the law's.
    float run_up;
    float unused[3];
} undine_train;

/// How a cascade of the open waves meets the shore. It will never grow.
typedef struct undine_band {
    /// The share of its energy that the trains take over.
    float handed;
    /// The share of the rest that the wind raises again in any shelter.
    float regrowth;
    /// Times the depth, the most that its weight can be.
    float per_depth;
    float unused;
} undine_band;

/// Grids of four floats a node, in rows that run to +X.
typedef enum undine_shore_layer {
    /// On the terrain's samples: the ground's height, and the level from which water reaches there.
    UNDINE_SHORE_LAYER_GROUND = 0,
    /// On the coarse chart: the smooth bed's height, how far a dry hollow's rim is over that, the distance inland, and
    /// the beach's slope.
    UNDINE_SHORE_LAYER_COAST = 1,
    /// The same for the first train, and the others follow: its travel time, gain and sill.
    UNDINE_SHORE_LAYER_WAYS = 2,
} undine_shore_layer;

typedef struct undine_shore_fields {
    uint32_t size;
    /// How many baked levels the tide is between: 1 or 2, or 0 if the water has no shore, and then all is zero.
    uint32_t level_count;
    /// For the ground's chart and then the coarse one, along x and z.
    double origins[2][2];
    double cell_sizes[2][2];
    uint32_t nodes[2][2];
    /// Each changes whenever that layer does, at either level.
    uint64_t stamps[UNDINE_SHORE_LAYER_WAYS + UNDINE_MAX_TRAINS];
    /// The second level's share.
    float level_share;
    /// No shore wave or swash is farther from the level.
    float reach;
    /// How fast the tide is raising the level, in m/s.
    float rise;
    uint32_t train_count;
    undine_train trains[UNDINE_MAX_TRAINS];
    /// The first also serves Gerstner waves.
    undine_band bands[UNDINE_CASCADE_COUNT];
} undine_shore_fields;

/// Fills `fields`, whose `size` is `sizeof *fields`.
UNDINE_API undine_status undine_water_shore_fields(const undine_surface *surface, undine_water water,
                                                   undine_shore_fields *fields, size_t size, undine_error *error);

/// Copies `count` nodes of one row of a layer, from the node `first` on, at level 0 or 1 of the two.
UNDINE_API undine_status undine_water_shore_row(const undine_surface *surface, undine_water water, uint32_t layer,
                                                uint32_t level, const uint32_t first[2], uint32_t count,
                                                float (*nodes)[4], undine_error *error);

UNDINE_END_C
