"""The public structs, their descriptor tables and the shared constants."""
import json
import textwrap

from model import NOTICE, Constant, Setting, Table

C_TYPES = {"float": "float", "color": "float", "double": "double", "integer": "uint32_t", "choice": "uint32_t",
           "switch": "uint32_t", "text": "char", "path": "char"}


def _comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, 120, initial_indent=f"{indent}/// ", subsequent_indent=f"{indent}/// ")


def _literal(text: str) -> str:
    """In ASCII, so that no compiler's idea of the source's encoding matters."""
    return '"' + "".join(chr(byte) if byte < 128 else f"\\{byte:03o}" for byte in json.dumps(
        text, ensure_ascii=False)[1:-1].encode()) + '"'


def _braces(values: list[float]) -> str:
    return "{" + ", ".join(map(repr, values)) + "}"


def _enumerator(setting: Setting, choice: str) -> str:
    return f"UNDINE_{setting.enum}_{choice}".upper()


def _facts(setting: Setting) -> str:
    if setting.type == "choice":
        return f" Default {_enumerator(setting, setting.default)}."
    if setting.type == "switch":
        return f" 1 or 0; default {int(setting.default)}."
    if setting.is_text:
        return ""
    unit = f" {setting.unit}".rstrip()
    return f" From {setting.range[0]} to {setting.range[1]}{unit}; default {setting.default}."


def _condition(table: Table, setting: Setting) -> str:
    selectors = [each for each in table.settings if each.name in setting.selects[:1]]
    return "".join(f" It counts only with {_enumerator(each, setting.selects[1])}." for each in selectors)


def _member(table: Table, setting: Setting) -> list[str]:
    length = setting.capacity or setting.count
    declaration = f"    {C_TYPES[setting.type]} {setting.member}{f'[{length}]' if length > 1 else ''};"
    return [*_comment(setting.help + _facts(setting) + _condition(table, setting), "    "), declaration]


def _enum(setting: Setting) -> list[str]:
    values = [f"    {_enumerator(setting, choice)} = {index}," for index, choice in enumerate(setting.choices)]
    return [f"enum undine_{setting.enum} {{", *values, "};", ""]


def header(table: Table) -> str:
    struct = f"undine_{table.name}_def"
    lender = table.base.name if table.base else "".join(each.borrows for each in table.settings)
    included = f"generated/{lender}_def.h" if lender else "settings.h"
    inherited = table.base.settings if table.base else [each for each in table.settings if each.borrows]
    lines = [f"// {NOTICE}", "#pragma once", "", f"#include <undine/{included}>", "", "UNDINE_BEGIN_C", ""]
    lines += [line for each in table.settings if each.choices and each not in inherited for line in _enum(each)]
    lines += [*_comment(table.help), f"typedef struct {struct} {{", f"    /// Set by {struct}_init.",
              "    uint32_t size;"]
    lines += [line for setting in table.settings for line in _member(table, setting)]
    for pointer in table.pointers:
        lines += [*_comment(pointer.help, "    "), f"    {pointer.type}{pointer.name};"]
    export = "UNDINE_API " if table.public else ""
    lines += [f"}} {struct};", "", "/// Fills in the defaults. `size` is `sizeof *def`.",
              f"{export}void {struct}_init({struct} *def, size_t size);", "",
              "/// The table through which these settings are listed, read and set by name.",
              f"{export}const undine_settings *undine_{table.name}_settings(void);", "", "UNDINE_END_C", ""]
    return "\n".join(lines)


def _descriptor(table: Table, setting: Setting) -> list[str]:
    slider = setting.slider or setting.limits
    fields = [f".name = {_literal(setting.name)}", f".member = {_literal(setting.member)}",
              f".unit = {_literal(setting.unit)}", f".help = {_literal(setting.help)}",
              f".type = UNDINE_SETTING_{setting.type.upper()}",
              f".count = {setting.capacity or setting.count}",
              f".offset = offsetof(undine_{table.name}_def, {setting.member})",
              f".cost = UNDINE_COST_{setting.cost.upper()}", f".defaults = {_braces(setting.default_numbers)}",
              f".range = {_braces(setting.limits)}", f".slider = {_braces(slider)}"]
    if setting.choices:
        fields.append(f".choices = (const char *const[]){{{', '.join(map(_literal, setting.choices))}, NULL}}")
    if setting.one_for_all:
        fields.append(".one_for_all = 1")
    if setting.selects:
        fields += [f".selector = {_literal(setting.selects[0])}", f".selected = {_literal(setting.selects[1])}"]
    return ["    {", *(f"        {each}," for each in fields), "    },"]


def _table_source(table: Table) -> list[str]:
    name, struct = table.name, f"undine_{table.name}_def"
    last = table.pointers[-1].name if table.pointers else table.settings[-1].member
    return [f"_Static_assert(sizeof({struct}) == offsetof({struct}, {last}) + sizeof((({struct} *)0)->{last}),",
            '               "a member that is appended later would hide in the tail padding");', "",
            f"static const undine_setting {name}_list[] = {{",
            *(line for setting in table.settings for line in _descriptor(table, setting)), "};", "",
            f"const undine_settings *undine_{name}_settings(void) {{",
            f'    static const undine_settings table = {{"{name}", {name}_list, {len(table.settings)}, '
            f"sizeof({struct})}};", "    return &table;", "}", "",
            f"void {struct}_init({struct} *def, size_t size) {{",
            f"    undine_settings_init(undine_{name}_settings(), def, size);", "}", ""]


def descriptors(tables: list[Table]) -> str:
    lines = [f"// {NOTICE}", *(f"#include {table.include}" for table in tables), ""]
    return "\n".join(lines + [line for table in tables for line in _table_source(table)])


def constants_header(constants: list[Constant]) -> str:
    lines = [f"// {NOTICE}", "#pragma once", ""]
    for constant in constants:
        suffix = "f" if isinstance(constant.value, float) else ""
        lines += [*_comment(constant.help), f"#define UNDINE_{constant.name} {constant.value}{suffix}"]
    return "\n".join(lines) + "\n"


def constants_glsl(constants: list[Constant]) -> str:
    lines = [f"// {NOTICE}"]
    for constant in constants:
        kind = "float" if isinstance(constant.value, float) else "int"
        lines += [f"// {constant.help}", f"const {kind} UNDINE_{constant.name} = {constant.value};"]
    return "\n".join(lines) + "\n"
