#include "core/present/stacks/export.h"
#include "tests/core/text_formats/figures.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QTest>

#include <random>

using namespace pclens;
using namespace pclens::test;

namespace {

/// Two events, one of varying period, on stacks with recursion and inlining.
Dataset randomDataset(unsigned seed)
{
    std::mt19937 random(seed);
    const auto pick = [&](const std::vector<std::string>& words) { return words[random() % words.size()]; };
    std::string text;
    for (int line = 0; line < 60; ++line) {
        text += "main";
        for (size_t depth = random() % 5; depth > 0; --depth)
            text += ";" + pick({"f", "f", "g", "g+h", "f+f", "libm.so!sin"});
        text += " " + std::to_string(1 + random() % 9);
        text +=
            line % 2 == 0 ? " event=misses period=50" : " event=cycles period=" + std::to_string(1 + random() % 9000);
        text += " class=" + pick({"load", "float"}) + " thread=" + pick({"main:1", "worker:2"}) +
                " line=a.c:" + pick({"3", "4"}) + " time=" + pick({"0", "1", "2"}) + "\n";
    }
    return datasetFrom(text);
}

std::vector<Scope> scopes()
{
    const auto edit = [](StackEdit::Kind kind, const char* name) {
        return StackEdit{kind, parsePcFilter("function=\"" + std::string(name) + "\"")};
    };
    return {{},
            {.where = parsePcFilter("thread=\"worker\" or time=0.5..1.5"), .inlines = false},
            {.where = parsePcFilter("under=\"g\""), .edits = {edit(StackEdit::Kind::Merge, "g")}},
            {.edits = {edit(StackEdit::Kind::Focus, "f"), edit(StackEdit::Kind::Drop, "sin")}},
            {.edits = {edit(StackEdit::Kind::Collapse, "f")}}};
}

Table treeOf(const Dataset& dataset, const std::vector<Metric>& metrics, const Scope& scope = {})
{
    return tableOf(dataset, {metrics, scope, {Key::Function}, Shape::TopDown});
}

} // namespace

class StackWritersTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    Progress progress_;

    Dataset throughPprof(const Dataset& dataset, const std::vector<Metric>& metrics, const Scope& scope = {})
    {
        (void)writePprof(dataset, metrics, scope, shop_.path("out.pb.gz"), progress_);
        return openDataset(shop_.write("out.pb", shop_.run({"gzip", "-dc", "out.pb.gz"}).toStdString()));
    }

    Dataset throughFolded(const Dataset& dataset, const Metric& metric, const Scope& scope = {})
    {
        (void)writeFolded(dataset, metric, scope, shop_.path("out.folded"), progress_);
        return openDataset(shop_.path("out.folded"));
    }

