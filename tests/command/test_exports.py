"""What export writes, read back."""
import array
import csv
import io
import json
import math
import statistics
import struct
import unittest
import zlib

from test_command import CommandCase

BROOK = {"undine": 1, "terrain": {"file": "plain.txt", "cell_size": 1},
         "waters": [{"name": "brook", "type": "river", "discharge": 6, "depth": 1,
                     "points": [{"position": [-4, 4.6, -15], "width": 8}, {"position": [4, 4.5, 15], "width": 8}]}]}


def read_pfm(path):
    """Its channels, each as rows from the top."""
    kind, size, _, data = path.read_bytes().split(b"\n", 3)
    width, count = int(size.split()[0]), 3 if kind == b"PF" else 1
    planes = [array.array("f", data)[channel::count] for channel in range(count)]
    return [[plane[at:at + width] for at in range(0, len(plane), width)][::-1] for plane in planes]


def read_deep_png(path):
    """Rows of 16-bit values, with their channels side by side."""
    data = path.read_bytes()
    width, _, depth, kind = struct.unpack(">IIBB", data[16:26])
    assert depth == 16 and zlib.crc32(data[37:-16]) == struct.unpack(">I", data[-16:-12])[0]
    pixel, raw, rows = 6 if kind == 2 else 2, bytearray(zlib.decompress(data[41:-16])), []
    for at in range(1, len(raw), width * pixel + 1):
        for i in range(at + pixel, at + width * pixel):
            raw[i] = (raw[i] + raw[i - pixel]) % 256
        rows.append(struct.unpack_from(f">{width * pixel // 2}H", raw, at))
    return rows


def rms(values):
    return math.sqrt(statistics.fmean(value * value for value in values))


def apart(one, other):
    return rms(a - b for a, b in zip(one, other))


