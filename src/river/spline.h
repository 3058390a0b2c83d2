// The curve through a river's points: Hermite's on the map, and Fritsch and Carlson's monotone one in height.
#pragma once

#include <undine/river.h>

#include "river/course.h"

/// A point, and the segment from it to the next.
typedef struct un_knot {
    double place[2];
    double level;
    double half_width;
    double bed_offset;
    /// Among the given points.
    uint32_t point;
    /// Of the chord.
    double length;
    /// At the point: the curve's unit direction, and how the level and the half width change in a metre.
    double ahead[2];
    double level_rate;
    double width_rate;
} un_knot;

/// Fills up to `count` knots, and returns how many: repeated points give one. No knot is higher than the one before it.
uint32_t un_knots_from(const undine_river_point_def *points, uint32_t count, un_knot *knots);

/// At a share of the way from a knot to the next. Its depth is the bed's offset, and its slope and distance are not
/// set.
un_station un_knots_station(const un_knot *knots, uint32_t count, uint32_t index, double share);
