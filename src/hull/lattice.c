#include "hull/lattice.h"

/// Even, so that a symmetric hull's middle plane lies halfway between nodes.
enum { CELLS = 40, CELLS_ALONG_LONGEST = 80 };

/// Keeps nodes out of faces that stand at round numbers.
#define CELL_STRETCH 1.00003
/// A line this near to an edge crosses both of its faces, so that none slips between them.
#define EDGE_SLACK 1e-7

static void record(const un_lattice *lattice, int line_start, int axis, double place, uint32_t face) {
    // What lies beyond the lattice still shades it.
    place = un_clamp(place, 0, lattice->counts[axis] - 1.001);
    un_crossing *pair = lattice->edges[line_start + (int)place * lattice->strides[axis]][axis];
    un_crossing crossing = {(float)(place - (int)place), face + 1};
    pair[0] = pair[0].face == 0 || crossing.along < pair[0].along ? crossing : pair[0];
    pair[1] = pair[1].face == 0 || crossing.along > pair[1].along ? crossing : pair[1];
}

/// The indices of the lines that a triangle may meet.
static void find_span(const un_lattice *lattice, const un_box *box, int axis, int span[2]) {
    span[0] = (int)un_clamp(box->low.of[axis] + 1 - 1e-6, 1, lattice->counts[axis]);
    span[1] = (int)un_clamp(box->high.of[axis] + 1e-6, 0, lattice->counts[axis] - 2);
}

/// `face` is in cells from the origin.
static void cross_lines(const un_lattice *lattice, un_triangle face, uint32_t index, int axis) {
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    double whole = 2 * un_area_vector(face).of[axis];
    un_box box = un_box_with(un_box_with((un_box){face.corners[0], face.corners[0]}, face.corners[1]), face.corners[2]);
    int columns[2];
    int rows[2];
    find_span(lattice, &box, u, columns);
    find_span(lattice, &box, v, rows);
    for (int row = rows[0]; un_abs(whole) > 1e-12 && row <= rows[1]; row++) {
        for (int column = columns[0]; column <= columns[1]; column++) {
            double least = 1;
            double place = 0;
            for (int i = 0; i < 3; i++) {
                const double *from = face.corners[(i + 1) % 3].of;
                const double *to = face.corners[(i + 2) % 3].of;
                double weight = ((from[u] - column) * (to[v] - row) - (from[v] - row) * (to[u] - column)) / whole;
                least = un_min(least, weight);
                place += weight * face.corners[i].of[axis];
            }
            if (least > -EDGE_SLACK) {
                record(lattice, column * lattice->strides[u] + row * lattice->strides[v], axis, place, index);
            }
        }
    }
}

static void cross_source(const un_lattice *lattice) {
    un_vec3 per_cell = un_vec(1 / lattice->cell.of[0], 1 / lattice->cell.of[1], 1 / lattice->cell.of[2]);
    for (uint32_t t = 0; t < lattice->source->triangle_count; t++) {
        un_triangle face = un_shell_triangle(lattice->source, t);
        for (int i = 0; i < 3; i++) {
            face.corners[i] = un_mul(un_sub(face.corners[i], lattice->origin), per_cell);
        }
        for (int axis = 0; axis < 3; axis++) {
            cross_lines(lattice, face, t, axis);
        }
    }
}

bool un_lattice_init(un_lattice *lattice, un_heap *heap, const un_shell *source, un_box box) {
    *lattice = (un_lattice){.source = source, .node_count = 1};
    un_vec3 size = un_box_size(box);
    int longest = size.of[0] > size.of[2] ? 0 : 2;
    longest = size.of[1] > size.of[longest] ? 1 : longest;
    for (int axis = 0; axis < 3; axis++) {
        int cells = axis == longest ? CELLS_ALONG_LONGEST : CELLS;
        lattice->counts[axis] = cells + 2;
        lattice->strides[axis] = lattice->node_count;
        lattice->node_count *= cells + 2;
        lattice->cell.of[axis] = CELL_STRETCH * size.of[axis] / cells;
        lattice->origin.of[axis] = box.low.of[axis] + (size.of[axis] - (cells + 1) * lattice->cell.of[axis]) / 2;
    }
    lattice->edges = un_allocate(heap, (size_t)lattice->node_count * sizeof lattice->edges[0]);
    lattice->marks = un_allocate(heap, (size_t)lattice->node_count);
    lattice->numbers = un_allocate(heap, (size_t)lattice->node_count * sizeof(int));
    if (lattice->edges == NULL || lattice->marks == NULL || lattice->numbers == NULL) {
        return false;
    }
    cross_source(lattice);
    return true;
}

void un_lattice_free(un_lattice *lattice, un_heap *heap) {
    un_release(heap, lattice->edges);
    un_release(heap, lattice->marks);
    un_release(heap, lattice->numbers);
    *lattice = (un_lattice){0};
}

un_vec3 un_node_place(const un_lattice *lattice, int node) {
    un_vec3 indices =
        un_vec(un_node_index(lattice, node, 0), un_node_index(lattice, node, 1), un_node_index(lattice, node, 2));
    return un_add(lattice->origin, un_mul(indices, lattice->cell));
}

un_crossing un_node_crossing(const un_lattice *lattice, int node, int side, bool farthest) {
    bool upward = side % 2 == 1;
    return lattice->edges[upward ? node : un_node_beside(lattice, node, side)][side / 2][upward == farthest];
}

un_vec3 un_crossing_place(const un_lattice *lattice, int node, int side, un_crossing crossing) {
    un_vec3 place = un_node_place(lattice, node);
    double along = crossing.face != 0 ? (double)crossing.along : 0.5;
    place.of[side / 2] += (along + side % 2 - 1) * lattice->cell.of[side / 2];
    return place;
}
