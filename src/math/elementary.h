// Elementary functions made of + - * / and the square root, because each C library rounds its own differently.
// They are good to about 1e-14, and are for setting things up: the kernels have their own, in vectors.
#pragma once

#include <math.h>
#include <stdbool.h>

#define UN_PI 3.14159265358979323846
#define UN_TAU (2 * UN_PI)
#define UN_GRAVITY 9.81

/// An instruction on every platform, and exactly rounded.
static inline double un_sqrt(double x) {
    return sqrt(x);
}

/// MinGW's isnan warns of any double.
static inline bool un_is_nan(double x) {
    return !(x <= 0 || x > 0);
}

static inline double un_abs(double x) {
    return x < 0 ? -x : x;
}

static inline double un_min(double a, double b) {
    return a < b ? a : b;
}

static inline double un_max(double a, double b) {
    return a > b ? a : b;
}

static inline double un_clamp(double x, double low, double high) {
    return un_min(un_max(x, low), high);
}

static inline double un_smoothstep(double from, double to, double x) {
    double along = un_clamp((x - from) / (to - from), 0, 1);
    return along * along * (3 - 2 * along);
}

double un_floor(double x);

static inline double un_round(double x) {
    return un_floor(x + 0.5);
}

/// Exactly 0 below -700, so that no result is subnormal.
double un_exp(double x);

/// For normal numbers above zero.
double un_log(double x);

/// For a base of zero or more.
double un_pow(double base, double exponent);

double un_tanh(double x);

/// The angle of a point from the x axis, from -0.5 to 0.5 turns.
double un_atan2_turns(double y, double x);

/// Of an angle in turns, which reduces exactly.
double un_sin_turns(double turns);
double un_cos_turns(double turns);
