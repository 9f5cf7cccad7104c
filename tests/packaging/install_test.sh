#!/usr/bin/env bash
# Installs into a temporary prefix, and has the desktop's own tools read what is there.
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/packaging/installed.sh
source "$tests/packaging/installed.sh"
share=$prefix/share

printf 'main;work 7\n' >tiny.folded
expect 'the installed program' "$(pclens report tiny.folded --format csv 2>/dev/null | grep -c '^work,')" 1

entry() {
    sed -n "s/^$1=//p" "$share/applications/pclens.desktop"
}
expect 'the desktop entry' "$(desktop-file-validate "$share/applications/pclens.desktop" 2>&1 || echo invalid)" ''
expect 'its program' "$(command -v "$(entry Exec | cut -d' ' -f1)")" "$prefix/bin/pclens"
expect 'its icon' "$(ls "$share/icons/hicolor/scalable/apps")" "$(entry Icon).svg"

# Not among the tests' packages, since installing it makes apt download a catalogue at each update.
if command -v appstreamcli >/dev/null; then
    appstreamcli validate --no-net "$share"/metainfo/*.xml || expect 'the AppStream data' invalid valid
fi

# The system's types take part, since SQLite's must not win.
cp /usr/share/mime/packages/freedesktop.org.xml "$share/mime/packages"
PKGSYSTEM_ENABLE_FSYNC=0 update-mime-database "$share/mime"
type_of() {
    XDG_DATA_DIRS=$share gio info --attributes=standard::content-type "$1" | sed -n 's/.*content-type: //p'
}
pclens convert tiny.folded -o saved.pclens 2>/dev/null
cp saved.pclens renamed
{ head -c 68 renamed && printf '\0\0\0\0' && tail -c +73 renamed; } >other-database
printf 'PERFILE2\x68\0\0\0\0\0\0\0' | tee perf.data perf.data.old before.data >recording
for file in saved.pclens renamed; do expect "$file" "$(type_of $file)" application/x-pclens-session; done
for file in perf.data perf.data.old before.data recording; do expect $file "$(type_of $file)" application/x-perf-data; done
expect other-database "$(type_of other-database)" application/vnd.sqlite3
expect 'the types that pclens opens' "$(entry MimeType)" "$(type_of renamed);$(type_of recording);"

page=$(groff -man -Tascii -ww -P-cbou "$share/man/man1/pclens.1" 2>warnings)
expect "groff's warnings" "$(cat warnings)" ''
# The options that the page lists under a heading, and under the shared ones that it refers to there.
options_in_page() {
    local section group
    section=$(sed -n "/^ *$1\$/,/^ \{0,3\}[A-Za-z]/p" <<<"$page")
    sed -nE 's/^ {7}((-[A-Za-z-]+, )*--[a-z-]+).*/\1/p' <<<"$section" | tr -s ', ' '\n'
    sed -n 's/.*shared options under \(.*\)\./\1/p' <<<"$section" | sed 's/ and /\n/g' | while read -r group; do
        options_in_page "$group"
    done
}
expect 'a subcommand in --help' "$(subcommands | grep -cx report)" 1
expect "the window's options" "$(options_in_page OPTIONS | sort)" "$(options_in_help)"
for command in $(subcommands); do
    expect "the options of $command" "$({ options_in_page "   $command" && printf '%s\n' -h --help; } | sort)" \
        "$(options_in_help "$command")"
done

for part in README.md LICENSE docs; do
    expect "the manual's $part" "$(diff -qr "$tests/../$part" "$share/doc/pclens/$part" 2>&1)" ''
done
finish
