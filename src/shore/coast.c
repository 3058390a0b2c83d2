// The coarse chart's smooth bed, and at each level where its shoreline lies.
#include <string.h>

#include "math/elementary.h"
#include "shore/shoreline.h"

/// The floor past a terrain's edge starts at this slope, and steepens.
#define FIRST_FALL 0.1f
/// In metres. A hollow's rim may be far higher, or missing, and only needs to stand well over the water.
#define HIGHEST_RIM 20.0f

float un_shore_outwardness(const un_shore *shore, int column, int row) {
    const un_chart *fine = &shore->fine;
    double sum = 0;
    for (int axis = 0; axis < 2; axis++) {
        double place = un_chart_place(&shore->coarse, axis, axis == 0 ? column : row);
        double past = place - un_clamp(place, fine->origin[axis], un_chart_place(fine, axis, fine->nodes[axis] - 1));
        sum += past * past;
    }
    // The outermost nodes only lend their values to those inside them.
    return shore->margin > 0 && sum > 0 ? (float)un_min(un_sqrt(sum) / (shore->margin - 2 * shore->coarse.cell[0]), 1)
                                        : 0;
}

/// Bilinear, and going on as at the edge.
static double bed_at(const un_shore *shore, double x, double z) {
    const un_chart *fine = &shore->fine;
    double across = un_clamp(un_chart_node(fine, 0, x), 0, fine->nodes[0] - 1.000001);
    double down = un_clamp(un_chart_node(fine, 1, z), 0, fine->nodes[1] - 1.000001);
    const float *first = shore->bed + un_chart_index(fine, (int)across, (int)down);
    const float *second = first + fine->nodes[0];
    double near = (double)first[0] + (across - (int)across) * (double)(first[1] - first[0]);
    double far = (double)second[0] + (across - (int)across) * (double)(second[1] - second[0]);
    return near + (down - (int)down) * (far - near);
}

static float mean_bed(const un_shore *shore, int column, int row) {
    int side = (int)un_clamp(shore->coarse.cell[0] / shore->fine.cell[0] + 0.5, 1, 4);
    double sum = 0;
    for (int j = 0; j < side; j++) {
        for (int i = 0; i < side; i++) {
            sum += bed_at(shore, un_chart_place(&shore->coarse, 0, column + (i + 0.5) / side - 0.5),
                          un_chart_place(&shore->coarse, 1, row + (j + 0.5) / side - 0.5));
        }
    }
    return (float)(sum / (side * side));
}

static size_t fine_node_at(const un_shore *shore, int column, int row) {
    return un_chart_index(&shore->fine, un_chart_nearest(&shore->fine, 0, un_chart_place(&shore->coarse, 0, column)),
                          un_chart_nearest(&shore->fine, 1, un_chart_place(&shore->coarse, 1, row)));
}

/// The highest ground on the way to a neighbour, if it is over both ends and nearer to this one. So a breakwater that
/// is narrower than a cell still stops waves.
static float ridge_towards(const float *tops, size_t from, size_t to, size_t stride) {
    size_t steps = (from < to ? to - from : from - to) / stride;
    float highest = tops[from] > tops[to] ? tops[from] : tops[to];
    float ridge = -UN_NEVER;
    for (size_t step = 1; step < steps; step++) {
        float top = tops[from < to ? from + step * stride : from - step * stride];
        if (top > highest) {
            highest = top;
            ridge = 2 * step <= steps ? top : -UN_NEVER;
        }
    }
    return ridge;
}

static float crest_at(const un_shore *shore, const float *tops, int column, int row) {
    size_t own = fine_node_at(shore, column, row);
    float crest = tops[own];
    for (int i = 0; i < 4; i++) {
        int step = i % 2 == 0 ? 1 : -1;
        float ridge =
            i < 2 ? ridge_towards(tops, own, fine_node_at(shore, column + step, row), 1)
                  : ridge_towards(tops, own, fine_node_at(shore, column, row + step), (size_t)shore->fine.nodes[0]);
        crest = ridge > crest ? ridge : crest;
    }
    return crest;
}

static void sound(const un_shore *shore, const float *tops, int column, int row, un_sounding *soundings) {
    size_t count = un_chart_count(&shore->coarse);
    size_t node = un_chart_index(&shore->coarse, column, row);
    size_t fine = fine_node_at(shore, column, row);
    float bed = mean_bed(shore, column, row);
    float crest = crest_at(shore, tops, column, row);
    // The nearest sample of a plain slope is no ridge.
    crest = crest > shore->bed[fine] || crest > bed + 0.5f * (float)shore->fine.cell[0] ? crest : bed;
    for (int i = 0; i < shore->level_count; i++, node += count) {
        float level = shore->levels[i];
        float floor = (float)un_min((double)un_shore_floor(shore, fine, level), (double)(level + HIGHEST_RIM));
        float hollow = (float)un_max((double)(floor - shore->bed[fine]), 0);
        float least = level - (float)un_max((double)bed, (double)crest);
        shore->coast[node] = (un_coast_node){.bed = bed, .hollow = hollow};
        soundings[node] =
            hollow == 0 && least > 0 ? (un_sounding){.depth = level - bed, .least_depth = least} : (un_sounding){0};
    }
}

/// Waves are traced as if the contours went on straight past the terrain: over a falling floor, those that come round
/// its sides would arrive first. Only their height and their hand-over follow that floor.
static void let_floor_fall(const un_shore *shore, int level_index, un_sounding *soundings) {
    un_coast_node *node = shore->coast + (size_t)level_index * un_chart_count(&shore->coarse);
    for (int row = 0; row < shore->coarse.nodes[1]; row++) {
        for (int column = 0; column < shore->coarse.nodes[0]; column++, node++, soundings++) {
            float out = un_shore_outwardness(shore, column, row);
            if (out > 0) {
                float edge = (float)un_min((double)node->bed, (double)shore->site.lowest);
                node->bed = edge - out * (FIRST_FALL * (float)shore->margin + UN_OPEN_DEPTH * out * out * out);
                node->hollow = 0;
                soundings->depth = shore->levels[level_index] - node->bed + 1e-3f;
            }
        }
    }
}

undine_status un_shore_chart_coast(un_shore *shore, const float *tops, un_sounding *soundings, const un_work *work) {
    for (int row = 0; row < shore->coarse.nodes[1]; row++) {
        for (int column = 0; column < shore->coarse.nodes[0]; column++) {
            sound(shore, tops, column, row, soundings);
        }
    }
    size_t count = un_chart_count(&shore->coarse);
    un_sounding *fallen = un_allocate(work->heap, count * sizeof *fallen);
    bool has_room = fallen != NULL;
    for (int i = 0; has_room && i < shore->level_count; i++) {
        un_coast_node *coast = shore->coast + (size_t)i * count;
        memcpy(fallen, soundings + (size_t)i * count, count * sizeof *fallen);
        has_room =
            un_shoreline_measure(&shore->coarse, shore->levels[i], coast, soundings + (size_t)i * count, work->heap);
        // The shoreline that queries get is that of the fallen floor, and so also runs along any edge of land.
        let_floor_fall(shore, i, fallen);
        has_room = has_room && (shore->margin == 0 ||
                                un_shoreline_measure(&shore->coarse, shore->levels[i], coast, fallen, work->heap));
    }
    un_release(work->heap, fallen);
    return has_room ? un_work_report(work, 1) : UNDINE_OUT_OF_MEMORY;
}
