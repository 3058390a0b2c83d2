// Triangles with normals, for drawing.
#pragma once

#include <undine/ground.h>

#include "stage/extent.h"
#include "stage/vector.h"
#include "support/buffer.h"

typedef struct shape_corner {
    triple place;
    triple normal;
    triple color;
} shape_corner;

/// Both append three corners for each triangle. Faces are smoothed where they meet at a slight angle.
void shapes_add_mesh(un_buffer *corners, const undine_mesh *mesh, triple scale);
void shapes_add_primitive(un_buffer *corners, uint32_t shape, const float size[3]);

/// Appends fewer triangles that look from afar like those from the corner `first` on, which lie in `box`.
void shapes_add_rough_copy(un_buffer *corners, size_t first, const extent *box);
