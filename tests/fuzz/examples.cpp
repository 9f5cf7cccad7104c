#include "tests/fuzz/examples.h"

#include "core/formats/unwrap.h"
#include "core/present/stacks/export.h"
#include "core/session/packing.h"
#include "core/session/session.h"
#include "tests/core/call_graph_formats/database.h"
#include "tests/core/formats/perf_writer.h"
#include "tests/fuzz/go_target.h"
#include "tests/fuzz/scratch.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

namespace pclens::fuzz {
namespace {

using namespace std::string_literals;
using namespace test;

std::string contentOf(const InputFile& file)
{
    return file.read(0, file.size());
}

std::string recording(PerfLayout layout)
{
    PerfWriter writer(layout, {{.name = "cycles"}});
    writer.comm(0, {10}, "app");
    writer.map({.path = "/bin/app", .start = 0x4000});
    for (uint64_t time = 1; time <= 4; ++time)
        writer.sample({.time = time, .ip = 0x4010, .period = 10 * time, .chain = {0x4010, 0x4100 + time}});
    return writer.bytes();
}

std::string withBranchesAndAccesses()
{
    PerfEvent event{.name = "mem-loads", .type = PERF_TYPE_RAW, .branchType = PERF_SAMPLE_BRANCH_ANY};
    event.fields |= PERF_SAMPLE_ADDR | PERF_SAMPLE_BRANCH_STACK | PERF_SAMPLE_WEIGHT_STRUCT | PERF_SAMPLE_DATA_SRC;
    PerfWriter writer({}, {event});
    writer.map({.path = "/bin/app", .start = 0x4000});
    writer.map({.path = "[heap]", .start = 0x8000});
    const uint64_t source = PERF_MEM_S(OP, LOAD) | PERF_MEM_S(LVL, HIT) | PERF_MEM_S(LVL, L3) | PERF_MEM_S(SNOOP, HITM);
    for (uint32_t time = 1; time <= 4; ++time)
        writer.sample({.time = time,
                       .ip = 0x4010,
                       .period = 25,
                       .task = {10, 10 + time % 2},
                       .tail = numbers(8, {2, 0x4020, 0x4010, 0x51, 0x4100, 0x4010, 0x32, 90, source}),
                       .address = 0x8000 + 8 * uint64_t{time}});
    return writer.bytes();
}

Dataset drawn()
{
    return datasetFrom("main;f+g 3 period=10 line=a.c:7 time=1\nmain;libm.so!sin 2 period=10 thread=worker:12 time=2");
}

/// As the writer leaves it, in gzip.
InputFile pprofFile()
{
    const Dataset dataset = drawn();
    const std::string path = scratchFile("example", "");
    Progress progress;
    static_cast<void>(writePprof(dataset, rawMetrics(*dataset.profile), {}, path, progress));
    return {path, progress};
}

std::string unpacked(InputFile file)
{
    Diagnostics diagnostics;
    Progress progress;
    return contentOf(unwrap(std::move(file), diagnostics, progress));
}

std::string sessionFile()
{
    const Session session{drawn(),
                          {{{"half", "samples / 2"}}, {{std::nullopt, "user", "not kernel"}}},
                          {},
                          {{"before", datasetFrom("main 1")}}};
    const std::string path = scratchFile("example", "");
    Progress progress;
    saveSession(session, path, progress);
    return contentOf(InputFile(path, progress));
}

std::string database()
{
    using enum Database::Construct;
    using enum Database::Kind;
    using enum Database::Relation;
    Database db{.metrics = {"CPUTIME (sec)", "GINS", "GINS:STL_GMEM", "GSAMP:TOT"}};
    const size_t top = db.add({0, Call, Function, "main"});
    const size_t line = db.add({db.add({top, Enclosed, Loop, "", 10}), Enclosed, Line, "", 12});
    const size_t inlined = db.add({line, InlinedCall, Function, "g"});
    const size_t kernel = db.add({line, Call, Function, "kernel [app]"});
    const size_t pc = db.add({kernel, Enclosed, Instruction, "", 0x2e60});
    db.threads = {{{{Node, 0}, {Rank, 3}, {Thread, 0}}, {{{line, 0}, 0.5}, {{inlined, 0}, 0.25}}},
                  {{{GpuStream, 7}}, {{{pc, 1}, 8192}, {{pc, 2}, 4096}, {{kernel, 3}, 2}}}};
    return db.meta() + db.profiles();
}

std::string jitDump()
{
    const auto record = [](uint64_t type, const std::string& body) {
        return numbers(4, {type, 16 + body.size()}) + numbers(8, {7}) + body;
    };
    const std::string line = numbers(8, {0x1000}) + numbers(4, {3, 0}) + "a.js\0"s;
    return "DTiJ" + numbers(4, {1, 40, 62, 0, 1}) + numbers(8, {5, 0}) + record(2, numbers(8, {0x1000, 1}) + line) +
           record(0, numbers(8, {0, 0x1000, 0x1000, 3, 1}) + "JS:*f a.js:3:1\0\x75\xFE\xC3"s) +
           record(1, numbers(8, {0, 0x2000, 0x1000, 0x2000, 3, 1}));
}

std::string inUtf16(std::string_view text)
{
    std::string bytes = "\xFF\xFE";
    for (const char letter : text)
        bytes += numbers(2, {static_cast<uint64_t>(letter)});
    return bytes;
}

std::vector<Example> makeExamples()
{
    const std::string folded = "main;f 120\nmain;f;g 340\nmain;h 560\n";
    return {
        {"perf_data", recording({}), 100},
        {"perf_data", withBranchesAndAccesses(), 100},
        {"perf_data", recording({.pipe = true}), 100},
        {"perf_data", recording({.compression = 81}), 100},
        {"perf_stat",
         "1.000,1200,,cycles,1000,100.00,,\n1.000,150,,instructions,1000,100.00,,\n"
         "2.000,3400,,cycles,1000,100.00,,\n2.000,250,,instructions,1000,100.00,,\n",
         4600},
        {"perf_stat",
         " Performance counter stats for 'app':\n\n    1,234,567      cycles\n    2,000      instructions\n\n"
         "    0.501234567 seconds time elapsed\n",
         1'234'567},
        {"perf_script",
         "app 10 [001] 1.000100: 120 cycles:\n\t4010 f+0x10 (/bin/app)\n\t4100 main+0x20 (/bin/app)\n\n"
         "app 10 [001] 1.000200: 340 cycles:\n\t4020 g+0x10 (/bin/app)\n\t4100 main+0x20 (/bin/app)\n\n",
         460},
        {"folded", folded, 1020},
        {"austin", "# austin: 3.3.0\n# mode: wall\n\nP1;T2;a.py:main:7;a.py:f:3 120\nP1;T3;a.py:main;L8 340\n", 460},
        {"dtrace",
         "\n              app`f+0x10\n              app`main+0x20\n              120\n\n              app`main\n       "
         "       340\n",
         460},
        {"bpftrace", "Attaching 1 probe...\n\n@[\n    f+16\n    main+32\n]: 120\n@[app, \n    main+8\n]: 340\n", 460},
        {"bcc",
         "Sampling at 49 Hertz\n    f\n    --\n    main\n    -    app (12)\n        120\n\n    main\n    -    app "
         "(12)\n"
         "        340\n",
         460},
        {"v8",
         R"json({"nodes": [{"id": 1, "callFrame": {"functionName": "(root)"}, "children": [2]}, {"id": 2, "callFrame":
            {"functionName": "f", "url": "a.js", "lineNumber": 3}, "positionTicks": [{"line": 5, "ticks": 1}]}],
            "startTime": 7, "endTime": 50, "samples": [2, 2, 1], "timeDeltas": [5, 10, 20]})json",
         45'000},
        {"speedscope",
         R"({"shared": {"frames": [{"name": "main"}, {"name": "f", "file": "a.py", "line": 3}]}, "profiles": [
            {"unit": "bytes", "samples": [[0], [0, 1]], "weights": [120, 340]},
            {"unit": "bytes", "endValue": 9, "events": [{"type": "O", "frame": 0, "at": 1},
            {"type": "C", "frame": 0, "at": 8}]}]})",
         467},
        {"firefox",
         R"({"meta": {"preprocessedProfileVersion": 49}, "libs": [{"name": "app", "path": "/bin/app"}], "threads": [
            {"pid": "1", "tid": 1, "stringArray": ["main", "0x20"], "resourceTable": {"lib": [0]},
            "funcTable": {"name": [0, 1], "resource": [-1, 0]}, "frameTable": {"func": [0, 1], "address": [-1, 32]},
            "stackTable": {"frame": [0, 1], "prefix": [null, 0]},
            "samples": {"stack": [0, 1], "time": [1, 2], "weight": [120, 340]}}]})",
         460},
        {"gmon", "gmon"s + numbers(4, {1, 0, 0, 0}) + '\0' + numbers(8, {0x100, 0x108}) +
                     numbers(4, {2, 100, 0, 0, 0, 0}) + numbers(2, {12, 34}) + '\1' + numbers(8, {0x180, 0x108}) +
                     numbers(4, {5})},
        {"go_table", goTable()},
        {"pprof", unpacked(pprofFile()), 50},
        {"gperftools",
         numbers(8, {0, 3, 0, 1000, 0, 12, 2, 0x4010, 0x4100, 34, 1, 0x4100, 0, 1, 0}) +
             "4000-5000 r-xp 00000000 08:01 7 /bin/app\n",
         46},
        {"callgrind",
         "# callgrind format\nevents: Ir\nsummary: 1020\n\nfl=(1) a.c\nfn=(1) main\n10 120\ncfn=(2) f\ncalls=2 20\n"
         "11 900\n\nfn=(2)\n20 340\n+1 560\n\ntotals: 1020\n",
         1020},
        {"hpctoolkit", database()},
        {"onednn",
         "onednn_verbose,info,oneDNN v2.7.0 (commit 1)\n"
         "onednn_verbose,exec,cpu,matmul,jit:avx2,undef,src_f32::blocked:ab:f0,,,2x3:3x4,12.5\n"
         "onednn_verbose,exec,cpu,reorder,simple:any,undef,src_f32::blocked:ab:f0,,,2x3,34.25\n",
         46.75},
        {"benchmark_json",
         "{\"context\": {\"num_cpus\": 2}, \"benchmarks\": [\n"
         "{\"name\": \"a/8\", \"real_time\": 120, \"cpu_time\": 110, \"time_unit\": \"ns\"},\n"
         "{\"name\": \"b\", \"real_time\": 340, \"cpu_time\": 330, \"time_unit\": \"ns\"}]}",
         460},
        {"benchmark_json", R"({"results": [{"command": "a", "times": [1.5, 2.5]}, {"command": "b", "times": [3]}]})",
         7},
        {"timing_table", "name,time (ms),bytes\nread,12.5,100\nwrite,34.25,200\nread,56.5,300\n", 103.25},
        {"unwrap", contentOf(pprofFile()), 50},
        {"unwrap", session::compress(folded), 1020},
        {"unwrap", inUtf16(folded), 1020},
        {"session", sessionFile(), 50},
        {"formula",
         "instructions / \"cycles*\"\nmax(a, 1e+3) * -total(page-faults{kernel or not (load and cpu=0..1)})"},
        {"formula", "abs(sqrt(log(min(cycles, 2)))) - cycles{function=\"f|s?n\"}{under=main} + ipc"},
        {"formula", R"(time=0.5..2 or address=0x10..0x20 or line=7 or thread="w*" or module=libm.so or file="*.c")"},
        {"formula", R"(memory and user and not process="a\"" and (source=x or label="k=v" or float))"},
        {"elf", smallBinary("gcc calls.c -g0")},
        {"dwarf", smallBinary("gcc inlines.cpp")},
        {"kernel_module", smallBinary("gcc module.c -r")},
        {"perf_map", "1000 20 JS:*f /a.js:3:1\n0x1010 0x8 py::A.f:/a.py\n2000 10 Ljava/lang/String;::length\n"
                     "3000 10 _ZN1a1fEv\n3010 10 void [a] b::c(int32)[Tier1]\n"},
        {"jitdump", jitDump()},
        // mov (%rdi), %rdi; test %rdi, %rdi; jne back; ret
        {"code", "C\x20\x01\x48\x8B\x3F\x48\x85\xFF\x75\xF8\xC3"},
        {"findings", "C\x20\x01\x48\x8B\x3F\x48\x85\xFF\x75\xF8\xC3"},
        {"unwind", threeFrames("")},
        // The CFA, the return address and %rbx from DWARF expressions.
        {"unwind", threeFrames("\x0f\x04\x77\x00\x38\x22\x10\x10\x02\x38\x1c\x16\x03\x02\x31\x20"s)},
    };
}

} // namespace

