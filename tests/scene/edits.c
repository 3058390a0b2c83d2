#include "scratch.h"
#include "sea.h"

#include <stdio.h>

#include <undine/edit.h>

/// In these texts ' stands for ". The last few that it made stay valid.
static const char *quoted(const char *text) {
    static char copies[4][2048];
    static int next;
    char *json = copies[next++ % 4];
    snprintf(json, sizeof copies[0], "%s", text);
    for (char *quote = strchr(json, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return json;
}

static undine_scene *parse(const char *text) {
    undine_error error;
    undine_scene *scene = undine_scene_parse(quoted(text), strlen(text), "test.json", &error);
    if (scene == NULL) {
        fail_msg("%s", error.message);
    }
    return scene;
}

/// A value that begins with + is put in at the path, and - removes what is there.
static undine_scene *changed(const undine_scene *scene, const char *path, const char *value, undine_error *error) {
    if (value[0] == '+') {
        return undine_scene_insert(scene, path, quoted(value + 1), error);
    }
    return strcmp(value, "-") == 0 ? undine_scene_remove(scene, path, error)
                                   : undine_scene_edit(scene, path, quoted(value), error);
}

TEST(an_edit_changes_as_little_of_the_text_as_it_can) {
    static const char *const cases[][4] = {
        {"{'undine': 1, 'rain': /* a */ 0.50 /* b */}", "rain", "1", "{'undine': 1, 'rain': /* a */ 1 /* b */}"},
        {"{\n  'undine': 1 // one\n}", "sun.elevation", "5",
         "{\n  'undine': 1, // one\n  'sun': { 'elevation': 5 }\n}"},
        {"{'undine': 1, 'sun': {'azimuth': 3,},}", "sun.elevation", "5",
         "{'undine': 1, 'sun': {'azimuth': 3, 'elevation': 5,},}"},
        {"{'undine': 1, 'cameras': []}", "main.fov", "9",
         "{'undine': 1, 'cameras': [ { 'name': 'main', 'position': [0, 4, 0], 'target': [0, 2, 50], 'fov': 9 } ]}"},
        {"{'undine': 1, 'bodies': [{'name': 'a'}], 'cameras': [{'name': 'c', 'body': 'a'}]}", "a.name", "b",
         "{'undine': 1, 'bodies': [{'name': 'b'}], 'cameras': [{'name': 'c', 'body': 'b'}]}"},
        {"{'undine': 1, 'bodies': [{'name': 'a'}], 'cameras': [{'name': 'c', 'body': 'a'}], 'wakes': [{'name': 'w', "
         "'follow': 'a'}]}",
         "/bodies/0", "-", "{'undine': 1, 'bodies': [], 'cameras': [], 'wakes': [{'name': 'w'}]}"},
        {"{'undine': 1, 'sun.azimuth': 3}", "sun", "{'azimuth': 4}", "{'undine': 1, 'sun.azimuth': 4}"},
        {"{'undine': 1, 'bodies': [{'name': 'a', 'density': 9, 'drag': 2}]}", "a.mass", "7",
         "{'undine': 1, 'bodies': [{'name': 'a', 'drag': 2, 'mass': 7}]}"},
        {"{'undine': 1, 'bodies': [{'name': 'a', 'size': 2}]}", "a.mesh", "log",
         "{'undine': 1, 'bodies': [{'name': 'a', 'shape': 'mesh', 'mesh': 'log'}]}"},
        {"{'undine': 1, 'lamps': [\n {'name': 'a'}, // first\n {'name': 'b'}\n]}", "/lamps/1", "-",
         "{'undine': 1, 'lamps': [\n {'name': 'a'} // first\n]}"},
        {"{'undine': 1, 'lamps': [\n {'name': 'a'} // first\n]}", "/lamps/9", "+{'name': 'b'}",
         "{'undine': 1, 'lamps': [\n {'name': 'a'}, // first\n {'name': 'b'}\n]}"},
        {"{'undine': 1, 'lamps': [\n {'name': 'a'},\n {'name': 'b'} ]}", "/lamps/1", "-",
         "{'undine': 1, 'lamps': [\n {'name': 'a'} ]}"},
        {"{'undine': 1, 'lamps': [{'name': 'a'}]}", "/lamps/0", "+{'name': 'b'}",
         "{'undine': 1, 'lamps': [{'name': 'b'}, {'name': 'a'}]}"},
        {"{'undine': 1, 'waters': [{'name': 's', 'type': 'ocean', 'tides': [{'time': 9}, {'time': 1}]}]}",
         "s.tides.0.time", "0",
         "{'undine': 1, 'waters': [{'name': 's', 'type': 'ocean', 'tides': [{'time': 0}, {'time': 1}]}]}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        undine_error error = {0};
        undine_scene *scene = parse(cases[i][0]);
        undine_scene *next = changed(scene, cases[i][1], cases[i][2], &error);
        assert_string_equal(next != NULL ? undine_scene_text(next) : error.message, quoted(cases[i][3]));
        undine_scene_destroy(scene);
        undine_scene_destroy(next);
    }
}

static const char harbour[] =
    "// head\n{'undine': 1, 'waters': [ // waters\n"
    "  {'name': 'sea', 'type': 'ocean', 'wind': {'speed': 4 /* breeze */}, 'zones': [{'radius': 9}]},\n"
    "  {'name': 'brook', 'type': 'river', 'points': [{'position': [0, 9, 0]}, {'position': [0, 8.9, 30]}]}],\n"
    " 'bodies': [{'name': 'raft', 'mass': 90, 'position': [40, 0, 0]}], // bodies\n"
    " 'wakes': [{'name': 'near', 'follow': 'raft', 'size': 16, 'resolution': 64}]}\n// foot\n";

static const char *const edits[][2] = {
    {"sea.wind.speed", "13"},
    {"sea.wind.beaufort", "3"},
    {"sea.preset", "storm"},
    {"sea.spectrum.height", "1.5"},
    {"sea.source", "wind"},
    {"sea.model", "noise"},
    {"sea.model", "spectrum"},
    {"sea.gerstner.waves", "[{'length': 9}]"},
    {"sea.gerstner.waves", "[]"},
    {"sea.zones", "[]"},
    {"/waters/0/zones/0", "+{'center': [3, 4]}"},
    {"sea.level", "0.5"},
    {"sea.weather", "[{'time': -9, 'duration': 2, 'wind': {'speed': 7}}]"},
    {"sea.weather", "[]"},
    {"sea.tides", "[{'time': 0, 'height': 1}]"},
    {"sea.tides", "[]"},
    {"sea.jerlov", "3C"},
    {"sea.clarity", "3"},
    {"brook.points.1.width", "4"},
    {"brook.discharge", "3"},
    {"brook.speed.base", "1"},
    {"brook.reverse", "true"},
    {"/waters/9", "+{'name': 'tarn', 'type': 'lake', 'center': [200, 0]}"},
    {"/waters/2", "-"},
    {"raft.density", "300"},
    {"raft.shape", "sphere"},
    {"/bodies/9", "+{'name': 'crate'}"},
    {"/bodies/1", "-"},
    {"near.size", "20"},
};

/// A hash also has the settings that do not count, which only undine_scene_set keeps.
static void assert_same_worlds(undine_world *world, const undine_scene *scene, bool is_whole) {
    undine_world *fresh = undine_scene_create_world(scene, NULL, NULL);
    undine_look_def looks[2];
    survey *answers[2] = {survey_around(0, 15, 20), survey_around(0, 15, 20)};
    survey_ask(answers[0], undine_world_surface(world));
    survey_ask(answers[1], undine_world_surface(fresh));
    assert_true(surveys_agree(answers[0], answers[1]));
    free(answers[0]);
    free(answers[1]);
    assert_true(!is_whole || undine_world_hash(world) == undine_world_hash(fresh));
    assert_ok(undine_water_get_look(undine_world_surface(world), first_water(world), &looks[0], sizeof looks[0], NULL));
    assert_ok(undine_water_get_look(undine_world_surface(fresh), first_water(fresh), &looks[1], sizeof looks[1], NULL));
    assert_true(looks[0].color_model == looks[1].color_model && looks[0].foam_look == looks[1].foam_look);
    undine_world_destroy(fresh);
}

TEST(after_random_edits_an_updated_world_is_a_new_one_and_the_comments_are_there) {
    undine_scene *scene = parse(harbour);
    undine_world *world = undine_scene_create_world(scene, NULL, NULL);
    int made = 0;
    for (uint64_t i = 0; i < 120; i++) {
        const char *const *edit = edits[(size_t)(1e6 * unit_random(5, i)) % COUNT_OF(edits)];
        undine_scene *next = changed(scene, edit[0], edit[1], NULL);
        if (next == NULL) {
            assert_true(edit[1][0] == '+' || edit[1][0] == '-');
            continue;
        }
        undine_scene *old = scene;
        scene = next;
        assert_ok(undine_scene_update_world(old, next, world, NULL, NULL));
        assert_same_worlds(world, next, true);
        if (edit[1][0] != '+' && edit[1][0] != '-') {
            assert_ok(undine_scene_set(old, edit[0], quoted(edit[1]), NULL));
            assert_same_worlds(world, old, false);
        }
        undine_scene_destroy(old);
        made++;
    }
    assert_above(made, 100);
    for (const char *const *comment =
             (const char *[]){"// head\n", "// waters\n", "/* breeze */", "// bodies\n", "// foot\n", NULL};
         *comment != NULL; comment++) {
        assert_non_null(strstr(undine_scene_text(scene), *comment));
    }
    undine_world_destroy(world);
    undine_scene_destroy(scene);
}

TEST(bad_edits_are_refused_and_a_failed_update_changes_nothing) {
    static const char *const faults[][3] = {
        {"sea.wind.speed", "99", "wind.speed is 99"},
        {"brook.points.2.width", "3", "points has 2 entries"},
        {"/waters/0/points/0", "+{}", "no list"},
        {"/lamps/0", "+{'name': 'a'}, {'name': 'b'}", "broken JSON"},
        {"/waters/9", "+{'name': 'sea', 'type': 'lake'}", "used twice"},
        {"", "-", "itself"},
    };
    undine_error error;
    undine_scene *scene = parse(harbour);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_null(changed(scene, faults[i][0], faults[i][1], &error));
        assert_says(&error, faults[i][2]);
    }
    undine_world *world = undine_scene_create_world(scene, NULL, NULL);
    undine_scene *steps[3] = {changed(scene, "sea.level", "3", NULL), NULL, changed(scene, "seed", "3", NULL)};
    steps[1] = changed(steps[0], "near.follow", "nobody", NULL);
    assert_int_equal(undine_scene_update_world(scene, steps[1], world, NULL, &error), UNDINE_INVALID);
    assert_says(&error, "no body has that name");
    assert_int_equal(undine_scene_can_update(scene, steps[2]), 0);
    assert_same_worlds(world, scene, true);
    for (int i = 0; i < 3; i++) {
        undine_scene_destroy(steps[i]);
    }
    undine_world_destroy(world);
    undine_scene_destroy(scene);
}

TEST(a_stored_scene_keeps_its_line_ends_and_finds_its_files_from_elsewhere) {
    char bytes[200] = "";
    scratch_text("ground.txt", "1 2\n3 4\n");
    const char *path = scratch_text(
        "crlf.json",
        quoted("\xEF\xBB\xBF{'undine': 1, 'rain': 0,\r\n'terrain': {'file': 'ground.txt', 'cell_size': 1}}\r\n"));
    undine_scene *scenes[3] = {undine_scene_load(path, NULL)};
    scenes[1] = changed(scenes[0], "rain", "1", NULL);
    assert_ok(undine_scene_store(scenes[1], NULL));
    FILE *file = fopen(path, "rb");
    assert_above(fread(bytes, 1, sizeof bytes - 1, file), 9);
    fclose(file);
    assert_string_equal(
        bytes,
        quoted("\xEF\xBB\xBF{'undine': 1, 'rain': 1,\r\n'terrain': {'file': 'ground.txt', 'cell_size': 1}}\r\n"));
    scenes[2] = undine_scene_relocate(scenes[1], "elsewhere/moved.json", NULL);
    undine_world *world = undine_scene_create_world(scenes[2], NULL, NULL);
    assert_non_null(world);
    undine_world_destroy(world);
    for (int i = 0; i < 3; i++) {
        undine_scene_destroy(scenes[i]);
    }
}

TEST(a_boat_sails_round_its_route_whichever_way_its_bow_points) {
    static const double corners[4][2] = {{0, 0}, {0, 60}, {60, 60}, {60, 0}};
    undine_scene *scene = parse(
        "{'undine': 1, 'waters': [{'name': 'sea', 'type': 'ocean', 'model': 'gerstner', 'gerstner': {'height': 0.1}}],"
        "'bodies': [{'name': 'punt', 'size': [4, 0.6, 1.5], 'draft': 0.2, 'boat': {'bow': 90}, 'route': [{'position': "
        "[0, 0]},"
        "{'position': [0, 60]}, {'position': [60, 60]}, {'position': [60, 0]}]}]}");
    undine_world *world = undine_scene_create_world(scene, NULL, NULL);
    int passed = 0;
    for (int step = 0; step < 6000; step++) {
        undine_motion motion;
        assert_ok(undine_scene_steer(scene, world, (undine_body){0}, NULL));
        assert_ok(undine_world_step(world, 0.08));
        assert_ok(undine_body_motion(world, undine_body_at(world, 0), &motion, NULL));
        passed += hypot(motion.position[0] - corners[passed % 4][0], motion.position[2] - corners[passed % 4][1]) < 8;
        assert_near(fmax(fabs(motion.position[0] - 30), fabs(motion.position[2] - 30)), 30, passed < 2 ? 20 : 10);
    }
    assert_above(passed, 5);
    undine_world_destroy(world);
    undine_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_changes_as_little_of_the_text_as_it_can),
        cmocka_unit_test(after_random_edits_an_updated_world_is_a_new_one_and_the_comments_are_there),
        cmocka_unit_test(bad_edits_are_refused_and_a_failed_update_changes_nothing),
        cmocka_unit_test(a_stored_scene_keeps_its_line_ends_and_finds_its_files_from_elsewhere),
        cmocka_unit_test(a_boat_sails_round_its_route_whichever_way_its_bow_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
