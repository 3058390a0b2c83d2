// From a plan to a course on the ground: its ends, the level that meets other waters, and the edges of its grid.
#include <string.h>

#include "base/compiler.h"
#include "base/hash.h"
#include "math/elementary.h"
#include "river/channel.h"
#include "river/river.h"

/// In metres: the longest that a free end's rounding is, and the most by which the grid reaches under a carved bank.
#define LONGEST_CAP 2.0
#define MOST_UNDERLAP 1.0
/// A jet in still water grows by this share of its width as it fades.
#define SPREAD 0.9
/// In metres: how far behind a waterfall's sheet its rock is.
#define RECESS 0.8

enum { MOST_ADDED_ROWS = 256 };

/// What is added past one end.
typedef struct ending {
    const un_station *gate;
    uint32_t rows;
    double length;
    /// Of the points that lie past the gate.
    double sunken;
} ending;

static bool is_on_terrain(const un_ground *ground, const un_station *station) {
    return !un_is_nan(un_ground_uncarved(ground, station->center[0], station->center[1]));
}

static double cap_of(const un_station *station) {
    return un_min(station->half_width, LONGEST_CAP);
}

static ending ending_of(const un_river *river, const un_ground *ground, int end) {
    const un_plan *plan = river->plan;
    const un_station *gate = &plan->course.stations[river->joins[end].gate];
    const un_station *tip = &plan->course.stations[end == UN_SOURCE ? 0 : plan->course.count - 1];
    double sunken = river->joins[end].river == NULL ? un_abs(tip->distance - gate->distance) : 0;
    double length = un_max(un_blend_length(&plan->def, end), sunken + un_blend_length(&plan->def, end) / 2);
    if (river->joins[end].water.id == 0) {
        length = un_channel_is_dug(&plan->def) && is_on_terrain(ground, gate) ? cap_of(gate) : 0;
    }
    double spacing = un_max(un_place_distance(gate->center, gate[end == UN_SOURCE ? 1 : -1].center),
                            gate->half_width / (plan->columns - 1));
    return (ending){gate, length > 0 ? (uint32_t)un_min(length / spacing + 4, MOST_ADDED_ROWS) : 0, length, sunken};
}

/// A joined end goes straight on, and stops digging before it could cut a trench or a far bank.
static un_station added_station(const un_join *join, const ending *past, int end, uint32_t row) {
    un_station station = *past->gate;
    double share = (double)row / past->rows;
    double run = share * past->length;
    for (int axis = 0; axis < 2; axis++) {
        station.center[axis] += (end == UN_SOURCE ? -run : run) * station.ahead[axis];
    }
    station.distance += end == UN_SOURCE ? -run : run;
    station.beyond = run;
    if (join->water.id != 0) {
        double digging = (past->sunken + past->length) / 2;
        if (join->river != NULL) {
            const un_course *other = &join->river->course;
            digging = un_min(digging, other->stations[un_course_nearest(other, past->gate->center).row].half_width);
        }
        station.fade = share;
        station.beyond = un_max(run - digging, 0);
        station.dug *= 1 - un_smoothstep(past->sunken, digging, run);
        station.half_width *= join->river == NULL ? 1 + SPREAD * share : 1;
    }
    return station;
}

static void extend(un_river *river, const ending endings[2]) {
    un_station *stations = river->course.stations;
    uint32_t own = (uint32_t)(endings[UN_MOUTH].gate - endings[UN_SOURCE].gate) + 1;
    memcpy(stations + endings[UN_SOURCE].rows, endings[UN_SOURCE].gate, own * sizeof *stations);
    river->joins[UN_SOURCE].gate = endings[UN_SOURCE].rows;
    river->joins[UN_MOUTH].gate = endings[UN_SOURCE].rows + own - 1;
    for (un_station *station = stations; station < stations + river->course.count; station++) {
        station->edges[UN_LEFT] = station->edges[UN_RIGHT] = station->half_width;
        station->dug = station->depth;
        station->cap = cap_of(station);
    }
    for (int end = 0; end < 2; end++) {
        uint32_t gate = river->joins[end].gate;
        ending past = {&stations[gate], endings[end].rows, endings[end].length, endings[end].sunken};
        for (uint32_t row = 1; row <= past.rows; row++) {
            stations[end == UN_SOURCE ? gate - row : gate + row] = added_station(&river->joins[end], &past, end, row);
        }
    }
}

static void meet_level(un_river *river, int end) {
    const un_join *join = &river->joins[end];
    un_station *stations = river->course.stations;
    un_station gate = stations[join->gate];
    double own = stations[river->joins[UN_MOUTH].gate].distance - stations[river->joins[UN_SOURCE].gate].distance;
    double length = un_min(un_blend_length(&river->plan->def, end), own / 2);
    for (un_station *station = stations; station < stations + river->course.count; station++) {
        double inward = (station->distance - gate.distance) * (end == UN_SOURCE ? 1 : -1);
        // Rounded, so that an edit far upstream seldom changes it.
        inward = un_round(inward * 4096) / 4096;
        station->leans[end] = 1 - un_smoothstep(0, length, inward);
        double level = inward > 0 ? station->level + (join->level - gate.level) * station->leans[end] : join->level;
        station->level = end == UN_SOURCE ? un_min(level, join->level) : un_max(level, join->level);
    }
}

static void set_slopes(const un_course *course) {
    for (un_station *station = course->stations + 1; station < course->stations + course->count; station++) {
        station->level = un_min(station->level, station[-1].level);
        station->slope = station[-1].slope =
            (station[-1].level - station->level) / un_max(un_place_distance(station[-1].center, station->center), 1e-6);
    }
}

