// The seas against published laws and tables.
#include "sea.h"

#include "waves/laws.h"
#include "waves/spectrum.h"

static const struct {
    float wind, fetch;
    double height, period;
} fetch_table[] = {
    {3, 300, 0.027, 0.59},  {3, 1e4f, 0.153, 1.88},  {3, 3e5f, 0.221, 2.30},
    {9, 300, 0.080, 0.86},  {9, 1e4f, 0.460, 2.73},  {9, 3e5f, 1.993, 6.90},
    {19, 300, 0.168, 1.11}, {19, 1e4f, 0.971, 3.52}, {19, 3e5f, 5.316, 10.81},
};

TEST(wind_seas_follow_the_fetch_law) {
    for (size_t i = 0; i < COUNT_OF(fetch_table); i++) {
        undine_ocean_def sea = wind_sea(fetch_table[i].wind, fetch_table[i].fetch);
        sea.seed = (uint32_t)i;
        sea.wind_direction = 37.0f * (float)i;
        undine_world *world = world_with(&sea);
        double slack = 0.03 * fetch_table[i].height + 0.0005; // the table is rounded to millimetres
        assert_near(measured_height(world), fetch_table[i].height, slack);
        assert_near(state_of(world).significant_height, fetch_table[i].height, slack);
        assert_within(state_of(world).peak_period, fetch_table[i].period, 0.015);
        undine_world_destroy(world);
    }
}

TEST(small_seas_lose_little_height_to_ripples_that_queries_leave_out) {
    for (int i = 0; i < 12; i++) {
        undine_ocean_def sea = wind_sea(5, 800 * powf(1.25f, (float)i));
        undine_world *world = world_with(&sea);
        assert_within(state_of(world).significant_height, 0.0016 * sqrt(9.81 * sea.wind_fetch / 25) * 25 / 9.81, 0.021);
        undine_world_destroy(world);
    }
}

TEST(the_height_holds_for_every_seed) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        undine_ocean_def sea = seed % 2 == 0 ? wind_sea(19, 3e5f) : swell_sea(5.316f, 8.0f + (float)seed, 1000);
        sea.seed = seed;
        undine_world *world = world_with(&sea);
        assert_within(measured_height(world), 5.316, 0.03);
        undine_world_destroy(world);
    }
}

TEST(dispersion_and_the_depth_limit_have_their_known_values) {
    static const double lengths[][2] = {{5000, 99.92}, {10, 70.90}, {2, 34.69}};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        assert_near(2 * PI / un_wavenumber(2 * PI / 8, lengths[i][0]), lengths[i][1], 0.01);
    }
    static const double limits[][2] = {{0.25, 0.0313}, {0.5, 0.125}, {1, 0.483}, {1.5, 0.879}, {2, 0.993}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        assert_within(un_depth_limit(un_wavenumber(limits[i][0] * sqrt(9.81 / 10), 10), 10), limits[i][1], 0.004);
    }
    assert_near(un_frequency(367, 100) / 367, 0.232, 0.001); // the slowest ripple
}

TEST(shallow_water_lowers_the_winds_waves_as_tma_says) {
    double deep = 0;
    double shallow = 0;
    for (int i = 100; i < 4000; i++) {
        double ratio = i / 200.0;
        double width = ratio < 1 ? 0.07 : 0.09;
        double density = pow(ratio, -5) * exp(-1.25 / pow(ratio, 4)) * pow(3.3, exp(-pow((ratio - 1) / width, 2) / 2));
        deep += density;
        shallow += density * un_depth_limit(un_wavenumber(ratio * 2 * PI / 10.81, 8), 8);
    }
    undine_ocean_def sea = wind_sea(19, 3e5f);
    sea.depth = 8;
    undine_world *world = world_with(&sea);
    assert_within(measured_height(world), 5.316 * sqrt(shallow / deep), 0.03);
    undine_world_destroy(world);
}

TEST(swells_and_stated_seas_keep_their_height_at_any_depth) {
    static const float depths[] = {3, 20, 5000};
    for (size_t i = 0; i < 2 * COUNT_OF(depths); i++) {
        undine_ocean_def sea = swell_sea(1.2f, 9, depths[i / 2]);
        if (i % 2 == 1) {
            sea.source = UNDINE_SOURCE_STATED;
            sea.wind_speed = 25;
            sea.spectrum_height = 1.2f;
            sea.spectrum_period = 9;
        }
        undine_world *world = world_with(&sea);
        assert_within(measured_height(world), 1.2, 0.03);
        assert_within(state_of(world).peak_period, 9, 0.015);
        undine_world_destroy(world);
    }
}

TEST(wind_and_swell_add_their_variances_and_the_scale_multiplies) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    sea.swell_height = 1.5f;
    sea.wave_scale = 0.5f;
    undine_world *world = world_with(&sea);
    assert_within(measured_height(world), 0.5 * hypot(1.993, 1.5), 0.03);
    undine_world_destroy(world);
}

