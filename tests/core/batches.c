// Many changes of waters that take effect together.
#include "brook.h"
#include "ledger.h"

#include <stdio.h>

static undine_lake_def lake_named(const char *name, double x) {
    undine_lake_def lake;
    undine_lake_def_init(&lake, sizeof lake);
    snprintf(lake.name, sizeof lake.name, "%s", name);
    lake.center[0] = x;
    lake.center[1] = 100;
    lake.level = 9.9f;
    lake.extent[0] = lake.extent[1] = 8;
    return lake;
}

static undine_water add_pond(undine_world *world, const char *name, double x) {
    undine_lake_def lake = lake_named(name, x);
    undine_water water;
    assert_ok(undine_lake_create(world, &lake, &water));
    return water;
}

static undine_water named(const undine_world *world, const char *name) {
    return undine_water_find(undine_world_surface(world), name);
}

enum { NAMES = 7, PONDS = 4 };

/// Makes, changes or destroys a pond or a beck, and keeps its handle in `waters`.
static void change_at_random(undine_world *world, undine_water waters[NAMES], uint64_t turn) {
    int which = (int)(unit_random(1, turn) * NAMES);
    double choice = unit_random(2, turn);
    double x = 15 + 25 * unit_random(3, turn);
    undine_water *water = &waters[which];
    char name[] = {(char)('a' + which), '\0'};
    undine_lake_def lake = lake_named(name, x);
    double z = 20.0 * which - 50;
    const double rows[][4] = {{-x, brook_level(z) + 0.1, z, 4}, {0, brook_level(z + 10), z + 10, 4}};
    undine_river_point_def points[2];
    fill_points(points, rows, 2);
    undine_weather_def change;
    undine_weather_def_init(&change, sizeof change);
    change.time = -(double)turn;
    if (water->id == 0) {
        *water = which < PONDS ? add_pond(world, name, x) : add_river(world, carrying(name, 1), rows, 2);
    } else if (choice < 0.3) {
        assert_ok(undine_water_destroy(world, *water));
        water->id = 0;
    } else if (which >= PONDS) {
        assert_ok(undine_river_set_points(world, *water, points, 2, sizeof points[0]));
    } else {
        assert_ok(choice < 0.8 ? undine_lake_set(world, *water, &lake)
                               : undine_water_add_weather(world, *water, &change, 1, sizeof change));
    }
}

TEST(a_batch_shows_nothing_until_it_gives_what_its_changes_do_one_by_one) {
    undine_world *worlds[2];
    undine_water waters[2][NAMES] = {0};
    for (int i = 0; i < 2; i++) {
        worlds[i] = world_on(flood_plain);
        add_brook(worlds[i], carrying("brook", 5), 8);
    }
    int joined = 0;
    for (uint64_t turn = 0, size = 1; size < 9; size++) {
        uint64_t before = undine_world_hash(worlds[1]);
        assert_ok(undine_waters_begin(worlds[1]));
        for (uint64_t end = turn + size; turn < end; turn++) {
            change_at_random(worlds[0], waters[0], turn);
            change_at_random(worlds[1], waters[1], turn);
        }
        assert_ok(undine_world_set_time(worlds[1], 0));
        assert_true(undine_world_hash(worlds[1]) == before);
        assert_ok(undine_waters_commit(worlds[1]));
        assert_true(undine_world_hash(worlds[1]) == undine_world_hash(worlds[0]));
        assert_memory_equal(waters[0], waters[1], sizeof waters[0]);
        for (int i = 0; i < NAMES; i++) {
            assert_int_equal(named(worlds[1], (char[]){(char)('a' + i), '\0'}).id, waters[1][i].id);
            joined += i >= PONDS && waters[1][i].id != 0 && river_state(worlds[1], waters[1][i]).joins[1].id != 0;
        }
    }
    assert_above(joined, 5);
    undine_world_destroy(worlds[0]);
    undine_world_destroy(worlds[1]);
}

