// What the tests of bodies share: hulls with known answers, and runs.
#pragma once

#include "sea.h"

#define SEA_WATER 1025.0
#define GRAVITY 9.81

undine_world *still_sea(void);

undine_hull simple_hull(undine_world *world, uint32_t shape, float x, float y, float z);
undine_part_def box_part(double x, double y, double z, float width, float height, float length);
undine_hull compound_hull(undine_world *world, const undine_part_def *parts, size_t count);
undine_hull mesh_hull(undine_world *world, const undine_mesh *mesh);

/// Wigley's hull along z, open at the top, with its waterline at y = 0 and upright sides above that. It lasts until the
/// next call.
undine_mesh wigley_mesh(float length, float beam, float draft, float freeboard);

undine_body_def weighing(float density, double height);
undine_body_def drawing(float draft, double height);
undine_body launch(undine_world *world, undine_body_def def, undine_hull hull);

undine_wake add_patch(undine_world *world, float size, uint32_t resolution, undine_body followed);
void splash_at(undine_world *world, double x, double z, float radius);

void run_for(undine_world *world, double seconds, double step);

undine_motion motion_of(const undine_world *world, undine_body body);
undine_body_info info_of(const undine_world *world, undine_body body);
undine_hull_info hull_info_of(const undine_world *world, undine_hull hull);
undine_forces forces_on(undine_world *world, undine_body body, double step);

/// One component in the world of one of the body's own axes.
double axis_part(undine_motion motion, int own_axis, int component);
double length_of(const double vector[3]);
