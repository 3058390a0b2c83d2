// Where water is, and the jobs that find it out.
#include "coast.h"
#include "ledger.h"

/// Two hollows 2 m under the sea, behind a dune of 0.5 m and one of 4 m.
static double dunes(double x, double z) {
    double crest = x < 0 ? 0.5 : 4;
    return fabs(x) < 4 || fabs(x) > 70 || z > 50 ? fmin(z / 10, 6) + (z > 0 ? 4 : 0)
                                                 : fmax(fmin(z / 10, crest - (z - 10 * crest) / 2), z > 0 ? -2 : -99);
}

static undine_world *behind_dunes(float swell) {
    undine_ocean_def sea = swell_sea(swell, 9, 1000);
    sea.shore_cell_size = 6;
    return coast_with(&sea, dunes, 80, -150, 70, 1);
}

static int wet_times(undine_world *world, double x, double z) {
    int count = 0;
    for (int t = 0; t < 100; t++) {
        assert_ok(undine_world_set_time(world, 1.3 * t));
        undine_sample at = sample_over(world, x, z);
        count += at.water.id != 0;
        assert_true(at.water.id == 0 || at.depth < 0.5f);
    }
    return count;
}

TEST(a_hollow_is_dry_until_a_wave_or_the_level_tops_its_dune) {
    undine_world *world = behind_dunes(0.1f);
    assert_int_equal(wet_times(world, -30, 15), 0);
    undine_ocean_def sea = swell_sea(2, 9, 1000);
    assert_ok(undine_ocean_set(world, first_water(world), &sea));
    assert_in_range(wet_times(world, -30, 15), 10, 99);
    assert_true(sample_over(world, 30, 49).ground < 0.1f);
    sea = swell_sea(0, 9, 1000);
    sea.level = 0.7f;
    assert_ok(undine_ocean_set(world, first_water(world), &sea));
    assert_near(sample_over(world, -30, 15).depth, 2.7, 1e-4);
    assert_int_equal(sample_over(world, 30, 49).water.id, 0);
    sea.shore_enabled = 0;
    assert_ok(undine_ocean_set(world, first_water(world), &sea));
    assert_int_not_equal(sample_over(world, 30, 49).water.id, 0);
    undine_world_destroy(world);
}

TEST(queries_give_the_depth_and_the_distance_to_the_shore_and_the_floor_falls_away) {
    undine_ocean_def sea = swell_sea(0, 9, 1000);
    undine_world *world = coast_with(&sea, plane_beach, 100, -100, 60, 2);
    for (int z = -90; z < 20; z += 20) {
        assert_near(sample_over(world, 7, z).shore_distance, -z, 0.3);
        assert_true(z < 0 ? fabs(sample_over(world, 7, z).depth + z / 20.0) < 1e-4
                          : isnan(sample_over(world, 7, z).depth));
    }
    assert_near(sample_over(world, 0, -120).depth, 7, 0.5);
    assert_above(sample_over(world, 0, -230).depth, 100);
    assert_near(sample_over(world, 0, 100).shore_distance, 40, 3); // behind the land
    assert_near(sample_over(world, 0, -5000).depth, 1000, 0);
    assert_near(sample_over(world, 0, -5000).shore_distance, 5000, 1);
    undine_world_destroy(world);
}

/// Hollows round x = -40 and 40, with a saddle of 40 m between them. The second drains over a pass of 42 m.
static double hollows(double x, double z) {
    double bowls = 32 + 8 * (pow(fabs(x) - 40, 2) + z * z) / 1600;
    return fmin(bowls, x > 40 && fabs(z) < 1 ? 42 - fabs(x - 90) / 50 : 46);
}

static undine_water add_tarn(undine_world *world, float level) {
    undine_lake_def lake;
    undine_lake_def_init(&lake, sizeof lake);
    lake.shape = UNDINE_LAKE_SHAPE_BASIN;
    lake.wind_speed = 0;
    lake.level = level;
    lake.center[0] = -10; // on the bank
    lake.extent[0] = 230;
    lake.extent[1] = 130;
    undine_water water;
    assert_ok(undine_lake_create(world, &lake, &water));
    return water;
}

