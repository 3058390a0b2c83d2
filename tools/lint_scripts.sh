#!/usr/bin/env bash
# The linters and type checkers of every language but C. With --format, formats those that have a formatter instead.
set -euo pipefail
cd "$(dirname "$0")/.."

web_tools=bindings/web/node_modules/.bin
scripts=(bindings/web/{src,playground,eslint.config.js} examples/web tests/engines/web)
prettier=("$web_tools/prettier" --print-width 120 --log-level warn "${scripts[@]}" '!**/generated/**' '!**/*.html')
if [ "${1:-}" = --format ]; then
    exec "${prettier[@]}" --write
fi

echo "== Python and shell"
flake8 --max-line-length 120 --exclude node_modules tools tests
mypy --strict --no-error-summary --cache-dir build/mypy tools/check_includes.py tools/generate/*.py
shellcheck tools/*.sh .ci/run

echo "== TypeScript and JavaScript"
"${prettier[@]}" --check
"$web_tools/tsc" --noEmit --project bindings/web
"$web_tools/eslint" --config bindings/web/eslint.config.js "${scripts[@]}" tests/mcp/*.js

echo "== C#"
mkdir -p build/lint
csharp=(mcs -warn:4 -warnaserror -langversion:7 -debug)
"${csharp[@]}" -noconfig -unsafe -target:library -out:build/lint/Undine.dll -recurse:'bindings/csharp/*.cs'
for program in examples/csharp/Crate.cs tests/bindings/BindingTest.cs; do
    "${csharp[@]}" -r:build/lint/Undine.dll "-out:build/lint/$(basename "$program" .cs).exe" "$program"
done
gendarme --quiet --config tools/gendarme.xml --severity medium+ --console build/lint/*.{dll,exe}

echo "== Lua"
luacheck --quiet examples/lua tests/bindings/*.lua
# Debian has no type checker for Lua, and conda-forge has.
PATH=$PATH:$PWD/build/lint/lua/bin
if ! command -v lua-language-server >/dev/null && command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$PWD/build/lint/lua" --channel conda-forge lua-language-server >/dev/null
fi
if command -v lua-language-server >/dev/null; then
    lua-language-server --check "$PWD/examples/lua" --configpath "$PWD/bindings/lua/luarc.json" \
        --logpath "$PWD/build/lint" | tr '\r' '\n' | grep -v '^ *$\|^[>=]\|^Initializing'
else
    echo "Lua's types are not checked, since there is neither lua-language-server nor micromamba." >&2
fi
