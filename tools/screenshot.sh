#!/usr/bin/env bash
# Takes docs/screenshot.png of the built-in example. Needs build/pclens, xvfb, xauth, openbox, xdotool and imagemagick.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1500x860x24' "$0" --inside
fi

XDG_CONFIG_HOME=$(mktemp -d)
export XDG_CONFIG_HOME
trap 'jobs -p | xargs kill; rm -rf "$XDG_CONFIG_HOME"' EXIT
openbox &
sleep 1
"$root/build/pclens" "$root/resources/examples/stacks.pclens" &
sleep 3
xdotool key ctrl+2 sleep 1 key Down Down Up sleep 1 key ctrl+1 sleep 2
import -window "$(xdotool getactivewindow)" -strip "$root/docs/screenshot.png"
