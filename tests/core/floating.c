// How bodies move in water, against known answers.
#include "fleet.h"

static undine_hull ball(undine_world *world, float diameter) {
    return simple_hull(world, UNDINE_HULL_SHAPE_SPHERE, diameter, diameter, diameter);
}

static double sunk_share(double relative_density) {
    return 0.5 - sin(asin(1 - 2 * relative_density) / 3);
}

TEST(a_sphere_of_any_size_and_weight_comes_to_rest_at_its_draft_at_any_step) {
    static const float diameters[] = {0.03f, 0.5f, 30};
    static const double steps[] = {1 / 120.0, 1 / 30.0, 0.1};
    static const float densities[] = {10, 250, 920};
    for (int i = 0; i < 27; i++) {
        undine_world *world = still_sea();
        float diameter = diameters[i % 3];
        undine_body body = launch(world, weighing(densities[i / 9], 2 * diameter), ball(world, diameter));
        run_for(world, 20 + 60 * sqrtf(diameter), steps[i / 3 % 3]);
        undine_motion end = motion_of(world, body);
        assert_near(0.5 - end.position[1] / diameter, sunk_share(densities[i / 9] / SEA_WATER), 0.015);
        assert_below(fabs(end.velocity[1]) / sqrt(GRAVITY * diameter), 0.005);
        undine_world_destroy(world);
    }
}

static undine_motion settled_box(float length, double relative_density) {
    undine_world *world = still_sea();
    undine_body_def def = weighing((float)(relative_density * SEA_WATER), 0.5 - relative_density);
    memcpy(def.rotation, (float[]){0.03f, 0, 0.05f, 1}, sizeof def.rotation);
    undine_body body = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, length));
    run_for(world, 200, 0.04);
    undine_motion end = motion_of(world, body);
    undine_world_destroy(world);
    return end;
}

TEST(a_square_bar_and_a_cube_take_the_attitudes_that_theory_gives) {
    static const double cases[][2] = {{0.15, 0}, {0.25, 26.57}, {0.4, 45}, {0.75, 26.57}, {0.85, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        undine_motion bar = settled_box(8, cases[i][0]);
        double angle = atan(fabs(axis_part(bar, 0, 1) / axis_part(bar, 1, 1))) * 180 / PI;
        assert_near(fmin(angle, 90 - angle), cases[i][1], 0.5);
    }
    assert_near(axis_part(settled_box(1, 0.12), 1, 1), 1, 1e-4);
    undine_motion cube = settled_box(1, 0.4);
    for (int axis = 0; axis < 3; axis++) {
        assert_near(fabs(axis_part(cube, axis, 1)), sqrt(1.0 / 3), 0.01);
    }
}

TEST(a_half_sunk_sphere_bobs_as_hulme_found) {
    undine_world *world = still_sea();
    undine_body body = launch(world, weighing(SEA_WATER / 2, 0.05), ball(world, 4));
    double peaks[2][2] = {{0}};
    for (int found = 0; found < 2;) {
        double rising = motion_of(world, body).velocity[1];
        run_for(world, 0.005, 0.005);
        if (rising > 0 && motion_of(world, body).velocity[1] <= 0) {
            peaks[found][0] = undine_world_time(world);
            peaks[found++][1] = motion_of(world, body).position[1];
        }
    }
    assert_within(peaks[1][0] - peaks[0][0], 6.114 * sqrt(2 / GRAVITY), 0.02);
    assert_near(peaks[1][1] / peaks[0][1], 0.59, 0.03);
    undine_world_destroy(world);
}

TEST(a_sunken_sphere_has_about_its_added_mass_and_its_drag) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(2 * (float)SEA_WATER, -50);
    undine_body stone = launch(world, def, ball(world, 1));
    run_for(world, 0.01, 0.01);
    double added_mass = GRAVITY / (-motion_of(world, stone).velocity[1] / 0.01) - 2;
    assert_near(added_mass, 0.5, 0.1);
    run_for(world, 20, 0.02);
    assert_near(4 * GRAVITY / 3 / pow(motion_of(world, stone).velocity[1], 2), 0.47, 0.1);
    undine_world_destroy(world);
}

TEST(a_thin_plank_has_a_flat_plates_skin_friction) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(SEA_WATER, -20);
    def.moved_by = UNDINE_MOVED_BY_KINEMATIC;
    def.velocity[2] = 5;
    undine_body plank = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 2, 0.001f, 22));
    // At a Reynolds number of 1e8 the ITTC's line gives 0.075 / 36.
    assert_near(-forces_on(world, plank, 0.01).force[2] / (SEA_WATER / 2 * 25 * 88) / (0.075 / 36), 1.25, 0.05);
    undine_world_destroy(world);
}

