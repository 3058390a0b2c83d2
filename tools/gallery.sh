#!/usr/bin/env bash
# Draws the gallery's shots, or those that are named, into build/gallery.
set -euo pipefail
cd "$(dirname "$0")/.."

declare -A shots=(
    [open_sea]="ocean"
    [sunset]="ocean --time 120.5 --set sun.elevation=5 --set sun.azimuth=200 --set main.position=0,1.5,0 --set main.target=-20,-1.5,-45 --set main.exposure=0.25"
    [storm]="storm --time 127 --set main.position=0,2.1,0 --set main.target=-20,0,-45"
    [shallows]="shallows"
    [lake]="lake"
    [underwater]="shallows --camera diver"
    [waterline]="shallows --camera waterline"
    [night]="harbour --camera dinghy --set sun.elevation=-3.5 --set sky.clouds=0.7 --set rain=0.8"
    [beach]="beach --time 82.7"
    [beach_above]="beach --time 34 --camera above"
    [river]="river --time 3"
    [island]="island --time 4"
    [island_views]="island --time 4 --camera"
    [boats]="boats --time 6"
    [wake]="wake --time 40"
    [toy]="toy --time 4"
    [weather]="weather --time 10:70:12"
    [tiers]="--size 640x360 --quality"
    [aerial]="ocean --time 20 --camera aerial"
)

names=("$@")
[ $# -gt 0 ] || names=("${!shots[@]}")
mkdir -p build/gallery docs/pictures
for name in "${names[@]}"; do
    read -ra words <<<"${shots[$name]}"
    if [[ $name == island_views ]]; then
        views=()
        for camera in cove beach jetty mouth river lake open_sea; do
            views+=("build/gallery/island_$camera.png")
            build/undine render "${words[@]}" $camera --size 1280x720 -o "${views[-1]}"
        done
        montage "${views[@]:0:6}" -tile 3x -geometry 640x360+2+2 "build/gallery/$name.png"
    elif [[ $name == tiers ]]; then
        views=()
        for view in {low,high}_{open_sea,shallows,beach}; do
            views+=("build/gallery/tier_$view.png")
            read -ra scene <<<"${shots[${view#*_}]}"
            build/undine render "${scene[@]}" "${words[@]}" "${view%%_*}" -o "${views[-1]}"
        done
        montage "${views[@]}" -tile 3x -geometry +2+2 "build/gallery/$name.png"
    elif [[ ${shots[$name]} == *:* ]]; then
        build/undine render "${words[@]}" --size 640x360 -o "build/gallery/${name}_%04d.png"
        montage "build/gallery/${name}"_*.png -tile 3x -geometry +2+2 "build/gallery/$name.png"
    else
        build/undine render "${words[@]}" --size 1280x720 -o "build/gallery/$name.png"
    fi
    echo "build/gallery/$name.png"
done

# The small copies that the docs show.
for name in "${names[@]}"; do
    convert "build/gallery/$name.png" -resize 960x540 -strip -quality 84 "docs/pictures/$name.jpg"
done
