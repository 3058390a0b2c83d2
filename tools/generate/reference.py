"""The reference page of all settings."""
import json

from model import NOTICE, Setting, Table

ORDER = ["ocean", "lake", "river", "river_point", "laying", "weather", "tide", "zone", "wave", "buoy",
         "look", "look_files", "prop", "mesh_file", "dressing", "exclusion", "body", "hull",
         "part", "order", "waypoint", "carried", "wake", "following", "pusher", "splash",
         "terrain", "scene", "lamp", "camera", "world", "renderer"]
INTRODUCTION = """# Settings

A setting has one name everywhere. `wind.speed` is `"wind": {"speed": 9}` in a scene file, `--set sea.wind.speed=9` on
the command line and the member `wind_speed` in C. "Cost" is the work that a change causes."""


def _allowed(setting: Setting) -> str:
    if setting.type == "choice":
        return ", ".join(f"`{choice}`" for choice in setting.choices)
    if setting.type == "switch":
        return "`true`, `false`"
    if setting.is_text:
        return f"up to {setting.capacity - 1} bytes"
    colour = ' or `"#rrggbb"`' if setting.type == "color" else ""
    colour += ", or one number for all" if setting.one_for_all else ""
    return f"{setting.range[0]:.12g} to {setting.range[1]:.12g} {setting.unit}".rstrip() + colour


def _row(setting: Setting) -> str:
    selects = f" Setting it by name sets `{setting.selects[0]}` to `{setting.selects[1]}`." if setting.selects else ""
    cost = "" if setting.cost == "nothing" else f"new {setting.cost}"
    default = json.dumps(setting.default)
    selects += f" In C: `{setting.member}`." if setting.member != setting.name.replace(".", "_") else ""
    return f"| `{setting.name}` | `{default}` | {_allowed(setting)} | {cost} | {setting.help}{selects} |"


def page(tables: dict[str, Table]) -> str:
    lines = [f"<!-- {NOTICE} -->", INTRODUCTION]
    for name in sorted(tables, key=ORDER.index):
        table = tables[name]
        inherited = table.base.settings if table.base else []
        which = ", ".join(f"`{each}.*`" for each in table.only) or "settings"
        also = f" It also has the {table.base.name}'s {which}, unless listed here." if table.base else ""
        struct = f" In C: `undine_{name}_def`." if table.public else ""
        lines += ["", f"## {name.capitalize().replace('_', ' ')}", "", f"{table.help}{also}{struct}",
                  "", "| Setting | Default | Allowed | Cost | Meaning |", "|---|---|---|---|---|"]
        lines += [_row(setting) for setting in table.settings if setting not in inherited]
    return "\n".join(lines) + "\n"
