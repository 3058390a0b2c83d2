// Propellers, rudders, keels, planing and mooring lines; and riding the waves without any of them.
#include "fleet.h"

static undine_body_def boat_def(float draft, float thrust) {
    undine_body_def def = drawing(draft, 0);
    def.boat_kind = UNDINE_BOAT_KIND_STEERED;
    def.boat_thrust = thrust;
    def.boat_throttle = 1;
    return def;
}

static undine_hull yacht(undine_world *world) {
    undine_mesh mesh = wigley_mesh(10, 3, 0.8f, 0.8f);
    return mesh_hull(world, &mesh);
}

TEST(a_boat_runs_straight_and_turns_as_it_is_steered) {
    undine_world *world = still_sea();
    undine_body boat = launch(world, boat_def(0.8f, 0.03f), yacht(world));
    run_for(world, 60, 0.04);
    undine_motion now = motion_of(world, boat);
    assert_near(now.velocity[2], 5, 2.5);
    assert_near(now.position[0], 0, 0.05);
    assert_ok(undine_body_steer(world, boat, 1, 1));
    run_for(world, 3, 0.04);
    assert_below(motion_of(world, boat).position[0], -0.1); // starboard, heading for +Z
    run_for(world, 60, 0.04);
    now = motion_of(world, boat);
    // Real turning circles are three to five lengths across.
    assert_near(2 * length_of(now.velocity) / -now.angular_velocity[1] / 10, 4, 1.5);
    assert_above(axis_part(now, 1, 1), cos(15 * PI / 180));
    assert_ok(undine_body_steer(world, boat, -1, 0));
    run_for(world, 60, 0.04);
    now = motion_of(world, boat);
    assert_below(now.velocity[0] * axis_part(now, 2, 0) + now.velocity[2] * axis_part(now, 2, 2), -1);
    undine_world_destroy(world);
}

TEST(a_propeller_pushes_only_while_it_is_wet_and_as_it_is_ordered) {
    undine_world *world = still_sea();
    undine_body_def def = boat_def(0.5f, 0.1f);
    def.moved_by = UNDINE_MOVED_BY_KINEMATIC;
    def.boat_bow = 90;
    undine_hull hull = simple_hull(world, UNDINE_HULL_SHAPE_BOX, 6, 1, 2);
    undine_body boat = launch(world, def, hull);
    double full = 0.1 * GRAVITY * 6 * SEA_WATER;
    assert_within(forces_on(world, boat, 0.01).force[0], full, 1e-3);
    def.boat_propeller[1] = 0.6f;
    assert_near(forces_on(world, launch(world, def, hull), 0.01).force[0], 0, 1e-3 * full);
    undine_order_def orders[] = {{sizeof orders[0], 1, 5, 0, 0}, {sizeof orders[0], 0, 1, 0, 2}};
    assert_ok(undine_body_set_orders(world, boat, orders, 2, sizeof orders[0]));
    static const double expected[][2] = {{0.5, 1}, {2.5, 0.25}, {4, 0}, {5, 1}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_ok(undine_world_set_time(world, expected[i][0]));
        assert_near(forces_on(world, boat, 0.01).force[0] / full, expected[i][1], 1e-3);
    }
    assert_int_equal(undine_body_steer(world, boat, NAN, 0), UNDINE_INVALID);
    assert_int_equal(undine_body_steer(world, launch(world, weighing(500, 0), hull), 1, 0), UNDINE_INVALID);
    undine_world_destroy(world);
}

TEST(a_keel_resists_sideslip) {
    undine_world *world = still_sea();
    undine_hull hull = yacht(world);
    double slips[2];
    for (int keeled = 0; keeled < 2; keeled++) {
        undine_body_def def = boat_def(0.8f, 0);
        def.moved_by = UNDINE_MOVED_BY_KINEMATIC;
        def.boat_keel_area = keeled == 1 ? 0.25f : 0;
        memcpy(def.velocity, (float[]){0.25f, 0, 5}, sizeof def.velocity);
        slips[keeled] = forces_on(world, launch(world, def, hull), 0.01).force[0];
    }
    // Two square metres of fin at 0.05 radians, with a lift slope of 2.5.
    assert_within(slips[0] - slips[1], SEA_WATER / 2 * 25 * 2 * 0.05 * 2.5, 0.1);
    undine_world_destroy(world);
}

