"""Writes the programs that frame data names as SPIR-V, HLSL and MSL, into the folder that is given."""
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import glsl
from programs import Program, load_programs

# In these two, a target's first row is at the top. Turned over, every texture that is drawn lies as in OpenGL.
LANGUAGES = {"hlsl": ("--hlsl", "--shader-model", "50", "--flip-vert-y"),
             "metal": ("--msl", "--msl-version", "20100", "--msl-decoration-binding", "--flip-vert-y")}


def translate(program: Program, folder: Path) -> None:
    stages = {stage: glsl.preprocess(program, [glsl.read_shader(name) for name in names])
              for stage, names in program.stages.items()}
    for stage, source in glsl.place_interface(stages).items():
        stem = f"{program.name}.{glsl.SUFFIXES[stage]}"
        binary = folder / f"{stem}.spv"
        glsl.compile_stage(source, stage, binary)
        glsl.run("spirv-opt", "--eliminate-dead-functions", "--eliminate-dead-variables", binary, "-o", binary)
        glsl.run("spirv-val", "--target-env", "vulkan1.0", binary)
        for suffix, options in LANGUAGES.items():
            glsl.run("spirv-cross", binary, *options, "--remove-unused-variables", "--output",
                     folder / f"{stem}.{suffix}")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda program: translate(program, folder), [p for p in load_programs() if p.portable]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
