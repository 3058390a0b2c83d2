#include "bodies/dynamics.h"

#include <undine/query.h>

#include "bodies/berth.h"
#include "bodies/contacts.h"

/// In radians for each step. A faster spin would meet the water in unrelated poses.
#define GREATEST_TURN (UN_PI / 4)

/// All that is worked out for a step.
typedef struct reckoning {
    un_rigid rigid;
    un_loads loads;
    un_response response;
    un_screw acceleration;
    un_screw wrench;
    undine_forces forces;
} reckoning;

/// Cargo in a dry hold does not float. The built-in integrator's bodies pass through each other, and so are never
/// cargo.
static bool is_sheltered(const un_body *body, const un_stepping *stepping, un_vec3 place) {
    return un_volumes_shelter(&stepping->surface->exclusions, place, body->def.moved_by == UNDINE_MOVED_BY_HOST,
                              body->handle);
}

static double lowest_point(const un_body *body, const un_rigid *rigid) {
    return body->pose.position.of[1] - un_shell_support(&body->hull->shell, un_scale(rigid->rotation.rows[1], -1));
}

/// Null if it has no water, or is sheltered from it.
static const un_sheet *open_berth(const un_body *body, const un_rigid *rigid, const un_stepping *stepping,
                                  double lowest) {
    const un_sheet *sheet = un_berth_of(stepping->surface, &body->def, rigid->center, lowest);
    un_vec3 middle = un_add(rigid->center, un_arm_to(rigid, body->hull->bulk.center));
    return sheet != NULL && !is_sheltered(body, stepping, middle) ? sheet : NULL;
}

const un_sheet *un_body_may_touch(const un_body *body, const un_rigid *rigid, const un_stepping *stepping) {
    double lowest = lowest_point(body, rigid);
    const un_sheet *sheet = open_berth(body, rigid, stepping, lowest);
    return sheet != NULL && lowest < un_sheet_ceiling(sheet, rigid->center, body->hull->radius) ? sheet : NULL;
}

static void add_water(reckoning *work, const un_body *body, const un_stepping *stepping) {
    const un_rigid *rigid = &work->rigid;
    double lowest = lowest_point(body, rigid);
    const un_sheet *sheet = open_berth(body, rigid, stepping, lowest);
    un_submerged wet = {0};
    if (sheet != NULL) {
        un_afloat afloat = {rigid, body->hull, &body->def, un_sheet_sampler(stepping->surface, sheet, rigid->center),
                            (double)sheet->water->def.density};
        wet = lowest < un_sheet_ceiling(sheet, rigid->center, body->hull->radius)
                  ? un_add_hull_loads(&work->loads, &afloat)
                  : wet;
        if (body->def.boat_kind != UNDINE_BOAT_KIND_NONE) {
            un_add_boat_loads(&work->loads, &afloat, &body->build.boat, un_body_helm(body, stepping->surface->time));
        }
        work->forces.water = wet.volume > 0 ? sheet->water->handle : work->forces.water;
    }
    bool stays = wet.volume > 0
                     ? un_waters_are_joined(stepping->surface->contents.waters, sheet->water, body->last.water)
                     : body->last.water.id == 0;
    if (!stays) {
        work->forces.entered = work->forces.water;
        work->forces.left = body->last.water;
    }
    work->forces.submerged_volume = wet.volume;
    un_to_doubles(work->forces.center_of_buoyancy, un_add(rigid->center, wet.center));
}

static void reckon(reckoning *work, const un_body *body, const un_stepping *stepping) {
    work->rigid = un_body_rigid(body);
    work->loads = (un_loads){.step = stepping->step, .wrench = body->pushed};
    work->forces = (undine_forces){.size = sizeof work->forces};
    add_water(work, body, stepping);
    if (body->def.mooring_kind != UNDINE_MOORING_KIND_NONE) {
        un_add_mooring_loads(&work->loads, &work->rigid, body->hull, &body->def);
    }
    un_response_init(&work->response, &work->rigid, &work->loads);
    un_screw others = un_screw_add(un_weight_of(&work->rigid), body->host.unseen, 1);
    work->acceleration = body->def.moved_by == UNDINE_MOVED_BY_KINEMATIC
                             ? (un_screw){0}
                             : un_respond(&work->response, un_screw_add(work->loads.wrench, others, 1));
    work->wrench = un_loads_at(&work->loads, work->acceleration);
    un_to_floats(work->forces.force, work->wrench.linear);
    un_to_floats(work->forces.torque, work->wrench.angular);
}

