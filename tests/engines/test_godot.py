"""The packed addon, in a project that has nothing else, in the real Godot."""
import json
import os
import re
import shlex
import shutil
import unittest
import zipfile

from hosts import BUILD, OWN_CACHE, ROOT, SCREEN, run, undine

GODOT = shlex.split(os.environ.get("GODOT") or "godot")
# It is kept, so that Godot's compiled shaders are too.
FOLDER = BUILD / "godot/test"
SIZE = "480x270"
# Godot prints this now and then when Jolt steps as fast as it can, in a project without the addon too.
JOLT_IS_BEHIND = "WARNING: Jolt Physics job system exceeded the maximum number of jobs"


def godot(project, *words, screen=()):
    return run(*screen, *GODOT, "--path", FOLDER / project, "--audio-driver", "Dummy", *words, env=OWN_CACHE)


def install(project, *sources):
    folder = FOLDER / project
    shutil.rmtree(folder, ignore_errors=True)
    (folder / ".godot").mkdir(parents=True)
    zipfile.ZipFile(BUILD / "undine-godot.zip").extractall(folder)
    (folder / "project.godot").write_text("config_version=5\n")
    (folder / ".godot/extension_list.cfg").write_text("res://addons/undine/undine.gdextension\n")
    for source in (ROOT / "tests/engines/godot", *sources):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    return godot(project, "--headless", "--import")


def said(output):
    return {name: json.loads(value) for name, value in re.findall(r"^= (\w+) (.*)$", output, re.M)}


