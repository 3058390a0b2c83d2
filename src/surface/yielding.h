// Where a water gives way to the rivers that join it.
#pragma once

#include "surface/surface.h"

/// The points of a block that a water has answered already, with that water, and in a river its channel.
typedef struct un_holders {
    uint64_t held;
    const undine_water *waters;
    const float *channels;
} un_holders;

/// Those of some points at which a river that joins this water takes its place.
uint64_t un_sheet_yielded(const undine_surface *surface, const un_sheet *sheet, const un_points *points, uint64_t among,
                          un_holders holders);

/// The same for one place.
bool un_sheet_yields(const undine_surface *surface, const un_sheet *sheet, double x, double z);
