// One river: its shape, its bed and its flow.
#include "brook.h"
#include "fleet.h"

static double flume(double x, double z) {
    return brook_level(z) + (fabs(x) < 5.1 ? -1 : 0.5);
}

TEST(without_a_discharge_a_flume_runs_as_mannings_law_says) {
    undine_world *world = undine_world_create(NULL, NULL);
    add_relief(world, flume, 8, -5, 205, 0.125);
    undine_river_def def = carrying("flume", 0);
    def.carve = 0;
    def.cell_size = 0.125f;
    add_brook(world, def, 11);
    assert_within(sample_over(world, 0, 100).velocity[2], 0.934, 0.04);
    undine_world_destroy(world);
}

TEST(speed_goes_as_depth_to_two_thirds_on_a_dug_bed_and_on_an_assumed_one) {
    for (int dug = 0; dug < 2; dug++) {
        undine_world *world = world_on(dug ? flood_plain : NULL);
        add_brook(world, carrying("brook", 12), 16);
        undine_sample middle = sample_over(world, 0, 100);
        undine_sample side = sample_over(world, 6.5, 100);
        assert_within(middle.depth, 1.5, 0.005);
        assert_within(side.velocity[2] / middle.velocity[2], pow(side.depth / middle.depth, 2 / 3.0), 0.03);
        assert_within(flux_at(world, 100), 12, 0.01);
        assert_int_equal(sample_over(world, 8.2, 100).water.id, 0);
        for (int z = -4; z < 4; z++) {
            assert_below(section_near(world, middle.water, 0, 0.5 * z).top_speed, 1.1 * middle.velocity[2]);
        }
        undine_sample under;
        assert_ok(undine_surface_sample(undine_world_surface(world), (undine_water){0}, (double[]){0, 8.3, 100}, &under,
                                        sizeof under, NULL));
        assert_int_equal(under.water.id, 0);
        undine_world_destroy(world);
    }
}

static double plateau(double x, double z) {
    return 10.6 + 0.1 * sin(x) * sin(z / 3);
}

TEST(the_same_discharge_passes_every_section_of_random_rivers_and_none_runs_uphill) {
    double worst = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        double rows[8][4];
        for (uint64_t i = 0; i < 8; i++) {
            memcpy(rows[i],
                   (double[]){24 * unit_random(seed, i) - 12, 10 - 0.2 * (double)i - 0.5 * unit_random(seed, 8 + i),
                              28.0 * (double)i, 6 + 9 * unit_random(seed, 16 + i)},
                   sizeof rows[i]);
        }
        undine_world *world = world_on(plateau);
        add_pillar(world, rows[3][0] + 1, rows[3][2], 2);
        undine_water river = add_river(world, carrying("brook", 7), (const double(*)[4])rows, 8);
        for (int z = 12; z < 185; z += 6) {
            worst = fmax(worst, fabs(flux_across(world, (double[]){-30, z}, (double[]){30, z}) / 7 - 1));
        }
        undine_river_section before = {.level = INFINITY};
        undine_river_section at;
        for (uint32_t i = 0;
             undine_river_section_at(undine_world_surface(world), river, i, &at, sizeof at, NULL, NULL) == UNDINE_OK;
             i++) {
            assert_true(at.level <= before.level);
            before = at;
        }
        undine_world_destroy(world);
    }
    assert_below(worst, 0.05);
}

