// What is seen through the water, and in it.
#include "game.h"

static picture drawn;
static picture other;

static triple bent(triple way) {
    float x = way.x / 1.333f;
    float z = way.z / 1.333f;
    return (triple){x, -sqrtf(1 - x * x - z * z), z};
}

/// The z of the floor that a pixel shows.
static double seen_z(const picture *shown, int pixel) {
    return 100 * shown->pixels[pixel][0] / shown->pixels[pixel][2] - 100;
}

/// The farthest that the floor is seen from where Snell's law puts it, over the upper rows, whose rays stay on screen.
static double snell_error(const host *game, const picture *shown) {
    double worst = 0;
    for (int i = 40 * WIDTH; i < 48 * WIDTH; i++) {
        host_ray ray = host_ray_at(&game->view, i);
        triple floor = host_ray_reach((host_ray){host_ray_reach(ray, 0), bent(ray.way)}, -2);
        worst = fmax(worst, fabs(seen_z(shown, i) - floor.z));
    }
    return worst;
}

TEST(the_floor_is_where_snells_law_puts_it_under_every_projection) {
    static const struct {
        uint32_t reversed;
        float projection[16];
    } lenses[] = {{0, {1.15f, 0, 0, 0, 0, 1.73f, 0, 0, 0, 0, -1, -1, 0, 0, -0.2f, 0}},
                  {0, {1.15f, 0, 0, 0, 0, 1.73f, 0, 0, 0, 0, -1.002002f, -1, 0, 0, -0.2002002f, 0}},
                  {1, {1.15f, 0, 0, 0, 0, 1.73f, 0, 0, 0, 0, 1, -1, 0, 0, 0.2f, 0}},
                  {0, {0.2f, 0, 0, 0, 0, 0.3f, 0, 0, 0, 0, -0.02f, 0, 0, 0, -1, 1}},
                  {1, {0.2f, 0, 0, 0, 0, 0.3f, 0, 0, 0, 0, 0.02f, 0, 0, 0, 1, 1}}};
    host game;
    host_open_tank(&game, 0);
    host_add_renderer(&game);
    for (size_t i = 0; i < COUNT_OF(lenses); i++) {
        game.view.reversed_depth = lenses[i].reversed;
        memcpy(game.view.projection, lenses[i].projection, sizeof game.view.projection);
        game.look.refraction_enabled = 1;
        host_draw(&game, 0, &drawn);
        assert_below(snell_error(&game, &drawn), 0.1);
        game.look.refraction_enabled = 0;
        host_draw(&game, 0, &drawn);
        assert_near(seen_z(&drawn, 40 * WIDTH), host_ray_reach(host_ray_at(&game.view, 40 * WIDTH), -2).z, 0.1);
    }
    host_close(&game);
}

TEST(light_is_lost_over_the_bent_path_and_the_way_down) {
    host game;
    host_open_tank(&game, 0);
    host_add_renderer(&game);
    host_draw(&game, 0, &other);
    game.look.absorption[2] = 0.3f;
    host_draw(&game, 0, &drawn);
    for (int i = 30 * WIDTH; i < 50 * WIDTH; i += 37) {
        double path = -2 / bent(host_ray_at(&game.view, i).way).y;
        assert_within(drawn.pixels[i][2] / other.pixels[i][2], exp(-0.3 * (path + 1.2 * 2)), 0.01);
    }
    game.view.output = UNDINE_OUTPUT_PATH_LENGTH;
    host_draw(&game, 0, &drawn);
    assert_within(drawn.pixels[40 * WIDTH][0], -2 / bent(host_ray_at(&game.view, 40 * WIDTH).way).y, 0.01);
    host_close(&game);
}

TEST(nothing_above_the_water_leaves_a_halo_or_a_step_in_it) {
    host game;
    host_open_tank(&game, 4);
    game.boxes[game.box_count++] = (box){{-0.4f, 0.3f, -5}, {0.4f, 2, -4.5f}, 100};
    game.boxes[game.box_count++] = (box){{-90, 0.5f, -3.3f}, {90, 0.6f, -3}, 100};
    game.look.refraction_smoothing = 0;
    host_add_renderer(&game);
    host_draw(&game, 2, &drawn);
    game.view.output = UNDINE_OUTPUT_PATH_LENGTH;
    host_draw(&game, 2, &other);
    game.box_count = 1;
    static picture bare;
    host_draw(&game, 2, &bare);
    assert_near(picture_covered(&drawn), 0.85 * PIXELS, 0.1 * PIXELS);
    for (int i = 0; i < 56 * WIDTH; i++) {
        if (drawn.pixels[i][3] > 0) {
            assert_true(drawn.pixels[i][1] < 0.1f && drawn.pixels[i][2] > 60);
            assert_true(fabsf(other.pixels[i][0] - bare.pixels[i][0]) < 0.05f);
        }
    }
    host_close(&game);
}

