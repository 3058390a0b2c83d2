#!/usr/bin/env bash
# Packs the Godot addon with its Linux and Windows libraries, and the demo project with that addon in it.
set -euo pipefail
cd "$(dirname "$0")/.."

read -ra godot <<<"${GODOT:-godot}"
root=$PWD
folder=$root/build/godot
mkdir -p "$folder/interface"
if ! (cd "$folder" && "${godot[@]}" --headless --quiet --dump-gdextension-interface); then
    echo "The addon is built against Godot's own header. Name Godot 4.6 or later: make godot GODOT='COMMAND'" >&2
    exit 1
fi
cmake -E copy_if_different "$folder/gdextension_interface.h" "$folder/interface"

# build NAME CMAKE_OPTION...
build() {
    # shellcheck disable=SC2086 # CMAKE_OPTIONS holds several
    cmake -S . -B "$folder/$1" -G Ninja --log-level=WARNING -DUNDINE_GODOT="$folder/interface" -DUNDINE_PROGRAMS=OFF \
        -DUNDINE_SHARED=OFF -DUNDINE_INSTALL=OFF -DCMAKE_SHARED_LINKER_FLAGS="-s -static-libgcc" \
        ${CMAKE_OPTIONS:-} "${@:2}"
    cmake --build "$folder/$1" --target undine_godot | { grep -v '^\[' || true; }
}

build linux
build windows -DCMAKE_TOOLCHAIN_FILE="$root/cmake/toolchains/windows.cmake"

addon=$folder/demo/addons/undine
mkdir -p "$addon/bin" "$folder/demo/.godot"
cp bindings/godot/demo/* "$folder/demo"
cp bindings/godot/addon/* LICENSE "$addon"
cp docs/godot.md "$addon/README.md"
# An editor that has the old ones open must not see them change under it.
cp --remove-destination "$folder/linux/libundine_godot.so" "$folder/windows/libundine_godot.dll" "$addon/bin"
echo res://addons/undine/undine.gdextension >"$folder/demo/.godot/extension_list.cfg"
(cd "$folder/demo" && cmake -E tar cf "$root/build/undine-godot.zip" --format=zip addons)
echo "The addon is build/undine-godot.zip. To open the demo: ${godot[*]} --editor --path build/godot/demo"
