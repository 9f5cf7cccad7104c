#include "core/align/line_matcher.h"
#include "core/analysis/baseline.h"
#include "core/metrics/catalog.h"
#include "core/present/listing.h"
#include "core/query/row_label.h"
#include "core/session/session.h"
#include "core/session/settings.h"
#include "tests/core/compare/made_runs.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

constexpr std::array verdictWords{"same", "slower", "faster", "unsure", "added", "removed", "moved"};

Query queryOf(const Dataset& dataset, std::vector<Key> keys, Shape shape = Shape::Self)
{
    return {.metrics = rawMetrics(*dataset.profile), .keys = std::move(keys), .shape = shape};
}

/// The baseline has equal repeats, so that only the sampling error is noise.
Table against(const Dataset& before, const Dataset& after, const Query& query, size_t metric = 0)
{
    Progress progress;
    return runQuery(after, query, baselineOf(std::vector<LabelledRun>(4, {"old", before}), "old", after, {}).get(),
                    metric, progress);
}

std::string pathOf(const Table& table, RowId row)
{
    const RowId parent = table.rows[row].parent;
    return (parent == totalRow ? "" : pathOf(table, parent) + ";") + nameOf(table, row);
}

/// Each row like "main;f 10>20 slower", in the order of the alphabet.
QStringList changesIn(const Table& table)
{
    QStringList rows;
    for (const RowId row : table.rows.ids() | std::views::drop(1)) {
        rows << QString::fromStdString(pathOf(table, row));
        if (const std::optional<Change> change = changeOf(table, row))
            rows.back() += QString(" %1>%2 %3")
                               .arg(change->before.value_or(0))
                               .arg(change->after.value_or(0))
                               .arg(verdictWords.at(static_cast<size_t>(change->verdict)));
    }
    rows.sort();
    return rows;
}

/// A build of main.c, with the source that a session would have kept.
Dataset builtFrom(const std::string& source, const std::string& samples, int64_t edited = 1)
{
    TextProfile made(samples);
    made.code.sources["main.c"] = std::make_shared<SourceText>(SourceText{source, edited});
    for (Binary& binary : made.code.binaries)
        binary.modified = 2;
    return made.dataset();
}

} // namespace

class BaselineTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeHasTheChanges_data()
    {
        QTest::addColumn<int>("shape");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("self") << static_cast<int>(Shape::Self)
                              << QStringList{"f 100>500 slower", "new 0>200 added", "old 300>0 removed"};
        QTest::newRow("top-down") << static_cast<int>(Shape::TopDown)
                                  << QStringList{"main 400>700 slower", "main;f 100>500 slower", "main;new 0>200 added",
                                                 "main;old 300>0 removed"};
        QTest::newRow("bottom-up") << static_cast<int>(Shape::BottomUp)
                                   << QStringList{"f 100>500 slower",  "f;main 100>500 slower",
                                                  "new 0>200 added",   "new;main 0>200 added",
                                                  "old 300>0 removed", "old;main 300>0 removed"};
        QTest::newRow("callees") << static_cast<int>(Shape::Callees)
                                 << QStringList{"f 100>500 slower", "new 0>200 added", "old 300>0 removed"};
    }

    void everyShapeHasTheChanges()
    {
        QFETCH(const int, shape);
        QFETCH(const QStringList, expected);
        const Dataset after = datasetFrom("v2!main;v2!new 200\nv2!main;v2!f.isra.0 450\nv2!main;v2!f.cold 50");
        Query query = queryOf(after, {Key::Function}, static_cast<Shape>(shape));
        if (query.shape == Shape::Callees)
            query.pivot = parsePcFilter("function=main and module=v2");
        const Table table = against(datasetFrom("v1!main;v1!old 300\nv1!main;v1!f 100"), after, query);
        QCOMPARE(changesIn(table), expected);
        QCOMPARE(table.value(totalRow, 0), 700.0);
        QCOMPARE(changeOf(table, totalRow)->change, 300.0);
    }

    void verdictsAreThoseOfAComparison()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            std::vector<LabelledRun> runs;
            for (unsigned repeat = 0; repeat <= seed % 3; ++repeat) {
                runs.push_back({"old", sampled({900, 300, 80, 20, 3, 0.5, 40}, {.rowNoise = 0.05}, random)});
                runs.push_back({"new", sampled({900, 420, 50, 30, 1, 0.5, 0}, {.rowNoise = 0.05}, random)});
            }
            const Comparison comparison = compare(runs);
            const Dataset& shown = runs[1].dataset;
            Progress progress;
            const Table table =
                runQuery(shown, queryOf(shown, {Key::Function}), baselineOf(runs, "old", shown, {}).get(), 0, progress);
            QCOMPARE(table.topRows().size(), comparison.rows.size());
            for (const RowId row : table.topRows()) {
                const ComparedRow& expected = rowNamed(comparison, nameOf(table, row));
                QCOMPARE(changeOf(table, row)->change, expected.change);
                QCOMPARE(changeOf(table, row)->verdict, expected.verdict);
                QCOMPARE(changeOf(table, row)->q.value_or(-1), expected.q.value_or(-1));
            }
        }
    }

    void workAndMovedCostHoldInAView()
    {
        const Dataset after = datasetFrom("main;same 2000\nmain;other 2000\nmain;new 1000\nmain;f 200");
        const std::vector<LabelledRun> runs{
            {"old", datasetFrom("main;same 1000\nmain;other 1000\nmain;old 500\nmain;f 900"), 10}, {"new", after, 20}};
        Progress progress;
        const Table table =
            runQuery(after, queryOf(after, {Key::Function}), baselineOf(runs, "old", after, {}).get(), 0, progress);
        QCOMPARE(changesIn(table), (QStringList{"f 1800>200 faster", "new 0>1000 moved", "old 1000>0 moved",
                                                "other 2000>2000 same", "same 2000>2000 same"}));
        const Comparison comparison = compare(runs);
        for (const RowId row : table.topRows())
            QCOMPARE(changeOf(table, row)->verdict, rowNamed(comparison, nameOf(table, row)).verdict);
    }

    void theComparedMetricIsFoundByName()
    {
        const Dataset after = datasetFrom("f 400 event=cycles\nf 800 event=instructions");
        const Dataset before = datasetFrom("f 400 event=instructions\nf 400 event=cycles");
        Query query = queryOf(after, {Key::Function});
        query.metrics.push_back(Catalog(*after.profile).metric({"twice", "2 * instructions"}));
        QCOMPARE(changesIn(against(before, after, query, 0)), QStringList{"f 400>400 same"});
        QCOMPARE(changesIn(against(before, after, query, 2)), QStringList{"f 800>1600 slower"});

        const Table lacking = against(datasetFrom("f 400 event=cycles"), after, query, 1);
        QCOMPARE(changesIn(lacking), QStringList{"f"});
        QVERIFY(QString::fromStdString(lacking.diagnostics.find("no-changes")->text()).contains("lacks the events"));
    }

    void whatBelongsToOneRunGetsNoChange()
    {
        const Dataset before = datasetFrom("f 100 thread=worker:2\nf 100 thread=worker:3\nf 100 thread=io:4");
        const Dataset after = datasetFrom("f 100 thread=worker:7\nf 100 thread=worker:8\nf 300 thread=io:9");
        QCOMPARE(changesIn(against(before, after, queryOf(after, {Key::Thread}))),
                 (QStringList{"io 100>300 slower", "worker", "worker"}));
        const Table addresses = against(before, after, queryOf(after, {Key::Pc}));
        QVERIFY(!changeOf(addresses, addresses.topRows().front()));

        Query filtered = queryOf(after, {Key::Function});
        filtered.scope.where = parsePcFilter("thread=9");
        const Table table = against(before, after, filtered);
        QCOMPARE(changesIn(table), QStringList{"f"});
        QVERIFY(table.diagnostics.find("no-changes") != nullptr);
    }

    void prunedRowsKeepTheirChanges()
    {
        const Dataset after = datasetFrom("big 1000\nsmall 4");
        Query query = queryOf(after, {Key::Function});
        query.pruning.budget = 0.05;
        QCOMPARE(changesIn(against(datasetFrom("big 1000\nsmall 4\ntiny 1\ngone 500"), after, query)),
                 (QStringList{"[insignificant]", "[insignificant];[small]", "[insignificant];[small];small 4>4 same",
                              "[insignificant];[small];tiny 1>0 removed", "big 1000>1000 same", "gone 500>0 removed"}));
    }

    void timingsAreJudgedByTheirCalls()
    {
        const Dataset after = timings({{"parse", calls(20)}, {"draw", calls(5)}});
        QCOMPARE(changesIn(against(timings({{"parse", calls(10)}, {"draw", calls(5)}}), after,
                                   queryOf(after, {Key::Function}))),
                 (QStringList{"draw 50>50 same", "parse 100>200 slower"}));
    }

    void linesAreFollowedThroughEdits()
    {
        const std::string old = "a();\nb();\nc();\n";
        const std::string samples = "f 100 line=main.c:1\nf 200 line=main.c:2\nf 300 line=main.c:3";
        const Dataset after = builtFrom("// one\n// two\na();\n  c();\n", "f 100 line=main.c:3\nf 300 line=main.c:4");
        const QStringList followed{"main.c:2 200>0 removed", "main.c:3 100>100 same", "main.c:4 300>300 same"};
        const Table table = against(builtFrom(old, samples), after, queryOf(after, {Key::Line}));
        QCOMPARE(changesIn(table), followed);
        QVERIFY(table.diagnostics.find("lines-move") == nullptr);

        const auto baseline = baselineOf({{"old", builtFrom(old, samples)}}, "old", after, {});
        const LineDiff::Line removed = diffOf(*baseline, "main.c").of(2);
        QCOMPARE(removed.text, "b();");
        QCOMPARE(removed.becomes, 3U);
        QVERIFY(removed.removed);

        const Table edited = against(builtFrom(old, samples, 3), after, queryOf(after, {Key::Line}));
        QVERIFY(edited.diagnostics.find("lines-move") != nullptr);

        const Workshop shop;
        Progress progress;
        Session session{.dataset = after, .runs = {{"old", builtFrom(old, samples)}}};
        saveSession(session, shop.path("s.pclens"), progress);
        const Dataset kept = loadSession(InputFile(shop.path("s.pclens"), progress), progress).runs.front().dataset;
        QCOMPARE(changesIn(against(kept, after, queryOf(after, {Key::Line}))), followed);

        session.workspace.settings[settings::keepSources] = "0";
        saveSession(session, shop.path("s.pclens"), progress);
        QVERIFY(
            loadSession(InputFile(shop.path("s.pclens"), progress), progress).runs[0].dataset.code->sources.empty());
    }

    void aListingShowsRemovedLines()
    {
        const Dataset before =
            builtFrom("a();\nb();\nc();\nd();\n", "f 100 line=main.c:1\nf 200 line=main.c:2\nf 50 line=main.c:4");
        const Dataset after = builtFrom("x();\na();\nc();\nd();\n", "f 100 line=main.c:2\nf 300 line=main.c:3");
        Query query = queryOf(after, {});
        query.pivot = parsePcFilter("function=f");
        Progress progress;
        const ListingPane source = makeListing(after, query, 0, {after.code->sources}, progress, nullptr,
                                               baselineOf({{"old", before}}, "old", after, {}).get())
                                       .source;
        QStringList lines;
        for (const ListingLine& line : source.lines) {
            lines << (line.removed ? "-" : QString::number(line.line));
            for (const auto& [syntax, text] : line.text)
                lines.back() += text.c_str();
            if (line.row)
                lines.back() += QString(" %1").arg(changeOf(source.table, line.row).value().change.value());
        }
        QCOMPARE(lines, (QStringList{"1x();", "2a(); 0", "-b(); -200", "3c(); 300", "4d(); -50"}));
        QCOMPARE(source.hottest, size_t{3});
    }

    void asFewLinesAsPossibleAreRemoved()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat
        for (int trial = 0; trial < 200; ++trial) {
            std::array<std::string, 2> letters;
            std::array<std::string, 2> texts;
            for (const size_t side : {0U, 1U}) {
                for (auto count = 1 + random() % 9; count > 0; --count) {
                    letters[side] += static_cast<char>('a' + random() % 3);
                    texts[side] += letters[side].back() + std::string(count > 1 ? "\n" : "");
                }
            }
            const auto& [old, now] = letters;
            std::vector longest(old.size() + 1, std::vector<size_t>(now.size() + 1));
            for (size_t i = 0; i < old.size(); ++i) {
                for (size_t j = 0; j < now.size(); ++j)
                    longest[i + 1][j + 1] =
                        old[i] == now[j] ? longest[i][j] + 1 : std::max(longest[i][j + 1], longest[i + 1][j]);
            }
            const auto baseline = baselineOf({{"old", builtFrom(texts[0], "f 1 line=main.c:1")}}, "old",
                                             builtFrom(texts[1], "f 1 line=main.c:1"), {});
            std::set<uint32_t> kept;
            for (uint32_t number = 1; number <= old.size(); ++number) {
                const LineDiff::Line line = diffOf(*baseline, "main.c").of(number);
                QVERIFY(kept.empty() || line.becomes >= *kept.rbegin());
                if (!line.removed) {
                    QCOMPARE(now.at(line.becomes - 1), old[number - 1]);
                    kept.insert(line.becomes);
                }
            }
            QCOMPARE(kept.size(), longest.back().back());
        }
    }

    void aRunIsNotItsOwnBaseline()
    {
        const Dataset run = datasetFrom("f 1");
        QVERIFY(!baselineOf({{"a", run}}, "a", run, {}));
        QVERIFY(!baselineOf({{"a", datasetFrom("f 2")}}, "b", run, {}));
    }
};

QTEST_GUILESS_MAIN(BaselineTest)
#include "baseline_test.moc"
