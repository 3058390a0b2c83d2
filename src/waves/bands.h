// A sea's variance by frequency, for whoever wants to plot it.
#pragma once

#include <undine/generated/constants.h>

typedef struct un_bands {
    float variances[UNDINE_SPECTRUM_BANDS];
} un_bands;

/// In Hz. A band reaches from its own to the next one's.
double un_band_start(double band);

/// Spreads a variance between two frequencies in rad/s. What lies outside all bands goes to the first or the last.
void un_bands_add(un_bands *bands, double low, double high, double variance);
