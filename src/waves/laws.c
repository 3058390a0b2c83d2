#include "waves/laws.h"

#include "math/elementary.h"

/// Surface tension over density, in m^3/s^2.
#define CAPILLARITY 7.4e-5

double un_frequency(double k, double depth) {
    return un_sqrt((UN_GRAVITY + CAPILLARITY * k * k) * k * un_tanh(k * depth));
}

double un_wavenumber(double frequency, double depth) {
    double low = 1e-6;
    double high = 1e4;
    for (int halving = 0; halving < 48; halving++) {
        double middle = un_sqrt(low * high);
        *(un_frequency(middle, depth) < frequency ? &low : &high) = middle;
    }
    return low;
}

double un_depth_limit(double k, double depth) {
    double kh = k * depth;
    double t = un_tanh(kh);
    // sinh 2x = 2 tanh x / (1 - tanh^2 x), which cannot overflow.
    return t * t / (1 + kh * (1 - t * t) / t);
}

un_wind_sea un_fetch_law(double wind_speed, double fetch) {
    if (wind_speed <= 0) {
        return (un_wind_sea){0, 0};
    }
    double length_scale = wind_speed * wind_speed / UN_GRAVITY;
    double scaled_fetch = fetch / length_scale;
    return (un_wind_sea){
        .height = un_min(0.0016 * un_sqrt(scaled_fetch), 0.2413) * length_scale,
        .period = wind_speed / UN_GRAVITY / un_max(3.5 * un_pow(scaled_fetch, -0.33), 0.133),
    };
}

double un_whitecap_law(double wind_speed) {
    return 3.84e-6 * un_pow(wind_speed, 3.41);
}

double un_beaufort_speed(double number) {
    static const double speeds[] = {0, 1, 3, 5, 7, 10, 12, 15, 19, 23, 27, 31, 33, 33};
    int whole = (int)number;
    return speeds[whole] + (number - whole) * (speeds[whole + 1] - speeds[whole]);
}
