"""The schema's files as typed values."""
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

NOTICE = "Written by tools/generate from schema/. Do not edit."


@dataclass
class Setting:
    name: str
    type: str
    default: Any
    help: str
    count: int = 1
    capacity: int = 0
    unit: str = ""
    cost: str = "nothing"
    range: list[float] = field(default_factory=list)
    slider: list[float] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    selects: list[str] = field(default_factory=list)
    one_for_all: bool = False
    # The names in C, where the setting's own would clash.
    member: str = ""
    enum: str = ""
    # The table whose header declares that enum, if it is another.
    borrows: str = ""

    def __post_init__(self) -> None:
        self.member = self.member or self.name.replace(".", "_")
        self.enum = self.enum or self.member

    @property
    def is_text(self) -> bool:
        return self.type in ("text", "path")

    @property
    def limits(self) -> list[float]:
        return self.range or [0, 1 if self.type == "switch" else max(len(self.choices) - 1, 0)]

    @property
    def default_numbers(self) -> list[float]:
        if self.type == "choice":
            return [self.choices.index(self.default)]
        if self.is_text or self.type == "switch":
            return [int(self.default is True)]
        return list(self.default) if self.count > 1 else [self.default]


@dataclass
class Pointer:
    """A member that only C can fill, and that has no name among the settings."""
    name: str
    type: str
    help: str


@dataclass
class Table:
    name: str
    library: str
    help: str
    settings: list[Setting]
    pointers: list[Pointer]
    # The table whose settings this one has too.
    base: "Table | None"
    # The groups of those that it has, if not all.
    only: list[str]
    # If not, it has a meaning only inside a scene, and C reaches it by name.
    public: bool

    @property
    def header(self) -> str:
        return f"{'include/undine' if self.public else 'src/scene'}/generated/{self.name}_def.h"

    @property
    def include(self) -> str:
        path = self.header.split("/", 1)[1]
        return f"<{path}>" if self.public else f'"{path}"'


@dataclass
class Constant:
    name: str
    value: float
    help: str
    public: bool = True


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _table(path: Path) -> Table:
    keys = read_toml(path)
    settings = [Setting(**each) for each in keys.get("setting", [])]
    base = _table(path.with_name(keys["extends"] + ".toml")) if "extends" in keys else None
    if base:
        name, *others = [replace(each, **keys.get("changes", {}).get(each.name, {})) for each in base.settings]
        borrowed = [each for each in others if each.name.split(".")[0] in keys.get("only", [])]
        settings = [*borrowed, *settings] if borrowed else [name, *settings, *others]
    pointers = [Pointer(**each) for each in keys.get("pointer", [])]
    return Table(path.stem, keys["library"], keys["help"], settings, pointers, base, keys.get("only", []),
                 keys.get("public", True))


def load_tables(folder: Path) -> dict[str, Table]:
    return {path.stem: _table(path) for path in sorted(folder.glob("*.toml")) if path.stem != "constants"}


def load_constants(path: Path) -> list[Constant]:
    return [Constant(name, **keys) for name, keys in read_toml(path).items()]
