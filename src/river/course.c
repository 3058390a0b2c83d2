#include "river/course.h"

#include "math/elementary.h"

/// `PROBES` is how many stations are tried for a place that is far from all.
enum { SPAN = 8, PROBES = 64 };

double un_place_distance(const double one[2], const double other[2]) {
    return un_sqrt((one[0] - other[0]) * (one[0] - other[0]) + (one[1] - other[1]) * (one[1] - other[1]));
}

static un_bounds span_bounds(const void *spans, uint32_t index) {
    return ((const un_bounds *)spans)[index];
}

static uint32_t last_of_span(const un_course *course, uint32_t span) {
    return (span + 1) * SPAN < course->count ? (span + 1) * SPAN : course->count - 1;
}

bool un_course_index(un_course *course, un_heap *heap, double margin) {
    uint32_t count = (course->count + SPAN - 2) / SPAN;
    course->margin = margin;
    course->spans = un_allocate(heap, count * sizeof *course->spans);
    for (uint32_t span = 0; course->spans != NULL && span < count; span++) {
        for (uint32_t row = span * SPAN; row <= last_of_span(course, span); row++) {
            un_bounds own = un_bounds_round(course->stations[row].center, course->stations[row].half_width + margin);
            course->spans[span] = row == span * SPAN ? own : un_bounds_join(course->spans[span], own);
        }
    }
    return course->spans != NULL && un_cells_build(&course->cells, heap, course->spans, count, span_bounds);
}

void un_course_free(un_course *course, un_heap *heap) {
    un_cells_free(&course->cells, heap);
    un_release(heap, course->spans);
    un_release(heap, course->stations);
}

typedef struct search {
    const un_course *course;
    const double *place;
    /// To the nearest so far.
    double squared;
    un_offset best;
} search;

static void offer(search *state, uint32_t row, double share, double past) {
    const un_station *first = &state->course->stations[row];
    double across = un_station_across(first, state->place);
    across += (un_station_across(first + 1, state->place) - across) * share;
    double squared = across * across + past * past;
    if (squared < state->squared || (squared == state->squared && row < state->best.row)) {
        state->squared = squared;
        state->best = (un_offset){row, share, across, past};
    }
}

/// The nearest part is where the place goes from being ahead of the stations to being behind them.
static void scan(search *state, uint32_t first, uint32_t last) {
    const un_station *stations = state->course->stations;
    double before = un_station_ahead(&stations[first], state->place);
    if (first == 0 && before < 0) {
        offer(state, 0, 0, -before);
    }
    for (uint32_t row = first; row < last; row++) {
        double after = un_station_ahead(&stations[row + 1], state->place);
        if (before >= 0 && after < 0) {
            offer(state, row, before / (before - after), 0);
        }
        before = after;
    }
    if (last == state->course->count - 1 && before >= 0) {
        offer(state, last - 1, 1, before);
    }
}

bool un_course_locate(const un_course *course, const double place[2], un_offset *offset) {
    search state = {course, place, (double)INFINITY, {0}};
    un_candidates near = un_cells_at(&course->cells, place[0], place[1]);
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t span = near.indices[i];
        if (un_bounds_hold(&course->spans[span], place[0], place[1])) {
            scan(&state, span * SPAN, last_of_span(course, span));
        }
    }
    *offset = state.best;
    return state.squared < (double)INFINITY;
}

un_offset un_course_nearest(const un_course *course, const double place[2]) {
    search state = {course, place, (double)INFINITY, {0}};
    if (un_course_locate(course, place, &state.best)) {
        return state.best;
    }
    uint32_t stride = course->count / PROBES + 1;
    for (uint32_t row = 0; row + 1 < course->count; row += stride) {
        offer(&state, row, 0, un_abs(un_station_ahead(&course->stations[row], place)));
    }
    uint32_t row = state.best.row;
    scan(&state, row > stride ? row - stride : 0, row + stride < course->count ? row + stride : course->count - 1);
    return state.best;
}
