#include "core/align/names.h"
#include "core/analysis/compare/metric_choice.h"
#include "core/session/open.h"
#include "core/session/run_work.h"
#include "tests/core/compare/made_runs.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QTest>

#include <bit>

using namespace pclens;
using namespace pclens::test;

namespace {

Dataset read(const std::string& text)
{
    Progress progress;
    return Input(Workshop().write("counts.txt", text), {}, progress).resolve({}, progress);
}

Dataset counted(int instructions, int cycles)
{
    return read(std::to_string(instructions) + ",,instructions,9,100.00,,\n" + std::to_string(cycles) +
                ",,cycles,9,100.00,,\n");
}

bool isNear(double value, double expected, double part = 1e-4)
{
    return std::abs(value - expected) <= part * std::abs(expected);
}

/// A few hot functions and a long tail.
std::vector<double> usualCosts()
{
    std::vector<double> costs{500};
    for (int rank = 1; rank < 30; ++rank)
        costs.push_back(4000.0 / (rank * rank));
    return costs;
}

bool intervalsAgree(const ComparedRow& row)
{
    if (!row.evidence)
        return true;
    const bool differs = row.evidence->p < significance;
    return row.evidence->change.contains(0) != differs &&
           (!row.ratio || std::isinf(row.evidence->ratio.low) || row.evidence->ratio.contains(1) != differs);
}

/// Runs of a program before and after f0's cost was multiplied by `factor`.
std::vector<LabelledRun> experiment(const Recording& before, const Recording& after, std::pair<int, int> repeats,
                                    double factor, std::mt19937& random)
{
    std::vector<double> costs = usualCosts();
    std::vector<LabelledRun> runs;
    for (int run = 0; run < repeats.first + repeats.second; ++run) {
        const bool isBefore = run < repeats.first;
        costs[0] = isBefore ? 500 : 500 * factor;
        runs.push_back({isBefore ? "before" : "after", sampled(costs, isBefore ? before : after, random)});
    }
    return runs;
}

void addRecordings()
{
    QTest::addColumn<Recording>("before");
    QTest::addColumn<Recording>("after");
    QTest::addColumn<int>("first");
    QTest::addColumn<int>("second");
    QTest::newRow("single runs") << Recording{} << Recording{} << 1 << 1;
    QTest::newRow("other periods") << Recording{} << Recording{0.2} << 1 << 1;
    QTest::newRow("two repeats") << Recording{} << Recording{} << 2 << 2;
    QTest::newRow("unequal repeats") << Recording{} << Recording{} << 3 << 1;
    QTest::newRow("noisy functions") << Recording{1, 0.05} << Recording{1, 0.05} << 3 << 3;
    QTest::newRow("noisy runs") << Recording{1, 0, 0.04} << Recording{1, 0, 0.04} << 3 << 3;
}

ComparisonRequest ratioRequest()
{
    return {"r", {{"r", "a / b"}}};
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    // The tests of difference, against sums worked out here and values from tables.

    void countsGetTheExactBinomialTest()
    {
        // 3 samples of period 2 against 19 of period 1: under equal costs each sample is the second's with 2/3.
        double tail = 0;
        for (int k = 19; k <= 22; ++k)
            tail += std::tgamma(23) / std::tgamma(k + 1) / std::tgamma(23 - k) * std::pow(2.0 / 3, k) *
                    std::pow(1.0 / 3, 22 - k);
        QVERIFY(isNear(compareCounts({6, 12, 2}, {19, 19, 1}).p, 2 * tail));
        // Clopper and Pearson's interval for 0 of 10 ends at 1 - 0.025^(1/10).
        const double most = 1 - std::pow(0.025, 0.1);
        QVERIFY(isNear(compareCounts({10, 10, 1}, {0, 0, 1}).ratio.high, most / (1 - most)));
    }

    void vastCountsStillGetAnAnswer()
    {
        const Evidence evidence = compareCounts({1e15, 1e15, 1}, {2e15, 2e15, 1});
        QVERIFY(evidence.p < 1e-100 && evidence.ratio.contains(2) && evidence.ratio.low > 1.99);
    }

    void meansGetStudentsTest()
    {
        // Two degrees of freedom have a closed form: p = 1 - t / √(2 + t²), and the 95% point is 4.3027.
        const Evidence evidence = compareMeans({-5, 0.5, 2, 1}, {0, 0.5, 2, 1});
        QVERIFY(isNear(evidence.p, 1 - 5 / std::sqrt(27.0)));
        QVERIFY(isNear(evidence.change.high, 5 + 4.3027));
    }

    void falseDiscoveryRatesStepUp()
    {
        const std::vector<double> rates = falseDiscoveryRates(std::vector{0.04, 0.001, 0.9, 0.03});
        QVERIFY(isNear(rates[0], 0.16 / 3) && isNear(rates[1], 0.004) && isNear(rates[2], 0.9) &&
                isNear(rates[3], 0.16 / 3));
    }

    // Simulations.

    void identicalRunsAreSeldomToldApart_data()
    {
        addRecordings();
        QTest::newRow("varying periods") << Recording{20, 0, 0, true} << Recording{60, 0, 0, true} << 1 << 1;
        QTest::newRow("very noisy functions") << Recording{1, 0.2} << Recording{1, 0.2} << 2 << 2;
        QTest::newRow("very noisy runs") << Recording{1, 0, 0.15} << Recording{1, 0, 0.15} << 2 << 2;
        QTest::newRow("ratio") << Recording{1, 0, 0, false, 0.5} << Recording{3, 0, 0, false, 0.5} << 1 << 1;
        QTest::newRow("ratio with repeats")
            << Recording{1, 0.1, 0, false, 2} << Recording{1, 0.1, 0, false, 2} << 2 << 2;
    }

    void identicalRunsAreSeldomToldApart() const
    {
        QFETCH(const Recording, before);
        QFETCH(const Recording, after);
        QFETCH(const int, first);
        QFETCH(const int, second);
        double claims = 0;
        for (unsigned seed = 0; seed < trials_; ++seed) {
            std::mt19937 random(seed);
            const Comparison comparison = compare(experiment(before, after, {first, second}, 1, random),
                                                  before.secondEvent > 0 ? ratioRequest() : ComparisonRequest{});
            claims += claimsChange(comparison) ? 1 : 0;
            QVERIFY(std::ranges::all_of(comparison.rows, intervalsAgree));
        }
        qInfo("%.1f%%", 100 * claims / trials_);
        QVERIFY(claims / trials_ <= 0.05);
    }

    void aSlowdownIsFound_data() { addRecordings(); }

    /// By half with repeats. Single runs cannot tell that from a busy machine, so there it is by 2.2 times.
    void aSlowdownIsFound() const
    {
        QFETCH(const Recording, before);
        QFETCH(const Recording, after);
        QFETCH(const int, first);
        QFETCH(const int, second);
        double found = 0;
        for (unsigned seed = 0; seed < trials_; ++seed) {
            std::mt19937 random(seed);
            const Comparison comparison =
                compare(experiment(before, after, {first, second}, first + second > 2 ? 1.5 : 2.2, random));
            found += rowNamed(comparison, "f0").verdict == Verdict::Slower ? 1 : 0;
        }
        qInfo("%.1f%%", 100 * found / trials_);
        QVERIFY(found / trials_ >= 0.95);
    }

    void intervalsOfChangesCoverTheTruth_data()
    {
        QTest::addColumn<double>("cost");
        QTest::addColumn<Recording>("recording");
        for (const double cost : {5.0, 20.0, 300.0}) {
            QTest::addRow("%g samples", cost) << cost << Recording{};
            QTest::addRow("%g samples of varying period", cost) << cost << Recording{1, 0, 0, true};
            QTest::addRow("a ratio of %g samples", cost) << cost << Recording{1, 0, 0, false, 1};
        }
    }

    void intervalsOfChangesCoverTheTruth() const
    {
        QFETCH(const double, cost);
        QFETCH(const Recording, recording);
        // After, "a" is half as much again, and "b" is as it was.
        Recording after = recording;
        after.secondEvent /= 1.5;
        const bool isRatio = recording.secondEvent > 0;
        const std::vector<double> costs(100, cost / 2);
        const std::vector<double> more(100, 1.5 * cost / 2);
        double rows = 0;
        double ratios = 0;
        double changes = 0;
        for (unsigned seed = 0; seed < trials_ / 20; ++seed) {
            std::mt19937 random(seed);
            const Comparison comparison = compare({{"before", sampled(costs, recording, random)},
                                                   {"before", sampled(costs, recording, random)},
                                                   {"after", sampled(more, after, random)},
                                                   {"after", sampled(more, after, random)}},
                                                  isRatio ? ratioRequest() : ComparisonRequest{});
            for (const ComparedRow& row : comparison.rows) {
                const Evidence evidence = row.evidence.value_or(Evidence{});
                ++rows;
                ratios += evidence.ratio.contains(1.5) ? 1 : 0;
                changes += evidence.change.contains(isRatio ? 0.5 : cost / 4) ? 1 : 0;
            }
        }
        qInfo("ratios %.1f%%, changes %.1f%%", 100 * ratios / rows, 100 * changes / rows);
        QVERIFY(ratios / rows >= 0.93 && changes / rows >= 0.93);
        QVERIFY(cost < 300 || std::max(ratios, changes) / rows < 0.98);
    }

    void identicalTimingsAreSeldomToldApart_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("runNoise");
        QTest::addColumn<double>("memory");
        QTest::newRow("few skewed calls") << 1 << 1 << 3 << 0.0 << 0.0;
        QTest::newRow("many skewed calls") << 1 << 1 << 40 << 0.0 << 0.0;
        QTest::newRow("calls that resemble their neighbours") << 1 << 1 << 100 << 0.0 << 0.7;
        QTest::newRow("runs that differ more than calls") << 3 << 3 << 20 << 0.3 << 0.0;
        QTest::newRow("unequal repeats") << 4 << 1 << 20 << 0.3 << 0.0;
    }

