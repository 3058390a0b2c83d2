"""Lua and C#, each in its real interpreter."""
import os
import re
import sys
import tempfile
import unittest
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parents[2] / folder) for folder in ("tests/engines", "tools/generate")]
from api import pascal_case, read_api  # noqa: E402
from csharp import RENAMED  # noqa: E402
from hosts import BUILD, CRATE, ROOT, ROUTE, crate_report, run, undine  # noqa: E402

ENVIRONMENT = {**os.environ, "LUA_CPATH": f"{BUILD}/lua/?.so", "LD_LIBRARY_PATH": str(BUILD)}
ARGUMENTS = (CRATE.parent, ROUTE, undine("hash", ROUTE, "--time", "2"))


def lua(script, *words):
    return run("lua5.4", ROOT / script, *words, env=ENVIRONMENT)


class LuaTest(unittest.TestCase):
    def test_the_module(self):
        self.assertGreater(lua("tests/bindings/test_module.lua", *ARGUMENTS).count("\tok\n"), 10)

    def test_the_crate_floats_as_it_does_in_c(self):
        self.assertEqual(lua("examples/lua/float_crate.lua"), crate_report())

    def test_a_boat_rides_the_waves_in_both_ways_alike(self):
        rows = [list(map(float, row.split())) for row in lua("examples/lua/ride_waves.lua").splitlines()[1:]]
        for column in (1, 2, 3):
            own, built_in = ([row[column + shift] for row in rows] for shift in (0, 3))
            self.assertLess(max(abs(a - b) for a, b in zip(own, built_in)), 0.25 * (max(own) - min(own)))

    def test_a_scripts_own_physics_floats_a_crate_at_its_draft(self):
        output = lua("examples/lua/own_physics.lua")
        self.assertIn("splash at 0.5", output)
        self.assertAlmostEqual(float(output.splitlines()[-1].split()[0]), 0.75 * 400 / 1025, delta=0.05)

    def test_the_annotations_have_just_the_modules_methods(self):
        sources = "".join(path.read_text() for path in (ROOT / "bindings/lua/src").glob("*.c"))
        annotated = re.findall(r"---@field (\w+) fun", (ROOT / "bindings/lua/types/undine.lua").read_text())
        self.assertCountEqual(annotated, re.findall(r'{"([a-z]\w+)", \w+}', sources))


class CSharpTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        # With no library but the runtime's own, and in a C# that every Unity with .NET Standard has.
        run("mcs", "-noconfig", "-langversion:7", "-unsafe", "-target:library", "-out:Undine.dll",
            *(ROOT / "bindings/csharp").rglob("*.cs"), cwd=cls.folder)
        cls.output = cls.mono("tests/bindings/BindingTest.cs", *ARGUMENTS)

    @classmethod
    def mono(cls, source, *words):
        run("mcs", "-r:Undine.dll", "-out:program.exe", ROOT / source, cwd=cls.folder)
        return run("mono", cls.folder / "program.exe", *words, env=ENVIRONMENT)

    def test_the_binding(self):
        self.assertGreater(self.output.count("passed "), 6)

    def test_the_crate_floats_as_it_does_in_c(self):
        self.assertEqual(self.mono("examples/csharp/Crate.cs"), crate_report())

    def test_every_struct_lies_as_in_c(self):
        headers = sorted((ROOT / "include").rglob("*.h"))
        structs = read_api({path.stem: path.read_text(encoding="utf-8") for path in headers}, {}).structs
        layouts = {name: numbers for name, *numbers in map(str.split, re.findall("layout (.*)", self.output))}
        source = "".join(f'#include "{header}"\n' for header in headers)
        for name, struct in structs.items():
            size, *offsets = layouts[RENAMED.get(name, pascal_case(name))]
            # C# has a field for each element of some arrays.
            steps = [each.count if each.shape and (each.depth or each.type in structs) else 1
                     for each in struct.members]
            facts = [f"offsetof({name}, {each.name}) == {offsets[sum(steps[:index])]}"
                     for index, each in enumerate(struct.members)]
            source += f'_Static_assert(sizeof({name}) == {size} && {" && ".join(facts)}, "{name}");\n'
        run("cc", "-fsyntax-only", "-I", ROOT / "include", "-xc", "-", input=source)


if __name__ == "__main__":
    unittest.main()
