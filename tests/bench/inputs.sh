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

# converted FILE SUFFIX [OPTION...]
converted() {
    "$pclens" convert "$1" "${@:3}" -f -o "partial.$2" 2>/dev/null
    mv "partial.$2" partial
}
keep stacks.folded converted stacks.data folded --metric cpu-clock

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

# counts INTERVALS STATEMENT prints a line of perf stat -a -A -I for each of 8 events and 32 CPUs.
counts() {
    generate 'split("cycles instructions branches branch-misses cache-references cache-misses cs page-faults", names)
        for (i = 1; i <= '"$1"'; ++i) for (e = 1; e <= 8; ++e) for (cpu = 0; cpu < 32; ++cpu) {
            t = i / 10; n = int(1e9 * rand()); run = 1e8 + 1e5 * rand(); '"$2"' }'
}
keep stat.csv counts 5000 'printf "%16.9f,CPU%d,%d,,%s,%d,100.00,%.3f,M/sec\n", t, cpu, n, names[e], run, n / 1e5'
keep stat.txt counts 3000 'printf "%16.9f CPU%-4d %12d,%03d,%03d      %-32s # %8.3f %-23s\n",
    t, cpu, 1 + n / 1e6, n / 1e3 % 1e3, n % 1e3, names[e], n / 1e5, "M/sec"'
keep stat.json counts 2000 'printf "{\"interval\" : %.9f, \"cpu\" : \"%d\", \"counter-value\" : \"%d.000000\", " \
    "\"unit\" : \"\", \"event\" : \"%s\", \"event-runtime\" : %d, \"pcnt-running\" : 100.00, \"metric-value\" : %f, " \
    "\"metric-unit\" : \"M/sec\"}\n", t, cpu, n, names[e], run, n / 1e5'

# grown NAME N PROGRAM makes growth/NAME.1 with n = N, and growth/NAME.10 with ten times as many.
grown() {
    mkdir -p growth
    keep "growth/$1.1" generate "n = $2; $3"
    keep "growth/$1.10" generate "n = 10 * $2; $3"
}

# samples NAME N COUNT THREAD EVENT CPU DEPTH FUNCTION is perf script text. The last six are formulas in n and i.
samples() {
    grown "$1" "$2" "for (i = 0; i < $3; ++i) { printf \"worker 1/%d [%03d] %.6f: 1000 event%d:\n\", 1 + $4, $6, 1 + i / 1e4, $5
        for (d = $7; d > 0; --d) { f = $8; printf \"\t%x f%d+0x4 (/app/m%d.so)\n\", 16 * f + 4, f, f % 9 }
        print \"\" }"
}
samples samples 30000 n 'i % 8' 0 'i % 4' 4 'int(d * 9 * rand())'
samples functions 10000 '2 * n' 'i % 8' 0 'i % 4' 4 'int(n * rand() ^ (5 - d))'
samples threads 3000 '10 * n' 'i / 10' 0 'i % 4' 3 'int(d * 9 * rand())'
samples events 100 '100 * n' 'i % 8' 'i % n' 'i % 4' 3 'int(d * 9 * rand())'
samples cpus 100 '100 * n' 'i % 8' 0 'i % n' 3 'int(d * 9 * rand())'
samples depth 1000 40 'i % 8' 0 'i % 4' n 'n - d + (d < n / 2 ? i : 0)'

# readings NAME N INTERVALS EVENTS PLACES PLACE is perf stat -x text, in which PLACE is a formula in i and k.
readings() {
    grown "$1" "$2" "split(\"task-clock cycles instructions page-faults\", names)
        for (i = 1; i <= $3; ++i) for (e = 1; e <= $4; ++e) for (k = 0; k < $5; ++k)
            printf \"%.9f,%s,%d,,%s,1000000,100.00,,\n\", i / 10, $6, 1 + 1e6 * rand(), e <= 4 ? names[e] : \"event\" e"
}
readings stat-threads 1000 n 4 6 '"worker-" 6 * i + k'
readings stat-intervals 2000 n 4 4 '"CPU" k'
readings stat-cpus 100 100 4 n '"CPU" k'
readings stat-events 100 100 n 4 '"CPU" k'

# Each function has up to three callers among those before it, whose calls share its cost.
grown callgrind-functions 10000 'print "events: Ir Dr Dw"
    for (f = n - 1; f >= 0; --f) {
        own = 8 * int(1 + 1e4 * rand() ^ 4); cost[f] += own
        printf "fl=(%d) m%d.c\nfn=(%d) space%d::function%d(int)\n", f % 500, f % 500, f, f % 97, f
        printf "%d %d %d %d\n%s", f / 50, own, own / 4, own / 8, calls[f]
        for (k = 3; k > 0 && f > 0; --k) {
            caller = int(f * rand()); part = k > 1 ? 8 * int(cost[f] * rand() / 16) : cost[f]
            cost[f] -= part; cost[caller] += part
            calls[caller] = calls[caller] sprintf("cfi=(%d)\ncfn=(%d)\ncalls=1 1\n%d %.0f %.0f %.0f\n",
                f % 500, f, caller / 50 + k, part, part / 4, part / 8) } }'
grown callgrind-threads 100 'for (t = 1; t <= n; ++t) { printf "pid: 1\nthread: %d\nevents: Ir\n", t
    for (f = 0; f < 100; ++f) printf "fn=f%d\n1 10\n%s", f, f < 99 ? "cfn=f" f + 1 "\ncalls=1 1\n2 " 990 - 10 * f "\n" : "" }'
