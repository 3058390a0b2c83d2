// Where the water goes. Friction balances the slope everywhere, so the flow through a metre of width goes as the depth
// to the power 5/3, and has no sources: a stream function s then obeys div(grad(s) / conveyance) = 0, with 0 and 1 at
// the banks. Whatever the solver leaves of its error, every section passes the same discharge.
#include "math/elementary.h"
#include "river/window.h"

/// The flow leaves an edge that falls back faster than this, and closes in behind a rock at this rate.
#define CLOSING 0.2
/// The share of its conveyance that slack water loses.
#define SLACKNESS 0.96
/// That of dry ground, over the greatest in its row.
#define LEAK 1e-3
/// The tangent of the most that a join turns the current by.
#define MOST_VEER 1.0
#define TOLERANCE 1e-6

enum { MOST_STEPS = 200 };

/// `smoothed` is how far each node lies inside what is dry or in its lee.
static void find_lee(const un_window *window, int row) {
    un_spot *spots = un_spot_at(window, row, 0);
    double spacing = un_window_spacing(window, row);
    double rows_run = un_window_run(window, row + 1 < window->rows ? row : row - 1, window->columns / 2);
    double most = CLOSING * 0.7 * UN_ROWS_BEFORE * un_max(rows_run, spacing / 2);
    for (int way = 0; way < 2; way++) {
        double inside = most;
        for (int i = 0; i < window->columns; i++) {
            un_spot *spot = &spots[way == 0 ? i : window->columns - 1 - i];
            inside = spot->flowing > 0 ? 0 : un_min(inside + spacing, most);
            spot->smoothed = way == 0 ? inside : un_min(spot->smoothed, inside);
        }
    }
    for (int column = 0; column < window->columns; column++) {
        un_spot *spot = &spots[column];
        double left = row > 0 ? spot[-window->columns].smoothed - CLOSING * un_window_run(window, row - 1, column) : 0;
        spot->slack = un_smoothstep(0.25, 1.25, left / spacing);
        spot->smoothed = un_max(spot->smoothed, left);
    }
}

/// Also takes each row by itself as the first guess.
static void find_conveyances(const un_window *window, int row) {
    un_spot *spots = un_spot_at(window, row, 0);
    double greatest = 1e-6;
    for (un_spot *spot = spots; spot < spots + window->columns; spot++) {
        spot->conveyance = un_pow(spot->flowing, 5 / 3.0) * (1 - SLACKNESS * spot->slack);
        greatest = un_max(greatest, spot->conveyance);
    }
    for (un_spot *spot = spots; spot < spots + window->columns; spot++) {
        spot->conveyance = un_max(spot->conveyance, LEAK * greatest);
        spot->stream = spot > spots ? spot[-1].stream + spot[-1].conveyance + spot->conveyance : 0;
    }
    for (un_spot *spot = spots; spot < spots + window->columns; spot++) {
        spot->stream /= spots[window->columns - 1].stream;
    }
}

/// Also factors each row's own equations, for Thomas's algorithm.
static void tie_row(const un_window *window, int row) {
    double spacing = un_window_spacing(window, row);
    for (int column = 0; column + 1 < window->columns; column++) {
        un_spot *spot = un_spot_at(window, row, column);
        const un_spot *before = row > 0 ? spot - window->columns : NULL;
        double ahead = row + 1 < window->rows ? un_window_run(window, row, column) : 0;
        double behind = row > 0 ? un_window_run(window, row - 1, column) : 0;
        spot->ties[0] = (ahead + behind) / (spacing * (spot->conveyance + spot[1].conveyance));
        spot->ties[1] = ahead > 0 ? 2 * spacing / (ahead * (spot->conveyance + spot[window->columns].conveyance)) : 0;
        if (column > 0) {
            double own = spot[-1].ties[0] + spot->ties[0] + spot->ties[1] + (before != NULL ? before->ties[1] : 0);
            spot->pivot = 1 / (own - spot[-1].ties[0] * spot[-1].ties[0] * spot[-1].pivot);
        }
    }
}

/// Sets `product` from `direction`, and returns the sum of the two's products.
static double apply(const un_window *window) {
    int columns = window->columns;
    double sum = 0;
    for (int row = 0; row < window->rows; row++) {
        int up = row > 0 ? -columns : 0;
        int down = row + 1 < window->rows ? columns : 0;
        for (un_spot *spot = un_spot_at(window, row, 1); spot < un_spot_at(window, row, columns - 1); spot++) {
            double own = spot->direction;
            spot->product = spot[-1].ties[0] * (own - spot[-1].direction) + spot->ties[0] * (own - spot[1].direction) +
                            spot[up].ties[1] * (own - spot[up].direction) +
                            spot->ties[1] * (own - spot[down].direction);
            sum += own * spot->product;
        }
    }
    return sum;
}

/// Sets `smoothed` by solving each row alone for its residual, and returns the sum of the two's products.
static double precondition(const un_window *window) {
    double sum = 0;
    for (int row = 0; row < window->rows; row++) {
        un_spot *first = un_spot_at(window, row, 0);
        un_spot *last = first + window->columns - 1;
        first->smoothed = last->smoothed = 0;
        for (un_spot *spot = first + 1; spot < last; spot++) {
            spot->smoothed = (spot->residual + spot[-1].ties[0] * spot[-1].smoothed) * spot->pivot;
        }
        for (un_spot *spot = last - 1; spot > first; spot--) {
            spot->smoothed += spot->ties[0] * spot->pivot * spot[1].smoothed;
            sum += spot->smoothed * spot->residual;
        }
    }
    return sum;
}

