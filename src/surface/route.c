#include "surface/route.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "surface/yielding.h"

_Static_assert(UN_BLOCK <= UN_MOST_PLACES, "a mask has a bit for each point of a block");

/// Twice a water's reach at this many standard deviations is over any sum of its layers.
#define CREST_DEVIATIONS 6.0

/// A water's claim to a point. The higher claim wins.
typedef enum claim { NO_CLAIM, BENEATH, OCEAN_HOLDS, LAKE_HOLDS, RIVER_HOLDS } claim;

undine_status un_route_init(un_route *route, const undine_surface *surface, undine_water only, uint32_t uses,
                            undine_error *error) {
    if (surface == NULL || (surface->uses & uses) == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface is null, or was not made for UNDINE_USE_QUERIES");
    }
    if (surface->is_blank) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface has no time yet: call undine_surface_evaluate first");
    }
    *route = (un_route){surface->machine->simd, NULL, NULL, surface->contents.ground, surface->exclusions};
    if (only.id != 0) {
        return un_surface_sheet(surface, only, &route->only, error);
    }
    route->only = surface->sheet_count == 1 ? surface->sheets : NULL;
    route->all = surface->sheet_count > 1 ? surface : NULL;
    return UNDINE_OK;
}

void un_points_close(un_points *points, int count) {
    points->count = count;
    // One point takes the scalar kernels.
    for (int i = count; count > 1 && i % UN_MOST_LANES != 0; i++) {
        for (int axis = 0; axis < 2; axis++) {
            points->whole[axis][i] = points->whole[axis][0];
            points->part[axis][i] = points->part[axis][0];
        }
        points->y[i] = 0;
    }
}

const un_points *un_points_choose(const un_points *all, uint64_t chosen, un_points *part) {
    if (chosen == un_first_bits(all->count)) {
        return all;
    }
    part->count = 0;
    while (chosen != 0) {
        un_points_append(part, all, un_take_bit(&chosen));
    }
    un_points_close(part, part->count);
    return part;
}

static void leave_dry(un_routed *result, int index) {
    result->waters[index] = (undine_water){0};
    result->answers.height[index] = NAN;
    for (int axis = 0; axis < 3; axis++) {
        result->answers.normal[axis][index] = result->answers.velocity[axis][index] = NAN;
    }
}

/// A point without a height is above all water.
static float height_of(const un_points *points, int i) {
    return points->has_y ? points->y[i] : INFINITY;
}

static claim claim_within(const un_water *water) {
    if (water->type == UNDINE_WATER_LAKE) {
        return LAKE_HOLDS;
    }
    return water->type == UNDINE_WATER_OCEAN ? OCEAN_HOLDS : RIVER_HOLDS;
}

static claim claim_of(const un_water *water, float height, float y) {
    if (y > height) {
        return BENEATH;
    }
    bool is_under = water->type == UNDINE_WATER_LAKE && y < water->def.level - water->def.depth;
    return is_under ? NO_CLAIM : claim_within(water);
}

/// Who holds each point of a block so far.
typedef struct contest {
    const un_route *route;
    const un_points *points;
    un_wanted wanted;
    un_routed *result;
    uint64_t held;
} contest;

static claim best_claim(const contest *best, int i) {
    return claim_of(best->result->sheets[i]->water, best->result->answers.height[i], height_of(best->points, i));
}

/// Of equal claims the nearest surface wins. Names settle a tie, so that the order of creation does not.
static bool outranks(const un_water *water, float height, const contest *best, int i) {
    if (!best->points->has_y && (best->held >> i & 1) != 0 && height < best->result->answers.height[i]) {
        return false;
    }
    claim offer = claim_of(water, height, height_of(best->points, i));
    claim rival = (best->held >> i & 1) != 0 ? best_claim(best, i) : NO_CLAIM;
    if (offer != rival || offer == NO_CLAIM) {
        return offer > rival;
    }
    if (height != best->result->answers.height[i]) {
        return (height > best->result->answers.height[i]) == (offer == BENEATH);
    }
    return un_water_wins_tie(water, best->result->sheets[i]->water);
}

