// Worlds of many waters: what the index, the kernels and the partial edits give, against the plain way to each answer.
#include "brook.h"
#include "ledger.h"

#include <stdio.h>

enum { ASKED = 5000 };

typedef struct batch {
    double points[ASKED][3];
    undine_sample answers[ASKED];
} batch;

static double between(uint64_t stream, uint64_t index, double low, double high) {
    return low + (high - low) * unit_random(stream, index);
}

static undine_query query_for(batch *asked, bool has_y) {
    undine_sample *first = asked->answers;
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = ASKED;
    query.x = &asked->points[0][0];
    query.y = has_y ? &asked->points[0][1] : NULL;
    query.z = &asked->points[0][2];
    query.position_stride = sizeof asked->points[0];
    query.height = &first->height;
    query.normal = first->normal;
    query.velocity = first->velocity;
    query.water = &first->water;
    query.ground = &first->ground;
    query.depth = &first->depth;
    query.shore_distance = &first->shore_distance;
    query.lacks_tile = &first->lacks_tile;
    query.height_stride = query.normal_stride = query.velocity_stride = query.water_stride = sizeof *first;
    query.ground_stride = query.depth_stride = query.shore_distance_stride = query.lacks_tile_stride = sizeof *first;
    return query;
}

static void ask(const undine_world *world, batch *asked, bool has_y, undine_water only) {
    undine_query query = query_for(asked, has_y);
    query.only = only;
    assert_ok(undine_query_run(undine_world_surface(world), &query, NULL));
}

static undine_lake_def random_lake(uint64_t seed, double reach) {
    undine_lake_def lake;
    undine_lake_def_init(&lake, sizeof lake);
    snprintf(lake.name, sizeof lake.name, "lake %d", (int)seed);
    lake.center[0] = between(seed, 0, -reach, reach);
    lake.center[1] = between(seed, 1, 100 - reach, 100 + reach);
    lake.level = (float)between(seed, 2, 9.5, 10.3);
    lake.rotation = (float)between(seed, 3, 0, 360);
    lake.outline_ragged = (float)(seed % 2);
    lake.extent[0] = seed % 7 == 0 ? 40 : 6;
    lake.extent[1] = seed % 7 == 0 ? 25 : 9;
    lake.wind_fetch = 30;
    lake.shore_enabled = 0;
    return lake;
}

/// It falls from the brook's plain into the sea, which is at 9 m.
static double plain_and_beach(double x, double z) {
    return flood_plain(x, z) + 0.1 * sin(x / 7) - fmax(z - 130, 0) / 12;
}

static undine_world *estuary(uint32_t simd) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.simd = simd;
    undine_world *world = undine_world_create(&def, NULL);
    undine_ocean_def sea = wind_sea(11, 200000);
    sea.level = 9;
    sea.wind_direction = 170;
    sea.tide_range = 0.6f;
    sea.shore_cell_size = 8;
    assert_ok(undine_ocean_create(world, &sea, NULL));
    add_relief(world, plain_and_beach, 70, -20, 260, 1);
    add_pillar(world, 1, 90, 2);
    for (uint64_t i = 0; i < 12; i++) {
        undine_lake_def lake = random_lake(i, 50);
        lake.level += 1;
        assert_ok(undine_lake_create(world, &lake, NULL));
    }
    add_river(world, carrying("main", 9), (const double[][4]){{0, 10, 0, 9}, {6, 9.8, 70, 12}, {0, 9.1, 155, 14}}, 3);
    add_river(world, carrying("beck", 2), (const double[][4]){{-50, 10.1, 20, 5}, {5, 9.85, 60, 5}}, 2);
    assert_ok(undine_world_bake(world));
    assert_ok(undine_world_set_time(world, 7000));
    return world;
}

/// First in patches down the river, through the surf and past the terrain, and then anywhere.
static void choose_in_estuary(batch *asked) {
    for (uint64_t i = 0; i < ASKED; i++) {
        bool is_in_patch = i < 2560;
        uint64_t patch = i / 64;
        asked->points[i][0] =
            is_in_patch ? between(1, i, -4, 4) + 20.0 * (double)(patch % 2) * (patch > 18) : between(1, i, -80, 80);
        asked->points[i][1] = between(2, i, 8, 12);
        asked->points[i][2] = is_in_patch ? between(3, i, 0, 3) + 7.0 * (double)patch : between(3, i, -30, 230);
    }
    asked->points[ASKED - 1][2] = 900;
}

