// Puts a batch's scattered points in order. Over many waters they would leave most lanes of each kernel empty. Over a
// shore they would miss the cache, and each vector would take every branch of the surf.
#pragma once

#include <string.h>

#include <undine/query.h>

#include "ground/atlas.h"

/// As many points as are put in order at once.
#define UN_MOST_GROUPED 4096

/// Points of a batch, counted from some first one. Those that follow each other lie near each other.
typedef struct un_grouping {
    uint16_t order[UN_MOST_GROUPED];
    /// A bit for each place in that order at which a group ends.
    uint64_t ends[UN_MOST_GROUPED / 64];
} un_grouping;

/// With `waters`, a group's points mostly lie in one of them. If that is null, all are one group.
void un_group_points(const un_atlas *waters, const undine_query *query, size_t first, int count, un_grouping *grouping);

/// How many points there are from that place in the order to the end of their group, but no more than `most`.
int un_group_rest(const un_grouping *grouping, int place, int most);

/// Of an array that need not be aligned.
static inline double un_strided(const double *first, size_t stride, size_t index) {
    double value = 0;
    memcpy(&value, (const char *)first + index * stride, sizeof value);
    return value;
}
