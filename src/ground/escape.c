// The ground only tells what lies along vertical lines. A plane follows from its distance along each of the axes.
#include "ground/escape.h"

/// In vertical distances: a face that is farther away to the side slopes too little to matter.
#define REACH 16.0
/// In metres, and no farther than this.
#define FARTHEST 4.0

enum { HALVINGS = 3, BISECTIONS = 7 };

static bool holds(const un_ground *ground, un_vec3 point) {
    un_column column;
    un_ground_cross(ground, point.of[0], point.of[2], &column);
    return un_column_holds(&column, point.of[1]);
}

/// How far it is to the outside in a direction, or 0 if that is past `reach`.
static double distance_out(const un_ground *ground, un_vec3 point, un_vec3 way, double reach) {
    // Nearer places are tried too, since the far one may lie in the next solid.
    double high = 0;
    for (int i = 0; i < HALVINGS; i++) {
        high = holds(ground, un_add_scaled(point, way, reach)) ? high : reach;
        reach /= 8;
    }
    double low = 0;
    for (int i = 0; high > 0 && i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        *(holds(ground, un_add_scaled(point, way, middle)) ? &low : &high) = middle;
    }
    return high;
}

/// Upwards is positive.
static double vertical_way(const un_column *column, double y) {
    for (const un_solid_span *span = column->spans; span < column->spans + column->count; span++) {
        if (span->bottom <= y && y < span->top) {
            return span->top - y <= y - span->bottom ? span->top - y : span->bottom - y - 1e-9;
        }
    }
    return 0;
}

un_vec3 un_ground_escape(const un_ground *ground, un_vec3 point) {
    un_column column;
    un_ground_cross(ground, point.of[0], point.of[2], &column);
    double vertical = vertical_way(&column, point.of[1]);
    if (un_abs(vertical) < 1e-12) {
        return un_vec(0, 0, 0);
    }
    double reach = un_min(REACH * un_abs(vertical), FARTHEST);
    un_vec3 nearness = un_vec(0, 1 / vertical, 0);
    for (int axis = 0; axis < 3; axis += 2) {
        for (int sign = -1; sign <= 1; sign += 2) {
            double distance = distance_out(ground, point, un_scale(un_axis(axis), sign), reach);
            bool is_nearer = distance > 0 && 1 / distance > un_abs(nearness.of[axis]);
            nearness.of[axis] = is_nearer ? sign / distance : nearness.of[axis];
        }
    }
    return un_scale(nearness, 1 / un_dot(nearness, nearness));
}
