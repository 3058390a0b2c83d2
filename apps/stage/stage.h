// The stage draws whole pictures of a scene: a host like any other, which brings a sky, scenery
// and a camera.
#pragma once

#include <undine/scene.h>

#include "stage/quality.h"

typedef struct stage stage;

typedef struct stage_def {
    int width;
    int height;
    stage_quality quality;
    undine_output output;
    /// Of a context that is current. Null for one of the stage's own, which has no window.
    undine_gl_loader load;
    /// For the water's renderer alone, so that its calls can be told apart. Null for `load`.
    undine_gl_loader water_load;
} stage_def;

/// One at a time on a thread. Returns null on failure; `error` is not null.
stage *stage_create(const undine_scene *scene, undine_world *world, const stage_def *def, undine_error *error);
void stage_destroy(stage *set);

/// Whether the files that only drawing needs can be read. It needs no OpenGL.
undine_status stage_check(const undine_scene *scene, const undine_world *world, undine_error *error);

undine_status stage_resize(stage *set, int width, int height, undine_error *error);

/// Catches up with a world that has been updated to a scene, or baked, or has other bodies. A body that the scene lacks
/// is drawn as a crate.
undine_status stage_refresh(stage *set, const undine_scene *scene, undine_error *error);

/// As undine_renderer_watch, with the stage's own passes too.
void stage_watch(stage *set, undine_pass_watcher *watcher, void *context);

undine_renderer *stage_renderer(stage *set);

/// The water at that time, and the bodies where the world has them.
undine_status stage_draw(stage *set, const undine_camera_def *camera, double time, undine_error *error);

/// Both read what was drawn, with four channels and the bottom row first. The linear form is radiance, or the output's
/// data: for positions the world's x, y and z, and NaN where there is no water. Only colour has a display form.
undine_status stage_read_linear(stage *set, float *pixels, undine_error *error);
undine_status stage_read_display(stage *set, uint8_t *pixels, undine_error *error);

/// The first leaves the display form in a texture, and the second names that. It is 0 if there is none yet, or no
/// stage.
void stage_develop(stage *set);
uint32_t stage_picture(const stage *set);
