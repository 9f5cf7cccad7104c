# shellcheck shell=bash
# Sourced by a test whose arguments are CMAKE BUILD_DIR. Installs into $prefix, and enters the empty folder $work/home.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
DESTDIR='' "$1" --install "$2" --component pclens --prefix "$prefix" >/dev/null

export HOME=$work/home PATH=$prefix/bin:$PATH XDG_DATA_DIRS=$prefix/share:/usr/share LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME ZDOTDIR DEBUGINFOD_URLS
mkdir "$HOME"
cd "$HOME"

failures=0

# expect WHAT ACTUAL EXPECTED
expect() {
    if [[ $2 == "$3" ]]; then return; fi
    echo "FAIL: $1: got '$2', expected '$3'"
    failures=$((failures + 1))
}

finish() {
    exit $((failures > 0))
}

subcommands() {
    pclens --help | sed -n '/^Subcommands:/I,$ s/^  \([a-z]\+\) .*/\1/p'
}

# The names of the options in "pclens [SUBCOMMAND] --help", sorted.
options_in_help() {
    pclens "$@" --help | sed -nE 's/^ {2,10}(-[^ ]+(, +-[^ ]+)*).*/\1/p' | grep -oE -- '--?[A-Za-z][a-z-]*' | sort
}
