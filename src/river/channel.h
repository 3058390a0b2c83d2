// The shape of a river's bed and banks.
#pragma once

#include "ground/ground.h"
#include "river/plan.h"

/// Whether it changes the ground.
static inline bool un_channel_is_dug(const undine_river_def *def) {
    return def->carve != 0 || def->bed_scanned != 0;
}

/// How far outside its grid it can.
double un_channel_margin(const undine_river_def *def);

/// In metres.
#define UN_MOST_SLACK 16.0

/// By how much a terrain with such cells widens each side of the cut. A channel that fell between its samples would be
/// dammed by them.
double un_channel_slack(double cell, double half_width);

/// The share of the full depth, from the centre at 0 to the water's edge at 1.
double un_channel_profile(const undine_river_def *def, double outward);

/// What is left of the ground at a place, on a terrain whose samples are `cell` apart.
double un_channel_cut(const undine_river_def *def, const un_course *course, un_offset offset, double cell,
                      double ground);

/// How far it is from a station's centre to where the uncarved terrain first tops `level`, or with `outermost` to where
/// it last does. NaN if it does not within `farthest`.
double un_channel_find_bank(const un_ground *ground, const un_station *station, int side, double level, double farthest,
                            bool outermost);
