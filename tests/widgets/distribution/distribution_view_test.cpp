#include "tests/core/counters/timings_fixture.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/views/distribution/distribution_canvas.h"
#include "widgets/views/distribution/distribution_picture.h"
#include "widgets/views/distribution/distribution_view.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTest>
#include <QTreeView>

using namespace pclens;

namespace {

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

struct Bench {
    explicit Bench(Session session)
    {
        controller.setSession(std::move(session));
        view.resize(900, 600);
        view.show();
    }

    template <class Widget>
    [[nodiscard]] Widget& the(const char* name) const
    {
        return *view.findChild<Widget*>(name);
    }

    void choose(const char* word) const
    {
        auto& choice = the<QComboBox>("style");
        choice.setCurrentIndex(choice.findData(word));
        emit choice.activated(choice.currentIndex());
    }

    void pick(int row, Qt::KeyboardModifiers keys = {}) const
    {
        const auto& list = the<QTreeView>("series");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, keys, list.visualRect(list.model()->index(row, 0)).center());
    }

    /// The other cells of the row that starts with `first`.
    [[nodiscard]] QString row(const char* table, const QString& first) const
    {
        const QAbstractItemModel& model = *the<QTreeView>(table).model();
        QStringList cells;
        for (const QModelIndex& index : model.match(model.index(0, 0), Qt::DisplayRole, first, 1, Qt::MatchExactly)) {
            for (int column = 1; column < model.columnCount(); ++column)
                cells << index.siblingAtColumn(column).data().toString();
        }
        return cells.join('|');
    }

    [[nodiscard]] QString readOutAt(double value) const
    {
        const PlotArea& area = canvas().sheet().areaOf(0);
        const std::optional<ReadOut> readOut = canvas().sheet().readOutAt({area.xOf(value), area.box.center().y()});
        return readOut ? readOut->heading + ": " + readOut->values.join('|') : QString();
    }

    [[nodiscard]] DistributionCanvas& canvas() const { return the<DistributionCanvas>("canvas"); }
    [[nodiscard]] QString csv() const { return view.hasCsv() ? QString::fromStdString(view.csv()) : QString(); }

    Controller controller;
    DistributionView view{controller};
};

QString svgOf(const Picture& picture)
{
    const test::Workshop shop;
    savePicture(picture, shop.path("p.svg"), usualPictureSize);
    return QString::fromStdString(shop.read("p.svg"));
}

} // namespace

class DistributionViewTest : public QObject {
    Q_OBJECT

private slots:
    void figuresBinsAndReadOutsFollowTheChoices()
    {
        const Bench bench(timed());
        const QAbstractItemModelTester bins(bench.the<QTreeView>("binRows").model());
        const QAbstractItemModelTester list(bench.the<QTreeView>("series").model());
        QTRY_COMPARE(bench.row("figures", "First"), "100");
        QCOMPARE(bench.row("figures", "Max of the rest"), "8");
        QCOMPARE(bench.row("binRows", "17.5"), "8|88.9%");
        QCOMPARE(bench.readOutAt(80), "67 to 100: 1 (11.1%)");

        bench.the<QSpinBox>("skip").setValue(1);
        bench.the<QSpinBox>("bins").setValue(2);
        QTRY_COMPARE(bench.row("figures", "Overall"), "36");
        bench.pick(1, Qt::ControlModifier);
        QTRY_COMPARE(bench.row("figures", "Median"), "4.500|2");
        QCOMPARE(bench.row("binRows", "3"), "4|50.0%|3|100%");

        bench.choose("cumulative");
        QTRY_VERIFY(bench.readOutAt(2.5).endsWith("or less: 2 (25.0%)|2 (66.7%)"));
        bench.choose("order");
        QTRY_COMPARE(bench.readOutAt(6), "Value 6: 5|–");
        QVERIFY(bench.csv().startsWith("series,unit,number,value\nslow,,2,1\n"));
        QVERIFY(QString::fromStdString(bench.view.exports().front().make()).contains("\nslow,,8,"));

        bench.the<QSpinBox>("skip").setValue(9);
        QTRY_VERIFY(bench.the<QLabel>("notice").text().contains("skipped"));
    }

    void choicesAreKeptInTheSession()
    {
        const Bench bench(timed());
        QTRY_VERIFY(bench.view.hasCsv());
        bench.pick(1);
        bench.choose("cumulative");
        bench.the<QCheckBox>("logValues").click();
        bench.the<QAction>("median").trigger();

        const Bench again(Session{bench.controller.dataset(), bench.controller.workspace()});
        QTRY_VERIFY(again.view.picture());
        const QString svg = svgOf(*again.view.picture());
        QVERIFY(svg.contains("Cumulative distribution of &lt;b&gt;=fast") && svg.contains("times.csv"));
        QVERIFY(svg.contains("leaves out: 1.") && svg.contains("Mean 1.5") && !svg.contains("Median"));
    }

    void filtersAndSearchNarrowTheList()
    {
        Bench bench(timed());
        QTRY_COMPARE(bench.row("series", "slow"), "9|136");
        bench.controller.setSearch("FAST");
        QCOMPARE(bench.row("series", "slow"), "");
        QCOMPARE(bench.row("figures", "Count"), "9");
        bench.controller.addFilter({{}, "", "not function=\"slow\""});
        QTRY_COMPARE(bench.row("figures", "Count"), "4");
    }

    void zoomingGivesFinerBins()
    {
        const Bench bench(timed());
        QTRY_VERIFY(bench.view.hasCsv());
        const QString whole = bench.csv();
        for (int i = 0; i < 6; ++i)
            QTest::keyClick(&bench.canvas(), Qt::Key_Plus);
        for (int i = 0; i < 60; ++i)
            QTest::keyClick(&bench.canvas(), Qt::Key_Left);
        QCOMPARE(bench.readOutAt(2), "1 to 5: 4 (44.4%)");
        QVERIFY(svgOf(*bench.view.picture()).contains("Zoomed in"));
        QTest::keyClick(&bench.canvas(), Qt::Key_Home);
        QCOMPARE(bench.csv(), whole);
    }

    void profilesGiveTimeSlices()
    {
        const Bench bench({test::datasetFrom("f 9 time=0\nf 1 time=1.2\nf 3 time=3.9")});
        QTRY_COMPARE(bench.row("figures", "Overall"), "13");
        QCOMPARE(bench.row("figures", "First"), "9");
        const Bench timeless({test::datasetFrom("f 9")});
        QTRY_VERIFY(timeless.the<QLabel>("notice").text().contains("perf record -T"));
    }

    void aSpikeShowsAmongManyValuesInASmallPicture()
    {
        std::vector<double> values(200'000, 1);
        values[123'457] = 50;
        const Picture picture =
            pictureOf(chartOfValues("", {{"a", values}}, {DistributionStyle::Kind::Order}), "t", {});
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
                    const QString svg = svgOf(
                        pictureOf(chartOfValues("ns", {{"a", values}, {"b", values}},
                                                {DistributionStyle::kindNamed(kind), 0, logarithmic, logarithmic}),
                                  "t", {}));
                    QVERIFY2(!svg.contains("nan") && !svg.contains("inf,") && !svg.contains(",inf"), kind);
                }
            }
        }
    }
};

QTEST_MAIN(DistributionViewTest)
#include "distribution_view_test.moc"
