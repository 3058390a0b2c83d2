#include "surface/grouping.h"

/// The box is cut into strips along x, since that is how charts lie in memory.
enum { COLUMNS = 16, ROWS = 64, KEYS = COLUMNS * ROWS };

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

static void find_strips(const undine_query *query, const double *coordinates, un_selection run, const int32_t span[2],
                        int strips, int32_t found[UN_MOST_PLACES]) {
    int32_t metres[UN_MOST_PLACES] = {0};
    size_t stride = query->position_stride;
    // Packed arrays get a loop of their own, which is vectorised.
    for (int i = 0; stride == sizeof(double) && i < run.count; i++) {
        metres[i] = (int32_t)un_strided(coordinates, sizeof(double), run.first + (size_t)i);
    }
    for (int i = 0; stride != sizeof(double) && i < run.count; i++) {
        metres[i] = (int32_t)un_strided(coordinates, stride, run.first + (size_t)i);
    }
    float per_metre = (float)strips / ((float)(span[1] - span[0]) + 1);
    float last = (float)(strips - 1);
    for (int i = 0; i < UN_MOST_PLACES; i++) {
        float strip = (float)(metres[i] - span[0]) * per_metre;
        strip = strip > 0 ? strip : 0;
        found[i] = (int32_t)(strip < last ? strip : last);
    }
}

static int count_from(size_t first, size_t end, int most) {
    return end - first < (size_t)most ? (int)(end - first) : most;
}

/// Of the points from `done` on. Returns their number.
static int find_keys(const un_grouping *grouping, un_selection all, int done, int32_t keys[UN_MOST_PLACES]) {
    const undine_query *query = grouping->query;
    const un_plot *box = &grouping->box;
    un_selection run = {all.first + (size_t)done, NULL, count_from((size_t)done, (size_t)all.count, UN_MOST_PLACES)};
    int32_t rows[UN_MOST_PLACES];
    find_strips(query, query->x, run, (const int32_t[2]){box->low[0], box->high[0]}, COLUMNS, keys);
    find_strips(query, query->z, run, (const int32_t[2]){box->low[1], box->high[1]}, ROWS, rows);
    for (int i = 0; i < UN_MOST_PLACES; i++) {
        keys[i] += rows[i] * COLUMNS;
    }
    return run.count;
}

/// A counting sort, which finds each key twice so that it need not keep them.
static void sort_by_place(const un_grouping *grouping, un_selection all, uint16_t *order) {
    tally counts = {{0}};
    int32_t keys[UN_MOST_PLACES];
    for (int done = 0; done < all.count; done += UN_MOST_PLACES) {
        for (int i = 0, count = find_keys(grouping, all, done, keys); i < count; i++) {
            counts.of[keys[i]]++;
        }
    }
    start_places(&counts);
    for (int done = 0; done < all.count; done += UN_MOST_PLACES) {
        for (int i = 0, count = find_keys(grouping, all, done, keys); i < count; i++) {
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
