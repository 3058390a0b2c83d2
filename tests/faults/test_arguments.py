"""Every public function, with each argument wrong in turn. None may crash or spoil the world."""
import ctypes
import math
import multiprocessing
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[1] / "include"
BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()
LIBRARIES = [ctypes.CDLL(BUILD / f"libundine{part}.so") for part in ("", "_scene", "_render")]
HEADERS = "".join(file.read_text(encoding="utf-8") for file in sorted(INCLUDE.rglob("*.h")))
HANDLES = re.findall(r"typedef struct (\w+) {\n    uint32_t id;\n}", HEADERS)
NUMBERS = {"float": ctypes.c_float, "double": ctypes.c_double, "size_t": ctypes.c_size_t, "uint64_t": ctypes.c_uint64}
IGNORE_DRAW = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * 3)(lambda *_: 0)
FORKING = multiprocessing.get_context("fork")
# They say how much of the caller's memory there is, so a larger one could not be seen to be wrong.
EXTENTS = re.compile(r"count|capacity|width|height|.*size|.*stride")


def c_type(kind):
    return ctypes.c_void_p if kind.endswith("*") else NUMBERS.get(kind, ctypes.c_uint32)


def parameter(text):
    text = text.replace("const ", "").replace("(*nodes)", "nodes").strip()
    kind, name, brackets = re.fullmatch(r"(.*?)(\w+)(\[.*\])?", text).groups()
    is_pointer = brackets is not None or kind.strip() == "undine_gl_loader"
    return kind.replace(" ", "") + ("*" if is_pointer else ""), name


def declare(result, name, parameters):
    function = next(getattr(library, name) for library in LIBRARIES if hasattr(library, name))
    function.parameters = [parameter(each) for each in parameters.split(",") if each != "void"]
    function.argtypes = [c_type(kind) for kind, _ in function.parameters]
    function.restype = c_type(result.strip())
    return function


API = {name: declare(result, name, parameters)
       for result, name, parameters in re.findall(r"^UNDINE_API ([^(]*?)(\w+)\(([^;]*)\);", HEADERS, re.M)}


def call(name, *arguments):
    return API["undine_" + name](*arguments)


class Fixture:
    """A world, and a sound value for each kind of argument."""

    def __init__(self):
        self.scene = call("scene_load", bytes(HERE / "everything.json"), None)
        self.memory = []
        # Threads would not outlast a fork.
        one_thread = self.block("undine_world_def")
        call("settings_set", call("world_settings"), one_thread, b"threads", (ctypes.c_double * 1)(1), 1, None)
        self.world = call("scene_create_world", self.scene, one_thread, None)
        self.surface = call("surface_create", self.world, 3, None)
        call("surface_evaluate", self.surface, 0, None)
        self.bake = call("bake_create", self.world, None)
        self.frame = call("frame_create", self.world, None, None)

    def block(self, kind):
        block = (ctypes.c_double * 8192)()
        self.memory.append(block)
        if kind + "_init" in API:
            API[kind + "_init"](block, self.size_of(kind))
        return block

    @staticmethod
    def size_of(kind):
        return SIZES.get(kind, 64)

    def handle(self, kind, function):
        if kind == "undine_water":
            name = b"brook" if "river" in function else b"tarn" if "lake" in function else b"sea"
            return call("water_find", self.surface, name)
        if kind == "undine_ground":
            return call("prop_at" if "prop" in function else "terrain_at", self.surface, 0)
        if kind in ("undine_body", "undine_wake"):
            return API[kind + "_at"](self.world, 0)
        # Each of these two follows the size in its struct.
        info = (ctypes.c_uint32 * 1024)()
        if kind == "undine_hull":
            call("body_describe", self.world, call("body_at", self.world, 0), info, SIZES["undine_body_info"], None)
        else:
            call("exclusion_volume_at", self.surface, 0, info, SIZES["undine_volume"], None)
        return info[1]

    def sound_arguments(self, function):
        own = {"undine_world*": self.world, "undine_surface*": self.surface, "undine_scene*": self.scene,
               "undine_bake*": self.bake, "undine_settings*": call("ocean_settings"), "char*": b"sea",
               "undine_renderer*": None, "undine_gl_loader*": None, "undine_progress*": None,
               "undine_frame*": self.frame, "undine_draw_callback*": IGNORE_DRAW,
               "undine_pass_watcher*": None, "undine_logger*": None, "double": 0.1, "float": 0.1}
        arguments, pointee = [], ""
        for kind, name in API[function].parameters:
            if name == "path" and "bake_path" in function:
                arguments.append(self.block(""))
            elif kind in own:
                arguments.append(own[kind])
            elif kind.endswith("*"):
                pointee = "undine_ocean_def" if name == "def" and kind == "void*" else kind[:-1]
                arguments.append(self.block(pointee))
            elif kind in HANDLES:
                arguments.append(self.handle(kind, function))
            else:
                arguments.append(self.size_of(pointee) if kind == "size_t" else 2 if EXTENTS.fullmatch(name) else 0)
        return arguments

    def is_sound(self):
        heights = [call("height", self.world, x, -20) for x in (-18, 500)]
        return call("world_step", self.world, 0.01) == 0 and not any(map(math.isinf, heights))


def measure_structs():
    names = re.findall(r"^} (undine_\w+);", HEADERS, re.M)
    with tempfile.TemporaryDirectory() as folder:
        source = "".join(f'#include "{file}"\n' for file in INCLUDE.rglob("*.h"))
        source += f"size_t sizes[] = {{{', '.join(f'sizeof({name})' for name in names)}}};"
        subprocess.run(["cc", "-shared", "-I", INCLUDE, "-xc", "-", "-o", f"{folder}/sizes.so"], input=source.encode(),
                       check=True)
        return dict(zip(names, (ctypes.c_size_t * len(names)).in_dll(ctypes.CDLL(f"{folder}/sizes.so"), "sizes")))


SIZES = measure_structs()


def wrong_values(kind, name):
    if kind in ("float*", "double*"):
        return [None, (ctypes.c_uint8 * 65536)(*[255] * 65536)]
    if kind.endswith("*"):
        return [None]
    if kind in ("float", "double"):
        return [math.nan, math.inf, -3e38, 0]
    return [0, 1] if EXTENTS.fullmatch(name) else [0, 77777, 2**32 - 1]


def try_function(fixture, name, report):
    """Says what it is about to do, so that the last words tell what failed."""
    for index, (kind, parameter_name) in enumerate(API[name].parameters):
        for value in wrong_values(kind, parameter_name):
            report.write_text(f"{parameter_name} = {value}")
            arguments = fixture.sound_arguments(name)
            arguments[index] = value
            before = call("world_hash", fixture.world)
            is_refused = API[name](*arguments) != 0 and f"undine_status {name}(" in HEADERS
            assert not is_refused or call("world_hash", fixture.world) == before, "it changed the world"
            assert fixture.is_sound(), "it spoiled the world"


class ArgumentsTest(unittest.TestCase):
    def test_no_wrong_argument_crashes_or_spoils_a_world_and_a_refused_call_changes_nothing(self):
        self.assertGreater(len(API), 200)
        failures = []
        fixture = Fixture()
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            for name in API:
                process = FORKING.Process(target=try_function, args=(fixture, name, Path(name)))
                process.start()
                process.join(60)
                if process.exitcode != 0:
                    process.kill()
                    failures.append(f"{name}, {Path(name).read_text()}: status {process.exitcode}")
            os.chdir(HERE)
        self.assertFalse(failures, "\n".join(failures))


if __name__ == "__main__":
    unittest.main()
