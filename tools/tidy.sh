#!/usr/bin/env bash
# Runs clang-tidy on one file, from the top of the tree. Headers are checked through the files that include them.
# A clean result is remembered under a hash of the file, the project headers that it includes, the checks and the tools.
set -euo pipefail

file=$1
tidy=${CLANG_TIDY:?run this through ./dev lint}
case $file in
*.h) exit 0 ;;
*.c) flags=(-- -std=gnu11) ;;
tests/programs/* | resources/*) flags=(-- -std=c++20) ;; # compiled by tests and scripts, not by CMake
*) flags=() ;;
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
key=$({ echo "$file"; "$tidy" --version; cat .clang-tidy cmake/Toolchain.cmake "$0"; with_headers; } | sha256sum)
stamp=$cache/${key%% *}
if [[ -e $stamp ]]; then exit 0; fi

# Prints the options that CMake compiles a file with, one to a line.
options_of() {
    jq -r --arg file "$1" 'first(.[] | select(.file == $file)).command' build/compile_commands.json |
        xargs printf '%s\n' | sed -e 1d -e '/^-o$/,$d' -e '/^-Werror$/d'
}

# Clang cannot read GCC's precompiled headers, so it gets its own. Most of a file's time would go into parsing them.
precompile() {
    local header=$1 options compiler
    compiler=$(dirname "$(realpath "$(command -v "$tidy")")")/clang++
    [[ -x $compiler ]] || return 1
    mapfile -t options < <(options_of "$header.cxx" | sed '/^-Winvalid-pch$/,$d')
    {
        flock 9
        [[ $header.clang -nt $header.gch ]] ||
            "$compiler" "${options[@]}" -w -fpch-instantiate-templates -x c++-header "$header" -o "$header.clang"
    } 9>"$header.lock"
}

if ((${#flags[@]} == 0)); then
    # A file that is compiled in a batch has the batch's options.
    unit=$(grep -rlF --include='unity_*.cxx' "\"$PWD/$file\"" "$PWD/build" || true)
    # Clang warns of a call inside libstdc++ 12's std::stable_sort. GCC still reports our own calls of what is deprecated.
    flags=(-- -Wno-unknown-warning-option -Wno-deprecated-declarations)
    while read -r option; do
        if [[ $option == -include ]]; then
            read -r header
            if precompile "$header"; then flags+=(-include-pch "$header.clang"); fi
        else
            flags+=("$option")
        fi
    done < <(options_of "${unit:-$PWD/$file}")
fi

if ! output=$("$tidy" --quiet "$file" "${flags[@]}" 2>&1); then
    echo "$output"
    exit 1
fi
mkdir -p "$cache"
touch "$stamp"
