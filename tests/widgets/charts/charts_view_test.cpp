#include "core/session/open.h"
#include "tests/core/counters/timings_fixture.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/sheet_view.h"
#include "widgets/views/charts/charts_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

using namespace pclens;

namespace {

using Settings = std::map<std::string, std::string>;

/// Three seconds on two CPUs. Branch MPKI is 2, 4 and 6 on the first, and 30 on the second but for a gap.
Session counted()
{
    std::string text;
    for (int second = 1; second <= 3; ++second) {
        const std::string time = std::to_string(second) + ".000000000,CPU";
        for (const std::string& rest :
             {std::string("0,1000,,instructions"), std::string("1,1000,,instructions"),
              "0," + std::to_string(2 * second) + ",,branch-misses",
              std::string(second == 2 ? "1,<not counted>,,branch-misses" : "1,30,,branch-misses")})
            text += time + rest + ",9,100.00,,\n";
    }
    Progress progress;
    return {Input(test::Workshop().write("counts.csv", text), {}, progress).resolve({}, progress)};
}

/// "slow" warms up at 100 and then takes 1 to 8; the other takes 0 to 3.
Session timed()
{
    std::vector<test::TimingRow> rows{{"slow", {100}}};
    for (int i = 1; i <= 8; ++i)
        rows.push_back({"slow", {i}});
    for (int i = 0; i < 4; ++i)
        rows.push_back({"<b>=fast</b>", {i}});
    return {test::timingsFrom({{"time"}}, rows)};
}

/// The IPC of f is 3, and that of g 0.25.
Session sampled()
{
    return {test::datasetFrom("f 600 event=instructions time=0 class=load\nf 200 event=cycles time=1 class=load\n"
                              "g 10 event=instructions time=3 class=float\ng 40 event=cycles time=4 class=float")};
}

Session with(Session session, const Settings& settings)
{
    session.workspace.settings.insert(settings.begin(), settings.end());
    return session;
}

QString svgOf(const Picture& picture)
{
    const test::Workshop shop;
    savePicture(picture, shop.path("p.svg"), usualPictureSize);
    return QString::fromStdString(shop.read("p.svg"));
}

struct Bench {
    explicit Bench(Session session)
    {
        controller.setSession(std::move(session));
        view.resize(980, 600);
        view.show();
        settle();
    }

    static void settle()
    {
        for (int round = 0; round < 3; ++round) {
            QCoreApplication::processEvents();
            if (!QTest::qWaitFor(BackgroundJob::allIdle, 60'000))
                throw std::runtime_error("the view never finished");
        }
    }

    template <class Widget>
    [[nodiscard]] Widget& the(const char* name) const
    {
        return *view.findChild<Widget*>(name);
    }

    void click(const char* name) const
    {
        the<QAbstractButton>(name).click();
        settle();
    }

    void choose(const char* name, const char* word) const
    {
        auto& choice = the<QComboBox>(name);
        choice.setCurrentIndex(choice.findData(word));
        emit choice.activated(choice.currentIndex());
        settle();
    }

    void setNumber(const char* name, int value) const
    {
        the<QSpinBox>(name).setValue(value);
        settle();
    }

    void pick(int row, Qt::KeyboardModifiers keys = {}) const
    {
        const auto& list = the<SheetView>("series");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, keys, list.visualRect(list.model()->index(row, 0)).center());
        settle();
    }

    /// What a table shows in the column with this key, from top to bottom.
    [[nodiscard]] QString column(const char* table, const std::string& key) const
    {
        const SheetModel& model = the<SheetView>(table).sheetModel();
        const auto& columns = model.sheet().columns;
        const auto index = static_cast<int>(std::ranges::find(columns, key, &SheetColumn::key) - columns.begin());
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, index).data().toString();
        return cells.join('|');
    }

