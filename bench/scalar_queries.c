#include "scalar_queries.h"

#include <math.h>

static float group_weight(const undine_cascade *cascade, float x, float z) {
    float sum = 0;
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        const float *per_metre = cascade->group_turns_per_metre[g];
        float turns = cascade->group_turns[g] + x * per_metre[0] + z * per_metre[1];
        turns -= rintf(turns);
        sum += turns * (8 - 16 * fabsf(turns));
    }
    return cascade->gain * (1 + UNDINE_GROUP_DEPTH * sum);
}

static inline void read_pair(const undine_cascade *cascade, undine_plane plane, float x, float z, float pair[2]) {
    float u = x * (cascade->tiles_per_metre * UNDINE_TILE_TEXELS);
    float v = z * (cascade->tiles_per_metre * UNDINE_TILE_TEXELS);
    float column = floorf(u);
    float row = floorf(v);
    size_t texel = (size_t)((int)row & (UNDINE_TILE_TEXELS - 1)) * cascade->row_texels +
                   (size_t)((int)column & (UNDINE_TILE_TEXELS - 1));
    const int16_t *first = cascade->planes[plane] + 2 * texel;
    const int16_t *second = first + (size_t)2 * cascade->row_texels;
    for (int field = 0; field < 2; field++) {
        float before = (float)first[field] + (u - column) * (float)(first[field + 2] - first[field]);
        float after = (float)second[field] + (u - column) * (float)(second[field + 2] - second[field]);
        pair[field] = (before + (v - row) * (after - before)) * cascade->steps[plane][field];
    }
}

static float height_at(const undine_cascade *cascades, int cascade_count, float x, float z) {
    float weights[UNDINE_CASCADE_COUNT];
    for (int c = 0; c < cascade_count; c++) {
        weights[c] = cascades[c].gain;
    }
    float rest[2] = {x, z};
    float pair[2];
    for (int iteration = 0; iteration < 4; iteration++) {
        float shift[2] = {0, 0};
        for (int c = 0; c < cascade_count; c++) {
            weights[c] = iteration == 1 ? group_weight(&cascades[c], rest[0], rest[1]) : weights[c];
            read_pair(&cascades[c], UNDINE_PLANE_SHIFT, rest[0], rest[1], pair);
            shift[0] += weights[c] * pair[0];
            shift[1] += weights[c] * pair[1];
        }
        rest[0] = x - cascades[0].choppiness * shift[0];
        rest[1] = z - cascades[0].choppiness * shift[1];
    }
    float height = 0;
    for (int c = 0; c < cascade_count; c++) {
        read_pair(&cascades[c], UNDINE_PLANE_HEIGHT, rest[0], rest[1], pair);
        height += weights[c] * (pair[0] + weights[c] * cascades[c].lift);
    }
    return height;
}

void scalar_heights(const undine_cascade *cascades, int cascade_count, const double *x, const double *z, float *heights,
                    int count) {
    for (int i = 0; i < count; i++) {
        heights[i] = height_at(cascades, cascade_count, (float)x[i], (float)z[i]);
    }
}
