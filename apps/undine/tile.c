// A cascade is stretched to repeat a whole number of times if that changes it little. Otherwise the square's first
// edges fade in from what lies past its last, with weights whose squares add up to one, so the waves keep their height.
#include "tile.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "support/errors.h"

#define MOST_STRETCH 0.12
/// Of the square.
#define FADE_WIDTH 0.3
/// A cascade's longest waves fit about this many times in its own tile.
#define LONGEST_WAVES 7
#define QUARTER_TURN 1.5707963267948966

/// Bilinear, in the cascade's own tiles.
static void read_fields(const undine_cascade *cascade, const double place[2], float fields[TILE_FIELDS]) {
    const double node[2] = {(place[0] + (double)cascade->origin_in_tile[0]) * UNDINE_TILE_TEXELS,
                            (place[1] + (double)cascade->origin_in_tile[1]) * UNDINE_TILE_TEXELS};
    const float past[2] = {(float)(node[0] - floor(node[0])), (float)(node[1] - floor(node[1]))};
    memset(fields, 0, sizeof(float[TILE_FIELDS]));
    for (int corner = 0; corner < 4; corner++) {
        size_t column = (size_t)((long)floor(node[0]) + corner % 2) % UNDINE_TILE_TEXELS;
        size_t row = (size_t)((long)floor(node[1]) + corner / 2) % UNDINE_TILE_TEXELS;
        float weight = (corner % 2 != 0 ? past[0] : 1 - past[0]) * (corner / 2 != 0 ? past[1] : 1 - past[1]);
        for (int i = 0; i < TILE_FIELDS; i++) {
            const int16_t *plane = cascade->planes[i / 2];
            size_t index = 2 * (row * cascade->row_texels + column) + (size_t)i % 2;
            fields[i] += plane != NULL ? weight * (float)plane[index] : 0;
        }
    }
    for (int i = 0; i < TILE_FIELDS; i++) {
        bool is_horizontal = i != TILE_H && i != TILE_DH_DX && i != TILE_DH_DZ;
        bool counts = cascade->displaces != 0 || i == TILE_DH_DX || i == TILE_DH_DZ;
        fields[i] *=
            counts ? cascade->steps[i / 2][i % 2] * cascade->gain * (is_horizontal ? cascade->choppiness : 1) : 0;
    }
}

/// The weights of a place and of the one a square farther on, and their change in a metre.
static void find_fade(double share, double width, float weights[2], float slopes[2]) {
    double t = fmin(share / FADE_WIDTH, 1);
    double angle = QUARTER_TURN * t * t * (3 - 2 * t);
    double rate = QUARTER_TURN * 6 * t * (1 - t) / (FADE_WIDTH * width);
    weights[0] = (float)sin(angle);
    weights[1] = t < 1 ? (float)cos(angle) : 0;
    slopes[0] = (float)rate * weights[1];
    slopes[1] = (float)-rate * weights[0];
}

/// `shares` are of the square, from 0 to 1.
static void add_sample(const tile *square, const undine_cascade *cascade, const double shares[2], float weight,
                       float sums[TILE_FIELDS]) {
    double tiles = square->width * (double)cascade->tiles_per_metre;
    bool is_stretched = fabs(round(tiles) / tiles - 1) <= MOST_STRETCH;
    float stretch = is_stretched ? (float)(round(tiles) / tiles) : 1;
    float weights[2][2];
    float slopes[2][2];
    tiles = is_stretched ? round(tiles) : tiles;
    for (int axis = 0; axis < 2; axis++) {
        find_fade(is_stretched ? 1 : shares[axis], square->width, weights[axis], slopes[axis]);
    }
    for (int copy = 0; copy < 4; copy++) {
        const int beyond[2] = {copy % 2, copy / 2};
        float own[TILE_FIELDS];
        if (weights[0][beyond[0]] * weights[1][beyond[1]] == 0) {
            continue;
        }
        read_fields(cascade, (const double[2]){tiles * (shares[0] + beyond[0]), tiles * (shares[1] + beyond[1])}, own);
        for (int i = 0; i < TILE_FIELDS; i++) {
            sums[i] += weight * weights[0][beyond[0]] * weights[1][beyond[1]] * own[i] * (i > TILE_H ? stretch : 1);
        }
        sums[TILE_DH_DX] += weight * slopes[0][beyond[0]] * weights[1][beyond[1]] * own[TILE_H];
        sums[TILE_DH_DZ] += weight * weights[0][beyond[0]] * slopes[1][beyond[1]] * own[TILE_H];
    }
}

