#include "ground/triangles.h"

#include <string.h>

#include "base/error.h"
#include "ground/mesh.h"

/// Past this many on one line, the lowest faces are left out.
#define MOST_CROSSINGS 64

static undine_status place_vertices(const un_solid *solid, const undine_mesh *mesh, float *placed,
                                    undine_error *error) {
    for (uint32_t v = 0; v < mesh->vertex_count; v++) {
        un_vec3 own;
        UN_TRY(un_mesh_vertex(mesh, v, solid->prop.scale, &own, error));
        un_to_floats(&placed[3 * (size_t)v], un_apply(solid->rotation, own));
    }
    return UNDINE_OK;
}

static const float *corner_of(const undine_mesh *mesh, size_t triangle, size_t corner) {
    return mesh->vertices + 3 * (size_t)mesh->indices[3 * triangle + corner % 3];
}

static un_bounds triangle_bounds(const void *mesh, uint32_t triangle) {
    un_bounds bounds[3];
    for (size_t i = 0; i < 3; i++) {
        const float *corner = corner_of(mesh, triangle, i);
        bounds[i] = (un_bounds){{(double)corner[0], (double)corner[2]}, {(double)corner[0], (double)corner[2]}};
    }
    return un_bounds_join(un_bounds_join(bounds[0], bounds[1]), bounds[2]);
}

undine_status un_triangles_adopt(un_solid *solid, un_heap *heap, const undine_mesh *given, undine_error *error) {
    undine_mesh mesh;
    UN_TRY(un_mesh_read(&mesh, given, error));
    size_t index_count = 3 * mesh.triangle_count;
    size_t numbers = 3 * (size_t)mesh.vertex_count;
    uint32_t *indices = un_allocate(heap, (index_count + (mesh.colors != NULL ? 2 : 1) * numbers) * sizeof(float));
    solid->mesh_memory = indices;
    if (indices == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    float *vertices = (float *)(void *)(indices + index_count);
    memcpy(indices, mesh.indices, index_count * sizeof *indices);
    UN_TRY(place_vertices(solid, &mesh, vertices, error));
    solid->mesh = mesh;
    solid->mesh.vertices = vertices;
    solid->mesh.vertex_stride = sizeof(float[3]);
    solid->mesh.colors = mesh.colors != NULL ? memcpy(vertices + numbers, mesh.colors, numbers * sizeof(float)) : NULL;
    solid->mesh.indices = indices;
    return un_cells_build(&solid->cells, heap, &solid->mesh, (uint32_t)mesh.triangle_count, triangle_bounds)
               ? UNDINE_OK
               : UN_FAIL_MEMORY(error);
}

typedef struct crossing {
    double height;
    /// 1 or -1 by the way that the face is wound, or 0 for a miss.
    int winding;
} crossing;

/// A point on an edge counts as nudged along +X, and less along +Z, so that exactly one of two faces takes it.
static int side_of(const float *from, const float *to, double area) {
    double sign = area != 0 ? area : (double)(from[2] != to[2] ? from[2] - to[2] : to[0] - from[0]);
    return (sign > 0) - (sign < 0);
}

static crossing cross_triangle(const undine_mesh *mesh, uint32_t triangle, double x, double z) {
    int sides = 0;
    double areas = 0;
    double heights = 0;
    for (size_t i = 0; i < 3; i++) {
        const float *from = corner_of(mesh, triangle, i + 1);
        const float *to = corner_of(mesh, triangle, i + 2);
        double area = ((double)from[0] - x) * ((double)to[2] - z) - ((double)from[2] - z) * ((double)to[0] - x);
        sides += side_of(from, to, area);
        areas += area;
        heights += area * (double)corner_of(mesh, triangle, i)[1];
    }
    return sides / 3 != 0 && areas != 0 ? (crossing){heights / areas, sides / 3} : (crossing){0, 0};
}

/// From the highest down.
static int find_crossings(const un_solid *solid, double x, double z, crossing found[MOST_CROSSINGS + 1]) {
    un_candidates near = un_cells_at(&solid->cells, x, z);
    int count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        crossing next = cross_triangle(&solid->mesh, near.indices[i], x, z);
        if (next.winding != 0) {
            int place = count;
            for (; place > 0 && found[place - 1].height < next.height; place--) {
                found[place] = found[place - 1];
            }
            found[place] = next;
            count += count < MOST_CROSSINGS ? 1 : 0;
        }
    }
    return count;
}

void un_triangles_cross(const un_solid *solid, double x, double z, un_column *column) {
    crossing found[MOST_CROSSINGS + 1];
    int count = find_crossings(solid, x, z, found);
    double base = solid->prop.position[1];
    int winding = 0;
    for (int i = 0; i < count; i++) {
        winding += found[i].winding;
    }
    if (winding != 0) {
        // The faces do not pair up: some lie inside the mesh, or it has no underside.
        bool is_open = winding == count * found[0].winding;
        un_column_add(column, (un_solid_span){is_open ? -(double)INFINITY : base + found[count - 1].height,
                                              base + found[0].height});
        return;
    }
    for (int i = 0, top = 0; i < count; i++) {
        winding += found[i].winding;
        if (winding == 0) {
            un_column_add(column, (un_solid_span){base + found[i].height, base + found[top].height});
            top = i + 1;
        }
    }
}
