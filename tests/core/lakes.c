#include "sea.h"

#include <stdio.h>

static undine_lake_def lake_of(const char *name, float level, float width, float length, float wind) {
    undine_lake_def lake;
    undine_lake_def_init(&lake, sizeof lake);
    snprintf(lake.name, sizeof lake.name, "%s", name);
    lake.level = level;
    lake.extent[0] = width;
    lake.extent[1] = length;
    lake.wind_speed = wind;
    return lake;
}

static undine_world *world_of(const undine_lake_def *lake) {
    undine_world *world = undine_world_create(NULL, NULL);
    assert_ok(undine_lake_create(world, lake, NULL));
    return world;
}

static const char *answering(const undine_world *world, double x, double y, double z) {
    undine_sample sample;
    const undine_surface *surface = undine_world_surface(world);
    assert_ok(undine_surface_sample(surface, (undine_water){0}, (double[]){x, y, z}, &sample, sizeof sample, NULL));
    assert_int_equal(isnan(sample.height), sample.water.id == 0);
    return sample.water.id != 0 ? undine_water_name(surface, sample.water) : "dry";
}

TEST(a_turned_box_holds_what_is_inside_it_far_from_the_origin_too) {
    undine_lake_def lake = lake_of("tarn", 40, 10, 60, 3);
    lake.center[0] = 1e6;
    lake.rotation = 30;
    undine_world *world = world_of(&lake);
    for (int i = 0; i < 2000; i++) {
        double across = 16 * (unit_random(1, i) - 0.5);
        double along = 70 * (unit_random(2, i) - 0.5);
        float height = undine_height(world, 1e6 + along * sin(PI / 6) + across * cos(PI / 6),
                                     along * cos(PI / 6) - across * sin(PI / 6));
        assert_int_equal(fabsf(height - 40) < 0.1f, fabs(across) < 5 && fabs(along) < 30);
    }
    undine_world_destroy(world);
}

/// The share of its box that a lake of 8 by 4 m fills, and a hash of where.
static double share_of_box(const undine_lake_def *lake, uint64_t *shape) {
    undine_world *world = world_of(lake);
    int wet = 0;
    for (int i = 0; i < 4000; i++) {
        double x = 10 * (unit_random(1, i) - 0.5);
        double z = 5 * (unit_random(2, i) - 0.5);
        bool holds = !isnan(undine_height(world, x, z));
        assert_true(holds ? fabs(x) <= 4 && fabs(z) <= 2 : hypot(x / 4, z / 2) > 0.57);
        wet += holds;
        *shape = *shape * 31 + holds;
    }
    undine_world_destroy(world);
    return wet / (4000 * 0.64);
}

TEST(a_ragged_outline_stays_in_its_box_and_follows_the_name) {
    undine_lake_def lake = lake_of("one", 0, 8, 4, 0);
    uint64_t shapes[3] = {0};
    lake.outline_ragged = 0.5f;
    double half_ragged = share_of_box(&lake, &shapes[0]);
    lake.outline_ragged = 1;
    double ragged = share_of_box(&lake, &shapes[1]);
    assert_near(ragged, 0.5, 0.15);
    assert_near(half_ragged, (1 + ragged) / 2, 0.05);
    strcpy(lake.name, "two");
    share_of_box(&lake, &shapes[2]);
    assert_true(shapes[1] != shapes[2]);
}

