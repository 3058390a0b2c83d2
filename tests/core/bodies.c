// Bodies in a world: hosts, waters, the ground, and changes.
#include "fleet.h"

static undine_hull crate(undine_world *world) {
    return simple_hull(world, UNDINE_HULL_SHAPE_BOX, 2, 1, 2);
}

static undine_water add_pool(undine_world *world, const char *name, float level, float depth) {
    undine_lake_def pool;
    undine_lake_def_init(&pool, sizeof pool);
    memcpy(pool.name, name, strlen(name) + 1);
    pool.level = level;
    pool.depth = depth;
    pool.wind_speed = 0;
    undine_water water = {0};
    assert_ok(undine_lake_create(world, &pool, &water));
    return water;
}

/// A host's engine, for a body that only heaves. It adds a force that Undine is not told of, and tells each motion
/// twice, as engines do.
static void host_step(undine_world *world, undine_body body, undine_motion *motion, double load, double step) {
    assert_ok(undine_bodies_move(world, &body, motion, 1, sizeof *motion));
    double force = forces_on(world, body, step).force[1] - load;
    motion->velocity[1] += step * (force / info_of(world, body).mass - GRAVITY);
    motion->position[1] += step * motion->velocity[1];
    assert_ok(undine_bodies_move(world, &body, motion, 1, sizeof *motion));
    assert_ok(undine_world_step(world, step));
}

TEST(a_host_that_applies_the_forces_gets_the_built_in_integrators_motion) {
    undine_world *world = still_sea();
    undine_hull ball = simple_hull(world, UNDINE_HULL_SHAPE_SPHERE, 0.5f, 0.5f, 0.5f);
    undine_body_def def = weighing(10, 2);
    undine_body own = launch(world, def, ball);
    def.moved_by = UNDINE_MOVED_BY_HOST;
    undine_body hosted = launch(world, def, ball);
    undine_motion motion = motion_of(world, hosted);
    for (int i = 0; i < 90; i++) {
        host_step(world, hosted, &motion, 0, 1 / 30.0);
        assert_near(motion.position[1], motion_of(world, own).position[1], 1e-3);
    }
    undine_world_destroy(world);
}

TEST(a_load_sinks_a_light_raft_by_what_it_weighs_whoever_applies_it) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(20, 0.48);
    undine_body own = launch(world, def, crate(world));
    def.moved_by = UNDINE_MOVED_BY_HOST;
    undine_body hosted = launch(world, def, crate(world));
    undine_motion motion = motion_of(world, hosted);
    for (int i = 0; i < 900; i++) {
        assert_ok(undine_body_push(world, own, (float[]){0, -5000, 0}, NULL));
        host_step(world, hosted, &motion, 5000, 1 / 30.0);
    }
    double draft = (80 + 5000 / GRAVITY) / SEA_WATER / 4;
    assert_near(0.5 - motion.position[1], draft, 1e-3);
    assert_near(0.5 - motion_of(world, own).position[1], draft, 1e-3);
    undine_world_destroy(world);
}

TEST(a_push_at_a_point_turns_a_body_whose_deck_moves_with_it) {
    undine_world *world = undine_world_create(NULL, NULL);
    undine_body_def def = weighing(0.25f, 0);
    memcpy(def.inertia, (float[]){4, 4, 4}, sizeof def.inertia);
    undine_body body = launch(world, def, crate(world));
    assert_ok(undine_body_push_point(world, body, (float[]){1000, 0, 0}, (double[]){0, 0, 2}));
    run_for(world, 0.002, 0.001);
    undine_motion now = motion_of(world, body);
    float deck[3];
    assert_ok(undine_body_point_velocity(world, body, (double[]){0, 0, 4}, deck, NULL));
    assert_within(now.velocity[0], 1, 1e-6);
    assert_within(now.angular_velocity[1], 0.5, 1e-6);
    assert_within(deck[0], 3, 1e-5);
    undine_world_destroy(world);
}

TEST(a_body_tells_when_it_enters_and_leaves_and_falls_through_a_pools_bottom) {
    undine_world *world = still_sea();
    undine_water pool = add_pool(world, "pool", 10, 2);
    undine_body stone = launch(world, weighing(3000, 12), crate(world));
    uint32_t events[4] = {0};
    size_t count = 0;
    for (int i = 0; i < 400; i++) {
        undine_forces last;
        run_for(world, 0.02, 0.02);
        assert_ok(undine_body_last_forces(world, stone, &last, sizeof last, NULL));
        assert_false(last.entered.id != 0 && last.left.id != 0);
        events[count] = last.entered.id + last.left.id;
        count += events[count] != 0 && count < 3 ? 1 : 0;
    }
    assert_memory_equal(events, ((uint32_t[]){pool.id, pool.id, first_water(world).id, 0}), sizeof events);
    undine_world_destroy(world);
}

