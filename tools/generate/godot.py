"""Writes the programs that frame data names in Godot's shading language, into the folder that is given.

Each stage goes through SPIR-V and back, which leaves GLSL so plain that Godot's language lacks only its blocks and its
globals. Those become arrays, and the members of a struct that is handed to each function that needs it.
"""
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from string import Template

import glsl
from block_reads import STRUCT, Blocks
from programs import Program, files_of, load_programs

OWN = Path(__file__).resolve().parents[2] / "bindings/godot/shaders"
REPLACED = {"gl/read_light.glsl": ["host.glsl", "read_light.glsl"], "gl/read_passes.glsl": ["read_passes.glsl"],
            "custom_surface.glsl": ["lit_surface.glsl"]}
# By what a program is like: its template, and for a target how it blends and what it writes.
TEMPLATES = {"surface": ("surface", "", ""), "volume": ("overlay", "", ""), "film": ("overlay", "", ""),
             "foam_step": ("target", "blend_disabled", "stage.result"),
             "wake_pack": ("target", "blend_disabled", "stage.result"),
             "caustics": ("target", "blend_add", "as_added(stage.result)"),
             "churn": ("target", "blend_add", "as_greatest(stage.result, stage.way_and_radius)")}
SAMPLING = {"cascades": "filter_linear_mipmap, repeat_enable", "pattern": "filter_linear_mipmap, repeat_enable",
            "environment": "filter_linear_mipmap, repeat_enable", "caustics": "filter_linear, repeat_enable",
            "foam_history": "filter_linear, repeat_disable", "wakes": "filter_linear, repeat_disable",
            "scene_color": "hint_screen_texture, filter_linear_mipmap, repeat_disable",
            "scene_depth": "hint_depth_texture, filter_nearest, repeat_disable"}
# Each built-in variable's type and name in a stage's struct, and what fills it.
BUILT_INS = {"gl_VertexID": ("int", "vertex_index", "index % undine_host.instance_vertices"),
             "gl_InstanceID": ("int", "instance_number", "instance_number"), "gl_Position": ("vec4", "clip", ""),
             "gl_FragCoord": ("vec4", "frag_coord", "vec4(floor(pixel) + 0.5, 0.0, 1.0)"),
             "gl_FrontFacing": ("bool", "is_front", "is_front"), "gl_FragDepth": ("float", "frag_depth", "")}
# Free in GLSL, and taken in Godot's language.
KEYWORDS = re.compile(r"(?<![\w.])(?:light|fragment|vertex|instance|global|distance|length|step|fog|sky|start|process"
                      r"|cross|sign|floor|round|reflect|stage)\b(?!\()")
FUNCTION = re.compile(r"^(\w+) (\w+)\(([^\n]*)\)\n({\n.*?^})\n", re.M | re.S)
GLOBAL = re.compile(r"^(?:layout\(location = (\d+)\) )?(flat )?(in |out )?(\w+) (\w+);$", re.M)


@dataclass
class Global:
    location: str
    flat: str
    way: str
    type: str
    name: str


def plain_glsl(source: str, stage: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder) / "stage.spv"
        glsl.compile_stage(source, stage, binary)
        text = glsl.run("spirv-cross", binary, "--es", "--version", "300", "--remove-unused-variables")
    text = re.sub(r"\b(highp|mediump) ", "", text).replace("(gl_InstanceID + SPIRV_Cross_BaseInstance)",
                                                           "gl_InstanceID")
    return re.sub(r"\d+\.\d{10,}(e[-+]\d+)?", lambda number: repr(float(f"{float(number[0]):.9g}")), text)


class Stage:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.struct = f"{name.title()}Stage"
        self.globals = [Global(*found) for found in GLOBAL.findall(text) if found[3] != "precision"]
        self.built_ins = {name: parts for name, parts in BUILT_INS.items() if name in text}
        self.members = {each.name: each.name for each in self.globals}
        self.members |= {name: parts[1] for name, parts in self.built_ins.items()}
        self.takes_stage: set[str] = set()

    def _function(self, result: str, name: str, parameters: str, body: str) -> str:
        body = re.sub(r"(?<![\w.])\w+\b(?!\()", lambda m: f"@{self.members[m[0]]}" if m[0] in self.members else m[0],
                      body)
        parameters, body = (KEYWORDS.sub(r"own_\g<0>", text) for text in (parameters, body.replace("@", "@.")))
        body = re.sub(r"\b(\w+)\((\))?", lambda m: f"{m[1]}(@{m[2] or ', '}" if m[1] in self.takes_stage else m[0],
                      body)
        if "@" in body:
            self.takes_stage.add(name)
            parameters = f"inout {self.struct} stage{', ' if parameters else ''}{parameters}"
        return f"{result} {name}({parameters}) {body.replace('@', 'stage')}\n"

    def code(self) -> str:
        functions = FUNCTION.findall(self.text)
        names = {function[1] for function in functions}
        if alike := sorted(name for name in names if f"undine_{name}" in names):
            raise ValueError(f"without the prefix undine_, other functions would also be named {', '.join(alike)}")
        text = "\n".join(self._function(*function) for function in functions)
        text = re.sub(r"\b(\w+)\(", lambda m: f"{self.name}_{m[1].removeprefix('undine_')}(" if m[1] in names else m[0],
                      text)
        members = [(each.type, each.name) for each in self.globals] + [parts[:2] for parts in self.built_ins.values()]
        return f"struct {self.struct} {{\n" + "".join(f"    {kind} {name};\n" for kind,
                                                      name in members) + "};\n\n" + text

    def run(self, inputs: list[str], outputs: list[str]) -> str:
        given = [f"stage.{name} = {value};" for _, name, value in self.built_ins.values() if value]
        return "\n    ".join([f"{self.struct} stage;", *given, *inputs, f"{self.name}_main(stage);", *outputs])


