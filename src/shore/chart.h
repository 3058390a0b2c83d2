// A grid of nodes over part of the world. Arrays on it are in rows that run to +X.
#pragma once

#include <stddef.h>
#include <stdint.h>

/// Indexed [x or z]. It has at least two nodes each way.
typedef struct un_chart {
    double origin[2];
    double cell[2];
    int nodes[2];
} un_chart;

static inline size_t un_chart_count(const un_chart *chart) {
    return (size_t)chart->nodes[0] * (size_t)chart->nodes[1];
}

static inline size_t un_chart_index(const un_chart *chart, int column, int row) {
    return (size_t)row * (size_t)chart->nodes[0] + (size_t)column;
}

static inline double un_chart_place(const un_chart *chart, int axis, double node) {
    return chart->origin[axis] + node * chart->cell[axis];
}

/// In cells from the first node.
static inline double un_chart_node(const un_chart *chart, int axis, double place) {
    return (place - chart->origin[axis]) / chart->cell[axis];
}

static inline int un_chart_clamp(const un_chart *chart, int axis, int node) {
    int last = chart->nodes[axis] - 1;
    return node < 0 ? 0 : (node > last ? last : node);
}

static inline int un_chart_nearest(const un_chart *chart, int axis, double place) {
    double node = un_chart_node(chart, axis, place) + 0.5;
    return node < 0 ? 0 : (int)(node < chart->nodes[axis] ? node : chart->nodes[axis] - 1);
}
