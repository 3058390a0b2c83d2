#!/usr/bin/env bash
# Compares the shared libraries' ABI with that of each release. With --record, keeps this one's and its headers.
set -euo pipefail
cd "$(dirname "$0")/.."

# Unoptimised and with no wide kernels, since only its debug information counts.
cmake -S . -B build/abi -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug -DUNDINE_PROGRAMS=OFF \
    -DUNDINE_AVX512=OFF >/dev/null
cmake --build build/abi | { grep -v '^\[' || true; }

# Fails on any change but new members that move no other. test_compatibility.py says which structs may have those.
compare() {
    local report status=0
    report=$(abidiff --no-added-syms --no-architecture --leaf-changes-only "$@") || status=$?
    local growth="summary: |^$|^'struct \w+' changed:"
    growth+="|^  type size changed|^  [0-9]+ data member insertion|^    '.*', at offset"
    if ((status != 0)) && { ((status != 4)) || grep -Eqv "$growth" <<<"$report"; }; then
        echo "$report" >&2
        return 1
    fi
}

version=$(sed -n 's/#define UNDINE_VERSION "\(.*\)"/\1/p' include/undine/base.h)
for library in libundine libundine_render libundine_scene; do
    abidw --suppressions tests/compatibility/private.abignore --exported-interfaces-only --drop-undefined-syms \
        --no-show-locs --no-comp-dir-path --no-corpus-path --no-elf-needed --short-locs "build/abi/$library.so" \
        >"build/abi/$library.abi"
    if [ "${1:-}" = --record ]; then
        cp -r include "build/abi/$library.abi" "tests/compatibility/$version"
    fi
    for recorded in tests/compatibility/*/"$library.abi"; do
        compare "$recorded" "build/abi/$library.abi"
        echo "$library keeps the ABI of $(basename "$(dirname "$recorded")")"
    done
done