TEST(a_body_can_be_pinned_to_a_water_and_a_water_can_be_for_show) {
    undine_world *world = still_sea();
    undine_water upper = add_pool(world, "upper", 10, 5);
    add_pool(world, "lower", 3, 2);
    undine_body_def def = weighing(500, 10);
    undine_body free_body = launch(world, def, crate(world));
    strcpy(def.water, "lower");
    undine_body pinned = launch(world, def, crate(world));
    run_for(world, 30, 0.02);
    assert_near(motion_of(world, free_body).position[1], 10, 1e-3);
    assert_near(motion_of(world, pinned).position[1], 3, 1e-3);
    undine_lake_def lake;
    assert_ok(undine_lake_get(undine_world_surface(world), upper, &lake, sizeof lake, NULL));
    lake.buoyancy_enabled = 0;
    assert_ok(undine_lake_set(world, upper, &lake));
    run_for(world, 30, 0.02);
    assert_near(motion_of(world, free_body).position[1], 3, 1e-3);
    strcpy(def.water, "none");
    assert_int_equal(undine_body_create(world, &def, crate(world), NULL), UNDINE_INVALID);
    undine_world_destroy(world);
}

TEST(mass_shape_and_multipliers_change_live) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(SEA_WATER / 4, 0.25);
    undine_hull first = crate(world);
    undine_body body = launch(world, def, first);
    assert_ok(undine_hull_destroy(world, first));
    def.weight = UNDINE_WEIGHT_MASS;
    def.mass = 3 * (float)SEA_WATER;
    assert_ok(undine_body_set(world, body, &def, (undine_hull){0}));
    run_for(world, 40, 0.04);
    assert_near(motion_of(world, body).position[1], -0.25, 1e-3);
    def.buoyancy = 2;
    assert_ok(undine_body_set(world, body, &def, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 3, 1, 2)));
    run_for(world, 40, 0.04);
    assert_near(motion_of(world, body).position[1], 0.25, 1e-3);
    uint64_t before = undine_world_hash(world);
    assert_int_equal(undine_body_set(world, body, &def, first), UNDINE_STALE_HANDLE);
    undine_motion motions[2] = {{.rotation = {0, 0, 0, 1}}, {.position = {NAN}, .rotation = {0, 0, 0, 1}}};
    assert_int_equal(undine_bodies_move(world, (undine_body[]){body, body}, motions, 2, sizeof motions[0]),
                     UNDINE_INVALID);
    assert_int_equal(undine_bodies_move(world, &body, &motions[1], 1, sizeof motions[0]), UNDINE_INVALID);
    assert_int_equal(undine_world_step(world, 0), UNDINE_INVALID);
    assert_true(undine_world_hash(world) == before);
    assert_ok(undine_body_destroy(world, body));
    assert_int_equal(undine_body_push(world, body, NULL, NULL), UNDINE_STALE_HANDLE);
    undine_world_destroy(world);
}

static void add_slab(undine_world *world, double x, double y, float width, double tilt) {
    undine_prop_def slab;
    undine_prop_def_init(&slab, sizeof slab);
    memcpy(slab.position, (double[]){x, y, 0}, sizeof slab.position);
    memcpy(slab.extent, (float[]){width, 20, 100}, sizeof slab.extent);
    memcpy(slab.rotation, (float[]){0, 0, (float)sin(tilt / 2), (float)cos(tilt / 2)}, sizeof slab.rotation);
    assert_ok(undine_prop_create(world, &slab, NULL, NULL));
}

TEST(a_stone_rests_on_the_bottom_and_a_quay_stops_a_drifting_crate) {
    undine_ocean_def sea = wind_sea(0, 3e5f);
    sea.current[0] = 1;
    undine_world *world = world_with(&sea);
    add_slab(world, 0, -14, 100, 0);
    add_slab(world, 15, -8, 10, 0);
    undine_body stone = launch(world, weighing(3000, 3), crate(world));
    undine_body drifter = launch(world, weighing(500, 0), crate(world));
    run_for(world, 40, 1 / 30.0);
    assert_near(motion_of(world, stone).position[1], -3.5, 0.01);
    assert_below(length_of(motion_of(world, stone).velocity), 0.005);
    assert_near(motion_of(world, drifter).position[0], 9, 0.05);
    assert_near(motion_of(world, drifter).position[1], 0, 0.1);
    undine_world_destroy(world);
}

TEST(a_crate_slides_down_a_slope_only_past_the_angle_of_friction) {
    for (int steep = 0; steep < 2; steep++) {
        double tilt = steep == 1 ? 0.7 : 0.4;
        undine_world *world = undine_world_create(NULL, NULL);
        add_slab(world, 0, 0, 100, tilt);
        undine_body_def def = weighing(500, 10.5 / cos(tilt));
        memcpy(def.rotation, (float[]){0, 0, (float)sin(tilt / 2), (float)cos(tilt / 2)}, sizeof def.rotation);
        undine_body body = launch(world, def, crate(world));
        run_for(world, 2, 1 / 60.0);
        assert_near(length_of(motion_of(world, body).velocity), 2 * GRAVITY * fmax(sin(tilt) - 0.6 * cos(tilt), 0),
                    0.15);
        undine_world_destroy(world);
    }
}

