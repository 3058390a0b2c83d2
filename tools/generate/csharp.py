"""The whole C API for C#, as blittable structs and their functions."""
import html
import textwrap

from api import NOTICE, Api, Function, Struct, Variable, camel_case, pascal_case, words_of
from model import Table

SCALARS = {"void": "void", "char": "byte", "int": "int", "int16_t": "short", "uint16_t": "ushort", "uint32_t": "uint",
           "uint64_t": "ulong", "size_t": "UIntPtr", "float": "float", "double": "double"}
KEYWORDS = {"object", "out", "params", "in", "base", "ref", "string", "fixed"}
LIBRARY_FILES = {"core": "undine", "scene": "undine_scene", "render": "undine_render"}
BIT_SETS = {"undine_ignore", "undine_save_flags", "undine_surface_use"}
# These would hide types of the base library.
RENAMED = {"undine_error": "NativeError", "undine_status": "Status", "undine_settings": "SettingsTable"}


def _name(name: str) -> str:
    return RENAMED.get(name) or SCALARS.get(name) or pascal_case(name)


def _summary(text: str) -> list[str]:
    wrapped = textwrap.wrap(f"<summary>{html.escape(text, quote=False)}</summary>", 108) if text else []
    return [f"/// {line}" for line in wrapped]


def _block(head: list[str], body: list[str]) -> list[str]:
    return [*head, "{", *[f"    {line}".rstrip() for line in body], "}", ""]


def _type(api: Api, variable: Variable) -> str:
    if variable.type in api.opaque or variable.type in api.callbacks:
        return "IntPtr"
    return _name(variable.type) + "*" * variable.depth


def _enum(name: str, values: dict[str, int]) -> list[str]:
    words = [words_of(key) for key in values]
    shared = 0
    while all(len(each) > shared + 1 and each[shared] == words[0][shared] for each in words):
        shared += 1
    names = [pascal_case("_".join(each[shared:])) for each in words]
    # Jerlov's types begin with digits.
    lines = [f"{'Type' * key[0].isdigit()}{key} = {value}," for key, value in zip(names, values.values())]
    return _block([*["[Flags]"] * (name in BIT_SETS), f"public enum {_name(name)}"], lines)


def _property(kind: str, name: str, getter: str, setter: str) -> list[str]:
    return _block([f"public {kind} {name}"], [f"get {{ {getter} }}", f"set {{ {setter} }}"])[:-1]


def _member(api: Api, struct: Struct, member: Variable, table: Table | None) -> list[str]:
    name, kind, note = pascal_case(member.name), _type(api, member), _summary(member.help)
    name += "Handle" * (name == _name(struct.name))
    hidden = "_" + camel_case(member.name)
    setting = next((each for each in table.settings if each.member == member.name), None) if table else None
    if member.is_text and member.shape:
        pinned = f"fixed (byte* bytes = {hidden})"
        return [f"fixed byte {hidden}[{member.count}];", *note, *_property(
            "string", name, f"{pinned} return Text.Read(bytes, {member.count});",
            f"{pinned} Text.Write(value, bytes, {member.count});")]
    if member.is_flag or (setting and setting.type == "switch"):
        return [f"uint {hidden};", *_summary(setting.help if setting else member.help),
                *_property("bool", name, f"return {hidden} != 0;", f"{hidden} = value ? 1u : 0u;")]
    if setting and setting.type == "choice":
        return [*note, f"public {_name('undine_' + setting.enum)} {name};"]
    if not member.shape:
        return [*note, f"public {kind} {name};"]
    if kind in ("float", "double") and len(member.shape) == 1 and member.count <= 4:
        return [*note, f"public {kind.capitalize()}{member.count} {name};"]
    if member.depth == 0 and member.type in SCALARS:
        return [*note, f"public fixed {kind} {name}[{member.count}];"]
    return [*note, f"public {kind} " + ", ".join(f"{name}{index}" for index in range(member.count)) + ";"]


def _equality(name: str) -> list[str]:
    return ["public bool IsNone => Id == 0;", f"public bool Equals({name} other) => Id == other.Id;",
            f"public override bool Equals(object obj) => obj is {name} && Equals(({name})obj);",
            "public override int GetHashCode() => (int)Id;",
            f"public static bool operator ==({name} a, {name} b) => a.Id == b.Id;",
            f"public static bool operator !=({name} a, {name} b) => a.Id != b.Id;"]


def _struct(api: Api, struct: Struct, table: Table | None) -> list[str]:
    name = _name(struct.name)
    body = [line for member in struct.members for line in _member(api, struct, member, table)]
    if any(function.name == f"{struct.name}_init" and len(function.parameters) == 2 for function in api.functions):
        getter = f"get {{ {name} it; Native.{struct.name}_init(&it, (UIntPtr)sizeof({name})); return it; }}"
        body += _block(["/// <summary>Start from this: a new one is all zeros, and is refused.</summary>",
                        f"public static {name} Default"], [getter])[:-1]
    head = f"public unsafe struct {name}" + f" : IEquatable<{name}>" * struct.is_handle
    return _block([*_summary(struct.help), "[StructLayout(LayoutKind.Sequential)]", head],
                  body + _equality(name) * struct.is_handle)


def _vector(kind: str, count: int) -> list[str]:
    name, axes = f"{kind.capitalize()}{count}", "XYZW"[:count]
    return _block(["[StructLayout(LayoutKind.Sequential)]", f"public struct {name}"], [
        f"public {kind} {', '.join(axes)};",
        f"public {name}({', '.join(f'{kind} {axis.lower()}' for axis in axes)}) "
        f"{{ {' '.join(f'{axis} = {axis.lower()};' for axis in axes)} }}",
        f"public override string ToString() => FormattableString.Invariant($\"({{{'}, {'.join(axes)}}})\");"])


def _function(api: Api, function: Function) -> list[str]:
    def parameter(each: Variable) -> str:
        is_held = each.type in api.opaque and function.name != f"{each.type}_destroy"
        name = camel_case(each.name)
        return f"{'SafeHandle' if is_held else _type(api, each)} {'@' * (name in KEYWORDS)}{name}"

    return [*_summary(function.help),
            f'[DllImport("{LIBRARY_FILES[function.library]}", CallingConvention = CallingConvention.Cdecl)]',
            f"public static extern {_type(api, function.result)} {function.name}("
            + ", ".join(map(parameter, function.parameters)) + ");"]


def _constant(name: str, value: str) -> str:
    kind = "string" if '"' in value else "float" if "f" in value else "double" if set(".e") & set(value) else "int"
    return f"public const {kind} {pascal_case(name)} = {value};"


def source(api: Api, tables: dict[str, Table]) -> str:
    body = _block(["public static class Constants"], [_constant(*each) for each in api.constants.items()])
    body += [line for kind in ("float", "double") for count in (2, 3, 4) for line in _vector(kind, count)]
    body += [line for each in api.enums.items() for line in _enum(*each)]
    by_struct = {f"undine_{name}_def": table for name, table in tables.items()}
    body += [line for struct in api.structs.values() for line in _struct(api, struct, by_struct.get(struct.name))]
    body += _block(["/// <summary>Every function of the C headers, under its own name.</summary>",
                    "public static unsafe class Native"],
                   [line for function in api.functions for line in _function(api, function)])
    return "\n".join([f"// <auto-generated>{NOTICE}</auto-generated>", "using System;",
                      "using System.Runtime.InteropServices;", "", *_block(["namespace Undine"], body[:-1])])
