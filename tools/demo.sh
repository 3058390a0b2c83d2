#!/usr/bin/env bash
# Opens the island in the viewer or, where no window opens, draws it.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && build/undine view island; then
    exit 0
fi
echo "There is no window to show the island in, so here are pictures. Without a GPU each takes about a minute."
for camera in air cove; do
    build/undine render island --camera $camera --size 960x540 -o build/demo_$camera.png
    echo "Wrote $PWD/build/demo_$camera.png"
done
echo "'build/undine --help' shows what else the command does."
