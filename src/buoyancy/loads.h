// What acts on a rigid body during one step, in a form that is stable at any step and any mass.
//
// The force over the step is `wrench - inertia * acceleration`. Added mass is in `inertia`, and so is every damping
// times the step, which makes that damping implicit.
#pragma once

#include "math/rotation.h"

/// A force and a torque, or a velocity and a spin. Along the world's axes, at the centre of mass.
typedef struct un_screw {
    un_vec3 linear;
    un_vec3 angular;
} un_screw;

/// A rigid body at one moment. Tensors and vectors are along the world's axes.
typedef struct un_rigid {
    double mass;
    un_mat3 inertia;
    un_mat3 rotation;
    /// Its centre of mass in the world, and in its own axes.
    un_vec3 center;
    un_vec3 own_center;
    un_screw velocity;
} un_rigid;

typedef struct un_loads {
    double step;
    un_screw wrench;
    /// Only the lower triangle is kept.
    double inertia[6][6];
} un_loads;

/// The body's mass and the loads' inertia together, ready to be divided by.
typedef struct un_response {
    double factors[6][6];
} un_response;

static inline un_screw un_screw_add(un_screw a, un_screw b, double factor) {
    return (un_screw){un_add_scaled(a.linear, b.linear, factor), un_add_scaled(a.angular, b.angular, factor)};
}

static inline double un_screw_dot(un_screw a, un_screw b) {
    return un_dot(a.linear, b.linear) + un_dot(a.angular, b.angular);
}

static inline double un_screw_at(const un_screw *screw, int index) {
    return index < 3 ? screw->linear.of[index] : screw->angular.of[index - 3];
}

/// A force at the end of an arm from the centre of mass.
static inline un_screw un_force_at(un_vec3 arm, un_vec3 force) {
    return (un_screw){force, un_cross(arm, force)};
}

static inline un_vec3 un_velocity_at(un_screw velocity, un_vec3 arm) {
    return un_add(velocity.linear, un_cross(velocity.angular, arm));
}

/// From the centre of mass to a point that is given in the body's own axes.
static inline un_vec3 un_arm_to(const un_rigid *body, un_vec3 own_point) {
    return un_apply(body->rotation, un_sub(own_point, body->own_center));
}

static inline un_screw un_weight_of(const un_rigid *body) {
    return (un_screw){.linear = un_vec(0, -UN_GRAVITY * body->mass, 0)};
}

/// The body's own mass and inertia, times an acceleration.
static inline un_screw un_effort_for(const un_rigid *body, un_screw acceleration) {
    return (un_screw){un_scale(acceleration.linear, body->mass), un_apply(body->inertia, acceleration.angular)};
}

/// Adds a force along a `lever` from un_force_at, which falls by `damping` for each m/s that the body gains along it.
void un_loads_add(un_loads *loads, un_screw lever, double force, double damping);

/// The loads' mean over the step, for a body that accelerates so.
un_screw un_loads_at(const un_loads *loads, un_screw acceleration);

void un_response_init(un_response *response, const un_rigid *body, const un_loads *loads);

/// The acceleration that a force causes, or the change of velocity that an impulse does.
un_screw un_respond(const un_response *response, un_screw wrench);
