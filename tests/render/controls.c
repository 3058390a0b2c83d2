// A water's look, and what a host can replace.
#include "game.h"

static picture drawn;
static picture other;

/// A gale over a floor, with a post, in sunlight: everything that can be drawn is.
static void open_everything(host *game) {
    host_open_tank(game, 22);
    undine_look_def_init(&game->look, sizeof game->look);
    game->boxes[game->box_count++] = (box){{-1, -3, -9}, {1, 4, -8}, 100};
    triple_store(game->view.sun_irradiance, triple_of(200));
    triple_store(game->view.sun_direction, (triple){0.3f, 0.6f, -1});
    triple_store(game->view.sky_color, triple_of(20));
    game->boxes[0].high[1] = -1;
    game->look.edge_softness = 0.5f;
    game->look.foam_amount = 2;
    host_add_renderer(game);
    host_aim(game, 4, -20);
}

/// Gives a setting what it acts on: a lamp, rain, or a lens that is half under.
static void aim_for(host *game, const char *setting) {
    static undine_lamp lamp;
    undine_lamp_init(&lamp, sizeof lamp);
    lamp.position[2] = -6;
    lamp.position[1] = 3;
    triple_store(lamp.intensity, triple_of(3000));
    bool under = strncmp(setting, "underwater.", 11) == 0;
    game->view.lamps = &lamp;
    game->view.lamp_count = strncmp(setting, "lamps.", 6) == 0;
    game->view.rain = strncmp(setting, "rain.", 5) == 0 ? 1 : 0;
    host_aim(game, under ? undine_height(game->world, 0, -0.1) : 4, under ? 0 : -20);
    // A gale's caustics are faint, and show only from close by.
    bool close = strncmp(setting, "caustics.", 9) == 0;
    game->boxes[0] = (box){{-90, -7, -90}, {90, close ? -5 : -1, 90}, close ? 100 : 0};
    if (close) {
        host_aim(game, -4, -80);
    }
}

static bool is_tested_elsewhere(const char *name) {
    return strcmp(name, "color_model") == 0 || strcmp(name, "reflection.planar") == 0 ||
           strncmp(name, "surf.", 5) == 0 || strncmp(name, "wet.", 4) == 0 || strncmp(name, "rapids.", 7) == 0;
}

TEST(every_setting_of_a_look_changes_the_picture) {
    host game;
    open_everything(&game);
    assert_ok(undine_world_set_time(game.world, 10.5));
    assert_ok(undine_wake_create(game.world,
                                 &(undine_wake_def){sizeof(undine_wake_def), "", 64, {0, -10}, 60, "", 0.02f}, NULL));
    assert_ok(undine_world_add_pusher(
        game.world, &(undine_pusher_def){sizeof(undine_pusher_def), "", 3, {-12, 0, -12}, {12, 0, 0}, 1, 0, 5}));
    for (int step = 0; step < 12; step++) {
        assert_ok(undine_world_step(game.world, 0.125));
    }
    const undine_look_def usual = game.look;
    for (uint32_t i = 0; i < undine_look_settings()->count; i++) {
        const undine_setting *setting = undine_settings_at(undine_look_settings(), i);
        if (is_tested_elsewhere(setting->name)) {
            continue;
        }
        double value = setting->type == UNDINE_SETTING_SWITCH || setting->type == UNDINE_SETTING_CHOICE
                           ? setting->defaults[0] == 0
                           : 0.4 * setting->slider[1];
        game.look = usual;
        undine_view before = game.view;
        aim_for(&game, setting->name);
        if (i < 2 || before.lamp_count != game.view.lamp_count || before.rain != game.view.rain ||
            before.eye[1] != game.view.eye[1] || before.back[1] != game.view.back[1]) {
            host_draw(&game, 12, &other);
        }
        assert_ok(undine_settings_set(undine_look_settings(), &game.look, setting->name,
                                      (double[]){value, value, value}, setting->count, NULL));
        host_draw(&game, 12, &drawn);
        int changed = 0;
        for (int pixel = 0; pixel < PIXELS; pixel++) {
            changed += fabsf(drawn.pixels[pixel][1] / other.pixels[pixel][1] - 1) > 1e-3f;
        }
        if (changed < 5) {
            fail_msg("%s changes nothing", setting->name);
        }
    }
    host_close(&game);
}

