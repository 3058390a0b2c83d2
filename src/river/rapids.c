// What fast water does to its surface: standing waves and churning.
#include "base/hash.h"
#include "math/elementary.h"
#include "river/window.h"

/// The share of a standing wave that is lost in each radian.
#define DAMPING 0.1
/// Of the velocity head: how much the bed's unseen stones raise and lower the surface. They are this many metres apart.
#define STONINESS 0.8
#define STONE_SPACING 1.9
/// A wave breaks at these shares of the depth, and of its length over 2 pi.
#define HIGHEST_WAVE 0.4
#define STEEPEST_WAVE 0.4
/// Of the velocity head.
#define CLIMBED_SHARE 0.5
/// Of twice the velocity head, and in metres.
#define HEAPING 0.12
#define HIGHEST_HEAP 0.16
/// In seconds: how long churned water stays white, and how long its speed is remembered.
#define CHURN_SECONDS 1.5
#define MOMENTUM_SECONDS 0.9

/// From -1 to 1.
static double stones_at(const double place[2], uint32_t seed) {
    double cell[2];
    double share[2];
    for (int axis = 0; axis < 2; axis++) {
        double turned = (0.8 * place[axis] + (axis == 0 ? 0.6 : -0.6) * place[1 - axis]) / STONE_SPACING;
        cell[axis] = un_floor(turned);
        share[axis] = un_smoothstep(0, 1, turned - cell[axis]);
    }
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        uint64_t hash = un_hash_double(un_hash_double(seed, cell[0] + (corner & 1)), cell[1] + (corner >> 1));
        sum += ((corner & 1) != 0 ? share[0] : 1 - share[0]) * (corner > 1 ? share[1] : 1 - share[1]) *
               (2 * un_hash_to_unit(hash) - 1);
    }
    return sum;
}

static double stoniness(const un_window *window) {
    return un_smoothstep(0.02, 0.055, (double)window->river->plan->def.bed_roughness);
}

static double froude_of(const un_spot *spot) {
    return spot->speed / un_sqrt(UN_GRAVITY * (spot->flowing + 0.05));
}

/// The share of its own relief that the surface keeps. Near a gate, the water that it joins would show in each trough.
static double own_share(const un_window *window, int row) {
    const un_station *station = un_window_station(window, row);
    return un_smoothstep(0.98, 0.7, un_max(station->leans[UN_SOURCE], station->leans[UN_MOUTH]));
}

/// Water climbs no higher than its speed takes it. What floats would be caught for good before such a rise.
static double highest_climb(const un_spot *spot) {
    return CLIMBED_SHARE * spot->speed * spot->speed / (2 * UN_GRAVITY) + 1e-4;
}

static double falling(const un_station *station) {
    return un_smoothstep(UN_FALL_SLOPE / 2, 2 * UN_FALL_SLOPE, station->slope);
}

/// Mixes each value with its neighbours, by a share of up to a third.
static void spread_across(double *values, int count, double share) {
    double before = values[0];
    for (int i = 0; i < count; i++) {
        double own = values[i];
        values[i] += share * (before + values[i + 1 < count ? i + 1 : i] - 2 * own);
        before = own;
    }
}

/// For each column, as it is carried down the rows.
typedef struct wave_train {
    /// What Bernoulli's law and the stones ask of the surface.
    double head[UN_MOST_COLUMNS];
    double asked[UN_MOST_COLUMNS];
    /// The free wave, as a complex number.
    double wave[2][UN_MOST_COLUMNS];
} wave_train;

/// A wave stands still if it travels upstream as fast as the water flows. Each change in what is asked starts one.
static void advance_wave(const un_window *window, int row, int column, wave_train *train) {
    un_spot *spot = un_spot_at(window, row, column);
    const un_spot *before = spot - window->columns;
    double run = un_window_run(window, row - 1, column);
    double mean = (double)window->summaries[row].mean_speed;
    double squared = un_max(0.6 * mean * mean + 0.4 * spot->speed * spot->speed, 1e-4);
    double turn = un_clamp(UN_GRAVITY / squared * run, 0.25, 1.25);
    double running = un_smoothstep(0.2, 0.65, froude_of(spot));
    double open = (1 - spot->slack) * un_smoothstep(0, 0.15, spot->flowing);
    train->head[column] = 0.85 * train->head[column] +
                          open * (before->speed * before->speed - spot->speed * spot->speed) / (2 * UN_GRAVITY);
    double stones = running * STONINESS * stoniness(window) * stones_at(spot->place, window->river->plan->def.seed);
    double asked = open * (0.6 * train->head[column] + stones * spot->speed * spot->speed / (2 * UN_GRAVITY));
    double real = train->wave[0][column] + running * (asked - train->asked[column]);
    double left = un_exp(-DAMPING * turn) * (0.6 + 0.4 * open);
    double rotation[2] = {left * un_cos_turns(turn / UN_TAU), left * un_sin_turns(turn / UN_TAU)};
    train->wave[0][column] = real * rotation[0] - train->wave[1][column] * rotation[1];
    train->wave[1][column] = real * rotation[1] + train->wave[1][column] * rotation[0];
    train->asked[column] = asked;
    double most =
        un_min(HIGHEST_WAVE * (spot->flowing + 0.05), un_min(STEEPEST_WAVE * run / turn, highest_climb(spot)));
    spot->standing = most * un_tanh((asked - 1.3 * real) / most);
}