    void identicalTimingsAreSeldomToldApart() const
    {
        QFETCH(const int, first);
        QFETCH(const int, second);
        QFETCH(const int, count);
        QFETCH(const double, runNoise);
        QFETCH(const double, memory);
        double claims = 0;
        for (unsigned seed = 0; seed < trials_; ++seed) {
            std::mt19937 random(seed);
            std::normal_distribution normal;
            std::vector<LabelledRun> runs;
            for (int run = 0; run < first + second; ++run) {
                std::vector<Timed> operations;
                for (const char* name : {"a", "b", "c", "d", "e"}) {
                    Timed& operation = operations.emplace_back(Timed{name, {}});
                    const double level = runNoise * normal(random);
                    double noise = normal(random);
                    for (int call = 0; call < count; ++call) {
                        noise = memory * noise + std::sqrt(1 - memory * memory) * normal(random);
                        operation.values.push_back(std::exp(level + 0.4 * noise));
                    }
                }
                runs.push_back({run < first ? "before" : "after", timings(operations)});
            }
            const Comparison comparison = compare(runs);
            claims += claimsChange(comparison) ? 1 : 0;
            QVERIFY(std::ranges::all_of(comparison.rows, intervalsAgree));
        }
        qInfo("%.1f%%", 100 * claims / trials_);
        QVERIFY(claims / trials_ <= 0.05);
    }

