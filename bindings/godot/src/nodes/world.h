// The one world that all the nodes in the tree share, and its steps. All of this is for the main thread.
#pragma once

#include "nodes/node.h"

typedef struct world_clock {
    /// Whether time passes.
    bool runs;
    /// It has no reports unless a server's time is followed.
    undine_clock server;
    /// That of the last step, or 0 if the time has been set or held since.
    double last_step;
} world_clock;

/// With every change taken in. Null if it could not be made.
undine_world *world_get(void);
world_clock *world_get_clock(void);
void world_destroy(void);

void world_add(node *self);
void world_touch(node *self);
bool world_holds(const node *self);

/// Ignores one that it does not hold.
void world_remove(node *self);

/// In the order in which they entered the tree, or null.
node *world_first(node_rank rank);

/// The nearest of a rank that is above a node. For RANK_FLOATER it is the floater's body that must be.
node *world_above(const node *self, node_rank rank);

/// Both are for the tree's signals.
void world_step(void);
void world_idle(void);

/// Between the last two steps, as Godot's physics interpolation has its bodies.
double world_drawn_time(void);

/// In seconds, by Godot's steady clock.
double world_local_time(void);

void world_declare_settings(void);
