#include "core/analysis/chart.h"
#include "core/formats/readers.h"
#include "core/present/flame.h"
#include "core/query/row_label.h"
#include "tests/core/text_formats/figures.h"
#include "tests/support/workshop.h"

#include <QTest>

#include <random>

using namespace pclens;
using namespace pclens::test;

namespace {

// Protocol buffers by hand, so that the field numbers come from the specification and not from the reader.

std::string varint(uint64_t value)
{
    std::string bytes;
    for (; value >= 0x80; value >>= 7U)
        bytes += static_cast<char>(value | 0x80U);
    return bytes + static_cast<char>(value);
}

std::string number(uint64_t field, int64_t value)
{
    return varint(field << 3U) + varint(static_cast<uint64_t>(value));
}

std::string part(uint64_t field, const std::string& bytes)
{
    return varint(field << 3U | 2U) + varint(bytes.size()) + bytes;
}

/// Has the types `first`/count and cpu/nanoseconds, and a period of 10 ns. Location 7 is inner inlined into outer, 8 is
/// main, and 9 has no name.
std::string pprofWith(const std::string& samples, const std::string& first = "samples")
{
    std::string bytes = part(1, number(1, 1) + number(2, 2)) + part(1, number(1, 3) + number(2, 4)) +
                        part(11, number(1, 3) + number(2, 4)) + number(12, 10);
    for (const char* text : {"", first.c_str(), "count", "cpu", "nanoseconds", "inner", "outer", "main", "a.c",
                             "/nowhere/app", "AB12", "tid", "route", "/cart", "bytes"})
        bytes += part(6, text);
    bytes += part(3, number(1, 1) + number(2, 0x5000) + number(3, 0x9000) + number(4, 0x1000) + number(5, 9) +
                         number(6, 10));
    for (const int64_t id : {1, 2, 3})
        bytes += part(5, number(1, id) + number(2, 4 + id) + number(4, 8));
    const auto line = [](int64_t function, int64_t at) { return part(4, number(1, function) + number(2, at)); };
    return bytes + part(4, number(1, 7) + number(2, 1) + number(3, 0x5010) + line(1, 11) + line(2, 22)) +
           part(4, number(1, 8) + number(2, 1) + number(3, 0x6020) + line(3, 33)) +
           part(4, number(1, 9) + number(3, 0x77)) + samples;
}

std::string pprofSample(const std::string& locations, int64_t first, int64_t cpu, const std::string& labels = "")
{
    return part(2, part(1, locations) + number(2, first) + number(2, cpu) + labels);
}

std::string slotBytes(const std::vector<uint64_t>& values, size_t width = 8, bool bigEndian = false)
{
    std::string bytes;
    for (const uint64_t value : values) {
        for (size_t i = 0; i < width; ++i)
            bytes += static_cast<char>(value >> (8 * (bigEndian ? width - 1 - i : i)));
    }
    return bytes;
}

const std::vector<uint64_t> gperfSlots{0, 3, 0, 2500, 0, 5, 3, 0x1010, 0x1010, 0x8020, 2, 1, 0x9999, 0, 1, 0};
const std::string gperfMaps = "build=/nowhere/my app\n"
                              "00001000-00002000 r-xp 00003000 00:00 1    $build\n"
                              "00008000-00009000 r-xp 00000000 00:00 2    /nowhere/libc.so\n";

const std::string script = "pool 7 12/13 [002] 5.000001: 100 cycles:u: \n"
                           "\t            1334 poke+0x24 (inlined)\n"
                           "\t            1334 f(int (*)(char)) const+0x24 (/nowhere/a b (x))\n"
                           "\t           27304 aliased+0x84 (inlined)\n"
                           "\t            10f6 La/B;.run (/tmp/perf-0.map)\n"
                           "\n"
                           "pool 7 12/13 [001] 5.500001: 50 cycles:u: \n"
                           "\tffffffff81000010 tx+0x10 (/lib/modules/6.1/snd-hda.ko.xz)\n"
                           "\tffffffff81000020 entry+0x20 ([kernel.kallsyms])\n"
                           "\t            2000 [unknown] (/nowhere/libc.so (deleted))\n";

const Event& eventOf(const Dataset& dataset, size_t index = 0)
{
    return dataset.profile->events[EventId(index)];
}

QStringList rowsBy(const Dataset& dataset, Key key, const std::string& metric, Shape shape = Shape::Self)
{
    return rowsOf(tableOf(dataset, {{metricOf(dataset, metric)}, {}, {key}, shape}));
}

} // namespace

class StackReadersTest : public QObject {
    Q_OBJECT

    Workshop shop_;

    [[nodiscard]] Dataset read(const std::string& content, const ReadOptions& options = {}) const
    {
        return openDataset(shop_.write("input", content), options);
    }

