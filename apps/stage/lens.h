#pragma once

#include <stdbool.h>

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

/// How far an eye is above the highest crest of any water.
float lens_clearance(const undine_surface *surface, double eye_height);

bool lens_looks_the_same_way(const undine_view *one, const undine_view *other);

/// A diver opens the lens, by up to a stop in the first metres.
float lens_diving_gain(const undine_surface *surface, const double eye[3]);
