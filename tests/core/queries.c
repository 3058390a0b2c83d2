#include "exact.h"
#include "sea.h"

#define THIRTY_DAYS (30 * 86400.0)

static double rms_difference(const float *one, const float *other, size_t stride) {
    double sum = 0;
    for (size_t i = 0; i < SURVEY_POINTS; i++) {
        sum += pow(one[i * stride] - (other != NULL ? other[i * stride] : 0), 2);
    }
    return sqrt(sum / SURVEY_POINTS);
}

TEST(the_storm_is_inverted_to_a_centimetre_near_and_far) {
    static const double places[][3] = {{0, 0, 12.5}, {800000, -600000, THIRTY_DAYS}};
    undine_ocean_def sea = preset_sea("storm");
    undine_world *world = world_with(&sea);
    for (size_t p = 0; p < COUNT_OF(places); p++) {
        survey *points = survey_around(places[p][0], places[p][1], 3000);
        survey_ask_at(points, world, places[p][2]);
        static double errors[SURVEY_POINTS];
        for (int i = 0; i < SURVEY_POINTS; i++) {
            const double *point = points->points[i];
            errors[i] = fabs(points->height[i] -
                             exact_height(undine_world_surface(world), first_water(world), point[0], point[2]));
        }
        assert_below(percentile(errors, SURVEY_POINTS, 0.99), 0.01);
        free(points);
    }
    undine_world_destroy(world);
}

TEST(normals_lean_as_the_choppy_surface_slopes) {
    undine_ocean_def sea = swell_sea(6, 9, 1000);
    sea.swell_direction = 35;
    sea.choppiness = 2;
    undine_world *world = world_with(&sea);
    survey *middle = survey_around(5e5, 0, 1000);
    survey_ask_at(middle, world, 7);
    for (int axis = 0; axis <= 2; axis += 2) {
        survey *ahead = survey_moved(middle, axis == 0 ? 1 : 0, axis == 2 ? 1 : 0);
        survey *behind = survey_moved(middle, axis == 0 ? -1 : 0, axis == 2 ? -1 : 0);
        survey_ask(ahead, undine_world_surface(world));
        survey_ask(behind, undine_world_surface(world));
        double shared = 0;
        double leaning = 0;
        for (int i = 0; i < SURVEY_POINTS; i++) {
            double lean = -middle->normal[i][axis] / middle->normal[i][1];
            shared += lean * (ahead->height[i] - behind->height[i]) / 2;
            leaning += lean * lean;
            assert_true(fabsf(hypotf(hypotf(middle->normal[i][0], middle->normal[i][1]), middle->normal[i][2]) - 1) <
                        1e-6f);
        }
        assert_near(shared / leaning, 1, 0.02);
        free(ahead);
        free(behind);
    }
    free(middle);
    undine_world_destroy(world);
}

TEST(water_at_the_surface_stays_on_it) {
    undine_ocean_def sea = wind_sea(19, 1e4f);
    sea.current[1] = -1.3f;
    undine_world *world = world_with(&sea);
    survey *now = survey_around(-7e5, 7e5, 500);
    survey_ask_at(now, world, THIRTY_DAYS);
    survey *moved[2];
    for (int side = 0; side < 2; side++) {
        double step = (2 * side - 1) / 32.0;
        moved[side] = survey_moved(now, 0, 0);
        for (int i = 0; i < SURVEY_POINTS; i++) {
            moved[side]->points[i][0] += step * now->velocity[i][0];
            moved[side]->points[i][2] += step * now->velocity[i][2];
        }
        survey_ask_at(moved[side], world, THIRTY_DAYS + step);
    }
    for (int i = 0; i < SURVEY_POINTS; i++) {
        now->height[i] = 16 * (moved[1]->height[i] - moved[0]->height[i]) - now->velocity[i][1];
    }
    assert_below(rms_difference(now->height, NULL, 1) / rms_difference(&now->velocity[0][1], NULL, 3), 0.01);
    free(now);
    free(moved[0]);
    free(moved[1]);
    undine_world_destroy(world);
}

