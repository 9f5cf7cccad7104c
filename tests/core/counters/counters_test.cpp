#include "core/align/merger.h"
#include "core/analysis/chart.h"
#include "core/analysis/series/ratios.h"
#include "core/analysis/summary.h"
#include "core/formats/readers.h"
#include "core/present/series/series_report.h"
#include "core/session/open.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QTest>

#include <fmt/core.h>

#include <numeric>
#include <random>
#include <set>

using namespace pclens;

namespace {

using Values = std::vector<std::optional<double>>;
constexpr std::nullopt_t gap = std::nullopt;

Dataset opened(const std::string& path)
{
    Progress progress;
    return Input(path, {}, progress).resolve({}, progress);
}

Dataset read(const std::string& text)
{
    return opened(test::Workshop().write("counts", text));
}

Metric metricOf(const Dataset& dataset, const std::string& formula)
{
    return Catalog(*dataset.profile).metric({"m", formula});
}

SeriesSet setOf(const Dataset& dataset, const std::string& formula, const std::string& where = "")
{
    Progress progress;
    return seriesOf(dataset, {{metricOf(dataset, formula)}, {where.empty() ? PcFilter() : parsePcFilter(where)}, true},
                    progress);
}

Series seriesFor(const Dataset& dataset, const std::string& formula, const std::string& where = "")
{
    return setOf(dataset, formula, where).series.front();
}

Values valuesOf(const std::vector<Point>& points)
{
    Values values;
    for (const Point& point : points)
        values.push_back(point.value);
    return values;
}

Values valuesAt(const Series& series, size_t place)
{
    Values values;
    for (size_t slice = 0; slice < series.combined.size(); ++slice)
        values.push_back(series.at(place, slice).value);
    return values;
}

/// Each event with its unit and total, and then the places.
QString digest(const Dataset& dataset)
{
    Progress progress;
    const SeriesSet set = seriesOf(dataset, {rawMetrics(*dataset.profile), {}, true}, progress);
    std::string text;
    for (const Series& series : set.series) {
        const std::optional<double> total = series.overall.value;
        text += fmt::format("{}={}{} ", series.metric.name, total ? fmt::format("{:.12g}", *total) : "-",
                            series.metric.unit);
    }
    for (const std::string& place : set.places)
        text += "@" + place + " ";
    return QString::fromStdString(text).trimmed();
}

std::string row(int second, int cpu, std::optional<double> count, const std::string& event, int percent = 100)
{
    return fmt::format("{:6}.000000000,CPU{},{},,{},{},{}.00,,\n", second, cpu,
                       count ? fmt::format("{}", *count) : "<not counted>", event, count ? percent * 10'000'000 : 0,
                       count ? percent : 0);
}

/// CPU 1 lacks its cycles in the second interval.
std::string withAGap()
{
    return row(1, 0, 100, "instructions") + row(1, 1, 300, "instructions") + row(1, 0, 100, "cycles") +
           row(1, 1, 100, "cycles") + row(3, 0, 50, "instructions") + row(3, 1, 9000, "instructions") +
           row(3, 0, 100, "cycles", 10) + row(3, 1, gap, "cycles");
}

} // namespace

class CountersTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryForm_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArray& text, const char* expected) {
            QTest::newRow(name) << text << expected;
        };
        add("decimal commas",
            "12,50,msec,task-clock,6,96%,12500000,100,00,0,CPUs utilized\n7,,cs,0,10%,12500000,100,00,560,/sec\n",
            "task-clock=12.5ms cs=7");
        add("decimal commas in intervals",
            " 0.500000000,12,50,msec,task-clock,1250,100,00,,\n 0.500000000,7,,cs,1250,100,00,,\n",
            "task-clock=12.5ms cs=7 duration_time=500000000ns");
        add("semicolons", "12,50;msec;task-clock;12500000;100,00;;\n", "task-clock=12.5ms");
        add("decimals in a column", "12;50;msec;task-clock;\"12,500,000\";100;00;;\n", "task-clock=12.5ms");
        add("pasted", "  7\u00A0000\u00A0\u00A0 \x1B[31mcycles\x1B[m\n", "cycles=7000");
        add("grouped run times", "CPU0,5,,cs,\"1,000,000\",100.00,0.5,K/sec\n", "cs=5 duration_time=1000000ns");
        add("all quoted", "\"5\"|\"\"|\"mine\"|\"9\"|\"100.00\"|\"0.5\"|\"K/sec\"\n", "mine=5");
        add("long separator", "5::::cycles:u::9::100.00::::\n", "cycles:u=5");
        add("colon", "5::cycles:u:9:100.00::\n", "cycles:u=5");
        add("spaces", "1.000000000 5  cycles 9 50.00 1 insn per cycle\n1.000000000 <not counted>  cs 0 0.00\n",
            "cycles=5 cs=- duration_time=1000000000ns");
        add("comma in a name", "48,,cpu/event=0x3c,umask=1/u,0.69%,117,100.00,38.4,K/sec\n",
            "cpu/event=0x3c,umask=1/u=48");
        add("second metric", "8,,instructions,9,100.00,1.0,insn per cycle\n,,,,,0.5,stalled cycles per insn\n",
            "instructions=8");
        add("before Linux 4.1", "1.5,,task-clock\n8,,cycles\n", "task-clock=1.5ns cycles=8");
        add("sockets", "S0,2,5,,cs,2000,100.00,,\nS1,2,6,,cs,2000,100.00,,\n", "cs=11 duration_time=1000ns @S0 @S1");
        add("threads", "pool 7-12,5,,cs,9,100.00,,\nmain-11,6,,cs,9,100.00,,\n", "cs=11 @pool 7 (12) @main (11)");
        add("cgroups", "5,,cs,web,9,100.00,,\n6,,cs,db,9,100.00,,\n", "cs=11 @web @db");
        add("summary", "1.000000000,5,,cs,9,100.00,,\n   summary,5,,cs,9,100.00,,\n5,,cs,9,100.00,,\n",
            "cs=5 duration_time=1000000000ns");
        add("recorded duration",
            "CPU0,5,,cs,9,100.00,,\nCPU1,5,,cs,9,100.00,,\nCPU0,70,ns,duration_time,70,100.00,,\nCPU1,70,ns,duration_"
            "time,70,100.00,,\n",
            "cs=10 duration_time=70ns @CPU 0 @CPU 1");
        add("appended", "5,,cs,9,100.00,,\n1,,cycles,9,100.00,,\n6,,cs,9,100.00,,\n2,,cycles,9,100.00,,\n",
            "cs=11 cycles=3");
        add("windows", "\xEF\xBB\xBF# started on Monday\r\n\r\n5,,cs,9,100.00,,\r\n", "cs=5");
        add("UTF-16", QByteArray("\xFF\xFE") + QByteArray(reinterpret_cast<const char*>(u"5,,cs,9,100.00,,\n"), 34),
            "cs=5");
        add("json",
            R"({"core" : "S0-C1", "counter-value" : "1,500000", "unit" : "msec", "event" : "cpu-clock", "event-runtime" : 15, "pcnt-running" : 50,00})",
            "cpu-clock=1.5ms");
        add("text",
            "500 files read\n Performance counter stats for 'a':\n\n  1,234.50 msec task-clock  #  1.0 CPUs utilized\n"
            "  1,234      cs\n  <not supported>      cycles\n\n  2.000000000 seconds time elapsed\n\n  1.900000000 "
            "seconds user\n7 errors\n",
            "task-clock=1234.5ms cs=1234 cycles=- duration_time=2000000000ns");
        add("German",
            "  1.234,50 msec task-clock\n  3.642.649.330      cycles   (50,00%)\n  1.234      cs\n  2,5 +- 0,1 seconds "
            "time elapsed  ( +-  4,00% )\n",
            "task-clock=1234.5ms cycles=3642649330 cs=1234 duration_time=2500000000ns");
        add("other groupings",
            "  1 234 567      cycles\n  1\u202F234      cs\n  12,34,567      branches\n  1'234      faults\n",
            "cycles=1234567 cs=1234 branches=1234567 faults=1234");
        add("thread names in text",
            "   GC Thread#0-41   3.50 msec task-clock  # 0.3 CPUs\n   1 GC#0-42   1.00 msec task-clock\n"
            "   CPU0 a-1  b-1234567 2.00 msec task-clock\n   GC Thread#0-41     # 0.5 GHz\n",
            "task-clock=6.5ms @GC Thread#0 (41) @1 GC#0 (42) @CPU0 a-1  b (1234567)");
        add("separators in thread names",
            " 1.000000000,a, b-1,c-12,5,,cycles,9,100.00,,\n 1.000000000,#x-11,6,,cycles,9,100.00,,\n",
            "cycles=11 duration_time=1000000000ns @a, b-1,c (12) @#x (11)");
        add("blanks in thread names", "GC Thread#0-12 5  cycles 9 100.00\nmain-11 6  cycles 9 100.00\n",
            "cycles=11 @GC Thread#0 (12) @main (11)");
        add("json with nan",
            R"({"thread" : "a, #1-7", "counter-value" : "5.000000", "unit" : "", "event" : "cs", "event-runtime" : 15, "pcnt-running" : 100.00, "metric-value" : -nan, "metric-unit" : "/sec"})",
            "cs=5");
        add("duration of 0", "CPU0,5,,cs,9,100.00,,\nCPU0,0,ns,duration_time,0,100.00,,\n", "cs=5 duration_time=9ns");
        add("nested cgroups", "10,,cs,/,9,100.00,,\n7,,cs,web,9,100.00,,\n2,,cs,web/a/b,9,100.00,,\n",
            "cs=10 @/ @web @web/a/b");
        add("old text", "  2.123456      task-clock (msec)   #  0.9 CPUs utilized\n", "task-clock=2.123456ms");
        add("text intervals",
            "#  time CPU  counts unit events\n  0.500000000 CPU0   7      cs\n  0.500000000 CPU1   1,000      cs\n\n"
            " Performance counter stats for 'system wide':\n\nCPU0   7      cs\n",
            "cs=1007 duration_time=500000000ns @CPU 0 @CPU 1");
    }

    void readsEveryForm()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expected);
        QCOMPARE(digest(read(text.toStdString())), expected);
    }

    void leavesOtherFormatsAlone()
    {
        for (const char* text :
             {"main;f 3\nmain 1\n", "  1 foo\n 12 bar\n300 cycles\n", "Initialize, Read\n177544.0,   1094.5\n",
              "1,conv,20,3.5\n2,pool,30,4.5\n", "perf 12 3.400000: 1000 cycles:\n\tffff main (/a)\n"})
            QVERIFY2(perf_stat::claim(text) == Claim::None, text);
        QVERIFY_THROWS_EXCEPTION(Error, read(" Performance counter stats for 'a':\n"));
    }

    void metricLinesBelongToNoEvent_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("text") << QByteArray(
            " 8   cycles   # 3.0 GHz\n   # 0.5 stalls  (50.00%)\n   # 0.1 other  (10.00%)\n 7   branch-misses  # 1.0% "
            "of all\n"
            "   TopdownL1 (cpu_core)  # 35.0 %  tma_backend_bound\n   # 35.0 %  tma_retiring  (20.00%)\n"
            "   TopdownL1 (cpu_atom)   (0.00%)\n");
        QTest::newRow("csv") << QByteArray(
            "1.000000000,CPU0,8,,cycles,5,50.00,3.0,GHz\n1.000000000,CPU0,7,,branch-misses,10,100.00,,\n"
            "1.000000000,CPU0,,,,2,20.00,,,,TopdownL1\n1.000000000,CPU0,,,,,,35.0,%  tma_retiring\n");
        QTest::newRow("json") << QByteArray(
            R"({"counter-value" : "8", "event" : "cycles", "event-runtime" : 5, "pcnt-running" : 50.00}
"metric-value" : 0.5, "metric-unit" : "stalled cycles per insn"}
{"counter-value" : "7", "event" : "branch-misses", "event-runtime" : 10, "pcnt-running" : 100.00}
{"event-runtime" : 2, "pcnt-running" : 20.00, "metricgroup" : "TopdownL1"}
{"metric-value" : "35.0", "metric-unit" : "%  tma_retiring"}
)");
    }

    void metricLinesBelongToNoEvent()
    {
        QFETCH(const QByteArray, text);
        const Dataset dataset = read(text.toStdString());
        QVERIFY(dataset.profile->diagnostics.all().empty());
        QCOMPARE(seriesFor(dataset, "cycles").combined[0].running, 0.5F);
        QCOMPARE(seriesFor(dataset, "branch-misses").combined[0].running, 1.0F);
    }

    void ratiosWithoutCountsAreRefused()
    {
        for (const char* text : {" time,GHz,\n     1.001000000,3.10,\n     2.002000000,3.20,\n",
                                 "cpu,GHz,insn per cycle,\nCPU0,3.1,1.5,\n",
                                 "#           time   GHz\n     1.001000000   3.1\n     2.001000000   3.2\n",
                                 " %  tma_backend_bound %  tma_retiring\n    37.3    23.6\n",
                                 R"({"interval" : 1.001000000, "GHz" : "3.1"})"}) {
            try {
                read(text);
                QFAIL(text);
            } catch (const Error& error) {
                QVERIFY2(QString(error.what()).contains("only the ratios that perf stat prints with --metric-only"),
                         text);
            }
        }
    }

    void aSleepingTaskCountsZero()
    {
        for (const char* text :
             {"1.000000000,7,,cs,9,100.00,,\n2.000000000,<not counted>,,cs,0,100.00,,\n",
              "#  time  counts unit events\n 1.000000000   7   cs\n 2.000000000   <not counted>   cs\n",
              R"({"interval" : 1.0, "counter-value" : "7", "event" : "cs", "event-runtime" : 9, "pcnt-running" : 100.00}
{"interval" : 2.0, "counter-value" : "<not counted>", "event" : "cs", "event-runtime" : 0, "pcnt-running" : 100.00})"}) {
            const Dataset dataset = read(text);
            QCOMPARE(valuesOf(seriesFor(dataset, "cs").combined), (Values{7, 0}));
            QCOMPARE(seriesFor(dataset, "1e9 * cs / duration_time").overall.value, 3.5);
            QVERIFY(dataset.profile->diagnostics.all().empty());
        }
        // It ran, as the other event shows, so perf failed to read this one.
        QCOMPARE(digest(read("7,,cs,9,100.00,,\n<not counted>,,cycles,0,100.00,,\n")), "cs=7 cycles=-");
        // perf leaves out a thread's counts of 0.
        const Dataset threads = read("1.000000000,a-1,10,,cycles,9,100.00,,\n1.000000000,a-1,4,,cs,9,100.00,,\n"
                                     "2.000000000,a-1,30,,cycles,9,100.00,,\n");
        QCOMPARE(seriesFor(threads, "cs / cycles").overall.value, 0.1);
    }

    /// The task spends 0.4 s on one kind of core at 3 GHz, and 0.6 s on the other at 5 GHz.
    void kindsOfCoreCountOnce_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("cycles");
        const auto add = [](const char* name, const QByteArray& text, double cycles) {
            QTest::newRow(name) << text << cycles;
        };
        const QByteArray multiplexed = " 3,000  cpu_atom/cycles/  (20.00%)\n 5,000  cpu_core/cycles/  (30.00%)\n";
        const QByteArray fields = "3000,,cpu_atom/cycles/,200,20.00,,\n5000,,cpu_core/cycles/,300,30.00,,\n";
        add("text", " 3,000  cpu_atom/cycles/  (40.00%)\n 5,000  cpu_core/cycles/  (60.00%)\n", 4200);
        add("multiplexed", " Performance counter stats for './a':\n" + multiplexed, 4200);
        add("one kind multiplexed",
            "3000,,cpu_atom/cycles/,100,10.00,,\n5000,,cpu_core/cycles/,600,60.00,,\n"
            "1,,cpu_atom/branches/,400,40.00,,\n1,,cpu_core/branches/,600,60.00,,\n",
            4200);
        add("with the task's clock", fields + "1000,,task-clock,1000,100.00,,\n", 4200);
        add("threads on Arm",
            "a-1,3000,,armv8_cortex_a53/cycles/,4,40.00,,\na-1,5000,,armv8_cortex_a72/cycles/,6,60.00,,\n", 4200);
        add("json",
            R"({"counter-value" : "3000", "event" : "cpu_atom/cycles/", "event-runtime" : 4, "pcnt-running" : 40.00}
{"counter-value" : "5000", "event" : "cpu_core/cycles/", "event-runtime" : 6, "pcnt-running" : 60.00})",
            4200);
        add("never on one kind", " <not counted>  cpu_atom/cycles/  (0.00%)\n 5,000  cpu_core/cycles/\n", 5000);
        add("system wide", "3000,,cpu_atom/cycles/,800,100.00,,\n5000,,cpu_core/cycles/,800,100.00,,\n", 8000);
        add("system wide by heading", " Performance counter stats for 'system wide':\n" + multiplexed, 8000);
        add("system wide by command", "perf stat -a -x, -- sleep 1\n" + fields, 8000);
        add("system wide by clock", fields + "2000,,cpu-clock,2000,100.00,,\n", 8000);
        add("system wide by time enabled", "3000,,cpu_atom/cycles/,400,20.00,,\n5000,,cpu_core/cycles/,300,30.00,,\n",
            8000);
    }

    void kindsOfCoreCountOnce()
    {
        QFETCH(const QByteArray, text);
        const Dataset dataset = read(text.toStdString());
        QTEST(seriesFor(dataset, "cycles").overall.value.value_or(0), "cycles");
        QVERIFY(!dataset.profile->diagnostics.find("assumed-task") &&
                !dataset.profile->diagnostics.find("not-counted"));
    }

    void aRatioKeepsToTheKindsOfCoreThatHaveItsEvents()
    {
        const Dataset dataset = read("100,,cpu_atom/LLC-loads/,4,40.00,,\n100,,cpu_core/LLC-loads/,6,60.00,,\n"
                                     "<not supported>,,cpu_atom/LLC-load-misses/,0,100.00,,\n"
                                     "50,,cpu_core/LLC-load-misses/,6,60.00,,\n");
        QCOMPARE(seriesFor(dataset, "LLC-load-misses").overall.value, 30.0);
        QCOMPARE(seriesFor(dataset, "llc_miss_rate").overall.value, 0.5);
        QCOMPARE(seriesFor(dataset, R"("cpu_core/LLC-loads/" / LLC-loads)").overall.value, 0.6);
        QCOMPARE(*dataset.profile->diagnostics.find("core-kind-lacks-event")->share, 0.4);
        QVERIFY(!dataset.profile->diagnostics.find("badly-multiplexed"));
    }

    void noMissRateExceedsTheWhole()
    {
        // On Zen, dTLB-loads and iTLB-loads count only what missed the first level.
        const Dataset dataset = read(row(1, 0, 1000, "L1-dcache-loads") + row(1, 0, 1200, "L1-dcache-load-misses") +
                                     row(1, 0, 50, "dTLB-loads") + row(1, 0, 20, "dTLB-load-misses") +
                                     row(1, 0, 1, "iTLB-loads") + row(1, 0, 3, "iTLB-load-misses"));
        const Catalog catalog(*dataset.profile);
        const auto builtin = [&](const char* name) { return catalog.metric(*catalog.find(name)); };
        Progress progress;
        const SeriesSet set = seriesOf(dataset, {{builtin("dtlb_miss_rate"), builtin("l1d_miss_rate")}}, progress);
        QCOMPARE(set.series[0].overall.value, 0.02);
        QCOMPARE(valuesOf(set.series[1].combined), Values{1});
        QVERIFY(set.diagnostics.find("more-misses-than-accesses"));
        QVERIFY(!builtin("itlb_miss_rate").hasValue());
    }

    void levelsHaveAMeanAndNoSum()
    {
        const Dataset dataset = read("name,t (ms),cpu,MB/s\na,1,99%,10\na,2,51%,30\nb,3,30%,50\n");
        Progress progress;
        const std::vector<Metric> metrics{metricOf(dataset, "cpu"), metricOf(dataset, "cpu + cpu"),
                                          metricOf(dataset, R"("MB/s" / 10)")};
        const std::vector<Figure> totals = figuresOf(dataset, metrics, {}, {}, progress);
        QCOMPARE(QString::fromStdString(totals[0].valueText()), "60.00%");
        QCOMPARE(totals[1].value, 120.0);
        QCOMPARE(totals[2].value, 3.0);
        QVERIFY(!totals[0].share && !metrics[0].higherIsBetter && metrics[2].higherIsBetter);
        QVERIFY(!metricOf(dataset, R"(1 / "MB/s")").higherIsBetter);
        QCOMPARE(valueSetOf(dataset, {{metrics[0]}}, 0, progress).series.front().summary.overall, 75.0);
    }

    void agreesWithPerf()
    {
        SKIP_UNLESS_PERF_RECORDS();
        const test::Workshop shop;
        for (const char* form : {"--big-num", "-x;", "-j"}) {
            shop.run({"perf", "stat", form, "-o", "out", "-e", "page-faults:u,minor-faults:u,major-faults:u", "true"});
            const Dataset dataset = opened(shop.path("out"));
            QVERIFY(seriesFor(dataset, "page-faults").overall.value > 10);
            QVERIFY(seriesFor(dataset, "(minor-faults + major-faults) / page-faults").overall.value > 0.9);
            QVERIFY(dataset.profile->diagnostics.all().empty());
        }
    }

    void gapsAreNotZero()
    {
        const Dataset dataset = read(withAGap());
        const Series ipc = seriesFor(dataset, "instructions / cycles");
        QCOMPARE(valuesAt(ipc, 1), (Values{3, gap}));
        QCOMPARE(valuesOf(ipc.combined), (Values{2, 0.5}));
        QCOMPARE(ipc.overall.value, 450.0 / 300);
        QVERIFY(!ipc.combined[0].doubtful && ipc.combined[1].doubtful);
        QVERIFY(dataset.profile->diagnostics.find("badly-multiplexed"));
        QCOMPARE(valuesOf(seriesFor(dataset, "cycles").combined), (Values{200, gap}));
        QCOMPARE(seriesFor(dataset, "cycles", "cpu=1 and time=1..9").overall.value, gap);

        Progress progress;
        const SeriesSummary summary =
            summariesOf(valueSetOf(dataset, {.metrics = {ipc.metric}, .perPlace = true}, 0, progress).series).front();
        QCOMPARE(std::tuple(summary.statistics->count, summary.gaps, summary.doubtful), std::tuple(3UL, 1UL, 1UL));

        const Chart chart = makeChart(dataset, {ChartKind::Ratio, {ipc.metric}}, progress);
        QCOMPARE(chart.table.query.grid.edges, (std::vector<uint64_t>{0, 1'000'000'000, 3'000'000'000}));
        QCOMPARE(chart.table.value(chart.rows[1], 0), 0.5);
        const Chart byCpu = makeChart(dataset, {ChartKind::Ratio, {ipc.metric}, {}, Key::Cpu}, progress);
        QCOMPARE(byCpu.table.value(byCpu.rows[1], 0), 3.0);
    }

    void ratiosMatchBruteForce()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat
        std::string text;
        double above = 0;
        double below = 0;
        for (int cell = 0; cell < 120; ++cell) {
            const auto draw = [&] {
                return random() % 3 == 0 ? gap : std::optional(static_cast<double>(random() % 1000));
            };
            const std::optional<double> a = draw();
            const std::optional<double> b = draw();
            text += row(cell / 4 + 1, cell % 4, a, "a") + row(cell / 4 + 1, cell % 4, b, "b");
            above += a && b ? *a : 0;
            below += a && b ? *b : 0;
        }
        QCOMPARE(seriesFor(read(text), "a / b").overall.value, above / below);
    }

    void threadsThatComeAndGoMatchBruteForce()
    {
        constexpr size_t intervals = 30;
        constexpr size_t threads = 12;
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat
        std::vector<Values> counts(threads, Values(intervals));
        std::string text;
        for (size_t slice = 0; slice < intervals; ++slice) {
            for (size_t thread = 0; thread < threads; ++thread) {
                if (slice > 0 && thread != slice % threads && random() % 4 != 0)
                    continue;
                counts[thread][slice] = random() % 1000;
                text +=
                    fmt::format("{}.000000000,t-{},{},,cs,9,100.00,,\n", slice + 1, thread + 1, *counts[thread][slice]);
            }
        }
        // Threads 1 and 2 fail the filter, and thread 3 passes it only for ten seconds.
        const char* where = R"(not thread="1|2" and (not thread="3" or time=0..9.5))";
        const SeriesSet set = setOf(read(text), "cs", where);
        const Series ratio = seriesFor(set.dataset, "cs / cs", where);
        const Series& series = set.series.front();
        QCOMPARE(set.places.size(), threads - 2);
        std::vector<double> values;
        size_t sleeps = 0;
        for (size_t slice = 0; slice < intervals; ++slice) {
            double sum = 0;
            for (size_t thread = 2; thread < threads; ++thread) {
                const bool isAlive =
                    std::ranges::any_of(std::span(counts[thread]).subspan(slice), &std::optional<double>::has_value);
                const bool passes = isAlive && (thread != 2 || slice < 10);
                const std::optional<double> count = passes ? std::optional(counts[thread][slice].value_or(0)) : gap;
                QCOMPARE(series.at(thread - 2, slice).value, count);
                QCOMPARE(ratio.at(thread - 2, slice).isGap, count == 0);
                sleeps += count == 0 ? 1 : 0;
                values.insert(values.end(), passes ? 1 : 0, count.value_or(0));
                sum += count.value_or(0);
            }
            QCOMPARE(series.combined[slice].value, sum);
        }
        QCOMPARE(std::pair(series.rows.gapCount(), ratio.rows.gapCount()), std::pair(0UL, sleeps));
        Progress progress;
        const ValueSet flat = valueSetOf(set.dataset, {{series.metric}, set.scope, true}, 0, progress);
        QVERIFY(std::ranges::is_permutation(flat.series.front().values, values));
        QCOMPARE(seriesFor(read(text), "duration_time", R"(thread="7")").overall.value, 1e9 * intervals);

        const Metric rate = metricOf(set.dataset, "1e9 * cs / duration_time");
        const Table rates = runQuery(set.dataset, {{rate}, set.scope, {Key::Thread}}, progress);
        std::multiset<double> expected;
        for (size_t thread = 2; thread < threads; ++thread) {
            const std::span seen = std::span(counts[thread]).first(thread == 2 ? 10 : intervals);
            const auto add = [](double sum, std::optional<double> count) { return sum + count.value_or(0); };
            expected.insert(std::accumulate(seen.begin(), seen.end(), 0.0, add) / static_cast<double>(seen.size()));
        }
        std::multiset<double> found;
        for (const RowId row : rates.topRows())
            found.insert(rates.value(row, 0).value_or(-1));
        QVERIFY(std::ranges::equal(found, expected, [](double a, double b) { return qFuzzyCompare(a, b); }));
    }

    /// With -a perf prints no line for a thread that slept, and with -p it prints one that is not counted.
    void aSleepingThreadCountsZeroWithOrWithoutALine()
    {
        const auto file = [](std::string_view asleep) {
            return fmt::format("1.000000000,a-1,1,,cs,9,100.00,,\n1.000000000,b-2,30,,cs,9,100.00,,\n"
                               "2.000000000,a-1,2,,cs,9,100.00,,\n{}"
                               "3.000000000,a-1,3,,cs,9,100.00,,\n3.000000000,b-2,60,,cs,9,100.00,,\n",
                               asleep);
        };
        const auto rateByThread = [](const Dataset& dataset) {
            Progress progress;
            const Table table =
                runQuery(dataset, {{metricOf(dataset, "1e9 * cs / duration_time")}, {}, {Key::Thread}}, progress);
            return std::max(table.value(table.topRows().at(0), 0), table.value(table.topRows().at(1), 0));
        };
        for (const char* line : {"", "2.000000000,b-2,<not counted>,,cs,0,100.00,,\n"}) {
            const Dataset dataset = read(file(line));
            QCOMPARE(valuesAt(seriesFor(dataset, "cs"), 1), (Values{30, 0, 60}));
            QCOMPARE(valuesAt(seriesFor(dataset, "duration_time / 1e7 - cs"), 1), (Values{70, 100, 40}));
            QCOMPARE(valuesOf(seriesFor(dataset, "cs", R"(thread="b")").combined), (Values{30, 0, 60}));
            QCOMPARE(rateByThread(dataset), 30.0);
        }
        Merger merger;
        merger.add(read(file("")), "threads");
        merger.add(read(withAGap()), "CPUs");
        QCOMPARE(seriesFor(std::move(merger).finish(), "1e9 * cs / duration_time", R"(thread="b")").overall.value,
                 30.0);
        const Dataset starved = read(file("2.000000000,b-2,<not counted>,,cs,0,0.00,,\n"));
        QCOMPARE(valuesAt(seriesFor(starved, "cs"), 1), (Values{30, gap, 60}));
        QCOMPARE(rateByThread(starved), 45.0);
    }

    /// The file is also long enough to be read in many pieces.
    void shortLivedThreadsTakeRoomOnlyWhileTheyRun()
    {
        constexpr size_t intervals = 4000;
        std::string text;
        for (size_t i = 1; i <= intervals; ++i)
            text += fmt::format("{0}.000000000,t-{0},{0},,cs,9,100.00,,\r\n", i);
        const SeriesSet set = setOf(read(text + "stray\r\n"), "cs");
        const Series& series = set.series.front();
        QCOMPARE(series.overall.value, intervals * (intervals + 1) / 2.0);
        QCOMPARE(series.at(2999, 2999).value, 3000.0);
        QCOMPARE(series.rows.gapCount(), 0);
        QVERIFY(!series.at(0, 1).isGap && !series.at(2999, 2998).isGap);
        QCOMPARE(series.rows.cells().size(), intervals);
        QCOMPARE(std::ranges::count(csvSeries(set), '\n'), 1 + 2 * intervals);
        QCOMPARE(set.dataset.profile->diagnostics.find("skipped-lines")->arguments.front(), "4001");
    }

    void timePassesOnceForAllCpus()
    {
        const Dataset dataset = read(withAGap());
        const Series rate = seriesFor(dataset, "1e9 * instructions / duration_time");
        QCOMPARE(valuesOf(rate.combined), (Values{400, 4525}));
        QCOMPARE(valuesAt(rate, 1), (Values{300, 4500}));
        QCOMPARE(rate.overall.value, 3150.0);
        QCOMPARE(seriesFor(dataset, "1e9 * instructions / duration_time", "cpu=1").overall.value, 3100.0);
        QCOMPARE(seriesFor(dataset, "1e9 * cycles / duration_time").overall.value, 200.0);

        // A file that lacks its first intervals does not say how long the first that it has took.
        const Dataset tail = read(row(500, 0, 5, "cs") + row(501, 0, 6, "cs") + row(502, 0, 7, "cs"));
        QCOMPARE(valuesOf(seriesFor(tail, "1e9 * cs / duration_time").combined), (Values{gap, 6, 7}));
    }

    void socketEventsAreSetAgainstAllCpus()
    {
        const auto interval = [](int second, std::optional<double> bytes) {
            return row(second, 0, bytes, "imc/reads/") + row(second, 0, 10, "cycles") + row(second, 1, 30, "cycles");
        };
        const Series series = seriesFor(read(interval(1, 80) + interval(2, gap)), "reads / cycles");
        QCOMPARE(valuesOf(series.combined), (Values{2, gap}));
        QCOMPARE(series.overall.value, 2.0);
        QVERIFY(series.isCombined);
    }

    void idleKindOfCoreIsNoGap()
    {
        const auto interval = [](int second, std::optional<double> atomInstructions) {
            return row(second, 0, gap, "cpu_atom/cycles/") +
                   row(second, 0, atomInstructions, "cpu_atom/instructions/") + row(second, 0, 10, "cpu_core/cycles/") +
                   row(second, 0, 30, "cpu_core/instructions/");
        };
        QCOMPARE(valuesOf(seriesFor(read(interval(1, gap) + interval(2, 5)), "instructions / cycles").combined),
                 (Values{3, gap}));
    }

    void ratiosStayWithinAGroup()
    {
        const auto rows = [](int second) {
            return row(1, 0, 10, "a", 50) + row(1, 0, 1000, "instructions", 50) + row(1, 0, 20, "b", second) +
                   row(1, 0, 4000, "instructions", second);
        };
        const Dataset byRunTime = read(rows(40));
        const Dataset byBraces = read("perf stat -x, -e '{a,instructions},{b,instructions}' -- true\n" + rows(50));
        const Dataset byName = read(row(1, 0, 10, "group0-a") + row(1, 0, 20, "group1-b") +
                                    row(1, 0, 4000, "group1-instructions") + row(1, 0, 1000, "group0-instructions"));
        for (const Dataset& dataset : {byRunTime, byBraces, byName}) {
            QCOMPARE(seriesFor(dataset, "instructions / a").overall.value, 100.0);
            QCOMPARE(seriesFor(dataset, "instructions / b").overall.value, 200.0);
            QCOMPARE(seriesFor(dataset, "instructions").overall.value, 2500.0);
            QVERIFY(metricOf(dataset, "instructions / b").diagnostics.all().empty());
        }
        QVERIFY(metricOf(byRunTime, "a / b").diagnostics.find("counted-apart"));
        QCOMPARE(seriesFor(read(row(1, 0, 10, "cycles") + row(1, 0, 12, "cpu-cycles")), "cycles").overall.value, 11.0);

        // Without its first copy, the second must not take that one's place.
        const Dataset damaged =
            read(rows(40) + row(2, 0, 10, "a", 50) + row(2, 0, 20, "b", 40) + row(2, 0, 4000, "instructions", 40));
        QCOMPARE(seriesFor(damaged, "instructions / a").combined[1].value, gap);
    }

    void countsHaveNoInstructionClasses()
    {
        const Dataset dataset = read(withAGap());
        QVERIFY(!metricOf(dataset, "cycles{load} / cycles").hasValue());
        const SeriesSet set = setOf(dataset, "cycles", "not kernel");
        QVERIFY(!set.series.front().overall.value && set.diagnostics.find("no-pcs"));
    }

    void warnsOfRatiosPastTheirLevel()
    {
        const auto interval = [](int second, double misses) {
            return row(second, 0, 1000, "instructions") + row(second, 0, misses, "branch-misses");
        };
        Progress progress;
        const auto warningsOn = [&](const std::string& text) { return ratioWarnings(read(text), {}, progress); };
        QVERIFY(warningsOn(interval(1, 9)).all().empty());
        QCOMPARE(warningsOn(interval(1, 11)).find("past-warning-level")->arguments,
                 (std::vector<std::string>{"branch_mpki", "11", "10"}));
        QCOMPARE(warningsOn(interval(1, 11) + interval(2, 1)).find("past-warning-level-at-times")->count, 1UL);
    }

    void profilesGiveSlicesAndScatters()
    {
        const Dataset dataset = test::datasetFrom(
            "f 6 event=a time=0 cpu=0\nf 2 event=b time=0 cpu=0\ng 1 event=a time=1 cpu=1\ng 4 event=b time=1 cpu=1");
        Progress progress;
        const SeriesRequest request{{metricOf(dataset, "100 * a / b"), metricOf(dataset, "a")}, {}, true, 2};
        const SeriesSet set = seriesOf(dataset, request, progress);
        QCOMPARE(valuesOf(set.series[0].combined), (Values{300, 25}));
        QCOMPARE(valuesAt(set.series[0], 1), (Values{gap, 25}));
        QCOMPARE(valuesAt(set.series[1], 1), (Values{0, 1}));
        QCOMPARE(csvScatters(scattersOf(dataset, request, progress)),
                 "metric,name,numerator,denominator,value\nm,f,6,2,300\nm,g,1,4,25\n");
    }

    /// The expected values are from Python's statistics module.
    void placesOfMergedFilesNameTheirSource()
    {
        const test::Workshop workshop;
        const std::string text = "CPU0,1,,cycles,9,100.00,,\nCPU1,2,,cycles,9,100.00,,\n";
        const std::vector<std::string> paths{workshop.write("a", text), workshop.write("b", text)};
        Progress progress;
        QCOMPARE(digest(Input(paths, {}, progress).resolve({}, progress)).trimmed(),
                 "cycles=6 duration_time=18ns @a: CPU 0 @a: CPU 1 @b: CPU 0 @b: CPU 1");
    }

    void statistics()
    {
        const Statistics s = *statisticsOf({4, 0, 1, 2});
        QCOMPARE(std::tuple(s.first, s.maxWithoutFirst, s.median, s.mean),
                 std::tuple(4.0, std::optional(2.0), 1.5, 1.75));
        QCOMPARE(s.deviation, 1.479019945774904);
        QCOMPARE(*s.geomean, 2.0);
        QCOMPARE(s.percentiles[2], 3.4);
        QCOMPARE(std::tuple(s.mode, s.modeCount, s.expectedCount), std::tuple(1.0, 2UL, 2UL));
        const Statistics one = *statisticsOf({-7});
        QVERIFY(one.mode == -7 && !one.maxWithoutFirst && !one.geomean && !statisticsOf({}));
    }

    void sessionsKeepGapsAndMultiplexing()
    {
        const test::Workshop shop;
        Progress progress;
        const Dataset dataset = read(withAGap());
        saveSession({dataset}, shop.path("s.pclens"), progress);
        QCOMPARE(csvSeries(setOf(opened(shop.path("s.pclens")), "instructions / cycles")),
                 "start,end,place,m,m running\n0,1,all,2,1\n0,1,CPU 0,1,1\n0,1,CPU 1,3,1\n1,3,all,0.5,0.1\n1,3,CPU "
                 "0,0.5,0.1\n1,3,CPU 1,,\n");
    }

    void survivesDamage()
    {
        std::mt19937 random(2); // NOLINT(bugprone-random-generator-seed): the test must repeat
        constexpr std::string_view letters = ",.0 9\n\"<-/#%(";
        size_t readable = 0;
        for (int attempt = 0; attempt < 150; ++attempt) {
            std::string text = attempt % 2 == 0 ? withAGap()
                                                : " 1.000000000 CPU0  1,000      cycles # 1 GHz (50.00%)\n 2.000000000 "
                                                  "S0 2  <not counted> msec cs\n";
            for (int i = 0; i < 4; ++i)
                text[random() % text.size()] = letters[random() % letters.size()];
            try {
                const Dataset dataset = read(text);
                QCOMPARE(findFault(*dataset.profile), "");
                // What is left may pass for another format.
                readable += dataset.profile->hasReadings() && !digest(dataset).isEmpty() ? 1 : 0;
            } catch (const Error& error) {
                QVERIFY(QString(error.what()).contains("counts"));
            }
        }
        QVERIFY(readable > 75);
    }

    void aSelectionWithoutAValueHasNoShare()
    {
        const Dataset dataset = read(withAGap());
        Progress progress;
        const Figure figure =
            figuresOf(dataset, {metricOf(dataset, "instructions")}, {}, parsePcFilter("load"), progress).front();
        QVERIFY(!figure.value);
        QVERIFY(!figure.share);
    }
};

QTEST_GUILESS_MAIN(CountersTest)
#include "counters_test.moc"
