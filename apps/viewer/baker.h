// Bakes a world's shores on a thread of its own.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include <undine/shore.h>

typedef struct baker {
    /// Null while it is idle.
    undine_bake *job;
    pthread_t thread;
    undine_status status;
    undine_error error;
    atomic_int percent;
    atomic_bool is_cancelled;
    atomic_bool is_done;
} baker;

/// Does nothing if the world needs no bake.
undine_status baker_start(baker *oven, undine_world *world, undine_error *error);

/// Commits a job that is done.
undine_status baker_finish(baker *oven, undine_world *world, undine_error *error);

void baker_cancel(baker *oven);
