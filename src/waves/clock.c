#include "waves/clock.h"

#include "math/elementary.h"

// Leaves 32 bits of cycles room for 512 Hz: the shortest ripple on the fastest current.
#define ENDLESS_LOOP 0x1p22
#define TICKS_PER_LOOP 0x1p32

double un_loop_length(float loop_period) {
    return loop_period > 0 ? (double)loop_period : ENDLESS_LOOP;
}

un_instant un_instant_at(double time, double loop_length) {
    double within = time - un_floor(time / loop_length) * loop_length;
    double ticks = un_clamp(within / loop_length, 0, 1) * TICKS_PER_LOOP;
    double whole = un_floor(ticks);
    return (un_instant){(uint32_t)(uint64_t)whole, (float)(ticks - whole)};
}

uint32_t un_cycles_per_loop(double frequency, double loop_length) {
    int32_t cycles = (int32_t)un_clamp(un_round(frequency * loop_length / UN_TAU), -INT32_MAX, INT32_MAX);
    return cycles != 0 ? (uint32_t)cycles : 1;
}

double un_cycles_frequency(uint32_t cycles, double loop_length) {
    return UN_TAU * (int32_t)cycles / loop_length;
}

uint32_t un_phase_at(uint32_t cycles, un_instant instant) {
    return cycles * instant.ticks + (uint32_t)(int32_t)((int32_t)cycles * (double)instant.fraction);
}
