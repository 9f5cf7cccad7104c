// How a comparison is told: its words, its order, its documents and its flame graph.

#include "core/analysis/baseline.h"
#include "core/present/comparison/columns.h"
#include "core/present/comparison/plots.h"
#include "core/present/comparison/report.h"
#include "core/present/comparison/summary.h"
#include "core/present/flame.h"
#include "tests/core/compare/made_runs.h"
#include "tests/support/text_profile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

FlameGraph flameOf(const std::string& before, const std::string& after)
{
    Progress progress;
    return FlameGraph(std::make_shared<const Table>(
        callTreeOf({{"a", datasetFrom(before)}, {"b", datasetFrom(after)}}, {}, progress)));
}

std::vector<FlameBox> boxesIn(const FlameGraph& flame)
{
    return flame.boxesIn({0, 1}, 1e-4);
}

/// Each box like "2 f 10 20": its depth, its name and its costs.
QStringList boxesOf(const FlameGraph& flame)
{
    QStringList boxes;
    for (const FlameBox& box : boxesIn(flame)) {
        const ComparedRow row = comparedRowOf(flame.table(), box.row);
        boxes << QString("%1 %2 %3 %4")
                     .arg(box.depth)
                     .arg(row.name.c_str())
                     .arg(row.before.value_or(0))
                     .arg(row.after.value_or(0));
    }
    return boxes;
}

double widthOf(const FlameBox& box)
{
    return box.x.high - box.x.low;
}

/// The functions that are left out, as the note lists them.
std::string wrappersOf(const FlameGraph& flame)
{
    const Diagnostic* note = flame.table().diagnostics.find("wrappers-left-out");
    return note == nullptr ? "" : note->arguments.front();
}

/// A program and a library with these build ids.
Dataset built(const std::string& text, const std::string& program, const std::string& library)
{
    TextProfile made(text + "\nlibc.so!memcpy 9");
    for (Module& module : made.profile.modules)
        module.buildId = module.name == "a.out" ? program : library;
    return made.dataset();
}

std::optional<Severity> severityOf(const Comparison& comparison, std::string_view id)
{
    const auto found = std::ranges::find(comparison.caveats, id, [](const Caveat& one) { return one.diagnostic.id; });
    return found == comparison.caveats.end() ? std::nullopt : std::optional(found->diagnostic.severity);
}

} // namespace

class CompareReportTest : public QObject {
    Q_OBJECT

private slots:
    void aRealChangeUnderTheThresholdIsNotCalledTheSame()
    {
        const Comparison comparison = compareRepeats("slight 8000\nsteady 5000\nthin 20\ngain 1000\nloss 10",
                                                     "slight 9200\nsteady 5010\nthin 23\ngain 200\nloss 100");
        const auto textFor = [&](const char* name) { return verdictText(rowNamed(comparison, name)).text(); };
        QCOMPARE(textFor("slight"), "slower, under 1.2×");
        QCOMPARE(textFor("steady"), "same");
        QCOMPARE(textFor("thin"), "no clear change");
        QCOMPARE(textFor("gain"), "5.00× faster");
        QCOMPARE(textFor("loss"), "10.0× slower");
        QCOMPARE(summaryOf(comparison).at(1).text(), "Under 1.2× but beyond noise: 1 slower, 0 faster.");

        const QJsonValue first = QJsonDocument::fromJson(jsonReport(comparison, 2).c_str())["rows"][0];
        QCOMPARE(first["name"].toString(), "slight");
        QCOMPARE(first["verdict"].toString(), "same");
        QCOMPARE(largestChanges(comparison.rows, 1), std::vector<size_t>{0});
    }