/// The points that a lake or an ocean loses whatever its waves do, so that it need not be asked there.
static uint64_t find_lost(const contest *best, const un_sheet *sheet, uint64_t places) {
    uint64_t rivalled = sheet->river.river == NULL ? places & best->held : 0;
    if (rivalled == 0) {
        return 0;
    }
    float ceiling = sheet->waves.level + (float)(2 * un_sheet_reach(sheet, CREST_DEVIATIONS) + 0.01);
    const float *heights = best->result->answers.height;
    uint8_t is_high[UN_BLOCK] = {0};
    for (int i = 0; i < best->points->count; i++) {
        is_high[i] = heights[i] > ceiling;
    }
    uint64_t lost = rivalled & un_bits_of(is_high);
    while (best->points->has_y && rivalled != 0) {
        int i = un_take_bit(&rivalled);
        claim rival = best_claim(best, i);
        if (rival != BENEATH) {
            lost = (lost & ~((uint64_t)1 << i)) | (uint64_t)(rival > claim_within(sheet->water)) << i;
        }
    }
    return lost;
}

/// A river finds that out as it answers.
static uint64_t find_outside(const un_water *water, const un_points *points, uint64_t places) {
    uint64_t outside = 0;
    for (uint64_t left = water->type == UNDINE_WATER_LAKE ? places : 0; left != 0;) {
        int i = un_take_bit(&left);
        bool holds =
            un_outline_holds(&water->outline, un_points_coordinate(points, 0, i), un_points_coordinate(points, 1, i));
        outside |= (uint64_t)!holds << i;
    }
    return outside;
}

/// With no rival so far, a water answers straight into the result.
static void take_all(contest *best, const un_sheet *sheet) {
    const un_points *points = best->points;
    un_routed *result = best->result;
    un_sheet_sample(sheet, best->route->simd, points, &best->wanted, &result->answers);
    undine_water handle = sheet->water->handle;
    for (int i = 0; i < points->count; i++) {
        result->waters[i] = handle;
        result->sheets[i] = sheet;
    }
    best->held = un_first_bits(points->count) & ~result->answers.dry;
    for (int i = 0; points->has_y && sheet->water->type == UNDINE_WATER_LAKE && i < points->count; i++) {
        best->held &= ~((uint64_t)(best_claim(best, i) == NO_CLAIM) << i);
    }
}

static void take_where_better(contest *best, const un_sheet *sheet, uint64_t places) {
    un_routed *result = best->result;
    un_points part;
    un_answers offered;
    un_sheet_sample(sheet, best->route->simd, un_points_choose(best->points, places, &part), &best->wanted, &offered);
    for (int n = 0; places != 0; n++) {
        int i = un_take_bit(&places);
        if ((offered.dry >> n & 1) != 0 || !outranks(sheet->water, offered.height[n], best, i)) {
            continue;
        }
        best->held |= (uint64_t)1 << i;
        result->waters[i] = sheet->water->handle;
        result->sheets[i] = sheet;
        result->answers.height[i] = offered.height[n];
        if (sheet->river.river != NULL) {
            result->answers.bed[i] = offered.bed[n];
            result->answers.channel[i] = offered.channel[n];
        } else if (sheet->shore.shore != NULL) {
            result->answers.bed[i] = offered.bed[n];
            result->answers.shore_distance[i] = offered.shore_distance[n];
        }
        for (int axis = 0; axis < 3; axis++) {
            result->answers.normal[axis][i] = best->wanted.normals ? offered.normal[axis][n] : 0;
            result->answers.velocity[axis][i] = best->wanted.velocities ? offered.velocity[axis][n] : 0;
        }
    }
}

