// In each round the cheapest edges that share no vertex collapse. Any collapse leaves a closed shell closed, which is
// all that the pressure's integral needs, so the topology is free to change.
#include "hull/simplify.h"

#include <string.h>

#include "hull/quadric.h"

/// Against the planes: the pull to an edge's middle, and that to the mirror.
#define ANCHOR_WEIGHT 1e-3
#define MIRROR_WEIGHT 1e4
/// Makes the shorter of two harmless collapses the cheaper.
#define LENGTH_WEIGHT 1e-6
/// The top of a shell counts this much less than its bottom.
#define TOP_DISCOUNT 60.0
/// Edges are dear past this many times the root of a triangle's share of the area.
#define LONGEST_EDGE 3.3

/// Costs are sorted by the upper bits of their floats.
enum { COST_SHIFT = 19, COST_CLASSES = 1 << (31 - COST_SHIFT) };

#define NONE UINT32_MAX

typedef struct vertex_record {
    un_quadric planes;
    double weight;
    /// Corners are numbered 3 * triangle + 0, 1 or 2. A vertex has a linked list of its own.
    uint32_t first_corner;
    bool has_moved;
} vertex_record;

typedef struct corner_record {
    uint32_t next_of_vertex;
    /// For the edge that begins at this corner.
    uint32_t next_of_class;
} corner_record;

typedef struct simplifier {
    un_shell *shell;
    un_mirror mirror;
    double longest_edge;
    vertex_record *vertices;
    corner_record *corners;
    uint32_t *classes;
    uint32_t live_triangles;
    /// Set when no careful collapse is left.
    bool allows_flips;
} simplifier;

typedef struct edge {
    uint32_t ends[2];
} edge;

static edge edge_from(const un_shell *shell, uint32_t corner) {
    return (edge){{shell->triangles[corner / 3][corner % 3], shell->triangles[corner / 3][(corner + 1) % 3]}};
}

static bool is_live(const uint32_t corners[3]) {
    return corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0];
}

static void gather_planes(const simplifier *work) {
    const un_shell *shell = work->shell;
    un_box box = un_shell_bounds(shell);
    for (uint32_t corner = 0; corner < 3 * shell->triangle_count; corner++) {
        un_triangle face = un_shell_triangle(shell, corner / 3);
        un_vec3 area = un_area_vector(face);
        double height = (face.corners[0].of[1] - box.low.of[1]) / un_box_size(box).of[1];
        double weight = un_length(area) / (1 + TOP_DISCOUNT * height * height) + 1e-30;
        vertex_record *record = &work->vertices[shell->triangles[corner / 3][corner % 3]];
        un_quadric_add_plane(&record->planes, un_unit(area), face.corners[0], weight);
        record->weight += weight;
    }
}

static bool touches_mirror(const simplifier *work, edge each) {
    return un_is_on_mirror(work->mirror, work->shell->vertices[each.ends[0]]) ||
           un_is_on_mirror(work->mirror, work->shell->vertices[each.ends[1]]);
}

static double weight_of(const simplifier *work, edge each) {
    return work->vertices[each.ends[0]].weight + work->vertices[each.ends[1]].weight;
}

static un_quadric planes_of(const simplifier *work, edge each) {
    return un_quadric_sum(&work->vertices[each.ends[0]].planes, &work->vertices[each.ends[1]].planes);
}

/// What the joined vertex is to minimise.
static un_quadric aim_of(const simplifier *work, edge each) {
    un_vec3 middle = un_mix(work->shell->vertices[each.ends[0]], work->shell->vertices[each.ends[1]], 0.5);
    un_quadric aim = un_quadric_anchored(planes_of(work, each), middle, ANCHOR_WEIGHT * weight_of(work, each));
    if (touches_mirror(work, each)) {
        un_vec3 normal = un_axis(work->mirror.axis);
        un_quadric_add_plane(&aim, normal, un_scale(normal, work->mirror.at), MIRROR_WEIGHT * weight_of(work, each));
    }
    return aim;
}

