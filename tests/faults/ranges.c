// Any value in a setting's range gives a world with finite answers, or a clear refusal.
#include <stdio.h>

#include <undine/edit.h>

#include "sea.h"

typedef struct sweep {
    uint64_t tried;
    int refused;
} sweep;

static const char *const things[] = {"/waters/0",           "/waters/0/gerstner.waves/0",
                                     "/waters/0/weather/0", "/waters/0/zones/0",
                                     "/waters/1",           "/waters/2",
                                     "/waters/2/points/0",  "/props/0",
                                     "/bodies/0",           "/bodies/1",
                                     "/exclusions/0",       "/wakes/0",
                                     "/pushers/0",          "/splashes/0"};

static void assert_finite(const float *values, int count, const char *change) {
    for (int i = 0; i < count; i++) {
        if (!isfinite(values[i])) {
            fail_msg("%s gives %g", change, values[i]);
        }
    }
}

static void check_world(undine_world *world, const char *change) {
    for (int step = 0; step < 3; step++) {
        assert_ok(undine_world_step(world, 0.1));
    }
    for (uint64_t i = 0; i < 200; i++) {
        undine_sample water;
        const double place[3] = {60 * unit_random(1, i) - 30, 4 * unit_random(2, i) - 1, 60 * unit_random(3, i) - 30};
        assert_ok(
            undine_surface_sample(undine_world_surface(world), (undine_water){0}, place, &water, sizeof water, NULL));
        assert_finite(&water.height, water.water.id != 0, change);
        assert_finite(water.normal, water.water.id != 0 ? 3 : 0, change);
        assert_finite(water.velocity, water.water.id != 0 ? 3 : 0, change);
    }
    for (uint32_t i = 0; i < 2; i++) {
        undine_motion motion;
        assert_ok(undine_body_motion(world, undine_body_at(world, i), &motion, NULL));
        for (int axis = 0; axis < 3; axis++) {
            assert_finite(&(float){(float)(motion.position[axis] + motion.velocity[axis] + motion.rotation[axis])}, 1,
                          change);
        }
    }
}

static void try_value(sweep *run, const char *thing, const undine_setting *setting, double value) {
    char path[96];
    char text[128] = "";
    char change[240];
    undine_error error;
    snprintf(path, sizeof path, "%s/%s", thing, setting->name);
    for (uint32_t i = 0; i < setting->count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%.17g", i > 0 ? "," : "", value);
    }
    if (setting->type == UNDINE_SETTING_CHOICE || setting->type == UNDINE_SETTING_SWITCH) {
        snprintf(text, sizeof text, "%s",
                 setting->choices != NULL ? setting->choices[(int)value]
                 : value > 0              ? "true"
                                          : "false");
    }
    snprintf(change, sizeof change, "%s=%s", path, text);
    undine_scene *scene = undine_scene_load(FAULTS_FOLDER "/everything.json", NULL);
    // Its bake is most of a world's cost.
    bool has_surf = strncmp(setting->name, "shore.", 6) == 0 || run->tried % 8 == 0;
    assert_ok(undine_scene_set(scene, "sea.shore.surf", has_surf ? "true" : "false", NULL));
    bool is_set = undine_scene_set(scene, path, text, &error) == UNDINE_OK;
    undine_world *world = is_set ? undine_scene_create_world(scene, NULL, &error) : NULL;
    if (world != NULL) {
        check_world(world, change);
    } else if (error.status != UNDINE_INVALID) {
        fail_msg("%s: %s", change, error.message);
    }
    run->tried++;
    run->refused += world == NULL;
    undine_world_destroy(world);
    undine_scene_destroy(scene);
}

static void try_table(sweep *run, const char *thing, const undine_settings *table) {
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        if (setting->type == UNDINE_SETTING_TEXT || setting->type == UNDINE_SETTING_PATH) {
            continue;
        }
        double between = setting->range[0] + (setting->range[1] - setting->range[0]) * unit_random(7, run->tried);
        bool is_whole = setting->type != UNDINE_SETTING_FLOAT && setting->type != UNDINE_SETTING_DOUBLE;
        try_value(run, thing, setting, setting->range[0]);
        try_value(run, thing, setting, is_whole ? round(between) : between);
        try_value(run, thing, setting, setting->range[1]);
    }
}

/// A look changes no answer.
TEST(each_setting_of_each_thing_at_both_ends_and_between) {
    sweep run = {0};
    undine_scene *scene = undine_scene_load(FAULTS_FOLDER "/everything.json", NULL);
    for (size_t t = 0; t < COUNT_OF(things); t++) {
        undine_thing thing;
        assert_ok(undine_scene_look_up(scene, things[t], &thing, sizeof thing, NULL));
        for (int part = 0; part < UNDINE_MAX_THING_PARTS && thing.tables[part] != NULL; part++) {
            if (thing.tables[part] != undine_look_settings()) {
                try_table(&run, things[t], thing.tables[part]);
            }
        }
    }
    assert_above(run.tried, 600);
    assert_below(run.refused, 0.15 * run.tried);
    undine_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_setting_of_each_thing_at_both_ends_and_between)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
