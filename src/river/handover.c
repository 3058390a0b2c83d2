// Where rivers overlap, their currents add up. So what one loses as it fades, the other must gain at the same place.
#include "river/handover.h"

#include "math/elementary.h"
#include "river/channel.h"
#include "river/window.h"

/// Shares are counted in whole steps, so that they add up to exactly all.
#define STEPS 0x1p30

/// How much of the discharge is still the river's own at each node of a row.
typedef struct carried {
    un_lone_row row;
    int64_t shares[UN_MOST_COLUMNS];
} carried;

double un_handover_distance(const un_river *river, int end, const double place[2]) {
    const un_course *course = &river->joins[end].river->course;
    un_offset offset = un_course_nearest(course, place);
    return UN_BETWEEN(course, offset, distance);
}

double un_handover_drawn(const un_river *river, const un_station *station) {
    const un_river *other = river->joins[UN_SOURCE].river;
    if (other == NULL || station->leans[UN_SOURCE] == 0 || other->joins[UN_SOURCE].water.id != 0) {
        return 1;
    }
    const un_station *source = &other->course.stations[other->joins[UN_SOURCE].gate];
    double below = un_handover_distance(river, UN_SOURCE, station->center) - source->distance;
    return un_max(un_smoothstep(0, source->half_width, below), un_smoothstep(1, 0.5, station->leans[UN_SOURCE]));
}

static void weigh(carried *own, const un_river *river, const un_ground *ground, int end, uint32_t row) {
    un_lone_row_sound(&own->row, river, ground, row);
    un_spot *spots = own->row.spots;
    double whole = 1e-12;
    const un_station *station = &river->course.stations[row];
    for (un_spot *spot = spots; spot < spots + river->plan->columns; spot++) {
        // Where a mouth's banks fall back, its current does not spread at once.
        double outward = un_abs(un_station_across(station, spot->place)) / station->half_width;
        double channel = station->depth * un_channel_profile(&river->plan->def, outward);
        spot->conveyance = un_pow(end == UN_MOUTH ? un_min(spot->flowing, channel) : spot->flowing, 5 / 3.0);
        whole += spot->conveyance;
    }
    double drawn = un_handover_drawn(river, station);
    for (uint32_t i = 0; i < river->plan->columns; i++) {
        double wet = un_clamp(spots[i].depth / (spots[i].flowing + 1e-9), 0, 1);
        own->shares[i] = (int64_t)(STEPS * drawn * spots[i].presence * wet * spots[i].conveyance / whole);
    }
}

static double place_in(const un_handover *handover, double distance) {
    return un_clamp((distance - handover->first) / handover->spacing, 0, UN_HANDOVER_MARKS - 1);
}

/// The row farthest from the end that still leans on the other river.
static uint32_t innermost_row(const un_river *river, int end) {
    uint32_t row = river->joins[end].gate;
    int way = end == UN_SOURCE ? 1 : -1;
    while (river->course.stations[row].leans[end] > 0 && un_river_end_of(river, row + (uint32_t)way) == end) {
        row += (uint32_t)way;
    }
    return row;
}

static un_handover span_of(const un_river *river, int end, uint32_t inner, uint32_t outer) {
    const un_station *stations = river->course.stations;
    const un_station *gate = &stations[river->joins[end].gate];
    double radius =
        un_max(un_abs(stations[inner].distance - gate->distance), un_abs(stations[outer].distance - gate->distance)) +
        gate->half_width;
    return (un_handover){
        un_handover_distance(river, end, gate->center) - radius, 2 * radius / (UN_HANDOVER_MARKS - 1), {0}};
}

un_handover un_handover_find(const un_river *river, const un_ground *ground, int end) {
    uint32_t inner = innermost_row(river, end);
    uint32_t outer = end == UN_SOURCE ? 0 : river->course.count - 1;
    un_handover handover = span_of(river, end, inner, outer);
    int64_t sums[UN_HANDOVER_MARKS] = {0};
    // Of the row before, which is nearer to the end.
    int64_t outside[UN_MOST_COLUMNS] = {0};
    double marks[UN_MOST_COLUMNS];
    for (uint32_t step = 0, steps = end == UN_SOURCE ? inner : outer - inner; step <= steps; step++) {
        carried own;
        weigh(&own, river, ground, end, end == UN_SOURCE ? step : outer - step);
        for (uint32_t i = 0; i < river->plan->columns; i++) {
            double mark = place_in(&handover, un_handover_distance(river, end, own.row.spots[i].place));
            sums[(int)un_min((step > 0 ? (mark + marks[i]) / 2 : mark) + 1, UN_HANDOVER_MARKS - 1)] +=
                own.shares[i] - outside[i];
            outside[i] = own.shares[i];
            marks[i] = mark;
        }
    }
    for (int mark = 1; mark < UN_HANDOVER_MARKS; mark++) {
        sums[mark] += sums[mark - 1];
    }
    double whole = (double)sums[UN_HANDOVER_MARKS - 1];
    for (int mark = 1; mark < UN_HANDOVER_MARKS; mark++) {
        bool is_dammed = whole < STEPS / 2;
        handover.shares[mark] =
            is_dammed ? (float)(2 * mark >= UN_HANDOVER_MARKS) : (float)((double)sums[mark] / whole);
    }
    return handover;
}

double un_handover_share(const un_handover *handover, double distance) {
    double place = place_in(handover, distance);
    int mark = (int)un_min(place, UN_HANDOVER_MARKS - 2);
    double before = (double)handover->shares[mark];
    return before + ((double)handover->shares[mark + 1] - before) * (place - mark);
}
