#include "core/analysis/chart.h"
#include "widgets/common/colours.h"
#include "widgets/plot/mix_bar.h"

#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QXmlStreamReader>

using namespace pclens;

namespace {

/// Three bars of 4, 2 and 1 ms, which are the items 0 to 2.
Plot bars()
{
    Mark mark{.shape = Mark::Shape::Boxes, .name = {"measured"}};
    for (double row = 0; const double value : {4e6, 2e6, 1e6}) {
        mark.data.push_back({.x = {0, value},
                             .y = {row - 0.35, row + 0.35},
                             .error = Interval{0.9 * value, 1.1 * value},
                             .item = static_cast<PlotItem>(row)});
        ++row;
    }
    return {.title = {"Time by function"},
            .subtitles = {{"run.data"}},
            .panels = {{.x = {.title = {"time"}, .unit = "ns"},
                        .y = {.kind = Scale::Kind::Categories,
                              .categories = {"solve", "<b>load", "free"},
                              .reversed = true,
                              .remarks = {{"most"}, {"less"}, {"least"}}},
                        .marks = {mark}}},
            .describe = [](PlotItem item) { return std::vector<Message>{{"<%1>", {std::to_string(item)}}, {"more"}}; }};
}

/// A root, item 0, under a narrow frame, 1, and a wide one, 2, on which the others stand one upon another.
Plot flame(int depth)
{
    Mark mark{.shape = Mark::Shape::Boxes, .ink = {Ink::Kind::Warm}};
    mark.data = {{.x = {0, 1}, .y = {0, 1}, .item = 0, .label = "all"},
                 {.x = {0, 0.2}, .y = {1, 2}, .item = 1, .label = "narrow\n20%"}};
    for (int level = 1; level < depth; ++level)
        mark.data.push_back({.x = {0.2, 1},
                             .y = {level + 0.0, level + 1.0},
                             .item = static_cast<PlotItem>(level) + 1,
                             .label = "level" + std::to_string(level)});
    return {.panels = {{.x = {.kind = Scale::Kind::Hidden},
                        .y = {.kind = Scale::Kind::Hidden, .mostLines = 1},
                        .marks = {mark}}},
            .leastLines = depth};
}

/// Two panels over 0 to 100, and one over something else.
Plot curves()
{
    Mark mark{.name = {"ipc"}};
    for (int i = 0; i <= 100; ++i) {
        const double y = 2 + std::sin(i / 9.0);
        mark.data.push_back({.x = {i + 0.0, i + 0.0},
                             .y = {y, y},
                             .error = Interval{y - 0.2, y + 0.2},
                             .item = static_cast<PlotItem>(i)});
    }
    const Panel panel{.title = {"A curve"}, .x = {.range = Interval{0, 100}}, .marks = {mark}};
    Plot plot{.panels = {panel, panel, panel}};
    plot.panels[1].marks[0].shape = Mark::Shape::Steps;
    plot.panels[2].x.unit = "bytes";
    return plot;
}

struct Shown : PlotView {
    explicit Shown(Plot plot)
    {
        setPlot(std::move(plot));
        resize(800, 500);
        show();
        grab();
    }

    void turnWheel(QPointF point, int steps)
    {
        QWheelEvent event(point, point, {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewport(), &event);
    }

    void drag(QPoint from, QPoint to)
    {
        QTest::mousePress(viewport(), Qt::LeftButton, {}, from);
        QTest::mouseRelease(viewport(), Qt::LeftButton, {}, to);
    }

    [[nodiscard]] QPoint pointAt(double x) const
    {
        return QPointF(panels()[0].x.pixelOf(x), panels()[0].area.center().y()).toPoint();
    }
};

QStringList textsIn(const QByteArray& svg)
{
    QStringList texts;
    for (QXmlStreamReader reader(svg); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText();
    }
    return texts;
}

} // namespace

class PlotViewTest : public QObject {
    Q_OBJECT

private slots:
    void barsAreAsLongAsTheirValues()
    {
        const QImage image = rendered(pictureOf(bars()), {1200, 700});
        std::vector<int> lengths;
        for (int y = 100, before = 0; y < image.height(); ++y) {
            int length = 0;
            for (int x = 0; x < image.width(); ++x)
                length += image.pixelColor(x, y) == seriesColour(0) ? 1 : 0;
            if (before == 0 && length > 50)
                lengths.push_back(length);
            before = length;
        }
        QCOMPARE(lengths.size(), 3U);
        QVERIFY(std::abs(lengths[0] - 2 * lengths[1]) <= 4);
        QVERIFY(std::abs(lengths[0] - 4 * lengths[2]) <= 8);
    }

