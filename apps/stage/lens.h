#pragma once

#include <undine/render.h>
#include <undine/scene.h>

/// Sets a view's axes and projection, and puts its origin at the eye. Nothing lies nearer than `clearance` metres, if
/// that is above zero.
void lens_aim(undine_view *view, const undine_camera_def *camera, float aspect, float clearance);

/// Widens the projection downwards, by that share of its height.
void lens_add_margin(undine_view *view, float share);

/// The view's projection times its view matrix.
void lens_matrix(const undine_view *view, float matrix[16]);

/// A camera in the world's axes, whether or not it rides on a body.
undine_camera_def lens_carry(const undine_camera_def *camera, const undine_world *world);
