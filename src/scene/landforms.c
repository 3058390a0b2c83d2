#include "scene/landforms.h"

#include <math.h>

#include <undine/generated/scene_def.h>

#include "base/hash.h"
#include "scene/island.h"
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

/// `inland` is from the shoreline. Dean's profile, with a bar that rips cut through, and a beach face with cusps.
static double beach_profile(uint64_t seed, double x, double inland) {
    double out = fmax(-inland, 0);
    double shelf = 0.024 * out + 0.75 * out / (out + 16);
    double bar = (out - 62 - 20 * un_noise_at(seed + 3, x / 110, 0.5).value) / 17;
    double whole = un_ease(-0.55, 0.25, un_noise_at(seed + 4, x / 75, 0.5).value);
    double face = fmax(inland, 0) * 0.07;
    double cusps = 0.11 * un_noise_at(seed + 5, x / 13, inland / 40).value * un_ease(30, 6, fabs(inland - 6));
    return 3.6 * face / sqrt(face * face + 13) - shelf + 1.05 * whole / (1 + bar * bar * bar * bar) + cusps;
}

/// A bay that opens to the north, with dunes behind it, a headland in the west and an islet in the east.
static double bay(uint64_t seed, double x, double z) {
    double inland = z - 150 + 330 * x * x / (x * x + 420000) + 7 * un_noise_at(seed, x / 120, 0.5).value;
    double sand = beach_profile(seed, x, inland) +
                  0.3 * un_noise_octaves(seed + 10, x / 42, z / 30, 3, 0.4, 0) * un_ease(-4, -40, inland);
    if (inland > 30) {
        double dunes = un_noise_octaves(seed + 20, x / 45, z / 34, 5, 0.45, 0.1);
        sand += un_ease(30, 75, inland) * (3.2 + 4.2 * dunes) +
                un_ease(90, 380, inland) * (34 + 30 * un_noise_octaves(seed + 30, x / 260, z / 260, 5, 0.45, 0.15));
    }
    double along = fmin(z + 40, 0);
    double headland = sqrt((x + 335 - 0.18 * z) * (x + 335 - 0.18 * z) + 0.6 * along * along) / 95;
    double islet = sqrt((x - 190) * (x - 190) + 1.8 * (z + 70) * (z + 70)) / 42;
    if (headland > 2.2 && islet > 2.2) {
        return sand;
    }
    double ragged = 0.38 * un_noise_octaves(seed + 40, x / 55, z / 55, 6, 0.55, 0);
    double crags = 1 - fabs(un_noise_octaves(seed + 50, x / 14, z / 14, 4, 0.55, 0));
    double cliffs =
        un_ease(1.02, 0.72, headland + ragged) * (17 + 4 * (crags - 0.7) * un_ease(0.55, 0.8, headland + ragged)) +
        17 * un_ease(0.9, 0, headland) + un_ease(0.9, 0.35, islet + ragged) * (6 + 5 * crags);
    return sand + cliffs +
           un_ease(1.75, 0.85, fmin(headland, islet) + ragged) * (0.85 * fmax(-sand, 0) + 1.1 * crags * crags);
}

/// The x of the glen's floor.
static double glen_line(double z) {
    return 5 * un_ease(45, 5, z) - 8 * un_ease(5, -30, z) + 22 * un_ease(-30, -90, z) - 30 * un_ease(-85, -160, z);
}

/// A valley that comes down from the north, over a ledge and a boulder slope, to a tarn.
static double glen(uint64_t seed, double x, double z) {
    double across = x - glen_line(z);
    double side = fabs(across);
    double ragged = un_noise_octaves(seed, x / 9, z / 9, 5, 0.55, 0);
    double ledge = z + 19.2 - 2.4 * un_ease(2.2, 4.5, side) -
                   0.4 * (side - 3) * un_ease(3, 9, side) * un_ease(60, 15, side) + 2.6 * ragged * un_ease(4, 9, side);
    double steps = 0.5 * un_ease(0.9 + side / 25, -0.2, ledge) +
                   0.5 * un_ease(0.3 - side / 9, -0.9 - side / 6, ledge + ragged * un_ease(3, 6, side));
    double floor = 0.45 * un_ease(52, 22, z) + 1.6 * un_ease(28, -9, z) + 4.9 * steps + 0.03 * fmax(-24 - z, 0);
    double outward = (x + 8) * (x + 8) / 3600 + (z - 92) * (z - 92) / 2000 +
                     0.22 * un_noise_octaves(seed + 10, x / 30, z / 30, 4, 0.45, 0);
    double slopes = fmin(side - 5, 28 * (sqrt(fmax(outward, 0)) - 1));
    double hills = un_ease(-4, 22, slopes) * 5 +
                   un_ease(8, 150, slopes) * (62 + 30 * un_noise_octaves(seed + 20, x / 120, z / 120, 6, 0.45, 0.15));
    double crags = un_ease(7, 1, fabs(ledge + 1)) * un_ease(3, 6, side) *
                   (0.7 - fabs(un_noise_octaves(seed + 30, x / 2.6, z / 2.6, 3, 0.55, 0)));
    return floor + 0.55 + hills + 0.45 * ragged + 0.12 + 0.9 * crags - 4.2 * un_ease(1.25, 0.25, outward);
}

static const struct {
    double (*height_at)(uint64_t seed, double x, double z);
    double cell_size;
    uint32_t samples;
} landforms[] = {
    [UNDINE_TERRAIN_LANDFORM_VALLEY] = {valley, 4.5, 1025},
    [UNDINE_TERRAIN_LANDFORM_CAY] = {cay, 0.25, 1025},
    [UNDINE_TERRAIN_LANDFORM_BAY] = {bay, 1, 1025},
    [UNDINE_TERRAIN_LANDFORM_GLEN] = {glen, 0.3, 1025},
    [UNDINE_TERRAIN_LANDFORM_ISLAND] = {un_island_height, 0.5, 1281},
};

uint32_t un_landform_samples(uint32_t landform) {
    return landforms[landform].samples;
}

double un_landform_cell_size(uint32_t landform) {
    return landforms[landform].cell_size;
}

void un_landform_fill(uint32_t landform, uint32_t seed, float *heights) {
    int middle = (int)landforms[landform].samples / 2;
    double cell = un_landform_cell_size(landform);
    uint64_t mixed = un_hash(landform, seed);
    for (int row = -middle; row <= middle; row++) {
        for (int column = -middle; column <= middle; column++) {
            *heights++ = (float)landforms[landform].height_at(mixed, column * cell, row * cell);
        }
    }
}
