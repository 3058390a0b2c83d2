// Rivers among other waters, and edits to them.
#include "brook.h"
#include "fleet.h"
#include "ledger.h"

/// A hollow that begins at z = 150.
static double coast(double x, double z) {
    return flood_plain(x, z) - fmin(fmax(z - 150, 0) / 3, 4);
}

static void check_no_steps(const undine_world *world, double x) {
    undine_sample before = sample_over(world, x, 100);
    double steps[2] = {0, 0};
    for (int i = 1; i < 2200; i++) {
        undine_sample at = sample_over(world, x, 100 + 0.05 * i);
        assert_int_not_equal(at.water.id, 0);
        steps[0] = fmax(steps[0], fabsf(at.height - before.height));
        steps[1] = fmax(steps[1], fabsf(at.velocity[2] - before.velocity[2]));
        before = at;
    }
    assert_below(steps[0], 0.006);
    assert_below(steps[1], 0.025);
}

TEST(a_mouth_meets_a_rough_sea_at_every_tide_with_no_step_and_stills_its_waves) {
    undine_world *world = world_on(coast);
    undine_ocean_def sea = swell_sea(0.5f, 4, 1000);
    sea.level = 9.5f;
    sea.tide_range = 0.6f;
    sea.tide_period = 400;
    undine_water ocean;
    undine_river_def def = carrying("brook", 8);
    undine_water river = add_river(world, def, (const double[][4]){{0, 10, 0, 10}, {0, 9.83, 170, 10}}, 2);
    assert_int_equal(river_state(world, river).joins[1].id, 0);
    assert_ok(undine_ocean_create(world, &sea, &ocean));
    assert_int_equal(river_state(world, river).joins[1].id, ocean.id);
    double moved[2] = {0, 0};
    for (int t = 0; t < 5; t++) {
        assert_ok(undine_world_set_time(world, 50.3 * t));
        check_no_steps(world, t - 2);
        assert_within(flux_at(world, 146), 8, 0.08);
        double level = 9.5 + 0.3 * cos(2 * PI * 50.3 * t / 400);
        moved[0] += fabs(sample_over(world, 0, 155).height - level);
        moved[1] += fabs(sample_over(world, 0, 200).height - level);
    }
    assert_below(moved[0], 0.1 * moved[1]);
    assert_true(sample_over(world, 0, 200).water.id == ocean.id && sample_over(world, 0, 160).water.id == river.id);
    def.blend_mouth = 0;
    assert_ok(undine_river_set(world, river, &def));
    assert_near(sample_over(world, 0, 160).height, brook_level(160), 0.01);
    undine_world_destroy(world);
}

/// A bowl round z = 30, and past its rim a hillside.
static double tarn(double x, double z) {
    return fmin(8 + (x * x + (z - 30) * (z - 30)) / 200, 10.8 - fmax(z - 62, 0) / 20);
}

TEST(a_lake_does_not_leak_down_its_outlet) {
    for (uint32_t shape = 0; shape < 2; shape++) {
        undine_world *world = undine_world_create(NULL, NULL);
        add_relief(world, tarn, 40, -20, 160, 1);
        undine_lake_def lake;
        undine_lake_def_init(&lake, sizeof lake);
        lake.level = 10;
        lake.shape = shape;
        lake.shore_surf = 0;
        lake.center[1] = 30;
        lake.extent[0] = 70;
        lake.extent[1] = shape == UNDINE_LAKE_SHAPE_BASIN ? 200 : 94;
        undine_water waters[2];
        assert_ok(undine_lake_create(world, &lake, &waters[0]));
        waters[1] = add_river(world, carrying("outlet", 3),
                              (const double[][4]){{0, 10.2, 40, 6}, {0, 9.9, 60, 6}, {0, 5.5, 150, 6}}, 3);
        assert_ok(undine_world_bake(world));
        assert_int_equal(river_state(world, waters[1]).joins[0].id, waters[0].id);
        assert_near(sample_over(world, 0, 45).height, 10, 0.003);
        assert_true(sample_over(world, 0, 75).water.id == waters[1].id && sample_over(world, 0, 75).height < 9.6);
        assert_true(sample_over(world, 3.4, 75).water.id == 0 && sample_over(world, 20, 110).water.id == 0);
        assert_int_equal(sample_over(world, 10, 25).water.id, waters[0].id);
        undine_world_destroy(world);
    }
}

static undine_water add_stream(undine_world *world, const char *name, float discharge, double x0, double z0, double x1,
                               double z1) {
    return add_river(world, carrying(name, discharge),
                     (const double[][4]){{x0, brook_level(z0), z0, 7}, {x1, brook_level(z1), z1, 7}}, 2);
}

