// What math/fft_lanes.h needs for one size.
#pragma once

#include <stdint.h>

#include "math/fft_plan.h"

/// Points lie in blocks with a gap after each, or all of a butterfly's would fall in one set of the cache.
enum { UN_LANES_BLOCK = 64, UN_LANES_PITCH = 65, UN_LANES_MOST_POINTS = 2048 };

typedef struct un_lanes_plan {
    int size;
    /// That of the first pass. All the others have 8.
    int outer_radix;
    /// For each butterfly of that pass, and of one over 8 blocks.
    un_fft_turns outermost[8 * UN_LANES_BLOCK];
    un_fft_turns between_blocks[UN_LANES_BLOCK];
    /// Where each harmonic from 0 up lies between the two transforms, and where its opposite does.
    uint32_t places[2][UN_LANES_MOST_POINTS / 2];
} un_lanes_plan;

void un_lanes_plan_init(un_lanes_plan *plan, int size);

/// Where a point lies. Of the size itself, it is the room that they all take.
static inline int un_lanes_place(int point) {
    return point + (int)((unsigned)point / UN_LANES_BLOCK);
}
