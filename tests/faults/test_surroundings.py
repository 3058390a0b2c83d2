"""A host's locale, a full disk, a kill, little memory, and names that would be commands elsewhere."""
import ctypes
import json
import locale
import os
import resource
import signal
import struct
import subprocess
import sys
import unittest
import xml.etree.ElementTree as tree
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "command"))
from test_command import POINTS, QUICK, CommandCase  # noqa: E402
from test_files import png  # noqa: E402

BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()


def limited(kind, most, survives=True):
    def apply():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(kind, (most, most))
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN if survives else signal.SIG_DFL)
    return {"preexec_fn": apply}


class SurroundingsTest(CommandCase):
    def scene(self, **keys):
        (self.folder / "scene.json").write_text(json.dumps({"undine": 1, **keys}))
        return "scene.json"

    def hash_and_text(self, scene_file):
        """Through the libraries, in this process's locale."""
        scenes = ctypes.CDLL(BUILD / "libundine_scene.so")
        scenes.undine_scene_load.restype = scenes.undine_scene_create_world.restype = ctypes.c_void_p
        scenes.undine_world_hash.restype = ctypes.c_uint64
        scene = ctypes.c_void_p(scenes.undine_scene_load(bytes(scene_file), None))
        self.assertEqual(scenes.undine_scene_set(scene, b"sea.level", b"0.25", None), 0)
        self.assertEqual(scenes.undine_scene_store_in_full(scene, bytes(self.folder / "full.json"), None), 0)
        world = ctypes.c_void_p(scenes.undine_scene_create_world(scene, None, None))
        self.assertIsNotNone(world.value)
        return scenes.undine_world_hash(world), (self.folder / "full.json").read_text()

    def test_a_host_with_a_decimal_comma_reads_and_writes_the_same(self):
        folder = self.folder / "mer à côté"
        folder.mkdir()
        (folder / "île.asc").write_text("ncols 2\nnrows 2\ncellsize 7.5\n-1.25 2.5\n-3.75 0.5\n")
        (folder / "bouée.txt").write_text("YY MM DD hh .05 .10 .15\n98 01 01 00 0.25 1.75 0.5\n")
        (folder / "récif.obj").write_text("v 0 0 0\nv 1.5 0 0\nv 0 2.5 0.5\nf 1 2 3\n")
        (folder / "scène.json").write_text(json.dumps({
            "undine": 1, "terrain": {"file": "île.asc"}, "props": [{"name": "reef", "mesh": "récif.obj"}],
            "waters": [{"name": "sea", "type": "ocean", "choppiness": 0.75, "spectrum": {"file": "bouée.txt"},
                        "shore": {"cell_size": 1.5}}]}))
        plain = self.hash_and_text(folder / "scène.json")
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "xx_XX"], check=True)
        os.environ["LOCPATH"] = str(self.folder)
        self.addCleanup(locale.setlocale, locale.LC_NUMERIC, "C")
        locale.setlocale(locale.LC_NUMERIC, "xx_XX")
        self.assertEqual(locale.localeconv()["decimal_point"], ",")
        self.assertEqual(self.hash_and_text(folder / "scène.json"), plain)

    def test_a_full_disk_or_a_kill_while_saving_leaves_the_old_file_whole(self):
        """A limit on the size of files refuses the write or, with its signal let through, kills in the middle of it."""
        writers = {"a.json": ["new", "ocean"], "a.bake": ["bake", str(HERE / "everything.json")],
                   "a.obj": ["export", "ocean", "--area", "0,0,9,9", "--spacing", "1"],
                   "a.pfm": ["render", "ocean", *QUICK]}
        for name, words in writers.items():
            self.undine(*words, "-o", name)
            old = (self.folder / name).read_bytes()
            again = [*words, "-o", name, "--set", "sea.level=0.1"]
            # The driver's own cache would meet the limit first.
            uncached = {**os.environ, "MESA_SHADER_CACHE_DISABLE": "true"}
            self.assertIn(name, self.undine(*again, status=1, env=uncached,
                                            **limited(resource.RLIMIT_FSIZE, 200)).stderr)
            self.assertEqual(list(self.folder.glob(name + "*.part")), [])
            self.undine(*again, status=-signal.SIGXFSZ, env=uncached, **limited(resource.RLIMIT_FSIZE, 200, False))
            self.assertEqual((self.folder / name).read_bytes(), old)

    def test_results_that_find_no_room_are_a_failure(self):
        with open("/dev/full", "wb") as full:
            for words in (["query", "ocean", "--points", "-"], ["hash", "ocean"], ["info", "ocean"]):
                done = subprocess.run([BUILD / "undine", *words], input=POINTS.encode(), stdout=full,
                                      stderr=subprocess.PIPE, check=False)
                self.assertEqual((done.returncode, b"space" in done.stderr), (1, True), words)

    def test_what_is_past_a_limit_is_refused_under_a_cap_of_a_gigabyte(self):
        files = {"a.asc": b"ncols 2000000000\nnrows 2000000000\ncellsize 1\n1 2 3\n",
                 "a.png": png([[1, 2]], claimed=(16000, 16000)),
                 "a.stl": bytes(80) + struct.pack("<I", 2 ** 31) + bytes(50),
                 "a.hdr": b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 4096 +X 8192\n",
                 "deep.json": b"[" * 200000}
        for name, content in files.items():
            (self.folder / name).write_bytes(content)
        for name in ("big.json", "big.raw", "big.txt", "big.csv", "big.obj"):
            with open(self.folder / name, "wb") as sparse:
                sparse.truncate(2 ** 33)
        scaled = {"cell_size": 1, "height_range": [0, 1]}
        scenes = [*({"terrain": {"file": name, **scaled}} for name in ("a.asc", "a.png", "big.raw")),
                  *({"props": [{"name": "p", "mesh": name}]} for name in ("a.stl", "big.obj")),
                  {"sky": {"file": "a.hdr"}}, {"props": [{"name": f"p{index}"} for index in range(5000)]},
                  {"waters": [{"name": "sea", "type": "ocean", "spectrum": {"file": "big.txt"}}]},
                  {"wakes": [{"name": "w", "resolution": 65536}]}]
        commands = [["info", "deep.json"], ["info", "big.json"], ["query", "ocean", "--points", "big.csv"],
                    ["render", "ocean", "-o", "b.png", "--size", "99999x99999"],
                    ["hash", "ocean", "--time", "0:1e9:1e-9"],
                    ["export", "ocean", "-o", "b.obj", "--area", "0,0,1e6,1e6", "--spacing", "0.01"]]
        cap = limited(resource.RLIMIT_AS, 2 ** 30)
        for keys in scenes:
            self.assertTrue(self.undine("info", self.scene(**keys), status=2, **cap).stderr)
        self.assertIn("too short", self.undine("info", self.scene(sky={"file": "a.hdr"}), status=2).stderr)
        for words in commands:
            self.assertTrue(self.undine(*words, status=2, **cap).stderr)

    def test_names_stay_text_in_all_that_is_written(self):
        name = 'a<b>&"c\'\\</text>]]>, d'
        scene = self.scene(waters=[{"name": name, "type": "ocean"}], bodies=[{"name": name + "2"}])
        told = json.loads(self.undine("info", scene, "--json", "--plot", "a.svg").stdout)
        self.assertEqual(told["waters"][0]["name"], name)
        self.undine("info", scene, "--plot", "c.svg", "--set", "/waters/0/name=a\uffff")
        tree.parse(self.folder / "c.svg")
        self.undine("simulate", scene, "--duration", "0.1", "--plot", "b.svg")
        for chart in ("a.svg", "b.svg"):
            self.assertIn(name, "".join(tree.parse(self.folder / chart).getroot().itertext()))
        for formula in ("=1+1", "+1", "-1", "@a", " =1", "\t=1", "a;=1"):
            self.undine("query", self.scene(waters=[{"name": formula, "type": "ocean"}]), "--points", "-", text=POINTS,
                        status=2)
        for video in ("-y.gif", "pipe:1.gif"):
            self.undine("render", "ocean", "-o", video, "--time", "0:0.1:0.1", *QUICK)
            self.assertEqual((self.folder / video).read_bytes()[:3], b"GIF")


if __name__ == "__main__":
    unittest.main()
