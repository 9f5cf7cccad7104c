// The profiles of language runtimes and tracing tools, and runtimes under perf.

#include "core/formats/foreign_formats.h"
#include "core/formats/formats.h"
#include "core/model/own_code.h"
#include "core/present/run_summary.h"
#include "core/symbols/elf_file.h"
#include "core/symbols/jit/jit_dump.h"
#include "core/symbols/runtime_names.h"
#include "core/symbols/symbolize.h"
#include "tests/core/formats/perf_writer.h"
#include "tests/core/text_formats/figures.h"
#include "tests/support/workshop.h"

#include <QRegularExpression>
#include <QTest>
#include <fmt/core.h>

using namespace pclens;
using namespace pclens::test;
using namespace std::string_literals;

namespace {

/// "function file:line" of each sample's leaf.
QStringList leavesOf(const Dataset& dataset)
{
    const CodeMap& code = *dataset.code;
    const Samples& samples = dataset.profile->events[EventId(0)].samples;
    QStringList leaves;
    for (size_t i = 0; i < samples.size(); ++i) {
        const Frame& frame =
            code.frames[code.locations[locationOf(dataset.profile->stacks[samples.stack[i]].pc)].frame];
        leaves << QString::fromStdString(code.functions[frame.function].name +
                                         (frame.file ? fmt::format(" {}:{}", code.files[frame.file], frame.line) : ""));
    }
    return leaves;
}

QStringList threadsOf(const Dataset& dataset)
{
    QStringList names;
    for (const Thread& thread : dataset.profile->threads)
        names << QString::fromStdString(
            fmt::format("{} {}/{}", thread.name, dataset.profile->processes[thread.process].pid, thread.tid));
    return names;
}

QStringList sumsOf(const Dataset& dataset, size_t event)
{
    std::map<QString, double> sums;
    for (const QString& line : stacksOf(dataset, event))
        sums[line.section(' ', 0, -2)] += line.section(' ', -1).toDouble();
    QStringList lines;
    for (const auto& [stack, sum] : sums)
        lines << stack + " " + QString::number(sum);
    return lines;
}

std::string v8With(const std::string& nodes, const std::string& rest = "'samples': [1], 'timeDeltas': [1]")
{
    return "{'nodes': [" + nodes + "], " + rest + "}";
}

std::string speedscopeWith(const std::string& profiles)
{
    return "{'profiles': [" + profiles +
           "], 'shared': {'frames': [{'name': 'a'}, {'name': 'b'}, "
           "{'name': 'f', 'file': '/j.py', 'line': 4}, {'name': 'f', 'file': '/j.py', 'line': 5}]}}";
}

std::string firefoxWith(const std::string& stackTable, const std::string& stacks = "[0]")
{
    return "{'meta': {'preprocessedProfileVersion': 49}, 'threads': [{'stringArray': ['a'], 'funcTable': {'name': "
           "[0]}, "
           "'frameTable': {'func': [0]}, 'stackTable':" +
           stackTable + ", 'samples': {'stack': " + stacks + "}}]}";
}

std::string field(char number, const std::string& bytes)
{
    return std::string{static_cast<char>(number * 8 + 2), static_cast<char>(bytes.size())} + bytes;
}

} // namespace

class RuntimesTest : public QObject {
    Q_OBJECT

    Workshop shop_;

    /// JSON is written with single quotes here, since moc cannot read raw strings that hold double ones.
    [[nodiscard]] Dataset read(std::string content) const
    {
        if (content.starts_with('{') || content.starts_with('['))
            std::ranges::replace(content, '\'', '"');
        return openDataset(shop_.write("input", content));
    }

    [[nodiscard]] static QString refusalOf(const std::function<void()>& open)
    {
        try {
            open();
        } catch (const Error& error) {
            return error.what();
        }
        return "accepted";
    }

