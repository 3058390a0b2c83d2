#include "hull/inside.h"

#include <string.h>

/// In nodes: the widest crack that is closed, and half the thickness of the thinnest thing that is not rigging.
enum { WIDEST_CRACK = 4, CORE_DEPTH = 2 };

/// The sides of a node, as bits.
enum { BELOW = 1 << 2, ABOVE = 1 << 3, ALL_AROUND = 0x33 };

typedef struct line {
    const un_lattice *lattice;
    int axis;
    int first;
    int stride;
    int count;
} line;

static void each_line(const un_lattice *lattice, void (*visit)(line)) {
    for (int axis = 0; axis < 3; axis++) {
        int stride = lattice->strides[axis];
        for (int block = 0; block < lattice->node_count; block += stride * lattice->counts[axis]) {
            for (int first = block; first < block + stride; first++) {
                visit((line){lattice, axis, first, stride, lattice->counts[axis]});
            }
        }
    }
}

static int node_on(line nodes, int index) {
    return nodes.first + index * nodes.stride;
}

static bool is_crossed_after(line nodes, int index) {
    return nodes.lattice->edges[node_on(nodes, index)][nodes.axis][0].face != 0;
}

/// Notes in each node's number on which sides it sees a face.
static void look_along(line nodes) {
    bool behind = false;
    bool ahead = false;
    for (int i = 1; i < nodes.count; i++) {
        int opposite = nodes.count - 1 - i;
        behind = behind || is_crossed_after(nodes, i - 1);
        ahead = ahead || is_crossed_after(nodes, opposite);
        nodes.lattice->numbers[node_on(nodes, i)] |= behind << 2 * nodes.axis;
        nodes.lattice->numbers[node_on(nodes, opposite)] |= ahead << (2 * nodes.axis + 1);
    }
}

/// The sky may be open, or else the bottom, but not both as in a ring. Over a bottom, one wall may be missing.
static bool is_enclosed(int sides) {
    int open_walls = ~sides & ALL_AROUND;
    bool at_most_one = (open_walls & (open_walls - 1)) == 0;
    return ((sides & BELOW) != 0 && at_most_one) || ((sides & ABOVE) != 0 && open_walls == 0);
}

/// A few nodes between inner ones, with no face to part them, only looked out through a crack.
static void close_cracks(line nodes) {
    for (int i = 0, last_inside = -1; i < nodes.count; i++) {
        if (un_node_is(nodes.lattice, node_on(nodes, i), UN_INSIDE)) {
            for (int gap = last_inside + 1; last_inside >= 0 && i - last_inside <= WIDEST_CRACK + 1 && gap < i; gap++) {
                un_node_set(nodes.lattice, node_on(nodes, gap), UN_INSIDE, true);
            }
            last_inside = i;
        }
        last_inside = is_crossed_after(nodes, i) ? -1 : last_inside;
    }
}

/// Spreads a mark, or the lack of it, by some nodes either way.
static void spread(line nodes, unsigned mark, bool on, int reach) {
    for (int i = 0, done = 0; i < nodes.count; i++) {
        if (un_node_is(nodes.lattice, node_on(nodes, i), mark) == on) {
            for (done = done > i - reach ? done : i - reach; done <= i + reach && done < nodes.count; done++) {
                un_node_set(nodes.lattice, node_on(nodes, done), UN_SCRATCH, true);
            }
        }
    }
    for (int i = 0; i < nodes.count; i++) {
        un_node_set(nodes.lattice, node_on(nodes, i), mark,
                    un_node_is(nodes.lattice, node_on(nodes, i), UN_SCRATCH) == on);
        un_node_set(nodes.lattice, node_on(nodes, i), UN_SCRATCH, false);
    }
}

static void shrink_core(line nodes) {
    spread(nodes, UN_CORE, false, CORE_DEPTH);
}

static void grow_kept(line nodes) {
    spread(nodes, UN_KEPT, true, CORE_DEPTH + 1);
}

