"""What the TypeScript and Lua bindings share: settings as nested objects, and structs as plain records."""
from api import Api, Struct, Variable
from model import Setting, Table

# The definitions that scripts fill in, and the structs that they get back.
KINDS = ("world", "ocean", "lake", "river", "river_point", "look", "wave", "weather", "tide", "zone", "terrain", "prop",
         "exclusion", "hull", "part", "body", "order", "wake", "splash", "pusher")
RECORDS = ("sample", "ray", "ride", "motion", "forces", "body_info", "hull_info", "water_info", "river_info",
           "shore_info")

Tree = dict[str, "Setting | Tree"]


def nest(table: Table) -> Tree:
    """A setting such as "wind.speed" lies under "wind"."""
    tree: Tree = {}
    for setting in table.settings:
        *groups, last = setting.name.split(".")
        branch = tree
        for group in groups:
            below = branch.setdefault(group, {})
            assert isinstance(below, dict), f"{group} is both a setting and a group"
            branch = below
        branch[last] = setting
    return tree


def describe(setting: Setting) -> str:
    return setting.help + (f" In {setting.unit}." if setting.unit else "")


def shown_members(api: Api, struct: Struct) -> list[Variable]:
    """All but what only C needs."""
    return [member for member in struct.members
            if member.name not in ("size", "reserved") and not api.is_address(member)]


def is_handle(api: Api, member: Variable) -> bool:
    return member.depth == 0 and member.type in api.structs and api.structs[member.type].is_handle
