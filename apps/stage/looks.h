// Hands the files of a scene's waters to the renderer.
#pragma once

#include <undine/render.h>
#include <undine/scene.h>

undine_status stage_looks_load(undine_renderer *renderer, const undine_scene *scene, const undine_surface *surface,
                               undine_error *error);

/// Only reads the files, and so needs no renderer.
undine_status stage_looks_check(const undine_scene *scene, const undine_surface *surface, undine_error *error);

/// Sets `uniform float time` in each water's shaders that use it.
void stage_looks_set_time(undine_renderer *renderer, const undine_surface *surface, double time);

/// The level of the first water that asks for a planar reflection, or NaN.
float stage_looks_mirror_level(const undine_surface *surface);
