// Wakes and ripples, against linear theory.
#include "fleet.h"

static undine_world *pond(float depth, float current) {
    undine_ocean_def sea = wind_sea(0, 1000);
    sea.depth = depth;
    sea.current[0] = current;
    return world_with(&sea);
}

static undine_body tow(undine_world *world, undine_hull hull, float speed, double start) {
    undine_body_def def = weighing(500, 0);
    def.moved_by = UNDINE_MOVED_BY_KINEMATIC;
    def.position[2] = start;
    def.velocity[2] = speed;
    return launch(world, def, hull);
}

static float peak_of(const undine_world *world, uint32_t index) {
    undine_wake_field field;
    assert_ok(undine_wake_field_at(undine_world_surface(world), index, &field, sizeof field, NULL));
    return field.peak;
}

static double bessel_j0(double x) {
    double sum = 0;
    for (int i = 0; i < 200; i++) {
        sum += cos(x * sin(PI * (i + 0.5) / 200)) / 200;
    }
    return sum;
}

/// Cauchy and Poisson's rings, from a hollow of radius 2 m that is 1 m deep.
static double ring_height(double distance, double time, double depth) {
    double sum = 0;
    for (int i = 0; i < 400; i++) {
        double k = 0.01 * (i + 0.5);
        sum -= 0.01 * 2 * k * k * k * exp(-k * k) * bessel_j0(k * distance) *
               cos(sqrt(GRAVITY * k * tanh(k * depth)) * time);
    }
    return sum * exp(-0.02 * time);
}

TEST(a_splash_spreads_as_cauchy_and_poisson_say_at_any_depth_step_and_current) {
    static const float runs[][3] = {{1000, 0.1f, 0}, {1, 0.02f, 0}, {3, 0.05f, 1.5f}};
    for (size_t r = 0; r < COUNT_OF(runs); r++) {
        undine_world *world = pond(runs[r][0], runs[r][2]);
        add_patch(world, 64, 256, (undine_body){0});
        splash_at(world, 0, 0, 2);
        run_for(world, 4, runs[r][1]);
        double time = undine_world_time(world) - runs[r][1] / 2;
        double squares[2] = {0, 0};
        for (int i = 0; i < 60; i++) {
            double want = ring_height(0.3 * i, time, runs[r][0]);
            squares[0] += pow(undine_height(world, runs[r][2] * time + 0.3 * i * cos(i), 0.3 * i * sin(i)) - want, 2);
            squares[1] += want * want;
        }
        assert_below(sqrt(squares[0] / squares[1]), 0.05);
        undine_world_destroy(world);
    }
}

/// The strongest wavelength along the track, from 20 to 80 m astern, and its amplitude times the root of the distance.
static void measure_track(const undine_world *world, double found[2]) {
    found[1] = 0;
    for (int step = 0; step < 600; step++) {
        double length = 5 + 0.05 * step;
        double sums[3] = {0, 0, 0};
        for (int i = 0; i <= 120; i++) {
            double astern = 20 + 0.5 * i;
            double window = pow(sin(PI * i / 120), 2);
            double height = window * sqrt(astern) * undine_height(world, 0, -astern);
            sums[0] += height * cos(2 * PI * astern / length);
            sums[1] += height * sin(2 * PI * astern / length);
            sums[2] += window / 2;
        }
        found[0] = hypot(sums[0], sums[1]) / sums[2] > found[1] ? length : found[0];
        found[1] = fmax(found[1], hypot(sums[0], sums[1]) / sums[2]);
    }
}

static void tow_wigley(float depth, double found[2]) {
    undine_world *world = pond(depth, 0);
    undine_mesh mesh = wigley_mesh(10, 1, 0.625f, 0.5f);
    undine_wake patch = add_patch(world, 256, 256, tow(world, mesh_hull(world, &mesh), 5, -350));
    undine_wake_def def;
    assert_ok(undine_wake_get(world, patch, &def, sizeof def, NULL));
    def.damping = 0.001f;
    assert_ok(undine_wake_set(world, patch, &def));
    run_for(world, 70, 0.1);
    measure_track(world, found);
    undine_world_destroy(world);
}

