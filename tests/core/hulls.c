// From shapes to hulls, and how those float in still water.
#include "fleet.h"

static double displacement(undine_world *world, undine_hull hull, double height) {
    undine_body body = launch(world, weighing(500, height), hull);
    double volume = forces_on(world, body, 0.01).submerged_volume;
    assert_ok(undine_body_destroy(world, body));
    return volume;
}

TEST(simple_shapes_have_their_volume_and_inertia) {
    undine_world *world = still_sea();
    assert_within(hull_info_of(world, simple_hull(world, UNDINE_HULL_SHAPE_BOX, 2, 3, 40)).volume, 240, 1e-6);
    assert_within(hull_info_of(world, simple_hull(world, UNDINE_HULL_SHAPE_SPHERE, 2, 4, 6)).volume, 8 * PI, 1e-6);
    assert_within(hull_info_of(world, simple_hull(world, UNDINE_HULL_SHAPE_CYLINDER, 2, 9, 2)).volume, 9 * PI, 1e-6);
    assert_within(hull_info_of(world, simple_hull(world, UNDINE_HULL_SHAPE_CAPSULE, 2, 9, 2)).volume, 25 * PI / 3,
                  1e-3);
    undine_body_info box =
        info_of(world, launch(world, weighing(10, 0), simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 2, 3)));
    assert_within(box.inertia[0][0], 60 * (4 + 9) / 12.0, 1e-6);
    assert_within(box.inertia[2][2], 60 * (1 + 4) / 12.0, 1e-6);
    undine_body_info ball =
        info_of(world, launch(world, weighing(10, 0), simple_hull(world, UNDINE_HULL_SHAPE_SPHERE, 2, 2, 2)));
    assert_within(ball.inertia[1][1], 0.4 * ball.mass, 0.01);
    undine_world_destroy(world);
}

TEST(wigleys_hull_has_its_hydrostatics_at_every_draft) {
    undine_world *world = still_sea();
    undine_mesh mesh = wigley_mesh(100, 10, 6.25f, 3);
    undine_hull hull = mesh_hull(world, &mesh);
    assert_near((double)hull_info_of(world, hull).mesh->triangle_count, 300, 100);
    for (int tenths = 2; tenths <= 10; tenths++) {
        double share = tenths / 10.0;
        double volume = 2.0 / 3 * 100 * 10 * 6.25 * (share * share - share * share * share / 3);
        assert_within(displacement(world, hull, 6.25 * (1 - share)), volume, 0.01);
    }
    undine_body_def def = drawing(6.25f, 0);
    def.balance = UNDINE_BALANCE_GIVEN;
    def.center_of_mass[1] = -2;
    undine_body ship = launch(world, def, hull);
    undine_body_info info = info_of(world, ship);
    assert_within(info.mass, 2777.8 * SEA_WATER, 0.005);
    assert_near(info.center_of_buoyancy[1], -3 * 6.25 / 8, 0.02);
    assert_near(forces_on(world, ship, 0.01).center_of_buoyancy[1], -3 * 6.25 / 8, 0.02);
    assert_within(info.metacentric_heights[0] - 2 - info.center_of_buoyancy[1], 1.371, 0.02);
    assert_near(info.center_of_buoyancy[0], 0, 1e-6);
    undine_world_destroy(world);
}

TEST(faces_that_are_reversed_loose_or_missing_change_nothing) {
    undine_world *world = still_sea();
    undine_mesh mesh = wigley_mesh(10, 3, 1, 0.5f);
    float(*corners)[3] = calloc(3 * mesh.triangle_count, sizeof corners[0]);
    uint32_t *indices = calloc(3 * mesh.triangle_count, sizeof indices[0]);
    uint32_t count = 0;
    for (size_t i = 0; i < 3 * mesh.triangle_count; i++) {
        size_t corner = unit_random(1, i / 3) < 0.5 ? i : i / 3 * 3 + 2 - i % 3;
        if (unit_random(2, i / 3) > 0.02) {
            memcpy(corners[count], &mesh.vertices[3 * mesh.indices[corner]], sizeof corners[0]);
            indices[count] = count;
            count++;
        }
    }
    undine_hull hull =
        mesh_hull(world, &(undine_mesh){sizeof mesh, count, corners[0], sizeof corners[0], indices, count / 3, NULL});
    assert_within(displacement(world, hull, 0), 4.0 / 9 * 10 * 3, 0.01);
    free(corners);
    free(indices);
    undine_world_destroy(world);
}