TEST(the_waves_follow_the_fetch_law_over_the_lakes_own_length) {
    static const struct {
        float width, length, rotation, direction, wind, fetch;
    } cases[] = {{200, 300, 0, 0, 3, 300},
                 {300, 5000, 0, 90, 9, 300},
                 {10000, 400, 90, 180, 19, 10000},
                 {100, 100, 0, 45, 9, 141.42f},
                 {25, 12, 0, 270, 12, 25}};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        undine_lake_def lake = lake_of("loch", 0, cases[c].width, cases[c].length, cases[c].wind);
        lake.rotation = cases[c].rotation;
        lake.wind_direction = cases[c].direction;
        lake.depth = 100;
        undine_world *world = world_of(&lake);
        survey *points = survey_around(0, 0, 0.45 * fminf(cases[c].width, cases[c].length));
        double squares = 0;
        for (int t = 0; t < 8; t++) {
            survey_ask_at(points, world, 37.7 * t);
            for (int i = 0; i < SURVEY_POINTS; i++) {
                squares += points->height[i] * points->height[i];
            }
        }
        assert_within(state_of(world).fetch, cases[c].fetch, cases[c].fetch > 64 ? 1e-4 : 0.06);
        assert_within(4 * sqrt(squares / (8 * SURVEY_POINTS)), 0.0016 * sqrt(cases[c].fetch / 9.81) * cases[c].wind,
                      0.07);
        free(points);
        undine_world_destroy(world);
    }
}

TEST(a_small_lake_keeps_a_swell_and_its_tiles_whatever_the_wind) {
    undine_lake_def lake = lake_of("basin", 0, 60, 40, 2);
    undine_world *world = world_of(&lake);
    undine_cascade cascades[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(undine_water_cascade_at(undine_world_surface(world), first_water(world), 1, (double[]){0, 0},
                                          &cascades[i], sizeof cascades[i], NULL));
        lake.wind_speed = 30;
        lake.wind_direction = 70;
        assert_ok(undine_lake_set(world, first_water(world), &lake));
    }
    assert_true(cascades[0].tiles_per_metre == cascades[1].tiles_per_metre);
    lake.wind_speed = 0;
    lake.swell_height = 1;
    assert_ok(undine_lake_set(world, first_water(world), &lake));
    assert_within(state_of(world).significant_height, 1, 0.01);
    assert_within(state_of(world).peak_period, 12, 0.03);
    undine_world_destroy(world);
}

TEST(stacked_waters_answer_by_the_rules_in_any_order) {
    undine_lake_def lakes[] = {lake_of("lower", 10, 100, 100, 0), lake_of("upper", 20, 40, 40, 0),
                               lake_of("lock", -2, 300, 10, 0), lake_of("twin", 10, 100, 100, 0)};
    undine_ocean_def sea = wind_sea(0, 1000);
    strcpy(sea.name, "sea");
    uint64_t hash = 0;
    for (int first = 0; first < 5; first++) {
        undine_world *world = undine_world_create(NULL, NULL);
        for (int i = first; i < first + 5; i++) {
            assert_ok(i % 5 < 4 ? undine_lake_create(world, &lakes[i % 5], NULL)
                                : undine_ocean_create(world, &sea, NULL));
        }
        static const struct {
            double x, y, z;
            const char *name;
        } cases[] = {{5, 25, 9, "upper"}, {5, 12.5, 9, "upper"}, {5, 11, 9, "lower"},  {35, 19, 9, "lower"},
                     {5, 1, 9, "sea"},    {120, -1, 0, "sea"},   {120, -3, 0, "lock"}, {120, -11, 0, "sea"}};
        for (size_t c = 0; c < COUNT_OF(cases); c++) {
            assert_string_equal(answering(world, cases[c].x, cases[c].y, cases[c].z), cases[c].name);
        }
        assert_true(undine_height(world, 5, 9) == 20 && undine_height(world, 120, 0) == 0);
        assert_true(first == 0 || hash == undine_surface_hash(undine_world_surface(world)));
        hash = undine_surface_hash(undine_world_surface(world));
        assert_ok(undine_water_destroy(world, undine_water_find(undine_world_surface(world), "sea")));
        assert_string_equal(answering(world, 5, 1, 9), "dry");
        undine_world_destroy(world);
    }
}

