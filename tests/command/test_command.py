"""The command, from outside."""
import csv
import io
import json
import math
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

COMMAND = str(Path(os.environ["UNDINE_BUILD"]).resolve() / "undine")
POINTS = "x,z\n1.5,2.25\n-30,400.5\n"
QUICK = ("--size", "32x18", "--quality", "low", "--set", "sky.clouds=0", "--set", "sea.foam.amount=0")


class CommandCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def undine(self, *words, status=0, text="", **options):
        done = subprocess.run([COMMAND, *words], cwd=self.folder, input=text, capture_output=True, encoding="utf-8",
                              check=False, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done


class CommandTest(CommandCase):
    def query(self, text, *words):
        return list(csv.DictReader(io.StringIO(self.undine("query", "ocean", "--points", "-", *words,
                                                           text=text).stdout)))

    def test_query_has_a_row_for_each_time_and_point(self):
        rows = self.query(POINTS, "--time", "0:0.3:0.1", "--set", 'sea.name=a "b", c')
        self.assertEqual([(round(float(row["time"]), 9), row["x"]) for row in rows],
                         [(time, x) for time in (0, 0.1, 0.2, 0.3) for x in ("1.5", "-30")])
        self.assertEqual({(row["water"], row["ground"]) for row in rows}, {('a "b", c', "")})

    def test_velocity_is_that_at_y(self):
        top, deep = self.query("x,y,z\n5,50,5\n5,-500,5\n", "--set", "sea.current=1,0")
        self.assertEqual(top["height"], deep["height"])
        self.assertNotEqual(top["velocity_y"], "0")
        self.assertEqual([float(deep[f"velocity_{axis}"]) for axis in "xyz"], [1, 0, 0])

    def test_a_scene_without_water_is_dry(self):
        (self.folder / "dry.json").write_text('{"undine": 1}')
        self.assertEqual(self.undine("query", "dry.json", "--points", "-", text=POINTS).stdout.splitlines()[1],
                         "0,1.5,2.25,,,,,,,,,,,")

    def test_points_are_read_as_spreadsheets_save_them(self):
        forms = ["\ufeff" + POINTS.replace("\n", "\r\n"), POINTS.replace(",", "\t"), "Survey\n\n" + POINTS + ",\n\n",
                 POINTS.replace(",", ";").replace(".", ","), 'Name, Z ,"X"\n"a,""\nb",2.25,1.5\nc,"400.5",-3e1']
        for form in forms:
            self.assertEqual(self.query(form), self.query(POINTS), form)

    def test_a_new_scene_is_plain_json_and_the_same_sea(self):
        self.undine("new", "storm", "-o", "é storm.json", "--set", "sea.depth=40")
        self.assertEqual(json.loads((self.folder / "é storm.json").read_text())["waters"][0]["depth"], 40)
        self.assertEqual(self.undine("hash", "é storm.json", "--time", "3", "--simd", "scalar", "--threads=3").stdout,
                         self.undine("hash", "storm", "--time", "3", "--set", "sea.depth=40").stdout)

    def test_a_new_scene_keeps_the_file_that_it_replaces(self):
        (self.folder / "a.json").write_text("my edits")
        self.assertIn("a.json.bak", self.undine("new", "ocean", "-o", "a.json").stderr)
        self.assertEqual((self.folder / "a.json.bak").read_text(), "my edits")

    def test_paths_are_relative_to_the_scene(self):
        (self.folder / "in").mkdir()
        (self.folder / "in/buoy.txt").write_text("YY MM DD hh .08 .10 .18\n0 1 1 0 0 5 0\n")
        water = {"name": "sea", "type": "ocean", "depth": 1, "spectrum": {"file": "buoy.txt"}}
        (self.folder / "in/a.json").write_text(json.dumps({"undine": 1, "waters": [water]}))
        report = json.loads(self.undine("info", "in/a.json", "--json").stdout)
        self.assertAlmostEqual(report["waters"][0]["significant_height"], 2, delta=0.01)
        self.assertIn("would break", report["warnings"][0])
        self.assertEqual(report["cameras"][0]["name"], "main")

    def test_a_range_of_times_writes_numbered_pictures(self):
        self.undine("render", "ocean", "-o", "f%04d.png", "--time", "1:1.5:0.25", *QUICK)
        files = sorted(self.folder.iterdir())
        self.assertEqual([file.name for file in files], ["f0004.png", "f0005.png", "f0006.png"])
        self.assertEqual(struct.unpack(">II", files[0].read_bytes()[16:24]), (32, 18))
        self.assertNotEqual(files[0].read_bytes(), files[1].read_bytes())

    def test_positions_come_bottom_row_first_and_the_sky_is_nan(self):
        self.undine("render", "ocean", "-o", "a.pfm", "--view", "position", *QUICK)
        numbers = struct.unpack(f"<{32 * 18 * 3}f", (self.folder / "a.pfm").read_bytes().split(b"\n", 3)[3])
        self.assertTrue(abs(numbers[1]) < 3 and math.isnan(numbers[-2]))
        self.undine("render", "ocean", "-o", "a.exr", *QUICK)
        self.assertEqual((self.folder / "a.exr").read_bytes()[:4], b"\x76\x2f\x31\x01")

    def test_each_mistake_exits_with_2_names_its_cause_and_loses_nothing(self):
        (self.folder / "a.png").write_text("old")
        render = ("render", "ocean", "-o", "a.png")
        mistakes = [
            (("paint",), "no command 'paint'"), (("hash",), "needs a SCENE"), (("hash", "none.json"), "none.json"),
            (("hash", "ocean", "--tme", "1"), "nearest is --time"), (("hash", "ocean", "--time"), "needs a value"),
            (("hash", "ocean", "--time", "nan"), "--time is 'nan'"), (("hash", "ocean", "--time", "2:1:1"), "END"),
            (("hash", "ocean", "--threads", "-1"), "threads is -1"), (("hash", "ocean", "--simd", "mmx"), "scalar"),
            (("query", "ocean", "--points", "none.csv"), "none.csv"), (("render", "ocean"), "needs -o"),
            (("query", "ocean", "--points", "-", "--water", "pond"), "waters are: sea"),
            (("new", "ocean", "-o", "no/a.json"), "no/a.json"), (("render", "ocean", "-o", "a.jpg"), ".png"),
            ((*render, "--set", "sea.wind.speed=nan"), "wind.speed"), ((*render, "--size", "0x5"), "--size"),
            (("render", "ocean", "-o", "no/a.png", "--size", "8192x8192"), "no/a.png"),
            ((*render, "--camera", "top"), "main, aerial"), ((*render, "--time", "0:1:1"), "%04d"),
            ((*render, "--view", "depth"), "path_length"), ((*render, "--set", "sky.file=none.hdr"), "none.hdr"),
            ((*render, "--set", "sea.spectrum.file=none.txt"), "none.txt"), ((*render, "--quality", "x"), "medium"),
            ((*render, "--waves", "fpga"), "gpu"), ((*render, "--knob", "foam.level=2"), "foam.levels"),
            ((*render, "--knob", "foam.levels=9"), "0 to 5"), ((*render, "--knob", "foam.levels"), "no value"),
        ]
        for words, cause in mistakes:
            done = self.undine(*words, status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")
        self.assertEqual([(file.name, file.read_text()) for file in self.folder.iterdir()], [("a.png", "old")])

    def test_a_wrong_list_of_points_prints_no_rows(self):
        for text, cause in [("a,b\n1,2\n", "no header"), (POINTS + "1,nan\n", "line 4: z is 'nan'"),
                            ("x,z\n1,5,2,5\n", "decimal comma"), ("x;z\n1,5;1.000\n", "decimal mark"),
                            ("x,z\n1\n", "z is ''"), ("x,z\n1e12,0\n", "within"), ("x,z,x\n", "twice")]:
            done = self.undine("query", "ocean", "--points", "-", text=text, status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_without_a_driver_only_drawing_fails(self):
        no_driver = {**os.environ, "__EGL_VENDOR_LIBRARY_FILENAMES": str(self.folder / "none.json")}
        self.undine("hash", "ocean", env=no_driver)
        self.assertIn("OpenGL", self.undine("render", "ocean", "-o", "a.png", status=1, env=no_driver).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
