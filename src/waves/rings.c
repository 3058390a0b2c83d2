#include "waves/rings.h"

#include "math/elementary.h"
#include "waves/laws.h"

// Thin enough for a third of a harmonic, and for the narrowest peak.
#define WIDEST_RING 0.33
#define WIDEST_RELATIVE_RING 0.02

static void cut_rings(un_rings *rings, const un_tile *tile, const un_spectrum *spectrum, double depth) {
    double per_harmonic = UN_TAU / tile->length;
    double inner = tile->lowest_harmonic;
    for (rings->count = 0; inner < tile->highest_harmonic && rings->count < UN_MOST_RINGS; rings->count++) {
        double outer = un_min(inner + un_min(WIDEST_RING, WIDEST_RELATIVE_RING * inner), tile->highest_harmonic);
        double low = un_frequency(inner * per_harmonic, depth);
        double high = un_frequency(outer * per_harmonic, depth);
        un_ring *ring = &rings->list[rings->count];
        *ring = (un_ring){
            .harmonic = (inner + outer) / 2,
            .wavenumber = (inner + outer) / 2 * per_harmonic,
            .frequency = (low + high) / 2,
            .frequency_width = high - low,
        };
        for (uint32_t t = 0; t < spectrum->train_count; t++) {
            ring->variances[t] = un_train_shape(&spectrum->trains[t], low, high);
        }
        inner = outer;
    }
}

static double sum_of_train(const un_rings rings[UNDINE_CASCADE_COUNT], uint32_t t) {
    double sum = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        for (uint32_t r = 0; r < rings[c].count; r++) {
            sum += rings[c].list[r].variances[t];
        }
    }
    return sum;
}

/// The wind's waves lose what the depth takes and what is too short for any tile. Any other train keeps its height.
static void scale_train(un_rings rings[UNDINE_CASCADE_COUNT], const un_train *train, uint32_t t, double depth) {
    bool wind = train->kind == UN_TRAIN_WIND;
    double total = wind ? un_train_shape_total(train) : sum_of_train(rings, t);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        for (uint32_t r = 0; r < rings[c].count; r++) {
            un_ring *ring = &rings[c].list[r];
            double share = total > 0 ? ring->variances[t] / total : 0;
            ring->variances[t] = share * train->variance * (wind ? un_depth_limit(ring->wavenumber, depth) : 1);
        }
    }
}

void un_rings_fill(un_rings rings[UNDINE_CASCADE_COUNT], const un_tile tiles[UNDINE_CASCADE_COUNT],
                   const un_spectrum *spectrum, double depth) {
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        cut_rings(&rings[c], &tiles[c], spectrum, depth);
    }
    for (uint32_t t = 0; t < spectrum->train_count; t++) {
        scale_train(rings, &spectrum->trains[t], t, depth);
    }
}

double un_ring_variance(const un_ring *ring) {
    double variance = 0;
    for (int t = 0; t < UN_MOST_TRAINS; t++) {
        variance += ring->variances[t];
    }
    return variance;
}

double un_rings_peak_frequency(const un_rings rings[UNDINE_CASCADE_COUNT]) {
    double peak_density = 0;
    double peak_frequency = 0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        for (uint32_t r = 0; r < rings[c].count; r++) {
            const un_ring *ring = &rings[c].list[r];
            if (un_ring_variance(ring) > peak_density * ring->frequency_width && ring->frequency_width > 0) {
                peak_density = un_ring_variance(ring) / ring->frequency_width;
                peak_frequency = ring->frequency;
            }
        }
    }
    return peak_frequency;
}
