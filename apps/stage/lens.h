#pragma once

#include <undine/render.h>
#include <undine/scene.h>

/// Sets a view's eye, axes and projection. Nothing lies nearer than `clearance` metres, if that is above zero.
void lens_aim(undine_view *view, const undine_camera_def *camera, float aspect, float clearance);