static int count_in(const undine_world *world, const batch *asked, const char *name) {
    int count = 0;
    for (int i = 0; i < ASKED; i++) {
        const char *own = undine_water_name(undine_world_surface(world), asked->answers[i].water);
        count += own != NULL && strncmp(own, name, strlen(name) + (name[0] == '\0')) == 0;
    }
    return count;
}

TEST(a_batch_on_any_instructions_has_the_bits_of_single_points) {
    static batch asked;
    static undine_sample alone[2][ASKED];
    choose_in_estuary(&asked);
    for (uint32_t turn = 0; turn < 4; turn++) {
        undine_world *world =
            estuary((uint32_t[]){UNDINE_SIMD_SCALAR, UNDINE_SIMD_BITS128, UNDINE_SIMD_BITS256, UNDINE_SIMD_AUTO}[turn]);
        for (int has_y = 0; has_y < 2; has_y++) {
            for (int i = 0; turn == 0 && i < ASKED; i++) {
                undine_query one = query_for(&asked, has_y);
                one.count = 1;
                one.x += 3 * i;
                one.y = has_y ? one.x + 1 : NULL;
                one.z += 3 * i;
                assert_ok(undine_query_run(undine_world_surface(world), &one, NULL));
                alone[has_y][i] = asked.answers[0];
            }
            ask(world, &asked, has_y, (undine_water){0});
            assert_memory_equal(asked.answers, alone[has_y], sizeof asked.answers);
        }
        assert_above(count_in(world, &asked, "main"), 500);
        assert_above(count_in(world, &asked, ""), 500);
        assert_above(count_in(world, &asked, "lake"), 25);
        assert_above(count_in(world, &asked, "beck"), 5);
        undine_world_destroy(world);
    }
}

/// Lakes that overlap, and rivers that join nothing.
static undine_world *lake_district(void) {
    undine_world *world = undine_world_create(NULL, NULL);
    for (uint64_t i = 0; i < 150; i++) {
        undine_lake_def lake = random_lake(i, 100);
        assert_ok(undine_lake_create(world, &lake, NULL));
    }
    for (uint64_t i = 0; i < 4; i++) {
        undine_river_def def = carrying("", 2);
        def.blend_source = def.blend_mouth = 0;
        double x = between(1, i, -80, 80);
        add_river(world, def, (const double[][4]){{x, 10.2, 40, 6}, {between(2, i, -80, 80), 9.6, 120, 8}}, 2);
    }
    return world;
}

TEST(the_highest_of_many_waters_answers_as_if_each_were_asked) {
    static batch all;
    static batch each;
    static undine_sample highest[ASKED];
    undine_world *world = lake_district();
    for (uint64_t i = 0; i < ASKED; i++) {
        all.points[i][0] = between(1, i, -110, 110);
        all.points[i][2] = between(2, i, -10, 210);
    }
    each = all;
    ask(world, &all, false, (undine_water){0});
    for (uint32_t w = 0; undine_water_at(undine_world_surface(world), w).id != 0; w++) {
        ask(world, &each, false, undine_water_at(undine_world_surface(world), w));
        for (int i = 0; i < ASKED; i++) {
            bool wins = highest[i].water.id == 0 || each.answers[i].height > highest[i].height;
            highest[i] = wins ? each.answers[i] : highest[i];
        }
    }
    assert_memory_equal(all.answers, highest, sizeof highest);
    assert_above(count_in(world, &all, "lake"), 1000);
    assert_above(count_in(world, &all, ""), 100);
    undine_world_destroy(world);
}