TEST(discharges_add_at_junctions_and_part_at_forks) {
    undine_world *world = world_on(flood_plain);
    add_stream(world, "west", 3, -40, 0, 0, 50);
    add_stream(world, "east", 2, 40, 0, 0, 50);
    add_stream(world, "main", 0, 0, 50, 0, 200);
    add_stream(world, "beck", 4, -60, 70, 0, 100);
    add_stream(world, "leat", 1.5f, 0, 140, 60, 165);
    assert_within(flux_across(world, (double[]){-8, 75}, (double[]){8, 75}), 5, 0.01);
    assert_within(flux_at(world, 122), 9, 0.01);
    assert_within(flux_at(world, 185), 7.5, 0.01);
    double steps[2] = {0, 0};
    for (int i = 0; i < 600; i++) {
        undine_sample near[2];
        for (int next = 0; next < 2; next++) {
            near[next] = sample_over(world, 0.05 * (i + next) - 28, 86 + 0.025 * (i + next));
            assert_int_not_equal(near[next].water.id, 0);
        }
        steps[0] = fmax(steps[0], fabsf(near[1].height - near[0].height));
        steps[1] = fmax(steps[1],
                        hypotf(near[1].velocity[0] - near[0].velocity[0], near[1].velocity[2] - near[0].velocity[2]));
    }
    assert_below(steps[0], 0.002);
    assert_below(steps[1], 0.06);
    undine_world_destroy(world);
}

/// A fork, whose branches tie for the river that feeds them, and two ponds that tie for the end of one.
static void add_unnamed(undine_world *world, int part) {
    static const double courses[][4] = {{0, 0, 0, 50}, {0, 50, -30, 100}, {0, 50, 40, 100}};
    undine_lake_def pond;
    undine_lake_def_init(&pond, sizeof pond);
    pond.center[0] = 40 + part;
    pond.center[1] = 110;
    pond.extent[0] = pond.extent[1] = 40;
    pond.level = (float)(brook_level(100) - 0.05 * part);
    pond.shore_enabled = 0;
    if (part < 3) {
        add_stream(world, "", 4, courses[part][0], courses[part][1], courses[part][2], courses[part][3]);
    } else {
        assert_ok(undine_lake_create(world, &pond, NULL));
    }
}

TEST(waters_without_names_join_alike_in_any_order_and_errors_give_their_numbers) {
    undine_world *worlds[2] = {world_on(NULL), world_on(NULL)};
    for (int part = 0; part < 5; part++) {
        add_unnamed(worlds[0], part);
        add_unnamed(worlds[1], 4 - part);
    }
    assert_true(undine_world_hash(worlds[0]) == undine_world_hash(worlds[1]));
    for (int z = 0; z < 110; z++) {
        assert_true(sample_over(worlds[0], 0, z).water.id == 0 ||
                    sample_over(worlds[0], 0, z).velocity[2] == sample_over(worlds[1], 0, z).velocity[2]);
    }
    undine_river_def def = carrying("", 1);
    undine_river_point_def points[3];
    fill_points(points, (const double[][4]){{200, 10, 0, 6}, {230, 10, 50, 6}, {200, 10, 100, 6}}, 3);
    assert_ok(undine_river_create(worlds[0], &def, points, 3, sizeof points[0], NULL));
    fill_points(points, (const double[][4]){{200, 10, 100, 6}, {170, 10, 50, 6}, {200, 10, 0, 6}}, 3);
    assert_int_equal(undine_river_create(worlds[0], &def, points, 3, sizeof points[0], NULL), UNDINE_INVALID);
    assert_says(undine_world_error(worlds[0]), "circle: water ");
    undine_world_destroy(worlds[0]);
    undine_world_destroy(worlds[1]);
}

TEST(no_water_is_made_or_lost_where_rivers_meet_end_to_end) {
    undine_world *world = world_on(flood_plain);
    add_stream(world, "west", 4, -30, 0, 0, 50);
    add_stream(world, "east", 6, 30, 0, 0, 50);
    add_stream(world, "neck", 0, 0, 50, 0, 120);
    add_stream(world, "left", 0, 0, 120, 30, 190);
    add_stream(world, "right", 0, 0, 120, -30, 190);
    for (int z = 30; z < 180; z++) {
        assert_within(flux_across(world, (double[]){-40, z}, (double[]){40, z}), 10, 0.03);
    }
    assert_within(flux_across(world, (double[]){0, 160}, (double[]){40, 160}), 5, 0.05);
    undine_world_destroy(world);
}

