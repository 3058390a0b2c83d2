"""Heightmaps in every format, through the command."""
import csv
import io
import json
import os
import struct
import unittest
from pathlib import Path

from test_command import CommandCase

ROWS = [[1.5, -2.25, 3], [40, 5.5, -6]]
HEIGHTS = [height for row in ROWS for height in row]
GRID = "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 2\n1.5 -2.25 3\n40 5.5 -6\n"
DATA = Path(os.environ.get("UNDINE_DATA", "")) / "terrain"


def tiff(values, code, extra=(), order="<", tile=None, shape=(3, 2)):
    """Three columns and two rows, in one strip or one tile. `extra` holds (tag, TIFF type, struct code, values)."""
    if tile:
        values = [values[3 * row + column] if row < 2 and column < 3 else 0 for row in range(tile)
                  for column in range(tile)]
    data = struct.pack(f"{order}{len(values)}{code}", *values)
    place = [(322, tile), (323, tile), (324, 8), (325, len(data))] if tile else [(273, 8), (279, len(data))]
    kind = 3 if code in "fd" else (2 if code.islower() else 1)
    form = [(256, shape[0]), (257, shape[1]), (258, 8 * struct.calcsize(code)), (262, 1), (339, kind)]
    tags = sorted([(tag, 3, "H", [value]) for tag, value in form + place] + list(extra))
    entries = b""
    for tag, tiff_type, tag_code, numbers in tags:
        packed = struct.pack(f"{order}{len(numbers)}{tag_code}", *numbers)
        held = packed.ljust(4, b"\0") if len(packed) <= 4 else struct.pack(order + "I", 8 + len(data))
        entries += struct.pack(order + "HHI", tag, tiff_type, len(numbers)) + held
        data += packed if len(packed) > 4 else b""
    head = (b"II" if order == "<" else b"MM") + struct.pack(order + "HI", 42, 8 + len(data))
    return head + data + struct.pack(order + "H", len(tags)) + entries + bytes(4)


def geo(cell, *keys, north=0):
    directory = [1, 1, 0, len(keys)] + [number for key, value in keys for number in (key, 0, 1, value)]
    return [(33550, 12, "d", [cell, cell, 0]), (33922, 12, "d", [0, 0, 0, 10, north, 0]), (34735, 3, "H", directory)]