TEST(a_small_thing_in_deep_water_is_seen_whole_and_leaves_no_trail) {
    host game;
    host_open_tank(&game, 0);
    game.boxes[0] = (box){{-1, -1.6f, -8}, {1, -1.5f, -6}, 100};
    host_add_renderer(&game);
    host_draw(&game, 0, &drawn);
    int inside = 0;
    for (int i = 0; i < PIXELS; i++) {
        host_ray ray = host_ray_at(&game.view, i);
        triple place = host_ray_reach((host_ray){host_ray_reach(ray, 0), bent(ray.way)}, -1.5f);
        float outside = fmaxf(fabsf(place.x), fabsf(place.z + 7)) - 1;
        assert_true(outside > -0.25f || drawn.pixels[i][1] > 60);
        assert_true(outside < 0.7f || drawn.pixels[i][1] < 1);
        inside += outside < -0.25f;
    }
    assert_above(inside, 40);
    host_close(&game);
}

TEST(a_thing_over_a_floor_has_no_ghost_round_it) {
    host game;
    host_open_tank(&game, 0);
    game.boxes[0] = (box){{-90, -5, -90}, {90, -4, 90}, 0};
    game.boxes[game.box_count++] = (box){{-1, -1.6f, -8}, {1, -1.5f, -6}, 100};
    game.view.output = UNDINE_OUTPUT_PATH_LENGTH;
    host_add_renderer(&game);
    host_draw(&game, 0, &drawn);
    int ghostly = 0;
    for (int i = 0; i < 56 * WIDTH; i++) {
        host_ray ray = host_ray_at(&game.view, i);
        triple way = bent(ray.way);
        triple place = host_ray_reach((host_ray){host_ray_reach(ray, 0), way}, -1.5f);
        bool misses = fabsf(place.x) > 1.4f || fabsf(place.z + 7) > 1.6f;
        ghostly += misses && fabsf(place.x) < 4 && fabsf(drawn.pixels[i][0] * -way.y - 4) > 0.5f;
    }
    assert_below(ghostly, 3);
    host_close(&game);
}

TEST(the_floor_does_not_shimmer_when_the_camera_moves_by_part_of_a_pixel) {
    host game;
    host_open_tank(&game, 0);
    game.boxes[game.box_count++] = (box){{-0.3f, -2, -4.5f}, {0.3f, 3, -4}, 100};
    host_add_renderer(&game);
    for (int step = 0; step < 5; step++) {
        game.view.eye[0] = game.view.eye[2] = 0.017 * step;
        host_draw(&game, 0, &drawn);
        for (int i = 40 * WIDTH; i < 48 * WIDTH; i++) {
            host_ray ray = host_ray_at(&game.view, i);
            triple floor = host_ray_reach((host_ray){host_ray_reach(ray, 0), bent(ray.way)}, -2);
            assert_true(drawn.pixels[i][3] == 0 || fabs(seen_z(&drawn, i) - floor.z) < 0.1);
        }
    }
    host_close(&game);
}

/// The caustics over a floor at that depth, seen straight down without refraction, over the same without them.
static void draw_caustics(host *game, float depth, double time) {
    game->boxes[0] = (box){{-90, -9, -90}, {90, -depth, 90}, 0};
    game->look.caustics_enabled = 0;
    host_draw(game, time, &other);
    game->look.caustics_enabled = 1;
    host_draw(game, time, &drawn);
    for (int i = 0; i < PIXELS; i++) {
        drawn.pixels[i][2] /= other.pixels[i][2];
    }
}

TEST(caustics_keep_the_suns_light_and_come_from_the_waves) {
    host game;
    host_open_tank(&game, 3.5f);
    host_add_renderer(&game);
    host_aim(&game, 1.5, -90);
    game.look.refraction_enabled = 0;
    game.view.sun_irradiance[1] = 1;
    static const float depths[] = {0.2f, 1.5f, 4};
    double contrasts[3];
    for (int i = 0; i < 3; i++) {
        draw_caustics(&game, depths[i], 1);
        assert_near(picture_mean(&drawn, 2), 1, 0.06);
        contrasts[i] = picture_deviation(&drawn, 2);
    }
    assert_true(contrasts[1] > 0.3 && contrasts[0] < 0.5 * contrasts[1]);
    undine_ocean_def still = wind_sea(0, 1000);
    assert_ok(undine_ocean_set(game.world, game.water, &still));
    draw_caustics(&game, 1.5f, 1);
    assert_below(picture_deviation(&drawn, 2), 1e-6);
    host_close(&game);
}

TEST(a_crest_is_a_lens_that_brightens_the_floor_under_it) {
    host game;
    host_open_tank(&game, 0);
    undine_ocean_def ripples = swell_sea(0.03f, 0.6f, 100);
    assert_ok(undine_ocean_set(game.world, game.water, &ripples));
    host_add_renderer(&game);
    host_aim(&game, 2, -90);
    memcpy(game.view.projection, (float[16]){0.6f, 0, 0, 0, 0, 0.9f, 0, 0, 0, 0, -0.1f, 0, 0, 0, -1, 1}, 64);
    triple_store(game.view.sun_direction, (triple){0, 1, 0});
    game.look.refraction_enabled = 0;
    game.view.sun_irradiance[1] = 1;
    draw_caustics(&game, 1, 2);
    assert_ok(undine_world_set_time(game.world, 2));
    double covariance = 0;
    double variance = 0;
    for (int i = 0; i < PIXELS; i++) {
        triple place = host_ray_at(&game.view, i).start;
        double height = undine_height(game.world, place.x, place.z);
        covariance += (drawn.pixels[i][2] - 1) * height;
        variance += height * height;
    }
    // To first order the light grows by depth x (1 - 1/n) x k^2 for each metre of height.
    double k = pow(2 * PI / 0.6, 2) / 9.81;
    assert_within(covariance / variance, 0.25 * k * k, 0.25);
    host_close(&game);
}

