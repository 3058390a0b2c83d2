// A shore is drawn as it is asked, and wets what the host drew.
#include "coast.h"
#include "game.h"

static picture drawn;
static picture other;

/// Seen from the origin, looking north. A hollow under the sea's level lies behind a dike in the east.
static double strand(double x, double z) {
    double beach = (z + 12) / 14;
    return x > 9 && z > -22 && z < 0 ? (x < 12 || x > 40 || z < -19 || z > -3 ? 3 : -1) : beach;
}

static void open_strand(host *game, float tide) {
    undine_ocean_def sea = swell_sea(1.2f, 8, 1000);
    sea.swell_direction = 10;
    sea.wind_speed = 2;
    sea.tide_range = tide;
    sea.tide_period = 300;
    host_open(game, &sea);
    add_relief(game->world, strand, 60, -200, 30, 1);
    assert_ok(undine_world_bake(game->world));
    host_set_quality(game, &medium_quality);
    host_add_renderer(game);
}

TEST(surf_and_swash_are_drawn_as_they_are_asked_also_between_tides_and_a_hollow_is_dry) {
    host game;
    open_strand(&game, 0.8f);
    host_aim(&game, 9, -25);
    game.view.output = UNDINE_OUTPUT_POSITION;
    for (int t = 0; t < 3; t++) {
        host_draw(&game, 50 + 31.3 * t, &drawn);
        assert_ok(undine_world_set_time(game.world, 50 + 31.3 * t));
        static double errors[PIXELS];
        size_t count = 0;
        for (int i = 0; i < PIXELS; i++) {
            const float *place = drawn.pixels[i];
            float asked = undine_height(game.world, place[0], place[2]);
            assert_false(place[3] > 0 && place[0] > 13 && place[0] < 39 && place[2] > -18 && place[2] < -4);
            errors[count] = fabs(place[1] + 9.0 - asked);
            count += place[3] > 0 && place[2] > -40 && !isnan(asked);
        }
        assert_above(count, PIXELS / 8.0);
        assert_below(percentile(errors, count, 0.5), 0.005);
        assert_below(percentile(errors, count, 0.9), 0.04);
    }
    host_close(&game);
}

TEST(the_swash_wets_the_foot_of_a_post_and_it_dries) {
    host game;
    open_strand(&game, 0);
    game.boxes[game.box_count++] = (box){{-1, -1, -4.4f}, {1, 3, -4}, 100};
    host_aim(&game, 1.2, 0);
    game.view.output = UNDINE_OUTPUT_WETNESS;
    game.look.wet_soaking = 1;
    // The ground there is 0.57 m up, so one pixel is just over it and the other 0.9 m.
    int foot = (int)(HEIGHT * (0.5 - 0.5 * game.view.projection[5] * 0.6 / 4)) * WIDTH + WIDTH / 2;
    int waist = (int)(HEIGHT * (0.5 + 0.5 * game.view.projection[5] * 0.3 / 4)) * WIDTH + WIDTH / 2;
    float sheens[2] = {1, 0};
    for (int t = 0; t < 40; t++) {
        host_draw(&game, 1.3 * t, &drawn);
        assert_ok(undine_world_set_time(game.world, 1.3 * t));
        assert_true(drawn.pixels[waist][1] == 100); // as the host drew it
        bool is_bare = drawn.pixels[foot][2] == 0;
        assert_true(!is_bare || !(sample_over(game.world, 0, -4).depth > 0.04f) || drawn.pixels[foot][1] > 0.95f);
        sheens[0] = is_bare ? fminf(sheens[0], drawn.pixels[foot][1]) : sheens[0];
        sheens[1] = is_bare ? fmaxf(sheens[1], drawn.pixels[foot][1]) : sheens[1];
    }
    assert_below(sheens[0], 0.1);
    assert_above(sheens[1], 0.5);
    host_close(&game);
}

TEST(each_of_a_shores_looks_changes_the_picture_and_spray_is_hidden_from_below) {
    static const char *const names[] = {"surf.foam",     "surf.spray",  "wet.enabled",
                                        "wet.darkening", "wet.soaking", "wet.drying"};
    host game;
    open_strand(&game, 0);
    for (int i = 0; i < MOST_BOXES; i++) {
        game.boxes[game.box_count++] =
            (box){{-9, -3, -10 + 2.5f * (float)i}, {9, 0.2f + 0.18f * (float)i, -7.5f + 2.5f * (float)i}, 100};
    }
    host_aim(&game, 2, -8);
    const undine_look_def usual = game.look;
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        int changed = 0;
        for (int t = 0; t < 8 && changed < 5; t++) {
            game.look = usual;
            host_draw(&game, 2.3 * t, &other);
            assert_ok(
                undine_settings_set(undine_look_settings(), &game.look, names[n], &(double){n > 3 ? 0.1 : 0}, 1, NULL));
            host_draw(&game, 2.3 * t, &drawn);
            for (int pixel = 0; pixel < PIXELS; pixel++) {
                changed += fabsf(drawn.pixels[pixel][1] - other.pixels[pixel][1]) > 1e-3f * other.pixels[pixel][1];
            }
        }
        assert_above(changed, 5);
    }
    game.view.eye[2] = -40;
    game.view.output = UNDINE_OUTPUT_SPRAY;
    game.box_count = 0;
    host_aim(&game, -1.5, 40);
    for (int t = 0; t < 8; t++) {
        host_draw(&game, 2.3 * t, &drawn);
        assert_true(picture_mean(&drawn, 0) == 0);
    }
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(surf_and_swash_are_drawn_as_they_are_asked_also_between_tides_and_a_hollow_is_dry),
        cmocka_unit_test(the_swash_wets_the_foot_of_a_post_and_it_dries),
        cmocka_unit_test(each_of_a_shores_looks_changes_the_picture_and_spray_is_hidden_from_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
