"""The raylib game, in the real raylib."""
import os
import shlex
import unittest

from hosts import BUILD, OWN_CACHE, ROOT, SCREEN, run, undine

SCENE = ROOT / "examples/boat.json"
PICTURE = BUILD / "raylib.png"


def mean_color(left, top, side):
    run("ffmpeg", "-v", "error", "-i", PICTURE, "-vf", f"crop={side}:{side}:{left}:{top},scale=1:1", "-f", "rawvideo",
        "-pix_fmt", "rgb24", "-y", BUILD / "raylib.rgb")
    return list((BUILD / "raylib.rgb").read_bytes())


@unittest.skipIf("RAYLIB_LIBRARY-NOTFOUND" in (BUILD / "CMakeCache.txt").read_text(),
                 "raylib 6 is not found: make test-engines RAYLIB=FOLDER")
class RaylibTest(unittest.TestCase):
    def test_it_has_the_commands_hash_and_shows_a_boat_its_wake_and_the_crate_on_the_sea(self):
        run("cmake", "--build", BUILD, "--target", "raylib_boat")
        runner = shlex.split(os.environ.get("RAYLIB_RUNNER", ""))
        output = run(*SCREEN, *runner, BUILD / "raylib_boat", SCENE, "10", PICTURE, env=OWN_CACHE)
        self.assertNotRegex(output, "WARNING|ERROR")
        self.assertIn("hash " + undine("hash", SCENE, "--time", "10"), output)
        sea, crate, wake, cockpit = (mean_color(*square) for square in ((250, 330, 80), (296, 184, 4), (440, 380, 50),
                                                                        (545, 305, 12)))
        self.assertGreater(sea[2], 2 * sea[0])
        self.assertGreater(wake[0], 2 * sea[0])
        for dry in (crate, cockpit):
            self.assertGreater(dry[0], dry[2])
