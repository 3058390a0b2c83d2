// Bakes the shores on one of Godot's worker threads, and keeps the result as a resource.
#pragma once

#include "nodes/node.h"

/// The ground or a water has changed.
void baker_note_change(void);

/// Starts a bake if one is needed, and commits one that has finished.
void baker_poll(undine_world *world);

/// Returns when the world needs none.
void baker_finish(undine_world *world);
void baker_cancel(void);

/// From 0 to 1, and 1 while none is needed.
double baker_progress(const undine_world *world);
