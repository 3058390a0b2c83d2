// Interpolates a shore's charts at a vector of places. src/render/shaders/shore.glsl reads the same.
#pragma once

#include "math/simd_table.h"
#include "shore/nodes.h"

enum { UN_MOST_BOXED = 3 * UN_TABLE_SIZE };

/// The cells of one chart that hold some places, or for places outside it the nearest.
typedef struct un_stencil {
    /// Along x and z: the cell, and the share of it that lies before the place.
    vf cell[2];
    vf past[2];
    /// Metres from the first cell.
    vf metres[2];
    /// Positive outside the chart.
    vf outside;
    /// The first of the nodes round each cell.
    uint32_t nodes[UN_LANES];
    /// Each cell's place in an un_cell_table, if there is one.
    uint32_t slots[UN_LANES];
} un_stencil;

/// A box of a few cells that some places share, with the two rows of nodes after its last.
typedef struct un_cell_box {
    int columns;
    /// In rows, each by its first node, and repeated to the end of a vector.
    int count;
    uint32_t nodes[UN_MOST_BOXED];
} un_cell_box;

/// The mixed nodes of a box, indexed [node of un_node_row][channel][slot].
typedef struct un_cell_table {
    _Alignas(vf) float at[3][UN_MOST_CHANNELS][UN_MOST_BOXED];
    int columns;
} un_cell_table;

/// Of a whole number from 0 to 2^22.
UNDINE_SHARED vi un_index_of(vf whole) {
    return vi_and(vf_bits(vf_add(whole, vf_splat(UN_ROUNDING_BIAS))), vi_splat(0x3FFFFF));
}

/// Returns by how many cells the places are outside. It measures from the nearest node, to keep the fraction's bits.
UNDINE_SHARED vf un_stencil_measure(un_stencil *stencil, int axis, const un_ruler *ruler, vi whole, vf part) {
    vf metres = vi_to_float(vi_add(whole, vi_splat(0u - ruler->whole)));
    vf rest = vf_sub(part, vf_splat(ruler->part));
    stencil->metres[axis] = vf_add(metres, rest);
    vf cells = vf_scale(stencil->metres[axis], ruler->per_metre);
    vf held = vf_within(cells, 0, ruler->count);
    vf node = vf_sub(held, vf_wrap(held));
    vf from_node = vf_add(vf_sub(metres, vf_scale(node, ruler->cell[0])), vf_sub(rest, vf_scale(node, ruler->cell[1])));
    vf past = vf_scale(from_node, ruler->per_metre);
    vf cell = vf_within(vf_where_above(vf_splat(0), past, vf_sub(node, vf_splat(1)), node), 0, ruler->count - 1);
    stencil->cell[axis] = cell;
    stencil->past[axis] = vf_within(vf_add(past, vf_sub(node, cell)), 0, 1);
    return vf_abs(vf_sub(cells, held));
}

UNDINE_SHARED void un_stencil_find(un_stencil *stencil, const un_ruler rulers[2], const un_chart *chart,
                                   const vi whole[2], const vf part[2]) {
    vf outside_x = un_stencil_measure(stencil, 0, &rulers[0], whole[0], part[0]);
    stencil->outside = vf_max(outside_x, un_stencil_measure(stencil, 1, &rulers[1], whole[1], part[1]));
    vi row = vi_mul(un_index_of(stencil->cell[1]), vi_splat((uint32_t)chart->nodes[0]));
    vi_store(stencil->nodes, vi_add(row, un_index_of(stencil->cell[0])));
}

/// A quadratic B-spline's weights on the steps from the first node to the second, and from that to the third.
typedef struct un_spline {
    vf values[2];
    vf changes[2];
} un_spline;

UNDINE_SHARED un_spline un_spline_at(vf past, float per_metre) {
    vf ahead = vf_sub(vf_splat(1), past);
    return (un_spline){{vf_mul(vf_scale(ahead, -0.5f), ahead), vf_mul(vf_scale(past, 0.5f), past)},
                       {vf_scale(ahead, per_metre), vf_scale(past, per_metre)}};
}

UNDINE_SHARED vf un_weigh_steps(const vf weights[2], vf first, vf second, vf third) {
    return vf_mul_add(weights[0], vf_sub(second, first), vf_mul(weights[1], vf_sub(third, second)));
}

UNDINE_SHARED un_node_row un_table_row(const un_cell_table *table, un_node_kind kind, const uint32_t *slots, int row) {
    un_node_row found = {0};
    UN_UNROLL
    for (int i = 0; i < 3 * un_channel_count(kind); i++) {
        found.at[i % 3][i / 3] = vf_look_up(table->at[i % 3][i / 3] + row * table->columns, slots);
    }
    return found;
}

UNDINE_SHARED void un_cell_table_fill(un_cell_table *table, const un_live_shore *live, un_node_kind kind,
                                      const un_bank_mix *bank, const un_cell_box *box) {
    table->columns = box->columns;
    for (int first = 0; first < box->count; first += UN_LANES) {
        uint32_t words[UN_LANES];
        un_node_words(kind, box->nodes + first, words);
        un_node_row found = un_node_row_at(live, kind, bank, words, 0);
        UN_UNROLL
        for (int i = 0; i < 3 * un_channel_count(kind); i++) {
            vf_store(&table->at[i % 3][i / 3][first], found.at[i % 3][i / 3]);
        }
    }
}