static double farthest_neighbour_squared(const simplifier *work, edge each, un_vec3 place) {
    double farthest = 0;
    for (int end = 0; end < 2; end++) {
        for (uint32_t c = work->vertices[each.ends[end]].first_corner; c != NONE; c = work->corners[c].next_of_vertex) {
            un_vec3 apart = un_sub(work->shell->vertices[edge_from(work->shell, c).ends[1]], place);
            farthest = un_max(farthest, un_dot(apart, apart));
        }
    }
    return farthest;
}

static uint32_t cost_class(const simplifier *work, edge each) {
    un_quadric aim = aim_of(work, each);
    un_quadric planes = planes_of(work, each);
    un_vec3 place = un_quadric_lowest(&aim);
    double reach = un_sqrt(farthest_neighbour_squared(work, each, place));
    double excess = un_max(reach - work->longest_edge, 0);
    double length_cost = weight_of(work, each) * (LENGTH_WEIGHT * reach * reach + excess * excess);
    float cost = (float)(un_max(un_quadric_at(&planes, place), 0) + length_cost);
    uint32_t bits = 0;
    memcpy(&bits, &cost, sizeof bits);
    return (bits >> COST_SHIFT) % COST_CLASSES;
}

/// Drops what has collapsed, lists each vertex's corners, and sorts the edges by their cost.
static void start_round(simplifier *work) {
    un_shell *shell = work->shell;
    uint32_t count = shell->triangle_count;
    shell->triangle_count = 0;
    for (uint32_t t = 0; t < count; t++) {
        un_shell_add_triangle(shell, shell->triangles[t][0], shell->triangles[t][1], shell->triangles[t][2]);
    }
    work->live_triangles = shell->triangle_count;
    for (uint32_t v = 0; v < shell->vertex_count; v++) {
        work->vertices[v].first_corner = NONE;
        work->vertices[v].has_moved = false;
    }
    for (uint32_t corner = 0; corner < 3 * shell->triangle_count; corner++) {
        vertex_record *record = &work->vertices[edge_from(shell, corner).ends[0]];
        work->corners[corner].next_of_vertex = record->first_corner;
        record->first_corner = corner;
    }
    memset(work->classes, 0xFF, COST_CLASSES * sizeof work->classes[0]);
    for (uint32_t corner = 0; corner < 3 * shell->triangle_count; corner++) {
        edge each = edge_from(shell, corner);
        // An edge belongs to two triangles, unless it lies on the mirror.
        if (each.ends[0] < each.ends[1] || touches_mirror(work, each)) {
            uint32_t *first = &work->classes[cost_class(work, each)];
            work->corners[corner].next_of_class = *first;
            *first = corner;
        }
    }
}

static bool has_vertex(const uint32_t corners[3], uint32_t vertex) {
    return corners[0] == vertex || corners[1] == vertex || corners[2] == vertex;
}

/// The best place among those that sweep out no volume.
static un_vec3 joined_place(const simplifier *work, edge each) {
    un_quadric aim = aim_of(work, each);
    un_vec3 place = un_quadric_lowest(&aim);
    un_vec3 gradient = {{0}};
    double swept = 0;
    double area = 0;
    for (int end = 0; end < 2; end++) {
        for (uint32_t c = work->vertices[each.ends[end]].first_corner; c != NONE; c = work->corners[c].next_of_vertex) {
            if (end == 0 || !has_vertex(work->shell->triangles[c / 3], each.ends[0])) {
                un_triangle face = un_shell_triangle(work->shell, c / 3);
                gradient = un_add(gradient, un_area_vector(face));
                swept += un_dot(un_area_vector(face), un_sub(place, face.corners[0]));
                area += un_length(un_area_vector(face));
            }
        }
    }
    // Round a thin fin the faces cancel, and only a wild move could keep the volume.
    if (un_length(gradient) > 0.2 * area) {
        un_vec3 way = un_solve(aim.square, gradient);
        un_vec3 move = un_scale(way, -swept / un_dot(way, gradient));
        place = un_dot(move, move) < area ? un_add(place, move) : place;
    }
    if (touches_mirror(work, each)) {
        place.of[work->mirror.axis] = work->mirror.at;
    }
    return place;
}