/// The terrain's samples would poke through a thin sheet.
static void recess_falls(const un_course *course) {
    const un_station *end = course->stations + course->count;
    for (un_station *station = course->stations; station < end; station++) {
        for (const un_station *next = station + 1;
             next < end && un_place_distance(station->center, next->center) < RECESS; next++) {
            double bed = next->level - next->dug;
            station->dug = next[-1].slope > UN_FALL_SLOPE ? un_max(station->dug, station->level - bed) : station->dug;
        }
    }
}

/// Inside a bend the grid ends where another station is nearer, so it never folds over itself.
static void clip_in_bends(const un_course *course, uint32_t row, int way) {
    un_station *station = &course->stations[row];
    double farthest = 3 * un_max(station->reach[UN_LEFT], station->reach[UN_RIGHT]);
    for (int64_t other = (int64_t)row + way, step = 1; other >= 0 && other < course->count; other += way * step) {
        const double *center = course->stations[other].center;
        double apart = un_place_distance(center, station->center);
        double across = un_station_across(station, center);
        double *reach = &station->reach[across > 0 ? UN_RIGHT : UN_LEFT];
        if (apart > farthest) {
            return;
        }
        // The two arms of a hairpin overlap a little, or a crack would show between them.
        double limit = (apart > station->half_width / 2 && un_abs(across) > apart / 2 ? 1.03 : 0.99) * apart * apart /
                       un_max(2 * un_abs(across), 1e-12);
        *reach = un_clamp(limit, 1e-3, *reach);
        step = 1 + (other - row) * way / 16;
    }
}

/// A terrain that is too coarse for it is dug wider than it is, and it fills that.
static double underlap_of(const un_ground *ground, const un_station *station) {
    double cell = un_ground_cell_size(ground, station->center[0], station->center[1]);
    double slack = un_channel_slack(cell, station->half_width);
    return slack > 0 ? un_min(slack + cell, UN_MOST_SLACK) : un_min(0.4 * station->half_width, MOST_UNDERLAP);
}

static void set_edges(const un_river *river, const un_ground *ground, uint32_t row) {
    const undine_river_def *def = &river->plan->def;
    un_station *station = &river->course.stations[row];
    station->has_terrain = is_on_terrain(ground, station);
    bool underlaps = def->carve != 0 && def->bed_scanned == 0 && station->has_terrain;
    for (int side = 0; side < 2; side++) {
        station->reach[side] = station->half_width + (underlaps ? underlap_of(ground, station) : 0);
        double bank = def->bed_scanned != 0
                          ? un_channel_find_bank(ground, station, side, station->level + (double)def->bed_tolerance,
                                                 station->edges[side], true)
                          : (double)NAN;
        station->edges[side] = un_is_nan(bank) ? station->edges[side] : un_max(bank, 1e-3);
    }
    clip_in_bends(&river->course, row, -1);
    clip_in_bends(&river->course, row, 1);
}

/// Counts them, and notes them too if there is room for that.
static void find_falls(un_river *river) {
    const un_station *stations = river->course.stations;
    river->fall_count = 0;
    for (uint32_t lip = 0, row = 0; row < river->course.count; row++) {
        if (stations[row].slope > UN_FALL_SLOPE && row + 1 < river->course.count) {
            continue;
        }
        if (row > lip && river->falls != NULL) {
            river->falls[river->fall_count] =
                (undine_waterfall){0, {lip, row}, (float)(stations[lip].level - stations[row].level)};
        }
        river->fall_count += row > lip ? 1 : 0;
        lip = row + 1;
    }
}

static uint64_t key_of(const un_station *at) {
    const double facts[] = {at->center[0], at->center[1], at->ahead[0], at->ahead[1], at->half_width, at->level,
                            at->slope,     at->depth,     at->edges[0], at->edges[1], at->reach[0],   at->reach[1],
                            at->dug,       at->beyond,    at->cap,      at->fade};
    uint64_t key = at->has_terrain;
    for (size_t i = 0; i < UN_COUNT_OF(facts); i++) {
        key = un_hash_double(key, facts[i]);
    }
    return key;
}

bool un_river_lay(un_river *river, un_heap *heap, const un_ground *ground) {
    un_course *course = &river->course;
    const ending endings[2] = {ending_of(river, ground, UN_SOURCE), ending_of(river, ground, UN_MOUTH)};
    course->count = endings[0].rows + (uint32_t)(endings[1].gate - endings[0].gate) + 1 + endings[1].rows;
    course->stations = un_allocate(heap, course->count * sizeof *course->stations);
    if (course->stations == NULL) {
        return false;
    }
    extend(river, endings);
    for (int end = 0; end < 2; end++) {
        if (river->joins[end].water.id != 0) {
            meet_level(river, end);
        }
    }
    set_slopes(course);
    if (un_channel_is_dug(&river->plan->def)) {
        recess_falls(course);
    }
    double underlap = MOST_UNDERLAP;
    for (uint32_t row = 0; row < course->count; row++) {
        set_edges(river, ground, row);
        un_station *station = &course->stations[row];
        un_bounds own = un_bounds_round(station->center, un_max(station->reach[UN_LEFT], station->reach[UN_RIGHT]));
        underlap = un_max(underlap, un_floor(un_max(station->reach[UN_LEFT], station->reach[UN_RIGHT]) -
                                             station->half_width + 0.999));
        station->key = key_of(station);
        river->bounds = row > 0 ? un_bounds_join(river->bounds, own) : own;
    }
    find_falls(river);
    river->falls = un_allocate(heap, (river->fall_count + 1) * sizeof *river->falls);
    find_falls(river);
    return river->falls != NULL && un_course_index(course, heap, underlap + un_channel_margin(&river->plan->def));
}
