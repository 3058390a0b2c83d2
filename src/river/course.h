// A river's centre line, as stations from its source to its mouth. Each is one row of the flow's grid.
#pragma once

#include "ground/cells.h"

enum { UN_SOURCE, UN_MOUTH };
enum { UN_LEFT, UN_RIGHT };

/// A steeper river is a waterfall.
#define UN_FALL_SLOPE 0.5

typedef struct un_station {
    double center[2];
    /// A unit vector.
    double ahead[2];
    double half_width;
    double level;
    /// How much the level falls in a metre.
    double slope;
    /// At the centre.
    double depth;
    /// From the first point. Nothing that is solved may follow from it, or an edit would reach all the way down.
    double distance;
    uint32_t point;

    // The rest is set when the river is laid on the ground.

    bool has_terrain;
    /// From the centre to the edges of the dug channel, and of the grid.
    double edges[2];
    double reach[2];
    /// How deep the channel is dug, how many metres the station is past its end, and how long that end's rounding is.
    double dug;
    double beyond;
    double cap;
    /// From 0 at a gate to 1 where the river has faded into the water that it joins.
    double fade;
    /// How far it follows the level of the water at each end.
    double leans[2];
    double discharge;
    /// The discharge that runs to the right, away from a tributary or towards a branch.
    double veer;
    /// Of all but the distance, the leans and the discharges.
    uint64_t key;
} un_station;

typedef struct un_course {
    un_station *stations;
    uint32_t count;
    /// How far outside its width it can be found.
    double margin;
    /// Round each few stations.
    un_bounds *spans;
    un_cells cells;
} un_course;

/// A place, from a course.
typedef struct un_offset {
    /// The station before it, and the share of the way to the next.
    uint32_t row;
    double share;
    /// To the right.
    double across;
    /// Past the course's first or last station, or 0.
    double past;
} un_offset;

/// Lets a course with all its stations be searched. Returns false if memory has run out.
bool un_course_index(un_course *course, un_heap *heap, double margin);
void un_course_free(un_course *course, un_heap *heap);

/// Finds the nearest part. It may return false for a place outside the margin.
bool un_course_locate(const un_course *course, const double place[2], un_offset *offset);

/// The same from any distance, and then only roughly.
un_offset un_course_nearest(const un_course *course, const double place[2]);

/// A member of the stations, between two of them.
#define UN_BETWEEN(course, offset, member)                                                                             \
    ((course)->stations[(offset).row].member +                                                                         \
     ((course)->stations[(offset).row + 1].member - (course)->stations[(offset).row].member) * (offset).share)

static inline void un_station_place(const un_station *station, double across, double place[2]) {
    place[0] = station->center[0] - across * station->ahead[1];
    place[1] = station->center[1] + across * station->ahead[0];
}

/// Of a place from a station's centre.
static inline double un_station_ahead(const un_station *station, const double place[2]) {
    return (place[0] - station->center[0]) * station->ahead[0] + (place[1] - station->center[1]) * station->ahead[1];
}

static inline double un_station_across(const un_station *station, const double place[2]) {
    return (place[1] - station->center[1]) * station->ahead[0] - (place[0] - station->center[0]) * station->ahead[1];
}

double un_place_distance(const double one[2], const double other[2]);
