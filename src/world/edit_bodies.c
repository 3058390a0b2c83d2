// Making, changing and removing bodies.
#include "base/error.h"
#include "base/sized.h"
#include "base/sort.h"
#include "bodies/berth.h"
#include "bodies/weigh.h"
#include "settings/check.h"
#include "world/edit_exclusions.h"
#include "world/wakes.h"

/// For a body that is over no water.
#define SEA_WATER 1025.0

static undine_status check_names(undine_world *world, const un_body *body) {
    undine_body namesake = body->def.name[0] != '\0' ? undine_body_find(world, body->def.name) : body->handle;
    if (namesake.id != 0 && namesake.id != body->handle.id) {
        return UN_FAIL(&world->error, UNDINE_INVALID, "name is '%s', and another body has that name", body->def.name);
    }
    return un_world_check_water_name(world, body->def.water);
}

/// For a body with valid settings, a hull and a pose. After it, only un_registry_add can fail.
static undine_status fit_out(undine_world *world, un_body *body) {
    UN_TRY(check_names(world, body));
    un_vec3 centroid = un_pose_apply(body->pose, body->hull->bulk.center);
    const un_sheet *sheet = un_berth_of(&world->current, &body->def, centroid, centroid.of[1] - body->hull->radius);
    UN_TRY(un_weigh(&body->build, body->hull, &body->def, body->pose.rotation,
                    sheet != NULL ? (double)sheet->water->def.density : SEA_WATER, &world->error));
    return un_exclusions_reserve(world, body->hull->findings.holds.count);
}

static undine_status named(undine_world *world, const un_body *body, undine_status status) {
    return body->def.name[0] != '\0' ? UN_AT(status, &world->error, "body '%.63s'", body->def.name) : status;
}

static void warn_if_broadside(const undine_world *world, const un_body *body) {
    const un_shell *shell = &body->hull->shell;
    const un_boat *boat = &body->build.boat;
    double beam = un_shell_support(shell, boat->starboard) + un_shell_support(shell, un_scale(boat->starboard, -1));
    if (body->def.boat_kind != UNDINE_BOAT_KIND_NONE && beam > 0.9 * body->hull->length && beam > 1.5 * boat->length) {
        un_world_warn(world,
                      "body '%s' would be driven sideways: its hull is longest across boat.bow, which is %g degrees. "
                      "90 is a bow at +X",
                      body->def.name, (double)body->def.boat_bow);
    }
}

/// In C, giving a mass does not make it count, as it does by name.
static void warn_of_idle_settings(const undine_world *world, const undine_body_def *def) {
    const undine_settings *table = undine_body_settings();
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        if (un_setting_is_idle(table, setting, def)) {
            un_world_warn(world, "body '%s' has a %s, which counts only if its %s is %s", def->name, setting->member,
                          undine_settings_find(table, setting->selector)->member, setting->selected);
            return;
        }
    }
}

static void keep_dry(undine_world *world, const un_body *body) {
    un_exclusions_set_holds(world, body, body->def.keep_dry != 0 ? &body->hull->findings.holds : NULL);
}

static undine_status prepare(undine_world *world, const undine_body_def *def, undine_hull hull, un_body *body) {
    UN_TRY(un_settings_read(undine_body_settings(), &body->def, def, &world->error));
    UN_TRY(un_world_hull(world, hull, &body->hull, &world->error));
    UN_TRY(un_quaternion_read(&body->pose.rotation, body->def.rotation, &world->error));
    body->pose.position = un_from_doubles(body->def.position);
    body->velocity = (un_screw){un_from_floats(body->def.velocity), un_from_floats(body->def.angular_velocity)};
    body->last.size = sizeof body->last;
    return fit_out(world, body);
}

static undine_status create(undine_world *world, const undine_body_def *def, undine_hull hull, undine_body *created) {
    un_body made = {0};
    UN_TRY(named(world, &made, prepare(world, def, hull, &made)));
    un_body *body = un_allocate(&world->heap, sizeof *body);
    made.handle.id = body != NULL ? un_registry_add(&world->bodies, &world->heap, body) : 0;
    if (made.handle.id == 0) {
        un_release(&world->heap, body);
        return un_world_lack_room(world);
    }
    *body = made;
    un_registry_name(&world->bodies, body->handle.id, body->def.name);
    body->hull->references++;
    keep_dry(world, body);
    warn_if_broadside(world, body);
    warn_of_idle_settings(world, &body->def);
    if (created != NULL) {
        *created = body->handle;
    }
    return UNDINE_OK;
}