    [[nodiscard]] Dataset scriptOf(const std::string& recording, const QString& options) const
    {
        const QStringList command{"perf", "script", "-i", QString::fromStdString(recording)};
        return read(shop_.run(command + options.split(' ', Qt::SkipEmptyParts)).toStdString());
    }

private slots:
    void eachFileHasOneReader_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reader");
        const auto row = [](const char* name, const std::string& content, const char* reader) {
            QTest::newRow(name) << QByteArray::fromStdString(content) << reader;
        };
        row("stacks", "# a comment\nmain;f(int, char) 3\r\nmain;g 1.5", "folded");
        row("stacks after a title", "My profile\n\nmain;f 3\nmain;g 1\n", "folded");
        row("single frames", "main 3\nf 4\n", "folded");
        row("colons in stacks", "app;Lazy: f 12 g: h 3\napp;x 4\n", "folded");
        row("script", script, "script");
        row("script among errors", script + "\n" + script + "\n" + QString("an error\n").repeated(50).toStdString(),
            "script");
        row("only frames", "\n\t            1294 writer\n\t            10e1 main\n\n", "script");
        row("only leaves", "     558030bbb294 writer\n", "script");
        row("pprof", pprofWith(pprofSample("\x07", 1, 10)), "pprof");
        row("gperftools", slotBytes(gperfSlots), "gperftools");
        row("semicolons", "a;1;2\nb;3;4\n", "");
        row("semicolons and blanks", "a; 1; 2\nb; 3; 4\n", "");
        row("commas", "conv 3,5\npool 2,7\n", "");
        row("commas and blanks", "a, 1\nb, 2\n", "");
        row("header", "name time\na 1\nb 2\n", "");
        row("header of many rows", "name time\n" + QString("quick sort 1\n").repeated(30).toStdString(), "");
        row("header with semicolons", "name;kind; t\na;x; 1\nb;y; 2\n", "");
        row("padded last cell", "a;12; 1\nb;13; 2\n", "");
        row("names measured again and again", QString("a 1\nb 2\n").repeated(4).toStdString(), "");
        row("stacks after a warning", "warning: lost\na;b 1\na;c 2\n", "folded");
        row("numbers", "1 2\n3 4\n", "");
        row("wide numbers", "             1234 5678\n             1235 5679\n", "");
        row("two columns", "a 1 2\nb 3 4\n", "");
        row("perf stat", "           1234567 ns   duration_time\n            123456      cycles:u\n", "");
        row("perf stat intervals", "     1.001043 1234 cycles:u 100 100.00\n", "");
        row("log", "12:00:01 app 123 4.500: started: ok\n12:00:02 app 123 5.500: stopped: ok\n", "");
        row("counts before names", "                1 foo\n              300 bar\n", "");
        row("prose", "Warning: 2 things happened:\n\tface the facts\n", "");
    }

    void eachFileHasOneReader()
    {
        QFETCH(const QByteArray, content);
        const std::string head = content.toStdString();
        const QString readers =
            QString(folded::recognises(head) ? "folded" : "") + (perf_script::recognises(head) ? "script" : "") +
            (pprof::recognises(head) ? "pprof" : "") + (gperftools::recognises(head) ? "gperftools" : "");
        QTEST(readers, "reader");
    }

    void foldedNamesStayAsWritten()
    {
        const Dataset dataset =
            read("# interval: 100\r\nmain;f(a, b) 30\r\n\r\nmain;f 20\nmain;f;;g; 10 \n 40\nidle 0\n");
        QCOMPARE(stacksOf(dataset),
                 QStringList({"main;f(a, b) 30", "main;f 20", "main;f;[unknown];g 10", "[unknown] 40"}));
        QCOMPARE(eventOf(dataset).samples.totalCount(), 10U);
        QCOMPARE(problemsOf(dataset), "assumed-period");
        QCOMPARE(dataset.profile->diagnostics.all().front().arguments.front(), "10");
    }

    void foldedIntervalsNeedACount()
    {
        QCOMPARE(eventOf(read("a;b 30\na;c 60\n", {.period = 5})).samples.totalCount(), 18U);
        QCOMPARE(eventOf(read("a;b 0.5\na;c 1,5\n", {.period = 0.25})).samples.totalCount(), 8U);
        QCOMPARE(eventOf(read("a;b 6000000000000000002\na;c 9000000000000000003\n")).samples.totalCount(), 5U);
        for (const char* text : {"a;b 0.5\na;c 2\n", "a;b 1e30\na;c 3\n", "a;b -1\na;c 2\n"}) {
            const Dataset dataset = read(text);
            QVERIFY(!eventOf(dataset).sampled);
            QVERIFY(QStringList({"unknown-period", "negative-weights"}).contains(problemsOf(dataset)));
        }
    }

    void foldedDamageIsReported()
    {
        QCOMPARE(problemsOf(read("a;b 1\na;c nan\na;d 1\n")), "skipped-lines assumed-period");
    }

    void foldedLinesMayHaveTwoWeights()
    {
        const Dataset dataset = read("a;b 1 2\na;c 3 0\n");
        QCOMPARE(stacksOf(dataset, 0), QStringList({"a;b 1", "a;c 3"}));
        QCOMPARE(stacksOf(dataset, 1), QStringList("a;b 2"));
        QCOMPARE(dataset.profile->events[dataset.profile->defaultEvent].name, "after");
        QCOMPARE(stacksOf(read("a;worker 1 2\na;worker 2 3\n")), QStringList({"a;worker 1 2", "a;worker 2 3"}));
    }

    void foldedSumsOfPeriodsAreNoSampleCounts()
    {
        QCOMPARE(eventOf(read("a;b 750001\na;c 2250400\na;d 7500020\n")).samples.totalCount(), 14U);
    }

    void austinGivesTimesAndPlaces()
    {
        const Dataset dataset =
            read("# austin: 3.6.0\n# mode: cpu\n\nP7;T0:8;a.py:main:3;C:\\b.py:f:12 105\n"
                 "P7;T0:9;a.py:main;L4;:GC: 200\nP7;T0:9;main (a.py);L3 95\nP7;T0:9 10\n# duration: 9\n");
        QCOMPARE(stacksOf(dataset), QStringList({"main;f 105", "main;GC 200", "main 95", "[unknown] 10"}));
        QCOMPARE(eventOf(dataset).name + " " + eventOf(dataset).unit, "cpu us");
        QCOMPARE(eventOf(dataset).samples.totalCount(), 4U);
        QCOMPARE(rowsBy(dataset, Key::Function, R"(cpu{file="*b.py" and line=12 and thread=8})"), QStringList("f=105"));
        QCOMPARE(problemsOf(dataset), "");

        const Dataset full = read("P7;T8;a.py:main:3 100,1,0\nP7;T8;a.py:f:9 120,0,4096\n");
        QCOMPARE(stacksOf(full, 0), QStringList({"main 100", "f 120"}));
        QCOMPARE(stacksOf(full, 1), QStringList("f 120"));
        QCOMPARE(stacksOf(full, 2), QStringList("f 4096"));
    }

    void dtraceListsTheLeafFirstAndTheCountLast()
    {
        const std::string text =
            "CPU     ID                    FUNCTION:NAME\n  0  64091                        :tick-60s \n\n"
            "              unix`copyout+0x1\n\n              libc.so.1`_Z4readi+0xa\n"
            "              app`main+0x5c\n                3\n\n"
            "              0x104d08831\n              app`main\n             1641\n";
        const Dataset dataset = read(text);
        QCOMPARE(stacksOf(dataset), QStringList({"main;read(int);copyout 3", "main;[unknown] 1641"}));
        QCOMPARE(rowsBy(dataset, Key::Module, "samples"), QStringList({"[unknown]=1641", "unix=3"}));
        QCOMPARE(problemsOf(dataset), "assumed-period");
        QCOMPARE(problemsOf(read(text + "\n              app`main\n")), "cut-stack assumed-period");
        QCOMPARE(read("unix`idle;unix`halt 3\nunix`idle 2\n").profile->info.format, "folded stacks");
    }

    void stacksMayBeVeryDeep()
    {
        constexpr int depth = 100'000;
        std::string folded;
        std::string frames = "a 1 1.000000: 7 cycles: \n";
        for (int i = 0; i < depth; ++i) {
            folded += "frame;";
            frames += "\t10 frame (/nowhere/a)\n";
        }
        for (const std::string& content :
             {folded + " 7\n", frames, pprofWith(pprofSample(std::string(depth, 8), 7, 70))}) {
            const Dataset dataset = read(content);
            QCOMPARE(dataset.profile->stacks.size(), size_t{depth});
            QCOMPARE(eventOf(dataset).samples.weight[0], 7.0);
        }
    }

    void scriptFramesKeepTheirPunctuation()
    {
        const Dataset dataset = read(script);
        QCOMPARE(stacksOf(dataset),
                 QStringList({"La/B;.run;aliased;f(int (*)(char)) const+poke 100", "[unknown];entry;tx 50"}));
        QCOMPARE(rowsBy(dataset, Key::Module, "cycles", Shape::Inclusive),
                 QStringList({"[kernel.kallsyms]=50", "[snd_hda]=50", "[unknown]=100", "a b (x)=100",
                              "libc.so (deleted)=50", "perf-0.map=100"}));
        QCOMPARE(rowsBy(dataset, Key::Function, "cycles{kernel}"), QStringList("tx=50"));
        QCOMPARE(problemsOf(dataset), "");
    }

    void scriptFields_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        const auto row = [](const char* text, const char* fields) {
            QTest::newRow(qPrintable(QString(text).simplified())) << text << fields;
        };
        row("          pool 7  9964 [003] 1.500000:        150 cs:u:      558030bbb294 f+0x24 (/x/a)",
            "pool 7|-1/9964|3|1500000000|cs:u|f 150");
        row("    tmux: server 12/14    U     1.000000002:          3 cs:  ffffffff81000010 g ([kernel.kallsyms]) insn: "
            "90",
            "tmux: server|12/14|-1|1000000002|cs|g 3");
        row("tmux: server 31912 cpu-clock: \n\t  13a80b Lazy: f (/x/a)",
            "tmux: server|-1/31912|-1|-1|cpu-clock|Lazy: f 1");
        row("          pool 7        150      558030bbb294 f (/x/a)", "pool|-1/7|-1|-1|samples|f 150");
        row(" 9964        150 cs: ", "[unknown]|-1/9964|-1|-1|cs|[unknown] 150");
        row("a     9/9              50 cs: \n\t10 f (/x/a)", "a|9/9|-1|-1|cs|f 50");
        row("2.000000:            401136 main", "[unknown]|-1/-1|-1|2000000000|samples|main 1");
        row("dd 5 1.000000: 9 cs:     7fd42642c000 [unknown] (//anon)     558030bbb294 f+0x24 (/x/a)",
            "dd|-1/5|-1|1000000000|cs|f 9");
        row("dd 5 1.000000: 9 cs:     7fd42642c000 data (/x/a)\n\t10 f (/x/a)", "dd|-1/5|-1|1000000000|cs|f 9");
        row("dd 5 1.000000: 9 branches:      558030bbb294 f+0x24 (/x/a) =>     558030bbb300 g+0x0 (/x/a)",
            "dd|-1/5|-1|1000000000|branches|f 9");
        row("sh 5 [000] 1.000000: sched:sched_switch: prev_comm=sh 2.5: 77 (x)",
            "sh|-1/5|0|1000000000|sched:sched_switch|[unknown] 1");
        row("dd\t25 [007] 1.36:\t\t1000 task-clock:u:\n        b3cea6c4\tf() (/x/a)\n        b3cea535\tg (/x/a)\n"
            "\ttracing data:\n\t\tfd : 3",
            "dd|-1/25|7|1000036000|task-clock:u|g;f() 1000");
        row("a 5 1.000000: 2 cs:\n            1294 f (/x/a)\n            10e1 g (/x/a)",
            "a|-1/5|-1|1000000000|cs|g;f 2");
    }

    void scriptFields()
    {
        QFETCH(const QString, text);
        const Dataset dataset = read(text.toStdString() + "\n");
        const Sample sample = eventOf(dataset).samples[0];
        const Thread& thread = dataset.profile->threads[sample.thread];
        QTEST(QString::asprintf("%s|%d/%d|%d|%lld|%s|", thread.name.c_str(),
                                dataset.profile->processes[thread.process].pid, thread.tid, sample.cpu,
                                static_cast<long long>(sample.time), eventOf(dataset).name.c_str()) +
                  stacksOf(dataset).join('\n'),
              "fields");
        QVERIFY(!problemsOf(dataset).contains("skipped-lines"));
    }

    void scriptEventsAreDescribedByTheirNames()
    {
        QStringList described;
        std::string text;
        for (const char* name : {"cycles:u", "cycles:pp", "cycles:P", "cpu-clock:pp", "faults", "a:b_c"})
            text += "a 1 1.000000: 5 " + std::string(name) + ": \n";
        const Dataset dataset = read(text + "a 1 1.000000: task-clock: \n");
        for (const Event& event : dataset.profile->events)
            described << QString::fromStdString(event.unit + (event.hasSkid ? "skid" : ""));
        QCOMPARE(described, QStringList({"skid", "", "skid", "nsskid", "", "", "skid"}));
        QCOMPARE(eventOf(dataset).modes, "uGH");
        QCOMPARE(problemsOf(dataset), "no-period-column");
    }

    void scriptSaysWhatIsMissing()
    {
        const Dataset lost = read(script + "\npool 7 12/13 [001] 6.000000: PERF_RECORD_LOST lost 31\n"
                                           "PERF_RECORD_FINISHED_ROUND\nWarning:\n");
        QCOMPARE(problemsOf(lost), "skipped-lines lost-samples");
        QCOMPARE(lost.profile->losses.at(0).count, 31U);
        QCOMPARE(lost.profile->sampleCount(), 2U);

        QCOMPARE(problemsOf(read(script + "        ?4f4180f\tf (/x/a)\n")), "skipped-lines");

        const Dataset cut = read(script.substr(0, script.size() - 30));
        QCOMPARE(problemsOf(cut), "cut-text");
        QCOMPARE(cut.profile->sampleCount(), 1U);

        const std::string copy = "# event : name = cycles:u, , size = 128, exclude_kernel = 1\n";
        QCOMPARE(problemsOf(read(copy + copy + script)), "mixed-events");
    }

    void scriptSamplesHaveTheNamesOfTheirTime()
    {
        const auto line = [](const std::string& task, const std::string& period) {
            return task + " 1.000000: " + period + " cycles: 1000 f (/nowhere/a)\n";
        };
        const Dataset dataset = read(line("w 5/6", "1") + line("old 5/5", "2") + line("new 5/5", "4") +
                                     line("w 5/6", "8") + line("old 5/5", "16") + line("w 5/6", "32"));
        std::map<std::string, double> sums;
        const Samples& samples = eventOf(dataset).samples;
        for (size_t index = 0; index < samples.size(); ++index) {
            const Thread& thread = dataset.profile->threads[samples.thread[index]];
            sums[dataset.profile->processes[thread.process].name + "/" + thread.name] += samples.weight[index];
        }
        QCOMPARE(sums, (std::map<std::string, double>{{"old/w", 33}, {"old/old", 18}, {"new/new", 4}, {"new/w", 8}}));
        QCOMPARE(rowsBy(dataset, Key::Thread, "cycles").size(), 3);
    }

    void scriptKeepsTheTotalsOfWaits()
    {
        const Dataset dataset = read("a 5 [001] 7.000000: 2000 offcpu-time: 1000 f (/nowhere/a)\n"
                                     "a 5 [000] 18446744069.414584: 300 offcpu-time: 1000 f (/nowhere/a)\n");
        QCOMPARE(eventOf(dataset).samples.size(), 2U);
        QCOMPARE(eventOf(dataset).samples.weight[1], 300);
        QCOMPARE(dataset.profile->lastTime, 7'000'000'000U);
        QVERIFY(dataset.profile->diagnostics.all().empty());
    }

    void scriptWithEveryOccurrenceIsComplete()
    {
        const std::string fault = "a 5 7.000000: 1 page-faults:u: 1000 f (/nowhere/a)\n";
        QVERIFY(eventOf(read(fault + fault)).complete);
        QVERIFY(!eventOf(read(fault + "a 5 7.000000: 2 page-faults:u: 1000 f (/nowhere/a)\n")).complete);
        QVERIFY(!eventOf(read("a 5 7.000000: page-faults:u: 1000 f (/nowhere/a)\n")).complete);
        QVERIFY(!eventOf(read("a 5 7.000000: 1 cycles: 1000 f (/nowhere/a)\n")).complete);
        const Dataset lossy = read(fault + "a 5 8.000000: PERF_RECORD_LOST lost 3\n");
        QVERIFY(!eventOf(lossy).complete);
        QCOMPARE(lossy.profile->diagnostics.find("lost-samples")->share, 0.75);
    }

    void scriptAgreesWithItsRecording_data()
    {
        QTest::addColumn<QString>("recording");
        QTest::addColumn<QString>("printing");
        QTest::newRow("flat") << "" << "--header --show-task-events --show-mmap-events -F +pid,+misc,+srcline";
        QTest::newRow("addresses") << "-d" << "--header -F +addr --ns";
        QTest::newRow("chains") << "-g" << "--header --no-inline";
    }

    void scriptAgreesWithItsRecording()
    {
        SKIP_UNLESS_PERF_RECORDS();
        QFETCH(const QString, recording);
        QFETCH(const QString, printing);
        const std::string program = shop_.compile("pages.c", "pool 7 (x)", {"-fno-omit-frame-pointer"});
        const std::string path =
            shop_.record(("-e page-faults/period=7/u -e minor-faults/period=20,name=mine/u " + recording).trimmed(),
                         {QString::fromStdString(program)});
        const Dataset binary = openDataset(path);
        const Dataset text = scriptOf(path, printing);
        QVERIFY2(problemsOf(text).isEmpty(), qPrintable(problemsOf(text)));
        QCOMPARE(text.profile->info.hostname, binary.profile->info.hostname);
        QCOMPARE(text.profile->sampleCount(), binary.profile->sampleCount());

        const Scope own{parsePcFilter("module=\"pool*\""), false};
        for (const char* metric : {"faults", "minor-faults", "faults{store}", "faults{load}"}) {
            for (const Key key : {Key::Function, Key::Pc, Key::Thread}) {
                const QStringList expected = rowsOf(tableOf(binary, {{metricOf(binary, metric)}, own, {key}}));
                QVERIFY(!expected.isEmpty());
                QCOMPARE(rowsOf(tableOf(text, {{metricOf(text, metric)}, own, {key}})), expected);
            }
        }
        const std::string called = R"(faults{under="main" and module="pool*"})";
        QCOMPARE(rowsBy(text, Key::Module, called), rowsBy(binary, Key::Module, called));
    }

    void scriptHasInlinedFramesAndLines()
    {
        SKIP_UNLESS_PERF_RECORDS("-e page-faults:u --call-graph dwarf");
        const std::string program = shop_.compile("pages.c", "pages");
        const std::string path =
            shop_.record("-c 100 -e page-faults:u --call-graph dwarf,1024", {QString::fromStdString(program)});
        const Dataset binary = openDataset(path);
        const Dataset text = scriptOf(path, "-F +srcline --full-source-path");
        QCOMPARE(stacksOf(text).filter("main;inliner+poke 100").size(), 3);
        const std::string own = "faults{module=\"pages\"}";
        QCOMPARE(rowsBy(text, Key::Line, own), rowsBy(binary, Key::Line, own));
    }

    void pprofHasInlinesMappingsAndLabels()
    {
        const std::string labels = part(3, number(1, 12) + number(2, 13)) + part(3, number(1, 11) + number(3, 42)) +
                                   part(3, number(1, 14) + number(3, 64));
        const Dataset dataset = read(pprofWith(pprofSample("\x07\x08", 3, 30, labels) + pprofSample("\x09", 1, 10)));
        const Profile& profile = *dataset.profile;
        QCOMPARE(stacksOf(dataset, 1), QStringList({"main;outer+inner 30", "[unknown] 10"}));
        QCOMPARE(rowsBy(dataset, Key::Line, "cpu", Shape::Inclusive),
                 QStringList({"[unknown]=10", "a.c:11=30", "a.c:22=30", "a.c:33=30"}));
        QCOMPARE(eventOf(dataset, 1).unit, "ns");
        QVERIFY(eventOf(dataset).hasSkid && eventOf(dataset, 1).hasSkid);

        const Sample sample = eventOf(dataset, 1).samples[0];
        QCOMPARE(sample.count, 3U);
        QCOMPARE(profile.threads[sample.thread].tid, 42);
        QCOMPARE(profile.threads[sample.thread].labels, std::vector<std::string>({"bytes=64", "route=/cart"}));
        const Stack& leaf = profile.stacks[sample.stack];
        QCOMPARE(profile.pcs[leaf.pc].address, 0x1010U);
        QVERIFY(!profile.pcs[leaf.pc].returnAddress && profile.pcs[profile.stacks[leaf.parent].pc].returnAddress);
        QCOMPARE(profile.modules[profile.pcs[leaf.pc].module].buildId, "ab12");
        QCOMPARE(problemsOf(dataset), "");
    }

    void pprofIntervalsNeedACount()
    {
        const Dataset byPeriod = read(pprofWith(pprofSample("\x08", 500, 30), "objects"));
        QVERIFY(!eventOf(byPeriod).sampled);
        QCOMPARE(eventOf(byPeriod, 1).samples.totalCount(), 3U);
        QCOMPARE(problemsOf(byPeriod), "no-sample-counts");

        const Dataset difference = read(pprofWith(pprofSample("\x08", 2, 20) + pprofSample("\x07", -1, -10)));
        QCOMPARE(stacksOf(difference, 1), QStringList({"main 20", "outer+inner -10"}));
        QVERIFY(!eventOf(difference).sampled && !eventOf(difference, 1).sampled);
        QCOMPARE(problemsOf(difference), "negative-values");
    }

    void pprofShowsItsDefaultTypeOrElseTheLast()
    {
        const std::string samples = pprofSample("\x08", 90, 10) + pprofSample("\x07", 2, 120);
        const auto shown = [&](const std::string& bytes) {
            const Dataset dataset = read(pprofWith(bytes, "objects"));
            const Table table = tableOf(dataset, {rawMetrics(*dataset.profile), {}, {Key::Function}});
            return table.metrics().front().name + " " + defaultMetric(ChartKind::Mix, Catalog(*dataset.profile)).name +
                   " " + nameOf(table, table.topRows().front());
        };
        QCOMPARE(shown(samples), "objects cpu inner");
        QCOMPARE(shown(samples + number(14, 1)), "objects objects main");
        QCOMPARE(shown(samples + number(14, 7)), "objects cpu inner");
        QCOMPARE(shown(pprofSample("\x08", 90, 0)), "objects objects main");

        // A metric that the user puts first leads, and so does the width of a flame graph.
        const Dataset dataset = read(pprofWith(samples, "objects"));
        const std::vector<Metric> raw = rawMetrics(*dataset.profile);
        const Metric chosen = Catalog(*dataset.profile).metric({"objects", "objects"});
        QCOMPARE(tableOf(dataset, {{chosen, raw[1]}, {}, {Key::Function}}).leadingMetric(), 0U);
        QCOMPARE(tableOf(dataset, flameQuery(*dataset.profile, raw[0], raw[1], {}, false, {})).leadingMetric(), 0U);
    }

    void pprofDropsTheFramesThatItAsksTo()
    {
        const auto dropping = [&](const std::string& drop, const std::string& keep = "") {
            const Dataset dataset = read(pprofWith(pprofSample("\x08\x07\x08", 1, 10) + pprofSample("\x07", 2, 20) +
                                                   part(6, drop) + part(6, keep) + number(7, 15) + number(8, 16)));
            return stacksOf(dataset).join(", ") + problemsOf(dataset);
        };
        const QString all = "main;outer+inner;main 1, outer+inner 2";
        QCOMPARE(dropping(R"(new(\[\])?|(__)?ou[st].*)"), "main 1, outer+inner 2");
        QCOMPARE(dropping("inner"), "main;outer 1, outer 2");
        QCOMPARE(dropping(".*er", "outer"), "main;outer 1, outer 2");
        QCOMPARE(dropping("out"), all);
        for (const char* intricate : {"((o+)+)+uter", R"(\w+)", "o{1,9}uter", "(?i)OUTER", "a)|(outer", "(outer"})
            QCOMPARE(dropping(intricate), all + "kept-frames");
    }

    void aFlameGraphHasRoomForGainsAndLosses()
    {
        // The net change of the first is 71, and the second has none.
        for (const int loss : {80, 151}) {
            const Dataset dataset = read("main;alpha 100\nmain;beta -" + std::to_string(loss) + "\nmain;gamma 51\n");
            for (const bool inverted : {false, true}) {
                const Table table =
                    tableOf(dataset, flameQuery(*dataset.profile, metricOf(dataset, "samples"), {}, {}, inverted, {}));
                std::map<std::string, double> widths;
                for (const FlameBox& box : FlameGraph(std::make_shared<const Table>(table)).boxesIn({0, 1}, 0.001))
                    widths[nameOf(table, box.row)] += (box.x.high - box.x.low) * (151 + loss);
                QCOMPARE(widths["alpha"], 100.0);
                QCOMPARE(widths["beta"], 1.0 * loss);
                QCOMPARE(widths["gamma"], 51.0);
                QCOMPARE(widths["main"], 151.0 + loss);
            }
        }
    }

    void aGainHasAPositiveShareOfANetLoss()
    {
        const Dataset dataset = read("main;gain 2\nmain;loss -10\n");
        const Table table = tableOf(dataset, {{metricOf(dataset, "samples")}, {}, {Key::Function}});
        QCOMPARE(table.share(table.topRows().front(), 0), -1.25);
        QCOMPARE(table.share(table.topRows().back(), 0), 0.25);
    }

    void pprofSaysWhatIsMissing()
    {
        const std::string good = pprofSample("\x08", 2, 20);
        const Dataset dataset =
            read(pprofWith(good + part(2, number(2, 1)) + pprofSample(std::string(1, 99), 1, 10) + good.substr(0, 4)));
        QCOMPARE(stacksOf(dataset), QStringList({"main 2", "[unknown] 1"}));
        QCOMPARE(problemsOf(dataset), "cut-profile damaged-samples missing-parts");
        QVERIFY_THROWS_EXCEPTION(Error, (void)read(pprofWith("").substr(0, 20)));
    }

    void gperftoolsComesInFourLayouts()
    {
        for (const size_t width : {4, 8}) {
            for (const bool bigEndian : {false, true}) {
                const Dataset dataset = read(slotBytes(gperfSlots, width, bigEndian) + gperfMaps);
                QCOMPARE(rowsBy(dataset, Key::Module, "cpu", Shape::Inclusive),
                         QStringList({"[unknown]=5000000", "libc.so=12500000", "my app=12500000"}));
                QCOMPARE(stacksOf(dataset), QStringList({"[unknown];[unknown] 5", "[unknown] 2"}));
                QCOMPARE(eventOf(dataset, 1).samples.totalCount(), 7U);
                QCOMPARE(dataset.profile->pcs[PcId(1)].address, 0x3010U);
                QCOMPARE(problemsOf(dataset), "unloaded-code");
                QCOMPARE(dataset.profile->defaultEvent, EventId(1));
            }
        }
        const Dataset cut = read(slotBytes(gperfSlots).substr(0, 99));
        QCOMPARE(eventOf(cut).samples.totalCount(), 5U);
        QCOMPARE(problemsOf(cut), "cut-profile no-mappings");
    }

    void gperftoolsSaysWhySamplesHaveNoModule()
    {
        const auto reasonWith = [&](const std::string& maps) {
            const Dataset dataset = read(slotBytes(gperfSlots) + maps);
            const std::vector<Diagnostic>& all = dataset.profile->diagnostics.all();
            return all.empty() ? "" : problemsOf(dataset) + QString(" %1/7").arg(7 * all.front().share.value_or(0));
        };
        QCOMPARE(reasonWith(gperfMaps), "unloaded-code 2/7");
        QCOMPARE(reasonWith(gperfMaps + "00009000-0000a000 r--p 00000000 00:00 3 /data\n"), "unloaded-code 2/7");
        QCOMPARE(reasonWith(gperfMaps + "00009000-0000a000 rwxp 00000000 00:00 0\n"), "generated-code 2/7");
        QCOMPARE(reasonWith(gperfMaps + "00009000-0000a000 r-xp 00000000 00:00 3 /li"), "cut-mappings 2/7");
        QCOMPARE(reasonWith("1000-2000 r-xp 0 00:00 1 /nowhere/a\n9000-a000 r-xp 0 00:00 2 /nowhere/b\n"),
                 "stray-callers 5/7");
    }

    void gperftoolsFollowsCodeToHugePages()
    {
        for (const std::string maps : {"1000-9000 r-xp 0 00:00 0 /anon_hugepage (deleted)\n"
                                       "9000-a000 r-xp 9000 00:00 1 /nowhere/app\n",
                                       "0-1000 r--p 0 00:00 1 /nowhere/app\n1000-a000 r-xp 0 00:00 0\n"
                                       "a000-b000 r--p a000 00:00 1 /nowhere/app\n"}) {
            const Dataset dataset = read(slotBytes(gperfSlots) + maps);
            QCOMPARE(rowsBy(dataset, Key::Module, "samples"), QStringList("app=7"));
            QCOMPARE(dataset.profile->pcs[PcId(1)].address, 0x1010U);
        }
    }

    void gperftoolsFindsTheHotInstructions()
    {
        shop_.write("hot.c", "#include <time.h>\n"
                             "volatile double sink = 3;\n"
                             "__attribute__((noinline)) void hot(void) {\n"
                             "    for (int i = 0; i < 1000000; ++i) sink = 7 / sink;\n"
                             "}\n"
                             "int main(void) { while (clock() < CLOCKS_PER_SEC / 2) hot(); }\n");
        if (shop_.attempt({"gcc", "-O2", "-g", "hot.c", "-o", "hot", "-Wl,--no-as-needed", "-lprofiler"}).status != 0)
            QSKIP("libprofiler is missing");
        shop_.run({"env", "CPUPROFILE=hot.prof", "CPUPROFILE_FREQUENCY=250", "./hot"});
        const Dataset dataset = openDataset(shop_.path("hot.prof"));
        const auto total = [&](const std::string& filter, bool deskid = false) {
            const Table table = tableOf(dataset, {{metricOf(dataset, "samples" + filter)}, {.deskid = deskid}});
            return table.value(totalRow, 0).value_or(0);
        };
        const double all = total("");
        QVERIFY(all >= 10);
        QVERIFY(total("{function=\"hot\" and file=\"*hot.c\" and under=\"main\" and not unknown}") > 0.8 * all);
        QVERIFY(total("{divide and float}") + total("{divide and float}", true) > 0.2 * all);

        // Each sampled instruction is one that objdump lists at that address.
        const QString listing = QString(shop_.run({"objdump", "-d", "--no-show-raw-insn", "hot"})).simplified();
        const Table table =
            tableOf(dataset, {{metricOf(dataset, "samples")}, {parsePcFilter("function=\"hot\"")}, {Key::Pc}});
        for (const RowId row : table.topRows()) {
            const QString mnemonic = QString::fromStdString(labelOf(table, row).instruction).section(' ', 0, 0);
            const uint64_t address = dataset.code->locations[table.rows[row].site.location].address;
            QVERIFY(!mnemonic.isEmpty());
            QVERIFY2(listing.contains(" " + QString::number(address, 16) + ": " + mnemonic), qPrintable(mnemonic));
        }
    }

    void damageGivesASoundDatasetOrAnError()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat.
        size_t loaded = 0;
        for (const std::string& whole : {script, std::string("a;b 1\na;c 25\nd 3\n"), slotBytes(gperfSlots) + gperfMaps,
                                         pprofWith(pprofSample("\x07\x08", 3, 30, part(3, number(1, 12))))}) {
            for (int attempt = 0; attempt < 60; ++attempt) {
                std::string damaged = attempt % 3 == 0 ? whole.substr(0, random() % whole.size() + 1) : whole;
                damaged[random() % damaged.size()] = static_cast<char>(random());
                try {
                    loaded += read(damaged) ? 1 : 0;
                } catch (const Error& error) {
                    QVERIFY2(std::string_view(error.what()).find("input") != std::string_view::npos, error.what());
                }
            }
        }
        QVERIFY(loaded > 120);
    }
};

QTEST_GUILESS_MAIN(StackReadersTest)
#include "stack_readers_test.moc"
