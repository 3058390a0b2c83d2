#include "ground/convex.h"

#include <string.h>

#include "base/error.h"
#include "ground/triangles.h"
#include "math/elementary.h"

/// As a share of the mesh's size: how far a face may lie inside the other vertices.
#define CONVEX_SLACK 0.02
#define FARTHEST_VERTEX 1e6

typedef struct point {
    double of[3];
} point;

typedef struct scaled_mesh {
    undine_mesh mesh;
    const float *scale;
    /// The mean of its vertices, which is inside it.
    point middle;
} scaled_mesh;

static point vertex_of(const scaled_mesh *shape, size_t index) {
    float own[3];
    memcpy(own, (const char *)shape->mesh.vertices + index * shape->mesh.vertex_stride, sizeof own);
    return (point){
        {(double)(own[0] * shape->scale[0]), (double)(own[1] * shape->scale[1]), (double)(own[2] * shape->scale[2])}};
}

static double dot(point one, point other) {
    return one.of[0] * other.of[0] + one.of[1] * other.of[1] + one.of[2] * other.of[2];
}

typedef struct face {
    /// Outwards, of unit length.
    point normal;
    double distance;
    double area;
} face;

static face face_of(const scaled_mesh *shape, size_t triangle) {
    const uint32_t *indices = &shape->mesh.indices[3 * triangle];
    point a = vertex_of(shape, indices[0]);
    point b = vertex_of(shape, indices[1]);
    point c = vertex_of(shape, indices[2]);
    face found;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        found.normal.of[i] = (b.of[j] - a.of[j]) * (c.of[k] - a.of[k]) - (b.of[k] - a.of[k]) * (c.of[j] - a.of[j]);
    }
    found.area = un_sqrt(dot(found.normal, found.normal));
    double outward = dot(found.normal, a) < dot(found.normal, shape->middle) ? -1 : 1;
    for (int i = 0; i < 3; i++) {
        found.normal.of[i] *= outward / un_max(found.area, 1e-300);
    }
    found.distance = dot(found.normal, a);
    return found;
}

static double support(const scaled_mesh *shape, point normal) {
    double farthest = dot(normal, shape->middle);
    for (size_t v = 0; v < shape->mesh.vertex_count; v++) {
        farthest = un_max(farthest, dot(normal, vertex_of(shape, v)));
    }
    return farthest;
}

static point normal_of(const float plane[4]) {
    return (point){{(double)plane[0], (double)plane[1], (double)plane[2]}};
}

/// The face that is largest and least like the planes so far; one with no area if all are among them.
static face next_face(const undine_volume *volume, const scaled_mesh *shape) {
    face best = {{{0}}, 0, 0};
    for (size_t triangle = 0; triangle < shape->mesh.triangle_count; triangle++) {
        face offered = face_of(shape, triangle);
        double likeness = 0;
        for (uint32_t i = 0; i < volume->plane_count; i++) {
            likeness = un_max(likeness, dot(offered.normal, normal_of(volume->planes[i])));
        }
        offered.area *= likeness < 1 - 1e-6 ? 1 - likeness : 0;
        best = offered.area > best.area ? offered : best;
    }
    return best;
}

static undine_status find_box(undine_volume *volume, scaled_mesh *shape, undine_error *error) {
    for (size_t v = 0; v < shape->mesh.vertex_count; v++) {
        point vertex = vertex_of(shape, v);
        if (!(dot(vertex, vertex) < FARTHEST_VERTEX * FARTHEST_VERTEX)) {
            return UN_FAIL(error, UNDINE_INVALID, "vertex %u of the mesh is not a number, or is over %g m away",
                           (unsigned)v, FARTHEST_VERTEX);
        }
        for (int axis = 0; axis < 3; axis++) {
            shape->middle.of[axis] += vertex.of[axis] / shape->mesh.vertex_count;
        }
    }
    for (size_t axis = 0; axis < 3; axis++) {
        float *high = volume->planes[2 * axis];
        float *low = volume->planes[2 * axis + 1];
        high[3] = (float)support(shape, normal_of(high));
        low[3] = (float)support(shape, normal_of(low));
        volume->half_size[axis] = high[3] > low[3] ? high[3] : low[3];
        if (!(high[3] + low[3] > 1e-4f)) {
            return UN_FAIL(error, UNDINE_INVALID, "the mesh is flat, and holds no volume");
        }
    }
    volume->plane_count = 6;
    return UNDINE_OK;
}

/// Of any number of faces, a few hundred spread through the mesh are looked at.
static undine_status check_convex(const undine_volume *volume, const scaled_mesh *shape, undine_error *error) {
    double size = 0;
    for (int side = 0; side < 6; side++) {
        size += (double)volume->planes[side][3] / 3;
    }
    for (size_t i = 0; i < shape->mesh.triangle_count; i += 1 + shape->mesh.triangle_count / 256) {
        face each = face_of(shape, i);
        double hollow = each.area > 1e-6 * size * size ? support(shape, each.normal) - each.distance : 0;
        if (hollow > CONVEX_SLACK * size) {
            return UN_FAIL(error, UNDINE_INVALID,
                           "the mesh is not convex: triangle %u lies %.3g m inside it. Use several exclusions",
                           (unsigned)i, hollow);
        }
    }
    return UNDINE_OK;
}

undine_status un_convex_bound(undine_volume *volume, const undine_mesh *mesh, const float scale[3],
                              undine_error *error) {
    scaled_mesh shape = {.scale = scale};
    UN_TRY(un_mesh_read(&shape.mesh, mesh, error));
    UN_TRY(find_box(volume, &shape, error));
    UN_TRY(check_convex(volume, &shape, error));
    while (volume->plane_count < UNDINE_MOST_EXCLUSION_PLANES) {
        face next = next_face(volume, &shape);
        if (next.area == 0) {
            break;
        }
        float *plane = volume->planes[volume->plane_count++];
        for (int axis = 0; axis < 3; axis++) {
            plane[axis] = (float)next.normal.of[axis];
        }
        plane[3] = (float)support(&shape, next.normal);
    }
    return UNDINE_OK;
}