    void theHeadlineSaysHowFarItHolds()
    {
        const auto headline = [](const char* after) { return headlineOf(compareTexts("f 5000", after)).text(); };
        QCOMPARE(headline("f 7500"), "after may be 1.50× slower than before: 5000 → 7500");
        QCOMPARE(headlineOf(compareTexts("f 1000\ng 1000", "f 3000\ng 1000")).text(),
                 "after is 2.00× slower than before in this run: 2000 → 4000");
        QCOMPARE(headlineOf(compareRepeats("f 5000", "f 4500")).text(),
                 "after is 1.11× faster than before: 5000 → 4500, which is within the threshold");
        QCOMPARE(headline("f 5010"), "No clear change from before to after: 5000 → 5010");
        QCOMPARE(headlineOf(compareTexts("f 4", "f 8")).text(), "after may be 2.00× slower than before: 4 → 8");
        QCOMPARE(headlineOf(compareTexts("f 5000\ng 10", "f 4950\ng 60")).text(),
                 "No clear change from before to after: 5010 → 5010. Largest finding in this run: g, 6.00× slower");

        const Comparison repeated = compare({{"a", datasetFrom("f 1000")},
                                             {"a", datasetFrom("f 1020")},
                                             {"b", datasetFrom("f 500")},
                                             {"b", datasetFrom("f 510")}});
        QCOMPARE(headlineOf(repeated).text(), "b is 2.00× faster than a: 1010 → 505");
        QVERIFY(!warns(repeated, "single-runs"));
        QVERIFY(warns(compareTexts("f 500", "f 900"), "single-runs"));
    }

    void fewerCallsMakeNoHeadlineOfSpeed()
    {
        const Dataset before = timings({{"f", calls(1)}, {"g", calls(9)}});
        const auto headline = [&](const Dataset& after) {
            return headlineOf(compare({{"a", before}, {"b", after}})).text();
        };
        QCOMPARE(headline(timings({{"f", calls(1)}})), "The totals of a and b are over different calls: 100 ms → 10.0 "
                                                       "ms. Largest finding in this run: g, removed");
        QCOMPARE(headline(timings({{"f", calls(1)}, {"g", calls(4)}})),
                 "b is 2.00× faster than a in this run: 100 ms → 50.0 ms");
    }

    void equalBuildsAreNamed()
    {
        const auto severity = [](const std::string& program, const Dataset& after) {
            return severityOf(compare({{"a", built("f 500", program, "cc")}, {"b", after}}), "same-build");
        };
        QCOMPARE(severity("aa", built("f 9000", "aa00", "cc")), Severity::Warning);
        QCOMPARE(severity("aa", built("f 505", "aa", "cc")), Severity::Note);
        QVERIFY(!severity("aa", built("f 900", "bb", "cc")));
        QVERIFY(!severity("aa", built("f 900", "aa", "dd")));
        QVERIFY(!severity("", built("f 900", "", "cc")));
    }

    void inlinedFunctionsAreMarked()
    {
        const std::string before = "f+one 500\nf+many 9\ng+many 9\nf+both 9\nboth 9\nf 100";
        const std::string after = "f+one 100\nf+many 9\ng+many 9\nf+both 9\nboth 9\nf 100";
        const Comparison comparison = compareTexts(before, after);
        QCOMPARE(rowNamed(comparison, "one").remark.text(), "inlined in f");
        QCOMPARE(rowNamed(comparison, "many").remark.text(), "inlined");
        QCOMPARE(rowNamed(comparison, "both").remark.text(), "partly inlined");
        QCOMPARE(rowNamed(comparison, "f").remark.text(), "");
        QVERIFY(warns(comparison, "inlined-rows"));
        const std::string text = textReport(comparison);
        QVERIFY(text.find("one (inlined in f)") != std::string::npos && text.find(" self ") != std::string::npos);
        QVERIFY(!warns(compareTexts(before, after, {.scope = {.inlines = false}}), "inlined-rows"));
    }

    void aModulesNewNameIsStatedOnce()
    {
        const Comparison comparison =
            compareTexts("old!f 5\nold!g 5\nold!h 5", "new!f 5\nnew!g 5\nlibh.so!h 5\nlibh.so!i 1\n"
                                                      "libh.so!j 1");
        const QString text = QString::fromStdString(markdownReport(comparison));
        QCOMPARE(text.count("old → new"), 1);
        QCOMPARE(text.count("old → libh"), 1);
        QCOMPARE(rowNamed(comparison, "f").changed, "old → new");
    }