TEST(it_runs_faster_where_it_is_steep_and_artists_can_set_its_speeds) {
    undine_world *world = world_on(plateau);
    undine_river_def def = carrying("brook", 6);
    undine_water river = add_river(
        world, def, (const double[][4]){{0, 10, 0, 10}, {0, 9.9, 100, 10}, {0, 8.9, 150, 10}, {0, 7.9, 200, 10}}, 4);
    assert_above(section_near(world, river, 0, 175).mean_speed / section_near(world, river, 0, 30).mean_speed, 1.5);
    def.flow = UNDINE_RIVER_FLOW_SPEEDS;
    def.speed_base = 0.5f;
    def.speed_slope = 5;
    def.speed_bank = 0.4f;
    assert_ok(undine_river_set(world, river, &def));
    assert_within(section_near(world, river, 0, 175).mean_speed, 0.5 + 5 * sqrt(0.02), 0.01);
    assert_within(sample_over(world, 4.95, 30).velocity[2], 0.4, 0.02);
    def.speed_top = 0.8f;
    assert_ok(undine_river_set(world, river, &def));
    assert_within(sample_over(world, 0, 175).velocity[2], 0.8, 0.01);
    undine_world_destroy(world);
}

static double quad_area(const undine_river_section *one, const undine_river_section *next, int side) {
    double corners[2][2];
    for (int i = 0; i < 2; i++) {
        const undine_river_section *at = i == 0 ? one : next;
        double across = side == 0 ? -at->reach[0] : at->reach[1];
        corners[i][0] = at->center[0] - across * at->ahead[1];
        corners[i][1] = at->center[1] + across * at->ahead[0];
    }
    return (corners[1][0] - corners[0][0]) * (one->ahead[0] + next->ahead[0]) +
           (corners[1][1] - corners[0][1]) * (one->ahead[1] + next->ahead[1]);
}

TEST(a_hairpin_is_wet_all_along_and_never_folds) {
    undine_world *world = world_on(plateau);
    undine_water river = add_river(
        world, carrying("brook", 5),
        (const double[][4]){{-9, 10, 0, 12}, {-3, 10, 60, 12}, {0, 9.95, 64, 12}, {3, 9.9, 60, 12}, {9, 9.8, 0, 12}},
        5);
    undine_river_info whole = river_state(world, river);
    undine_river_section ends[2];
    for (uint32_t i = whole.gates[0]; i < whole.gates[1]; i++) {
        for (uint32_t end = 0; end < 2; end++) {
            assert_ok(undine_river_section_at(undine_world_surface(world), river, i + end, &ends[end], sizeof ends[0],
                                              NULL, NULL));
        }
        assert_true(quad_area(&ends[0], &ends[1], 0) > -0.02 && quad_area(&ends[0], &ends[1], 1) > -0.02);
        undine_sample at = sample_over(world, ends[0].center[0], ends[0].center[1]);
        assert_true(at.water.id == river.id &&
                    at.velocity[0] * ends[0].ahead[0] + at.velocity[2] * ends[0].ahead[1] > 0.1);
    }
    for (int step = 0; step < 400; step++) {
        assert_int_equal(sample_over(world, 0.02 * step - 4, 56).water.id, river.id);
    }
    undine_world_destroy(world);
}