TEST(a_ray_hits_the_nearest_of_many_waters_as_if_it_were_cast_at_each) {
    undine_world *world = lake_district();
    const undine_surface *surface = undine_world_surface(world);
    int hits = 0;
    for (uint64_t i = 0; i < 150; i++) {
        undine_ray ray = {sizeof ray, .origin = {between(1, i, -150, 150), 11, between(2, i, -50, 250)},
                          .max_distance = 1000};
        ray.direction[0] = (float)(between(3, i, -90, 90) - ray.origin[0]);
        ray.direction[1] = -1.1f;
        ray.direction[2] = (float)(between(4, i, 10, 190) - ray.origin[2]);
        undine_ray nearest = ray;
        for (uint32_t w = 0; undine_water_at(surface, w).id != 0; w++) {
            undine_ray own = ray;
            own.only = undine_water_at(surface, w);
            assert_ok(undine_ray_cast(surface, &own, NULL));
            bool wins = own.hit_water.id != 0 && (nearest.hit_water.id == 0 || own.hit_distance < nearest.hit_distance);
            nearest = wins ? own : nearest;
        }
        assert_ok(undine_ray_cast(surface, &ray, NULL));
        assert_int_equal(ray.hit_water.id, nearest.hit_water.id);
        assert_true(ray.hit_distance == nearest.hit_distance);
        hits += ray.hit_water.id != 0;
    }
    assert_above(hits, 50);
    undine_world_destroy(world);
}

/// Asks for each of some nodes at its own place. Returns how many were compared.
static int check_section(const undine_world *world, undine_water river, uint32_t index, uint32_t columns) {
    const undine_surface *surface = undine_world_surface(world);
    undine_river_section at;
    const undine_flow_node *nodes = NULL;
    assert_ok(undine_river_section_at(surface, river, index, &at, sizeof at, &nodes, NULL));
    int compared = 0;
    for (uint32_t column = 1; column + 1 < columns; column += 3) {
        double across = (at.reach[0] + at.reach[1]) * (double)column / (columns - 1) - at.reach[0];
        const double place[2] = {at.center[0] - across * at.ahead[1], at.center[1] + across * at.ahead[0]};
        double found[2];
        assert_ok(undine_river_locate(surface, river, place, &found[0], &found[1], NULL));
        if (fabs(found[0] - index) < 1e-3) {
            undine_sample sample = sample_over(world, place[0], place[1]);
            assert_near(sample.height, nodes[column].height, 1e-4);
            assert_near(sample.velocity[0], nodes[column].velocity[0], 2e-3);
            assert_near(sample.velocity[2], nodes[column].velocity[1], 2e-3);
            compared++;
        }
    }
    return compared;
}

TEST(the_kernel_finds_the_nodes_that_the_course_does_in_bends_and_far_from_the_origin) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        undine_world *world = world_on(NULL);
        double rows[6][4];
        for (uint64_t i = 0; i < COUNT_OF(rows); i++) {
            rows[i][0] = between(seed, 3 * i, -25, 25) - 3e5 * (double)seed;
            rows[i][1] = 10 - 0.2 * (double)i;
            rows[i][2] = 14.0 * (double)i - 30 + 2e6 * (double)(seed % 2);
            rows[i][3] = between(seed, 3 * i + 1, 3, 12);
        }
        undine_water river = add_river(world, carrying("bends", 5), (const double(*)[4])rows, COUNT_OF(rows));
        undine_river_info made = river_state(world, river);
        int compared = 0;
        for (uint32_t i = 1; i + 1 < made.section_count; i++) {
            compared += check_section(world, river, i, made.node_count);
        }
        assert_above(compared, made.section_count);
        undine_world_destroy(world);
    }
}

enum { PARTS = 9, RIVER_PARTS = 6 };

