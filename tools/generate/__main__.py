"""Writes all that follows from schema/, the public headers and the list of shader programs.

With --check, writes nothing and fails if a file is stale.
"""
import sys
from pathlib import Path

import c_code
import csharp
import json_schema
import lua
import programs
import reference
import typescript
from api import read_api
from model import Table, load_constants, load_tables

ROOT = Path(__file__).resolve().parents[2]
LIBRARY_FOLDERS = {"core": "settings", "scene": "scene", "render": "render"}


def bindings(tables: dict[str, Table], generated: dict[str, str]) -> dict[str, str]:
    headers = {path.stem: path.read_text(encoding="utf-8") for path in (ROOT / "include/undine").glob("*.h")}
    headers.update({Path(name).stem: text for name, text in generated.items() if name.startswith("include/")})
    api = read_api(dict(sorted(headers.items())), tables)
    return {"bindings/csharp/generated/Native.cs": csharp.source(api, tables),
            "bindings/lua/generated/records.c": lua.records(api),
            "bindings/lua/types/generated/settings.lua": lua.annotations(api, tables),
            "bindings/web/src/generated/types.ts": typescript.types(api, tables),
            "bindings/web/src/generated/native.ts": typescript.native(api),
            "bindings/web/generated/exports.json": typescript.exports(api),
            "bindings/web/generated/layouts.h": typescript.layout_checks(api)}


def outputs() -> dict[str, str]:
    tables = load_tables(ROOT / "schema")
    constants = load_constants(ROOT / "schema" / "constants.toml")
    files = {table.header: c_code.header(table) for table in tables.values()}
    for library, folder in LIBRARY_FOLDERS.items():
        owned = [table for table in tables.values() if table.library == library]
        files[f"src/{folder}/generated/tables.c"] = c_code.descriptors(owned)
    for folder, public in (("include/undine", True), ("src/render", False)):
        files[f"{folder}/generated/constants.h"] = c_code.constants_header([c for c in constants if c.public == public])
    files["src/render/shaders/generated/constants.glsl"] = c_code.constants_glsl(constants)
    files["src/render/generated/programs.h"] = programs.header(programs.load_programs())
    files["src/render/generated/programs.c"] = programs.source(programs.load_programs())
    files["docs/scene.schema.json"] = json_schema.document(tables)
    files["docs/settings.md"] = reference.page(tables)
    return files | bindings(tables, files)


def main(check_only: bool) -> int:
    stale = {name: text for name, text in outputs().items()
             if not (ROOT / name).exists() or (ROOT / name).read_text(encoding="utf-8") != text}
    for name, text in stale.items():
        if check_only:
            print(f"{name} is stale: run make generate", file=sys.stderr)
        else:
            (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / name).write_text(text, encoding="utf-8")
    return 1 if stale and check_only else 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv[1:]))
