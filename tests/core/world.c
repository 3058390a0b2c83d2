#include "fleet.h"
#include "ledger.h"

#include <stdio.h>

static uint64_t hash_of(const undine_world *world) {
    return undine_world_hash(world);
}

TEST(a_default_ocean_fits_in_32_megabytes_and_steps_without_allocating) {
    ledger book = {0};
    undine_world *world = counted_world(&book);
    undine_ocean_def sea = wind_sea(9, 3e5f);
    assert_ok(undine_ocean_create(world, &sea, NULL));
    assert_near((double)undine_world_memory(world), 17e6, 15e6);
    undine_surface *other = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
    assert_ok(undine_surface_evaluate(other, 0, NULL));
    undine_body body = launch(world, weighing(500, 0), simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, 1));
    long before = book.calls;
    run_for(world, 0.1, 0.05);
    forces_on(world, body, 0.05);
    survey *points = survey_around(0, 0, 100);
    survey_ask_at(points, world, 5);
    assert_ok(undine_surface_evaluate(other, 6, NULL));
    assert_int_equal(book.calls, before);
    free(points);
    undine_surface_destroy(other);
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

static undine_status edit(undine_world *world, int which) {
    undine_ocean_def sea = wind_sea(5.0f + (float)which, 3e5f);
    undine_weather_def change;
    switch (which) {
    case 0:
        return undine_ocean_create(world, &sea, NULL);
    case 1:
        return undine_ocean_set(world, first_water(world), &sea);
    case 2:
        return undine_water_set_spectrum(world, first_water(world), (float[]){0.1f, 0.2f}, (float[]){1, 1}, 2,
                                         sizeof(float));
    case 3:
        undine_weather_def_init(&change, sizeof change);
        change.time = -10;
        return undine_water_add_weather(world, first_water(world), &change, 1, sizeof change);
    case 4:
        return undine_water_set_waves(world, first_water(world), NULL, 0, 0);
    default:
        return undine_water_destroy(world, first_water(world));
    }
}

TEST(each_failed_allocation_is_reported_and_changes_nothing) {
    for (long failing = 1; failing <= 2; failing++) {
        ledger book = {.failing = failing};
        assert_null(counted_world(&book));
        assert_int_equal(book.held, 0);
    }
    ledger book = {0};
    undine_world *world = counted_world(&book);
    for (int which = 0; which < 6; which++) {
        uint64_t before = hash_of(world);
        long failures = 0;
        for (book.failing = book.calls + 1; edit(world, which) != UNDINE_OK;
             book.failing = book.calls + ++failures + 1) {
            assert_int_equal(undine_world_error(world)->status, UNDINE_OUT_OF_MEMORY);
            assert_true(hash_of(world) == before);
        }
        assert_true(failures > 0 && hash_of(world) != before);
    }
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(so_is_each_one_while_an_open_boat_is_made) {
    ledger book = {0};
    undine_world *world = counted_world(&book);
    undine_mesh mesh = {sizeof mesh,
                        4,
                        (float[]){-1, 1, -3, 1, 1, -3, 0, 1, 3, 0, 0, -1},
                        12,
                        (uint32_t[]){0, 3, 1, 1, 3, 2, 2, 3, 0},
                        3,
                        NULL};
    undine_hull_def shape = {sizeof shape, UNDINE_HULL_SHAPE_MESH, {1, 1, 1}, {1, 1, 1}, 400, &mesh, NULL, 0, 0};
    undine_body_def def = drawing(0.5f, 0);
    undine_hull hull = {0};
    uint64_t before = hash_of(world);
    for (long failures = 0; undine_body_at(world, 0).id == 0; failures++) {
        assert_true(hash_of(world) == before);
        book.failing = book.calls + failures + 1;
        undine_status status =
            hull.id == 0 ? undine_hull_create(world, &shape, &hull) : undine_body_create(world, &def, hull, NULL);
        assert_true(status == UNDINE_OK || status == UNDINE_OUT_OF_MEMORY);
        failures = status == UNDINE_OK ? -1 : failures;
    }
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(equal_waters_share_their_waves) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    size_t one = undine_world_memory(world);
    for (int i = 0; i < 20; i++) {
        sea.level = (float)i;
        sea.choppiness = 0.1f * (float)i;
        assert_ok(undine_ocean_create(world, &sea, NULL));
    }
    assert_below((double)undine_world_memory(world), 1.02 * (double)one);
    undine_world_destroy(world);
}

TEST(the_hash_follows_gameplay_and_not_the_order_of_creation) {
    undine_ocean_def seas[] = {wind_sea(9, 3e5f), swell_sea(1, 10, 50)};
    undine_world *one = world_with(&seas[0]);
    undine_world *other = world_with(&seas[1]);
    assert_ok(undine_ocean_create(one, &seas[1], NULL));
    assert_ok(undine_ocean_create(other, &seas[0], NULL));
    assert_true(hash_of(one) == hash_of(other));

    static const char *const names[] = {"level", "density", "seed", "choppiness", "wave_scale", "depth"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        undine_ocean_def changed = seas[0];
        assert_ok(undine_settings_set(undine_ocean_settings(), &changed, names[i], (double[]){2}, 1, NULL));
        assert_ok(undine_ocean_set(one, first_water(one), &changed));
        assert_true(hash_of(one) != hash_of(other));
    }
    undine_world_destroy(one);
    undine_world_destroy(other);
}

TEST(a_destroyed_waters_handle_stays_dead) {
    undine_ocean_def sea = wind_sea(0, 1000);
    undine_world *world = world_with(&sea);
    undine_water dead = first_water(world);
    assert_ok(undine_water_destroy(world, dead));
    for (int i = 0; i < 70000; i++) {
        undine_water water;
        assert_ok(undine_ocean_create(world, &sea, &water));
        assert_int_not_equal(water.id, dead.id);
        assert_ok(i > 0 ? undine_water_destroy(world, water) : UNDINE_OK);
    }
    assert_int_equal(undine_ocean_set(world, dead, &sea), UNDINE_STALE_HANDLE);
    assert_int_equal(undine_water_destroy(world, dead), UNDINE_STALE_HANDLE);
    assert_null(undine_water_name(undine_world_surface(world), dead));
    undine_world_destroy(world);
}

TEST(a_surface_keeps_its_time_and_waters_while_the_world_moves_on) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    assert_ok(undine_world_set_time(world, 4));
    uint64_t then = hash_of(world);
    undine_surface *held = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
    assert_ok(undine_world_set_time(world, 100));
    assert_ok(undine_surface_evaluate(held, 4, NULL));
    assert_ok(undine_water_destroy(world, first_water(world)));
    assert_true(undine_surface_hash(held) == then && isfinite(undine_surface_height(held, 1, 2)));
    assert_ok(undine_surface_evaluate(held, 4, NULL));
    assert_true(isnan(undine_surface_height(held, 1, 2)));
    undine_surface_destroy(held);
    undine_world_destroy(world);
}