grown folded 10000 'for (i = 0; i < n; ++i) printf "main;g%d;f%d %d\n", i / 10, i, 1 + 1e4 * rand() ^ 8'
grown austin 10000 'for (i = 0; i < n; ++i) printf "P7;T0:%d;a.py:main:3;m%d.py:f%d:12 %d\n", i / 10, i / 10, i, 100 + 9 * rand()'
grown bpftrace 10000 'for (i = 0; i < n; ++i) printf "@[\n    f%d+4\n    g%d+8\n    main+1\n]: %d\n", i, i / 10, 1 + 99 * rand()'
grown speedscope 3000 'printf "{\"shared\":{\"frames\":[{\"name\":\"main\"}"; for (i = 1; i <= n; ++i) printf ",{\"name\":\"f%d\"}", i
    printf "]},\"profiles\":["; for (i = 1; i <= n; ++i) printf "%s{\"type\":\"sampled\",\"name\":\"t%d\",\"unit\":\"seconds\"," \
        "\"startValue\":0,\"samples\":[[0],[0,%d]],\"weights\":[0.01,0.02]}", (i > 1 ? "," : ""), i, i; print "]}"'
grown table-names 2000 'print "name,time (us)"; for (i = 0; i < 10 * n; ++i) printf "case%d,%.3f\n", i % n, 100 + 9 * rand()'
grown table-columns 100 'for (i = 0; i <= 200; ++i) for (c = 1; c <= n; ++c)
    printf "%s%s", i ? 100 + 9 * rand() : "time" c " (us)", c < n ? "," : "\n"'
grown onednn 2000 'for (i = 0; i < 10 * n; ++i) printf "onednn_verbose,exec,cpu,matmul,gemm:jit,undef,src_f32::blocked:ab:f0 " \
    "wei_f32::blocked:ab:f0 dst_f32::blocked:ab:f0,,,%dx64:64x64,%.6f\n", i % n + 1, rand()'
grown benchmarks 1000 'printf "{\"context\":{},\"benchmarks\":["; for (i = 0; i < 5 * n; ++i) printf "%s{\"name\":\"BM_f/%d\"," \
    "\"run_type\":\"iteration\",\"iterations\":9,\"real_time\":%f,\"cpu_time\":9,\"time_unit\":\"ns\"}\n", i ? "," : "", i / 5, 9 + rand(); print "]}"'

# copies COUNT FILE is a folder of files to be merged, each with the first lines of FILE.
copies() {
    mkdir partial
    local i
    for ((i = 0; i < $1; ++i)); do
        head -n 480 "$2" >"partial/$i"
    done
}
for size in 1 10; do
    keep growth/stat-threads-session.$size converted growth/stat-threads.$size pclens
    keep growth/functions-session.$size converted growth/functions.$size pclens
    keep growth/pprof.$size converted growth/functions.$size pb.gz
    keep growth/files.$size copies $((100 * size)) growth/samples.1
    keep growth/stat-files.$size copies $((30 * size)) growth/stat-intervals.1
done
