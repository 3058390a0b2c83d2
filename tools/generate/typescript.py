"""The types of the npm package, and where each struct's members lie in WebAssembly."""
import json

from api import NOTICE, Api, Function, Struct, Variable, camel_case, pascal_case, wasm_layout, words_of
from model import Setting, Table
from scripting import KINDS, RECORDS, Tree, describe, is_handle, nest, shown_members

LAID_OUT = (*RECORDS, "query", "mesh", "view", "lamp", "clock", "setting", "settings", "error", "hull_def", "part_def",
            "terrain_def", "prop_def")
SCALARS = {"float": "f32", "double": "f64", "uint64_t": "u64"}


def _note(text: str, indent: str) -> list[str]:
    return [f"{indent}/** {text.replace('*/', '* /')} */"] if text else []


def _numbers(count: int) -> str:
    return "number" if count == 1 else f"Vector{count}" if count <= 4 else "readonly number[]"


def _setting_type(setting: Setting) -> str:
    if setting.type == "choice":
        return " | ".join(map(json.dumps, setting.choices))
    if setting.type == "switch" or setting.is_text:
        return "string" if setting.is_text else "boolean"
    return _numbers(setting.count) + " | string" * (setting.type == "color") + " | number" * setting.one_for_all


def _settings(tree: Tree, indent: str) -> list[str]:
    lines = []
    for key, below in tree.items():
        if isinstance(below, dict):
            lines += [f"{indent}{key}?: {{", *_settings(below, indent + "  "), f"{indent}}};"]
        else:
            lines += [*_note(describe(below), indent), f"{indent}{key}?: {_setting_type(below)};"]
    return lines


def _record(api: Api, struct: Struct) -> list[str]:
    lines = [*_note(struct.help, ""), f"export interface {pascal_case(struct.name)} {{"]
    for member in shown_members(api, struct):
        kind = "bigint" if member.type == "uint64_t" else _numbers(member.count)
        if member.is_flag:
            kind = "boolean"
        elif is_handle(api, member):
            kind = pascal_case(member.type) + " | null"
            kind = f"({kind})[]" if member.shape else kind
        lines += [*_note(member.help, "  "), f"  {camel_case(member.name)}: {kind};"]
    return [*lines, "}", ""]


def _layout(api: Api, struct: Struct) -> list[str]:
    size, offsets = wasm_layout(api, struct)
    lines = [f"  {camel_case(struct.name)}: {{", f"    size: {size},", "    members: {"]
    for member, offset in zip(struct.members, offsets):
        kind = "address" if api.is_address(member) else "flag" if member.is_flag else SCALARS.get(member.type, "u32")
        kind = words_of(member.type)[0] if is_handle(api, member) else kind
        lines.append(f'      {camel_case(member.name)}: [{offset}, "{kind}", {member.count}],')
    return [*lines, "    },", "  },"]


def _value(variable: Variable) -> str:
    return {"void": "void", "uint64_t": "bigint"}.get(variable.type, "number") if variable.depth == 0 else "number"


def _function(function: Function) -> str:
    parameters = ", ".join(f"{camel_case(each.name)}: {_value(each)}" for each in function.parameters)
    return f"  _{function.name}: ({parameters}) => {_value(function.result)};"


def types(api: Api, tables: dict[str, Table]) -> str:
    lines = [f"// {NOTICE}", 'import type { Hull } from "../bodies.js";', 'import type { Water } from "../waters.js";',
             ""]
    lines += [f"export type Vector{count} = readonly [{', '.join(['number'] * count)}];" for count in (2, 3, 4)]
    statuses = ["_".join(words_of(name)) for name in api.enums["undine_status"]]
    lines += ["", f"export const statuses = {json.dumps(statuses)} as const;", ""]
    lines += [f"export const kinds = {json.dumps([*KINDS, 'renderer'])} as const;", ""]
    for kind in (*KINDS, "renderer"):
        lines += [*_note(tables[kind].help, ""), f"export interface {pascal_case(kind)}Settings {{",
                  *_settings(nest(tables[kind]), "  "), "}", ""]
    return "\n".join(lines + [line for name in RECORDS for line in _record(api, api.structs[f"undine_{name}"])])


def native(api: Api) -> str:
    numbers = [f"export const {name.removeprefix('UNDINE_')} = {value};" for name, value in api.constants.items()
               if value.isdigit()]
    layouts = [line for name in LAID_OUT for line in _layout(api, api.structs[f"undine_{name}"])]
    return "\n".join([f"// {NOTICE}", *numbers, "", "/** Each member's offset, type and count. */",
                      "export const layouts = {", *layouts, "} as const;", "",
                      "/** A pointer is an address, and a handle is its id. */", "export interface Functions {",
                      *map(_function, api.functions), "}", ""])


def exports(api: Api) -> str:
    return json.dumps(["_malloc", "_free", "_undine_web_loader", *[f"_{function.name}" for function in api.functions]],
                      indent=0) + "\n"


def layout_checks(api: Api) -> str:
    """C that compiles only where those offsets are right."""
    lines = [f"// {NOTICE}"]
    for struct in (api.structs[f"undine_{name}"] for name in LAID_OUT):
        size, offsets = wasm_layout(api, struct)
        facts = [f"offsetof({struct.name}, {each.name}) == {offset}" for each, offset in zip(struct.members, offsets)]
        lines += [f"_Static_assert(sizeof({struct.name}) == {size}", *[f"    && {fact}" for fact in facts],
                  f'    , "{struct.name} is not as TypeScript expects");']
    return "\n".join(lines) + "\n"
