"""The npm package, installed from its tarball, in Node and in Chromium."""
import json
import os
import shutil
import unittest

from hosts import BUILD, CRATE, ROOT, ROUTE, crate_report, run, undine

SITE = BUILD / "web/site"
TOOLS = ROOT / "bindings/web/node_modules"


class WebTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        run("make", "web-package", cwd=ROOT)
        shutil.copytree(ROOT / "tests/engines/web", SITE, dirs_exist_ok=True)
        for name in ("playwright-core", "@types"):
            (SITE / "node_modules" / name).symlink_to(TOOLS / name)

    def node_test(self, name, **variables):
        self.assertRegex(run("node", "--test", "--test-reporter=tap", name, cwd=SITE, env={**os.environ, **variables}),
                         "# pass [2-9]")

    def test_the_server_floats_the_crate_as_c_does(self):
        self.assertEqual(run("node", "server.mjs", cwd=SITE), crate_report())

    def test_the_package_in_node(self):
        for name in ("scene.json", "ground.txt"):
            shutil.copy(ROOT / "tests/compatibility/format_1" / name, SITE)
        shutil.copy(ROUTE, SITE)
        scenes = ("storm", "boats", "scene.json", "route.json")
        hashes = {scene: undine("hash", scene, "--time", "2", cwd=SITE) for scene in scenes}
        self.node_test("package.test.js", HASHES=json.dumps(hashes))

    def test_its_types_serve_a_strict_project_and_catch_a_wrong_setting(self):
        (SITE / "user.ts").write_text('''import { load } from "undine";
            import { WaterMesh } from "undine/three";
            const world = (await load()).createWorld();
            new WaterMesh(world).position.y = world.addBody({ size: [1, 1, 1], draft: 0.2 }).motion().position[1];
            // @ts-expect-error
            world.addOcean({ wind: { sped: 3 } });''')
        run(TOOLS / ".bin/tsc", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--types",
            "three",
            "user.ts", cwd=SITE)

    def test_the_pages_in_chromium(self):
        self.node_test("browser.test.js", CHROMIUM=shutil.which("chromium"),
                       CRATE_HASH=undine("hash", CRATE, "--time", "10"))
