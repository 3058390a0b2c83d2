#include "waves/spectrum.h"

#include "math/elementary.h"
#include "waves/laws.h"

#define WIND_PEAKEDNESS 3.3
/// The standard deviation of a swell's frequencies, over its peak frequency.
#define SWELL_BANDWIDTH 0.06
/// A spread of about a degree. The tiles cannot hold a narrower one.
#define GREATEST_NARROWNESS 50.0

static double square(double x) {
    return x * x;
}

/// The standard deviation of sech^2(beta * angle) over one turn, in radians.
static double spread_of(double narrowness) {
    enum { STEPS = 200 };
    double reach = un_min(UN_PI, 12 / narrowness);
    double weight = 0;
    double moment = 0;
    for (int step = 0; step < STEPS; step++) {
        double angle = reach * (step + 0.5) / STEPS;
        double density = 1 - square(un_tanh(narrowness * angle));
        weight += density;
        moment += density * angle * angle;
    }
    return un_sqrt(moment / weight);
}

static double narrowness_for(float spread_degrees) {
    double wanted = (double)spread_degrees * UN_PI / 180;
    double low = 0.05;
    double high = GREATEST_NARROWNESS;
    for (int halving = 0; halving < 14; halving++) {
        double middle = un_sqrt(low * high);
        *(spread_of(middle) > wanted ? &low : &high) = middle;
    }
    return low;
}

static un_train train_of(un_train_kind kind, double height, double period, float direction) {
    return (un_train){
        .kind = kind,
        .variance = square(height / 4),
        .peak_frequency = period > 0 ? UN_TAU / period : 0,
        .peakedness = WIND_PEAKEDNESS,
        .heading = (double)direction / 360,
    };
}

static void add_train(un_spectrum *spectrum, un_train train) {
    if (train.variance > 0) {
        spectrum->trains[spectrum->train_count++] = train;
    }
}

static void add_swell(un_spectrum *spectrum, float height, float period, float direction, float spread) {
    un_train swell = train_of(UN_TRAIN_SWELL, (double)height, (double)period, direction);
    swell.narrowness = height > 0 ? narrowness_for(spread) : 0;
    add_train(spectrum, swell);
}

static void add_wind_and_swell(un_spectrum *spectrum, const undine_ocean_def *def) {
    un_wind_sea sea = un_fetch_law((double)def->wind_speed, (double)def->wind_fetch);
    add_train(spectrum, train_of(UN_TRAIN_WIND, sea.height, sea.period, def->wind_direction));
    add_swell(spectrum, def->swell_height, def->swell_period, def->swell_direction, def->swell_spread);
    add_swell(spectrum, def->second_swell_height, def->second_swell_period, def->second_swell_direction,
              def->second_swell_spread);
}

void un_wind_resolve(undine_ocean_def *def) {
    if (def->wind_scale == UNDINE_WIND_SCALE_BEAUFORT) {
        def->wind_speed = (float)un_beaufort_speed((double)def->wind_beaufort);
    }
}

un_spectrum un_spectrum_of(const undine_ocean_def *def, un_measured measured) {
    un_spectrum spectrum = {0};
    if (def->source == UNDINE_SOURCE_WIND) {
        add_wind_and_swell(&spectrum, def);
        return spectrum;
    }
    un_train train =
        train_of(UN_TRAIN_STATED, (double)def->spectrum_height, (double)def->spectrum_period, def->spectrum_direction);
    train.peakedness = (double)def->spectrum_peakedness;
    train.narrowness = narrowness_for(def->spectrum_spread);
    if (def->source == UNDINE_SOURCE_MEASURED) {
        train.kind = UN_TRAIN_MEASURED;
        train.measured = measured;
        un_measured_add_wind(&train.measured, (double)def->wind_speed);
        train.variance = measured.variance;
        train.peak_frequency = UN_TAU * measured.peak_hertz;
    }
    add_train(&spectrum, train);
    return spectrum;
}

/// `ratio` is the frequency over the peak's.
static double jonswap(double ratio, double peakedness) {
    double width = ratio <= 1 ? 0.07 : 0.09;
    double enhancement = un_pow(peakedness, un_exp(-square((ratio - 1) / width) / 2));
    double fourth_power = square(square(ratio));
    return un_exp(-1.25 / fourth_power) * enhancement / (fourth_power * ratio);
}

double un_train_shape(const un_train *train, double low_frequency, double high_frequency) {
    if (train->kind == UN_TRAIN_MEASURED) {
        return un_measured_variance(&train->measured, low_frequency / UN_TAU, high_frequency / UN_TAU);
    }
    double ratio = (low_frequency + high_frequency) / 2 / train->peak_frequency;
    double width = (high_frequency - low_frequency) / train->peak_frequency;
    if (train->kind == UN_TRAIN_SWELL) {
        return un_exp(-square((ratio - 1) / SWELL_BANDWIDTH) / 2) * width;
    }
    return jonswap(ratio, train->peakedness) * width;
}

double un_train_shape_total(const un_train *train) {
    enum { STEPS = 500 }; // from 0.3 to 43 times the peak frequency, outside which lies under a millionth
    double total = 0;
    double frequency = 0.3 * train->peak_frequency;
    for (int step = 0; step < STEPS; step++) {
        total += un_train_shape(train, frequency, 1.01 * frequency);
        frequency *= 1.01;
    }
    return total;
}

/// Donelan's spread, with Banner's extension to short waves.
static double wind_narrowness(double ratio) {
    if (ratio < 0.95) {
        return 2.61 * un_pow(un_max(ratio, 0.1), 1.3);
    }
    return ratio < 1.6 ? 2.28 * un_pow(ratio, -1.3) : un_pow(10, -0.4 + 0.8393 * un_pow(ratio, -1.134));
}

double un_train_narrowness(const un_train *train, double frequency) {
    double ratio = frequency / train->peak_frequency;
    if (train->kind == UN_TRAIN_WIND) {
        return wind_narrowness(ratio);
    }
    // The stated spread holds where 95% of the energy is. Shorter waves fan out as the wind's do, or look combed.
    double fanned = un_clamp(ratio - 2, 0, 1);
    return (1 - fanned) * train->narrowness + fanned * un_min(train->narrowness, wind_narrowness(ratio));
}
