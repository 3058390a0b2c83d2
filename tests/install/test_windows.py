"""The command and the libraries, built for Windows and run under Wine with a display."""
import array
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()
SCENE = """{"undine": 1, "terrain": {"file": "fond côtier.txt", "cell_size": 9}, "sky": {"color": [1, 1, 1]},
    "waters": [{"name": "mer agitée", "type": "ocean", "shore": {"surf": false}}],
    "cameras": [{"name": "main", "position": [90, 9, 0], "target": [90, 0, 0], "up": [0, 0, 1], "fov": 10}]}"""


class WindowsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "海 à moi").mkdir()
        (self.folder / "海 à moi/scène.json").write_text(SCENE, encoding="utf-8")
        (self.folder / "海 à moi/fond côtier.txt").write_text("-20 -20\n-20 -20\n")

    def wine(self, program, *words, status=0, **options):
        done = subprocess.run(["wine", program, *words], cwd=self.folder, capture_output=True, check=False,
                              env={**os.environ, "LC_ALL": "C.UTF-8", "WINEPATH": str(BUILD)}, timeout=300, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return (done.stdout if status == 0 else done.stderr).decode()

    def undine(self, *words, **options):
        return self.wine(BUILD / "undine.exe", *words, **options)

    def test_names_in_any_script_pass_through_paths_words_and_streams(self):
        answer = self.undine("query", "海 à moi\\scène.json", "--points", "-", "--water", "mer agitée",
                             input="x,z\r\n1,2\r\n".encode("utf-16"))
        self.assertRegex(answer, r"\n0,1,2,mer agitée,.*,-20,.*\n$")
        self.assertIn("nulle part é.json", self.undine("info", "nulle part é.json", status=2))
        for _ in range(2):
            self.undine("new", "ocean", "-o", "海 à moi/né.json")
        self.assertEqual(sorted(file.name for file in self.folder.glob("*/né*")), ["né.json", "né.json.bak"])

    def test_it_draws_the_surface_that_it_answers_for(self):
        self.undine("render", "海 à moi/scène.json", "--size", "8x8", "--quality", "low", "--waves", "gpu", "--view",
                    "position", "-o", "vue.pfm")
        drawn = array.array("f", (self.folder / "vue.pfm").read_bytes()[-8 * 8 * 12:])
        points = "x,z\n" + "".join(f"{x},{z}\n" for x, z in zip(drawn[0::3], drawn[2::3]))
        rows = self.undine("query", "海 à moi/scène.json", "--points", "-", input=points.encode()).splitlines()[1:]
        self.assertEqual(len(rows), 64)
        for row, height in zip(rows, drawn[1::3]):
            self.assertAlmostEqual(float(row.split(",")[4]), height, delta=0.02)

    def test_a_program_links_the_three_dlls(self):
        subprocess.run(["x86_64-w64-mingw32-gcc", Path(__file__).with_name("every_library.c"), "-I", ROOT / "include",
                        "-L", BUILD, "-lundine_scene", "-lundine_render", "-lundine", "-o", self.folder / "every.exe"],
                       check=True)
        height, message = self.wine("every.exe").splitlines()
        asked = self.undine("query", "calm_sea", "--points", "-", input=b"x,z\n1,2\n")
        self.assertAlmostEqual(float(height), float(asked.splitlines()[1].split(",")[4]), places=6)
        self.assertIn("loads OpenGL", message)


if __name__ == "__main__":
    unittest.main()
