// A grid of nodes over a mesh, and where the mesh crosses the edges between them. Which way a face is wound, and
// whether it meets its neighbours, counts for nothing here.
#pragma once

#include "math/shell.h"

typedef struct un_crossing {
    /// From 0 at the edge's own node to 1 at the next.
    float along;
    /// One more than the triangle's index, or 0 if none crosses.
    uint32_t face;
} un_crossing;

/// Bits of a node's marks.
enum { UN_INSIDE = 1, UN_CORE = 2, UN_KEPT = 4, UN_UNDER_SKY = 8, UN_HOLLOW = 16, UN_JUDGED = 32, UN_SCRATCH = 64 };

typedef struct un_lattice {
    const un_shell *source;
    /// The outermost nodes lie outside the box, by half a cell.
    int counts[3];
    int strides[3];
    int node_count;
    un_vec3 origin;
    un_vec3 cell;
    /// For each node's edge along each axis: the first crossing and the last.
    un_crossing (*edges)[3][2];
    uint8_t *marks;
    /// A number for each node, for whoever needs one.
    int *numbers;
} un_lattice;

/// Returns false if memory has run out. Free it then too.
bool un_lattice_init(un_lattice *lattice, un_heap *heap, const un_shell *source, un_box box);
void un_lattice_free(un_lattice *lattice, un_heap *heap);

static inline int un_node_index(const un_lattice *lattice, int node, int axis) {
    return node / lattice->strides[axis] % lattice->counts[axis];
}

static inline bool un_node_is(const un_lattice *lattice, int node, unsigned marks) {
    return (lattice->marks[node] & marks) == marks;
}

static inline void un_node_set(const un_lattice *lattice, int node, unsigned marks, bool on) {
    lattice->marks[node] = (uint8_t)(on ? lattice->marks[node] | marks : lattice->marks[node] & ~marks);
}

un_vec3 un_node_place(const un_lattice *lattice, int node);

/// A node has six sides: 2 * axis for the lower and one more for the higher. An outermost node lacks some.
static inline int un_node_beside(const un_lattice *lattice, int node, int side) {
    return node + (side % 2 == 0 ? -1 : 1) * lattice->strides[side / 2];
}

/// The nearest or the farthest crossing on the way to the node on that side.
un_crossing un_node_crossing(const un_lattice *lattice, int node, int side, bool farthest);

/// Where that is, or halfway if nothing crosses.
un_vec3 un_crossing_place(const un_lattice *lattice, int node, int side, un_crossing crossing);

/// The outermost such place.
static inline un_vec3 un_exit_place(const un_lattice *lattice, int node, int side) {
    return un_crossing_place(lattice, node, side, un_node_crossing(lattice, node, side, true));
}

/// The shorter horizontal axis. Of two that are about equal, x.
static inline int un_beam_axis(un_box box) {
    return un_box_size(box).of[0] > 1.05 * un_box_size(box).of[2] ? 2 : 0;
}
