// What math/fft_lanes.h needs for one size.
#pragma once

#include <stdint.h>

/// Points lie in blocks with a gap after each, or all of a butterfly's would fall in one set of the cache.
enum { UN_LANES_BLOCK = 64, UN_LANES_PITCH = 65, UN_LANES_MOST_POINTS = 2048 };

typedef struct un_lanes_plan {
    int size;
    /// The cosine and sine of n / size turns.
    float twiddles[UN_LANES_MOST_POINTS][2];
    /// Where each harmonic lies between the two transforms.
    uint16_t places[UN_LANES_MOST_POINTS];
} un_lanes_plan;

void un_lanes_plan_init(un_lanes_plan *plan, int size);

/// Where a point lies. Of the size itself, it is the room that they all take.
static inline int un_lanes_place(int point) {
    return point + (int)((unsigned)point / UN_LANES_BLOCK);
}