TEST(wigleys_hull_leaves_michells_cross_waves_and_longer_ones_in_shallow_water) {
    double k = GRAVITY / 25;
    double half = 5 * k;
    double along = 20 * (sin(half) - half * cos(half)) / pow(half, 3);
    double down = 0;
    for (int i = 0; i < 100; i++) {
        down += 0.00625 * (1 - pow((i + 0.5) / 100, 2)) * exp(-k * 0.00625 * (i + 0.5));
    }
    double found[2];
    tow_wigley(1000, found);
    assert_within(found[0], 2 * PI / k, 0.02);
    assert_within(found[1], 2 / PI * k * k * 0.5 * along * down * sqrt(2 * PI / k), 0.06);
    // In 4 m of water, a wave of this length runs at 5 m/s.
    tow_wigley(4, found);
    assert_within(found[0], 18.2, 0.03);
}

TEST(normals_and_velocities_are_those_of_the_heights_and_a_flag_leaves_wakes_out) {
    undine_world *world = pond(1000, 1);
    add_patch(world, 64, 256, (undine_body){0});
    splash_at(world, 0, 0, 2);
    run_for(world, 3, 0.02);
    double errors[2];
    derivative_errors(world, undine_world_time(world) - 0.01, 30, 0.02, errors);
    assert_below(errors[0], 0.01);
    assert_below(errors[1], 0.01);
    survey *points = survey_around(0, 0, 30);
    undine_query query = survey_query(points);
    query.ignore = UNDINE_IGNORE_WAKES;
    assert_ok(undine_query_run(undine_world_surface(world), &query, NULL));
    for (int i = 0; i < SURVEY_POINTS; i++) {
        assert_true(points->height[i] == 0 && points->velocity[i][0] == 1);
    }
    undine_ray ray;
    undine_ray_init(&ray, sizeof ray);
    ray.origin[0] = 7;
    ray.origin[1] = 5;
    assert_ok(undine_ray_cast(undine_world_surface(world), &ray, NULL));
    assert_above(fabsf(undine_height(world, 7, 0)), 0.02);
    assert_near(ray.hit_position[1], undine_height(world, 7, 0), 1e-3);
    free(points);
    undine_world_destroy(world);
}

TEST(a_raft_that_rides_the_swell_makes_next_to_no_waves_and_a_post_does) {
    float peaks[2];
    for (int is_post = 0; is_post < 2; is_post++) {
        undine_ocean_def sea = swell_sea(2, 10, 1000);
        undine_world *world = world_with(&sea);
        undine_body_def def = weighing(300, 0);
        def.moved_by = is_post ? UNDINE_MOVED_BY_KINEMATIC : UNDINE_MOVED_BY_DYNAMIC;
        undine_body raft = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 3, is_post ? 4 : 0.5f, 3));
        run_for(world, 60, 0.1);
        add_patch(world, 32, 64, raft);
        peaks[is_post] = 0;
        for (int i = 0; i < 100; i++) {
            run_for(world, 0.1, 0.1);
            peaks[is_post] = fmaxf(peaks[is_post], peak_of(world, 0));
        }
        undine_world_destroy(world);
    }
    assert_below(peaks[0], 0.003);
    assert_above(peaks[1], 0.03);
}

TEST(no_body_feeds_on_its_own_waves_and_its_patch_goes_calm) {
    static const float shapes[][5] = {{UNDINE_HULL_SHAPE_BOX, 1.5f, 0.6f, 3, 300},
                                      {UNDINE_HULL_SHAPE_BOX, 6, 0.3f, 6, 60},
                                      {UNDINE_HULL_SHAPE_SPHERE, 1, 1, 1, 15},
                                      {UNDINE_HULL_SHAPE_BOX, 3, 2, 8, 800}};
    static const double runs[][2] = {{0.1, 1800}, {1 / 30.0, 120}, {0.004, 20}};
    for (size_t i = 0; i < COUNT_OF(shapes) + 2; i++) {
        const float *shape = shapes[i % COUNT_OF(shapes)];
        const double *run = runs[i == 0 ? 0 : 1 + (i == COUNT_OF(shapes))];
        undine_world *world = still_sea();
        undine_body_def def = weighing(shape[4], shape[2] / 2);
        def.rotation[2] = 0.05f;
        undine_body body = launch(world, def, simple_hull(world, (uint32_t)shape[0], shape[1], shape[2], shape[3]));
        add_patch(world, 6 * shape[3], 64, body);
        run_for(world, 1, run[0]);
        assert_above(peak_of(world, 0), 0.003);
        run_for(world, run[1], i > COUNT_OF(shapes) ? 0.1 : run[0]);
        assert_below(peak_of(world, 0), run[1] > 1000 ? 0 : (run[1] > 100 ? 0.001 : 0.01));
        assert_within(forces_on(world, body, 0.1).submerged_volume, info_of(world, body).displacement, 0.005);
        undine_world_destroy(world);
    }
}

