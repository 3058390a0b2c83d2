// A high island inside a reef. It has a cove in the south, and between its two peaks a lake at 20 m, whose valley drops
// over three ledges to a plain.
#include "scene/island.h"

#include <math.h>

#include "scene/noise.h"

static double length_of(double x, double z) {
    return sqrt(x * x + z * z);
}

/// The lesser of two, rounded off where they are within `width` of each other.
static double soft_min(double one, double other, double width) {
    double near = fmax(1 - fabs(one - other) / width, 0);
    return fmin(one, other) - width * near * near / 4;
}

/// About the metres from the shoreline.
static double inland_at(uint64_t seed, double x, double z) {
    double body = 122 * (1 - length_of(x / 152, (z + 28) / 118));
    double bays = body > -70 ? un_ease(-70, -30, body) * (12 - 8 * un_ease(0, 60, z)) *
                                   un_noise_octaves(seed, x / 70, z / 70, 3, 0.45, 0)
                             : 0;
    double spit = soft_min(17 - length_of(0.8 * (x - 96) - 0.45 * (z - 72), 0.25 * (x - 96) + 0.42 * (z - 72)),
                           1.2 * (118 - z), 14);
    return soft_min(-soft_min(-body - bays, -spit, 16), length_of(x - 42, z - 76) - 41 + bays, 18);
}

/// From 0 to 1: knobs of coral rock.
static double knobs_at(uint64_t seed, double x, double z) {
    return 1 - fabs(un_noise_octaves(seed + 70, x / 3.1, z / 3.1, 3, 0.55, 0));
}

/// White sand, with a deep anchorage off the cove and patches of reef, one of them by the jetty.
static double lagoon(uint64_t seed, double x, double z, double out) {
    double banks = un_noise_octaves(seed + 10, x / 75, z / 55, 3, 0.45, 0);
    double anchorage = un_ease(85, 15, length_of(0.75 * (x - 62), z - 138));
    double depth = 1.05 * out / (out + 6) + un_ease(0, 34, out) * 0.9 +
                   un_ease(10, 70, out) * (1.5 + 1.9 * banks + 6 * anchorage) +
                   2.7 * un_ease(40, 8, length_of(x - 44, z - 74)) * un_ease(0, 22, out);
    double by_jetty = un_ease(15, 4, length_of(x - 50, z - 61));
    double patches =
        un_noise_octaves(seed + 20, x / 21, z / 21, 4, 0.6, 0) + 0.32 * un_ease(15, 90, out) - 0.35 * anchorage - 0.62;
    patches += by_jetty * (0.5 - 0.3 * patches);
    return patches > 0
               ? -depth + un_ease(0, 0.3, patches) * un_ease(1.2, 3, depth) * (0.25 + 0.9 * knobs_at(seed, x, z))
               : -depth;
}

/// A flat that is almost awash, with a pass in the south-east, and spurs that run down to the deep.
static double reef(uint64_t seed, double x, double z, double inside) {
    double radius = length_of(x, z + 12);
    double out = 228 * (length_of(x / 250, (z + 12) / 226) - 1);
    if (out < -75) {
        return inside;
    }
    out += 13 * un_noise_octaves(seed + 30, x / 95, z / 95, 3, 0.45, 0) * un_ease(75, 45, out);
    if (out > 62) {
        return -46;
    }
    double spurs = un_noise_octaves(seed + 40, (0.2 * radius + 220) / 15 * x / radius,
                                    (0.2 * radius + 220) / 15 * (z + 12) / radius, 2, 0.4, 0);
    double ragged = un_noise_octaves(seed + 50, x / 16, z / 16, 3, 0.6, 0);
    double flat = un_ease(-40, -16, out + 14 * ragged);
    // Sand lies in the grooves between the spurs.
    double living = 1 - un_ease(2, 12, out) * un_ease(-0.1, -0.5, spurs + 0.7 * ragged);
    double pass =
        un_ease(25, 3, fabs(0.8 * (x - 128) - 0.6 * (z - 176) + 0.008 * out * out) + 7 * ragged - 0.004 * out * out) *
        un_ease(0, 50, z);
    double crest = -0.5 - 0.75 * un_ease(-3, -20, out) - 0.55 * (1 - living * knobs_at(seed, x, z)) -
                   un_ease(-2, 34, out) * (7.5 - 1.1 * spurs);
    double height = inside + flat * (crest - inside);
    height += pass * (fmin(height, -8.5) - height) * un_ease(-72, -40, out);
    return height + un_ease(22, 62, out) * (-46 - height);
}

/// From 0 at its foot to about 1, with a blunt top and ridges that run down from it.
static double peak(uint64_t seed, double x, double z, double lumps) {
    double distance = length_of(x, z);
    if (distance > 1.35) {
        return 0;
    }
    double spokes = 1.7 / (distance + 0.18);
    double ridges = 1 - 2 * fabs(un_noise_octaves(seed + 110, spokes * x + 0.3 * lumps, spokes * z, 3, 0.5, 0));
    double share = fmax(1.08 - sqrt(distance * distance + 0.012) * (1.1 - 0.24 * ridges) +
                            0.1 * lumps * un_ease(1.3, 0.7, distance),
                        0);
    return share * (0.5 + 0.5 * share);
}

static double highlands(uint64_t seed, double x, double z, double inland) {
    double side = fabs(x + 8 + 0.2 * (z + 20));
    double ragged = un_noise_octaves(seed + 80, x / 9, z / 9, 5, 0.55, 0);
    double ledge =
        z - 2 * un_ease(2, 5, side) - 0.25 * side * un_ease(3, 10, side) + 2.5 * ragged * un_ease(3, 8, side);
    double width = 0.9 + 0.22 * fmax(side - 5, 0);
    double steps = 6.2 * un_ease(-11 + width, -11 - width, ledge) + 4.6 * un_ease(-19 + width, -19 - width, ledge) +
                   5.4 * un_ease(-26 + width, -26 - width, ledge) + 1.5 * un_ease(-26, -38, ledge);
    double crags =
        un_ease(16, 8, fabs(ledge + 18)) * un_ease(2.5, 5, side) * un_ease(30, 15, side) * (knobs_at(seed, x, z) - 0.5);
    double lake =
        length_of((x + 6) / 29, (z + 60) / 21) + 0.14 * un_noise_octaves(seed + 90, x / 17, z / 17, 3, 0.45, 0);
    double lumps = un_noise_octaves(seed + 100, x / 34, z / 34, 5, 0.5, 0.05);
    double peaks = 74 * peak(seed, (x + 72) / 72, (z + 68) / 66, lumps) +
                   40 * peak(seed + 7, (x - 64) / 66, (z + 72) / 56, lumps) +
                   22 * peak(seed + 14, (x + 8) / 52, (z + 104) / 28, lumps);
    return un_ease(-2, 42, inland) * (steps + 1.3 * crags + 0.3 * ragged) +
           un_ease(-8, 30, inland) * un_ease(0.9, 2.5, lake) * peaks - 4.4 * un_ease(1.2, 0.35, lake);
}

double un_island_height(uint64_t seed, double x, double z) {
    double inland = inland_at(seed, x, z);
    double height = inland < 0 ? lagoon(seed, x, z, -inland)
                               : 1.9 * inland / (inland + 15) + un_ease(8, 30, inland) * 1.7 * un_ease(75, -15, z);
    height += inland > -8 ? highlands(seed, x, z, inland) : 0;
    return reef(seed, x, z, height);
}
