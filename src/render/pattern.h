// The one texture of patterns that the water is drawn with; shaders/pattern.glsl has its channels.
#pragma once

#include <stdint.h>

#define UN_PATTERN_TEXELS 512

typedef struct un_pattern {
    uint8_t texels[UN_PATTERN_TEXELS * UN_PATTERN_TEXELS][4];
} un_pattern;

/// Replaces each value with its rank in its channel, so that the share of the pattern above any threshold is known.
void un_pattern_equalise(un_pattern *pattern);