static bool would_flip(const simplifier *work, edge each, un_vec3 place) {
    for (int end = 0; end < 2; end++) {
        for (uint32_t c = work->vertices[each.ends[end]].first_corner; c != NONE; c = work->corners[c].next_of_vertex) {
            un_triangle face = un_shell_triangle(work->shell, c / 3);
            un_vec3 before = un_area_vector(face);
            face.corners[c % 3] = place;
            if (!has_vertex(work->shell->triangles[c / 3], each.ends[1 - end]) &&
                un_dot(before, un_area_vector(face)) < 0) {
                return true;
            }
        }
    }
    return false;
}

static void try_collapse(simplifier *work, edge each) {
    vertex_record *kept = &work->vertices[each.ends[0]];
    vertex_record *lost = &work->vertices[each.ends[1]];
    if (kept->has_moved || lost->has_moved) {
        return;
    }
    un_vec3 place = joined_place(work, each);
    if (!work->allows_flips && would_flip(work, each, place)) {
        return;
    }
    work->shell->vertices[each.ends[0]] = place;
    kept->planes = planes_of(work, each);
    kept->weight += lost->weight;
    kept->has_moved = lost->has_moved = true;
    for (uint32_t c = lost->first_corner; c != NONE; c = work->corners[c].next_of_vertex) {
        uint32_t *corners = work->shell->triangles[c / 3];
        work->live_triangles -= is_live(corners) && has_vertex(corners, each.ends[0]);
        corners[c % 3] = each.ends[0];
    }
}

/// Far from the goal it takes bolder rounds.
static void collapse_cheapest(simplifier *work, uint32_t most) {
    uint32_t before = work->live_triangles;
    uint32_t goal = before - before / (before > 8 * most ? 4 : 16) - 1;
    goal = goal > most ? goal : most;
    for (int i = 0; i < COST_CLASSES; i++) {
        for (uint32_t c = work->classes[i]; c != NONE && work->live_triangles > goal;
             c = work->corners[c].next_of_class) {
            try_collapse(work, edge_from(work->shell, c));
        }
    }
    work->allows_flips = work->live_triangles == before;
}

/// After start_round.
static void drop_unused_vertices(const simplifier *work) {
    un_shell *shell = work->shell;
    uint32_t count = shell->vertex_count;
    shell->vertex_count = 0;
    for (uint32_t v = 0; v < count; v++) {
        uint32_t first = work->vertices[v].first_corner;
        uint32_t renamed = first != NONE ? un_shell_add_vertex(shell, shell->vertices[v]) : NONE;
        for (uint32_t c = first; c != NONE; c = work->corners[c].next_of_vertex) {
            shell->triangles[c / 3][c % 3] = renamed;
        }
    }
}

bool un_simplify(un_shell *shell, un_heap *heap, un_mirror mirror, uint32_t most) {
    simplifier work = {
        .shell = shell,
        .mirror = mirror,
        .longest_edge = un_max(LONGEST_EDGE * un_sqrt(un_shell_area(shell) / most),
                               un_largest(un_box_size(un_shell_bounds(shell))) * 16 / most),
        .vertices = un_allocate(heap, shell->vertex_count * sizeof(vertex_record)),
        .corners = un_allocate(heap, 3 * (size_t)shell->triangle_count * sizeof(corner_record)),
        .classes = un_allocate(heap, COST_CLASSES * sizeof(uint32_t)),
    };
    bool has_room = work.vertices != NULL && work.corners != NULL && work.classes != NULL;
    if (has_room) {
        gather_planes(&work);
        for (start_round(&work); work.live_triangles > most; start_round(&work)) {
            collapse_cheapest(&work, most);
        }
        drop_unused_vertices(&work);
    }
    un_release(heap, work.vertices);
    un_release(heap, work.corners);
    un_release(heap, work.classes);
    return has_room;
}
