#include "core/present/charts/distribution_plot.h"
#include "core/present/series/series_report.h"
#include "tests/core/counters/timings_fixture.h"
#include "tests/support/text_profile.h"

#include <QRegularExpression>
#include <QTest>

#include <fmt/format.h>

#include <random>

using namespace pclens;
using test::timingsFrom;

namespace {

using Kind = DistributionStyle::Kind;
using Counts = std::vector<size_t>;
constexpr std::nullopt_t gap = std::nullopt;

ValueSet setOf(const Dataset& dataset, const std::string& formula = "", const std::string& where = "", size_t skip = 0)
{
    SeriesRequest request{rawMetrics(*dataset.profile), {where.empty() ? PcFilter() : parsePcFilter(where)}, false, 4};
    if (!formula.empty())
        request.metrics = {Catalog(*dataset.profile).metric({"m", formula})};
    Progress progress;
    return valueSetOf(dataset, request, skip, progress);
}

/// Each series' name, values and overall value.
QString digest(const ValueSet& set)
{
    std::string text;
    for (const ValueSeries& series : set.series)
        text += fmt::format("{} [{}] {}; ", series.summary.name, fmt::join(series.values, " "),
                            series.summary.overall ? fmt::format("{}", *series.summary.overall) : "-");
    return QString::fromStdString(text).chopped(2);
}

Dataset transfers()
{
    return timingsFrom({{"time", "ms"}, {"bytes", "bytes"}},
                       {{"write", {2, 100}}, {"read", {1, 30}}, {"write", {8, 200}}, {"read", {0, 10}}});
}

DistributionPlot chartFor(const std::vector<std::vector<double>>& lists, const DistributionStyle& style = {})
{
    std::vector<ValueSeries> series;
    series.reserve(lists.size());
    for (const std::vector<double>& values : lists)
        series.push_back({{"s"}, values});
    return distributionPlot(std::move(series), style);
}

/// What the first panel draws of `x`, or of everything.
std::vector<Mark> marksOf(const DistributionPlot& chart, std::optional<Interval> x = {})
{
    const Panel& panel = chart.plot.panels.front();
    return panel.detail(x.value_or(*panel.x.range), 100);
}

/// The one datum of the marker whose name starts so.
Datum markerOf(const DistributionPlot& chart, const std::string& name)
{
    const std::vector<Mark> marks = marksOf(chart);
    return std::ranges::find_if(marks, [&](const Mark& mark) { return mark.name.text().starts_with(name); })
        ->data.at(0);
}

Counts countsOf(const DistributionPlot& chart)
{
    const Sheet bins = chart.bins({});
    const auto column =
        static_cast<size_t>(std::ranges::find(bins.columns, "count", &SheetColumn::key) - bins.columns.begin());
    Counts counts;
    for (size_t row = 0; row < bins.rows; ++row)
        counts.push_back(static_cast<size_t>(std::get<SheetNumber>(bins.cell(row, column)).value));
    return counts;
}

std::vector<double> randomValues(unsigned seed, size_t count)
{
    std::mt19937 random(seed);
    std::lognormal_distribution<double> spread(seed % 7, 1);
    std::vector<double> values(count);
    std::ranges::generate(values, [&] { return (seed % 2 == 0 ? std::round(spread(random)) : spread(random)) - 1; });
    return values;
}

} // namespace

class DistributionsTest : public QObject {
    Q_OBJECT

private slots:
    void seriesAreNamedByWhatTellsThemApart()
    {
        QCOMPARE(digest(setOf(transfers())),
                 "write: time [2 8] 10; write: bytes [100 200] 300; read: time [1 0] 1; read: bytes [30 10] 40");
        QCOMPARE(digest(setOf(transfers(), "time")), "write [2 8] 10; read [1 0] 1");
        QCOMPARE(digest(setOf(timingsFrom({{"a"}, {"b"}}, {{"[all]", {3, 4}}, {"[all]", {-1, gap}}}))),
                 "a [3 -1] 2; b [4] 4");
        QCOMPARE(digest(setOf(timingsFrom({{"a"}}, {{"[all]", {3}}}))), "a [3] 3");
    }

