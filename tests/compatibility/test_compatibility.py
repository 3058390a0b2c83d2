"""Programs and files of each release, against this build."""
import json
import os
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parents[1] / folder) for folder in ("tests/engines", "tools/generate")]
from api import read_api  # noqa: E402
from hosts import BUILD, ROOT, run  # noqa: E402

RELEASES = sorted(path.parent for path in HERE.glob("*/client.c"))
FORMATS = sorted(HERE.glob("format_*"))
# Limits and versions may rise.
MAY_CHANGE = re.compile("UNDINE_(MAX_.*|VERSION|SCENE_VERSION)")


def api_of(include):
    return read_api({path.stem: path.read_text(encoding="utf-8") for path in sorted(include.rglob("*.h"))}, {})


def flattened(value, path=""):
    if not isinstance(value, (dict, list)):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {key: leaf for name, item in items for key, leaf in flattened(item, f"{path}/{name}").items()}


class CompatibilityTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.assertTrue(RELEASES and FORMATS)

    def compile(self, source, include):
        program = self.folder / "client"
        run("cc", "-std=c11", "-Wall", "-Werror", "-I", include, source, "-o", program, f"-L{BUILD}",
            f"-Wl,-rpath,{BUILD}", "-lundine_render", "-lundine_scene", "-lundine", "-lm")
        return program

    def check_format(self, client, stored):
        copy = shutil.copytree(stored, self.folder / "files", dirs_exist_ok=True)
        os.remove(copy / "in_full.json")
        got, wanted = run(client, cwd=copy).splitlines(), (stored / "report.txt").read_text().splitlines()
        # A corrected simulation has other hashes, and may bake again.
        is_same_simulation = got[-1].split()[1] == wanted[-1].split()[1]
        self.assertEqual(*((got, wanted) if is_same_simulation else (got[1:-1], wanted[1:-1])))
        now, then = (flattened(json.loads((folder / "in_full.json").read_text())) for folder in (copy, stored))
        self.assertGreater(len(then), 500)
        del then["/undine"]
        self.assertEqual({key: now.get(key) for key in then}, then)

    def test_each_client_reads_each_format_when_built_with_its_own_headers_and_with_these(self):
        for release in RELEASES:
            for include in (release / "include", ROOT / "include"):
                client = self.compile(release / "client.c", include)
                for stored in FORMATS:
                    with self.subTest(f"{include}, {stored.name}"):
                        self.check_format(client, stored)

    def test_every_name_in_old_headers_still_means_the_same(self):
        """abidiff does not see macros, or the enums of members that are declared as integers."""
        now = api_of(ROOT / "include")
        values = {key: value for each in now.enums.values() for key, value in each.items()} | now.constants
        for then in (api_of(release / "include") for release in RELEASES):
            old_values = {key: value for each in then.enums.values() for key, value in each.items()} | then.constants
            self.assertEqual([key for key, value in old_values.items()
                              if key not in values or (values[key] != value and not MAY_CHANGE.fullmatch(key))], [])
            for name, struct in then.structs.items():
                old, new = ([(each.name, each.type, each.depth, each.shape) for each in it.members]
                            for it in (struct, now.structs[name]))
                self.assertEqual(new[:len(old)] if old[0][0] == "size" or name == "undine_setting" else new, old, name)


if __name__ == "__main__":
    unittest.main()
