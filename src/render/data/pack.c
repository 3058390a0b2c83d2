// Cascades and the pattern as textures with mipmaps, made on the CPU.
#include <string.h>

#include "render/data/frame_data.h"

enum { SIDE = UNDINE_TILE_TEXELS, CHANNELS = 4, LEVELS = 9 };

_Static_assert(SIDE == 1 << (LEVELS - 1), "the last level is one texel");

/// Without branches, so that loops of it are vectorised. What is too large for a half is held under that.
static inline uint16_t half_of(float value) {
    const int32_t least_normal = 113 << 23;
    const int32_t largest = 0x476A6000; // 60,000
    int32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    int32_t size = bits & INT32_MAX;
    size = size < largest ? size : largest;
    // Added to a half, a small number leaves its subnormal's bits at the end.
    float small = 0;
    memcpy(&small, &size, sizeof small);
    small += 0.5f;
    int32_t subnormal = 0;
    memcpy(&subnormal, &small, sizeof subnormal);
    int32_t is_small = -(int32_t)(size < least_normal);
    int32_t half = (subnormal & is_small) | ((size - (112 << 23) + 0x1000) >> 13 & ~is_small);
    return (uint16_t)((uint32_t)half | ((uint32_t)bits >> 16 & 0x8000));
}

typedef struct pyramid {
    int level_count;
    uint16_t *next[LEVELS];
    /// For each level, the sum of the rows over its next one. They lie side by side.
    float sums[CHANNELS * SIDE];
} pyramid;

static void put_row(pyramid *levels, int level, int row, const float *restrict values) {
    int count = CHANNELS * SIDE >> level;
    uint16_t *restrict halves = levels->next[level];
    for (int i = 0; i < count; i++) {
        halves[i] = half_of(values[i]);
    }
    levels->next[level] += count;
    if (level + 1 == levels->level_count) {
        return;
    }
    float *restrict sums = levels->sums + CHANNELS * SIDE - count;
    float kept = (float)(row % 2);
    for (int texel = 0; texel < count / 2; texel += CHANNELS) {
        for (int i = 0; i < CHANNELS; i++) {
            sums[texel + i] =
                kept * sums[texel + i] + 0.25f * (values[2 * texel + i] + values[2 * texel + CHANNELS + i]);
        }
    }
    if (row % 2 == 1) {
        put_row(levels, level + 1, row / 2, sums);
    }
}

/// Zeros for a plane that the cascade lacks.
static void read_plane(const undine_cascade *cascade, undine_plane plane, int row, float fields[SIDE][2]) {
    static const int16_t nothing[2 * SIDE] = {0};
    const int16_t *texels =
        cascade->planes[plane] != NULL ? cascade->planes[plane] + 2 * (size_t)row * cascade->row_texels : nothing;
    const float steps[2] = {cascade->steps[plane][0], cascade->steps[plane][1]};
    for (int i = 0; i < SIDE; i++) {
        fields[i][0] = steps[0] * (float)texels[2 * i];
        fields[i][1] = steps[1] * (float)texels[2 * i + 1];
    }
}

static void set_texel(float texel[CHANNELS], float x, float y, float z, float w) {
    texel[0] = x;
    texel[1] = y;
    texel[2] = z;
    texel[3] = w;
}

static void make_row(const undine_cascade *cascade, uint32_t layer, int row, float (*restrict texels)[CHANNELS]) {
    static const undine_plane planes[UN_CASCADE_LAYERS][2] = {{UNDINE_PLANE_SLOPE, UNDINE_PLANE_STRETCH},
                                                              {UNDINE_PLANE_SHIFT, UNDINE_PLANE_HEIGHT},
                                                              {UNDINE_PLANE_STRETCH, UNDINE_PLANE_HEIGHT}};
    float a[SIDE][2];
    float b[SIDE][2];
    read_plane(cascade, planes[layer][0], row, a);
    read_plane(cascade, planes[layer][1], row, b);
    for (int i = 0; layer == 0 && i < SIDE; i++) {
        set_texel(texels[i], a[i][0], a[i][1], a[i][0] * a[i][0] + a[i][1] * a[i][1], -b[i][0] - b[i][1]);
    }
    for (int i = 0; layer == 1 && i < SIDE; i++) {
        set_texel(texels[i], a[i][0], b[i][0], a[i][1], 0);
    }
    for (int i = 0; layer == 2 && i < SIDE; i++) {
        set_texel(texels[i], 0.5f * (a[i][0] - a[i][1]), b[i][1], b[i][0], 0);
    }
}

void un_cascade_pack(const undine_cascade *cascade, uint32_t layer, bool mipmapped, uint16_t *halves) {
    pyramid levels = {.level_count = mipmapped ? LEVELS : 1};
    for (int level = 0; level < levels.level_count; level++) {
        levels.next[level] = halves;
        halves += CHANNELS * (SIDE >> level) * (SIDE >> level);
    }
    float texels[SIDE][CHANNELS] = {0};
    for (int row = 0; row < SIDE; row++) {
        make_row(cascade, layer, row, texels);
        put_row(&levels, 0, row, (const float *)texels);
    }
}

void un_pattern_pack(const un_pattern *pattern, uint8_t *bytes) {
    memcpy(bytes, pattern->texels, sizeof pattern->texels);
    for (int side = UN_PATTERN_TEXELS; side > 1; side /= 2) {
        uint8_t *coarse = bytes + CHANNELS * side * side;
        for (int i = 0; i < CHANNELS * side * side / 4; i++) {
            int texel = i / CHANNELS;
            const uint8_t *fine =
                bytes + CHANNELS * 2 * (texel / (side / 2) * side + texel % (side / 2)) + i % CHANNELS;
            coarse[i] = (uint8_t)((fine[0] + fine[CHANNELS] + fine[CHANNELS * side] + fine[CHANNELS * (side + 1)] + 1 +
                                   texel % 2) /
                                  4);
        }
        bytes = coarse;
    }
}
