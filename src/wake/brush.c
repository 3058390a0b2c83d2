#include "wake/brush.h"

#include <string.h>

/// (1 - (x / reach)^2)^4 is close to a Gaussian whose deviation is this share of the reach.
#define DEVIATION_PER_REACH 0.3015
/// In the sources' units.
#define MOST_AT_ONCE 0x1p30

enum { MOST_TAPS = UN_BRUSH_SIDE };

/// A heap's weights along one axis, which add up to one.
typedef struct profile {
    int first;
    int count;
    float weights[MOST_TAPS];
} profile;

static void find_profile(profile *found, double place, double deviation) {
    double reach = un_clamp(deviation, UN_NARROWEST_HEAP, UN_WIDEST_HEAP) / DEVIATION_PER_REACH;
    found->first = (int)(place - reach + MOST_TAPS) - MOST_TAPS + 1;
    found->count = (int)(place + reach) - found->first + 1;
    float start = (float)((found->first - place) / reach);
    float per_tap = (float)(1 / reach);
    float sum = 0;
    for (int i = 0; i < found->count; i++) {
        float x = start + (float)i * per_tap;
        float squared = (1 - x * x) * (1 - x * x);
        sum += found->weights[i] = squared * squared;
    }
    for (int i = 0; i < found->count; i++) {
        found->weights[i] /= sum;
    }
}

/// Adds `factor` times a row of values, from a node on. The caller holds the lock.
static void add_row(un_wake_patch *patch, uint32_t *plane, int column, int row, const float *values, int count,
                    float factor) {
    const un_wake_grid *grid = &patch->wake.grid;
    uint32_t *sources = plane + UN_WAKE_STRIP * un_wake_slot(grid, 1, row);
    for (int done = 0; done < count;) {
        int slot = un_wake_slot(grid, 0, column + done);
        int run =
            UN_WAKE_STRIP - slot % UN_WAKE_STRIP < count - done ? UN_WAKE_STRIP - slot % UN_WAKE_STRIP : count - done;
        uint32_t *to = sources + un_wake_column_offset(grid, slot);
        uint32_t any = 0;
        for (int i = 0; i < run; i++) {
            uint32_t amount = (uint32_t)(int32_t)(values[done + i] * factor);
            to[i] += amount;
            any |= amount;
        }
        patch->solver.is_stirred[slot / UN_WAKE_STRIP] |= any != 0;
        patch->is_stirred |= any != 0;
        done += run;
    }
}

void un_brush_begin(un_brush *brush, un_wake_patch *patch, un_paint paint, const double middle[2]) {
    brush->plane = paint == UN_PAINT_VOLUME ? patch->solver.sources : patch->solver.kicks;
    brush->per_amount = paint == UN_PAINT_VOLUME ? 1 : -1 / UN_WAKE_KICK_SPEED;
    brush->patch = patch;
    brush->is_wet = false;
    for (int axis = 0; axis < 2; axis++) {
        brush->corner[axis] = (int)un_clamp(middle[axis], 0, patch->wake.grid.resolution) - UN_BRUSH_SIDE / 2;
    }
}

static bool gather(un_brush *brush, const profile along[2], float amount) {
    int column = along[0].first - brush->corner[0];
    int row = along[1].first - brush->corner[1];
    if (column < 0 || row < 0 || column + along[0].count > UN_BRUSH_SIDE || row + along[1].count > UN_BRUSH_SIDE) {
        return false;
    }
    if (!brush->is_wet) {
        memset(brush->gathered, 0, sizeof brush->gathered);
        brush->is_wet = true;
    }
    for (int j = 0; j < along[1].count; j++) {
        float factor = amount * along[1].weights[j];
        for (int i = 0; i < along[0].count; i++) {
            brush->gathered[row + j][column + i] += factor * along[0].weights[i];
        }
    }
    return true;
}

/// What is left of a source at a place, so that nothing spills over the edge.
static double share_inside(const un_wake_grid *grid, const double place[2], double reach) {
    double from_edge = un_min(un_wake_from_edge(grid, place[0]), un_wake_from_edge(grid, place[1]));
    double start = un_max(UN_WAKE_FADE * grid->resolution / 2, reach / 2);
    return un_smoothstep(start, start + UN_WAKE_RIM * grid->resolution * 0.75, from_edge);
}

void un_brush_pour(un_brush *brush, const double place[2], double deviation, double poured) {
    const un_wake_grid *grid = &brush->patch->wake.grid;
    double share = share_inside(grid, place, un_min(deviation, UN_WIDEST_HEAP) / DEVIATION_PER_REACH);
    double amount = share * brush->per_amount * poured / (grid->cell * grid->cell * grid->cell * UN_WAKE_SOURCE_UNIT);
    if (amount == 0) {
        return;
    }
    profile along[2];
    find_profile(&along[0], place[0], deviation);
    find_profile(&along[1], place[1], deviation);
    float limited = (float)un_clamp(amount, -4 * MOST_AT_ONCE, 4 * MOST_AT_ONCE);
    if (!gather(brush, along, limited)) {
        un_lock(&brush->patch->lock);
        for (int j = 0; j < along[1].count; j++) {
            add_row(brush->patch, brush->plane, along[0].first, along[1].first + j, along[0].weights, along[0].count,
                    limited * along[1].weights[j]);
        }
        un_unlock(&brush->patch->lock);
    }
}

void un_brush_end(un_brush *brush) {
    if (!brush->is_wet) {
        return;
    }
    for (int i = 0; i < UN_BRUSH_SIDE * UN_BRUSH_SIDE; i++) {
        float *value = &brush->gathered[i / UN_BRUSH_SIDE][i % UN_BRUSH_SIDE];
        *value = (float)un_clamp((double)*value, -MOST_AT_ONCE, MOST_AT_ONCE);
    }
    un_lock(&brush->patch->lock);
    for (int row = 0; row < UN_BRUSH_SIDE; row++) {
        add_row(brush->patch, brush->plane, brush->corner[0], brush->corner[1] + row, brush->gathered[row],
                UN_BRUSH_SIDE, 1);
    }
    un_unlock(&brush->patch->lock);
}

void un_wake_punch(un_wake_patch *patch, const double place[2], double radius, double depth) {
    const un_wake_grid *grid = &patch->wake.grid;
    // One that is too narrow for the cells is widened, and keeps its energy.
    double cells = un_max(radius / grid->cell, 1.6);
    double lowest = depth * radius / (cells * grid->cell * grid->cell * UN_WAKE_SOURCE_UNIT);
    const double middle[2] = {un_wake_within(grid, 0, place[0]), un_wake_within(grid, 1, place[1])};
    int first[2];
    int end[2];
    for (int axis = 0; axis < 2; axis++) {
        first[axis] = (int)un_clamp(middle[axis] - 3.5 * cells, 0, grid->resolution);
        end[axis] = (int)un_clamp(middle[axis] + 3.5 * cells + 1, 0, grid->resolution);
    }
    un_lock(&patch->lock);
    for (int row = first[1]; row < end[1]; row++) {
        for (int column = first[0]; column < end[0]; column++) {
            double x = (column - middle[0]) / cells;
            double z = (row - middle[1]) / cells;
            double shape = (x * x + z * z - 1) * un_exp(-x * x - z * z);
            double amount = lowest * shape * share_inside(grid, (const double[2]){column, row}, 0);
            add_row(patch, patch->solver.sources, column, row,
                    &(float){(float)un_clamp(amount, -MOST_AT_ONCE, MOST_AT_ONCE)}, 1, 1);
        }
    }
    un_unlock(&patch->lock);
}