TEST(bad_rivers_are_refused_by_name_and_change_nothing) {
    undine_world *world = world_on(flood_plain);
    undine_water first =
        add_river(world, carrying("ouse", 1), (const double[][4]){{0, 10, 0, 6}, {30, 10, 50, 6}, {0, 10, 100, 6}}, 3);
    uint64_t hash = undine_world_hash(world);
    static const struct {
        double rows[3][4];
        uint32_t count;
        const char *words;
    } faults[] = {
        {{{0, 10, 0, 6}}, 1, "'derwent': it needs at least two points"},
        {{{5, 10, 5, 6}, {5, 9, 5, 6}, {5, 9, 5, 6}}, 3, "at different places"},
        {{{0, 10, 0, 6}, {0, 9, 50, 0}}, 2, "width is 0"},
        {{{0, 10, 0, 6}, {0, NAN, 50, 6}}, 2, "position"},
        {{{0, 10, 0, 6}, {0, 9, 9e8, 6}}, 2, "raise cell_size"},
        {{{0, 10, 100, 6}, {-30, 10, 50, 6}, {0, 10, 0, 6}}, 3, "circle: ouse, derwent"},
    };
    undine_river_def def = carrying("derwent", 1);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        undine_river_point_def points[3];
        fill_points(points, faults[i].rows, 3);
        assert_int_equal(undine_river_create(world, &def, points, faults[i].count, sizeof points[0], NULL),
                         UNDINE_INVALID);
        assert_says(undine_world_error(world), faults[i].words);
    }
    assert_int_equal(undine_river_set_points(world, first, NULL, 2, 0), UNDINE_INVALID);
    assert_int_equal(undine_water_set_zones(world, first, NULL, 0, 0), UNDINE_INVALID);
    assert_says(undine_world_error(world), "'ouse' is a river");
    assert_true(undine_world_hash(world) == hash);
    undine_world_destroy(world);
}

static void meander(undine_river_point_def points[25], double moved) {
    double rows[25][4];
    for (int i = 0; i < 25; i++) {
        memcpy(rows[i], (double[]){9 * sin(i) + (i == 12 ? moved : 0), brook_level(25 * i), 25 * i, 8}, sizeof rows[i]);
    }
    fill_points(points, (const double(*)[4])rows, 25);
}

TEST(an_edit_solves_only_what_is_near_and_gives_the_bits_of_a_new_world) {
    undine_river_def def = carrying("brook", 6);
    undine_river_point_def points[25];
    undine_world *worlds[2] = {undine_world_create(NULL, NULL), undine_world_create(NULL, NULL)};
    undine_water river;
    meander(points, 0);
    assert_ok(undine_river_create(worlds[0], &def, points, 25, sizeof points[0], &river));
    undine_ground terrain = add_relief(worlds[0], flood_plain, 40, -10, 620, 1);
    const undine_surface *surface = undine_world_surface(worlds[0]);
    uint64_t stamps[2];
    for (uint32_t i = 0; i < 2; i++) {
        stamps[i] =
            undine_terrain_carving_stamp(surface, terrain, (uint32_t[]){30, 300 + 200 * i}, (uint32_t[]){20, 20});
    }
    meander(points, 6);
    assert_ok(undine_river_set_points(worlds[0], river, points, 25, sizeof points[0]));
    assert_below(river_state(worlds[0], river).solved_sections, 0.4 * river_state(worlds[0], river).section_count);
    for (uint32_t i = 0; i < 2; i++) {
        assert_int_equal(stamps[i] == undine_terrain_carving_stamp(surface, terrain, (uint32_t[]){30, 300 + 200 * i},
                                                                   (uint32_t[]){20, 20}),
                         i);
    }
    add_pillar(worlds[0], 0, 80, 2);
    assert_below(river_state(worlds[0], river).solved_sections, 0.3 * river_state(worlds[0], river).section_count);
    add_pillar(worlds[1], 0, 80, 2);
    add_relief(worlds[1], flood_plain, 40, -10, 620, 1);
    assert_ok(undine_river_create(worlds[1], &def, points, 25, sizeof points[0], NULL));
    assert_true(undine_world_hash(worlds[0]) == undine_world_hash(worlds[1]));
    undine_world_destroy(worlds[0]);
    undine_world_destroy(worlds[1]);
}

