// A window's grid, and what lies under it.
#include "river/window.h"

#include <string.h>

#include "math/elementary.h"
#include "river/channel.h"

#define LEAST_RUN_SHARE 0.25
/// In metres outside a river, from where one that joins it bends to its surface.
#define APPROACH 4.0

double un_window_run(const un_window *window, int row, int column) {
    const un_station *station = un_window_station(window, row);
    double own = un_station_ahead(station, un_spot_at(window, row + 1, column)->place);
    return un_max(own, un_max(LEAST_RUN_SHARE * un_place_distance(station->center, station[1].center), 1e-6));
}

static double member_of(const un_spot *spot, size_t member) {
    double value = 0;
    memcpy(&value, (const char *)spot + member, sizeof value);
    return value;
}

void un_window_gradient(const un_window *window, int row, int column, size_t member, double gradient[2]) {
    const un_station *station = un_window_station(window, row);
    int left = column > 0 ? column - 1 : column;
    int right = column + 1 < window->columns ? column + 1 : column;
    const un_spot *before = un_spot_at(window, row > 0 ? row - 1 : row, column);
    const un_spot *after = un_spot_at(window, row + 1 < window->rows ? row + 1 : row, column);
    double across =
        (member_of(un_spot_at(window, row, right), member) - member_of(un_spot_at(window, row, left), member)) /
        ((right - left) * un_window_spacing(window, row));
    double run = (row > 0 ? un_window_run(window, row - 1, column) : 0) +
                 (row + 1 < window->rows ? un_window_run(window, row, column) : 0);
    // Columns run askew where the width changes.
    double drift = un_station_across(station, after->place) - un_station_across(station, before->place);
    double along = (member_of(after, member) - member_of(before, member) - across * drift) / run;
    gradient[0] = along * station->ahead[0] - across * station->ahead[1];
    gradient[1] = along * station->ahead[1] + across * station->ahead[0];
}

/// It fades from its sides first, as a tongue.
static double presence_in_still_water(const un_station *station, double outward) {
    if (station->fade == 0) {
        return 1;
    }
    return (1 - un_smoothstep(0.1, 1, station->fade)) *
           (1 - un_smoothstep(0.88 - 0.88 * un_min(1.6 * station->fade, 1), 1, outward));
}

/// Takes on the other river's surface, and gives way to it from its near bank to its middle.
static void meet_river(const un_window *window, const un_station *station, int end, un_spot *spot) {
    const un_river *other = window->river->joins[end].river;
    const un_course *course = &other->course;
    const un_station *gate = &window->river->course.stations[window->river->joins[end].gate];
    un_offset offset;
    if (!un_course_locate(course, spot->place, &offset)) {
        return;
    }
    int side = un_course_nearest(course, gate->center).across > 0 ? UN_RIGHT : UN_LEFT;
    double reach = UN_BETWEEN(course, offset, reach[side]);
    double distance = UN_BETWEEN(course, offset, distance);
    double from_ends = un_min(distance - course->stations[other->joins[UN_SOURCE].gate].distance,
                              course->stations[course->count - 1].distance - distance);
    double inside = un_min(reach + (side == UN_RIGHT ? -offset.across : offset.across), from_ends - offset.past);
    spot->presence *= 1 - un_smoothstep(0, reach, inside);
    // While discharges are shared out, no river has a surface yet.
    double height = other->rows != NULL ? (double)un_river_height_at(other, offset) : station->level;
    spot->rise =
        (height - station->level) * un_smoothstep(-APPROACH, 0, inside) * un_smoothstep(0, 0.5, station->leans[end]);
}

static void sound_spot(const un_window *window, const un_ground *ground, const un_station *station, double across,
                       bool is_jet, un_spot *spot) {
    un_column column;
    double assumed =
        station->depth * un_channel_profile(&window->river->plan->def, un_abs(across) / station->half_width);
    double level = station->level + spot->rise;
    if (un_is_nan(un_ground_cross_resident(ground, spot->place[0], spot->place[1], &column))) {
        un_column_add(&column, (un_solid_span){-(double)INFINITY, level - assumed});
    }
    spot->depth = level - (double)un_column_ground(&column, level);
    // A waterfall fills little of the air behind it, and a jet keeps near the surface of a deep lake.
    spot->flowing = un_max(spot->depth, 0) * un_min(station->depth / un_max(station->dug, 1e-9), 1);
    // The flow runs straight into the rounding of a free end. Squeezed by that, it would make jets.
    spot->flowing = station->beyond > 0 && station->fade == 0 ? assumed : spot->flowing;
    spot->flowing -= is_jet ? un_max(spot->flowing - assumed, 0) * un_smoothstep(0, 0.4, station->fade) : 0;
    spot->flowing += un_max(assumed / 2 - spot->flowing, 0) * un_smoothstep(0, 0.4, station->fade);
}

void un_window_sound(const un_window *window, const un_ground *ground) {
    for (int row = 0; row < window->rows; row++) {
        const un_station *station = un_window_station(window, row);
        int end = un_river_end_of(window->river, window->first + (uint32_t)row);
        for (int column = 0; column < window->columns; column++) {
            un_spot *spot = un_spot_at(window, row, column);
            double across = column * un_window_spacing(window, row) - station->reach[UN_LEFT];
            *spot = (un_spot){.presence =
                                  presence_in_still_water(station, un_abs(2.0 * column / (window->columns - 1) - 1))};
            un_station_place(station, across, spot->place);
            if (window->river->joins[end].river != NULL && station->leans[end] > 0) {
                meet_river(window, station, end, spot);
            }
            sound_spot(window, ground, station, across, window->river->joins[end].river == NULL, spot);
        }
    }
}

void un_lone_row_sound(un_lone_row *lone, const un_river *river, const un_ground *ground, uint32_t row) {
    lone->window = (un_window){river, row, 1, (int)river->plan->columns, lone->spots, NULL};
    un_window_sound(&lone->window, ground);
}

double un_window_area(const un_window *window, int row) {
    double sum = 0;
    for (int column = 0; column + 1 < window->columns; column++) {
        sum += (un_spot_at(window, row, column)->flowing + un_spot_at(window, row, column + 1)->flowing) / 2;
    }
    return sum * un_window_spacing(window, row);
}

double un_window_discharge(const un_window *window, int row) {
    const undine_river_def *def = &window->river->plan->def;
    const un_station *station = un_window_station(window, row);
    // It wells up in a free end.
    double left = station->fade > 0 ? 1 : 1 - un_smoothstep(0, station->cap, station->beyond);
    if (def->flow != UNDINE_RIVER_FLOW_SPEEDS) {
        return left * un_max(station->discharge, 0);
    }
    double speed = (double)def->speed_base + (double)def->speed_slope * un_sqrt(station->slope);
    return left * un_min(speed, (double)def->speed_top) * un_window_area(window, row);
}
