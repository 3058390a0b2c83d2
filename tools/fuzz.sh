#!/usr/bin/env bash
# Runs libFuzzer on each parser, or on those that are named, for some seconds each: fuzz.sh SECONDS [PARSER...]
# What it learns and what it finds stay in build/fuzz/PARSER.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=$1
parsers=("${@:2}")
[ ${#parsers[@]} -gt 0 ] || parsers=(scene edits points grid buoy words snapshot bake)

cmake -S . -B build/fuzz -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=clang -DUNDINE_TESTS=ON -DUNDINE_SHARED=OFF \
    -DUNDINE_SANITIZE=address,undefined,fuzzer-no-link -DCMAKE_C_FLAGS_RELEASE=-O1 -DUNDINE_AVX512=OFF >/dev/null
cmake --build build/fuzz --target undine_fuzz | { grep -v '^\[' || true; }

# fuzz SECONDS PARSER
fuzz() {
    local starts=()
    [ ! -d "tests/fuzz/corpus/$2" ] || starts+=("$PWD/tests/fuzz/corpus/$2")
    [ "$2" != scene ] || starts+=("$PWD/scenes" "$PWD/tests/faults")
    mkdir -p "build/fuzz/$2/learnt"
    cd "build/fuzz/$2"
    if ! UNDINE_FUZZ=$2 ../undine_fuzz learnt "${starts[@]}" -max_total_time="$1" -max_len=4096 -len_control=20 -timeout=25 \
        -malloc_limit_mb=1024 >log 2>&1; then
        tail -n 60 log >&2
        return 1
    fi
    printf '%-10s %s\n' "$2" "$(tail -n 1 log)"
}

export -f fuzz
# shellcheck disable=SC2016 # the inner shell expands them
printf '%s\n' "${parsers[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$0" "$1"' "$seconds"
