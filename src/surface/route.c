#include "surface/route.h"

#include <math.h>

#include "base/error.h"

undine_status un_route_init(un_route *route, const undine_surface *surface, undine_water only, undine_error *error) {
    if (surface == NULL || (surface->uses & UNDINE_USE_QUERIES) == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface is null, or was not made for UNDINE_USE_QUERIES");
    }
    *route = (un_route){surface->machine->simd, surface->sheets, surface->sheet_count};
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

static void leave_dry(const un_points *points, un_answers *answers, undine_water waters[UN_BLOCK]) {
    for (int i = 0; i < points->count; i++) {
        waters[i] = (undine_water){0};
        answers->height[i] = NAN;
        for (int axis = 0; axis < 3; axis++) {
            answers->normal[axis][i] = answers->velocity[axis][i] = NAN;
        }
    }
}

/// A water that holds the point wins, and of two such the one whose surface is nearer. Otherwise the higher wins.
static bool outranks(float height, float best, float y) {
    if (height >= y && best >= y) {
        return height < best;
    }
    return height > best;
}

static void keep_better(const un_sheet *sheet, const un_points *points, const un_wanted *wanted,
                        const un_answers *offered, un_answers *best, undine_water waters[UN_BLOCK]) {
    for (int i = 0; i < points->count; i++) {
        if (!outranks(offered->height[i], best->height[i], points->has_y ? points->y[i] : INFINITY)) {
            continue;
        }
        waters[i] = sheet->water->handle;
        best->height[i] = offered->height[i];
        for (int axis = 0; axis < 3; axis++) {
            best->normal[axis][i] = wanted->normals ? offered->normal[axis][i] : 0;
            best->velocity[axis][i] = wanted->velocities ? offered->velocity[axis][i] : 0;
        }
    }
}

void un_route_sample(const un_route *route, const un_points *points, const un_wanted *wanted, un_answers *answers,
                     undine_water waters[UN_BLOCK]) {
    if (route->count == 0) {
        leave_dry(points, answers, waters);
        return;
    }
    un_open_waves_sample(&route->sheets[0].waves, route->simd, points, wanted, answers);
    undine_water first = route->sheets[0].water->handle;
    for (int i = 0; i < UN_BLOCK; i++) {
        waters[i] = first;
    }
    for (uint32_t s = 1; s < route->count; s++) {
        un_answers offered;
        un_open_waves_sample(&route->sheets[s].waves, route->simd, points, wanted, &offered);
        keep_better(&route->sheets[s], points, wanted, &offered, answers, waters);
    }
}