/// All at their least, all at their most, and then each at either end or between.
static void choose_look(undine_look_def *look, uint64_t round) {
    for (uint32_t i = 0; i < undine_look_settings()->count; i++) {
        const undine_setting *setting = undine_settings_at(undine_look_settings(), i);
        double share = round < 2 ? (double)round : fmin(fmax(2 * unit_random(round, i) - 0.5, 0), 1);
        double value = setting->range[0] * (1 - share) + setting->range[1] * share;
        // Most switches stay on, or they would hide the numbers.
        value = setting->type == UNDINE_SETTING_SWITCH ? round < 2 || unit_random(round, i) < 0.8 : value;
        value = setting->type == UNDINE_SETTING_FLOAT ? value : floor(value + 0.5);
        assert_ok(undine_settings_set(undine_look_settings(), look, setting->name, (double[]){value, value, value},
                                      setting->count, NULL));
    }
}

TEST(any_look_in_range_gives_a_finite_picture) {
    static const char *const aims[] = {"lamps.", "underwater.", "rain.", "caustics."};
    host game;
    open_everything(&game);
    for (uint64_t draw = 0; draw < 16; draw++) {
        choose_look(&game.look, draw < 2 * COUNT_OF(aims) ? draw / COUNT_OF(aims) : draw);
        aim_for(&game, aims[draw % COUNT_OF(aims)]);
        host_draw(&game, 12, &drawn);
        assert_above(picture_mean(&drawn, 1), 0);
    }
    host_close(&game);
}

TEST(spray_rises_over_a_gale_but_not_over_a_breeze_or_a_diver) {
    for (int gale = 0; gale < 2; gale++) {
        host game;
        undine_ocean_def sea = wind_sea(gale ? 22 : 8, 2e4f);
        host_open(&game, &sea);
        host_set_quality(&game, &tank_quality);
        host_add_renderer(&game);
        host_aim(&game, 2.2, 0);
        host_draw(&game, 9, &drawn);
        // It is light where there is no water behind it.
        int misty = 0;
        for (int i = 0; i < PIXELS; i++) {
            misty += drawn.pixels[i][3] == 0 && drawn.pixels[i][1] > 0.002f;
        }
        assert_true(gale ? misty > 10 : misty == 0);
        if (gale) {
            host_aim(&game, -6, 40);
            host_draw(&game, 9, &drawn);
            game.look.spray_enabled = 0;
            host_draw(&game, 9, &other);
            assert_memory_equal(&drawn, &other, sizeof drawn);
        }
        host_close(&game);
    }
}

TEST(a_users_foam_texture_is_equalised_so_that_only_its_order_counts) {
    enum { SIDE = 40 };
    static float textures[2][SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        textures[0][i] = (float)(sin(2 * PI * (i % SIDE) / 8) * cos(2 * PI * floor((double)i / SIDE) / 10));
        textures[1][i] = 1e-3f * powf(2 + textures[0][i], 5);
    }
    host game;
    open_everything(&game);
    game.view.output = UNDINE_OUTPUT_FOAM;
    game.box_count = 0;
    host_aim(&game, 9, -60);
    host_draw(&game, 12, &other);
    for (int i = 0; i < 2; i++) {
        assert_ok(undine_renderer_set_foam_texture(game.renderer, i == 0 ? (undine_water){0} : game.water, textures[i],
                                                   SIDE, SIDE, SIDE * sizeof(float), NULL));
        host_draw(&game, 12, &drawn);
        assert_memory_not_equal(&drawn, &other, sizeof drawn);
        assert_within(picture_mean(&drawn, 0), picture_mean(&other, 0), 0.12);
    }
    assert_int_equal(undine_renderer_set_foam_texture(game.renderer, game.water, textures[0], SIDE, SIDE, 8, NULL),
                     UNDINE_INVALID);
    assert_ok(undine_renderer_set_foam_texture(game.renderer, game.water, NULL, 0, 0, 0, NULL));
    assert_ok(undine_renderer_set_foam_texture(game.renderer, (undine_water){0}, NULL, 0, 0, 0, NULL));
    host_draw(&game, 12, &drawn);
    assert_memory_equal(&drawn, &other, sizeof drawn);
    host_close(&game);
}

static undine_status set_shaders(const host *game, const char *vertex, const char *surface, undine_error *error) {
    undine_shaders shaders;
    undine_shaders_init(&shaders, sizeof shaders);
    shaders.vertex = vertex;
    shaders.surface = surface;
    return undine_renderer_set_shaders(game->renderer, game->water, &shaders, error);
}

