#!/usr/bin/env bash
# Measures on real recordings how often verdicts are wrong, for docs/comparing.md: verdicts.sh PCLENS quiet|busy [DIR].
# Each part takes about three minutes, and busy starts its own neighbours. The recordings are made in DIR, and are
# used again if they are there. It exits with 1 if a target is missed.
set -euo pipefail

programs=$(cd "$(dirname "${BASH_SOURCE[0]}")/../programs/verdicts" && pwd)
pclens=$(realpath "$1")
part=${2:-}
if [[ $part != quiet && $part != busy ]]; then
    echo "usage: verdicts.sh PCLENS quiet|busy [DIR]" >&2
    exit 2
fi
folder=${3:-$(mktemp -d)}
mkdir -p "$folder/$part"
cd "$folder/$part"
export DEBUGINFOD_URLS='' XDG_CONFIG_HOME=$PWD/config LC_ALL=C.UTF-8
names=(arithmetic phases words)
same_rounds=${PCLENS_BENCH_ROUNDS:-14}
slow_rounds=$((same_rounds * 4 / 7))
trials=${PCLENS_BENCH_TRIALS:-60}
missed=0
RANDOM=1

# Each round of pclens ab is a session of its own, so that any five of them are what it records by default. The
# frequency is the one that its warm-up chooses for programs of this length.
record() {
    local name round
    for name in "${names[@]}"; do
        ./"$name"
        for ((round = 0; round < same_rounds + slow_rounds; ++round)); do
            [[ -f $name.$round.pclens ]] ||
                "$pclens" ab "a=./$name 100" "b=./$name $((round < same_rounds ? 100 : 130))" --runs 1 --warmup 0 \
                    -F 4999 -o "$name.$round.pclens" >/dev/null 2>ab.log || { cat ab.log >&2 && exit 2; }
        done
    done
}

# pick NAME COUNT FIRST NUMBER sets `picked` to COUNT different sessions out of NUMBER from FIRST on.
pick() {
    local file
    picked=()
    while ((${#picked[@]} < $2)); do
        file=$1.$(($3 + RANDOM % $4)).pclens
        [[ " ${picked[*]} " == *" $file "* ]] || picked+=("$file")
    done
}

# holds CONDITION ARGUMENT... compares runs, and tells whether the condition holds for any row.
holds() {
    "$pclens" compare "${@:2}" --format json 2>/dev/null >report.json || exit 2
    jq -e "any(.total, .rows[], .usage[]; $1)" report.json >/dev/null
}

# judge WHAT COUNT RELATION PERCENT prints the share of all trials beside its target.
judge() {
    awk -v what="$1" -v count="$2" -v all=$((trials * ${#names[@]})) -v relation="$3" -v limit="$4" 'BEGIN {
        share = 100 * count / all
        met = relation == "" || (relation == "<=" ? share <= limit : share >= limit)
        printf "%-54s %3d of %d = %5.1f%% %s %s %s\n", what, count, all, share, relation, limit, met ? "" : "MISSED"
        exit !met }' || missed=1
}

# Reading is all that a report of the totals does.
time_ten_runs() {
    local run files=() labelled=()
    for run in {0..9}; do
        [[ -f $run.data ]] || "$pclens" record --no-open -F 4999 -o "$run.data" -- ./words >/dev/null 2>&1
        files+=("$run.data")
        labelled+=("$((run / 5))=$run.data")
    done
    hyperfine --style none --warmup 1 --runs 3 --export-json times.json \
        "for file in ${files[*]}; do '$pclens' report --top 1 \$file; done" "'$pclens' compare ${labelled[*]}" >/dev/null
    jq -r '.results | map(.median) | @tsv' times.json | awk '{
        printf "%-54s %.2f / %.2f = %.2f <= 1.2 %s\n", "Comparing ten runs / reading them (s)", $2, $1, $2 / $1, $2 <= 1.2 * $1 ? "" : "MISSED"
        exit $2 > 1.2 * $1 }' || missed=1
}

for name in arithmetic phases neighbour; do
    gcc -O2 -g "$programs/$name.c" -o $name
done
g++ -O2 -g "$programs/words.cpp" -o words

neighbours=()
trap '((${#neighbours[@]} == 0)) || kill "${neighbours[@]}"' EXIT
if [[ $part == busy ]]; then
    for ((core = 1; core <= $(nproc); ++core)); do
        ./neighbour $core &
        neighbours+=($!)
    done
fi
record
((${#neighbours[@]} == 0)) || kill "${neighbours[@]}"
neighbours=()

claims='.beyond_noise and (.verdict | IN("same", "unsure") | not)'
single=0 repeated=0 found=0
for name in "${names[@]}"; do
    before="$single $repeated $found"
    for ((trial = 0; trial < trials; ++trial)); do
        pick "$name" 2 0 "$same_rounds"
        ! holds "$claims" "a=${picked[0]}" "b=${picked[1]}" || ((++single))
        pick "$name" 5 0 "$same_rounds"
        ! holds "$claims" "${picked[@]}" || ((++repeated))
        pick "$name" 5 "$same_rounds" "$slow_rounds"
        ! holds '.name == "tenth" and .verdict == "slower"' "${picked[@]}" || ((++found))
    done
    read -r -a start <<<"$before"
    echo "$name: $((single - start[0])), $((repeated - start[1])) and $((found - start[2])) of $trials"
done
judge "Identical runs get a verdict, one run a side" $single '<=' 5
judge "Identical runs get a verdict, five a side" $repeated '<=' 5
if [[ $part == quiet ]]; then
    judge "A tenth that takes 1.3 times as long is found" $found '>=' 90
    time_ten_runs
else
    judge "A tenth that takes 1.3 times as long is found" $found '' ''
fi
exit $missed
