"""The shader programs of src/render/shaders/programs.toml, and their table in C."""
from dataclasses import dataclass
from pathlib import Path

from model import read_toml

SHADERS = Path(__file__).resolve().parents[2] / "src/render/shaders"
NOTICE = "Written by tools/generate from src/render/shaders/programs.toml. Do not edit."
STAGES = ("vertex", "fragment")


@dataclass
class Program:
    name: str
    like: str
    layers: str
    portable: bool
    # The files of each stage.
    stages: dict[str, list[str]]


def files_of(names: list[str]) -> list[str]:
    groups = read_toml(SHADERS / "programs.toml")["groups"]
    return [file for name in names for file in ([name] if name.endswith(".glsl") else files_of(groups[name]))]


def load_programs() -> list[Program]:
    listed = read_toml(SHADERS / "programs.toml")["programs"]
    programs = []
    for name, own in listed.items():
        keys = {"like": name, "layers": "open", "portable": False, "vertex": ["filling"],
                **listed.get(own.get("like"), {}), **own}
        programs.append(Program(name, keys["like"], keys["layers"], keys["portable"],
                                {stage: files_of(keys[stage]) for stage in STAGES}))
    return programs


def _enumerator(name: str) -> str:
    return f"UN_PROGRAM_{name.upper()}"


def _names(files: list[str]) -> str:
    return "{" + ", ".join(f'"{file}"' for file in files) + "}"


def header(programs: list[Program]) -> str:
    return "\n".join([f"// {NOTICE}", "#pragma once", "", "enum {", *(f"    {_enumerator(p.name)}," for p in programs),
                      "    UN_PROGRAM_COUNT,", "};", ""])


def source(programs: list[Program]) -> str:
    lines = [f"// {NOTICE}", '#include "render/programs.h"', "", "const un_program un_programs[UN_PROGRAM_COUNT] = {"]
    for program in programs:
        lines += [f'    {{"{program.name}", UN_LAYERS_{program.layers.upper()}, {_enumerator(program.like)}, {{',
                  *(f"        {_names(program.stages[stage])}," for stage in STAGES), "    }},"]
    return "\n".join([*lines, "};", "",
                      f"const char *const un_fog_files[UN_MOST_SHADER_FILES] = {_names(files_of(['fog']))};", ""])
