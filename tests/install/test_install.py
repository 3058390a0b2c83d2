"""Programs outside the checkout find Undine in each way that the manual names."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()
README = (ROOT / "README.md").read_text(encoding="utf-8")
FIRST_PROGRAM = re.search(r"```c\n(.*?)```", README, re.S).group(1)
FIRST_LINE, FIRST_ANSWER = re.search(r"^(cc .*?) +# (.*)$", README, re.M).groups()
PROJECT = "cmake_minimum_required(VERSION 3.18)\nproject(game C)\n"


def run(line, folder, **environment):
    done = subprocess.run(line, shell=True, cwd=folder, env={**os.environ, **environment}, encoding="utf-8",
                          capture_output=True, check=False)
    if done.returncode != 0:
        raise AssertionError(f"{line}\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.scratch)
        cls.prefix = cls.scratch / "prefix"
        run(f"cmake --install '{BUILD}' --prefix prefix", cls.scratch)
        cls.libraries = next(cls.prefix.rglob("libundine.a")).parent
        (cls.scratch / "point.csv").write_text("x,z\n1,2\n")
        answer = run("prefix/bin/undine query calm_sea --points point.csv", cls.scratch)
        cls.height = float(answer.splitlines()[1].split(",")[4])

    def game(self, lists=""):
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        (folder / "first.c").write_text(FIRST_PROGRAM)
        (folder / "CMakeLists.txt").write_text(PROJECT + lists)
        shutil.copy(Path(__file__).with_name("every_library.c"), folder)
        return folder

    def check_every_library(self, printed):
        height, message = printed.splitlines()
        self.assertAlmostEqual(float(height), self.height, places=6)
        self.assertIn("loads OpenGL", message)

    def check_package(self, prefix):
        lists = "find_package(undine 0.1 REQUIRED COMPONENTS scene render)\n"
        for kind in ("", "_shared"):
            lists += (f"add_executable(first{kind} first.c)\ntarget_link_libraries(first{kind} undine::undine{kind})\n"
                      f"add_executable(every{kind} every_library.c)\n"
                      f"target_link_libraries(every{kind} undine::scene{kind} undine::render{kind})\n")
        folder = self.game(lists)
        run(f"cmake -B build -G Ninja '-DCMAKE_PREFIX_PATH={prefix}' && cmake --build build", folder)
        for kind in ("", "_shared"):
            self.assertEqual(run(f"build/first{kind}", folder), FIRST_ANSWER)
            self.assertEqual("libundine.so" in run(f"ldd build/first{kind}", folder), kind != "")
            self.check_every_library(run(f"build/every{kind}", folder))

    def test_find_package_gives_static_and_shared_libraries(self):
        self.check_package(self.prefix)

    def test_so_does_the_archive_wherever_it_is_unpacked(self):
        run(f"cpack --config '{BUILD}/CPackConfig.cmake' -B packed", self.scratch)
        elsewhere = self.scratch / "où ça"
        shutil.unpack_archive(next(self.scratch.glob("packed/undine-*.tar.gz")), elsewhere)
        prefix = next(elsewhere.iterdir())
        self.check_package(prefix)
        self.assertEqual(run("bin/undine hash ocean", prefix), run("./undine hash ocean", BUILD))
        for file in (*prefix.rglob("*.cmake"), *prefix.rglob("*.pc")):
            self.assertNotRegex(file.read_text(), f"{ROOT}|/usr/")

    def test_pkg_config_gives_both_kinds_too(self):
        folder = self.game()
        places = {"PKG_CONFIG_PATH": str(self.libraries / "pkgconfig"), "LD_LIBRARY_PATH": str(self.libraries)}
        self.assertEqual(run(FIRST_LINE, folder, **places), FIRST_ANSWER)
        self.assertEqual(run("cc first.c -static $(pkg-config --static --cflags --libs undine) && ./a.out", folder,
                             **places), FIRST_ANSWER)
        self.check_every_library(run("cc every_library.c $(pkg-config --cflags --libs undine-scene undine-render)"
                                     " && ./a.out", folder, **places))

    def test_fetch_content_builds_the_core_on_a_machine_with_no_packages(self):
        source = self.scratch / "repository"
        for name in ("cmake", "include", "src"):
            shutil.copytree(ROOT / name, source / name)
        shutil.copy(ROOT / "CMakeLists.txt", source)
        run("git init -q && git add . && git -c user.name=test -c user.email= commit -qm all && git tag wanted", source)
        folder = self.game(f"include(FetchContent)\nFetchContent_Declare(undine GIT_REPOSITORY {source.as_uri()}"
                           " GIT_TAG wanted)\nFetchContent_MakeAvailable(undine)\n"
                           "add_executable(first first.c)\ntarget_link_libraries(first undine::undine)\n")
        (folder / "bare/GL").mkdir(parents=True)
        (folder / "bare/GL/glcorearb.h").write_text("#error missing\n")
        run(f"cmake -B build -G Ninja -DCMAKE_C_FLAGS=-I{folder}/bare -DCMAKE_FIND_ROOT_PATH={folder}/bare"
            " -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY && cmake --build build", folder)
        self.assertEqual(run("build/first", folder), FIRST_ANSWER)

    def test_the_shared_libraries_export_just_what_the_headers_declare(self):
        headers = "".join(file.read_text(encoding="utf-8") for file in self.prefix.rglob("include/**/*.h"))
        exported = [name for library in self.libraries.glob("*.so")
                    for name in run(f"nm --dynamic --defined-only --format=just-symbols {library}", ROOT).split()]
        self.assertCountEqual(exported, re.findall(r"^UNDINE_API [^(]*?(\w+)\(", headers, re.M))
        needed = re.findall(r"NEEDED +(\S+)", run("objdump -p libundine.so", self.libraries))
        self.assertEqual([name for name in needed if not re.match(r"lib(c|m|pthread)\.so|ld-linux", name)], [])


if __name__ == "__main__":
    unittest.main()
