// Times come from the eikonal equation, by Sethian's fast marching, so waves obey Snell's law and wrap round land.
// Energy then flows down those times from node to node, and is lost where it meets the shore.
#include "shore/march.h"

#include "math/elementary.h"
#include "waves/laws.h"

/// In metres. A bore rides on its own height, so its speed never falls to that of a wave in no water.
#define LEAST_DEPTH 0.35
#define GREATEST_FLUX 2.0f
/// A sharper turn than this within a cell, in radians, is no refraction.
#define KINK 0.15f
/// A lake's waves start where it has this share of its greatest depth.
#define OPEN_LAKE 0.6f

enum { SLOWNESS_STEPS = 96 };

static double slowness_at(double period, double depth) {
    return un_wavenumber(UN_TAU / period, un_sqrt(depth * depth + LEAST_DEPTH * LEAST_DEPTH)) * period / UN_TAU;
}

void un_march_prepare(un_march *march, double period) {
    double deep = 0.6 * UN_GRAVITY * period * period / UN_TAU;
    double table[SLOWNESS_STEPS + 2];
    for (int i = 0; i < SLOWNESS_STEPS + 2; i++) {
        double root = (double)i / SLOWNESS_STEPS;
        table[i] = march->chart->cell[0] * slowness_at(period, deep * root * root);
    }
    march->period = period;
    for (size_t node = 0; node < un_chart_count(march->chart); node++) {
        double at = SLOWNESS_STEPS * un_sqrt(un_min((double)march->soundings[node].depth / deep, 1));
        march->fronts[node].seconds_per_cell =
            (float)(table[(int)at] + (at - (int)at) * (table[(int)at + 1] - table[(int)at]));
    }
}

static void give(un_march *march, size_t node, double time, double flux) {
    un_front *front = &march->fronts[node];
    if (front->state == UN_FRONT_OPEN) {
        front->time = (float)time;
        front->flux = (float)un_min(flux, 1) + 1e-6f;
        front->state = UN_FRONT_GIVEN;
        un_queue_push(&march->queue, front->time, node);
    }
}

/// A node of the edge that runs along an axis from the corner that the waves meet first.
static size_t on_edge(const un_chart *chart, const double way[2], int axis, int step) {
    int at[2];
    for (int i = 0; i < 2; i++) {
        int from_corner = i == axis ? step : 0;
        at[i] = way[i] >= 0 ? from_corner : chart->nodes[i] - 1 - from_corner;
    }
    return un_chart_index(chart, at[0], at[1]);
}

static double openness_of(const un_march *march, const double way[2], int axis) {
    double sum = 0;
    for (int step = 0; step < march->chart->nodes[axis]; step++) {
        sum += un_min((double)march->soundings[on_edge(march->chart, way, axis, step)].depth, 30);
    }
    return un_abs(way[1 - axis]) * sum / march->chart->nodes[axis];
}

/// The more open edge faces the deep, and its waves come straight from there. The other cuts across the contours, and
/// has the waves of a coast that goes on as it ends.
static void start_at_edges(un_march *march, const double way[2]) {
    const un_chart *chart = march->chart;
    double deep = chart->cell[0] * UN_TAU / (UN_GRAVITY * march->period);
    int open = openness_of(march, way, 0) >= openness_of(march, way, 1) ? 0 : 1;
    double along = deep * un_abs(way[open]);
    for (int pass = 0; pass < 2; pass++) {
        int axis = pass == 0 ? open : 1 - open;
        double time = 0;
        double left = 1;
        for (int step = 0; step < chart->nodes[axis]; step++) {
            size_t node = on_edge(chart, way, axis, step);
            double own = (double)march->fronts[node].seconds_per_cell;
            double across = un_sqrt(un_max(own * own - along * along, 1e-12));
            bool is_land = march->fronts[node].state == UN_FRONT_LAND;
            left = is_land && pass == 1 ? un_min(1.4 * un_abs(way[open]), 1) : left;
            time += step == 0 ? 0 : (pass == 0 ? along : (is_land ? deep : across));
            give(march, node, time, left * un_abs(way[1 - open]) * own / across);
        }
    }
}

static void start_in_deeps(un_march *march, const double way[2]) {
    const un_chart *chart = march->chart;
    float deepest = 0;
    for (size_t node = 0; node < un_chart_count(chart); node++) {
        deepest = march->soundings[node].depth > deepest ? march->soundings[node].depth : deepest;
    }
    double least = un_min((double)(OPEN_LAKE * deepest), 0.25 * UN_GRAVITY * march->period * march->period / UN_TAU);
    double seconds_per_cell = chart->cell[0] * slowness_at(march->period, least);
    for (int node = 0; node < (int)un_chart_count(chart); node++) {
        int row = node / chart->nodes[0];
        if ((double)march->soundings[node].depth >= least) {
            give(march, (size_t)node, seconds_per_cell * (way[0] * (node % chart->nodes[0]) + way[1] * row), 1);
        }
    }
}

/// A node's neighbours, in opposite pairs. Past the chart's edge lies land.
typedef struct cross {
    un_front *of[4];
} cross;

