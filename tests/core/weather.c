// Weather, tides and zones.
#include "fleet.h"

static void change_wind(undine_world *world, double time, double duration, float speed, float direction) {
    undine_weather_def change;
    assert_ok(
        undine_water_forecast(undine_world_surface(world), first_water(world), time, &change, sizeof change, NULL));
    change.duration = duration;
    change.wind_speed = speed;
    change.wind_direction = direction;
    assert_ok(undine_water_add_weather(world, first_water(world), &change, 1, sizeof change));
}

static uint64_t hash_at(undine_world *world, double time) {
    assert_ok(undine_world_set_time(world, time));
    return undine_world_hash(world);
}

static double correlation(const survey *one, const survey *other) {
    double sums[3] = {0};
    for (int i = 0; i < SURVEY_POINTS; i++) {
        sums[0] += one->height[i] * other->height[i];
        sums[1] += one->height[i] * one->height[i];
        sums[2] += other->height[i] * other->height[i];
    }
    return sums[0] / sqrt(sums[1] * sums[2]);
}

static double height_of(const survey *points) {
    double squares = 0;
    for (int i = 0; i < SURVEY_POINTS; i++) {
        squares += pow(points->height[i], 2) / SURVEY_POINTS;
    }
    return 4 * sqrt(squares);
}

TEST(a_storm_builds_steadily_from_a_mirror_and_ends_as_its_own_sea) {
    undine_world *world = still_sea();
    undine_ocean_def storm = wind_sea(19, 3e5f);
    undine_world *steady = world_with(&storm);
    change_wind(world, 10, 60, 19, 0);
    survey *points = survey_around(0, 0, 3000);
    double before = -1;
    for (int time = 10; time <= 70; time += 10) {
        survey_ask_at(points, world, time);
        undine_water_info state = state_of(world);
        assert_above(state.significant_height, before + 0.1);
        assert_within(height_of(points), state.significant_height, 0.05);
        assert_near(state.whitecap_cover, 3.84e-6 * pow(state.wind[2], 3.41), 1e-4);
        before = state.significant_height;
    }
    assert_within(before, 5.316, 0.01);
    assert_true(hash_at(world, 70) == hash_at(steady, 70));
    free(points);
    undine_world_destroy(world);
    undine_world_destroy(steady);
}

TEST(the_sea_neither_sags_nor_slides_as_the_wind_veers_far_away_and_late) {
    const double late = 30 * 86400.0;
    undine_ocean_def sea = wind_sea(12, 3e5f);
    undine_world *steady = world_with(&sea);
    undine_world *world = world_with(&sea);
    change_wind(world, late, 100, 12, 90);
    survey *old = survey_around(1e6, -1e6, 3000);
    survey *mixed = survey_moved(old, 0, 0);
    survey_ask_at(old, steady, late + 50);
    survey_ask_at(mixed, world, late + 50);
    assert_within(height_of(mixed), height_of(old), 0.04);
    // Half of the energy is the old sea's own, wave for wave.
    assert_above(correlation(old, mixed), sqrt(0.5) - 0.03);
    assert_near(state_of(world).wind_direction, 45, 1e-3);
    free(old);
    free(mixed);
    undine_world_destroy(world);
    undine_world_destroy(steady);
}

TEST(a_live_change_within_another_leaves_the_past_and_a_late_joiner_agrees) {
    undine_ocean_def sea = wind_sea(5, 1e5f);
    undine_world *server = world_with(&sea);
    change_wind(server, 0, 5, 8, 350);
    change_wind(server, 20, 40, 19, 20);
    uint64_t past = hash_at(server, 35);
    float height = state_of(server).significant_height;
    change_wind(server, 35, 10, 3, 200);
    assert_true(undine_world_hash(server) == past);
    hash_at(server, 35.02);
    assert_within(state_of(server).significant_height, height, 0.002);
    uint64_t hashes[] = {hash_at(server, 40), hash_at(server, 50)};
    undine_layers layers[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(undine_water_layers(undine_world_surface(server), first_water(server), (double[]){0, 0}, &layers[i],
                                      sizeof layers[i], NULL));
        assert_ok(undine_water_prune_weather(server, first_water(server), 36));
    }
    assert_near(layers[1].blown[1], layers[0].blown[1], 1e-9);
    undine_world *joiner = world_with(&sea);
    undine_weather_def change;
    for (uint32_t i = 3; i-- > 0;) {
        assert_ok(undine_water_weather_at(undine_world_surface(server), first_water(server), i, &change, sizeof change,
                                          NULL));
        assert_ok(undine_water_add_weather(joiner, first_water(joiner), &change, 1, sizeof change));
    }
    assert_true(hash_at(joiner, 50) == hashes[1] && hash_at(joiner, 40) == hashes[0] &&
                hash_at(server, 40) == hashes[0]);
    undine_world_destroy(server);
    undine_world_destroy(joiner);
}