int un_lattice_flood(const un_lattice *lattice, int start, unsigned within, unsigned mark, bool walled) {
    if (!un_node_is(lattice, start, within) || un_node_is(lattice, start, mark)) {
        return 0;
    }
    int count = 0;
    un_node_set(lattice, start, mark, true);
    lattice->numbers[count++] = start;
    for (int i = 0; i < 6 * count; i++) {
        int node = lattice->numbers[i / 6];
        int next = un_node_beside(lattice, node, i % 6);
        bool stopped = walled && un_node_crossing(lattice, node, i % 6, false).face != 0;
        if (!stopped && un_node_is(lattice, next, within) && !un_node_is(lattice, next, mark)) {
            un_node_set(lattice, next, mark, true);
            lattice->numbers[count++] = next;
        }
    }
    return count;
}

/// Far faces can shade a corner that is wide open, as between a rig's legs. Such a space has as much opening as wall.
static void drop_open_spaces(const un_lattice *lattice) {
    static const int level_sides[] = {0, 1, 4, 5};
    for (int start = 0; start < lattice->node_count; start++) {
        int count = un_lattice_flood(lattice, start, UN_INSIDE, UN_JUDGED, true);
        int walls = 0;
        int openings = 0;
        for (int i = 0; i < 4 * count; i++) {
            int node = lattice->numbers[i / 4];
            bool is_walled = un_node_crossing(lattice, node, level_sides[i % 4], false).face != 0;
            walls += is_walled;
            openings +=
                !is_walled && !un_node_is(lattice, un_node_beside(lattice, node, level_sides[i % 4]), UN_INSIDE);
        }
        for (int i = 0; 2 * openings > walls && i < count; i++) {
            un_node_set(lattice, lattice->numbers[i], UN_INSIDE, false);
        }
    }
}

/// The highest layer of nodes that is about as wide as any.
static int widest_layer(const un_lattice *lattice) {
    int *areas = memset(lattice->numbers, 0, (size_t)lattice->counts[1] * sizeof(int));
    for (int node = 0; node < lattice->node_count; node++) {
        areas[un_node_index(lattice, node, 1)] += un_node_is(lattice, node, UN_INSIDE);
    }
    int widest = 0;
    for (int layer = 0, most = 0; layer < lattice->counts[1]; layer++) {
        most = areas[layer] > most ? areas[layer] : most;
        widest = 10 * areas[layer] >= 9 * most ? layer : widest;
    }
    return widest;
}

/// Up to the widest layer everything counts, fins too. Above it only what is thick, and thickly joined to that.
static void drop_rigging(const un_lattice *lattice) {
    int widest = widest_layer(lattice);
    for (int node = 0; node < lattice->node_count; node++) {
        un_node_set(lattice, node, UN_CORE, un_node_is(lattice, node, UN_INSIDE));
    }
    each_line(lattice, shrink_core);
    for (int node = 0; node < lattice->node_count; node++) {
        if (un_node_is(lattice, node, UN_CORE) && un_node_index(lattice, node, 1) <= widest) {
            un_lattice_flood(lattice, node, UN_CORE, UN_KEPT, false);
        }
    }
    each_line(lattice, grow_kept);
    for (int node = 0; node < lattice->node_count; node++) {
        if (!un_node_is(lattice, node, UN_KEPT) && un_node_index(lattice, node, 1) > widest) {
            un_node_set(lattice, node, UN_INSIDE, false);
        }
    }
}

un_box un_mark_inside(const un_lattice *lattice, bool has_rigging) {
    each_line(lattice, look_along);
    for (int node = 0; node < lattice->node_count; node++) {
        un_node_set(lattice, node, UN_INSIDE, is_enclosed(lattice->numbers[node]));
        un_node_set(lattice, node, UN_UNDER_SKY, (lattice->numbers[node] & ABOVE) == 0);
    }
    each_line(lattice, close_cracks);
    drop_open_spaces(lattice);
    if (has_rigging) {
        drop_rigging(lattice);
    }
    un_box box = UN_EMPTY_BOX;
    for (int node = 0; node < lattice->node_count; node++) {
        box = un_node_is(lattice, node, UN_INSIDE) ? un_box_with(box, un_node_place(lattice, node)) : box;
    }
    return box;
}
