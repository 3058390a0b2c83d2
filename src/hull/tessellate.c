#include "hull/tessellate.h"

#include <undine/generated/prop_def.h>

#include "hull/hydrostatics.h"

/// In metres. Waves under twice this are too low to move anything.
#define FINEST_CELL 0.5

enum { MOST_CELLS = 16, MOST_BOX_TRIANGLES = 400, SEGMENTS = 16, CAP_RINGS = 6, MOST_SHAFT_CELLS = 10 };

/// Even, so that alternating diagonals give a mesh with the shape's own symmetry.
static int cells_along(double length, double cell) {
    return 2 * (int)un_max(un_round(length / cell / 2), 1);
}

typedef struct box_grid {
    int cells[3];
    un_vec3 size;
} box_grid;

static box_grid choose_grid(un_vec3 size) {
    box_grid grid = {.size = size};
    double cell = un_max(un_largest(size) / MOST_CELLS, FINEST_CELL);
    for (int *n = grid.cells; n[0] == 0 || 4 * (n[0] * n[1] + n[1] * n[2] + n[2] * n[0]) > MOST_BOX_TRIANGLES;) {
        for (int axis = 0; axis < 3; axis++) {
            n[axis] = cells_along(size.of[axis], cell);
        }
        cell *= 1.1;
    }
    return grid;
}

/// Faces share the vertices on their edges.
static uint32_t box_vertex(un_shell *shell, const box_grid *grid, const int node[3]) {
    un_vec3 place;
    for (int axis = 0; axis < 3; axis++) {
        place.of[axis] = grid->size.of[axis] * (2 * node[axis] - grid->cells[axis]) / (2 * grid->cells[axis]);
    }
    for (uint32_t v = 0; v < shell->vertex_count; v++) {
        un_vec3 apart = un_sub(shell->vertices[v], place);
        if (un_dot(apart, apart) == 0) {
            return v;
        }
    }
    return un_shell_add_vertex(shell, place);
}

static void add_box(un_shell *shell, un_vec3 size) {
    box_grid grid = choose_grid(size);
    for (int side = 0; side < 6; side++) {
        int axis = side / 2;
        int across = (axis + 2 - side % 2) % 3;
        int along = (axis + 1 + side % 2) % 3;
        for (int cell = 0; cell < grid.cells[across] * grid.cells[along]; cell++) {
            int column = cell % grid.cells[across];
            int row = cell / grid.cells[across];
            uint32_t corners[4];
            for (int i = 0; i < 4; i++) {
                int node[3];
                node[axis] = side % 2 * grid.cells[axis];
                node[across] = column + (i == 1 || i == 2);
                node[along] = row + i / 2;
                corners[i] = box_vertex(shell, &grid, node);
            }
            un_shell_add_quad(shell, corners, (column + row) % 2 == 1);
        }
    }
}

/// An outline that is spun round the y axis, from the bottom up: each ring's share of the full radius, and its height.
typedef struct profile {
    int count;
    double rings[2 * CAP_RINGS + MOST_SHAFT_CELLS + 1][2];
} profile;

static void add_ring(profile *outline, double radius, double height) {
    outline->rings[outline->count][0] = radius;
    outline->rings[outline->count++][1] = height;
}

/// `cap` is the height of each rounded end, or 0 for flat ones.
static profile profile_of(un_vec3 size, double cap) {
    profile outline = {0};
    double shaft = size.of[1] - 2 * cap;
    int cap_rings = cap > 0 ? CAP_RINGS : 2;
    for (int ring = 0; ring < cap_rings; ring++) {
        double turns = 0.25 * ring / cap_rings;
        add_ring(&outline, cap > 0 ? un_sin_turns(turns) : 4 * turns, -shaft / 2 - cap * un_cos_turns(turns));
    }
    int cells = shaft > 0 ? cells_along(shaft, un_max(shaft / MOST_SHAFT_CELLS, FINEST_CELL)) : 0;
    for (int ring = 0; ring <= cells; ring++) {
        add_ring(&outline, 1, cells > 0 ? shaft * ring / cells - shaft / 2 : 0);
    }
    for (int ring = cap_rings - 1; ring >= 0; ring--) {
        add_ring(&outline, outline.rings[ring][0], -outline.rings[ring][1]);
    }
    return outline;
}

/// The first and last rings are single points.
static uint32_t spun_vertex(const profile *outline, int ring, int segment) {
    bool is_last = ring == outline->count - 1;
    return ring == 0 ? 0 : (uint32_t)(1 + (ring - 1) * SEGMENTS + (is_last ? 0 : segment % SEGMENTS));
}

static void add_spun(un_shell *shell, const profile *outline, un_vec3 size) {
    for (int i = 0; i < outline->count * SEGMENTS; i++) {
        int ring = i / SEGMENTS;
        int segment = i % SEGMENTS;
        if (spun_vertex(outline, ring, segment) == shell->vertex_count) {
            un_vec3 out = un_mul(un_heading(360.0 * segment / SEGMENTS), un_scale(size, outline->rings[ring][0] / 2));
            un_shell_add_vertex(shell, un_add_scaled(out, un_axis(1), outline->rings[ring][1]));
        }
        if (ring > 0) {
            uint32_t corners[4] = {spun_vertex(outline, ring - 1, segment), spun_vertex(outline, ring - 1, segment + 1),
                                   spun_vertex(outline, ring, segment + 1), spun_vertex(outline, ring, segment)};
            un_shell_add_quad(shell, corners, (ring + segment) % 2 == 1);
        }
    }
}

/// Flat faces lie inside a round shape. It is widened to make that up, and a sphere is made taller too.
static void add_round(un_shell *shell, uint32_t shape, un_vec3 size) {
    double cap = shape == UNDINE_SHAPE_CAPSULE ? un_min(un_min(size.of[0], size.of[2]), size.of[1]) / 2 : 0;
    cap = shape == UNDINE_SHAPE_SPHERE ? size.of[1] / 2 : cap;
    profile outline = profile_of(size, cap);
    add_spun(shell, &outline, size);
    double lack = UN_PI / 4 * size.of[0] * size.of[2] * (size.of[1] - 2 * cap / 3) / un_bulk_of(shell).volume;
    double taller = un_pow(lack, 2 * cap / size.of[1] / 4);
    double wider = un_sqrt(lack / taller);
    for (uint32_t v = 0; v < shell->vertex_count; v++) {
        shell->vertices[v] = un_mul(shell->vertices[v], un_vec(wider, taller, wider));
    }
}

bool un_tessellate(un_shell *shell, un_heap *heap, uint32_t shape, un_vec3 size) {
    if (!un_shell_reserve(shell, heap, UN_MOST_PRIMITIVE_TRIANGLES, UN_MOST_PRIMITIVE_TRIANGLES)) {
        return false;
    }
    if (shape == UNDINE_SHAPE_BOX) {
        add_box(shell, size);
    } else {
        add_round(shell, shape, size);
    }
    return true;
}