TEST(a_cork_rides_a_wake_at_the_height_that_a_query_gives) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(512.5f, 0);
    def.position[0] = 8;
    undine_body cork = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_SPHERE, 0.1f, 0.1f, 0.1f));
    add_patch(world, 64, 128, tow(world, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 2.5f, 1.6f, 6), 5, -20));
    double squares[2] = {0, 0};
    for (int step = 0; step < 500; step++) {
        assert_ok(undine_world_step(world, 0.02));
        undine_motion now = motion_of(world, cork);
        double height = undine_height(world, now.position[0], now.position[2]);
        squares[0] += pow(now.position[1] - height, 2) / 500;
        squares[1] += height * height / 500;
    }
    assert_above(sqrt(squares[1]), 0.05);
    assert_below(sqrt(squares[0] / squares[1]), 0.15);
    undine_world_destroy(world);
}

TEST(a_pusher_does_what_a_towed_sphere_does_and_a_switch_stops_that) {
    undine_world *worlds[3];
    for (int kind = 0; kind < 3; kind++) {
        undine_world *world = worlds[kind] = still_sea();
        undine_body_def def = weighing(500, 0);
        def.moved_by = UNDINE_MOVED_BY_KINEMATIC;
        def.velocity[0] = 3;
        def.makes_waves = kind == 0;
        launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_SPHERE, 1, 1, 1));
        add_patch(world, 32, 128, (undine_body){0});
        for (int step = 0; step < 60; step++) {
            undine_pusher_def paddle = {sizeof paddle, "", 0.5f, {0.15 * step, 0, 0}, {3, 0, 0}, 1, 0, 0};
            assert_ok(kind == 1 ? undine_world_add_pusher(world, &paddle) : UNDINE_OK);
            assert_ok(undine_world_step(world, 0.05));
        }
    }
    assert_above(peak_of(worlds[0], 0), 0.05);
    for (int i = 0; i < 40; i++) {
        assert_near(undine_height(worlds[1], 0.25 * i, 1), undine_height(worlds[0], 0.25 * i, 1), 0.015);
    }
    assert_true(peak_of(worlds[2], 0) == 0);
    for (int kind = 0; kind < 3; kind++) {
        undine_world_destroy(worlds[kind]);
    }
}

TEST(a_hosts_body_makes_waves_whether_or_not_its_forces_are_asked_for) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(500, 0);
    def.moved_by = UNDINE_MOVED_BY_HOST;
    def.velocity[0] = 3;
    launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, 1));
    add_patch(world, 16, 64, (undine_body){0});
    assert_ok(undine_world_step(world, 0.05));
    assert_above(undine_height(world, 0.5, 0), 0.02);
    undine_world_destroy(world);
}

TEST(a_planing_hull_leaves_a_hollow_for_the_weight_that_it_does_not_displace) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(1000, 0.2);
    def.moved_by = UNDINE_MOVED_BY_KINEMATIC;
    def.rotation[0] = -0.04f;
    def.velocity[2] = 20;
    def.position[2] = -40;
    float depths[2];
    for (int lifts = 0; lifts < 2; lifts++) {
        def.planing = (float)lifts;
        undine_body boat = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 2, 0.6f, 6));
        undine_wake patch = add_patch(world, 64, 128, boat);
        run_for(world, 2, 0.02);
        depths[lifts] = -undine_height(world, 0, -8);
        assert_ok(undine_wake_destroy(world, patch));
        assert_ok(undine_body_destroy(world, boat));
    }
    assert_above(depths[1] - depths[0], 0.05);
    undine_world_destroy(world);
}

TEST(a_small_patch_takes_only_what_a_wide_one_cannot_resolve) {
    for (int is_small = 0; is_small < 2; is_small++) {
        undine_world *world = still_sea();
        undine_wake wide = add_patch(world, 64, 128, (undine_body){0});
        add_patch(world, 8, 64, (undine_body){0});
        splash_at(world, 0, 0, is_small ? 0.2f : 1);
        run_for(world, 0.1, 0.1);
        assert_true((peak_of(world, undine_wake_at(world, 0).id == wide.id ? 0 : 1) == 0) == is_small);
        undine_world_destroy(world);
    }
}