TEST(carving_is_a_layer_that_a_host_can_read_and_take_off) {
    enum { COLUMNS = 281, ROW = 240 };
    undine_world *world = world_on(plateau);
    const undine_surface *surface = undine_world_surface(world);
    undine_ground terrain = undine_terrain_at(surface, 0);
    undine_river_def def = carrying("brook", 5);
    def.bank_slope = 10;
    undine_river_point_def points[2];
    fill_points(points, (const double[][4]){{0, 10, 0, 10}, {0, 10, 200, 10}}, 2);
    points[0].bed_offset = 0.75f;
    undine_water river;
    assert_ok(undine_river_create(world, &def, points, 2, sizeof points[0], &river));
    const float *own = NULL;
    float carved[COLUMNS];
    assert_ok(undine_terrain_get(surface, terrain, &(undine_terrain_def){0}, sizeof(undine_terrain_def), &own, NULL));
    assert_ok(undine_terrain_read_carved(surface, terrain, (uint32_t[]){0, ROW}, (uint32_t[]){COLUMNS, 1}, carved,
                                         sizeof carved, NULL));
    for (int i = 0; i < COLUMNS; i++) {
        assert_true(own[ROW * COLUMNS + i] == (float)plateau(0.5 * i - 70, 100));
        assert_true(carved[i] == sample_over(world, 0.5 * i - 70, 100).ground);
    }
    assert_near(carved[140], 10 - 2.25, 1e-5);
    assert_near(carved[154], 10 + 2 * tan(PI / 18), 1e-4);
    assert_true(undine_terrain_carving_stamp(surface, terrain, (uint32_t[]){130, ROW}, (uint32_t[]){8, 8}) != 0);
    assert_true(undine_terrain_carving_stamp(surface, terrain, (uint32_t[]){0, ROW}, (uint32_t[]){8, 8}) == 0);
    def.carve = 0;
    assert_ok(undine_river_set(world, river, &def));
    assert_ok(undine_terrain_read_carved(surface, terrain, (uint32_t[]){0, ROW}, (uint32_t[]){COLUMNS, 1}, carved,
                                         sizeof carved, NULL));
    assert_memory_equal(carved, own + ROW * COLUMNS, sizeof carved);
    undine_world_destroy(world);
}

/// Its water lies from x = -3 to 6, round an islet.
static double scan(double x, double z) {
    double islet = hypot(x - 3, z - 100) < 1.2 ? 1 : 0;
    return brook_level(z) + 0.05 * sin(3 * x + z) + islet + fmax(fabs(x - 1.5) - 4.5, 0);
}

TEST(scanned_ground_is_given_a_depth_and_widths_are_fitted_to_banks) {
    undine_world *world = world_on(scan);
    undine_river_point_def points[3];
    fill_points(points, (const double[][4]){{0, 10.3, 0, 2}, {0, 10.2, 50, 60}, {0, 5, 200, 3}}, 3);
    points[0].bed_offset = 1;
    assert_ok(undine_river_fit_widths(undine_world_surface(world), points, 3, sizeof points[0], NULL));
    assert_ok(undine_river_reverse(points, 3, sizeof points[0], NULL));
    assert_true(points[0].width == 3 && points[1].bed_offset == 1 && points[2].position[2] == 0);
    assert_near(points[1].width, 2 * 6.75, 0.3);
    assert_near(points[2].width, 2 * 6.8, 0.3);
    undine_river_def def = carrying("brook", 4);
    def.bed_scanned = 1;
    add_brook(world, def, 16);
    assert_within(sample_over(world, 1.5, 50).depth, 1.5, 0.02);
    assert_true(sample_over(world, 3, 100).water.id == 0 && sample_over(world, -4, 50).ground == (float)scan(-4, 50));
    assert_within(flux_at(world, 50), 4, 0.02);
    undine_world_destroy(world);
}

TEST(a_crate_goes_round_a_pier_whose_bridge_is_no_ground) {
    undine_world *world = world_on(flood_plain);
    add_brook(world, carrying("brook", 12), 16);
    float clear = sample_over(world, 0, 62).velocity[2];
    undine_prop_def bridge;
    undine_prop_def_init(&bridge, sizeof bridge);
    memcpy(bridge.position, (double[]){0, 12, 60}, sizeof bridge.position);
    memcpy(bridge.extent, (float[]){30, 1, 6}, sizeof bridge.extent);
    assert_ok(undine_prop_create(world, &bridge, NULL, NULL));
    assert_true(sample_over(world, 0, 62).velocity[2] == clear);
    add_pillar(world, 0, 60, 3);
    assert_int_equal(sample_over(world, 0, 60).water.id, 0);
    assert_below(fabsf(sample_over(world, 0, 63).velocity[2]), 0.15 * clear);
    assert_within(sample_over(world, 0, 85).velocity[2], clear, 0.05);
    assert_above(sample_over(world, 1.2, 58).velocity[0], 0.2 * clear);
    undine_body_def crate = weighing(500, 10);
    crate.position[0] = 0.5;
    crate.position[2] = 45;
    undine_body body = launch(world, crate, simple_hull(world, UNDINE_SHAPE_BOX, 0.6f, 0.4f, 0.6f));
    for (int step = 0; step < 100; step++) {
        run_for(world, 0.4, 0.04);
        const double *at = motion_of(world, body).position;
        assert_true(hypot(at[0], at[2] - 60) > 1.7 && fabs(at[1] - brook_level(at[2])) < 0.15);
    }
    assert_above(motion_of(world, body).position[2], 68);
    undine_world_destroy(world);
}

