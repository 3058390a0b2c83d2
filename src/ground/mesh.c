#include "ground/mesh.h"

#include <string.h>

#include "base/error.h"
#include "base/sized.h"

#define FARTHEST_VERTEX 1e7

static const undine_mesh packed_mesh = {.size = sizeof(undine_mesh), .vertex_stride = 3 * sizeof(float)};

void undine_mesh_init(undine_mesh *mesh, size_t size) {
    un_sized_init(mesh, size, &packed_mesh, sizeof packed_mesh);
}

undine_status un_mesh_read(undine_mesh *mesh, const undine_mesh *given, undine_error *error) {
    *mesh = packed_mesh;
    UN_TRY(un_sized_read(mesh, sizeof *mesh, given, "undine_mesh", error));
    if (mesh->vertices == NULL || mesh->indices == NULL || mesh->vertex_stride < 3 * sizeof(float)) {
        return UN_FAIL(error, UNDINE_INVALID, "the mesh's vertices or indices are null, or its stride is under 12");
    }
    if (mesh->triangle_count == 0 || mesh->triangle_count > UNDINE_MAX_TRIANGLES ||
        mesh->vertex_count > UNDINE_MAX_TRIANGLES) {
        return UN_FAIL(error, UNDINE_INVALID, "the mesh has %.0f triangles and %u vertices, and needs 1 to %d of each",
                       (double)mesh->triangle_count, (unsigned)mesh->vertex_count, UNDINE_MAX_TRIANGLES);
    }
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        if (mesh->indices[i] >= mesh->vertex_count) {
            return UN_FAIL(error, UNDINE_INVALID, "triangle %u of the mesh uses vertex %u, and there are only %u",
                           (unsigned)(i / 3), (unsigned)mesh->indices[i], (unsigned)mesh->vertex_count);
        }
    }
    return UNDINE_OK;
}

undine_status un_mesh_vertex(const undine_mesh *mesh, uint32_t index, const float scale[3], un_vec3 *vertex,
                             undine_error *error) {
    float own[3];
    memcpy(own, (const char *)mesh->vertices + index * mesh->vertex_stride, sizeof own);
    *vertex = un_mul(un_from_floats(own), un_from_floats(scale));
    if (!(un_length(*vertex) <= FARTHEST_VERTEX)) {
        return UN_FAIL(error, UNDINE_INVALID, "vertex %u of the mesh is not a number, or is over %g m away",
                       (unsigned)index, FARTHEST_VERTEX);
    }
    return UNDINE_OK;
}

undine_status un_mesh_to_shell(un_shell *shell, un_heap *heap, const undine_mesh *given, const float scale[3],
                               undine_error *error) {
    undine_mesh mesh;
    UN_TRY(un_mesh_read(&mesh, given, error));
    if (!un_shell_reserve(shell, heap, mesh.vertex_count, mesh.triangle_count)) {
        return UN_FAIL_MEMORY(error);
    }
    for (; shell->vertex_count < mesh.vertex_count; shell->vertex_count++) {
        UN_TRY(un_mesh_vertex(&mesh, shell->vertex_count, scale, &shell->vertices[shell->vertex_count], error));
    }
    for (const uint32_t *corners = mesh.indices; corners < mesh.indices + 3 * mesh.triangle_count; corners += 3) {
        un_shell_add_triangle(shell, corners[0], corners[1], corners[2]);
    }
    return UNDINE_OK;
}
