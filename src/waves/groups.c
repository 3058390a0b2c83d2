#include "waves/groups.h"

#include "base/hash.h"
#include "math/elementary.h"
#include "waves/clock.h"
#include "waves/laws.h"

/// Longer groups would make a whole bay rougher or calmer than its stated height, for minutes.
#define LONGEST_BASE_LENGTH 560.0
/// Groups drift at this share of the speed of a wave as long as they are, so that no place is calm for good.
#define DRIFT 0.09

static const double relative_lengths[UNDINE_GROUP_WAVE_COUNT] = {0.71, 1.17, 1.83};

void un_group_wave_init(un_group_wave *wave, double heading, double length, double frequency, const un_medium *medium) {
    wave->rates[0] = un_spatial_rate_of(un_sin_turns(heading) / length);
    wave->rates[1] = un_spatial_rate_of(un_cos_turns(heading) / length);
    double doppler = UN_TAU * (un_turns_per_metre(wave->rates[0]) * medium->current[0] +
                               un_turns_per_metre(wave->rates[1]) * medium->current[1]);
    wave->cycles = un_cycles_per_loop(frequency + doppler, medium->loop_length);
    wave->turns_per_second = (float)((un_cycles_frequency(wave->cycles, medium->loop_length) - doppler) / UN_TAU);
}

void un_groups_init(un_group_wave groups[UNDINE_GROUP_WAVE_COUNT], const un_tile *tile, const un_medium *medium,
                    uint64_t seed) {
    double first_heading = un_hash_to_unit(un_hash(seed, 0));
    for (uint32_t g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        uint64_t random = un_hash(seed, g + 1);
        double length = un_min(tile->length, LONGEST_BASE_LENGTH) * relative_lengths[g];
        length *= 0.9 + 0.2 * un_hash_to_unit(un_hash(random, 0));
        double heading = first_heading + (g + 0.2 * un_hash_to_unit(un_hash(random, 1))) / UNDINE_GROUP_WAVE_COUNT;
        un_group_wave_init(&groups[g], heading, length, DRIFT * un_frequency(UN_TAU / length, medium->depth), medium);
        groups[g].phase = (uint32_t)random;
    }
}

double un_groups_gain(void) {
    double mean_square_of_wave = 8.0 / 15; // of two parabolas joined into a wave of amplitude 1
    double depth = (double)UNDINE_GROUP_DEPTH;
    return 1 / un_sqrt(1 + UNDINE_GROUP_WAVE_COUNT * depth * depth * mean_square_of_wave);
}
