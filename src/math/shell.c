#include "math/shell.h"

#include <string.h>

bool un_shell_reserve(un_shell *shell, un_heap *heap, size_t vertices, size_t triangles) {
    size_t kept[2] = {shell->vertex_count * sizeof shell->vertices[0],
                      shell->triangle_count * sizeof shell->triangles[0]};
    return un_reallocate(heap, &shell->vertices, kept[0], kept[0] + vertices * sizeof shell->vertices[0]) &&
           un_reallocate(heap, &shell->triangles, kept[1], kept[1] + triangles * sizeof shell->triangles[0]);
}

void un_shell_free(un_shell *shell, un_heap *heap) {
    un_release(heap, shell->vertices);
    un_release(heap, shell->triangles);
    *shell = (un_shell){0};
}

bool un_shell_append(un_shell *shell, un_heap *heap, const un_shell *other) {
    if (!un_shell_reserve(shell, heap, other->vertex_count, other->triangle_count)) {
        return false;
    }
    uint32_t first = shell->vertex_count;
    for (uint32_t v = 0; v < other->vertex_count; v++) {
        un_shell_add_vertex(shell, other->vertices[v]);
    }
    for (uint32_t t = 0; t < other->triangle_count; t++) {
        const uint32_t *corners = other->triangles[t];
        un_shell_add_triangle(shell, first + corners[0], first + corners[1], first + corners[2]);
    }
    return true;
}

uint32_t un_shell_add_vertex(un_shell *shell, un_vec3 vertex) {
    shell->vertices[shell->vertex_count] = vertex;
    return shell->vertex_count++;
}

void un_shell_add_triangle(un_shell *shell, uint32_t a, uint32_t b, uint32_t c) {
    if (a != b && b != c && c != a) {
        memcpy(shell->triangles[shell->triangle_count++], (const uint32_t[]){a, b, c}, sizeof shell->triangles[0]);
    }
}

void un_shell_add_quad(un_shell *shell, const uint32_t corners[4], bool crossed) {
    int first = crossed ? 1 : 0;
    un_shell_add_triangle(shell, corners[first], corners[first + 1], corners[first + 2]);
    un_shell_add_triangle(shell, corners[first], corners[first + 2], corners[(first + 3) % 4]);
}

un_box un_shell_bounds(const un_shell *shell) {
    un_box box = UN_EMPTY_BOX;
    for (uint32_t i = 0; i < 3 * shell->triangle_count; i++) {
        box = un_box_with(box, shell->vertices[shell->triangles[i / 3][i % 3]]);
    }
    return box;
}

double un_shell_area(const un_shell *shell) {
    double area = 0;
    for (uint32_t t = 0; t < shell->triangle_count; t++) {
        area += un_length(un_area_vector(un_shell_triangle(shell, t)));
    }
    return area;
}

double un_shell_support(const un_shell *shell, un_vec3 direction) {
    double farthest = -1e300;
    for (uint32_t v = 0; v < shell->vertex_count; v++) {
        farthest = un_max(farthest, un_dot(direction, shell->vertices[v]));
    }
    return farthest;
}
