// Casts a ray by asking for heights along it, a block at a time.
#include <undine/query.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "math/elementary.h"
#include "surface/route.h"

/// No wave leaves the slab of this many standard deviations about the level.
#define SLAB_DEVIATIONS 9.0
/// Samples lie this far apart over the ground, in metres, plus a share of the distance, which bounds a long ray's work.
#define NEAR_STEP 0.1
#define STEP_PER_METRE 0.001

static const undine_ray default_ray = {.size = sizeof(undine_ray), .direction = {0, -1, 0}, .max_distance = 10000};

void undine_ray_init(undine_ray *ray, size_t size) {
    un_sized_init(ray, size, &default_ray, sizeof default_ray);
}

/// A ray with a unit direction, against one water.
typedef struct probe {
    un_route route;
    /// All the waters that it is cast at.
    const un_sheet *rivals;
    uint32_t rival_count;
    const double *origin;
    double direction[3];
} probe;

typedef struct span {
    double start;
    double end;
} span;

static double along(const probe *ray, int axis, double distance) {
    double value = ray->origin[axis] + distance * ray->direction[axis];
    return un_clamp(value, -UNDINE_MAX_COORDINATE, UNDINE_MAX_COORDINATE);
}

/// The part of a span in which the ray is among the waves. It is empty if its end comes before its start.
static span clip_to_slab(const probe *ray, span whole) {
    const un_open_waves *waves = &ray->route.sheets->waves;
    double half_height = un_sheet_reach(ray->route.sheets, SLAB_DEVIATIONS) + 0.01;
    double above_level = ray->origin[1] - (double)waves->level;
    const un_live_river *live = &ray->route.sheets->river;
    if (live->river != NULL) {
        half_height +=
            (live->river->highest - live->river->lowest) / 2 + un_abs(live->tides[0]) + un_abs(live->tides[1]);
        above_level = ray->origin[1] - (live->river->highest + live->river->lowest) / 2;
    }
    if (ray->direction[1] == 0) {
        return un_abs(above_level) <= half_height ? whole : (span){1, 0};
    }
    double to_level = -above_level / ray->direction[1];
    double reach = half_height / un_abs(ray->direction[1]);
    return (span){un_max(whole.start, to_level - reach), un_min(whole.end, to_level + reach)};
}

typedef struct crossing {
    span between;
    /// The ray's height above the surface at both ends.
    double gaps[2];
} crossing;

/// Looks at UN_BLOCK places from one end of a span to the other, for the first two on opposite sides of the surface.
static bool find_crossing(const probe *ray, span part, crossing *found) {
    un_points points = {.count = UN_BLOCK};
    double distances[UN_BLOCK];
    for (int i = 0; i < UN_BLOCK; i++) {
        distances[i] = i == UN_BLOCK - 1 ? part.end : part.start + (part.end - part.start) * i / (UN_BLOCK - 1);
        un_points_set(&points, i, along(ray, 0, distances[i]), along(ray, 2, distances[i]));
    }
    un_answers answers;
    un_sheet_sample(ray->route.sheets, ray->route.simd, &points, &(un_wanted){0}, &answers);
    double before = along(ray, 1, distances[0]) - (double)answers.height[0];
    for (int i = 1; i < UN_BLOCK; i++) {
        double after = along(ray, 1, distances[i]) - (double)answers.height[i];
        if ((before < 0) != (after < 0)) {
            *found = (crossing){{distances[i - 1], distances[i]}, {before, after}};
            return true;
        }
        before = after;
    }
    return false;
}

/// The same for the circle round a lake or a river.
static span clip_to_outline(const probe *ray, span whole) {
    undine_outline box = ray->route.sheets->water->outline;
    const undine_outline *outline = &box;
    const un_river *river = ray->route.sheets->river.river;
    for (int axis = 0; river != NULL && axis < 2; axis++) {
        const un_bounds *bounds = &river->bounds;
        box.bounded = 1;
        box.center[axis] = (bounds->low[axis] + bounds->high[axis]) / 2;
        box.half_size[axis] = (float)(bounds->high[axis] - box.center[axis]);
    }
    double run = ray->direction[0] * ray->direction[0] + ray->direction[2] * ray->direction[2];
    if (outline->bounded == 0 || run < 1e-12) {
        return whole;
    }
    double offset[2] = {outline->center[0] - ray->origin[0], outline->center[1] - ray->origin[2]};
    double nearest = (offset[0] * ray->direction[0] + offset[1] * ray->direction[2]) / run;
    double reach = (double)(outline->half_size[0] + outline->half_size[1]) / un_sqrt(run);
    return (span){un_max(whole.start, nearest - reach), un_min(whole.end, nearest + reach)};
}

