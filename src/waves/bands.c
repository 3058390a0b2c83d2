#include "waves/bands.h"

#include "math/elementary.h"

#define LOWEST_HERTZ 0.02
/// The logarithm of each band's end over its start: 16 to an octave.
#define BAND_WIDTH (0.6931471805599453 / 16)

double un_band_start(double band) {
    return LOWEST_HERTZ * un_exp(BAND_WIDTH * band);
}

static double band_of(double frequency) {
    return un_clamp(un_log(un_max(frequency / UN_TAU / LOWEST_HERTZ, 1)) / BAND_WIDTH, 0, UNDINE_SPECTRUM_BANDS - 0.01);
}

void un_bands_add(un_bands *bands, double low, double high, double variance) {
    double first = band_of(low);
    double last = un_max(band_of(high), first + 1e-6);
    for (int band = (int)first; band < last; band++) {
        bands->variances[band] += (float)(variance * (un_min(last, band + 1) - un_max(first, band)) / (last - first));
    }
}
