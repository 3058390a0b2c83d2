// A cube's lattice, pushed out to a few fracture planes whose edges the weather has rounded.
#include "scene/boulder.h"

#include <math.h>
#include <stdlib.h>

#include "base/hash.h"
#include "scene/mesh_memory.h"
#include "scene/noise.h"

enum { QUADS = 24, NODES = QUADS + 1, FRACTURES = 22 };

static double radius_towards(uint64_t seed, const double way[3]) {
    double sum = 0;
    for (uint64_t i = 0; i < FRACTURES; i++) {
        double facing = 0;
        double squared_length = 1e-9;
        for (uint64_t axis = 0; axis < 3; axis++) {
            // The first six stand round the boulder, so that it is closed on every side.
            double part = un_hash_to_unit(un_hash(seed, 4 * i + axis)) - 0.5;
            part += i < 6 && i / 2 == axis ? (i % 2 == 0 ? 0.9 : -0.9) : 0;
            facing += part * way[axis];
            squared_length += part * part;
        }
        double distance = 0.42 + 0.16 * un_hash_to_unit(un_hash(seed, 4 * i + 3));
        double nearness = (facing > 0 ? facing : 0) / sqrt(squared_length) / distance;
        for (int squaring = 0; squaring < 4; squaring++) {
            nearness *= nearness;
        }
        sum += nearness;
    }
    double lumps = 0;
    for (int axis = 0; axis < 3; axis++) {
        lumps += un_noise_octaves(seed + 8 * (uint64_t)axis, 1.7 * way[axis] + way[(axis + 2) % 3],
                                  2 * way[(axis + 1) % 3], 4, 0.5, 0);
    }
    return (1 + 0.035 * lumps) / sqrt(sqrt(sqrt(sqrt(sum))));
}

typedef struct builder {
    uint64_t seed;
    un_mesh_memory memory;
    uint32_t vertex_count;
    /// For each node of the lattice, one more than its vertex, or 0 until it has one.
    uint32_t vertices[NODES][NODES][NODES];
} builder;

static uint32_t vertex_at(builder *rock, int face, int u, int v) {
    int node[3];
    node[face / 2] = face % 2 * QUADS;
    node[(face / 2 + 1) % 3] = face % 2 == 1 ? u : v;
    node[(face / 2 + 2) % 3] = face % 2 == 1 ? v : u;
    uint32_t *known = &rock->vertices[node[0]][node[1]][node[2]];
    if (*known == 0) {
        double way[3] = {2 * node[0] - QUADS, 2 * node[1] - QUADS, 2 * node[2] - QUADS};
        double length = sqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2]);
        double unit[3] = {way[0] / length, way[1] / length, way[2] / length};
        double radius = radius_towards(rock->seed, unit);
        for (size_t axis = 0; axis < 3; axis++) {
            rock->memory.vertices[rock->vertex_count][axis] = (float)(radius * unit[axis]);
        }
        *known = ++rock->vertex_count;
    }
    return *known - 1;
}

undine_status un_boulder_make(uint64_t seed, undine_mesh *mesh, undine_error *error) {
    enum { FACE_QUADS = QUADS * QUADS };
    static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    builder *rock = calloc(1, sizeof *rock);
    undine_status status =
        rock != NULL ? un_mesh_allocate(mesh, 6 * FACE_QUADS + 2, (size_t)12 * FACE_QUADS, &rock->memory, error)
                     : UN_FAIL_MEMORY(error);
    for (int i = 0; status == UNDINE_OK && i < 36 * FACE_QUADS; i++) {
        int quad = i / 6;
        rock->seed = seed;
        rock->memory.indices[i] = vertex_at(rock, quad / FACE_QUADS, quad % QUADS + corners[i % 6][0],
                                            quad / QUADS % QUADS + corners[i % 6][1]);
    }
    free(rock);
    return status;
}