/// The RMS velocity along z and along y at a depth under the surface, over those at the surface.
static void measure_decay(const undine_ocean_def *sea, double below, double ratios[2]) {
    undine_world *world = world_with(sea);
    survey *top = survey_around(0, 0, 3000);
    survey_ask_at(top, world, 3);
    survey *deep = survey_moved(top, 0, 0);
    for (int i = 0; i < SURVEY_POINTS; i++) {
        deep->points[i][1] = top->height[i] - below;
    }
    survey_ask(deep, undine_world_surface(world));
    assert_memory_equal(top->height, deep->height, sizeof top->height);
    for (int i = 0; i < 2; i++) {
        ratios[i] =
            rms_difference(&deep->velocity[0][2 - i], NULL, 3) / rms_difference(&top->velocity[0][2 - i], NULL, 3);
    }
    free(top);
    free(deep);
    undine_world_destroy(world);
}

TEST(motion_dies_away_with_depth_as_linear_theory_says) {
    double ratios[2];
    undine_ocean_def sea = swell_sea(1, 8, 1000);
    measure_decay(&sea, 99.92 / (2 * PI), ratios);
    assert_within(ratios[0], exp(-1), 0.03);
    assert_within(ratios[1], exp(-1), 0.03);
    measure_decay(&sea, 900, ratios);
    assert_near(ratios[0] + ratios[1], 0, 1e-6);

    sea.depth = 10;
    measure_decay(&sea, 10, ratios);
    assert_within(ratios[0], 1 / cosh(2 * PI * 10 / 70.90), 0.02);
    assert_near(ratios[1], 0, 1e-4);
}

TEST(a_current_carries_the_waves_along) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    survey *still = survey_around(0, 0, 1000);
    survey_ask_at(still, world, 500);
    sea.current[0] = 1.5f;
    sea.current[1] = -0.75f;
    assert_ok(undine_ocean_set(world, first_water(world), &sea));
    survey *carried = survey_moved(still, 750, -375);
    survey_ask(carried, undine_world_surface(world));
    assert_below(rms_difference(still->height, carried->height, 1), 0.003);
    assert_within(rms_difference(&still->velocity[0][0], &carried->velocity[0][0], 3), 1.5, 0.01);
    free(still);
    free(carried);
    undine_world_destroy(world);
}

TEST(a_loop_is_exact_with_a_current_too) {
    undine_ocean_def sea = wind_sea(12, 3e5f);
    sea.loop_period = 75;
    sea.current[0] = 0.37f;
    undine_world *world = world_with(&sea);
    survey *first = survey_around(0, 0, 1000);
    survey *other = survey_moved(first, 0, 0);
    survey_ask_at(first, world, 3.25);
    survey_ask_at(other, world, 3.25 + 75 * 34567);
    assert_true(surveys_agree(first, other));
    survey_ask_at(other, world, 3.25 - 75);
    assert_true(surveys_agree(first, other));
    survey_ask_at(other, world, 3.25 + 37.5);
    assert_above(rms_difference(first->height, other->height, 1), 0.5);

    survey_ask_at(first, world, 74.999);
    survey_ask_at(other, world, 75.001);
    assert_below(rms_difference(first->height, other->height, 1), 0.003);
    free(first);
    free(other);
    undine_world_destroy(world);
}

TEST(the_sea_does_not_repeat_with_its_tile) {
    undine_ocean_def sea = swell_sea(2, 9, 1000);
    sea.choppiness = 0;
    undine_world *world = world_with(&sea);
    undine_cascade cascade;
    assert_ok(undine_water_cascade_at(undine_world_surface(world), first_water(world), 0, (double[]){0, 0}, &cascade,
                                      sizeof cascade, NULL));
    survey *here = survey_around(0, 0, 2000);
    survey *there = survey_moved(here, 1 / cascade.tiles_per_metre, 0);
    survey_ask(here, undine_world_surface(world));
    survey_ask(there, undine_world_surface(world));
    assert_above(rms_difference(here->height, there->height, 1) / rms_difference(here->height, NULL, 1), 0.1);
    free(here);
    free(there);
    undine_world_destroy(world);
}