class TerrainTest(CommandCase):
    def scene(self, name, content, **keys):
        if content is not None:
            (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        (self.folder / "s.json").write_text(json.dumps({"undine": 1, "terrain": {"file": name, "origin": [0, 0],
                                                                                 **keys}}))
        return "s.json"

    def ground(self, scene, points):
        done = self.undine("query", scene, "--points", "-", text="x,z\n" + "".join(f"{x},{z}\n" for x, z in points))
        return [float(row["ground"]) for row in csv.DictReader(io.StringIO(done.stdout))]

    def assert_heights(self, scene, want, cell=(2, 2), slack=1e-6):
        points = [(column * cell[0], row * cell[1]) for row in range(2) for column in range(3)]
        for got, height in zip(self.ground(scene, points), want):
            self.assertAlmostEqual(got, height, delta=slack)

    def test_text_is_read_as_editors_and_spreadsheets_save_it(self):
        for text in (GRID, GRID.upper().replace("\n", "\r\n").encode("utf-16"), GRID.replace(".", ","),
                     GRID.replace(" -2.25 ", "\n-2.25\n"), GRID.replace(" ", ";"), GRID.replace(" ", ","),
                     "Survey 2024\n" + GRID):
            self.assert_heights(self.scene("g.asc", text), HEIGHTS)
        for text in ("1.5,-2.25,3\n40,5.5,-6", "Z of the bay in 2019\n\n1,5;-2,25;3\n40;5,5;-6\n;;\n\n",
                     "\ufeff1,5\t-2,25\t3\n40\t5,5\t-6\n", '"1.5", "-2.25", "3"\n4e1, 5.5, -6\n',
                     "Survey 2024\na,b,c\n1.5,-2.25,3\n40,5.5,-6", "Survey 2024\n1.5,-2.25,3\n40,5.5,-6",
                     '"1,5","-2,25",3\n40,"5,5",-6\n'):
            self.assert_heights(self.scene("g.csv", text, cell_size=2), HEIGHTS)

    def test_raw_files_in_each_layout(self):
        values = [0, 65535, 257, 13107, 514, 65278]
        want = [-10 + 50 * value / 65535 for value in values]
        keys = {"cell_size": 2, "height_range": [-10, 40], "raw_columns": 3}
        for layout, data in (("little", struct.pack("<6H", *values)), ("big", struct.pack(">6H", *values)),
                             ("byte", bytes(value // 257 for value in values))):
            self.assert_heights(self.scene("g.raw", data, raw_format=layout, **keys), want, slack=1e-5)
        self.assert_heights(self.scene("g.r32", struct.pack("<6f", *HEIGHTS), cell_size=2, raw_columns=3), HEIGHTS)

    def test_tiffs_of_each_kind_with_their_own_cells_and_units(self):
        whole = [1, -2, 3, 40, 5, -6]
        self.assert_heights(self.scene("g.tif", tiff(HEIGHTS, "d", geo(2), order=">")), HEIGHTS)
        self.assert_heights(self.scene("g.tif", tiff(HEIGHTS, "f", geo(2), tile=16)), HEIGHTS)
        self.assert_heights(self.scene("g.tif", tiff(whole, "h", geo(2))), whole)
        self.assert_heights(self.scene("g.tif", tiff(whole, "i", geo(10, (3076, 9002), (4099, 9002)))),
                            [0.3048 * height for height in whole], (3.048 - 1e-9,) * 2, 1e-5)
        self.assert_heights(self.scene("g.tif", tiff([0, 51, 255] * 2, "B"), cell_size=2, height_range=[0, 5]),
                            [0, 1, 5] * 2)
        # At 60 degrees north, a degree is 55,800 m from west to east and 111,412 m from south to north.
        self.assert_heights(self.scene("g.tif", tiff(HEIGHTS, "f", geo(0.001, (1024, 2), north=60.001))), HEIGHTS,
                            (55.799, 111.411), 0.01)

    def test_an_exrs_heights_are_its_red_channel_unless_it_has_a_grey_one(self):
        def attribute(name, kind, value):
            return name + b"\0" + kind + b"\0" + struct.pack("<I", len(value)) + value

        window = struct.pack("<4i", 0, 0, 2, 1)
        channels = b"".join(name + b"\0" + struct.pack("<4i", 2, 0, 1, 1) for name in (b"G", b"R")) + b"\0"
        head = b"\x76\x2f\x31\x01\2\0\0\0" + b"".join(attribute(*each) for each in (
            (b"channels", b"chlist", channels), (b"compression", b"compression", b"\0"),
            (b"dataWindow", b"box2i", window), (b"displayWindow", b"box2i", window),
            (b"lineOrder", b"lineOrder", b"\0"), (b"pixelAspectRatio", b"float", struct.pack("<f", 1)),
            (b"screenWindowCenter", b"v2f", bytes(8)), (b"screenWindowWidth", b"float", struct.pack("<f", 1)))) + b"\0"
        rows = [struct.pack("<2i6f", index, 24, 9, 9, 9, *row) for index, row in enumerate(ROWS)]
        data = head + struct.pack("<2Q", len(head) + 16, len(head) + 48) + b"".join(rows)
        self.assert_heights(self.scene("g.exr", data, cell_size=2), HEIGHTS)
        self.assert_heights(self.scene("g.exr", data, cell_size=2, height_range=[1, 3]),
                            [1 + 2 * height for height in HEIGHTS])

    def test_voids_are_filled_from_their_neighbours_with_a_warning(self):
        for content in (GRID.replace("-2.25", "77").replace("cellsize", "NODATA_value 77\ncellsize"),
                        GRID.replace("-2.25", "nan"), tiff([1.5, -32768, 3, 40, 5.5, -6], "f", geo(2)),
                        tiff([1.5, 7, 3, 40, 5.5, -6], "f", geo(2) + [(42113, 2, "B", b"7\0")])):
            scene = self.scene("g.dem", content)
            self.assert_heights(scene, [1.5, 8.8, 3, 40, 5.5, -6])
            self.assertIn("no data in 1 of its 6 cells", self.undine("info", scene).stderr)
        wide = self.scene("g.txt", "4" + " nan" * 40 + "\n" + "nan " * 41, cell_size=1)
        self.assertEqual(self.ground(wide, [(40, 1)]), [4])

    def test_what_is_wrong_or_missing_is_named(self):
        for name, content, keys, words in (
                ("g.txt", "1 2\n3 4\n", {}, "set terrain.cell_size"),
                ("g.r16", bytes(8), {"cell_size": 1}, "set terrain.height_range"),
                ("g.r16", bytes(12), {}, "terrain.raw_columns"),
                ("g.txt", "1 2\n3 4 5\n", {}, "line 2 has 3 heights"),
                ("g.csv", "#REF!,2\n3,4\n5,6\n", {}, "line 1: '#REF!' is not a number"),
                ("g.csv", "X,Y,Z\n0,0,-5\n1,0,-6\n", {}, "labels or coordinates"),
                ("g.csv", "id;a;b\n1;-5;-6\n2;-7;-8\n", {}, "labels or coordinates"),
                ("g.csv", ",0,1\n0,-5,-6\n1,-7,-8\n", {}, "labels or coordinates"),
                ("g.csv", '"","V1","V2"\n"1",-5,-6\n"2",-7,-8\n', {}, "labels or coordinates"),
                ("g.tif", tiff(HEIGHTS, "f", shape=(16000, 16000)), {}, "too short"),
                ("g.asc", GRID[:-3], {}, "it has 5 heights"),
                ("g.asc", GRID.replace("40", "4o"), {}, "'4o00000', which is not a number"),
                ("g.txt", "nan nan\nnan nan\n", {"cell_size": 1}, "no data in any cell"),
                ("g.tif", tiff(HEIGHTS, "f")[:40], {}, "damaged or cut short"),
                ("g.bin", bytes([137, 7, 0, 0] * 64), {}, "it is not a PNG")):
            self.assertIn(words, self.undine("info", self.scene(name, content, **keys), status=2).stderr)

    @unittest.skipUnless((DATA / "hilo_harbour_f64.tif").exists(), "UNDINE_DATA has no terrains")
    def test_real_files_have_their_published_sizes_and_heights(self):
        for name, keys, want in (
                ("hilo_harbour_f64.tif", {}, (701, 692, -30, 108.804)),
                ("merewether_f32_nodata.tif", {}, (321, 416, 16.473, 51.969)),
                ("pacifica_beach_grid.txt", {"cell_size": 2}, (274, 445, -11.106, 10.850)),
                ("tidal_creek_marsh.asc", {}, (300, 452, -2.609, 8.461)),
                ("kootenai_river.asc", {}, (50, 37, 537.36, 543.81)),
                ("unity_heights_1024.raw", {"cell_size": 1, "height_range": [0, 655.35]}, (1024, 1024, 14.68, 631.03)),
                ("moon_ridge_f32.exr", {"cell_size": 1}, (256, 256, 0.3225, 0.5937))):
            told = json.loads(self.undine("info", self.scene(str(DATA / name), None, **keys), "--json").stdout)
            for key, value in zip(("columns", "rows", "lowest", "highest"), want):
                self.assertAlmostEqual(told["terrains"][0][key], value, delta=0.001, msg=name)


if __name__ == "__main__":
    unittest.main()