TEST(a_server_that_prunes_does_not_grow_and_bad_changes_change_nothing) {
    undine_world *world = still_sea();
    size_t memory = 0;
    for (int day = 0; day < 12; day++) {
        change_wind(world, 86400.0 * day, 600, 4 + (float)day, 30 * (float)day);
        assert_ok(undine_water_prune_weather(world, first_water(world), 86400.0 * day));
        memory = day == 4 ? undine_world_memory(world) : memory;
    }
    assert_within((double)undine_world_memory(world), (double)memory, 0.01);
    uint64_t before = hash_at(world, 1e6);
    undine_weather_def changes[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(undine_water_forecast(undine_world_surface(world), first_water(world), 9.9e5, &changes[i],
                                        sizeof changes[i], NULL));
        changes[i].wind_speed = 30;
    }
    changes[1].duration = -1;
    assert_int_equal(undine_water_add_weather(world, first_water(world), changes, 2, sizeof changes[0]),
                     UNDINE_INVALID);
    assert_says(undine_world_error(world), "duration is -1");
    changes[0].time = 5;
    assert_int_equal(undine_water_add_weather(world, first_water(world), changes, 1, sizeof changes[0]),
                     UNDINE_INVALID);
    assert_says(undine_world_error(world), "has been pruned");
    assert_true(undine_world_hash(world) == before);
    assert_ok(undine_water_clear_weather(world, first_water(world)));
    assert_near(undine_height(world, 3, 4), 0, 0);
    undine_world_destroy(world);
}

TEST(beaufort_numbers_and_a_second_swell_give_their_seas_and_spectra) {
    undine_ocean_def sea = swell_sea(3, 14, 1000);
    sea.second_swell_height = 4;
    sea.second_swell_period = 7;
    sea.second_swell_direction = 90;
    undine_world *world = world_with(&sea);
    assert_within(measured_height(world), 5, 0.04);
    float hertz[UNDINE_SPECTRUM_BANDS];
    float densities[UNDINE_SPECTRUM_BANDS];
    assert_ok(undine_water_spectrum(undine_world_surface(world), first_water(world), hertz, densities, NULL));
    double variances[2] = {0};
    for (int band = 1; band + 1 < UNDINE_SPECTRUM_BANDS; band++) {
        variances[hertz[band] > 0.1] += densities[band] * (hertz[band + 1] - hertz[band - 1]) / 2;
    }
    assert_within(4 * sqrt(variances[0]), 3, 0.01);
    assert_within(4 * sqrt(variances[1]), 4, 0.01);
    static const double forces[][2] = {{0, 0}, {5, 10}, {7.5, 17}, {12, 33}};
    for (size_t i = 0; i < COUNT_OF(forces); i++) {
        assert_ok(undine_settings_set(undine_ocean_settings(), &sea, "wind.beaufort", forces[i], 1, NULL));
        assert_ok(undine_ocean_set(world, first_water(world), &sea));
        assert_near(state_of(world).wind[2], forces[i][1], 1e-5);
    }
    undine_world_destroy(world);
}

TEST(the_level_follows_the_tide_and_lifts_a_boat) {
    undine_ocean_def sea = wind_sea(0, 3e5f);
    sea.level = 10;
    sea.tide_range = 4;
    sea.tide_period = 400;
    sea.tide_high_water = 100;
    undine_world *world = world_with(&sea);
    undine_body raft = launch(world, weighing(512.5f, 10), simple_hull(world, UNDINE_HULL_SHAPE_BOX, 3, 1, 3));
    undine_sample water;
    assert_ok(undine_surface_sample(undine_world_surface(world), (undine_water){0}, (double[]){0, 20, 0}, &water,
                                    sizeof water, NULL));
    assert_within(water.velocity[1], 2 * 2 * PI / 400, 1e-5);
    run_for(world, 100, 0.1);
    assert_near(undine_height(world, 5, 5), 12, 1e-5);
    assert_near(motion_of(world, raft).position[1], 12, 0.002);
    undine_tide_def table[] = {{sizeof table[0], -1, 1200}, {sizeof table[0], 3, 0}};
    assert_ok(undine_water_set_tide(world, first_water(world), table, 2, sizeof table[0]));
    static const double expected[][2] = {{-400, 13}, {400, 12}, {600, 11}, {2000, 9}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        hash_at(world, expected[i][0]);
        assert_near(state_of(world).level, expected[i][1], 1e-5);
    }
    undine_world_destroy(world);
}

