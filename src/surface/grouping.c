#include "surface/grouping.h"

/// Waters whose numbers differ by a multiple of this share a group.
enum { GROUPS = 1024 };

/// A counting sort, by the smallest water that may hold each point.
void un_group_points(const un_atlas *waters, const undine_query *query, size_t first, int count,
                     un_grouping *grouping) {
    uint16_t groups[UN_MOST_GROUPED];
    uint16_t places[GROUPS] = {0};
    for (int i = 0; i < count; i++) {
        uint32_t water = un_atlas_smallest_at(waters, un_strided(query->x, query->position_stride, first + (size_t)i),
                                              un_strided(query->z, query->position_stride, first + (size_t)i));
        groups[i] = (uint16_t)(water % GROUPS);
        places[groups[i]]++;
    }
    memset(grouping->ends, 0, sizeof grouping->ends);
    for (int group = 0, start = 0; start < count; group++) {
        int size = places[group];
        places[group] = (uint16_t)start;
        start += size;
        if (size > 0) {
            grouping->ends[(start - 1) / 64] |= (uint64_t)1 << (start - 1) % 64;
        }
    }
    for (int i = 0; i < count; i++) {
        grouping->order[places[groups[i]]++] = (uint16_t)i;
    }
}

int un_group_rest(const un_grouping *grouping, int place, int most) {
    int count = 1;
    for (; count < most && (grouping->ends[place / 64] >> place % 64 & 1) == 0; place++) {
        count++;
    }
    return count;
}
