// Godot's collision shapes as Undine's.
#pragma once

#include "nodes/node.h"

typedef struct shape {
    /// Its `mesh` is not set, since the list moves.
    undine_part_def def;
    /// Turned and scaled already.
    undine_mesh mesh;
    /// Along x and z, the low and the high end of a box round it.
    double bounds[2][2];
    bool is_heightmap;
} shape;

/// Starts zeroed.
typedef struct shape_list {
    shape *shapes;
    uint32_t count;
    bool lacks_memory;
} shape_list;

/// Each adds some that a Transform3D places. Shapes with no volume, such as rays and world boundaries, are left out.
void shapes_add_body(shape_list *list, gd_value body, gd_value transform);
void shapes_add(shape_list *list, gd_value resource, gd_value transform);
void shapes_add_faces(shape_list *list, gd_value faces, gd_value transform);

uint64_t shapes_hash(const shape_list *list);
void shapes_free(shape_list *list);

/// Two triangles for each cell, clockwise from above, over vertices that are numbered row by row.
void grid_indices(uint32_t columns, uint32_t rows, uint32_t *indices);
