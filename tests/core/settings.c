#include "scene/generated/buoy_def.h"
#include "scene/generated/look_files_def.h"
#include "sea.h"

#include <undine/render.h>
#include <undine/scene.h>

TEST(every_default_is_valid_and_every_setting_reads_back) {
    const undine_settings *tables[] = {
        undine_world_settings(),    undine_ocean_settings(),     undine_scene_settings(), undine_camera_settings(),
        undine_renderer_settings(), undine_lake_settings(),      undine_look_settings(),  undine_prop_settings(),
        undine_terrain_settings(),  undine_dressing_settings(),  undine_body_settings(),  undine_exclusion_settings(),
        undine_buoy_settings(),     undine_look_files_settings()};
    for (size_t t = 0; t < COUNT_OF(tables); t++) {
        void *def = malloc(tables[t]->def_size);
        undine_settings_init(tables[t], def, tables[t]->def_size);
        assert_ok(undine_settings_validate(tables[t], def, NULL));
        for (uint32_t i = 0; i < tables[t]->count; i++) {
            const undine_setting *setting = undine_settings_at(tables[t], i);
            double values[UNDINE_MAX_SETTING_COUNT] = {setting->range[0], setting->range[1], setting->range[0]};
            if (setting->type != UNDINE_SETTING_TEXT && setting->type != UNDINE_SETTING_PATH) {
                assert_ok(undine_settings_set(tables[t], def, setting->name, values, setting->count, NULL));
                assert_int_equal(undine_settings_get(tables[t], def, setting->name, values, 4), setting->count);
                assert_within(values[0], setting->range[0], 1e-7);
            }
        }
        assert_ok(undine_settings_validate(tables[t], def, NULL));
        free(def);
    }
}

TEST(a_message_names_the_setting_the_value_and_the_range) {
    const undine_settings *table = undine_ocean_settings();
    undine_ocean_def sea = wind_sea(9, 1000);
    undine_ocean_def before = sea;
    undine_error error;
    assert_int_equal(undine_settings_set(table, &sea, "wind.speed", (double[]){41}, 1, &error), UNDINE_INVALID);
    assert_string_equal(error.message, "wind.speed is 41, and must be from 0 to 40 m/s");
    undine_settings_set(table, &sea, "current", (double[]){1, NAN}, 2, &error);
    assert_says(&error, "current is nan");
    undine_settings_set(table, &sea, "seed", (double[]){1.5}, 1, &error);
    assert_says(&error, "whole number");
    undine_settings_set(table, &sea, "current", (double[]){1}, 1, &error);
    assert_says(&error, "2 numbers");
    undine_settings_set(table, &sea, "chopiness", (double[]){1}, 1, &error);
    assert_says(&error, "'choppiness'");
    undine_settings_set_text(table, &sea, "source", "tide", &error);
    assert_says(&error, "wind, stated, measured");
    undine_ocean_def_preset(&sea, "typhoon", &error);
    assert_says(&error, "ocean, calm_sea, storm");
    assert_memory_equal(&sea, &before, sizeof sea);
}

TEST(a_setting_selects_its_choice_and_colours_are_srgb) {
    undine_scene_def scene;
    undine_scene_def_init(&scene, sizeof scene);
    assert_ok(undine_settings_set_text(undine_scene_settings(), &scene, "sky.color", "#FF800a", NULL));
    assert_string_equal(undine_settings_get_text(undine_scene_settings(), &scene, "sky.kind"), "uniform");
    assert_near(scene.sky_color[0], 1, 1e-6);
    assert_near(scene.sky_color[1], 0.21586, 1e-5);
    assert_near(scene.sky_color[2], 0.003035, 1e-6);
    assert_int_equal(undine_settings_set_text(undine_scene_settings(), &scene, "sky.color", "#12345g", NULL),
                     UNDINE_INVALID);
}