private slots:
    void foldedTextIsSortedAndSummed()
    {
        TextProfile text("main;z 1\nmain;g+h 2 thread=a:1\nmain;g+h 3 thread=b:2\nmain 4\nodd 1\n");
        std::ranges::find(text.code.functions, "odd", &Function::name)->name = "#a;b\nc 5";
        const Dataset dataset = text.dataset();
        const Diagnostics diagnostics =
            writeFolded(dataset, metricOf(dataset, "samples / 2"), {}, shop_.path("out.folded"), progress_);
        QCOMPARE(shop_.read("out.folded"), "_a:b c 5 0.5\nmain 2\nmain;g;h 2.5\nmain;z 0.5\n");
        QVERIFY(diagnostics.find("changed-names"));
    }

    void filesHoldTheCallTreeOfTheScope()
    {
        for (unsigned seed = 0; seed < 3; ++seed) {
            const Dataset dataset = randomDataset(seed);
            const std::vector metrics{metricOf(dataset, "cycles", "a"), metricOf(dataset, "misses{load} / 3", "b"),
                                      metricOf(dataset, "cycles{float} - 20 * misses", "c")};
            for (const Scope& scope : scopes()) {
                const Table expected = treeOf(dataset, metrics, scope);
                const Dataset pprof = throughPprof(dataset, metrics, scope);
                const Table got = treeOf(pprof, rawMetrics(*pprof.profile));
                QCOMPARE(got.metrics().size(), metrics.size());
                for (size_t metric = 0; metric < metrics.size(); ++metric) {
                    QVERIFY(!rowsOf(expected, metric).isEmpty());
                    QCOMPARE(rowsOf(got, metric), rowsOf(expected, metric));
                    const Dataset folded = throughFolded(dataset, metrics[metric], scope);
                    QCOMPARE(rowsOf(treeOf(folded, rawMetrics(*folded.profile))), rowsOf(expected, metric));
                }
            }
        }
    }

    void pprofKeepsLinesThreadsAndIntervals()
    {
        const Dataset dataset = randomDataset(7);
        const std::vector<Metric> metrics = rawMetrics(*dataset.profile);
        const Dataset copy = throughPprof(dataset, metrics);
        for (const Key key : {Key::Module, Key::Line, Key::Thread}) {
            const Table expected = tableOf(dataset, {metrics, {}, {key}});
            const Table got = tableOf(copy, {rawMetrics(*copy.profile), {}, {key}});
            for (const size_t metric : {0, 1}) {
                QCOMPARE(rowsOf(got, metric), rowsOf(expected, metric));
                QCOMPARE(got.samples(totalRow, metric), expected.samples(totalRow, metric));
                const auto width = [&](const Table& table) {
                    return table.interval(totalRow, metric)->high - table.interval(totalRow, metric)->low;
                };
                QVERIFY(std::abs(width(got) / width(expected) - 1) < 0.02);
            }
        }
    }

    void pprofKeepsUnitsLabelsAndExactness()
    {
        TextProfile text("f 1 event=time period=0.25\ng 1 event=time period=1.5\nf 2 event=samples period=1e25\n");
        text.profile.events[EventId(0)].unit = "ms";
        for (Event& event : text.profile.events)
            event.sampled = false;
        text.profile.threads[ThreadId(0)].labels = {"query=a=b", "rank=0"};
        const Dataset dataset = text.dataset();
        const Dataset copy = throughPprof(dataset, rawMetrics(*dataset.profile));
        QCOMPARE(stacksOf(copy), QStringList({"f 250", "g 1500"}));
        QCOMPARE(copy.profile->events[EventId(0)].unit, "us");
        QCOMPARE(stacksOf(copy, 1), QStringList("f 2e+25"));
        QCOMPARE(copy.profile->events.size(), 2U);
        QVERIFY(std::ranges::none_of(copy.profile->events, &Event::sampled));
        QCOMPARE(copy.profile->threads[ThreadId(0)].labels, text.profile.threads[ThreadId(0)].labels);
    }

    void pprofCountsSamplesOnceWhereItCan()
    {
        const Dataset dataset = datasetFrom("main;f 3 event=cycles period=100\n");
        const Dataset copy = throughPprof(dataset, rawMetrics(*dataset.profile));
        QCOMPARE(stacksOf(copy, 1), QStringList("main;f 3"));
        QCOMPARE(copy.profile->events[EventId(1)].name, "samples");
        QCOMPARE(throughPprof(copy, rawMetrics(*copy.profile)).profile->events.size(), 2U);
    }

    void pprofKeepsTheDefaultEvent()
    {
        TextProfile text("f 3 event=objects\nf 2 event=space period=64\ng 1 event=other\n");
        const auto defaultOfCopy = [&](const std::vector<Metric>& metrics) {
            const Dataset copy = throughPprof(text.dataset(), metrics);
            return copy.profile->events[copy.profile->defaultEvent].name;
        };
        const std::vector<Metric> all = rawMetrics(*text.dataset().profile);
        QCOMPARE(defaultOfCopy(all), "objects");
        text.profile.defaultEvent = EventId(1);
        QCOMPARE(defaultOfCopy(all), "space");
        QCOMPARE(defaultOfCopy({all[2], all[0]}), "other");
    }

    void whatDoesNotAddUpIsRefused()
    {
        const Dataset dataset = randomDataset(1);
        shop_.write("out.pb.gz", "old");
        for (const char* formula : {"cycles / misses", "cycles + 1", "nothing", "cycles / 0"}) {
            QVERIFY_THROWS_EXCEPTION(Error, throughPprof(dataset, {metricOf(dataset, formula)}));
            QVERIFY_THROWS_EXCEPTION(Error, throughFolded(dataset, metricOf(dataset, formula)));
        }
        QCOMPARE(shop_.read("out.pb.gz"), "old");
    }

    void stacksMayBeVeryDeep()
    {
        std::string line;
        for (int i = 0; i < 100'000; ++i)
            line += "frame;";
        line += "leaf 7\n";
        const Dataset dataset = openDataset(shop_.write("deep", line));
        const Dataset copy = throughPprof(dataset, rawMetrics(*dataset.profile));
        throughFolded(copy, rawMetric(*copy.profile, EventId(0)));
        QVERIFY(shop_.read("out.folded") == line);
    }

    void pprofLeadsBackToTheInstructions()
    {
        SKIP_UNLESS_PERF_RECORDS();
        // Without PIE, addresses differ from offsets in the file.
        const std::string program = shop_.compile("pages.c", "pages", {"-fno-omit-frame-pointer", "-no-pie"});
        const Dataset dataset =
            openDataset(shop_.record("-g -c 5 -e page-faults:u", {QString::fromStdString(program)}));
        const Dataset copy = throughPprof(dataset, rawMetrics(*dataset.profile));
        for (const Key key : {Key::Pc, Key::Line, Key::Function}) {
            const auto rows = [&](const Dataset& from) {
                return rowsOf(tableOf(from, {{metricOf(from, "faults{store and module=\"pages\"}")}, {}, {key}}));
            };
            QVERIFY(rows(dataset).size() >= 2);
            QCOMPARE(rows(copy), rows(dataset));
        }
    }
};

QTEST_GUILESS_MAIN(StackWritersTest)
#include "stack_writers_test.moc"
