#include "core/align/merger.h"
#include "tests/support/text_profile.h"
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

        auto* canvas = bench.view.findChild<QWidget*>("canvas");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, {canvas->width() * 55 / 100, canvas->height() / 2});
        QCOMPARE(bench.controller.selection().filter, "source=\"<b>2\"");
        bench.controller.addFilter(bench.controller.selection().without());
        QTRY_COMPARE(bench.text("summary"), "Each has 100.");

        bench.controller.addFilter({std::nullopt, "", "source=\"*0\""});
        QTRY_VERIFY(bench.text("notice").contains("only one"));
        QVERIFY(!bench.view.hasCsv() && !bench.view.picture());
    }

    void oneStragglerShowsAmongMoreMembersThanPixels()
    {
        std::vector<std::string> ranks(1000, "f 1");
        ranks[617] = "f 50";
        const Bench bench(ranks);
        QTRY_VERIFY(bench.view.picture());
        const QImage image = rendered(*bench.view.picture(), {600, 400});
        int tallBars = 0;
        for (int x = 80; x < 380; ++x)
            tallBars += image.pixelColor(x, 250) != Qt::white ? 1 : 0;
        QVERIFY(tallBars == 1 || tallBars == 2);
    }
};

QTEST_MAIN(BalanceViewTest)
#include "balance_view_test.moc"
