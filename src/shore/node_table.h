// The points of a hull lie in a few cells of the coarse chart, whose nodes are gathered and mixed once for all of them.
//
// Here a vector's lanes are a node's channels, in layers of four as undine_shore_layer has them, so that a place reads
// its nodes with plain loads. The bits are those of un_read_channels.
#pragma once

#include "shore/stencil.h"

enum { UN_MOST_TABLED = UN_LANES < 16 ? 128 : 80, UN_LAYERS_AT_ONCE = UN_LANES / 4 };

/// The nodes round some cells, in rows.
typedef struct un_node_box {
    /// The first of those cells.
    float cell[2];
    int columns;
    int count;
    /// The first is repeated to the end of a vector.
    uint32_t nodes[UN_MOST_TABLED];
} un_node_box;

typedef struct un_tabled_node {
    vf value;
    /// To the next node.
    vf step;
} un_tabled_node;

/// Sets the first cell along an axis that holds a place, and returns the number of nodes from there to the last.
UNDINE_SHARED int un_span_nodes(const un_stencil *stencils, int vectors, int axis, float *first) {
    vf low = stencils[0].cells.cell[axis];
    vf high = low;
    for (int v = 1; v < vectors; v++) {
        low = vf_min(low, stencils[v].cells.cell[axis]);
        high = vf_max(high, stencils[v].cells.cell[axis]);
    }
    float lanes[2][UN_LANES];
    vf_store(lanes[0], low);
    vf_store(lanes[1], high);
    *first = lanes[0][0];
    float last = lanes[1][0];
    for (int lane = 1; lane < UN_LANES; lane++) {
        *first = un_least(*first, lanes[0][lane]);
        last = un_most(last, lanes[1][lane]);
    }
    return (int)(last - *first) + 3;
}

/// Returns false if the places are too few, or too far apart, for a table to pay.
UNDINE_SHARED bool un_node_box_find(un_node_box *box, const un_chart *chart, const un_stencil *stencils, int vectors) {
    box->columns = un_span_nodes(stencils, vectors, 0, &box->cell[0]);
    int rows = un_span_nodes(stencils, vectors, 1, &box->cell[1]);
    box->count = box->columns * rows;
    if (box->count > UN_MOST_TABLED || box->count > 3 * vectors * UN_LANES) {
        return false;
    }
    uint32_t *node = box->nodes;
    for (int row = 0; row < rows; row++) {
        size_t first = un_chart_index(chart, (int)box->cell[0], (int)box->cell[1] + row);
        for (int column = 0; column < box->columns; column++) {
            *node++ = (uint32_t)first + (uint32_t)column;
        }
    }
    while ((node - box->nodes) % UN_LANES != 0) {
        *node++ = box->nodes[0];
    }
    return true;
}

UNDINE_SHARED void un_gather_kind(const un_live_shore *live, un_node_kind kind, const un_bank_mix *bank,
                                  const uint32_t *nodes, vf *channels) {
    uint32_t words[UN_LANES];
    un_node_words(kind, nodes, words);
    un_node_row found = un_node_row_at(live, kind, bank, words, 0);
    UN_UNROLL
    for (int c = 0; c < un_channel_count(kind); c++) {
        channels[c] = found.at[0][c];
    }
}

/// The coast's layer is 0, and each train's follows.
UNDINE_SHARED void un_gather_layer(const un_live_shore *live, int layer, const uint32_t *nodes, vf channels[4]) {
    if (layer == 0) {
        un_gather_kind(live, UN_NODES_COAST, NULL, nodes, channels);
    } else {
        un_gather_kind(live, UN_NODES_TIMES, &live->banks[layer - 1], nodes, channels);
        un_gather_kind(live, UN_NODES_GAINS, &live->banks[layer - 1], nodes, channels + 1);
    }
}

UNDINE_SHARED void un_node_table_fill(un_tabled_node *table, const un_live_shore *live, const un_node_box *box,
                                      int first_layer, int layers) {
    vf channels[UN_LANES];
    UN_UNROLL
    for (int c = 0; c < UN_LANES; c++) {
        channels[c] = vf_splat(0);
    }
    for (int first = 0; first < box->count; first += UN_LANES) {
        for (int i = 0; i < layers; i++) {
            un_gather_layer(live, first_layer + i, box->nodes + first, &channels[4 * (size_t)i]);
        }
        vf nodes[UN_LANES];
        vf_transpose(channels, nodes);
        UN_UNROLL
        for (int lane = 0; lane < UN_LANES; lane++) {
            table[first + lane].value = nodes[lane];
        }
    }
    for (int node = 0; node + 1 < box->count; node++) {
        table[node].step = vf_sub(table[node + 1].value, table[node].value);
    }
}

