// Gerstner's waves and noise.
#include "fleet.h"

static undine_world *sea_of(uint32_t model, float depth) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    sea.model = model;
    sea.depth = depth;
    return world_with(&sea);
}

static undine_wave_def wave_of(float height, float length, float direction, float steepness) {
    return (undine_wave_def){sizeof(undine_wave_def), height, length, direction, steepness, 0};
}

TEST(one_wave_is_gerstners_trochoid_up_to_the_cusp) {
    static const float steepnesses[] = {0, 0.3f, 0.7f, 0.9f, 1};
    const double k = 2 * PI / 70.9;
    for (size_t s = 0; s < COUNT_OF(steepnesses); s++) {
        undine_world *world = sea_of(UNDINE_MODEL_GERSTNER, 10);
        undine_wave_def wave = wave_of(2, 70.9f, 90, steepnesses[s]);
        assert_ok(undine_water_set_waves(world, first_water(world), &wave, 1, sizeof wave));
        assert_ok(undine_world_set_time(world, 3));
        double worst = 0;
        for (int i = 0; i < 500; i++) {
            // In 10 m of water this wave takes 8 s.
            double angle = k * 0.31 * i - 2 * PI * 3 / 8;
            double x = 0.31 * i - steepnesses[s] / k * sin(angle);
            worst = fmax(worst, fabs(undine_height(world, x, 7) - cos(angle) - steepnesses[s] / 2));
        }
        assert_below(worst, steepnesses[s] < 1 ? 0.002 : 0.02);
        undine_world_destroy(world);
    }
}

TEST(its_water_goes_round_in_circles_that_shrink_with_depth) {
    undine_world *world = sea_of(UNDINE_MODEL_GERSTNER, 1000);
    undine_wave_def wave = wave_of(0.2f, 20 * (float)PI, 0, 0.01f);
    assert_ok(undine_water_set_waves(world, first_water(world), &wave, 1, sizeof wave));
    for (int i = 0; i < 12; i++) {
        undine_sample water;
        double point[3] = {0, -2.0 * i, 9.0 * i};
        assert_ok(
            undine_surface_sample(undine_world_surface(world), (undine_water){0}, point, &water, sizeof water, NULL));
        assert_within(hypotf(water.velocity[1], water.velocity[2]), 0.1 * sqrt(GRAVITY * 0.1) * exp(0.1 * point[1]),
                      0.02);
    }
    undine_world_destroy(world);
}

TEST(waves_that_would_loop_are_refused_but_crossing_ones_are_not) {
    undine_world *world = sea_of(UNDINE_MODEL_SPECTRUM, 1000);
    undine_wave_def waves[] = {wave_of(1, 10, 0, 0.7f), wave_of(1, 17, 180, 0.7f)};
    assert_int_equal(undine_water_set_waves(world, first_water(world), waves, 2, sizeof waves[0]), UNDINE_INVALID);
    assert_says(undine_world_error(world), "adds up to 1.4 along one direction");
    assert_int_equal(state_of(world).model, UNDINE_MODEL_SPECTRUM);
    waves[1].direction = 90;
    assert_ok(undine_water_set_waves(world, first_water(world), waves, 2, sizeof waves[0]));
    assert_within(state_of(world).significant_height, 2, 1e-5);
    undine_world_destroy(world);
}

TEST(both_have_their_height_and_true_normals_and_velocities_in_a_current) {
    for (uint32_t model = UNDINE_MODEL_GERSTNER; model <= UNDINE_MODEL_NOISE; model++) {
        undine_ocean_def sea = wind_sea(9, 3e5f);
        sea.model = model;
        sea.current[0] = 2;
        undine_world *world = world_with(&sea);
        assert_within(measured_height(world), state_of(world).significant_height, 0.06);
        assert_within(state_of(world).significant_height, model == UNDINE_MODEL_NOISE ? 1.993 : 0.6 * sqrt(2 * 0.3308),
                      0.01);
        double errors[2];
        derivative_errors(world, 30 * 86400.0, 1000, model == UNDINE_MODEL_NOISE ? 0.5 : 0.02, errors);
        assert_below(errors[0], 0.06);
        // Noise is read between texels, where its height changes in straight lines and its velocity follows the curve.
        assert_below(errors[1], model == UNDINE_MODEL_NOISE ? 0.1 : 0.02);
        assert_below((double)undine_world_memory(world), 4e6);
        undine_world_destroy(world);
    }
}

