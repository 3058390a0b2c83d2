"""Drives the viewer in a real window, with keys and clicks."""
import json
import math
import os
import re
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

COMMAND = str(Path(os.environ["UNDINE_BUILD"]).resolve() / "undine")
WIDTH, HEIGHT, EYE = 800, 600, 60
PATIENCE = 240
# The camera looks straight down, with north at the top.
SCENE = f"""// A note that must survive.
{{ "undine": 1, "sky": {{ "color": [1, 1, 1] }}, "sun": {{ "intensity": 0 }}, "step": 0.1,
  "terrain": {{ "file": "plain.txt", "cell_size": 1 }},
  "waters": [
    {{ "name": "brook", "type": "river", "discharge": 4, "absorption": [9, 9, 0.1],
      "points": [ {{ "position": [-22, 0, -16] }}, {{ "position": [-22, 0, 0] }}, {{ "position": [-22, 0, 16] }} ] }} ],
  "bodies": [ {{ "name": "punt", "size": [1, 0.4, 3], "draft": 0.1, "position": [-22, 0, -8],
    "boat": {{ "thrust": 0.2 }} }} ],
  "cameras": [ {{ "name": "map", "position": [0, {EYE}, 0], "target": [0, 0, 0] }},
    {{ "name": "sky", "position": [0, 9, 0], "target": [0, 99, 9] }} ] }}
"""


def pixel_of(x, z):
    per_metre = HEIGHT / 2 / (EYE * math.tan(math.radians(30)))
    return round(WIDTH / 2 + x * per_metre), round(HEIGHT / 2 + z * per_metre)


class ViewerTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.file = self.folder / "brook.json"
        self.file.write_text(SCENE)
        (self.folder / "plain.txt").write_text("\n".join([" ".join(["0.3"] * 97)] * 97))
        self.heard = 0

    def start(self, *words, **options):
        process = subprocess.Popen(words, cwd=self.folder, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill if words[0] == COMMAND else process.terminate)
        return process

    def open_window(self, *words):
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", self.folder,
                            "-nolisten", "tcp", "-noreset", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment = {**os.environ, "DISPLAY": ":" + server.stdout.readline().decode().strip()}
        with open(self.folder / "log", "wb") as log:
            self.viewer = self.start(COMMAND, "view", "brook.json", "--size", f"{WIDTH}x{HEIGHT}", *words,
                                     env=self.environment, stderr=log)
        self.window = self.wait(lambda: self.do("search", "--name", "brook.json"))
        self.do("windowfocus", self.window)

    def do(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True,
                              check=False).stdout.strip()

    def wait(self, found):
        deadline = time.monotonic() + PATIENCE
        while not (result := found()):
            self.assertTrue(time.monotonic() < deadline and self.viewer.poll() is None, self.log())
            time.sleep(0.1)
        return result

    def log(self):
        return (self.folder / "log").read_text()

    def hear(self, pattern):
        """The next such line that the viewer prints."""
        match = self.wait(lambda: re.compile(pattern).search(self.log(), self.heard))
        self.heard = match.end()
        return match

    def color_at(self, x, y):
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header, row_bytes, colours = (struct.unpack_from(">I", dump, at)[0] for at in (0, 48, 76))
        return dump[header + 12 * colours + y * row_bytes + 4 * x:][:3][::-1]

    def wait_for_water(self, x, z, is_there=True):
        def is_so():
            red, _, blue = self.color_at(*pixel_of(x, z))
            return (blue > red + 12) if is_there else (red > blue)
        self.wait(is_so)

    def click(self, place, *held):
        self.do("mousemove", *place, *[word for key in held for word in ("keydown", key)], "click", 1,
                *[word for key in held for word in ("keyup", key)])

    def drag(self, start, end):
        self.do("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def saved(self):
        self.do("key", "ctrl+s")
        self.hear("saved brook.json")
        note, text = self.file.read_text().split("\n", 1)
        self.assertEqual(note, SCENE.split("\n")[0])
        return json.loads(text)

    def play(self):
        self.do("key", "2")
        self.hear("camera 'sky'")
        self.do("key", "1")
        self.wait_for_water(-22, 5)
        self.click(pixel_of(-22, 10))
        x, z = map(float, self.hear(r"dropped a crate at \((.*), (.*)\)").groups())
        self.assertLess(math.hypot(x + 22, z - 10), 0.5)
        self.click(pixel_of(-22, 3), "shift")
        self.hear("a splash in 'brook'")
        self.do("key", "b", "b", "1", "space")
        self.hear("(?s)at the helm of 'punt'.*sails by itself again")
        self.assertNotIn("*", self.do("getwindowname", self.window))

    def drag_the_river(self):
        self.wait_for_water(-9, 0, False)
        self.click(pixel_of(-22, 12), "ctrl")
        self.drag(pixel_of(-17, -16), pixel_of(-19, -16))
        x, y = pixel_of(-22 * EYE / (EYE + 1.5), 8 * EYE / (EYE + 1.5))
        self.drag((x, y + 13), (x, y + 33))
        self.drag(pixel_of(-22, 0), pixel_of(-9, 0))
        self.wait_for_water(-9, 2)
        first, second, _ = self.saved()["waters"][0]["points"]
        self.assertAlmostEqual(first["width"], 6, delta=0.3)
        self.assertAlmostEqual(second["bed_offset"], 0.6, delta=0.1)
        self.assertAlmostEqual(second["position"][0], -9, delta=0.2)
        self.do("key", "ctrl+z")
        self.wait_for_water(-9, 2, False)
        self.do("key", "ctrl+z", "ctrl+z", "ctrl+y")
        points = self.saved()["waters"][0]["points"]
        self.assertEqual((points[0], points[1]), (first, {"position": [-22, 0, 0]}))

    def use_the_panels(self):
        self.do("key", "Escape")
        self.click((600, 227))
        self.do("type", "rain")
        self.click((700, 277), "ctrl")
        self.do("type", "0.2")
        self.assertEqual(self.saved()["rain"], 0.2)
        self.do("type", "5\n")
        self.click((104, 10))
        self.click((120, 75))
        scene = self.saved()
        self.assertEqual((scene.get("rain"), scene["waters"][-1]["type"]), (0.25, "river"))
        self.do("key", "Delete")
        self.assertEqual(len(self.saved()["waters"]), 1)

    def change_the_file(self):
        self.file.write_text(SCENE.replace('"discharge"', '"dischrage"'))
        self.hear("line 5: .*nearest known one is 'discharge'")
        self.wait_for_water(-22, 5)
        self.file.write_text(SCENE.replace("-22", "-30"))
        self.hear("reloaded brook.json")
        self.wait_for_water(-22, 5, False)

    def close_with_edits(self):
        self.do("key", "ctrl+z", "ctrl+q")
        self.hear("unsaved edits")
        self.do("key", "Escape", "2")
        self.hear("camera 'sky'")
        self.assertIn("-30", self.file.read_text())
        self.do("key", "ctrl+q", "Return")
        self.assertEqual(self.viewer.wait(PATIENCE), 0)
        self.assertNotIn("-30", self.file.read_text())

    def test_a_session_from_opening_to_closing(self):
        """All in one, since a window takes long to open without a GPU."""
        self.open_window()
        self.play()
        self.drag_the_river()
        self.use_the_panels()
        self.change_the_file()
        self.close_with_edits()

    def test_edits_outlive_a_kill(self):
        self.open_window("--set", "rain=0.5")
        self.viewer.terminate()
        self.viewer.wait(PATIENCE)
        self.assertIn('"rain": 0.5', (self.folder / "brook.json.rescued1.json").read_text())
        self.assertEqual(self.file.read_text(), SCENE)

    def test_bad_input_and_a_missing_display_are_told_apart(self):
        for scene, status, words in (("none.json", 2, "no such file"), ("ocean", 1, "cannot open a window")):
            done = subprocess.run([COMMAND, "view", scene], env={}, capture_output=True, text=True, check=False)
            self.assertEqual((done.returncode, words in done.stderr), (status, True), done.stderr)


if __name__ == "__main__":
    unittest.main()
