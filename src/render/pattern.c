#include "render/pattern.h"

enum { TEXEL_COUNT = UN_PATTERN_TEXELS * UN_PATTERN_TEXELS, VALUES = 256 };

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
