#!/usr/bin/env bash
# Checks the format, the linters, the types and the architecture's arrows. With --format, formats instead.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t c_files < <(find include src support apps examples bench tests -name '*.[ch]' -not -path '*/generated/*' | sort)
mapfile -t shaders < <(find src apps -name '*.glsl' -not -path '*/generated/*' | sort)
if [ "${1:-}" = --format ]; then
    exec clang-format -i "${c_files[@]}" "${shaders[@]}"
fi

echo "== generated files, format and arrows"
python3 tools/generate --check
clang-format --dry-run --Werror "${c_files[@]}" "${shaders[@]}"
python3 tools/check_includes.py

echo "== Python and shell"
flake8 --max-line-length 120 tools tests
mypy --strict --no-error-summary --cache-dir build/mypy tools/check_includes.py tools/generate/*.py
shellcheck tools/*.sh .ci/run

# Only gcc finds more when it optimises.
declare -A optimisation=([gcc]=-O3 [clang]=-O0)
for compiler in gcc clang; do
    echo "== $compiler, with warnings as errors"
    cmake -S . -B "build/lint-$compiler" -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER="$compiler" \
        -DUNDINE_WARNINGS_AS_ERRORS=ON -DUNDINE_BENCH=ON -DCMAKE_C_FLAGS_RELEASE="${optimisation[$compiler]} -DNDEBUG" >/dev/null
    cmake --build "build/lint-$compiler" -- -k 0 | { grep -v '^\[' || true; }
done

echo "== clang-tidy"
printf '%s\n' "${c_files[@]}" | grep '\.c$' |
    xargs -P "$(nproc)" -n 4 clang-tidy -p build/lint-clang --quiet 2> >(grep -v 'generated\.$' >&2)