TEST(an_answer_is_the_same_alone_in_any_batch_and_with_any_outputs) {
    undine_ocean_def sea = preset_sea("storm");
    undine_world *world = world_with(&sea);
    const undine_surface *surface = undine_world_surface(world);
    survey *whole = survey_around(100, 100, 1000);
    survey_ask_at(whole, world, 9);
    for (uint32_t count = 0; count < 70; count++) {
        survey *part = survey_around(100, 100, 1000);
        undine_query query = survey_query(part);
        query.count = count;
        query.normal = count % 2 == 0 ? NULL : query.normal;
        query.height = count % 3 == 0 ? NULL : query.height;
        assert_ok(undine_query_run(surface, &query, NULL));
        assert_memory_equal(part->velocity, whole->velocity, count * sizeof part->velocity[0]);
        assert_true(part->velocity[count][1] == 0 && part->water[count].id == 0);
        free(part);

        undine_sample sample;
        assert_ok(
            undine_surface_sample(surface, first_water(world), whole->points[count], &sample, sizeof sample, NULL));
        assert_memory_equal(sample.normal, whole->normal[count], sizeof sample.normal);
        assert_true(undine_height(world, whole->points[count][0], whole->points[count][2]) == whole->height[count]);
    }
    free(whole);
    undine_world_destroy(world);
}

TEST(short_waves_can_be_left_out) {
    static const struct {
        float wavelength;
        double rms;
    } cases[] = {{0.5f, 0}, {6, 0.04}, {40, 0.25}, {1000, 0.5}};
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    survey *all = survey_around(0, 0, 3000);
    survey *some = survey_moved(all, 0, 0);
    survey_ask(all, undine_world_surface(world));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        undine_query query = survey_query(some);
        query.shortest_wavelength = cases[i].wavelength;
        assert_ok(undine_query_run(undine_world_surface(world), &query, NULL));
        assert_within(rms_difference(all->height, some->height, 1), cases[i].rms, 0.15);
    }
    free(all);
    free(some);
    undine_world_destroy(world);
}

TEST(the_highest_crest_is_neither_passed_nor_far_off) {
    undine_ocean_def sea = wind_sea(15, 3e5f);
    sea.level = 10;
    undine_world *world = world_with(&sea);
    survey *points = survey_around(0, 0, 20000);
    double highest = 0;
    for (int t = 0; t < 100; t++) {
        survey_ask_at(points, world, 7.7 * t);
        for (int i = 0; i < SURVEY_POINTS; i++) {
            highest = fmax(highest, points->height[i] - 10);
        }
    }
    assert_near(highest / (state_of(world).highest_crest - 10), 0.85, 0.15);
    free(points);
    undine_world_destroy(world);
}

static const char *answering(const undine_surface *surface, undine_water only, double y) {
    undine_sample sample;
    assert_ok(undine_surface_sample(surface, only, (double[]){3, y, 4}, &sample, sizeof sample, NULL));
    return sample.water.id != 0 ? undine_water_name(surface, sample.water) : (isnan(sample.height) ? "dry" : "?");
}

TEST(the_right_water_answers) {
    undine_world *world = undine_world_create(NULL, NULL);
    const undine_surface *surface = undine_world_surface(world);
    undine_water any = {0};
    assert_string_equal(answering(surface, any, 0), "dry");
    static const char *const names[] = {"low", "high", "middle"};
    static const float levels[] = {0, 20, 10};
    for (int i = 0; i < 3; i++) {
        undine_ocean_def sea = wind_sea(0, 1000);
        assert_ok(undine_settings_set_text(undine_ocean_settings(), &sea, "name", names[i], NULL));
        sea.level = levels[i];
        assert_ok(undine_ocean_create(world, &sea, NULL));
    }
    assert_true(undine_height(world, 3, 4) == 20);
    assert_string_equal(answering(surface, any, 25), "high");
    assert_string_equal(answering(surface, any, 15), "high");
    assert_string_equal(answering(surface, any, 5), "middle");
    assert_string_equal(answering(surface, any, -5), "low");
    assert_string_equal(answering(surface, undine_water_find(surface, "low"), 25), "low");
    undine_world_destroy(world);
}

