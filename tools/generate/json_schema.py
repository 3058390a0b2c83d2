"""The JSON Schema of a scene file, for editors."""
import json
from typing import Any

from model import NOTICE, Setting, Table

Schema = dict[str, Any]


def _value(setting: Setting) -> Schema:
    if setting.type == "choice":
        return {"enum": setting.choices}
    if setting.type == "switch":
        return {"type": "boolean"}
    if setting.is_text:
        return {"type": "string", "maxLength": setting.capacity - 1}
    number = {"type": "integer" if setting.type == "integer" else "number",
              "minimum": setting.range[0], "maximum": setting.range[1]}
    if setting.count == 1:
        return number
    numbers = {"type": "array", "items": number, "minItems": setting.count, "maxItems": setting.count}
    if setting.type == "color":
        return {"anyOf": [numbers, {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}]}
    return {"anyOf": [numbers, number]} if setting.one_for_all else numbers


def _group() -> Schema:
    return {"type": "object", "properties": {}, "additionalProperties": False}


def _object(tables: list[Table], required: list[str], others: Schema) -> Schema:
    root: Schema = {**_group(), "required": required}
    root["properties"].update(others)
    for setting in (setting for table in tables for setting in table.settings):
        *groups, key = setting.name.split(".")
        holder = root
        for group in groups:
            holder = holder["properties"].setdefault(group, _group())
        description = setting.help + (f" In {setting.unit}." if setting.unit else "")
        holder["properties"][key] = {"description": description, "default": setting.default, **_value(setting)}
    return root


def _list(tables: dict[str, Table], names: list[str], required: str = "name", others: "Schema | None" = None) -> Schema:
    return {"type": "array", "items": _object([tables[name] for name in names], required.split(), others or {})}


def _water(tables: dict[str, Table], kind: str) -> Schema:
    water = _object([tables[name] for name in (kind, "buoy", "look", "look_files")], ["name", "type"], {
        "type": {"const": kind},
        "preset": {"type": "string", "description": "Settings to start from; the other keys change them."},
        "weather": _list(tables, ["weather"], "time"),
        "tides": _list(tables, ["tide"], "time"),
        "zones": _list(tables, ["zone"], "")})
    water["properties"]["gerstner"]["properties"]["waves"] = _list(tables, ["wave"], "")
    return water


def document(tables: dict[str, Table]) -> str:
    art = ["mesh_file", "dressing"]
    river = _object([tables[name] for name in ("river", "laying", "look", "look_files")], ["name", "type", "points"], {
        "type": {"const": "river"},
        "points": _list(tables, ["river_point"], "position"),
        "weather": _list(tables, ["weather"], "time")})
    scene = _object([tables["scene"]], ["undine"], {
        "$schema": {"type": "string"},
        "undine": {"description": "The version of the format.", "const": 1},
        "waters": {"type": "array", "items": {"anyOf": [_water(tables, "ocean"), _water(tables, "lake"), river]}},
        "props": _list(tables, ["prop", *art]),
        "bodies": _list(tables, ["body", "hull", *art], others={
            "parts": _list(tables, ["part", *art], ""), "orders": _list(tables, ["order"], "time"),
            "route": _list(tables, ["waypoint"], "position")}),
        "exclusions": _list(tables, ["exclusion", "mesh_file", "carried"]),
        "wakes": _list(tables, ["wake", "following"]),
        "pushers": _list(tables, ["pusher"]),
        "splashes": _list(tables, ["splash"]),
        "lamps": _list(tables, ["lamp"]),
        "cameras": _list(tables, ["camera"])})
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": NOTICE, "title": "Undine scene"}
    return json.dumps({**head, **scene}, indent=1, ensure_ascii=False) + "\n"
