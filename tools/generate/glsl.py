"""Puts a program's stages together as GLSL for Vulkan, and runs the tools that translate it."""
import re
import subprocess
from pathlib import Path

from programs import SHADERS, Program

# In the order of their bindings: those of undine_block in set 0, and those of undine_texture and the host's in set 1.
# Only Godot's programs have the last block.
BLOCKS = ("water", "view", "things", "pass", "host")
TEXTURES = ("cascades", "pattern", "shore", "river", "wake_nodes", "foam_history", "wakes", "caustics", "ambient",
            "environment", "scene_color", "scene_depth", "shadows", "cookie", "lamp_cookies")
SUFFIXES = {"vertex": "vert", "fragment": "frag"}
VARYING = re.compile(r"^\s*((?:flat )?(in|out) \w+ (\w+);)", re.M)


def run(*words: str | Path, text: str = "") -> str:
    done = subprocess.run(words, input=text, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, words))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def preprocess(program: Program, texts: list[str]) -> str:
    defines = ["UNDINE_DIRECT", f"UNDINE_{program.layers.upper()}"]
    source = "\n".join(["#version 450", *(f"#define {each}" for each in defines), *texts])
    flat = run("glslangValidator", "--stdin", "-S", "frag", "-E", text=source)
    flat = re.sub(r"\s*\.\s*(?=[a-z])", ".", re.sub(r" +;", ";", re.sub(r"\n\s*\n", "\n", flat)))
    return flat.replace("gl_VertexID", "gl_VertexIndex").replace("gl_InstanceID", "gl_InstanceIndex")


def read_shader(name: str) -> str:
    return (SHADERS / name).read_text(encoding="utf-8")


def place_interface(stages: dict[str, str]) -> dict[str, str]:
    """Gives each block, texture and varying the number that Vulkan wants."""
    varyings = [name for _, way, name in VARYING.findall(stages["vertex"]) if way == "out"]

    def place(source: str) -> str:
        source = re.sub(r"layout *\( *std140 *\) *uniform Undine(\w+)Block",
                        lambda m: f"layout(std140, binding = {BLOCKS.index(m[1].lower())}) uniform Undine{m[1]}Block",
                        source)
        source = re.sub(r"uniform \w+ undine_(\w+)_texture;",
                        lambda m: f"layout(set = 1, binding = {TEXTURES.index(m[1])}) {m[0]}", source)
        return VARYING.sub(lambda m: f"layout(location = {varyings.index(m[3]) if m[3] in varyings else 0}) {m[1]}",
                           source)

    return {stage: place(source) for stage, source in stages.items()}


def compile_stage(source: str, stage: str, output: Path) -> None:
    run("glslangValidator", "--stdin", "-S", SUFFIXES[stage], "-V", "-o", output, text=source)
