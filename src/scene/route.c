// A helmsman who steers for a mark that keeps ahead of the boat on its route. He remembers nothing, so snapshots need
// nothing of him, and uses only arithmetic that is the same everywhere.
#include <math.h>

#include "scene/build.h"
#include "scene/items.h"
#include "scene/noise.h"

/// In the hull's lengths.
#define LEAD 2.0
/// Rudder for a mark that is abeam, and against each radian a second of turning.
#define HELM 2.0
#define CHECK 1.5

typedef struct leg {
    const undine_waypoint_def *from;
    double way[2];
    double length;
} leg;

static leg leg_at(const un_list *route, uint32_t index) {
    const undine_waypoint_def *from = &route->items[index % route->count].waypoint;
    const double *to = route->items[(index + 1) % route->count].waypoint.position;
    const double run[2] = {to[0] - from->position[0], to[1] - from->position[1]};
    double length = sqrt(run[0] * run[0] + run[1] * run[1]) + 1e-9;
    return (leg){from, {run[0] / length, run[1] / length}, length};
}

/// Where the route crosses itself, the leg that runs the boat's way counts as nearer.
static uint32_t nearest_leg(const un_list *route, const double place[2], const double bow[2], double lead,
                            double *along) {
    uint32_t nearest = 0;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < route->count; i++) {
        leg own = leg_at(route, i);
        const double from[2] = {place[0] - own.from->position[0], place[1] - own.from->position[1]};
        double run = fmin(fmax(from[0] * own.way[0] + from[1] * own.way[1], 0), own.length);
        const double off[2] = {from[0] - run * own.way[0], from[1] - run * own.way[1]};
        double cost = sqrt(off[0] * off[0] + off[1] * off[1]) - lead * (bow[0] * own.way[0] + bow[1] * own.way[1]);
        if (cost < least) {
            least = cost;
            nearest = i;
            *along = run;
        }
    }
    return nearest;
}

/// The x and z of its bow's direction.
static void find_bow(const undine_body_def *def, const undine_motion *motion, double bow[2]) {
    double turns = (double)def->boat_bow / 360;
    const double own[2] = {un_sine_of_turns(turns), un_sine_of_turns(turns + 0.25)};
    const double *q = motion->rotation;
    bow[0] = own[0] * (1 - 2 * (q[1] * q[1] + q[2] * q[2])) + own[1] * 2 * (q[0] * q[2] + q[1] * q[3]);
    bow[1] = own[0] * 2 * (q[0] * q[2] - q[1] * q[3]) + own[1] * (1 - 2 * (q[0] * q[0] + q[1] * q[1]));
}

static undine_status follow_route(const un_item *item, undine_world *world, undine_body body, undine_error *error) {
    const un_list *route = &item->children[UN_ROUTE_CHILD];
    undine_motion motion;
    undine_body_info info;
    undine_hull_info hull = {.high = {4, 0, 4}};
    UN_TRY(undine_body_motion(world, body, &motion, error));
    UN_TRY(undine_body_describe(world, body, &info, sizeof info, error));
    undine_hull_describe(world, info.hull, &hull, sizeof hull, NULL);
    double lead = LEAD * fmax((double)(hull.high[0] - hull.low[0]), (double)(hull.high[2] - hull.low[2]));
    const double place[2] = {motion.position[0], motion.position[2]};
    double bow[2];
    double along = 0;
    find_bow(&item->body.def, &motion, bow);
    uint32_t first = nearest_leg(route, place, bow, lead, &along);
    leg own = leg_at(route, first);
    along += lead;
    for (uint32_t i = 1; along > own.length && i <= route->count; i++) {
        along -= own.length;
        own = leg_at(route, first + i);
    }
    const double mark[2] = {own.from->position[0] + along * own.way[0] - place[0],
                            own.from->position[1] + along * own.way[1] - place[1]};
    double to_right = (mark[1] * bow[0] - mark[0] * bow[1]) / (sqrt(mark[0] * mark[0] + mark[1] * mark[1]) + 1e-9);
    to_right = mark[0] * bow[0] + mark[1] * bow[1] > 0 ? to_right : (to_right > 0 ? 1 : -1);
    double rudder = fmin(fmax(HELM * to_right + CHECK * motion.angular_velocity[1], -1), 1);
    return un_from_world(world, undine_body_steer(world, body, leg_at(route, first).from->throttle, (float)rudder),
                         error);
}

undine_status undine_scene_steer(const undine_scene *scene, undine_world *world, undine_body except,
                                 undine_error *error) {
    if (scene == NULL || world == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene or the world is null");
    }
    const un_list *bodies = &scene->lists[UN_BODIES];
    for (un_item *item = bodies->items; item < bodies->items + bodies->count; item++) {
        bool has_route = un_child_counts(UN_BODIES, item, UN_ROUTE_CHILD);
        undine_body body = has_route ? undine_body_find(world, item->body.def.name) : (undine_body){0};
        UN_TRY(body.id != 0 && body.id != except.id ? follow_route(item, world, body, error) : UNDINE_OK);
    }
    return UNDINE_OK;
}

undine_status undine_scene_release_helm(const undine_scene *scene, undine_world *world, const char *boat,
                                        undine_error *error) {
    un_item *item = un_scene_find(scene, UN_BODIES, boat);
    undine_body body = item != NULL ? undine_body_find(world, boat) : (undine_body){0};
    if (body.id == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene and its world have no body '%.64s'", boat != NULL ? boat : "");
    }
    UN_TRY(un_from_world(
        world, undine_body_steer(world, body, item->body.def.boat_throttle, item->body.def.boat_rudder), error));
    return un_scene_give_orders(item, world, body, error);
}
