// Waves that meet land, against the laws of shoaling, refraction, breaking and run-up.
#include "coast.h"

enum { TIMES = 260, PLACES = 9 };

static undine_ocean_def swell_from(float height, float period, float direction) {
    undine_ocean_def sea = swell_sea(height, period, 1000);
    sea.swell_direction = direction;
    sea.swell_spread = 5;
    sea.shore_cell_size = 5;
    return sea;
}

/// What passes a row of places.
typedef struct passage {
    double height;
    /// The mean wave vector, from the slopes and the rise of the surface, over the angular frequency.
    double slowness[2];
} passage;

/// Over 20 minutes, in rows at those z that reach 40 m each way from x.
static void watch(undine_world *world, double x, const double *zs, size_t count, passage *found) {
    double sums[8][5] = {{0}};
    for (int t = 0; t < TIMES; t++) {
        assert_ok(undine_world_set_time(world, 4.63 * t));
        for (size_t i = 0; i < count * PLACES; i++) {
            undine_sample at = sample_over(world, x + 10.0 * (double)(i % PLACES) - 40, zs[i / PLACES]);
            double slope[2] = {-at.normal[0] / at.normal[1], -at.normal[2] / at.normal[1]};
            double rise = at.velocity[1] - at.velocity[0] * slope[0] - at.velocity[2] * slope[1];
            const double terms[5] = {at.height, at.height * at.height, rise * rise, -rise * slope[0], -rise * slope[1]};
            for (int term = 0; term < 5; term++) {
                sums[i / PLACES][term] += terms[term] / (TIMES * PLACES);
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        found[i] = (passage){4 * sqrt(sums[i][1] - sums[i][0] * sums[i][0]),
                             {sums[i][3] / sums[i][2], sums[i][4] / sums[i][2]}};
    }
}

TEST(a_swell_slows_turns_and_grows_as_the_tables_say) {
    // For 10 s from 30 degrees, at 10, 5 and 2 m: Ks Kr, the angle, and the speed.
    static const double table[][3] = {
        {0.984 * 0.952, 17.2, 9.24}, {1.111 * 0.942, 12.5, 6.77}, {1.355 * 0.935, 8.0, 4.37}};
    undine_ocean_def sea = swell_from(0.25f, 10, 30);
    undine_world *world = coast_with(&sea, plane_beach, 300, -800, 60, 5);
    passage found[3];
    watch(world, 0, (const double[]){-200, -100, -40}, 3, found);
    for (int i = 0; i < 3; i++) {
        assert_within(found[i].height / 0.25, table[i][0], 0.08);
        assert_near(atan2(found[i].slowness[0], found[i].slowness[1]) * 180 / PI, table[i][1], 2.5);
        assert_within(1 / hypot(found[i].slowness[0], found[i].slowness[1]), table[i][2], 0.1);
    }
    undine_world_destroy(world);
}

TEST(the_hand_over_keeps_the_height_and_the_surf_is_bounded_by_the_depth) {
    undine_ocean_def sea = swell_from(2, 8, 0);
    undine_world *world = coast_with(&sea, plane_beach, 100, -500, 60, 5);
    passage found[7];
    watch(world, 0, (const double[]){-900, -580, -400, -300, -200, -40, -20}, 7, found);
    for (int i = 0; i < 5; i++) {
        assert_within(found[i].height, i < 2 ? 2 : 2 * 0.93, 0.2);
    }
    assert_near(found[5].height / 2, 0.65, 0.25);
    assert_near(found[6].height / 1, 0.65, 0.25);
    undine_world_destroy(world);
}

static double beach_slope;

static double sloping_beach(double x, double z) {
    (void)x;
    return beach_slope * z;
}

/// The level that one wave in fifty passes.
static double run_up_of(undine_world *world, double period) {
    enum { WAVES = 150, STATIONS = 4 };
    double reaches[WAVES * STATIONS] = {0};
    for (int t = 0; t < WAVES * 5; t++) {
        assert_ok(undine_world_set_time(world, period * t / 5));
        for (int station = 0; station < STATIONS; station++) {
            double *reach = &reaches[t / 5 * STATIONS + station];
            while (!isnan(undine_height(world, 50.0 * station - 75, (*reach + 0.01) / beach_slope))) {
                *reach += 0.01;
            }
        }
    }
    return percentile(reaches, COUNT_OF(reaches), 0.98);
}

TEST(the_swash_climbs_as_stockdon_says_and_its_settings_act) {
    static const double cases[][4] = {{2, 10, 0.08, 1.392}, {0.5, 5, 0.1, 0.409}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        undine_ocean_def sea = swell_from((float)cases[i][0], (float)cases[i][1], 0);
        beach_slope = cases[i][2];
        undine_world *world = coast_with(&sea, sloping_beach, 100, -300, 50, 5);
        assert_within(run_up_of(world, cases[i][1]), cases[i][3], 0.12);
        sea.shore_swash = 0;
        assert_ok(undine_ocean_set(world, first_water(world), &sea));
        assert_true(isnan(undine_height(world, 0, 0.2)) && !isnan(undine_height(world, 0, -0.2)));
        undine_world_destroy(world);
    }
}

static double island(double x, double z) {
    return fmax(8 - hypot(x / 2.4, z) / 8, -14);
}

/// A reef 0.4 m deep, and a lagoon of 6 m behind it.
static double lagoon(double x, double z) {
    (void)x;
    return z < 0 ? -0.4 + z / 10 : fmax(-0.4 - fmax(z - 30, 0) / 5, -6);
}

/// Narrower than a cell of the chart.
static double wall(double x, double z) {
    return fabs(x) < 200 && fabs(z - 2) < 0.5 ? 3 : -8;
}

TEST(an_island_a_reef_and_a_thin_wall_leave_calm_water_behind_them) {
    static relief *const shelters[] = {island, lagoon, wall};
    for (size_t i = 0; i < COUNT_OF(shelters); i++) {
        undine_ocean_def sea = swell_from(1.5f, 8, 0);
        undine_world *world = coast_with(&sea, shelters[i], 260, -240, 240, shelters[i] == wall ? 1 : 4);
        passage found[2];
        watch(world, 0, (const double[]){-170, 100}, 2, found);
        assert_within(found[0].height, 1.4, 0.2);
        assert_below(found[1].height, shelters[i] == island ? 0.6 : 0.3);
        assert_above(found[1].height, 0.03);
        undine_world_destroy(world);
    }
}

static double bay(double x, double z) {
    return (z + 12 * sin(x / 30)) / 25;
}

TEST(normals_and_velocities_are_those_of_the_heights_in_surf_and_swash) {
    undine_ocean_def sea = swell_from(1.2f, 9, 20);
    sea.second_swell_height = 0.8f;
    sea.second_swell_period = 13;
    sea.second_swell_direction = 330;
    undine_world *world = coast_with(&sea, bay, 120, -200, 60, 2);
    double sums[4] = {0};
    for (int i = 0; i < 500; i++) {
        double x = 160 * unit_random(1, i) - 80;
        double z = 25 - 150 * pow(unit_random(2, i), 2);
        int turn = i / 50;
        assert_ok(undine_world_set_time(world, 3.1 * turn));
        undine_sample at = sample_over(world, x, z);
        double slope = (undine_height(world, x, z + 0.01) - undine_height(world, x, z - 0.01)) / 0.02;
        assert_ok(undine_world_set_time(world, 3.1 * turn + 0.004));
        double rise =
            (undine_height(world, x + 0.004 * at.velocity[0], z + 0.004 * at.velocity[2]) - at.height) / 0.004;
        const double terms[4] = {slope + at.normal[2] / at.normal[1], slope, rise - at.velocity[1], rise};
        for (int term = 0; term < 4 && !isnan(slope + rise); term++) {
            sums[term] += fabs(terms[term]);
        }
    }
    assert_below(sums[0] / sums[1], 0.01);
    assert_below(sums[2] / sums[3], 0.02);
    undine_world_destroy(world);
}

/// Without surf the open waves die away over a few metres of a steep bank, and their water moves in and out of that.
TEST(water_that_moves_into_shelter_stays_on_the_surface) {
    const double dt = 0.02;
    for (uint32_t model = UNDINE_MODEL_SPECTRUM; model <= UNDINE_MODEL_GERSTNER; model++) {
        undine_ocean_def sea = swell_from(2, 9, 0);
        sea.model = model;
        sea.gerstner_height = 1.5f;
        sea.gerstner_length = 60;
        sea.shore_surf = 0;
        beach_slope = 0.5;
        undine_world *world = coast_with(&sea, sloping_beach, 60, -80, 20, 2);
        double sums[2] = {0, 0};
        for (int i = 0; i < 60; i++) {
            double x = 80 * unit_random(1, i) - 40;
            double z = -3 - 10 * unit_random(2, i);
            assert_ok(undine_world_set_time(world, 1.7 * i));
            undine_sample at = sample_over(world, x, z);
            double rise = 0;
            for (int way = -1; way <= 1; way += 2) {
                assert_ok(undine_world_set_time(world, 1.7 * i + way * dt));
                rise += way *
                        (double)undine_height(world, x + way * dt * at.velocity[0], z + way * dt * at.velocity[2]) /
                        (2 * dt);
            }
            sums[0] += fabs(rise - at.velocity[1]);
            sums[1] += fabs(rise);
        }
        assert_below(sums[0] / sums[1], 0.015);
        undine_world_destroy(world);
    }
}

TEST(a_change_of_weather_and_the_tide_move_the_surf_without_a_jump_or_a_bake) {
    undine_ocean_def sea = swell_from(0.6f, 8, 0);
    sea.tide_range = 2;
    sea.tide_period = 400;
    undine_world *world = coast_with(&sea, plane_beach, 60, -200, 80, 4);
    undine_weather_def change;
    assert_ok(
        undine_water_forecast(undine_world_surface(world), first_water(world), 1e6, &change, sizeof change, NULL));
    change.swell_height = 2;
    change.swell_period = 13;
    change.swell_direction = 40;
    change.duration = 20;
    assert_ok(undine_water_add_weather(world, first_water(world), &change, 1, sizeof change));
    assert_false(undine_world_needs_bake(world));
    float before = NAN;
    for (int t = -100; t < 1100; t++) {
        assert_ok(undine_world_set_time(world, 1e6 + 0.02 * t));
        undine_sample at = sample_over(world, 3, -110);
        assert_below(isnan(before) ? 0 : fabsf(at.height - before), 0.03);
        before = at.height;
    }
    for (int high = 0; high < 2; high++) {
        assert_ok(undine_world_set_time(world, 200 + 200 * high));
        assert_near(sample_over(world, 0, -50).shore_distance, high ? 70 : 30, 1);
        assert_int_equal(sample_over(world, 0, 15).water.id != 0, high);
    }
    undine_world_destroy(world);
}

TEST(a_crate_is_carried_in_by_bores_and_left_on_the_sand) {
    undine_ocean_def sea = swell_from(1.5f, 9, 0);
    undine_world *world = coast_with(&sea, plane_beach, 60, -200, 60, 4);
    undine_hull_def form = {sizeof form, UNDINE_HULL_SHAPE_BOX, {0.6f, 0.3f, 0.6f}, {1, 1, 1}, 200, NULL, NULL, 0, 0};
    undine_hull hull;
    undine_body crate;
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    def.density = 200;
    def.position[2] = -30;
    assert_ok(undine_hull_create(world, &form, &hull));
    assert_ok(undine_body_create(world, &def, hull, &crate));
    bool is_stranded = false;
    for (int step = 0; step < 3000 && !is_stranded; step++) {
        assert_ok(undine_world_step(world, 0.05));
        undine_motion found;
        assert_ok(undine_body_motion(world, crate, &found, NULL));
        is_stranded = found.position[2] > 0 && isnan(undine_height(world, found.position[0], found.position[2])) &&
                      fabs(found.velocity[2]) < 0.01;
    }
    assert_true(is_stranded);
    undine_world_destroy(world);
}

TEST(any_ground_and_sea_give_finite_answers_that_do_not_depend_on_their_batch) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        undine_ocean_def sea = swell_from((float)(8 * pow(unit_random(seed, 0), 2)),
                                          (float)(2 + 20 * unit_random(seed, 1)), (float)(360 * unit_random(seed, 2)));
        sea.wind_speed = (float)(25 * unit_random(seed, 3));
        sea.model = (uint32_t)seed % 3;
        sea.shore_cell_size = 12;
        undine_world *world = world_with(&sea);
        float heights[20 * 20];
        for (size_t i = 0; i < COUNT_OF(heights); i++) {
            heights[i] = (float)floor(12 * unit_random(seed, 9 + i) - 8);
        }
        undine_terrain_def def = {sizeof def, 20, 20, UNDINE_TERRAIN_ROLE_WHOLE, {-90, -90}, {9, 11}};
        assert_ok(undine_terrain_create(world, &def, heights, 20 * sizeof(float), NULL));
        assert_ok(undine_world_bake(world));
        survey *points = survey_around(0, 0, 300);
        survey_ask_at(points, world, 50);
        for (int i = 0; i < SURVEY_POINTS; i += 5) {
            undine_sample alone = sample_over(world, points->points[i][0], points->points[i][2]);
            assert_memory_equal(&alone.height, &points->height[i], sizeof(float));
            assert_true(alone.water.id == 0 || (alone.height <= state_of(world).highest_crest && alone.normal[1] > 0 &&
                                                fabsf(alone.velocity[0]) + fabsf(alone.velocity[1]) < 200));
        }
        free(points);
        undine_world_destroy(world);
    }
}

