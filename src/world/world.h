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
    un_handles ground_handles;
    un_handles exclusion_handles;
    /// How many wave models it has made.
    uint64_t models_made;
    undine_error error;
    undine_surface current;

    /// What other threads' surfaces evaluate. The lock covers reading the pointers and retaining them,
    /// and the current surface's exclusions.
    un_contents published;
    un_atomic published_lock;
};

/// Ends a call that changes the world: logs a failure, and returns the status.
undine_status un_world_report(const undine_world *world, undine_status status);

/// The body of such a call. `change` is not made if the world is null.
#define UN_CHANGE(world, change) ((world) != NULL ? un_world_report(world, change) : UNDINE_INVALID)

undine_status un_world_take_handle(undine_world *world, un_handles *handles, uint32_t *id);

/// Evaluates the current surface with new contents, and hands them to other threads.
undine_status un_world_publish(undine_world *world, un_contents contents);
