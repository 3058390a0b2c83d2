#include "shore/read.h"

#include "math/elementary.h"

un_tide_mix un_tide_mix_of(const un_shore *shore, float level) {
    un_tide_mix mix = {level, 0, 1, {1, 0}};
    if (shore->level_count > 1) {
        float steps = (level - shore->levels[0]) / (shore->levels[1] - shore->levels[0]);
        mix.first = (int)un_clamp((double)steps, 0, shore->level_count - 2);
        mix.count = 2;
        mix.shares[1] = un_least(un_most(steps - (float)mix.first, 0), 1);
        mix.shares[0] = 1 - mix.shares[1];
    }
    return mix;
}

un_bank_mix un_bank_mix_of(const un_shore *shore, double heading, double period) {
    double steps = (heading - un_floor(heading)) * UN_DIRECTIONS;
    double shortest = 1 / (double)shore->site.periods[0];
    double lengthened = (1 / period - shortest) / (1 / (double)shore->site.periods[1] - shortest);
    return (un_bank_mix){{(int)steps % UN_DIRECTIONS, ((int)steps + 1) % UN_DIRECTIONS},
                         (float)(steps - (int)steps),
                         (float)un_clamp(lengthened, -1, 1.2)};
}

bool un_stencil_at(const un_shore *shore, const double place[2], un_stencil *stencil) {
    const un_chart *chart = &shore->coarse;
    int middle[2];
    float values[2][3];
    float changes[2][3];
    for (int axis = 0; axis < 2; axis++) {
        double node = un_chart_node(chart, axis, place[axis]) + 0.5;
        if (!(node >= 1 && node < chart->nodes[axis] - 1)) {
            return false;
        }
        middle[axis] = (int)node;
        float t = (float)(node - middle[axis]);
        float per_metre = (float)(1 / chart->cell[axis]);
        values[axis][0] = 0.5f * (1 - t) * (1 - t);
        values[axis][1] = 0.5f + t * (1 - t);
        values[axis][2] = 0.5f * t * t;
        changes[axis][0] = (t - 1) * per_metre;
        changes[axis][1] = (1 - 2 * t) * per_metre;
        changes[axis][2] = t * per_metre;
    }
    for (int i = 0; i < 9; i++) {
        int x = i % 3;
        int z = i / 3;
        stencil->nodes[i] = un_chart_index(chart, middle[0] + x - 1, middle[1] + z - 1);
        stencil->weights[i] =
            vec4(values[0][x] * values[1][z], changes[0][x] * values[1][z], values[0][x] * changes[1][z], 0);
    }
    return true;
}

/// Leaves the coast as it is outside the fine chart.
static void read_fine(const un_shore *shore, float level, const double place[2], UndineCoast *coast) {
    const un_chart *chart = &shore->fine;
    int first[2];
    vec4 along[2];
    for (int axis = 0; axis < 2; axis++) {
        double node = un_chart_node(chart, axis, place[axis]);
        if (!(node >= 0 && node <= chart->nodes[axis] - 1)) {
            return;
        }
        first[axis] = (int)un_min(node, chart->nodes[axis] - 2);
        along[axis] =
            dual_chain(axis == 0 ? coast->x : coast->z, (float)(node - first[axis]), (float)(1 / chart->cell[axis]));
    }
    coast->rise = coast->hollow = dual_of(0);
    for (int i = 0; i < 4; i++) {
        size_t node = un_chart_index(chart, first[0] + i % 2, first[1] + i / 2);
        vec4 weight = dual_mul(i % 2 != 0 ? along[0] : dual_line(along[0], -1, 1),
                               i / 2 != 0 ? along[1] : dual_line(along[1], -1, 1));
        float floor = un_shore_floor(shore, node, level);
        coast->rise = dual_add(coast->rise, floor - level, weight);
        coast->hollow = dual_add(coast->hollow, floor - shore->bed[node], weight);
    }
}

UndineCoast un_shore_coast(const un_shore *shore, const un_tide_mix *tide, const double place[2],
                           const un_stencil *stencil) {
    UndineCoast coast = {
        .x = {(float)(place[0] - shore->coarse.origin[0]), 1, 0, 0},
        .z = {(float)(place[1] - shore->coarse.origin[1]), 0, 1, 0},
        .zone = dual_of(1),
    };
    for (int level = 0; level < tide->count; level++) {
        const un_coast_node *nodes = shore->coast + (size_t)(tide->first + level) * un_chart_count(&shore->coarse);
        float share = tide->shares[level];
        for (int i = 0; i < 9; i++) {
            const un_coast_node *node = &nodes[stencil->nodes[i]];
            coast.smooth_depth = dual_add(coast.smooth_depth, share * (tide->level - node->bed), stencil->weights[i]);
            coast.hollow = dual_add(coast.hollow, share * node->hollow, stencil->weights[i]);
            coast.inland = dual_add(coast.inland, share * node->inland, stencil->weights[i]);
            coast.slope = dual_add(coast.slope, share * node->slope, stencil->weights[i]);
        }
    }
    coast.rise = dual_add(coast.hollow, -1, coast.smooth_depth);
    read_fine(shore, tide->level, place, &coast);
    return coast;
}

void un_shore_way_at(const un_shore *shore, int level, const un_bank_mix *bank, size_t node, float values[3]) {
    const un_baked *ways = shore->parts[UN_BAKED_WAYS];
    float longer = un_least(un_most(bank->lengthened, 0), 1);
    values[0] = values[1] = values[2] = 0;
    for (int side = 0; side < 2; side++) {
        size_t index = (size_t)(level * UN_DIRECTIONS + bank->directions[side]) * un_chart_count(&shore->coarse) + node;
        const float *times = ways->floats + UN_PERIODS * index;
        const un_way_bytes *bytes = (const un_way_bytes *)ways->bytes + index;
        float share = side == 0 ? 1 - bank->turned : bank->turned;
        values[0] += share * (times[0] + bank->lengthened * (times[1] - times[0]));
        values[1] +=
            share * UN_GAIN_STEP * ((float)bytes->gains[0] + longer * (float)(bytes->gains[1] - bytes->gains[0]));
        values[2] +=
            share * UN_SILL_STEP * ((float)bytes->sills[0] + longer * (float)(bytes->sills[1] - bytes->sills[0]));
    }
}

/// Times are summed from the middle node's, since their differences would otherwise be lost to rounding.
UndineWay un_shore_way(const un_shore *shore, const un_tide_mix *tide, const un_bank_mix *bank,
                       const un_stencil *stencil) {
    UndineWay way = {dual_of(0), dual_of(0), dual_of(0)};
    for (int level = 0; level < tide->count; level++) {
        float values[9][3];
        float share = tide->shares[level];
        for (int i = 0; i < 9; i++) {
            un_shore_way_at(shore, tide->first + level, bank, stencil->nodes[i], values[i]);
        }
        for (int i = 0; i < 9; i++) {
            way.time = dual_add(way.time, share * (values[i][0] - values[4][0]), stencil->weights[i]);
            way.gain = dual_add(way.gain, share * values[i][1], stencil->weights[i]);
            way.sill = dual_add(way.sill, share * values[i][2], stencil->weights[i]);
        }
        way.time.x += share * values[4][0];
    }
    return way;
}
