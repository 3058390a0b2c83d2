// Which water answers at a point.
#pragma once

#include <undine/query.h>

#include "surface/surface.h"

/// The sheets that a question is put to.
typedef struct un_route {
    un_simd simd;
    /// At most one of the two is set.
    const undine_surface *all;
    const un_sheet *only;
    /// May be null.
    const un_ground *ground;
    un_volumes exclusions;
} un_route;

typedef struct un_routed {
    un_answers answers;
    undine_water waters[UN_BLOCK];
    /// Set only where a water is named.
    const un_sheet *sheets[UN_BLOCK];
    float ground[UN_BLOCK];
    uint32_t lacks_tile[UN_BLOCK];
    /// How often a water was asked, and whether any of those has a shore or is a river.
    int parts;
    bool reads_charts;
    /// Both are set by un_route_sound.
    float depth[UN_BLOCK];
    float shore_distance[UN_BLOCK];
} un_routed;

/// All of a surface's waters, or `only` that one. Refuses a surface that was made for none of the `uses`.
undine_status un_route_init(un_route *route, const undine_surface *surface, undine_water only, uint32_t uses,
                            undine_error *error);

/// Answers a block, and names the water of each point. Dry points get NaN.
void un_route_sample(const un_route *route, const un_points *points, const un_wanted *wanted, un_routed *result);

/// Adds to the answers of un_route_sample.
void un_route_sound(const un_route *route, const un_points *points, un_routed *result);

/// Sets the count, and pads the points to fill the last vector.
void un_points_close(un_points *points, int count);

/// The points that have bits, which are some: `all` itself, or else `part` filled with them.
const un_points *un_points_choose(const un_points *all, uint64_t chosen, un_points *part);

static inline bool un_is_coordinate(double value) {
    return value >= -UNDINE_MAX_COORDINATE && value <= UNDINE_MAX_COORDINATE;
}
