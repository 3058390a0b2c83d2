// Casts a ray by asking for heights along it, a block at a time.
#include <undine/query.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "math/elementary.h"
#include "surface/route.h"
#include "surface/yielding.h"

/// Samples lie this far apart over the ground, in metres, plus a share of the distance, which bounds a long ray's work.
#define NEAR_STEP 0.1
#define STEP_PER_METRE 0.001
/// Waters are looked for in legs of this many metres over the ground, plus a share of the distance.
#define NEAR_LEG 32.0
#define LEG_PER_METRE 0.06

static const undine_ray default_ray = {.size = sizeof(undine_ray), .direction = {0, -1, 0}, .max_distance = 10000};

void undine_ray_init(undine_ray *ray, size_t size) {
    un_sized_init(ray, size, &default_ray, sizeof default_ray);
}

/// A ray with a unit direction, against one water.
typedef struct probe {
    un_route route;
    /// Null unless it is cast at others too.
    const undine_surface *rivals;
    const double *origin;
    double direction[3];
    /// Metres over the ground for each along it, and never none.
    double over_ground;
} probe;

typedef struct span {
    double start;
    double end;
} span;

static double along(const probe *ray, int axis, double distance) {
    double value = ray->origin[axis] + distance * ray->direction[axis];
    return un_clamp(value, -UNDINE_MAX_COORDINATE, UNDINE_MAX_COORDINATE);
}

/// The part of a span in which one coordinate is within `half` of `middle`. It is empty if its end comes before its
/// start.
static span clip_along(const probe *ray, int axis, double middle, double half, span whole) {
    double offset = ray->origin[axis] - middle;
    if (ray->direction[axis] == 0) {
        return un_abs(offset) <= half ? whole : (span){1, 0};
    }
    double to_middle = -offset / ray->direction[axis];
    double reach = half / un_abs(ray->direction[axis]);
    return (span){un_max(whole.start, to_middle - reach), un_min(whole.end, to_middle + reach)};
}

static span clip_to_slab(const probe *ray, un_slab slab, span whole) {
    return clip_along(ray, 1, slab.middle, slab.half_height, whole);
}

