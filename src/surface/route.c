#include "surface/route.h"

#include <math.h>

#include "base/error.h"

/// A water's claim to a point. The higher claim wins.
typedef enum claim { NO_CLAIM, BENEATH, OCEAN_HOLDS, LAKE_HOLDS, RIVER_HOLDS } claim;

/// Some of a block's points, and their places in it.
typedef struct subset {
    un_points points;
    int places[UN_BLOCK];
} subset;

undine_status un_route_init(un_route *route, const undine_surface *surface, undine_water only, uint32_t uses,
                            undine_error *error) {
    if (surface == NULL || (surface->uses & uses) == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface is null, or was not made for UNDINE_USE_QUERIES");
    }
    *route = (un_route){surface->machine->simd, surface->sheets, surface->sheet_count, surface->contents.ground,
                        surface->exclusions};
    if (only.id != 0) {
        route->count = 1;
        return un_surface_sheet(surface, only, &route->sheets, error);
    }
    return UNDINE_OK;
}

void un_points_close(un_points *points, int count) {
    points->count = count;
    for (int i = count; i % UN_MOST_LANES != 0; i++) {
        un_points_set(points, i, 0, 0);
        points->y[i] = 0;
    }
}

static void leave_dry(un_routed *result, int index) {
    result->waters[index] = (undine_water){0};
    result->answers.height[index] = NAN;
    for (int axis = 0; axis < 3; axis++) {
        result->answers.normal[axis][index] = result->answers.velocity[axis][index] = NAN;
    }
}

static void find_points_over(const un_route *route, const un_sheet *sheet, const un_points *points, subset *over) {
    over->points.count = 0;
    for (int i = 0; i < points->count; i++) {
        double x = un_points_coordinate(points, 0, i);
        double z = un_points_coordinate(points, 1, i);
        if (un_water_covers(sheet->water, x, z) && !un_sheet_yields(sheet, route->sheets, route->count, x, z)) {
            over->places[over->points.count] = i;
            un_points_append(&over->points, points, i);
        }
    }
    un_points_close(&over->points, over->points.count);
}

static claim claim_of(const un_water *water, float height, float y) {
    if (y > height) {
        return BENEATH;
    }
    if (water->type != UNDINE_WATER_LAKE) {
        return water->type == UNDINE_WATER_OCEAN ? OCEAN_HOLDS : RIVER_HOLDS;
    }
    return y >= water->def.level - water->def.depth ? LAKE_HOLDS : NO_CLAIM;
}

/// Of equal claims the nearest surface wins. Names settle a tie, so that the order of creation does not.
static bool outranks(claim offer, float height, const un_water *water, claim best, float best_height,
                     const un_water *holder) {
    if (offer != best || offer == NO_CLAIM) {
        return offer > best;
    }
    if (height != best_height) {
        return (height > best_height) == (offer == BENEATH);
    }
    return un_water_precedes(water, holder);
}

/// Who holds each point of a block so far.
typedef struct contest {
    claim claims[UN_BLOCK];
    const un_water *holders[UN_BLOCK];
} contest;

static void keep_better(const un_water *water, const subset *over, const un_wanted *wanted, const un_answers *offered,
                        contest *best, un_routed *result) {
    for (int n = 0; n < over->points.count; n++) {
        int i = over->places[n];
        claim offer = (offered->dry >> n & 1) != 0 ? NO_CLAIM : claim_of(water, offered->height[n], over->points.y[n]);
        if (!outranks(offer, offered->height[n], water, best->claims[i], result->answers.height[i], best->holders[i])) {
            continue;
        }
        best->claims[i] = offer;
        best->holders[i] = water;
        result->waters[i] = water->handle;
        result->answers.height[i] = offered->height[n];
        for (int axis = 0; axis < 3; axis++) {
            result->answers.normal[axis][i] = wanted->normals ? offered->normal[axis][n] : 0;
            result->answers.velocity[axis][i] = wanted->velocities ? offered->velocity[axis][n] : 0;
        }
    }
}

