"""Ranges of frames, and videos."""
import json
import subprocess
import unittest

from test_command import COMMAND, QUICK, CommandCase
from test_exports import apart, read_pfm, rms

WAKE = {"undine": 1, "step": 0.05, "sky": {"clouds": 0},
        "waters": [{"name": "sea", "type": "ocean", "wind": {"speed": 13, "fetch": 3000}}],
        "bodies": [{"name": "barge", "size": [3, 2, 8], "motion": "kinematic", "velocity": [0, 0, 4]}],
        "wakes": [{"name": "near", "follow": "barge", "size": 64, "resolution": 128}],
        "cameras": [{"name": "chase", "body": "barge", "position": [6, 12, -20], "target": [0, 0, -6]}]}


class FilmsTest(CommandCase):
    def test_a_frame_with_foam_and_a_wake_is_the_same_in_any_range(self):
        (self.folder / "wake.json").write_text(json.dumps(WAKE))
        for name, times in (("a", "3:5:1/3"), ("b", "5:5:1/3")):
            self.undine("render", "wake.json", "--time", times, "--size", "64x36", "--quality", "low", "--view", "foam",
                        "-o", f"{name}%04d.pfm")
        last, first, before = ([value for row in read_pfm(self.folder / name)[0] for value in row]
                               for name in ("a0015.pfm", "b0015.pfm", "a0014.pfm"))
        self.assertGreater(rms(last), 0.03)
        self.assertLess(apart(last, first), 0.05 * apart(last, before))

    def test_resuming_draws_only_the_missing_frames(self):
        (self.folder / "0001.png").write_text("kept")
        said = self.undine("render", "ocean", *QUICK, "--time", "0:1:0.5", "--resume", "-o", "%04d.png").stderr
        self.assertRegex(said, r"(?s)keeping 1 .*\[#{15}-{15}\] 0000.png \(1 of 2.*\[#{30}\] 0002.png")
        self.assertEqual((self.folder / "0001.png").read_text(), "kept")

    def test_a_video_that_was_killed_goes_on_from_its_frames(self):
        name = "-y é:%d.mp4"
        words = ("render", "ocean", *QUICK, "--size", "33x17", "--time", "0:2:1/30", "-o", name)
        with subprocess.Popen([COMMAND, *words], cwd=self.folder, stderr=subprocess.PIPE) as film:
            film.stderr.readline()
            film.kill()
        self.assertFalse((self.folder / name).exists())
        self.assertIn("add --resume", self.undine(*words, status=2).stderr)
        self.assertIn("other options", self.undine(*words, "--resume", "--set", "rain=1", status=2).stderr)
        self.assertIn("keeping", self.undine(*words, "--resume").stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], [name])
        facts = subprocess.run(["ffprobe", "-v", "error", "-of", "json", "-show_streams", f"file:{self.folder / name}"],
                               capture_output=True, check=True).stdout
        video, = json.loads(facts)["streams"]
        self.assertEqual((video["nb_frames"], video["r_frame_rate"], video["width"]), ("61", "30/1", 34))

    def test_a_video_needs_ffmpeg_and_a_range(self):
        self.assertIn("range of times", self.undine("render", "ocean", "-o", "a.mp4", status=2).stderr)
        done = self.undine("render", "ocean", "--time", "0:1:1", "-o", "a.mp4", status=1,
                           env={"PATH": str(self.folder)})
        self.assertIn("needs ffmpeg", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
