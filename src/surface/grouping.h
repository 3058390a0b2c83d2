// Puts a batch's scattered points in order. Over many waters they would leave most lanes of each kernel empty. Over a
// shore or a river they would miss the cache, and each vector would take every branch of the surf.
#pragma once

#include <string.h>

#include <undine/query.h>

#include "ground/atlas.h"

/// Some points of a batch.
typedef struct un_selection {
    size_t first;
    /// Counted from the first. Null if they follow each other.
    const uint16_t *order;
    int count;
} un_selection;

typedef struct un_grouping {
    const undine_query *query;
    /// Most of the points lie in it.
    un_plot box;
    /// Null, or waters that are to have groups of their own.
    const un_atlas *waters;
    /// Takes up to UN_MOST_PLACES points that lie near each other, and mostly in one water.
    void (*take)(void *context, un_selection group);
    void *context;
} un_grouping;

/// Hands out as many points as it can from `first` on, and returns their number.
size_t un_group_points(const un_grouping *grouping, size_t first);

/// Of an array that need not be aligned.
static inline double un_strided(const double *first, size_t stride, size_t index) {
    double value = 0;
    memcpy(&value, (const char *)first + index * stride, sizeof value);
    return value;
}
