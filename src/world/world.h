#pragma once

#include <undine/world.h>

#include "base/handles.h"
#include "base/pool.h"
#include "surface/surface.h"

struct undine_world {
    un_heap heap;
    undine_logger logger;
    /// Null if the host runs the jobs.
    un_pool *pool;
    un_machine machine;
    uint32_t seed;
    un_handles water_handles;
    undine_error error;
    undine_surface current;

    /// What other threads' surfaces evaluate. The lock covers reading the pointer and retaining it.
    un_waters *published;
    un_atomic published_lock;
};

/// Ends a call that changes the world: logs a failure, and returns the status.
undine_status un_world_report(const undine_world *world, undine_status status);

/// Evaluates the current surface with new waters, and hands them to other threads.
undine_status un_world_publish(undine_world *world, un_waters *waters);
