// A mesh as a solid.
#pragma once

#include "ground/solid.h"

/// Reads a caller's mesh, and checks all of it but its vertices.
undine_status un_mesh_read(undine_mesh *mesh, const undine_mesh *given, undine_error *error);

/// Checks a caller's mesh, and gives a prop with its axes set a scaled and turned copy, and the cells over it.
undine_status un_triangles_adopt(un_solid *solid, un_heap *heap, const undine_mesh *given, undine_error *error);

/// `x` and `z` are from the prop's position.
void un_triangles_cross(const un_solid *solid, double x, double z, un_column *column);
