// Lower qualities show the same water, and each knob works alone.
#include "coast.h"
#include "game.h"

static picture drawn;
static picture other;

static void light(host *game) {
    triple_store(game->view.sun_irradiance, triple_of(200));
    triple_store(game->view.sun_direction, (triple){0.3f, 0.6f, 1});
    triple_store(game->view.sky_color, triple_of(20));
}

static void use_quality(host *game, const stage_quality *quality, gl_disguise disguise) {
    host_set_quality(game, quality);
    host_add_metered_renderer(game, disguise);
}

static void assert_alike(double share) {
    for (int channel = 0; channel < 3; channel++) {
        assert_within(picture_mean(&drawn, channel), picture_mean(&other, channel), share);
    }
}

TEST(low_draws_the_same_sea_in_one_pass_with_no_target_of_the_screens_size) {
    host game;
    undine_ocean_def sea = wind_sea(7, 1e5f);
    host_open(&game, &sea);
    light(&game);
    host_aim(&game, 5, -25);
    game.boxes[game.box_count++] = (box){{-1, -9, 90}, {1, 9, 91}, 0};
    use_quality(&game, &tank_quality, (gl_disguise){0});
    host_draw(&game, 3, &other);
    use_quality(&game, &low_quality, (gl_disguise){0});
    host_draw(&game, 3, &drawn);
    assert_alike(0.08);
    assert_below(picture_difference(&drawn, &other, 2), 0.5 * picture_deviation(&other, 2));

    // The waves of that time are there, which leaves the sky's mean, the box that tells if the water is hidden, and the
    // surface.
    gl_meter_take();
    game.gl.Viewport(0, 0, WIDTH / 2, HEIGHT / 2);
    host_draw(&game, 3, &drawn);
    gl_counts counts = gl_meter_take();
    assert_int_equal(counts.draws, 3);
    assert_int_equal(counts.allocations, 0);
    host_close(&game);
}

static void open_pool(host *game) {
    host_open_tank(game, 0);
    undine_ocean_def sea = wind_sea(0, 3000);
    sea.depth = 2;
    assert_ok(undine_ocean_set(game->world, game->water, &sea));
    game->boxes[0].mark = 100;
    triple_store(game->view.sky_color, triple_of(1e-3f));
}

TEST(a_floor_is_dimmed_through_blended_water_as_beer_and_lambert_say) {
    static const float absorption[3] = {0.3f, 0.1f, 0.02f};
    static const gl_disguise drivers[] = {{0}, {.lacks_extension = "GL_EXT_blend_func_extended"}};
    const int middle = PIXELS / 2 + WIDTH / 2;
    host game;
    open_pool(&game);
    host_aim(&game, 4, -90);
    for (size_t one_factor = 0; one_factor < COUNT_OF(drivers); one_factor++) {
        use_quality(&game, &low_quality, drivers[one_factor]);
        memset(game.look.absorption, 0, sizeof absorption);
        host_draw(&game, 0, &other);
        memcpy(game.look.absorption, absorption, sizeof absorption);
        host_draw(&game, 0, &drawn);
        for (int channel = 0; channel < 3; channel++) {
            // The sky's light comes down by a path a fifth longer than the depth. One factor has to be the least.
            assert_within(drawn.pixels[middle][channel] / other.pixels[middle][channel],
                          exp(-absorption[one_factor ? 0 : channel] * (2 + 2.4)), 0.02);
        }
    }
    host_close(&game);
}

TEST(a_diver_sees_the_same_fog_without_a_copy_of_the_scene) {
    host game;
    open_pool(&game);
    undine_look_def_init(&game.look, sizeof game.look);
    light(&game);
    host_aim(&game, -1, -30);
    use_quality(&game, &tank_quality, (gl_disguise){0});
    host_draw(&game, 0, &other);
    use_quality(&game, &low_quality, (gl_disguise){0});
    host_draw(&game, 0, &drawn);
    assert_alike(0.05);
    host_close(&game);
}