TEST(fifty_puddles_share_one_simulation_and_a_batch_answers_as_single_points_do) {
    undine_lake_def puddle = lake_of("", 0, 3.5f, 4, 2);
    undine_world *world = world_of(&puddle);
    size_t one = undine_world_memory(world);
    for (int i = 1; i < 50; i++) {
        puddle.center[0] = 5 * (i % 7);
        puddle.center[1] = 5 * floor(i / 7.0);
        puddle.level = (float)i;
        puddle.rotation = 17 * i - 400;
        puddle.outline_ragged = 0.8f;
        assert_ok(undine_lake_create(world, &puddle, NULL));
    }
    // A simulation takes megabytes.
    assert_below((double)(undine_world_memory(world) - one) / 49, 7000);
    survey *points = survey_around(15, 15, 20);
    survey_ask_at(points, world, 3);
    int wet = 0;
    for (int i = 0; i < SURVEY_POINTS; i++) {
        float alone = undine_height(world, points->points[i][0], points->points[i][2]);
        assert_true(alone == points->height[i] || (isnan(alone) && points->water[i].id == 0));
        wet += !isnan(alone);
    }
    assert_above(wet, 500);
    free(points);
    undine_world_destroy(world);
}

TEST(a_ray_passes_the_level_outside_a_lake_and_meets_it_inside) {
    undine_lake_def upper = lake_of("upper", 5, 10, 10, 0);
    undine_lake_def lower = lake_of("lower", 0, 100, 100, 0);
    undine_world *world = world_of(&upper);
    assert_ok(undine_lake_create(world, &lower, NULL));
    for (int start = -15; start <= 45; start += 12) {
        undine_ray ray;
        undine_ray_init(&ray, sizeof ray);
        memcpy(ray.origin, (double[]){start, 10, 0}, sizeof ray.origin);
        ray.direction[0] = 1;
        assert_ok(undine_ray_cast(undine_world_surface(world), &ray, NULL));
        assert_int_equal(ray.hit_water.id != 0, start < 40);
        assert_true(start > 40 || fabs(ray.hit_position[1] - (start == -3 ? 5 : 0)) < 1e-3);
    }
    undine_world_destroy(world);
}

TEST(a_look_changes_no_hash_and_a_wrong_call_changes_nothing) {
    undine_lake_def lake = lake_of("tarn", 0, 500, 500, 15);
    undine_world *world = world_of(&lake);
    const undine_surface *surface = undine_world_surface(world);
    uint64_t hash = undine_surface_hash(surface);
    undine_look_def look;
    undine_look_def_init(&look, sizeof look);
    assert_ok(undine_look_def_preset(&look, "storm", NULL));
    look.foam_amount = 4;
    assert_ok(undine_water_set_look(world, first_water(world), &look));
    look.spray_enabled = 2;
    assert_int_equal(undine_water_set_look(world, first_water(world), &look), UNDINE_INVALID);
    assert_says(undine_world_error(world), "spray.enabled is 2");
    assert_ok(undine_water_get_look(surface, first_water(world), &look, sizeof look, NULL));
    assert_true(look.foam_amount == 4 && look.spray_enabled == 1);
    undine_ocean_def sea = wind_sea(3, 1000);
    assert_int_equal(undine_ocean_set(world, first_water(world), &sea), UNDINE_INVALID);
    assert_says(undine_world_error(world), "'tarn' is a lake");
    assert_true(undine_surface_hash(surface) == hash);
    lake.center[1] = 0.001;
    assert_ok(undine_lake_set(world, first_water(world), &lake));
    assert_true(undine_surface_hash(surface) != hash);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_box_holds_what_is_inside_it_far_from_the_origin_too),
        cmocka_unit_test(a_ragged_outline_stays_in_its_box_and_follows_the_name),
        cmocka_unit_test(the_waves_follow_the_fetch_law_over_the_lakes_own_length),
        cmocka_unit_test(a_small_lake_keeps_a_swell_and_its_tiles_whatever_the_wind),
        cmocka_unit_test(stacked_waters_answer_by_the_rules_in_any_order),
        cmocka_unit_test(fifty_puddles_share_one_simulation_and_a_batch_answers_as_single_points_do),
        cmocka_unit_test(a_ray_passes_the_level_outside_a_lake_and_meets_it_inside),
        cmocka_unit_test(a_look_changes_no_hash_and_a_wrong_call_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
