// Godot keeps only the points of a convex shape.
#pragma once

#include <stddef.h>
#include <stdint.h>

/// Three indices for each triangle, to free(). There are none if the points lie in a plane. Null if memory has run out.
uint32_t *convex_hull(const float (*points)[3], size_t count, size_t *triangle_count);
