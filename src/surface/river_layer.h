// The layer of a river: its level, standing waves and current, and how they give way to the waters that it joins.
#pragma once

#include <undine/surface.h>

#include "surface/river_flow.h"

struct un_sheet;

/// A river at one time. It is zero for other waters.
typedef struct un_live_river {
    const un_river *river;
    /// The waters that it joins, or null.
    const struct un_sheet *hosts[2];
    /// How far each of those is over the level that the river was laid to.
    double tides[2];
    /// As undine_water_family() gives it.
    uint32_t family;
    const undine_surface *surface;
} un_live_river;

/// The sheets from `first` on, after all have their levels.
void un_rivers_link(undine_surface *surface, uint32_t first);

/// What those tides add to a station's level.
double un_river_rise(const un_live_river *live, uint32_t row);

/// What they multiply its speed by.
double un_river_pace(const un_live_river *live, uint32_t row);

static inline un_flow_request un_river_request(const un_live_river *live, bool extends, bool velocities) {
    return (un_flow_request){
        live->river, {live->tides[UN_SOURCE], live->tides[UN_MOUTH]}, extends, .velocities = velocities};
}

void un_river_layer_sample(const un_live_river *live, un_simd widest, const un_points *points, const un_wanted *wanted,
                           un_answers *answers);

/// A water's still surface at one place.
typedef struct un_locality {
    double level;
    /// As its settings have it, or in a river down to the bed.
    double depth;
    float current[2];
} un_locality;

un_locality un_sheet_locality(const struct un_sheet *sheet, double x, double z);
