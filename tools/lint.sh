#!/usr/bin/env bash
# Checks the format of C and GLSL, their linters, and the architecture's arrows. With --format, formats instead.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t c_files < <(find include src support apps bindings examples bench tests \
    \( -name '*.[ch]' -o -name '*.cpp' \) -not -path '*/generated/*' -not -path '*/node_modules/*' \
    -not -path 'tests/compatibility/*/include/*' | sort)
mapfile -t shaders < <(find src support apps bindings -name '*.glsl' -not -path '*/generated/*' | sort)
if [ "${1:-}" = --format ]; then
    exec clang-format -i "${c_files[@]}" "${shaders[@]}"
fi

echo "== generated files, format and arrows"
python3 tools/generate --check
clang-format --dry-run --Werror "${c_files[@]}" "${shaders[@]}"
python3 tools/check_includes.py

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
godot=$PWD/build/godot/interface
configure build/lint-clang -DCMAKE_C_COMPILER=clang -DUNDINE_GODOT="$([ ! -d "$godot" ] || echo "$godot")"
# The code for another host can be read only where that host's headers are.
plain=() apart=()
for file in "${c_files[@]}"; do
    if [[ $file == *.h || $file == *_windows.c ]]; then
        continue
    elif grep -qF "$PWD/$file" build/lint-clang/compile_commands.json; then
        plain+=("$file")
    elif [[ $file == tests/* ]]; then
        apart+=("$file")
    elif [[ $file == bindings/web/* ]]; then
        clang-tidy --quiet "$file" -- -std=c11 -Iinclude --target=wasm32 -ffreestanding 2> >(grep -v 'generated\.$' >&2)
    else
        echo "$file"
    fi
done > >(sed 's|/src/.*||; s|^|left out, for want of its host: |' | uniq)
# The analyser follows a tenth as many paths through each function as it would, or fewer if ANALYSER_NODES says so.
budget=(--extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang
    "--extra-arg=max-nodes=${ANALYSER_NODES:-22500}")
printf '%s\n' "${plain[@]}" |
    xargs -P "$(nproc)" -n 4 clang-tidy -p build/lint-clang --quiet "${budget[@]}" 2> >(grep -v 'generated\.$' >&2)
clang-tidy --quiet "${apart[@]}" -- -std=c11 -Iinclude 2> >(grep -v 'generated\.$' >&2)
printf '%s\n' "${c_files[@]}" | grep '_windows\.c$' | xargs -I FILE clang-tidy --quiet FILE -- -std=c11 -I. -Iinclude -Isrc -Iapps \
    --target=x86_64-w64-mingw32 2> >(grep -v 'generated\.$' >&2)
