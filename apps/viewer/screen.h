// The viewer's picture: its stage, the resolution that keeps it responsive, and what each pass costs.
#pragma once

#include "stage/stage.h"
#include "support/gl_functions.h"
#include "undine/options.h"

enum { SCREEN_MOST_PASSES = 24 };

typedef struct pass_cost {
    const char *name;
    /// In seconds: in the frame that is being drawn, and smoothed.
    double running;
    double shown;
} pass_cost;

typedef struct screen {
    un_gl gl;
    stage_quality quality;
    stage *set;
    const undine_world *world;
    int size[2];

    /// Of the window's pixels along each side, while things move.
    double scale;
    bool keeps_scale;
    double seconds;
    int slow_frames;

    /// Each pass then waits for the one before it, so that its time is its own.
    bool times_passes;
    pass_cost passes[SCREEN_MOST_PASSES];
    pass_cost *running;
    double since;
} screen;

/// With the window's context current. Unless a quality is given, it suits the GPU.
undine_status screen_open(screen *picture, const options *given, undine_error *error);

/// Frees the stage.
void screen_clear(screen *picture);

/// Catches up with a scene and its world, which may be null or new.
undine_status screen_follow(screen *picture, const undine_scene *scene, undine_world *world, undine_error *error);

/// A still picture may take longer, and is finer.
undine_status screen_draw(screen *picture, const undine_camera_def *camera, const int window[2], bool is_still,
                          undine_error *error);

/// Ends the running pass, and begins another unless `name` is null.
void screen_begin_pass(void *picture, const char *name);
