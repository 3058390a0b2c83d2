// Lays a shore's charts over the ground, and reads the ground's heights on the fine one.
#include "ground/outline.h"
#include "math/elementary.h"
#include "shore/work.h"

#define MOST_FINE_NODES 17e6
#define MOST_FINE_SIDE 32768.0
/// In metres, over which an ocean's floor falls away round the terrain.
#define MARGIN 160.0
/// For all levels together: this many, or one for each FINE_PER_COARSE of a large terrain's samples.
#define USUAL_COARSE_NODES 180e3
#define FINE_PER_COARSE 16.0
#define MOST_COARSE_NODES 4e6
#define MOST_COARSE_SIDE 2040.0
/// A finer cell than this share of the bank's longest deep wave would show nothing new.
#define CELL_PER_WAVELENGTH 0.01
/// In metres. A tide with less range has one level, and one with more has them about this far apart.
#define LEAST_RANGE 0.2f
#define LEVEL_STEP 1.2f
/// Of the floor between terrains.
#define GAP_SLOPE 0.25f
/// In metres. A prop that is nearer to the ground stands on it.
#define CLOSED_GAP 0.1

static bool is_finer(const un_solid *one, const un_solid *other) {
    double areas[2] = {one->terrain.cell_size[0] * one->terrain.cell_size[1],
                       other->terrain.cell_size[0] * other->terrain.cell_size[1]};
    return areas[0] != areas[1] ? areas[0] < areas[1] : one->hash < other->hash;
}

/// Null if there is none. `covered` receives a lake's box, or all terrains' bounds.
static const un_solid *finest_terrain(const un_site *site, const un_ground *ground, un_bounds *covered) {
    const un_solid *finest = NULL;
    *covered = un_outline_bounds(&site->outline, 1);
    for (uint32_t i = 0; ground != NULL && i < ground->terrain_count; i++) {
        const un_solid *terrain = ground->list[i];
        if (un_solid_is_tile(terrain) ||
            (site->outline.bounded != 0 && !un_bounds_overlap(covered, &terrain->bounds))) {
            continue;
        }
        if (site->outline.bounded == 0) {
            *covered = finest != NULL ? un_bounds_join(*covered, terrain->bounds) : terrain->bounds;
        }
        finest = finest == NULL || is_finer(terrain, finest) ? terrain : finest;
    }
    return finest;
}

/// A lake's has a ring of nodes outside its box.
static un_chart fine_chart(const undine_terrain_def *terrain, const un_bounds *covered, bool is_lake) {
    double slack = is_lake ? -1 : 0.01;
    double stride = 1;
    for (;;) {
        un_chart chart;
        double counts[2];
        for (int axis = 0; axis < 2; axis++) {
            double cell = chart.cell[axis] = terrain->cell_size[axis] * stride;
            chart.origin[axis] =
                terrain->origin[axis] + cell * un_floor((covered->low[axis] - terrain->origin[axis]) / cell + slack);
            counts[axis] = un_max(1 - un_floor(slack - un_chart_node(&chart, axis, covered->high[axis])), 2);
            chart.nodes[axis] = (int)un_min(counts[axis], MOST_FINE_SIDE);
        }
        if (counts[0] * counts[1] <= MOST_FINE_NODES && un_max(counts[0], counts[1]) <= MOST_FINE_SIDE) {
            return chart;
        }
        stride *= 2;
    }
}

static void choose_levels(un_shore *shore) {
    float range = shore->site.highest - shore->site.lowest;
    shore->level_count = range < LEAST_RANGE ? 1 : (int)un_min((double)(2 + range / LEVEL_STEP), UN_MOST_LEVELS);
    for (int i = 0; i < shore->level_count; i++) {
        float share = shore->level_count > 1 ? (float)i / (float)(shore->level_count - 1) : 0.5f;
        shore->levels[i] = shore->site.lowest + share * range;
    }
}