TEST(a_compound_is_the_union_of_its_parts) {
    undine_world *world = still_sea();
    undine_part_def crossed[] = {box_part(0, 0, 0, 2, 1, 6), box_part(0, 0, 0, 4, 1, 2)};
    assert_within(displacement(world, compound_hull(world, crossed, 2), 0), 8, 0.01);
    undine_part_def catamaran[] = {box_part(-2, 0, 0, 1, 1, 8), box_part(2, 0, 0, 1, 1, 8),
                                   box_part(0, 0.6, 0, 5, 0.4f, 5)};
    assert_within(displacement(world, compound_hull(world, catamaran, 3), 0), 8, 0.01);
    undine_part_def floats[] = {box_part(-30, 0, 0, 0.5f, 0.5f, 0.5f), box_part(30, 0, 7, 0.5f, 0.5f, 0.5f)};
    assert_within(displacement(world, compound_hull(world, floats, 2), 0), 0.125, 1e-4);
    undine_part_def ring[] = {box_part(-2, 0, 0, 1, 1, 5), box_part(2, 0, 0, 1, 1, 5), box_part(0, 0, -2, 5, 1, 1),
                              box_part(0, 0, 2, 5, 1, 1)};
    assert_within(displacement(world, compound_hull(world, ring, 4), 0), 8, 0.01);
    undine_world_destroy(world);
}

TEST(a_rigs_round_legs_stay_round_and_a_spar_counts) {
    undine_world *world = still_sea();
    undine_part_def rig[7] = {box_part(-25, 3, 0, 12, 6, 80), box_part(25, 3, 0, 12, 6, 80),
                              box_part(0, 33, 0, 62, 6, 70)};
    for (int leg = 0; leg < 4; leg++) {
        rig[3 + leg] = box_part(leg < 2 ? -25 : 25, 18, leg % 2 == 0 ? -28 : 28, 8, 24, 8);
        rig[3 + leg].shape = UNDINE_SHAPE_CYLINDER;
    }
    assert_within(displacement(world, compound_hull(world, rig, 7), -25), 2 * 12 * 6 * 80 + 4 * 16 * PI * 19, 0.01);
    undine_part_def spar[] = {box_part(0, 0, 0, 3, 1, 3), box_part(0, 4.5, 0, 0.3f, 8, 0.3f)};
    assert_within(hull_info_of(world, compound_hull(world, spar, 2)).volume, 9.72, 0.01);
    undine_world_destroy(world);
}

TEST(a_punt_of_planks_displaces_its_outer_shape_and_is_dry_inside) {
    undine_world *world = still_sea();
    undine_mesh mast = {sizeof mast,
                        4,
                        (float[]){-0.1f, 0, 0, 0.1f, 0, 0, 0, 0, 0.2f, 0, 5, 0},
                        12,
                        (uint32_t[]){0, 3, 1, 1, 3, 2, 2, 3, 0},
                        3,
                        NULL};
    undine_part_def planks[] = {box_part(0, 0, 0, 1, 1, 1),
                                box_part(0, 0.02, 0, 1.5f, 0.04f, 4),
                                box_part(-0.73, 0.3, 0, 0.04f, 0.6f, 4),
                                box_part(0.73, 0.3, 0, 0.04f, 0.6f, 4),
                                box_part(0, 0.3, 1.98, 1.5f, 0.6f, 0.04f),
                                box_part(0, 0.3, -1.98, 1.5f, 0.6f, 0.04f),
                                box_part(0, 3, 0.1, 3, 3, 0.02f)};
    planks[0].shape = UNDINE_SHAPE_MESH;
    planks[0].mesh = &mast;
    undine_hull hull = compound_hull(world, planks, COUNT_OF(planks));
    undine_hull_info info = hull_info_of(world, hull);
    assert_within(displacement(world, hull, -0.4), 1.5 * 4 * 0.4, 0.01);
    assert_near(info.rigging_height, 4.3, 0.2);
    assert_within(info.open_volume, 1.42 * 3.92 * 0.56, 0.1);
    undine_body_def def = drawing(0.3f, -0.3);
    def.velocity[0] = 2;
    def.moved_by = UNDINE_MOVED_BY_KINEMATIC;
    undine_body punt = launch(world, def, hull);
    run_for(world, 5, 0.5);
    assert_true(isnan(undine_height(world, 10.7, -1.9)));
    assert_false(isnan(undine_height(world, 10.76, 0)) || isnan(undine_height(world, 0, 0)));
    def.keep_dry = 0;
    assert_ok(undine_body_set(world, punt, &def, (undine_hull){0}));
    assert_false(isnan(undine_height(world, 10.7, -1.9)));
    undine_world_destroy(world);
}

