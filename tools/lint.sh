#!/usr/bin/env bash
# Checks the format, the linters, the types and the architecture's arrows. With --format, formats instead.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t c_files < <(find include src support apps bindings examples bench tests \
    \( -name '*.[ch]' -o -name '*.cpp' \) -not -path '*/generated/*' -not -path '*/node_modules/*' | sort)
mapfile -t shaders < <(find src support apps bindings -name '*.glsl' -not -path '*/generated/*' | sort)
if [ "${1:-}" = --format ]; then
    exec clang-format -i "${c_files[@]}" "${shaders[@]}"
fi

echo "== generated files, format and arrows"
python3 tools/generate --check
clang-format --dry-run --Werror "${c_files[@]}" "${shaders[@]}"
python3 tools/check_includes.py

echo "== Python, JavaScript and shell"
flake8 --max-line-length 120 --exclude node_modules tools tests
(cd tests/mcp && npx --no-install eslint .)
mypy --strict --no-error-summary --cache-dir build/mypy tools/check_includes.py tools/generate/*.py
shellcheck tools/*.sh .ci/run

# configure FOLDER CMAKE_OPTION...
configure() {
    cmake -S . -B "$1" -G Ninja --log-level=WARNING -DUNDINE_TESTS=ON -DUNDINE_BENCH=ON -DUNDINE_WARNINGS_AS_ERRORS=ON \
        "${@:2}" >/dev/null
}

# GCC_BUILD names a folder in which it has already built most of this.
echo "== gcc, with warnings as errors"
configure "${GCC_BUILD:=build/lint-gcc}"
cmake --build "$GCC_BUILD" -- -k 0 | { grep -v '^\[' || true; }

echo "== clang-tidy, with clang's warnings"
configure build/lint-clang -DCMAKE_C_COMPILER=clang
# The analyser follows a tenth as many paths through each function as it would.
budget=(--extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg=max-nodes=22500)
printf '%s\n' "${c_files[@]}" | grep -v '\.h$\|_windows\.c$\|^tests/install/' |
    xargs -P "$(nproc)" -n 4 clang-tidy -p build/lint-clang --quiet "${budget[@]}" 2> >(grep -v 'generated\.$' >&2)
clang-tidy --quiet tests/install/*.c -- -std=c11 -Iinclude 2> >(grep -v 'generated\.$' >&2)
printf '%s\n' "${c_files[@]}" | grep '_windows\.c$' | xargs -I FILE clang-tidy --quiet FILE -- -std=c11 -I. -Iinclude -Isrc -Iapps \
    --target=x86_64-w64-mingw32 2> >(grep -v 'generated\.$' >&2)
