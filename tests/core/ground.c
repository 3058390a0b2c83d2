#include "sea.h"

static const float cube_vertices[8][3] = {{-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, -1},
                                          {-1, -1, 1},  {1, -1, 1},  {-1, 1, 1},  {1, 1, 1}};
/// The bottom comes last.
static const uint32_t cube_indices[36] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 4, 6, 0, 6, 2,
                                          1, 3, 7, 1, 7, 5, 2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4};

static undine_mesh cube(void) {
    undine_mesh mesh;
    undine_mesh_init(&mesh, sizeof mesh);
    mesh.vertices = cube_vertices[0];
    mesh.vertex_count = 8;
    mesh.indices = cube_indices;
    mesh.triangle_count = 12;
    return mesh;
}

static undine_prop_def prop_of(uint32_t shape, double y, float width, float height, float length) {
    undine_prop_def prop;
    undine_prop_def_init(&prop, sizeof prop);
    prop.shape = shape;
    prop.position[1] = y;
    memcpy(prop.extent, (float[]){width, height, length}, sizeof prop.extent);
    memcpy(prop.scale, (float[]){width / 2, height / 2, length / 2}, sizeof prop.scale);
    return prop;
}

static undine_terrain_def terrain_of(uint32_t columns, uint32_t rows, double x, double z, double cell) {
    undine_terrain_def terrain;
    undine_terrain_def_init(&terrain, sizeof terrain);
    terrain.columns = columns;
    terrain.rows = rows;
    terrain.origin[0] = x;
    terrain.origin[1] = z;
    terrain.cell_size[0] = terrain.cell_size[1] = cell;
    return terrain;
}

/// Without a height if `y` is NaN.
static undine_sample ask(const undine_world *world, double x, double y, double z) {
    undine_sample sample;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = 1;
    query.x = &x;
    query.y = isnan(y) ? NULL : &y;
    query.z = &z;
    query.height = &sample.height;
    query.ground = &sample.ground;
    assert_ok(undine_query_run(undine_world_surface(world), &query, NULL));
    return sample;
}

static undine_world *still_sea(void) {
    undine_ocean_def sea = wind_sea(0, 1000);
    return world_with(&sea);
}

TEST(a_terrain_is_bilinear_to_its_edges_and_dry_above_the_water) {
    // The heights are 0.1 x z - 1 from the first sample, in rows with a gap after each.
    float heights[4][6];
    for (int i = 0; i < 24; i++) {
        int row = i / 6;
        heights[row][i % 6] = i % 6 < 5 ? 0.1f * (float)(2 * (i % 6) * 3 * row) - 1 : NAN;
    }
    undine_terrain_def terrain = terrain_of(5, 4, 1e6, -20, 2);
    terrain.cell_size[1] = 3;
    undine_world *world = still_sea();
    assert_ok(undine_terrain_create(world, &terrain, heights[0], sizeof heights[0], NULL));
    for (int i = 0; i < 500; i++) {
        double x = i == 0 ? 8 : 8 * unit_random(1, i);
        double z = i == 0 ? 9 : 9 * unit_random(2, i);
        undine_sample found = ask(world, 1e6 + x, NAN, z - 20);
        assert_near(found.ground, 0.1 * x * z - 1, 1e-5);
        assert_int_equal(isnan(found.height), found.ground > 0);
        assert_true(isnan(ask(world, 1e6 + x, found.ground - 0.01, z - 20).height));
    }
    assert_true(isnan(ask(world, 1e6 + 8.01, NAN, -15).ground) && ask(world, 1e6 + 8.01, NAN, -15).height == 0);
    undine_world_destroy(world);
}

TEST(the_finest_terrain_counts_and_the_order_of_making_does_not) {
    uint64_t hashes[2];
    for (int order = 0; order < 2; order++) {
        undine_world *world = undine_world_create(NULL, NULL);
        undine_ground made[2];
        for (int i = 0; i < 2; i++) {
            bool fine = i == order;
            undine_terrain_def terrain = terrain_of(2, 2, 0, 0, fine ? 1 : 10);
            assert_ok(undine_terrain_create(world, &terrain, fine ? (float[]){2, 2, 2, 2} : (float[]){5, 5, 5, 5}, 8,
                                            &made[fine]));
        }
        assert_true(ask(world, 0.5, NAN, 0.5).ground == 2 && ask(world, 3, NAN, 3).ground == 5);
        hashes[order] = undine_surface_hash(undine_world_surface(world));
        undine_surface *earlier = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
        assert_ok(undine_surface_evaluate(earlier, 0, NULL));
        assert_ok(undine_ground_destroy(world, made[1]));
        assert_int_equal(undine_ground_destroy(world, made[1]), UNDINE_STALE_HANDLE);
        assert_true(ask(world, 0.5, NAN, 0.5).ground == 5);
        assert_true(undine_surface_hash(undine_world_surface(world)) != hashes[order]);
        assert_true(undine_surface_hash(earlier) == hashes[order]);
        undine_surface_destroy(earlier);
        undine_world_destroy(world);
    }
    assert_true(hashes[0] == hashes[1]);
}

