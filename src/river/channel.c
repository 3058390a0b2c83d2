#include "river/channel.h"

#include "math/elementary.h"

/// Above its first slope a bank rises at 70 degrees, to this many metres over the water.
#define CLIFF_SLOPE 2.75
#define HIGHEST_CUT 30.0

enum { BANK_PROBES = 256 };

static double bank_slope(const undine_river_def *def) {
    double turns = (double)def->bank_slope / 360;
    return un_sin_turns(turns) / un_cos_turns(turns);
}

double un_channel_margin(const undine_river_def *def) {
    double height = (double)def->bank_height;
    return def->carve != 0 && def->bed_scanned == 0
               ? un_max(height / bank_slope(def) + (HIGHEST_CUT - height) / CLIFF_SLOPE, 3)
               : 3;
}

double un_channel_slack(double cell, double half_width) {
    return un_clamp(0.75 * cell - half_width / 2, 0, UN_MOST_SLACK);
}

double un_channel_profile(const undine_river_def *def, double outward) {
    return outward < 1 ? 1 - un_pow(outward, 2 / (1 - 0.85 * (double)def->bed_flatness)) : 0;
}

static double bank_height(const undine_river_def *def, double outside) {
    double slope = bank_slope(def);
    double height = un_max(outside * slope, (double)def->bank_height + (outside - (double)def->bank_height / slope) *
                                                                           un_max(CLIFF_SLOPE, slope));
    return height < HIGHEST_CUT ? height : (double)INFINITY;
}

double un_channel_cut(const undine_river_def *def, const un_course *course, un_offset offset, double cell,
                      double ground) {
    double level = UN_BETWEEN(course, offset, level);
    double edges[2] = {UN_BETWEEN(course, offset, edges[UN_LEFT]), UN_BETWEEN(course, offset, edges[UN_RIGHT])};
    double half = (edges[0] + edges[1]) / 2;
    double slack = un_channel_slack(cell, half);
    double across = un_max(un_abs(offset.across - (edges[UN_RIGHT] - edges[UN_LEFT]) / 2) - slack, 0);
    double beyond = UN_BETWEEN(course, offset, beyond) + offset.past;
    double ending = beyond / UN_BETWEEN(course, offset, cap);
    double outward = un_sqrt(across * across / (half * half) + ending * ending);
    if (def->bed_scanned != 0 && (outward >= 1 || ground > level + (double)def->bed_tolerance)) {
        return ground;
    }
    if (outward < 1) {
        return un_min(ground, level - UN_BETWEEN(course, offset, dug) * un_channel_profile(def, outward));
    }
    return ground <= level
               ? ground
               : un_min(ground,
                        level + bank_height(def, (1 - 1 / outward) * un_sqrt(across * across + beyond * beyond)));
}

double un_channel_find_bank(const un_ground *ground, const un_station *station, int side, double level, double farthest,
                            bool outermost) {
    double bank = (double)NAN;
    double before = 0;
    int probes = outermost ? BANK_PROBES / 8 : BANK_PROBES;
    for (int i = 0; i <= probes && (outermost || un_is_nan(bank)); i++) {
        double place[2];
        un_station_place(station, farthest * i / probes * (side == UN_LEFT ? -1 : 1), place);
        double over = un_ground_uncarved(ground, place[0], place[1]) - level;
        if (over > 0 && before <= 0) {
            bank = i == 0 ? 0 : farthest * (i - over / (over - before)) / probes;
        }
        bank = over > 0 ? bank : (double)NAN;
        before = over;
    }
    return bank;
}
