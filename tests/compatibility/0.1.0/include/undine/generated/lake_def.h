// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/generated/ocean_def.h>

UNDINE_BEGIN_C

enum undine_lake_shape {
    UNDINE_LAKE_SHAPE_BOX = 0,
    UNDINE_LAKE_SHAPE_BASIN = 1,
};

/// Wave water in a box, at any level: a lake, a pool or a puddle.
typedef struct undine_lake_def {
    /// Set by undine_lake_def_init.
    uint32_t size;
    /// What the water is called. Two waters cannot share a name, unless it is empty.
    char name[64];
    /// A `basin` is only the water, inside the box, that is connected to the hollow round its centre. Default
    /// UNDINE_LAKE_SHAPE_BOX.
    uint32_t shape;
    /// The x and z of the middle of its box. From -1000000000 to 1000000000 m; default [0, 0].
    double center[2];
    /// The full extent of its box along x and z, before it is turned. From 0.01 to 1000000 m; default [100, 100].
    float extent[2];
    /// Turns the box about the vertical. It is the direction of the box's own +Z. From -720 to 720 °; default 0.
    double rotation;
    /// From the box itself at 0 to a rounded, uneven outline inside it at 1. From 0 to 1; default 0.
    float outline_ragged;
    /// With the lake's name, it chooses the ragged outline. From 0 to 4294967295; default 0.
    uint32_t outline_seed;
    /// The height of the still surface. From -20000 to 20000 m; default 0.
    float level;
    /// The lake holds points down to this far under its level. Shallow water slows waves and keeps them low. From 0.05
    /// to 5000 m; default 8.
    float depth;
    /// The water's density. From 1 to 20000 kg/m³; default 1000.
    float density;
    /// Mixed with the world's seed, so that waters with equal settings can differ. From 0 to 4294967295; default 0.
    uint32_t seed;
    /// The FFT's spectrum, or a few Gerstner waves or scrolling noise, which cost next to nothing. Default
    /// UNDINE_MODEL_SPECTRUM.
    uint32_t model;
    /// What sets the waves: the wind and the swell, a stated height and period, or a measured spectrum. Default
    /// UNDINE_SOURCE_WIND.
    uint32_t source;
    /// Which of the next two gives its strength. Default UNDINE_WIND_SCALE_SPEED.
    uint32_t wind_scale;
    /// The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. From 0 to 40
    /// m/s; default 3. It counts only with UNDINE_WIND_SCALE_SPEED.
    float wind_speed;
    /// The same as a Beaufort number, which may have a fraction. From 0 to 12; default 5. It counts only with
    /// UNDINE_WIND_SCALE_BEAUFORT.
    float wind_beaufort;
    /// Where the wind blows to: 0 is +Z and 90 is +X. From -720 to 720 °; default 0.
    float wind_direction;
    /// How far the wind has blown over the water; 0 for the lake's own length along the wind. From 0 to 100000000 m;
    /// default 0.
    float wind_fetch;
    /// The significant height of the swell: long waves from distant weather. From 0 to 30 m; default 0.
    float swell_height;
    /// The time from one crest of the swell to the next. From 0.5 to 30 s; default 12.
    float swell_period;
    /// Where the swell travels to. From -720 to 720 °; default 0.
    float swell_direction;
    /// The standard deviation of the swell's directions. A small one gives long crests. From 0 to 90 °; default 10.
    float swell_spread;
    /// As the swell's, for one from other weather. From 0 to 30 m; default 0.
    float second_swell_height;
    /// As the swell's, for one from other weather. From 0.5 to 30 s; default 12.
    float second_swell_period;
    /// As the swell's, for one from other weather. From -720 to 720 °; default 0.
    float second_swell_direction;
    /// As the swell's, for one from other weather. From 0 to 90 °; default 10.
    float second_swell_spread;
    /// The significant height of a stated sea. It holds at any depth. From 0 to 30 m; default 2. It counts only with
    /// UNDINE_SOURCE_STATED.
    float spectrum_height;
    /// The peak period of a stated sea. From 0.5 to 30 s; default 8. It counts only with UNDINE_SOURCE_STATED.
    float spectrum_period;
    /// JONSWAP's gamma for a stated sea. 1 is the Pierson-Moskowitz spectrum. From 1 to 20; default 3.3. It counts only
    /// with UNDINE_SOURCE_STATED.
    float spectrum_peakedness;
    /// The standard deviation of directions in a stated or measured sea. Its short waves spread wider. From 0 to 90 °;
    /// default 25.
    float spectrum_spread;
    /// Where a stated or measured sea travels to. From -720 to 720 °; default 0.
    float spectrum_direction;
    /// Scales the water's horizontal motion, which sharpens crests. 1 is linear wave theory. From 0 to 3; default 1.
    float choppiness;
    /// Multiplies the height of every wave. From 0 to 10; default 1.
    float wave_scale;
    /// The x and z of a steady current, which carries the waves along. From -20 to 20 m/s; default [0, 0].
    float current[2];
    /// The waves repeat exactly after this long; 0 for no loop. Under a minute it changes their speeds visibly. From 0
    /// to 1000000 s; default 0.
    float loop_period;
    /// Whether bodies feel this water. 1 or 0; default 1.
    uint32_t buoyancy_enabled;
    /// A body whose centre of mass is deeper than this is left to the water beneath. 0 for a lake's own depth, or an
    /// ocean without end. From 0 to 100000 m; default 0.
    float buoyancy_depth;
    /// From low water to high, about the level. From 0 to 100 m; default 0.
    float tide_range;
    /// From one high water to the next. The default is the moon's. From 1 to 10000000 s; default 44714.
    float tide_period;
    /// The time of any one high water. From -10000000 to 10000000 s; default 0.
    float tide_high_water;
    /// Off, the water ignores its bake: its waves do not feel the ground, and it fills every hollow. 1 or 0; default 1.
    uint32_t shore_enabled;
    /// Whether waves turn, break and find shelter. Off, they only fade out in the shallows, and the bake is far
    /// smaller. 1 or 0; default 1.
    uint32_t shore_surf;
    /// A wave breaks where the depth is this many times its height. From 0.8 to 5; default 1.28.
    float shore_breaking_depth;
    /// Whether waves run up the beach. 1 or 0; default 1.
    uint32_t shore_swash;
    /// Multiplies the height that Stockdon's law gives them. From 0 to 5; default 1.
    float shore_run_up;
    /// Of the chart that waves travel on; 0 to choose it from the terrain's size. From 0 to 10000 m; default 0.
    float shore_cell_size;
    /// From trough to crest, where four derived waves meet. Listed `waves` replace them. From 0 to 60 m; default 0.6.
    /// It counts only with UNDINE_MODEL_GERSTNER.
    float gerstner_height;
    /// Of the longest of the four. From 0.1 to 5000 m; default 12. It counts only with UNDINE_MODEL_GERSTNER.
    float gerstner_length;
    /// Where that one travels to. From -720 to 720 °; default 0. It counts only with UNDINE_MODEL_GERSTNER.
    float gerstner_direction;
    /// How sharp their crests are. 1 just makes a cusp, and more is refused. From 0 to 100; default 0.5. It counts only
    /// with UNDINE_MODEL_GERSTNER.
    float gerstner_steepness;
    /// Multiplies the speed that its length and the depth give each wave, listed or derived. From 0 to 10; default 1.
    /// It counts only with UNDINE_MODEL_GERSTNER.
    float gerstner_speed;
    /// The significant height; 0 for what the wind raises. From 0 to 30 m; default 0. It counts only with
    /// UNDINE_MODEL_NOISE.
    float noise_height;
    /// The wavelength; 0 for the wind's. The noise travels with the wind. From 0 to 2000 m; default 0. It counts only
    /// with UNDINE_MODEL_NOISE.
    float noise_length;
    /// Multiplies the speed that a wave of that length has. From 0 to 10; default 1. It counts only with
    /// UNDINE_MODEL_NOISE.
    float noise_speed;
    /// Each of three octaves' height over the one before. From 0 to 1; default 0.4. It counts only with
    /// UNDINE_MODEL_NOISE.
    float noise_detail;
    /// The width of one tile of the ripples' normal map, on Gerstner or noise waves. From 0.1 to 1000 m; default 5.
    float ripples_scale;
    /// Multiplies their slopes. They are only drawn, and move nothing. From 0 to 10; default 1.
    float ripples_strength;
    /// How fast their two layers drift across each other, down the wind. From 0 to 20 m/s; default 0.5.
    float ripples_speed;
} undine_lake_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_lake_def_init(undine_lake_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_lake_settings(void);

UNDINE_END_C