    void formulasGiveAValueForEachRow()
    {
        const ValueSet speeds = setOf(transfers(), "bytes / time");
        QCOMPARE(digest(speeds), "write [50 25] 30; read [30] 40");
        QCOMPARE(speeds.series[1].summary.gaps, 1UL);
        QCOMPARE(digest(setOf(transfers(), "22 * time / total(time)")), "write [4 16] 20; read [2 0] 2");
        QCOMPARE(digest(setOf(transfers(), "nothing")), "m [] -");
    }

    void filtersAndSkippingApply()
    {
        QCOMPARE(digest(setOf(transfers(), "time", "function=\"r*\"")), "read [1 0] 1");
        QCOMPARE(digest(setOf(transfers(), "time{not function=\"r*\"}")), "write [2 8] 10");
        QCOMPARE(digest(setOf(transfers(), "time", "thread=\"none\"")), "m [] -");
        QCOMPARE(digest(setOf(transfers(), "bytes / time", "", 1)), "write [25] 25; read [] -");

        const Dataset profile = test::datasetFrom("f 9 time=0\nf 1 time=1.2\nf 2 time=2.2\nf 3 time=3.9");
        QCOMPARE(digest(setOf(profile)), "samples [9 1 2 3] 15");
        QCOMPARE(digest(setOf(profile, "", "", 1)), "samples [1 2 3] 6");
        QCOMPARE(digest(setOf(profile, "", "", 4)), "samples [] -");
    }

    void columnsThatDoNotPairUpGiveNoValues()
    {
        const ValueSet uneven = setOf(
            timingsFrom({{"a"}, {"b"}}, {{"f", {1, gap}}, {"f", {2, 4}}, {"g", {3, 6}}, {"h", {3, gap}}}), "b / a");
        QCOMPARE(digest(uneven), "g [2] 2");
        const std::string warning = uneven.diagnostics.find("unpaired-values")->text();
        QVERIFY2(warning.find("for f: the values of a (2) and of b (1)") != std::string::npos &&
                     warning.ends_with("affected: 2."),
                 warning.c_str());

        Diagnostics empties;
        for (const char* column : {"a", "b"})
            empties.add({"empty-cells", Severity::Note, "", ""}, {column});
        const ValueSet shifted =
            setOf(timingsFrom({{"a"}, {"b"}}, {{"f", {1, gap}}, {"f", {gap, 4}}}, empties), "b / a");
        QCOMPARE(digest(shifted), "m [] -");
        QVERIFY(shifted.diagnostics.find("unpaired-values"));
    }

    void globsChooseSeries()
    {
        ValueSet set = setOf(transfers());
        keepMatching(set, {"READ", "*: t*"});
        QCOMPARE(digest(set), "write: time [2 8] 10; read: time [1 0] 1; read: bytes [30 10] 40");
        QVERIFY_THROWS_EXCEPTION(Error, keepMatching(set, {"rea"}));
    }

    void textHasEachBinOrALineForEachSeries()
    {
        const std::vector<SeriesSummary> one = summariesOf({{{"t"}, {0, 1, 2, 39}}}, 10);
        const QString text = QString::fromStdString(textStats(one)).simplified();
        QVERIFY2(text.endsWith("centre count share 2 3 75.0% " + QString(40, '#') + " … 0 (8 empty bins) 38 1 25.0% " +
                               QString(14, '#')),
                 qPrintable(text));
        const std::vector<SeriesSummary> many(300, one.front());
        QCOMPARE(std::ranges::count(textStats(many), '\n'), 303);
        QCOMPARE(QString::fromStdString(textStats(many, true)).count("centre"), 300);
    }

