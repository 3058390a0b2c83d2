#include "surface/grouping.h"

/// Squares lie this many to a side. Waters whose numbers differ by a multiple of KEYS share a group.
enum { SIDE = 32, KEYS = SIDE * SIDE };

/// Its five bits go to every other place.
static uint32_t spaced(uint32_t bits) {
    bits = (bits | bits << 4) & 0x10F;
    bits = (bits | bits << 2) & 0x133;
    return (bits | bits << 1) & 0x155;
}

/// Shifts the keys by one bit and adds each point's square along one axis, so that two axes give Morton's order.
static void add_axis(const double *coordinates, size_t stride, size_t first, int count, uint16_t *restrict keys) {
    int32_t metres[UN_MOST_GROUPED];
    for (int i = 0; i < count; i++) {
        metres[i] = (int32_t)un_strided(coordinates, stride, first + (size_t)i);
    }
    int32_t low = INT32_MAX;
    int32_t high = INT32_MIN;
    for (int i = 0; i < count; i++) {
        low = metres[i] < low ? metres[i] : low;
        high = metres[i] > high ? metres[i] : high;
    }
    float per_metre = (SIDE - 0.01f) / (float)(high - low + 1);
    for (int i = 0; i < count; i++) {
        keys[i] = (uint16_t)(2u * keys[i] + spaced((uint32_t)(int32_t)((float)(metres[i] - low) * per_metre)));
    }
}

static void end_group(un_grouping *grouping, int end) {
    grouping->ends[(end - 1) / 64] |= (uint64_t)1 << (end - 1) % 64;
}

/// A counting sort, which keeps the order of equal keys. `ends` receives where each key's points end.
static void sort_by(const uint16_t *keys, int count, uint16_t *order, uint16_t ends[KEYS]) {
    uint16_t before[UN_MOST_GROUPED];
    memcpy(before, order, (size_t)count * sizeof *order);
    memset(ends, 0, KEYS * sizeof *ends);
    for (int i = 0; i < count; i++) {
        ends[keys[i]]++;
    }
    for (int key = 0, start = 0; key < KEYS; key++) {
        int size = ends[key];
        ends[key] = (uint16_t)start;
        start += size;
    }
    for (int i = 0; i < count; i++) {
        order[ends[keys[before[i]]]++] = before[i];
    }
}

void un_group_points(const un_atlas *waters, const undine_query *query, size_t first, int count,
                     un_grouping *grouping) {
    size_t stride = query->position_stride;
    uint16_t keys[UN_MOST_GROUPED];
    uint16_t ends[KEYS];
    for (int i = 0; i < count; i++) {
        keys[i] = 0;
        grouping->order[i] = (uint16_t)i;
    }
    add_axis(query->x, stride, first, count, keys);
    add_axis(query->z, stride, first, count, keys);
    sort_by(keys, count, grouping->order, ends);
    memset(grouping->ends, 0, sizeof grouping->ends);
    end_group(grouping, count);
    if (waters == NULL) {
        return;
    }
    for (int place = 0; place < count; place++) {
        size_t index = first + grouping->order[place];
        uint32_t water =
            un_atlas_smallest_at(waters, un_strided(query->x, stride, index), un_strided(query->z, stride, index));
        keys[grouping->order[place]] = (uint16_t)(water % KEYS);
    }
    sort_by(keys, count, grouping->order, ends);
    for (int key = 0; key < KEYS; key++) {
        end_group(grouping, ends[key] > 0 ? ends[key] : count);
    }
}

int un_group_rest(const un_grouping *grouping, int place, int most) {
    int count = 1;
    for (; count < most && (grouping->ends[place / 64] >> place % 64 & 1) == 0; place++) {
        count++;
    }
    return count;
}
