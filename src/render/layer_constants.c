#include "render/layer_constants.h"

#include <math.h>

#define TAU 6.28318531f

static void add_wave(un_frame_water *water, uint32_t index) {
    const undine_layers *layers = &water->layers;
    const float *rate = layers->wave_turns_per_metre[index];
    const float *shift = layers->wave_shifts[index];
    water->block.waves[index] = (UndineWave){
        .turns_per_metre = {rate[0], rate[1]},
        .shift = {shift[0], shift[1]},
        .turns = layers->wave_turns[index],
        .amplitude = layers->wave_amplitudes[index],
        .frequency = TAU * layers->wave_turns_per_second[index],
    };
    float slope = TAU * hypotf(rate[0], rate[1]) * layers->wave_amplitudes[index];
    float stretch = TAU * (rate[0] * shift[0] + rate[1] * shift[1]);
    water->gerstner.slope_variance += slope * slope / 2;
    water->gerstner.stretch_variance += stretch * stretch / 2;
    water->gerstner.shift_variance += (shift[0] * shift[0] + shift[1] * shift[1]) / 2;
}

void un_layers_fill(un_frame_water *water) {
    const undine_layers *layers = &water->layers;
    UndineWater *block = &water->block;
    water->gerstner = (un_gerstner_variances){0};
    block->wave_count = (int)layers->wave_count;
    block->wave_lift = layers->lift;
    for (uint32_t i = 0; i < layers->wave_count; i++) {
        add_wave(water, i);
    }
    block->zone_count = (int)layers->zone_count;
    for (uint32_t i = 0; i < layers->zone_count; i++) {
        block->zones[i] = (UndineZone){
            .center = {layers->zone_centers[i][0], layers->zone_centers[i][1]},
            .axis = {layers->zone_axes[i][0], layers->zone_axes[i][1]},
            .half_size = {layers->zone_half_sizes[i][0], layers->zone_half_sizes[i][1]},
            .radius = layers->zone_radii[i],
            .falloff = layers->zone_falloffs[i],
            .scale = layers->zone_scales[i],
        };
    }
}
