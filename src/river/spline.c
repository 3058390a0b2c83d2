#include "river/spline.h"

#include "math/elementary.h"

/// In metres. Nearer points are the same.
#define SAME_PLACE 1e-3
/// The least that a waterfall is thrown forward, over its drop.
#define LEAST_THROW 0.25

static double mean_slope(const un_knot *knot) {
    return (knot->level - knot[1].level) / knot->length;
}

static uint32_t gather(const undine_river_point_def *points, uint32_t count, un_knot *knots) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double *at = points[i].position;
        un_knot knot = {{at[0], at[2]}, at[1], (double)points[i].width / 2, (double)points[i].bed_offset, .point = i};
        knot.level = kept > 0 ? un_min(knot.level, knots[kept - 1].level) : knot.level;
        if (kept == 0 ||
            un_place_distance(knot.place, knots[kept - 1].place) + knots[kept - 1].level - knot.level > SAME_PLACE) {
            knots[kept++] = knot;
        }
    }
    return kept;
}

/// The way from a knot to the first later one that is `apart` from it, or else from the last such earlier one.
static double find_way(const un_knot *knots, uint32_t count, uint32_t index, double apart, double way[2]) {
    for (uint32_t step = 1; step < count; step++) {
        uint32_t other = index + step < count ? index + step : count - 1 - step;
        double length = un_place_distance(knots[other].place, knots[index].place);
        if (length > apart) {
            for (int axis = 0; axis < 2; axis++) {
                way[axis] = (knots[other].place[axis] - knots[index].place[axis]) / (other > index ? length : -length);
            }
            return other > index ? length : (double)INFINITY;
        }
    }
    return 0;
}

/// A surface has one height at each place, so the foot of a sheer drop moves on. Returns false if it has no way to go.
static bool throw_falls(un_knot *knots, uint32_t count) {
    for (uint32_t i = 0; i + 1 < count; i++) {
        double wanted = un_max(LEAST_THROW * (knots[i].level - knots[i + 1].level), SAME_PLACE);
        double way[2] = {0, 0};
        if (un_place_distance(knots[i].place, knots[i + 1].place) >= wanted) {
            continue;
        }
        double room = find_way(knots, count, i, wanted, way);
        room = room > 0 ? room : find_way(knots, count, i, SAME_PLACE / 2, way);
        if (room == 0) {
            return false;
        }
        for (int axis = 0; axis < 2; axis++) {
            knots[i + 1].place[axis] = knots[i].place[axis] + way[axis] * un_min(wanted, 0.75 * room);
        }
    }
    return true;
}

/// The harmonic mean, which never overshoots.
static double monotone_rate(double before, double after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

/// The shorter chord has more say, so that it makes no loop.
static void aim(un_knot *knot, const un_knot *before, const un_knot *after) {
    double sum[2];
    for (int axis = 0; axis < 2; axis++) {
        sum[axis] = (before[1].place[axis] - before->place[axis]) / before->length * un_sqrt(after->length) +
                    (after[1].place[axis] - after->place[axis]) / after->length * un_sqrt(before->length);
    }
    if (un_abs(sum[0]) + un_abs(sum[1]) < 1e-6) {
        sum[0] = before->place[1] - before[1].place[1];
        sum[1] = before[1].place[0] - before->place[0];
    }
    double length = un_place_distance(sum, (const double[2]){0, 0});
    knot->ahead[0] = sum[0] / length;
    knot->ahead[1] = sum[1] / length;
    knot->level_rate = -monotone_rate(mean_slope(before), mean_slope(after));
    knot->width_rate = monotone_rate((before[1].half_width - before->half_width) / before->length,
                                     (after[1].half_width - after->half_width) / after->length);
}

uint32_t un_knots_from(const undine_river_point_def *points, uint32_t count, un_knot *knots) {
    count = gather(points, count, knots);
    if (count < 2 || !throw_falls(knots, count)) {
        return 0;
    }
    for (uint32_t i = 0; i + 1 < count; i++) {
        knots[i].length = un_place_distance(knots[i].place, knots[i + 1].place);
    }
    for (uint32_t i = 0; i < count; i++) {
        aim(&knots[i], &knots[i > 0 ? i - 1 : 0], &knots[i + 1 < count ? i : i - 1]);
    }
    return count;
}

/// The rates are for the whole segment.
static double hermite(double from, double to, double from_rate, double to_rate, double t) {
    double rise = to - from;
    return from + t * (from_rate + t * (3 * rise - 2 * from_rate - to_rate + t * (from_rate + to_rate - 2 * rise)));
}

static double hermite_rate(double rise, double from_rate, double to_rate, double t) {
    return from_rate + t * (6 * rise - 4 * from_rate - 2 * to_rate + 3 * t * (from_rate + to_rate - 2 * rise));
}

/// Exact in the middle of a segment.
static double bed_offset_at(const un_knot *knots, uint32_t count, uint32_t index, double share) {
    uint32_t before = share < 0.5 && index > 0 ? index - 1 : index;
    uint32_t after = share > 0.5 && index + 2 < count ? index + 1 : index;
    double eased = un_smoothstep(0, 1, share < 0.5 ? share + 0.5 : share - 0.5);
    return knots[before].bed_offset + (knots[after].bed_offset - knots[before].bed_offset) * eased;
}

un_station un_knots_station(const un_knot *knots, uint32_t count, uint32_t index, double share) {
    const un_knot *from = &knots[index];
    const un_knot *to = from + 1;
    double length = from->length;
    un_station station = {.point = from->point, .depth = bed_offset_at(knots, count, index, share)};
    for (int axis = 0; axis < 2; axis++) {
        double rates[2] = {from->ahead[axis] * length, to->ahead[axis] * length};
        station.center[axis] = hermite(from->place[axis], to->place[axis], rates[0], rates[1], share);
        station.ahead[axis] = hermite_rate(to->place[axis] - from->place[axis], rates[0], rates[1], share);
    }
    double speed = un_place_distance(station.ahead, (const double[2]){0, 0});
    for (int axis = 0; axis < 2; axis++) {
        station.ahead[axis] = speed > 1e-9 * length ? station.ahead[axis] / speed : from->ahead[axis];
    }
    // A waterfall is a parabola, and ends at once in its pool.
    double rates[2] = {from->level_rate * length, to->level_rate * length};
    rates[1] += (2 * (to->level - from->level) - rates[0] - rates[1]) *
                un_smoothstep(UN_FALL_SLOPE / 2, UN_FALL_SLOPE, mean_slope(from));
    station.level = hermite(from->level, to->level, rates[0], rates[1], share);
    station.half_width =
        hermite(from->half_width, to->half_width, from->width_rate * length, to->width_rate * length, share);
    return station;
}
