// The spatial index and its hash table, against trying everything.
#include "sea.h"

#include "ground/atlas.h"

enum { THINGS = 700 };

typedef struct map {
    un_heap heap;
    un_atlas atlas;
    un_bounds bounds[THINGS];
    int visits[THINGS];
    uint64_t dealt[THINGS];
} map;

/// Round a few towns, one of them at the edge of the world.
static double random_coordinate(uint64_t stream, uint64_t index, int axis) {
    static const double towns[][2] = {
        {0, 0}, {-5000, 300}, {-UNDINE_MAX_COORDINATE + 200, UNDINE_MAX_COORDINATE - 200}};
    return towns[index % COUNT_OF(towns)][axis] + 400 * (unit_random(stream + axis, index) - 0.5);
}

/// Each side is from 10 cm to 1 km.
static un_bounds random_bounds(uint64_t stream, uint64_t index) {
    un_bounds bounds;
    for (int axis = 0; axis < 2; axis++) {
        bounds.low[axis] = random_coordinate(stream, index, axis);
        bounds.high[axis] = bounds.low[axis] + 0.1 * pow(1e4, unit_random(stream + 2 + axis, index));
    }
    return bounds;
}

static map *map_of_all_sizes(void) {
    map *made = calloc(1, sizeof *made);
    un_heap_init(&made->heap, NULL);
    assert_true(un_atlas_init(&made->atlas, &made->heap, THINGS));
    for (int i = 0; i < THINGS; i++) {
        made->bounds[i] = i == 5 ? un_bounds_round((double[]){0, 0}, INFINITY) : random_bounds(10, i);
        un_atlas_add(&made->atlas, made->bounds[i]);
    }
    return made;
}

static void map_free(map *all) {
    un_atlas_free(&all->atlas, &all->heap);
    free(all);
}

/// Negative if they overlap.
static double gap_between(un_bounds one, un_bounds other) {
    return fmax(fmax(one.low[0] - other.high[0], other.low[0] - one.high[0]),
                fmax(one.low[1] - other.high[1], other.low[1] - one.high[1]));
}

/// Boxes are in whole metres, so what is nearly met may be found too. Returns whether it is met.
static bool check_found(int times, un_bounds thing, un_bounds asked) {
    double gap = gap_between(thing, asked);
    assert_in_range(times, gap <= 0, gap < 2.01);
    return gap <= 0;
}

static void count_visit(void *all, uint32_t thing) {
    ((map *)all)->visits[thing]++;
}

static int check_visits(map *all, un_bounds asked) {
    int met = 0;
    for (int i = 0; i < THINGS; i++) {
        met += check_found(all->visits[i], all->bounds[i], asked);
        all->visits[i] = 0;
    }
    return met;
}

TEST(each_thing_that_meets_a_box_or_a_place_is_visited_once) {
    map *all = map_of_all_sizes();
    int met = 0;
    for (int i = 0; i < 1000; i++) {
        un_bounds asked = random_bounds(20, i);
        un_atlas_visit(&all->atlas, asked, count_visit, all);
        check_visits(all, asked);
        const double *place = i % 2 == 0 ? asked.low : all->bounds[6 + i / 2].low;
        un_atlas_visit_place(&all->atlas, place[0], place[1], count_visit, all);
        assert_int_equal(all->visits[un_atlas_smallest_at(&all->atlas, place[0], place[1])], 1);
        met += check_visits(all, un_bounds_round(place, 0));
    }
    assert_above(met, 3000);
    map_free(all);
}

static void note_deal(void *all, uint32_t thing, uint64_t places) {
    uint64_t *dealt = &((map *)all)->dealt[thing];
    assert_true(places != 0 && (*dealt & places) == 0);
    *dealt |= places;
}

TEST(each_thing_is_dealt_its_places_once_however_they_are_spread) {
    map *all = map_of_all_sizes();
    for (int block = 0; block < 200; block++) {
        int count = 1 + block * 37 % UN_MOST_PLACES;
        double spread = pow(1e4, unit_random(30, block));
        double places[UN_MOST_PLACES][2];
        uint32_t whole[2][UN_MOST_PLACES] = {0};
        for (int i = 0; i < 2 * count; i++) {
            places[i / 2][i % 2] = random_coordinate(31, block, i % 2) + spread * (unit_random(40 + block, i) - 0.5);
            whole[i % 2][i / 2] = (uint32_t)(int32_t)places[i / 2][i % 2];
        }
        memset(all->dealt, 0, sizeof all->dealt);
        un_simd simd = un_simd_choose(1 << block % 5);
        un_atlas_deal(&all->atlas, (un_places){{whole[0], whole[1]}, .count = count, .simd = simd}, note_deal, all);
        for (int i = 0; i < THINGS * count; i++) {
            check_found((int)(all->dealt[i / count] >> i % count & 1), all->bounds[i / count],
                        un_bounds_round(places[i % count], 0));
        }
    }
    map_free(all);
}

TEST(a_table_finds_what_has_been_put_and_not_dropped_as_it_grows) {
    enum { ENTRIES = 300, KEYS = 90 };
    un_heap heap;
    un_heap_init(&heap, NULL);
    un_table table = {0};
    // 0 for an entry that is not in it.
    uint64_t keys[ENTRIES] = {0};
    for (uint32_t turn = 0, capacity = 0; turn < 3000; turn++) {
        if (turn % 500 == 0) {
            capacity += ENTRIES / 6;
            assert_true(un_table_reserve(&table, &heap, capacity));
        }
        uint32_t entry = (uint32_t)(capacity * unit_random(1, turn));
        un_table_drop(&table, entry);
        keys[entry] = turn % 3 == 0 ? 0 : 1 + (uint64_t)(KEYS * unit_random(2, turn));
        if (keys[entry] != 0) {
            un_table_put(&table, entry, keys[entry]);
        }
        uint64_t key = 1 + turn % KEYS;
        int missing = 0;
        for (int i = 0; i < ENTRIES; i++) {
            missing += keys[i] == key;
        }
        for (uint32_t at = un_table_first(&table, key); at != UN_NO_ENTRY; at = un_table_next(&table, at), missing--) {
            assert_int_equal(keys[at], key);
        }
        assert_int_equal(missing, 0);
    }
    un_table_free(&table, &heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thing_that_meets_a_box_or_a_place_is_visited_once),
        cmocka_unit_test(each_thing_is_dealt_its_places_once_however_they_are_spread),
        cmocka_unit_test(a_table_finds_what_has_been_put_and_not_dropped_as_it_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
