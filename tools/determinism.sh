#!/usr/bin/env bash
# Builds the core for other compilers and platforms, and compares the hashes that each gives with the expected ones.
# The Windows build is of all but the viewer, and its command is tested too. Those named in SKIPPED are left out;
# `windows-programs` leaves only the core of that one.
set -euo pipefail
cd "$(dirname "$0")/.."

is_skipped() {
    [[ " ${SKIPPED:-} " == *" $1 "* ]]
}

# check NAME RUNNER CMAKE_OPTION...
check() {
    local name=$1 runner=$2 folder=build/determinism/$1
    shift 2
    if is_skipped "$name"; then
        return
    fi
    mkdir -p "$folder"
    # shellcheck disable=SC2086 # CMAKE_OPTIONS holds several
    if ! { cmake -S . -B "$folder" -G Ninja -DUNDINE_CORE_ONLY=ON -DUNDINE_TESTS=ON -DUNDINE_SHARED=OFF \
        -DUNDINE_WARNINGS_AS_ERRORS=ON ${CMAKE_OPTIONS:-} "$@" &&
        cmake --build "$folder"; } >"$folder/log" 2>&1; then
        cat "$folder/log" >&2
        exit 1
    fi
    local program
    program=$(find "$folder" -maxdepth 1 -name 'undine_hashes*')
    # shellcheck disable=SC2086 # the runner is a command with arguments, or nothing
    if $runner "$program" 2>"$folder/errors" | tr -d '\r' | diff tests/determinism/expected.txt -; then
        printf '%-16s the same, with %s\n' "$name" "$(tail -n 1 "$folder/errors" | tr -d '\r')"
    else
        printf '%-16s DIFFERS\n' "$name"
        cat "$folder/errors" >&2
        return 1
    fi
}

toolchain() {
    echo "-DCMAKE_TOOLCHAIN_FILE=$PWD/cmake/toolchains/$1.cmake"
}

export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' WINEPREFIX=$PWD/build/determinism/wine
node="node --no-warnings --experimental-wasi-unstable-preview1 tests/determinism/run_wasi.mjs"

windows_programs=(-DUNDINE_CORE_ONLY=OFF -DUNDINE_SHARED=ON)
if is_skipped windows || is_skipped windows-programs; then
    windows_programs=()
fi

# In two lanes, since running the program takes one core.
{
    check gcc "" -DCMAKE_C_COMPILER=gcc
    check clang-native "" -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS=-march=native
    check windows wine "$(toolchain windows)" "${windows_programs[@]}"
    check wasm "$node" "$(toolchain wasi)"
} &
trap 'wait' EXIT
check arm64 qemu-aarch64 "$(toolchain arm64)"
check gcc-debug "" -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug
wait $!
if [ ${#windows_programs[@]} -gt 0 ]; then
    UNDINE_BUILD=build/determinism/windows PYTHONDONTWRITEBYTECODE=1 xvfb-run -a python3 tests/install/test_windows.py
fi
