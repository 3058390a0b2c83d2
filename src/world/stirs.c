// Pushers and splashes. They have no handles: like forces, they are given to the steps to come.
#include "base/error.h"
#include "bodies/stir.h"
#include "settings/check.h"
#include "surface/route.h"
#include "wake/brush.h"
#include "world/wake_sites.h"
#include "world/wakes.h"

/// In steps: what begins this near to a step's end waits for the next.
#define SLACK 1e-3

undine_status un_stirs_reserve(undine_world *world, uint32_t count) {
    un_stirs *all = &world->stirs;
    if (count > UNDINE_MAX_STIRS) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "%d pushers and splashes are waiting, which is the most",
                       UNDINE_MAX_STIRS);
    }
    if (count > all->capacity) {
        if (!un_reallocate(&world->heap, &all->list, all->count * sizeof all->list[0],
                           (2 * (size_t)count + 14) * sizeof all->list[0])) {
            return UN_FAIL_MEMORY(&world->error);
        }
        all->capacity = 2 * count + 14;
    }
    undine_hull_def ball;
    undine_hull_def_init(&ball, sizeof ball);
    ball.shape = UNDINE_HULL_SHAPE_SPHERE;
    ball.triangles = 96;
    return all->ball == NULL && count > 0 ? un_hull_create(&all->ball, &world->heap, &ball, &world->error) : UNDINE_OK;
}

static undine_status add(undine_world *world, un_stir_order order, float delay) {
    UN_TRY(un_stirs_reserve(world, world->stirs.count + 1));
    order.start = world->current.time + (double)delay;
    world->stirs.list[world->stirs.count++] = order;
    return UNDINE_OK;
}

static undine_status add_pusher(undine_world *world, const undine_pusher_def *def) {
    un_stir_order order = {.is_splash = false};
    UN_TRY(un_settings_read(undine_pusher_settings(), &order.pusher, def, &world->error));
    return add(world, order, order.pusher.delay);
}

static undine_status add_splash(undine_world *world, const undine_splash_def *def) {
    un_stir_order order = {.is_splash = true};
    UN_TRY(un_settings_read(undine_splash_settings(), &order.splash, def, &world->error));
    return add(world, order, order.splash.delay);
}

/// The water that a query finds at a place. None if that is out of the world.
static undine_water water_at(const undine_surface *surface, un_vec3 place) {
    un_route route;
    un_points points = {.has_y = true, .y = {(float)place.of[1]}};
    un_routed found;
    if (un_check_vector(place, UNDINE_MAX_COORDINATE, "", NULL) != UNDINE_OK ||
        un_route_init(&route, surface, (undine_water){0}, UNDINE_USE_QUERIES, NULL) != UNDINE_OK) {
        return (undine_water){0};
    }
    un_points_set(&points, 0, place.of[0], place.of[2]);
    un_points_close(&points, 1);
    un_route_sample(&route, &points, &(un_wanted){.without_wakes = true}, &found);
    return found.waters[0];
}

/// Returns whether it is done.
static bool push(const undine_world *world, const un_stir_order *order, double step) {
    const undine_pusher_def *def = &order->pusher;
    double time = world->current.time;
    double start = def->duration > 0 ? order->start : time - step;
    double end = def->duration > 0 ? un_min(start + (double)def->duration, time) : time;
    un_stirring stirring = {world->stirs.ball, 2 * (double)def->radius, .surface = &world->current, .step = step};
    stirring.strength = (double)def->strength * un_max(end - un_max(start, time - step), 0) / step;
    stirring.rigid.rotation = un_diagonal(un_vec(1, 1, 1));
    stirring.rigid.velocity.linear = un_from_floats(def->velocity);
    stirring.rigid.center = un_add_scaled(un_from_doubles(def->position), stirring.rigid.velocity.linear, end - start);
    undine_water water = water_at(&world->current, stirring.rigid.center);
    stirring.patch = un_wake_site_for(world, water, (undine_body){0}, stirring.rigid.center, (double)def->radius);
    if (stirring.patch != NULL && un_surface_sheet(&world->current, water, &stirring.sheet, NULL) == UNDINE_OK) {
        un_stir(&stirring);
    }
    return start + (double)def->duration < time + SLACK * step;
}

static void splash(const undine_world *world, const undine_splash_def *def) {
    un_vec3 place = un_from_doubles(def->position);
    double radius = (double)def->radius;
    un_wake_patch *patch = un_wake_site_for(world, water_at(&world->current, place), (undine_body){0}, place, radius);
    if (patch == NULL) {
        return;
    }
    un_wake_punch(patch, (const double[2]){place.of[0], place.of[2]}, radius, 0.5 * radius * (double)def->strength);
    // The speed at which a hollow of that depth fills.
    double speed = un_sqrt(2 * UN_GRAVITY * radius * un_abs((double)def->strength));
    un_wake_add_churn(patch, &(undine_churn){.time = world->current.time,
                                             .place = {place.of[0], place.of[2]},
                                             .fling = {0, (float)(1.2 * speed), 0},
                                             .scatter = (float)(0.6 * speed),
                                             .radius = def->radius,
                                             .foam = (float)un_smoothstep(0.7, 3, speed),
                                             .spray = (float)un_smoothstep(0.7, 3, speed),
                                             .seconds = (float)un_min(3 + 7 * un_sqrt(radius), 30)});
}

void un_stirs_step(undine_world *world, double step) {
    un_stirs *all = &world->stirs;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        const un_stir_order *order = &all->list[i];
        bool is_due = order->start < world->current.time - SLACK * step;
        if (is_due && order->is_splash) {
            splash(world, &order->splash);
        } else if (!is_due || !push(world, order, step)) {
            all->list[kept++] = *order;
        }
    }
    all->count = kept;
}

undine_status undine_world_add_pusher(undine_world *world, const undine_pusher_def *def) {
    return UN_CHANGE(world, add_pusher(world, def));
}

undine_status undine_world_add_splash(undine_world *world, const undine_splash_def *def) {
    return UN_CHANGE(world, add_splash(world, def));
}
