// Noise for computed ground. It is made of + - * / alone, so that every machine gets the same ground.
#pragma once

#include <stdint.h>

typedef struct un_noise {
    /// From about -1 to 1, with features about one unit apart.
    double value;
    double gradient[2];
} un_noise;

un_noise un_noise_at(uint64_t seed, double x, double z);

/// Octaves that each have `persistence` of the amplitude of the one before. The more `erosion`, the smoother are the
/// slopes between rough crests and flats.
double un_noise_octaves(uint64_t seed, double x, double z, int octaves, double persistence, double erosion);

/// From 0 to 1 as x goes from `low` to `high`, with no kink.
double un_ease(double low, double high, double x);

/// Within 4e-6, and the same on every machine.
double un_sine_of_turns(double turns);
