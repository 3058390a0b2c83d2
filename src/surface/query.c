// Batches of points, from the caller's strided arrays into blocks and back.
#include <undine/query.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "surface/grouping.h"
#include "surface/route.h"

/// After a block that took more parts than this, or that was scattered over more than this many metres of a shore or a
/// river, the next points are put in order first.
enum { FEW_PARTS = 4, NARROW = 100 };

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
        double value = un_strided(values, query->position_stride, i);
        if (!un_is_coordinate(value)) {
            return UN_FAIL(error, UNDINE_INVALID, "%c of point %u is %g, and must be from %g to %g m", axis,
                           (unsigned)i, value, -UNDINE_MAX_COORDINATE, UNDINE_MAX_COORDINATE);
        }
    }
    return UNDINE_OK;
}

static undine_status check_strides(const undine_query *query, undine_error *error) {
    const struct {
        const void *array;
        size_t stride;
        size_t least;
        const char *name;
    } arrays[] = {
#define ARRAY(member, name) {query->member, query->name##_stride, packed_query.name##_stride, #name}
        ARRAY(x, position),
        ARRAY(height, height),
        ARRAY(normal, normal),
        ARRAY(velocity, velocity),
        ARRAY(water, water),
        ARRAY(ground, ground),
        ARRAY(depth, depth),
        ARRAY(shore_distance, shore_distance),
        ARRAY(lacks_tile, lacks_tile),
#undef ARRAY
    };
    for (size_t i = 0; i < UN_COUNT_OF(arrays); i++) {
        if (arrays[i].array != NULL && arrays[i].stride < arrays[i].least) {
            return UN_FAIL(error, UNDINE_INVALID, "%s_stride is %u, and must be %u bytes or more", arrays[i].name,
                           (unsigned)arrays[i].stride, (unsigned)arrays[i].least);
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
    UN_TRY(query->count > 1 ? check_strides(query, error) : UNDINE_OK);
    UN_TRY(check_axis(query, query->x, 'x', error));
    UN_TRY(check_axis(query, query->y, 'y', error));
    return check_axis(query, query->z, 'z', error);
}

UN_INLINE size_t index_of(un_selection chosen, int i) {
    return chosen.first + (chosen.order != NULL ? chosen.order[i] : (size_t)i);
}

UN_INLINE void load_places(const undine_query *query, size_t stride, un_selection chosen, un_points *restrict points) {
    for (int i = 0; i < chosen.count; i++) {
        size_t index = index_of(chosen, i);
        un_points_set(points, i, un_strided(query->x, stride, index), un_strided(query->z, stride, index));
    }
}

UN_INLINE void load_points(const undine_query *query, un_selection chosen, un_points *restrict points) {
    size_t stride = query->position_stride;
    // Packed arrays get a loop of their own, which is vectorised.
    if (stride == sizeof(double)) {
        load_places(query, sizeof(double), chosen, points);
    } else {
        load_places(query, stride, chosen, points);
    }
    points->has_y = query->y != NULL;
    for (int i = 0; query->y != NULL && i < chosen.count; i++) {
        points->y[i] = (float)un_strided(query->y, stride, index_of(chosen, i));
    }
    un_points_close(points, chosen.count);
}

/// Copies `width` four-byte components for each point, from rows of UN_BLOCK into the caller's array, if there is one.
UN_INLINE void scatter(void *output, size_t stride, un_selection chosen, const void *rows, size_t width) {
    if (output == NULL) {
        return;
    }
    if (width == 1 && stride == sizeof(float) && chosen.order == NULL) {
        memcpy((char *)output + chosen.first * stride, rows, (size_t)chosen.count * stride);
        return;
    }
    for (int i = 0; i < chosen.count; i++) {
        char *to = (char *)output + index_of(chosen, i) * stride;
        for (size_t component = 0; component < width; component++) {
            memcpy(to + component * sizeof(float), (const float *)rows + component * UN_BLOCK + i, sizeof(float));
        }
    }
}

typedef struct asking {
    const un_route *route;
    const undine_query *query;
    /// The latest block, and its answers.
    un_points points;
    un_routed found;
} asking;

UN_INLINE void answer_block(asking *work, un_selection chosen) {
    const undine_query *query = work->query;
    const un_routed *found = &work->found;
    un_wanted wanted = {query->normal != NULL, query->velocity != NULL, query->shortest_wavelength,
                        .without_wakes = (query->ignore & UNDINE_IGNORE_WAKES) != 0};
    load_points(query, chosen, &work->points);
    un_route_sample(work->route, &work->points, &wanted, &work->found);
    scatter(query->height, query->height_stride, chosen, found->answers.height, 1);
    scatter(query->normal, query->normal_stride, chosen, found->answers.normal, 3);
    scatter(query->velocity, query->velocity_stride, chosen, found->answers.velocity, 3);
    scatter(query->water, query->water_stride, chosen, found->waters, 1);
    scatter(query->ground, query->ground_stride, chosen, found->ground, 1);
    scatter(query->lacks_tile, query->lacks_tile_stride, chosen, found->lacks_tile, 1);
    if (query->depth != NULL || query->shore_distance != NULL) {
        un_route_sound(work->route, &work->points, &work->found);
        scatter(query->depth, query->depth_stride, chosen, found->depth, 1);
        scatter(query->shore_distance, query->shore_distance_stride, chosen, found->shore_distance, 1);
    }
}

static void answer_group(void *context, un_selection group) {
    answer_block(context, group);
}

/// Points along a line or the rows of a grid are in order already, and their path is about as long as their box.
static bool is_scattered(const un_points *points, const un_plot *box) {
    enum { STEPS = 16 };
    int64_t across = (int64_t)box->high[0] - box->low[0] + box->high[1] - box->low[1];
    int64_t path = 0;
    for (int i = 0; across > NARROW && i < 2 * STEPS; i++) {
        const uint32_t *step = &points->whole[i % 2][i / 2];
        path += llabs((int64_t)(int32_t)step[1] - (int32_t)step[0]);
    }
    return path > 2 * across;
}

/// If the latest block was scattered, answers as many points as it can from `first` on, and returns their number.
static size_t answer_in_order(asking *work, size_t first) {
    bool is_over_waters = work->found.parts > FEW_PARTS;
    if (!is_over_waters && !work->found.reads_charts) {
        return 0;
    }
    un_plot box = un_places_box(un_points_places(&work->points, work->route->simd));
    if (!is_over_waters && !is_scattered(&work->points, &box)) {
        return 0;
    }
    const un_atlas *waters = is_over_waters ? &work->route->all->contents.waters->atlas : NULL;
    return un_group_points(&(un_grouping){work->query, box, waters, answer_group, work}, first);
}

static void answer(const un_route *route, const undine_query *query) {
    asking work;
    work.route = route;
    work.query = query;
    for (size_t first = 0; first < query->count;) {
        int count = query->count - first < UN_BLOCK ? (int)(query->count - first) : UN_BLOCK;
        answer_block(&work, (un_selection){first, NULL, count});
        first += (size_t)count;
        first += query->count - first > UN_BLOCK ? answer_in_order(&work, first) : 0;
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

undine_status undine_surface_sample(const undine_surface *surface, undine_water only, const double point[3],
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
