#!/usr/bin/env bash
# Makes the benchmarks' inputs in the current folder, keeping those that are there: inputs.sh PCLENS [SCALE].
# At the scale 1 that takes about five minutes and 2 GB.
set -euo pipefail

pclens=$1
scale=${2:-1}
programs=$(cd "$(dirname "${BASH_SOURCE[0]}")/../programs" && pwd)

scaled() {
    awk -v a="$1" -v b="$scale" 'BEGIN { print a * b }'
}

# keep FILE COMMAND... runs a command that writes "partial", unless FILE is there.
keep() {
    local file=$1
    shift
    [[ -e $file ]] && return
    echo "making $file" >&2
    "$@"
    mv partial "$file"
}

record() {
    perf record -q -N -m 4096 -o partial "$@"
}

# 50,000 samples for each second of CPU time.
clock=(-e cpu-clock/period=20000/)
compile=(g++ -std=c++20 -O1 -g -fno-omit-frame-pointer -pthread "$programs/layers.cpp")
keep layers "${compile[@]}" -o partial
keep flat.data record "${clock[@]}" ./layers "$(scaled 200)"
keep tenth.data record "${clock[@]}" ./layers "$(scaled 20)"
keep stacks.data record -g "${clock[@]}" -e page-faults/period=100/ ./layers "$(scaled 40)"
keep dwarf.data record --call-graph dwarf -e cpu-clock -F 3000 "${compile[@]}" -o /dev/null
keep threads gcc -O2 -g -fno-omit-frame-pointer -pthread "$programs/threads.c" -o partial
# A million switches on 1,000 threads.
keep switches.data record -g --switch-events -e context-switches/period=1/ ./threads naps "$(scaled 1000)"

branch_stacks() {
    "$(dirname "$pclens")/tests/bench/branch_recording" "$(scaled 1000000 | awk '{ printf "%d", $1 }')" >partial
}
keep branches.data branch_stacks

script_text() {
    { perf script --no-inline -i stacks.data 2>/dev/null || true; } | head -n 4000000 >partial
}
keep script.txt script_text

folded_text() {
    "$pclens" convert stacks.data --metric cpu-clock -o partial.folded 2>/dev/null
    mv partial.folded partial
}
keep stacks.folded folded_text

# Many dumps in one file, to make it large.
keep callgrind.out valgrind -q --tool=callgrind --dump-instr=yes --branch-sim=yes --combine-dumps=yes \
    --dump-every-bb=1000000 --callgrind-out-file=partial ./layers "$(scaled 15)"

generate() {
    awk "BEGIN { srand(1); $1 }" >partial
}
keep values.csv generate 'print "time (us)"; for (i = 0; i < 1e7; ++i) printf "%.3f\n", 1000 + 100 * -log(1 - rand())'
keep onednn.log generate 'for (i = 0; i < 5e5; ++i) printf "onednn_verbose,exec,cpu,matmul,gemm:jit,undef," \
    "src_f32::blocked:ab:f0 wei_f32::blocked:ab:f0 dst_f32::blocked:ab:f0,,,%dx64:64x64,%.6f\n", i % 50 + 1, rand()'
keep functions.folded generate 'for (i = 0; i < 1e5; ++i) printf "main;space%d::function%d(int) %d\n", i % 97, i, 1 + 1e4 * rand() ^ 8'
# Each line branches off the others within a few frames, and so adds about 20 nodes.
keep nodes.folded generate 'for (i = 0; i < 1e5; ++i) { printf "main"
    for (depth = 0; depth < 24; ++depth) printf ";f%d", depth < 5 ? 10 * rand() : 5000 * rand()
    printf " %d\n", 1 + 1e4 * rand() ^ 8 }'

# Millions of samples on 100,000 stacks, in each JSON format.
keep v8.cpuprofile generate 'printf "{\"nodes\":["
    for (i = 1; i <= 1e5; ++i) printf "%s{\"id\":%d,\"callFrame\":{\"functionName\":\"f%d\",\"scriptId\":\"1\"," \
        "\"url\":\"file:///app/m%d.js\",\"lineNumber\":%d,\"columnNumber\":8},\"hitCount\":50,\"children\":[%s]}", \
        (i > 1 ? "," : ""), i, i % 5000, i % 50, i % 5000, (i < 5e4 ? 2 * i "," 2 * i + 1 : "")
    printf "],\"startTime\":0,\"samples\":[1"; for (i = 1; i < 5e6; ++i) printf ",%d", 1 + 1e5 * rand() ^ 4
    printf "],\"timeDeltas\":[1"; for (i = 1; i < 5e6; ++i) printf ",%d", 1050 + 100 * rand(); print "]}"'
keep speedscope.json generate 'printf "{\"profiles\":[{\"unit\":\"seconds\",\"startValue\":0,\"samples\":[[0]"
    for (i = 1; i < 1e6; ++i) { s = ""; for (n = int(1 + 1e5 * rand() ^ 4); n > 0; n = int(n / 2)) s = "," n % 5000 s; printf ",[0%s]", s }
    printf "],\"weights\":[0.01"; for (i = 1; i < 1e6; ++i) printf ",0.01"
    printf "]}],\"shared\":{\"frames\":[{\"name\":\"main\"}"
    for (i = 1; i < 5000; ++i) printf ",{\"name\":\"f%d\",\"file\":\"/app/m.py\",\"line\":%d}", i, i; print "]}}"'
keep firefox.json generate 'printf "{\"meta\":{\"preprocessedProfileVersion\":49},\"threads\":[{\"stringArray\":[\"main\""
    for (i = 1; i < 5000; ++i) printf ",\"f%d\"", i
    printf "],\"funcTable\":{\"name\":[0"; for (i = 1; i < 5000; ++i) printf ",%d", i
    printf "]},\"frameTable\":{\"func\":[0"; for (i = 1; i < 5000; ++i) printf ",%d", i
    printf "]},\"stackTable\":{\"frame\":[0"; for (i = 1; i < 1e5; ++i) printf ",%d", i % 5000
    printf "],\"prefix\":[null"; for (i = 1; i < 1e5; ++i) printf ",%d", (i - 1) / 2
    printf "]},\"samples\":{\"stack\":[0"; for (i = 1; i < 5e6; ++i) printf ",%d", 1e5 * rand() ^ 4
    printf "],\"time\":[0"; for (i = 1; i < 5e6; ++i) printf ",%.6f", i + rand() / 10
    printf "],\"weight\":[1"; for (i = 1; i < 5e6; ++i) printf ",1"; print "]}}]}"'
