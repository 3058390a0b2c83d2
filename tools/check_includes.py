"""Checks that each folder includes only what docs/architecture.md allows it to."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOUNDATION = {"base", "math", "settings"}
LAYERS = {"ground", "shore", "river", "wake"}

# Besides its own headers and the public ones.
ARROWS: dict[str, set[str]] = {
    "include/undine": set(),
    "src/base": set(),
    "src/math": {"base"},
    "src/settings": {"base", "math"},
    "src/waves": FOUNDATION,
    "src/ground": FOUNDATION,
    "src/shore": FOUNDATION | {"waves", "ground"},
    "src/river": FOUNDATION | {"ground"},
    "src/wake": FOUNDATION | {"waves"},
    "src/surface": FOUNDATION | LAYERS | {"waves"},
    "src/hull": FOUNDATION | {"ground"},
    "src/buoyancy": FOUNDATION | {"hull", "surface"},
    "src/bodies": FOUNDATION | LAYERS | {"surface", "hull", "buoyancy"},
    "src/world": FOUNDATION | LAYERS | {"waves", "surface", "hull", "buoyancy", "bodies"},
    "src/snapshot": FOUNDATION | LAYERS | {"waves", "surface", "hull", "buoyancy", "bodies", "world"},
    "support": {"base"},
    "src/scene": {"base", "support"},
    "src/render": {"base", "support"},
    "apps/stage": {"support"},
    "apps/editor": {"support"},
    "apps/undine": {"support", "stage"},
    "apps/mcp": {"support", "stage", "editor", "undine"},
    "apps/viewer": {"support", "stage", "editor", "undine"},
    "bindings/godot": {"support", "base", "engine", "nodes", "drawing", "shaders"},
    "bindings/lua": set(),
    "bindings/web": {"generated"},
}


def faults_in(path: Path) -> list[str]:
    name = path.relative_to(ROOT).as_posix()
    folder = next((each for each in ARROWS if name.startswith(each + "/")), None)
    if folder is None:
        return [f"{name}: its folder has no arrows in {Path(__file__).name}"]
    allowed = ARROWS[folder] | {Path(folder).name}
    text = path.read_text(encoding="utf-8")
    faults = [f"{name}: {folder} may not include {included}/"
              for included in re.findall(r'#include "([^/"]+)/', text) if included not in allowed]
    if folder == "src/render" and "/gl/" not in name and re.search(r'#include "(render/gl/|support/gl_)', text):
        faults.append(f"{name}: frame data may not know of OpenGL")
    return faults


def main() -> int:
    files = [path for top in ("include", "src", "support", "apps", "bindings")
             for path in sorted((ROOT / top).rglob("*.[ch]")) if "node_modules" not in path.parts]
    faults = [fault for path in files for fault in faults_in(path)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
