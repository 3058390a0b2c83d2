// A measured spectrum: straight lines between its samples, and then a tail.
#pragma once

#include <undine/base.h>

typedef struct un_spectrum_sample {
    float hertz;
    /// In m^2/Hz.
    float density;
} un_spectrum_sample;

typedef struct un_measured {
    const un_spectrum_sample *samples;
    uint32_t count;
    double variance;
    double peak_hertz;
    /// A buoy cannot feel waves under about 6 m, so the density goes on as tail_level * f^-5 past the last sample.
    double tail_level;
    /// What the wind adds to that level among short waves, which it keeps steep whatever the long ones do.
    double wind_tail_level;
} un_measured;

/// Checks samples and sums them up. The result points to them.
undine_status un_measured_init(un_measured *measured, const un_spectrum_sample *samples, uint32_t count,
                               undine_error *error);

void un_measured_add_wind(un_measured *measured, double wind_speed);

double un_measured_variance(const un_measured *measured, double low_hertz, double high_hertz);