static void ask(contest *best, const un_sheet *sheet, uint64_t places) {
    places &= ~find_lost(best, sheet, places);
    places &= ~find_outside(sheet->water, best->points, places);
    if (best->route->all != NULL) {
        un_holders holders = {best->held, best->result->waters, best->result->answers.channel};
        places &= ~un_sheet_yielded(best->route->all, sheet, best->points, places, holders);
    }
    best->result->parts += places != 0;
    best->result->reads_charts |= places != 0 && (sheet->shore.shore != NULL || sheet->river.river != NULL);
    if (best->held == 0 && places == un_first_bits(best->points->count)) {
        take_all(best, sheet);
    } else if (places != 0) {
        take_where_better(best, sheet, places);
    }
}

static void ask_dealt(void *context, uint32_t index, uint64_t places) {
    contest *best = context;
    ask(best, &best->route->all->sheets[index], places);
}

static void choose_waters(const un_route *route, const un_points *points, const un_wanted *wanted, un_routed *result) {
    contest best = {route, points, *wanted, result, 0};
    best.wanted.only_within = true;
    result->parts = 0;
    result->reads_charts = false;
    if (route->only != NULL) {
        ask(&best, route->only, un_first_bits(points->count));
    } else if (route->all != NULL) {
        // Waters weigh their rivals in whole vectors, so points that none holds yet need values too.
        size_t count = (size_t)points->count;
        memset(result->waters, 0, count * sizeof *result->waters);
        memset(result->answers.height, 0, count * sizeof *result->answers.height);
        memset(result->answers.channel, 0, count * sizeof *result->answers.channel);
        un_atlas_deal(&route->all->contents.waters->atlas, un_points_places(points, route->simd), ask_dealt, &best);
    }
    for (uint64_t dry = un_first_bits(points->count) & ~best.held; dry != 0;) {
        leave_dry(result, un_take_bit(&dry));
    }
}

/// Without a height of its own a point stands for the surface there, so a bridge over the water is not its ground.
static void meet_props(const un_ground *ground, const un_points *points, int i, un_routed *result) {
    un_column column;
    un_ground_cross(ground, un_points_coordinate(points, 0, i), un_points_coordinate(points, 1, i), &column);
    float surface = result->waters[i].id != 0 ? result->answers.height[i] : INFINITY;
    float y = points->has_y ? points->y[i] : surface;
    result->ground[i] = un_column_ground(&column, (double)y);
    if (un_column_holds(&column, (double)y) || (y > surface && un_column_holds(&column, (double)surface))) {
        leave_dry(result, i);
    }
}

/// The points at which the terrain is over the surface, or over the point itself.
static uint64_t find_buried(const un_footing *footing, const un_points *points, const un_routed *result) {
    uint8_t is_buried[UN_BLOCK] = {0};
    for (int i = 0; i < points->count; i++) {
        is_buried[i] = un_least(height_of(points, i), result->answers.height[i]) < footing->heights[i];
    }
    return un_bits_of(is_buried);
}

static void meet_ground(const un_route *route, const un_points *points, un_routed *result) {
    un_footing footing;
    un_ground_survey(route->ground, un_points_places(points, route->simd), &footing);
    for (int i = 0; i < points->count; i++) {
        result->ground[i] = footing.heights[i];
        result->lacks_tile[i] = 0;
    }
    while (footing.coarse != 0) {
        result->lacks_tile[un_take_bit(&footing.coarse)] = 1;
    }
    for (uint64_t buried = find_buried(&footing, points, result) & ~footing.near_props; buried != 0;) {
        leave_dry(result, un_take_bit(&buried));
    }
    while (footing.near_props != 0) {
        meet_props(route->ground, points, un_take_bit(&footing.near_props), result);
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
    choose_waters(route, points, wanted, result);
    if (route->ground != NULL) {
        meet_ground(route, points, result);
    }
    for (int i = 0; route->ground == NULL && i < points->count; i++) {
        result->ground[i] = NAN;
        result->lacks_tile[i] = 0;
    }
    if (route->exclusions.count > 0) {
        meet_exclusions(&route->exclusions, points, result);
    }
}
