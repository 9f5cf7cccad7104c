#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/compare/compare_view.h"
#include "widgets/compare/comparison_table.h"
#include "widgets/compare/runs_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>
#include <QXmlStreamReader>

using namespace pclens;

namespace {

void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    QTRY_VERIFY_WITH_TIMEOUT(BackgroundJob::allIdle(), 60'000);
    QCoreApplication::processEvents();
}

struct Bench {
    Bench()
    {
        controller.setSession({test::datasetFrom("main;hot 500\nmain;steady 300\nmain;<b>gone</b> 2")});
        view.resize(900, 600);
        view.show();
        settle();
    }

    void addSlowerRun()
    {
        controller.setRuns(
            {{"before", controller.dataset()}, {"after", test::datasetFrom("main;hot 1000\nmain;steady 310")}});
        settle();
    }

    void choose(const char* name, const QString& text) const
    {
        auto* choice = view.findChild<QComboBox*>(name);
        choice->setCurrentIndex(choice->findText(text));
        emit choice->activated(choice->currentIndex());
        settle();
    }

    void press(const char* name) const
    {
        view.findChild<QPushButton*>(name)->click();
        settle();
    }

    [[nodiscard]] ComparisonModel& model() const { return view.findChild<ComparisonTable*>("rows")->model(); }
    [[nodiscard]] QString label(const char* name) const { return view.findChild<QLabel*>(name)->text(); }

    [[nodiscard]] int columnOf(const QString& heading) const
    {
        int column = 0;
        while (column < model().columnCount() && model().headerData(column, Qt::Horizontal, Qt::DisplayRole) != heading)
            ++column;
        return column;
    }

    [[nodiscard]] QStringList cells(const QString& heading) const
    {
        QStringList texts;
        for (int row = 0; row < model().rowCount(); ++row)
            texts << model().index(row, columnOf(heading)).data().toString();
        return texts;
    }

    [[nodiscard]] QStringList labels() const
    {
        QStringList all;
        for (const LabelledRun& run : controller.runs())
            all << QString::fromStdString(run.label);
        return all;
    }

    Controller controller;
    CompareView view{controller};
};

/// The texts of an SVG drawing; nothing if it is not well-formed.
QStringList textsOf(const QString& svg)
{
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText();
    }
    return reader.hasError() ? QStringList() : texts;
}

} // namespace

class CompareViewTest : public QObject {
    Q_OBJECT

private slots:
    void runsAreAddedRelabelledReorderedAndRemoved()
    {
        const Bench bench;
        QVERIFY(bench.label("notice").startsWith("Add a run") && !bench.view.hasCsv());
        const test::Workshop workshop;
        const QString file = QString::fromStdString(workshop.write("new.folded", "main;hot 999\nmain;steady 301\n"));
        bench.view.findChild<RunsPanel*>()->addFiles({file, file + ".missing", file});
        settle();
        settle();
        QCOMPARE(bench.labels().mid(1), (QStringList{"new.folded", "new.folded 2"}));
        QCOMPARE(bench.controller.runs()[0].dataset.profile, bench.controller.dataset().profile);
        QVERIFY(bench.label("failure").contains("new.folded.missing"));
        QCOMPARE(bench.model().rowAt(1)->verdict, Verdict::Slower);

        bench.press("remove");
        bench.view.findChild<QTreeWidget*>()->currentItem()->setText(0, "new");
        QTRY_COMPARE(bench.labels().mid(1), QStringList{"new"});
        bench.press("up");
        QCOMPARE(bench.labels().front(), "new");
        QCOMPARE(bench.model().rowAt(1)->verdict, Verdict::Faster);
    }

    void theTableSortsAndSearches()
    {
        Bench bench;
        const QAbstractItemModelTester tester(&bench.model());
        bench.addSlowerRun();
        QCOMPARE(bench.cells("name"), (QStringList{"[total]", "hot", "steady", "<b>gone</b>"}));
        QCOMPARE(bench.cells("verdict"), (QStringList{"slower", "slower", "same", "removed (within noise)"}));
        QCOMPARE(bench.model().headerData(bench.columnOf("value"), Qt::Horizontal, ComparisonModel::groupRole),
                 "before");
        QVERIFY(bench.model().index(1, 0).data(Qt::BackgroundRole).isValid());
        QVERIFY(!bench.model().index(2, 0).data(Qt::BackgroundRole).isValid());
        QVERIFY(bench.model().index(3, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;gone"));
        QVERIFY(bench.label("summary").contains("one run cannot show run-to-run noise"));

        bench.model().sort(bench.columnOf("ratio"), Qt::AscendingOrder);
        QCOMPARE(bench.cells("ratio"), (QStringList{"1.63×", "1.03×", "2.00×", "–"}));
        bench.controller.setSearch("STEA");
        QCOMPARE(bench.cells("name"), (QStringList{"[total]", "steady"}));
    }

    void choicesChangeTheVerdictsAndAreKept()
    {
        Bench bench;
        bench.addSlowerRun();
        bench.view.findChild<QDoubleSpinBox*>()->setValue(2.5);
        bench.choose("by", "Module");
        QCOMPARE(bench.cells("verdict"), (QStringList{"same", "same"}));

        Bench reopened;
        reopened.controller.setSession({bench.controller.dataset(), bench.controller.workspace()});
        reopened.addSlowerRun();
        QCOMPARE(reopened.view.csv(), bench.view.csv());
    }

    void onlyFiltersThatHoldAcrossRunsApply()
    {
        Bench bench;
        bench.controller.setFilters({{{}, "just steady", "function=\"steady\""}, {{}, "thread 7", "thread=\"7\""}});
        bench.addSlowerRun();
        QCOMPARE(bench.cells("change"), (QStringList{"+10", "+10"}));
        QVERIFY(bench.label("summary").contains("on every run: just steady."));
        QVERIFY(bench.label("summary").endsWith("one run: thread 7."));
    }

    void eachChartIsExported()
    {
        Bench bench;
        bench.addSlowerRun();
        bench.choose("show", "Histograms");
        QVERIFY(!bench.view.picture());
        QVERIFY(bench.view.findChild<QWidget*>("chart")->accessibleName().contains("several values"));

        bench.choose("show", "Flame graph");
        QVERIFY(bench.view.picture()->title.startsWith("Differential flame graph"));
        const QString page = QString::fromStdString(bench.view.exports().at(1).make());
        QVERIFY(!page.contains("<b>gone") && !page.contains("src=") && !page.contains("href="));
        const auto drawingAt = [&](qsizetype start) {
            return textsOf(page.mid(start, page.indexOf("</svg>", start) + 6 - start));
        };
        QVERIFY(drawingAt(page.indexOf("<svg")).contains("<b>gone</b>"));
        QVERIFY(drawingAt(page.lastIndexOf("<svg")).contains("hot  +500"));

        std::vector<LabelledRun> runs = bench.controller.runs();
        runs.push_back({"after", test::datasetFrom("main;hot 1040\nmain;steady 290")});
        bench.controller.setRuns(runs);
        bench.choose("show", "Histograms");
        settle();
        QCOMPARE(bench.view.picture()->title, "samples of hot");
    }
};

QTEST_MAIN(CompareViewTest)
#include "compare_view_test.moc"