    /// The point of the plot at these values, or half way up.
    [[nodiscard]] QPoint pointAt(double x, std::optional<double> y = {}, size_t panel = 0) const
    {
        const PanelLayout& layout = plot().panels().at(panel);
        return QPointF(layout.x.pixelOf(x), y ? layout.y.pixelOf(*y) : layout.area.center().y()).toPoint();
    }

    [[nodiscard]] QString tipAt(double x, std::optional<double> y = {}) const
    {
        QStringList lines;
        if (const PlotItem item = plot().itemAt(pointAt(x, y)); item != noItem) {
            for (const Message& line : plot().plot().describe(item))
                lines << QString::fromStdString(line.text());
        }
        return lines.join('|');
    }

    void clickAt(double x, std::optional<double> y = {}, size_t panel = 0) const
    {
        QTest::mouseClick(plot().viewport(), Qt::LeftButton, {}, pointAt(x, y, panel));
    }

    [[nodiscard]] QStringList modes() const
    {
        QStringList shown;
        for (const QToolButton* button : view.findChildren<QToolButton*>()) {
            if (button->isVisible() && button->objectName().endsWith("Mode"))
                shown << (button->isChecked() ? "*" : "") + button->text();
        }
        return shown;
    }

    [[nodiscard]] PlotView& plot() const { return *view.findChild<PlotView*>(); }
    [[nodiscard]] QString title() const { return QString::fromStdString(plot().plot().title.text()); }
    [[nodiscard]] QString csv() const { return view.hasCsv() ? QString::fromStdString(view.csv()) : QString(); }

    Controller controller;
    ChartsView view{controller};
};

} // namespace

class ChartsViewTest : public QObject {
    Q_OBJECT

private slots:
    void modesSuitTheInput()
    {
        QCOMPARE(Bench(counted()).modes(), (QStringList{"*Ratios", "Histogram", "Statistics", "Heat Map", "Scatter"}));
        QCOMPARE(Bench(timed()).modes(), (QStringList{"Ratios", "*Histogram", "Statistics"}));
        QCOMPARE(Bench(sampled()).modes(), (QStringList{"*Ratios", "Histogram", "Statistics", "Scatter", "Mix"}));
    }