/// Each channel of one kind, with its gradient. With a table or without, the bits are the same.
UNDINE_SHARED void un_read_channels(const un_live_shore *live, un_node_kind kind, const un_bank_mix *bank,
                                    const un_stencil *stencil, const un_cell_table *table, vec4 *channels) {
    un_spline x = un_spline_at(stencil->past[0], live->coarse[0].per_metre);
    un_spline z = un_spline_at(stencil->past[1], live->coarse[1].per_metre);
    vf values[UN_MOST_CHANNELS][3];
    vf changes[UN_MOST_CHANNELS][3];
    uint32_t words[UN_LANES];
    un_node_words(kind, stencil->nodes, words);
    UN_UNROLL
    for (int row = 0; row < 3; row++) {
        un_node_row nodes = table != NULL ? un_table_row(table, kind, stencil->slots, row)
                                          : un_node_row_at(live, kind, bank, words, row);
        UN_UNROLL
        for (int c = 0; c < un_channel_count(kind); c++) {
            values[c][row] =
                vf_add(nodes.at[1][c], un_weigh_steps(x.values, nodes.at[0][c], nodes.at[1][c], nodes.at[2][c]));
            changes[c][row] = un_weigh_steps(x.changes, nodes.at[0][c], nodes.at[1][c], nodes.at[2][c]);
        }
    }
    UN_UNROLL
    for (int c = 0; c < un_channel_count(kind); c++) {
        channels[c] = vec4(vf_add(values[c][1], un_weigh_steps(z.values, values[c][0], values[c][1], values[c][2])),
                           vf_add(changes[c][1], un_weigh_steps(z.values, changes[c][0], changes[c][1], changes[c][2])),
                           un_weigh_steps(z.changes, values[c][0], values[c][1], values[c][2]), vf_splat(0));
    }
}

/// All but the zones' factor, by the coarse chart alone.
UNDINE_SHARED void un_read_coast(const un_live_shore *live, const un_stencil *stencil, const un_cell_table *table,
                                 UndineCoast *coast) {
    vec4 channels[UN_MOST_CHANNELS];
    un_read_channels(live, UN_NODES_COAST, NULL, stencil, table, channels);
    coast->x = vf_add(stencil->metres[0], vf_splat((float)(live->shore->coarse.cell[0] / 2)));
    coast->z = vf_add(stencil->metres[1], vf_splat((float)(live->shore->coarse.cell[1] / 2)));
    coast->smooth_depth = dual_line(channels[0], -1, live->tide.level);
    coast->hollow = channels[1];
    coast->inland = channels[2];
    coast->slope = channels[3];
    coast->rise = dual_add(coast->hollow, -1, coast->smooth_depth);
}

/// `corners` are indexed [row][node].
UNDINE_SHARED vec4 un_bilinear(const un_ruler rulers[2], const un_stencil *stencil, vf corners[2][2]) {
    vf steps[2] = {vf_sub(corners[0][1], corners[0][0]), vf_sub(corners[1][1], corners[1][0])};
    vf first = vf_mul_add(steps[0], stencil->past[0], corners[0][0]);
    vf along_z = vf_sub(vf_mul_add(steps[1], stencil->past[0], corners[1][0]), first);
    vf along_x = vf_mul_add(vf_sub(steps[1], steps[0]), stencil->past[1], steps[0]);
    return vec4(vf_mul_add(along_z, stencil->past[1], first), vf_scale(along_x, rulers[0].per_metre),
                vf_scale(along_z, rulers[1].per_metre), vf_splat(0));
}

/// Takes the rise and the hollow from the terrain's own samples, where there are any. The floor is un_shore_floor's.
UNDINE_SHARED void un_read_fine(const un_live_shore *live, const un_stencil *stencil, UndineCoast *coast) {
    const un_shore *shore = live->shore;
    vf level = vf_splat(live->tide.level);
    vf rises[2][2];
    vf hollows[2][2];
    UN_UNROLL
    for (int row = 0; row < 2; row++) {
        size_t first = un_chart_index(&shore->fine, 0, row);
        vi beds[2];
        vi spills[2];
        vi_gather_neighbours((const void *)(shore->bed + first), stencil->nodes, beds);
        vi_gather_neighbours((const void *)(shore->parts[UN_BAKED_SPILLS]->floats + first), stencil->nodes, spills);
        UN_UNROLL
        for (int node = 0; node < 2; node++) {
            vf bed = vf_from_bits(beds[node]);
            vf spill = vf_from_bits(spills[node]);
            vf floor = vf_where_above(level, spill, bed, vf_max(spill, bed));
            rises[row][node] = vf_sub(floor, level);
            hollows[row][node] = vf_sub(floor, bed);
        }
    }
    coast->rise = dual_where_above(stencil->outside, vf_splat(0), coast->rise, un_bilinear(live->fine, stencil, rises));
    coast->hollow =
        dual_where_above(stencil->outside, vf_splat(0), coast->hollow, un_bilinear(live->fine, stencil, hollows));
}