/// The volume between a prop's top and the level of its middle, by the midpoint rule.
static double upper_volume(undine_prop_def prop) {
    undine_world *world = undine_world_create(NULL, NULL);
    undine_mesh mesh = cube();
    assert_ok(undine_prop_create(world, &prop, &mesh, NULL));
    double volume = 0;
    for (int i = 0; i < 200 * 200; i++) {
        float top = ask(world, 0.04 * (i % 200) - 3.98, NAN, 0.04 * floor(i / 200.0) - 3.98).ground;
        volume += isnan(top) ? 0 : 0.04 * 0.04 * (top - prop.position[1]);
    }
    undine_world_destroy(world);
    return volume;
}

TEST(each_shape_has_its_volume_however_it_is_turned) {
    static const double volumes[] = {[UNDINE_SHAPE_BOX] = 2 * 5 * 2,
                                     [UNDINE_SHAPE_SPHERE] = 4 * PI / 3 * 2.5,
                                     [UNDINE_SHAPE_CAPSULE] = 3 * PI + 4 * PI / 3,
                                     [UNDINE_SHAPE_CYLINDER] = 5 * PI,
                                     [UNDINE_SHAPE_MESH] = 2 * 5 * 2};
    static const float rotations[][4] = {{0, 0, 0, 1}, {1, 0, 0, 1}, {0.3f, -0.8f, 0.5f, 0.9f}};
    for (uint32_t i = 0; i < 15; i++) {
        undine_prop_def prop = prop_of(i / 3, 7, 2, 5, 2);
        memcpy(prop.rotation, rotations[i % 3], sizeof prop.rotation);
        // Each is symmetric about its middle.
        assert_within(2 * upper_volume(prop), volumes[i / 3], 0.015);
    }
}

TEST(a_turned_prop_leans_the_way_that_its_quaternion_says) {
    undine_world *world = undine_world_create(NULL, NULL);
    undine_prop_def ramp = prop_of(UNDINE_SHAPE_BOX, 0, 10, 0.001f, 2);
    ramp.rotation[2] = (float)tan(PI / 12); // 30 degrees about +Z raises the end at +X
    assert_ok(undine_prop_create(world, &ramp, NULL, NULL));
    assert_near(ask(world, 3, NAN, 0).ground, 3 * tan(PI / 6), 0.001);
    undine_world_destroy(world);
}

TEST(a_bridge_is_ground_only_for_what_is_on_it_and_a_pier_is_dry) {
    uint32_t flipped[36];
    for (int i = 0; i < 36; i++) {
        flipped[i] = cube_indices[i / 3 * 3 + 2 - i % 3];
    }
    for (int kind = 0; kind < 3; kind++) {
        undine_world *world = still_sea();
        undine_mesh mesh = cube();
        mesh.indices = kind == 2 ? flipped : cube_indices;
        uint32_t shape = kind == 0 ? UNDINE_SHAPE_BOX : UNDINE_SHAPE_MESH;
        undine_prop_def props[] = {prop_of(shape, -5, 40, 2, 40), prop_of(shape, 4, 20, 1, 4),
                                   prop_of(shape, 0, 2, 7, 2)};
        for (int i = 0; i < 3; i++) {
            assert_ok(undine_prop_create(world, &props[i], &mesh, NULL));
        }
        // Both places lie on the diagonals of the mesh's faces.
        assert_true(ask(world, 5, NAN, 1).ground == -4 && ask(world, 5, NAN, 1).height == 0);
        assert_true(ask(world, 5, 9, 1).ground == 4.5f && ask(world, 5, 9, 1).height == 0);
        assert_true(isnan(ask(world, 5, 4, 1).height) && isnan(ask(world, 5, -5, 1).height));
        assert_true(ask(world, 0, NAN, 0).ground == 4.5f && isnan(ask(world, 0, NAN, 0).height));
        assert_true(isnan(ask(world, 0, 9, 0).height) && ask(world, 0, -3.75, 0).height == 0);
        undine_ray ray;
        undine_ray_init(&ray, sizeof ray);
        ray.origin[1] = 20;
        assert_ok(undine_ray_cast(undine_world_surface(world), &ray, NULL));
        assert_int_equal(ray.hit_water.id, 0);
        undine_world_destroy(world);
    }
}