    void wrappersOnOneSideAreSplicedOut()
    {
        // The second build reaches `work` by tail calls, so `outer` is only seen in its own instructions.
        const FlameGraph flame = flameOf("main;outer;inner;work;leaf 600\nmain;outer;inner;work 300\n"
                                         "main;outer;inner 4\nmain;outer 6\nmain;io 90",
                                         "main;work;leaf 400\nmain;work 300\nmain;outer 3\nmain;io 80");
        QCOMPARE(boxesOf(flame), (QStringList{"0 [total] 1000 783", "1 main 1000 783", "2 work 900 700", "2 io 90 80",
                                              "3 leaf 600 400"}));
        QCOMPARE(wrappersOf(flame), "outer, inner");
        QCOMPARE(widthOf(boxesIn(flame)[2]), 0.9);
        QCOMPARE(wrappersOf(flameOf("work;leaf 90", "outer;inner;work;leaf 90")), "outer, inner");
        QCOMPARE(boxesOf(flameOf("main;v1;work 100", "main;v2;work 150")).back(), "2 work 100 150");
    }

    void realCallersAreKept_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("new work of its own") << "main;copy 100" << "main;new 300\nmain;new;copy 100";
        QTest::newRow("a further caller") << "main;copy 100" << "main;copy 100\nmain;new;copy 100";
        QTest::newRow("a further direct call") << "main;f;copy 100" << "main;f;copy 100\nmain;copy 100";
        QTest::newRow("a stray direct call") << "main;copy 2" << "main;new;copy 100";
        QTest::newRow("a few samples") << "main;copy 2" << "main;new;copy 2";
    }

    void realCallersAreKept()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QCOMPARE(wrappersOf(flameOf(before.toStdString(), after.toStdString())), "");
    }

    void splicingKeepsTheCostOfAllElse()
    {
        size_t spliced = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            std::array<std::string, 2> texts;
            std::array<std::map<std::string, double>, 2> costs;
            for (int line = 0; line < 6; ++line) {
                std::vector<std::string> frames{"main"};
                for (auto depth = random() % 5; depth > 0; --depth)
                    frames.push_back("w" + std::to_string(random() % 4));
                const std::string leaf = "leaf" + std::to_string(random() % 4);
                for (const size_t side : {0U, 1U}) {
                    for (const std::string& frame : frames)
                        texts[side] += frame == "w" + std::to_string(side) ? "" : frame + ";";
                    const auto count = 20 + random() % 40;
                    texts[side] += leaf + " " + std::to_string(count) + "\n";
                    for (const char* name : {leaf.c_str(), "[total]"})
                        costs[side][name] += static_cast<double>(count);
                }
            }
            const FlameGraph flame = flameOf(texts[0], texts[1]);
            if (const std::string names = wrappersOf(flame); !names.empty())
                spliced += 1 + static_cast<size_t>(std::ranges::count(names, ','));
            std::array<std::map<std::string, double>, 2> drawn;
            for (const FlameBox& box : boxesIn(flame)) {
                if (const ComparedRow row = comparedRowOf(flame.table(), box.row); costs[0].contains(row.name)) {
                    drawn[0][row.name] += row.before.value_or(0);
                    drawn[1][row.name] += row.after.value_or(0);
                }
            }
            QVERIFY(drawn == costs);
        }
        QVERIFY(spliced >= 40);
    }

    void theFlameShowsWhatWentAndWhatCame()
    {
        const FlameGraph flame = flameOf("main;old 300\nmain;f 100", "main;new 200\nmain;f.isra.0 500");
        const std::vector<FlameBox> boxes = boxesIn(flame);
        QCOMPARE(boxes.size(), size_t{5});
        QCOMPARE(comparedRowOf(flame.table(), boxes[1].row).change, 300.0);
        const std::array verdicts{Verdict::Unsure, Verdict::Added, Verdict::Removed};
        const std::array widths{0.5, 0.2, 0.3};
        for (size_t i = 0; i < 3; ++i) {
            QCOMPARE(comparedRowOf(flame.table(), boxes[i + 2].row).verdict, verdicts[i]);
            QCOMPARE(widthOf(boxes[i + 2]), widths[i]);
        }
    }

    void jsonHasTheDocumentedShape()
    {
        const QJsonObject report =
            QJsonDocument::fromJson(jsonReport(compareTexts("f 9 period=10\ng 1 period=10", "g 1 period=10")).c_str())
                .object();
        QCOMPARE(report["labels"].toArray(), (QJsonArray{"before", "after"}));
        const QJsonObject row = report["rows"].toArray()[0].toObject();
        QCOMPARE(row["verdict"].toString(), "removed");
        QVERIFY(row["stats"]["after"].isNull());
        QCOMPARE(row["stats"]["before"].toObject(),
                 (QJsonObject{{"count", 1}, {"total", 90}, {"mean", 90}, {"min", 90}, {"max", 90}, {"cv", 0}}));
    }

    void aShortTableKeepsTheFindings()
    {
        const Comparison comparison = compare({{"a", timings({{"first", calls(900)}, {"last", calls(1)}})},
                                               {"b", timings({{"first", calls(950)}, {"last", calls(2)}})}});
        const QString text = QString::fromStdString(textReport(comparison, 1));
        QVERIFY(text.contains("last") && !text.contains("first") && text.contains("1 more row left out"));
    }

    void aReviewIsShortAndHasEveryKindOfNews()
    {
        std::string before = "small 40\n";
        std::string after = "small 400\n";
        for (int i = 0; i < 60; ++i) {
            before += "f" + std::to_string(i) + " 2000\n";
            after += "f" + std::to_string(i) + (i < 9 ? " 100\n" : " 2000\n");
        }
        Comparison comparison = compareTexts(before, after);
        for (int i = 0; i < 30; ++i)
            comparison.caveats.push_back({Diagnostic{"lost", Severity::Serious, "Lost " + std::to_string(i)}});
        comparison.caveats.insert(comparison.caveats.begin(),
                                  {Diagnostic{"names", Severity::Warning, "No names"}, {"after"}});
        const QString all = QString::fromStdString(markdownReport(comparison));
        const QString review = all.section("<details>", 0, 0);
        QVERIFY2(review.count('\n') <= 20, qPrintable(review));
        for (const char* part : {"| small | 40 | 400 | **10.0× slower** |", "5 more rows", "Lost 0", "more caveats"})
            QVERIFY2(review.contains(part), qPrintable(review));
        for (const char* part : {"f59", "No names", "Lost 29"})
            QVERIFY2(all.indexOf(part) > review.size(), part);
    }

    void theCommandThatWouldSettleItIsGiven()
    {
        const auto recorded = [](const std::string& text, const std::string& command) {
            TextProfile made(text);
            made.profile.info.command = "/usr/bin/perf record " + command;
            return made.dataset();
        };
        const Comparison comparison = compare({{"a", recorded("f 500", "-F 99 -g --call-graph=fp -oa.data ./old -n 3")},
                                               {"b", recorded("f 900", "-e cycles -o b.data -- ./new -- x")}});
        QVERIFY(QByteArray::fromStdString(jsonReport(comparison)).contains("pclens ab 'a=./old -n 3' 'b=./new -- x'"));
    }

    void namesStayText()
    {
        const Dataset run = timings({{"=<b>x</b>|*y*\x1b", calls(1)}});
        const Comparison comparison = compare({{"<i>", run}, {"@b", run}});
        const QString html = QString::fromStdString(htmlReport(comparison, {}));
        QVERIFY(html.contains("=&#60;b&#62;x") && !html.contains("<b>x") && !html.contains("<i>"));
        QVERIFY(QString::fromStdString(markdownReport(comparison)).contains(R"(| =\<b\>x\</b\>\|\*y\*\\x1)"));
        const QString csv = QString::fromStdString(csvReport(comparison));
        QVERIFY(csv.contains("row,'=<b>") && csv.contains(",'@b count"));
        QVERIFY(!QString::fromStdString(textReport(comparison)).contains('\x1b'));
    }
};

QTEST_GUILESS_MAIN(CompareReportTest)
#include "compare_report_test.moc"
