// Finds the things at a place, in a time that depends neither on how many lie elsewhere nor on how far apart they are.
//
// It has a hashed grid for each size of thing, in whole metres. Adding a thing touches no other.
#pragma once

#include "base/bits.h"
#include "base/table.h"
#include "ground/cells.h"
#include "math/cpu.h"

/// As many places as a mask has bits.
#define UN_MOST_PLACES 64

/// Whole metres, as coordinates are cut off towards zero. Indexed [x or z].
typedef struct un_plot {
    int32_t low[2];
    int32_t high[2];
} un_plot;

typedef struct un_atlas {
    un_table cells;
    un_plot *boxes;
    uint32_t count;
    /// A bit for each grid that has things.
    uint64_t grids;
} un_atlas;

/// Returns false if memory has run out. Free it then too.
bool un_atlas_init(un_atlas *atlas, un_heap *heap, uint32_t capacity);
void un_atlas_free(un_atlas *atlas, un_heap *heap);
void un_atlas_clear(un_atlas *atlas);

/// Things are numbered in the order in which they are added. Bounds may be infinite.
void un_atlas_add(un_atlas *atlas, un_bounds bounds);

/// Visits once each thing whose box meets the bounds, in no set order.
typedef void un_visit(void *context, uint32_t thing);
void un_atlas_visit(const un_atlas *atlas, un_bounds bounds, un_visit *visit, void *context);

/// The same for the things whose boxes hold a place.
void un_atlas_visit_place(const un_atlas *atlas, double x, double z, un_visit *visit, void *context);

/// One of those, of the smallest size, or UN_NO_ENTRY.
uint32_t un_atlas_smallest_at(const un_atlas *atlas, double x, double z);

/// Some places, as the bits of their whole metres and the rest. The arrays are padded to fill the last vector.
typedef struct un_places {
    const uint32_t *whole[2];
    const float *part[2];
    int count;
    /// The instruction set for kernels that take them.
    un_simd simd;
} un_places;

static inline double un_places_coordinate(const un_places *places, int axis, int index) {
    return (int32_t)places->whole[axis][index] + (double)places->part[axis][index];
}

un_plot un_places_box(un_places places);

/// Hands each thing the places in its box, as a mask, and smaller things first. A thing may get them in several parts.
typedef void un_deal(void *context, uint32_t thing, uint64_t places);
void un_atlas_deal(const un_atlas *atlas, un_places places, un_deal *deal, void *context);

typedef un_plot un_box_kernel(const un_places *places);
/// Returns those within a box, which lies within their own.
typedef uint64_t un_within_kernel(const un_places *places, const un_plot *box);

#define UN_DECLARE_ATLAS(simd)                                                                                         \
    un_box_kernel un_places_box_##simd;                                                                                \
    un_within_kernel un_places_within_##simd;
UN_EACH_SIMD(UN_DECLARE_ATLAS)
