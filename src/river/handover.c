// Where rivers overlap, their currents add up. So what one loses as it fades, the other must gain at the same place.
#include "river/handover.h"

#include "math/elementary.h"
#include "river/window.h"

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
        un_handover_distance(river, end, gate->center) - radius, 2 * radius / (UN_HANDOVER_MARKS - 1), {0}, {0}};
}

/// The share of the flow that is solved at a node which a query finds there.
static double kept_at(const un_window *window, int row, int column, double drawn) {
    const un_spot *spot = un_spot_at(window, row, column);
    return drawn * spot->presence * (spot->flowing > 0 ? un_clamp(spot->depth / spot->flowing, 0, 1) : 1);
}

/// What a cell gains of the discharge: how the kept share grows along its streamlines.
static double gain_in(const un_window *window, int row, int column, const double drawn[2]) {
    double kept[2];
    double stream[2];
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        int from = column + diagonal;
        int to = column + 1 - diagonal;
        kept[diagonal] = kept_at(window, row + 1, to, drawn[1]) - kept_at(window, row, from, drawn[0]);
        stream[diagonal] = un_spot_at(window, row + 1, to)->stream - un_spot_at(window, row, from)->stream;
    }
    return (kept[1] * stream[0] - kept[0] * stream[1]) / 2;
}

static void deposit(un_handover *handover, const un_course *other, const double place[2], double share) {
    un_offset offset = un_course_nearest(other, place);
    double at = place_in(handover, UN_BETWEEN(other, offset, distance)) + 0.5;
    int mark = (int)un_clamp(at, 1, UN_HANDOVER_MARKS - 2);
    double later = un_clamp(at - mark, 0, 1);
    for (int next = 0; next < 2; next++) {
        double part = share * (next == 0 ? 1 - later : later);
        handover->shares[mark + next] += (float)part;
        handover->moments[mark + next] += (float)(part * offset.across);
    }
}

static void add_gains(const un_window *window, int end, int row, un_handover *handover) {
    const un_river *river = window->river;
    const un_station *station = un_window_station(window, row);
    const double drawn[2] = {un_handover_drawn(river, station), un_handover_drawn(river, station + 1)};
    for (int column = 0; column + 1 < window->columns; column++) {
        const double *corners[2] = {un_spot_at(window, row, column)->place,
                                    un_spot_at(window, row + 1, column + 1)->place};
        const double middle[2] = {(corners[0][0] + corners[1][0]) / 2, (corners[0][1] + corners[1][1]) / 2};
        double gain = gain_in(window, row, column, drawn) * (end == UN_SOURCE ? 1 : -1);
        if (gain != 0) {
            deposit(handover, &river->joins[end].river->course, middle, gain);
        }
    }
}

static void gather(const un_window *window, int end, un_handover *handover) {
    for (int row = 0; row + 1 < window->rows; row++) {
        add_gains(window, end, row, handover);
    }
    for (int mark = 1; mark < UN_HANDOVER_MARKS; mark++) {
        handover->shares[mark] += handover->shares[mark - 1];
        handover->moments[mark] += handover->moments[mark - 1];
    }
    float whole = handover->shares[UN_HANDOVER_MARKS - 1];
    bool is_dammed = whole < 0.5f;
    for (int mark = 1; mark < UN_HANDOVER_MARKS; mark++) {
        handover->shares[mark] = is_dammed ? (float)(2 * mark >= UN_HANDOVER_MARKS) : handover->shares[mark] / whole;
        handover->moments[mark] = is_dammed ? 0 : handover->moments[mark] / whole;
    }
}

bool un_handover_find(un_river *river, un_heap *heap, const un_ground *ground, int end) {
    uint32_t inner = innermost_row(river, end);
    uint32_t outer = end == UN_SOURCE ? 0 : river->course.count - 1;
    un_window window = {river, end == UN_SOURCE ? 0 : inner, (int)(end == UN_SOURCE ? inner : outer - inner) + 1,
                        .columns = (int)river->plan->columns};
    window.spots = un_allocate(heap, (size_t)window.rows * (size_t)window.columns * sizeof *window.spots);
    if (window.spots == NULL) {
        return false;
    }
    un_window_sound(&window, ground);
    un_window_find_streams(&window);
    river->handovers[end] = span_of(river, end, inner, outer);
    gather(&window, end, &river->handovers[end]);
    un_release(heap, window.spots);
    return true;
}

static double between_marks(const un_handover *handover, const float *values, double distance) {
    double place = place_in(handover, distance);
    int mark = (int)un_min(place, UN_HANDOVER_MARKS - 2);
    double before = (double)values[mark];
    return before + ((double)values[mark + 1] - before) * (place - mark);
}

double un_handover_share(const un_handover *handover, double distance) {
    return between_marks(handover, handover->shares, distance);
}

double un_handover_veer(const un_handover *handover, double distance) {
    double before = between_marks(handover, handover->moments, distance - handover->spacing);
    return (before - between_marks(handover, handover->moments, distance + handover->spacing)) /
           (2 * handover->spacing);
}