def texts_of(names: list[str]) -> list[str]:
    texts = [text for name in names for text in
             ([(OWN / own).read_text(encoding="utf-8") for own in REPLACED[name]] if name in REPLACED
              else [glsl.read_shader(name)])]
    return ["#define UNDINE_HOST_ADDS_LAMPS true", *texts]


def stages_of(program: Program) -> list[Stage]:
    sources = glsl.place_interface({stage: glsl.preprocess(program, texts_of(names))
                                    for stage, names in program.stages.items()})
    stages = [Stage(stage, plain_glsl(source, stage)) for stage, source in sources.items()]
    if program.like == "surface":
        # It calls nothing that depends on the layers.
        lamp = glsl.preprocess(Program("", "", "open", True, {}),
                               [*texts_of(files_of(["shading"])), (OWN / "lamp.glsl").read_text(encoding="utf-8")])
        stages.append(Stage("lamp", plain_glsl(glsl.place_interface({"vertex": lamp})["vertex"], "fragment")))
    return stages


def glue(vertex: Stage, fragment: Stage) -> dict[str, str]:
    attributes = [each for each in vertex.globals if each.way == "in "]
    varyings = [each for each in fragment.globals if each.way == "in "]
    first = ["int index = INSTANCE_ID * undine_host.mesh_vertices + int(VERTEX.x + 0.5);",
             "int instance_number = index / undine_host.instance_vertices;",
             "bool is_drawn = instance_number < undine_host.instance_count;"]
    reads = [f"stage.{each.name} = texelFetch(undine_attributes_texture, "
             f"ivec2((instance_number & 63) * 8 + {each.location}"
             ", instance_number >> 6), 0).xyz;" for each in attributes]
    return {"varyings": "".join(f"varying {each.flat}{each.type} carried_{each.name};\n" for each in varyings),
            "run_vertex": "\n    ".join([*first, vertex.run(reads,
                                                            [f"carried_{v.name} = stage.{v.name};"
                                                             for v in varyings])]),
            "run_fragment": fragment.run([f"stage.{each.name} = carried_{each.name};" for each in varyings], [])}


def declarations(code: str, sources: str, blocks: Blocks) -> str:
    """The uniforms and the structs that some code uses."""
    lines = [f"uniform ivec4 undine_{name}_block[{blocks.words(f'Undine{name.title()}') // 4}];\n"
             for name in sorted(set(re.findall(r"undine_(\w+)_block\[", code)))]
    kinds = {name: kind for kind, name in re.findall(r"uniform (\w+) undine_(\w+)_texture", sources)}
    lines += [f"uniform {kinds.get(name, 'sampler2D')} undine_{name}_texture : "
              f"{SAMPLING.get(name, 'filter_nearest')};\n"
              for name in sorted(set(re.findall(r"undine_(\w+)_texture", code)))]
    structs = ""
    for name, found in reversed({found[1]: found[0] for found in STRUCT.finditer(sources)}.items()):
        structs = (found if re.search(rf"\b{name}\b", code + structs) else "") + structs
    return "".join(lines) + "\n" + structs


def block_layouts() -> Blocks:
    sources = [glsl.read_shader(name) for name in ("generated/constants.glsl", "blocks.glsl")]
    text = "\n".join([*sources, (OWN / "host.glsl").read_text(encoding="utf-8")])
    constants = dict(re.findall(r"const int (\w+) = (\d+);", text))
    return Blocks(re.sub(r"\[(UNDINE_\w+)(?: / (\d))?\]", lambda m: f"[{int(constants[m[1]]) // int(m[2] or 1)}]",
                         re.sub(r"//.*", "", text)))


def shader_of(program: Program, blocks: Blocks) -> str:
    template, blend, color = TEMPLATES.get(program.like, ("spray", "", ""))
    stages = stages_of(program)
    parts = glue(stages[0], stages[1])
    helpers = (OWN / "spatial.gdshaderinc").read_text(encoding="utf-8") if template != "target" else ""
    code = "\n".join(["$declarations", *(stage.code() for stage in stages), helpers, parts["varyings"]])
    text = Template((OWN / f"{template}.gdshader").read_text(encoding="utf-8")).substitute(
        parts, code=code, blend=blend, color=color)
    text = "\n".join(blocks.rewrite(line) for line in text.splitlines())
    text = text.replace("$declarations", declarations(text, "".join(stage.text for stage in stages), blocks))
    return f"// Generated from Undine's program '{program.name}'. Do not edit.\n{text}\n"


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # The addon gives the sky's light itself.
    programs = [program for program in load_programs() if program.portable and program.name != "ambient"]
    blocks = block_layouts()
    with ThreadPoolExecutor() as pool:
        for program, text in zip(programs, pool.map(lambda each: shader_of(each, blocks), programs)):
            (folder / f"{program.name}.gdshader").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
