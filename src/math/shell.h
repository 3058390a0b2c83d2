// Triangles with shared vertices, in doubles.
#pragma once

#include <stdbool.h>

#include "base/memory.h"
#include "math/vector.h"

typedef struct un_shell {
    un_vec3 *vertices;
    uint32_t (*triangles)[3];
    uint32_t vertex_count;
    uint32_t triangle_count;
} un_shell;

typedef struct un_triangle {
    un_vec3 corners[3];
} un_triangle;

/// Makes room for that many more. Returns false if memory has run out. Free the shell then too.
bool un_shell_reserve(un_shell *shell, un_heap *heap, size_t vertices, size_t triangles);
void un_shell_free(un_shell *shell, un_heap *heap);

/// Returns false if memory has run out.
bool un_shell_append(un_shell *shell, un_heap *heap, const un_shell *other);

/// The shell has room for these. A triangle whose corners are not three vertices is left out.
uint32_t un_shell_add_vertex(un_shell *shell, un_vec3 vertex);
void un_shell_add_triangle(un_shell *shell, uint32_t a, uint32_t b, uint32_t c);

/// The corners run anticlockwise, seen from outside. `crossed` chooses the other diagonal.
void un_shell_add_quad(un_shell *shell, const uint32_t corners[4], bool crossed);

static inline un_triangle un_shell_triangle(const un_shell *shell, uint32_t index) {
    const uint32_t *corners = shell->triangles[index];
    return (un_triangle){{shell->vertices[corners[0]], shell->vertices[corners[1]], shell->vertices[corners[2]]}};
}

/// The outward normal, times the area.
static inline un_vec3 un_area_vector(un_triangle face) {
    return un_scale(un_cross(un_sub(face.corners[1], face.corners[0]), un_sub(face.corners[2], face.corners[0])), 0.5);
}

static inline un_vec3 un_triangle_middle(un_triangle face) {
    return un_scale(un_add(un_add(face.corners[0], face.corners[1]), face.corners[2]), 1.0 / 3);
}

un_box un_shell_bounds(const un_shell *shell);
double un_shell_area(const un_shell *shell);

/// The farthest that it reaches in a direction.
double un_shell_support(const un_shell *shell, un_vec3 direction);