TEST(land_stops_waves_and_ground_sets_their_depth) {
    float beyond[2] = {0, 0};
    for (int has_mole = 0; has_mole < 2; has_mole++) {
        undine_world *world = still_sea();
        undine_prop_def mole = {sizeof mole, "", UNDINE_SHAPE_BOX, {8, 0, 0}, {0, 0, 0, 1}, {5, 9, 200}, {1, 1, 1}};
        undine_prop_def floor = {sizeof floor, "", UNDINE_SHAPE_BOX, {0, -3, 0}, {0, 0, 0, 1}, {99, 2, 99}, {1, 1, 1}};
        assert_ok(undine_prop_create(world, &floor, NULL, NULL));
        assert_ok(has_mole ? undine_prop_create(world, &mole, NULL, NULL) : UNDINE_OK);
        add_patch(world, 64, 128, (undine_body){0});
        splash_at(world, 0, 0, 1.5f);
        for (int step = 0; step < 150; step++) {
            assert_ok(undine_world_step(world, 0.1));
            beyond[has_mole] = fmaxf(beyond[has_mole], fabsf(undine_height(world, 16, 0)));
        }
        undine_wake_field field;
        assert_ok(undine_wake_field_at(undine_world_surface(world), 0, &field, sizeof field, NULL));
        assert_within(field.depth, 2, 0.02);
        undine_world_destroy(world);
    }
    assert_below(beyond[1] / beyond[0], 0.1);
}

TEST(a_source_feeds_one_patch_which_can_move_under_its_waves_far_from_the_origin) {
    undine_world *worlds[2] = {still_sea(), still_sea()};
    add_patch(worlds[0], 64, 128, (undine_body){0});
    splash_at(worlds[0], 0, 0, 2);
    undine_wake_def def = {sizeof def, "", 64, {8e8, -3e8}, 64, "", 0.02f};
    undine_wake fine;
    assert_ok(undine_wake_create(worlds[1], &def, NULL));
    def.resolution = 128;
    assert_ok(undine_wake_create(worlds[1], &def, &fine));
    splash_at(worlds[1], 8e8, -3e8, 2);
    for (int step = 0; step < 30; step++) {
        def.center[step % 2] += step % 2 == 0 ? 0.3 : -0.2;
        assert_ok(undine_wake_set(worlds[1], fine, &def));
        assert_ok(undine_world_step(worlds[0], 0.1));
        assert_ok(undine_world_step(worlds[1], 0.1));
    }
    assert_true((peak_of(worlds[1], 0) == 0) != (peak_of(worlds[1], 1) == 0));
    for (int i = 0; i < 40; i++) {
        assert_near(undine_height(worlds[1], 8e8 + 0.3 * i, -3e8), undine_height(worlds[0], 0.3 * i, 0), 5e-4);
    }
    undine_world_destroy(worlds[0]);
    undine_world_destroy(worlds[1]);
}

TEST(the_order_of_creation_changes_no_bits_and_another_surface_has_the_same) {
    uint64_t hashes[2];
    for (int order = 0; order < 2; order++) {
        undine_world *world = still_sea();
        undine_hull hull = simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 0.7f, 2);
        for (int i = 0; i < 3; i++) {
            int which = order == 0 ? i : 2 - i;
            tow(world, hull, 1 + (float)which, 2.0 * which);
            add_patch(world, 9.0f + 11.0f * (float)which, 64, (undine_body){0});
        }
        run_for(world, 3, 0.05);
        hashes[order] = undine_world_hash(world);
        undine_surface *other = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
        assert_ok(undine_surface_evaluate(other, undine_world_time(world), NULL));
        assert_true(undine_surface_hash(other) == undine_surface_hash(undine_world_surface(world)));
        float height = undine_height(world, 1, 2);
        assert_ok(undine_world_step(world, 0.05));
        assert_true(height != 0 && undine_surface_height(other, 1, 2) == height);
        assert_ok(undine_surface_evaluate(other, undine_world_time(world) - 0.01, NULL));
        assert_near(undine_surface_height(other, 1, 2), 0.2 * height + 0.8 * undine_height(world, 1, 2), 1e-5);
        undine_surface_destroy(other);
        undine_world_destroy(world);
    }
    assert_true(hashes[0] == hashes[1]);
}