    // One run a label.

    void aChangeThatAllShareIsUnsure()
    {
        for (unsigned seed = 0; seed < 50; ++seed) {
            std::mt19937 random(seed);
            const std::vector<double> costs = usualCosts();
            std::vector<double> slowed = costs;
            for (double& cost : slowed)
                cost *= std::uniform_real_distribution(1.2, 1.7)(random);
            const Dataset before = sampled(costs, {}, random);
            const Comparison busy = compare({{"a", before}, {"b", sampled(slowed, {}, random)}});
            QVERIFY(!claimsChange(busy));
            QCOMPARE(busy.total->verdict, Verdict::Unsure);
            QVERIFY(std::ranges::all_of(busy.rows, intervalsAgree));
            slowed[0] *= 5;
            QCOMPARE(rowNamed(compare({{"a", before}, {"b", sampled(slowed, {}, random)}}), "f0").verdict,
                     Verdict::Slower);
        }
        QCOMPARE(compareTexts("f 1000", "f 9000").rows[0].verdict, Verdict::Unsure);
    }

    void largeChangesDoNotHideEachOther()
    {
        const Comparison comparison = compareTexts("f 900\ng 900\nh 900\ni 900", "f 9000\ng 9000\nh 900\ni 900");
        QCOMPARE(rowNamed(comparison, "f").verdict, Verdict::Slower);
        QCOMPARE(rowNamed(compareTexts("f 900\ng 900", "f 9000\ng 90"), "g").verdict, Verdict::Faster);
    }

    void aFilterLeavesTheNoiseAsItIs()
    {
        const std::vector<LabelledRun> runs{{"a", datasetFrom("f 900\ng 900")}, {"b", datasetFrom("f 2700\ng 900")}};
        const Comparison filtered = compare(runs, {.scope = {parsePcFilter("function=f")}});
        QCOMPARE(filtered.rows.at(0).verdict, Verdict::Slower);
        QCOMPARE(filtered.rows.at(0).evidence->p, rowNamed(compare(runs), "f").evidence->p);
    }

    // Repeats.