class ExportsTest(CommandCase):
    def query(self, scene, points, *words):
        text = "x,z\n" + "".join(f"{x},{z}\n" for x, z in points)
        return list(csv.DictReader(io.StringIO(self.undine("query", scene, "--points", "-", *words, text=text).stdout)))

    def scene(self, content):
        (self.folder / "plain.txt").write_text("\n".join([" ".join(["5"] * 41)] * 41))
        (self.folder / "scene.json").write_text(json.dumps({"undine": 1, **content}))
        return "scene.json"

    def obj(self, name):
        lines = [line.split() for line in (self.folder / name).read_text().splitlines()]
        vertices = [list(map(float, words[1:])) for words in lines if words[0] == "v"]
        faces = [[vertices[int(word.split("/")[0]) - 1] for word in words[1:]] for words in lines if words[0] == "f"]
        upward = [(b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]) for a, b, c in faces]
        self.assertGreater(min(upward), 0)
        return vertices

    def test_a_patch_is_the_queried_surface_in_every_format(self):
        for kind in ("obj", "glb", "gltf"):
            self.undine("export", "ocean", "--area", "5000,-20,6,4.3", "--spacing", "0.5", "--time", "7",
                        "-o", f"a.{kind}")
        vertices = self.obj("a.obj")
        self.assertEqual((len(vertices), max(z for _, _, z in vertices)), (13 * 10, -15.7))
        inner = [(x, z) for x, _, z in vertices if 5000 < x < 5006 and -20 < z < -15.7]
        heights = [float(row["height"]) for row in self.query("ocean", inner, "--time", "7")]
        self.assertEqual(heights, [y for x, y, z in vertices if (x, z) in inner])
        for kind in ("glb", "gltf"):
            grounds = self.query(self.scene({"props": [{"name": "a", "mesh": f"a.{kind}"}]}), inner)
            self.assertLess(apart(heights, [float(row["ground"]) for row in grounds]), 0.002)

    def test_maps_have_the_seas_height_and_neither_a_seam_nor_a_jump(self):
        for model in ("spectrum", "gerstner", "noise"):
            sea = ("ocean", "--set", f"sea.model={model}", "--set", "sea.wind.speed=6")
            facts = json.loads(self.undine("export", *sea, "--maps", "--size", "96x96", "--time", "0:11.75:0.25",
                                           "-o", "%s_%04d.pfm").stdout)
            self.assertEqual((facts["frames"], facts["loop_period"]), (48, 12))
            frames = [read_pfm(self.folder / f"displacement_{i:04}.pfm")[1] for i in range(48)]
            flat = [[value for row in frame for value in row] for frame in frames]
            wanted = json.loads(self.undine("info", *sea, "--json").stdout)["waters"][0]["significant_height"]
            self.assertAlmostEqual(4 * rms(map(rms, flat)) / wanted, 1, delta=0.15, msg=model)
            self.assertLess(apart(flat[-1], flat[0]), 1.2 * apart(flat[20], flat[21]), model)
            for lines in (frames[9], list(zip(*frames[9]))):
                self.assertLess(apart(lines[-1], lines[0]), max(map(apart, lines, lines[1:])) * 1.2, model)

    def test_normals_and_foam_follow_from_the_displacement(self):
        words = ("export", "ocean", "--set", "sea.wind.speed=15", "--maps", "--size", "192x192", "--tile", "300", "-o")
        self.undine(*words, "%s.pfm")
        low, high = json.loads(self.undine(*words, "%s.png").stdout)["displacement_range"]
        east, up, _ = read_pfm(self.folder / "displacement.pfm")
        normal = read_pfm(self.folder / "normal.pfm")
        places = [(row, column) for row in range(1, 191, 3) for column in range(1, 191, 3)]
        for channel, (down, right) in enumerate(((0, 1), (-1, 0))):
            slopes = [up[row - down][column - right] - up[row + down][column + right] for row, column in places]
            self.assertGreater(statistics.correlation(slopes, [normal[channel][r][c] for r, c in places]), 0.7)
        packed = read_deep_png(self.folder / "displacement.png")[50]
        self.assertLess(apart([low + (high - low) * value / 65535 for value in packed[::3]], east[50]), 2e-4)
        cover = statistics.fmean(value for row in read_pfm(self.folder / "foam.pfm")[0] for value in row)
        self.assertAlmostEqual(math.log(cover / (3.84e-6 * 15 ** 3.41)), 0, delta=math.log(2))

    def test_a_rivers_mesh_and_flow_map_are_the_queried_river(self):
        scene = self.scene(BROOK)
        self.undine("export", scene, "--river", "brook", "-o", "brook.obj")
        facts = json.loads(self.undine("export", scene, "--river", "brook", "-o", "flow.pfm").stdout)
        across, down, _ = read_pfm(self.folder / "flow.pfm")
        vertices = self.obj("brook.obj")
        self.assertEqual(len(vertices), facts["columns"] * facts["rows"])
        x, y, z = min(vertices, key=lambda vertex: math.hypot(vertex[0], vertex[2]))
        there, = self.query(scene, [(x, z)])
        self.assertAlmostEqual(y, float(there["height"]), delta=1e-4)
        middle = facts["rows"] // 2, facts["columns"] // 2
        speed = math.hypot(float(there["velocity_x"]), float(there["velocity_z"]))
        self.assertAlmostEqual(down[middle[0]][middle[1]], speed, delta=0.02)
        self.assertAlmostEqual(across[middle[0]][middle[1]], 0, delta=0.02)

    def test_the_carved_terrain_reads_back_as_a_scenes(self):
        points = [(x, 2) for x in range(-8, 9)]
        carved = [float(row["ground"]) for row in self.query(self.scene(BROOK), points)]
        self.assertLess(min(carved), 3.7)
        for kind in ("png", "exr", "glb"):
            printed = self.undine("export", self.scene(BROOK), "--terrain", "-o", f"carved.{kind}").stdout
            again = {"terrain": json.loads(printed)} if printed else {"props": [{"name": "a", "mesh": "carved.glb"}]}
            grounds = [float(row["ground"]) for row in self.query(self.scene(again), points)]
            self.assertLess(apart(carved, grounds), 1e-4)

    def test_faults_say_what_to_do_and_write_nothing(self):
        for words, said in ((("-o", "a.obj"), "one of --area"), (("--area", "0,0,5", "-o", "a.obj"), "X,Z,WIDTH"),
                            (("--area", "0,0,9e4,9e4", "--spacing", "1", "-o", "a.obj"), "raise --spacing"),
                            (("--area", "0,0,5,5", "--terrain", "-o", "a.obj"), "does not go with"),
                            (("--maps", "-o", "a.png"), "needs %s"), (("--river", "sea", "-o", "a.obj"), "river"),
                            (("--terrain", "-o", "a.png"), "no terrain")):
            self.assertIn(said, self.undine("export", "ocean", *words, status=2).stderr)
        self.assertIn("no water", self.undine("export", "pool", "--area", "900,0,2,2", "-o", "a.obj", status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
