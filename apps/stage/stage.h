// The stage draws whole pictures of a scene, with no window: a host like any other, which brings a sky, scenery
// and a camera.
#pragma once

#include <undine/render.h>
#include <undine/scene.h>

typedef struct stage stage;

typedef struct stage_def {
    int width;
    int height;
    /// An undine_quality.
    uint32_t quality;
    undine_output output;
} stage_def;

/// One at a time on a thread, since it has a context of its own. Returns null on failure; `error` is not null.
stage *stage_create(const undine_scene *scene, undine_world *world, const stage_def *def, undine_error *error);
void stage_destroy(stage *set);

/// The water at that time, and the bodies where the world has them.
undine_status stage_draw(stage *set, const undine_camera_def *camera, double time, undine_error *error);

/// Both read what was drawn, with four channels and the bottom row first. The linear form is radiance, or the output's
/// data: for positions the world's x, y and z, and NaN where there is no water. Only colour has a display form.
undine_status stage_read_linear(stage *set, float *pixels, undine_error *error);
undine_status stage_read_display(stage *set, uint8_t *pixels, undine_error *error);
