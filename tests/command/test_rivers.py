"""Rivers, through the command."""
import csv
import io
import json
import os
import unittest
from pathlib import Path

from test_command import CommandCase

KOOTENAI = Path(os.environ.get("UNDINE_DATA", "")) / "terrain/kootenai_river.asc"


def river(*rows, **keys):
    points = [{"position": row[:3], "width": row[3]} for row in rows]
    return {"name": "brook", "type": "river", "points": points, **keys}


class RiversTest(CommandCase):
    def scene(self, water, terrain=None):
        (self.folder / "ground.txt").write_text("\n".join(["9 5 5 5 9"] * 9))
        terrain = terrain or {"file": "ground.txt", "cell_size": 5}
        (self.folder / "scene.json").write_text(json.dumps({"undine": 1, "terrain": terrain, "waters": [water]}))
        return "scene.json"

    def facts(self, *words):
        done = self.undine("info", *words, "--json")
        return json.loads(done.stdout)["waters"][0], done.stderr

    def test_info_warns_of_water_above_its_banks_until_the_widths_are_fitted(self):
        scene = self.scene(river([0, 6, -18, 6], [0, 5.9, 18, 6], carve=False))
        self.assertRegex(self.facts(scene)[1], r"'brook' stands up to 1\.?\d? m above its banks .* points 1 and 2")
        facts, warnings = self.facts(scene, "--set", "brook.fit_widths=true", "--plot", "profile.svg")
        self.assertEqual(warnings, "")
        self.assertAlmostEqual(facts["widths"][1], 13.5, delta=0.1)
        self.assertRegex((self.folder / "profile.svg").read_text(), "(?s)greatest depth.*mean speed")
        self.assertIn("1 of its 2 points were lowered", self.facts(scene, "--set", "brook.reverse=true")[1])

    def test_info_warns_of_a_river_that_crosses_itself_or_just_misses_a_water(self):
        loop = [[0, 6, -18, 3], [0, 6, 12, 3], [12, 6, 12, 3], [12, 6, 0, 3], [-12, 6, 0, 3]]
        self.assertIn("'brook' runs into itself", self.facts(self.scene(river(*loop)))[1])
        self.assertNotIn("itself", self.facts(self.scene(river(*loop[:4])))[1])
        for level, warns in ((4.5, True), (5.5, False), (-9, False)):
            waters = [river([0, 6, -18, 3], [0, 6, 12, 3]),
                      {"name": "mere", "type": "lake", "level": level, "center": [0, 20], "size": [20, 20]}]
            (self.folder / "scene.json").write_text(json.dumps({"undine": 1, "waters": waters}))
            self.assertEqual("mouth of the river 'brook' is 1.5 m over 'mere'" in self.facts("scene.json")[1], warns)

    def test_faults_name_the_river(self):
        for water, words in ((river([0, 6, 0, 6]), "at least two points"),
                             (river([0, 6, 0, 6], [0, 5, 9, 0]), "point 2: width is 0"),
                             (river([0, 6, 0, 6], [0, 5, 9, 6], zones=[]), "zones"),
                             ({"name": "brook", "type": "river"}, "needs \"points\"")):
            self.assertRegex(self.undine("info", self.scene(water), status=2).stderr, "'brook'.*" + words)

    @unittest.skipUnless(KOOTENAI.exists(), "UNDINE_DATA has no Kootenai river")
    def test_uncarved_it_follows_the_kootenais_bed(self):
        water = river([49, 538.65, 7, 24], [34, 538.64, 13, 26], [18, 538.63, 22, 26], [0, 538.62, 30, 24],
                      carve=False, discharge=3)
        scene = self.scene(water, {"file": str(KOOTENAI), "origin": [0, 0]})
        heights = [list(map(float, line.split())) for line in KOOTENAI.read_text().splitlines()[6:]]
        for x in (12, 20, 28, 36):
            (self.folder / "points.csv").write_text("x,z\n" + "".join(f"{x},{z / 10}\n" for z in range(361)))
            rows = list(csv.DictReader(io.StringIO(self.undine("query", scene, "--points", "points.csv").stdout)))
            for z, row in enumerate(rows[::10]):
                self.assertAlmostEqual(float(row["ground"]), heights[z][x], places=3)
            wet = [(float(row["height"]) - float(row["ground"]), -float(row["velocity_x"]))
                   for row in rows if row["water"]]
            self.assertAlmostEqual(sum(depth * speed for depth, speed in wet) / 10, 3, delta=0.06)
            speeds = [speed for _, speed in sorted(wet)]
            self.assertGreater(sum(speeds[-30:]), 1.5 * sum(speeds[:30]))


if __name__ == "__main__":
    unittest.main()
