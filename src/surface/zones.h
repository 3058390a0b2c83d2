// A water's zones at one time.
#pragma once

#include <undine/generated/constants.h>
#include <undine/generated/zone_def.h>

/// A box with rounded corners, of which a circle has only the rounding.
typedef struct un_live_zone {
    /// Its centre, split as in un_points.
    uint32_t whole[2];
    float part[2];
    /// The world's x and z of its own +Z.
    float axis[2];
    float half_size[2];
    float radius;
    float per_falloff;
    float scale;
    /// Through the water.
    float velocity[2];
} un_live_zone;

typedef struct un_zones {
    /// Those that were given, and after them those at the ends of rivers.
    uint32_t count;
    uint32_t calms;
    undine_zone_def list[UNDINE_MAX_ZONES];
} un_zones;

/// Where its centre is along x (0) or z (1).
double un_zone_center(const undine_zone_def *def, int axis, double time);

un_live_zone un_zone_at(const undine_zone_def *def, const float current[2], double time);

/// The most by which they scale the waves anywhere, and at least 1.
double un_zones_greatest(const un_zones *zones);