TEST(and_no_gap_between_the_fog_and_the_surface_on_the_lens) {
    host game;
    host_open_tank(&game, 5);
    triple_store(game.look.absorption, triple_of(9));
    use_quality(&game, &low_quality, (gl_disguise){0});
    int bare = 0;
    for (int time = 0; time < 12; time++) {
        assert_ok(undine_world_set_time(game.world, time));
        host_aim(&game, undine_height(game.world, 0, 0) + 0.03, -20);
        host_draw(&game, time, &drawn);
        for (int i = 0; i < PIXELS; i++) {
            bare += drawn.pixels[i][2] > 40;
        }
    }
    assert_below(bare, 4);
    host_close(&game);
}

static double north_beach(double x, double z) {
    return plane_beach(x, z + 4);
}

TEST(lean_shading_has_the_surf_where_full_shading_has_it) {
    host game;
    undine_ocean_def sea = swell_sea(1.2f, 8, 1000);
    host_open(&game, &sea);
    add_relief(game.world, north_beach, 80, -200, 30, 1);
    assert_ok(undine_world_bake(game.world));
    host_aim(&game, 9, -30);
    game.view.output = UNDINE_OUTPUT_SURF;
    use_quality(&game, &tank_quality, (gl_disguise){0});
    host_draw(&game, 50, &other);
    use_quality(&game, &low_quality, (gl_disguise){0});
    host_draw(&game, 50, &drawn);
    assert_above(picture_mean(&other, 1), 0.05);
    assert_alike(0.2);
    assert_below(picture_difference(&drawn, &other, 1), 0.5 * picture_deviation(&other, 1));
    host_close(&game);
}

/// At `low`, over a backdrop that lies far under all the ground and has a green of 100.
static void open_coast(host *game, relief *height) {
    undine_ocean_def sea = swell_sea(1.2f, 8, 1000);
    host_open(game, &sea);
    add_relief(game->world, height, 80, -200, 40, 1);
    assert_ok(undine_world_bake(game->world));
    assert_ok(undine_world_set_time(game->world, 50));
    game->boxes[game->box_count++] = (box){{-900, -70, -900}, {900, -60, 900}, 100};
    use_quality(game, &low_quality, (gl_disguise){0});
}

TEST(low_darkens_the_sand_that_the_swash_has_left_and_no_other) {
    host game;
    open_coast(&game, north_beach);
    host_aim(&game, 50, -90);
    host_draw(&game, 50, &drawn);
    game.look.wet_enabled = 0;
    host_draw(&game, 50, &other);
    int damp = 0;
    int high = 0;
    for (int i = 0; i < PIXELS; i++) {
        triple place = host_ray_reach(host_ray_at(&game.view, i), 0.3f);
        if (place.z > 18) {
            high++;
            assert_true(drawn.pixels[i][1] == 100);
        } else if (isnan(undine_height(game.world, place.x, place.z)) && other.pixels[i][1] == 100) {
            damp += drawn.pixels[i][1] < 70;
        }
    }
    assert_above(high, 100);
    assert_above(damp, 100);
    host_close(&game);
}

static double steep_beach(double x, double z) {
    return 6 * plane_beach(x, z);
}

TEST(low_shows_the_hosts_pixel_as_the_bottom_unless_the_bed_falls_away_under_the_line_of_sight) {
    host game;
    open_coast(&game, steep_beach);
    game.view.eye[2] = -12;
    game.look.surf_foam = 0;
    for (int looks_down = 0; looks_down < 2; looks_down++) {
        host_aim(&game, 2, looks_down ? -90 : -11);
        game.boxes[0].mark = 100;
        host_draw(&game, 50, &other);
        game.boxes[0].mark = 0;
        host_draw(&game, 50, &drawn);
        float shown = other.pixels[PIXELS / 2 + WIDTH / 2][1] - drawn.pixels[PIXELS / 2 + WIDTH / 2][1];
        assert_true(looks_down ? shown > 5 : shown < 0.1f);
    }
    host_close(&game);
}

static double tableland(double x, double z) {
    return 3 + 0 * (x + z);
}

