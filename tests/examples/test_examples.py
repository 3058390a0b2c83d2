"""Runs the examples in a real window, and looks at it."""
import os
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()
WIDTH, HEIGHT = 640, 360


def pixels_of(screen, left, top, size):
    """Red, green and blue of a square of an X window dump."""
    dump = screen.read_bytes()
    header, row_bytes, colours = (struct.unpack_from(">I", dump, at)[0] for at in (0, 48, 76))
    first = header + 12 * colours
    return [tuple(dump[first + y * row_bytes + 4 * x:][:3][::-1]) for y in range(top, top + size, 4)
            for x in range(left, left + size, 4)]


class ExampleTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.screen = Path(folder.name) / "Xvfb_screen0"
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder.name,
                            "-nolisten", "tcp", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.display = ":" + server.stdout.readline().decode().strip()

    def start(self, *words, **options):
        process = subprocess.Popen(words, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def test_the_glfw_host_shows_its_sand_through_moving_water(self):
        game = self.start(BUILD / "glfw_host", env={**os.environ, "DISPLAY": self.display})
        frames = []
        while len(frames) < 2 and game.poll() is None:
            time.sleep(0.3)
            water = pixels_of(self.screen, 80, 266, 40)
            if min(map(max, water)) > 0 and water not in frames:
                frames.append(water)
        self.assertIsNone(game.poll())
        red, green, blue = (sum(channel) / len(frames[1]) for channel in zip(*frames[1]))
        # Dry, the sand would be reddest; water with no bottom would be a deep blue.
        self.assertGreater(green, red + 20)
        self.assertGreater(green, blue - 20)

    def test_the_glass_is_orange_in_the_air_and_loses_its_red_in_the_water(self):
        game = self.start(BUILD / "glfw_glass", env={**os.environ, "DISPLAY": self.display})
        tints = set()
        deadline = time.monotonic() + 200
        while len(tints) < 2 and game.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
            red, green, _ = pixels_of(self.screen, 193, 160, 1)[0]
            if green > 0 and abs(red - green) > 15:
                tints.add(red > green)
        self.assertEqual(tints, {True, False})

    def test_without_a_display_it_says_so(self):
        done = subprocess.run([BUILD / "glfw_host"], env={}, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, "no display" in done.stderr), (1, True))


if __name__ == "__main__":
    unittest.main()
