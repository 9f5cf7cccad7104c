#!/usr/bin/env bash
# Makes the sessions in resources/examples from runs of resources/demo/demo.cpp: make_example.sh [NAME...], where a
# NAME is stacks, ratios, topdown or comparison. Needs build/pclens (or $PCLENS), perf, valgrind, patch and sqlite3.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
pclens=${PCLENS:-$root/build/pclens}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export DEBUGINFOD_URLS=

fail() {
    echo "make_example.sh: $*" >&2
    exit 1
}

compile() {
    g++ -std=c++20 -O3 -g -fno-optimize-sibling-calls -fno-math-errno -fno-ipa-cp -fno-ipa-sra \
        -Wl,-z,now -pthread demo.cpp -o demo
}

# A session holds the code of sampled functions, and an example should hold none but ours.
only_our_code() {
    [[ $("$pclens" report "$1" --by module --format csv 2>/dev/null | tail -n +2 | cut -d, -f1) == demo ]]
}

# record PERF_OPTION... records ./demo into demo.data.
record() {
    for _ in {1..20}; do
        perf record -q -N -m 16M --call-graph dwarf,1024 --sample-cpu --buildid-mmap --delay 150 -o demo.data "$@" ./demo
        if only_our_code demo.data; then return; fi
    done
    fail "every recording had samples in libraries"
}

# edit SESSION runs the SQL on standard input, and renews the checksum that docs/sessions.md describes. gzip's trailer
# starts with that CRC-32.
edit() {
    local crc
    { cat; echo 'VACUUM;'; } | sqlite3 -bail "$1"
    read -ra crc < <({ head -c 40 "$1"; tail -c +45 "$1"; } | gzip | tail -c 8 | od -An -tx1 -N4)
    printf '%b' "\\x${crc[3]}\\x${crc[2]}\\x${crc[1]}\\x${crc[0]}" | dd of="$1" bs=1 seek=40 conv=notrunc status=none
}

# Takes this machine's name and folders out of a session.
anonymize() {
    edit "$1" <<END
UPDATE run SET value = '' WHERE key IN ('hostname', 'kernel_release');
UPDATE run SET value = substr(value, instr(value, 'perf record')) WHERE key = 'command' AND value LIKE '%perf record%';
UPDATE module SET path = name, binary_path = iif(binary_path = '', '', name);
UPDATE source_file SET path = 'demo.cpp' WHERE path LIKE '%/demo.cpp';
UPDATE source_text SET path = 'demo.cpp' WHERE path LIKE '%/demo.cpp';
END
}

stacks() {
    compile
    record -e cpu-clock/period=250000,name=cpu-clock/u -e page-faults/period=20,name=page-faults/u
    "$pclens" convert demo.data --metric faults_per_ms --metric load_share -o example.pclens
    anonymize example.pclens
}

ratios() {
    # With all its rounds, blendPixels would have nine tenths of the instructions, and take minutes to simulate.
    sed -i "s/blendPixels(25'000)/blendPixels(1'000)/" demo.cpp
    compile
    # The few instructions that run in libraries count as those of their callers.
    valgrind -q --tool=callgrind --dump-instr=yes --cache-sim=yes --branch-sim=yes \
        --I1=32768,8,64 --D1=32768,8,64 --LL=8388608,16,64 --toggle-collect={'demo::simulate*','demo::render*'} \
        --fn-skip={mmap,munmap,madvise,'*sleep*','*pthread_se*','*asynccancel','__cxa_*','*strlen*',prctl} \
        --callgrind-out-file=demo.simulated ./demo
    only_our_code demo.simulated || fail "the simulation has costs in libraries"
    "$pclens" convert demo.simulated --metric l1d_mpki --metric llc_mpki --metric branch_miss_rate -o example.pclens
    anonymize example.pclens
    edit example.pclens <<'END'
REPLACE INTO run VALUES ('cpu_description', 'simulated by Valgrind, with caches of 32 KiB and 8 MiB');
REPLACE INTO setting SELECT 'shown.event:' || id, '0' FROM event WHERE name != 'Ir';
-- The libraries are only the outermost callers, so neither their code nor a doubt about it is of use.
DELETE FROM routine WHERE module != (SELECT id FROM module WHERE name = 'demo');
DELETE FROM diagnostic WHERE kind = 'disagreeing-binaries' AND CAST(arguments AS TEXT) LIKE 'ld-linux%';
END
}

# The example "ratios" with the parts of estimated_cycles under the names of top-down.
topdown() {
    cp "$root/resources/examples/ratios.pclens" example.pclens
    edit example.pclens <<'END'
DELETE FROM metric;
INSERT INTO metric VALUES
    (0, 'retiring', 'Ir / estimated_cycles'),
    (1, 'bad_speculation', '10 * (Bcm + Bim) / estimated_cycles'),
    (2, 'frontend_bound', '(10 * I1mr + 100 * ILmr) / estimated_cycles'),
    (3, 'backend_bound', '(10 * (D1mr + D1mw) + 100 * (DLmr + DLmw)) / estimated_cycles');
REPLACE INTO setting VALUES ('view', 'charts'), ('charts.mode', 'topdown'), ('topdown.count.function', '10');
END
}

comparison() {
    local label repeat runs=() verdicts
    mkdir before after
    cp demo.cpp before
    patch --quiet --output after/demo.cpp demo.cpp "$root/resources/demo/fix.patch"
    for label in before after; do (cd $label && compile); done
    # On one core the threads never fight over their counter, so the fix leaves the cost of that as it is. The builds
    # take turns, so that both meet the same noise.
    taskset --cpu-list --pid 0 $BASHPID >/dev/null
    for repeat in 1 2 3 4; do
        for label in before after; do
            cd $label
            record -e cpu-clock/period=1000000,name=cpu-clock/u
            mv demo.data $label-$repeat.data
            "$pclens" convert $label-$repeat.data -o $repeat.pclens
            anonymize $repeat.pclens
            cd ..
        done
    done
    for label in before after; do
        for repeat in 1 2 3 4; do runs+=("$label=$label/$repeat.pclens"); done
    done
    "$pclens" compare "${runs[@]}" --no-inline --save runs.pclens
    verdicts=$("$pclens" compare runs.pclens --no-inline --format csv | grep -E ',(slower|faster|unsure),' | cut -d'(' -f1)
    [[ $verdicts == 'row,"demo::countMatches' ]] || fail "the machine was too noisy: only countMatches should change"
    (cd after && "$pclens" convert ../runs.pclens -o ../example.pclens) # adds the source
}

(($#)) || set -- stacks ratios topdown comparison
for name in "$@"; do
    mkdir "$work/$name"
    cd "$work/$name"
    cp "$root/resources/demo/demo.cpp" .
    case $name in
    stacks) (stacks) ;;
    ratios) (ratios) ;;
    topdown) (topdown) ;;
    comparison) (comparison) ;;
    *) fail "there is no example called $name" ;;
    esac
    if grep -qF "$work" example.pclens; then fail "$name still names $work"; fi
    cp example.pclens "$root/resources/examples/$name.pclens"
done
