#include "core/session/open.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/views/counters/counter_canvas.h"
#include "widgets/views/counters/counters_view.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QTableWidget>
#include <QTest>

using namespace pclens;

namespace {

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

struct Bench {
    explicit Bench(Session session)
    {
        controller.setSession(std::move(session));
        view.resize(900, 600);
        view.show();
    }

    void choose(const char* key, const char* word) const
    {
        auto* choice = view.findChild<QComboBox*>(key);
        choice->setCurrentIndex(choice->findData(word));
        emit choice->activated(choice->currentIndex());
    }

    [[nodiscard]] QString csv() const { return view.hasCsv() ? QString::fromStdString(view.csv()) : QString(); }
    [[nodiscard]] CounterCanvas* canvas() const { return view.findChild<CounterCanvas*>(); }
    [[nodiscard]] QPoint pointOf(const SheetSpot& spot) const
    {
        return canvas()->sheet().boundsOf(spot).center().toPoint();
    }

    Controller controller;
    CountersView view{controller};
};

} // namespace

class CountersViewTest : public QObject {
    Q_OBJECT

private slots:
    void cursorSelectsAndDraggingFilters()
    {
        const Bench bench(counted());
        QTRY_VERIFY(bench.csv().contains("\n1,2,CPU 1,,"));
        QVERIFY(bench.canvas()->tipFor({0, 0}).contains("past the warning level of 10"));
        QTest::mouseClick(bench.canvas(), Qt::LeftButton, {}, bench.pointOf({1, 1}));
        QTest::keyClick(bench.canvas(), Qt::Key_Right);
        QCOMPARE(parsePcFilter(bench.controller.selection().filter).term.low, 2'000'000'000UL);

        QTest::mousePress(bench.canvas(), Qt::LeftButton, {}, bench.pointOf({0, 2}));
        QTest::mouseRelease(bench.canvas(), Qt::LeftButton, {}, bench.pointOf({0, 1}));
        QTRY_VERIFY(!bench.csv().contains("\n0,1,"));
        QCOMPARE(bench.canvas()->charts()->series(0).overall.value, 1000.0 * (4 + 6 + 30) / 3000);
    }

    void choicesAreKeptInTheSession()
    {
        const Bench bench(counted());
        bench.choose("mode", "table");
        bench.choose("per", "all");
        auto* menu = bench.view.findChild<QMenu*>("metrics");
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find(actions, "instructions", &QAction::text))->trigger();

        const Bench again(Session{bench.controller.dataset(), bench.controller.workspace()});
        QTRY_VERIFY(again.csv().contains("\nbranch_mpki,MPKI,3,"));
        QVERIFY(!again.csv().contains("\ninstructions,"));
        const auto* table = again.view.findChild<QTableWidget*>();
        QCOMPARE(table->horizontalHeaderItem(3)->text(), "p50");
        QCOMPARE(table->item(0, 3)->text(), "⚠ 16");
    }

    void picturesNameWhatTheyShow()
    {
        const Bench bench(counted());
        const test::Workshop shop;
        for (const auto& [mode, title] :
             {std::pair("heat", "Heat map"), {"scatter", "Numerators"}, {"time", "Counters over time"}}) {
            bench.choose("mode", mode);
            QTRY_VERIFY(bench.view.picture() && bench.view.picture()->title.startsWith(title));
            savePicture(*bench.view.picture(), shop.path("p.svg"), usualPictureSize);
            const QString svg = QString::fromStdString(shop.read("p.svg"));
            QVERIFY(svg.contains("branch_mpki") && svg.contains("counts.csv") && svg.contains("CPU 1") &&
                    !svg.contains("<image"));
        }
    }

    void scatterSelectsFunctions()
    {
        const Bench bench({test::datasetFrom(
            "f 600 event=instructions\nf 200 event=cycles\ng 10 event=instructions\ng 40 event=cycles")});
        bench.choose("mode", "scatter");
        QTRY_VERIFY(bench.csv().contains("ipc,g,10,40,0.25"));
        QTest::mouseClick(bench.canvas(), Qt::LeftButton, {}, bench.pointOf({0, 1}));
        QCOMPARE(bench.controller.selection().name, "g");
    }
};

QTEST_MAIN(CountersViewTest)
#include "counters_view_test.moc"