static undine_shore_info shore_of(const undine_world *world, undine_water water) {
    undine_shore_info shore;
    assert_ok(undine_shore_describe(undine_world_surface(world), water, &shore, sizeof shore, NULL));
    return shore;
}

TEST(a_basin_fills_its_own_hollow_follows_its_level_and_knows_its_leak) {
    undine_world *world = undine_world_create(NULL, NULL);
    add_relief(world, hollows, 160, -80, 80, 1);
    undine_water tarn = add_tarn(world, 35);
    assert_ok(undine_world_bake(world));
    assert_true(undine_height(world, -40, 0) == 35 && isnan(undine_height(world, 40, 0)));
    undine_shore_info shore = shore_of(world, tarn);
    assert_near(shore.leak_level, 42, 1e-4);
    assert_near(hypot(shore.leak_place[0] - 90, shore.leak_place[1]), 0, 1.5);
    undine_lake_def lake;
    assert_ok(undine_lake_get(undine_world_surface(world), tarn, &lake, sizeof lake, NULL));
    lake.level = 40.5f;
    assert_ok(undine_lake_set(world, tarn, &lake));
    assert_true(undine_height(world, 40, 0) == 40.5f && undine_world_needs_bake(world));
    undine_world_destroy(world);
}

static void raise_sample(undine_world *world, uint32_t column, uint32_t row, float height) {
    undine_ground ground = undine_terrain_at(undine_world_surface(world), 0);
    assert_ok(undine_terrain_set_region(world, ground, (uint32_t[]){column, row}, (uint32_t[]){1, 1}, &height,
                                        sizeof height));
}

TEST(after_a_change_of_ground_only_what_depends_on_it_is_baked_again) {
    undine_world *world = behind_dunes(1);
    raise_sample(world, 80, 215, 30);
    assert_true(sample_over(world, 0, 65).ground == 30 && undine_world_needs_bake(world));
    assert_ok(undine_world_bake(world));
    assert_int_equal(shore_of(world, first_water(world)).reused_parts, 1);
    for (uint32_t column = 70; column < 90; column++) {
        raise_sample(world, column, 50, 2);
    }
    assert_ok(undine_world_bake(world));
    assert_int_equal(shore_of(world, first_water(world)).reused_parts, 0);
    undine_ground ground = undine_terrain_at(undine_world_surface(world), 0);
    assert_int_equal(
        undine_terrain_set_region(world, ground, (uint32_t[]){160, 0}, (uint32_t[]){2, 1}, (float[]){1, 1}, 8),
        UNDINE_INVALID);
    assert_int_equal(
        undine_terrain_set_region(world, ground, (uint32_t[]){0, 0}, (uint32_t[]){2, 1}, (float[]){1, NAN}, 8),
        UNDINE_INVALID);
    assert_false(undine_world_needs_bake(world));
    undine_world_destroy(world);

    world = undine_world_create(NULL, NULL);
    add_relief(world, hollows, 160, -80, 80, 2);
    undine_water tarn = add_tarn(world, 35);
    assert_ok(undine_world_bake(world));
    raise_sample(world, 159, 3, 99);
    assert_ok(undine_world_bake(world));
    assert_int_equal(shore_of(world, tarn).reused_parts, 2);
    undine_world_destroy(world);
}

static undine_world *unbaked_beach(undine_world *world) {
    undine_ocean_def sea = swell_sea(1, 9, 1000);
    sea.shore_cell_size = 20;
    assert_ok(undine_ocean_create(world, &sea, NULL));
    add_relief(world, plane_beach, 40, -80, 20, 4);
    return world;
}

static int cancel_halfway(void *last, float done) {
    assert_true(done >= *(float *)last && done <= 1);
    *(float *)last = done;
    return done < 0.5f;
}

