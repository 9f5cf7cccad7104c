#!/usr/bin/env bash
# Takes the pictures of the README and the tutorial, by pressing the tutorial's keys in a display of its own. Needs
# build/pclens (or $PCLENS), xvfb, xauth, openbox, xdotool and imagemagick. On a busy machine, raise $PAUSE.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24 -dpi 96' "$0" --inside
fi

pclens=${PCLENS:-$root/build/pclens}
pause=${PAUSE:-1.5}
home=$(mktemp -d)
export HOME=$home XDG_RUNTIME_DIR=$home LC_ALL=C.UTF-8 QT_QPA_PLATFORM=xcb
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME XDG_CURRENT_DESKTOP QT_QPA_PLATFORMTHEME LANGUAGE
trap 'jobs -p | xargs -r kill; wait; rm -rf "$home"' EXIT
openbox >/dev/null &
sleep "$pause"

open_example() {
    # Each window starts without the settings and the unsaved work of the one before.
    XDG_CONFIG_HOME=$home/$1 XDG_DATA_HOME=$home/$1 "$pclens" "$root/resources/examples/$1.pclens" &
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "^$1.pclens")
}

resize() {
    xdotool windowsize "$window" "$1" "$2" windowmove "$window" 0 0 mousemove 1599 999 sleep "$pause"
}

press() {
    local key
    for key in "$@"; do xdotool key "$key" sleep "$pause"; done
}

write() {
    xdotool type "$1"
    sleep "$pause"
}

# A palette of 256 colours makes a picture a third of the size.
shoot() {
    sleep "$pause"
    import -window "$window" miff:- | convert - +dither -colors 256 -strip -quality 95 "PNG8:$root/docs/$1.png"
}

mkdir -p "$root/docs/pictures"
open_example stacks
resize 1480 930
shoot screenshot

resize 1280 720
press ctrl+p
write chase
press Return
shoot pictures/code

press ctrl+m
write 'cpu-clock{divide} / cpu-clock'
press alt+n
write dividing
press Return ctrl+p
write dividing
press Return ctrl+p
write 'flame graph'
press Return
shoot pictures/flame

open_example comparison
resize 1280 480
shoot pictures/compare
