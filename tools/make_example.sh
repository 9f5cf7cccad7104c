#!/usr/bin/env bash
# Records resources/demo/demo.cpp with perf and saves the result as resources/examples/stacks.pclens. Needs build/pclens.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=/tmp/pclens-demo # its name is in the example, so it is not a random one
mkdir "$work"
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root/resources/demo/demo.cpp" .

g++ -std=c++20 -O3 -g -fno-optimize-sibling-calls -fno-math-errno -fno-ipa-cp -fno-ipa-sra \
    -Wl,-z,now -pthread demo.cpp -o demo
# A session holds the code of sampled functions, and the example should hold none but ours.
for _ in {1..20}; do
    perf record -q -N -m 16M --call-graph dwarf,1024 --sample-cpu --buildid-mmap --delay 150 -o demo.data \
        -e cpu-clock/period=250000,name=cpu-clock/u -e page-faults/period=20,name=page-faults/u ./demo
    modules=$("$root/build/pclens" report demo.data --by module --format csv | tail -n +2 | cut -d, -f1)
    if [[ $modules == demo ]]; then break; fi
done
[[ $modules == demo ]]
"$root/build/pclens" convert demo.data --metric faults_per_ms --metric load_share --skid previous \
    -o "$root/resources/examples/stacks.pclens"
