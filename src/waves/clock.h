// Phases that never lose precision.
//
// Every frequency is a whole number of cycles per loop, and a phase is that number times the time's place in the loop,
// in integers that wrap round by themselves. A sea that was asked for no loop has one of 48.5 days.
#pragma once

#include <stdint.h>

/// A place in the loop, in 2^-32 of it: whole ticks and a fraction of one.
typedef struct un_instant {
    uint32_t ticks;
    float fraction;
} un_instant;

/// The loop's length in seconds, given the setting.
double un_loop_length(float loop_period);

un_instant un_instant_at(double time, double loop_length);

/// The cycles per loop nearest to a frequency in rad/s, as the bits of a signed integer. Never 0: that wave would
/// freeze.
uint32_t un_cycles_per_loop(double frequency, double loop_length);

/// The frequency that those cycles really are.
double un_cycles_frequency(uint32_t cycles, double loop_length);

/// How far such a wave has turned, in 2^-32 turns.
uint32_t un_phase_at(uint32_t cycles, un_instant instant);