undine_forces un_body_forces(un_body *body, const un_stepping *stepping) {
    reckoning work;
    reckon(&work, body, stepping);
    if (body->def.moved_by == UNDINE_MOVED_BY_HOST) {
        body->last = work.forces;
        body->pushed = (un_screw){0};
        body->host.given = work.wrench;
        body->host.step = stepping->step;
    }
    return work.forces;
}

void un_body_move(un_body *body, un_pose pose, un_screw velocity) {
    if (body->host.step > 0) {
        un_rigid rigid = un_body_rigid(body);
        un_screw known = un_screw_add(body->host.given, un_weight_of(&rigid), 1);
        un_screw gained = un_effort_for(&rigid, un_screw_add(velocity, body->velocity, -1));
        body->host.unseen = un_screw_add(un_screw_add((un_screw){0}, gained, 1 / body->host.step), known, -1);
    }
    body->host.step = 0;
    body->pose = pose;
    body->velocity = velocity;
}

/// A motion that has died away is ended, before it reaches numbers that are slow to compute with.
static un_vec3 within(un_vec3 vector, double limit) {
    for (int axis = 0; axis < 3; axis++) {
        vector.of[axis] = un_abs(vector.of[axis]) > 1e-15 ? un_clamp(vector.of[axis], -limit, limit) : 0;
    }
    return vector;
}

/// Euler's equations in the body's own axes, in a form that keeps the energy exactly. They do not change if a multiple
/// of the identity is taken from the inertia. Taking the middle moment leaves a slender body's axial spin alone.
static un_vec3 precess(const un_build *build, un_vec3 spin, double step) {
    un_vec3 momentum = un_apply(build->inertia, spin);
    un_vec3 axis = un_scale(un_add_scaled(momentum, spin, -build->middle_moment), step / 2);
    un_mat3 system = build->inertia;
    for (int row = 0; row < 3; row++) {
        system.rows[row] = un_add(system.rows[row], un_cross(axis, un_axis(row)));
    }
    return un_solve(system, un_add(momentum, un_cross(axis, spin)));
}

static void advance(un_body *body, const un_rigid *rigid, un_screw velocity, double step) {
    if (body->def.moved_by == UNDINE_MOVED_BY_DYNAMIC) {
        un_vec3 spin =
            un_scale(velocity.angular, un_min(GREATEST_TURN / (step * un_length(velocity.angular) + 1e-30), 1));
        velocity.angular = un_apply(rigid->rotation, precess(&body->build, un_unapply(rigid->rotation, spin), step));
    }
    velocity = (un_screw){within(velocity.linear, UNDINE_MAX_SPEED), within(velocity.angular, UNDINE_MAX_SPEED)};
    body->pose.rotation =
        un_quaternion_then(body->pose.rotation, un_quaternion_about(un_scale(velocity.angular, step)));
    un_quaternion_normalise(&body->pose.rotation, NULL);
    un_mat3 rotation = un_rotation_matrix(body->pose.rotation);
    un_vec3 swing = un_sub(un_apply(rigid->rotation, rigid->own_center), un_apply(rotation, rigid->own_center));
    body->pose.position =
        within(un_add(body->pose.position, un_add_scaled(swing, velocity.linear, step)), UNDINE_MAX_COORDINATE);
    body->velocity = velocity;
}

void un_body_step(un_body *body, const un_stepping *stepping) {
    reckoning work;
    reckon(&work, body, stepping);
    un_screw velocity = un_screw_add(body->velocity, work.acceleration, stepping->step);
    const un_ground *ground = stepping->surface->contents.ground;
    if (ground != NULL && body->def.moved_by == UNDINE_MOVED_BY_DYNAMIC) {
        un_grounding grounding = {ground,        body->hull, &work.rigid, &work.response, (double)body->def.friction,
                                  stepping->step};
        velocity = un_meet_ground(&grounding, velocity);
    }
    advance(body, &work.rigid, velocity, stepping->step);
    body->last = work.forces;
    body->pushed = (un_screw){0};
}
