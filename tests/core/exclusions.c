#include "sea.h"

static const float unturned[4] = {0, 0, 0, 1};

/// |x| + |y| + |z| < 1.
static const float octahedron[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
static const uint32_t faces[24] = {0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5};

static undine_status exclude(undine_world *world, uint32_t shape, const float *vertices, undine_exclusion *made) {
    undine_mesh mesh = {sizeof mesh, 6, vertices, 3 * sizeof(float), faces, 8, NULL};
    undine_exclusion_def def;
    undine_exclusion_def_init(&def, sizeof def);
    def.shape = shape;
    memcpy(def.extent, (float[]){8, 4, 2}, sizeof def.extent);
    memcpy(def.scale, (float[]){4, 2, 1}, sizeof def.scale);
    return undine_exclusion_create(world, &def, &mesh, made);
}

static undine_world *still_sea(void) {
    undine_ocean_def sea = wind_sea(0, 1000);
    return world_with(&sea);
}

static bool is_wet(const undine_surface *surface, const double point[3], bool with_y, uint32_t ignore) {
    undine_water water;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = 1;
    query.ignore = ignore;
    query.x = &point[0];
    query.y = with_y ? &point[1] : NULL;
    query.z = &point[2];
    query.water = &water;
    assert_ok(undine_query_run(surface, &query, NULL));
    return water.id != 0;
}

/// Under 1 inside a shape whose half sizes are 4, 2 and 1.
static double measure(uint32_t shape, double x, double y, double z) {
    double cap = fmax(fabs(y) - 1, 0);
    x = fabs(x) / 4;
    y = fabs(y) / 2;
    z = fabs(z);
    return (double[]){fmax(x, fmax(y, z)), sqrt(x * x + y * y + z * z), sqrt(x * x + cap * cap + z * z),
                      fmax(hypot(x, z), y), x + y + z}[shape];
}

TEST(each_shape_is_dry_exactly_inside_wherever_it_is_moved) {
    for (uint32_t shape = 0; shape <= UNDINE_SHAPE_MESH; shape++) {
        undine_world *world = still_sea();
        const undine_surface *surface = undine_world_surface(world);
        undine_exclusion hull;
        assert_ok(exclude(world, shape, octahedron[0], &hull));
        int dry = 0;
        for (int i = 0; i < 3000; i++) {
            double roll = 2 * PI * unit_random(0, i);
            double middle[3] = {1e6 + i, -1, -2e5};
            assert_ok(undine_exclusion_move(world, hull, (undine_body){0}, middle,
                                            (float[]){0, 0, sinf(roll / 2), cosf(roll / 2)}));
            bool with_y = i % 2 == 0;
            double x = 8 * unit_random(1, i) - 4;
            double y = with_y ? 0.99 - 4 * unit_random(2, i) : 1;
            double z = 2.4 * unit_random(3, i) - 1.2;
            double within = measure(shape, x * cos(roll) + y * sin(roll), y * cos(roll) - x * sin(roll), z);
            double point[3] = {middle[0] + x, middle[1] + y, middle[2] + z};
            // Facets lie outside the round shapes, and farthest where one is stretched.
            double facets = (double[]){0, 0, 0.25, 0.04, 0}[shape];
            assert_true((within > 1 - 1e-4 && within < 1 + 1e-4 + facets) ||
                        is_wet(surface, point, with_y, 0) == (within > 1));
            assert_true(is_wet(surface, point, with_y, UNDINE_IGNORE_EXCLUSIONS));
            dry += within < 1;
        }
        assert_near(dry, 1000, 850);
        undine_world_destroy(world);
    }
}

TEST(a_ray_passes_through_the_hole_in_the_surface) {
    undine_world *world = still_sea();
    assert_ok(exclude(world, UNDINE_SHAPE_BOX, NULL, NULL));
    for (int i = 0; i < 4; i++) {
        undine_ray ray;
        undine_ray_init(&ray, sizeof ray);
        ray.origin[0] = i < 2 ? 3.9 : 4.1;
        ray.origin[1] = i % 2 == 0 ? 5 : -5;
        memcpy(ray.direction, (float[]){0, (float)-ray.origin[1], 0}, sizeof ray.direction);
        assert_ok(undine_ray_cast(undine_world_surface(world), &ray, NULL));
        assert_int_equal(ray.hit_water.id != 0, i >= 2);
    }
    undine_world_destroy(world);
}

TEST(the_hash_follows_a_move_and_another_surface_waits_to_be_evaluated) {
    undine_world *world = still_sea();
    uint64_t empty = undine_surface_hash(undine_world_surface(world));
    undine_exclusion hull;
    assert_ok(exclude(world, UNDINE_SHAPE_SPHERE, NULL, &hull));
    uint64_t before = undine_surface_hash(undine_world_surface(world));
    undine_surface *other = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
    assert_ok(undine_surface_evaluate(other, 0, NULL));
    size_t memory = undine_world_memory(world);
    assert_ok(undine_exclusion_move(world, hull, (undine_body){0}, (double[]){50, 0, 0}, unturned));
    assert_int_equal(undine_world_memory(world), memory);
    assert_true(before != empty && before != undine_surface_hash(undine_world_surface(world)));
    assert_true(isnan(undine_surface_height(other, 0, 0)) && undine_height(world, 0, 0) == 0);
    assert_ok(undine_surface_evaluate(other, 0, NULL));
    assert_true(isnan(undine_surface_height(other, 50, 0)) && undine_surface_height(other, 0, 0) == 0);
    assert_ok(undine_exclusion_destroy(world, hull));
    assert_true(undine_surface_hash(undine_world_surface(world)) == empty);
    assert_int_not_equal(undine_exclusion_move(world, hull, (undine_body){0}, (double[]){0, 0, 0}, unturned),
                         UNDINE_OK);
    undine_surface_destroy(other);
    undine_world_destroy(world);
}

TEST(a_dented_mesh_and_a_bad_pose_are_refused_and_change_nothing) {
    undine_world *world = still_sea();
    undine_exclusion hull;
    assert_ok(exclude(world, UNDINE_SHAPE_MESH, octahedron[0], &hull));
    uint64_t before = undine_surface_hash(undine_world_surface(world));
    float dented[6][3];
    memcpy(dented, octahedron, sizeof dented);
    dented[2][1] = -0.5f;
    assert_int_equal(exclude(world, UNDINE_SHAPE_MESH, dented[0], NULL), UNDINE_INVALID);
    assert_says(undine_world_error(world), "convex");
    assert_int_equal(undine_exclusion_move(world, hull, (undine_body){0}, (double[]){NAN, 0, 0}, unturned),
                     UNDINE_INVALID);
    assert_int_equal(undine_exclusion_move(world, hull, (undine_body){0}, (double[]){1, 0, 0}, (float[4]){0}),
                     UNDINE_INVALID);
    assert_true(undine_surface_hash(undine_world_surface(world)) == before);
    undine_world_destroy(world);
}

TEST(hundreds_of_every_size_are_found_as_they_come_move_and_go) {
    enum { COUNT = 300 };
    static undine_exclusion_def defs[COUNT];
    undine_exclusion handles[COUNT] = {0};
    undine_world *world = still_sea();
    undine_surface *other = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
    int dry = 0;
    for (uint64_t turn = 0; turn < 3000; turn++) {
        size_t i = (size_t)(COUNT * unit_random(0, turn));
        if (handles[i].id == 0) {
            undine_exclusion_def_init(&defs[i], sizeof defs[i]);
            defs[i].extent[0] = defs[i].extent[2] = (float)pow(150, unit_random(1, turn));
            assert_ok(undine_exclusion_create(world, &defs[i], NULL, &handles[i]));
        }
        defs[i].position[0] = 1000 * unit_random(2, turn) - 500;
        defs[i].position[2] = 1000 * unit_random(3, turn) - 500;
        assert_ok(undine_exclusion_move(world, handles[i], (undine_body){0}, defs[i].position, unturned));
        if (turn % 4 == 0) {
            assert_ok(undine_exclusion_destroy(world, handles[i]));
            handles[i].id = 0;
        }
        const undine_exclusion_def *near = &defs[(size_t)(COUNT * unit_random(4, turn))];
        double x = near->position[0] + near->extent[0] * (1.4 * unit_random(5, turn) - 0.7) + 1e-3;
        double z = near->position[2] + near->extent[0] * (1.4 * unit_random(6, turn) - 0.7);
        bool is_inside = false;
        for (size_t j = 0; j < COUNT; j++) {
            is_inside |= handles[j].id != 0 &&
                         fmax(fabs(x - defs[j].position[0]), fabs(z - defs[j].position[2])) < defs[j].extent[0] / 2;
        }
        assert_ok(undine_surface_evaluate(other, 0, NULL));
        assert_true(!isnan(undine_height(world, x, z)) != is_inside &&
                    !isnan(undine_surface_height(other, x, z)) != is_inside);
        dry += is_inside;
    }
    assert_near(dry, 1500, 900);
    undine_surface_destroy(other);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_is_dry_exactly_inside_wherever_it_is_moved),
        cmocka_unit_test(a_ray_passes_through_the_hole_in_the_surface),
        cmocka_unit_test(the_hash_follows_a_move_and_another_surface_waits_to_be_evaluated),
        cmocka_unit_test(a_dented_mesh_and_a_bad_pose_are_refused_and_change_nothing),
        cmocka_unit_test(hundreds_of_every_size_are_found_as_they_come_move_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