TEST(a_draft_gives_a_weight_that_rights_the_hull_from_its_beam_ends) {
    undine_world *world = still_sea();
    undine_mesh mesh = wigley_mesh(10, 1, 0.6f, 0.5f);
    undine_part_def wedge[] = {box_part(0, 0, 0, 1, 1, 4), box_part(0.4, 0.2, 1.5, 2, 0.6f, 1)};
    undine_hull hulls[] = {mesh_hull(world, &mesh), simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, 1),
                           simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 3, 1), compound_hull(world, wedge, 2)};
    for (size_t i = 0; i < COUNT_OF(hulls); i++) {
        undine_body body = launch(world, drawing(0.55f, 0), hulls[i]);
        undine_motion heeled = {.rotation = {0, 0, sin(40 * PI / 180), cos(40 * PI / 180)}};
        assert_ok(undine_bodies_teleport(world, &body, &heeled, 1, sizeof heeled));
        run_for(world, 60, 0.04);
        assert_above(axis_part(motion_of(world, body), 1, 1), cos(PI / 180));
        assert_near(motion_of(world, body).position[1] + hull_info_of(world, hulls[i]).low[1], -0.55, 0.015);
        assert_ok(undine_body_destroy(world, body));
    }
    undine_world_destroy(world);
}

TEST(what_cannot_float_is_refused) {
    undine_world *world = still_sea();
    float corners[] = {0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 2, 1};
    undine_mesh sheet = {sizeof sheet, 4, corners, 12, (const uint32_t[]){0, 1, 2, 1, 3, 2}, 2, NULL};
    undine_hull_def def;
    undine_hull hull;
    undine_hull_def_init(&def, sizeof def);
    def.shape = UNDINE_HULL_SHAPE_MESH;
    assert_int_equal(undine_hull_create(world, &def, &hull), UNDINE_INVALID);
    def.mesh = &sheet;
    assert_int_equal(undine_hull_create(world, &def, &hull), UNDINE_INVALID);
    assert_says(undine_world_error(world), "encloses no volume");
    corners[4] = NAN;
    assert_int_equal(undine_hull_create(world, &def, &hull), UNDINE_INVALID);
    assert_says(undine_world_error(world), "vertex 1 of the mesh is not a number");
    undine_body_def body = drawing(1.5f, 0);
    strcpy(body.name, "crate");
    hull = simple_hull(world, UNDINE_HULL_SHAPE_BOX, 1, 1, 1);
    assert_int_equal(undine_body_create(world, &body, hull, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "body 'crate': draft is 1.5 m, and the hull is only 1 m high");
    body.mass = 0;
    assert_int_equal(undine_body_create(world, &body, hull, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "body 'crate': mass is 0");
    assert_int_equal(undine_body_at(world, 0).id, 0);
    undine_world_destroy(world);
}

TEST(any_heap_of_triangles_is_refused_or_gives_a_closed_hull) {
    undine_world *world = still_sea();
    for (uint64_t seed = 0; seed < 6; seed++) {
        float corners[3 * 90];
        uint32_t indices[90];
        for (uint32_t i = 0; i < 3 * 90; i++) {
            corners[i] = (float)(unit_random(seed, i) * (1 + i % 3));
            indices[i / 3] = i / 3;
        }
        undine_hull_def def;
        undine_hull hull;
        undine_hull_def_init(&def, sizeof def);
        def.shape = UNDINE_HULL_SHAPE_MESH;
        def.mesh = &(undine_mesh){sizeof(undine_mesh), 90, corners, 12, indices, 5 + 5 * seed, NULL};
        if (undine_hull_create(world, &def, &hull) == UNDINE_OK) {
            // Deep down, the least gap in a hull would let the pressure push it aside.
            undine_body body = launch(world, weighing(SEA_WATER, -50), hull);
            run_for(world, 1, 0.1);
            assert_below(length_of(motion_of(world, body).velocity), 0.01);
        }
    }
    assert_int_not_equal(undine_body_at(world, 1).id, 0);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simple_shapes_have_their_volume_and_inertia),
        cmocka_unit_test(wigleys_hull_has_its_hydrostatics_at_every_draft),
        cmocka_unit_test(faces_that_are_reversed_loose_or_missing_change_nothing),
        cmocka_unit_test(a_compound_is_the_union_of_its_parts),
        cmocka_unit_test(a_rigs_round_legs_stay_round_and_a_spar_counts),
        cmocka_unit_test(a_punt_of_planks_displaces_its_outer_shape_and_is_dry_inside),
        cmocka_unit_test(a_draft_gives_a_weight_that_rights_the_hull_from_its_beam_ends),
        cmocka_unit_test(what_cannot_float_is_refused),
        cmocka_unit_test(any_heap_of_triangles_is_refused_or_gives_a_closed_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