static void remember_message(void *context, undine_log_level level, const char *message) {
    snprintf(((undine_error *)context)->message, 200, "%d: %s", (int)level, message);
}

TEST(mistakes_and_warnings_reach_the_log) {
    undine_error heard = {0};
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.logger = &(undine_logger){remember_message, &heard};
    undine_world *world = undine_world_create(&def, NULL);
    undine_ocean_def sea = swell_sea(3, 10, 1);
    sea.name[0] = 'a';
    assert_ok(undine_ocean_create(world, &sea, NULL));
    assert_says(&heard, "0: the waves of 'a' are 3 m high in 1 m of water");
    assert_int_equal(undine_ocean_create(world, &sea, NULL), UNDINE_INVALID);
    assert_says(&heard, "1: name is 'a'");
    assert_int_equal(undine_world_set_time(world, NAN), UNDINE_INVALID);
    assert_says(undine_world_error(world), "the time is nan");
    assert_true(undine_world_time(world) == 0);
    undine_body_def light = weighing(500, 0);
    light.mass = 10;
    launch(world, light, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, 1));
    assert_says(&heard, "has a mass, which counts only if its weight is mass");
    undine_surface *blank = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
    assert_int_equal(undine_surface_sample(blank, (undine_water){0}, (double[3]){0}, &(undine_sample){0},
                                           sizeof(undine_sample), &heard),
                     UNDINE_INVALID);
    assert_says(&heard, "undine_surface_evaluate first");
    undine_surface_destroy(blank);
    assert_int_equal(undine_ocean_create(world, NULL, NULL), UNDINE_INVALID);
    assert_int_equal(undine_ocean_create(NULL, &sea, NULL), UNDINE_INVALID);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_default_ocean_fits_in_32_megabytes_and_steps_without_allocating),
        cmocka_unit_test(each_failed_allocation_is_reported_and_changes_nothing),
        cmocka_unit_test(so_is_each_one_while_an_open_boat_is_made),
        cmocka_unit_test(equal_waters_share_their_waves),
        cmocka_unit_test(the_hash_follows_gameplay_and_not_the_order_of_creation),
        cmocka_unit_test(a_destroyed_waters_handle_stays_dead),
        cmocka_unit_test(a_surface_keeps_its_time_and_waters_while_the_world_moves_on),
        cmocka_unit_test(mistakes_and_warnings_reach_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