TEST(a_fast_flat_hull_planes) {
    undine_world *world = still_sea();
    static const float corners[] = {-1, 0,    -3, 1, 0,    -3, 1, 0,    0.5f, -1, 0,    0.5f,
                                    -1, 0.8f, -3, 1, 0.8f, -3, 1, 0.8f, 3,    -1, 0.8f, 3};
    static const uint32_t faces[] = {0, 1, 2, 0, 2, 3, 0, 1, 5, 0, 5, 4, 1, 2, 6,
                                     1, 6, 5, 0, 3, 7, 0, 7, 4, 2, 3, 7, 2, 7, 6};
    undine_hull hull = mesh_hull(world, &(undine_mesh){sizeof(undine_mesh), 8, corners, 12, faces, 10, NULL});
    undine_body_def def = boat_def(0.2f, 0.25f);
    def.position[1] = -0.2;
    undine_body fast = launch(world, def, hull);
    def.planing = 0;
    undine_body slow = launch(world, def, hull);
    run_for(world, 40, 1 / 30.0);
    assert_below(forces_on(world, fast, 0.01).submerged_volume / info_of(world, fast).displacement, 0.5);
    assert_above(motion_of(world, fast).velocity[2] / motion_of(world, slow).velocity[2], 1.1);
    assert_near(asin(axis_part(motion_of(world, fast), 2, 1)) * 180 / PI, 4, 3.5);
    assert_below(fabs(motion_of(world, fast).velocity[1]), 0.05);
    undine_world_destroy(world);
}

TEST(a_moored_boat_lies_downstream_with_its_bow_to_the_anchor) {
    undine_ocean_def sea = wind_sea(0, 3e5f);
    sea.current[0] = 1;
    undine_world *world = world_with(&sea);
    undine_body_def def = boat_def(0.8f, 0);
    def.mooring_kind = UNDINE_MOORING_KIND_LINE;
    def.mooring_anchor[1] = -6;
    def.mooring_point[2] = 5;
    undine_body boat = launch(world, def, yacht(world));
    // A line that is too short holds a buoy under.
    def = weighing(10, 0);
    def.mooring_kind = UNDINE_MOORING_KIND_LINE;
    def.mooring_anchor[1] = -20;
    def.mooring_stretch = 0.01f;
    undine_body buoy = launch(world, def, simple_hull(world, UNDINE_HULL_SHAPE_SPHERE, 1, 1, 1));
    run_for(world, 600, 0.1);
    assert_near(motion_of(world, boat).position[0], 8 + 5, 0.3);
    assert_below(axis_part(motion_of(world, boat), 2, 0), -0.98);
    undine_motion held = motion_of(world, buoy);
    assert_near(hypot(held.position[0], held.position[1] + 20), 10.1, 0.02);
    undine_world_destroy(world);
}

static undine_ride ride_at(const undine_world *world, double x, float heading, float length) {
    undine_ride ride;
    undine_ride_init(&ride, sizeof ride);
    ride.x = x;
    ride.heading = heading;
    ride.length = length;
    ride.beam = length / 3;
    assert_ok(undine_ride_waves(undine_world_surface(world), &ride, NULL));
    return ride;
}

TEST(riding_follows_long_waves_and_ignores_short_ones) {
    undine_ocean_def sea = swell_sea(3, 9, 1000);
    undine_world *world = world_with(&sea);
    double heights[2] = {0};
    for (uint64_t i = 0; i < 30; i++) {
        double point[3] = {3000 * unit_random(1, i), 50, 0};
        undine_ride small = ride_at(world, point[0], 360 * (float)unit_random(2, i), 3);
        undine_sample water;
        assert_ok(undine_surface_sample(undine_world_surface(world), small.water, point, &water, sizeof water, NULL));
        undine_motion turned = {
            .rotation = {small.rotation[0], small.rotation[1], small.rotation[2], small.rotation[3]}};
        assert_near(small.height, water.height, 0.01);
        assert_near(axis_part(turned, 1, 0), water.normal[0], 0.015);
        assert_near(axis_part(turned, 1, 2), water.normal[2], 0.015);
        assert_near(axis_part(turned, 2, 1), sin(small.pitch * PI / 180), 1e-5);
        assert_near(axis_part(turned, 0, 1), sin(small.roll * PI / 180), 1e-3);
        heights[0] += pow(small.height, 2);
        heights[1] += pow(ride_at(world, point[0], 0, 280).height, 2);
    }
    assert_below(sqrt(heights[1] / heights[0]), 0.3);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boat_runs_straight_and_turns_as_it_is_steered),
        cmocka_unit_test(a_propeller_pushes_only_while_it_is_wet_and_as_it_is_ordered),
        cmocka_unit_test(a_keel_resists_sideslip),
        cmocka_unit_test(a_fast_flat_hull_planes),
        cmocka_unit_test(a_moored_boat_lies_downstream_with_its_bow_to_the_anchor),
        cmocka_unit_test(riding_follows_long_waves_and_ignores_short_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
