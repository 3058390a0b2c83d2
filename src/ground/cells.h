// A grid over things that have bounds, to find those that may lie at a place.
#pragma once

#include "base/memory.h"

/// Indexed [x or z].
typedef struct un_bounds {
    double low[2];
    double high[2];
} un_bounds;

typedef un_bounds un_bounds_of(const void *things, uint32_t index);

typedef struct un_cells {
    un_bounds bounds;
    /// Along x and z.
    uint32_t counts[2];
    /// For each cell and one more, where its things begin in this same array. Null if there are no things.
    uint32_t *entries;
} un_cells;

typedef struct un_candidates {
    const uint32_t *indices;
    uint32_t count;
} un_candidates;

/// Returns false if memory has run out.
bool un_cells_build(un_cells *cells, un_heap *heap, const void *things, uint32_t count, un_bounds_of *bounds_of);
void un_cells_free(un_cells *cells, un_heap *heap);

un_candidates un_cells_at(const un_cells *cells, double x, double z);

un_bounds un_bounds_join(un_bounds one, un_bounds other);

static inline un_bounds un_bounds_round(const double place[2], double radius) {
    return (un_bounds){{place[0] - radius, place[1] - radius}, {place[0] + radius, place[1] + radius}};
}

static inline un_bounds un_bounds_grow(un_bounds bounds, double margin) {
    return (un_bounds){{bounds.low[0] - margin, bounds.low[1] - margin},
                       {bounds.high[0] + margin, bounds.high[1] + margin}};
}

static inline bool un_bounds_hold(const un_bounds *bounds, double x, double z) {
    return x >= bounds->low[0] && x <= bounds->high[0] && z >= bounds->low[1] && z <= bounds->high[1];
}

static inline bool un_bounds_overlap(const un_bounds *one, const un_bounds *other) {
    return one->low[0] < other->high[0] && other->low[0] < one->high[0] && one->low[1] < other->high[1] &&
           other->low[1] < one->high[1];
}
