// Where a line passes through a box, a sphere, a cylinder or a capsule.
#pragma once

#include <undine/base.h>

#include "ground/column.h"

/// In a shape's own axes, from its middle.
typedef struct un_line {
    double start[3];
    double direction[3];
} un_line;

/// `shape` is an undine_shape other than a mesh. The span is in lengths of the direction, and is empty for a miss.
un_solid_span un_primitive_span(uint32_t shape, const float extent[3], un_line line);