@unittest.skipUnless(shutil.which(GODOT[0]), "Godot is not found: make test-engines GODOT='COMMAND'")
class GodotTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        run("make", "godot", cwd=ROOT)
        cls.imports = install("empty") + install("demo", ROOT / "bindings/godot/demo")

    def check(self, name, project="empty", errs=False, physics="GodotPhysics3D"):
        (FOLDER / project / "override.cfg").write_text(f'[physics]\n3d/physics_engine="{physics}"\n')
        self.output = godot(project, "--headless", "--fixed-fps", "60", "-s", "checks.gd", "--", name)
        self.assertNotRegex(self.output.replace(JOLT_IS_BEHIND, ""), "SCRIPT ERROR|leaked" if errs else "ERROR|WARNING")
        self.assertTrue(said(self.output)["finished"])
        return said(self.output)

    def assert_all_near(self, got, wanted, slack):
        for one, other in zip(got, wanted, strict=True):
            self.assertAlmostEqual(one, other, delta=slack, msg=got)

    def test_the_editor_imports_it_cleanly_and_the_windows_library_needs_only_the_system(self):
        self.assertNotRegex(self.imports, "ERROR|WARNING")
        tables = run("x86_64-w64-mingw32-objdump", "-p", FOLDER / "empty/addons/undine/bin/libundine_godot.dll")
        self.assertIn("undine_godot_init", tables)
        self.assertEqual(set(re.findall(r"DLL Name: (\S+)", tables)), {"KERNEL32.dll", "msvcrt.dll"})

    def test_an_ocean_node_has_the_hash_and_the_heights_of_the_command(self):
        scene = FOLDER / "sea.json"
        scene.write_text('{"undine": 1, "waters": [{"name": "sea", "type": "ocean", "wind": {"speed": 7}}]}')
        facts = self.check("same_sea")
        self.assertEqual(facts["hash"], undine("hash", scene, "--time", "12.5"))
        rows = undine("query", scene, "--time", "12.5", "--points", "-", input="x,z\n3,4\n-50,2\n").splitlines()[1:]
        heights = [float(row.split(",")[4]) for row in rows]
        self.assert_all_near([*facts["heights"], facts["height"], facts["ray"]], heights + 2 * heights[:1], 1e-5)

    def test_bodies_float_at_their_drafts_in_both_physics_engines(self):
        for physics in ("GodotPhysics3D", "Jolt Physics"):
            facts = self.check("drafts", physics=physics)
            self.assert_all_near([*facts["drafts"], facts["laden"]], [0.3, 0.3, 500 / 1025, 0.3, 0.5], 0.003)

    def test_a_sleeping_crate_wakes_when_waves_come(self):
        facts = self.check("sleeps_until_waves_come")
        self.assertTrue(facts["slept"])
        error, waves = facts["riding_error_and_waves"]
        self.assertTrue(waves > 0.5 and error < 0.1 * waves, facts)

    def test_a_character_hears_of_entering_and_leaving(self):
        self.assertEqual(self.check("signals")["heard"], [0, "in sea", "CharacterBody3D", 0, 4, "out sea", 0,
                                                          "in sea", "CharacterBody3D", "gone"])

    def test_a_copy_of_a_body_is_weighed_afresh_and_a_body_gets_its_own_mass_back(self):
        self.assert_all_near(self.check("copies")["masses"], [500, 62.5, 1], 0.01)

    def test_a_splash_and_a_pusher_move_the_water(self):
        facts = self.check("stirring")
        self.assertAlmostEqual(facts["hollow"], -0.5, delta=0.06)
        self.assertGreater(facts["pushed"], 0.02)

    def test_zones_lakes_and_exclusions_lie_where_their_nodes_do(self):
        *wet, carried = self.check("places")["heights"]
        self.assert_all_near(wet, [0, 40, 0], 0.03)
        self.assertIsNone(carried)

    def test_colliders_make_a_shore_in_the_background_and_a_river_carves_it(self):
        facts = self.check("ground_from_colliders")
        self.assertTrue(facts["in_background"] and all(facts["dry"]) and facts["river"][0])
        self.assertAlmostEqual(facts["ground_and_shore"][0], -1, delta=0.01)
        self.assertAlmostEqual(facts["ground_and_shore"][1], 20, delta=2)
        self.assertLess(facts["river"][1], -0.5)
        self.assertAlmostEqual(facts["river"][2], 1.5, delta=0.1)
        self.assertAlmostEqual(*facts["bed"], delta=0.01)
        self.assertEqual(facts["mesh"], [120, True])

    def test_the_time_follows_a_server_and_stops_with_the_tree(self):
        facts = self.check("shared_clock")
        self.assert_all_near([facts["followed"], facts["held"]], [5000.05, 7], 0.5)
        self.assertEqual(facts["held"], 7)

    def test_faults_are_godots_errors_and_warnings_on_the_node(self):
        facts = self.check("faults", errs=True)
        self.assertEqual(facts["refused"], [5, ["wind.speed is 99, and must be from 0 to 40 m/s"]])
        self.assertEqual([facts["mended"], facts["weather"]], [[], False])
        self.assertRegex(json.dumps(facts["misplaced"]), "RigidBody3D.*two points.*uphill.*basin")
        for words in ("UndineOcean 'sea': wind.speed is 99", "'wnd_speed' is no part", "the time is nan"):
            self.assertRegex(self.output, f"ERROR: .*{words}")

    def test_a_saved_scene_loads_as_the_same_water(self):
        same, color = self.check("saved_scenes")["same"]
        self.assertTrue(same)
        self.assertRegex(color, "e[56]ccb[23]")

    def test_nodes_can_be_freed_in_any_order(self):
        self.assertTrue(self.check("any_order", errs=True)["nothing_left"])

    def test_the_demos_swimmer_wades_swims_and_dives_and_its_boat_and_crate_travel(self):
        facts = self.check("demo", "demo")
        self.assertEqual(facts["gaits"], [0, 1, 2, 3])
        self.assertAlmostEqual(facts["afloat"], 1.4, delta=0.2)
        self.assertTrue(min(facts["travelled"]) > 40 and facts["upright"] > 0.9, facts)

    def test_the_demo_has_the_hash_and_in_both_renderers_the_details_of_the_commands_pictures(self):
        exported = godot("demo", "--headless", "-s", "export.gd", "--", FOLDER)
        scene = FOLDER / "island.json"
        self.assertIn("hash " + undine("hash", scene, "--time", "40"), exported)
        cameras = ("beach", "pier", "diver", "river")
        for camera in cameras:
            for time in ("40", "43"):
                undine("render", scene, "--time", time, "--camera", camera, "--size", SIZE, "--quality", "medium",
                       "-o", FOLDER / f"{camera}{time}.png")
        for method in ("gl_compatibility", "forward_plus"):
            (FOLDER / method).mkdir(exist_ok=True)
            output = godot("demo", "--rendering-method", method, "--resolution", SIZE, "--fixed-fps", "60", "-s",
                           "pictures.gd", "--", FOLDER / method, *cameras, screen=SCREEN)
            self.assertNotRegex(output, "ERROR|leaked")
            self.assertIn("Forward+" if method == "forward_plus" else "Compatibility", output)
            for camera in cameras:
                files = [(FOLDER / method / f"{camera}.png", FOLDER / f"{camera}{time}.png") for time in (40, 43)]
                now, later = said(godot("demo", "--headless", "-s", "compare.gd", "--", *sum(files, ()))).values()
                print(f"{method} {camera}: {now:.2f} at the same time, and {later:.2f} three seconds apart")
                # Most of the river's picture is land, which each host dresses in its own way.
                self.assertTrue(now > (0.2 if camera == "river" else 0.4) and now > 3 * later, camera)
