// Batches of points, from the caller's strided arrays into blocks and back.
#include <undine/query.h>

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "surface/route.h"

static const undine_query packed_query = {
    .size = sizeof(undine_query),
    .position_stride = sizeof(double),
    .height_stride = sizeof(float),
    .normal_stride = 3 * sizeof(float),
    .velocity_stride = 3 * sizeof(float),
    .water_stride = sizeof(undine_water),
    .ground_stride = sizeof(float),
    .depth_stride = sizeof(float),
    .shore_distance_stride = sizeof(float),
    .lacks_tile_stride = sizeof(uint32_t),
};

void undine_query_init(undine_query *query, size_t size) {
    un_sized_init(query, size, &packed_query, sizeof packed_query);
}

static double coordinate(const double *first, size_t stride, size_t index) {
    double value = 0;
    memcpy(&value, (const char *)first + index * stride, sizeof value);
    return value;
}

/// Free of branches, so that it is vectorised. It may refuse the very edge of the world, and never passes a NaN.
static bool are_well_within(const double *values, uint32_t count) {
    const double farthest = UNDINE_MAX_COORDINATE;
    uint64_t limit = 0;
    memcpy(&limit, &farthest, sizeof limit);
    uint64_t signs = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, (const char *)values + i * sizeof bits, sizeof bits);
        signs &= (bits & INT64_MAX) - limit;
    }
    return signs >> 63 != 0;
}

static undine_status check_axis(const undine_query *query, const double *values, char axis, undine_error *error) {
    if (values == NULL || (query->position_stride == sizeof *values && are_well_within(values, query->count))) {
        return UNDINE_OK;
    }
    for (uint32_t i = 0; i < query->count; i++) {
        double value = coordinate(values, query->position_stride, i);
        if (!un_is_coordinate(value)) {
            return UN_FAIL(error, UNDINE_INVALID, "%c of point %u is %g, and must be from %g to %g m", axis,
                           (unsigned)i, value, -UNDINE_MAX_COORDINATE, UNDINE_MAX_COORDINATE);
        }
    }
    return UNDINE_OK;
}

static undine_status check_query(const undine_query *query, undine_error *error) {
    if (query->count > 0 && (query->x == NULL || query->z == NULL)) {
        return UN_FAIL(error, UNDINE_INVALID, "the query has %u points, but its x or z is null",
                       (unsigned)query->count);
    }
    if (!(query->shortest_wavelength >= 0)) {
        return UN_FAIL(error, UNDINE_INVALID, "shortest_wavelength is %g, and must be 0 m or more",
                       (double)query->shortest_wavelength);
    }
    if (query->ignore > (UNDINE_IGNORE_GROUND | UNDINE_IGNORE_EXCLUSIONS | UNDINE_IGNORE_WAKES)) {
        return UN_FAIL(error, UNDINE_INVALID, "ignore is %u, and must be bits of undine_ignore",
                       (unsigned)query->ignore);
    }
    UN_TRY(check_axis(query, query->x, 'x', error));
    UN_TRY(check_axis(query, query->y, 'y', error));
    return check_axis(query, query->z, 'z', error);
}

static inline void load_places(const undine_query *query, size_t stride, size_t first, int count,
                               un_points *restrict points) {
    for (int i = 0; i < count; i++) {
        size_t index = first + (size_t)i;
        un_points_set(points, i, coordinate(query->x, stride, index), coordinate(query->z, stride, index));
    }
}

static void load_points(const undine_query *query, size_t first, int count, un_points *restrict points) {
    size_t stride = query->position_stride;
    // Packed arrays get a loop of their own, which is vectorised.
    if (stride == sizeof(double)) {
        load_places(query, sizeof(double), first, count, points);
    } else {
        load_places(query, stride, first, count, points);
    }
    points->has_y = query->y != NULL;
    for (int i = 0; query->y != NULL && i < count; i++) {
        points->y[i] = (float)coordinate(query->y, stride, first + (size_t)i);
    }
    un_points_close(points, count);
}

