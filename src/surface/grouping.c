#include "surface/grouping.h"

#include "base/compiler.h"

/// The box is cut into strips along x, since that is how charts lie in memory.
enum { COLUMNS = 16, ROWS = 128, KEYS = COLUMNS * ROWS };

/// Keys are found for this many points at once.
enum { RUN = 256 };

/// The more points are sorted at once, the more of them share each line of the cache. Sorting by water too takes three
/// arrays in the same room.
enum { ROOM = 16384, MOST_BY_WATER = ROOM / 4 };

/// Counts of keys, and then where each key's next point goes.
typedef struct tally {
    uint16_t of[KEYS];
} tally;

static void start_places(tally *counts) {
    for (int key = 0, start = 0; key < KEYS; key++) {
        int size = counts->of[key];
        counts->of[key] = (uint16_t)start;
        start += size;
    }
}

/// Cuts the box along one axis into strips whose width is a power of two. They repeat outside it.
typedef struct strips {
    uint32_t start;
    int width_bits;
} strips;

static strips strips_across(const un_plot *box, int axis, uint32_t most) {
    strips cut = {(uint32_t)box->low[axis], 0};
    while (((uint32_t)box->high[axis] - cut.start) >> cut.width_bits >= most) {
        cut.width_bits++;
    }
    return cut;
}

UN_INLINE uint32_t strip_at(strips cut, double coordinate) {
    return ((uint32_t)(int32_t)coordinate - cut.start) >> cut.width_bits;
}

UN_INLINE void find_strided_keys(const undine_query *query, size_t stride, const strips cuts[2], un_selection run,
                                 uint32_t *restrict keys) {
    for (int i = 0; i < run.count; i++) {
        keys[i] = strip_at(cuts[0], un_strided(query->x, stride, run.first + (size_t)i)) % COLUMNS +
                  strip_at(cuts[1], un_strided(query->z, stride, run.first + (size_t)i)) % ROWS * COLUMNS;
    }
}

static int count_from(size_t first, size_t end, int most) {
    return end - first < (size_t)most ? (int)(end - first) : most;
}

/// Of the points from `done` on. Returns their number.
static int find_keys(const undine_query *query, const strips cuts[2], un_selection all, int done, uint32_t keys[RUN]) {
    un_selection run = {all.first + (size_t)done, NULL, count_from((size_t)done, (size_t)all.count, RUN)};
    // Packed arrays get a loop of their own, which is vectorised.
    if (query->position_stride == sizeof(double)) {
        find_strided_keys(query, sizeof(double), cuts, run, keys);
    } else {
        find_strided_keys(query, query->position_stride, cuts, run, keys);
    }
    return run.count;
}

/// A counting sort, which finds each key twice so that it need not keep them.
static void sort_by_place(const un_grouping *grouping, un_selection all, uint16_t *order) {
    tally counts = {{0}};
    const strips cuts[2] = {strips_across(&grouping->box, 0, COLUMNS), strips_across(&grouping->box, 1, ROWS)};
    uint32_t keys[RUN];
    for (int done = 0; done < all.count; done += RUN) {
        for (int i = 0, count = find_keys(grouping->query, cuts, all, done, keys); i < count; i++) {
            counts.of[keys[i]]++;
        }
    }
    start_places(&counts);
    for (int done = 0; done < all.count; done += RUN) {
        for (int i = 0, count = find_keys(grouping->query, cuts, all, done, keys); i < count; i++) {
            order[counts.of[keys[i]]++] = (uint16_t)(done + i);
        }
    }
}

static void hand_out(const un_grouping *grouping, un_selection group) {
    for (int done = 0; done < group.count; done += UN_MOST_PLACES) {
        grouping->take(grouping->context,
                       (un_selection){group.first, group.order + done,
                                      count_from((size_t)done, (size_t)group.count, UN_MOST_PLACES)});
    }
}

/// It keeps the order within each water. Waters whose numbers differ by a multiple of KEYS share a group.
static void hand_out_by_water(const un_grouping *grouping, un_selection all, uint16_t *keys, uint16_t *order) {
    const undine_query *query = grouping->query;
    tally counts = {{0}};
    for (int i = 0; i < all.count; i++) {
        size_t index = all.first + all.order[i];
        uint32_t water = un_atlas_smallest_at(grouping->waters, un_strided(query->x, query->position_stride, index),
                                              un_strided(query->z, query->position_stride, index));
        keys[i] = (uint16_t)(water % KEYS);
        counts.of[keys[i]]++;
    }
    start_places(&counts);
    for (int i = 0; i < all.count; i++) {
        order[counts.of[keys[i]]++] = all.order[i];
    }
    for (int key = 0, start = 0; key < KEYS; start = counts.of[key++]) {
        hand_out(grouping, (un_selection){all.first, order + start, counts.of[key] - start});
    }
}

size_t un_group_points(const un_grouping *grouping, size_t first) {
    uint16_t room[ROOM];
    bool by_water = grouping->waters != NULL;
    un_selection all = {first, room, count_from(first, grouping->query->count, by_water ? MOST_BY_WATER : ROOM)};
    sort_by_place(grouping, all, room);
    if (by_water) {
        hand_out_by_water(grouping, all, room + MOST_BY_WATER, room + 2 * (size_t)MOST_BY_WATER);
    } else {
        hand_out(grouping, all);
    }
    return (size_t)all.count;
}