/// A bay with a reef before it and a hollow behind it.
static double rough_bay(double x, double z) {
    return bay(x, z) + 3.5 * exp(-(x * x + (z + 110) * (z + 110)) / 900) - 2 * exp(-(x * x + (z - 30) * (z - 30)) / 90);
}

/// Between two tides, in a change of weather that keeps that many trains alive.
static undine_world *rough_bay_with(uint32_t simd, uint32_t trains) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.simd = simd;
    undine_world *world = undine_world_create(&def, NULL);
    undine_ocean_def sea = swell_from(1.2f, 9, 20);
    sea.second_swell_height = trains > 1 ? 1 : 0;
    sea.second_swell_period = 12;
    sea.tide_range = 1;
    assert_ok(undine_ocean_create(world, &sea, NULL));
    add_relief(world, rough_bay, 60, -200, 60, 2);
    assert_ok(undine_world_bake(world));
    undine_weather_def change;
    const undine_surface *surface = undine_world_surface(world);
    assert_ok(undine_water_forecast(surface, first_water(world), 5000, &change, sizeof change, NULL));
    change.swell_period = trains > 2 ? 10 : 9;
    change.second_swell_period = trains > 3 ? 13 : 12;
    change.duration = 100;
    assert_ok(undine_water_add_weather(world, first_water(world), &change, 1, sizeof change));
    assert_ok(undine_world_set_time(world, 5050));
    undine_shore_fields fields;
    assert_ok(undine_water_shore_fields(surface, first_water(world), &fields, sizeof fields, NULL));
    assert_int_equal(fields.train_count, trains);
    assert_int_equal(fields.level_count, 2);
    return world;
}

