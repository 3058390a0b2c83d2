// Takes a world from time 0 to later and later times, in whole steps where it has bodies or wakes.
#pragma once

#include <stdbool.h>

#include <undine/scene.h>
#include <undine/snapshot.h>

typedef struct player {
    const undine_scene *scene;
    undine_world *world;
    double step;
    uint64_t steps_taken;
    uint32_t body_count;
    undine_body *bodies;
    /// The world after the last whole step. A time between two steps takes a short one, which is then undone: so what
    /// is seen at a time does not depend on the times that were asked for before it.
    void *snapshot;
    size_t snapshot_size;
    double time;
    bool is_between_steps;
} player;

/// Free it after a failure too.
undine_status player_init(player *clock, const undine_scene *scene, undine_world *world, undine_error *error);
void player_free(player *clock);

/// Before time 0 the bodies stay as they start.
undine_status player_seek(player *clock, double time, undine_error *error);
