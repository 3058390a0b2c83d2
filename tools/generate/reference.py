"""The reference page of all settings."""
import json

from model import NOTICE, Setting, Table

ORDER = ["ocean", "buoy", "scene", "camera", "world", "renderer"]
INTRODUCTION = """# Settings

A setting has one name everywhere. `wind.speed` is `"wind": {"speed": 9}` in a scene file, `--set sea.wind.speed=9` on
the command line and the member `wind_speed` in C. "Cost" is the work that a change causes."""


def _allowed(setting: Setting) -> str:
    if setting.type == "choice":
        return ", ".join(f"`{choice}`" for choice in setting.choices)
    if setting.type == "text":
        return f"up to {setting.capacity - 1} bytes"
    colour = ' or `"#rrggbb"`' if setting.type == "color" else ""
    return f"{setting.range[0]} to {setting.range[1]} {setting.unit}".rstrip() + colour


def _row(setting: Setting) -> str:
    selects = f" Setting it by name sets `{setting.selects[0]}` to `{setting.selects[1]}`." if setting.selects else ""
    cost = "" if setting.cost == "nothing" else f"new {setting.cost}"
    default = json.dumps(setting.default)
    return f"| `{setting.name}` | `{default}` | {_allowed(setting)} | {cost} | {setting.help}{selects} |"


def page(tables: dict[str, Table]) -> str:
    lines = [f"<!-- {NOTICE} -->", INTRODUCTION]
    for name in sorted(tables, key=ORDER.index):
        lines += ["", f"## {name.capitalize()}", "", f"{tables[name].help} In C: `undine_{name}_def`.", "",
                  "| Setting | Default | Allowed | Cost | Meaning |", "|---|---|---|---|---|"]
        lines += map(_row, tables[name].settings)
    return "\n".join(lines) + "\n"
