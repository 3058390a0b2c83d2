#include "ground/outline.h"

#include "base/hash.h"
#include "math/elementary.h"

/// The share of the box's half extent by which a wholly ragged outline wanders.
#define WANDER 0.42
/// Each harmonic's amplitude falls as this power of its number.
#define SMOOTHNESS 1.3
/// Directions in which an outline is measured. Between them it passes its extremes by under a percent.
#define DIRECTIONS 256

/// The sum of the harmonics in a direction of unit length, by its powers as a complex number.
static double wander(const undine_outline *outline, double x, double z) {
    double power[2] = {1, 0};
    double sum = 0;
    for (int k = 0; k < UNDINE_OUTLINE_HARMONICS; k++) {
        double real = power[0] * x - power[1] * z;
        power[1] = power[0] * z + power[1] * x;
        power[0] = real;
        sum += (double)outline->harmonics[k][0] * power[0] + (double)outline->harmonics[k][1] * power[1];
    }
    return sum;
}

bool un_outline_holds(const undine_outline *outline, double x, double z) {
    double east = x - outline->center[0];
    double south = z - outline->center[1];
    double u = (east * (double)outline->axis[1] - south * (double)outline->axis[0]) / (double)outline->half_size[0];
    double v = (east * (double)outline->axis[0] + south * (double)outline->axis[1]) / (double)outline->half_size[1];
    double towards_box = un_max(un_abs(u), un_abs(v));
    if (towards_box > 1 || outline->ragged == 0) {
        return towards_box <= 1;
    }
    double radius = un_sqrt(u * u + v * v);
    if (radius < 1 - WANDER) {
        return true;
    }
    double blob = (double)outline->mean_radius + wander(outline, u / radius, v / radius);
    return radius <= radius / towards_box + (blob - radius / towards_box) * (double)outline->ragged;
}

un_bounds un_outline_bounds(const undine_outline *outline, double scale) {
    un_bounds bounds;
    for (int axis = 0; axis < 2; axis++) {
        double half = scale * (un_abs((double)outline->axis[1 - axis]) * (double)outline->half_size[0] +
                               un_abs((double)outline->axis[axis]) * (double)outline->half_size[1]);
        bounds.low[axis] = outline->center[axis] - half;
        bounds.high[axis] = outline->center[axis] + half;
    }
    return bounds;
}

/// Scales the harmonics so that the outline touches the circle inside the box, and wanders by WANDER.
static void fit_in_box(undine_outline *outline) {
    double least = 0;
    double most = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        double value = wander(outline, un_cos_turns((double)i / DIRECTIONS), un_sin_turns((double)i / DIRECTIONS));
        least = un_min(least, value);
        most = un_max(most, value);
    }
    double scale = 0.98 * WANDER / (most - least);
    outline->mean_radius = (float)(1 - 0.01 * WANDER - scale * most);
    for (int k = 0; k < 2 * UNDINE_OUTLINE_HARMONICS; k++) {
        outline->harmonics[k / 2][k % 2] *= (float)scale;
    }
}

undine_outline un_outline_of(const undine_lake_def *lake) {
    double turns = lake->rotation / 360;
    undine_outline outline = {
        .size = sizeof outline,
        .bounded = 1,
        .ragged = lake->outline_ragged,
        .center = {lake->center[0], lake->center[1]},
        .axis = {(float)un_sin_turns(turns), (float)un_cos_turns(turns)},
        .half_size = {lake->extent[0] / 2, lake->extent[1] / 2},
    };
    uint64_t seed = un_hash_text(lake->outline_seed, lake->name);
    // The first harmonic would only push the lake to one side.
    for (uint64_t k = 1; outline.ragged > 0 && k < UNDINE_OUTLINE_HARMONICS; k++) {
        double amplitude = (0.3 + un_hash_to_unit(un_hash(seed, 2 * k))) * un_pow((double)k + 2, -SMOOTHNESS);
        double phase = un_hash_to_unit(un_hash(seed, 2 * k + 1));
        outline.harmonics[k][0] = (float)(amplitude * un_cos_turns(phase));
        outline.harmonics[k][1] = (float)(amplitude * un_sin_turns(phase));
    }
    if (outline.ragged > 0) {
        fit_in_box(&outline);
    }
    return outline;
}

double un_outline_length_along(const undine_lake_def *lake, float direction) {
    double turns = ((double)direction - lake->rotation) / 360;
    return 1 / un_max(un_abs(un_sin_turns(turns)) / (double)lake->extent[0],
                      un_abs(un_cos_turns(turns)) / (double)lake->extent[1]);
}

uint64_t un_outline_hash(uint64_t hash, const undine_outline *outline) {
    hash = un_hash_double(un_hash_double(hash, outline->center[0]), outline->center[1]);
    hash = un_hash_floats(un_hash_floats(hash, outline->axis, 2), outline->half_size, 2);
    for (int k = 0; k < UNDINE_OUTLINE_HARMONICS; k++) {
        hash = un_hash_floats(hash, outline->harmonics[k], 2);
    }
    return un_hash_floats(hash, &outline->ragged, 1);
}
