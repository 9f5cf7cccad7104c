#include "core/analysis/chart.h"
#include "core/present/report.h"
#include "core/query/figure.h"
#include "core/query/row_label.h"
#include "core/support/text.h"
#include "tests/core/query/oracle.h"
#include "tests/support/text_profile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <functional>
#include <numeric>

using namespace pclens;
using namespace pclens::test;

namespace {

std::vector<Metric> metricsOn(const Dataset& dataset, const std::vector<std::string>& expressions)
{
    std::vector<Metric> metrics;
    metrics.reserve(expressions.size());
    for (const std::string& text : expressions)
        metrics.push_back(pclens::bind(*dataset.profile, text, parseExpression(text)));
    return metrics;
}

Table run(const Dataset& dataset, const Query& query, ScanCache* cache = nullptr)
{
    Progress progress;
    return runQuery(dataset, query, progress, cache);
}

Table byFunction(const Dataset& dataset, const std::vector<std::string>& expressions)
{
    return run(dataset, {metricsOn(dataset, expressions), {}, {Key::Function}});
}

/// A metric's column, in the form of bruteForce().
std::map<std::string, double> column(const Table& table, size_t metric)
{
    std::map<std::string, double> sums;
    for (const RowId row : table.rows.ids()) {
        const RowLabel label = labelOf(table, row);
        const Key key = table.rows[row].key;
        const bool byModule = key == Key::Function || key == Key::Pc || (isSiteKey(key) && label.name == unknownName);
        const std::string name = byModule ? label.name + "@" + label.module : label.name;
        if (const double value = table.weight(row, metric, table.mainCost()); value != 0)
            sums[row == totalRow ? "" : name] += value;
    }
    return sums;
}

/// Whether filtering by each row leaves just that row's samples.
bool rowFiltersAreExact(const Table& table)
{
    return std::ranges::all_of(table.topRows(), [&](RowId row) {
        Query query{table.metrics(), table.query.scope};
        query.scope.where = both(query.scope.where, parsePcFilter(filterOf(table, row).text()));
        return run(table.dataset, query).weight(totalRow, 0) == table.weight(row, 0);
    });
}

/// A recording in which f has on average `mean` samples of "b", as many of "a" in loads and a fifth of that in other
/// instructions; g has twice `mean` of "a". Each period has the mean 100.
Dataset simulated(std::mt19937& random, double mean, bool varying)
{
    static const TextProfile sites("f 0 event=a class=load\nf 0 event=b\ng 0 event=a");
    TextProfile drawn = sites;
    const auto draw = [&](size_t event, size_t stack, double expected) {
        for (int count = std::poisson_distribution(expected)(random); count > 0; --count) {
            const double period = varying ? std::exponential_distribution(0.01)(random) : 100;
            drawn.profile.events[EventId(event)].samples.add({period, StackId(stack), noTime, ThreadId(0)});
        }
    };
    draw(0, 0, mean);
    draw(0, 1, 0.2 * mean);
    draw(1, 1, mean);
    draw(0, 2, 2 * mean);
    summarise(drawn.profile);
    return drawn.dataset();
}

} // namespace

class QueryTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyAgreesWithBruteForce()
    {
        // Loops, waits and what the hardware records need inputs of their own, and have their own tests.
        constexpr std::array keys{Key::Module, Key::Function, Key::File,   Key::Line,  Key::Pc,  Key::Class,
                                  Key::Thread, Key::Process,  Key::Source, Key::Label, Key::Cpu, Key::Slice};
        for (unsigned seed = 0; seed < 240; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomDataset(random);
            ScanCache cache;
            for (int round = 0; round < 3; ++round) {
                const std::string text = randomFilter(random);
                const Key key = keys[seed % keys.size()];
                Query query{metricsOn(dataset, {"a{" + text + "}", "b{" + text + "}", "a{not " + text + "}", "a"}),
                            {round == 0 ? PcFilter() : parsePcFilter(randomFilter(random)), random() % 2 == 0,
                             random() % 2 == 0},
                            {key},
                            random() % 2 == 0 ? Shape::Self : Shape::Inclusive};
                query.grid = sliceTime(*dataset.profile, query.scope.where, query.metrics, 4);
                const auto expected = bruteForce(dataset, query, EventId(0), parsePcFilter(text));
                const std::string context = "seed " + std::to_string(seed) + ": " + text;
                for (ScanCache* used : {static_cast<ScanCache*>(nullptr), &cache, &cache}) {
                    const Table table = run(dataset, query, used);
                    QVERIFY2(column(table, 0) == expected, context.c_str());
                    QVERIFY2(column(table, 1) == bruteForce(dataset, query, EventId(1), parsePcFilter(text)),
                             context.c_str());
                    for (const RowId row : table.rows.ids()) {
                        QCOMPARE(table.weight(row, 0) + table.weight(row, 2), table.weight(row, 3));
                        QVERIFY(!table.value(row, 0) || table.value(row, 0) == table.weight(row, 0));
                    }
                }
                QVERIFY2(rowFiltersAreExact(run(dataset, query)), context.c_str());
            }
        }
    }

    void childrenAddUpAndComeLargestFirst()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomDataset(random);
            const Table table =
                run(dataset,
                    {metricsOn(dataset, {"a + b"}), {}, {Key::Module, Key::File, Key::Function, Key::Line, Key::Pc}});
            for (const RowId row : table.rows.ids()) {
                std::vector<double> values;
                for (const RowId child : table.rows[row].children)
                    values.push_back(*table.value(child, 0));
                QVERIFY(std::ranges::is_sorted(values, std::greater()));
                QVERIFY(values.empty() || std::accumulate(values.begin(), values.end(), 0.0) == table.value(row, 0));
                QCOMPARE(run(dataset, {table.metrics(), {filterOf(table, row)}}).value(totalRow, 0),
                         table.value(row, 0));
            }
        }
    }

    void rowFiltersTellShortFormsApart()
    {
        const Dataset dataset = datasetFrom("f 1 line=a.c:1\nf(int) 2 line=lib/a.c:1 thread=1:7\nf* 4 line=\"|?:1");
        for (const Key key : {Key::Function, Key::File, Key::Line, Key::Thread})
            QVERIFY(rowFiltersAreExact(run(dataset, {metricsOn(dataset, {"samples"}), {}, {key}})));
        QCOMPARE(byFunction(dataset, {"samples{function=f}"}).value(totalRow, 0), 3);
        QCOMPARE(byFunction(dataset, {"samples{file=a.c}"}).value(totalRow, 0), 3);
        QCOMPARE(byFunction(dataset, {"samples{module=\"/bin/*\"}"}).value(totalRow, 0), 7);
    }

    void rowFiltersTellNamesakesApart()
    {
        TextProfile drawn("first 1\nsecond 2\nthird 4"); // at 0x10, 0x20 and 0x30
        drawn.code.functions[FunctionId(0)] = {"f", ModuleId(0), 0x10, 0x20};
        drawn.code.functions[FunctionId(1)] = {"f", ModuleId(0), 0x20, 0x30};
        drawn.code.functions[FunctionId(2)].name = "f";
        const Table table = byFunction(drawn.dataset(), {"samples"});
        QCOMPARE(table.topRows().size(), 3U);
        QVERIFY(rowFiltersAreExact(table));
    }

    void intervalsCoverTheTruth_data()
    {
        QTest::addColumn<double>("mean");
        QTest::addColumn<bool>("varying");
        for (const int mean : {5, 12, 40, 200}) {
            QTest::addRow("%d fixed", mean) << static_cast<double>(mean) << false;
            QTest::addRow("%d varying", mean) << static_cast<double>(mean) << true;
        }
    }

    void intervalsCoverTheTruth()
    {
        QFETCH(const double, mean);
        QFETCH(const bool, varying);
        const std::vector<std::string> formulas{"a{load}", "a - b", "a / b", "a{load} / a", "a / total(a)"};
        const std::vector<double> truths{100 * mean, 20 * mean, 1.2, 1 / 1.2, 1.2 / 3.2};
        std::vector<double> covered(formulas.size());
        std::vector<double> tried(formulas.size());
        for (unsigned seed = 0; seed < 1000; ++seed) {
            std::mt19937 random(seed);
            const Table table = byFunction(simulated(random, mean, varying), formulas);
            const auto f = std::ranges::find(table.topRows(), "f", std::bind_front(nameOf, std::cref(table)));
            for (size_t i = 0; i < formulas.size() && f != table.topRows().end(); ++i) {
                const std::optional<Interval> interval = table.interval(*f, i);
                if (!interval)
                    continue;
                QVERIFY(interval->contains(*table.value(*f, i)));
                QVERIFY(!table.metrics()[i].fraction || (interval->low >= 0 && interval->high <= 1));
                covered[i] += interval->contains(truths[i]) ? 1 : 0;
                ++tried[i];
            }
        }
        for (size_t i = 0; i < formulas.size(); ++i) {
            // With many samples an interval must not be too wide either.
            const double coverage = covered[i] / tried[i];
            QVERIFY2(coverage >= 0.93 && (mean < 200 || coverage < 0.985),
                     (formulas[i] + ": " + std::to_string(coverage)).c_str());
        }
    }

    void aShareOfNoneOrAllIsStillUncertain()
    {
        const Table table = byFunction(datasetFrom("f 5 event=a class=load"),
                                       {"a{load} / a", "a{store} / a", "a{load} / a{memory}", "a{store} / a{memory}",
                                        "a{load and float} / a{load}", "a / a"});
        // Clopper and Pearson's interval for 5 of 5 starts at 0.478.
        for (const size_t all : {0U, 2U})
            QVERIFY(table.interval(totalRow, all)->high == 1 &&
                    std::abs(table.interval(totalRow, all)->low - 0.48) < 0.1);
        for (const size_t none : {1U, 3U, 4U})
            QVERIFY(table.interval(totalRow, none)->low == 0 &&
                    std::abs(table.interval(totalRow, none)->high - 0.52) < 0.1);
        QCOMPARE(table.interval(totalRow, 5)->low, 1.0);
    }

    void turningPointsAndPolesWidenAnInterval()
    {
        const Table table = byFunction(datasetFrom("f 9 event=a\nf 8 event=b"), {"abs(a - b)", "1 / (a - b)"});
        QCOMPARE(table.interval(totalRow, 0)->low, 0.0);
        QVERIFY(!table.interval(totalRow, 1)->isBounded());
    }

    void exactAndMissingValuesHaveNoInterval()
    {
        TextProfile drawn("f 9 event=a\ng 1 event=b");
        drawn.profile.events[EventId(0)].sampled = false;
        const Table table = byFunction(drawn.dataset(), {"a", "a / b", "nope"});
        const RowId f = table.topRows().front();
        QVERIFY(table.value(f, 0) == 9 && !table.interval(f, 0));
        QVERIFY(!table.value(f, 1) && !table.interval(f, 1) && !table.value(f, 2));
        QCOMPARE(figureOf(table, f, 1).valueText(), "–");
    }

    void whatCannotMatchIsReported()
    {
        TextProfile drawn("f 1 event=a");
        drawn.profile.events[EventId(0)].hasSkid = true;
        QVERIFY(byFunction(drawn.dataset(), {"a{function=f}"}).diagnostics.all().empty());
        for (const auto& [formula, id] : {std::pair("a{function=g}", "filter-matches-nothing"),
                                          {"a{cpu=1}", "no-cpus"},
                                          {"a{time=1}", "no-times"},
                                          {"a{under=f}", "no-stacks"},
                                          {"a{load}", "skid-corrected"}})
            QVERIFY2(byFunction(drawn.dataset(), {formula}).diagnostics.find(id), id);
    }

    void aCountPerTimeIsARate()
    {
        TextProfile drawn("f 30 event=faults\nf 2 event=clock period=1000000");
        drawn.profile.events[EventId(1)].unit = "ns";
        const Table table = byFunction(drawn.dataset(), {"faults / clock", "1e6 * faults / clock", "clock / clock"});
        QCOMPARE(figureOf(table, totalRow, 0).valueText(), "15 k/s");
        QCOMPARE(figureOf(table, totalRow, 1).valueText(), "15");
        QCOMPARE(table.metrics()[2].unit, "");
    }

    void aRatioChartHasTheRowsThatHoldMostOfEitherSide()
    {
        const Dataset dataset = datasetFrom("busy 500 event=clock\nsecond 400 event=clock\n"
                                            "faulty 5 event=clock\nfaulty 20 event=faults");
        const Catalog catalog(*dataset.profile);
        Progress progress;
        const Chart chart = makeChart(
            dataset, {ChartKind::Ratio, {catalog.metric({"r", "faults / clock"})}, {}, Key::Function, 2}, progress);
        QCOMPARE(chart.rows.size(), 2U);
        QCOMPARE(nameOf(chart.table, chart.rows[0]), "faulty");
        QCOMPARE(nameOf(chart.table, chart.rows[1]), "busy");
    }

    void numbersReadAsPeopleWriteThem()
    {
        QCOMPARE(formatValue(2.43e9, "ns"), "2.43 s");
        QCOMPARE(formatValue(999'600, "ns"), "1.00 ms");
        QCOMPARE(formatValue(1.234e9, "", 2), "1.2 G");
        QCOMPARE(formatValue(9999, ""), "9999");
        QCOMPARE(formatValue(-12'345, ""), "-12.3 k");
        QCOMPARE(formatValue(9.996, ""), "10.0");
        QCOMPARE(formatValue(1.5e-7, ""), "1.50e-07");
        QCOMPARE(formatValue(1500, "bytes"), "1.50 kB");
        QCOMPARE(formatValue(3.4e-5, "/ns"), "34.0 k/s");
        QCOMPARE(formatValue(1500, "bytes/ms"), "1.50 MB/s");
        QCOMPARE(formatShare(0.1239), "12.4%");
        QCOMPARE(formatShare(0.99999), "99.9%");
        QCOMPARE(formatShare(0.99999, 4), "99.99%");
        QCOMPARE(formatShare(1), "100%");
        QCOMPARE(formatShare(0.00007), "<0.01%");
        QCOMPARE(formatShare(0), "0%");
    }

    void reportsSurviveHostileNames()
    {
        const Table table = byFunction(datasetFrom("=a,\"b\"\x1b[2J\xff 9 event=cycles period=1000\ng 1 event=b"),
                                       {"cycles", "cycles / b"});
        const QJsonObject json = QJsonDocument::fromJson(jsonReport(table, table.topRows()).c_str()).object();
        QCOMPARE(json["metrics"][0]["native_name"].toString(), "[cycles]");
        QCOMPARE(json["metrics"][0]["total"].toInt(), 9000);
        QCOMPARE(json["metrics"][0]["period"]["check"].toString(), "uniform");
        const QJsonValue row = json["rows"][0];
        QCOMPARE(row["name"].toString(), QString("=a,\"b\"\x1b[2J") + QChar(QChar::ReplacementCharacter));
        QCOMPARE(row["values"].toArray(), (QJsonArray{9000, QJsonValue()}));
        QCOMPARE(qRound(row["intervals"][0][0].toDouble()), 4115);
        QCOMPARE(qRound(row["intervals"][0][1].toDouble()), 17085);

        const std::string csv = csvReport(table, table.topRows());
        QVERIFY(split(csv, '\n').at(0).starts_with("name,module,cycles,cycles / b,cycles low,cycles high,"));
        QVERIFY(split(csv, '\n').at(1).starts_with("\"'=a,\"\"b\"\"\\x1b[2J\\xff\",a.out,9000,,4115."));

        const std::string text = textReport(table, std::span(table.topRows()).first(1));
        QVERIFY(text.find('\x1b') == std::string::npos && text.find("1 more row left out") != std::string::npos);
    }

    void mixKindsAddUpToTheWhole()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomDataset(random);
            Progress progress;
            const Chart chart =
                makeChart(dataset, {ChartKind::Mix, metricsOn(dataset, {"a"}), {}, Key::Function}, progress);
            QVERIFY(!chart.rows.empty());
            for (const RowId row : chart.rows) {
                double sum = 0;
                for (size_t kind = 1; kind <= mixKinds().size(); ++kind)
                    sum += mixKinds()[kind - 1].inset ? 0 : chart.table.value(row, kind).value_or(0);
                QCOMPARE(sum, *chart.table.value(row, 0));
            }
            const Table loads = run(dataset, {metricsOn(dataset, {"a{load}"})});
            QCOMPARE(mixKinds().front().name, "load");
            QCOMPARE(chart.table.value(totalRow, 1), loads.value(totalRow, 0));
        }
    }

    void unknownInstructionsAreNoConfidentZero()
    {
        TextProfile drawn("f 60 class=load\nf 20\nf 15 class=unknown\ng 5 class=unknown\nh 1");
        drawn.profile.events[EventId(0)].sampled = false;
        const Table table = byFunction(drawn.dataset(), {"samples", "samples{load}", "samples{not load} / samples",
                                                         "samples{unknown}", "samples{load or unknown}"});
        const auto [f, g, h] = std::tuple(table.topRows()[0], table.topRows()[1], table.topRows()[2]);
        QCOMPARE(table.value(totalRow, 1), 60);
        QCOMPARE(table.interval(totalRow, 1)->low, 60);
        QCOMPARE(table.interval(totalRow, 1)->high, 80);
        QCOMPARE(table.interval(f, 2)->low, 20.0 / 95);
        QCOMPARE(table.interval(f, 2)->high, 35.0 / 95);
        QVERIFY(!table.value(g, 1) && !table.value(g, 2));
        QVERIFY(table.value(h, 1) == 0 && !table.interval(h, 1));
        // These say how unknown instructions count.
        QVERIFY(table.value(g, 3) == 5 && table.value(totalRow, 4) == 80 && !table.interval(totalRow, 4));

        const Dataset blind = datasetFrom("g 5 class=unknown");
        QVERIFY(!run(blind, {metricsOn(blind, {"samples"}), {parsePcFilter("load")}}).value(totalRow, 0));
    }

    void anEventOfWhichNothingWasMissedIsExact()
    {
        TextProfile drawn("f 9 event=faults\nf 3 event=cycles");
        drawn.profile.events[EventId(0)].complete = true;
        const Table table = byFunction(drawn.dataset(), {"faults", "faults / cycles"});
        QVERIFY(table.value(totalRow, 0) == 9 && !table.interval(totalRow, 0));
        QVERIFY(table.interval(totalRow, 1));
    }

    void chartsRefuseMetricsThatCannotGiveThem()
    {
        const Dataset dataset = datasetFrom("f 8 event=a time=1\nf 1 event=b time=1\nf 2 event=a time=2");
        for (const ChartRequest& request :
             {ChartRequest{ChartKind::Mix, metricsOn(dataset, {"a / b"})},
              ChartRequest{ChartKind::Ratio, metricsOn(dataset, {"nope"})}, ChartRequest{ChartKind::Mix}})
            QVERIFY_THROWS_EXCEPTION(Error, static_cast<void>(chartQuery(*dataset.profile, request)));
    }
};

QTEST_APPLESS_MAIN(QueryTest)
#include "query_test.moc"