static double ledge(double x, double z) {
    return plateau(x, z) - (z > 54 ? 4 : 0);
}

TEST(a_sheer_drop_is_a_waterfall_that_rays_meet_and_barrels_go_over) {
    undine_world *world = world_on(ledge);
    undine_water river =
        add_river(world, carrying("brook", 8),
                  (const double[][4]){{0, 10, 0, 8}, {0, 9.95, 50, 8}, {0, 6, 50, 8}, {0, 5.9, 150, 8}}, 4);
    undine_waterfall fall;
    assert_ok(undine_river_fall_at(undine_world_surface(world), river, 0, &fall, sizeof fall, NULL));
    assert_near(fall.drop, 3.95, 0.1);
    assert_int_equal(river_state(world, river).fall_count, 1);
    undine_ray ray;
    undine_ray_init(&ray, sizeof ray);
    memcpy(ray.origin, (double[]){0, 8, 70}, sizeof ray.origin);
    memcpy(ray.direction, (float[]){0, 0, -1}, sizeof ray.direction);
    assert_ok(undine_ray_cast(undine_world_surface(world), &ray, NULL));
    assert_true(ray.hit_water.id == river.id && ray.hit_normal[2] > 0.9);
    assert_near(ray.hit_position[2], 50 + sqrt(0.5) * 3.95 / 4, 0.05);
    assert_within(sample_over(world, 0, 50.7).velocity[1], -sqrt(2 * GRAVITY * 1.95), 0.25);
    undine_body_def barrel = weighing(400, 10);
    barrel.position[2] = 42;
    undine_body body = launch(world, barrel, simple_hull(world, UNDINE_SHAPE_CYLINDER, 0.6f, 0.9f, 0.6f));
    for (int step = 0; step < 200; step++) {
        run_for(world, 0.1, 0.02);
        assert_true(length_of(motion_of(world, body).velocity) < 12);
    }
    assert_above(motion_of(world, body).position[2], 55);
    assert_near(motion_of(world, body).position[1], 6, 0.3);
    undine_world_destroy(world);
}

TEST(standing_waves_are_as_long_as_waves_that_keep_pace_with_the_current) {
    undine_world *world = world_on(NULL);
    undine_river_def def = carrying("race", 36);
    def.bed_flatness = 1;
    def.cell_size = 0.25f;
    def.bed_roughness = 0.05f;
    undine_water river = add_brook(world, def, 10);
    double speed = section_near(world, river, 0, 100).mean_speed;
    double best[2] = {0, 0};
    for (int tenths = 15; tenths < 120; tenths++) {
        double sums[2] = {0, 0};
        for (int i = 0; i < 600; i++) {
            double z = 25 + 0.25 * i;
            double rise = sample_over(world, 0, z).height - brook_level(z);
            sums[0] += rise * cos(20 * PI * z / tenths);
            sums[1] += rise * sin(20 * PI * z / tenths);
        }
        best[1] = hypot(sums[0], sums[1]) > best[0] ? tenths / 10.0 : best[1];
        best[0] = fmax(best[0], hypot(sums[0], sums[1]));
    }
    assert_within(best[1], 2 * PI * speed * speed / GRAVITY, 0.2);
    undine_world_destroy(world);
}

