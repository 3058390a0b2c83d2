// A caller's mesh.
#pragma once

#include <undine/ground.h>

#include "math/shell.h"

/// Reads one, and checks all of it but its vertices.
undine_status un_mesh_read(undine_mesh *mesh, const undine_mesh *given, undine_error *error);

/// One of its vertices, scaled, unless that is not finite or is too far away.
undine_status un_mesh_vertex(const undine_mesh *mesh, uint32_t index, const float scale[3], un_vec3 *vertex,
                             undine_error *error);

/// Checks one, and fills an empty shell with a scaled copy. Free that after a failure too.
undine_status un_mesh_to_shell(un_shell *shell, un_heap *heap, const undine_mesh *given, const float scale[3],
                               undine_error *error);
