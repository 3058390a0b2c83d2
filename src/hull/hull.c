#include "hull/hull.h"

#include "base/error.h"
#include "base/hash.h"
#include "settings/check.h"

/// A panel's layer is this times p q / sqrt(p^2 + q^2), for the hull's half extents p and q across its normal. That
/// gives the added mass of a disc on the surface (4/3 a^3), and of a half-sunk sphere at resonance (Hulme).
#define LAYER_FACTOR 0.6
/// In lengths of a typical edge.
#define SHORTEST_WAVE 1.5
/// In metres. The kernel's floats set these limits.
#define LEAST_SIZE 1e-3
#define GREATEST_REACH 1e5

static int padded(uint32_t count) {
    return ((int)count + UN_MOST_LANES - 1) / UN_MOST_LANES * UN_MOST_LANES;
}

/// The squares of the half extents, as a tensor: three times the surface's second moments for each unit of area.
static un_mat3 squared_extents(const un_hull *hull) {
    un_mat3 sum = {0};
    double area = un_shell_area(&hull->shell);
    for (uint32_t i = 0; i < 3 * hull->shell.triangle_count; i++) {
        un_triangle face = un_shell_triangle(&hull->shell, i / 3);
        un_vec3 on_edge = un_mix(face.corners[i % 3], face.corners[(i + 1) % 3], 0.5);
        sum = un_add_square(sum, un_sub(on_edge, hull->bulk.center), un_length(un_area_vector(face)) / area);
    }
    return sum;
}

static double layer_of(un_mat3 extents, un_vec3 normal) {
    un_vec3 first = un_perpendicular(normal);
    un_vec3 second = un_cross(normal, first);
    double p = un_dot(first, un_apply(extents, first));
    double q = un_dot(second, un_apply(extents, second));
    double shear = un_dot(first, un_apply(extents, second));
    return LAYER_FACTOR * un_sqrt(un_max(p * q - shear * shear, 0) / un_max(p + q, 1e-100));
}

/// One block holds the kernel's arrays and the public mesh's vertices.
static bool allocate_panels(un_hull *hull, un_heap *heap) {
    un_panels *panels = &hull->panels;
    panels->point_count = padded(hull->shell.vertex_count);
    panels->count = padded(hull->shell.triangle_count);
    panels->layers = un_allocate(heap, (size_t)(4 * panels->count + 6 * panels->point_count) * sizeof(float));
    for (int i = 0; panels->layers != NULL && i < 3; i++) {
        panels->corners[i] = (uint32_t *)(void *)(panels->layers + (i + 1) * panels->count);
        panels->points[i] = panels->layers + 4 * panels->count + i * panels->point_count;
    }
    return panels->layers != NULL;
}

static void fill_points(un_hull *hull) {
    float *packed = hull->panels.points[2] + hull->panels.point_count;
    for (uint32_t v = 0; v < hull->shell.vertex_count; v++) {
        un_vec3 offset = un_sub(hull->shell.vertices[v], hull->bulk.center);
        hull->radius = un_max(hull->radius, un_length(offset));
        un_to_floats(&packed[3 * v], hull->shell.vertices[v]);
        for (int axis = 0; axis < 3; axis++) {
            hull->panels.points[axis][v] = (float)offset.of[axis];
        }
    }
    undine_mesh_init(&hull->mesh, sizeof hull->mesh);
    hull->mesh.vertices = packed;
    hull->mesh.vertex_count = hull->shell.vertex_count;
    hull->mesh.indices = hull->shell.triangles[0];
    hull->mesh.triangle_count = hull->shell.triangle_count;
    hull->hash = un_hash_words(un_hash_floats(0, packed, 3 * (size_t)hull->mesh.vertex_count), hull->mesh.indices,
                               3 * hull->mesh.triangle_count);
}

static void fill_panels(un_hull *hull) {
    un_mat3 extents = squared_extents(hull);
    for (uint32_t t = 0; t < hull->shell.triangle_count; t++) {
        hull->panels.layers[t] = (float)layer_of(extents, un_unit(un_area_vector(un_shell_triangle(&hull->shell, t))));
        for (int i = 0; i < 3; i++) {
            hull->panels.corners[i][t] = hull->shell.triangles[t][i];
        }
    }
    hull->length = un_largest(un_box_size(un_shell_bounds(&hull->shell)));
    double edge = un_sqrt(2 * un_shell_area(&hull->shell) / hull->shell.triangle_count);
    hull->shortest_wavelength = (float)(SHORTEST_WAVE * edge);
}

undine_status un_hull_finish(un_hull *hull, un_heap *heap, undine_error *error) {
    hull->bulk = un_bulk_of(&hull->shell);
    if (un_max(un_length(hull->bounds.low), un_length(hull->bounds.high)) > GREATEST_REACH ||
        !(hull->bulk.volume > 0.1 * LEAST_SIZE * LEAST_SIZE * LEAST_SIZE)) {
        return UN_FAIL(error, UNDINE_INVALID, "a hull must be over %g m across, and within %g m of its origin",
                       LEAST_SIZE, GREATEST_REACH);
    }
    if (hull->shell.vertex_count > UN_MOST_POINTS) {
        return UN_FAIL(error, UNDINE_INVALID, "the shape falls into too many pieces: lower its triangles");
    }
    if (!allocate_panels(hull, heap)) {
        return UN_FAIL_MEMORY(error);
    }
    fill_points(hull);
    fill_panels(hull);
    return UNDINE_OK;
}

static undine_status build(un_hull *hull, un_heap *heap, const undine_hull_def *given, undine_error *error) {
    undine_hull_def def;
    UN_TRY(un_settings_read(undine_hull_settings(), &def, given, error));
    hull->shape = def.shape;
    UN_TRY(un_assemble(&hull->shell, heap, &def, &hull->bounds, &hull->findings, error));
    return un_hull_finish(hull, heap, error);
}

undine_status un_hull_create(un_hull **hull, un_heap *heap, const undine_hull_def *def, undine_error *error) {
    *hull = un_allocate(heap, sizeof **hull);
    if (*hull == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    (*hull)->references = 1;
    undine_status status = build(*hull, heap, def, error);
    if (status != UNDINE_OK) {
        un_hull_release(*hull, heap);
        *hull = NULL;
    }
    return status;
}

void un_hull_release(un_hull *hull, un_heap *heap) {
    if (hull != NULL && --hull->references == 0) {
        un_shell_free(&hull->shell, heap);
        un_release(heap, hull->panels.layers);
        un_release(heap, hull);
    }
}

undine_hull_info un_hull_describe(const un_hull *hull) {
    un_box box = un_shell_bounds(&hull->shell);
    double above = hull->bounds.high.of[1] - box.high.of[1];
    undine_hull_info info = {
        .wrapped_triangles = hull->findings.wrapped_triangles,
        .mesh = &hull->mesh,
        .volume = (float)hull->bulk.volume,
        .open_volume = (float)hull->findings.holds.volume,
        .exclusion_count = hull->findings.holds.count,
        .rigging_height = above > 0.05 * un_box_size(box).of[1] ? (float)above : 0,
        .displacement_error = (float)hull->findings.displacement_error,
    };
    un_to_floats(info.centroid, hull->bulk.center);
    un_to_floats(info.low, box.low);
    un_to_floats(info.high, box.high);
    return info;
}
