"""What the project promises of its binaries, headers and README."""
import os
import platform
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()

# Memory, text, threads and the processor's features: nothing that computes with floats, and no file or clock.
CORE_MAY_IMPORT = re.compile(r"malloc|free|mem(cpy|move|set|cmp)|str(chr|cmp|len)|v?snprintf|pthread_\w+|sysconf"
                             r"|__cpu_\w+|_GLOBAL_OFFSET_TABLE_|__stack_chk_\w+|__\w+_chk|__aarch64_\w+")
EVERY_LAYER = """{"undine": 1, "terrain": {"file": "ground.txt", "cell_size": 9}, "sky": {"color": [1, 1, 1]},
    "waters": [{"name": "sea", "type": "ocean", "shore": {"surf": false}},
               {"name": "brook", "type": "river", "points": [{"position": [0, 2, 40]}, {"position": [0, 2, 9]}]}]}"""


def output_of(*words, **options):
    return subprocess.run(words, stdout=subprocess.PIPE, encoding="utf-8", check=True, **options).stdout


def core_symbols(*kinds):
    lines = [line.split() for line in output_of("nm", "--portability", BUILD / "libundine.a").splitlines()]
    return {words[0] for words in lines if len(words) > 1 and words[1] in kinds}


class ProjectTest(unittest.TestCase):
    def test_this_build_gives_the_expected_hashes(self):
        self.assertEqual(output_of(BUILD / "undine_hashes"), (ROOT / "tests/determinism/expected.txt").read_text())

    def test_the_core_imports_no_mathematics_files_or_clock(self):
        imported = core_symbols("U") - core_symbols("T", "D", "R")
        self.assertIn("malloc", imported)
        self.assertEqual([name for name in imported if not CORE_MAY_IMPORT.fullmatch(name)], [])

    def test_the_core_has_no_mutable_globals_and_keeps_to_its_prefixes(self):
        sections = output_of("objdump", "--syms", BUILD / "libundine.a")
        self.assertEqual(re.findall(r" O (?:\.bss|\.data(?!\.rel\.ro)|\*COM\*).*", sections), [])
        self.assertEqual([name for name in core_symbols("T", "D", "R") if not name.startswith(("undine_", "un_"))], [])

    def test_the_command_starts_without_opengl(self):
        needed = output_of("ldd", BUILD / "undine")
        self.assertIn("libc.", needed)
        self.assertNotRegex(needed, "EGL|libGL|OpenGL|X11")

    def test_each_public_header_compiles_alone_as_c_and_cpp(self):
        for header in (ROOT / "include").rglob("*.h"):
            for compiler in (("cc", "-xc", "-std=c11"), ("c++", "-xc++", "-std=c++17")):
                output_of(*compiler, "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only", "-I",
                          ROOT / "include", "-", input=f'#include "{header}"\nint main(void) {{ return 0; }}\n')

    def test_no_struct_that_can_grow_ends_in_padding_or_lies_inside_another(self):
        headers = sorted((ROOT / "include").rglob("*.h"))
        text = re.sub(r"//.*", "", "".join(header.read_text(encoding="utf-8") for header in headers))
        structs = dict(re.findall(r"typedef struct (\w+) {(.*?)}", text, re.S))
        growing = [name for name, members in structs.items() if re.match(r"\s*uint32_t size;", members)]
        self.assertGreater(len(growing), 50)
        source = "".join(f'#include "{header}"\n' for header in headers)
        for name in growing:
            self.assertNotRegex("".join(structs.values()), rf"{name} \w")
            self.assertNotRegex(text, rf"UNDINE_API {name} \w")
            last = re.search(r"(\w+)(\[[^;]*)?;\s*$", structs[name]).group(1)
            end = f"offsetof({name}, {last}) + sizeof(({name} *)0)->{last}"
            source += f'_Static_assert({end} == sizeof({name}), "{name} ends in padding");\n'
        # The second lays them out as WebAssembly and 32-bit ARM do.
        for layout in ((), ("-m32", "-malign-double")) if platform.machine() == "x86_64" else ((),):
            output_of("cc", *layout, "-ffreestanding", "-fsyntax-only", "-I", ROOT / "include", "-xc", "-",
                      input=source)

    def test_the_reference_compiler_accepts_every_shader(self):
        """Mesa forgives what other drivers do not, but it can write out the shaders as they were put together."""
        for api, quality in (("gl", "high"), ("es", "high"), ("es", "low")):
            with tempfile.TemporaryDirectory() as folder:
                (Path(folder) / "scene.json").write_text(EVERY_LAYER)
                (Path(folder) / "ground.txt").write_text("-2 -1\n0 1\n")
                dump = {"UNDINE_GL": api, "MESA_SHADER_DUMP_PATH": folder, "MESA_SHADER_CACHE_DISABLE": "true"}
                output_of(BUILD / "undine", "render", "scene.json", "--size", "8x8", "--view", "position",
                          "--quality", quality, "--waves", "gpu", "-o", "a.pfm", cwd=folder, env={**os.environ, **dump})
                shaders = list(Path(folder).glob("[VF]S_*"))
                if not shaders:
                    self.skipTest("the driver is not Mesa")
                for shader in shaders:
                    stage = "vert" if shader.name.startswith("VS") else "frag"
                    done = subprocess.run(["glslangValidator", "-S", stage, shader], capture_output=True, check=False)
                    self.assertEqual(done.returncode, 0, done.stdout)


if __name__ == "__main__":
    unittest.main()
