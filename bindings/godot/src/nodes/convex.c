// Each point in turn replaces the faces that it sees with a fan to their rim.
#include "nodes/convex.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/// Of the first tetrahedron's volume: a point that adds less lies on a face.
#define NEGLIGIBLE 1e-9

typedef uint32_t face[3];

typedef struct wrapping {
    const float (*points)[3];
    face *faces;
    size_t count;
    size_t capacity;
    /// Those that the point in hand sees.
    face *seen;
    double least_volume;
} wrapping;

static void normal_of(const wrapping *work, const face corners, double normal[3]) {
    double edges[2][3];
    for (int i = 0; i < 6; i++) {
        edges[i / 3][i % 3] = (double)work->points[corners[1 + i / 3]][i % 3] - (double)work->points[corners[0]][i % 3];
    }
    for (int i = 0; i < 3; i++) {
        normal[i] = edges[0][(i + 1) % 3] * edges[1][(i + 2) % 3] - edges[0][(i + 2) % 3] * edges[1][(i + 1) % 3];
    }
}

/// Six times that of their tetrahedron, and positive before the face.
static double volume_to(const wrapping *work, const face corners, uint32_t point) {
    double normal[3];
    double sum = 0;
    normal_of(work, corners, normal);
    for (int axis = 0; axis < 3; axis++) {
        sum += normal[axis] * ((double)work->points[point][axis] - (double)work->points[corners[0]][axis]);
    }
    return sum;
}

/// How far a point is from being in line with the corners so far.
static double spread(const wrapping *work, const uint32_t *corners, int known, uint32_t point) {
    double parts[3] = {known == 3 ? volume_to(work, corners, point) : 0, 0, 0};
    for (int axis = 0; known == 1 && axis < 3; axis++) {
        parts[axis] = (double)(work->points[point][axis] - work->points[corners[0]][axis]);
    }
    if (known == 2) {
        normal_of(work, (const face){corners[0], corners[1], point}, parts);
    }
    return parts[0] * parts[0] + parts[1] * parts[1] + parts[2] * parts[2];
}

static void start(wrapping *work, size_t count) {
    uint32_t corners[4] = {0};
    for (int known = 1; known < 4; known++) {
        for (uint32_t point = 0; point < count; point++) {
            bool is_farther = spread(work, corners, known, point) > spread(work, corners, known, corners[known]);
            corners[known] = is_farther ? point : corners[known];
        }
    }
    double volume = volume_to(work, corners, corners[3]);
    uint32_t a = corners[volume > 0 ? 1 : 0];
    uint32_t b = corners[volume > 0 ? 0 : 1];
    const face faces[4] = {
        {a, b, corners[2]}, {b, a, corners[3]}, {corners[2], b, corners[3]}, {a, corners[2], corners[3]}};
    memcpy(work->faces, faces, sizeof faces);
    work->count = volume != 0 ? 4 : 0;
    work->least_volume = NEGLIGIBLE * fabs(volume);
}

static bool has_edge(const wrapping *work, size_t seen_count, uint32_t from, uint32_t to) {
    for (size_t i = 0; i < 3 * seen_count; i++) {
        if (work->seen[i / 3][i % 3] == from && work->seen[i / 3][(i + 1) % 3] == to) {
            return true;
        }
    }
    return false;
}

static void take_in(wrapping *work, uint32_t point) {
    size_t seen_count = 0;
    for (size_t i = work->count; i-- > 0;) {
        if (volume_to(work, work->faces[i], point) > work->least_volume) {
            memcpy(work->seen[seen_count++], work->faces[i], sizeof(face));
            memmove(work->faces[i], work->faces[--work->count], sizeof(face));
        }
    }
    for (size_t i = 0; i < 3 * seen_count && work->count < work->capacity; i++) {
        const face fan = {work->seen[i / 3][i % 3], work->seen[i / 3][(i + 1) % 3], point};
        if (!has_edge(work, seen_count, fan[1], fan[0])) {
            memcpy(work->faces[work->count++], fan, sizeof fan);
        }
    }
}

uint32_t *convex_hull(const float (*points)[3], size_t count, size_t *triangle_count) {
    wrapping work = {points, .capacity = 2 * count + 4};
    work.faces = calloc(2 * work.capacity, sizeof(face));
    if (work.faces != NULL && count >= 4) {
        work.seen = work.faces + work.capacity;
        start(&work, count);
        for (uint32_t point = 0; point < count; point++) {
            take_in(&work, point);
        }
    }
    *triangle_count = work.count;
    return (uint32_t *)work.faces;
}
