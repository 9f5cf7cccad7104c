#include "core/align/merger.h"
#include "tests/support/text_profile.h"
#include "widgets/plot/plot_view.h"
#include "widgets/views/balance/balance_view.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QTest>
#include <QTreeView>

using namespace pclens;

namespace {

struct Bench {
    explicit Bench(const std::vector<std::string>& ranks)
    {
        Merger merger;
        for (size_t rank = 0; rank < ranks.size(); ++rank)
            merger.add(test::datasetFrom(ranks[rank]), "<b>" + std::to_string(rank));
        controller.setSession({std::move(merger).finish()});
        view.resize(900, 600);
        view.show();
    }

    [[nodiscard]] QString csv() const { return view.hasCsv() ? QString::fromStdString(view.csv()) : QString(); }
    [[nodiscard]] QString text(const char* label) const { return view.findChild<QLabel*>(label)->text(); }

    Controller controller;
    BalanceView view{controller};
};

} // namespace

class BalanceViewTest : public QObject {
    Q_OBJECT

private slots:
    void followsAndSetsTheSelectionAndTheFilters()
    {
        Bench bench({"even 900\nskewed 100", "even 900\nskewed 100", "even 900\nskewed 400"});
        auto* table = bench.view.findChild<QTreeView*>();
        const QAbstractItemModelTester tester(table->model());
        QTRY_VERIFY(bench.csv().contains("\nskewed,a.out,600,100,200,400,<b>2,1,real\neven,"));

        QTest::keyClick(table, Qt::Key_Down);
        QCOMPARE(bench.controller.selection().name, "skewed");
        QVERIFY(bench.text("summary").startsWith("<b>2 is 100% above the mean."));
        QCOMPARE(bench.view.exports().front().make(), "source,samples\n<b>0,100\n<b>1,100\n<b>2,400\n");

        auto* plot = bench.view.findChild<PlotView*>();
        QTest::mouseClick(plot->viewport(), Qt::LeftButton, {}, plot->placeOf(2).center().toPoint());
        QCOMPARE(bench.controller.selection().filter, "source=\"<b>2\"");
        bench.controller.addFilter(bench.controller.selection().without());
        QTRY_COMPARE(bench.text("summary"), "Each has 100.");

        bench.controller.addFilter({std::nullopt, "", "source=\"*0\""});
        QTRY_VERIFY(bench.text("notice").contains("only one"));
        QVERIFY(!bench.view.hasCsv());
        QVERIFY(!bench.view.picture());
    }

    void oneStragglerShowsAmongMoreMembersThanPixels()
    {
        std::vector<std::string> ranks(1000, "f 1");
        ranks[617] = "f 50";
        const Bench bench(ranks);
        QTRY_VERIFY(bench.view.picture());
        const QImage image = rendered(*bench.view.picture(), {600, 400});
        int tallBars = 0; // Only the straggler is orange.
        for (int x = 0; x < image.width(); ++x) {
            const QColor colour = image.pixelColor(x, 250);
            tallBars += colour.red() > colour.blue() + 100 ? 1 : 0;
        }
        QVERIFY2(tallBars == 1 || tallBars == 2, qPrintable(QString::number(tallBars)));
    }
};

QTEST_MAIN(BalanceViewTest)
#include "balance_view_test.moc"
