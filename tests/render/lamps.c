// Lamps, rain, and the map of heights.
#include "game.h"

static picture drawn;
static picture other;
static undine_lamp lamps[UNDINE_MAX_LAMPS];

static void open_night(host *game, uint32_t lamp_count, triple place) {
    host_open_tank(game, 0);
    host_set_quality(game, &quick_quality);
    game->box_count = 0;
    game->view.lamps = lamps;
    game->view.lamp_count = lamp_count;
    for (uint32_t i = 0; i < lamp_count; i++) {
        undine_lamp_init(&lamps[i], sizeof lamps[i]);
        memcpy(lamps[i].position, (double[]){place.x, place.y, place.z}, sizeof lamps[i].position);
        lamps[i].radius = 0.2f;
    }
    host_add_renderer(game);
}

static host_ray brightest_ray(const host *game) {
    int best = 0;
    for (int i = 0; i < PIXELS; i++) {
        best = drawn.pixels[i][1] > drawn.pixels[best][1] ? i : best;
    }
    return host_ray_at(&game->view, best);
}

TEST(a_lamp_is_seen_where_the_mirror_and_snells_law_put_it) {
    // The eye's height and the lamp's. The ray meets the surface 4 m off, at 45 degrees in the air or 32 in the water.
    static const float cases[][4] = {{4, -35, 3, 4 + 3}, {4, -35, -3, 4 + 1.877f}, {-6.394f, 50, 3, 4 + 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        host game;
        open_night(&game, 1, (triple){0, cases[i][2], -cases[i][3]});
        host_aim(&game, cases[i][0], cases[i][1]);
        host_draw(&game, 0, &drawn);
        triple met = host_ray_reach(brightest_ray(&game), 0);
        assert_near(met.z, -4, 0.12);
        assert_near(met.x, 0, 0.12);
        game.look.lamps_highlights = 2;
        host_draw(&game, 0, &other);
        assert_within(picture_mean(&other, 1), 2 * picture_mean(&drawn, 1), 0.01);
        host_close(&game);
    }
}

static double glow_of(host *game) {
    host_draw(game, 0, &drawn);
    return picture_mean(&drawn, 1);
}

TEST(the_glow_adds_up_over_all_lamps_and_obeys_cones_cookies_and_shadows) {
    static const float to_the_middle[16] = {[12] = 0.5f, [13] = 0.5f, [14] = 0.5f, [15] = 1};
    host game;
    open_night(&game, UNDINE_MAX_LAMPS, (triple){0, -8, -4});
    triple_store(game.look.scattering, triple_of(0.01f));
    triple_store(game.look.absorption, triple_of(0.2f));
    game.look.lamps_highlights = 0;
    host_aim(&game, -8, -10);
    double all = glow_of(&game);
    game.view.lamp_count = 1;
    double one = glow_of(&game);
    assert_above(one, 1e-4);
    assert_within(all, UNDINE_MAX_LAMPS * one, 0.01);
    game.look.lamps_scattering = 3;
    assert_within(glow_of(&game), 3 * one, 0.01);
    game.look.lamps_scattering = 1;

    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_R16F, .width = 1, .height = 1};
    game.view.lamp_cookies = un_gl_texture_create(&game.gl, shape, &(float){0.25f}).name;
    lamps[0].has_cookie = 1;
    memcpy(lamps[0].cookie_matrix, to_the_middle, sizeof to_the_middle);
    host_draw(&game, 0, &drawn);
    game.view.lamp_cookies = un_gl_texture_create(&game.gl, shape, &(float){1}).name;
    host_draw(&game, 0, &other);
    assert_within(picture_mean(&drawn, 0), picture_mean(&other, 0) / 4, 0.01);

    lamps[0].has_cookie = 0;
    lamps[0].cone = 40;
    triple_store(lamps[0].direction, (triple){1, 0, 0});
    assert_above(glow_of(&game), 0.005 * one);
    for (int i = 0; i < PIXELS; i++) {
        assert_true(i % WIDTH >= WIDTH / 2 || drawn.pixels[i][1] < 1e-3 * one);
    }

    shape.format = GL_DEPTH_COMPONENT32F;
    game.view.shadow_map = un_gl_texture_create(&game.gl, shape, &(float){0.2f}).name;
    lamps[0].shadow_count = 1;
    memcpy(lamps[0].shadow_matrices[0], to_the_middle, sizeof to_the_middle);
    assert_below(glow_of(&game), 0);

    game.view.lamp_count = UNDINE_MAX_LAMPS + 1;
    assert_int_equal(undine_renderer_draw(game.renderer, 0, &game.view, NULL), UNDINE_INVALID);
    host_close(&game);
}

TEST(rain_rings_the_water_near_the_camera_and_snow_more_softly) {
    host game;
    open_night(&game, 0, triple_of(0));
    game.view.output = UNDINE_OUTPUT_NORMAL;
    host_aim(&game, 0.6, -80);
    double slopes[4];
    for (int i = 0; i < 4; i++) {
        game.view.rain = i == 1 || i == 3 ? 1 : 0;
        game.view.snow = i == 2 ? 1 : 0;
        game.look.rain_enabled = i != 3;
        host_draw(&game, 5, &drawn);
        slopes[i] = picture_deviation(&drawn, 0);
    }
    assert_below(slopes[0] + slopes[3], 1e-4);
    assert_near(slopes[1], 0.07, 0.05);
    assert_near(slopes[2] / slopes[1], 0.2, 0.15);
    host_close(&game);
}

TEST(the_map_of_heights_agrees_with_queries) {
    enum { SIDE = UNDINE_HEIGHT_MAP_TEXELS };
    static float texels[SIDE * SIDE][4];
    static const double center[2] = {1e5, -300};
    host game;
    undine_ocean_def sea = wind_sea(9, 1e5f);
    host_open(&game, &sea);
    host_add_renderer(&game);
    uint32_t texture = 0;
    assert_ok(undine_world_set_time(game.world, 7));
    assert_ok(undine_renderer_draw_heights(game.renderer, 7, center, 32, &texture, NULL));
    game.gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    game.gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
    game.gl.ReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_FLOAT, texels);
    double squares = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        float asked =
            undine_height(game.world, center[0] + (i % SIDE + 0.5) / 8 - 16, center[1] + (row + 0.5) / 8 - 16);
        squares += pow(texels[i][1] - asked, 2);
    }
    assert_below(sqrt(squares / (SIDE * SIDE)), 0.04);
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_is_seen_where_the_mirror_and_snells_law_put_it),
        cmocka_unit_test(the_glow_adds_up_over_all_lamps_and_obeys_cones_cookies_and_shadows),
        cmocka_unit_test(rain_rings_the_water_near_the_camera_and_snow_more_softly),
        cmocka_unit_test(the_map_of_heights_agrees_with_queries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
