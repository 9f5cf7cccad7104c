#include "core/session/open.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/sheet_view.h"
#include "widgets/views/compare/compare_view.h"
#include "widgets/views/compare/runs_panel.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFile>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QSignalSpy>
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

    /// The second is the open profile.
    void open(const Dataset& before, const Dataset& after)
    {
        controller.setSession({after, {}, {}, {{"before", before}, {"after", after}}});
        settle();
    }

    void open(const std::string& before, const std::string& after)
    {
        open(test::datasetFrom(before), test::datasetFrom(after));
    }

    [[nodiscard]] SheetView& names() const { return *view.findChild<SheetView*>("rows"); }
    [[nodiscard]] PlotView& chart() const { return *view.findChild<PlotView*>("chart"); }

    /// Clicks the bar or the frame whose tooltip starts with `name`.
    void clickInChart(const std::string& name, bool twice = false) const
    {
        for (const ItemPlace& spot : chart().panels().front().items()) {
            if (chart().plot().describe(spot.item).front().text() != name)
                continue;
            QTest::mouseClick(chart().viewport(), Qt::LeftButton, {}, spot.place.center().toPoint());
            if (twice)
                QTest::mouseDClick(chart().viewport(), Qt::LeftButton, {}, spot.place.center().toPoint());
            settle();
            return;
        }
        QFAIL("the chart has no such item");
    }

    void click(const QString& name, bool twice = false) const
    {
        const QPoint point =
            names().visualRect(model().index(static_cast<int>(cells("name").indexOf(name)), 0)).center();
        QTest::mouseClick(names().viewport(), Qt::LeftButton, {}, point);
        if (twice)
            QTest::mouseDClick(names().viewport(), Qt::LeftButton, {}, point);
        settle();
    }

    void type(Qt::Key key)
    {
        view.activateWindow();
        names().setFocus();
        QTRY_VERIFY(names().hasFocus());
        QTest::keyClick(&names(), key);
        settle();
    }

    [[nodiscard]] QString metric() const { return view.findChild<QComboBox*>("metric")->currentText(); }

    void choose(const char* name, const QString& text) const
    {
        auto* choice = view.findChild<QComboBox*>(name);
        choice->setCurrentIndex(choice->findText(text));
        emit choice->activated(choice->currentIndex());
        settle();
    }

    void press(const char* name) const
    {
        view.findChild<QAbstractButton*>(name)->click();
        settle();
    }

    [[nodiscard]] QAbstractItemModel& model() const { return *names().model(); }
    [[nodiscard]] Change changeAt(int row) const
    {
        const SheetModel& sheets = names().sheetModel();
        return std::get<Change>(
            sheets.sheet().cell(sheets.rowOf(sheets.index(row, 0)), static_cast<size_t>(columnOf("verdict"))));
    }
    [[nodiscard]] QString label(const char* name) const { return view.findChild<QLabel*>(name)->text(); }

    [[nodiscard]] int columnOf(const QString& heading) const
    {
        int column = 0;
        while (column < model().columnCount() &&
               model().headerData(column, Qt::Horizontal).toString().section('\n', -1) != heading)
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

Dataset read(const std::string& path)
{
    Progress progress;
    return Input(path, {}, progress).resolve({}, progress);
}

} // namespace

class CompareViewTest : public QObject {
    Q_OBJECT

private slots:
    void theInputsDefaultEventIsCurrentAndCompared()
    {
        test::TextProfile text("main;often 90 event=contentions\nmain;long 2 event=delay period=60");
        text.profile.defaultEvent = EventId(1);
        Bench bench;
        bench.open(text.dataset(), text.dataset());
        QCOMPARE(bench.controller.currentMetric().name, "delay");
        QCOMPARE(bench.metric(), "delay");
        QVERIFY(bench.cells("name").contains("long") && !bench.cells("name").contains("often"));
    }

    void aTinyRatioIsNoTagInItsTip()
    {
        Bench bench;
        bench.open("main;f 2000\nmain;g 300", "main;f 5\nmain;g 300");
        const QModelIndex row = bench.model().index(static_cast<int>(bench.cells("name").indexOf("f")), 0);
        const QString tip = row.data(Qt::ToolTipRole).toString();
        QVERIFY2(tip.contains("&lt;0.01") && !tip.contains("<0.01"), qPrintable(tip));
    }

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
        QCOMPARE(bench.changeAt(1).verdict, Verdict::Slower);

