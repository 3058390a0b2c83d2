#include "render/pattern.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

enum { SIDE = UN_PATTERN_TEXELS, TEXEL_COUNT = SIDE * SIDE, VALUES = 256 };

static void equalise_channel(un_pattern *pattern, int channel) {
    uint32_t below[VALUES + 1] = {0};
    for (int i = 0; i < TEXEL_COUNT; i++) {
        below[pattern->texels[i][channel] + 1]++;
    }
    for (int value = 0; value < VALUES; value++) {
        below[value + 1] += below[value];
    }
    for (int i = 0; i < TEXEL_COUNT; i++) {
        int value = pattern->texels[i][channel];
        pattern->texels[i][channel] = (uint8_t)((below[value] + below[value + 1] - 1) * (VALUES / 2) / TEXEL_COUNT);
    }
}

void un_pattern_equalise(un_pattern *pattern) {
    for (int channel = 0; channel < 4; channel++) {
        equalise_channel(pattern, channel);
    }
}

static float pixel_at(const un_picture *picture, int64_t column, int64_t row) {
    size_t x = (size_t)((column + picture->width) % picture->width);
    size_t y = (size_t)((row + picture->height) % picture->height);
    float value = 0;
    memcpy(&value, (const char *)picture->pixels + y * picture->row_stride + x * sizeof value, sizeof value);
    return isfinite(value) ? value : 0;
}

/// Through a tent as wide as a texel or a pixel, whichever is the wider.
static float resampled(const un_picture *picture, int column, int row) {
    double scale[2] = {(double)picture->width / SIDE, (double)picture->height / SIDE};
    double middle[2] = {(column + 0.5) * scale[0] - 0.5, (row + 0.5) * scale[1] - 0.5};
    double reach[2] = {fmax(scale[0], 1), fmax(scale[1], 1)};
    double sum = 0;
    double total = 0;
    for (int64_t y = (int64_t)ceil(middle[1] - reach[1]); (double)y < middle[1] + reach[1]; y++) {
        for (int64_t x = (int64_t)ceil(middle[0] - reach[0]); (double)x < middle[0] + reach[0]; x++) {
            double weight = (reach[0] - fabs((double)x - middle[0])) * (reach[1] - fabs((double)y - middle[1]));
            sum += weight * (double)pixel_at(picture, x, y);
            total += weight;
        }
    }
    return (float)(sum / total);
}

/// The mean of the values at growing distances all round, which orders a flat area from its darker side to its
/// brighter.
static float surroundings(const un_pattern_ranking *ranking, int texel) {
    float sum = 0;
    for (int reach = 1; reach <= 32; reach += 1 + reach / 3) {
        for (int way = 0; way < 9; way++) {
            int column = (texel % SIDE + (way % 3 - 1) * reach + SIDE) % SIDE;
            int row = (texel / SIDE + (way / 3 - 1) * reach + SIDE) % SIDE;
            sum += ranking->texels[row * SIDE + column].value / (float)(256 * reach);
        }
    }
    return sum;
}

static int compare_texels(const void *first, const void *second) {
    const un_ranked_texel *one = first;
    const un_ranked_texel *other = second;
    if (one->value != other->value) {
        return one->value < other->value ? -1 : 1;
    }
    if (one->surroundings != other->surroundings) {
        return one->surroundings < other->surroundings ? -1 : 1;
    }
    return un_hash(0, one->place) < un_hash(0, other->place) ? -1 : one->place != other->place;
}

void un_pattern_adopt(un_pattern *pattern, const un_picture *picture, un_pattern_ranking *ranking) {
    for (int i = 0; i < TEXEL_COUNT; i++) {
        ranking->texels[i] = (un_ranked_texel){resampled(picture, i % SIDE, i / SIDE), 0, (uint32_t)i};
    }
    for (int i = 0; i < TEXEL_COUNT; i++) {
        ranking->texels[i].surroundings = surroundings(ranking, i);
    }
    qsort(ranking->texels, TEXEL_COUNT, sizeof ranking->texels[0], compare_texels);
    for (int rank = 0; rank < TEXEL_COUNT; rank++) {
        pattern->texels[ranking->texels[rank].place][0] = (uint8_t)(rank / (TEXEL_COUNT / VALUES));
    }
}
