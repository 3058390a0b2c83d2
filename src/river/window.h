// The rows that one reach is solved in: its own, and enough on both sides that it does not feel where they end.
#pragma once

#include "river/river.h"

/// How many rows upstream and downstream count for a reach.
enum { UN_ROWS_BEFORE = 56, UN_ROWS_AFTER = 24, UN_MOST_COLUMNS = 129 };

/// One node while it is solved.
typedef struct un_spot {
    double place[2];
    /// Down to the bed, and the part of that in which the water flows.
    double depth;
    double flowing;
    double presence;
    /// Of the surface over the station's level.
    double rise;
    /// From 0 to 1, in the lee of what stands in the way.
    double slack;
    /// The discharge through a metre of width, for a given slope.
    double conveyance;
    double stream;
    double velocity[2];
    double speed;
    double standing;
    double churn;
    double froth;
    double carry[2];

    // The solver's.

    /// How strongly it is tied to the node on its right, and to the one downstream.
    double ties[2];
    double pivot;
    double residual;
    double smoothed;
    double direction;
    double product;
} un_spot;

typedef struct un_window {
    const un_river *river;
    /// In the river's course.
    uint32_t first;
    int rows;
    int columns;
    un_spot *spots;
    /// For each row.
    un_sounded *summaries;
} un_window;

static inline un_spot *un_spot_at(const un_window *window, int row, int column) {
    return &window->spots[row * window->columns + column];
}

static inline const un_station *un_window_station(const un_window *window, int row) {
    return &window->river->course.stations[window->first + (uint32_t)row];
}

/// Between two nodes of a row.
static inline double un_window_spacing(const un_window *window, int row) {
    const un_station *station = un_window_station(window, row);
    return (station->reach[UN_LEFT] + station->reach[UN_RIGHT]) / (window->columns - 1);
}

/// From a row to the next at a column. Inside a bend it is held to a share of that at the centre.
double un_window_run(const un_window *window, int row, int column);

/// Along x and z, of the member of the spots that is `member` bytes into one.
void un_window_gradient(const un_window *window, int row, int column, size_t member, double gradient[2]);

/// The stages of a solve, in their order.
void un_window_sound(const un_window *window, const un_ground *ground);
void un_window_find_streams(const un_window *window);
void un_window_find_velocities(const un_window *window);
void un_window_raise_waves(const un_window *window);
void un_window_churn(const un_window *window);
void un_window_carry(const un_window *window);

/// Of a row that has been sounded, in square metres.
double un_window_area(const un_window *window, int row);

/// What passes it.
double un_window_discharge(const un_window *window, int row);

/// A window of one row, which is only sounded.
typedef struct un_lone_row {
    un_window window;
    un_spot spots[UN_MOST_COLUMNS];
} un_lone_row;

void un_lone_row_sound(un_lone_row *lone, const un_river *river, const un_ground *ground, uint32_t row);
