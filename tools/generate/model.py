"""The schema's files as typed values."""
import sys
from dataclasses import dataclass, field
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

    @property
    def member(self) -> str:
        return self.name.replace(".", "_")

    @property
    def limits(self) -> list[float]:
        return self.range or [0, max(len(self.choices) - 1, 0)]

    @property
    def default_numbers(self) -> list[float]:
        if self.type == "choice":
            return [self.choices.index(self.default)]
        if self.type == "text":
            return [0]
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


@dataclass
class Constant:
    name: str
    value: float
    help: str


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _table(path: Path) -> Table:
    keys = _read(path)
    return Table(path.stem, keys["library"], keys["help"], [Setting(**each) for each in keys["setting"]],
                 [Pointer(**each) for each in keys.get("pointer", [])])


def load_tables(folder: Path) -> dict[str, Table]:
    return {path.stem: _table(path) for path in sorted(folder.glob("*.toml")) if path.stem != "constants"}


def load_constants(path: Path) -> list[Constant]:
    return [Constant(name, **keys) for name, keys in _read(path).items()]
