// Floating bodies, moved by the host's physics engine or by the built-in integrator. See docs/floating.md.
//
// Calls that take a constant world only read it, and are safe on any number of threads while nobody changes it.
#pragma once

#include <undine/generated/body_def.h>
#include <undine/generated/order_def.h>
#include <undine/hull.h>

UNDINE_BEGIN_C

/// The shortest and the longest step, in seconds.
#define UNDINE_MIN_STEP 1e-6
#define UNDINE_MAX_STEP 1.0

/// The most that a component of a velocity may be, in m/s or rad/s.
#define UNDINE_MAX_SPEED 1e4

/// A body in a world. An id of 0 is none.
typedef struct undine_body {
    uint32_t id;
} undine_body;

/// Make the waters first: a draft is turned into a mass with the density of the water that is there. `body` may be
/// null.
UNDINE_API undine_status undine_body_create(undine_world *world, const undine_body_def *def, undine_hull hull,
                                            undine_body *body);

/// Replaces all of a body's settings but its pose and velocities, and its hull too unless `hull` is none.
UNDINE_API undine_status undine_body_set(undine_world *world, undine_body body, const undine_body_def *def,
                                         undine_hull hull);

/// Exclusions that were attached to it stay where they are.
UNDINE_API undine_status undine_body_destroy(undine_world *world, undine_body body);

/// The world's bodies in the order of their making; none past the last one.
UNDINE_API undine_body undine_body_at(const undine_world *world, uint32_t index);

/// The body of that name, or none.
UNDINE_API undine_body undine_body_find(const undine_world *world, const char *name);

/// Copies a body's settings into `def`, whose `size` is `sizeof *def`. Its pose and velocities are as they were given;
/// undine_body_motion has the present ones.
UNDINE_API undine_status undine_body_get(const undine_world *world, undine_body body, undine_body_def *def, size_t size,
                                         undine_error *error);

/// Where a body is and how it moves, in the world. This struct never grows.
typedef struct undine_motion {
    /// Of its shape's origin.
    double position[3];
    /// A quaternion x, y, z, w.
    double rotation[4];
    /// Of its centre of mass.
    double velocity[3];
    /// In radians per second.
    double angular_velocity[3];
} undine_motion;

/// Tells where the host's step has taken its bodies: all of them, or none. From the first motion after its forces, a
/// body learns what else acted on it, such as contacts, so that the water can share that. Telling it again does no
/// harm.
UNDINE_API undine_status undine_bodies_move(undine_world *world, const undine_body *bodies,
                                            const undine_motion *motions, uint32_t count, size_t stride);

/// Puts bodies of any kind somewhere, with new velocities that no force is taken to have caused.
UNDINE_API undine_status undine_bodies_teleport(undine_world *world, const undine_body *bodies,
                                                const undine_motion *motions, uint32_t count, size_t stride);

/// What the water does to a body in one step.
typedef struct undine_forces {
    uint32_t size;
    /// The water that it is in, or none.
    undine_water water;
    /// The waters that it has entered and left since the step before, or none. Drifting between waters that
    /// rivers join is neither.
    undine_water entered;
    undine_water left;
    /// Through its centre of mass, and about that, along the world's axes. They hold all but gravity and contacts.
    float force[3];
    float torque[3];
    /// In m^3.
    double submerged_volume;
    /// In the world. For a dry body, its centre of mass.
    double center_of_buoyancy[3];
} undine_forces;

/// The forces for a step of `step` seconds from the world's time. Apply them as they are, through the whole step, to a
/// body with the mass, centre and inertia that undine_body_describe gives. `forces` is an array of `count`, and `size`
/// is that of one. Allocates nothing.
///
/// Call it once in each step: a host's body hands over its pushes, and `entered` and `left`, only once. For any other
/// body it only tells, and changes nothing.
UNDINE_API undine_status undine_bodies_forces(undine_world *world, double step, const undine_body *bodies,
                                              undine_forces *forces, uint32_t count, size_t size);

/// Moves the dynamic and the kinematic bodies through one step, and the wakes and the world's time with them. Allocates
/// nothing.
UNDINE_API undine_status undine_world_step(undine_world *world, double step);

/// Adds an outside force through the centre of mass and a torque, for the next step alone. Either may be null.
UNDINE_API undine_status undine_body_push(undine_world *world, undine_body body, const float force[3],
                                          const float torque[3]);

/// The same for a force that acts at a point in the world.
UNDINE_API undine_status undine_body_push_point(undine_world *world, undine_body body, const float force[3],
                                                const double point[3]);

/// Sets a boat's throttle and rudder, each from -1 to 1, and cancels its orders.
UNDINE_API undine_status undine_body_steer(undine_world *world, undine_body body, float throttle, float rudder);

/// Replaces a boat's orders with a copy of an array in any order.
UNDINE_API undine_status undine_body_set_orders(undine_world *world, undine_body body, const undine_order_def *orders,
                                                uint32_t count, size_t stride);

UNDINE_API undine_status undine_body_motion(const undine_world *world, undine_body body, undine_motion *motion,
                                            undine_error *error);

/// The forces of its last step, which is how a dynamic body tells that it has entered or left the water. `size` is
/// `sizeof *forces`.
UNDINE_API undine_status undine_body_last_forces(const undine_world *world, undine_body body, undine_forces *forces,
                                                 size_t size, undine_error *error);

/// The velocity of the body's material at a point in the world: what a character on its deck moves with.
UNDINE_API undine_status undine_body_point_velocity(const undine_world *world, undine_body body, const double point[3],
                                                    float velocity[3], undine_error *error);

/// A body's weight, and how it floats upright in still water. Places are in its own axes.
typedef struct undine_body_info {
    uint32_t size;
    /// Its hull, or none if that handle was given up.
    undine_hull hull;
    float mass;
    float center_of_mass[3];
    /// About the centre of mass, in kg m^2.
    float inertia[3][3];
    /// Of the water that these figures are for.
    float water_density;
    /// The volume of water that weighs as much. If that is more than the hull's, it sinks.
    float displacement;
    /// What is left of the hull's volume, as a share. Under 0 if it sinks.
    float reserve_buoyancy;
    float draft;
    float center_of_buoyancy[3];
    /// About its weaker and its stronger axis. Under 0, it does not stay upright.
    float metacentric_heights[2];
    /// About how far it leans because its centre of mass is off to one side, in degrees.
    float lean;
} undine_body_info;

/// Fills `info`, whose `size` is `sizeof *info`.
UNDINE_API undine_status undine_body_describe(const undine_world *world, undine_body body, undine_body_info *info,
                                              size_t size, undine_error *error);

UNDINE_END_C
