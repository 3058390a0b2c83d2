#include "ground/convex.h"

#include "base/error.h"

/// As a share of the mesh's size: how far a face may lie inside the other vertices.
#define CONVEX_SLACK 0.02

typedef struct face {
    /// Outwards, of unit length.
    un_vec3 normal;
    double distance;
    double area;
} face;

static un_vec3 mean_vertex(const un_shell *shell) {
    un_vec3 sum = {{0}};
    for (uint32_t v = 0; v < shell->vertex_count; v++) {
        sum = un_add(sum, shell->vertices[v]);
    }
    return un_scale(sum, 1.0 / shell->vertex_count);
}

/// It faces away from `inside`, however it is wound.
static face face_of(const un_shell *shell, uint32_t index, un_vec3 inside) {
    un_triangle triangle = un_shell_triangle(shell, index);
    un_vec3 area = un_area_vector(triangle);
    un_vec3 normal = un_scale(un_unit(area), un_dot(area, un_sub(triangle.corners[0], inside)) < 0 ? -1 : 1);
    return (face){normal, un_dot(normal, triangle.corners[0]), un_length(area)};
}

/// The face that is largest and least like the planes so far; one with no area if all are among them.
static face next_face(const undine_volume *volume, const un_shell *shell) {
    un_vec3 inside = mean_vertex(shell);
    face best = {{{0}}, 0, 0};
    for (uint32_t t = 0; t < shell->triangle_count; t++) {
        face offered = face_of(shell, t, inside);
        double likeness = 0;
        for (uint32_t i = 0; i < volume->plane_count; i++) {
            likeness = un_max(likeness, un_dot(offered.normal, un_from_floats(volume->planes[i])));
        }
        offered.area *= likeness < 1 - 1e-6 ? 1 - likeness : 0;
        best = offered.area > best.area ? offered : best;
    }
    return best;
}

static void add_plane(undine_volume *volume, const un_shell *points, un_vec3 normal) {
    float *plane = volume->planes[volume->plane_count++];
    un_to_floats(plane, normal);
    plane[3] = (float)un_shell_support(points, normal);
}

void un_convex_box(undine_volume *volume, const un_shell *points) {
    volume->plane_count = 0;
    for (int axis = 0; axis < 3; axis++) {
        add_plane(volume, points, un_axis(axis));
        add_plane(volume, points, un_sub(un_vec(0, 0, 0), un_axis(axis)));
        volume->half_size[axis] =
            (float)un_max((double)volume->planes[2 * axis][3], (double)volume->planes[2 * axis + 1][3]);
    }
    volume->radius = 1.001f * (float)un_length(un_from_floats(volume->half_size));
}

void un_convex_add_planes(undine_volume *volume, const un_shell *points, const un_shell *faces) {
    while (volume->plane_count < UNDINE_MAX_EXCLUSION_PLANES) {
        face next = next_face(volume, faces);
        if (next.area == 0) {
            break;
        }
        add_plane(volume, points, next.normal);
    }
}

/// Of any number of faces, a few hundred spread through the mesh are looked at.
static undine_status check_convex(const un_shell *shell, undine_error *error) {
    un_vec3 extents = un_box_size(un_shell_bounds(shell));
    if (!(un_smallest(extents) > 1e-4)) {
        return UN_FAIL(error, UNDINE_INVALID, "the mesh is flat, and holds no volume");
    }
    double size = un_dot(extents, un_vec(1, 1, 1)) / 3;
    un_vec3 inside = mean_vertex(shell);
    for (uint32_t t = 0; t < shell->triangle_count; t += 1 + shell->triangle_count / 256) {
        face each = face_of(shell, t, inside);
        double hollow = each.area > 1e-6 * size * size ? un_shell_support(shell, each.normal) - each.distance : 0;
        if (hollow > CONVEX_SLACK * size) {
            return UN_FAIL(error, UNDINE_INVALID,
                           "the mesh is not convex: triangle %u lies %.3g m inside it. Use several exclusions",
                           (unsigned)t, hollow);
        }
    }
    return UNDINE_OK;
}

undine_status un_convex_bound(undine_volume *volume, const un_shell *shell, undine_error *error) {
    UN_TRY(check_convex(shell, error));
    un_convex_box(volume, shell);
    un_convex_add_planes(volume, shell, shell);
    return UNDINE_OK;
}
