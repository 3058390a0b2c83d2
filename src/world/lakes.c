#include "world/lakes.h"

#include "ground/outline.h"
#include "math/elementary.h"
#include "settings/storage.h"
#include "waves/laws.h"

/// In metres. Under the first, a lake's own fetch is rounded, by up to 3% of the waves' height, so that ponds of about
/// one size share their waves. Under the second, waves are a few millimetres high, and it is rounded to a power of two.
#define EXACT_FETCH 64.0
#define PUDDLE_FETCH 8.0
#define STRONGEST_WIND 40.0
/// The longest tile holds this many of the highest waves that the lake can have.
#define PEAKS_PER_TILE 12.0

static double power_of_two_from(double value) {
    double power = 1;
    while (power < value) {
        power *= 2;
    }
    return power;
}

static double own_fetch(const undine_lake_def *lake) {
    double length = un_outline_length_along(lake, lake->wind_direction);
    length = un_max(length, 1);
    double steps_per_octave = length < PUDDLE_FETCH ? 1 : 6;
    return length < EXACT_FETCH ? un_pow(2, un_round(steps_per_octave * un_log(length) / un_log(2)) / steps_per_octave)
                                : length;
}

/// Whatever the wind does.
static double longest_period(const undine_lake_def *lake) {
    if (lake->source != UNDINE_SOURCE_WIND) {
        return lake->source == UNDINE_SOURCE_STATED ? (double)lake->spectrum_period : 1e3;
    }
    double length = un_max(un_max((double)lake->extent[0], (double)lake->extent[1]), PUDDLE_FETCH);
    double fetch = power_of_two_from(lake->wind_fetch > 0 ? (double)lake->wind_fetch : length);
    double swell = un_max(lake->swell_height > 0 ? (double)lake->swell_period : 0,
                          lake->second_swell_height > 0 ? (double)lake->second_swell_period : 0);
    return un_max(un_fetch_law(STRONGEST_WIND, fetch).period, swell);
}

void un_lake_derive(un_water *water) {
    const undine_lake_def *lake = &water->lake;
    undine_ocean_def_init(&water->def, sizeof water->def);
    un_settings_copy(undine_lake_settings(), lake, undine_ocean_settings(), &water->def);
    water->def.wind_fetch = lake->wind_fetch > 0 ? lake->wind_fetch : (float)own_fetch(lake);
    water->outline = un_outline_of(lake);
    double period = longest_period(lake);
    water->longest_tile = un_min(PEAKS_PER_TILE * UN_GRAVITY * period * period / UN_TAU, UN_OCEAN_TILE);
}