static void choose_waters(const un_route *route, const un_points *points, const un_wanted *wanted, un_routed *result) {
    contest best = {{NO_CLAIM}, {NULL}};
    for (int i = 0; i < points->count; i++) {
        leave_dry(result, i);
    }
    for (const un_sheet *sheet = route->sheets; sheet != NULL && sheet < route->sheets + route->count; sheet++) {
        subset over;
        find_points_over(route, sheet, points, &over);
        if (over.points.count > 0) {
            un_answers offered;
            un_sheet_sample(sheet, route->simd, &over.points, wanted, &offered);
            keep_better(sheet->water, &over, wanted, &offered, &best, result);
        }
    }
}

/// Without a height of its own a point stands for the surface there, so a bridge over the water is not its ground.
static void meet_ground(const un_ground *ground, const un_points *points, un_routed *result) {
    for (int i = 0; i < points->count; i++) {
        un_column column;
        un_ground_cross(ground, un_points_coordinate(points, 0, i), un_points_coordinate(points, 1, i), &column);
        float surface = result->waters[i].id != 0 ? result->answers.height[i] : INFINITY;
        float y = points->has_y ? points->y[i] : surface;
        result->ground[i] = un_column_ground(&column, (double)y);
        result->lacks_tile[i] = column.lacks_tile;
        if (un_column_holds(&column, (double)y) || (y > surface && un_column_holds(&column, (double)surface))) {
            leave_dry(result, i);
        }
    }
}

static void meet_exclusions(const un_volumes *exclusions, const un_points *points, un_routed *result) {
    for (int i = 0; i < points->count; i++) {
        double x = un_points_coordinate(points, 0, i);
        double z = un_points_coordinate(points, 1, i);
        float surface = result->answers.height[i];
        float y = points->has_y ? points->y[i] : surface;
        if (un_volumes_hold(exclusions, x, (double)y, z) ||
            (y > surface && un_volumes_hold(exclusions, x, (double)surface, z))) {
            leave_dry(result, i);
        }
    }
}

void un_route_sample(const un_route *route, const un_points *points, const un_wanted *wanted, un_routed *result) {
    if (route->count == 1 && route->sheets->water->type == UNDINE_WATER_OCEAN) {
        un_sheet_sample(route->sheets, route->simd, points, wanted, &result->answers);
        undine_water sea = route->sheets->water->handle;
        for (int i = 0; i < UN_BLOCK; i++) {
            result->waters[i] = sea;
        }
        for (int i = 0; result->answers.dry != 0 && i < points->count; i++) {
            if ((result->answers.dry >> i & 1) != 0) {
                leave_dry(result, i);
            }
        }
    } else {
        choose_waters(route, points, wanted, result);
    }
    if (route->ground != NULL) {
        meet_ground(route->ground, points, result);
    }
    for (int i = 0; route->ground == NULL && i < UN_BLOCK; i++) {
        result->ground[i] = NAN;
        result->lacks_tile[i] = 0;
    }
    if (route->exclusions.count > 0) {
        meet_exclusions(&route->exclusions, points, result);
    }
}

/// At a dry point, the distance is to the nearest shore of any water.
void un_route_sound(const un_route *route, const un_points *points, un_routed *result) {
    for (int i = 0; i < points->count; i++) {
        const double place[2] = {un_points_coordinate(points, 0, i), un_points_coordinate(points, 1, i)};
        result->depth[i] = result->shore_distance[i] = NAN;
        for (const un_sheet *sheet = route->sheets; sheet != NULL && sheet < route->sheets + route->count; sheet++) {
            float floor = NAN;
            float distance = NAN;
            if (sheet->water->handle.id == result->waters[i].id) {
                un_shore_layer_sound(&sheet->shore, place, &floor, &result->shore_distance[i]);
                floor = un_most(floor, sheet->water->def.level - sheet->water->def.depth);
                if (sheet->river.river != NULL) {
                    un_locality there = un_sheet_locality(sheet, place[0], place[1]);
                    floor = (float)(there.level - there.depth);
                }
                result->depth[i] = result->answers.height[i] - (isnan(result->ground[i]) ? floor : result->ground[i]);
            } else if (result->waters[i].id == 0 && un_water_covers(sheet->water, place[0], place[1])) {
                un_shore_layer_sound(&sheet->shore, place, &floor, &distance);
                result->shore_distance[i] =
                    isnan(distance) ? result->shore_distance[i] : un_most(result->shore_distance[i], distance);
            }
        }
    }
}
