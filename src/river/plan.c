#include "river/plan.h"

#include "base/error.h"
#include "math/elementary.h"
#include "river/spline.h"
#include "settings/check.h"
#include "settings/storage.h"

/// In metres.
#define USUAL_CELL 0.5
#define LEAST_DEPTH 0.02
#define MOST_LEVEL 20000
/// Of the flow's grid. Its columns come in strips, so that most changes of a width leave their number as it is.
#define USUAL_MOST_NODES 2e6
#define MOST_NODES 16e6
enum { STRIP = 16, USUAL_MOST_STRIPS = 4, MOST_STRIPS = 8 };
/// No gentler river is thinned by its slope. A steeper one is by Manning's law, to no less than THINNEST.
#define LEAST_USUAL_SLOPE (1 / 256.0)
#define THINNEST 0.35
/// The share of its depth that it regains in a metre, above a steep stretch and below it.
#define DRAWDOWN 0.15
#define RECOVERY 0.5

un_plan *un_plan_retain(un_plan *plan) {
    if (plan != NULL) {
        un_atomic_add(&plan->references, 1);
    }
    return plan;
}

void un_plan_release(un_plan *plan, un_heap *heap) {
    if (plan != NULL && un_atomic_add(&plan->references, -1) == 1) {
        un_course_free(&plan->course, heap);
        un_release(heap, plan);
    }
}

static undine_status check_points(un_plan *plan, undine_error *error) {
    const undine_river_def *def = &plan->def;
    if (def->flow == UNDINE_RIVER_FLOW_SPEEDS && def->speed_bank > def->speed_top) {
        return UN_FAIL(error, UNDINE_INVALID, "speed.bank is %g, and must be no more than speed.top, which is %g m/s",
                       (double)def->speed_bank, (double)def->speed_top);
    }
    double lowest = MOST_LEVEL;
    plan->key = un_settings_hash(0, undine_river_settings(), &plan->def);
    for (uint32_t i = 0; i < plan->point_count; i++) {
        const undine_river_point_def *point = &plan->points[i];
        if (un_abs(point->position[1]) > MOST_LEVEL) {
            return UN_FAIL(error, UNDINE_INVALID, "the height of point %u is %g, and must be within %d m",
                           (unsigned)i + 1, point->position[1], MOST_LEVEL);
        }
        plan->lowered_points += point->position[1] > lowest ? 1 : 0;
        lowest = un_min(lowest, point->position[1]);
        plan->key = un_settings_hash(plan->key, undine_river_point_settings(), point);
    }
    return UNDINE_OK;
}

typedef struct drawing {
    un_plan *plan;
    un_knot *knots;
    uint32_t knot_count;
    double cell;
} drawing;

static double rows_in(const drawing *work, const un_knot *knot) {
    double width = 2 * un_min(knot->half_width, knot[1].half_width);
    double drop = knot->level - knot[1].level;
    double spacing = work->plan->def.cell_size > 0 ? work->cell : work->cell * un_clamp(width / 2, 0.2, 1);
    spacing = un_max(spacing, width / (work->plan->columns - 1) / 1.5);
    return un_floor(un_sqrt(knot->length * knot->length + 2 * drop * drop) / spacing + 1 - 1e-9);
}

static double count_rows(const drawing *work) {
    bool is_stated = work->plan->def.cell_size > 0;
    double widest = 0;
    double rows = 1;
    for (uint32_t i = 0; i < work->knot_count; i++) {
        widest = un_max(widest, 2 * work->knots[i].half_width);
    }
    double strips = un_min(un_floor(widest / work->cell / STRIP + 1.15), is_stated ? MOST_STRIPS : USUAL_MOST_STRIPS);
    work->plan->columns = STRIP * (uint32_t)un_max(strips, 2) + 1;
    for (uint32_t i = 0; i + 1 < work->knot_count; i++) {
        rows += rows_in(work, &work->knots[i]);
    }
    return rows;
}

static undine_status choose_grid(drawing *work, undine_error *error) {
    un_plan *plan = work->plan;
    work->cell = plan->def.cell_size > 0 ? (double)plan->def.cell_size : USUAL_CELL;
    while (plan->def.cell_size == 0 && work->cell < 32 && count_rows(work) * plan->columns > USUAL_MOST_NODES) {
        work->cell *= 2;
    }
    double rows = count_rows(work);
    if (rows * plan->columns > MOST_NODES) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "it needs %.0f nodes in cells of %g m, and may have %.0f: raise cell_size, or shorten it",
                       rows * plan->columns, work->cell, MOST_NODES);
    }
    plan->course.count = (uint32_t)rows;
    return UNDINE_OK;
}

