#include "ground/primitives.h"

#include <undine/generated/prop_def.h>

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
