#include "core/align/merger.h"
#include "core/align/source_names.h"
#include "core/analysis/balance.h"
#include "core/model/dataset_builder.h"
#include "core/present/report.h"
#include "core/query/row_label.h"
#include "core/session/open.h"
#include "core/support/parallel.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QTest>
#include <QThread>

#include <sys/resource.h>

#include <random>

using namespace pclens;
using namespace pclens::test;

namespace {

using Names = std::vector<std::string>;
using Values = std::map<std::string, double>;

Dataset merged(const std::vector<Dataset>& parts)
{
    Merger merger;
    for (char name = 'a'; const Dataset& part : parts)
        merger.add(part, std::string(1, name++));
    const Dataset whole = std::move(merger).finish();
    if (const std::string fault = findFault(*whole.profile) + findFault(*whole.code, *whole.profile); !fault.empty())
        throw Error(fault);
    return whole;
}

Dataset opened(const Names& paths)
{
    Progress progress;
    return Input(paths, {}, progress).resolve({}, progress);
}

Table tableOf(const Dataset& dataset, const std::string& formula, Key key, const PcFilter& where = {},
              Shape shape = Shape::Self)
{
    Progress progress;
    return runQuery(dataset, {{Catalog(*dataset.profile).metric({"x", formula})}, {where}, {key}, shape}, progress);
}

Values valuesOf(const Table& table)
{
    Values values;
    for (const RowId row : table.topRows())
        values[nameOf(table, row)] += table.value(row, 0, table.mainCost()).value_or(-1);
    return values;
}

double totalOf(const Dataset& dataset, const std::string& formula, const std::string& where = "")
{
    const PcFilter filter = where.empty() ? PcFilter() : parsePcFilter(where);
    return tableOf(dataset, formula, Key::Source, filter).value(totalRow, 0).value_or(-1);
}

/// One function with one sample of each event, whose weight is given as its period.
Dataset withEvents(const std::vector<std::pair<Event, double>>& events)
{
    DatasetBuilder builder;
    const StackId stack = builder.stack({}, builder.namedPc("f", builder.unknownModule()));
    for (const auto& [event, weight] : events)
        builder.profile().events[builder.profile().events.add(event)].samples.add(
            {weight, stack, noTime, builder.unknownThread()});
    return std::move(builder).finish();
}

Event grouped(const std::string& name, int32_t group)
{
    return {.name = name, .group = group};
}

std::string randomProfile(std::mt19937& random)
{
    std::string text;
    const auto pick = [&](const Names& names) { return names[random() % names.size()]; };
    for (int line = 0; line < 12; ++line) {
        text += "main;" + pick({"f;", "g;", "f;g+h;", ""}) + pick({"f", "g", "libm.so!sin", "g+h"}) + " " +
                pick({"1", "2", "7"}) + " event=e period=" + pick({"1", "10"}) + " class=" + pick({"load", "float"}) +
                " line=a.c:" + pick({"1", "2"}) + " thread=" + pick({"w:1", "w:2", "v:3"}) +
                " time=" + pick({"1", "2.5"}) + "\n";
    }
    return text;
}

/// A counter file of one-second intervals on one CPU. Each pair is instructions and cycles.
std::string counterFile(const std::vector<std::pair<std::string, std::string>>& intervals)
{
    std::string text;
    for (int second = 1; const auto& [instructions, cycles] : intervals) {
        for (const std::string& rest : {instructions + ",,instructions", cycles + ",,cycles"}) {
            if (!rest.starts_with(','))
                text.append(std::to_string(second)).append(".000000000,CPU0,").append(rest).append(",9,100.00,,\n");
        }
        ++second;
    }
    return text;
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreTheShortestThatDiffer()
    {
        QCOMPARE(sourceNames({"/x/a.data", "y/b.data"}), (Names{"a.data", "b.data"}));
        QCOMPARE(sourceNames({"/r/0/p", "/r/1/p", "/s/1/p", "db/"}), (Names{"0/p", "r/1/p", "s/1/p", "db"}));
        QCOMPARE(sourceNames({"p", "./p", "p (2)", "x/p"}), (Names{"p", "p (2)", "p (2) (2)", "x/p"}));
    }

    void eachSourceKeepsItsFiguresAndTheyAddUp()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            const std::vector parts{datasetFrom(randomProfile(random)), datasetFrom(randomProfile(random))};
            const Dataset whole = merged(parts);
            for (const Key key : {Key::Module, Key::Function, Key::Line, Key::Class, Key::Thread, Key::Process}) {
                for (const Shape shape : {Shape::Self, Shape::Inclusive}) {
                    Values sum = valuesOf(tableOf(parts[0], "e", key, {}, shape));
                    const Values second = valuesOf(tableOf(parts[1], "e", key, {}, shape));
                    QCOMPARE(valuesOf(tableOf(whole, "e", key, parsePcFilter("source=b"), shape)), second);
                    for (const auto& [name, value] : second)
                        sum[name] += value;
                    QCOMPARE(valuesOf(tableOf(whole, "e", key, {}, shape)), sum);
                }
            }
        }
    }

    void aRowsFilterPassesJustItsSamples()
    {
        DatasetBuilder builder;
        Profile& profile = builder.profile();
        const ModuleId module = builder.unknownModule();
        const std::array stacks{builder.stack({}, builder.namedPc("f", module)),
                                builder.stack({}, builder.pc({0x40, module}, {}))};
        const EventId event = profile.events.add({"e"});
        const std::array ranks{profile.processes.add({0, "rank"}), profile.processes.add({1, "rank"})};
        double weight = 1;
        for (const Thread& thread : std::vector<Thread>{{0, "t", ranks[0]},
                                                        {0, "t", ranks[1]},
                                                        {-1, "t", ranks[1], {"k=1"}},
                                                        {-1, "t", ranks[1], {"k=1", "k=2"}},
                                                        {-1, "gpu", ranks[1], {"j=*", "k=1"}}}) {
            const ThreadId id = profile.threads.add(thread);
            for (const StackId stack : stacks)
                profile.events[event].samples.add({weight *= 2, stack, noTime, id});
        }
        const Dataset one = std::move(builder).finish();
        const Dataset whole = merged({one, one});
        for (const auto& [key, rows] :
             {std::pair(Key::Thread, 8UL), {Key::Process, 4}, {Key::Source, 2}, {Key::Label, 4}, {Key::Pc, 2}}) {
            const Table table = tableOf(whole, "e", key);
            QCOMPARE(table.topRows().size(), rows);
            QVERIFY(textReport(table, table.topRows()).find("0xff") == std::string::npos);
            for (const RowId row : table.topRows())
                QCOMPARE(totalOf(whole, "e", filterOf(table, row).text()), table.value(row, 0));
        }
        QCOMPARE(totalOf(one, "e", "label=\"j=*\""), 512 + 1024);
        QCOMPARE(totalOf(one, "e", "address=0..0xffffffffffffffff"), 4 + 16 + 64 + 256 + 1024);
    }

    void pruningIsFairToTheThreadsOfEachFile()
    {
        const Dataset whole = merged({datasetFrom("big 1000\ntiny 1"), datasetFrom("small 5")});
        Progress progress;
        const Table table =
            runQuery(whole, {rawMetrics(*whole.profile), {}, {Key::Function}, Shape::Self, {}, {}, {0.05}}, progress);
        QCOMPARE(valuesOf(table), (Values{{"big", 1000}, {"small", 5}, {"[insignificant]", 1}}));
    }

    void noFileCountsHalfForItsEventsBeingCopies()
    {
        const Event cycles{.name = "cycles", .encoding = "0:0"};
        const Event alias{.name = "cpu-cycles", .encoding = "0:0"};
        QCOMPARE(totalOf(merged({withEvents({{cycles, 100}}), withEvents({{alias, 10}})}), "\"*cycles\""), 110);

        const Dataset twice = withEvents({{grouped("c", 0), 100}, {grouped("i", 0), 50}, {grouped("c", 1), 300}});
        const Dataset once = withEvents({{grouped("i", 0), 5}, {grouped("c", 0), 10}});
        QCOMPARE(totalOf(merged({twice, twice}), "i / c"), 0.5);
        for (const Dataset& whole : {merged({twice, once}), merged({once, twice})}) {
            QCOMPARE(totalOf(whole, "c"), 210);
            QVERIFY(whole.profile->diagnostics.find("merge-copies"));
        }
    }

    void unitsAreConvertedOrKeptApart()
    {
        const Dataset whole = merged(
            {withEvents({{{"t", "ms"}, 2}}), withEvents({{{"t", "ns"}, 5e5}}), withEvents({{{"t", "bytes"}, 7}})});
        QCOMPARE(totalOf(whole, "t"), 2.5);
        QCOMPARE(totalOf(whole, "\"t (bytes)\""), 7);
        QVERIFY(whole.profile->diagnostics.find("merge-partial-events"));

        const Dataset mixed = merged({withEvents({{{.name = "e", .sampled = false}, 2}}), withEvents({{{"e"}, 3}})});
        QVERIFY(tableOf(mixed, "e", Key::Source).interval(totalRow, 0)->contains(5));
        QVERIFY(mixed.profile->diagnostics.find("merge-partly-exact"));
    }

    void timesStartTogetherAndWarningsAddUp()
    {
        TextProfile early("f 1 time=1\ng 2 time=3");
        early.profile.diagnostics.add({"lost", Severity::Serious, "%1 lost", ""}, {}, 4);
        const Dataset whole = merged({early.dataset(), datasetFrom("f 4 time=900\ng 8 time=902"), early.dataset()});
        QCOMPARE(totalOf(whole, "samples", "time=1.5..2.5"), 12);
        QCOMPARE(whole.profile->diagnostics.find("lost")->count, 8UL);
        QCOMPARE(whole.profile->diagnostics.find("merge-damaged")->arguments, Names{"a, c"});
    }

    void sharesOfWarningsAreOfTheMergedCost()
    {
        TextProfile small("f 10");
        small.profile.diagnostics.add({"cut", Severity::Serious, "cut", ""}, {}, 1, 0.02);
        small.profile.diagnostics.add({"wide", Severity::Warning, "wide", ""}, {}, 1, 0.5);
        small.profile.diagnostics.add({"vague", Severity::Note, "vague", ""}, {});
        small.code.diagnostics.add({"nameless", Severity::Warning, "nameless", ""}, {}, 1, 1);
        TextProfile large("main;f 9 period=10");
        large.profile.diagnostics.add({"wide", Severity::Warning, "wide", ""}, {}, 1, 0.1);

        const Dataset whole = merged({small.dataset(), large.dataset()});
        const Diagnostics& diagnostics = whole.profile->diagnostics;
        QCOMPARE(*diagnostics.find("wide")->share, (5 + 9) / 100.0);
        QCOMPARE(*diagnostics.find("merge-partial-stacks")->share, 0.1);
        QCOMPARE(*whole.code->diagnostics.find("nameless")->share, 0.1);
        QVERIFY(diagnostics.find("cut")->isMinor() && !diagnostics.find("vague")->share);
        QCOMPARE(diagnostics.find("merge-damaged")->arguments, Names{"a"});

        // A file that is small because it lost its samples still weighs what it would have.
        TextProfile lossy("f 1 period=10");
        lossy.profile.losses.push_back({noTime, 990});
        lossy.profile.diagnostics.add({"lost", Severity::Warning, "lost", ""}, {}, 990, 990.0 / 991);
        QCOMPARE(*merged({lossy.dataset(), large.dataset()}).profile->diagnostics.find("lost")->share, 0.99);
    }

    void eventsKeepWhatIsKnownOfThem()
    {
        const auto both = [](const Event& first, const Event& second) {
            return merged({withEvents({{first, 1}}), withEvents({{second, 1}})}).profile->events[EventId(0)];
        };
        const Event complete{.name = "e", .complete = true};
        QVERIFY(both(complete, complete).complete && both({.name = "e", .sampled = false}, complete).complete);
        QVERIFY(!both(complete, {"e"}).complete && !both({"e"}, complete).complete);
        const Event rate = both({"e"}, {.name = "e", .higherIsBetter = true, .averaged = true});
        QVERIFY(rate.higherIsBetter && rate.averaged);
    }

    void theDefaultEventIsOneThatAllFilesHave()
    {
        TextProfile preferring("f 1 event=samples\nf 1 event=cpu");
        preferring.profile.defaultEvent = EventId(1);
        const auto defaultWith = [&](const std::string& other) {
            const Dataset whole = merged({datasetFrom(other), preferring.dataset()});
            return whole.profile->events[whole.profile->defaultEvent].name;
        };
        QCOMPARE(defaultWith("f 1 event=a\nf 1 event=b\nf 1 event=cpu"), "cpu");
        QCOMPARE(defaultWith("f 1 event=a\nf 1 event=samples"), "samples");
        QCOMPARE(defaultWith("f 1 event=a"), "cpu");
        QVERIFY(!merged({datasetFrom("f 1"), datasetFrom("f 1")}).profile->defaultEvent);
    }

    void namesakesAndReplacedBinariesStayApart()
    {
        const auto made = [](const std::string& file, uint32_t line, bool replaced = false) {
            TextProfile text("f 1");
            Function& function = *std::ranges::find(text.code.functions, "f", &Function::name);
            function.file = file;
            function.line = line;
            text.profile.modules[function.module].replaced = replaced;
            return text.dataset();
        };
        const Dataset whole = merged({made("a.c", 1), made("b.c", 1), made("a.c", 2), made("a.c", 1)});
        QCOMPARE(std::ranges::count(whole.code->functions, "f", &Function::name), 3);
        const Dataset rebuilt = merged({made("", 0), made("", 0, true)});
        QCOMPARE(std::ranges::count(rebuilt.profile->modules, true, &Module::replaced), 1);
    }

    void aDifferenceHasNoIntervals()
    {
        const Dataset whole = merged({withEvents({{{"e"}, 5}}), withEvents({{{"e"}, -9}})});
        const Table table = tableOf(whole, "e", Key::Source);
        QCOMPARE(table.value(table.topRows().front(), 0), -9);
        QVERIFY(!table.interval(table.topRows().back(), 0) && table.diagnostics.find("negative-samples"));
    }

    void counterFilesFollowEachOther()
    {
        const Workshop shop;
        const std::string a = shop.write("a.csv", counterFile({{"10", "20"}, {"30", "20"}}));
        const std::string b = shop.write("b.csv", counterFile({{"600", "200"}, {"5", "<not counted>"}}));
        const std::string c = shop.write("c.csv", counterFile({{"7000", ""}}));
        const Dataset whole = opened({a, b, c});
        QCOMPARE(findFault(*whole.profile), "");
        QCOMPARE(totalOf(whole, "instructions"), 7645);
        QCOMPARE(totalOf(whole, "instructions / cycles"), 640.0 / 240);
        QCOMPARE(totalOf(whole, "instructions / duration_time"), 7645 / 5e9);
        QCOMPARE(valuesOf(tableOf(whole, "instructions / cycles", Key::Source)),
                 (Values{{"a.csv", 1}, {"b.csv", 3}, {"c.csv", -1}}));

        Progress progress;
        const Spread spread = balanceOf(whole, tableOf(whole, "cycles", Key::Function).query, Key::Source, progress)
                                  .columns[0]
                                  .spreads[totalRow];
        QCOMPARE(std::tuple(spread.count, spread.min, spread.max), std::tuple(2UL, 40.0, 200.0));
        QVERIFY_THROWS_EXCEPTION(Error, opened({a, shop.write("d.folded", "main;f 3\n")}));
    }

    void sessionsBringTheirCodeAndMetrics()
    {
        const Workshop shop;
        const std::string example = PCLENS_SOURCE_DIR "/resources/examples/stacks.pclens";
        Progress progress;
        const Dataset one = opened({example});
        saveSession({one, {{{"mine", "2 * cpu-clock"}}}}, shop.path("copy.pclens"), progress);
        const Input input(Names{example, shop.path("copy.pclens")}, {}, progress);
        const Dataset both = input.resolve({}, progress);
        QCOMPARE(findFault(*both.code, *both.profile), "");
        QCOMPARE(both.profile->stacks.size(), one.profile->stacks.size());
        QCOMPARE(both.code->routines.size(), one.code->routines.size());
        QCOMPARE(input.workspace().metrics.back().name, "mine");
        const auto loadsOf = [&](const Dataset& dataset) {
            const Metric loads = Catalog(*dataset.profile).metric({"x", "cpu-clock{load}"});
            return runQuery(dataset, {{loads}, {.deskid = true}}, progress).value(totalRow, 0).value_or(0);
        };
        QVERIFY(loadsOf(one) > 0);
        QCOMPARE(loadsOf(both), 2 * loadsOf(one));
    }

    void aRebuiltBinaryLendsNoNames()
    {
        SKIP_UNLESS_PERF_RECORDS();
        const Workshop shop;
        const auto record = [&](const std::string& name, const QStringList& flags) {
            shop.compile("pages.c", "pages", flags);
            return shop.record("-N -c 1 -e page-faults:u", {"./pages"}, name);
        };
        const std::string before = record("before.data", {"-O1"});
        const std::string after = record("after.data", {});
        const Dataset whole = opened({before, after, shop.write("named.folded", "main;f 3\n"), after});
        QCOMPARE(totalOf(whole, "page-faults", "function=poke"), 600);
        QCOMPARE(totalOf(whole, "page-faults", "source=before.data and module=pages and not function=\"[unknown]\""),
                 0);
        QCOMPARE(totalOf(whole, "samples", "under=main"), 3);
        QVERIFY(whole.profile->diagnostics.find("merge-several-builds"));
        QVERIFY(whole.profile->diagnostics.find("merge-same-file"));
    }

    void aThousandFilesNeedFewDescriptorsAndGiveOneResult()
    {
        const Workshop shop;
        Names paths;
        for (int rank = 0; rank < 1000; ++rank)
            paths.push_back(shop.write(std::to_string(rank), "main;f" + std::to_string(rank % 7) + " 3\nmain;g 1\n"));
        rlimit before{};
        ::getrlimit(RLIMIT_NOFILE, &before);
        const rlimit few{32, before.rlim_max};
        ::setrlimit(RLIMIT_NOFILE, &few);
        Names results;
        for (const char* threads : {"1", "8"}) {
            qputenv("PCLENS_THREADS", threads);
            const Dataset whole = opened(paths);
            QCOMPARE(totalOf(whole, "samples"), 4000);
            QCOMPARE(whole.profile->stacks.size(), 9UL);
            std::string& result = results.emplace_back();
            for (const Function& function : whole.code->functions)
                result += function.name;
            const Table table = tableOf(whole, "samples", Key::Source);
            result += csvReport(table, table.topRows());
        }
        qunsetenv("PCLENS_THREADS");
        ::setrlimit(RLIMIT_NOFILE, &before);
        QCOMPARE(results[0], results[1]);
    }

    void theFirstFailureComesOutAndCancellingGetsThrough()
    {
        qputenv("PCLENS_THREADS", "4");
        Progress progress;
        std::vector<size_t> done;
        std::string failure;
        try {
            prepareAndRunInOrder(
                50,
                [&](size_t index, Progress&) {
                    return index < 20 ? [&done, index] { done.push_back(index); } : throw Error(std::to_string(index));
                },
                progress);
        } catch (const Error& error) {
            failure = error.what();
        }
        QCOMPARE(failure, "20");
        QVERIFY(std::ranges::equal(done, std::views::iota(0UL, 20UL)));

        const auto endless = [&](size_t, Progress& own) -> std::function<void()> {
            for (progress.cancel();; QThread::yieldCurrentThread())
                own.throwIfCancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, prepareAndRunInOrder(9, endless, progress));
        qunsetenv("PCLENS_THREADS");
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
