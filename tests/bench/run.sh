#!/usr/bin/env bash
# Measures what docs/performance.md lists: run.sh BUILD DIR [PART...]. The inputs are made in DIR, and kept.
# The parts are open, scale, growth, branches, text, window and threads. It exits with 1 if a target is missed.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "$1")
pclens=$build/pclens
window=$build/tests/bench/window_bench
mkdir -p "$2"
cd "$2"
shift 2
export DEBUGINFOD_URLS='' XDG_CONFIG_HOME=$PWD/config LC_ALL=C.UTF-8
missed=0

# The median of five runs of a command, with its input in the page cache.
seconds() {
    hyperfine -N --style none --warmup 1 --runs 5 --export-json times.json "$(printf '%q ' "$@")" 2>/dev/null
    jq '.results[0].median' times.json
}

peak_mib() {
    /usr/bin/time -f %M -o peak.txt "$@" >/dev/null 2>&1
    echo $(($(cat peak.txt) / 1024))
}

bytes() {
    stat -L -c %s "$1"
}

# judge WHAT A B RELATION LIMIT prints A / B beside its target.
judge() {
    awk -v what="$1" -v a="$2" -v b="$3" -v relation="$4" -v limit="$5" 'BEGIN {
        met = relation == "<=" ? a / b <= limit : a / b >= limit
        printf "%-58s %8.3g / %-8.3g = %7.2f %s %-4s %s\n", what, a, b, a / b, relation, limit, met ? "" : "MISSED"
        exit !met }' || missed=1
}

open() {
    local name report line_time
    for name in flat stacks dwarf; do
        report=("$pclens" report --no-inline --format csv)
        [[ $name == flat ]] || report+=(--inclusive)
        line_time=$(seconds "${report[@]}" $name.data)
        judge "$name: first table in the window / command line (s)" \
            "$(seconds "$window" first-table $name.data)" "$line_time" '<=' 1.5
        "$pclens" convert $name.data -o $name.pclens 2>/dev/null
        judge "$name: session / recording (bytes)" "$(bytes $name.pclens)" "$(bytes $name.data)" '<=' 0.25
        judge "$name: session / recording (s)" "$(seconds "${report[@]}" $name.pclens)" "$line_time" '<=' 1
    done
}

samples() {
    "$pclens" report "$1" --by module --format json 2>/dev/null | jq '.metrics[0].samples'
}

scale() {
    local report=("$pclens" report --no-inline) most cap
    most=$(awk -v a="$(samples flat.data)" -v b="$(samples tenth.data)" 'BEGIN { printf "%.1f", 1.1 * a / b }')
    judge "flat / tenth (s)" "$(seconds "${report[@]}" flat.data)" "$(seconds "${report[@]}" tenth.data)" '<=' "$most"
    judge "flat / tenth (MiB)" "$(peak_mib "${report[@]}" flat.data)" "$(peak_mib "${report[@]}" tenth.data)" '<=' "$most"
    cap=$(($(bytes dwarf.data) / 2))
    if prlimit --data=$cap "${report[@]}" --inclusive dwarf.data >/dev/null 2>&1; then
        echo "dwarf: opens with its data segment limited to $((cap >> 20)) MiB, half the file"
    else
        echo "dwarf: does not open with its data segment limited to half the file: MISSED"
        missed=1
    fi
}

branches() {
    local report=("$pclens" report --by branch --top 25 branches.data)
    judge "a million samples of 32 branches (s)" "$(seconds "${report[@]}")" 1 '<=' 3
    judge "a million samples of 32 branches (MB)" "$(peak_mib "${report[@]}")" 0.954 '<=' 500
}

text() {
    local file
    for file in script.txt stacks.folded callgrind.out onednn.log values.csv v8.cpuprofile speedscope.json firefox.json; do
        judge "$file (MB / s)" $(($(bytes $file) / 1000000)) "$(seconds "$pclens" report --by module $file)" '>=' 100
    done
    for file in stat.txt stat.csv stat.json; do
        judge "$file (MB / s)" $(($(bytes $file) / 1000000)) "$(seconds "$pclens" report --by module $file)" '>=' 200
    done
    "$window" summary
}

window() {
    local file
    "$window" changes flat.data 16 50 || missed=1
    for file in stacks.data nodes.folded; do
        "$window" changes $file 100 100 calls callers flame code || missed=1
        "$window" changes $file inf inf overview profile mix states || missed=1
    done
    "$window" changes functions.folded || missed=1
}

threads() {
    local draw=("$pclens" plot threads -f -o threads.png)
    judge "a million switches: plot threads (s)" "$(seconds "${draw[@]}" switches.data)" 1 '<=' 2
    judge "a million switches: plot threads (MiB)" "$(peak_mib "${draw[@]}" switches.data)" 1 '<=' 500
    "$window" changes switches.data || missed=1
}

# cost INPUT COMMAND... prints the seconds of CPU time and the MiB of one run, or nothing if the input is refused. The
# files of a folder are merged.
cost() {
    local files=("$1")
    [[ -d $1 ]] && files=("$1"/*)
    [[ $3 == compare ]] && files=("${files[@]/#/old=}" "${files[@]/#/new=}")
    shift
    /usr/bin/time -f '%U %S %M' -o cost.txt "$@" "${files[@]}" >/dev/null 2>&1 || return 0
    awk '{ print $1 + $2, $3 / 1024 }' cost.txt
}

# grows NAME COMMAND... holds the cost for ten times the input to 15 times as much.
grows() {
    local name=$1 small large
    shift
    read -ra small <<<"$(cost "growth/$name.1" "$@")"
    ((${#small[@]})) || return 0
    read -ra large <<<"$(cost "growth/$name.10" "$@")"
    judge "$name: ${*:2:4} (s)" "${large[0]:-1e9}" "${small[0]}" '<=' 15
    judge "$name: ${*:2:4} (MiB)" "${large[1]:-1e9}" "${small[1]}" '<=' 15
}

growth() {
    local file name command words
    for file in growth/*.1; do
        name=$(basename "$file" .1)
        for command in 'report --by '{module,function,file,line,pc,class,thread,process,source,label,cpu,time} \
            'report --inclusive' 'report --over thread' 'report --prune 1' explain stats compare \
            'plot '{flame,graph,ratio,mix,histogram,threads,flame-chart}' -f -o out.png' \
            'convert -f -o out.'{folded,pb.gz,pclens}; do
            read -ra words <<<"$command"
            grows "$name" "$pclens" "${words[@]}"
        done
    done
    file=growth/callgrind-functions.10
    judge "100,000 functions of Callgrind in the window (s)" "$(seconds "$window" first-table $file)" 1 '<=' 1
    judge "100,000 functions of Callgrind in the window (MiB)" "$(peak_mib "$window" first-table $file)" 1 '<=' 381
}

"$here/inputs.sh" "$pclens" "${PCLENS_BENCH_SCALE:-1}"
(($#)) || set -- open scale growth branches text window threads
for part; do
    case $part in
    open) open ;;
    scale) scale ;;
    growth) growth ;;
    branches) branches ;;
    text) text ;;
    window) window ;;
    threads) threads ;;
    *)
        echo "run.sh: there is no part called $part" >&2
        exit 2
        ;;
    esac
done
exit $missed
