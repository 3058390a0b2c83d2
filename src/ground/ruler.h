// A row of cells along one axis, in floats that lose nothing far from the world's origin, or within 2^24 m of the
// row's own.
#pragma once

#include <stdint.h>
#include <string.h>

typedef struct un_ruler {
    /// Where it begins, as un_places holds a coordinate.
    uint32_t whole;
    float part;
    /// A cell's length: its first 8 bits, whose multiples are exact, and the rest.
    float cell[2];
    float per_metre;
    float count;
} un_ruler;

static inline un_ruler un_ruler_of(double start, double cell, uint32_t count) {
    float head = (float)cell;
    uint32_t bits = 0;
    memcpy(&bits, &head, sizeof bits);
    bits &= 0xFFFF0000u;
    memcpy(&head, &bits, sizeof head);
    return (un_ruler){(uint32_t)(int32_t)start,
                      (float)(start - (int32_t)start),
                      {head, (float)(cell - (double)head)},
                      (float)(1 / cell),
                      (float)count};
}
