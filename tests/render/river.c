// A river is drawn as it is asked, carries its foam, and meets a lake with no seam.
#include "brook.h"
#include "game.h"

static picture drawn;
static picture other;

static undine_water river;

/// It runs towards the eye from the north, down a chute, into a sea at level 0. There is no ground.
static int open_river(void **state) {
    static host game;
    undine_ocean_def sea = wind_sea(3, 2000);
    host_open(&game, &sea);
    river = add_river(
        game.world, carrying("race", 17),
        (const double[][4]){{0, 3.05, -80, 10}, {0, 3, -50, 10}, {0, 2, -42, 10}, {0, 1.9, -20, 10}, {0, 0.2, 0, 10}},
        5);
    triple_store(game.view.sky_color, triple_of(20));
    host_set_quality(&game, &tank_quality);
    host_add_renderer(&game);
    *state = &game;
    return 0;
}

static int close_river(void **state) {
    host_close(*state);
    return 0;
}

/// Straight down from 30 m, with north up and `width` metres across.
static void look_down(host *game, double z, float width, undine_output output) {
    host_aim(game, 30, -90);
    game->view.origin[2] = z;
    game->view.output = output;
    memcpy(game->view.projection, (float[16]){2 / width, 0, 0, 0, 0, 3 / width, 0, 0, 0, 0, -0.04f, 0, 0, 0, -1, 1},
           64);
}

TEST(its_surface_and_its_flow_are_drawn_as_they_are_asked) {
    host *game = *state;
    for (int i = 0; i < 2; i++) {
        look_down(game, -40 + 38 * i, 15, UNDINE_OUTPUT_POSITION);
        host_draw(game, 0, &drawn);
        game->view.output = UNDINE_OUTPUT_FLOW;
        host_draw(game, 0, &other);
        static double errors[2][PIXELS];
        size_t count = 0;
        for (int pixel = 0; pixel < PIXELS; pixel++) {
            undine_sample at =
                sample_over(game->world, drawn.pixels[pixel][0], game->view.origin[2] + drawn.pixels[pixel][2]);
            errors[0][count] = fabs(drawn.pixels[pixel][1] + 30.0 - at.height);
            errors[1][count] = fabsf(other.pixels[pixel][1] - at.velocity[2]);
            count += at.water.id == river.id;
        }
        assert_above(count, PIXELS / 6.0);
        assert_below(percentile(errors[0], count, 0.5), 0.002);
        assert_below(percentile(errors[0], count, 0.97), 0.02);
        assert_below(percentile(errors[1], count, 0.5), 0.02);
    }
}

static double mean_of_rows(const picture *of, int first, int count, int channel) {
    double sum = 0;
    for (int i = 0; i < 8 * count; i++) {
        sum += of->pixels[(first + i / 8) * WIDTH + WIDTH / 2 - 4 + i % 8][channel];
    }
    return sum / (8 * count);
}

/// Of the first picture and the second one moved up by some rows.
static double likeness(int rows) {
    double means[2] = {picture_mean(&drawn, 0), picture_mean(&other, 0)};
    double sum = 0;
    for (int i = 24 * WIDTH; i < PIXELS; i++) {
        sum += (drawn.pixels[i][0] - means[0]) * (other.pixels[i - rows * WIDTH][0] - means[1]);
    }
    return sum;
}

TEST(white_water_lies_below_a_chute_moves_at_the_waters_speed_and_does_not_pulse) {
    host *game = *state;
    look_down(game, -50, 48, UNDINE_OUTPUT_FOAM);
    host_draw(game, 0, &drawn);
    assert_above(mean_of_rows(&drawn, 8, 10, 0), 3 * mean_of_rows(&drawn, 50, 10, 0));
    undine_look_def look;
    assert_ok(undine_water_get_look(undine_world_surface(game->world), river, &look, sizeof look, NULL));
    look.rapids_speed = 0.5f;
    assert_ok(undine_water_set_look(game->world, river, &look));
    look_down(game, -66, 6, UNDINE_OUTPUT_FOAM);
    double covers[8];
    for (int i = 0; i < 8; i++) {
        other = drawn;
        host_draw(game, 1000.0 + (7.0 - i) * UNDINE_FLOW_CYCLE / 8, &drawn);
        covers[i] = picture_mean(&drawn, 0);
    }
    assert_above(percentile(covers, 8, 0), fmax(0.2, 0.8 * percentile(covers, 8, 0.99)));
    int best = 0;
    for (int rows = 1; rows < 20; rows++) {
        best = likeness(rows) > likeness(best) ? rows : best;
    }
    assert_within(best * 6.0 / WIDTH / (UNDINE_FLOW_CYCLE / 8), sample_over(game->world, 0, -66).velocity[2], 0.2);
    look.rapids_foam = 0;
    assert_ok(undine_water_set_look(game->world, river, &look));
    host_draw(game, 0, &drawn);
    assert_below(picture_mean(&drawn, 0), 0.001);
}