/// The part in which the ray is among its water's waves.
static span clip_to_water(const probe *ray, span whole) {
    const un_sheet *sheet = ray->route.only;
    span part = clip_to_slab(ray, un_sheet_slab(sheet), whole);
    un_bounds bounds = un_bounds_grow(un_water_bounds(sheet->water), NEAR_STEP);
    for (int axis = 0; sheet->water->type != UNDINE_WATER_OCEAN && axis < 2; axis++) {
        double half = (bounds.high[axis] - bounds.low[axis]) / 2;
        part = clip_along(ray, 2 * axis, bounds.low[axis] + half, half, part);
    }
    return part;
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
    un_sheet_sample(ray->route.only, ray->route.simd, &points, &(un_wanted){0}, &answers);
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

/// The nearest hit so far.
typedef struct hit {
    /// Null for none.
    const un_water *water;
    double distance;
    bool is_from_below;
    float normal[3];
} hit;

/// Returns false, and records nothing, if the crossing is at a dry place. Names settle a tie, so that the order of
/// creation does not.
static bool record_hit(const probe *ray, const crossing *found, hit *nearest) {
    const un_sheet *sheet = ray->route.only;
    double share = found->gaps[0] / (found->gaps[0] - found->gaps[1]);
    double distance = found->between.start + share * (found->between.end - found->between.start);
    const double place[2] = {along(ray, 0, distance), along(ray, 2, distance)};
    un_points points;
    un_points_set_one(&points, place[0], place[1]);
    un_routed there;
    un_route_sample(&ray->route, &points, &(un_wanted){.normals = true}, &there);
    if (there.waters[0].id == 0 || (ray->rivals != NULL && un_sheet_yields(ray->rivals, sheet, place[0], place[1]))) {
        return false;
    }
    if (nearest->water == NULL || distance < nearest->distance ||
        (distance == nearest->distance && un_water_wins_tie(sheet->water, nearest->water))) {
        *nearest = (hit){sheet->water,
                         distance,
                         found->gaps[0] < 0,
                         {there.answers.normal[0][0], there.answers.normal[1][0], there.answers.normal[2][0]}};
    }
    return true;
}

/// Where it looks does not depend on what it has hit so far, and so not on the order of the waters.
static void march(const probe *ray, span left, hit *nearest) {
    while (left.start < left.end && left.start <= nearest->distance) {
        double step = NEAR_STEP / ray->over_ground + STEP_PER_METRE * left.start;
        span part = {left.start, un_min(left.start + step * (UN_BLOCK - 1), left.end)};
        crossing coarse;
        crossing fine;
        bool crosses = find_crossing(ray, part, &coarse);
        if (crosses && find_crossing(ray, coarse.between, &fine) && record_hit(ray, &fine, nearest)) {
            return;
        }
        left.start = crosses ? coarse.between.end : part.end;
    }
}

/// A ray on its way through all the waters of a surface.
typedef struct flight {
    probe ray;
    span whole;
    /// Where it now looks for waters to enter.
    span leg;
    hit *nearest;
} flight;

static void march_ocean(void *context, uint32_t index) {
    flight *way = context;
    way->ray.route.only = &way->ray.rivals->sheets[index];
    if (way->ray.route.only->water->type == UNDINE_WATER_OCEAN) {
        march(&way->ray, clip_to_water(&way->ray, way->whole), way->nearest);
    }
}

static void march_if_entered(void *context, uint32_t index) {
    flight *way = context;
    way->ray.route.only = &way->ray.rivals->sheets[index];
    if (way->ray.route.only->water->type != UNDINE_WATER_OCEAN) {
        span part = clip_to_water(&way->ray, way->whole);
        march(&way->ray, part.start >= way->leg.start && part.start < way->leg.end ? part : (span){1, 0}, way->nearest);
    }
}

static un_bounds bounds_at(const probe *ray, double distance) {
    return un_bounds_round((const double[2]){along(ray, 0, distance), along(ray, 2, distance)}, 2 * NEAR_STEP);
}

static void fly(const probe *ray, span whole, hit *nearest) {
    const un_waters *waters = ray->rivals->contents.waters;
    flight way = {*ray, whole, .nearest = nearest};
    un_waters_visit_place(waters, ray->origin[0], ray->origin[2], march_ocean, &way);
    un_slab slab = un_surface_slab(ray->rivals);
    slab.half_height += NEAR_STEP;
    for (span left = clip_to_slab(ray, slab, whole); left.start < left.end && left.start <= nearest->distance;) {
        way.leg = (span){left.start, left.start + NEAR_LEG / ray->over_ground + LEG_PER_METRE * left.start};
        un_bounds bounds = un_bounds_join(bounds_at(ray, way.leg.start), bounds_at(ray, un_min(way.leg.end, left.end)));
        un_atlas_visit(&waters->atlas, bounds, march_if_entered, &way);
        left.start = way.leg.end;
    }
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
    ray->over_ground = un_max(un_sqrt(1 - un_min(ray->direction[1] * ray->direction[1], 1)), 1e-3);
    return UNDINE_OK;
}

static void report(const probe *ray, const hit *nearest, undine_ray *result) {
    result->hit_water = nearest->water->handle;
    result->hit_distance = (float)nearest->distance;
    result->hit_from_below = nearest->is_from_below ? 1 : 0;
    for (int axis = 0; axis < 3; axis++) {
        result->hit_position[axis] = along(ray, axis, nearest->distance);
        result->hit_normal[axis] = nearest->normal[axis];
    }
}

static undine_status cast(un_route route, undine_ray *result, undine_error *error) {
    probe ray = {.route = route, .rivals = route.all};
    ray.route.all = NULL;
    UN_TRY(aim(&ray, result, error));
    span whole = {0, un_min((double)result->max_distance, 4 * UNDINE_MAX_COORDINATE)};
    hit nearest = {.distance = whole.end};
    if (route.only != NULL) {
        march(&ray, clip_to_water(&ray, whole), &nearest);
    } else if (route.all != NULL) {
        fly(&ray, whole, &nearest);
    }
    result->hit_water = (undine_water){0};
    if (nearest.water != NULL) {
        report(&ray, &nearest, result);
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