const std::vector<Example>& examples()
{
    static const std::vector<Example> all = makeExamples();
    return all;
}

std::string smallBinary(const QString& build)
{
    QStringList flags = build.split(' ');
    const QString compiler = flags.takeFirst();
    const QString source = flags.takeFirst();
    flags << "-nostdlib" << "-fPIC" << "-DUNLOAD=\"mod_unload\"";
    if (!flags.contains("-r"))
        flags << "-shared" << "-fuse-ld=lld" << "-Wl,-z,norelro";
    // It has a long function that is there to be discarded.
    if (source == "inlines.cpp")
        flags << "-fvisibility=hidden" << "-ffunction-sections" << "-Wl,--gc-sections,-emain";
    const Workshop shop;
    shop.compile(source, "binary", flags, compiler);
    return shop.read("binary");
}

std::string threeFrames(const std::string& rules)
{
    const auto part = [](const std::string& bytes) { return static_cast<char>(bytes.size()) + bytes; };
    // The CFA is %rsp + 8, and the return address lies below it. The second function has pushed another word.
    std::string input = "U\0\x10"s + part("\x0c\x07\x08\x90\x01") + part(rules) + part("\x0e\x10") +
                        part("\x48\xc7\xc0\x0f\x00\x00\x00\x0f\x05"s);
    for (size_t number = 0; number < 33; ++number)
        input += numbers(2, {number == 16 ? 0x104U : 0x8000U});
    return input + numbers(8, {0x150, 0x8020, 0x110, 0});
}

} // namespace pclens::fuzz