TEST(no_trough_keeps_what_floats) {
    undine_world *world = world_on(NULL);
    undine_river_def def = carrying("race", 9);
    def.bed_roughness = 0.06f;
    def.cell_size = 0.2f;
    def.depth = 0.9f;
    add_river(world, def,
              (const double[][4]){
                  {0, 13, 0, 6}, {0, 13, 10, 6}, {0, 10, 10, 7}, {0, 9.98, 20, 12}, {0, 9, 28, 7}, {0, 8.9, 300, 9}},
              6);
    undine_hull ball = simple_hull(world, UNDINE_SHAPE_SPHERE, 0.3f, 0.3f, 0.3f);
    undine_body balls[5];
    for (int i = 0; i < 5; i++) {
        undine_body_def floater = weighing(500, 10);
        floater.position[0] = i - 2;
        floater.position[2] = 11.5;
        balls[i] = launch(world, floater, ball);
    }
    run_for(world, 45, 0.04);
    for (int i = 0; i < 5; i++) {
        assert_above(motion_of(world, balls[i]).position[2], 45);
    }
    undine_world_destroy(world);
}

TEST(a_terrain_that_is_too_coarse_is_filled_from_bank_to_bank) {
    undine_world *world = undine_world_create(NULL, NULL);
    add_relief(world, flood_plain, 55, -20, 220, 10);
    undine_water river = add_brook(world, carrying("brook", 5), 6);
    assert_true(section_near(world, river, 0, 100).overflow == 0);
    assert_within(flux_at(world, 100), 5, 0.02);
    undine_world_destroy(world);
}

TEST(a_post_in_a_river_makes_a_wake_downstream) {
    undine_world *world = world_on(flood_plain);
    add_brook(world, carrying("brook", 30), 16);
    undine_body_def post = weighing(500, 10);
    post.moved_by = UNDINE_MOVED_BY_KINEMATIC;
    post.position[2] = 100;
    add_patch(world, 32, 128, launch(world, post, simple_hull(world, UNDINE_SHAPE_CYLINDER, 0.8f, 1.5f, 0.8f)));
    float calm[2][40];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 40; i++) {
            calm[round][i] = sample_over(world, 0, 100 + (i < 20 ? -4 - 0.2 * i : 0.2 * i)).height;
        }
        run_for(world, round == 0 ? 12 : 0, 0.05);
    }
    double moved[2] = {0, 0};
    for (int i = 0; i < 40; i++) {
        moved[i / 20] += fabsf(calm[1][i] - calm[0][i]) / 20;
    }
    assert_above(moved[1], fmax(0.005, 4 * moved[0]));
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_discharge_a_flume_runs_as_mannings_law_says),
        cmocka_unit_test(speed_goes_as_depth_to_two_thirds_on_a_dug_bed_and_on_an_assumed_one),
        cmocka_unit_test(the_same_discharge_passes_every_section_of_random_rivers_and_none_runs_uphill),
        cmocka_unit_test(it_runs_faster_where_it_is_steep_and_artists_can_set_its_speeds),
        cmocka_unit_test(a_hairpin_is_wet_all_along_and_never_folds),
        cmocka_unit_test(carving_is_a_layer_that_a_host_can_read_and_take_off),
        cmocka_unit_test(scanned_ground_is_given_a_depth_and_widths_are_fitted_to_banks),
        cmocka_unit_test(a_crate_goes_round_a_pier_whose_bridge_is_no_ground),
        cmocka_unit_test(a_sheer_drop_is_a_waterfall_that_rays_meet_and_barrels_go_over),
        cmocka_unit_test(standing_waves_are_as_long_as_waves_that_keep_pace_with_the_current),
        cmocka_unit_test(no_trough_keeps_what_floats),
        cmocka_unit_test(a_terrain_that_is_too_coarse_is_filled_from_bank_to_bank),
        cmocka_unit_test(a_post_in_a_river_makes_a_wake_downstream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
