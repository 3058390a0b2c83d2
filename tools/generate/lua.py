"""The Lua module's tables of members, and the types that editors check scripts with."""
from api import NOTICE, Api, Struct, Variable, pascal_case, words_of
from model import Setting, Table
from scripting import KINDS, RECORDS, Tree, describe, is_handle, nest, shown_members


def _kind(api: Api, member: Variable) -> str:
    if is_handle(api, member):
        return words_of(member.type)[0].upper()
    if member.is_flag:
        return "FLAG"
    return {"float": "FLOAT", "double": "DOUBLE", "uint64_t": "LONG"}.get(member.type, "INTEGER")


def records(api: Api) -> str:
    lines = [f"// {NOTICE}", '#include "binding.h"', ""]
    for struct in (api.structs[f"undine_{name}"] for name in RECORDS):
        lines += [f"const ul_member ul_{struct.name.removeprefix('undine_')}_members[] = {{",
                  *[f'    {{"{each.name}", UL_{_kind(api, each)}, offsetof({struct.name}, {each.name}), {each.count}}},'
                    for each in shown_members(api, struct)], "    {0},", "};", ""]
    return "\n".join([*lines, "const undine_settings *(*const ul_tables[])(void) = {",
                      *[f"    undine_{kind}_settings," for kind in KINDS], "    NULL,", "};", ""])


def _setting_type(setting: Setting) -> str:
    if setting.type == "choice":
        return "|".join(f'"{choice}"' for choice in setting.choices)
    if setting.type == "switch" or setting.is_text:
        return "string" if setting.is_text else "boolean"
    numbers = "number[]" if setting.count > 1 else "number"
    return numbers + "|string" * (setting.type == "color") + "|number" * setting.one_for_all


def _settings(name: str, tree: Tree) -> list[str]:
    lines, groups = [f"---@class {name}"], []
    for key, below in tree.items():
        if isinstance(below, dict):
            lines.append(f"---@field {key}? {name}.{key}")
            groups += _settings(f"{name}.{key}", below)
        else:
            lines.append(f"---@field {key}? {_setting_type(below)} # {describe(below)}")
    return [*lines, "", *groups]


def _record(api: Api, struct: Struct) -> list[str]:
    lines = [f"---@class undine.{pascal_case(struct.name)}"]
    for member in shown_members(api, struct):
        kind = f"undine.{pascal_case(member.type)}" if is_handle(api, member) else "number"
        kind = "boolean" if member.is_flag else kind
        suffix = "[]" if member.shape else "?" * is_handle(api, member)
        lines.append(f"---@field {member.name} {kind}{suffix} # {member.help}".removesuffix(" # "))
    return [*lines, ""]


def annotations(api: Api, tables: dict[str, Table]) -> str:
    lines = ["---@meta", f"-- {NOTICE}", ""]
    lines += [line for kind in KINDS for line in _settings(f"undine.{pascal_case(kind)}Settings", nest(tables[kind]))]
    return "\n".join(lines + [line for name in RECORDS for line in _record(api, api.structs[f"undine_{name}"])])
