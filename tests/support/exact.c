#include "exact.h"

#include "sea.h"

static double weight_at(const undine_cascade *cascade, const double rest[2]) {
    double sum = 0;
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        const float *per_metre = cascade->group_turns_per_metre[g];
        double turns = remainder(cascade->group_turns[g] + rest[0] * per_metre[0] + rest[1] * per_metre[1], 1);
        sum += turns * (8 - 16 * fabs(turns));
    }
    return cascade->gain * (1 + UNDINE_GROUP_DEPTH * sum);
}

static double field_at(const undine_cascade *cascade, undine_plane plane, int field, const double rest[2]) {
    double u = (cascade->origin_in_tile[0] + rest[0] * cascade->tiles_per_metre) * UNDINE_TILE_TEXELS;
    double v = (cascade->origin_in_tile[1] + rest[1] * cascade->tiles_per_metre) * UNDINE_TILE_TEXELS;
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        long column = lround(floor(u)) + corner % 2;
        long row = lround(floor(v)) + corner / 2;
        long texel = (row & (UNDINE_TILE_TEXELS - 1)) * cascade->row_texels + (column & (UNDINE_TILE_TEXELS - 1));
        sum += cascade->planes[plane][2 * texel + field] * (1 - fabs(u - (double)column)) * (1 - fabs(v - (double)row));
    }
    return sum * cascade->steps[plane][field];
}

static double summed(const undine_cascade *cascades, undine_plane plane, int field, const double rest[2]) {
    double sum = 0;
    for (const undine_cascade *cascade = cascades; cascade < cascades + UNDINE_CASCADE_COUNT; cascade++) {
        if (cascade->displaces && cascade->planes[plane] != NULL) {
            double weight = weight_at(cascade, rest);
            sum += weight * (field_at(cascade, plane, field, rest) +
                             (plane == UNDINE_PLANE_HEIGHT ? weight * cascade->lift : 0));
        }
    }
    return sum;
}

double exact_height(const undine_surface *surface, undine_water water, double x, double z) {
    undine_cascade cascades[UNDINE_CASCADE_COUNT];
    for (uint32_t c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        assert_ok(undine_water_cascade_at(surface, water, c, (double[]){x, z}, &cascades[c], sizeof cascades[c], NULL));
    }
    // Damped, so that it also converges where the surface is stretched to twice its length.
    double rest[2] = {0, 0};
    double miss[2] = {1, 1};
    for (int iteration = 0; iteration < 5000 && hypot(miss[0], miss[1]) > 1e-6; iteration++) {
        for (int axis = 0; axis < 2; axis++) {
            miss[axis] = rest[axis] + cascades[0].choppiness * summed(cascades, UNDINE_PLANE_SHIFT, axis, rest);
        }
        rest[0] -= 0.7 * miss[0];
        rest[1] -= 0.7 * miss[1];
    }
    assert_true(hypot(miss[0], miss[1]) < 1e-4);
    return summed(cascades, UNDINE_PLANE_HEIGHT, 0, rest);
}