    void cursorSelectsAndDraggingFilters()
    {
        const Bench bench(counted());
        QVERIFY(bench.csv().contains("\n1,2,CPU 1,,"));
        QVERIFY(bench.tipAt(0.5).contains("CPU 1: 30 · past the warning level of 10"));
        bench.clickAt(1.5, {}, 1);
        QTest::keyClick(&bench.plot(), Qt::Key_Right);
        QCOMPARE(bench.controller.selection().timeRange()->low, 2'000'000'000UL);

        QTest::mousePress(bench.plot().viewport(), Qt::LeftButton, {}, bench.pointAt(2.5));
        QTest::mouseRelease(bench.plot().viewport(), Qt::LeftButton, {}, bench.pointAt(1.5));
        Bench::settle();
        QVERIFY(!bench.csv().contains("\n0,1,"));
        // 1000 * (4 + 6 + 30) / 3000
        QCOMPARE(bench.plot().plot().panels.front().title.text(), "branch_mpki · ⚠ overall 13.33");
    }

    void shiftStretchesTheCursorAndReturnFilters()
    {
        const Bench bench(counted());
        bench.clickAt(0.5);
        QTest::keyClick(&bench.plot(), Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(&bench.plot(), Qt::Key_Return);
        QCOMPARE(bench.controller.timeRange()->low, 0UL);
        QCOMPARE(bench.controller.timeRange()->high, 1'999'999'999UL);
    }

    void choicesOfCountersAreKeptInTheSession()
    {
        const Bench bench(counted());
        bench.click("statisticsMode");
        bench.click("perCpu");
        auto& menu = bench.the<QMenu>("metrics");
        emit menu.aboutToShow();
        const QList<QAction*> actions = menu.actions();
        (*std::ranges::find(actions, "instructions", &QAction::text))->trigger();

        const Bench again(Session{bench.controller.dataset(), bench.controller.workspace()});
        QVERIFY(again.csv().contains("\nbranch_mpki,MPKI,3,"));
        QVERIFY(!again.csv().contains("\ninstructions,"));
        QVERIFY(again.column("series", "median").startsWith("⚠ 16|"));
        QVERIFY(!again.view.picture());
    }

    void picturesNameWhatTheyShow()
    {
        const Bench bench(counted());
        for (const auto& [mode, title] :
             {std::pair("heatMapMode", "Heat map"), {"scatterMode", "Numerators"}, {"ratiosMode", "over time"}}) {
            bench.click(mode);
            QVERIFY(bench.view.picture()->title.contains(title));
            const QString svg = svgOf(*bench.view.picture());
            for (const char* text : {"branch_mpki", "counts.csv", "CPU 1"})
                QVERIFY2(svg.contains(text), text);
            QVERIFY(!svg.contains("<image"));
        }
    }

    void theLineOfARatePassesThroughTheDotsOfTheCpus()
    {
        std::string text;
        for (const std::string time : {"1.000000000,CPU", "2.000000000,CPU"}) {
            for (const char* rest : {"0,500,,page-faults", "1,500,,page-faults", "0,1000000000,ns,duration_time"})
                text += time + rest + ",9,100.00,,\n";
        }
        Progress progress;
        const Bench bench({Input(test::Workshop().write("counts.csv", text), {}, progress).resolve({}, progress)});
        bench.click("scatterMode");
        const std::vector<Mark>& marks = bench.plot().plot().panels.front().marks;
        const auto slopeOf = [](const Datum& datum) { return datum.y.low / datum.x.low; };
        QCOMPARE(marks.back().data.size(), size_t{4});
        QCOMPARE(slopeOf(marks.front().data.back()), slopeOf(marks.back().data.front()));
        QVERIFY(marks.front().dashed);
    }

    void dotsBarsAndBinsSelectFunctions()
    {
        const Bench bench(sampled());
        bench.click("scatterMode");
        QVERIFY(bench.csv().contains("ipc,g,10,40,0.25"));
        bench.clickAt(40, 10);
        QCOMPARE(bench.controller.selection().name, "g");

        bench.click("ratiosMode");
        bench.choose("by", "function");
        bench.clickAt(1, 0);
        QCOMPARE(bench.controller.selection().name, "f");

        bench.click("histogramMode");
        bench.choose("by", "function");
        bench.setNumber("count", 1);
        for (const char* next : {"g", "f"}) {
            bench.clickAt(100);
            QCOMPARE(bench.controller.selection().name, next);
        }

        bench.click("mixMode");
        QVERIFY(bench.tipAt(300, 0).endsWith("load: 600, or 100% of this bar"));
    }

    void statisticsBinsAndTipsFollowTheChoices()
    {
        const Bench bench(timed());
        QCOMPARE(bench.column("series", "first"), "100|0");
        QCOMPARE(bench.column("series", "max_without_first"), "8|3");
        QCOMPARE(bench.column("binRows", "centre"), "17.5|50.5|83.5");
        QCOMPARE(bench.column("binRows", "percent"), "88.9%|0%|11.1%");
        QCOMPARE(bench.tipAt(80), "67 to 100|slow: 1 (11.1%)");

        bench.setNumber("skip", 1);
        bench.setNumber("count", 2);
        QCOMPARE(bench.column("series", "overall"), "36|6");
        bench.pick(1, Qt::ControlModifier);
        QCOMPARE(bench.column("series", "median"), "4.500|2");
        QCOMPARE(bench.column("binRows", "count"), "4|4|3|0");

        bench.choose("style", "cumulative");
        QCOMPARE(bench.tipAt(2.5, 0.25), "2 or less|slow: 2 (25.0%)|<b>=fast</b>: 2 (66.7%)");
        bench.choose("style", "order");
        QCOMPARE(bench.tipAt(6, 5), "Value 6|slow: 5|<b>=fast</b>: –");
        QVERIFY(bench.csv().startsWith("series,unit,number,value\nslow,,2,1\n"));
        QVERIFY(QString::fromStdString(bench.view.exports().front().make()).contains("\nslow,,8,"));

        bench.setNumber("skip", 9);
        QVERIFY(bench.the<QLabel>("notice").text().contains("skipped"));
    }

    void choicesOfAHistogramAreKeptInTheSession()
    {
        const Bench bench(timed());
        bench.pick(1);
        bench.choose("style", "cumulative");
        bench.click("logValues");
        bench.the<QAction>("median").trigger();

        const Bench again(Session{bench.controller.dataset(), bench.controller.workspace()});
        const QString svg = svgOf(*again.view.picture());
        for (const char* text : {"Cumulative distribution of &lt;b&gt;=fast", "times.csv", "leaves out: 1.", "Mean 1.5",
                                 "per measurement"})
            QVERIFY2(svg.contains(text), text);
        QVERIFY(!svg.contains("Median"));
    }

    void filtersAndSearchNarrowTheList()
    {
        Bench bench(timed());
        QCOMPARE(bench.column("series", "overall"), "136|6");
        bench.controller.setSearch("FAST");
        Bench::settle();
        QCOMPARE(bench.column("series", "overall"), "6");
        QCOMPARE(bench.title(), "Distribution of slow");
        bench.controller.addFilter({{}, "", "not function=\"slow\""});
        Bench::settle();
        QCOMPARE(bench.title(), "Distribution of <b>=fast</b>");
    }

    void zoomingGivesFinerBins()
    {
        const Bench bench(timed());
        const QString whole = bench.csv();
        bench.plot().setXRange(Interval{0, 10});
        emit bench.plot().zoomChanged();
        Bench::settle();
        // An eighth of the stretch has bins of 33 / 8, rounded up.
        QCOMPARE(bench.tipAt(2), "1 to 6|slow: 5 (55.6%)");
        QCOMPARE(bench.column("binRows", "count"), "5|3");
        QTest::keyClick(&bench.plot(), Qt::Key_Home);
        QCOMPARE(bench.csv(), whole);
    }

    void profilesGiveTimeSlicesOrElseFunctions()
    {
        const Bench bench({test::datasetFrom("f 9 time=0\nf 1 time=1.2\nf 3 time=3.9")});
        bench.click("histogramMode");
        QCOMPARE(bench.column("series", "overall").section('|', 0, 0), "13");
        QCOMPARE(bench.column("series", "first").section('|', 0, 0), "9");
        QCOMPARE(bench.plot().plot().panels.front().x.title.text(), "samples per time slice of 390 ms");

        const Bench timeless({test::datasetFrom("f 9")});
        timeless.click("histogramMode");
        QCOMPARE(timeless.plot().plot().panels.front().x.title.text(), "samples per function");
        timeless.choose("by", "time");
        QVERIFY(timeless.the<QLabel>("notice").text().contains("perf record -T"));
    }

    void theMedianIsThatOfTheMetricAlone()
    {
        // 600 samples suit 20 slices with 30 in each. The 10 slices that suit the one fault would have 60.
        std::string text = "g 1 event=faults time=0\n";
        for (int second = 0; second < 20; ++second)
            text += "f 30 event=clock time=" + std::to_string(second) + "\n";
        Bench bench({test::datasetFrom(text)});
        bench.controller.setCurrentMetric("event:1");
        for (const char* name : {"histogram", "distribution"}) {
            bench.view.showMode(name);
            Bench::settle();
            QVERIFY2(svgOf(*bench.view.picture()).contains("Median 30.00 ns"), name);
        }
        bench.click("statisticsMode");
        const qsizetype row = bench.column("series", "name").split('|').indexOf("clock");
        QCOMPARE(bench.column("series", "median").split('|').value(row), "30.00 ns");
    }

    /// One session has the settings of all five views of older versions, as those wrote them.
    void oldSessionsKeepTheirPlots()
    {
        Bench bench(with(sampled(), {{"ratio.metric", "metric:cpi"},
                                     {"ratio.by", "function"},
                                     {"ratio.count.function", "1"},
                                     {"histogram.metric", "event:1"},
                                     {"histogram.by", "function"},
                                     {"histogram.count.function", "4"},
                                     {"mix.metric", "event:1"},
                                     {"mix.by", "time"},
                                     {"mix.count.time", "2"},
                                     {"counters.metrics", "metric:ipc\nevent:1"},
                                     {"distribution.series", "\tinstructions\t0"},
                                     {"distribution.style", "cumulative"},
                                     {"distribution.bins", "7"},
                                     {"distribution.skip", "1"},
                                     {"distribution.logCounts", "1"},
                                     {"distribution.mean", "0"}}));
        const auto titleOf = [&](const char* name) {
            const bool isKnown = bench.view.showMode(name);
            Bench::settle();
            return isKnown ? bench.title() : QString();
        };
        QCOMPARE(titleOf("ratio"), "cpi per function");
        QCOMPARE(bench.plot().plot().panels.front().y.categories.size(), 1UL);
        QCOMPARE(titleOf("counters"), "ipc, cycles over time");
        QCOMPARE(titleOf("histogram"), "Distribution of cycles");
        QCOMPARE(bench.column("binRows", "count"), "1|0|0|1");
        QCOMPARE(titleOf("mix"), "Instruction mix of cycles over time");
        QCOMPARE(bench.csv().count('\n'), 3);
        QCOMPARE(titleOf("distribution"), "Cumulative distribution of instructions");
        QCOMPARE(bench.csv().count('\n'), 8);
        const QString svg = svgOf(*bench.view.picture());
        QVERIFY(svg.contains("Share at or above"));
        QVERIFY(svg.contains("Values skipped at the start: 1."));
        QVERIFY(!svg.contains("Mean"));
        QCOMPARE(titleOf("flame"), "");

        // A mode's button leads to the choices that the session has.
        const Bench ratio(with(sampled(), {{"ratio.by", "function"}}));
        QCOMPARE(ratio.title(), "ipc per function");
        for (const auto& [word, mode] :
             {std::pair("heat", "*Heat Map"), {"table", "*Statistics"}, {"scatter", "*Scatter"}}) {
            Bench counters(with(counted(), {{"counters.mode", word}}));
            QVERIFY(counters.view.showMode("counters"));
            QVERIFY2(counters.modes().contains(mode), word);
        }
        QVERIFY(!Bench(with(counted(), {{"counters.per", "all"}})).csv().contains("CPU 1"));
        const Bench combined(with(counted(), {{"distribution.perCpu", "0"}}));
        combined.click("histogramMode");
        QCOMPARE(combined.column("series", "count").section('|', 0, 0), "3");
    }

    void aBaselineIsDrawnBesideTheRun()
    {
        const auto run = [](int slow) {
            return test::datasetFrom("slow " + std::to_string(slow) + " time=0\nsame 1000 time=2\nsame 1 time=3.9");
        };
        Bench bench({run(3000)});
        bench.controller.setRuns({{"old", run(1000)}, {"new", bench.controller.dataset()}});
        bench.controller.setBaseline("old");
        Bench::settle();
        QVERIFY2(bench.tipAt(0.01).contains("Baseline: 1000 · change +2000 · 3.00× slower"),
                 qPrintable(bench.tipAt(0.01)));

        bench.choose("by", "function");
        QVERIFY2(bench.tipAt(500, 0).contains("Baseline: 1000 · change +2000 · 3.00× slower"),
                 qPrintable(bench.tipAt(500, 0)));
        const std::vector<Datum>& bars = bench.plot().plot().panels.front().marks.front().data;
        QCOMPARE(bars.at(0).ink, (Ink{Ink::Kind::Diverging, 1}));
        QCOMPARE(bars.at(1).ink, Ink{Ink::Kind::Dim});

        bench.click("histogramMode");
        bench.choose("by", "function");
        QCOMPARE(bench.column("series", "max"), "3000|1001");
        QVERIFY(svgOf(*bench.view.picture()).contains("samples (old)"));
        // Over time the table lists every metric.
        bench.choose("by", "time");
        QCOMPARE(bench.column("series", "name").section('|', 0, 1), "samples|samples (old)");
        QCOMPARE(bench.column("series", "max").section('|', 0, 1), "3000|1000");
        bench.pick(2);
        QCOMPARE(bench.title(), "Distribution of " + bench.column("series", "name").section('|', 1, 1));
    }

    void scatterPlotsAndHeatMapsShowTheChange()
    {
        const auto run = [](int instructions) {
            return test::datasetFrom("f " + std::to_string(instructions) +
                                     " event=instructions time=0 cpu=0\n"
                                     "f 2000 event=cycles time=0 cpu=0\ng 4000 event=instructions time=4 cpu=1\n"
                                     "g 4000 event=cycles time=4 cpu=1");
        };
        Bench bench({run(6000)});
        bench.controller.setRuns(
            {{"old", run(1000)}, {"old", run(1000)}, {"old", run(1000)}, {"new", bench.controller.dataset()}});
        bench.controller.setBaseline("old");
        const Ink better{Ink::Kind::Diverging, -1};
        bench.click("scatterMode");
        QVERIFY2(bench.tipAt(2000, 6000).contains("Baseline: 0.5"), qPrintable(bench.tipAt(2000, 6000)));
        const std::vector<Mark> marks = bench.plot().plot().panels.front().marks;
        QCOMPARE(std::ranges::count(marks.back().data, better, &Datum::ink), 1);
        const Mark& tails = marks.at(marks.size() - 4);
        QCOMPARE(tails.data.at(0).y.low, 1000.0);
        QCOMPARE(tails.data.at(1).y.low, 6000.0);

        bench.click("heatMapMode");
        const Panel& map = bench.plot().plot().panels.front();
        const Mark& strip = map.marks.at(map.marks.size() - 3);
        QCOMPARE(strip.data.front().ink, better);
        QVERIFY(!strip.data.back().ink);
    }

    void aSpikeShowsAmongManyValuesInASmallPicture()
    {
        std::vector<double> values(200'000, 1);
        values[123'457] = 50;
        const Picture picture = pictureOf(
            distributionPlot(std::vector<ValueSeries>{{{"a"}, values}}, {DistributionStyle::Kind::Order}).plot);
        QVERIFY(svgOf(picture).size() < 1'000'000);
        const QImage image = rendered(picture, usualPictureSize);
        int marked = 0;
        for (int x = 0; x < image.width(); ++x) {
            const QColor colour = image.pixelColor(x, image.height() / 4);
            marked += colour.blue() > colour.red() + 40 ? 1 : 0;
        }
        QCOMPARE(marked, 1);
    }

    void extremeValuesAreDrawnWithFiniteCoordinates()
    {
        const std::vector<std::vector<double>> lists{
            {}, {0}, {-1}, {7, 7}, {-1.7e308, 1.7e308}, {5e-324, 1e308}, {1e18, 1e18 + 128}};
        for (const std::vector<double>& values : lists) {
            for (const char* kind : {"bars", "cumulative", "order"}) {
                for (const bool logarithmic : {false, true}) {
                    const DistributionStyle style{DistributionStyle::kindNamed(kind), 0, logarithmic, logarithmic};
                    const QString svg = svgOf(pictureOf(
                        distributionPlot(std::vector<ValueSeries>{{{"a", "ns"}, values}, {{"b", "ns"}, values}}, style)
                            .plot));
                    for (const char* word : {"nan", "inf,", ",inf"})
                        QVERIFY2(!svg.contains(word), kind);
                }
            }
        }
    }
};

QTEST_MAIN(ChartsViewTest)
#include "charts_view_test.moc"
