// UndineFloater: its parent's body, floating by its collision shapes.
#pragma once

#include "nodes/node.h"

/// Godot's id of the body.
uint64_t floater_body_id(const node *self);

/// The Transform3D from the world to the body's own axes, without its scale.
gd_value floater_from_world(const node *self);

/// The first tells the world where Godot's step has taken the bodies. The second gives them the forces for the next.
void floaters_report(undine_world *world, double step);
void floaters_push(undine_world *world, double step);

typedef struct floater_node {
    node base;
    undine_body_def def;
    uint64_t body_id;
    bool is_rigid;
    /// The body's own before it floated, and what it has now.
    double given_mass;
    double mass;
    /// Its radius of gyration, about.
    double radius;
    int held_steps;
    undine_motion motion;
    undine_forces forces;
} floater_node;
