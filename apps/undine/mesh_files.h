// A grid of vertices as an OBJ or glTF file.
#pragma once

#include "support/buffer.h"

typedef struct mesh_vertex {
    /// In the world. A y that is NaN leaves the vertex and its triangles out.
    double place[3];
    float normal[3];
} mesh_vertex;

/// Seen from above, columns run to the left of the way that rows do, as +X is of +Z. A vertex's u and v are those of
/// its own texel in a picture of that many columns and rows.
typedef struct mesh_grid {
    const char *name;
    size_t columns;
    size_t rows;
    mesh_vertex *vertices;
} mesh_grid;

bool mesh_is_named(const char *path);

/// Gives a grid its vertices, to free(), if they are not too many.
undine_status mesh_allocate(mesh_grid *grid, double columns, double rows, undine_error *error);

undine_status mesh_write(const char *path, const mesh_grid *grid, undine_error *error);
