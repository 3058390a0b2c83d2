#include "scene/landforms.h"

#include <math.h>

#include <undine/generated/scene_def.h>

#include "base/hash.h"
#include "scene/noise.h"

/// A lake's bed, about 800 m by 2 km along z, between hills that rise to mountains in the north.
static double valley(uint64_t seed, double x, double z) {
    double bend = 150 * un_noise_at(seed, z / 620, 0.5).value;
    double across = (x - bend) / 400;
    double along = z / 1000;
    double outward = sqrt(across * across + along * along) - 1;
    outward += 0.3 * un_noise_octaves(seed + 20, x / 420, z / 420, 5, 0.45, 0);
    double shore = 26 * un_ease(-0.45, 0.45, outward) - 15;
    if (outward < -0.15) {
        return shore;
    }
    double relief = un_noise_octaves(seed + 40, x / 760, z / 760, 7, 0.47, 0.15);
    double hills = un_ease(-0.15, 1.9, outward) * (105 + 95 * relief);
    double north = un_ease(-900, -2000, z) * un_ease(0, 0.7, outward);
    if (north == 0) {
        return shore + hills;
    }
    double ridges = 1 - fabs(un_noise_octaves(seed + 60, x / 1300, z / 1300, 8, 0.47, 0.04));
    return shore + hills + north * (20 + 330 * ridges * ridges) * un_ease(2400, 400, fabs(x + 250));
}

/// A low island of sand in the middle, a flat that shelves to 6 m with outcrops of reef, and then a drop.
static double cay(uint64_t seed, double x, double z) {
    double radius = sqrt(x * x + z * z);
    double outward = radius - 30 + 7 * un_noise_octaves(seed, x / 38, z / 38, 3, 0.4, 0);
    double sand =
        1.9 * un_ease(6, -22, outward) - 6.4 * un_ease(-14, 52, outward) + 0.45 - 34 * un_ease(62, 126, radius);
    sand += 0.22 * un_noise_octaves(seed + 20, x / 9, z / 9, 2, 0.4, 0) * un_ease(0, 12, fabs(outward));
    double reef = un_noise_octaves(seed + 40, x / 9, z / 9, 5, 0.62, 0) + 0.45 * un_ease(2, 35, outward) - 0.66;
    if (reef <= 0) {
        return sand;
    }
    double crags = 1 - fabs(un_noise_octaves(seed + 60, x / 1.7, z / 1.7, 3, 0.6, 0));
    return sand + un_ease(0, 0.25, reef) * un_ease(2, 9, outward) * (0.05 + 0.45 * crags + 0.4 * reef);
}

double un_landform_cell_size(uint32_t landform) {
    return landform == UNDINE_TERRAIN_LANDFORM_VALLEY ? 4.5 : 0.25;
}

void un_landform_fill(uint32_t landform, uint32_t seed, float *heights) {
    enum { MIDDLE = UN_LANDFORM_SAMPLES / 2 };
    double (*height_at)(uint64_t, double, double) = landform == UNDINE_TERRAIN_LANDFORM_VALLEY ? valley : cay;
    double cell = un_landform_cell_size(landform);
    uint64_t mixed = un_hash(landform, seed);
    for (int row = -MIDDLE; row <= MIDDLE; row++) {
        for (int column = -MIDDLE; column <= MIDDLE; column++) {
            *heights++ = (float)height_at(mixed, column * cell, row * cell);
        }
    }
}
