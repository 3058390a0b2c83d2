#!/usr/bin/env bash
# Installs whatever is missing of the named groups of packages, on Debian or Ubuntu. Elsewhere it names them.
set -euo pipefail

tools="gcc libc6-dev make cmake ninja-build"
declare -A groups=(
    [build]="$tools libgl-dev libegl-dev libjsmn-dev libstb-dev libtinyexr-dev libassimp-dev libtiff-dev
             g++ libglfw3-dev libimgui-dev liblua5.4-dev libvulkan-dev"
    [draw]="libegl1 libegl-mesa0 libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core ffmpeg"
    [test]="glslang-tools libcmocka-dev python3 xvfb xdotool libode-dev libenet-dev nodejs npm git pkg-config
            locales lua5.4 mono-mcs mono-runtime"
    [node]="nodejs npm"
    [web]="emscripten python3"
    [engines]="chromium mesa-vulkan-drivers vulkan-validationlayers xauth"
    [abi]="abigail-tools"
    [fuzz]="clang libclang-rt-dev"
    [translate]="python3 python3-tomli glslang-tools spirv-cross spirv-tools"
    [windows]="gcc-mingw-w64-x86-64-win32"
    [gallery]="imagemagick"
    [bench]="libfftw3-dev pkg-config"
    [lint]="clang clang-format clang-tidy shellcheck python3 python3-tomli flake8 mypy mingw-w64-x86-64-dev
            lua-check gendarme"
    [cross]="$tools clang lld gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64-win32 wine
             wine64 wasi-libc libclang-rt-dev-wasm32 nodejs xvfb xauth python3"
)

wanted=()
for group in "$@"; do
    read -ra packages -d '' <<<"${groups[$group]}" || true
    wanted+=("${packages[@]}")
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the next step fails, install your system's equivalents of:" >&2
    echo "  ${wanted[*]}" >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    # Other builds of Node.js bring their own npm.
    [[ $package == npm ]] && command -v npm >/dev/null && continue
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

as_root=()
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq || echo "Some package lists could not be refreshed; trying with the others." >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