TEST(custom_shaders_take_uniforms_and_a_broken_one_leaves_the_old_in_use) {
    static const char lift[] = "uniform float lift[2];\n"
                               "vec3 undine_custom_vertex(vec3 position, vec2 rest) {\n"
                               "    return position + vec3(0.0, lift[0] + lift[1], 0.0);\n}";
    static const char paint[] = "uniform vec2 paint; uniform sampler2D stain;\n"
                                "vec3 undine_custom_surface(UndinePoint point) {\n"
                                "    return vec3(paint * textureLod(stain, point.rest, 0.0).r, -point.from_eye.y);\n}";
    undine_error error;
    host game;
    host_open_tank(&game, 0);
    host_add_renderer(&game);
    host_draw(&game, 0, &other);
    assert_ok(set_shaders(&game, lift, paint, NULL));
    game.gl.ActiveTexture(GL_TEXTURE0 + UNDINE_FIRST_FREE_UNIT);
    un_gl_texture_create(&game.gl, (un_gl_texture){.target = GL_TEXTURE_2D, .format = GL_R16F, .width = 1, .height = 1},
                         &(float){2});
    game.gl.ActiveTexture(GL_TEXTURE0);
    assert_ok(undine_renderer_set_uniform(game.renderer, game.water, "lift", (float[]){1, 0.5f}, 2, NULL));
    assert_ok(undine_renderer_set_uniform(game.renderer, game.water, "paint", (float[]){3, 4}, 2, NULL));
    assert_ok(
        undine_renderer_set_uniform(game.renderer, game.water, "stain", &(float){UNDINE_FIRST_FREE_UNIT}, 1, NULL));
    static const char *const refused[][2] = {{"paint", "takes 2 floats"},
                                             {"stain", "needs one from 14"},
                                             {"pain", "no uniform 'pain'"},
                                             {"undine_pattern_texture", "no uniform"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(undine_renderer_set_uniform(game.renderer, game.water, refused[i][0], &(float){1}, 1, &error),
                         UNDINE_INVALID);
        assert_says(&error, refused[i][1]);
    }
    assert_int_equal(set_shaders(&game, NULL, "\n\nvec3 undine_custom_surface(UndinePoint p) { return oops; }", &error),
                     UNDINE_INVALID);
    assert_says(&error, "custom_surface");
    assert_says(&error, "oops");
    assert_says(&error, ":3");
    for (int again = 0; again < 2; again++) {
        host_draw(&game, 0, &drawn);
        assert_true(drawn.pixels[3000][0] == 6 && drawn.pixels[3000][1] == 8);
        assert_near(drawn.pixels[3000][2], 2.5, 1e-3);
        assert_ok(set_shaders(&game, lift, paint, NULL));
    }
    assert_ok(undine_renderer_set_shaders(game.renderer, game.water, NULL, NULL));
    host_draw(&game, 0, &drawn);
    assert_memory_equal(&drawn, &other, sizeof drawn);
    host_close(&game);
}

TEST(lakes_are_drawn_where_they_answer_each_with_its_own_waves_and_look) {
    host game;
    host_open_tank(&game, 0);
    game.box_count = 0;
    undine_lake_def lake;
    undine_lake_def_init(&lake, sizeof lake);
    lake.extent[0] = 5;
    lake.extent[1] = 9;
    for (int i = 0; i < 6; i++) {
        lake.center[0] = 1e5 + 4.5 * i - 11;
        lake.level = 0.5f + 0.2f * (float)i;
        lake.rotation = 50 * i;
        lake.outline_ragged = 0.2f * (float)i;
        lake.swell_height = i % 2 == 0 ? 0.1f : 0;
        lake.swell_period = 2;
        assert_ok(undine_lake_create(game.world, &lake, NULL));
    }
    host_add_renderer(&game);
    game.view.origin[0] = 1e5;
    game.view.output = UNDINE_OUTPUT_POSITION;
    host_aim(&game, 14, -90);
    memcpy(game.view.projection, (float[16]){0.07f, 0, 0, 0, 0, 0.15f, 0, 0, 0, 0, -0.1f, 0, 0, 0, -1, 1}, 64);
    host_draw(&game, 0, &drawn);
    int on_lakes = 0;
    int wrong = 0;
    for (int i = 0; i < PIXELS; i++) {
        float asked = undine_height(game.world, 1e5 + drawn.pixels[i][0], drawn.pixels[i][2]);
        on_lakes += asked > 0.1f;
        wrong += fabsf(drawn.pixels[i][1] + 14 - asked) > 0.06f;
    }
    assert_above(on_lakes, 0.3 * PIXELS);
    assert_below(wrong, 2);
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_of_a_look_changes_the_picture),
        cmocka_unit_test(any_look_in_range_gives_a_finite_picture),
        cmocka_unit_test(spray_rises_over_a_gale_but_not_over_a_breeze_or_a_diver),
        cmocka_unit_test(a_users_foam_texture_is_equalised_so_that_only_its_order_counts),
        cmocka_unit_test(custom_shaders_take_uniforms_and_a_broken_one_leaves_the_old_in_use),
        cmocka_unit_test(lakes_are_drawn_where_they_answer_each_with_its_own_waves_and_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