TEST(a_snapshot_brings_back_rivers_and_their_beds) {
    static unsigned char bytes[1 << 14];
    undine_world *worlds[2] = {world_on(flood_plain), world_on(flood_plain)};
    uint64_t bare = undine_world_hash(worlds[0]);
    undine_water beck = add_stream(worlds[0], "beck", 2, -40, 20, 0, 60);
    undine_water main = add_stream(worlds[0], "main", 3, 0, 0, 0, 120);
    uint64_t hash = undine_world_hash(worlds[0]);
    size_t size = 0;
    assert_ok(undine_world_save(worlds[0], 0, bytes, sizeof bytes, &size, NULL));
    assert_ok(undine_water_destroy(worlds[0], main));
    assert_int_equal(river_state(worlds[0], beck).joins[1].id, 0);
    for (int i = 0; i < 2; i++) {
        assert_ok(undine_world_restore(worlds[i], bytes, size));
        assert_true(undine_world_hash(worlds[i]) == hash);
        assert_ok(undine_water_destroy(worlds[i], main));
        assert_ok(undine_water_destroy(worlds[i], beck));
        assert_true(undine_world_hash(worlds[i]) == bare);
        undine_world_destroy(worlds[i]);
    }
}

TEST(each_allocation_of_a_river_may_fail) {
    ledger book = {0};
    undine_world *world = counted_world(&book);
    add_relief(world, flood_plain, 20, -5, 45, 1);
    add_stream(world, "main", 3, 0, 0, 0, 40);
    uint64_t hash = undine_world_hash(world);
    undine_river_def def = carrying("beck", 1);
    undine_river_point_def points[2];
    fill_points(points, (const double[][4]){{-18, 10, 10, 4}, {0, 9.98, 20, 4}}, 2);
    long failures = 0;
    for (undine_status status = UNDINE_OUT_OF_MEMORY; status != UNDINE_OK; failures++) {
        assert_true(status == UNDINE_OUT_OF_MEMORY && undine_world_hash(world) == hash);
        book.failing = book.calls + failures + 1;
        status = undine_river_create(world, &def, points, 2, sizeof points[0], NULL);
    }
    assert_above(failures, 20);
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(a_crate_that_drifts_into_another_river_enters_and_leaves_nothing) {
    undine_world *world = world_on(flood_plain);
    add_stream(world, "upper", 8, 0, 0, 0, 50);
    add_stream(world, "lower", 0, 0, 50, 0, 200);
    undine_body_def def = weighing(300, brook_level(40));
    def.position[2] = 40;
    undine_body crate = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 0.4f, 0.4f, 0.4f));
    undine_forces last;
    int events = 0;
    for (int i = 0; i < 600; i++) {
        assert_ok(undine_world_step(world, 0.1));
        assert_ok(undine_body_last_forces(world, crate, &last, sizeof last, NULL));
        events += (last.entered.id != 0) + (last.left.id != 0);
    }
    assert_string_equal(undine_water_name(undine_world_surface(world), last.water), "lower");
    assert_int_equal(events, 1);
    undine_world_destroy(world);
}

TEST(every_line_through_a_junction_or_a_branch_passes_the_discharge_at_any_angle) {
    double worst = 0;
    for (int i = 0; i < 6; i++) {
        undine_world *world = world_on(flood_plain);
        double side = i % 2 == 0 ? 60 : -60;
        add_stream(world, "main", 5, 0, 0, 0, 200);
        add_stream(world, "beck", 1.5f + (float)i, side, 60 - 11 * i, 0, 80);
        add_stream(world, "leat", 4.5f - 0.7f * (float)i, 0, 120, side, 140 + 11 * i);
        for (int z = 70; z < 132; z++) {
            double flux = flux_across(world, (double[]){-65, z}, (double[]){65, z});
            worst = fmax(worst, fabs(flux / (6.5 + i) - 1));
        }
        undine_world_destroy(world);
    }
    assert_below(worst, 0.015);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mouth_meets_a_rough_sea_at_every_tide_with_no_step_and_stills_its_waves),
        cmocka_unit_test(a_lake_does_not_leak_down_its_outlet),
        cmocka_unit_test(discharges_add_at_junctions_and_part_at_forks),
        cmocka_unit_test(waters_without_names_join_alike_in_any_order_and_errors_give_their_numbers),
        cmocka_unit_test(no_water_is_made_or_lost_where_rivers_meet_end_to_end),
        cmocka_unit_test(bad_rivers_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(an_edit_solves_only_what_is_near_and_gives_the_bits_of_a_new_world),
        cmocka_unit_test(a_snapshot_brings_back_rivers_and_their_beds),
        cmocka_unit_test(each_allocation_of_a_river_may_fail),
        cmocka_unit_test(a_crate_that_drifts_into_another_river_enters_and_leaves_nothing),
        cmocka_unit_test(every_line_through_a_junction_or_a_branch_passes_the_discharge_at_any_angle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
