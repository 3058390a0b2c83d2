#include "math/elementary.h"

#include <stdint.h>
#include <string.h>

#define LN2 0.693147180559945309417
// ln 2 in two parts, so that a whole multiple of the first is exact.
#define LN2_HIGH 0.693147180369123816490
#define LN2_LOW 1.90821492927058770002e-10
#define SQRT2 1.41421356237309504880
#define EXP_LIMIT 700.0

enum { EXPONENT_BIAS = 1023, MANTISSA_BITS = 52 };

double un_floor(double x) {
    if (!(un_abs(x) < 0x1p52)) {
        return x;
    }
    double whole = (double)(int64_t)x;
    return whole > x ? whole - 1 : whole;
}

static double power_of_two(int exponent) {
    uint64_t bits = (uint64_t)(exponent + EXPONENT_BIAS) << MANTISSA_BITS;
    double power = 0;
    memcpy(&power, &bits, sizeof power);
    return power;
}

/// exp(x) - 1 by Taylor's series, for |x| up to 0.35.
static double small_expm1(double x) {
    double sum = 1;
    for (int n = 12; n >= 2; n--) {
        sum = 1 + sum * x * (1.0 / n);
    }
    return x * sum;
}

double un_exp(double x) {
    if (x < -EXP_LIMIT) {
        return 0;
    }
    x = un_min(x, EXP_LIMIT);
    double doublings = un_round(x / LN2);
    return (1 + small_expm1((x - doublings * LN2_HIGH) - doublings * LN2_LOW)) * power_of_two((int)doublings);
}

double un_log(double x) {
    uint64_t bits = 0;
    memcpy(&bits, &x, sizeof bits);
    int exponent = (int)(bits >> MANTISSA_BITS) - EXPONENT_BIAS;
    double mantissa = x / power_of_two(exponent);
    if (mantissa > SQRT2) {
        mantissa /= 2;
        exponent++;
    }
    // ln m = 2 artanh((m - 1) / (m + 1))
    double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int n = 19; n >= 1; n -= 2) {
        sum = 1.0 / n + sum * ratio * ratio;
    }
    return exponent * LN2 + 2 * ratio * sum;
}

double un_pow(double base, double exponent) {
    return base > 0 ? un_exp(exponent * un_log(base)) : 0;
}

double un_tanh(double x) {
    if (un_abs(x) > 20) {
        return x > 0 ? 1 : -1;
    }
    double grown = un_abs(x) < 0.17 ? small_expm1(2 * x) : un_exp(2 * x) - 1;
    return grown / (grown + 2);
}

double un_sin_turns(double turns) {
    double reduced = turns - un_round(turns);
    if (un_abs(reduced) > 0.25) {
        reduced = (reduced > 0 ? 0.5 : -0.5) - reduced;
    }
    double x = UN_TAU * reduced;
    double sum = 1;
    for (int n = 20; n >= 2; n -= 2) {
        sum = 1 - sum * x * x * (1.0 / (n * (n + 1)));
    }
    return x * sum;
}

double un_cos_turns(double turns) {
    return un_sin_turns(0.25 - un_abs(turns - un_round(turns)));
}

double un_atan2_turns(double y, double x) {
    // Newton's method on the angle's sine, from within an eighth of a turn. Each round triples the digits.
    double length = un_max(un_sqrt(x * x + y * y), 1e-300);
    double turns = un_abs(y) > un_abs(x) ? 0.25 : (x < 0 ? 0.5 : 0);
    turns = y < 0 ? -turns : turns;
    for (int round = 0; round < 4; round++) {
        turns += (y * un_cos_turns(turns) - x * un_sin_turns(turns)) / length / UN_TAU;
    }
    return turns;
}
