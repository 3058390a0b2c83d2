// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/generated/ocean_def.h>

UNDINE_BEGIN_C

enum undine_river_flow {
    UNDINE_RIVER_FLOW_SLOPE = 0,
    UNDINE_RIVER_FLOW_DISCHARGE = 1,
    UNDINE_RIVER_FLOW_SPEEDS = 2,
};

/// Water that flows along a line of points, from its source to its mouth.
typedef struct undine_river_def {
    /// Set by undine_river_def_init.
    uint32_t size;
    /// The water's density. From 1 to 20000 kg/m³; default 1000.
    float density;
    /// Mixed with the world's seed, so that waters with equal settings can differ. From 0 to 4294967295; default 0.
    uint32_t seed;
    /// Which of the next two gives its strength. Default UNDINE_WIND_SCALE_SPEED.
    uint32_t wind_scale;
    /// The wind that raises its ripples. They are only drawn, and move nothing. From 0 to 40 m/s; default 2. It counts
    /// only with UNDINE_WIND_SCALE_SPEED.
    float wind_speed;
    /// The same as a Beaufort number, which may have a fraction. From 0 to 12; default 5. It counts only with
    /// UNDINE_WIND_SCALE_BEAUFORT.
    float wind_beaufort;
    /// Where that wind blows to: 0 is downstream, and 90 is towards the left bank. From -720 to 720 °; default 0.
    float wind_direction;
    /// How far the wind has blown over the water. A longer fetch gives higher and longer waves. From 1 to 100000000 m;
    /// default 30.
    float wind_fetch;
    /// Whether bodies feel this water. 1 or 0; default 1.
    uint32_t buoyancy_enabled;
    /// A body whose centre of mass is deeper than this is left to the water beneath. 0 for the river's bed. From 0 to
    /// 100000 m; default 0.
    float buoyancy_depth;
    /// What the water is called. Two waters cannot share a name, unless it is empty.
    char name[64];
    /// At the centre line, where the river is not steep. From 0.05 to 5000 m; default 1.5.
    float depth;
    /// What sets its speed: the discharge that its slope and section carry, a stated one, or an artist's speeds.
    /// Default UNDINE_RIVER_FLOW_SLOPE.
    uint32_t flow;
    /// At the source. Rivers that end in it add theirs. From 0 to 1000000 m³/s; default 10. It counts only with
    /// UNDINE_RIVER_FLOW_DISCHARGE.
    float discharge;
    /// The mean speed where it is level. From 0 to 20 m/s; default 0.6. It counts only with UNDINE_RIVER_FLOW_SPEEDS.
    float speed_base;
    /// Times the root of the slope, it is added to that. From 0 to 100 m/s; default 6. It counts only with
    /// UNDINE_RIVER_FLOW_SPEEDS.
    float speed_slope;
    /// The least speed at the water's edge. From 0 to 20 m/s; default 0.1. It counts only with
    /// UNDINE_RIVER_FLOW_SPEEDS.
    float speed_bank;
    /// The most that the speed is anywhere. From 0 to 20 m/s; default 5. It counts only with UNDINE_RIVER_FLOW_SPEEDS.
    float speed_top;
    /// Whether it digs its bed. The terrain's own heights never change. 1 or 0; default 1.
    uint32_t carve;
    /// From a rounded bed at 0 to a flat one with steep sides at 1. From 0 to 1; default 0.3.
    float bed_flatness;
    /// Manning's n: 0.03 for a clean channel, 0.05 among boulders. It sets the discharge that the slope gives, and how
    /// many standing waves fast water has: none at 0.02. From 0.005 to 0.3; default 0.03.
    float bed_roughness;
    /// For ground that shows the river's surface and not its bed. That surface is dug to `depth`, whatever `carve`
    /// says, and its banks and islands stay. 1 or 0; default 0.
    uint32_t bed_scanned;
    /// Scanned ground up to this far over the river counts as its surface. From 0 to 10 m; default 0.3.
    float bed_tolerance;
    /// Of a carved bank, from the water's edge. From 5 to 89 °; default 35.
    float bank_slope;
    /// Above this a carved bank rises at 70°, for up to 30 m. From 0 to 30 m; default 1.
    float bank_height;
    /// Whether it joins a water that its first point lies over. 1 or 0; default 1.
    uint32_t blend_source;
    /// The same for its last point. 1 or 0; default 1.
    uint32_t blend_mouth;
    /// It leaves that water's level over this distance, and its current is felt as far out in that water. From 1 to
    /// 2000 m; default 24.
    float blend_source_length;
    /// It meets that water's level over this distance, and fades into it over as much again. From 1 to 2000 m; default
    /// 24.
    float blend_mouth_length;
    /// Of the grid that the flow is solved on; 0 for 0.5 m, or what suits a very narrow, wide or long river. A rock
    /// needs two cells to be felt. From 0 to 100 m; default 0.
    float cell_size;
} undine_river_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_river_def_init(undine_river_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_river_settings(void);

UNDINE_END_C
