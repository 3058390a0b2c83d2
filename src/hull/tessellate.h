// A box, a sphere, a capsule or a cylinder as a closed shell that has its exact volume.
#pragma once

#include "math/shell.h"

/// Fills an empty shell, with at most UN_MOST_PRIMITIVE_TRIANGLES. Returns false if memory has run out.
bool un_tessellate(un_shell *shell, un_heap *heap, uint32_t shape, un_vec3 size);

#define UN_MOST_PRIMITIVE_TRIANGLES 768
