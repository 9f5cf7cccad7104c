#!/bin/bash
# Usage: extract.sh LUPDATE FOLDER
# Brings the .ts files in FOLDER up to date with the texts in this tree. New texts are left unfinished.
set -euo pipefail
export LC_ALL=C

lupdate=$1
folder=$(realpath "$2")
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mapfile -t window < <(find app widgets -path app/cli -prune -o \( -name '*.cpp' -o -name '*.h' \) -print | sort)
mapfile -t core < <(find core -name '*.cpp' -o -name '*.h' | sort)

if grep -nP '(?<!#define )PCLENS_TEXT\(\s*[^"\s]' "${core[@]}" "${window[@]}" >&2; then
    echo "PCLENS_TEXT takes only string literals." >&2
    exit 1
fi

# lupdate knows neither PCLENS_TEXT nor JSON, so their texts go into a file of its own macros.
literal='"(\\.|[^"\\])*"'
{
    grep -hzoP "PCLENS_TEXT\\(\\s*\\K($literal\\s*)+" "${core[@]}" "${window[@]}"
    grep -hzoP "\"(title|description|meaning)\":\\s*\\K$literal" resources/*.json
} | xargs -0 printf 'QT_TRANSLATE_NOOP("core", %s);\n' >"$scratch/core.cpp"
grep -hzoP "PCLENS_PLURAL\\(\\K$literal" "${core[@]}" |
    xargs -0 printf 'QT_TRANSLATE_N_NOOP("core", %s);\n' >"$scratch/plurals.cpp"
window+=("$scratch/plurals.cpp")

options=(-silent -no-obsolete -locations none -disable-heuristic sametext -disable-heuristic similartext -I .)
"$lupdate" "${options[@]}" "${window[@]}" "$scratch/core.cpp" -ts "$folder/pclens_de.ts" "$folder/pclens_zh_CN.ts"
"$lupdate" "${options[@]}" -pluralonly "${window[@]}" -ts "$folder/pclens_en.ts"