/// Rivers that run side by side, cross or end in the first, and then lakes. A seed of 0 leaves the part out.
static void put_part(undine_world *world, int part, uint64_t seed) {
    char name[] = {(char)('a' + part), '\0'};
    undine_water old = undine_water_find(undine_world_surface(world), name);
    undine_lake_def lake = random_lake(7 * seed, 45);
    memcpy(lake.name, name, sizeof name);
    double x = part == 0 ? between(seed, 0, -2, 2) : between(seed, 0, -60, 60);
    double z = part == 0 ? 40 : between(seed, 1, 30, 120);
    double end[2] = {part % 2 == 0 && part > 0 ? 0 : x, z + (part == 0 ? 120 : 25)};
    undine_river_point_def points[2];
    fill_points(points, (const double[][4]){{x, brook_level(z), z, 5}, {end[0], brook_level(end[1]), end[1], 5}}, 2);
    undine_river_def river = carrying(name, 0);
    if (seed == 0) {
        assert_true(old.id == 0 || undine_water_destroy(world, old) == UNDINE_OK);
    } else if (part >= RIVER_PARTS) {
        assert_ok(old.id != 0 ? undine_lake_set(world, old, &lake) : undine_lake_create(world, &lake, NULL));
    } else {
        assert_ok(old.id != 0 ? undine_river_set_points(world, old, points, 2, sizeof points[0])
                              : undine_river_create(world, &river, points, 2, sizeof points[0], NULL));
    }
}

static void add_plain(undine_world *world) {
    add_relief(world, flood_plain, 70, 0, 200, 1);
}

TEST(any_series_of_edits_gives_the_rivers_that_are_made_all_at_once) {
    undine_world *edited = world_on(NULL);
    add_plain(edited);
    uint64_t seeds[PARTS] = {0};
    int joined = 0;
    for (uint64_t turn = 0; turn < 36; turn++) {
        int part = turn < PARTS ? (int)turn : (int)between(5, turn, 0, PARTS);
        seeds[part] = turn >= PARTS && turn % 5 == 0 ? 0 : 100 + turn;
        put_part(edited, part, seeds[part]);
        if (turn % 3 != 2) {
            continue;
        }
        // New ground makes every river again.
        undine_world *fresh = world_on(NULL);
        for (int i = PARTS; i-- > 0;) {
            put_part(fresh, i, seeds[i]);
        }
        add_plain(fresh);
        assert_true(undine_world_hash(edited) == undine_world_hash(fresh));
        undine_water beck = undine_water_find(undine_world_surface(fresh), "c");
        joined += beck.id != 0 && river_state(fresh, beck).joins[1].id != 0;
        undine_world_destroy(fresh);
    }
    assert_above(joined, 3);
    undine_world_destroy(edited);
}

/// Most are alone, though they share carved squares. Some cross, and one may end in the lake.
static void add_rills(undine_world *world) {
    undine_lake_def lake = random_lake(7, 0);
    assert_ok(undine_lake_create(world, &lake, NULL));
    for (uint64_t i = 0; i < 24; i++) {
        char name[] = {(char)('a' + i), '\0'};
        double x = 30.0 * (double)(i % 5) - 60 + (i % 7 == 6 ? 22 : 0);
        double z = 8 + 40 * floor((double)i / 5);
        add_river(world, carrying(name, 0),
                  (const double[][4]){{x, brook_level(z), z, 2}, {x, brook_level(z + 12), z + 12, 2}}, 2);
    }
}

TEST(rivers_that_are_added_one_by_one_are_those_that_are_made_together) {
    undine_world *added = world_on(NULL);
    add_plain(added);
    add_rills(added);
    undine_world *together = world_on(NULL);
    add_rills(together);
    add_plain(together);
    assert_true(undine_world_hash(added) == undine_world_hash(together));
    static batch asked[2];
    for (int i = 0; i < 2 * ASKED; i++) {
        asked[i % 2].points[i / 2][0] = between(1, (uint64_t)i / 2, -70, 70);
        asked[i % 2].points[i / 2][2] = between(2, (uint64_t)i / 2, 0, 200);
    }
    ask(added, &asked[0], false, (undine_water){0});
    ask(together, &asked[1], false, (undine_water){0});
    assert_memory_equal(asked[0].answers, asked[1].answers, sizeof asked[0].answers);
    assert_above(count_in(added, &asked[0], "x"), 0);
    undine_world_destroy(added);
    undine_world_destroy(together);
}

static const char *first_name(const undine_world *world) {
    return undine_water_name(undine_world_surface(world), first_water(world));
}

