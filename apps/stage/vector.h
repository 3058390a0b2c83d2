#pragma once

#include <math.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)
#define STAGE_PI ((float)(180 * RADIANS_PER_DEGREE))
#define STAGE_RADIANS_PER_DEGREE ((float)RADIANS_PER_DEGREE)

/// A direction, or a colour.
typedef struct triple {
    float x, y, z;
} triple;

static inline triple triple_of(float value) {
    return (triple){value, value, value};
}

static inline triple triple_add(triple a, triple b) {
    return (triple){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline triple triple_mul(triple a, triple b) {
    return (triple){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline triple triple_scale(triple a, float factor) {
    return triple_mul(a, triple_of(factor));
}

/// a + b * factor
static inline triple triple_add_scaled(triple a, triple b, float factor) {
    return triple_add(a, triple_scale(b, factor));
}

static inline triple triple_mix(triple a, triple b, float share) {
    return triple_add_scaled(triple_scale(a, 1 - share), b, share);
}

static inline float triple_dot(triple a, triple b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline triple triple_cross(triple a, triple b) {
    return (triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float triple_length(triple a) {
    return sqrtf(triple_dot(a, a));
}

static inline triple triple_unit(triple a) {
    return triple_scale(a, 1 / triple_length(a));
}

static inline float triple_luminance(triple color) {
    return triple_dot(color, (triple){0.2126f, 0.7152f, 0.0722f});
}

/// Angles in radians; an azimuth of 0 is +Z and a quarter turn is +X.
static inline triple triple_from_angles(float elevation, float azimuth) {
    return (triple){cosf(elevation) * sinf(azimuth), sinf(elevation), cosf(elevation) * cosf(azimuth)};
}

static inline triple triple_load(const float from[3]) {
    return (triple){from[0], from[1], from[2]};
}

static inline void triple_store(float to[3], triple a) {
    to[0] = a.x;
    to[1] = a.y;
    to[2] = a.z;
}

/// A quaternion of unit length.
typedef struct rotation {
    triple axis;
    float real;
} rotation;

static inline rotation rotation_unit(triple axis, float real) {
    float length = hypotf(triple_length(axis), real);
    return (rotation){triple_scale(axis, 1 / length), real / length};
}

static inline rotation rotation_load(const double from[4]) {
    return rotation_unit((triple){(float)from[0], (float)from[1], (float)from[2]}, (float)from[3]);
}

/// By q v q*.
static inline triple rotation_apply(rotation turn, triple vector) {
    triple inner = triple_add_scaled(triple_cross(turn.axis, vector), vector, turn.real);
    return triple_add_scaled(vector, triple_cross(turn.axis, inner), 2);
}

static inline rotation rotation_then(rotation first, rotation second) {
    triple axis = triple_add(triple_scale(first.axis, second.real), triple_scale(second.axis, first.real));
    return (rotation){triple_add(axis, triple_cross(second.axis, first.axis)),
                      first.real * second.real - triple_dot(first.axis, second.axis)};
}

/// Takes a point from a body's own axes to the world's.
static inline void point_carry(double point[3], const double origin[3], rotation turn) {
    float turned[3];
    triple_store(turned, rotation_apply(turn, (triple){(float)point[0], (float)point[1], (float)point[2]}));
    for (int axis = 0; axis < 3; axis++) {
        point[axis] = origin[axis] + (double)turned[axis];
    }
}
