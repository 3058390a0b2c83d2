"""Wakes, through the command."""
import csv
import io
import json
import unittest

from test_command import CommandCase

SCENE = {"undine": 1, "step": 0.05, "waters": [{"name": "sea", "type": "ocean", "wind": {"speed": 0}}],
         "wakes": [{"name": "bay", "size": 40, "resolution": 100}],
         "splashes": [{"name": "stone", "radius": 1, "delay": 1}],
         "pushers": [{"name": "oar", "position": [9, 0, 0], "velocity": [0, 0, 2], "duration": 1, "delay": 2}]}


class WakesTest(CommandCase):
    def scene(self, **keys):
        (self.folder / "s.json").write_text(json.dumps({**SCENE, **keys}))
        return "s.json"

    def heights(self, time, *words):
        out = self.undine("query", self.scene(), "--points", "-", "--time", time, *words, text="x,z\n0,0\n").stdout
        return [float(row["height"]) for row in csv.DictReader(io.StringIO(out))]

    def test_a_splash_waits_for_its_time_and_a_flag_leaves_it_out(self):
        before, after = self.heights("1:1.05:0.05")
        self.assertEqual(before, 0)
        self.assertAlmostEqual(after, -0.45, delta=0.05)
        self.assertEqual(self.heights("1.05", "--no-wakes"), [0])

    def test_a_time_between_steps_does_not_depend_on_those_before_it(self):
        self.assertEqual(self.heights("0.5:2.58:0.13")[-1], self.heights(repr(0.5 + 16 * 0.13))[0])

    def test_the_parts_say_what_differs_and_a_written_scene_is_the_same(self):
        def parts(scene, *words):
            return set(self.undine("hash", scene, "--time", "1.5", "--parts", *words).stdout.splitlines()[1:])
        changed = parts(self.scene(), "--set", "stone.strength=2") - parts(self.scene())
        self.assertEqual([line.split(None, 1)[1] for line in changed], ["wake 'bay'"])
        self.undine("new", "wake", "-o", "w.json")
        self.assertEqual(parts("w.json", "--set", "near.resolution=64"), parts("wake", "--set", "near.resolution=64"))

    def test_info_tells_the_cells_and_a_missing_body_is_named(self):
        self.assertEqual(json.loads(self.undine("info", self.scene(), "--json").stdout)["wakes"],
                         [{"name": "bay", "resolution": 128, "size": 40, "cell": 0.3125}])
        refused = self.undine("info", self.scene(wakes=[{"name": "near", "follow": "shipp"}]), status=2)
        self.assertIn("wake patch 'near': follow is 'shipp', and no body has that name", refused.stderr)


if __name__ == "__main__":
    unittest.main()