TEST(an_exclusion_follows_its_body_and_cargo_inside_it_does_not_float) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(500, 0);
    def.moved_by = UNDINE_MOVED_BY_HOST;
    undine_body ship = launch(world, def, crate(world));
    def.position[0] = 10;
    def.position[2] = -5;
    undine_body cargo = launch(world, def, crate(world));
    undine_exclusion_def hold;
    undine_exclusion_def_init(&hold, sizeof hold);
    hold.position[0] = 5;
    undine_exclusion handle;
    assert_ok(undine_exclusion_create(world, &hold, NULL, &handle));
    assert_ok(undine_exclusion_move(world, handle, ship, hold.position, hold.rotation));
    assert_within(forces_on(world, cargo, 0.01).submerged_volume, 2, 1e-5);
    undine_motion turned = {.position = {10, 0, 0}, .rotation = {0, 1, 0, 1}};
    assert_ok(undine_bodies_move(world, &ship, &turned, 1, sizeof turned));
    assert_true(isnan(undine_height(world, 10, -5)) && !isnan(undine_height(world, 5, 0)));
    assert_near(forces_on(world, cargo, 0.01).submerged_volume, 0, 0);
    undine_volume seen;
    assert_ok(undine_exclusion_volume_at(undine_world_surface(world), 0, &seen, sizeof seen, NULL));
    assert_true(seen.body.id == ship.id && seen.own_position[0] == 5 && seen.own_rotation[3] == 1);
    assert_ok(undine_body_destroy(world, ship));
    assert_true(isnan(undine_height(world, 10, -5)));
    assert_ok(undine_exclusion_volume_at(undine_world_surface(world), 0, &seen, sizeof seen, NULL));
    assert_true(seen.body.id == 0 && seen.own_position[0] == seen.position[0]);
    assert_int_equal(undine_exclusion_volume_at(undine_world_surface(world), 1, &seen, sizeof seen, NULL),
                     UNDINE_PAST_END);
    undine_world_destroy(world);
}

TEST(the_order_of_making_changes_no_bits) {
    uint64_t hashes[2];
    for (int reversed = 0; reversed < 2; reversed++) {
        undine_ocean_def sea = wind_sea(9, 3e5f);
        undine_world *world = world_with(&sea);
        undine_hull hull = crate(world);
        for (int i = 0; i < 20; i++) {
            launch(world, weighing(100 + 40 * (float)(reversed == 1 ? 19 - i : i), 0), hull);
        }
        uint64_t before = undine_world_hash(world);
        run_for(world, 0.2, 0.02);
        assert_ok(undine_world_set_time(world, 0));
        hashes[reversed] = undine_world_hash(world);
        assert_true(hashes[reversed] != before);
        undine_world_destroy(world);
    }
    assert_true(hashes[0] == hashes[1]);
}

TEST(a_teleported_body_takes_its_new_velocity_for_no_force) {
    undine_world *world = still_sea();
    undine_body_def def = weighing(500, 0);
    def.moved_by = UNDINE_MOVED_BY_HOST;
    undine_body thrown = launch(world, def, crate(world));
    def.velocity[1] = -3;
    undine_body fresh = launch(world, def, crate(world));
    undine_motion motion = motion_of(world, fresh);
    forces_on(world, thrown, 0.02);
    assert_ok(undine_bodies_teleport(world, &thrown, &motion, 1, sizeof motion));
    assert_near(forces_on(world, thrown, 0.02).force[1], forces_on(world, fresh, 0.02).force[1], 0);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_that_applies_the_forces_gets_the_built_in_integrators_motion),
        cmocka_unit_test(a_load_sinks_a_light_raft_by_what_it_weighs_whoever_applies_it),
        cmocka_unit_test(a_push_at_a_point_turns_a_body_whose_deck_moves_with_it),
        cmocka_unit_test(a_body_tells_when_it_enters_and_leaves_and_falls_through_a_pools_bottom),
        cmocka_unit_test(a_body_can_be_pinned_to_a_water_and_a_water_can_be_for_show),
        cmocka_unit_test(mass_shape_and_multipliers_change_live),
        cmocka_unit_test(a_stone_rests_on_the_bottom_and_a_quay_stops_a_drifting_crate),
        cmocka_unit_test(a_crate_slides_down_a_slope_only_past_the_angle_of_friction),
        cmocka_unit_test(an_exclusion_follows_its_body_and_cargo_inside_it_does_not_float),
        cmocka_unit_test(the_order_of_making_changes_no_bits),
        cmocka_unit_test(a_teleported_body_takes_its_new_velocity_for_no_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
