// The one texture of patterns that the water is drawn with. Its channels are lace, clumps, bubbles and
// smooth noise.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define UN_PATTERN_TEXELS 512

typedef struct un_pattern {
    uint8_t texels[UN_PATTERN_TEXELS * UN_PATTERN_TEXELS][4];
} un_pattern;

/// The built-in one, equalised.
void un_pattern_make(un_pattern *pattern);

/// Replaces each value with its rank in its channel, so that the share of the pattern above any threshold is known.
void un_pattern_equalise(un_pattern *pattern);

/// A user's picture, of one channel.
typedef struct un_picture {
    const float *pixels;
    uint32_t width;
    uint32_t height;
    size_t row_stride;
} un_picture;

typedef struct un_ranked_texel {
    float value;
    float surroundings;
    uint32_t place;
} un_ranked_texel;

/// Room to sort in.
typedef struct un_pattern_ranking {
    un_ranked_texel texels[UN_PATTERN_TEXELS * UN_PATTERN_TEXELS];
} un_pattern_ranking;

/// Replaces the lace with a picture that tiles, resampled and equalised.
void un_pattern_adopt(un_pattern *pattern, const un_picture *picture, un_pattern_ranking *ranking);