TEST(low_shows_a_calm_sea_beyond_land_that_is_wider_than_its_waves_need_a_mesh) {
    host game;
    undine_ocean_def sea = wind_sea(0, 1000);
    host_open(&game, &sea);
    add_relief(game.world, tableland, 1600, -1600, 200, 20);
    assert_ok(undine_world_bake(game.world));
    use_quality(&game, &low_quality, (gl_disguise){0});
    host_aim(&game, 60, 0);
    host_draw(&game, 0, &drawn);
    // The first row under the horizon.
    assert_above(drawn.pixels[PIXELS / 2 - WIDTH / 2][3], 0.99);
    host_close(&game);
}

/// A gale with a wake, a post and a floor, through a narrow lens.
static void open_gale(host *game) {
    host_open_tank(game, 22);
    undine_look_def_init(&game->look, sizeof game->look);
    game->look.foam_amount = 2;
    game->boxes[0] = (box){{-90, -7, -90}, {90, -3, 90}, 100};
    game->boxes[game->box_count++] = (box){{-1, -3, -9}, {1, 4, -8}, 100};
    light(game);
    assert_ok(undine_wake_create(game->world,
                                 &(undine_wake_def){sizeof(undine_wake_def), "", 64, {0, -10}, 60, "", 0.02f}, NULL));
    assert_ok(undine_world_add_pusher(
        game->world, &(undine_pusher_def){sizeof(undine_pusher_def), "", 3, {-6, 0, -12}, {12, 0, 0}, 1, 0, 5}));
    for (int step = 0; step < 4; step++) {
        assert_ok(undine_world_step(game->world, 0.125));
    }
    host_aim(game, 4, -20);
}

TEST(each_knob_changes_the_picture_alone_and_no_hash) {
    static const char *const changes[] = {
        "mesh.quad_pixels=9", "mesh.finest=48", "filter_taps=2", "foam.levels=1",      "foam.texels=32",
        "foam.finest=4",      "spray.levels=0", "spray.puffs=9", "refraction_steps=2", "reflection_steps=0",
        "caustic_cells=16",   "wake_texels=64", "beam_samples=1"};
    const char *knobs[] = {"foam.texels=64", "mesh.quad_pixels=1", "wake_texels=256", NULL, NULL};
    const stage_quality quality = {STAGE_MEDIUM, NULL, knobs};
    host game;
    open_gale(&game);
    uint64_t hash = undine_world_hash(game.world);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        bool is_for_divers = i == COUNT_OF(changes) - 1;
        host_aim(&game, is_for_divers ? -2 : 4, -20);
        for (int changed = i > 0 && !is_for_divers; changed < 2; changed++) {
            knobs[3] = changed ? changes[i] : NULL;
            use_quality(&game, &quality, (gl_disguise){0});
            host_draw(&game, 0.5, changed ? &drawn : &other);
        }
        if (picture_difference(&drawn, &other, 1) == 0) {
            fail_msg("%s changes nothing", changes[i]);
        }
    }
    assert_true(undine_world_hash(game.world) == hash);
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(low_draws_the_same_sea_in_one_pass_with_no_target_of_the_screens_size),
        cmocka_unit_test(a_floor_is_dimmed_through_blended_water_as_beer_and_lambert_say),
        cmocka_unit_test(a_diver_sees_the_same_fog_without_a_copy_of_the_scene),
        cmocka_unit_test(and_no_gap_between_the_fog_and_the_surface_on_the_lens),
        cmocka_unit_test(lean_shading_has_the_surf_where_full_shading_has_it),
        cmocka_unit_test(low_darkens_the_sand_that_the_swash_has_left_and_no_other),
        cmocka_unit_test(low_shows_the_hosts_pixel_as_the_bottom_unless_the_bed_falls_away_under_the_line_of_sight),
        cmocka_unit_test(low_shows_a_calm_sea_beyond_land_that_is_wider_than_its_waves_need_a_mesh),
        cmocka_unit_test(each_knob_changes_the_picture_alone_and_no_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