/// Conjugate gradients.
static void solve(const un_window *window) {
    un_spot *end = un_spot_at(window, window->rows, 0);
    double energy = 0;
    for (un_spot *spot = window->spots; spot < end; spot++) {
        spot->direction = spot->stream;
        energy +=
            spot + 1 < end ? spot->ties[0] * (spot[1].stream - spot->stream) * (spot[1].stream - spot->stream) : 0;
    }
    apply(window);
    for (un_spot *spot = window->spots; spot < end; spot++) {
        spot->residual = -spot->product;
    }
    double before = (double)INFINITY;
    for (int step = 0; step < MOST_STEPS; step++) {
        double error = precondition(window);
        if (error <= TOLERANCE * energy) {
            return;
        }
        double kept = error / before;
        for (un_spot *spot = window->spots; spot < end; spot++) {
            spot->direction = spot->smoothed + kept * spot->direction;
        }
        double stride = error / apply(window);
        for (un_spot *spot = window->spots; spot < end; spot++) {
            spot->stream += stride * spot->direction;
            spot->residual -= stride * spot->product;
        }
        before = error;
    }
}

void un_window_find_streams(const un_window *window) {
    for (int row = 0; row < window->rows; row++) {
        find_lee(window, row);
        find_conveyances(window, row);
    }
    for (int row = 0; row < window->rows; row++) {
        tie_row(window, row);
    }
    solve(window);
}

/// Returns what then passes the row. The differences span three nodes, so each gets its own part of them.
static double aim_row(const un_window *window, int row) {
    const un_station *station = un_window_station(window, row);
    int last = window->columns - 1;
    double veer = un_clamp(station->veer / un_max(station->discharge, 1e-9), -MOST_VEER, MOST_VEER);
    double passing = 0;
    for (int column = 0; column <= last; column++) {
        un_spot *spot = un_spot_at(window, row, column);
        double gradient[2];
        un_window_gradient(window, row, column, offsetof(un_spot, stream), gradient);
        double around =
            spot[column > 0 ? -1 : 1].conveyance + 2 * spot->conveyance + spot[column < last ? 1 : -1].conveyance;
        double factor = un_pow(spot->flowing, 2 / 3.0) * (1 - SLACKNESS * spot->slack) * 4 / around;
        double forward = factor * (gradient[1] * station->ahead[0] - gradient[0] * station->ahead[1]);
        spot->velocity[0] = factor * gradient[1] - veer * forward * station->ahead[1];
        spot->velocity[1] = veer * forward * station->ahead[0] - factor * gradient[0];
        passing += forward * spot->flowing * (column == 0 || column == last ? 0.5 : 1);
    }
    return passing * un_window_spacing(window, row);
}

static void scale_row(const un_window *window, int row, double scale) {
    const undine_river_def *def = &window->river->plan->def;
    const un_station *station = un_window_station(window, row);
    bool is_set = def->flow == UNDINE_RIVER_FLOW_SPEEDS;
    for (un_spot *spot = un_spot_at(window, row, 0); spot < un_spot_at(window, row + 1, 0); spot++) {
        double own = un_place_distance(spot->velocity, (const double[2]){0, 0});
        double least =
            is_set && station->beyond == 0 ? (double)def->speed_bank * (1 - spot->slack * (spot->flowing > 0)) : 0;
        spot->speed = un_min(un_max(scale * own, least), is_set ? (double)def->speed_top : UNDINE_MAX_RIVER_SPEED);
        for (int axis = 0; axis < 2; axis++) {
            spot->velocity[axis] = spot->speed * (own > 1e-12 ? spot->velocity[axis] / own : station->ahead[axis]);
        }
    }
}

/// The share of its speed over the map that is left to a sheet, which falls no faster than it is free to.
static double free_fall_share(const un_window *window, int row, double speed) {
    const un_station *station = un_window_station(window, row);
    int lip = row;
    while (lip > 0 && row - lip < UN_ROWS_BEFORE / 2 + UN_ROWS_AFTER / 2 &&
           un_window_station(window, lip - 1)->slope > UN_FALL_SLOPE) {
        lip--;
    }
    double drop = un_window_station(window, lip)->level - station->level;
    double share =
        un_sqrt((1 + 2 * UN_GRAVITY * drop / un_max(speed * speed, 1e-9)) / (1 + station->slope * station->slope));
    return station->slope > UN_FALL_SLOPE ? un_min(share, 1) : 1;
}

void un_window_find_velocities(const un_window *window) {
    for (int row = 0; row < window->rows; row++) {
        double passing = aim_row(window, row);
        double discharge = passing > 1e-6 ? un_window_discharge(window, row) : 0;
        double mean = un_min(discharge / un_max(un_window_area(window, row), 1e-9), UNDINE_MAX_RIVER_SPEED);
        double share = free_fall_share(window, row, mean);
        scale_row(window, row, share * discharge / un_max(passing, 1e-6));
        window->summaries[row] = (un_sounded){
            .mean_depth = (float)(un_window_area(window, row) / (2 * un_window_station(window, row)->half_width)),
            .mean_speed = (float)(share * mean),
            .discharge = (float)discharge};
    }
}