static void choose_coarse_chart(un_shore *shore) {
    const un_chart *fine = &shore->fine;
    double spans[2] = {(fine->nodes[0] - 1) * fine->cell[0], (fine->nodes[1] - 1) * fine->cell[1]};
    double around = shore->site.outline.bounded != 0 ? 0 : 2 * MARGIN;
    double area = (spans[0] + around) * (spans[1] + around) * shore->level_count;
    double period = (double)shore->site.periods[UN_PERIODS - 1];
    double usual =
        un_max(un_sqrt(area / un_max(USUAL_COARSE_NODES, (double)un_chart_count(fine) / FINE_PER_COARSE)),
               un_max(CELL_PER_WAVELENGTH * UN_GRAVITY * period * period / UN_TAU, un_min(fine->cell[0], 2)));
    double cell = un_max(
        shore->site.cell_size > 0 ? (double)shore->site.cell_size : usual,
        un_max(un_sqrt(area / MOST_COARSE_NODES), (un_max(spans[0], spans[1]) + around) / (MOST_COARSE_SIDE - 16)));
    int ring = around > 0 ? (int)un_max(MARGIN / cell, 6) : 2;
    shore->margin = around > 0 ? ring * cell : 0;
    for (int axis = 0; axis < 2; axis++) {
        shore->coarse.cell[axis] = cell;
        shore->coarse.origin[axis] = fine->origin[axis] - ring * cell;
        shore->coarse.nodes[axis] = (int)(spans[axis] / cell) + 2 + 2 * ring;
    }
}

bool un_shore_lay_out(un_shore *shore, const un_ground *ground) {
    un_bounds covered;
    const un_solid *finest = finest_terrain(&shore->site, ground, &covered);
    if (finest != NULL) {
        shore->fine = fine_chart(&finest->terrain, &covered, shore->site.outline.bounded != 0);
        choose_levels(shore);
        choose_coarse_chart(shore);
    }
    return finest != NULL;
}

/// `way` is 1 or -1. Heights that no terrain gave are marked in `tops`.
static void sweep_gaps(const un_shore *shore, const float *tops, int way) {
    const un_chart *chart = &shore->fine;
    size_t count = un_chart_count(chart);
    size_t strides[2] = {1, (size_t)chart->nodes[0]};
    for (size_t step = 0; step < count; step++) {
        size_t node = way > 0 ? step : count - 1 - step;
        for (int axis = 0; tops[node] == -UN_NEVER && axis < 2; axis++) {
            if ((axis == 0 ? step % strides[1] : step / strides[1]) > 0) {
                float edge = shore->bed[way > 0 ? node - strides[axis] : node + strides[axis]];
                float fallen =
                    (edge < shore->site.lowest ? edge : shore->site.lowest) - GAP_SLOPE * (float)chart->cell[axis];
                shore->bed[node] = fallen > shore->bed[node] ? fallen : shore->bed[node];
            }
        }
    }
}

/// Water passes under an overhang or a pontoon, so only what stands on the ground holds it back.
static float top_of(const un_column *solid, double level) {
    int top = 0;
    while (top + 1 < solid->count && solid->spans[top + 1].bottom <= level &&
           (solid->spans[top + 1].bottom - solid->spans[top].top < CLOSED_GAP || solid->spans[top + 1].top < level)) {
        top++;
    }
    return (float)solid->spans[top].top;
}

undine_status un_shore_survey(un_shore *shore, const un_ground *ground, float *tops, const un_work *work) {
    const un_chart *chart = &shore->fine;
    const un_site *site = &shore->site;
    bool has_gaps = false;
    for (int row = 0; row < chart->nodes[1]; row++) {
        for (int column = 0; column < chart->nodes[0]; column++) {
            size_t node = un_chart_index(chart, column, row);
            un_column solid;
            double bed = un_ground_cross_resident(ground, un_chart_place(chart, 0, column),
                                                  un_chart_place(chart, 1, row), &solid);
            has_gaps = has_gaps || un_is_nan(bed);
            shore->bed[node] = un_is_nan(bed) ? shore->site.lowest - UN_OPEN_DEPTH : (float)bed;
            tops[node] = un_is_nan(bed) ? -UN_NEVER : top_of(&solid, (double)shore->site.lowest);
            if (site->dams_key != 0 && !un_is_nan(bed) && tops[node] < un_dam_top(site) &&
                site->is_dammed(site->dams, un_chart_place(chart, 0, column), un_chart_place(chart, 1, row))) {
                tops[node] = un_dam_top(site);
            }
        }
        if (row % 64 == 0 && un_work_report(work, (double)row / chart->nodes[1]) != UNDINE_OK) {
            return UNDINE_CANCELLED;
        }
    }
    for (int way = 1; has_gaps && way >= -1; way -= 2) {
        sweep_gaps(shore, tops, way);
    }
    for (size_t node = 0; has_gaps && node < un_chart_count(chart); node++) {
        tops[node] = tops[node] == -UN_NEVER ? shore->bed[node] : tops[node];
    }
    return UNDINE_OK;
}