/// Where its shortest waves are finer than a texel, a texel is the mean of nine samples.
static void add_cascade(const tile *square, const undine_cascade *cascade) {
    double texel = square->width / square->texels * (double)cascade->tiles_per_metre;
    int side = texel * UNDINE_TILE_TEXELS > 2.5 ? 3 : 1;
    for (int i = 0; i < square->texels * square->texels && texel * LONGEST_WAVES < 0.5; i++) {
        for (int n = 0; n < side * side; n++) {
            const int nodes[2] = {i % square->texels * side + n % side - side / 2,
                                  i / square->texels * side + n / side - side / 2};
            int all = side * square->texels;
            add_sample(
                square, cascade,
                (const double[2]){(double)((nodes[0] + all) % all) / all, (double)((nodes[1] + all) % all) / all},
                1.0f / (float)(side * side), square->fields[i]);
        }
        square->fields[i][TILE_H] += cascade->gain * cascade->gain * cascade->lift;
    }
}

/// Each is turned and stretched to the nearest that fits.
static void add_gerstner_wave(const tile *square, const undine_layers *layers, uint32_t wave) {
    const float *shift = layers->wave_shifts[wave];
    double counts[2];
    for (int axis = 0; axis < 2; axis++) {
        counts[axis] = round((double)layers->wave_turns_per_metre[wave][axis] * square->width);
    }
    const float number[2] = {(float)(4 * QUARTER_TURN * counts[0] / square->width),
                             (float)(4 * QUARTER_TURN * counts[1] / square->width)};
    for (int i = 0; i < square->texels * square->texels; i++) {
        int row = i / square->texels;
        double angle =
            4 * QUARTER_TURN *
            ((double)layers->wave_turns[wave] + (counts[0] * (i % square->texels) + counts[1] * row) / square->texels);
        float sine = (float)sin(angle);
        float cosine = (float)cos(angle);
        float height = layers->wave_amplitudes[wave];
        const float own[TILE_FIELDS] = {-shift[0] * sine,
                                        -shift[1] * sine,
                                        height * cosine,
                                        -shift[0] * number[1] * cosine,
                                        -height * number[0] * sine,
                                        -height * number[1] * sine,
                                        -shift[0] * number[0] * cosine,
                                        -shift[1] * number[1] * cosine};
        for (int field = 0; field < TILE_FIELDS; field++) {
            square->fields[i][field] += own[field] + (field == TILE_H && wave == 0 ? layers->lift : 0);
        }
    }
}

undine_status tile_fill(const tile *square, const undine_surface *surface, undine_water water, undine_error *error) {
    const double origin[2] = {0, 0};
    undine_layers layers;
    memset(square->fields, 0, (size_t)square->texels * (size_t)square->texels * sizeof *square->fields);
    for (uint32_t i = 0; i < UNDINE_CASCADE_COUNT; i++) {
        undine_cascade cascade;
        UN_TRY(undine_water_cascade_at(surface, water, i, origin, &cascade, sizeof cascade, error));
        if (cascade.planes[UNDINE_PLANE_SLOPE] != NULL) {
            add_cascade(square, &cascade);
        }
    }
    UN_TRY(undine_water_layers(surface, water, origin, &layers, sizeof layers, error));
    for (uint32_t wave = 0; wave < layers.wave_count; wave++) {
        add_gerstner_wave(square, &layers, wave);
    }
    return UNDINE_OK;
}

float tile_reach(const undine_surface *surface, undine_water water) {
    const double origin[2] = {0, 0};
    undine_layers layers = {0};
    float variance = 0;
    for (uint32_t i = 0; i < UNDINE_CASCADE_COUNT; i++) {
        undine_cascade own = {0};
        undine_water_cascade_at(surface, water, i, origin, &own, sizeof own, NULL);
        variance +=
            own.gain * own.gain * fmaxf(own.height_variance, own.choppiness * own.choppiness * own.shift_variance);
    }
    undine_water_layers(surface, water, origin, &layers, sizeof layers, NULL);
    float reach = 5.5f * sqrtf(variance) + layers.lift + 1e-3f;
    for (uint32_t wave = 0; wave < layers.wave_count; wave++) {
        reach += fmaxf(layers.wave_amplitudes[wave], hypotf(layers.wave_shifts[wave][0], layers.wave_shifts[wave][1]));
    }
    return reach;
}
