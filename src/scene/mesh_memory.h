// Meshes that the scene library owns, and undine_mesh_free frees.
#pragma once

#include <undine/scene.h>

#include "support/errors.h"

/// Of a mesh file, and of each that it names.
enum { UN_MOST_MESH_MEGABYTES = 1024 };

typedef struct un_mesh_memory {
    float (*vertices)[3];
    /// They count only if the mesh is then pointed at them.
    float (*colors)[3];
    uint32_t *indices;
} un_mesh_memory;

/// Points `mesh` at new memory, which is to be filled through `memory`.
undine_status un_mesh_allocate(undine_mesh *mesh, size_t vertex_count, size_t triangle_count, un_mesh_memory *memory,
                               undine_error *error);
