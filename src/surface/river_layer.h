// The layer of a river: its level, standing waves and current, and how they give way to the waters that it joins.
#pragma once

#include <undine/surface.h>

#include "math/cpu.h"
#include "river/river.h"
#include "surface/block.h"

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

/// After all the sheets have their levels.
void un_rivers_link(undine_surface *surface);

/// What those tides add to a station's level.
double un_river_rise(const un_live_river *live, uint32_t row);

/// What they multiply its speed by.
double un_river_pace(const un_live_river *live, uint32_t row);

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

/// The points of a block that a water has answered already, with that water, and in a river the station before them.
typedef struct un_holders {
    uint64_t held;
    const struct un_sheet *const *sheets;
    const uint32_t *rows;
} un_holders;

/// Those of some points at which a river that joins this water takes its place.
uint64_t un_sheet_yielded(const undine_surface *surface, const struct un_sheet *sheet, const un_points *points,
                          uint64_t among, un_holders holders);

/// The same for one place.
bool un_sheet_yields(const undine_surface *surface, const struct un_sheet *sheet, double x, double z);
