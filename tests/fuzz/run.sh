#!/usr/bin/env bash
# Fuzzes each target, or those that are named, for SECONDS. README.md says more.
# usage: tests/fuzz/run.sh [SECONDS [TARGET...]]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$root/build-asan
fuzzer=$build/tests/fuzz/pclens_fuzz
work=$build/fuzz
seconds=${1:-300}
shift || true
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: ./dev fuzz [SECONDS [TARGET...]]" >&2
    exit 2
fi

# The tests that write files in the formats that are fuzzed.
seeding_tests=(fuzz perf_reader perf_stacks stack_readers stack_writers runtimes call_graph_formats counters timings session open)

make_seeds() {
    cmake --build "$build" --parallel "$(nproc)" --target "${seeding_tests[@]/%/_test}"
    mkdir -p "$work/seeds.new"
    PCLENS_SEEDS=$work/seeds.new ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" \
        -R "^($(IFS='|' && echo "${seeding_tests[*]}"))\$"
    mv "$work/seeds.new" "$work/seeds"
}

# Small inputs run faster, and each mutation of one is more likely to matter.
largest_input() {
    case $1 in
    session) echo 131072 ;;
    perf_data | elf | dwarf | kernel_module) echo 32768 ;;
    code | findings) echo 512 ;;
    formula | unwind | unwrap | perf_map | perf_stat | callgrind | timing_table) echo 1024 ;;
    *) echo 4096 ;;
    esac
}

# Prints a row of the table.
fuzz() {
    local -x PCLENS_FUZZ_TARGET=$1
    # A finding that is run again without these says where its memory came from.
    local -x ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=16
    local corpus=$work/corpus/$1 log=$work/$1.log result=clean TIMEFORMAT='cpu: %U %S'
    local options=(-max_len="$(largest_input "$1")" -timeout=30 -rss_limit_mb=4096 -malloc_limit_mb=2048
        -entropic_scale_per_exec_time=1 -artifact_prefix="$work/findings/$1-")
    if [[ ! -d $corpus ]]; then
        mkdir -p "$corpus"
        "$fuzzer" "${options[@]}" -merge=1 "$corpus" "$work/seeds" >"$log" 2>&1
    fi
    { time "$fuzzer" "${options[@]}" -max_total_time="$seconds" -print_final_stats=1 -len_control=0 "$corpus"; } \
        >"$log" 2>&1 || result="FINDING, see $log"
    awk -v name="$1" -v result="$result" '
        /^stat::number_of_executed_units/ { runs = $2 }
        /^#[0-9]+.* cov: / { sub(/.* cov: /, ""); edges = $1 }
        /^cpu: / { cpu = $2 + $3 }
        END { printf "%-16s %12d %8d %8d  %s\n", name, runs, cpu, edges, result }' "$log"
}

cmake -S "$root" --preset asan --log-level=WARNING
cmake --build "$build" --parallel "$(nproc)" --target pclens_fuzz
mapfile -t known < <(env -u PCLENS_FUZZ_TARGET "$fuzzer")
(($#)) || set -- "${known[@]}"
for target; do
    if [[ " ${known[*]} " != *" $target "* ]]; then
        echo "There is no target '$target'. There are: ${known[*]}" >&2
        exit 2
    fi
done
[[ -d $work/seeds ]] || make_seeds

# Every input goes through a file. A run that crashes leaves its own behind.
mkdir -p "$work/findings"
TMPDIR=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
export TMPDIR LC_ALL=C
trap 'rm -rf "$TMPDIR"' EXIT

printf '%-16s %12s %8s %8s\n' target executions 'CPU s' edges
export -f fuzz largest_input
export fuzzer work seconds
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -n 1 -P "$(nproc)" bash -c 'fuzz "$1"' - | tee "$work/table"
! grep -q FINDING "$work/table"
