// The GPU's waves are the CPU's, and it is chosen only where it works and pays.
#include "game.h"

/// Two renderers of one world.
typedef struct twins {
    host game;
    undine_renderer *on[2];
    picture drawn[2];
} twins;

enum { CPU, GPU };

static twins both;

static void open_twins(const undine_ocean_def *sea) {
    host_open(&both.game, sea);
    for (int path = CPU; path <= GPU; path++) {
        both.game.def.waves = path == GPU ? UNDINE_WAVES_GPU : UNDINE_WAVES_CPU;
        host_add_renderer(&both.game);
        both.on[path] = both.game.renderer;
    }
    host_aim(&both.game, 25, -89);
}

static void close_twins(void) {
    undine_renderer_destroy(both.on[CPU]);
    both.game.renderer = both.on[GPU];
    host_close(&both.game);
}

/// The RMS difference of one channel, which must itself vary by `least`.
static double difference(double time, undine_output output, int channel, double least) {
    both.game.view.output = output;
    for (int path = CPU; path <= GPU; path++) {
        both.game.renderer = both.on[path];
        host_draw(&both.game, time, &both.drawn[path]);
    }
    assert_above(picture_deviation(&both.drawn[CPU], channel), least);
    return picture_difference(&both.drawn[CPU], &both.drawn[GPU], channel);
}

static void check_shape(double time) {
    assert_below(difference(time, UNDINE_OUTPUT_POSITION, 1, 0.02), 0.001);
    assert_below(difference(time, UNDINE_OUTPUT_NORMAL, 0, 0.01), 0.003);
}

TEST(a_storm_on_a_current_is_the_same_at_any_time_and_so_is_its_foam) {
    undine_ocean_def sea = preset_sea("storm");
    sea.current[0] = 0.7f;
    open_twins(&sea);
    static const double times[] = {0, 12.345, -777.7, 30 * 86400.0 + 0.001, 3e8};
    for (size_t t = 0; t < COUNT_OF(times); t++) {
        check_shape(times[t]);
    }
    host_aim(&both.game, 90, -89);
    assert_below(difference(9, UNDINE_OUTPUT_FOAM, 0, 0.03), 0.004);
    close_twins();
}

TEST(so_are_shallow_water_a_looping_sea_and_a_sea_that_is_edited) {
    undine_ocean_def sea = swell_sea(1.5f, 7, 6);
    sea.wind_speed = 6;
    open_twins(&sea);
    check_shape(5);
    sea.loop_period = 40;
    sea.choppiness = 1.6f;
    sea.seed++;
    assert_ok(undine_ocean_set(both.game.world, both.game.water, &sea));
    check_shape(1e5);
    close_twins();
}

TEST(and_changes_of_weather_that_overlap) {
    undine_ocean_def sea = wind_sea(5, 1e5f);
    open_twins(&sea);
    for (int i = 0; i < 3; i++) {
        undine_weather_def change;
        assert_ok(undine_water_forecast(undine_world_surface(both.game.world), both.game.water, 10.0 + 12 * i, &change,
                                        sizeof change, NULL));
        change.duration = 30;
        change.wind_speed = 9 + 4 * (float)i;
        change.wind_direction = 50 * (float)i;
        assert_ok(undine_water_add_weather(both.game.world, both.game.water, &change, 1, sizeof change));
    }
    static const double times[] = {5, 15, 27, 38, 45, 60, 99, 30};
    for (size_t t = 0; t < COUNT_OF(times); t++) {
        check_shape(times[t]);
    }
    close_twins();
}

TEST(a_frame_then_uploads_no_texel_however_many_waters_it_shows) {
    host game;
    undine_ocean_def sea = preset_sea("storm");
    host_open(&game, &sea);
    undine_lake_def lake;
    undine_lake_def_init(&lake, sizeof lake);
    for (int i = 0; i < 6; i++) {
        lake.wind_speed = 3 + (float)i;
        lake.level = 9 + (float)i;
        assert_ok(undine_lake_create(game.world, &lake, NULL));
    }
    game.view.output = UNDINE_OUTPUT_POSITION;
    host_aim(&game, 25, -60);
    for (int path = CPU; path <= GPU; path++) {
        game.def.waves = path == GPU ? UNDINE_WAVES_GPU : UNDINE_WAVES_CPU;
        host_add_metered_renderer(&game, (gl_disguise){0});
        host_draw(&game, 0, &both.drawn[0]);
        gl_meter_take();
        host_draw(&game, 0.02, &both.drawn[0]);
        gl_counts counts = gl_meter_take();
        assert_true(path == GPU ? counts.texture_bytes_uploaded == 0 : counts.texture_bytes_uploaded > 1e6);
        assert_below(counts.buffer_bytes_uploaded, 1e5);
    }
    host_close(&game);
}

TEST(the_default_is_the_gpu_unless_it_is_software_or_lacks_float_targets) {
    static const struct {
        gl_disguise driver;
        uint32_t waves;
    } cases[] = {{{.renderer = "Adreno (TM) 610"}, UNDINE_WAVES_GPU},
                 {{.renderer = "llvmpipe (LLVM 15.0.6, 256 bits)"}, UNDINE_WAVES_CPU},
                 {{.renderer = "ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))"}, UNDINE_WAVES_CPU},
                 {{.renderer = "Mali-T760", .lacks_float_targets = true}, UNDINE_WAVES_CPU}};
    host game;
    undine_ocean_def sea = wind_sea(5, 1e5f);
    host_open(&game, &sea);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        undine_renderer_def chosen;
        host_add_metered_renderer(&game, cases[i].driver);
        assert_ok(undine_renderer_get(game.renderer, &chosen, sizeof chosen, NULL));
        assert_int_equal(chosen.waves, cases[i].waves);
    }
    undine_error error;
    game.def.waves = UNDINE_WAVES_GPU;
    assert_null(
        undine_renderer_create(game.world, &game.def, gl_meter_start(game.context.load, cases[3].driver), &error));
    assert_says(&error, "32-bit floats");
    host_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_storm_on_a_current_is_the_same_at_any_time_and_so_is_its_foam),
        cmocka_unit_test(so_are_shallow_water_a_looping_sea_and_a_sea_that_is_edited),
        cmocka_unit_test(and_changes_of_weather_that_overlap),
        cmocka_unit_test(a_frame_then_uploads_no_texel_however_many_waters_it_shows),
        cmocka_unit_test(the_default_is_the_gpu_unless_it_is_software_or_lacks_float_targets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