/// The mean direction and the spread, in degrees, as a buoy finds them from its heave and its horizontal velocity.
static void measure_directions(undine_world *world, double *direction, double *spread) {
    survey *points = survey_around(0, 0, 3000);
    double with_height[2] = {0, 0};
    double moments[3] = {0, 0, 0};
    for (int i = 0; i < 8 * SURVEY_POINTS; i++) {
        if (i % SURVEY_POINTS == 0) {
            survey_ask_at(points, world, i * 0.01);
        }
        const float *velocity = points->velocity[i % SURVEY_POINTS];
        with_height[0] += velocity[0] * points->height[i % SURVEY_POINTS];
        with_height[1] += velocity[2] * points->height[i % SURVEY_POINTS];
        moments[0] += velocity[0] * velocity[0] + velocity[2] * velocity[2];
        moments[1] += velocity[2] * velocity[2] - velocity[0] * velocity[0];
        moments[2] += 2 * velocity[0] * velocity[2];
    }
    *direction = atan2(with_height[0], with_height[1]) * 180 / PI;
    *spread = sqrt(-0.5 * log(hypot(moments[1], moments[2]) / moments[0])) * 180 / PI;
    free(points);
}

TEST(a_swell_has_its_direction_and_spread) {
    for (int stated = 10; stated <= 20; stated += 10) {
        undine_ocean_def sea = swell_sea(1, 8, 1000);
        sea.swell_direction = -110;
        sea.swell_spread = (float)stated;
        undine_world *world = world_with(&sea);
        double direction = 0;
        double spread = 0;
        measure_directions(world, &direction, &spread);
        assert_near(direction, -110, 1);
        assert_within(spread, stated, 0.07);
        undine_world_destroy(world);
    }
}

TEST(the_winds_spread_is_donelan_and_banners) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    un_train train = un_spectrum_of(&sea, (un_measured){0}).trains[0];
    assert_near(un_train_narrowness(&train, 0.8 * train.peak_frequency), 1.953, 0.001);
    assert_near(un_train_narrowness(&train, train.peak_frequency), 2.28, 0.001);
    assert_near(un_train_narrowness(&train, 3 * train.peak_frequency), 0.694, 0.001);
}

TEST(a_measured_spectrum_gives_its_height_and_peak) {
    // A triangle of area 0.25 m^2, in a struct so that the stride counts.
    static const struct {
        float hertz;
        double other;
        float density;
    } samples[] = {{0.08f, 0, 0}, {0.1f, 0, 5}, {0.18f, 0, 0}};
    undine_ocean_def sea = wind_sea(15, 3e5f);
    sea.depth = 12;
    undine_world *world = world_with(&sea);
    undine_water water = first_water(world);
    assert_ok(undine_water_set_spectrum(world, water, &samples[0].hertz, &samples[0].density, 3, sizeof samples[0]));
    assert_within(measured_height(world), 2, 0.03);
    assert_within(state_of(world).peak_period, 10, 0.015);

    assert_ok(undine_ocean_get(undine_world_surface(world), water, &sea, sizeof sea, NULL));
    sea.depth = 500;
    assert_ok(undine_ocean_set(world, water, &sea));
    assert_within(measured_height(world), 2, 0.03);
    undine_world_destroy(world);
}

TEST(a_wrong_spectrum_is_refused_and_changes_nothing) {
    static const struct {
        float hertz[2], densities[2];
        const char *cause;
    } cases[] = {
        {{0.2f, 0.1f}, {1, 1}, "must rise"},     {{0.1f, NAN}, {1, 1}, "must rise"},
        {{0.1f, 0.2f}, {1, -1}, "0 or more"},    {{0.1f, 0.2f}, {INFINITY, 1}, "finite"},
        {{0.1f, 0.2f}, {1e5f, 1e5f}, "at most"},
    };
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    uint64_t before = undine_surface_hash(undine_world_surface(world));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(
            undine_water_set_spectrum(world, first_water(world), cases[i].hertz, cases[i].densities, 2, sizeof(float)),
            UNDINE_INVALID);
        assert_says(undine_world_error(world), cases[i].cause);
    }
    undine_water_set_spectrum(world, first_water(world), cases[2].hertz, cases[0].densities, 2, 0);
    assert_says(undine_world_error(world), "stride");
    assert_true(undine_surface_hash(undine_world_surface(world)) == before);
    undine_world_destroy(world);
}

TEST(the_state_gives_the_wind_and_the_whitecap_law) {
    static const double covers[][2] = {{9, 0.0069}, {14, 0.031}, {19, 0.088}};
    for (size_t i = 0; i < COUNT_OF(covers); i++) {
        undine_ocean_def sea = wind_sea((float)covers[i][0], 3e5f);
        sea.wind_direction = 90;
        undine_world *world = world_with(&sea);
        assert_within(state_of(world).whitecap_cover, covers[i][1], 0.01);
        assert_near(state_of(world).wind[0], covers[i][0], 1e-5);
        assert_near(state_of(world).wind[2], 0, 1e-5);
        undine_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_seas_follow_the_fetch_law),
        cmocka_unit_test(small_seas_lose_little_height_to_ripples_that_queries_leave_out),
        cmocka_unit_test(the_height_holds_for_every_seed),
        cmocka_unit_test(dispersion_and_the_depth_limit_have_their_known_values),
        cmocka_unit_test(shallow_water_lowers_the_winds_waves_as_tma_says),
        cmocka_unit_test(swells_and_stated_seas_keep_their_height_at_any_depth),
        cmocka_unit_test(wind_and_swell_add_their_variances_and_the_scale_multiplies),
        cmocka_unit_test(a_swell_has_its_direction_and_spread),
        cmocka_unit_test(the_winds_spread_is_donelan_and_banners),
        cmocka_unit_test(a_measured_spectrum_gives_its_height_and_peak),
        cmocka_unit_test(a_wrong_spectrum_is_refused_and_changes_nothing),
        cmocka_unit_test(the_state_gives_the_wind_and_the_whitecap_law),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