/// Patches of many sizes, and then more scattered points than are sorted at once.
enum { IN_PATCHES = 64 * 40, SPREAD_OUT = IN_PATCHES + 17000 };

static void choose_in_bay(double *x, double *z) {
    for (int i = 0; i < SPREAD_OUT; i++) {
        int patch = i < IN_PATCHES ? i / 64 : i;
        double size = 1 + patch % 5 * 9;
        x[i] = 130 * unit_random(1, patch) - 65 + size * (unit_random(2, i) - 0.5);
        z[i] = 50 - 330 * pow(unit_random(3, patch), 2) + size * (unit_random(4, i) - 0.5);
    }
}

TEST(heights_alone_and_in_any_batch_have_the_bits_of_single_full_answers) {
    static double x[SPREAD_OUT];
    static double z[SPREAD_OUT];
    static float heights[2][SPREAD_OUT];
    static float normals[SPREAD_OUT][3];
    choose_in_bay(x, z);
    for (uint32_t turn = 0; turn < 8; turn++) {
        undine_world *world = rough_bay_with(turn % 2 ? UNDINE_SIMD_AUTO : UNDINE_SIMD_BITS128, 1 + turn / 2);
        for (int with_normals = 0; with_normals < 2; with_normals++) {
            undine_query query;
            undine_query_init(&query, sizeof query);
            query.count = SPREAD_OUT;
            query.x = x;
            query.z = z;
            query.height = memset(heights[with_normals], 0x7F, sizeof heights[0]);
            query.normal = with_normals ? normals[0] : NULL;
            assert_ok(undine_query_run(undine_world_surface(world), &query, NULL));
        }
        assert_memory_equal(heights[0], heights[1], sizeof heights[0]);
        for (int i = 0; i < SPREAD_OUT; i++) {
            undine_sample alone = sample_over(world, x[i], z[i]);
            assert_memory_equal(&alone.height, &heights[0][i], sizeof(float));
            assert_memory_equal(alone.normal, normals[i], sizeof alone.normal);
        }
        undine_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swell_slows_turns_and_grows_as_the_tables_say),
        cmocka_unit_test(the_hand_over_keeps_the_height_and_the_surf_is_bounded_by_the_depth),
        cmocka_unit_test(the_swash_climbs_as_stockdon_says_and_its_settings_act),
        cmocka_unit_test(an_island_a_reef_and_a_thin_wall_leave_calm_water_behind_them),
        cmocka_unit_test(normals_and_velocities_are_those_of_the_heights_in_surf_and_swash),
        cmocka_unit_test(water_that_moves_into_shelter_stays_on_the_surface),
        cmocka_unit_test(a_change_of_weather_and_the_tide_move_the_surf_without_a_jump_or_a_bake),
        cmocka_unit_test(a_crate_is_carried_in_by_bores_and_left_on_the_sand),
        cmocka_unit_test(any_ground_and_sea_give_finite_answers_that_do_not_depend_on_their_batch),
        cmocka_unit_test(heights_alone_and_in_any_batch_have_the_bits_of_single_full_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