TEST(slamming_shares_a_plates_momentum_with_the_water_at_any_step) {
    static const double steps[] = {0.002, 0.01};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        undine_world *world = still_sea();
        undine_body_def def = weighing(2000, 0.105);
        def.velocity[1] = -5;
        def.drag = 0;
        undine_body disc = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_CYLINDER, 2, 0.2f, 2));
        run_for(world, 0.02, steps[i]);
        double mass = info_of(world, disc).mass;
        assert_within(-motion_of(world, disc).velocity[1], 5.15 * mass / (mass + 4.0 / 3 * SEA_WATER), 0.1);
        undine_world_destroy(world);
    }
}

/// Heave and pitch, over the waves' height and slope.
static void wigley_response(float wavelength, double response[2]) {
    undine_world *world = still_sea();
    float height = wavelength / 150;
    undine_wave_def wave = {sizeof wave, height, wavelength, 180, (float)PI * height / wavelength, 90};
    assert_ok(undine_water_set_waves(world, first_water(world), &wave, 1, sizeof wave));
    undine_mesh mesh = wigley_mesh(30, 3, 1.875f, 1.5f);
    undine_body_def def = drawing(1.875f, undine_height(world, 0, 0));
    def.keep_dry = 0;
    undine_body ship = launch(world, def, mesh_hull(world, &mesh));
    run_for(world, 40, 0.05);
    double sums[3] = {0};
    for (int i = 0; i < 150; i++) {
        run_for(world, 0.2, 0.05);
        undine_motion now = motion_of(world, ship);
        sums[0] += pow(now.position[1], 2);
        sums[1] += pow(axis_part(now, 2, 1) * wavelength / (2 * PI), 2);
        sums[2] += pow(undine_height(world, now.position[0], now.position[2]), 2);
    }
    response[0] = sqrt(sums[0] / sums[2]);
    response[1] = sqrt(sums[1] / sums[2]);
    undine_world_destroy(world);
}

TEST(wigleys_hull_follows_long_regular_head_waves_and_ignores_short_ones) {
    double response[2];
    wigley_response(300, response);
    assert_near(response[0], 1, 0.07);
    assert_near(response[1], 1, 0.12);
    wigley_response(60, response);
    assert_near(response[0], 0.8, 0.15);
    wigley_response(10, response);
    assert_below(response[0], 0.06);
    assert_below(response[1], 0.04);
}

TEST(a_log_is_pushed_down_a_waves_face_and_a_deep_one_feels_next_to_nothing) {
    undine_ocean_def sea = swell_sea(1.5f, 6, 1000);
    undine_world *world = world_with(&sea);
    undine_hull log = simple_hull(world, UNDINE_HULL_SHAPE_CYLINDER, 0.4f, 2, 0.4f);
    double sums[3] = {0};
    for (uint64_t i = 0; i < 40; i++) {
        undine_sample water;
        undine_body_def def = weighing(SEA_WATER / 2, 100);
        def.position[2] = 300 * unit_random(3, i);
        assert_ok(undine_surface_sample(undine_world_surface(world), (undine_water){0}, def.position, &water,
                                        sizeof water, NULL));
        memcpy(def.rotation, (float[]){0, 0, 1, 1}, sizeof def.rotation);
        memcpy(def.velocity, water.velocity, sizeof def.velocity);
        def.position[1] = water.height;
        undine_body afloat = launch(world, def, log);
        def.position[1] = -60;
        memset(def.velocity, 0, sizeof def.velocity);
        double weight = info_of(world, afloat).mass * GRAVITY;
        sums[0] += forces_on(world, afloat, 0.01).force[2] / weight * water.normal[2];
        sums[1] += forces_on(world, launch(world, def, log), 0.01).force[2] / weight * water.normal[2];
        sums[2] += water.normal[2] * water.normal[2];
    }
    assert_near(sums[0] / sums[2], 1, 0.1);
    assert_near(sums[1] / sums[2], 0, 0.02);
    undine_world_destroy(world);
}

TEST(a_crate_drifts_with_the_current_as_well_far_from_the_origin) {
    undine_ocean_def sea = wind_sea(0, 3e5f);
    sea.current[0] = 2;
    sea.level = 3000;
    undine_world *world = world_with(&sea);
    undine_hull hull = simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 0.5f, 1);
    undine_body_def def = weighing(700, 3000);
    undine_body near = launch(world, def, hull);
    def.position[0] = 1e8;
    undine_body far = launch(world, def, hull);
    run_for(world, 60, 0.05);
    assert_within(motion_of(world, near).velocity[0], 2, 0.03);
    assert_near(motion_of(world, far).position[0] - 1e8, motion_of(world, near).position[0], 1e-3);
    assert_near(motion_of(world, far).position[1], 3000.25 - 0.5 * 700 / SEA_WATER, 1e-3);
    undine_world_destroy(world);
}