    /// A recording of process 10, with a sample at each address of its anonymous code.
    [[nodiscard]] Dataset underSysroot(const std::string& sysroot, const std::vector<uint64_t>& addresses) const
    {
        PerfWriter writer({});
        writer.map({.path = "//anon", .start = 0x1000});
        for (const uint64_t address : addresses)
            writer.sample({.ip = address});
        Progress progress;
        Dataset dataset = readProfile(InputFile(shop_.write("jit.data", writer.bytes()), progress), {}, progress);
        dataset.code =
            std::make_shared<CodeMap>(symbolize(*dataset.profile, {.sysroot = shop_.path(sysroot)}, {}, progress));
        return dataset;
    }

private slots:
    void v8SamplesLastUntilTheNext()
    {
        // The third sample was taken before the second, and the nodes name their parents.
        const Dataset dataset = read(
            "{'profile': " +
            v8With(
                "{'id': 1, 'callFrame': {'functionName': '(root)'}}, "
                "{'id': 9, 'parent': 4, 'callFrame': {'functionName': 'f', 'url': 'file:///a%20b.js', 'lineNumber': "
                "2}}, "
                "{'id': 4, 'parent': 1, 'callFrame': {'functionName': '', 'url': 'file:///a%20b.js', 'lineNumber': 0}}",
                "'startTime': 100, 'samples': [4, 9, 4, 9], 'timeDeltas': [10, 30, -10, 40]") +
            "}");
        QCOMPARE(stacksOf(dataset),
                 (QStringList{"(anonymous) 20000", "(anonymous) 10000", "(anonymous);f 30000", "(anonymous);f 20000"}));
        QCOMPARE(leavesOf(dataset).last(), "f /a b.js:3");
        QCOMPARE(dataset.profile->firstTime, 110'000U);
    }

    void v8TicksGiveLinesAllAlongTheRun()
    {
        const std::string ones = QString("1,").repeated(99).toStdString() + "1";
        const QStringList leaves = leavesOf(
            read(v8With("{'id': 1, 'callFrame': {'functionName': 'f', 'url': 'a.js', "
                        "'lineNumber': 0}, 'positionTicks': [{'line': 4, 'ticks': 70}, {'line': 5, 'ticks': 25}]}",
                        "'samples': [" + ones + "], 'timeDeltas': [" + ones + "]")));
        QCOMPARE(leaves.count("f a.js:4"), 70);
        QCOMPARE(leaves.count("f a.js:5"), 25);
        QCOMPARE(leaves.count("f a.js:1"), 5);
        QVERIFY(std::abs(leaves.mid(0, 50).count("f a.js:4") - 35) <= 2);
    }

    void speedscopeProfilesAreThreads()
    {
        const Dataset dataset = read(speedscopeWith(
            "{'weights': [0.5, 1], 'samples': [[0, 2], [0, 3]], 'unit': 'seconds', 'name': 'Process 7 Thread 8 "
            "\\'main\\''}, "
            "{'unit': 'milliseconds', 'name': 'w', 'endValue': 10, 'events': [{'type': 'O', 'frame': 0, 'at': 1}, "
            "{'at': 2, 'frame': 1, 'type': 'O'}, {'type': 'C', 'frame': 1, 'at': 5}]}, "
            "{'unit': 'nanoseconds', 'name': 'w', 'samples': [[]], 'weights': [3]}"));
        QCOMPARE(sumsOf(dataset, 0), (QStringList{"[unknown] 3", "a 6e+06", "a;b 3e+06", "a;f 1.5e+09"}));
        QCOMPARE(dataset.profile->lastTime, 500'000'000U);
        QCOMPARE(leavesOf(dataset).mid(0, 2), (QStringList{"f /j.py:4", "f /j.py:5"}));
        QCOMPARE(std::ranges::count(dataset.code->functions, "f", &Function::name), 1);
        QCOMPARE(threadsOf(dataset), (QStringList{"main 7/8", "w -1/-1", "w #2 -1/-1"}));
    }

    void firefoxSharesItsTables()
    {
        const Dataset dataset = read(
            "{'meta': {'preprocessedProfileVersion': 70, 'sampleUnits': {'threadCPUDelta': 'µs'}}, "
            "'threads': [{'name': 'w', 'pid': '7.1', 'tid': '8', 'samples': {'stack': [2, 4, null], 'timeDeltas': [1, "
            "0.5, 1], "
            "'weight': [2, 1, 1], 'threadCPUDelta': [null, 30, 0]}}], "
            "'libs': [{'name': 'app', 'path': '/nowhere/app'}, {'name': 'jit-7.dump', 'path': '/jit-7.dump'}], "
            "'shared': {'stringArray': ['main', 'f', 'g', 'a.c', 'run /a.js:3:1', 'JS:*run /a.js:3:1'], 'sources': "
            "{'filename': [3]}, "
            "'funcTable': {'name': [0, 1, 2, 4, 5], 'source': [0, 0, 0], 'isJS': [false, false, false, true, false]}, "
            "'frameTable': {'func': [0, 1, 2, 3, 4], 'address': [16, 32, 32, -1, 9], 'inlineDepth': [0, 0, 1, 0, 0], "
            "'line': [5, 6, 7], 'lib': [0, 0, 0, -1, 1]}, "
            "'stackTable': {'frame': [0, 1, 2, 3, 4], 'prefixOffset': [0, 1, 1, 3, 1]}}}");
        QCOMPARE(stacksOf(dataset), (QStringList{"main;f+g 2", "main;run 1", "[unknown] 1"}));
        QCOMPARE(stacksOf(dataset, 1), QStringList{"main;run 30000"});
        QCOMPARE(leavesOf(dataset), (QStringList{"g a.c:7", "run /a.js:3", "[unknown]"}));
        QCOMPARE(dataset.profile->events[EventId(0)].samples.totalCount(), 4U);
        QCOMPARE(dataset.profile->lastTime, 2'500'000U);
        QCOMPARE(threadsOf(dataset), QStringList{"w 7/8"});
    }

    void firefoxAddressesAreFromTheFirstSegment()
    {
        const std::string program = shop_.compile("calls.c", "fixed", {"-no-pie"});
        const QString symbols = shop_.run({"nm", "fixed"});
        const QString segments = shop_.run({"readelf", "-lW", "fixed"});
        const auto numberAt = [](const QString& text, const QString& pattern) {
            return QRegularExpression(pattern).match(text).captured(1).toULongLong(nullptr, 16);
        };
        const uint64_t start = numberAt(segments, R"(LOAD +\w+ 0x(\w+))");
        QVERIFY(start > 0);
        const Dataset dataset = read("{'meta': {'preprocessedProfileVersion': 49}, 'libs': [{'path': '" + program +
                                     "'}], 'threads': [{'stringArray': ['0x1'], 'resourceTable': {'lib': [0]}, "
                                     "'funcTable': {'name': [0], 'resource': [0]}, "
                                     "'stackTable': {'frame': [0, 1], 'prefix': [null, 0]}, 'samples': {'stack': [1]}, "
                                     "'frameTable': {'func': [0, 0], 'address':" +
                                     fmt::format("[{}, {}]", numberAt(symbols, R"((\w+) t middle)") - start,
                                                 numberAt(symbols, R"((\w+) t heavy)") - start) +
                                     "}}]}");
        QCOMPARE(stacksOf(dataset), QStringList{"middle;heavy 1"});
        QVERIFY(leavesOf(dataset).first().contains("calls.c:"));
    }

    void badFilesAreRefusedWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& content, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(content) << message;
        };
        const std::string one = "{'id': 1, 'callFrame': {}";
        row("cycle", v8With(one + ", 'children': [2]}, {'id': 2, 'children': [1]}"), "node 1 is in a cycle");
        row("own child", v8With(one + ", 'children': [1]}"), "node 1 is in a cycle");
        row("two parents", v8With(one + ", 'children': [2, 3]}, {'id': 2, 'children': [3]}, {'id': 3}"), "node 3");
        row("child", v8With(one + ", 'children': [5]}"), "nodes[0].children[] is 5");
        row("id twice", v8With(one + "}, " + one + "}"), "nodes[1]: the node has no id");
        row("sample", v8With(one + "}", "'samples': [1, 7], 'timeDeltas': [1, 1]"), "samples[1] is 7");
        row("deltas", v8With(one + "}", "'samples': [1, 1], 'timeDeltas': [1]"), "differ in length");
        row("type", v8With(one + "}", "'samples': [1, 'x']"), "samples[1]: this value");
        row("cut", "{'nodes': [" + one, "at byte 36, nodes[0].callFrame: the JSON breaks off");
        row("two documents", v8With(one + "}") + "\n" + v8With(one + "}"), "not valid JSON");
        row("frame", speedscopeWith("{'samples': [[0, 4]]}"), "profiles[0]: frame is 4");
        row("negative frame", speedscopeWith("{'samples': [[-1]]}"), "frame is -1");
        row("weights", speedscopeWith("{'samples': [[0]], 'weights': [1, 2]}"), "profiles[0]: the samples and");
        row("close",
            speedscopeWith("{'events': [{'type': 'O', 'frame': 0, 'at': 0}, {'type': 'C', 'frame': 1, 'at': 1}]}"),
            "profiles[0].events[1]: the event neither");
        row("backwards",
            speedscopeWith("{'events': [{'type': 'O', 'frame': 0, 'at': 5}, {'type': 'C', 'frame': 0, 'at': 1}]}"),
            "earlier");
        row("prefix", firefoxWith("{'frame': [0, 0], 'prefix': [1, 0]}"), "prefix of threads[0].stackTable[0]");
        row("stack's frame", firefoxWith("{'frame': [3], 'prefix': [null]}"), "stackTable.frame[0] is 3");
        row("stack", firefoxWith("{'frame': [0], 'prefix': [null]}", "[0, 1]"), "samples.stack[1] is 1");
        row("Gecko", "{'libs': [{'debugName': 'a', 'breakpadId': '0'}], 'meta': {'version': 27}}", "processed format");
        row("gmon.out alone", "gmon\1\0\0\0"s, "--binary");
        row("JFR", "FLR\0\0\2"s, "jfrconv");
        row("Chrome", "{'traceEvents': [{'nodes': [{'callFrame': {}}]}]}", "Chrome trace");
        row("Chrome's array",
            "[\n"
            "{'ph': 'X', 'pid': 1}",
            "Chrome trace");
        row("Perfetto", field(1, "\x18\1\x50\1") + field(1, "\x50\2"), "traceconv");
        row("ETL", "\0\0\1"s + std::string(69, '\0') + "\2\0\2\xC0"s + std::string(40, '\0'), "(ETL)");
        row("cProfile", "\xFB\xA9\3\xFA\1~", "pyprof2calltree");
        row("heaptrack", "v 10400 3\nX ./app\nI 1000 3c\n", "heaptrack_print");
    }

    void badFilesAreRefusedWithThePlace()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        const QString refusal = refusalOf([&] { static_cast<void>(read(content.toStdString())); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }

    void foreignFoldersAreNamed()
    {
        shop_.write("r000hs/r000hs.vtune", "<?xml");
        shop_.write("run.trace/form.template", "bplist00");
        QVERIFY(refusalOf([&] { refuseForeignFolder(shop_.path("r000hs")); }).contains("VTune"));
        QVERIFY(refusalOf([&] { refuseForeignFolder(shop_.path("run.trace")); }).contains("Instruments"));
    }

    void bpftracePutsTheKernelInnermost()
    {
        const Dataset dataset =
            read("Attaching 2 probes...\n^C\n\n@start[12]: 99\n"
                 "@[\n    vfs_read+5\n    entry_SYSCALL_64_after_hwframe+9\n, \n    read+1\n    main+2\n, app]: 3\n"
                 "@[app, \n    read+1\n    0x4010\n, \n    ksys_read+5\n    entry_SYSCALL_64+9\n]: 4\n"
                 "@[, , idle]: 5\n"
                 "@wait_us[\n\t7f10 operator+(A, B)+24 (/lib/libm.so.6)\n]: 60\n");
        QCOMPARE(stacksOf(dataset), (QStringList{"main;read;entry_SYSCALL_64_after_hwframe;vfs_read 3",
                                                 "[unknown];read;entry_SYSCALL_64;ksys_read 4", "[unknown] 5"}));
        QCOMPARE(stacksOf(dataset, 1), QStringList{"operator+(A, B) 60"});
        QCOMPARE(dataset.profile->events.size(), 2U);
        QCOMPARE(dataset.profile->events[EventId(1)].unit, "us");
        QVERIFY(!dataset.profile->events[EventId(1)].sampled);
        QCOMPARE(problemsOf(dataset), "assumed-period");
    }

    void bccHasSamplesOrMicroseconds()
    {
        const std::string stack = "    b'finish_task_switch'\n    schedule\n    --\n    read\n    -                my "
                                  "app (12)\n        700\n\n";
        const Dataset waits =
            read("Tracing off-CPU time (us) of all threads by user + kernel stack for 5 secs.\n\n" + stack);
        QCOMPARE(stacksOf(waits), QStringList{"read;schedule;finish_task_switch 700"});
        QCOMPARE(threadsOf(waits), QStringList{"my app 12/12"});
        QCOMPARE(waits.profile->events[EventId(0)].name, "off-cpu");
        QCOMPARE(waits.profile->events[EventId(0)].unit, "us");
        QCOMPARE(problemsOf(waits), "");
        QCOMPARE(problemsOf(read(stack)), "assumed-unit");
        QCOMPARE(read("Sampling at 49 Hertz of all threads\n" + stack).profile->events[EventId(0)].name, "samples");
        QVERIFY(problemsOf(read(stack + "    schedule\n")).contains("cut-stack"));
    }

    void gmonAgreesWithGprof()
    {
        const std::string program = shop_.compile("calls.c", "calls", {"-pg", "-fno-optimize-sibling-calls"});
        shop_.run({QString::fromStdString(program)});
        const Dataset dataset = openDataset(shop_.path("gmon.out"), {.binary = program});
        QCOMPARE(sumsOf(dataset, 1), (QStringList{"main;heavy 1", "main;middle 1", "main;middle;heavy 10",
                                                  "main;ping 1", "main;ping;pong 3", "main;ping;pong;ping 3"}));
        const QString flat = shop_.run({"gprof", "-bp", "calls"});
        const double seconds = QRegularExpression(R"(([\d.]+) +11 .*heavy)").match(flat).captured(1).toDouble();
        double ours = 0;
        for (const QString& line : stacksOf(dataset).filter("heavy"))
            ours += line.section(' ', -1).toDouble() / 1e9;
        QVERIFY(seconds > 0);
        QVERIFY(std::abs(ours - seconds) < 0.011);

        const std::string other = shop_.compile("pages.c", "other");
        QVERIFY(refusalOf([&] {
                    static_cast<void>(openDataset(shop_.path("gmon.out"), {.binary = other}));
                }).contains("was not written by"));
    }

    void simpleperfBringsItsSymbols()
    {
        for (const bool isProtobuf : {false, true}) {
            PerfWriter writer({});
            writer.map({.path = "/system/lib/a.so", .start = 0x5000, .offset = 0x10});
            writer.sample({.ip = 0x5008});
            writer.sample({.ip = 0x5020});
            // The code at offset 0x10 has the address 0x40, and f() lies from 0x44 to 0x4C.
            const std::string entry =
                isProtobuf ? field(1, "/system/lib/a.so") + "\x10\2\x18\x40" +
                                 field(4, "\x08\x44\x10\x08" + field(3, "_Z1fv")) + field(6, "\x08\x10")
                           : "/system/lib/a.so\0"s + writer.number(2, 4) + writer.number(0x40) + writer.number(1, 4) +
                                 writer.number(0x44) + writer.number(8, 4) + "_Z1fv\0"s + writer.number(0x10);
            writer.feature(isProtobuf ? 132 : 128, writer.number(entry.size(), 4) + entry);
            QCOMPARE(leavesOf(read(writer.bytes())), (QStringList{"f()", "[unknown]"}));
        }
    }

    void scriptsNamesAreTakenApart_data()
    {
        QTest::addColumn<QString>("symbol");
        QTest::addColumn<QString>("leaf");
        QTest::newRow("optimised") << "JS:*f /a.js:3:16" << "f /a.js:3";
        QTest::newRow("old") << "LazyCompile:~A.f internal/x.js:3" << "A.f internal/x.js:3";
        QTest::newRow("spaces") << "JS:^get size /my app/a.js:3:1_[j]" << "get size /my app/a.js:3";
        QTest::newRow("nameless") << "JS:+' node:fs:7:2" << "(anonymous) node:fs:7";
        QTest::newRow("module") << "JS:~f file:///a.mjs:2:1" << "f /a.mjs:2";
        QTest::newRow("minified") << "JS:*t /a.js:1:9000" << "t [column 9000] /a.js:1";
        QTest::newRow("Python") << "py::A.f:/a.py" << "A.f /a.py:0";
        QTest::newRow("C++") << "py::object::call()" << "py::object::call()";
        QTest::newRow("C++ class") << "Function::call()" << "Function::call()";
    }

    void scriptsNamesAreTakenApart()
    {
        QFETCH(const QString, symbol);
        QFETCH(const QString, leaf);
        QCOMPARE(leavesOf(read("main;" + symbol.toStdString() + " 1\n")), QStringList{leaf});
    }

    void javaNamesAreReadable()
    {
        using symbols::readableJavaName;
        QCOMPARE(readableJavaName("long a.B.f(int, java.lang.String[])"), "a.B.f(int, String[])");
        QCOMPARE(readableJavaName("La/B;f(I[Ljava/lang/String;)J"), "a.B.f(int, String[])");
        QCOMPARE(readableJavaName("La/B;::f"), "a.B.f");
        QCOMPARE(readableJavaName("void B$$Lambda$1/0x00007f01.run()"), "B$$Lambda$1.run()");
        for (const char* other : {"Interpreter", "StubRoutines (1)", "void f(int)", "Loop", "int a::f(b.c)"})
            QCOMPARE(readableJavaName(other), other);
    }

    void aContainersMapIsFoundByItsAddresses()
    {
        const std::string source = "class A:\n    def f(self):\n        def g(): pass\n\nasync def f():\n    pass\n";
        shop_.write("box/a.py", source);
        shop_.write("box/tmp/perf-1.map",
                    "1000 10 JS:~f /a.js:3:1\n1010 10 JS:*f /a.js:3:1\n1020 10 py::A.f.<locals>.g:/a.py\n"
                    "1030 10 py::f:/a.py\n");
        shop_.write("box/tmp/perf-2.map", "7000 1000 other\n");
        const Dataset dataset = underSysroot("box", {0x1001, 0x1011, 0x1021, 0x1031});
        QCOMPARE(leavesOf(dataset), (QStringList{"f /a.js:3", "f /a.js:3", "A.f.<locals>.g /a.py:3", "f /a.py:5"}));
        QCOMPARE(dataset.code->functions.size(), 3U);
        QVERIFY(!dataset.code->diagnostics.find("ambiguous-perf-map"));
        QCOMPARE(leavesOf(underSysroot("box", {0x1001, 0x1801, 0x1802})).first(), "[unknown]");
        shop_.write("box/tmp/perf-3.map", "1000 1000 rival\n");
        QVERIFY(underSysroot("box", {0x1001}).code->diagnostics.find("ambiguous-perf-map"));
    }

    void garbledFilesInAJitDumpAreMended()
    {
        const PerfWriter bytes({});
        const auto record = [&](uint64_t type, const std::string& body) {
            return bytes.number(type, 4) + bytes.number(16 + body.size(), 4) + bytes.number(0) + body;
        };
        const auto line = [&](uint64_t address, uint64_t number, const std::string& file) {
            return bytes.number(address) + bytes.number(number) + file + '\0';
        };
        // The second name is as long as the function's own, and the third is not.
        const std::string lines = bytes.number(0x1000) + bytes.number(4) + line(0x1000, 4, "/a.js") +
                                  line(0x1002, 5, "\xBB\0\0js"s) + line(0x1004, 90, "\0\6\4\0/b.js"s) +
                                  line(0x1006, 7, "file:///c.js");
        const std::string load = bytes.number(0) + bytes.number(0x1000) + bytes.number(0x1000) + bytes.number(8) +
                                 bytes.number(0) + "JS:*f /a.js:3:1\0"s + std::string(8, '\x90');
        const std::string path =
            shop_.write("jit-1.dump", "DTiJ" + std::string(36, '\0') + record(2, lines) + record(0, load));
        const symbols::JitDump dump = symbols::readJitDump(path, {}, {}, true, Progress()).value_or(symbols::JitDump());
        QStringList places;
        for (const symbols::JitLine& each : dump.functions.at(0).lines)
            places << QString::fromStdString(fmt::format("{} {}:{}", each.offset, dump.files[each.file], each.line));
        QCOMPARE(places, (QStringList{"0 /a.js:4", "2 /a.js:5", "4 /a.js:3", "6 /c.js:7"}));
    }

    void aStrippedGoProgramHasWhatItsDwarfHas()
    {
        if (!hasProgram("go"))
            QSKIP("Go is not installed");
        shop_.write(
            "main.go",
            "package main\nfunc step(x, n int) int { return x*31 + n/x }\n//go:noinline\nfunc crunch(n int) int {\n"
            "x := 1\nfor ; n > 0; n-- {\nx = step(x, n)\n}\nreturn x\n}\nfunc main() { println(crunch(9)) }\n");
        shop_.run({"go", "build", "-o", "whole", "main.go"});
        shop_.run({"strip", "-o", "stripped", "whole"});
        const QStringList symbol =
            QString(shop_.run({"nm", "-S", "whole"})).split('\n').filter("main.crunch").first().split(' ');
        const auto datasetOf = [&](const std::string& name) {
            PerfWriter writer({});
            const uint64_t start = symbols::ElfFile::open(shop_.path(name))->firstAddress();
            writer.map({.path = shop_.path(name), .start = start, .length = 1U << 24U});
            for (uint64_t offset = 0; offset < symbol[1].toULongLong(nullptr, 16); ++offset)
                writer.sample({.ip = symbol[0].toULongLong(nullptr, 16) + offset});
            return read(writer.bytes());
        };
        const Dataset whole = datasetOf("whole");
        const Dataset stripped = datasetOf("stripped");
        QVERIFY(stacksOf(stripped).contains("main.crunch+main.step 1"));
        QCOMPARE(stacksOf(stripped), stacksOf(whole));
        QCOMPARE(leavesOf(stripped).filter("main.step").first(), leavesOf(whole).filter("main.step").first());
    }

    void runtimesAreNotOwnCode()
    {
        const auto ownIn = [&](const std::string& stack) {
            const Dataset dataset = read(stack + " 1\n");
            const Site site = OwnCode(dataset).innermost(dataset.profile->events[EventId(0)].samples.stack[0]);
            return site.frame ? dataset.code->functions[dataset.code->frames[site.frame].function].name : "";
        };
        QCOMPARE(ownIn("JS:*f /a.js:1:1;JS:*g /node_modules/b.js:1:1;JS:~h node:fs:1:1;stringify"), "f");
        QCOMPARE(ownIn("f (/a.py:1);g (/usr/lib/python3.12/re.py:1);h (/v/site-packages/b.py:1);_PyEval_Vector"), "f");
        QCOMPARE(ownIn("a.B.f(B.java:3);java.util.HashMap.put(HashMap.java:9);Interpreter"), "a.B.f");
        QCOMPARE(ownIn("main.f;sort.Slice;runtime.mallocgc"), "main.f");
    }

    void theSummaryHasTheRuntimesWork()
    {
        Progress progress;
        const Dataset dataset =
            read("a.B.f 50\nGangWorker::run();SpinPause 30\nCompileBroker::compiler_thread_loop();memset 19\n"
                 "PhaseLive::compute (mine.cpp:3) 1\n");
        QCOMPARE(timesOf(dataset, progress).text(), "Garbage collection 30% of samples · Compiler 19% of samples");
        QCOMPARE(timesOf(read("main;f 1\n"), progress).text(), "");
    }
};

QTEST_GUILESS_MAIN(RuntimesTest)
#include "runtimes_test.moc"
