// A mesh as a solid.
#pragma once

#include "ground/solid.h"

/// Checks a caller's mesh, and gives a prop with its rotation set a scaled and turned copy, and the cells over it.
undine_status un_triangles_adopt(un_solid *solid, un_heap *heap, const undine_mesh *given, undine_error *error);

/// `x` and `z` are from the prop's position.
void un_triangles_cross(const un_solid *solid, double x, double z, un_column *column);
