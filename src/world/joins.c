#include "world/joins.h"

#include "math/elementary.h"

/// In metres: an end joins a water from this far under its level to this far over it.
#define MOST_UNDER 1.5
#define MOST_OVER 1.0
/// Of the river: no gate is farther from its end.
#define MOST_SUNKEN_SHARE 0.45

typedef struct meeting {
    const un_waters *waters;
    const un_ground *ground;
    const un_water *river;
    int end;
    const un_water *other;
} meeting;

static const un_station *tip_of(const un_water *river, int end) {
    return &river->plan->course.stations[end == UN_SOURCE ? 0 : river->plan->course.count - 1];
}

/// The other water's level at a place, or NaN if it is not there.
static double level_at(const meeting *ends, const double place[2]) {
    const un_water *other = ends->other;
    if (other->type != UNDINE_WATER_RIVER) {
        bool is_dry = un_ground_uncarved(ends->ground, place[0], place[1]) > (double)other->def.level;
        return !is_dry && un_water_covers(other, place[0], place[1]) ? (double)other->def.level : (double)NAN;
    }
    const un_course *course = &other->plan->course;
    un_offset offset;
    bool holds = un_course_locate(course, place, &offset) && offset.past < 1 &&
                 un_abs(offset.across) < UN_BETWEEN(course, offset, half_width) + 0.5;
    return holds ? UN_BETWEEN(course, offset, level) : (double)NAN;
}

static bool is_near_level(const meeting *ends, const un_station *station, const double place[2]) {
    double over = station->level - level_at(ends, place);
    return over >= -MOST_UNDER && over <= MOST_OVER;
}

static bool is_fork(const meeting *ends);

/// Rivers that only end together do not join each other. Nor do those that begin together, unless as a fork.
static bool runs_on_from(const meeting *ends, const un_station *station) {
    const un_course *course = &ends->other->plan->course;
    un_offset offset = un_course_nearest(course, station->center);
    double distance = UN_BETWEEN(course, offset, distance);
    double length = course->stations[course->count - 1].distance;
    double room = un_min(station->half_width, length / 4);
    return length - distance > room && (ends->end == UN_MOUTH || distance > room || is_fork(ends));
}

/// An end on a beach counts if the water is just ahead of it.
static bool lies_over(const meeting *ends, const un_station *station) {
    if (ends->other->type == UNDINE_WATER_RIVER) {
        return is_near_level(ends, station, station->center) && runs_on_from(ends, station);
    }
    double run = (station->half_width + 2) * (ends->end == UN_SOURCE ? -1 : 1);
    const double ahead[2] = {station->center[0] + run * station->ahead[0],
                             station->center[1] + run * station->ahead[1]};
    return un_water_covers(ends->other, station->center[0], station->center[1]) &&
           (is_near_level(ends, station, station->center) || is_near_level(ends, station, ahead));
}

/// Whether the river has left its own banks.
static bool is_open(const meeting *ends, const un_station *station) {
    if (ends->other->type == UNDINE_WATER_RIVER) {
        return is_near_level(ends, station, station->center);
    }
    double sides[2][2];
    un_station_place(station, -station->half_width - 1, sides[0]);
    un_station_place(station, station->half_width + 1, sides[1]);
    return un_water_covers(ends->other, station->center[0], station->center[1]) &&
           (is_near_level(ends, station, sides[0]) || is_near_level(ends, station, sides[1]));
}

static uint32_t find_gate(const meeting *ends, double blend) {
    const un_course *own = &ends->river->plan->course;
    const un_station *tip = tip_of(ends->river, ends->end);
    int way = ends->end == UN_SOURCE ? 1 : -1;
    double farthest =
        un_min(MOST_SUNKEN_SHARE * own->stations[own->count - 1].distance, 4 * blend + 4 * tip->half_width);
    const un_station *gate = tip;
    while (un_abs(gate[way].distance - tip->distance) < farthest && is_open(ends, gate + way)) {
        gate += way;
    }
    return (uint32_t)(gate - own->stations);
}

static bool ends_over(const meeting *ends, const un_water *river, const un_water *other) {
    return river->plan->def.blend_mouth != 0 &&
           lies_over(&(meeting){ends->waters, ends->ground, river, UN_MOUTH, other}, tip_of(river, UN_MOUTH));
}

/// A river that ends where several begin joins the first of them, and the others branch from that.
static bool is_fork(const meeting *ends) {
    for (const un_water *feeder = ends->waters->list; feeder < ends->waters->list + ends->waters->count; feeder++) {
        if (feeder->plan != NULL && feeder != ends->river && feeder != ends->other &&
            ends_over(ends, feeder, ends->river) && ends_over(ends, feeder, ends->other)) {
            return un_water_precedes(ends->other, ends->river);
        }
    }
    return false;
}

/// Where one river runs on as another, the first one's mouth is their join.
static bool ends_in(const meeting *ends) {
    const un_course *course = &ends->other->plan->course;
    const un_station *mouth = tip_of(ends->other, UN_MOUTH);
    un_offset offset = un_course_nearest(course, ends->river->plan->course.stations->center);
    return ends_over(ends, ends->other, ends->river) && mouth->distance - UN_BETWEEN(course, offset, distance) <
                                                            un_max(8 * mouth->half_width, 0.25 * mouth->distance);
}

/// `best` is a meeting whose other water is the best so far, or null.
static void try_water(void *best, uint32_t index) {
    meeting *found = best;
    meeting ends = *found;
    ends.other = &ends.waters->list[index];
    if (ends.other != ends.river && lies_over(&ends, tip_of(ends.river, ends.end)) &&
        !(ends.end == UN_SOURCE && ends.other->type == UNDINE_WATER_RIVER && ends_in(&ends)) &&
        (found->other == NULL || un_water_wins_tie(ends.other, found->other))) {
        *found = ends;
    }
}

un_join un_join_find(const un_waters *waters, const un_ground *ground, const un_water *river, int end) {
    const un_plan *plan = river->plan;
    const un_station *tip = tip_of(river, end);
    meeting best = {waters, ground, river, end, NULL};
    if ((end == UN_SOURCE ? plan->def.blend_source : plan->def.blend_mouth) != 0) {
        un_waters_visit_place(waters, tip->center[0], tip->center[1], try_water, &best);
    }
    if (best.other == NULL) {
        return (un_join){.gate = (uint32_t)(tip - plan->course.stations)};
    }
    return (un_join){best.other->handle, NULL, (double)best.other->def.level,
                     find_gate(&best, un_blend_length(&plan->def, end))};
}
