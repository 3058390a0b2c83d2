// One floating body.
#pragma once

#include <undine/exclusion.h>

#include "buoyancy/boat.h"
#include "hull/balance.h"

enum { UN_MOST_ORDERS = 65536 };

/// What follows from a body's settings and its hull, in its own axes.
typedef struct un_build {
    double mass;
    un_vec3 center;
    un_mat3 inertia;
    /// The second largest of its principal moments.
    double middle_moment;
    /// The axis that is up when it floats, and the density of the water that it was weighed in.
    un_vec3 up;
    double water_density;
    un_boat boat;
} un_build;

/// What a host's engine has done to a body, besides gravity and the water.
typedef struct un_host_record {
    /// As it was in the last step. The next is taken to be the same.
    un_screw unseen;
    /// The forces that the host was last given, and for how long. 0 once it has answered with a motion.
    un_screw given;
    double step;
} un_host_record;

typedef struct un_body {
    undine_body handle;
    undine_body_def def;
    un_hull *hull;
    un_build build;
    un_pose pose;
    un_screw velocity;
    /// Outside forces for the next step.
    un_screw pushed;
    un_host_record host;
    undine_forces last;
    /// By their time.
    undine_order_def *orders;
    uint32_t order_count;
    /// The number of the last batch that named it.
    uint64_t last_batch;
} un_body;

/// Fills in what a volume tells of its mount: its pose in the world, or in the axes of the body that carries it.
void un_mount_describe(un_pose mount, undine_volume *volume);

void un_body_free(un_body *body, un_heap *heap);

un_rigid un_body_rigid(const un_body *body);

un_helm un_body_helm(const un_body *body, double time);

undine_motion un_body_motion(const un_body *body);

/// Checks a caller's motion.
undine_status un_motion_read(const undine_motion *motion, un_pose *pose, un_screw *velocity, undine_error *error);

uint64_t un_body_hash(const un_body *body);

/// Refuses a vector with a component that is not finite, or is past the limit.
undine_status un_check_vector(un_vec3 vector, double limit, const char *name, undine_error *error);
