// The sea between two or more weathers. Each mode keeps its phase and its speed, and only its energy is mixed: mixing
// amplitudes would make the sea sag as the wind veers.
#pragma once

#include "waves/weather.h"

/// Makes `mixed` the sea at a time when a change is under way. It borrows from the weather's models, and puts its
/// amplitudes into `storage`, which has some for each cascade that ever has waves.
void un_blend(un_wave_model *mixed, un_amplitudes *const storage[UNDINE_CASCADE_COUNT], const un_weather *weather,
              double time);
