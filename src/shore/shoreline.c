// Hands the nearest point of the shoreline on from node to node, in two sweeps (Danielsson's distance transform).
#include "shore/shoreline.h"

#include "math/elementary.h"

/// Stockdon's law of run-up was fitted between these.
#define FLATTEST_BEACH 0.01
#define STEEPEST_BEACH 0.16
/// In cells. Waves go on this far inland, since smoothing would otherwise hurry them over their last metres.
#define OVERRUN 0.7

/// A point of the shoreline, in cells, and the wet node beside it.
typedef struct landing {
    float place[2];
    float slope;
    uint32_t node;
} landing;

static const landing none = {{1e9f, 1e9f}, (float)STEEPEST_BEACH, UINT32_MAX};

static landing landing_of(const un_chart *chart, float level, const un_coast_node *coast, const un_sounding *soundings,
                          const int at[2]) {
    size_t node = un_chart_index(chart, at[0], at[1]);
    double rise[2] = {0, 0};
    bool touches_land = false;
    for (int i = 0; i < 4; i++) {
        int step = i % 2 == 0 ? 1 : -1;
        size_t beside = un_chart_index(chart, un_chart_clamp(chart, 0, at[0] + (i < 2 ? step : 0)),
                                       un_chart_clamp(chart, 1, at[1] + (i < 2 ? 0 : step)));
        bool is_land = soundings[beside].depth == 0;
        touches_land = touches_land || is_land;
        rise[i / 2] +=
            0.5 * step * (is_land ? un_max((double)coast[beside].bed, (double)level) : (double)coast[beside].bed);
    }
    if (soundings[node].depth == 0 || !touches_land) {
        return none;
    }
    double steepness = un_sqrt(rise[0] * rise[0] + rise[1] * rise[1]) + 1e-9;
    double along = un_min((double)soundings[node].depth / steepness, 1) / steepness;
    return (landing){{(float)(at[0] + along * rise[0]), (float)(at[1] + along * rise[1])},
                     (float)un_clamp(steepness / chart->cell[0], FLATTEST_BEACH, STEEPEST_BEACH),
                     (uint32_t)node};
}

static float squared_distance(const landing *to, int column, int row) {
    float x = to->place[0] - (float)column;
    float z = to->place[1] - (float)row;
    return x * x + z * z;
}

static void offer(const un_chart *chart, landing *nearest, int column, int row, int across, int down) {
    landing *own = &nearest[un_chart_index(chart, column, row)];
    const landing *other = &nearest[un_chart_index(chart, un_chart_clamp(chart, 0, column + across),
                                                   un_chart_clamp(chart, 1, row + down))];
    if (squared_distance(other, column, row) < squared_distance(own, column, row)) {
        *own = *other;
    }
}

/// `way` is 1 or -1.
static void sweep(const un_chart *chart, landing *nearest, int way) {
    for (int step = 0; step < chart->nodes[1]; step++) {
        int row = way > 0 ? step : chart->nodes[1] - 1 - step;
        for (int column = 0; column < chart->nodes[0]; column++) {
            offer(chart, nearest, column, row, -1, 0);
            for (int across = -1; across <= 1; across++) {
                offer(chart, nearest, column, row, across, -way);
            }
        }
        for (int column = chart->nodes[0] - 1; column >= 0; column--) {
            offer(chart, nearest, column, row, 1, 0);
        }
    }
}

static void record(const un_chart *chart, const landing *nearest, int column, int row, un_coast_node *coast,
                   un_sounding *soundings) {
    size_t node = un_chart_index(chart, column, row);
    const landing *own = &nearest[node];
    double cells = un_sqrt((double)squared_distance(own, column, row));
    bool is_land = soundings[node].depth == 0;
    coast[node].inland = (is_land ? 1.0f : -1.0f) * (float)un_min(cells * chart->cell[0], (double)UN_FAR_FROM_LAND);
    coast[node].slope = coast[node].slope > 0 ? coast[node].slope : own->slope;
    soundings[node].source = is_land && own->node != none.node ? own->node : (uint32_t)node;
    if (soundings[node].source != node) {
        uint32_t columns = (uint32_t)chart->nodes[0];
        double to_line = un_sqrt((double)squared_distance(own, (int)(own->node % columns), (int)(own->node / columns)));
        soundings[node].beyond = (float)((to_line + un_min(cells, OVERRUN)) * chart->cell[0]);
    }
}

/// In place, along the rows or the columns. It takes out the steps that the cells leave.
static void smooth(const un_chart *chart, un_coast_node *coast, int axis) {
    size_t stride = axis == 0 ? 1 : (size_t)chart->nodes[0];
    for (int line = 0; line < chart->nodes[1 - axis]; line++) {
        un_coast_node *node = coast + (axis == 0 ? un_chart_index(chart, 0, line) : (size_t)line);
        un_coast_node before = *node;
        for (int i = 1; i + 1 < chart->nodes[axis]; i++) {
            node += stride;
            un_coast_node own = *node;
            node->inland = 0.5f * own.inland + 0.25f * (before.inland + node[stride].inland);
            node->slope = (own.slope + before.slope + node[stride].slope) / 3;
            before = own;
        }
    }
}

bool un_shoreline_measure(const un_chart *chart, float level, un_coast_node *coast, un_sounding *soundings,
                          un_heap *heap) {
    landing *nearest = un_allocate(heap, un_chart_count(chart) * sizeof *nearest);
    if (nearest == NULL) {
        return false;
    }
    for (int i = 0; i < (int)un_chart_count(chart); i++) {
        nearest[i] =
            landing_of(chart, level, coast, soundings, (const int[2]){i % chart->nodes[0], i / chart->nodes[0]});
    }
    sweep(chart, nearest, 1);
    sweep(chart, nearest, -1);
    for (int i = 0; i < (int)un_chart_count(chart); i++) {
        record(chart, nearest, i % chart->nodes[0], i / chart->nodes[0], coast, soundings);
    }
    for (int pass = 0; pass < 4; pass++) {
        smooth(chart, coast, pass % 2);
    }
    un_release(heap, nearest);
    return true;
}
