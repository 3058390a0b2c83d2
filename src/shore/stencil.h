// Interpolates a shore's charts at a vector of places. src/render/shaders/shore.glsl reads the same.
#pragma once

#include "ground/grid.h"
#include "shore/nodes.h"

typedef struct un_stencil {
    un_grid_cells cells;
    /// The first of the nodes round each cell.
    uint32_t nodes[UN_LANES];
} un_stencil;

UNDINE_SHARED void un_stencil_find(un_stencil *stencil, const un_ruler rulers[2], const un_chart *chart,
                                   const un_places *places, size_t first) {
    stencil->cells = un_grid_find(rulers, places, first);
    un_grid_index(stencil->cells.cell, (uint32_t)chart->nodes[0], stencil->nodes);
}

/// A quadratic B-spline's weights on the steps of a un_run.
typedef struct un_spline {
    vf values[2];
    vf changes[2];
} un_spline;

UNDINE_SHARED un_spline un_spline_at(const un_live_shore *live, const un_stencil *stencil, int axis) {
    float per_metre = live->coarse[axis].per_metre;
    vf past = stencil->cells.past[axis];
    vf ahead = vf_sub(vf_splat(1), past);
    return (un_spline){{vf_mul(vf_scale(ahead, -0.5f), ahead), vf_mul(vf_scale(past, 0.5f), past)},
                       {vf_scale(ahead, per_metre), vf_scale(past, per_metre)}};
}

/// Three nodes in a line: the second, and the steps to it and from it.
typedef struct un_run {
    vf middle;
    vf steps[2];
} un_run;

UNDINE_SHARED un_run un_run_of(vf first, vf second, vf third) {
    return (un_run){second, {vf_sub(second, first), vf_sub(third, second)}};
}

UNDINE_SHARED vf un_weigh_steps(const vf weights[2], un_run run) {
    return vf_mul_add(weights[0], run.steps[0], vf_mul(weights[1], run.steps[1]));
}

UNDINE_SHARED vf un_run_value(const un_spline *spline, un_run run) {
    return vf_add(run.middle, un_weigh_steps(spline->values, run));
}

/// A run along x, at the place: its value and its change.
typedef struct un_crossing {
    vf value;
    vf change;
} un_crossing;

UNDINE_SHARED un_crossing un_cross_run(const un_spline *x, un_run run) {
    return (un_crossing){un_run_value(x, run), un_weigh_steps(x->changes, run)};
}

UNDINE_SHARED vec4 un_mix_crossings(const un_spline *z, const un_crossing rows[3]) {
    un_run values = un_run_of(rows[0].value, rows[1].value, rows[2].value);
    return vec4(un_run_value(z, values), un_run_value(z, un_run_of(rows[0].change, rows[1].change, rows[2].change)),
                un_weigh_steps(z->changes, values), vf_splat(0));
}

/// Each channel of one kind, from nodes that are gathered for each place.
UNDINE_SHARED void un_read_channels(const un_live_shore *live, un_node_kind kind, const un_bank_mix *bank,
                                    const un_stencil *stencil, vec4 *channels) {
    un_spline x = un_spline_at(live, stencil, 0);
    un_spline z = un_spline_at(live, stencil, 1);
    un_crossing crossings[UN_MOST_CHANNELS][3];
    uint32_t words[UN_LANES];
    un_node_words(kind, stencil->nodes, words);
    UN_UNROLL
    for (int row = 0; row < 3; row++) {
        un_node_row nodes = un_node_row_at(live, kind, bank, words, row);
        UN_UNROLL
        for (int c = 0; c < un_channel_count(kind); c++) {
            crossings[c][row] = un_cross_run(&x, un_run_of(nodes.at[0][c], nodes.at[1][c], nodes.at[2][c]));
        }
    }
    UN_UNROLL
    for (int c = 0; c < un_channel_count(kind); c++) {
        channels[c] = un_mix_crossings(&z, crossings[c]);
    }
}

/// The change over a cell along one axis, at that share of the way along the other.
UNDINE_SHARED vf un_cell_change(const vf corners[4], int axis, vf past) {
    return vf_mix(vf_sub(corners[1 + axis], corners[0]), vf_sub(corners[3], corners[2 - axis]), past);
}

UNDINE_SHARED vec4 un_bilinear(const un_ruler rulers[2], const vf past[2], const vf corners[4]) {
    return vec4(un_grid_mix(corners, past), vf_scale(un_cell_change(corners, 0, past[1]), rulers[0].per_metre),
                vf_scale(un_cell_change(corners, 1, past[0]), rulers[1].per_metre), vf_splat(0));
}

/// Raises the corners that are in a dry hollow to its rim, as un_shore_floor does, and returns by how much that raises
/// the places. Most of a sea has no such hollows, and need not read the spills.
UNDINE_SHARED vec4 un_fill_hollows(const un_live_shore *live, const un_stencil *stencil, vf corners[4]) {
    const un_shore *shore = live->shore;
    float lowest = live->tide.level >= shore->site.lowest ? shore->lowest_hollow : -UN_NEVER;
    vf highest = vf_max(vf_max(corners[0], corners[1]), vf_max(corners[2], corners[3]));
    if (vf_lanes_above(vf_splat(lowest), highest) == un_first_bits(UN_LANES)) {
        return dual_of(0);
    }
    vf spills[4];
    vf hollows[4];
    un_grid_corners(shore->parts[UN_BAKED_SPILLS]->floats, (size_t)shore->fine.nodes[0], stencil->nodes, spills);
    UN_UNROLL
    for (int i = 0; i < 4; i++) {
        vf floor = vf_where_above(vf_splat(live->tide.level), spills[i], corners[i], vf_max(spills[i], corners[i]));
        hollows[i] = vf_sub(floor, corners[i]);
        corners[i] = floor;
    }
    return un_bilinear(live->fine, stencil->cells.past, hollows);
}

/// Takes the rise and the hollow from the terrain's own samples, where there are any.
UNDINE_SHARED void un_read_fine(const un_live_shore *live, const un_stencil *stencil, UndineCoast *coast) {
    const un_grid_cells *cells = &stencil->cells;
    vf corners[4];
    un_grid_corners(live->shore->bed, (size_t)live->shore->fine.nodes[0], stencil->nodes, corners);
    vec4 hollow = un_fill_hollows(live, stencil, corners);
    UN_UNROLL
    for (int i = 0; i < 4; i++) {
        corners[i] = vf_sub(corners[i], vf_splat(live->tide.level));
    }
    const vf zero = vf_splat(0);
    coast->rise = dual_where_above(cells->outside, zero, coast->rise, un_bilinear(live->fine, cells->past, corners));
    coast->hollow = dual_where_above(cells->outside, zero, coast->hollow, hollow);
}
