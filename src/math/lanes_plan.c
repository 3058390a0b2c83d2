#include "math/lanes_plan.h"

#include "math/elementary.h"

/// Each pass sorts by the lowest digit that is left.
static int digits_reversed(int harmonic, int size, int radix) {
    int point = 0;
    for (; size > 1; radix = 8) {
        size /= radix;
        point += harmonic % radix * size;
        harmonic /= radix;
    }
    return point;
}

static void fill_turns(un_fft_turns *turns, int span, int radix) {
    for (int i = 0; i < span; i++) {
        int j = i / radix;
        turns[j].of[i % radix][0] = (float)un_cos_turns((double)(j * (i % radix)) / span);
        turns[j].of[i % radix][1] = (float)un_sin_turns((double)(j * (i % radix)) / span);
    }
}

void un_lanes_plan_init(un_lanes_plan *plan, int size) {
    int blocks = size / UN_LANES_BLOCK;
    plan->size = size;
    plan->outer_radix = blocks > 8 ? blocks / 8 : blocks;
    fill_turns(plan->outermost, size, plan->outer_radix);
    fill_turns(plan->between_blocks, 8 * UN_LANES_BLOCK, 8);
    for (int n = 0; n < size / 2; n++) {
        plan->places[0][n] = (uint32_t)un_lanes_place(digits_reversed(n, size, plan->outer_radix));
        plan->places[1][n] = (uint32_t)un_lanes_place(digits_reversed((size - n) % size, size, plan->outer_radix));
    }
}