TEST(noise_grows_with_the_weather_and_keeps_its_shape) {
    undine_world *world = sea_of(UNDINE_MODEL_NOISE, 1000);
    assert_ok(undine_world_set_time(world, 40));
    float before = undine_height(world, 5, 6);
    undine_weather_def change;
    assert_ok(undine_water_forecast(undine_world_surface(world), first_water(world), 0, &change, sizeof change, NULL));
    change.wind_speed = 19;
    assert_ok(undine_water_add_weather(world, first_water(world), &change, 1, sizeof change));
    assert_within(undine_height(world, 5, 6) / before, 5.316 / 1.993, 0.002);
    change.wind_speed = 40;
    assert_ok(undine_water_add_weather(world, first_water(world), &change, 1, sizeof change));
    assert_within(state_of(world).significant_height / state_of(world).peak_wavelength, 0.08, 0.01);
    undine_world_destroy(world);
}

TEST(velocities_are_true_while_the_sea_grows_and_a_squall_passes) {
    static const double limits[] = {0.06, 0.005, 0.1};
    for (uint32_t model = UNDINE_MODEL_SPECTRUM; model <= UNDINE_MODEL_NOISE; model++) {
        undine_ocean_def sea = wind_sea(3, 3e5f);
        sea.model = model;
        sea.wind_scale = UNDINE_WIND_SCALE_BEAUFORT;
        sea.wind_beaufort = 2;
        sea.noise_length = 100;
        undine_world *world = world_with(&sea);
        undine_weather_def change;
        undine_water_forecast(undine_world_surface(world), first_water(world), 0, &change, sizeof change, NULL);
        change.wind_speed = 15;
        change.duration = 10;
        assert_ok(undine_water_add_weather(world, first_water(world), &change, 1, sizeof change));
        undine_zone_def squall;
        undine_zone_def_init(&squall, sizeof squall);
        squall.radius = 0;
        squall.velocity[0] = 12;
        squall.wave_scale = 1.8f;
        assert_ok(undine_water_set_zones(world, first_water(world), &squall, 1, sizeof squall));
        double errors[2];
        derivative_errors(world, 3, 100, 0.02, errors);
        assert_below(errors[1], limits[model]);
        assert_within(hypotf(state_of(world).wind[0], state_of(world).wind[2]), 3 + 12 * 0.219, 0.02);
        undine_world_destroy(world);
    }
}

TEST(a_normal_map_becomes_ripples_that_scroll_and_move_nothing) {
    undine_world *world = sea_of(UNDINE_MODEL_GERSTNER, 1000);
    uint64_t hash = undine_world_hash(world);
    // Tilted towards the right and the top, by slopes of 0.25 and 0.5.
    const float tilted[] = {0.6f, 0.7f, 0.9f, 0.6f, 0.7f, 0.9f, 0.6f, 0.7f, 0.9f, 0.6f, 0.7f, 0.9f};
    assert_ok(undine_water_set_ripples(world, first_water(world), tilted, 2, 2, 6 * sizeof(float)));
    assert_true(undine_world_hash(world) == hash);
    undine_surface *drawn = undine_surface_create(world, UNDINE_USE_DRAWING, NULL);
    undine_cascade layer[2];
    for (int time = 0; time < 2; time++) {
        assert_ok(undine_surface_evaluate(drawn, time, NULL));
        assert_ok(undine_water_cascade_at(drawn, first_water(world), 2, (double[]){0, 0}, &layer[time], sizeof layer[0],
                                          NULL));
    }
    assert_within(layer[1].planes[UNDINE_PLANE_SLOPE][0] * layer[1].steps[UNDINE_PLANE_SLOPE][0], -0.25 * sqrt(0.5),
                  0.01);
    assert_within(layer[1].planes[UNDINE_PLANE_SLOPE][1] * layer[1].steps[UNDINE_PLANE_SLOPE][1], 0.5 * sqrt(0.5),
                  0.01);
    assert_within(hypotf(layer[1].origin_in_tile[0], layer[1].origin_in_tile[1]) / layer[1].tiles_per_metre, 0.5, 1e-3);
    undine_surface_destroy(drawn);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_wave_is_gerstners_trochoid_up_to_the_cusp),
        cmocka_unit_test(its_water_goes_round_in_circles_that_shrink_with_depth),
        cmocka_unit_test(waves_that_would_loop_are_refused_but_crossing_ones_are_not),
        cmocka_unit_test(both_have_their_height_and_true_normals_and_velocities_in_a_current),
        cmocka_unit_test(noise_grows_with_the_weather_and_keeps_its_shape),
        cmocka_unit_test(velocities_are_true_while_the_sea_grows_and_a_squall_passes),
        cmocka_unit_test(a_normal_map_becomes_ripples_that_scroll_and_move_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
