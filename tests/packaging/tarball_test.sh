#!/usr/bin/env bash
# Makes the tarball's tree, moves it, and has the loader say where each library comes from.
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/packaging/installed.sh
source "$tests/packaging/installed.sh"

"$1" -D "prefix=$prefix" -P "$2/packaging/bundle.cmake"
tree="$work/a b:c"
mv "$prefix" "$tree"
mkdir new old decoys
ln -s "$tree/bin/pclens" link
printf 'main;work 7\n' >tiny.folded

# Neither folder has dot. In "old", glibc seems too old. perf only shows its environment.
ln -s "$(command -v getconf)" new
printf '#!/bin/sh\necho glibc 2.17\n' >old/getconf
printf '#!/bin/sh\nexport -p >environment\n' | tee new/perf >old/perf
chmod +x old/* new/perf
# What a cluster's modules may put first.
touch decoys/{libQt6Core.so.6,libstdc++.so.6,libz.so.1,libgvc.so.6}

for glibc in new old; do
    settings=("HOME=$HOME" "PATH=$HOME/$glibc" "LD_LIBRARY_PATH=$HOME/decoys")
    rm -f loaded.*
    env -i "${settings[@]}" LD_DEBUG=files LD_DEBUG_OUTPUT=loaded ./link plot graph tiny.folded -o $glibc.svg 2>errors
    expect "$glibc: the call graph" "$(grep -c '>work<' $glibc.svg)" 1
    expect "$glibc: complaints of the libraries" "$(grep -v '^note: ' errors)" ''

    # The launcher's shell and tools write there too, up to the last program that each process runs.
    loaded=$(for log in loaded.*; do
        if grep -q 'initialize program: .*lib/pclens/' "$log"; then
            tac "$log" | awk '/transferring control/ && ++programs == 2 { exit } sub(/.*calling init: /, "")'
        fi
    done)
    expect "$glibc: Qt's and dot's plugins" "$(grep -cE '/(libqoffscreen|libgvplugin_dot_layout)\.so' <<<"$loaded")" 2
    system=$(grep -vF "$tree/" <<<"$loaded" | sed 's|.*/||; s|[-.].*||' | sort -u | xargs || true)
    expect "$glibc: the system's libraries" "$system" "$(if [[ $glibc == new ]]; then echo ld libc libm; fi)"

    env -i "${settings[@]}" $glibc/perf
    mv environment expected
    env -i "${settings[@]}" ./link record -- /bin/true 2>/dev/null || true
    if [[ -f environment ]]; then # Where the kernel forbids recording, perf is not started.
        expect "$glibc: perf's environment" "$(cat environment)" "$(cat expected)"
    fi
done

licences=$tree/share/doc/pclens/licences
for package in libc6 qt6-wayland graphviz fonts-dejavu-core libsource-highlight-common libcli11-dev; do
    expect "the notice of $package" "$(cmp "$licences/$package" /usr/share/doc/$package/copyright 2>&1)" ''
done
finish