TEST(a_mesh_with_no_underside_is_solid_all_the_way_down) {
    undine_world *world = still_sea();
    undine_mesh mesh = cube();
    mesh.triangle_count = 10;
    undine_prop_def rock = prop_of(UNDINE_SHAPE_MESH, 3, 2, 2, 2);
    assert_ok(undine_prop_create(world, &rock, &mesh, NULL));
    assert_true(ask(world, 0.2, NAN, 0.1).ground == 4 && isnan(ask(world, 0.2, -50, 0.1).height));
    undine_world_destroy(world);
}

TEST(a_face_inside_a_mesh_does_not_open_its_underside) {
    float vertices[11][3] = {[8] = {-1, 0.3f, -1}, {1, 0.3f, -1}, {0, 0.3f, 1}};
    uint32_t indices[39];
    memcpy(vertices, cube_vertices, sizeof cube_vertices);
    memcpy(indices, cube_indices, sizeof cube_indices);
    for (uint32_t flipped = 0; flipped < 2; flipped++) {
        memcpy(&indices[36], (uint32_t[]){8, 9 + flipped, 10 - flipped}, 12);
        undine_world *world = still_sea();
        undine_prop_def boat = prop_of(UNDINE_SHAPE_MESH, 0, 2, 2, 2);
        assert_ok(undine_prop_create(
            world, &boat, &(undine_mesh){sizeof(undine_mesh), 11, vertices[0], 12, indices, 13, NULL}, NULL));
        assert_true(ask(world, 0.1, -50, 0).height == 0 && isnan(ask(world, 0.1, -0.5, 0).height));
        undine_world_destroy(world);
    }
}

TEST(many_props_answer_as_each_would_alone) {
    enum { PROPS = 300 };
    undine_world *world = undine_world_create(NULL, NULL);
    undine_prop_def props[PROPS];
    for (int i = 0; i < PROPS; i++) {
        float size = i % 50 == 0 ? 90 : 4;
        props[i] = prop_of(UNDINE_SHAPE_BOX, 9 * unit_random(1, i) - size, size, 0.1f, size);
        props[i].position[0] = 100 * unit_random(2, i);
        props[i].position[2] = 100 * unit_random(3, i);
        assert_ok(undine_prop_create(world, &props[i], NULL, NULL));
    }
    for (int i = 0; i < 2000; i++) {
        double x = 100 * unit_random(4, i);
        double z = 100 * unit_random(5, i);
        double top = -1000;
        for (const undine_prop_def *prop = props; prop < props + PROPS; prop++) {
            bool over = fmax(fabs(x - prop->position[0]), fabs(z - prop->position[2])) < prop->extent[0] / 2;
            top = over ? fmax(top, prop->position[1] + 0.05) : top;
        }
        assert_near(fmaxf(ask(world, x, NAN, z).ground, -1000), top, 1e-4);
    }
    undine_world_destroy(world);
}