    void svgHasTextAndNoBitmaps()
    {
        const QByteArray svg = svgOf(pictureOf(bars()), usualPictureSize);
        QVERIFY(!svg.contains("<image"));
        for (const char* text : {"Time by function", "run.data", "measured", "<b>load", "least", "time", "2 ms"})
            QVERIFY2(textsIn(svg).contains(text), text);
    }

    void clicksAndKeysPickItems()
    {
        Shown view(bars());
        const QSignalSpy picked(&view, &PlotView::itemPicked);
        const QSignalSpy activated(&view, &PlotView::itemActivated);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.placeOf(1).center().toPoint());
        QCOMPARE(view.currentItem(), 1U);
        QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(view.currentItem(), 2U);
        QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(picked.size(), 2);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(activated.at(0).at(0).toULongLong(), 2U);
        QVERIFY(view.accessibleDescription().startsWith("<2>"));
        QVERIFY(view.tipOf(2).contains("<b>&lt;2&gt;</b><br>more"));
        QCOMPARE(view.itemAt({10, view.placeOf(0).center().y()}), 0U); // its name
    }

    void alikePanelsZoomAndPanTogether()
    {
        Shown view(curves());
        view.turnWheel(view.pointAt(50), 1);
        QVERIFY(std::abs(view.xRange().low - 10) < 0.1);
        QVERIFY(std::abs(view.xRange().high - 90) < 0.1);
        QCOMPARE(view.xRange(1).low, view.xRange().low);
        QCOMPARE(view.xRange(2).low, 0.0);
        view.drag(view.pointAt(50), view.pointAt(55));
        QVERIFY(std::abs(view.xRange(1).low - 5) < 0.3);
        view.drag(view.pointAt(20), view.pointAt(80));
        QCOMPARE(view.xRange().low, 0.0);

        view.setPlot(curves(), PlotView::Zoom::Keep);
        QVERIFY(view.isZoomed());
        QTest::keyClick(&view, Qt::Key_0);
        QVERIFY(!view.isZoomed());
        QTest::keyClick(&view, Qt::Key_Plus);
        QVERIFY(view.isZoomed());
        view.setPlot(bars(), PlotView::Zoom::Keep);
        QVERIFY(!view.isZoomed());
    }

    void detailIsMadeForWhatIsInSight()
    {
        Plot plot = curves();
        Interval asked;
        plot.panels[0].detail = [&](Interval x, int /*pixels*/) {
            asked = x;
            return std::vector<Mark>{
                {.shape = Mark::Shape::Points, .data = {{.x = {25, 25}, .y = {9, 9}, .item = 777}}}};
        };
        Shown view(plot);
        view.setXRange(Interval{20, 30});
        QCOMPARE(view.itemAt(view.placeOf(777).center()), 777U);
        QCOMPARE(asked.low, 20.0);
        QCOMPARE(asked.high, 30.0);
    }

    void draggingPicksAStretchWhereThatIsWanted()
    {
        Shown view(curves());
        view.setPicksStretches(true);
        Interval picked;
        connect(&view, &PlotView::stretchPicked, this, [&](Interval x) { picked = x; });
        view.drag(view.pointAt(60), view.pointAt(30));
        QCOMPARE(qRound(picked.low), 30);
        QCOMPARE(qRound(picked.high), 60);
    }

