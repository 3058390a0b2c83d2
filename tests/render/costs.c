// What a frame asks of the driver, counted and never timed.
#include "game.h"

static picture drawn;

static void open_storm(host *game) {
    undine_ocean_def sea = preset_sea("storm");
    host_open(game, &sea);
    host_add_metered_renderer(game, (gl_disguise){0});
    host_aim(game, 40, -40);
}

static gl_counts count_frame(host *game, double time) {
    gl_meter_take();
    host_draw(game, time, &drawn);
    return gl_meter_take();
}

static void assert_nothing(gl_counts counts) {
    assert_int_equal(counts.draws + counts.texture_bytes_uploaded + counts.buffer_bytes_uploaded, 0);
    assert_int_equal(counts.allocations + counts.compilations + counts.waits, 0);
}

TEST(water_that_is_off_screen_or_switched_off_costs_nothing_and_still_answers) {
    host game;
    open_storm(&game);
    float height = undine_height(game.world, 3, 4);
    assert_above(count_frame(&game, 0).draws, 5);
    host_aim(&game, 40, 70);
    assert_nothing(count_frame(&game, 1));
    host_aim(&game, 40, -40);
    game.look.visible = 0;
    assert_nothing(count_frame(&game, 2));
    assert_int_equal(picture_covered(&drawn), 0);
    host_aim(&game, -9, 0);
    assert_nothing(count_frame(&game, 3));
    assert_true(undine_height(game.world, 3, 4) == height);
    host_close(&game);
}

/// The box's green.
static bool shows_only_wall(void) {
    return picture_mean(&drawn, 1) == 77 && picture_deviation(&drawn, 1) == 0;
}

TEST(hidden_water_costs_one_box_and_comes_back_when_it_shows) {
    const box wall = {{-90, -90, -3}, {90, 90, -2}, 77};
    host game;
    open_storm(&game);
    game.boxes[game.box_count++] = wall;
    for (int cut = 0; cut < 2; cut++) {
        game.boxes[0] = wall;
        for (int frame = 0; frame < 4; frame++) {
            gl_counts counts = count_frame(&game, 0.01 * frame);
            assert_true(shows_only_wall() && (frame == 0 || counts.waits == 0));
            assert_true(frame < 2 ? counts.draws > 1 : counts.draws == 1 && counts.texture_bytes_uploaded == 0);
        }
        // A door opens, which takes a frame to be known, or the camera cuts to another place, which does not.
        game.boxes[0].high[0] = cut ? 90 : 0;
        game.view.eye[2] = cut ? -5 : 0;
        for (int frame = cut; frame < 2; frame++) {
            assert_true((count_frame(&game, 0.05).draws == 1) == (frame == 0));
        }
        assert_int_equal(picture_covered(&drawn), cut ? PIXELS : PIXELS / 2);
    }
    host_close(&game);
}

TEST(so_does_a_sea_behind_a_cabins_wall_or_under_a_look_at_the_sky_and_a_window_shows_it) {
    host game;
    undine_ocean_def sea = wind_sea(9, 3e5f);
    host_open(&game, &sea);
    host_add_metered_renderer(&game, (gl_disguise){0});
    game.boxes[game.box_count++] = (box){{-9, 0, -9}, {9, 1, 9}, 0};
    game.boxes[game.box_count++] = (box){{-9, 0, -5}, {9, 9, -4}, 0};
    static const struct {
        float pitch;
        float wall;
        bool is_hidden;
    } views[] = {{-10, 9, true}, {-10, 2.3f, false}, {70, 2.3f, true}};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        host_aim(&game, 2.6, views[i].pitch);
        game.boxes[1].high[1] = views[i].wall;
        count_frame(&game, 0);
        count_frame(&game, 0);
        assert_true((count_frame(&game, 0).draws <= 1) == views[i].is_hidden);
    }
    host_close(&game);
}

TEST(passes_carry_markers_that_are_all_closed_unless_they_are_switched_off) {
    host game;
    open_storm(&game);
    gl_counts counts = count_frame(&game, 0);
    assert_above(counts.markers, 5);
    assert_int_equal(counts.open_markers, 0);
    game.def.debug_markers = 0;
    host_add_metered_renderer(&game, (gl_disguise){0});
    assert_int_equal(count_frame(&game, 0).markers, 0);
    host_close(&game);
}

TEST(steady_frames_of_water_that_shows_allocate_compile_and_wait_for_nothing) {
    host game;
    open_storm(&game);
    assert_int_equal(game.def.skips_hidden, 1);
    count_frame(&game, 0);
    for (int frame = 1; frame <= 4; frame++) {
        gl_counts counts = count_frame(&game, 0.06 * frame);
        assert_above(picture_covered(&drawn), 0.5 * PIXELS);
        assert_int_equal(counts.allocations + counts.compilations + counts.waits, 0);
    }
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_that_is_off_screen_or_switched_off_costs_nothing_and_still_answers),
        cmocka_unit_test(hidden_water_costs_one_box_and_comes_back_when_it_shows),
        cmocka_unit_test(so_does_a_sea_behind_a_cabins_wall_or_under_a_look_at_the_sky_and_a_window_shows_it),
        cmocka_unit_test(passes_carry_markers_that_are_all_closed_unless_they_are_switched_off),
        cmocka_unit_test(steady_frames_of_water_that_shows_allocate_compile_and_wait_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