    void geomeanSurvivesAnyRange()
    {
        std::vector<double> values(5000, 1e-300);
        values.insert(values.end(), 5000, 4e300);
        QCOMPARE(*statisticsOf(values)->geomean, 2.0);
        QVERIFY(statisticsOf(std::vector(100'000, 0.1))->deviation == 0);
    }

    void oneSeriesIsDrawnWithItsOwnHistogram()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const std::vector<double> values = randomValues(seed, 1 + 31UL * seed);
            const Statistics own = *statisticsOf(values);
            const DistributionPlot chart = chartFor({values});
            QCOMPARE(own.histogram.counts, histogramOf(values).counts);
            QCOMPARE(countsOf(chart), own.histogram.counts);
            QCOMPARE(markerOf(chart, "Mode").x.low, own.mode);
            QCOMPARE(markerOf(chart, "Expected").y.low, static_cast<double>(own.expectedCount));
        }
    }

    void overlaysShareBinsAndLogarithmsLeaveOutTheRest()
    {
        const DistributionPlot chart = chartFor({{1, 9, 10, 0, -3}, {99, 100, 1000}}, {Kind::Bars, 3, true});
        QCOMPARE(countsOf(chart), (Counts{2, 1, 0, 0, 1, 2}));
        QCOMPARE(chart.leftOut, 2UL);
        QCOMPARE(chart.plot.panels.front().y.unit, "%");
        const QString csv = QString::fromStdString(chart.csv({}));
        QVERIFY(csv.startsWith("series,unit,from,to,centre,count,percent,cumulative_percent\n"));
        QVERIFY(csv.contains(QRegularExpression(R"(\ns,,10,100,31\.6227766\d*,1,20,100\n)")));
        QCOMPARE(distributionPlot(setOf(transfers()).series).plot.panels.size(), 2UL);
        QCOMPARE(chartFor(std::vector(15, std::vector{1.0})).plot.notes.back().text(), "Series not drawn: 3.");
    }

    void zoomedBinsAndExtentsAgreeWithBruteForce()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const std::vector<double> values = randomValues(seed, 2000);
            const DistributionPlot chart = chartFor({values}, {Kind::Bars, 0, seed % 3 == 0});
            const Scale& scale = chart.plot.panels.front().x;
            const Interval part{valueAt(scale, *scale.range, 0.1), valueAt(scale, *scale.range, 0.37)};
            const std::vector<Datum> bars = marksOf(chart, part).front().data;
            const auto countIn = [&](Interval x) {
                return static_cast<double>(
                    std::ranges::count_if(values, [&](double value) { return x.low <= value && value < x.high; }));
            };
            double drawn = 0;
            for (const Datum& bar : bars) {
                QCOMPARE(bar.y.high, countIn(bar.x));
                drawn += bar.y.high;
            }
            QVERIFY(drawn >= countIn(part));

            const auto some = std::span(values).subspan(64UL * seed, 1 + 100UL * seed);
            const IndexedValues indexed(std::make_shared<const ValueSeries>(ValueSeries{{"s"}, values}));
            const Extent extent = indexed.extentOf(64UL * seed, 1 + 164UL * seed);
            QCOMPARE(std::pair(extent.min, extent.max), std::pair(std::ranges::min(some), std::ranges::max(some)));
            QCOMPARE(extent.mean, std::accumulate(some.begin(), some.end(), 0.0) / static_cast<double>(some.size()));
        }
    }

    void aMetricsValuesDoNotDependOnTheOthersAskedFor()
    {
        // 20 times with 30 samples each suit 20 slices, and the one fault only the least number, 10.
        std::string text = "g 1 event=faults time=0\n";
        for (int second = 0; second < 20; ++second)
            text += fmt::format("f 30 event=clock time={}\n", second);
        const Dataset dataset = test::datasetFrom(text);
        const std::vector<Metric> both = rawMetrics(*dataset.profile);
        Progress progress;
        const auto clockAmong = [&](const std::vector<Metric>& metrics, std::optional<Key> by) {
            return valueSetOf(dataset, {.metrics = metrics, .by = by}, 0, progress).series.back();
        };
        for (const std::vector<Metric>& metrics : {both, {both.back()}}) {
            QCOMPARE(clockAmong(metrics, {}).values, std::vector(20, 30.0));
            QCOMPARE(clockAmong(metrics, {}).summary.per.text(), "time slice of 950 ms");
            QCOMPARE(clockAmong(metrics, Key::Function).values, std::vector{600.0});
        }
    }

    void aHistogramOverTimeCountsEmptySlices()
    {
        const Dataset dataset = test::datasetFrom("f 8 event=a time=1\nf 1 event=b time=1\nf 2 event=a time=2");
        Progress progress;
        const Catalog catalog(*dataset.profile);
        const std::vector<SeriesSummary> summaries = summariesOf(
            valueSetOf(dataset, {{catalog.metric({"m", "a"}), catalog.metric({"r", "a / b"})}}, 0, progress).series);
        QCOMPARE(summaries[0].statistics->histogram.counts, (Counts{8, 1, 0, 1})); // 10 slices, bins of 2
        QCOMPARE(summaries[1].gaps, 9UL);
    }
};

QTEST_GUILESS_MAIN(DistributionsTest)
#include "distributions_test.moc"
