// The velocity that carries a river's patterns: its own, made so even that they are never drawn out into streaks.
#include <undine/generated/constants.h>

#include "math/elementary.h"
#include "river/window.h"

/// In 1/s.
#define MOST_SHEAR (1 / (double)UNDINE_FLOW_CYCLE)
/// In m/s: a dry node holds nothing down.
#define UNBOUND 30.0

/// Makes `smoothed` the highest field under it whose slope is nowhere over MOST_SHEAR.
static void limit_slopes(const un_window *window) {
    int count = window->rows * window->columns;
    for (int step = 0; step < 2 * count; step++) {
        int way = step < count ? -1 : 1;
        int index = step < count ? step : 2 * count - 1 - step;
        int row = index / window->columns;
        int column = index % window->columns;
        un_spot *spot = &window->spots[index];
        if (column + way >= 0 && column + way < window->columns) {
            spot->smoothed = un_min(spot->smoothed, spot[way].smoothed + MOST_SHEAR * un_window_spacing(window, row));
        }
        if (row + way >= 0 && row + way < window->rows) {
            double run = spot[way < 0 ? -window->columns : 0].pivot;
            spot->smoothed = un_min(spot->smoothed, spot[way * window->columns].smoothed + MOST_SHEAR * run);
        }
    }
}

/// Sets `smoothed` to a signed part of the velocity, and `pivot` to the run to the next row.
static void take_part(const un_window *window, int row, bool is_across, double sign) {
    const double *ahead = un_window_station(window, row)->ahead;
    const double way[2] = {is_across ? -ahead[1] : ahead[0], is_across ? ahead[0] : ahead[1]};
    for (int column = 0; column < window->columns; column++) {
        un_spot *spot = un_spot_at(window, row, column);
        spot->pivot = row + 1 < window->rows ? un_window_run(window, row, column) : 0;
        spot->smoothed = spot->flowing > 0 ? sign * (spot->velocity[0] * way[0] + spot->velocity[1] * way[1]) : UNBOUND;
    }
}

/// A mean of the nearest such fields under and over the velocity, which is the velocity wherever that is even enough.
/// Downstream the upper one counts for most, since the fast water has the foam.
void un_window_carry(const un_window *window) {
    static const double shares[4] = {0.2, -0.8, 0.5, -0.5};
    for (int pass = 0; pass < 4; pass++) {
        for (int row = 0; row < window->rows; row++) {
            take_part(window, row, pass >= 2, shares[pass] > 0 ? 1 : -1);
        }
        limit_slopes(window);
        for (un_spot *spot = window->spots; spot < un_spot_at(window, window->rows, 0); spot++) {
            spot->carry[pass / 2] += shares[pass] * spot->smoothed;
        }
    }
}