TEST(the_edge_fades_into_the_scene_over_its_softness) {
    host game;
    host_open_tank(&game, 0);
    host_add_renderer(&game);
    game.look.edge_softness = 0.2f;
    for (int step = 0; step < 4; step++) {
        game.look.edge_enabled = step < 3;
        game.boxes[0].high[1] = step == 3 ? -0.002f : -0.002f - 0.1f * (float)step;
        host_draw(&game, 0, &drawn);
        assert_near(drawn.pixels[PIXELS / 2][2], step < 2 ? 100 - 15 * step : 70, 1);
    }
    host_close(&game);
}

TEST(foam_lies_round_a_post_within_its_width) {
    host game;
    host_open_tank(&game, 6);
    game.boxes[0].high[1] = -2.9f;
    game.boxes[game.box_count++] = (box){{-0.4f, -3, -6}, {0.4f, 0.6f, -5.2f}, 100};
    game.look.foam_enabled = 1;
    game.look.foam_amount = 0;
    game.look.foam_shore_width = 1.5f;
    game.view.output = UNDINE_OUTPUT_FOAM;
    host_add_renderer(&game);
    host_draw(&game, 1, &drawn);
    double near[2] = {0, 0};
    for (int i = 0; i < PIXELS; i++) {
        triple place = host_ray_reach(host_ray_at(&game.view, i), 0);
        float distance = fmaxf(fabsf(place.x), fabsf(place.z + 5.6f)) - 0.4f;
        float cover = drawn.pixels[i][3] * drawn.pixels[i][0];
        assert_true(distance < 1.8f || cover == 0);
        near[0] += distance < 0.4f ? cover : 0;
        near[1] += distance < 0.4f ? drawn.pixels[i][3] : 0;
    }
    assert_above(near[0] / near[1], 0.05);
    game.look.foam_shore = 0;
    host_draw(&game, 1, &drawn);
    for (int i = 0; i < PIXELS; i++) {
        assert_true(drawn.pixels[i][3] * drawn.pixels[i][0] == 0);
    }
    host_close(&game);
}

TEST(colours_and_jerlov_types_become_the_coefficients_that_they_stand_for) {
    float absorption[3];
    float scattering[3];
    host game;
    host_open_tank(&game, 0);
    host_add_renderer(&game);
    host_aim(&game, 4, -90);
    assert_ok(undine_settings_set_text(undine_look_settings(), &game.look, "jerlov", "5C", NULL));
    assert_ok(undine_look_coefficients(&game.look, absorption, scattering, NULL));
    for (int i = 0; i < 3; i++) {
        assert_near(absorption[i] + scattering[i] / 2, ((double[]){0.54, 0.30, 0.56}[i]), 1e-6);
    }
    game.look.color_model = UNDINE_COLOR_MODEL_ARTIST;
    game.look.clarity = 10;
    triple_store(game.look.shallow_color, (triple){0.25f, 0.4f, 0.5f});
    triple_store(game.look.deep_color, (triple){0, 0, 0});
    host_draw(&game, 0, &drawn);
    const float *middle = drawn.pixels[PIXELS / 2 + WIDTH / 2];
    assert_near(middle[0] / middle[2], 0.5, 0.05);
    triple_store(game.look.deep_color, (triple){0.01f, 0.05f, 0.08f});
    triple_store(game.view.sky_color, triple_of(1));
    game.box_count = 0;
    host_draw(&game, 0, &drawn);
    for (int i = 0; i < 3; i++) {
        assert_within(middle[i], game.look.deep_color[i], 0.1);
    }
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_is_where_snells_law_puts_it_under_every_projection),
        cmocka_unit_test(light_is_lost_over_the_bent_path_and_the_way_down),
        cmocka_unit_test(nothing_above_the_water_leaves_a_halo_or_a_step_in_it),
        cmocka_unit_test(a_small_thing_in_deep_water_is_seen_whole_and_leaves_no_trail),
        cmocka_unit_test(a_thing_over_a_floor_has_no_ghost_round_it),
        cmocka_unit_test(the_floor_does_not_shimmer_when_the_camera_moves_by_part_of_a_pixel),
        cmocka_unit_test(caustics_keep_the_suns_light_and_come_from_the_waves),
        cmocka_unit_test(a_crest_is_a_lens_that_brightens_the_floor_under_it),
        cmocka_unit_test(the_edge_fades_into_the_scene_over_its_softness),
        cmocka_unit_test(foam_lies_round_a_post_within_its_width),
        cmocka_unit_test(colours_and_jerlov_types_become_the_coefficients_that_they_stand_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
