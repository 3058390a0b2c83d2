#include "hull/skin.h"

#include "hull/quadric.h"

/// The share of the inner nodes that may lack a twin in a hull that is taken as symmetric.
#define MOST_LOPSIDED 0.004
#define ANCHOR_WEIGHT 0.01

un_mirror un_find_mirror(const un_lattice *lattice) {
    int axis = un_beam_axis((un_box){lattice->origin, un_node_place(lattice, lattice->node_count - 1)});
    int last = lattice->counts[axis] - 1;
    int inside = 0;
    int single = 0;
    for (int node = 0; node < lattice->node_count; node++) {
        if (un_node_is(lattice, node, UN_INSIDE)) {
            int twin = node + (last - 2 * un_node_index(lattice, node, axis)) * lattice->strides[axis];
            single += !un_node_is(lattice, twin, UN_INSIDE);
            inside++;
        }
    }
    return (un_mirror){single <= MOST_LOPSIDED * inside ? axis : -1,
                       lattice->origin.of[axis] + lattice->cell.of[axis] * last / 2};
}

static bool leads_out(const un_lattice *lattice, int node, int side) {
    return un_node_is(lattice, node, UN_INSIDE) && !un_node_is(lattice, un_node_beside(lattice, node, side), UN_INSIDE);
}

/// In cells from a cell's first node, where all axes count alike.
static un_vec3 in_cells(const un_lattice *lattice, int cell, un_vec3 place) {
    un_vec3 offset = un_sub(place, un_node_place(lattice, cell));
    for (int axis = 0; axis < 3; axis++) {
        offset.of[axis] /= lattice->cell.of[axis];
    }
    return offset;
}

/// Where no face crosses, the way out is through a lid, or a patch over a hole.
static un_vec3 normal_in_cells(const un_lattice *lattice, un_crossing crossing, int side) {
    return crossing.face != 0
               ? un_unit(un_mul(un_area_vector(un_shell_triangle(lattice->source, crossing.face - 1)), lattice->cell))
               : un_axis(side / 2);
}

/// The place in a cell that is nearest to the planes of all the faces on its edges.
static un_vec3 cell_vertex(const un_lattice *lattice, int cell) {
    un_quadric planes = {0};
    un_vec3 total = {{0}};
    int count = 0;
    for (int i = 0; i < 8 * 3; i++) {
        int corner = i / 3;
        int node = cell + corner % 2 + corner / 2 % 2 * lattice->strides[1] + corner / 4 * lattice->strides[2];
        int side = 2 * (i % 3) + 1 - (corner >> i % 3) % 2;
        if (leads_out(lattice, node, side)) {
            un_crossing crossing = un_node_crossing(lattice, node, side, true);
            un_vec3 place = in_cells(lattice, cell, un_crossing_place(lattice, node, side, crossing));
            un_quadric_add_plane(&planes, normal_in_cells(lattice, crossing, side), place, 1);
            total = un_add(total, place);
            count++;
        }
    }
    planes = un_quadric_anchored(planes, un_scale(total, 1.0 / count), ANCHOR_WEIGHT);
    un_vec3 best = un_quadric_lowest(&planes);
    for (int axis = 0; axis < 3; axis++) {
        best.of[axis] = un_clamp(best.of[axis], -0.5, 1.5);
    }
    return un_add(un_node_place(lattice, cell), un_mul(best, lattice->cell));
}

static bool is_in_lower_half(const un_lattice *lattice, un_mirror mirror, int node) {
    return mirror.axis >= 0 && 2 * un_node_index(lattice, node, mirror.axis) < lattice->counts[mirror.axis];
}

/// The lattice's numbers hold each cell's vertex, or -1.
static uint32_t vertex_of(un_shell *shell, const un_lattice *lattice, un_mirror mirror, int cell) {
    if (lattice->numbers[cell] < 0) {
        un_vec3 vertex = cell_vertex(lattice, cell);
        if (is_in_lower_half(lattice, mirror, cell)) {
            vertex.of[mirror.axis] = mirror.at;
        }
        lattice->numbers[cell] = (int)un_shell_add_vertex(shell, vertex);
    }
    return (uint32_t)lattice->numbers[cell];
}

static bool has_quad(const un_lattice *lattice, un_mirror mirror, int node, int side) {
    return leads_out(lattice, node, side) && !is_in_lower_half(lattice, mirror, node) &&
           !is_in_lower_half(lattice, mirror, un_node_beside(lattice, node, side));
}

/// Joins the four cells round an edge.
static void add_quad(un_shell *shell, const un_lattice *lattice, un_mirror mirror, int node, int side) {
    int last = side % 2 == 1 ? node : un_node_beside(lattice, node, side);
    int across = lattice->strides[(side / 2 + 2 - side % 2) % 3];
    int along = lattice->strides[(side / 2 + 1 + side % 2) % 3];
    const int cells[4] = {last - across - along, last - along, last, last - across};
    uint32_t corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = vertex_of(shell, lattice, mirror, cells[i]);
    }
    un_shell_add_quad(shell, corners, false);
}

bool un_skin(un_shell *shell, un_heap *heap, const un_lattice *lattice, un_mirror mirror) {
    size_t quads = 0;
    for (int i = 0; i < 6 * lattice->node_count; i++) {
        quads += has_quad(lattice, mirror, i / 6, i % 6);
        lattice->numbers[i / 6] = -1;
    }
    if (!un_shell_reserve(shell, heap, 4 * quads, 2 * quads)) {
        return false;
    }
    for (int i = 0; i < 6 * lattice->node_count; i++) {
        if (has_quad(lattice, mirror, i / 6, i % 6)) {
            add_quad(shell, lattice, mirror, i / 6, i % 6);
        }
    }
    return true;
}

bool un_shell_unfold(un_shell *shell, un_heap *heap, un_mirror mirror) {
    if (mirror.axis < 0) {
        return true;
    }
    un_shell half = *shell;
    uint32_t *twins = un_allocate(heap, half.vertex_count * sizeof *twins);
    bool has_room = twins != NULL && un_shell_reserve(shell, heap, half.vertex_count, half.triangle_count);
    for (uint32_t v = 0; has_room && v < half.vertex_count; v++) {
        un_vec3 twin = shell->vertices[v];
        twin.of[mirror.axis] = 2 * mirror.at - twin.of[mirror.axis];
        twins[v] = un_is_on_mirror(mirror, twin) ? v : un_shell_add_vertex(shell, twin);
    }
    for (uint32_t t = 0; has_room && t < half.triangle_count; t++) {
        const uint32_t *corners = shell->triangles[t];
        un_shell_add_triangle(shell, twins[corners[0]], twins[corners[2]], twins[corners[1]]);
    }
    un_release(heap, twins);
    return has_room;
}
