// A sea's energy by frequency and direction, as a sum of wave trains.
#pragma once

#include <stdbool.h>

#include <undine/generated/ocean_def.h>

#include "waves/measured.h"

#define UN_MOST_TRAINS 3

typedef enum un_train_kind { UN_TRAIN_WIND, UN_TRAIN_SWELL, UN_TRAIN_STATED, UN_TRAIN_MEASURED } un_train_kind;

typedef struct un_train {
    un_train_kind kind;
    /// In m^2. The wind's is what deep water would hold; the others hold theirs at any depth.
    double variance;
    double peak_frequency;
    double peakedness;
    /// Where it travels to, in turns from +Z towards +X.
    double heading;
    /// The beta of sech^2(beta * angle) that gives the stated spread.
    double narrowness;
    un_measured measured;
} un_train;

typedef struct un_spectrum {
    uint32_t train_count;
    un_train trains[UN_MOST_TRAINS];
} un_spectrum;

/// Sets the speed of a wind that is given as a Beaufort number.
void un_wind_resolve(undine_ocean_def *def);

un_spectrum un_spectrum_of(const undine_ocean_def *def, un_measured measured);

/// The train's variance between two frequencies about a percent apart, up to a constant factor.
double un_train_shape(const un_train *train, double low_frequency, double high_frequency);

/// The same over all frequencies, for a JONSWAP train.
double un_train_shape_total(const un_train *train);

/// The beta of the train's spread at a frequency.
double un_train_narrowness(const un_train *train, double frequency);
