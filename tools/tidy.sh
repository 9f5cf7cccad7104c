#!/usr/bin/env bash
# Runs clang-tidy on one file, from the top of the tree. Headers are checked through the files that include them.
# A clean result is remembered under a hash of the file, the project headers that it includes, the checks and the tools.
set -euo pipefail

file=$1
tidy=${CLANG_TIDY:-clang-tidy}
case $file in
*.h) exit 0 ;;
*.c) flags=(-- -std=gnu11) ;;
tests/programs/* | resources/*) flags=(-- -std=c++20) ;; # compiled by tests and scripts, not by CMake
*) flags=(-p build --extra-arg=-Wno-unknown-warning-option) ;;
esac

with_headers() {
    local -A seen=()
    local queue=("$file") next
    while ((${#queue[@]})); do
        next=${queue[0]}
        queue=("${queue[@]:1}")
        if [[ -n ${seen[$next]:-} || ! -f $next ]]; then continue; fi
        seen[$next]=1
        cat "$next"
        mapfile -t -O "${#queue[@]}" queue < <(sed -n 's/^#include "\(.*\)".*/\1/p' "$next")
    done
}

cache=${XDG_CACHE_HOME:-$HOME/.cache}/pclens-tidy
key=$({ echo "$file"; "$tidy" --version; cat .clang-tidy cmake/*.cmake "$0"; with_headers; } | sha256sum)
stamp=$cache/${key%% *}
if [[ -e $stamp ]]; then exit 0; fi

if ! output=$("$tidy" --quiet "$file" "${flags[@]}" 2>&1); then
    echo "$output"
    exit 1
fi
mkdir -p "$cache"
touch "$stamp"
