#include "scene/noise.h"

#include <math.h>

#include "base/hash.h"

double un_ease(double low, double high, double x) {
    double t = (x - low) / (high - low);
    t = t < 0 ? 0 : (t > 1 ? 1 : t);
    return t * t * (3 - 2 * t);
}

un_noise un_noise_at(uint64_t seed, double x, double z) {
    double cell[2] = {floor(x), floor(z)};
    un_noise sum = {0, {0, 0}};
    for (int corner = 0; corner < 4; corner++) {
        int64_t column = (int64_t)cell[0] + (corner & 1);
        int64_t row = (int64_t)cell[1] + (corner >> 1);
        uint64_t random = un_hash(seed, (uint64_t)column * 0x9E3779B1u + (uint64_t)row);
        double slope[2] = {(double)(random & 0xFFFF) / 0x4000 - 2, (double)(random >> 16 & 0xFFFF) / 0x4000 - 2};
        double offset[2] = {x - (double)column, z - (double)row};
        double weights[2];
        double changes[2];
        for (int axis = 0; axis < 2; axis++) {
            double t = 1 - fabs(offset[axis]);
            weights[axis] = t * t * t * (10 + t * (6 * t - 15));
            changes[axis] = (offset[axis] < 0 ? 30 : -30) * t * t * (1 - t) * (1 - t);
        }
        double plane = slope[0] * offset[0] + slope[1] * offset[1];
        sum.value += weights[0] * weights[1] * plane;
        sum.gradient[0] += weights[1] * (changes[0] * plane + weights[0] * slope[0]);
        sum.gradient[1] += weights[0] * (changes[1] * plane + weights[1] * slope[1]);
    }
    return sum;
}

double un_noise_octaves(uint64_t seed, double x, double z, int octaves, double persistence, double erosion) {
    double sum = 0;
    double amplitude = 1;
    double slope[2] = {0, 0};
    for (int octave = 0; octave < octaves; octave++) {
        un_noise noise = un_noise_at(seed + (uint64_t)octave, x, z);
        slope[0] += noise.gradient[0];
        slope[1] += noise.gradient[1];
        sum += amplitude * noise.value / (1 + erosion * (slope[0] * slope[0] + slope[1] * slope[1]));
        amplitude *= persistence;
        double turned = 1.6 * x - 1.2 * z + 0.37;
        z = 1.2 * x + 1.6 * z + 0.71;
        x = turned;
    }
    return sum;
}

double un_sine_of_turns(double turns) {
    double folded = turns - floor(turns + 0.25);
    double angle = 6.283185307179586 * (folded > 0.25 ? 0.5 - folded : folded);
    double square = angle * angle;
    return angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
}
