"""Bodies through the command."""
import csv
import io
import json
import os
import unittest
from pathlib import Path
from xml.etree import ElementTree

from test_command import CommandCase

STILL = [{"name": "sea", "type": "ocean", "wind": {"speed": 0}}]
CRATE = {"name": "crate", "size": [2, 1, 2], "density": 256.25, "position": [0, 1, 0]}


class BodiesTest(CommandCase):
    def scene(self, *bodies, **keys):
        (self.folder / "s.json").write_text(json.dumps({"undine": 1, "waters": STILL, "bodies": bodies, **keys}))
        return "s.json"

    def simulate(self, *words):
        return list(csv.DictReader(io.StringIO(self.undine("simulate", *words).stdout)))

    def test_simulate_prints_rows_and_plots_them(self):
        scene = self.scene({**CRATE, "name": "a <b>", "angular_velocity": [0, 0.5, 0]})
        rows = self.simulate(scene, "--duration", "20", "--step", "0.02", "--every", "0.1", "--plot", "p.svg")
        self.assertEqual([row["time"] for row in rows[:4]], ["0", "0.1", "0.2", "0.3"])
        self.assertEqual((len(rows), rows[0]["submerged_volume"], rows[0]["wy"]), (201, "0", "0.5"))
        self.assertAlmostEqual(float(rows[-1]["submerged_volume"]), 1, 3)
        plot = ElementTree.parse(self.folder / "p.svg").getroot()
        lines = [each.get("points").split() for each in plot.iter() if each.tag.endswith("polyline")]
        self.assertEqual([len(line) for line in lines], [201] * 3)
        self.assertIn("a <b>", "".join(plot.itertext()))

    def test_a_time_between_steps_does_not_depend_on_the_times_before_it(self):
        scene = self.scene(CRATE, step=0.05)
        through = self.undine("hash", scene, "--time", "0:1.125:0.0625").stdout.split()
        self.assertEqual(through[-1], self.undine("hash", scene, "--time", "1.125").stdout.strip())
        self.assertEqual(len(set(through)), len(through))

    def test_orders_keep_what_they_leave_out_and_can_be_set(self):
        boat = {**CRATE, "size": [2, 1, 6], "orders": [{"time": 8, "rudder": 1}, {"time": 2, "throttle": 1}]}
        rows = self.simulate(self.scene(boat), "--duration", "14", "--every", "2")
        self.assertAlmostEqual(float(rows[1]["z"]), 0, 3)
        self.assertAlmostEqual(float(rows[4]["heading"]), 0, 1)
        self.assertLess(float(rows[7]["heading"]), -10)
        rows = self.simulate("s.json", "--duration", "4", "--set", 'crate.orders=[{"time": 0, "throttle": -1}]')
        self.assertLess(float(rows[-1]["z"]), -0.5)

    def test_a_written_scene_moves_as_the_built_in_one_does(self):
        self.undine("new", "boats", "-o", "b.json")
        built_in, written = (self.simulate(scene, "--duration", "0.1", "--set", "sea.wind.speed=0",
                                           "--set", "launch.boat.throttle=1") for scene in ("boats", "b.json"))
        self.assertEqual(built_in, written)
        launch = json.loads((self.folder / "b.json").read_text())["bodies"][0]
        self.assertNotIn("throttle", launch["orders"][0])

    def test_a_querys_water_leaves_the_place_that_a_carried_exclusion_has_reached(self):
        scene = self.scene({**CRATE, "motion": "kinematic", "position": [0, 0, 0], "velocity": [2, 0, 0]},
                           exclusions=[{"name": "hold", "body": "crate", "position": [0, 0, 3]}])
        out = self.undine("query", scene, "--points", "-", "--time", "0:5:5", text="x,z\n10,3\n").stdout
        self.assertEqual([row["water"] for row in csv.DictReader(io.StringIO(out))], ["sea", ""])

    def test_info_tells_the_hydrostatics_and_warns(self):
        scene = self.scene(CRATE, {"name": "stone", "density": 2000}, {"name": "pole", "size": [1, 5, 1]},
                           {"name": "ball", "shape": "sphere"})
        info = json.loads(self.undine("info", scene, "--json").stdout)
        for key, value in (("displacement", 1), ("draft", 0.25), ("metacentric_height", 16 / 12 - 0.375)):
            self.assertAlmostEqual(info["bodies"][0][key], value, 4)
        self.assertEqual([warning.split(":")[0].split(",")[0] for warning in info["warnings"]],
                         ["body 'stone' will sink", "body 'pole' will capsize"])

    def test_bad_bodies_are_refused_by_name(self):
        (self.folder / "flat.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n")
        (self.folder / "nan.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 nan 1\nv 0 1 0\nf 1 2 3\nf 1 2 4\n")
        for keys, words in (({"mesh": "flat.obj"}, "no volume"), ({"mesh": "nan.obj"}, "not a finite"),
                            ({"mass": 0}, "mass is 0"), ({"mass": 1, "draft": 1}, "only one can count"),
                            ({"parts": []}, "1 to 64 parts"), ({"parts": [{"sise": 1}]}, "part 1: unknown key"),
                            ({"mooring": {"length": 3}}, "needs an anchor"), ({"orders": [{}]}, "needs a \"time\""),
                            ({"water": "pond"}, "no water has that name")):
            message = self.undine("info", self.scene({"name": "odd", **keys}), status=2).stderr
            self.assertIn("body 'odd'", message)
            self.assertIn(words, message)

    def test_real_hulls_displace_what_is_published_and_game_art_floats_level(self):
        folder = Path(os.environ.get("UNDINE_DATA", "")).resolve() / "hulls"
        if not folder.is_dir():
            self.skipTest("UNDINE_DATA has no hulls")
        volumes = {"dtmb5415_derived.stl": 8424, "tanker_wetted_derived.obj": 92310, "hemisphere_open.stl": 2.073}
        held = [{"name": name, "mesh": str(folder / name), "up": "z", "motion": "kinematic"} for name in volumes]
        drafts = {"ship_dark.obj": (0.3, 2), "ship_light.gltf": (3, 2), "boat_large.obj": (0.25, 0.3),
                  "canoe.glb": (4, 0.25)}
        afloat = [{"name": name, "mesh": str(folder / name), "scale": scale, "draft": draft,
                   "rotation": [0, 0, 0.3, 1]} for name, (scale, draft) in drafts.items()]
        rows = self.simulate(self.scene(*held, *afloat), "--duration", "90", "--every", "90", "--step", "0.05")[7:]
        for row, volume in zip(rows, volumes.values()):
            self.assertAlmostEqual(float(row["submerged_volume"]) / volume, 1, delta=0.01)
        self.assertLess(max(abs(float(row[angle])) for row in rows for angle in ("pitch", "roll")), 0.5)


if __name__ == "__main__":
    unittest.main()