/// A vector of places in a table.
typedef struct un_table_places {
    /// The first node round each, in bytes.
    uint32_t offsets[UN_LANES];
    /// Indexed [axis][member of un_spline][lane].
    float splines[2][4][UN_LANES];
} un_table_places;

UNDINE_SHARED void un_table_places_find(un_table_places *places, const un_live_shore *live, const un_node_box *box,
                                        const un_stencil *stencil) {
    const float size = sizeof(un_tabled_node);
    vf column = vf_sub(stencil->cells.cell[0], vf_splat(box->cell[0]));
    vf row = vf_sub(stencil->cells.cell[1], vf_splat(box->cell[1]));
    vi_store(places->offsets, vf_to_integer(vf_add(vf_scale(row, size * (float)box->columns), vf_scale(column, size))));
    UN_UNROLL
    for (int axis = 0; axis < 2; axis++) {
        un_spline spline = un_spline_at(live, stencil, axis);
        UN_UNROLL
        for (int i = 0; i < (UN_HAS_DERIVATIVES ? 4 : 2); i++) {
            vf_store(places->splines[axis][i], i < 2 ? spline.values[i] : spline.changes[i - 2]);
        }
    }
}

UNDINE_SHARED un_spline un_spline_of_lane(const float weights[4][UN_LANES], int lane) {
    return (un_spline){
        {vf_splat(weights[0][lane]), vf_splat(weights[1][lane])},
        {vf_splat(UN_HAS_DERIVATIVES ? weights[2][lane] : 0), vf_splat(UN_HAS_DERIVATIVES ? weights[3][lane] : 0)}};
}

/// All the table's channels at one place.
UNDINE_SHARED vec4 un_node_table_mix(const un_tabled_node *table, int columns, const un_table_places *places,
                                     int lane) {
    un_spline x = un_spline_of_lane(places->splines[0], lane);
    un_spline z = un_spline_of_lane(places->splines[1], lane);
    const un_tabled_node *nodes = (const void *)((const char *)table + places->offsets[lane]);
    un_crossing rows[3];
    UN_UNROLL
    for (int row = 0; row < 3; row++) {
        const un_tabled_node *run = nodes + (ptrdiff_t)row * columns;
        rows[row] = un_cross_run(&x, (un_run){run[1].value, {run[0].step, run[1].step}});
    }
    return un_mix_crossings(&z, rows);
}

/// Those at a vector of places, indexed [value, or its change along x or z], in a row of channels for each lane.
typedef struct un_table_reading {
    float at[UN_HAS_DERIVATIVES ? 3 : 1][UN_LANES * UN_LANES];
} un_table_reading;

UNDINE_SHARED void un_node_table_read(const un_tabled_node *table, int columns, const un_table_places *places,
                                      un_table_reading *reading) {
    UN_UNROLL
    for (int lane = 0; lane < UN_LANES; lane++) {
        vec4 mixed = un_node_table_mix(table, columns, places, lane);
        const vf parts[3] = {mixed.x, dual_by_x(mixed), dual_by_z(mixed)};
        UN_UNROLL
        for (size_t part = 0; part < UN_COUNT_OF(reading->at); part++) {
            vf_store(&reading->at[part][(size_t)lane * UN_LANES], parts[part]);
        }
    }
}

/// One of the table's layers, with a lane for each place again.
UNDINE_SHARED void un_reading_layer(const un_table_reading *reading, int layer, vec4 channels[4]) {
    vf parts[3][4];
    UN_UNROLL
    for (size_t part = 0; part < UN_COUNT_OF(reading->at); part++) {
        vf_load_fours(&reading->at[part][4 * (size_t)layer], UN_LANES, parts[part]);
    }
    UN_UNROLL
    for (int c = 0; c < 4; c++) {
        channels[c] = vec4(parts[0][c], parts[1][c], parts[2][c], vf_splat(0));
    }
}