TEST(a_job_reports_can_be_cancelled_and_changes_nothing_until_it_is_committed) {
    undine_world *world = unbaked_beach(undine_world_create(NULL, NULL));
    uint64_t before = undine_world_hash(world);
    undine_bake *bake = undine_bake_create(world, NULL);
    assert_int_equal(undine_bake_run(bake, cancel_halfway, &(float){0}, NULL), UNDINE_CANCELLED);
    assert_int_equal(undine_bake_commit(world, bake), UNDINE_INVALID);
    assert_ok(undine_bake_run(bake, NULL, NULL, NULL));
    assert_true(undine_world_hash(world) == before && undine_world_needs_bake(world));
    assert_ok(undine_bake_commit(world, bake));
    assert_true(undine_world_hash(world) != before && !undine_world_needs_bake(world));
    undine_bake_destroy(bake);

    static unsigned char bytes[1 << 16];
    size_t size = 0;
    uint64_t baked = undine_world_hash(world);
    assert_ok(undine_world_save(world, 0, bytes, sizeof bytes, &size, NULL));
    undine_ocean_def other = swell_sea(2, 7, 1000);
    assert_ok(undine_ocean_set(world, first_water(world), &other));
    assert_ok(undine_world_restore(world, bytes, size));
    assert_true(undine_world_hash(world) == baked);
    undine_world_destroy(world);
}

/// Returns how many parts came from the bytes, or -1 if they were refused. The result is the same either way.
static int parts_taken(const unsigned char *bytes, size_t size, uint64_t hash) {
    undine_world *world = unbaked_beach(undine_world_create(NULL, NULL));
    undine_bake *bake = undine_bake_create(world, NULL);
    undine_status offered = undine_bake_offer(bake, bytes, size, NULL);
    assert_ok(undine_bake_run(bake, NULL, NULL, NULL));
    assert_ok(undine_bake_commit(world, bake));
    assert_true(undine_world_hash(world) == hash);
    int taken = offered == UNDINE_OK ? (int)shore_of(world, first_water(world)).reused_parts : -1;
    undine_bake_destroy(bake);
    undine_world_destroy(world);
    return taken;
}

TEST(a_stored_bake_is_used_only_if_it_is_whole_and_of_the_same_ground) {
    static unsigned char bytes[1 << 18];
    size_t size = 0;
    undine_world *world = unbaked_beach(undine_world_create(NULL, NULL));
    assert_ok(undine_world_bake(world));
    uint64_t hash = undine_world_hash(world);
    assert_ok(undine_world_save_bake(world, bytes, sizeof bytes, &size, NULL));
    assert_int_equal(parts_taken(bytes, size, hash), 2);
    assert_int_equal(parts_taken(bytes, size - 1, hash), -1);
    bytes[size / 2] ^= 4;
    assert_int_equal(parts_taken(bytes, size, hash), -1);
    raise_sample(world, 10, 10, 3);
    assert_ok(undine_world_bake(world));
    assert_ok(undine_world_save_bake(world, bytes, sizeof bytes, &size, NULL));
    assert_int_equal(parts_taken(bytes, size, hash), 0);
    undine_world_destroy(world);
}

TEST(each_failed_allocation_of_a_bake_changes_nothing) {
    ledger book = {0};
    undine_world *world = unbaked_beach(counted_world(&book));
    uint64_t before = undine_world_hash(world);
    long failures = 0;
    for (book.failing = book.calls + 1; undine_world_bake(world) != UNDINE_OK;
         book.failing = book.calls + ++failures + 1) {
        assert_int_equal(undine_world_error(world)->status, UNDINE_OUT_OF_MEMORY);
        assert_true(undine_world_hash(world) == before);
    }
    assert_above(failures, 10);
    book.failing = 0;
    long calls = book.calls;
    assert_ok(undine_world_set_time(world, 5));
    assert_true(sample_over(world, 0, -10).depth > 0 && book.calls == calls);
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(tiles_refine_the_ground_in_any_order_and_a_query_says_where_it_lacks_one) {
    undine_ocean_def sea = swell_sea(1, 9, 1000);
    sea.shore_cell_size = 20;
    undine_world *world = world_with(&sea);
    undine_terrain_def def = {sizeof def, 2, 2, UNDINE_TERRAIN_ROLE_COARSE, {-100, -100}, {200, 200}};
    assert_ok(undine_terrain_create(world, &def, (float[]){-5, -5, 5, 5}, 8, NULL));
    assert_ok(undine_world_bake(world));
    uint64_t hash = undine_world_hash(world);
    undine_sample before = sample_over(world, 5, -35);
    assert_true(before.lacks_tile == 1 && sample_over(world, 500, 0).lacks_tile == 0);
    undine_ground tiles[2];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 2; i++) {
            float height = i == round ? -3 : -2.5f;
            def = (undine_terrain_def){sizeof def, 2, 2, UNDINE_TERRAIN_ROLE_TILE, {i == round ? 0 : 4, -40}, {10, 10}};
            assert_ok(undine_terrain_create(world, &def, (float[]){height, height, height, height}, 8, &tiles[i]));
        }
        undine_sample with = sample_over(world, 5, -35);
        assert_true(with.lacks_tile == 0 && with.ground == -2.5f && with.height == before.height);
        assert_true(undine_world_hash(world) == hash && !undine_world_needs_bake(world));
        assert_ok(undine_ground_destroy(world, tiles[0]));
        assert_ok(undine_ground_destroy(world, tiles[1]));
    }
    undine_world_destroy(world);
}