TEST(its_colour_gives_way_to_the_seas_with_no_step_above_or_below) {
    host *game = *state;
    undine_look_def look = game->look;
    look.foam_enabled = look.reflection_enabled = 0;
    game->look = look;
    look.absorption[1] = 0.1f;
    look.scattering[1] = 0.03f;
    assert_ok(undine_water_set_look(game->world, river, &look));
    look_down(game, 0, 72, UNDINE_OUTPUT_COLOR);
    host_draw(game, 0, &drawn);
    double change = mean_of_rows(&drawn, HEIGHT - 1, 1, 1) - mean_of_rows(&drawn, 0, 1, 1);
    double steepest = 0;
    for (int row = 1; row < HEIGHT; row++) {
        steepest = fmax(steepest, fabs(mean_of_rows(&drawn, row, 1, 1) - mean_of_rows(&drawn, row - 1, 1, 1)));
    }
    assert_below(steepest, 0.12 * change);
    double seen[17];
    steepest = 0;
    for (int i = 0; i < 17; i++) {
        host_aim(game, -0.5, -10);
        game->view.origin[2] = 1.6 * i - 7;
        host_draw(game, 0, &drawn);
        seen[i] = mean_of_rows(&drawn, 10, 4, 1);
        steepest = i > 0 ? fmax(steepest, fabs(seen[i] - seen[i - 1])) : 0;
    }
    assert_below(steepest, 0.33 * (percentile(seen, 17, 0.99) - percentile(seen, 17, 0)));
}

TEST(a_waterfall_has_mist_at_its_foot) {
    host *game = *state;
    look_down(game, -200, 48, UNDINE_OUTPUT_SPRAY);
    add_river(game->world, carrying("force", 9),
              (const double[][4]){{0, 15, -230, 8}, {0, 15, -200, 8}, {0, 9, -200, 8}, {0, 9, -160, 8}}, 4);
    host_draw(game, 0, &drawn);
    assert_above(mean_of_rows(&drawn, 24, 5, 0), 0.05);
    assert_below(mean_of_rows(&drawn, 45, 15, 0) + mean_of_rows(&drawn, 0, 4, 0), 0.01);
}

TEST(blended_over_the_scene_its_mouth_dims_the_bottom_once) {
    host *game = *state;
    undine_ocean_def sea = swell_sea(0, 4, 1.5f);
    undine_river_point_def sunken[2];
    fill_points(sunken, (const double[][4]){{0, 0.15, -80, 10}, {0, 0.05, 0, 10}}, 2);
    assert_ok(undine_ocean_set(game->world, game->water, &sea));
    assert_ok(undine_river_set_points(game->world, river, sunken, 2, sizeof sunken[0]));
    game->look.foam_enabled = game->look.reflection_enabled = 0;
    assert_ok(undine_water_set_look(game->world, river, &game->look));
    game->boxes[0] = (box){{-60, -3, -60}, {60, -1.5f, 60}, 100};
    game->box_count = 1;
    undine_renderer_destroy(game->renderer);
    host_set_quality(game, &low_quality);
    host_add_renderer(game);
    look_down(game, -20, 96, UNDINE_OUTPUT_COLOR);
    host_draw(game, 0, &drawn);
    double at_sea = mean_of_rows(&drawn, 0, 1, 1);
    assert_above(at_sea, 40);
    for (int row = 1; row < HEIGHT; row++) {
        assert_within(mean_of_rows(&drawn, row, 1, 1), at_sea, 0.1);
        assert_within(mean_of_rows(&drawn, row, 1, 1), mean_of_rows(&drawn, row - 1, 1, 1), 0.03);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_surface_and_its_flow_are_drawn_as_they_are_asked),
        cmocka_unit_test(white_water_lies_below_a_chute_moves_at_the_waters_speed_and_does_not_pulse),
        cmocka_unit_test(its_colour_gives_way_to_the_seas_with_no_step_above_or_below),
        cmocka_unit_test(a_waterfall_has_mist_at_its_foot),
        cmocka_unit_test(blended_over_the_scene_its_mouth_dims_the_bottom_once),
    };
    return cmocka_run_group_tests(tests, open_river, close_river);
}
