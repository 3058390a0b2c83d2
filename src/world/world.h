#pragma once

#include <undine/world.h>

#include "base/compiler.h"
#include "base/pool.h"
#include "base/registry.h"
#include "bodies/body.h"
#include "surface/surface.h"

/// A pusher or a splash that has yet to end.
typedef struct un_stir_order {
    double start;
    bool is_splash;
    union {
        undine_pusher_def pusher;
        undine_splash_def splash;
    };
} un_stir_order;

/// The table of the one of those that counts.
static inline const undine_settings *un_stir_settings(const un_stir_order *order) {
    return order->is_splash ? undine_splash_settings() : undine_pusher_settings();
}

typedef struct un_stirs {
    un_stir_order *list;
    uint32_t count;
    uint32_t capacity;
    /// A sphere 1 m wide, once there has been one.
    un_hull *ball;
} un_stirs;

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
    un_handles wake_handles;
    un_registry hulls;
    un_registry bodies;
    /// One for each of the current surface's exclusions: its pose in the axes of its body, if it has one.
    un_pose *mounts;
    un_wake_patch *patches[UNDINE_MAX_WAKES];
    uint32_t patch_count;
    uint64_t wake_revisions;
    un_stirs stirs;
    /// How many batches of bodies it has been given.
    uint64_t batches;
    /// The host's floating-point mode, during a change.
    uint64_t host_mode;
    /// How many wave models it has made.
    uint64_t models_made;
    /// While a snapshot is read: the waters so far, whose models the next can share. Otherwise null.
    const un_waters *staged_waters;
    /// Null unless a batch of waters is open.
    un_waters *draft;
    /// As they were when it was opened.
    un_handles committed_water_handles;
    undine_error error;
    undine_surface current;

    /// What other threads' surfaces evaluate. The lock covers reading the pointers and retaining them,
    /// and the current surface's exclusions.
    un_contents published;
    un_atomic published_lock;
    /// Covers the current surface's wakes, for as long as copying them takes.
    un_atomic wakes_lock;
};

/// The first begins a call that changes the world. The second ends it, logs a failure, and returns the status.
void un_world_begin(undine_world *world);
undine_status un_world_end(const undine_world *world, undine_status status);

/// The body of such a call. `change` is made in the IEEE floating-point mode, and not at all if the world is null.
#define UN_CHANGE(world, change)                                                                                       \
    ((world) != NULL ? (un_world_begin(world), un_world_end(world, change)) : UNDINE_INVALID)

UN_PRINTF(2) void un_world_warn(const undine_world *world, const char *format, ...);

/// Says that memory or handles have run out.
undine_status un_world_lack_room(undine_world *world);

undine_status un_world_take_handle(undine_world *world, un_handles *handles, uint32_t *id);

/// Of a setting `water`, which may be empty.
undine_status un_world_check_water_name(undine_world *world, const char *name);

/// Both find a thing, or say that its handle is stale. `world` may be null.
undine_status un_world_hull(const undine_world *world, undine_hull handle, un_hull **hull, undine_error *error);
undine_status un_world_body(const undine_world *world, undine_body handle, un_body **body, undine_error *error);

/// Both evaluate the current surface with new contents, and hand them to other threads. They refuse while a batch of
/// waters is open, whose draft would go stale.
undine_status un_world_publish(undine_world *world, un_contents contents);
undine_status un_world_publish_at(undine_world *world, un_contents contents, double time);

/// With all that they hold.
void un_world_free_bodies(un_registry *bodies, un_registry *hulls, un_heap *heap);