void un_window_raise_waves(const un_window *window) {
    wave_train train = {.head = {0}};
    for (int row = 1; row < window->rows; row++) {
        double heights[UN_MOST_COLUMNS] = {0};
        for (int column = 0; column < window->columns; column++) {
            advance_wave(window, row, column, &train);
            heights[column] = un_spot_at(window, row, column)->standing;
        }
        spread_across(train.wave[0], window->columns, 0.12);
        spread_across(train.wave[1], window->columns, 0.12);
        spread_across(heights, window->columns, 0.25);
        for (int column = 0; column < window->columns; column++) {
            un_spot *spot = un_spot_at(window, row, column);
            spot->standing = heights[column] * own_share(window, row);
            spot->rise += spot->standing;
        }
    }
}

/// Water that glides down a chute stays glassy. It is churned where it is shallow for its speed, is checked, runs past
/// slack water or climbs a steep wave. `momentum` is the speed that it lately had.
static double churn_at(const un_window *window, int row, int column, double *momentum) {
    const un_spot *spot = un_spot_at(window, row, column);
    const un_spot *before = spot - window->columns;
    const un_station *station = un_window_station(window, row - 1);
    double run = un_window_run(window, row - 1, column);
    double drop = station->slope * run;
    double kept = un_exp(-run / (MOMENTUM_SECONDS * (*momentum + 0.1)) / (1 + 4 * falling(station)));
    *momentum =
        un_max(un_sqrt(kept * kept * *momentum * *momentum + 2 * UN_GRAVITY * drop * falling(station)), spot->speed);
    const un_spot *sides[2] = {column > 0 ? spot - 1 : spot, column + 1 < window->columns ? spot + 1 : spot};
    double shear = un_abs(sides[0]->speed - sides[1]->speed) * un_abs(sides[0]->slack - sides[1]->slack);
    double climb = un_clamp((spot->standing - before->standing) / run, -0.1, 0.4);
    double gliding = un_smoothstep(0.02, 0.12, station->slope - 0.5 * climb) * (1 - falling(station));
    return (1 - 0.6 * gliding) * spot->speed *
               (0.25 + (0.3 + 0.15 * stoniness(window)) * un_min(froude_of(spot), 1.5) + 2.2 * climb) +
           (1.5 - gliding) * (*momentum - spot->speed) + 0.9 * shear;
}

/// White water stands in heaps.
static void heap_up(const un_window *window, int row, un_spot *spot) {
    const double scaled[2] = {2.6 * spot->place[0], 2.6 * spot->place[1]};
    double height = un_min(HEAPING * spot->churn * spot->churn / UN_GRAVITY,
                           un_min(un_min(0.4 * spot->flowing, HIGHEST_HEAP), highest_climb(spot)));
    height *= un_smoothstep(1, 2, spot->churn) * own_share(window, row);
    height *=
        stones_at(scaled, window->river->plan->def.seed + 1) * un_smoothstep(0.6, 0.3, un_window_spacing(window, row));
    spot->rise += height;
    spot->standing += height;
}

void un_window_churn(const un_window *window) {
    double momenta[UN_MOST_COLUMNS] = {0};
    double churns[UN_MOST_COLUMNS] = {0};
    double froths[UN_MOST_COLUMNS] = {0};
    for (int row = 1; row < window->rows; row++) {
        for (int column = 0; column < window->columns; column++) {
            un_spot *spot = un_spot_at(window, row, column);
            double seconds = un_window_run(window, row - 1, column) / (spot->speed + 0.5 * churns[column] + 0.1);
            double own = churn_at(window, row, column, &momenta[column]);
            // Nothing may be remembered from before the window.
            churns[column] = un_max(own, churns[column] * un_min(un_exp(-seconds / CHURN_SECONDS), 0.93));
            froths[column] = un_max(un_min(churns[column], 4), froths[column] - 4.0 / UN_ROWS_BEFORE);
        }
        spread_across(churns, window->columns, 0.25);
        spread_across(froths, window->columns, 0.3);
        for (int column = 0; column < window->columns; column++) {
            un_spot_at(window, row, column)->churn = churns[column];
            un_spot_at(window, row, column)->froth = froths[column];
        }
    }
    for (int i = 0; i < window->rows * window->columns; i++) {
        heap_up(window, i / window->columns, &window->spots[i]);
    }
}