static void place_stations(const drawing *work) {
    un_course *course = &work->plan->course;
    un_station *station = course->stations;
    for (uint32_t i = 0; i + 1 < work->knot_count; i++) {
        uint32_t rows = (uint32_t)rows_in(work, &work->knots[i]);
        for (uint32_t row = 0; row < rows + (i + 2 == work->knot_count); row++) {
            *station++ = un_knots_station(work->knots, work->knot_count, i, (double)row / rows);
        }
    }
    for (station = course->stations + 1; station < course->stations + course->count; station++) {
        double run = un_max(un_place_distance(station[-1].center, station->center), 1e-6);
        station->distance = station[-1].distance + run;
        station->slope = station[-1].slope = un_max(station[-1].level - station->level, 0) / run;
    }
}

/// A power of two that a quarter of the river is well under, so that most edits leave it as it is.
static double usual_slope(const drawing *work) {
    double slope = LEAST_USUAL_SLOPE;
    for (;;) {
        double lengths[2] = {0, 0};
        for (const un_knot *knot = work->knots; knot + 1 < work->knots + work->knot_count; knot++) {
            lengths[1.1 * (knot->level - knot[1].level) > slope * knot->length] += knot->length;
        }
        if (3 * lengths[0] >= lengths[1]) {
            return slope;
        }
        slope *= 2;
    }
}

/// The same discharge needs less depth where it is steep.
static void set_depths(const drawing *work) {
    const un_course *course = &work->plan->course;
    un_station *stations = course->stations;
    double usual = usual_slope(work);
    // `dug` holds the share until the river is laid.
    for (uint32_t i = 0; i < course->count; i++) {
        stations[i].dug = un_max(un_pow(usual / un_max(stations[i].slope, usual), 0.3), THINNEST);
        if (i > 0) {
            double run = un_place_distance(stations[i - 1].center, stations[i].center);
            stations[i].dug = un_min(stations[i].dug, stations[i - 1].dug + RECOVERY * run);
        }
    }
    for (uint32_t i = course->count; i-- > 0;) {
        if (i + 1 < course->count) {
            double run = un_place_distance(stations[i + 1].center, stations[i].center);
            stations[i].dug = un_min(stations[i].dug, stations[i + 1].dug + DRAWDOWN * run);
        }
        stations[i].depth = un_max((double)work->plan->def.depth * stations[i].dug + stations[i].depth, LEAST_DEPTH);
    }
}

static undine_status draw(drawing *work, un_heap *heap, undine_error *error) {
    un_plan *plan = work->plan;
    UN_TRY(check_points(plan, error));
    work->knot_count = un_knots_from(plan->points, plan->point_count, work->knots);
    if (work->knot_count < 2) {
        return UN_FAIL(error, UNDINE_INVALID, "it needs at least two points that are at different places on the map");
    }
    UN_TRY(choose_grid(work, error));
    plan->course.stations = un_allocate(heap, plan->course.count * sizeof(un_station));
    if (plan->course.stations == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    place_stations(work);
    set_depths(work);
    return un_course_index(&plan->course, heap, 1) ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

undine_status un_plan_create(un_heap *heap, const undine_river_def *def, un_array points, un_plan **made,
                             undine_error *error) {
    uint32_t room = points.count < UNDINE_MAX_RIVER_POINTS ? (uint32_t)points.count : UNDINE_MAX_RIVER_POINTS;
    drawing work = {un_allocate(heap, sizeof(un_plan) + room * sizeof(undine_river_point_def)),
                    .knots = un_allocate(heap, (room + 1) * sizeof(un_knot))};
    undine_status status = work.plan != NULL && work.knots != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
    if (work.plan != NULL) {
        work.plan->references = 1;
        work.plan->def = *def;
        work.plan->point_count = room;
    }
    if (status == UNDINE_OK) {
        status = un_settings_read_array(undine_river_point_settings(), work.plan->points, UNDINE_MAX_RIVER_POINTS,
                                        points, error);
    }
    status = status == UNDINE_OK ? draw(&work, heap, error) : status;
    un_release(heap, work.knots);
    un_plan_release(status != UNDINE_OK ? work.plan : NULL, heap);
    *made = status == UNDINE_OK ? work.plan : NULL;
    return status;
}
