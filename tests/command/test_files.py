"""The files that a scene names: heightmaps, meshes, foam textures and shaders."""
import base64
import csv
import io
import json
import os
import struct
import unittest
import zlib
from pathlib import Path

from test_command import QUICK, CommandCase

# A wedge whose top rises from y = 0 at x = 0 to y = 2 at x = 4, from z = 0 to 3.
CORNERS = [(0, 0, 0), (4, 0, 0), (4, 2, 0), (0, 0, 3), (4, 0, 3), (4, 2, 3)]
FACES = [(0, 2, 1), (3, 4, 5), (0, 3, 5), (0, 5, 2), (1, 2, 5), (1, 5, 4), (0, 1, 4), (0, 4, 3)]
OBJ = "".join("v %g %g %g\n" % corner for corner in CORNERS)
OBJ += "".join(f"f {a + 1} {b + 1} {c + 1}\n" for a, b, c in FACES)


def png(rows, bits=16, claimed=None):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    pixels = b"".join(b"\0" + struct.pack(f">{len(row)}{'H' if bits == 16 else 'B'}", *row) for row in rows)
    header = struct.pack(">IIBBBBB", *(claimed or (len(rows[0]), len(rows))), bits, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")


def stl_with_z_up():
    triangles = [[(x, -z, y) for x, y, z in (CORNERS[index] for index in face)] for face in FACES]
    return bytes(80) + struct.pack("<I", len(FACES)) + b"".join(
        struct.pack("<12fH", 0, 0, 0, *sum(triangle, ()), 0) for triangle in triangles)


def gltf_at_half_size():
    data = b"".join(struct.pack("<3f", *(value / 2 for value in CORNERS[index])) for face in FACES for index in face)
    return json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"children": [1], "scale": [2, 2, 2]}, {"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 24, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data),
                     "uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}]})


class FilesTest(CommandCase):
    def write(self, name, content):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def scene(self, **keys):
        return self.write("scene.json", json.dumps({"undine": 1, **keys}))

    def ground(self, scene, *points):
        text = "x,z\n" + "".join(f"{x},{z}\n" for x, z in points)
        rows = csv.DictReader(io.StringIO(self.undine("query", scene, "--points", "-", text=text).stdout))
        return [round(float(row["ground"]), 3) if row["ground"] else None for row in rows]

    def test_a_heightmap_keeps_its_bits_and_lies_where_the_scene_says(self):
        terrain = {"file": self.write("a.png", png([[0, 1, 2], [30000, 30001, 65535]])), "cell_size": [2, 3],
                   "height_range": [-5, 650.35]}
        self.assertEqual(self.ground(self.scene(terrain=terrain), (-2, -1.5), (0, -1.5), (0, 1.5), (2, 1.5), (3, 0)),
                         [-5, -4.99, 295.01, 650.35, None])
        terrain.update(file=self.write("b.png", png([[0, 51], [0, 255]], 8)), cell_size=4, origin=[10, 20],
                       height_range=[0, 10])
        self.undine("new", "ocean", "-o", "saved.json", "--set", "terrain=" + json.dumps(terrain))
        self.assertEqual(self.ground("saved.json", (14, 20), (14, 24)), [2, 10])

    def test_each_mesh_format_gives_the_same_wedge(self):
        forms = [{"mesh": self.write("a.obj", OBJ)}, {"mesh": self.write("a.gltf", gltf_at_half_size())},
                 {"mesh": self.write("é.STL", stl_with_z_up()), "up": "z"},
                 {"mesh": self.write("b.obj", "\ufeff" + OBJ.replace("\n", "\r\n"))},
                 {"mesh": self.write("c.obj", OBJ.encode("utf-16"))}, {"mesh": self.write("d.obj", OBJ.rstrip())}]
        for form in forms:
            scene = self.scene(props=[{"name": "wedge", "shape": "mesh", "scale": 2, "position": [0, 1, 0], **form}])
            self.assertEqual(self.ground(scene, (2, 1), (7, 5), (7, -1)), [2, 4.5, None], form)

    def test_real_hulls_load_at_their_size(self):
        hulls = Path(os.environ.get("UNDINE_DATA", "none")) / "hulls"
        if not hulls.is_dir():
            self.skipTest("UNDINE_DATA has no hulls")
        files = [file for file in sorted(hulls.iterdir()) if file.suffix in (".obj", ".stl", ".gltf", ".glb")]
        scene = self.scene(props=[{"name": file.name, "mesh": str(file)} for file in files])
        triangles = {prop["name"]: prop["triangles"]
                     for prop in json.loads(self.undine("info", scene, "--json").stdout)["props"]}
        self.assertEqual(triangles["dtmb5415_derived.stl"], 28524)
        self.assertGreater(min(triangles.values()), 20)

    def test_a_wrong_file_is_named_with_its_cause(self):
        whole = png([[index * 997 % 65536 for index in range(row, row + 40)] for row in range(40)])
        scaled = {"cell_size": 1, "height_range": [0, 1]}
        terrains = [({"file": "none.png", **scaled}, "none.png"),
                    ({"file": self.write("cut.png", whole[:-40]), **scaled}, "cut.png: the picture is damaged"),
                    ({"file": self.write("huge.png", png([[1, 2]], claimed=(16000, 16000))), **scaled}, "too short"),
                    ({"file": self.write("text.png", "hello"), **scaled}, "not a PNG"),
                    ({"file": self.write("a.jpg", b"\xff\xd8\xff\xff\xc4na\0\0\0-" + b"u" * 20), **scaled},
                     "convert a JPEG"),
                    ({"file": self.write("a.png", whole), "cell_size": 1}, "set terrain.height_range"),
                    ({"file": "a.png", "height_range": [0, 1]}, "set terrain.cell_size")]
        meshes = [("none.obj", "none.obj: there is no such file"), ("a.png", "must end in .obj"),
                  (self.write("empty.obj", ""), "empty.obj"), (self.write("cut.stl", stl_with_z_up()[:-9]), "cut.stl"),
                  (self.write("nan.obj", OBJ.replace("v 4 2 0", "v 4 nan 0")), "not a finite number"),
                  (self.write("far.obj", OBJ + "f 1 2 99\n"), "far.obj"),
                  (self.write("cut.gltf", gltf_at_half_size()[:-30]), "cut.gltf")]
        cases = [({"terrain": terrain}, cause) for terrain, cause in terrains]
        cases += [({"props": [{"name": "rock", "mesh": mesh}]}, cause) for mesh, cause in meshes]
        cases += [({"waters": [{"name": "sea", "type": "ocean", "foam": {"texture": "text.png"}}]}, "foam.texture")]
        for keys, cause in cases:
            self.assertIn(cause, self.undine("info", self.scene(**keys), status=2).stderr)

    def test_a_scene_brings_its_shader_and_a_broken_one_gives_the_compilers_message(self):
        self.write("a.glsl", "uniform float time;\nvec3 undine_custom_surface(UndinePoint p) { return vec3(time); }")
        words = ("render", "ocean", "-o", "a.pfm", "--time", "2.5", "--set", "fog.density=0", *QUICK)
        self.undine(*words, "--set", "sea.shader.surface=a.glsl")
        self.assertEqual(struct.unpack_from("<f", (self.folder / "a.pfm").read_bytes().split(b"\n", 3)[3]), (2.5,))
        self.write("b.glsl", "vec3 undine_custom_vertex(vec3 position, vec2 rest) { return oops; }")
        self.assertIn("oops", self.undine(*words, "--set", "sea.shader.vertex=b.glsl", status=2).stderr)

    def test_info_refuses_the_lamps_that_render_would(self):
        good = {"name": "a", "cone": 40, "cookie": self.write("a.png", png([[0, 9], [9, 0]]))}
        self.assertIn("lamps: 1", self.undine("info", self.scene(lamps=[good])).stdout)
        for lamps, words in [([{**good, "cookie": "no.png"}], "no.png"), ([{**good, "cone": 360}], "cone"),
                             ([{"name": f"n{index}"} for index in range(33)], "32")]:
            self.assertIn(words, self.undine("info", self.scene(lamps=lamps), status=2).stderr)

    def test_the_stage_draws_the_ground_that_is_asked(self):
        """From above, water is drawn exactly where a query finds it, among a terrain and props of every shape."""
        props = [{"name": shape, "shape": shape, "size": [5, 7, 3], "position": [8 * index - 12, -0.5, 3],
                  "rotation": [0.3, 0.5, 0.1, 1]}
                 for index, shape in enumerate(["box", "sphere", "capsule", "cylinder"])]
        terrain = {"file": self.write("a.png", png([[65535, 0], [0, 0]])), "cell_size": 30, "height_range": [-9, 6]}
        scene = self.scene(terrain=terrain, props=props,
                           waters=[{"name": "sea", "type": "ocean", "wind": {"speed": 0}}],
                           cameras=[{"name": "top", "position": [0, 2000, 0], "target": [0, 0, 0], "fov": 0.9}])
        self.undine("render", scene, "-o", "a.pfm", "--view", "position", "--size", "64x64")
        drawn = struct.unpack(f"<{64 * 64 * 3}f", (self.folder / "a.pfm").read_bytes().split(b"\n", 3)[3])[1::3]
        pixel = 31.4166 / 64
        points = [((index % 64 - 31.5) * pixel, (31.5 - index // 64) * pixel) for index in range(64 * 64)]
        text = "x,y,z\n" + "".join(f"{x},50,{z}\n" for x, z in points)
        rows = csv.DictReader(io.StringIO(self.undine("query", scene, "--points", "-", text=text).stdout))
        covered = [float(row["ground"] or -1) > 0 for row in rows]
        self.assertGreater(sum(covered), 300)
        self.assertLess(sum(hidden == (height == height) for hidden, height in zip(covered, drawn)), 40)


if __name__ == "__main__":
    unittest.main()
