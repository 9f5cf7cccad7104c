#include "core/align/merger.h"
#include "core/analysis/balance.h"
#include "core/analysis/compare/comparison.h"
#include "core/analysis/unevenness.h"
#include "core/metrics/catalog.h"
#include "core/model/dataset_builder.h"
#include "core/model/tasks.h"
#include "core/present/report.h"
#include "core/query/row_label.h"
#include "tests/support/text_profile.h"

#include <QTest>

#include <random>
#include <set>

using namespace pclens;
using namespace pclens::test;

namespace {

Dataset ranks(const std::vector<std::string>& texts)
{
    Merger merger;
    for (char name = 'a'; const std::string& text : texts)
        merger.add(datasetFrom(text), std::string(1, name++));
    return std::move(merger).finish();
}

Balance balance(const Dataset& dataset, Key over, const std::string& formula = "samples", const std::string& where = "",
                Shape shape = Shape::Self)
{
    Progress progress;
    const Scope scope{where.empty() ? PcFilter() : parsePcFilter(where)};
    return balanceOf(dataset, {{Catalog(*dataset.profile).metric({"x", formula})}, scope, {Key::Function}, shape}, over,
                     progress);
}

/// Like "min mean max who".
QString spreadOf(const Balance& balance, const std::string& name)
{
    for (const RowId row : balance.table.rows.ids()) {
        if (const Spread& spread = balance.columns[0].spreads[row]; nameOf(balance.table, row) == name)
            return QString("%1 %2 %3 ").arg(spread.min).arg(spread.mean).arg(spread.max) +
                   QString::fromStdString(balance.members[spread.maxMember].name);
    }
    return {};
}

/// Each thread samples 20 functions at rates from 0.1 to 5,000. The first takes `excess` more of the busiest.
Dataset simulated(std::mt19937& random, int threads, double excess, double periodOfFirst)
{
    DatasetBuilder builder;
    Profile& profile = builder.profile();
    const EventId event = profile.events.add({"samples"});
    const ProcessId process = profile.processes.add({1, "p"});
    for (int tid = 0; tid < threads; ++tid) {
        const ThreadId thread = profile.threads.add({tid, "t", process});
        const double period = tid == 0 ? periodOfFirst : 1;
        for (int function = 0; function < 20; ++function) {
            const double rate = 5000 * std::pow(0.566, function) * (tid == 0 && function == 0 ? 1 + excess : 1);
            const StackId stack = builder.stack({}, builder.namedPc(std::to_string(function), builder.unknownModule()));
            if (const uint64_t count = std::poisson_distribution<uint64_t>(rate / period)(random); count > 0)
                profile.events[event].samples.add(
                    {period * static_cast<double>(count), stack, noTime, thread, noCpu, count});
        }
    }
    return std::move(builder).finish();
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void aBaselineGivesItsSpreadsWhateverItsThreadsAreCalled()
    {
        const Dataset after = datasetFrom("v2!new 50 thread=a:7\nv2!f 200 thread=a:7\nv2!f 200 thread=b:8");
        const std::vector<LabelledRun> runs{
            {"old", datasetFrom("v1!f 300 thread=w:1\nv1!f 100 thread=w:2\nv1!gone 10 thread=w:2")},
            {"old", datasetFrom("v1!f 60 thread=w:3\nv1!f 340 thread=w:4")}};
        const auto baseline = baselineOf(runs, "old", after, {});
        Query query{rawMetrics(*after.profile), {}, {Key::Function}};
        Progress progress;
        const Balance both = balanceOf(after, query, Key::Thread, baseline.get(), progress, nullptr);
        QCOMPARE(both.table.topRows().size(), 2U);
        for (const RowId row : both.table.topRows()) {
            const bool isNew = nameOf(both.table, row) == "new";
            QCOMPARE(both.before[row].max, isNew ? 0.0 : 320.0);
            QCOMPARE(both.before[row].imbalance().value_or(-1), isNew ? -1 : 0.6);
        }
        QCOMPARE(both.before[totalRow].mean, 202.5);
        QCOMPARE(spreadOf(both, "f"), "200 200 200 a 7");

        query.scope.where = parsePcFilter("thread=7");
        const Balance alone = balanceOf(after, query, Key::Thread, baseline.get(), progress, nullptr);
        QVERIFY(alone.before.empty());
        QVERIFY(alone.table.diagnostics.find("no-changes") != nullptr);
    }

    void aMemberWithoutSamplesCountsAsZero()
    {
        const Dataset dataset =
            ranks({"main;f 6\nmain;g;g 3", "main;f 2", "main;f 1\nmain;g;f 3", "idle 1 event=other"});
        const Balance self = balance(dataset, Key::Source);
        QCOMPARE(spreadOf(self, "f"), "0 3 6 a");
        QCOMPARE(spreadOf(self, "[total]"), "0 3.75 9 a");
        QCOMPARE(self.columns[0].spreads[self.table.topRows().front()].imbalance(), 1.0);
        QCOMPARE(csvOfMembers(self, self.table.topRows().back()), "source,x\na,3\nb,0\nc,0\nd,0\n");
        QCOMPARE(spreadOf(balance(dataset, Key::Source, "samples", "", Shape::Inclusive), "g"), "0 1.5 3 a");
        QCOMPARE(spreadOf(balance(dataset, Key::Source, "-samples"), "g"), "-3 -0.75 0 b");
    }

    void onlyFiltersOnMembersTakeThemOut()
    {
        const Dataset dataset = ranks({"f 6 class=load", "f 2", "f 1 class=load"});
        QCOMPARE(spreadOf(balance(dataset, Key::Source, "samples", "not source=a"), "f"), "1 1.5 2 b");
        QCOMPARE(spreadOf(balance(dataset, Key::Source, "samples", "load and not source=a"), "f"), "0 0.5 1 c");
        QCOMPARE(spreadOf(balance(dataset, Key::Source, "samples", "source=b or load"), "f"), "1 3 6 a");
        const Dataset threads = datasetFrom("f 6 thread=w:1\nf 2 thread=w:2\nf 1 thread=main:3");
        QCOMPARE(spreadOf(balance(threads, Key::Thread, "samples", "thread=w"), "f"), "2 4 6 w 1");
        QVERIFY(balance(threads, Key::Source).table.diagnostics.find("balance-of-one"));
    }

    void aRenamedThreadIsOneMember()
    {
        const Dataset dataset =
            datasetFrom("f 1 thread=main:1\nf 6 thread=decoder:1\nf 2 thread=idle:1\nf 3 thread=decoder:2");
        const Balance threads = balance(dataset, Key::Thread);
        QCOMPARE(spreadOf(threads, "f"), "3 6 9 decoder 1");
        const IdVector<ThreadId, uint32_t> whole = wholeThreads(*dataset.profile);
        QCOMPARE(std::set(whole.begin(), whole.end()).size(), 2U);

        // A member's filter passes all that it did, and a row's only what it did under that name.
        const uint32_t row = threads.members.front().index;
        const auto spreadWhere = [&](const PcFilter& filter) {
            return spreadOf(balance(dataset, Key::Thread, "samples", filter.text()), "f");
        };
        QCOMPARE(spreadWhere(wholeTaskFilter(*dataset.profile, Key::Thread, row)), "9 9 9 decoder 1");
        QCOMPARE(spreadWhere(dimensionOf(Key::Thread).filterOf({dataset, row})), "6 6 6 decoder 1");
    }

    void aRatioLeavesOutMembersWithoutAValue()
    {
        const Dataset dataset =
            ranks({"f 6 event=i\nf 2 event=c", "f 2 event=i\nf 2 event=c", "f 2 event=i\ng 1 event=c"});
        QCOMPARE(spreadOf(balance(dataset, Key::Source, "i / c"), "f"), "1 2 3 a");
    }

    /// Of 10 samples, one of two members gets 9 or more with a chance of 2 * 11 / 1024.
    void theChanceOfAStragglerIsBinomial()
    {
        const std::array<Sums, 2> sums{{{90, 900, 9}, {10, 100, 1}}};
        QCOMPARE(chanceOfUnevenSums(sums, 2, 10), 2 * 2 * 11 / 1024.0);
    }

    void noiseIsSeldomCalledRealAndAStragglerIs()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the runs must repeat
        const auto isReal = [](const Spread& spread) { return spread.evidence == SpreadEvidence::Real; };
        int falseAlarms = 0;
        for (int run = 0; run < 100; ++run) {
            const Balance even =
                balance(simulated(random, run % 4 == 0 ? 100 : 4, 0, run % 3 == 0 ? 20 : 1), Key::Thread);
            falseAlarms += std::ranges::any_of(even.columns[0].spreads, isReal) ? 1 : 0;
        }
        QVERIFY2(falseAlarms <= 5, qPrintable(QString::number(falseAlarms)));

        const Balance uneven = balance(simulated(random, 100, 0.1, 1), Key::Thread);
        const Spread& busiest = uneven.columns[0].spreads[uneven.table.topRows().front()];
        QVERIFY(isReal(busiest) && busiest.maxMember == 0);
    }
};

QTEST_GUILESS_MAIN(BalanceTest)
#include "balance_test.moc"
