#include "ground/primitives.h"

#include <undine/generated/prop_def.h>

#include "base/error.h"
#include "math/elementary.h"

#define FAR 1e300

static const un_solid_span nowhere = {FAR, -FAR};
static const un_solid_span everywhere = {-FAR, FAR};

static un_solid_span both(un_solid_span one, un_solid_span other) {
    un_solid_span span = {un_max(one.bottom, other.bottom), un_min(one.top, other.top)};
    return span.top >= span.bottom ? span : nowhere;
}

/// For parts of one convex shape.
static un_solid_span either(un_solid_span one, un_solid_span other) {
    return (un_solid_span){un_min(one.bottom, other.bottom), un_max(one.top, other.top)};
}

static un_solid_span slab(const un_line *line, int axis, double half) {
    if (line->direction[axis] == 0) {
        return un_abs(line->start[axis]) <= half ? everywhere : nowhere;
    }
    double middle = -line->start[axis] / line->direction[axis];
    double reach = half / un_abs(line->direction[axis]);
    return (un_solid_span){middle - reach, middle + reach};
}

/// An ellipsoid whose middle is `lift` up the y axis. A radius of FAR makes it a cylinder.
static un_solid_span ellipsoid(const un_line *line, double x_radius, double y_radius, double z_radius, double lift) {
    double radii[3] = {x_radius, y_radius, z_radius};
    double a = 0;
    double half_b = 0;
    double c = -1;
    for (int axis = 0; axis < 3; axis++) {
        double start = radii[axis] < FAR ? (line->start[axis] - (axis == 1 ? lift : 0)) / radii[axis] : 0;
        double direction = radii[axis] < FAR ? line->direction[axis] / radii[axis] : 0;
        a += direction * direction;
        half_b += start * direction;
        c += start * start;
    }
    if (a == 0) {
        return c <= 0 ? everywhere : nowhere;
    }
    double discriminant = half_b * half_b - a * c;
    double root = un_sqrt(un_max(discriminant, 0));
    return discriminant < 0 ? nowhere : (un_solid_span){(-half_b - root) / a, (-half_b + root) / a};
}

un_solid_span un_primitive_span(uint32_t shape, const float extent[3], un_line line) {
    double x = (double)extent[0] / 2;
    double y = (double)extent[1] / 2;
    double z = (double)extent[2] / 2;
    if (shape == UNDINE_SHAPE_BOX) {
        return both(both(slab(&line, 0, x), slab(&line, 1, y)), slab(&line, 2, z));
    }
    if (shape == UNDINE_SHAPE_SPHERE) {
        return ellipsoid(&line, x, y, z, 0);
    }
    double cap = shape == UNDINE_SHAPE_CAPSULE ? un_min(un_min(x, z), y) : 0;
    un_solid_span trunk = both(ellipsoid(&line, x, FAR, z, 0), slab(&line, 1, y - cap));
    return cap > 0 ? either(trunk, either(ellipsoid(&line, x, cap, z, y - cap), ellipsoid(&line, x, cap, z, cap - y)))
                   : trunk;
}

undine_status un_axes_of(const float rotation[4], double axes[3][3], undine_error *error) {
    double q[4] = {(double)rotation[0], (double)rotation[1], (double)rotation[2], (double)rotation[3]};
    double squared_length = q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3];
    if (squared_length < 1e-12) {
        return UN_FAIL(error, UNDINE_INVALID, "rotation is zero; no rotation at all is [0, 0, 0, 1]");
    }
    double twice = 2 / squared_length;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        axes[i][i] = 1 - twice * (q[j] * q[j] + q[k] * q[k]);
        axes[i][j] = twice * (q[i] * q[j] + q[k] * q[3]);
        axes[i][k] = twice * (q[i] * q[k] - q[j] * q[3]);
    }
    return UNDINE_OK;
}
