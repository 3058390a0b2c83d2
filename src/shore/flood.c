// Finds the level from which water reaches each node, by flooding from the lowest rim onwards (Barnes, Lehman and
// Mulla's Priority-Flood). The result holds for every level, so a tide needs no new one.
#include "ground/outline.h"
#include "shore/queue.h"
#include "shore/work.h"

typedef struct flood {
    const un_chart *chart;
    const un_site *site;
    const float *tops;
    float *spills;
    /// By the level that water must have to leave them. A node that comes again is taken again, to no effect.
    un_queue rim;
    /// The node that is spreading, and the last one that the water ran down from.
    float from[2];
    float pass[2];
    un_leak leak;
} flood;

static float higher(float one, float other) {
    return one > other ? one : other;
}

/// `is_pass` if the node that it comes from is what holds the water at that level.
static void reach(flood *state, int column, int row, float level, bool is_pass) {
    const un_chart *chart = state->chart;
    size_t node = un_chart_index(chart, column, row);
    if (level >= state->spills[node]) {
        return;
    }
    state->spills[node] = level;
    bool is_inside = !state->site->is_basin || un_outline_holds(&state->site->outline, un_chart_place(chart, 0, column),
                                                                un_chart_place(chart, 1, row));
    bool is_downhill = state->tops[node] <= level;
    float leaving = higher(level, state->tops[node]);
    if (is_pass && is_downhill) {
        memcpy(state->pass, state->from, sizeof state->pass);
    }
    if (is_inside) {
        un_queue_push(&state->rim, leaving, node);
    } else if (leaving < state->leak.level) {
        state->leak = is_downhill ? (un_leak){level, {state->pass[0], state->pass[1]}}
                                  : (un_leak){leaving, {(float)column, (float)row}};
    }
}

/// The ground is bilinear, so a creek can run across a cell from corner to corner, over the saddle between the others.
static void reach_across(flood *state, int column, int row, const int step[2], float level) {
    const un_chart *chart = state->chart;
    double from = (double)state->tops[un_chart_index(chart, column, row)];
    double to = (double)state->tops[un_chart_index(chart, column + step[0], row + step[1])];
    double sides[2] = {(double)state->tops[un_chart_index(chart, column + step[0], row)],
                       (double)state->tops[un_chart_index(chart, column, row + step[1])]};
    if (sides[0] > from && sides[0] > to && sides[1] > from && sides[1] > to) {
        double saddle = (from * to - sides[0] * sides[1]) / (from + to - sides[0] - sides[1]);
        reach(state, column + step[0], row + step[1], higher(level, (float)saddle), (float)saddle > level);
    }
}

static void spread(flood *state, size_t node) {
    static const int steps[8][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const un_chart *chart = state->chart;
    int column = (int)((uint32_t)node % (uint32_t)chart->nodes[0]);
    int row = (int)((uint32_t)node / (uint32_t)chart->nodes[0]);
    float level = higher(state->spills[node], state->tops[node]);
    state->from[0] = (float)column;
    state->from[1] = (float)row;
    for (int i = 0; i < 8; i++) {
        int x = column + steps[i][0];
        int z = row + steps[i][1];
        if (x < 0 || z < 0 || x >= chart->nodes[0] || z >= chart->nodes[1] ||
            state->spills[un_chart_index(chart, x, z)] <= level) {
            continue;
        }
        if (i < 4) {
            reach(state, x, z, level, level > state->spills[node]);
        } else {
            reach_across(state, column, row, steps[i], level);
        }
    }
}

/// From the centre downhill, so that a centre on the bank still finds its hollow.
static void start_in_pit(flood *state) {
    const un_chart *chart = state->chart;
    const undine_outline *outline = &state->site->outline;
    int at[2] = {un_chart_nearest(chart, 0, outline->center[0]), un_chart_nearest(chart, 1, outline->center[1])};
    for (bool has_moved = true; has_moved;) {
        const int from[2] = {at[0], at[1]};
        for (int i = 0; i < 9; i++) {
            int x = un_chart_clamp(chart, 0, from[0] + i % 3 - 1);
            int z = un_chart_clamp(chart, 1, from[1] + i / 3 - 1);
            if (state->tops[un_chart_index(chart, x, z)] < state->tops[un_chart_index(chart, at[0], at[1])] &&
                un_outline_holds(outline, un_chart_place(chart, 0, x), un_chart_place(chart, 1, z))) {
                at[0] = x;
                at[1] = z;
            }
        }
        has_moved = at[0] != from[0] || at[1] != from[1];
    }
    size_t pit = un_chart_index(chart, at[0], at[1]);
    state->spills[pit] = -UN_NEVER;
    un_queue_push(&state->rim, state->tops[pit], pit);
}

static void start_at_edges(flood *state) {
    const int *nodes = state->chart->nodes;
    for (int row = 0; row < nodes[1]; row++) {
        for (int column = 0; column < nodes[0]; column += row == 0 || row == nodes[1] - 1 ? 1 : nodes[0] - 1) {
            reach(state, column, row, -UN_NEVER, false);
        }
    }
}

undine_status un_shore_flood(const un_shore *shore, const float *tops, un_baked *spills, const un_work *work) {
    size_t count = un_chart_count(&shore->fine);
    bool is_box = shore->site.outline.bounded != 0 && !shore->site.is_basin;
    flood state = {&shore->fine, &shore->site, tops, spills->floats, {.heap = work->heap}, .leak = {.level = UN_NEVER}};
    for (size_t node = 0; node < count; node++) {
        bool is_dam = shore->site.dams_key != 0 && tops[node] == un_dam_top(&shore->site);
        state.spills[node] = is_box && !is_dam ? -UN_NEVER : UN_NEVER;
        state.spills[node] = is_box && is_dam ? tops[node] : state.spills[node];
    }
    (shore->site.is_basin ? start_in_pit : start_at_edges)(&state);
    undine_status status = UNDINE_OK;
    for (size_t done = 0; state.rim.count > 0 && status == UNDINE_OK; done++) {
        spread(&state, un_queue_pop(&state.rim));
        status = done % 65536 == 0 && done < count ? un_work_report(work, (double)done / (double)count) : UNDINE_OK;
    }
    memcpy(state.spills + count, &state.leak, sizeof state.leak);
    un_release(work->heap, state.rim.entries);
    return state.rim.has_failed ? UNDINE_OUT_OF_MEMORY : status;
}
