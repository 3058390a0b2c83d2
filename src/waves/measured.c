#include "waves/measured.h"

#include "base/error.h"
#include "math/elementary.h"

#define HIGHEST_HERTZ 100.0f
#define HIGHEST_SEA 30.0
/// Phillips's saturated tail, 0.0081 g^2 / (2 pi)^4. No sea holds more for long.
#define SATURATED_TAIL 5.0e-4
/// The wind saturates the tail from this speed, in m/s, and from this frequency on: waves of 7 m and less.
#define SATURATING_WIND 7.0
#define WIND_TAIL_HERTZ 0.47
/// Either part of the tail may take this share of the measured variance.
#define LARGEST_TAIL 0.025

static double fourth_power(double x) {
    return (x * x) * (x * x);
}

static double tail_variance(double level, double low_hertz, double high_hertz) {
    return high_hertz > low_hertz ? level / 4 * (1 / fourth_power(low_hertz) - 1 / fourth_power(high_hertz)) : 0;
}

static double largest_tail(const un_measured *measured, double from_hertz) {
    return 4 * LARGEST_TAIL * measured->variance * fourth_power(from_hertz);
}

/// The area under the line from a sample to the next, between two frequencies.
static double segment_variance(const un_spectrum_sample *first, double low_hertz, double high_hertz) {
    double start = (double)first[0].hertz;
    double end = (double)first[1].hertz;
    double low = un_max(low_hertz, start);
    double high = un_min(high_hertz, end);
    double along = ((low + high) / 2 - start) / (end - start);
    return high > low ? (high - low) * ((1 - along) * (double)first[0].density + along * (double)first[1].density) : 0;
}

double un_measured_variance(const un_measured *measured, double low_hertz, double high_hertz) {
    uint32_t first = 0;
    for (uint32_t last = measured->count - 1; last - first > 1;) {
        uint32_t middle = (first + last) / 2;
        *((double)measured->samples[middle].hertz <= low_hertz ? &first : &last) = middle;
    }
    double variance = 0;
    for (uint32_t i = first; i + 1 < measured->count && (double)measured->samples[i].hertz < high_hertz; i++) {
        variance += segment_variance(&measured->samples[i], low_hertz, high_hertz);
    }
    double tail_start = un_max(low_hertz, (double)measured->samples[measured->count - 1].hertz);
    return variance + tail_variance(measured->tail_level, tail_start, high_hertz) +
           tail_variance(measured->wind_tail_level, un_max(tail_start, WIND_TAIL_HERTZ), high_hertz);
}

void un_measured_add_wind(un_measured *measured, double wind_speed) {
    double lacking = SATURATED_TAIL * un_min(wind_speed / SATURATING_WIND, 1) - measured->tail_level;
    measured->wind_tail_level = un_clamp(lacking, 0, largest_tail(measured, WIND_TAIL_HERTZ));
}

static undine_status check_sample(const un_spectrum_sample *samples, uint32_t index, undine_error *error) {
    un_spectrum_sample sample = samples[index];
    if (!(sample.hertz >= 0 && sample.hertz <= HIGHEST_HERTZ) ||
        (index > 0 && !(sample.hertz > samples[index - 1].hertz))) {
        return UN_FAIL(error, UNDINE_INVALID, "the spectrum's frequency %u is %g Hz; they must rise, from 0 to %g Hz",
                       (unsigned)index, (double)sample.hertz, (double)HIGHEST_HERTZ);
    }
    if (!(sample.density >= 0 && sample.density <= 1e9f)) {
        return UN_FAIL(error, UNDINE_INVALID, "the spectrum's density at %g Hz is %g, and must be finite and 0 or more",
                       (double)sample.hertz, (double)sample.density);
    }
    return UNDINE_OK;
}

/// Fitted to the top third of the frequencies, since the last few samples alone are often rounded to zero.
static double fit_tail(const un_measured *measured) {
    double top = (double)measured->samples[measured->count - 1].hertz;
    double sum = 0;
    uint32_t used = 0;
    for (uint32_t i = measured->count; i > 0 && (double)measured->samples[i - 1].hertz >= top * 2 / 3; i--) {
        double hertz = (double)measured->samples[i - 1].hertz;
        sum += (double)measured->samples[i - 1].density * fourth_power(hertz) * hertz;
        used++;
    }
    return un_min(un_min(sum / used, SATURATED_TAIL), largest_tail(measured, top));
}

undine_status un_measured_init(un_measured *measured, const un_spectrum_sample *samples, uint32_t count,
                               undine_error *error) {
    *measured = (un_measured){.samples = samples, .count = count};
    float peak_density = 0;
    for (uint32_t i = 0; i < count; i++) {
        UN_TRY(check_sample(samples, i, error));
        if (samples[i].density > peak_density) {
            peak_density = samples[i].density;
            measured->peak_hertz = un_max((double)samples[i].hertz, 0.001);
        }
    }
    measured->variance = un_measured_variance(measured, 0, (double)HIGHEST_HERTZ);
    double height = 4 * un_sqrt(measured->variance);
    if (height > HIGHEST_SEA) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the spectrum's significant height is %.3g m, and must be at most %g m; is it in m^2/Hz?",
                       height, HIGHEST_SEA);
    }
    measured->tail_level = fit_tail(measured);
    return UNDINE_OK;
}
