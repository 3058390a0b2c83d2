#include "scratch.h"
#include "sea.h"

#include <undine/scene.h>

/// Reads a scene in which ' stands for ".
static undine_scene *parse(const char *text, undine_error *error) {
    char *json = strdup(text);
    for (char *quote = strchr(json, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    undine_scene *scene = undine_scene_parse(json, strlen(json), "test.json", error);
    free(json);
    return scene;
}

/// The look is its first water's.
static uint64_t hash_and_look_of(const undine_scene *scene, undine_look_def *look) {
    undine_world *world = undine_scene_create_world(scene, NULL, NULL);
    assert_non_null(world);
    assert_ok(undine_water_get_look(undine_world_surface(world), first_water(world), look, sizeof *look, NULL));
    uint64_t hash = undine_surface_hash(undine_world_surface(world));
    undine_world_destroy(world);
    return hash;
}

static uint64_t hash_of(const undine_scene *scene) {
    undine_look_def look;
    return hash_and_look_of(scene, &look);
}

TEST(a_scene_gives_the_world_that_the_same_calls_would) {
    undine_scene *scene =
        parse("// a comment\n{'undine': 1, 'seed': 5, /* another */ 'waters': [{'name': 's\\u00e9a',"
              "'type': 'ocean', 'wind': {'speed': 1.2e1,}, 'current': [1, -2,], 'preset': 'storm'},],}",
              NULL);
    undine_world_def seeded;
    undine_world_def_init(&seeded, sizeof seeded);
    seeded.seed = 5;
    undine_world *world = undine_world_create(&seeded, NULL);
    undine_ocean_def sea = preset_sea("storm");
    memcpy(sea.name,
           "s\xC3\xA9"
           "a",
           5);
    sea.wind_speed = 12;
    sea.current[0] = 1;
    sea.current[1] = -2;
    assert_ok(undine_ocean_create(world, &sea, NULL));
    assert_true(hash_of(scene) == undine_surface_hash(undine_world_surface(world)));
    assert_int_equal(undine_scene_camera_count(scene), 1);
    undine_world_destroy(world);
    undine_scene_destroy(scene);
}

#define WITH_SEA(keys) "{'undine': 1, 'waters': [\n{'name': 'sea', 'type': 'ocean',\n" keys "}]}"

static const char *const mistakes[][2] = {
    {"", "line 1: broken JSON: there is nothing in it"},
    {"{'undine': 1\n'seed': 2}", "line 2: broken JSON: expected a comma"},
    {"{'undine' 1}", "expected a colon"},
    {"{undine: 1}", "a key in double quotes"},
    {"{'undine': 1,, 'seed': 2}", "a key in double quotes"},
    {"{'undine': }", "expected a value"},
    {"{'undine': 1} 2", "expected the end"},
    {"{'undine': 1, 'waters': [}", "a bracket does not match"},
    {"{'undine': 1,\n'waters': [", "line 2: broken JSON: it ends before"},
    {"{'undine': 1,\n\n'seed: 1}", "line 3: broken JSON: text is missing its closing quote"},
    {"{'undine': 1 /* }", "a comment never ends"},
    {"{'undine': 1, 'sky': {'file': 'c:\\sky.hdr'}}", "backslash"},
    {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "nested"},
    {"{'seed': 1}", "version"},
    {"{'undine': 2}", "version is '2'"},
    {"{'undine': 1, 'watters': []}", "unknown key 'watters'; the nearest known one is 'waters'"},
    {"{'undine': 1, 'seed': 1, 'seed': 2}", "'seed' is given twice"},
    {"{'undine': 1, 'waters': {}}", "waters must be a list"},
    {"{'undine': 1, 'waters': [{'type': 'ocean'}]}", "each water needs a \"name\""},
    {"{'undine': 1, 'waters': [{'name': 'a', 'type': 'pond'}]}", "type is 'pond'"},
    {"{'undine': 1, 'waters': [{'name': '=1', 'type': 'ocean'}]}", "begin with ="},
    {"{'undine': 1, 'cameras': [{'name': 'a'}, {'name': 'a'}]}", "used twice"},
    {"{'undine': 1, 'cameras': [{'name': 'a', 'target': [0, 4, 0]}]}", "camera 'a': target is the same as position"},
    {"{'undine': 1, 'sky': {'file': 'a', 'color': [1, 1, 1]}}", "both"},
    {WITH_SEA("'wind': {'speed': -4}"),
     "test.json: line 3: water 'sea': wind.speed is -4, and must be from 0 to 40 m/s"},
    {WITH_SEA("'wind': {'sped': 4}"), "the nearest known one is 'wind.speed'"},
    {WITH_SEA("'wind': 4"), "wind is a group"},
    {WITH_SEA("'depth': NaN"), "depth holds 'NaN'"},
    {WITH_SEA("'depth': null"), "depth holds 'null'"},
    {WITH_SEA("'depth': 'deep'"), "depth must be one number"},
    {WITH_SEA("'current': [1, 2, 3, 4, 5, 6, 7]"), "current must be 2 numbers"},
    {WITH_SEA("'spectrum': {'direction': 5}"), "spectrum needs a file, or a height"},
    {WITH_SEA("'spectrum': {'file': 'a', 'height': 5}"), "both spectrum.height and spectrum.file"},
    {WITH_SEA("'jerlov': 'II', 'clarity': 5"), "both jerlov and clarity"},
    {WITH_SEA("'foam': {'enabled': 'maybe'}"), "foam.enabled must be true or false"},
    {WITH_SEA("'foam': {'enabled': null}"), "foam.enabled must be true or false"},
    {WITH_SEA("'size': [4, 4]"), "unknown key 'size'"},
    {"{'undine': 1, 'waters': [{'name': 'a', 'type': 'lake', 'size': [0, 4]}]}", "water 'a': size is 0"},
    {"{'undine': 1, 'waters': [{'name': 'a', 'type': 'lake', 'preset': 'storm'}]}", "one of: lake, pool, puddle"},
    {"{'undine': 1, 'terrain': {'cell_size': 2}}", "terrain needs a file"},
    {"{'undine': 1, 'props': [{'name': 'a', 'shape': 'mesh'}]}", "prop 'a': the shape \"mesh\" needs"},
    {"{'undine': 1, 'props': [{'name': 'a', 'mesh': 'rock', 'size': 3}]}", "a mesh takes a scale"},
    {WITH_SEA("'preset': 'gale'"), "preset is 'gale'"},
};

TEST(each_mistake_is_named_with_its_place) {
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        undine_error error;
        assert_null(parse(mistakes[i][0], &error));
        assert_int_equal(error.status, UNDINE_INVALID);
        assert_says(&error, mistakes[i][1]);
    }
}

TEST(no_cut_or_changed_byte_upsets_the_reader) {
    static const char whole[] =
        WITH_SEA("'wind': {'speed': 4}, /* c */ 'absorption': [1, 2, 3], 'preset': 'st\\u006frm'");
    static const char replacements[] = "\0{}[]\\\"/,:e\n\xFF";
    for (size_t at = 0; at + 1 < sizeof whole; at++) {
        for (size_t r = 0; r + 1 < sizeof replacements; r++) {
            char text[sizeof whole];
            memcpy(text, whole, sizeof whole);
            text[at] = replacements[r];
            undine_error error = {0};
            undine_scene *scene = parse(text, &error);
            assert_true(scene != NULL ? r > 0 : strstr(error.message, "test.json: line ") != NULL);
            undine_scene_destroy(scene);
        }
    }
}

TEST(a_changed_and_saved_scene_reads_back_the_same) {
    static const char *const changes[][2] = {
        {"seed", "4000000000"},           {"sea.current", "0.1,-0.2"},   {"sea.wind", "{\"speed\": 6.1}"},
        {"sea.spectrum.height", "1.5"},   {"sea.spectrum.spread", "33"}, {"sky.color", "#336699"},
        {"main.position", "[1e8,5,0.1]"}, {"sea.jerlov", "3C"},          {"sea.spray.enabled", "false"},
        {"sea.name", "a \"b\", c"},
    };
    for (uint32_t i = 0; undine_scene_built_in_name(i) != NULL; i++) {
        undine_scene *scene = undine_scene_load(undine_scene_built_in_name(i), NULL);
        for (size_t c = 0; c < (i == 0 ? COUNT_OF(changes) : 0); c++) {
            assert_ok(undine_scene_set(scene, changes[c][0], changes[c][1], NULL));
        }
        const char *path = scratch_text("saved.json", "old");
        assert_ok(undine_scene_store_in_full(scene, path, NULL));
        undine_scene *both[] = {scene, undine_scene_load(path, NULL)};
        undine_scene_def defs[2];
        undine_camera_def cameras[2];
        for (int side = 0; side < 2; side++) {
            assert_ok(undine_scene_get(both[side], &defs[side], sizeof defs[side], NULL));
            assert_ok(undine_scene_camera_at(both[side], 0, &cameras[side], sizeof cameras[side], NULL));
        }
        assert_memory_equal(&defs[0], &defs[1], sizeof defs[0]);
        assert_memory_equal(&cameras[0], &cameras[1], sizeof cameras[0]);
        undine_look_def looks[2];
        assert_true(hash_and_look_of(both[0], &looks[0]) == hash_and_look_of(both[1], &looks[1]));
        assert_true(looks[0].color_model == looks[1].color_model && looks[0].jerlov == looks[1].jerlov);
        assert_memory_equal(&looks[0].reflection_enabled, &looks[1].reflection_enabled,
                            sizeof looks[0] - offsetof(undine_look_def, reflection_enabled));
        undine_scene_destroy(both[0]);
        undine_scene_destroy(both[1]);
    }
}

TEST(a_refused_change_leaves_the_scene_as_it_was) {
    static const char *const changes[][3] = {
        {"sea.wind", "{\"speed\": 5, \"fetch\": -1}", "wind.fetch is -1"},
        {"see.depth", "5", "begins with its name: sea, main"},
        {"sea.depth", "5}", "not a number"},
        {"sea.type", "lake", "only in the scene's file"},
        {"main.target", "0,4,0", "same as position"},
    };
    undine_scene *scene = undine_scene_built_in("ocean", NULL);
    uint64_t before = hash_of(scene);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        undine_error error;
        assert_int_equal(undine_scene_set(scene, changes[i][0], changes[i][1], &error), UNDINE_INVALID);
        assert_says(&error, changes[i][2]);
    }
    assert_true(hash_of(scene) == before);
    undine_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_gives_the_world_that_the_same_calls_would),
        cmocka_unit_test(each_mistake_is_named_with_its_place),
        cmocka_unit_test(no_cut_or_changed_byte_upsets_the_reader),
        cmocka_unit_test(a_changed_and_saved_scene_reads_back_the_same),
        cmocka_unit_test(a_refused_change_leaves_the_scene_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
