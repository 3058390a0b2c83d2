#!/usr/bin/env bash
# Packs the npm package, and installs it from its tarball into build/web/site, beside the playground and the examples.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$PWD/build/web
# Debian's Emscripten does not find its own modules under another build of Node.js.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
# shellcheck disable=SC2086 # CMAKE_OPTIONS holds several
emcmake cmake -S . -B "$folder/wasm" -G Ninja --log-level=WARNING -DCMAKE_C_FLAGS=-msimd128 -DUNDINE_PROGRAMS=OFF \
    -DUNDINE_INSTALL=OFF -DUNDINE_SHARED=OFF ${CMAKE_OPTIONS:-} 2> >(grep -v '^configure:' >&2)
cmake --build "$folder/wasm" --target undine_web | { grep -v '^\[' || true; }

rm -rf "$folder/compiled" "$folder/package" "$folder/site"
mkdir -p "$folder/package" "$folder/site/node_modules"
(cd bindings/web && npx --no-install tsc --outDir "$folder/compiled")
mv "$folder/compiled/src" "$folder/package/dist"
cp "$folder"/wasm/undine.{js,wasm} "$folder/package/dist"
cp bindings/web/package.json LICENSE "$folder/package"
cp docs/web.md "$folder/package/README.md"
tarball=$(cd build && npm pack --silent "$folder/package")

cp "$folder"/compiled/playground/*.js bindings/web/playground/index.html examples/web/* "$folder/site"
echo '{ "private": true, "type": "module" }' >"$folder/site/package.json"
(cd "$folder/site" && npm install --silent --offline --no-audit --no-fund --legacy-peer-deps "../../$tarball")
ln -s ../../../../bindings/web/node_modules/three "$folder/site/node_modules/three"
echo "The package is build/$tarball"