/// Returns false, and records nothing, if the crossing is at a dry place.
static bool record_hit(const probe *ray, const crossing *found, undine_ray *result) {
    double share = found->gaps[0] / (found->gaps[0] - found->gaps[1]);
    double distance = found->between.start + share * (found->between.end - found->between.start);
    un_points points = {.count = 1};
    un_points_set(&points, 0, along(ray, 0, distance), along(ray, 2, distance));
    un_routed there;
    un_route_sample(&ray->route, &points, &(un_wanted){.normals = true}, &there);
    if (there.waters[0].id == 0 || un_sheet_yields(ray->route.sheets, ray->rivals, ray->rival_count,
                                                   along(ray, 0, distance), along(ray, 2, distance))) {
        return false;
    }
    result->hit_water = there.waters[0];
    result->hit_distance = (float)distance;
    result->hit_from_below = found->gaps[0] < 0 ? 1 : 0;
    for (int axis = 0; axis < 3; axis++) {
        result->hit_position[axis] = along(ray, axis, distance);
        result->hit_normal[axis] = there.answers.normal[axis][0];
    }
    return true;
}

static bool march(const probe *ray, double max_distance, undine_ray *result) {
    span left = clip_to_outline(ray, clip_to_slab(ray, (span){0, max_distance}));
    double over_ground = un_max(un_sqrt(1 - un_min(ray->direction[1] * ray->direction[1], 1)), 1e-3);
    while (left.start < left.end) {
        double step = NEAR_STEP / over_ground + STEP_PER_METRE * left.start;
        span part = {left.start, un_min(left.start + step * (UN_BLOCK - 1), left.end)};
        crossing coarse;
        crossing fine;
        bool crosses = find_crossing(ray, part, &coarse);
        if (crosses && find_crossing(ray, coarse.between, &fine) && record_hit(ray, &fine, result)) {
            return true;
        }
        left.start = crosses ? coarse.between.end : part.end;
    }
    return false;
}

static undine_status aim(probe *ray, const undine_ray *given, undine_error *error) {
    double squared_length = 0;
    for (int axis = 0; axis < 3; axis++) {
        if (!un_is_coordinate(given->origin[axis])) {
            return UN_FAIL(error, UNDINE_INVALID, "the ray's origin holds %g, and must be within %g m",
                           given->origin[axis], UNDINE_MAX_COORDINATE);
        }
        squared_length += (double)given->direction[axis] * (double)given->direction[axis];
    }
    if (!(squared_length > 0 && squared_length < 1e300)) {
        return UN_FAIL(error, UNDINE_INVALID, "the ray's direction is zero or not finite");
    }
    if (!(given->max_distance >= 0)) {
        return UN_FAIL(error, UNDINE_INVALID, "the ray's max_distance is %g, and must be 0 m or more",
                       (double)given->max_distance);
    }
    ray->origin = given->origin;
    for (int axis = 0; axis < 3; axis++) {
        ray->direction[axis] = (double)given->direction[axis] / un_sqrt(squared_length);
    }
    return UNDINE_OK;
}

static undine_status cast(un_route route, undine_ray *result, undine_error *error) {
    probe ray = {.route = route, .rivals = route.sheets, .rival_count = route.count};
    ray.route.count = 1;
    UN_TRY(aim(&ray, result, error));
    result->hit_water = (undine_water){0};
    double nearest = un_min((double)result->max_distance, 4 * UNDINE_MAX_COORDINATE);
    for (uint32_t s = 0; s < route.count; s++) {
        ray.route.sheets = &route.sheets[s];
        if (march(&ray, nearest, result)) {
            nearest = (double)result->hit_distance;
        }
    }
    return UNDINE_OK;
}

undine_status undine_ray_cast(const undine_surface *surface, undine_ray *ray, undine_error *error) {
    undine_ray whole = default_ray;
    un_route route;
    UN_TRY(un_sized_read(&whole, sizeof whole, ray, "undine_ray", error));
    UN_TRY(un_route_init(&route, surface, whole.only, UNDINE_USE_QUERIES, error));
    uint64_t host_mode = un_float_mode_enter();
    undine_status status = cast(route, &whole, error);
    un_float_mode_leave(host_mode);
    return status == UNDINE_OK ? un_sized_write(ray, ray->size, &whole, sizeof whole, error) : status;
}
