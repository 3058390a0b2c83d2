#include "stage/shapes.h"

#include <stdlib.h>

/// The cosine of the greatest angle between a face and a normal that is smoothed.
#define CREASE 0.85f

enum { SEGMENTS = 40, CAP_RINGS = 10, MOST_RINGS = 2 * CAP_RINGS + 2 };

static triple corner_of(const undine_mesh *mesh, triple scale, size_t corner) {
    return triple_mul(triple_load(mesh->vertices + 3 * (size_t)mesh->indices[corner]), scale);
}

/// As long as twice the triangle's area.
static triple face_normal(const undine_mesh *mesh, triple scale, size_t triangle) {
    triple first = corner_of(mesh, scale, 3 * triangle);
    return triple_cross(triple_add_scaled(corner_of(mesh, scale, 3 * triangle + 1), first, -1),
                        triple_add_scaled(corner_of(mesh, scale, 3 * triangle + 2), first, -1));
}

void shapes_add_mesh(un_buffer *corners, const undine_mesh *mesh, triple scale) {
    triple *smooth = calloc(mesh->vertex_count, sizeof *smooth);
    corners->failed = corners->failed || smooth == NULL;
    for (size_t i = 0; smooth != NULL && i < 3 * mesh->triangle_count; i++) {
        smooth[mesh->indices[i]] = triple_add(smooth[mesh->indices[i]], face_normal(mesh, scale, i / 3));
    }
    for (size_t i = 0; smooth != NULL && i < 3 * mesh->triangle_count; i++) {
        triple flat = face_normal(mesh, scale, i / 3);
        triple mean = smooth[mesh->indices[i]];
        bool slight = triple_dot(flat, mean) > CREASE * triple_length(flat) * triple_length(mean);
        triple normal = slight ? mean : flat;
        triple color = mesh->colors != NULL ? triple_load(mesh->colors + 3 * (size_t)mesh->indices[i]) : triple_of(1);
        shape_corner corner = {corner_of(mesh, scale, i), triple_length(normal) > 0 ? triple_unit(normal) : normal,
                               color};
        un_buffer_append(corners, &corner, sizeof corner);
    }
    free(smooth);
}

enum { CLUSTERS = 8 };

typedef struct cluster {
    shape_corner sum;
    float count;
} cluster;

static cluster *cluster_of(cluster *clusters, const extent *box, const shape_corner *corner) {
    float place[3];
    triple_store(place, corner->place);
    for (int axis = 0, stride = 1; axis < 3; axis++, stride *= CLUSTERS) {
        clusters += stride * (int)(CLUSTERS * ((double)place[axis] - box->low[axis]) /
                                   (1.001 * (box->high[axis] - box->low[axis]) + 1e-9));
    }
    return clusters;
}

/// All corners in a cell of a grid become their mean, and the triangles that this flattens go.
void shapes_add_rough_copy(un_buffer *corners, size_t first, const extent *box) {
    cluster clusters[CLUSTERS * CLUSTERS * CLUSTERS] = {0};
    size_t end = corners->size / sizeof(shape_corner);
    for (size_t i = first; i < end; i++) {
        const shape_corner *own = (const shape_corner *)(const void *)corners->data + i;
        cluster *cell = cluster_of(clusters, box, own);
        *cell =
            (cluster){{triple_add(cell->sum.place, own->place), triple_add(cell->sum.normal, own->normal), own->color},
                      cell->count + 1};
    }
    for (size_t i = first; i < end; i += 3) {
        const shape_corner *own = (const shape_corner *)(const void *)corners->data + i;
        const cluster *cells[3] = {cluster_of(clusters, box, own), cluster_of(clusters, box, own + 1),
                                   cluster_of(clusters, box, own + 2)};
        for (int n = 0; n < 3 && cells[0] != cells[1] && cells[1] != cells[2] && cells[2] != cells[0]; n++) {
            shape_corner mean = {triple_scale(cells[n]->sum.place, 1 / cells[n]->count), cells[n]->sum.normal,
                                 cells[n]->sum.color};
            un_buffer_append(corners, &mean, sizeof mean);
        }
    }
}

/// An outline that is spun round the y axis, from the bottom up: each ring's share of the full radius, and its height.
typedef struct profile {
    int count;
    float rings[MOST_RINGS][2];
} profile;

static profile profile_of(uint32_t shape, const float size[3]) {
    float half = size[1] / 2;
    if (shape == UNDINE_SHAPE_BOX || shape == UNDINE_SHAPE_CYLINDER) {
        return (profile){6, {{0, -half}, {1, -half}, {1, -half}, {1, half}, {1, half}, {0, half}}};
    }
    float cap = shape == UNDINE_SHAPE_SPHERE ? half : fminf(fminf(size[0], size[2]) / 2, half);
    profile rounded = {0};
    for (int ring = 0; ring < MOST_RINGS; ring++) {
        bool upper = ring > CAP_RINGS;
        float angle = STAGE_PI / 2 * (float)(ring - CAP_RINGS - upper) / CAP_RINGS;
        if (ring != CAP_RINGS || cap < half) {
            rounded.rings[rounded.count][0] = fmaxf(cosf(angle), 0);
            rounded.rings[rounded.count++][1] = cap * sinf(angle) + (upper ? half - cap : cap - half);
        }
    }
    return rounded;
}

void shapes_add_primitive(un_buffer *corners, uint32_t shape, const float size[3]) {
    static const int quad[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    profile outline = profile_of(shape, size);
    // A box is a cylinder of four sides.
    int segments = shape == UNDINE_SHAPE_BOX ? 4 : SEGMENTS;
    float reach = shape == UNDINE_SHAPE_BOX ? sqrtf(0.5f) : 0.5f;
    float vertices[MOST_RINGS * SEGMENTS][3] = {{0}};
    uint32_t indices[6 * MOST_RINGS * SEGMENTS] = {0};
    for (int i = 0; i < outline.count * segments; i++) {
        const float *ring = outline.rings[i / segments];
        float angle = 2 * STAGE_PI * ((float)(i % segments) + 0.5f) / (float)segments;
        triple_store(vertices[i], (triple){reach * ring[0] * size[0] * sinf(angle), ring[1],
                                           reach * ring[0] * size[2] * cosf(angle)});
    }
    int index_count = 6 * (outline.count - 1) * segments;
    for (int i = 0; i < index_count; i++) {
        indices[i] = (uint32_t)((i / 6 / segments + quad[i % 6][0]) * segments + (i / 6 + quad[i % 6][1]) % segments);
    }
    shapes_add_mesh(corners,
                    &(undine_mesh){.vertex_count = MOST_RINGS * SEGMENTS,
                                   .vertices = vertices[0],
                                   .indices = indices,
                                   .triangle_count = (size_t)index_count / 3},
                    triple_of(1));
}