/// Copies `width` four-byte components for each point, from rows of UN_BLOCK into the caller's array, if there is one.
static void scatter(void *output, size_t stride, size_t first, int count, const void *rows, size_t width) {
    if (output == NULL) {
        return;
    }
    char *to = (char *)output + first * stride;
    if (width == 1 && stride == sizeof(float)) {
        memcpy(to, rows, (size_t)count * stride);
        return;
    }
    for (size_t component = 0; component < width; component++) {
        const char *row = (const char *)rows + component * UN_BLOCK * sizeof(float);
        for (size_t i = 0; i < (size_t)count; i++) {
            memcpy(to + i * stride + component * sizeof(float), row + i * sizeof(float), sizeof(float));
        }
    }
}

static void answer(const un_route *route, const undine_query *query) {
    un_wanted wanted = {query->normal != NULL, query->velocity != NULL, query->shortest_wavelength,
                        .without_wakes = (query->ignore & UNDINE_IGNORE_WAKES) != 0};
    un_points points;
    un_routed found;
    for (size_t left = query->count; left > 0; left -= (size_t)points.count) {
        size_t first = query->count - left;
        int count = left < UN_BLOCK ? (int)left : UN_BLOCK;
        load_points(query, first, count, &points);
        un_route_sample(route, &points, &wanted, &found);
        scatter(query->height, query->height_stride, first, count, found.answers.height, 1);
        scatter(query->normal, query->normal_stride, first, count, found.answers.normal, 3);
        scatter(query->velocity, query->velocity_stride, first, count, found.answers.velocity, 3);
        scatter(query->water, query->water_stride, first, count, found.waters, 1);
        scatter(query->ground, query->ground_stride, first, count, found.ground, 1);
        scatter(query->lacks_tile, query->lacks_tile_stride, first, count, found.lacks_tile, 1);
        if (query->depth != NULL || query->shore_distance != NULL) {
            un_route_sound(route, &points, &found);
            scatter(query->depth, query->depth_stride, first, count, found.depth, 1);
            scatter(query->shore_distance, query->shore_distance_stride, first, count, found.shore_distance, 1);
        }
    }
}

undine_status undine_query_run(const undine_surface *surface, const undine_query *query, undine_error *error) {
    undine_query whole = packed_query;
    un_route route;
    UN_TRY(un_sized_read(&whole, sizeof whole, query, "undine_query", error));
    UN_TRY(un_route_init(&route, surface, whole.only,
                         UNDINE_USE_QUERIES | (whole.velocity == NULL ? UNDINE_USE_DRAWING : 0u), error));
    route.ground = (whole.ignore & UNDINE_IGNORE_GROUND) != 0 ? NULL : route.ground;
    route.exclusions.count = (whole.ignore & UNDINE_IGNORE_EXCLUSIONS) != 0 ? 0 : route.exclusions.count;
    UN_TRY(check_query(&whole, error));
    uint64_t host_mode = un_float_mode_enter();
    answer(&route, &whole);
    un_float_mode_leave(host_mode);
    return UNDINE_OK;
}

undine_status undine_sample_at(const undine_surface *surface, undine_water only, const double point[3],
                               undine_sample *sample, size_t size, undine_error *error) {
    if (point == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the point is null");
    }
    undine_sample whole = {0};
    undine_query query = packed_query;
    query.count = 1;
    query.only = only;
    query.x = &point[0];
    query.y = &point[1];
    query.z = &point[2];
    query.height = &whole.height;
    query.normal = whole.normal;
    query.velocity = whole.velocity;
    query.water = &whole.water;
    query.ground = &whole.ground;
    query.depth = &whole.depth;
    query.shore_distance = &whole.shore_distance;
    query.lacks_tile = &whole.lacks_tile;
    UN_TRY(undine_query_run(surface, &query, error));
    return un_sized_write(sample, size, &whole, sizeof whole, error);
}

float undine_surface_height(const undine_surface *surface, double x, double z) {
    float height = NAN;
    undine_query query = packed_query;
    query.count = 1;
    query.x = &x;
    query.z = &z;
    query.height = &height;
    undine_query_run(surface, &query, NULL);
    return height;
}
