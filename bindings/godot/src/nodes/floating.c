// The floaters' part in each step.
#include <math.h>

#include "nodes/floater.h"
#include "nodes/water.h"
#include "nodes/world.h"

/// In metres. A body that is farther than this from where its velocity would take it has been put there.
#define LONGEST_SLIP 1.0
/// In m/s^2. A sleeping body wakes when the water would move it by more.
#define WAKING_ACCELERATION 0.02
/// In m/s. One that stays slower for this many steps, while the water would move it, is held by something else.
#define HELD_SPEED 1e-3
enum { HELD_STEPS = 30 };

/// So many get their forces at once, on all the world's threads.
enum { BATCH = 256 };

static bool is_free(const floater_node *self, gd_value body) {
    return self->is_rigid && !gd_is_true(gd_member(body, "freeze"));
}

/// Returns whether it has jumped.
static bool read_motion(floater_node *self, gd_value body, double step) {
    undine_motion before = self->motion;
    node_pose pose = pose_of_node(body);
    read_vector(gd_member(body, "linear_velocity"), self->motion.velocity);
    read_vector(gd_member(body, "angular_velocity"), self->motion.angular_velocity);
    double slip = 0;
    double moved[3];
    for (int axis = 0; axis < 3; axis++) {
        moved[axis] = pose.position[axis] - before.position[axis];
        self->motion.position[axis] = pose.position[axis];
        slip = hypot(slip, moved[axis] - step * before.velocity[axis]);
    }
    for (int i = 0; i < 4; i++) {
        self->motion.rotation[i] = (double)pose.rotation[i];
    }
    for (int axis = 0; !is_free(self, body) && axis < 3; axis++) {
        self->motion.velocity[axis] = slip < LONGEST_SLIP ? moved[axis] / step : 0;
    }
    return !(slip < LONGEST_SLIP);
}

static void report(floater_node *self, undine_world *world, double step) {
    gd_value body = gd_from_id(self->body_id);
    bool has_jumped = read_motion(self, body, step);
    bool is_pushed = is_free(self, body) && !has_jumped && !gd_is_true(gd_member(body, "sleeping"));
    undine_status status = (is_pushed ? undine_bodies_move : undine_bodies_teleport)(
        world, &(undine_body){self->base.handle}, &self->motion, 1, sizeof self->motion);
    if (status != UNDINE_OK && self->base.fault.message[0] == '\0') {
        self->base.fault = *undine_world_error(world);
        node_report(&self->base, self->base.fault.message);
    }
    if (self->is_rigid && gd_number(gd_member(body, "mass")) != self->mass) {
        node_changed(&self->base.instance, -1);
    }
}

void floaters_report(undine_world *world, double step) {
    for (node *each = world_first(RANK_FLOATER); each != NULL; each = each->next) {
        size_t mark = gd_mark();
        if (each->handle != 0) {
            report((floater_node *)each, world, step);
        }
        gd_release(mark);
    }
}

/// Later, since whoever hears it may free any node.
static void announce(const floater_node *self, undine_water water, const char *own_signal, const char *waters_signal) {
    if (water.id != 0) {
        GD_CALL(gd_self(self), "call_deferred", gd_text("emit_signal"), gd_text(own_signal), water_node_of(water));
        GD_CALL(water_node_of(water), "call_deferred", gd_text("emit_signal"), gd_text(waters_signal),
                gd_from_id(self->body_id));
    }
}

static bool is_stirred(const floater_node *self, gd_value body) {
    double gravity[3];
    double force = 0;
    double torque = 0;
    read_vector(gd_ask(body, "get_gravity"), gravity);
    for (int axis = 0; axis < 3; axis++) {
        force = hypot(force, (double)self->forces.force[axis] / self->mass + gravity[axis]);
        torque = hypot(torque, (double)self->forces.torque[axis] / (self->mass * self->radius));
    }
    return fmax(force, torque) > WAKING_ACCELERATION;
}

/// Godot puts to sleep whatever is slow, even half way to its draft. One that rests on the ground is never in balance
/// with the water alone, and may sleep for as long as the water stays as it is.
static bool must_wake(floater_node *self, gd_value body, const undine_forces *before) {
    const double *velocity = self->motion.velocity;
    bool moves = hypot(hypot(velocity[0], velocity[1]), velocity[2]) > HELD_SPEED;
    bool is_held = !moves && fabsf(self->forces.force[1] - before->force[1]) < 1e-4f * fabsf(before->force[1]);
    bool is_unbalanced = is_stirred(self, body);
    self->held_steps = is_held && is_unbalanced ? self->held_steps + (self->held_steps < HELD_STEPS) : 0;
    return moves || (is_unbalanced && self->held_steps < HELD_STEPS);
}

/// `before` are its forces of the step before.
static void push(floater_node *self, const undine_forces *before) {
    gd_value body = gd_from_id(self->body_id);
    announce(self, self->forces.left, "water_exited", "body_exited");
    announce(self, self->forces.entered, "water_entered", "body_entered");
    if (self->forces.water.id == 0 || !is_free(self, body)) {
        return;
    }
    if (gd_is_true(gd_member(body, "sleeping"))) {
        if (!must_wake(self, body, before)) {
            return;
        }
        gd_assign(body, "sleeping", gd_bool(false));
    }
    GD_CALL(body, "apply_central_force", vector_of_floats(self->forces.force));
    GD_CALL(body, "apply_torque", vector_of_floats(self->forces.torque));
}

void floaters_push(undine_world *world, double step) {
    for (node *each = world_first(RANK_FLOATER); each != NULL;) {
        floater_node *floaters[BATCH];
        undine_body bodies[BATCH];
        undine_forces forces[BATCH];
        uint32_t count = 0;
        for (; each != NULL && count < BATCH; each = each->next) {
            floaters[count] = (floater_node *)each;
            bodies[count].id = each->handle;
            count += each->handle != 0;
        }
        if (undine_bodies_forces(world, step, bodies, forces, count, sizeof forces[0]) != UNDINE_OK) {
            gd_report_error(undine_world_error(world)->message);
            return;
        }
        size_t mark = gd_mark();
        for (uint32_t i = 0; i < count; i++) {
            undine_forces before = floaters[i]->forces;
            floaters[i]->forces = forces[i];
            push(floaters[i], &before);
        }
        gd_release(mark);
    }
}