TEST(wild_sources_in_any_patch_give_finite_answers) {
    for (uint64_t round = 0; round < 60; round++) {
        undine_world *world = pond((float)pow(10, 4 * unit_random(round, 0) - 1), round % 3 == 0 ? 9 : 0);
        float size = (float)pow(10, 4.5 * unit_random(round, 1) - 0.3);
        float bulk = (float)pow(10, 4 * unit_random(round, 2) - 2);
        float speed = (float)pow(10, 4 * unit_random(round, 3));
        undine_body body = tow(world, simple_hull(world, round % 4, bulk, bulk, 2 * bulk), speed, 0);
        add_patch(world, size, 64, round % 2 == 0 ? body : (undine_body){0});
        splash_at(world, 0, 0, (float)pow(10, 5 * unit_random(round, 4) - 2));
        for (int step = 0; step < 4; step++) {
            assert_ok(undine_world_step(world, pow(10, -5 * unit_random(round, 5 + step))));
            undine_sample water;
            undine_motion now = motion_of(world, body);
            assert_ok(undine_surface_sample(undine_world_surface(world), (undine_water){0}, now.position, &water,
                                            sizeof water, NULL));
            assert_true(isfinite(water.height + water.normal[0] + water.velocity[1] + peak_of(world, 0)));
        }
        undine_world_destroy(world);
    }
}

TEST(bad_patches_and_stale_handles_are_refused) {
    undine_world *world = still_sea();
    undine_wake_def def = {sizeof def, "bay", 100, {0, 0}, 10, "nowhere", 0.02f};
    undine_wake patch;
    assert_int_equal(undine_wake_create(world, &def, &patch), UNDINE_INVALID);
    assert_says(undine_world_error(world), "no water has that name");
    def.water[0] = '\0';
    def.size = 64;
    assert_int_equal(undine_wake_create(world, &def, &patch), UNDINE_INVALID);
    def.size = sizeof def;
    assert_ok(undine_wake_create(world, &def, &patch));
    assert_int_equal(undine_wake_create(world, &def, NULL), UNDINE_INVALID);
    undine_body boat = tow(world, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, 1), 0, 77);
    assert_ok(undine_wake_follow(world, patch, boat));
    assert_ok(undine_body_destroy(world, boat));
    assert_ok(undine_wake_get(world, undine_wake_find(world, "bay"), &def, sizeof def, NULL));
    assert_true(def.center[1] == 77);
    assert_int_equal(undine_wake_follow(world, patch, boat), UNDINE_STALE_HANDLE);
    splash_at(world, 0, 77, 1);
    run_for(world, 0.2, 0.1);
    assert_ok(undine_water_destroy(world, first_water(world)));
    run_for(world, 0.2, 0.1);
    assert_ok(undine_wake_destroy(world, patch));
    assert_int_equal(undine_wake_set(world, patch, &def), UNDINE_STALE_HANDLE);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_splash_spreads_as_cauchy_and_poisson_say_at_any_depth_step_and_current),
        cmocka_unit_test(wigleys_hull_leaves_michells_cross_waves_and_longer_ones_in_shallow_water),
        cmocka_unit_test(normals_and_velocities_are_those_of_the_heights_and_a_flag_leaves_wakes_out),
        cmocka_unit_test(a_raft_that_rides_the_swell_makes_next_to_no_waves_and_a_post_does),
        cmocka_unit_test(no_body_feeds_on_its_own_waves_and_its_patch_goes_calm),
        cmocka_unit_test(a_cork_rides_a_wake_at_the_height_that_a_query_gives),
        cmocka_unit_test(a_pusher_does_what_a_towed_sphere_does_and_a_switch_stops_that),
        cmocka_unit_test(a_hosts_body_makes_waves_whether_or_not_its_forces_are_asked_for),
        cmocka_unit_test(a_planing_hull_leaves_a_hollow_for_the_weight_that_it_does_not_displace),
        cmocka_unit_test(a_small_patch_takes_only_what_a_wide_one_cannot_resolve),
        cmocka_unit_test(land_stops_waves_and_ground_sets_their_depth),
        cmocka_unit_test(a_source_feeds_one_patch_which_can_move_under_its_waves_far_from_the_origin),
        cmocka_unit_test(the_order_of_creation_changes_no_bits_and_another_surface_has_the_same),
        cmocka_unit_test(wild_sources_in_any_patch_give_finite_answers),
        cmocka_unit_test(bad_patches_and_stale_handles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
