#include "math/lanes_plan.h"

#include "math/elementary.h"

/// Each pass sorts by the lowest digit that is left.
static int digits_reversed(int harmonic, int size) {
    int point = 0;
    while (size > 1) {
        int blocks = size / UN_LANES_BLOCK;
        int radix = blocks == 2 || blocks == 4 ? blocks : 8;
        size /= radix;
        point += harmonic % radix * size;
        harmonic /= radix;
    }
    return point;
}

void un_lanes_plan_init(un_lanes_plan *plan, int size) {
    plan->size = size;
    for (int n = 0; n < size; n++) {
        plan->twiddles[n][0] = (float)un_cos_turns((double)n / size);
        plan->twiddles[n][1] = (float)un_sin_turns((double)n / size);
        plan->places[n] = (uint16_t)un_lanes_place(digits_reversed(n, size));
    }
}