TEST(bad_ground_is_refused_by_name_and_changes_nothing) {
    undine_world *world = still_sea();
    uint64_t hash = undine_surface_hash(undine_world_surface(world));
    size_t memory = undine_world_memory(world);
    undine_terrain_def terrain = terrain_of(2, 2, 0, 0, 1);
    assert_int_equal(undine_terrain_create(world, &terrain, (float[]){0, 0, NAN, 0}, 8, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "column 0 of row 1");
    assert_int_equal(undine_terrain_create(world, &terrain, (float[]){0, 0, 0, 0}, 4, NULL), UNDINE_INVALID);
    undine_prop_def prop = prop_of(UNDINE_SHAPE_MESH, 0, 1, 1, 1);
    undine_mesh mesh = cube();
    assert_int_equal(undine_prop_create(world, &prop, NULL, NULL), UNDINE_INVALID);
    mesh.vertex_count = 7;
    assert_int_equal(undine_prop_create(world, &prop, &mesh, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "uses vertex 7");
    mesh = cube();
    mesh.vertices = (float[24]){[4] = NAN};
    assert_int_equal(undine_prop_create(world, &prop, &mesh, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "vertex 1 of the mesh");
    prop.rotation[3] = 0;
    assert_int_equal(undine_prop_create(world, &prop, &mesh, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "rotation is zero");
    assert_true(undine_surface_hash(undine_world_surface(world)) == hash && undine_world_memory(world) < memory + 500);
    undine_world_destroy(world);
}

static void *allocate_some(void *left, size_t bytes) {
    return (*(int *)left)-- != 0 ? malloc(bytes) : NULL;
}

static void release_any(void *left, void *memory) {
    (void)left;
    free(memory);
}

TEST(each_allocation_can_fail) {
    undine_status status = UNDINE_OUT_OF_MEMORY;
    int failures = 0;
    for (; status != UNDINE_OK; failures++) {
        int left = -1;
        undine_world_def def;
        undine_world_def_init(&def, sizeof def);
        def.allocator = &(undine_allocator){allocate_some, release_any, &left};
        undine_world *world = undine_world_create(&def, NULL);
        undine_prop_def prop = prop_of(UNDINE_SHAPE_MESH, 0, 2, 2, 2);
        undine_mesh mesh = cube();
        left = failures;
        status = undine_prop_create(world, &prop, &mesh, NULL);
        assert_true(status == UNDINE_OK || status == UNDINE_OUT_OF_MEMORY);
        assert_int_equal(isnan(ask(world, 0, NAN, 0).ground), status != UNDINE_OK);
        undine_world_destroy(world);
    }
    assert_above(failures, 5);
}

TEST(props_come_all_at_once_or_not_at_all_from_inside_a_games_own_structs) {
    struct {
        undine_prop_def def;
        double secret;
    } rocks[3];
    undine_world *worlds[2] = {undine_world_create(NULL, NULL), undine_world_create(NULL, NULL)};
    undine_ground singly[3];
    undine_ground together[3];
    undine_mesh mesh = cube();
    for (int i = 0; i < 3; i++) {
        rocks[i].def = prop_of(i == 1 ? UNDINE_SHAPE_SPHERE : UNDINE_SHAPE_MESH, 3 * i, 2, 2, 2);
        assert_ok(undine_prop_create(worlds[0], &rocks[i].def, &mesh, &singly[i]));
    }
    assert_int_equal(undine_props_create(worlds[1], &rocks[0].def, 3, 8, &mesh, 0, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(worlds[1]), "the stride of the props is 8");
    rocks[2].def.extent[1] = 0;
    assert_int_equal(undine_props_create(worlds[1], &rocks[0].def, 3, sizeof rocks[0], &mesh, 0, NULL), UNDINE_INVALID);
    assert_says(undine_world_error(worlds[1]), "prop 2: extent[1]: size is 0");
    assert_true(isnan(ask(worlds[1], 0, NAN, 0).ground));
    rocks[2].def.extent[1] = 2;
    assert_ok(undine_props_create(worlds[1], &rocks[0].def, 3, sizeof rocks[0], &mesh, 0, together));
    assert_memory_equal(singly, together, sizeof singly);
    assert_true(undine_world_hash(worlds[0]) == undine_world_hash(worlds[1]));
    const undine_ground twice[] = {together[0], together[2], together[0]};
    assert_int_equal(undine_grounds_destroy(worlds[1], twice, 3, sizeof twice[0]), UNDINE_INVALID);
    assert_says(undine_world_error(worlds[1]), "named twice");
    assert_true(undine_world_hash(worlds[0]) == undine_world_hash(worlds[1]));
    assert_ok(undine_grounds_destroy(worlds[1], together, 2, 2 * sizeof together[0]));
    assert_int_equal(undine_grounds_destroy(worlds[1], together + 1, 2, sizeof together[0]), UNDINE_STALE_HANDLE);
    assert_true(undine_ground_destroy(worlds[0], singly[0]) == UNDINE_OK &&
                undine_ground_destroy(worlds[0], singly[2]) == UNDINE_OK);
    assert_true(undine_world_hash(worlds[0]) == undine_world_hash(worlds[1]));
    undine_world_destroy(worlds[0]);
    undine_world_destroy(worlds[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terrain_is_bilinear_to_its_edges_and_dry_above_the_water),
        cmocka_unit_test(the_finest_terrain_counts_and_the_order_of_making_does_not),
        cmocka_unit_test(each_shape_has_its_volume_however_it_is_turned),
        cmocka_unit_test(a_turned_prop_leans_the_way_that_its_quaternion_says),
        cmocka_unit_test(a_bridge_is_ground_only_for_what_is_on_it_and_a_pier_is_dry),
        cmocka_unit_test(a_mesh_with_no_underside_is_solid_all_the_way_down),
        cmocka_unit_test(a_face_inside_a_mesh_does_not_open_its_underside),
        cmocka_unit_test(many_props_answer_as_each_would_alone),
        cmocka_unit_test(bad_ground_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(each_allocation_can_fail),
        cmocka_unit_test(props_come_all_at_once_or_not_at_all_from_inside_a_games_own_structs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