TEST(whatever_is_thrown_into_a_storm_stays_finite_and_calms_down) {
    undine_ocean_def sea = preset_sea("storm");
    undine_world *world = world_with(&sea);
    enum { BODIES = 24 };
    for (uint64_t i = 0; i < BODIES; i++) {
        undine_body_def def = weighing((float)pow(10, 3 * unit_random(1, i)), 20 * unit_random(2, i) - 5);
        float size[3];
        for (uint64_t axis = 0; axis < 3; axis++) {
            size[axis] = (float)pow(10, 2.5 * unit_random(3 + axis, i) - 1.5);
            def.rotation[axis] = (float)unit_random(6 + axis, i);
            def.velocity[axis] = (float)(60 * unit_random(9 + axis, i) - 30);
        }
        for (uint64_t axis = 0; axis < 3; axis++) {
            def.angular_velocity[axis] =
                (float)(60 * unit_random(12 + axis, i)) / fmaxf(size[(axis + 1) % 3], size[(axis + 2) % 3]);
        }
        launch(world, def, simple_hull(world, (uint32_t)i % 4, size[0], size[1], size[2]));
    }
    run_for(world, 30, 1 / 30.0);
    for (uint32_t i = 0; i < BODIES; i++) {
        undine_motion end = motion_of(world, undine_body_at(world, i));
        assert_below(length_of(end.velocity), 15);
        assert_near(end.position[1], -10, 25);
    }
    undine_world_destroy(world);
}

/// For each kilogram of a box of 1 by 2 by 3 m.
static double spin_energy(undine_motion motion, double momentum[3]) {
    static const double inertia[3] = {13 / 12.0, 10 / 12.0, 5 / 12.0};
    double energy = 0;
    memset(momentum, 0, sizeof(double[3]));
    for (int own = 0; own < 3; own++) {
        double spin = 0;
        for (int i = 0; i < 3; i++) {
            spin += axis_part(motion, own, i) * motion.angular_velocity[i];
        }
        for (int i = 0; i < 3; i++) {
            momentum[i] += inertia[own] * spin * axis_part(motion, own, i);
        }
        energy += inertia[own] * spin * spin / 2;
    }
    return energy;
}

TEST(a_tumbling_box_keeps_its_energy_and_momentum_and_the_wildest_spin_dies_in_water) {
    undine_world *world = still_sea();
    undine_hull box = simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 2, 3);
    undine_body_def def = weighing(500, 1000);
    memcpy(def.angular_velocity, (float[]){0.3f, 3, 0.2f}, sizeof def.angular_velocity);
    undine_body tumbling = launch(world, def, box);
    def = weighing(500, -10);
    memcpy(def.angular_velocity, (float[]){1e4f, -7e3f, 1e4f}, sizeof def.angular_velocity);
    undine_body wild = launch(world, def, box);
    double before[3];
    double after[3];
    double energy = spin_energy(motion_of(world, tumbling), before);
    run_for(world, 3, 0.005);
    assert_within(spin_energy(motion_of(world, tumbling), after), energy, 1e-6);
    assert_below(axis_part(motion_of(world, tumbling), 1, 1), 0);
    for (int i = 0; i < 3; i++) {
        assert_near(after[i], before[i], 0.03 * length_of(before));
    }
    run_for(world, 60, 0.02);
    assert_below(length_of(motion_of(world, wild).angular_velocity), 0.1);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sphere_of_any_size_and_weight_comes_to_rest_at_its_draft_at_any_step),
        cmocka_unit_test(a_square_bar_and_a_cube_take_the_attitudes_that_theory_gives),
        cmocka_unit_test(a_half_sunk_sphere_bobs_as_hulme_found),
        cmocka_unit_test(a_sunken_sphere_has_about_its_added_mass_and_its_drag),
        cmocka_unit_test(a_thin_plank_has_a_flat_plates_skin_friction),
        cmocka_unit_test(slamming_shares_a_plates_momentum_with_the_water_at_any_step),
        cmocka_unit_test(wigleys_hull_follows_long_regular_head_waves_and_ignores_short_ones),
        cmocka_unit_test(a_log_is_pushed_down_a_waves_face_and_a_deep_one_feels_next_to_nothing),
        cmocka_unit_test(a_crate_drifts_with_the_current_as_well_far_from_the_origin),
        cmocka_unit_test(whatever_is_thrown_into_a_storm_stays_finite_and_calms_down),
        cmocka_unit_test(a_tumbling_box_keeps_its_energy_and_momentum_and_the_wildest_spin_dies_in_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