    void aSteadyFunctionIsFoundAmongNoisyOnes()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            std::vector<LabelledRun> runs;
            for (int run = 0; run < 10; ++run) {
                std::string text = "steady " + std::to_string((run < 5 ? 500 : 650) + random() % 20);
                const auto slowdown = 100 + random() % 100;
                for (int other = 0; other < 9; ++other)
                    text += "\nf" + std::to_string(other) + " " + std::to_string(slowdown * (3 + random() % 3));
                runs.push_back({run < 5 ? "a" : "b", datasetFrom(text)});
            }
            QCOMPARE(rowNamed(compare(runs), "steady").verdict, Verdict::Slower);
        }
    }

    // Work.

    void sumsAreDividedByTheWork()
    {
        const Dataset run = datasetFrom("f 800 event=a\nf 400 event=b");
        const std::vector<LabelledRun> runs{{"old", run, 100, Usage{6, 4, 5000}}, {"new", run, 400, Usage{6, 4, 5000}}};
        const Comparison comparison = compare(runs);
        QCOMPARE(comparison.rows.at(0).before, 8.0);
        QCOMPARE(comparison.rows.at(0).after, 2.0);
        QCOMPARE(comparison.usage.at(0).ratio, 0.25);
        QCOMPARE(comparison.usage.at(2).ratio, 1.0);
        QCOMPARE(compare(runs, ratioRequest()).rows.at(0).after, 2.0);

        const Comparison partial = compare({runs[0], {"new", run}});
        QCOMPARE(partial.total->verdict, Verdict::Unsure);
        QVERIFY(warns(partial, "missing-work"));
    }

    void aHarnessWithoutWorkIsUnsure()
    {
        for (const std::string frame : {"benchmark::RunSpecifiedBenchmarks()", "sum(benchmark::State&)",
                                        "criterion::bencher::Bencher<M>::iter", "testing.(*B).runN"}) {
            const Dataset run = datasetFrom(frame + ";f 800 event=a\nf 400 event=b");
            const Comparison comparison = compare({{"a", run}, {"b", run}});
            QVERIFY2(warns(comparison, "fixed-time"), frame.c_str());
            QCOMPARE(comparison.total->verdict, Verdict::Unsure);
            QCOMPARE(comparison.rows.at(0).verdict, Verdict::Unsure);
            QCOMPARE(compare({{"a", run}, {"b", run}}, ratioRequest()).total->verdict, Verdict::Same);
            QCOMPARE(compare({{"a", run, 5}, {"b", run, 5}}).total->verdict, Verdict::Same);
        }
        QVERIFY(!warns(compareTexts("benchmark::mine 5\ntesting.tRunner 5", "benchmark::mine 5"), "fixed-time"));
    }

    void aBenchmarksResultsGiveTheTimeOfAnIteration()
    {
        const Workshop shop;
        const auto entry = [](const std::string& name, int time) {
            return fmt::format(
                R"({{"name": "{}", "iterations": 7, "real_time": 999, "time_unit": "us", "cpu_time": {}}})", name,
                time);
        };
        const auto runWith = [&](const std::string& label, const std::string& entries) {
            TextProfile text("f 300 period=1000000\ng 100 period=1000000");
            text.profile.events[EventId(0)].unit = "ns";
            LabelledRun run{label, text.dataset()};
            Progress progress;
            setWork(run, shop.write("results.json", "{\"benchmarks\": [" + entries + "]}"), progress);
            return run;
        };
        const Comparison one =
            compare({runWith("a", entry("x", 30) + "," + entry("x", 50)), runWith("b", entry("x", 8))});
        QVERIFY(isNear(*one.total->before, 40'000));
        QVERIFY(isNear(*rowNamed(one, "f").after, 6000));

        const std::string both = entry("x", 30) + "," + entry("y", 50);
        const Comparison several = compare({runWith("a", both), runWith("b", both)});
        QVERIFY(isNear(*several.total->before, 80'000));
        QCOMPARE(several.total->verdict, Verdict::Same);
        QCOMPARE(rowNamed(several, "f").verdict, Verdict::Unsure);
    }

    // Cost that only moved.

    void movedCostIsNoRegression_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<Verdict>("ofF");
        QTest::addColumn<Verdict>("ofG");
        using enum Verdict;
        QTest::newRow("renamed") << "main;f 900" << "main;g 930" << Moved << Moved;
        QTest::newRow("renamed and slower") << "main;f 900" << "main;g 1800" << Removed << Added;
        QTest::newRow("under another caller") << "main;f 900" << "h;g 900" << Removed << Added;
        QTest::newRow("inlined") << "main;f 200\nmain;f;g 900" << "main;f 1090" << Moved << Moved;
        QTest::newRow("no longer inlined") << "main;f 1090" << "main;f 200\nmain;f;g 900" << Moved << Moved;
        QTest::newRow("inlined and faster") << "main;f 200\nmain;f;g 900" << "main;f 700" << Moved << Removed;
        QTest::newRow("inlined and slower") << "main;f 200\nmain;f;g 900" << "main;f 3000" << Slower << Moved;
        QTest::newRow("divided otherwise") << "f+g 900\nf 200" << "f+g 200\nf 900" << Moved << Moved;
        QTest::newRow("still called") << "f;g 900\nf 200" << "f;g 200\nf 900" << Slower << Faster;
        QTest::newRow("unrelated") << "main;f 200\nmain;g 900" << "main;f 1100" << Slower << Removed;
    }

    void movedCostIsNoRegression()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const std::string steady = "\nmain;h 2000\nmain;i 2000";
        const Comparison comparison = compareTexts(before.toStdString() + steady, after.toStdString() + steady);
        QTEST(rowNamed(comparison, "f").verdict, "ofF");
        QTEST(rowNamed(comparison, "g").verdict, "ofG");
    }

    // Profiles.

    void valuesAreAbsolute()
    {
        const Comparison comparison = compareTexts("fixed 900\nsteady 100", "fixed 100\nsteady 100");
        QCOMPARE(rowNamed(comparison, "steady").verdict, Verdict::Same);
        QCOMPARE(rowNamed(comparison, "fixed").verdict, Verdict::Faster);
        QCOMPARE(rowNamed(comparison, "fixed").change, -800.0);
        QVERIFY(!comparison.hasRegression());
    }

    void aRepeatWithoutTheRowCountsAsZero()
    {
        const Comparison comparison =
            compare({{"a", datasetFrom("f 6\ng 9")}, {"b", datasetFrom("f 3\ng 9")}, {"a", datasetFrom("g 9")}});
        const LabelTally& tally = *rowNamed(comparison, "f").tallies[0];
        QCOMPARE(tally.values, (std::vector{6.0, 0.0}));
        QCOMPARE(tally.cv, 1.0);
        QCOMPARE(rowNamed(comparison, "f").verdict, Verdict::Same);
    }

    void addedRowsCountThroughTheTotal()
    {
        const Comparison comparison = compareTexts("f 500\nrare 2", "f 500\nnew 400");
        QCOMPARE(rowNamed(comparison, "new").verdict, Verdict::Added);
        QVERIFY(rowNamed(comparison, "new").isFinding());
        QCOMPARE(rowNamed(comparison, "rare").verdict, Verdict::Removed);
        QVERIFY(!rowNamed(comparison, "rare").isFinding() && !rowNamed(comparison, "rare").highlight);
        QVERIFY(comparison.hasRegression());
    }

    void theThresholdMustBePassed()
    {
        ComparisonRequest request;
        QCOMPARE(compareRepeats("f 5000", "f 6000", request).rows[0].verdict, Verdict::Same);
        request.threshold = 1.1;
        QCOMPARE(compareRepeats("f 5000", "f 6000", request).rows[0].verdict, Verdict::Slower);
        request.higherIsBetter = {"samples"};
        QCOMPARE(compareRepeats("f 5000", "f 6000", request).rows[0].verdict, Verdict::Faster);
    }

    void aMiddleLabelOnlyHighlights()
    {
        const Comparison comparison =
            compare({{"a", datasetFrom("f 500")}, {"b", datasetFrom("f 900")}, {"c", datasetFrom("f 500")}});
        QVERIFY(comparison.rows[0].highlight);
        QCOMPARE(comparison.rows[0].verdict, Verdict::Same);
    }

    void lowerIpcIsSlower()
    {
        const Comparison comparison =
            compareRepeats("f 900 event=instructions\nf 450 event=cycles\ng 3 event=instructions\ng 1 event=cycles",
                           "f 900 event=instructions\nf 900 event=cycles\ng 3 event=instructions", {"ipc"});
        QCOMPARE(rowNamed(comparison, "f").ratio, 0.5);
        QCOMPARE(rowNamed(comparison, "f").verdict, Verdict::Slower);
        QCOMPARE(rowNamed(comparison, "g").verdict, Verdict::Unsure);
    }

    void scalingAMetricLeavesItsTestAlone()
    {
        const Comparison scaled = compareTexts("f 10", "f 25", {"m", {{"m", "samples / 1000"}}});
        QVERIFY(isNear(scaled.rows[0].evidence->p, compareTexts("f 10", "f 25").rows[0].evidence->p));
    }

    void runsThatMeasureOtherThingsAreRefused()
    {
        QVERIFY_THROWS_EXCEPTION(Error, (void)compareTexts("f 5 event=cycles", "f 5 event=page-faults"));
        QVERIFY_THROWS_EXCEPTION(Error, (void)compare({{"a", datasetFrom("f 5")}, {"b", timings({{"f", {1}}})}}));
        QVERIFY_THROWS_EXCEPTION(Error, (void)compare({{"a", datasetFrom("f 5")}, {"a", datasetFrom("f 5")}}));
    }

    void differencesBetweenRecordingsAreNamed()
    {
        TextProfile before("f 5 event=cycles:u");
        TextProfile after("f 5 event=cycles");
        before.profile.info = {.command = "/usr/bin/perf record -o a.data -- ./x", .cpuDescription = "one"};
        after.profile.info = {.command = "/usr/bin/perf record -o b.data -- ./x", .cpuDescription = "other"};
        const Comparison comparison = compare({{"a", before.dataset()}, {"b", after.dataset()}});
        QVERIFY(warns(comparison, "runs-differ-in-events") && warns(comparison, "runs-differ-in-cpu"));
        QVERIFY(!warns(comparison, "runs-differ-in-command"));
        after.profile.info.command += " -o 2";
        QVERIFY(warns(compare({{"a", before.dataset()}, {"b", after.dataset()}}), "runs-differ-in-command"));
    }

    // Lining up.

    void namesLoseWhatCompilersAdd()
    {
        for (const char* name :
             {"f.isra.0", "f.constprop.1.isra.0", "f.part.2.cold", "f.cold.7", "f.llvm.123456",
              "f [clone .isra.0] [clone .cold]", "f::h0123456789abcdef", "f@@GLIBC_2.2.5", "f (.llvm.9)"})
            QCOMPARE(plainFunctionName(name), "f");
        for (const char* name : {"main.part", "main.func1.2", "f@plt", "a::hash", ".cold", "java.lang.Object.clone"})
            QCOMPARE(plainFunctionName(name), name);
        QCOMPARE(plainModuleName("libc-2.31.so"), plainModuleName("libc.so.6"));
    }

    void piecesOfAFunctionCountOnce()
    {
        ComparisonRequest request;
        request.inclusive = true;
        const Comparison comparison = compareTexts("f;f.part.0 7\nf.cold 1", "f.isra.0 8", request);
        QCOMPARE(comparison.rows.size(), size_t{1});
        QCOMPARE(rowNamed(comparison, "f").tallies[0]->mean, 8.0);
        QCOMPARE(rowNamed(comparison, "f").change, 0.0);
    }

    void renamedModulesLineUpAndNamesakesStayApart()
    {
        const std::string before =
            "old!main;old!init 5\nlibz.so.1.2!init 7\nlibm.so!sin 1\nlibx.so!cos 1\nlibm.so!only 2";
        const std::string after =
            "new!main;new!init 6\nlibz.so.1.3!init 9\nlibm.so!sin 1\nlibx.so!cos 1\nlibx.so!only 2";
        const Comparison comparison = compareTexts(before, after);
        QCOMPARE(rowNamed(comparison, "init", "old").change, 1.0);
        QCOMPARE(rowNamed(comparison, "init", "old").changed, "old → new");
        QCOMPARE(rowNamed(comparison, "init", "libz.so.1.2").change, 2.0);
        QCOMPARE(rowNamed(comparison, "only", "libm.so").verdict, Verdict::Removed);

        ComparisonRequest request;
        request.scope.where = parsePcFilter("module=\"old\"");
        QCOMPARE(compareTexts(before, after, request).total->change, 1.0);
        request = {.by = Key::Module};
        QCOMPARE(compareTexts(before, after, request).rows.size(), size_t{4});
    }

    void aFunctionThatMovedIntoANewLibraryLinesUp()
    {
        QCOMPARE(rowNamed(compareTexts("main;f 5", "main;libnew.so!f 6"), "f").change, 1.0);
    }

    void threadsAndFilesLineUpByName()
    {
        const std::string before = "f 3 thread=worker:10 line=/one/x.c:1\nf 4 thread=worker:11 line=/one/x.c:1";
        const std::string after = "f 9 thread=worker:77 line=/two/x.c:1";
        for (const Key key : {Key::Thread, Key::File, Key::Line}) {
            const Comparison comparison = compareTexts(before, after, {.by = key});
            QCOMPARE(comparison.rows.size(), size_t{1});
            QCOMPARE(comparison.rows[0].change, 2.0);
        }
    }

    void operationsLineUpByIdentityOnlyWhereThatIsSafe()
    {
        const Comparison comparison = compare({{"a", timings({{"conv avx 1", calls(1), "conv", "conv 1"},
                                                              {"move x 2", calls(2, 4), "move", "move 2"},
                                                              {"move y 2", calls(3, 6), "move", "move 2"},
                                                              {"pool x 3", calls(1, 4), "pool", "pool 3"},
                                                              {"pool y 3", calls(1, 6), "pool", "pool 3"},
                                                              {"sum x 4", calls(1), "sum", "sum 4"}})},
                                               {"b", timings({{"conv sse 1", calls(2), "conv", "conv 1"},
                                                              {"move v 2", calls(2, 4), "move", "move 2"},
                                                              {"move w 2", calls(3, 6), "move", "move 2"},
                                                              {"pool v 3", calls(1, 6), "pool", "pool 3"},
                                                              {"pool w 3", calls(1, 4), "pool", "pool 3"},
                                                              {"sum x 4", calls(1), "sum", "sum 4"},
                                                              {"sum y 4", calls(1), "sum", "sum 4"}})}});
        QCOMPARE(comparison.rows[0].changed, "avx → sse");
        QCOMPARE(comparison.rows[0].verdict, Verdict::Slower);
        QCOMPARE(rowNamed(comparison, "move y 2").changed, "y → w");
        QCOMPARE(rowNamed(comparison, "pool x 3").verdict, Verdict::Removed);
        QCOMPARE(rowNamed(comparison, "sum y 4").verdict, Verdict::Added);
        QCOMPARE(comparison.rollUp.size(), size_t{4});
        QCOMPARE(comparison.rollUp[2].verdict, Verdict::Same);
        QCOMPARE(comparison.rollUp[3].verdict, Verdict::Slower);
        QVERIFY(isNear(comparison.total->tallies[1]->total, 20 + 8 + 18 + 10 + 20));
    }

    void theLinesOfAFunctionAddUpToItsRow()
    {
        // "f" must not take in "f(int)", and must be followed into its new module and under its new name.
        const std::string before =
            "main;f 300 line=a.c:1\nmain;f 200 line=a.c:2\nmain;f;g 70\nmain;f(int) 9 line=a.c:9";
        const std::string after = "main;libnew.so!f.isra.0 900 line=a.c:1\nmain;libnew.so!f.isra.0;g 80\nmain;h 5";
        ComparisonRequest request{.by = Key::Line, .within = ComparedFunction{"f", "a.out"}};
        const Comparison self = compareTexts(before, after, request);
        QCOMPARE(self.rows.size(), size_t{2});
        QCOMPARE(rowNamed(self, "a.c:1").change, 600.0);
        QCOMPARE(rowNamed(self, "a.c:2").change, -200.0);
        QCOMPARE(self.total->change, 400.0);

        request.inclusive = true;
        const Comparison inclusive = compareTexts(before, after, request);
        QCOMPARE(inclusive.total->change, 410.0);
        QCOMPARE(rowNamed(inclusive, "a.c:1").change, 600.0);
        request.within->name = "h";
        QCOMPARE(compareTexts(before, after, request).total->change, 5.0);
        request.within->name = "nowhere";
        QVERIFY(compareTexts(before, after, request).rows.empty());
    }

    void aMetricOfAnotherProfileIsFoundInTheBaseline()
    {
        const Dataset open = datasetFrom("f 1 event=page-faults:u\nf 1 event=branches");
        const std::vector<LabelledRun> runs{{"a", datasetFrom("f 1 event=cycles\nf 1 event=page-faults")}, {"b", open}};
        QCOMPARE(usualMetricOf(runs), "cycles");
        QCOMPARE(nameInBaseline(runs, *open.profile, rawMetric(*open.profile, EventId(0))), "page-faults");
        QCOMPARE(nameInBaseline(runs, *open.profile, rawMetric(*open.profile, EventId(1))), "");
        QCOMPARE(usualMetricOf({{"a", read("x,y\n1.5,2.5\n")}}), "");
        QCOMPARE(usualMetricOf({{"a", read("name,run,t\nf,1,10\n")}}), "t");
    }

    // Timings and counters.

    void unitsAreConvertedOrRefused()
    {
        const Dataset milliseconds = timings({{"f", calls(2)}});
        const Comparison comparison = compare({{"a", milliseconds}, {"b", timings({{"f", calls(2000)}}, "us")}});
        QVERIFY(isNear(*comparison.rows[0].ratio, 1));
        QVERIFY_THROWS_EXCEPTION(Error, (void)compare({{"a", milliseconds}, {"b", timings({{"f", calls(2)}}, "")}}));
    }

    void singleCallsAndCoarseClocksAreUnsure()
    {
        const Comparison comparison = compare({{"a", timings({{"once", {1}}, {"tick", {0.01, 0.01}}})},
                                               {"b", timings({{"once", {9}}, {"tick", {0.02, 0.02}}})}});
        QCOMPARE(comparison.rows[0].verdict, Verdict::Unsure);
        QCOMPARE(comparison.rows[1].verdict, Verdict::Unsure);
        QCOMPARE(comparison.total->verdict, Verdict::Unsure);
    }

    void manyCallsDoNotOutweighRepeatsThatDisagree()
    {
        const auto verdict = [](double low, double high) {
            std::vector<LabelledRun> runs;
            for (const double level : {low, 1.0, high}) {
                runs.push_back({"a", timings({{"f", calls(level, 500)}})});
                runs.push_back({"b", timings({{"f", calls(1.4 * level, 500)}})});
            }
            return compare(runs).rows[0].verdict;
        };
        QCOMPARE(verdict(0.7, 1.3), Verdict::Unsure);
        QCOMPARE(verdict(0.97, 1.03), Verdict::Slower);
    }

    void goingRoundMoreOftenIsNoRegression()
    {
        const Comparison comparison = compare({{"a", timings({{"f", calls(1)}, {"g", calls(2)}})},
                                               {"b", timings({{"f", calls(1, 30)}, {"g", calls(2, 30)}})}});
        QCOMPARE(comparison.total->verdict, Verdict::Unsure);
        QVERIFY(!comparison.hasRegression() && warns(comparison, "runs-differ-in-calls"));
        const Dataset before = timings({{"./old", calls(1)}});
        QVERIFY(!compare({{"a", before}, {"b", timings({{"./new", calls(1, 30)}})}}).hasRegression());
        QVERIFY(compare({{"a", before}, {"b", timings({{"./new", calls(2, 30)}})}}).hasRegression());
    }

    void filtersApplyToTimings()
    {
        ComparisonRequest request;
        request.scope.where = parsePcFilter("not function=\"f\"");
        const Dataset run = timings({{"f", calls(1)}, {"g", calls(2)}});
        const Comparison comparison = compare({{"a", run}, {"b", run}}, request);
        QCOMPARE(comparison.rows.size(), size_t{1});
        QCOMPARE(comparison.rows[0].name, "g");
    }

    void aFormulaOverColumnsHasAValueForEachCall()
    {
        const Dataset before = read("name,a,b\nf,20,2\nf,33,3\nf,36,4\nf,50,5\n");
        const Comparison comparison = compare(
            {{"before", before}, {"after", read("name,a,b\nf,40,2\nf,63,3\nf,76,4\nf,100,5\n")}}, ratioRequest());
        const ComparedRow& row = rowNamed(comparison, "f");
        QCOMPARE(row.tallies.front()->values, std::vector<double>({10, 11, 9, 10}));
        QCOMPARE(row.verdict, Verdict::Slower);
        QVERIFY(!comparison.total);

        const Comparison unpaired =
            compare({{"before", before}, {"after", read("name,a,b\nf,40,2\nf,60,\nf,80,4\n")}}, ratioRequest());
        QCOMPARE(rowNamed(unpaired, "f").tallies.back()->values, std::vector<double>{30});
    }

    void columnsThatNumberTheRowsAreNotCompared()
    {
        const Comparison named = compare({{"before", read("name,run,t\nf,1,10\nf,2,11\nf,3,9\n")},
                                          {"after", read("name,run,t\nf,1,20\nf,2,21\nf,3,19\n")}});
        QCOMPARE(rowNamed(named, "f").verdict, Verdict::Slower);
        QVERIFY(warns(named, "columns-not-compared"));
        const Comparison plain = compare({{"before", read(",t\n0,1.5\n1,1.5\n")}, {"after", read("t\n1.5\n")}});
        QCOMPARE(plain.rows.size(), 1U);
        QCOMPARE(rowNamed(plain, "t").verdict, Verdict::Same);
    }

    void numbersOfSamplesAtOtherRatesGetAWarning()
    {
        const auto recorded = [](uint64_t microseconds) {
            const std::array<uint64_t, 11> words{0, 3, 0, microseconds, 0, 50, 1, 0x1000, 0, 1, 0};
            const auto bytes = std::bit_cast<std::array<char, sizeof words>>(words);
            return read({bytes.begin(), bytes.end()});
        };
        const std::vector<LabelledRun> runs{{"before", recorded(10'000)}, {"after", recorded(4'000)}};
        QVERIFY(warns(compare(runs, {"samples"}), "runs-differ-in-rate"));
        QVERIFY(!warns(compare({runs[0], {"after", recorded(10'000)}}, {"samples"}), "runs-differ-in-rate"));
        const Comparison usual = compare(runs);
        QVERIFY(usual.metric == "cpu" && !warns(usual, "runs-differ-in-rate"));
        QCOMPARE(usual.total->ratio, 0.4);
    }

    void countingEveryOccurrenceMakesNoChangeSurer()
    {
        const auto recorded = [](int count, bool complete) {
            TextProfile text("f " + std::to_string(count) + " event=a\nf 10 event=b");
            for (Event& event : text.profile.events)
                event.complete = complete;
            return text.dataset();
        };
        for (const ComparisonRequest& request : {ComparisonRequest(), ratioRequest(), {"d", {{"d", "a - b"}}}}) {
            const auto totalOf = [&](bool before, bool after) {
                return *compare({{"before", recorded(12, before)}, {"after", recorded(16, after)}}, request).total;
            };
            QCOMPARE(totalOf(true, true).verdict, Verdict::Unsure);
            QCOMPARE(totalOf(true, true).evidence->p, totalOf(false, false).evidence->p);
            QCOMPARE(totalOf(true, false).evidence->p, totalOf(false, false).evidence->p);
        }
    }

    void warningsComeByTheirLargestShare()
    {
        const auto recorded = [](double ofFirst, double ofSecond) {
            TextProfile text("f 9");
            text.profile.diagnostics.add({"first", Severity::Serious, "first", ""}, {}, 1, ofFirst);
            text.profile.diagnostics.add({"second", Severity::Warning, "second", ""}, {}, 1, ofSecond);
            return text.dataset();
        };
        const Comparison comparison = compare({{"before", recorded(0.1, 0.001)}, {"after", recorded(0.1, 0.6)}});
        QCOMPARE(comparison.caveats.front().diagnostic.id, "second");
        QCOMPARE(comparison.caveats.front().diagnostic.share, 0.6);
    }

    void oneKindOfCoreGetsAWarning()
    {
        const Dataset run = datasetFrom("f 9 event=cpu_core/cycles/\nf 3 event=cpu_atom/cycles/");
        QVERIFY(warns(compare({{"a", run}, {"b", run}}), "one-kind-of-core"));
        QVERIFY(!warns(compare({{"a", run}, {"b", run}}, {"cycles"}), "one-kind-of-core"));
    }

    void ipcSpeltOutKeepsItsDirection()
    {
        const std::vector<LabelledRun> runs{{"before", counted(9, 3)}, {"after", counted(3, 3)}};
        QVERIFY(compare(runs, {"ipc", {{"ipc", "instructions/cycles"}}}).rows.front().higherIsBetter);
        QVERIFY(!compare(runs, {"ipc", {{"ipc", "cycles/instructions"}}}).rows.front().higherIsBetter);
    }

    void moreThroughputIsFaster()
    {
        const Workshop shop;
        Progress progress;
        const auto table = [&](const char* name, const char* rows) {
            return Input(shop.write(name, std::string("MB/s,time (ms)\n") + rows), {}, progress).resolve({}, progress);
        };
        const std::vector<LabelledRun> runs{{"before", table("a", "100,8\n101,8.1\n99,7.9\n100,8\n")},
                                            {"after", table("b", "200,4\n202,4.1\n198,3.9\n200,4\n")}};
        QCOMPARE(rowNamed(compare(runs), "MB/s").verdict, Verdict::Faster);
        QCOMPARE(rowNamed(compare(runs), "time (ms)").verdict, Verdict::Faster);
        QCOMPARE(compare(runs, {"MB/s"}).rows.at(0).verdict, Verdict::Faster);
    }

    void countersNeedRepeats()
    {
        std::vector<LabelledRun> runs{{"a", counted(2000, 1000)}, {"b", counted(2000, 2000)}};
        QCOMPARE(compare(runs, {"cycles"}).rows.at(0).verdict, Verdict::Unsure);
        runs.insert(runs.end(), {{"a", counted(2000, 1010)}, {"b", counted(2000, 2030)}});
        QCOMPARE(compare(runs, {"cycles"}).rows.at(0).verdict, Verdict::Slower);
        QCOMPARE(compare(runs, {"ipc"}).rows.at(0).verdict, Verdict::Slower);
        QCOMPARE(compare(runs).rows.at(0).verdict, Verdict::Same);
    }

    void appendedRunsAreRepeats()
    {
        const auto run = [](const char* count) {
            return std::string(" Performance counter stats for './x':\n\n    ") + count +
                   "      cycles\n\n       1.000000000 seconds time elapsed\n\n";
        };
        const Comparison comparison =
            compare({{"a", read(run("1000") + run("1010") + run("990"))}, {"b", read(run("1001"))}});
        QCOMPARE(comparison.rows.at(0).tallies[0]->values, (std::vector{1000.0, 1010.0, 990.0}));
        QCOMPARE(comparison.rows.at(0).verdict, Verdict::Same);
    }

private:
    unsigned trials_ = static_cast<unsigned>(std::max(200, qEnvironmentVariableIntValue("PCLENS_TRIALS")));
};

QTEST_GUILESS_MAIN(CompareTest)
#include "compare_test.moc"
