"""Bakes and basins, through the command."""
import array
import json
import unittest

from test_command import CommandCase

BEACH = "\n".join(" ".join(str(row - 8) for _ in range(8)) for row in range(12))
BOWL = "9 9 9 9 9\n9 1 1 9 9\n9 1 0 5 4\n9 1 1 9 9\n9 9 9 9 9\n"


class ShoresTest(CommandCase):
    def scene(self, heights, water):
        (self.folder / "ground.txt").write_text(heights)
        terrain = {"file": "ground.txt", "cell_size": 10}
        (self.folder / "scene.json").write_text(json.dumps({"undine": 1, "terrain": terrain, "waters": [water]}))
        return "scene.json"

    def stored_parts(self, scene, *words):
        done = self.undine("info", scene, "--json", *words)
        return json.loads(done.stdout)["waters"][0]["shore"]["stored_parts"], done.stderr

    def test_lean_shading_leaves_no_black_pixel_on_thin_triangles(self):
        self.undine("render", "shallows", "--quality", "low", "--size", "400x224", "--set", "sky.clouds=0",
                    "-o", "a.pfm")
        blues = array.array("f", (self.folder / "a.pfm").read_bytes().split(b"\n", 3)[3])[2::3]
        self.assertGreater(min(blues), 0)

    def test_a_bake_is_stored_beside_its_scene_and_never_trusted_if_stale_or_damaged(self):
        scene = self.scene(BEACH, {"name": "sea", "type": "ocean", "shore": {"cell_size": 10}})
        fresh = self.undine("hash", scene).stdout
        self.assertIn("scene.bake", self.undine("bake", scene).stdout)
        self.assertEqual(self.stored_parts(scene), (2, ""))
        self.assertEqual(self.undine("hash", scene).stdout, fresh)
        parts, warning = self.stored_parts(scene, "--set", "sea.level=1")
        self.assertEqual((parts, "has changed since it was stored" in warning), (1, True))
        stored = self.folder / "scene.bake"
        stored.write_bytes(stored.read_bytes()[:-100])
        parts, warning = self.stored_parts(scene)
        self.assertEqual((parts, "scene.bake: the bake is cut short" in warning), (0, True))
        self.assertEqual(self.undine("hash", scene).stdout, fresh)
        self.undine("bake", scene)
        self.assertEqual(self.stored_parts(scene), (2, ""))

    def test_a_bake_replaces_no_other_kind_of_file(self):
        scene = self.scene(BEACH, {"name": "sea", "type": "ocean", "shore": {"cell_size": 10}})
        self.assertIn("ends in .bake", self.undine("bake", scene, "-o", "ground.txt", status=2).stderr)
        self.assertEqual((self.folder / "ground.txt").read_text(), BEACH)

    def test_without_a_terrain_there_is_nothing_to_bake(self):
        self.assertIn("nothing to bake", self.undine("bake", "ocean").stdout)
        self.assertEqual(list(self.folder.glob("*.bake")), [])

    def test_info_says_where_a_basin_leaks(self):
        tarn = {"name": "tarn", "type": "lake", "shape": "basin", "level": 3, "size": 39}
        scene = self.scene(BOWL, tarn)
        done = self.undine("info", scene)
        self.assertIn("would leak from level 5 m, over the pass at (10, 0)", done.stdout)
        self.assertEqual(done.stderr, "")
        self.assertIn("'tarn' leaks", self.undine("info", scene, "--set", "tarn.level=6").stderr)


if __name__ == "__main__":
    unittest.main()
