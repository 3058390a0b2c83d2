// A world whose allocations are counted, and can be made to fail.
#pragma once

#include <undine/scene.h>

#include "sea.h"

typedef struct ledger {
    long calls;
    long held;
    /// The call that fails, from 1; 0 for none.
    long failing;
    /// Of all the calls.
    size_t bytes;
} ledger;

undine_world *counted_world(ledger *book);
undine_world *counted_scene_world(ledger *book, const undine_scene *scene);
