"""Weather, zones and the simple waves, through the command."""
import csv
import io
import json
import unittest
from xml.etree import ElementTree

from test_command import CommandCase


class WeatherTest(CommandCase):
    def scene(self, **keys):
        (self.folder / "s.json").write_text(json.dumps({"undine": 1, "waters": [{"name": "sea", "type": "ocean",
                                                                                 **keys}]}))
        return "s.json"

    def hash(self, scene, time, *words):
        return self.undine("hash", scene, "--time", str(time), *words).stdout

    def test_changes_are_sorted_and_keep_what_they_leave_out(self):
        steady = self.hash(self.scene(wind={"speed": 19, "direction": 90, "fetch": 5000}, swell={"height": 1}), 100)
        scene = self.scene(wind={"beaufort": 2}, swell={"height": 1},
                           weather=[{"time": 50, "wind": {"speed": 19}},
                                    {"time": 0, "wind": {"beaufort": 4, "direction": 90}}])
        self.assertEqual(self.hash(scene, 100, "--set", "sea.wind.fetch=5000"), steady)

    def test_written_scenes_have_the_same_water(self):
        lists = ("--set", 'sea.gerstner.waves=[{"length": 9}, {"height": 1, "direction": 80}]',
                 "--set", 'sea.tides=[{"time": 0, "height": 1}, {"time": 90, "height": -1}]',
                 "--set", 'sea.zones=[{"size": [5, 9], "rotation": 20}]')
        for words in ((), lists):
            self.undine("new", "weather", "-o", "w.json", *words)
            self.assertEqual(self.hash("w.json", 40), self.hash("weather", 40, *words))

    def test_a_lakes_fetch_follows_the_wind_as_it_turns(self):
        scene = self.scene(type="lake", size=[4000, 100], wind={"speed": 9},
                           weather=[{"time": 0, "duration": 10, "wind": {"direction": 90}}])
        points = "x,z\n" + "".join(f"{3.7 * i - 1800},{i % 90 - 45}\n" for i in range(900))
        out = self.undine("query", scene, "--points", "-", "--time", "0:10:10", text=points).stdout
        squares = [float(row["height"]) ** 2 for row in csv.DictReader(io.StringIO(out))]
        self.assertAlmostEqual((sum(squares[900:]) / sum(squares[:900])) ** 0.5, 40 ** 0.5, delta=0.8)

    def test_info_plots_the_spectra_and_the_height(self):
        self.assertIn("from 10 s, over 60 s: 19 m/s", self.undine("info", "weather", "--plot", "p.svg").stdout)
        plot = ElementTree.parse(self.folder / "p.svg").getroot()
        lines = [[float(point.split(",")[1]) for point in each.get("points").split()]
                 for each in plot.iter() if each.tag.endswith("polyline")]
        self.assertEqual(len(lines), 5)
        self.assertEqual(lines[2], sorted(lines[2], reverse=True))
        self.assertGreater(lines[2][0] - lines[2][-1], 100)

    def test_what_cannot_be_is_refused_with_the_reason(self):
        for keys, words in (({"weather": [{"time": 1, "duration": -5}]}, "change 1: duration is -5"),
                            ({"gerstner": {"waves": [{"steepness": 1.2}]}}, "would loop"),
                            ({"gerstner": {"steepness": 1.2}}, "would loop"),
                            ({"wind": {"speed": 3, "beaufort": 3}}, "only one can count"),
                            ({"zones": [{}] * 17}, "at most 16"),
                            ({"tides": [{"time": 1}, {"time": 1}]}, "two points at 1 s"),
                            ({"model": "noise", "ripples": {"normal_map": "s.json"}}, "not a PNG")):
            self.assertIn(words, self.undine("info", self.scene(**keys), status=2).stderr)


if __name__ == "__main__":
    unittest.main()