static undine_status revise(undine_world *world, const undine_body_def *def, undine_hull hull, un_body *body) {
    UN_TRY(un_settings_read(undine_body_settings(), &body->def, def, &world->error));
    UN_TRY(hull.id != 0 ? un_world_hull(world, hull, &body->hull, &world->error) : UNDINE_OK);
    return fit_out(world, body);
}

static undine_status set(undine_world *world, undine_body handle, const undine_body_def *def, undine_hull hull) {
    un_body *body = NULL;
    UN_TRY(un_world_body(world, handle, &body, &world->error));
    un_body changed = *body;
    UN_TRY(named(world, body, revise(world, def, hull, &changed)));
    // Each point of it keeps its velocity as the centre of mass moves.
    un_rigid rigid = un_body_rigid(body);
    changed.velocity.linear = un_velocity_at(body->velocity, un_arm_to(&rigid, changed.build.center));
    changed.host = (un_host_record){0};
    changed.hull->references++;
    un_hull_release(body->hull, &world->heap);
    *body = changed;
    un_registry_name(&world->bodies, handle.id, body->def.name);
    keep_dry(world, body);
    return UNDINE_OK;
}

static undine_status destroy(undine_world *world, undine_body handle) {
    un_body *body = NULL;
    UN_TRY(un_world_body(world, handle, &body, &world->error));
    un_exclusions_drop(world, body);
    un_wakes_let_go(world, handle);
    un_registry_remove(&world->bodies, handle.id);
    un_body_free(body, &world->heap);
    return UNDINE_OK;
}

static undine_status find_boat(undine_world *world, undine_body handle, un_body **body) {
    UN_TRY(un_world_body(world, handle, body, &world->error));
    if ((*body)->def.boat_kind == UNDINE_BOAT_KIND_NONE) {
        return named(world, *body, UN_FAIL(&world->error, UNDINE_INVALID, "it is not a boat: set its boat.kind"));
    }
    return UNDINE_OK;
}

static void replace_orders(undine_world *world, un_body *body, undine_order_def *orders, uint32_t count) {
    un_release(&world->heap, body->orders);
    body->orders = orders;
    body->order_count = count;
}

static undine_status steer(undine_world *world, undine_body handle, float throttle, float rudder) {
    un_body *body = NULL;
    UN_TRY(find_boat(world, handle, &body));
    UN_TRY(
        un_check_vector(un_vec((double)throttle, (double)rudder, 0), 1, "the throttle or the rudder", &world->error));
    body->def.boat_throttle = throttle;
    body->def.boat_rudder = rudder;
    replace_orders(world, body, NULL, 0);
    return UNDINE_OK;
}

static bool is_earlier(const void *one, const void *other) {
    return ((const undine_order_def *)one)->time < ((const undine_order_def *)other)->time;
}

/// Orders with equal times keep their places.
static undine_status read_sorted(un_array given, undine_order_def *orders, undine_error *error) {
    for (uint32_t i = 0; i < given.count; i++) {
        undine_status status = un_settings_read(undine_order_settings(), &orders[i], un_array_at(given, i), error);
        UN_TRY(UN_AT(status, error, "order %u", (unsigned)i));
    }
    un_sort(orders, given.count, sizeof *orders, is_earlier);
    return UNDINE_OK;
}

static undine_status set_orders(undine_world *world, undine_body handle, un_array given) {
    un_body *body = NULL;
    UN_TRY(find_boat(world, handle, &body));
    UN_TRY(un_array_check(given, UN_MOST_ORDERS, "orders", &world->error));
    undine_order_def *orders = un_allocate(&world->heap, given.count * sizeof *orders);
    undine_status status = orders != NULL ? read_sorted(given, orders, &world->error) : UN_FAIL_MEMORY(&world->error);
    if (status == UNDINE_OK) {
        replace_orders(world, body, orders, (uint32_t)given.count);
    } else {
        un_release(&world->heap, orders);
    }
    return status;
}

undine_status undine_body_create(undine_world *world, const undine_body_def *def, undine_hull hull, undine_body *body) {
    return UN_CHANGE(world, create(world, def, hull, body));
}

undine_status undine_body_set(undine_world *world, undine_body body, const undine_body_def *def, undine_hull hull) {
    return UN_CHANGE(world, set(world, body, def, hull));
}

undine_status undine_body_destroy(undine_world *world, undine_body body) {
    return UN_CHANGE(world, destroy(world, body));
}

undine_status undine_body_steer(undine_world *world, undine_body body, float throttle, float rudder) {
    return UN_CHANGE(world, steer(world, body, throttle, rudder));
}

undine_status undine_body_set_orders(undine_world *world, undine_body body, const undine_order_def *orders,
                                     uint32_t count, size_t stride) {
    return UN_CHANGE(world, set_orders(world, body, (un_array){orders, count, stride}));
}