/// One that crosses is short and deep, and cuts the middle of the one before it.
static void fill_ditch(undine_river_point_def points[2], int index, bool crosses) {
    double x = 80.0 * (index - crosses) - 360;
    double level = brook_level(45) - 1;
    const double along[][4] = {{x, brook_level(5), 5, 3}, {x, brook_level(85), 85, 3}};
    const double across[][4] = {{x - 10, level, 45, 3}, {x + 10, level - 0.05, 45, 3}};
    fill_points(points, crosses ? across : along, 2);
}

static void check_tenth_ditch(bool crosses) {
    ledger book = {0};
    undine_world *world = counted_world(&book);
    undine_world *together = world_on(NULL);
    add_relief(world, flood_plain, 400, 0, 90, 2);
    undine_river_def def = carrying("", 0);
    undine_river_point_def points[2];
    const char *name = NULL;
    for (int i = 0; i < 10; i++) {
        fill_ditch(points, i, crosses && i == 9);
        assert_ok(undine_river_create(together, &def, points, 2, sizeof points[0], NULL));
        uint64_t hash = undine_world_hash(world);
        name = i > 0 ? first_name(world) : NULL;
        undine_status status = UNDINE_OUT_OF_MEMORY;
        for (long call = 1; status != UNDINE_OK; call++) {
            assert_true(status == UNDINE_OUT_OF_MEMORY && undine_world_hash(world) == hash);
            book.failing = i == 9 ? book.calls + call : 0;
            status = undine_river_create(world, &def, points, 2, sizeof points[0], NULL);
        }
    }
    assert_ptr_equal(name, first_name(world));
    assert_false(isnan(undine_height(world, crosses ? 287 : 360, 45)));
    add_relief(together, flood_plain, 400, 0, 90, 2);
    assert_true(undine_world_hash(world) == undine_world_hash(together));
    assert_true(undine_height(world, 280, 47.5) == undine_height(together, 280, 47.5));
    undine_world_destroy(together);
    undine_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(a_river_that_joins_nothing_copies_no_list_and_loses_nothing_if_memory_runs_out) {
    check_tenth_ditch(false);
    check_tenth_ditch(true);
}

static float foam_in(const undine_surface *surface, undine_water water) {
    undine_look_def look;
    assert_ok(undine_water_get_look(surface, water, &look, sizeof look, NULL));
    return look.foam_amount;
}

TEST(a_new_look_allocates_nothing_unless_another_surface_must_keep_the_old_one) {
    ledger book = {0};
    undine_world *world = counted_world(&book);
    undine_lake_def lake = random_lake(1, 0);
    undine_water water;
    assert_ok(undine_lake_create(world, &lake, &water));
    undine_look_def look;
    undine_look_def_init(&look, sizeof look);
    look.foam_amount = 0.25f;
    long calls = book.calls;
    assert_ok(undine_water_set_look(world, water, &look));
    assert_int_equal(book.calls, calls);
    undine_surface *held = undine_surface_create(world, UNDINE_USE_QUERIES, NULL);
    assert_ok(undine_surface_evaluate(held, 0, NULL));
    look.foam_amount = 0.5f;
    assert_ok(undine_water_set_look(world, water, &look));
    assert_true(foam_in(held, water) == 0.25f && foam_in(undine_world_surface(world), water) == 0.5f);
    undine_surface_destroy(held);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_on_any_instructions_has_the_bits_of_single_points),
        cmocka_unit_test(the_highest_of_many_waters_answers_as_if_each_were_asked),
        cmocka_unit_test(a_ray_hits_the_nearest_of_many_waters_as_if_it_were_cast_at_each),
        cmocka_unit_test(the_kernel_finds_the_nodes_that_the_course_does_in_bends_and_far_from_the_origin),
        cmocka_unit_test(any_series_of_edits_gives_the_rivers_that_are_made_all_at_once),
        cmocka_unit_test(rivers_that_are_added_one_by_one_are_those_that_are_made_together),
        cmocka_unit_test(a_river_that_joins_nothing_copies_no_list_and_loses_nothing_if_memory_runs_out),
        cmocka_unit_test(a_new_look_allocates_nothing_unless_another_surface_must_keep_the_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