TEST(a_struct_from_an_older_header_gets_defaults_for_the_rest) {
    size_t old_size = offsetof(undine_ocean_def, choppiness);
    undine_ocean_def *old = malloc(old_size);
    undine_ocean_def_init(old, old_size);
    assert_ok(undine_ocean_def_preset(old, "storm", NULL));
    undine_world *world = world_with(old);
    undine_ocean_def whole;
    assert_ok(undine_ocean_get(undine_world_surface(world), first_water(world), old, old_size, NULL));
    assert_ok(undine_ocean_get(undine_world_surface(world), first_water(world), &whole, sizeof whole, NULL));
    assert_true(whole.wind_speed == 19 && whole.choppiness == 1);
    whole.size += 4;
    assert_int_equal(undine_ocean_create(world, &whole, NULL), UNDINE_INVALID);
    undine_world_destroy(world);
    free(old);
}

/// An end of its range, its default, or anything between, with small values as likely as large.
static double wild_value(const undine_setting *setting, uint64_t round, uint64_t index) {
    double kind = unit_random(round, 2 * index);
    double share = kind < 0.2 ? 0 : (kind < 0.4 ? 1 : pow(unit_random(round, 2 * index + 1), kind < 0.6 ? 1 : 12));
    return kind > 0.85 ? setting->defaults[0] : setting->range[0] + share * (setting->range[1] - setting->range[0]);
}

static undine_ocean_def wild_sea(uint64_t round) {
    const undine_settings *table = undine_ocean_settings();
    undine_ocean_def sea = wind_sea(9, 1000);
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        double values[] = {wild_value(setting, round, i), wild_value(setting, round, i + 100),
                           wild_value(setting, round, i + 200)};
        if (setting->type == UNDINE_SETTING_FLOAT) {
            assert_ok(undine_settings_set(table, &sea, setting->name, values, setting->count, NULL));
        }
    }
    sea.source = round % 2 == 0 ? UNDINE_SOURCE_WIND : UNDINE_SOURCE_STATED;
    sea.model = round % 5 < 3 ? UNDINE_MODEL_SPECTRUM : (round % 5 == 3 ? UNDINE_MODEL_GERSTNER : UNDINE_MODEL_NOISE);
    sea.gerstner_steepness = fminf(sea.gerstner_steepness, 1);
    return sea;
}

TEST(any_legal_sea_gives_finite_answers) {
    survey *points = survey_around(0, 0, 1e9);
    for (uint64_t round = 0; round < 150; round++) {
        undine_ocean_def sea = wild_sea(round);
        undine_world *world = world_with(&sea);
        for (int i = 0; i < SURVEY_POINTS; i++) {
            points->points[i][1] = sea.level + 5 - pow(1.005, i);
        }
        survey_ask_at(points, world, UNDINE_MAX_TIME * pow(2 * unit_random(round, 999) - 1, 9));
        undine_water_info summary = state_of(world);
        assert_true(isfinite(summary.peak_period + summary.peak_wavelength + summary.highest_crest));
        for (int i = 0; i < SURVEY_POINTS; i++) {
            assert_true(fabsf(points->height[i] - sea.level) <=
                        2.5f * summary.significant_height + sea.tide_range / 2 + 0.01f);
            assert_true(points->normal[i][1] > 0 && isfinite(points->normal[i][0] + points->normal[i][2]));
            assert_true(isfinite(points->velocity[i][0] + points->velocity[i][1] + points->velocity[i][2]));
        }
        undine_world_destroy(world);
    }
    free(points);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_is_valid_and_every_setting_reads_back),
        cmocka_unit_test(a_message_names_the_setting_the_value_and_the_range),
        cmocka_unit_test(a_setting_selects_its_choice_and_colours_are_srgb),
        cmocka_unit_test(a_struct_from_an_older_header_gets_defaults_for_the_rest),
        cmocka_unit_test(any_legal_sea_gives_finite_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