static cross cross_at(const un_march *march, int column, int row, un_front *land) {
    const int *nodes = march->chart->nodes;
    un_front *own = &march->fronts[un_chart_index(march->chart, column, row)];
    return (cross){{column > 0 ? own - 1 : land, column + 1 < nodes[0] ? own + 1 : land,
                    row > 0 ? own - nodes[0] : land, row + 1 < nodes[1] ? own + nodes[0] : land}};
}

static float earlier_of(un_front *const pair[2]) {
    float one = pair[0]->state == UN_FRONT_PASSED ? pair[0]->time : UN_NEVER;
    float other = pair[1]->state == UN_FRONT_PASSED ? pair[1]->time : UN_NEVER;
    return one < other ? one : other;
}

static void approach(un_march *march, un_front *front, int column, int row) {
    un_front land = {.state = UN_FRONT_LAND};
    cross beside = cross_at(march, column, row, &land);
    float along_x = earlier_of(&beside.of[0]);
    float along_z = earlier_of(&beside.of[2]);
    float step = front->seconds_per_cell;
    float first = along_x < along_z ? along_x : along_z;
    float apart = along_x < along_z ? along_z - along_x : along_x - along_z;
    float time = first + (apart >= step ? step : 0.5f * (apart + sqrtf(2 * step * step - apart * apart)));
    if (time < front->time) {
        front->time = time;
        un_queue_push(&march->queue, time, (size_t)(front - march->fronts));
    }
}

/// Returns how many nodes it has put in the order of their times. Those that were given have a flux already.
static size_t find_times(un_march *march) {
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    un_front land = {.state = UN_FRONT_LAND};
    size_t count = 0;
    while (march->queue.count > 0) {
        uint32_t node = (uint32_t)un_queue_pop(&march->queue);
        if (march->fronts[node].state == UN_FRONT_PASSED) {
            continue;
        }
        march->fronts[node].state = UN_FRONT_PASSED;
        march->order[count++] = node;
        int column = (int)(node % (uint32_t)march->chart->nodes[0]);
        int row = (int)(node / (uint32_t)march->chart->nodes[0]);
        cross beside = cross_at(march, column, row, &land);
        for (int i = 0; i < 4; i++) {
            if (beside.of[i]->state == UN_FRONT_OPEN) {
                approach(march, beside.of[i], column + steps[i][0], row + steps[i][1]);
            }
        }
    }
    return count;
}

/// What comes in along an axis and finds no way on has met the land, or another front, and is lost there.
static void gather(un_front *front, const cross *beside) {
    float inflow = 1e-12f;
    float outflow = 0;
    for (int axis = 0; axis < 2; axis++) {
        float coming = 0;
        float going = 0;
        for (int side = 0; side < 2; side++) {
            const un_front *other = beside->of[2 * axis + side];
            float later = other->state == UN_FRONT_PASSED ? other->time - front->time : 0;
            float share = later < 0 ? -later / front->seconds_per_cell : 0;
            going += later > 0 ? later / other->seconds_per_cell : 0;
            coming += share;
            inflow += share * other->flux;
            front->gate += share * other->flux * other->gate;
            front->sill += share * other->flux * other->sill;
        }
        outflow += going < coming - KINK ? coming : going;
    }
    front->gate /= inflow;
    front->sill /= inflow;
    float flux = inflow / (outflow > 0.5f ? outflow : 0.5f);
    front->flux = (flux < GREATEST_FLUX ? flux : GREATEST_FLUX) + 1e-6f;
}

/// The shallowest place so far counts as a sill once the water has deepened again.
static void note_depth(un_front *front, const un_sounding *sounding) {
    float own = 1 / sqrtf(sounding->least_depth + 0.1f);
    front->gate = own > front->gate ? own : front->gate;
    bool has_deepened = front->gate * front->gate * (sounding->least_depth + 0.05f) > 1.15f;
    front->sill = has_deepened && front->gate > front->sill ? front->gate : front->sill;
}

void un_march_run(un_march *march, double heading) {
    const double way[2] = {un_sin_turns(heading), un_cos_turns(heading)};
    for (size_t node = 0; node < un_chart_count(march->chart); node++) {
        un_front *front = &march->fronts[node];
        *front = (un_front){UN_NEVER, .seconds_per_cell = front->seconds_per_cell,
                            .state = march->soundings[node].depth > 0 ? UN_FRONT_OPEN : UN_FRONT_LAND};
    }
    (march->is_lake ? start_in_deeps : start_at_edges)(march, way);
    size_t count = find_times(march);
    un_front land = {.state = UN_FRONT_LAND};
    uint32_t columns = (uint32_t)march->chart->nodes[0];
    for (const uint32_t *node = march->order; node < march->order + count; node++) {
        if (march->fronts[*node].flux == 0) {
            cross beside = cross_at(march, (int)(*node % columns), (int)(*node / columns), &land);
            gather(&march->fronts[*node], &beside);
        }
        note_depth(&march->fronts[*node], &march->soundings[*node]);
    }
}