    void tallPlotsScrollToTheCurrentItem()
    {
        Shown view(flame(100));
        QVERIFY(view.verticalScrollBar()->maximum() > 0);
        QVERIFY(view.viewport()->rect().contains(view.placeOf(0).toRect()));
        QTest::keyClick(&view, Qt::Key_Up);
        QTest::keyClick(&view, Qt::Key_Up);
        QCOMPARE(view.currentItem(), 2U); // the wider one
        QTest::keyClick(&view, Qt::Key_Left);
        QCOMPARE(view.currentItem(), 1U);
        view.setCurrentItem(100);
        QCOMPARE(view.itemAt(view.placeOf(100).center()), 100U);

        const Picture picture = pictureOf(flame(100));
        QVERIFY(textsIn(svgOf(picture, {1200, picture.leastHeight})).contains("level99"));
        const QStringList texts = textsIn(svgOf(picture, usualPictureSize));
        const int leftOut = texts.filter("Rows that do not fit").value(0).section(' ', -1).toInt();
        // The first row is "all", and the last in sight may be cut and still have its label.
        QVERIFY(texts.contains(QString("level%1").arg(99 - leftOut)));
        QVERIFY(!texts.contains(QString("level%1").arg(101 - leftOut)));
    }

    void textGrowsWithThePictureAndWraps()
    {
        Plot plot = bars();
        plot.subtitles = {{"%1", {QString("word ").repeated(50).toStdString() + "end"}}};
        const Picture picture = pictureOf(plot);
        QVERIFY(!textsIn(svgOf(picture, usualPictureSize)).filter("word end").isEmpty());
        QCOMPARE(textsIn(svgOf(picture, 4 * usualPictureSize)), textsIn(svgOf(picture, usualPictureSize)));
        QVERIFY(!textsIn(svgOf(picture, {200, 200})).filter(" ms").isEmpty());
        QCOMPARE(rendered(picture, {16'000, 8000}, 0.05).size(), QSize(800, 400));
    }

    void theMixFiltersByItsBarItsLegendAndTheKeys()
    {
        Mix mix;
        mix.kinds.resize(mixKinds().size());
        mix.kinds[3].share = 0.25;
        mix.kinds[4].share = 0.75;
        MixBar bar;
        bar.resize(400, 50);
        bar.show();
        bar.setMix(mix);
        const QSignalSpy clicked(&bar, &MixBar::kindClicked);
        const int y = bar.placeOf(3).center().toPoint().y();
        QTest::mouseClick(bar.viewport(), Qt::LeftButton, {}, {280, y});
        QTest::mouseClick(bar.viewport(), Qt::LeftButton, {}, {320, y});
        QTest::mouseClick(bar.viewport(), Qt::LeftButton, {}, {20, bar.fontMetrics().height() / 2 + 3});
        QTest::keyClick(&bar, Qt::Key_Right);
        QTest::keyClick(&bar, Qt::Key_Return);
        QList<qulonglong> kinds;
        for (const QVariantList& arguments : clicked)
            kinds << arguments.front().toULongLong();
        QCOMPARE(kinds, (QList<qulonglong>{4, 3, 4, 3}));
    }

    void oddValuesAreDrawn()
    {
        constexpr double huge = std::numeric_limits<double>::max();
        for (const Scale::Kind kind : {Scale::Kind::Linear, Scale::Kind::Logarithmic}) {
            for (const Interval ends : {Interval{0, 0}, {-huge, huge}, {1e-320, 2e-320}, {NAN, NAN}, unbounded}) {
                Plot plot{.title = {"odd"}, .panels = {{.x = {.kind = kind}, .y = {.kind = kind}}}};
                for (const Mark::Shape shape : {Mark::Shape::Line, Mark::Shape::Steps, Mark::Shape::Points,
                                                Mark::Shape::Boxes, Mark::Shape::Arrows})
                    plot.panels[0].marks.push_back({.shape = shape, .data = {{.x = ends, .y = ends, .error = ends}}});
                const QByteArray svg = svgOf(pictureOf(plot), {200, 200});
                QVERIFY(textsIn(svg).contains("odd"));
                QVERIFY(!svg.contains("nan"));
            }
        }
    }
};

QTEST_MAIN(PlotViewTest)
#include "plot_view_test.moc"