TEST(a_wrong_query_is_refused_before_anything_is_written) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    survey *points = survey_around(0, 0, 10);
    undine_query query = survey_query(points);
    undine_error error;
    points->points[1000][2] = NAN;
    assert_int_equal(undine_query_run(undine_world_surface(world), &query, &error), UNDINE_INVALID);
    assert_says(&error, "z of point 1000");
    assert_true(points->height[0] == 0);
    query.only.id = 99;
    assert_int_equal(undine_query_run(undine_world_surface(world), &query, &error), UNDINE_STALE_HANDLE);
    assert_int_equal(undine_query_run(NULL, &query, &error), UNDINE_INVALID);
    assert_int_equal(undine_query_run(undine_world_surface(world), &(undine_query){0}, &error), UNDINE_INVALID);
    assert_says(&error, "_init");
    assert_true(isnan(undine_height(world, 1e300, 0)) && isnan(undine_height(NULL, 0, 0)));
    free(points);
    undine_world_destroy(world);
}

TEST(the_mean_surface_is_at_the_level_and_steep_seas_have_no_leaps) {
    static const float cases[][3] = {{19, 1, 1000}, {19, 1.8f, 1000}, {30, 3, 1000}, {19, 1.8f, 8}};
    survey *here = survey_around(0, 0, 4000);
    survey *beside = survey_moved(here, 0.01, 0.02);
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        undine_ocean_def sea = preset_sea("storm");
        sea.wind_speed = cases[c][0];
        sea.choppiness = cases[c][1];
        sea.depth = cases[c][2];
        undine_world *world = world_with(&sea);
        double mean = 0;
        double largest_step = 0;
        for (int t = 0; t < 50; t++) {
            survey_ask_at(here, world, 13.7 * t);
            survey_ask(beside, undine_world_surface(world));
            for (int i = 0; i < SURVEY_POINTS; i++) {
                mean += here->height[i] / (50.0 * SURVEY_POINTS);
                largest_step = fmax(largest_step, fabsf(here->height[i] - beside->height[i]));
            }
        }
        assert_near(mean, 0, 0.015);
        assert_below(largest_step, c < 2 ? 0.1 : 0.4); // past the storm, a rare crest folds over: a true step
        undine_world_destroy(world);
    }
    free(here);
    free(beside);
}

TEST(packed_coordinates_are_taken_up_to_the_edge_of_the_world) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    double x[] = {1, -2.5, 3, UNDINE_MAX_COORDINATE, -UNDINE_MAX_COORDINATE};
    float heights[5];
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = 5;
    query.x = query.z = x;
    query.height = heights;
    assert_ok(undine_query_run(undine_world_surface(world), &query, NULL));
    for (int i = 0; i < 5; i++) {
        assert_true(heights[i] == undine_height(world, x[i], x[i]));
    }
    const double wrong[] = {NAN, -NAN, -INFINITY, nextafter(UNDINE_MAX_COORDINATE, INFINITY)};
    query.count = 3;
    for (int i = 0; i < 4; i++) {
        undine_error error;
        x[1] = wrong[i];
        assert_int_equal(undine_query_run(undine_world_surface(world), &query, &error), UNDINE_INVALID);
        assert_says(&error, "x of point 1");
    }
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_storm_is_inverted_to_a_centimetre_near_and_far),
        cmocka_unit_test(normals_lean_as_the_choppy_surface_slopes),
        cmocka_unit_test(water_at_the_surface_stays_on_it),
        cmocka_unit_test(motion_dies_away_with_depth_as_linear_theory_says),
        cmocka_unit_test(a_current_carries_the_waves_along),
        cmocka_unit_test(a_loop_is_exact_with_a_current_too),
        cmocka_unit_test(the_sea_does_not_repeat_with_its_tile),
        cmocka_unit_test(an_answer_is_the_same_alone_in_any_batch_and_with_any_outputs),
        cmocka_unit_test(short_waves_can_be_left_out),
        cmocka_unit_test(the_highest_crest_is_neither_passed_nor_far_off),
        cmocka_unit_test(the_right_water_answers),
        cmocka_unit_test(a_wrong_query_is_refused_before_anything_is_written),
        cmocka_unit_test(the_mean_surface_is_at_the_level_and_steep_seas_have_no_leaps),
        cmocka_unit_test(packed_coordinates_are_taken_up_to_the_edge_of_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