TEST(names_and_handles_are_checked_against_the_batch_so_far) {
    undine_world *world = world_on(NULL);
    undine_water tarn = add_pond(world, "tarn", 0);
    undine_water mere = add_pond(world, "mere", 20);
    assert_ok(undine_waters_begin(world));
    undine_lake_def lake = lake_named("pool", 0);
    assert_ok(undine_lake_set(world, tarn, &lake));
    assert_int_equal(undine_lake_create(world, &lake, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "another water has that name");
    assert_ok(undine_water_destroy(world, mere));
    assert_int_equal(undine_water_destroy(world, mere), UNDINE_STALE_HANDLE);
    undine_water new_tarn = add_pond(world, "tarn", 40);
    undine_water new_mere = add_pond(world, "mere", 60);
    assert_int_equal(named(world, "mere").id, mere.id);
    assert_null(undine_water_name(undine_world_surface(world), new_mere));
    assert_ok(undine_waters_commit(world));
    assert_int_equal(named(world, "pool").id, tarn.id);
    assert_int_equal(named(world, "tarn").id, new_tarn.id);
    assert_int_equal(named(world, "mere").id, new_mere.id);
    assert_int_equal(undine_water_destroy(world, mere), UNDINE_STALE_HANDLE);
    undine_world_destroy(world);
}

TEST(a_refused_batch_can_be_mended_or_cancelled) {
    for (int mends = 0; mends < 2; mends++) {
        undine_world *world = world_on(NULL);
        undine_water tarn = add_pond(world, "tarn", 100);
        uint64_t hash = undine_world_hash(world);
        assert_ok(undine_waters_begin(world));
        assert_ok(undine_water_destroy(world, tarn));
        undine_water ouse = add_river(world, carrying("ouse", 1),
                                      (const double[][4]){{0, 10, 0, 6}, {30, 10, 50, 6}, {0, 10, 100, 6}}, 3);
        undine_water derwent = add_river(world, carrying("derwent", 1),
                                         (const double[][4]){{0, 10, 100, 6}, {-30, 10, 50, 6}, {0, 10, 0, 6}}, 3);
        assert_int_equal(undine_waters_commit(world), UNDINE_INVALID);
        assert_says(undine_world_error(world), "circle");
        assert_true(undine_world_hash(world) == hash);
        if (mends) {
            assert_ok(undine_water_destroy(world, derwent));
            assert_ok(undine_waters_commit(world));
        }
        undine_waters_cancel(world);
        assert_int_equal(undine_water_destroy(world, ouse), mends ? UNDINE_OK : UNDINE_STALE_HANDLE);
        assert_int_equal(undine_water_destroy(world, tarn), mends ? UNDINE_STALE_HANDLE : UNDINE_OK);
        assert_int_equal(undine_water_destroy(world, derwent), UNDINE_STALE_HANDLE);
        undine_world_destroy(world);
    }
}

TEST(batches_give_their_handles_back_and_a_world_can_end_during_one) {
    ledger book = {0};
    undine_world *world = counted_world(&book);
    undine_water kept = add_pond(world, "kept", 0);
    size_t memory = 0;
    for (int round = 0; round < 40; round++) {
        assert_ok(undine_waters_begin(world));
        assert_ok(undine_water_destroy(world, add_pond(world, "brief", 20)));
        undine_water next = add_pond(world, "", 0);
        assert_ok(undine_water_destroy(world, kept));
        if (round % 2 == 0) {
            assert_ok(undine_waters_commit(world));
            kept = next;
        }
        undine_waters_cancel(world);
        memory = round == 1 ? undine_world_memory(world) : memory;
    }
    assert_int_equal(undine_world_memory(world), memory);
    assert_ok(undine_waters_begin(world));
    add_pond(world, "last", 20);
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(an_open_batch_refuses_what_would_outdate_it_and_is_in_no_snapshot) {
    static char snapshot[1 << 14];
    size_t size = 0;
    undine_world *world = world_on(flood_plain);
    undine_water tarn = add_pond(world, "tarn", 0);
    assert_int_equal(undine_waters_commit(world), UNDINE_INVALID);
    assert_says(undine_world_error(world), "no batch");
    assert_ok(undine_waters_begin(world));
    undine_water mere = add_pond(world, "mere", 20);
    assert_ok(undine_world_save(world, 0, snapshot, sizeof snapshot, &size, NULL));
    undine_prop_def rock;
    undine_prop_def_init(&rock, sizeof rock);
    for (int call = 0; call < 4; call++) {
        undine_status status = call == 0   ? undine_waters_begin(world)
                               : call == 1 ? undine_prop_create(world, &rock, NULL, NULL)
                               : call == 2 ? undine_world_bake(world)
                                           : undine_world_restore(world, snapshot, size);
        assert_int_equal(status, UNDINE_INVALID);
        assert_says(undine_world_error(world), "batch of waters is open");
    }
    assert_ok(undine_world_step(world, 0.1));
    assert_ok(undine_waters_commit(world));
    assert_true(named(world, "mere").id != 0);
    assert_ok(undine_world_restore(world, snapshot, size));
    assert_int_equal(named(world, "mere").id, 0);
    assert_int_equal(named(world, "tarn").id, tarn.id);
    // Neither the snapshot nor a cancelled batch has used up a handle.
    assert_ok(undine_waters_begin(world));
    add_pond(world, "brief", 20);
    undine_waters_cancel(world);
    assert_int_equal(add_pond(world, "mere", 20).id, mere.id);
    undine_world_destroy(world);
}

static void count_warning(void *context, undine_log_level level, const char *message) {
    *(int *)context += level == UNDINE_LOG_WARNING && strstr(message, "would break") != NULL;
}

TEST(a_batch_warns_once_of_each_sea_that_it_makes_too_high) {
    int warnings = 0;
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.logger = &(undine_logger){count_warning, &warnings};
    undine_world *world = undine_world_create(&def, NULL);
    undine_ocean_def sea = wind_sea(20, 500000);
    sea.depth = 1;
    sea.swell_height = 3;
    for (int batch = 0; batch < 2; batch++) {
        assert_ok(undine_waters_begin(world));
        assert_ok(batch == 0 ? undine_ocean_create(world, &sea, NULL) : UNDINE_OK);
        add_pond(world, "", 0);
        assert_ok(undine_waters_commit(world));
        assert_int_equal(warnings, 1);
    }
    undine_world_destroy(world);
}

/// A river with that many tributaries. Returns what making its world allocates.
static double bytes_to_load(int count) {
    static char text[1 << 16];
    int length = snprintf(text, sizeof text,
                          "{\"undine\": 1, \"waters\": [{\"name\": \"stem\", \"type\": \"river\", \"points\": "
                          "[{\"position\": [0, 0.2, 0]}, {\"position\": [%d, 0, 0]}]}",
                          30 * (count + 1));
    for (int i = 1; i <= count; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length,
                           ", {\"name\": \"beck%d\", \"type\": \"river\", \"points\": [{\"position\": [%d, 0.3, -20], "
                           "\"width\": 3}, {\"position\": [%d, 0.2, 0], \"width\": 3}]}",
                           i, 30 * i, 30 * i);
    }
    length += snprintf(text + length, sizeof text - (size_t)length, "]}");
    undine_scene *scene = undine_scene_parse(text, (size_t)length, "network.json", NULL);
    ledger book = {0};
    undine_world *world = counted_scene_world(&book, scene);
    assert_int_equal(river_state(world, named(world, "beck2")).joins[1].id, named(world, "stem").id);
    undine_world_destroy(world);
    undine_scene_destroy(scene);
    return (double)book.bytes;
}

TEST(loading_a_river_network_allocates_in_proportion_to_its_size) {
    assert_below(bytes_to_load(30), 11 * bytes_to_load(3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_shows_nothing_until_it_gives_what_its_changes_do_one_by_one),
        cmocka_unit_test(names_and_handles_are_checked_against_the_batch_so_far),
        cmocka_unit_test(a_refused_batch_can_be_mended_or_cancelled),
        cmocka_unit_test(batches_give_their_handles_back_and_a_world_can_end_during_one),
        cmocka_unit_test(an_open_batch_refuses_what_would_outdate_it_and_is_in_no_snapshot),
        cmocka_unit_test(a_batch_warns_once_of_each_sea_that_it_makes_too_high),
        cmocka_unit_test(loading_a_river_network_allocates_in_proportion_to_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
