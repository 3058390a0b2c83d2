// What most commands start from: the scene as the options change it, its world, and the times that were asked for.
#pragma once

#include <undine/scene.h>
#include <undine/undine.h>

#include "options.h"
#include "player.h"
#include "support/buffer.h"
#include "times.h"

typedef struct job {
    const options *given;
    undine_scene *scene;
    undine_world *world;
    times when;
    player *clock;
    /// The world's warnings, a line each. They have also gone to the standard error.
    un_buffer *warnings;
} job;

/// Each --set as an edit of the scene's text. `edited` receives the new scene, or null if there are none.
undine_status job_edit_settings(const undine_scene *scene, const options *given, undine_scene **edited,
                                undine_error *error);

/// Applies each --set.
undine_status job_apply_settings(undine_scene *scene, const options *given, undine_error *error);

/// Reads --threads and --simd.
undine_status job_world_def(const options *given, undine_world_def *def, undine_error *error);

/// `name` may be null for the first.
undine_status job_find_camera(const undine_scene *scene, const char *name, undine_camera_def *camera,
                              undine_error *error);

/// No water for a null name.
undine_status job_find_water(const undine_surface *surface, const char *name, undine_water *water, undine_error *error);

/// Sets a job up, runs `work` on it, and clears it away.
undine_status job_run(const options *given, undine_status (*work)(const job *task, undine_error *error),
                      undine_error *error);

UN_PRINTF(2) void job_warn(const job *task, const char *format, ...);

/// Prints a buffer to the standard output and empties it.
undine_status job_print(un_buffer *text, undine_error *error);
