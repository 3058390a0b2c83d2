"""The Vulkan example under the validation layer, against the OpenGL renderer's picture."""
import glob
import os
import tempfile
import unittest
from pathlib import Path

from hosts import BUILD, CRATE, ROOT, crate_report, run

SHADERS = BUILD / "shaders"
# On a processor with AVX-512, lavapipe with LLVM 15 optimises a river's shaders into an illegal instruction.
VALIDATED = {**os.environ, "VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation", "VK_LOADER_DEBUG": "layer",
             "VK_LAYER_ENABLES": "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT",
             "GALLIVM_PERF": "nopt",
             "VK_ICD_FILENAMES": ":".join(glob.glob("/usr/share/vulkan/icd.d/lvp_icd*.json"))}


def mean_difference(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


class VulkanTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        run("make", "shaders", cwd=ROOT)
        run("cmake", "--build", BUILD, "--target", "vulkan_sea", "gl_twin")

    def compare(self, scene, seconds):
        with tempfile.TemporaryDirectory() as folder:
            output = run(BUILD / "vulkan_sea", SHADERS, scene, seconds, "vulkan.ppm", cwd=folder, env=VALIDATED)
            run(BUILD / "tests/gl_twin", scene, seconds, "gl.ppm", cwd=folder)
            vulkan, gl = ((Path(folder) / name).read_bytes()[15:] for name in ("vulkan.ppm", "gl.ppm"))
        self.assertRegex(output, "Insert(ed)? instance layer.*VK_LAYER_KHRONOS_validation")
        self.assertNotRegex(output, "VUID|Validation (Error|Warning)|SYNC-")
        difference, shifted = mean_difference(vulkan, gl), mean_difference(vulkan[3 * 480:], gl[:-3 * 480])
        print(f"{Path(scene).name}: {difference:.2f} of 255 apart, and {shifted:.2f} if one is moved by a row")
        self.assertLess(difference, min(1.5, 0.5 * shifted))
        return output

    def test_the_open_sea(self):
        self.assertIn(crate_report(), self.compare(CRATE, "10"))

    def test_wakes_shores_and_rivers(self):
        for scene, seconds in (("wake", "25"), ("beach", "0"), ("river", "0")):
            with self.subTest(scene):
                self.compare(scene, seconds)

    def test_each_program_is_there_in_each_language_and_its_hlsl_compiles(self):
        stages = sorted(path.with_suffix("") for path in SHADERS.glob("*.spv"))
        self.assertGreater(len(stages), 30)
        for stage in stages:
            self.assertRegex(Path(f"{stage}.metal").read_text(), r"\n(vertex|fragment) \w+ main0\(")
            self.assertRegex(Path(f"{stage}.hlsl").read_text(), r"\n\w+ main\(")
        for stage in ("surface.vert", "surface.frag"):
            run("glslangValidator", "-D", "-V", "-e", "main", "-S", stage[-4:], "-o", os.devnull,
                SHADERS / f"{stage}.hlsl")