TEST(water_passes_under_a_pontoon) {
    undine_ocean_def sea = wind_sea(0, 1000);
    sea.shore_surf = 0;
    undine_world *world = world_with(&sea);
    add_relief(world, plane_beach, 20, -80, 10, 1);
    undine_prop_def pontoon;
    undine_prop_def_init(&pontoon, sizeof pontoon);
    memcpy(pontoon.position, (double[]){0, 0, -60}, sizeof pontoon.position);
    memcpy(pontoon.extent, (float[]){12, 1, 12}, sizeof pontoon.extent);
    assert_ok(undine_prop_create(world, &pontoon, NULL, NULL));
    assert_ok(undine_world_bake(world));
    undine_sample under;
    assert_ok(undine_surface_sample(undine_world_surface(world), (undine_water){0}, (double[]){0, -2, -60}, &under,
                                    sizeof under, NULL));
    assert_near(under.height, 0, 1e-4);
    undine_world_destroy(world);
}

TEST(each_change_of_a_lakes_outline_needs_a_bake) {
    static const char *const names[] = {"outline.ragged", "outline.seed", "rotation", "center", "size"};
    static const double values[] = {1, 5, 10, 3, 150};
    undine_world *world = undine_world_create(NULL, NULL);
    add_relief(world, hollows, 160, -80, 80, 4);
    undine_water tarn = add_tarn(world, 35);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        undine_lake_def lake;
        assert_ok(undine_world_bake(world));
        assert_ok(undine_lake_get(undine_world_surface(world), tarn, &lake, sizeof lake, NULL));
        assert_ok(undine_settings_set(undine_lake_settings(), &lake, names[i], (double[]){values[i], values[i]},
                                      undine_settings_find(undine_lake_settings(), names[i])->count, NULL));
        assert_ok(undine_lake_set(world, tarn, &lake));
        assert_true(undine_world_needs_bake(world));
    }
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_passes_under_a_pontoon),
        cmocka_unit_test(a_hollow_is_dry_until_a_wave_or_the_level_tops_its_dune),
        cmocka_unit_test(queries_give_the_depth_and_the_distance_to_the_shore_and_the_floor_falls_away),
        cmocka_unit_test(a_basin_fills_its_own_hollow_follows_its_level_and_knows_its_leak),
        cmocka_unit_test(after_a_change_of_ground_only_what_depends_on_it_is_baked_again),
        cmocka_unit_test(a_job_reports_can_be_cancelled_and_changes_nothing_until_it_is_committed),
        cmocka_unit_test(a_stored_bake_is_used_only_if_it_is_whole_and_of_the_same_ground),
        cmocka_unit_test(each_failed_allocation_of_a_bake_changes_nothing),
        cmocka_unit_test(tiles_refine_the_ground_in_any_order_and_a_query_says_where_it_lacks_one),
        cmocka_unit_test(each_change_of_a_lakes_outline_needs_a_bake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