static undine_zone_def zone_at(double x, float radius, float falloff, float scale) {
    undine_zone_def zone;
    undine_zone_def_init(&zone, sizeof zone);
    zone.center[0] = x;
    zone.radius = radius;
    zone.falloff = falloff;
    zone.wave_scale = scale;
    return zone;
}

TEST(a_turned_box_and_a_moving_circle_scale_the_waves_and_the_later_one_covers) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    sea.choppiness = 0;
    undine_world *bare = world_with(&sea);
    undine_world *world = world_with(&sea);
    undine_zone_def zones[] = {zone_at(1e7 - 1000, 300, 100, 1.5f), zone_at(1e7, 0, 20, 0.2f)};
    zones[0].velocity[0] = 10;
    zones[1].shape = UNDINE_ZONE_SHAPE_BOX;
    zones[1].rotation = 30;
    memcpy(zones[1].extent, (float[]){40, 400}, sizeof zones[1].extent);
    assert_ok(undine_water_set_zones(world, first_water(world), zones, 2, sizeof zones[0]));
    hash_at(world, 100);
    hash_at(bare, 100);
    static const double places[][3] = {{0, 0, 0.2},        {95, 164.5, 0.2}, {-95, 164.5, 1.5},
                                       {25.98, -15, 0.85}, {350, 0, 1.25},   {0, -401, 1}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        double x = 1e7 + places[i][0];
        assert_near(undine_height(world, x, places[i][1]) / undine_height(bare, x, places[i][1]), places[i][2], 2e-3);
    }
    undine_world_destroy(world);
    undine_world_destroy(bare);
}

TEST(normals_and_velocities_hold_on_the_edge_of_a_moving_zone_for_every_model) {
    for (uint32_t model = 0; model <= UNDINE_MODEL_NOISE; model++) {
        undine_ocean_def sea = swell_sea(2, 9, 1000);
        sea.model = model;
        sea.gerstner_length = sea.noise_length = 100;
        sea.gerstner_height = sea.noise_height = 2;
        sea.gerstner_steepness = 0.2f;
        undine_world *world = world_with(&sea);
        undine_zone_def zone = zone_at(-150, 5, 30, 0.1f);
        zone.velocity[0] = 15;
        assert_ok(undine_water_set_zones(world, first_water(world), &zone, 1, sizeof zone));
        double errors[2];
        derivative_errors(world, 10, 30, 0.5, errors);
        assert_below(errors[0], 0.1);
        assert_below(errors[1], 0.1);
        undine_world_destroy(world);
    }
}

TEST(a_buoy_lies_still_in_a_sheltered_harbour) {
    undine_ocean_def sea = preset_sea("storm");
    undine_world *world = world_with(&sea);
    undine_zone_def harbour = zone_at(0, 50, 100, 0);
    assert_ok(undine_water_set_zones(world, first_water(world), &harbour, 1, sizeof harbour));
    undine_body buoy = launch(world, weighing(512.5f, 0), simple_hull(world, UNDINE_HULL_SHAPE_BOX, 2, 1, 2));
    run_for(world, 2, 0.05);
    assert_below(length_of(motion_of(world, buoy).position), 1e-4);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_storm_builds_steadily_from_a_mirror_and_ends_as_its_own_sea),
        cmocka_unit_test(the_sea_neither_sags_nor_slides_as_the_wind_veers_far_away_and_late),
        cmocka_unit_test(a_live_change_within_another_leaves_the_past_and_a_late_joiner_agrees),
        cmocka_unit_test(a_server_that_prunes_does_not_grow_and_bad_changes_change_nothing),
        cmocka_unit_test(beaufort_numbers_and_a_second_swell_give_their_seas_and_spectra),
        cmocka_unit_test(the_level_follows_the_tide_and_lifts_a_boat),
        cmocka_unit_test(a_turned_box_and_a_moving_circle_scale_the_waves_and_the_later_one_covers),
        cmocka_unit_test(normals_and_velocities_hold_on_the_edge_of_a_moving_zone_for_every_model),
        cmocka_unit_test(a_buoy_lies_still_in_a_sheltered_harbour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