        bench.press("remove");
        bench.view.findChild<QTreeWidget*>()->currentItem()->setText(0, "new");
        QTRY_COMPARE(bench.labels().mid(1), QStringList{"new"});
        bench.press("up");
        QCOMPARE(bench.labels().front(), "new");
        QCOMPARE(bench.changeAt(1).verdict, Verdict::Faster);
    }

    void workIsGivenInTheListOfRuns()
    {
        Bench bench;
        bench.addSlowerRun();
        for (const int run : {0, 1}) {
            auto* list = bench.view.findChild<RunsPanel*>()->findChild<QTreeWidget*>();
            list->setCurrentItem(list->topLevelItem(run));
            bench.press("work");
            auto* dialog = bench.view.findChildren<QInputDialog*>().back();
            dialog->setTextValue(run == 0 ? "2" : "10");
            dialog->accept();
            settle();
            settle();
            QCOMPARE(bench.label("headline").contains("different amounts of work"), run == 0);
        }
        QVERIFY2(bench.label("headline").contains("401 → 131 per unit of work"), qPrintable(bench.label("headline")));
    }

    void theTableSortsAndSearches()
    {
        Bench bench;
        const QAbstractItemModelTester tester(&bench.model());
        bench.addSlowerRun();
        QCOMPARE(bench.cells("name"), (QStringList{"[total]", "hot", "steady", "<b>gone</b>"}));
        QCOMPARE(bench.cells("verdict"),
                 (QStringList{"1.63× slower", "2.00× slower", "no clear change", "removed (within noise)"}));
        QCOMPARE(bench.model().headerData(bench.columnOf("self"), Qt::Horizontal), "before\nself");
        QVERIFY(bench.model().index(1, bench.columnOf("verdict")).data(Qt::BackgroundRole).isValid());
        QVERIFY(!bench.model().index(2, bench.columnOf("verdict")).data(Qt::BackgroundRole).isValid());
        QVERIFY(bench.model().index(3, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;gone"));
        QCOMPARE(bench.label("headline"), "after is 1.63× slower than before in this run: 802 → 1310");
        QVERIFY(bench.label("summary").contains("how the other functions moved"));

        bench.names().setSort("+ratio");
        settle();
        QCOMPARE(bench.cells("ratio"), (QStringList{"1.63×", "1.03×", "2.00×", ""}));
        bench.controller.setSearch("STEA");
        settle();
        QCOMPARE(bench.cells("name"), (QStringList{"[total]", "steady"}));
    }

    void choicesChangeTheVerdictsAndAreKept()
    {
        Bench bench;
        bench.addSlowerRun();
        bench.view.findChild<QDoubleSpinBox*>()->setValue(2.5);
        bench.choose("by", "Module");
        QCOMPARE(bench.cells("verdict"), (QStringList{"slower, under 2.5×", "slower, under 2.5×"}));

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
        QVERIFY(bench.label("mismatch").startsWith("Not applied here: thread 7."));
        QVERIFY(bench.view.findChild<QLabel*>("mismatch")->isVisible());
        bench.controller.setFilters({});
        settle();
        QVERIFY(!bench.view.findChild<QLabel*>("mismatch")->isVisible());
    }

    void onlySureChangesAreTintedByDirection()
    {
        Bench bench;
        bench.open("up 500\ndown 900\nthin 4", "up 5000\ndown 90\nnew 300\nthin 8");
        QCOMPARE(bench.cells("name"), (QStringList{"[total]", "up", "down", "new", "thin"}));
        const auto tintOf = [&](int row) {
            return bench.model().index(row, bench.columnOf("verdict")).data(Qt::BackgroundRole).value<QColor>();
        };
        QVERIFY(tintOf(1).red() > tintOf(1).blue() && tintOf(2).red() < tintOf(2).blue());
        QCOMPARE(tintOf(3), tintOf(1));
        QVERIFY(!tintOf(4).isValid());
    }

    void theOlderFileIsTheBaselineUntilSwapped()
    {
        const test::Workshop workshop;
        QFile older(QString::fromStdString(workshop.write("old.folded", "f 1001\ng 900\n")));
        QVERIFY(older.open(QFile::Append));
        QVERIFY(older.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        Bench bench;
        bench.controller.setSession({read(workshop.write("new.folded", "f 501\ng 901\n"))});
        QVERIFY(bench.view.findChild<QAbstractButton*>("addRuns")->isEnabled());
        bench.view.findChild<RunsPanel*>()->addFiles({older.fileName()});
        settle();
        settle();
        QCOMPARE(bench.labels(), (QStringList{"old.folded", "new.folded"}));
        QCOMPARE(bench.changeAt(1).verdict, Verdict::Faster);

        std::vector<LabelledRun> runs = bench.controller.runs();
        runs.insert(runs.begin() + 1, {{"middle", runs[0].dataset}, runs[0]});
        bench.controller.setRuns(runs);
        settle();
        bench.press("swap");
        QCOMPARE(bench.labels(), (QStringList{"new.folded", "middle", "old.folded", "old.folded"}));
        QCOMPARE(bench.cells("change").at(1), "+500");
    }

    void aClickSelectsTheRowInTheOpenProfile()
    {
        Bench bench;
        bench.open("old!f 500\nold!g 9\nold!gone 90", "new!f.isra.0 900\nnew!g 9");
        bench.click("f");
        QCOMPARE(bench.controller.selection().name, "f.isra.0");
        QCOMPARE(bench.controller.selection().module, "new");
        bench.click("gone");
        QVERIFY(!bench.controller.selection());
    }

    void aFunctionLeadsToItsLinesAndBack()
    {
        const test::Workshop workshop;
        const std::string file = workshop.write("a.c", "int f() {\n    return slow();\n}\n");
        Bench bench;
        bench.open("old!f 100 line=" + file + ":1\nold!f 400 line=" + file + ":2\nold!g 700",
                   "new!f 110 line=" + file + ":1\nnew!f 900 line=" + file + ":2\nnew!g 700");
        bench.click("f", true);
        QCOMPARE(bench.cells("name"), (QStringList{"[total]", "a.c:2", "a.c:1"}));
        QCOMPARE(bench.cells("change"), (QStringList{"+510", "+500", "+10"}));
        QCOMPARE(bench.model().index(1, 0).data(SheetModel::RemarkRole), "return slow();");
        QCOMPARE(bench.label("within"), "The lines of f");
        bench.press("swap");
        QCOMPARE(bench.cells("change"), (QStringList{"−510", "−500", "−10"}));

        const QSignalSpy showsCode(&bench.controller, &Controller::detailRequested);
        bench.click("a.c:2", true);
        QCOMPARE(showsCode.count(), 1);
        QCOMPARE(bench.controller.selection().name, file + ":2");

        bench.press("allFunctions");
        QCOMPARE(bench.names().currentIndex().data(), "f");
        QVERIFY(!bench.view.findChild<QWidget*>("allFunctions")->isVisible());
        bench.type(Qt::Key_Return);
        QVERIFY(bench.cells("name").contains("a.c:2"));
        bench.type(Qt::Key_Escape);
        QVERIFY(bench.cells("name").contains("g"));
    }

    void barsAndFramesLeadToTheirFunctions()
    {
        Bench bench;
        bench.open("main;f 100 line=a.c:1\nmain;gone 400", "main;f 900 line=a.c:1\nmain;g 300");
        for (const char* show : {"Largest changes", "Flame graph"}) {
            bench.choose("show", show);
            bench.clickInChart("g");
            QCOMPARE(bench.controller.selection().name, "g");
            bench.clickInChart("gone");
            QVERIFY(!bench.controller.selection());
            bench.clickInChart("f", true);
            QVERIFY(bench.cells("name").contains("a.c:1"));
            bench.press("allFunctions");
        }
    }

    void runsThatTheCommandLineSavesKeepTheirSource()
    {
        const test::Workshop workshop;
        const Dataset run = test::datasetFrom("f 9 line=" + workshop.write("a.c", "work();\n") + ":1");
        Progress progress;
        saveSession({run}, workshop.path("bare.pclens"), progress);
        workshop.run({PCLENS_PROGRAM, "compare", "a=bare.pclens", "b=bare.pclens", "--save", "runs.pclens"});
        workshop.run({"rm", "a.c"});
        workshop.run({PCLENS_PROGRAM, "compare", "a=bare.pclens", "b=runs.pclens", "--save", "again.pclens"});
        for (const char* name : {"runs.pclens", "again.pclens"}) {
            const Input input(workshop.path(name), {}, progress);
            QCOMPARE(input.sources().size(), 1U);
            QCOMPARE(input.sources().begin()->second->text, "work();\n");
        }
    }

    void inlinedFunctionsAreMarkedAndCanBeTurnedOff()
    {
        Bench bench;
        bench.open("f+read 500\nf 100", "f+read 400\nf 100");
        QCOMPARE(bench.model().index(1, 0).data(SheetModel::RemarkRole), "inlined in f");
        bench.press("inlines");
        QVERIFY(!bench.controller.scope().inlines);
        QCOMPARE(bench.cells("change"), (QStringList{"−100", "−100"}));
    }

    void theMetricIsTheWindows()
    {
        Bench bench;
        // The baseline's first event is not the open profile's.
        bench.open("f 40 event=instructions\nf 10 event=cycles\nf 1 event=old",
                   "f 20 event=cycles\nf 40 event=instructions\nf 1 event=new");
        QCOMPARE(bench.metric(), "cycles");
        QCOMPARE(bench.cells("change").front(), "+10");
        bench.controller.setCurrentMetric("event:1");
        settle();
        QCOMPARE(bench.metric(), "instructions");
        QCOMPARE(bench.cells("change").front(), "0");
        bench.controller.setCurrentMetric("metric:ipc");
        settle();
        QCOMPARE(bench.cells("change").front(), "−2");
        QVERIFY(bench.changeAt(0).higherIsBetter && bench.label("mismatch").isEmpty());
        bench.open("f 10 event=cycles\nf 1 event=old", "f 20 event=cycles");
        QVERIFY(bench.view.findChild<QComboBox*>("metric")->isVisible()); // for "old", which the toolbar lacks

        bench.open("f 10 event=cycles", "f 20 event=cycles\nf 1 event=new");
        bench.controller.setCurrentMetric("event:1");
        settle();
        QVERIFY(!bench.view.findChild<QComboBox*>("metric")->isVisible());
        QCOMPARE(bench.label("mismatch"), "The runs are compared by cycles, while the other views show new.");
    }

    void tablesStartWithWhatTheyMeasure()
    {
        const test::Workshop workshop;
        const Dataset named = read(workshop.write("named.csv", "name,run,t\nf,1,10\nf,2,11\n"));
        Bench bench;
        bench.open(named, named);
        settle();
        QCOMPARE(bench.metric(), "t");
        QCOMPARE(bench.controller.currentMetric().name, "t");

        const Dataset columns = read(workshop.write("columns.csv", "x,y\n1.5,2.5\n1.6,2.6\n"));
        bench.open(columns, columns);
        QCOMPARE(bench.metric(), "All columns");
        QCOMPARE(bench.cells("name"), (QStringList{"x", "y"}));
        bench.controller.setCurrentMetric("event:1");
        settle();
        QCOMPARE(bench.cells("name"), QStringList{"y"});
        bench.choose("metric", "All columns");
        QCOMPARE(bench.cells("name").size(), 2);
    }

    void picturesAreFitForAReport()
    {
        Bench bench;
        bench.open("main;wrapper;slight 8000\nmain;small 50", "main;slight 9200\nmain;small 150");
        std::vector<LabelledRun> runs = bench.controller.runs();
        runs.insert(runs.begin(), 3, LabelledRun(runs.front()));
        bench.controller.setRuns(runs);
        settle();
        const QStringList bars = textsOf(svgOf(*bench.view.picture(), usualPictureSize));
        QVERIFY(bars.at(1).startsWith("after is 1.16× slower than before: 8050 → 9350"));
        QVERIFY(bars.at(2).startsWith("Threshold 1.2×") && !bars.at(2).contains("Give"));
        QVERIFY(bars.contains("+1200  1.15×  slower, under 1.2×") && bars.indexOf("slight") < bars.indexOf("small"));
        QVERIFY(bars.contains("worse") && !bars.contains("better"));

        bench.choose("show", "Flame graph");
        const QStringList flame = textsOf(svgOf(*bench.view.picture(), usualPictureSize));
        QCOMPARE(flame.count("slight"), 1);
        QCOMPARE(flame.at(flame.indexOf("slight") + 1), "+1200");
        QCOMPARE(flame.filter("are left out: wrapper.").size(), 1);
    }

    void eachChartIsExported()
    {
        Bench bench;
        bench.addSlowerRun();
        bench.choose("show", "Histograms");
        QVERIFY(!bench.view.picture());
        QVERIFY(bench.chart().accessibleName().contains("several values"));

        bench.choose("show", "Flame graph");
        QVERIFY(bench.view.picture()->title.startsWith("Differential flame graph"));
        const QString page = QString::fromStdString(bench.view.exports().at(1).make());
        QVERIFY(!page.contains("<b>gone") && !page.contains("src=") && !page.contains("href="));
        const auto drawingAt = [&](qsizetype start) {
            return textsOf(page.mid(start, page.indexOf("</svg>", start) + 6 - start));
        };
        QVERIFY(drawingAt(page.indexOf("<svg")).contains("<b>gone</b>"));
        QVERIFY(drawingAt(page.lastIndexOf("<svg")).contains("+500"));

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
