#include "scene/mesh_memory.h"

#include <stdlib.h>

undine_status un_mesh_allocate(undine_mesh *mesh, size_t vertex_count, size_t triangle_count, un_mesh_memory *memory,
                               undine_error *error) {
    if (triangle_count == 0 || triangle_count > UNDINE_MAX_TRIANGLES || vertex_count > UNDINE_MAX_TRIANGLES) {
        return UN_FAIL(error, UNDINE_INVALID, "it has %.0f triangles and %.0f vertices, and needs 1 to %d of each",
                       (double)triangle_count, (double)vertex_count, UNDINE_MAX_TRIANGLES);
    }
    memory->vertices = calloc(2 * vertex_count + triangle_count, sizeof memory->vertices[0]);
    if (memory->vertices == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    memory->colors = memory->vertices + vertex_count;
    memory->indices = (uint32_t *)(void *)(memory->colors + vertex_count);
    undine_mesh_init(mesh, sizeof *mesh);
    mesh->vertices = memory->vertices[0];
    mesh->vertex_count = (uint32_t)vertex_count;
    mesh->indices = memory->indices;
    mesh->triangle_count = triangle_count;
    return UNDINE_OK;
}

void undine_mesh_free(undine_mesh *mesh) {
    if (mesh != NULL) {
        free((void *)mesh->vertices);
        undine_mesh_init(mesh, mesh->size);
    }
}
