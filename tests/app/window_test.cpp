#include "app/start_up.h"
#include "core/query/row_label.h"
#include "tests/app/user.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/table_view.h"
#include "widgets/views/code/listing_widget.h"
#include "widgets/views/metrics/metric_editor.h"

#include "widgets/views/flame/flame_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

#include <filesystem>

using namespace pclens;
using namespace pclens::test;

namespace {

/// 1,000 cycles and 1,000 instructions, over 4 seconds on two threads.
constexpr const char* twoPhases = "main;parse;scan 400 event=cycles line=parse.c:7 time=0\n"
                                  "main;parse;scan 100 event=instructions line=parse.c:7 time=0\n"
                                  "main;parse 100 event=cycles line=parse.c:20 time=1\n"
                                  "main;parse 100 event=instructions line=parse.c:20 time=1\n"
                                  "work;solve;solve;<b>x</b> 490 event=cycles thread=worker:2 time=4\n"
                                  "work;solve;solve;<b>x</b> 790 event=instructions thread=worker:2 time=4\n"
                                  "work;tiny 10 event=cycles thread=worker:2 time=3\n"
                                  "work;tiny 10 event=instructions thread=worker:2 time=3";

void define(User& user, const QString& name, const QString& formula)
{
    user.trigger("newMetric");
    User::type(user.find<QLineEdit>("name"), name);
    User::type(user.find<QLineEdit>("formula"), formula);
    user.find<MetricEditor>().accept();
    User::settle();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    Workshop home_;

private slots:
    void initTestCase() { prepareApplicationIn(home_); }

    void openDefineFilterExportSaveAndReopen()
    {
        SKIP_UNLESS_PERF_RECORDS();
        const Workshop shop;
        const std::string program = shop.compile("pages.c", "pages");
        const std::string recording = shop.record("-c 1 -e page-faults:u", {QString::fromStdString(program)});
        {
            User user;
            user.open(recording);
            QWidget* profile = user.show("profile");
            auto& table = user.find<TableView>({}, profile);
            QCOMPARE(User::cell(table, "writer", "page-faults:u"), "800");

            define(user, "stores", "page-faults{store}");
            QCOMPARE(User::cell(table, "writer", "stores"), "800");
            QCOMPARE(User::cell(table, "reader", "stores"), "0");

            user.addFilter("function=\"writer|reader\"");
            QCOMPARE(table.model()->rowCount(), 2);
            User::clickRow(table, "reader");
            user.trigger("exportCsv");
            user.giveFile(shop.path("table.csv"));
            QVERIFY(shop.read("table.csv").find("\nwriter,pages,800,800,") != std::string::npos);

            user.show("mix");
            user.trigger("exportPicture");
            user.find<QComboBox>("format").setCurrentIndex(0);
            user.find<QSpinBox>("width").setValue(900);
            user.find<QDialog>("pictureFormat").accept();
            user.giveFile(shop.path("mix.png"));
            QCOMPARE(QImage(shop.path("mix.png").c_str()).width(), 900);

            QVERIFY(user.window().isWindowModified());
            user.trigger("save");
            user.giveFile(shop.path("work"));
            QVERIFY(!user.window().isWindowModified());
        }
        std::filesystem::remove(program);
        std::filesystem::remove(recording);

        User user;
        User::clickRow(user.find<QListWidget>("recent"), QString::fromStdString(shop.path("work.pclens")));
        QVERIFY(user.find<QToolButton>("mixMode").isChecked());
        QCOMPARE(user.find<QLabel>("selectionName").text(), "reader");
        define(user, "loads", "page-faults{load}");
        auto& table = user.find<TableView>({}, user.show("profile"));
        QCOMPARE(table.model()->rowCount(), 2);
        QCOMPARE(User::cell(table, "writer", "stores"), "800");
        QCOMPARE(User::cell(table, "reader", "loads"), "400");
    }

    void exampleFeedsEveryView()
    {
        User user;
        User::click(user.find<QPushButton>("stacksExample"));
        QVERIFY(user.controller().profile().events.size() >= 2);
        const auto& tabs = user.find<QTabWidget>("views");
        QCOMPARE(tabs.count(), 6);
        for (int tab = 0; tab < tabs.count(); ++tab)
            QVERIFY2(tabs.isTabVisible(tab), qPrintable(tabs.tabText(tab)));
        for (const QString& name : user.offeredViews()) {
            const QWidget* view = user.show(name);
            const bool needsMoreRuns = view->objectName() == "compare";
            QVERIFY2(needsMoreRuns || !view->findChild<QLabel*>("notice")->isVisible(), qPrintable(view->objectName()));
        }
        user.show("code");
        QVERIFY(user.find<ListingWidget>("source").currentIndex().isValid());
        QVERIFY(!user.window().isWindowModified());
    }

    void everyViewTakesAProfileWithoutSamples()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "main;f 0"));
        for (const QString& name : user.offeredViews())
            user.show(name);
        QVERIFY(user.find<QLabel>("notice", user.show("mix")).text().contains("no samples"));
    }

    void aSavedMetricWithoutAFormulaIsListed()
    {
        User user;
        Session session{datasetFrom("main;f 3")};
        session.workspace.metrics.push_back({"blank", ""});
        user.controller().setSession(session);
        User::settle();
        QVERIFY(User::rowOf(user.find<QTreeWidget>("metrics"), "blank").isValid());
    }

    void coverageIsNeverThatOfTheProfileBefore()
    {
        User user;
        user.controller().setSession({datasetFrom("main;f 3")});
        user.controller().setSession({datasetFrom("main;f 0")});
        User::settle();
        QCOMPARE(user.window().findChild<QLabel*>("coverage")->text(), "");
    }

    void readingAgainKeepsTheWork()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("times.csv", "time\n900\n10\n20\n"));
        QVERIFY(user.find<QToolButton>("histogramMode").isChecked());
        define(user, "twice", "2 * time");
        user.trigger("readingOptions");
        auto& dialog = user.find<QDialog>("readingOptions");
        user.find<QSpinBox>("skip", &dialog).setValue(1);
        dialog.accept();
        User::settle();
        QCOMPARE(User::cell(user.find<TableView>({}, user.show("profile")), "[all]", "twice"), "60");
        QVERIFY(user.window().isWindowModified());
    }

    void aRefusalLeadsToTheDialogThatMendsIt()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("times.csv", "name;time\na;1.500\na;2.250\n"));
        QVERIFY(user.message().text().endsWith("or “Decimal mark: Comma”."));
        User::click(user.find<QPushButton>("remedy", &user.message()));
        auto& dialog = user.find<QDialog>("readingOptions");
        user.find<QComboBox>("decimal", &dialog).setCurrentText("Comma: 1,5");
        dialog.accept();
        User::settle();
        QCOMPARE(User::cell(user.find<TableView>({}, user.show("profile")), "a", "time"), "3750");
    }

    void anAmbiguousFileOpensInTheChosenFormat()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("either.csv", "1,,hash,1000,12.50\n2,,tree,1000,31.25\n"));
        QVERIFY(user.message().text().endsWith("Choose one in the reading options."));
        User::click(user.find<QPushButton>("remedy", &user.message()));
        auto& dialog = user.find<QDialog>("readingOptions");
        user.find<QComboBox>("format", &dialog).setCurrentText("table: tables of measurements");
        dialog.accept();
        User::settle();
        QCOMPARE(User::cell(user.find<TableView>({}, user.show("profile")), "tree", "column 1"), "2");

        // The choice was for that file.
        user.open(shop.write("stacks.folded", "main;f 3\nmain;g 4\n"));
        QCOMPARE(User::cell(user.find<TableView>({}, user.show("profile")), "g", "samples"), "4");
    }

    void filteredStacksAreExported()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        user.addFilter("under=parse");
        user.trigger("exportStacks");
        user.giveFile(shop.path("out.folded"));
        QCOMPARE(shop.read("out.folded"), "main;parse 100\nmain;parse;scan 400\n");
    }

    void aSuggestedNameGetsItsSuffix()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("stacks.v2.folded", "main;f 3\n"));
        user.show("flame");
        user.trigger("exportPicture");
        user.find<QComboBox>("format").setCurrentIndex(1);
        user.find<QDialog>("pictureFormat").accept();
        QCOMPARE(QFileInfo(user.find<QFileDialog>().selectedFiles().value(0)).fileName(), "stacks-v2-flame.svg");
    }

    void comparedRunsAreSavedAndExported()
    {
        const Workshop shop;
        {
            User user;
            user.open(sessionOf(shop, "main;f 900"));
            user.controller().setRuns({{"old", datasetFrom("main;f 300")}, {"new", user.controller().dataset()}});
            user.show("compare");
            QVERIFY(user.window().isWindowModified());
            user.trigger("save");
        }
        User user;
        user.open(shop.path("drawn.pclens"));
        for (const char* name : {"out.html", "out.md"}) {
            user.trigger("exportReport");
            user.giveFile(shop.path(name));
            QVERIFY(shop.read(name).find("slower") != std::string::npos);
        }
        QVERIFY(shop.read("out.html").find("<svg") != std::string::npos);
        QVERIFY(shop.read("out.md").find("<svg") == std::string::npos);
    }

    void aLargeProfileComesInTwoSteps()
    {
        const Workshop shop;
        std::string text;
        for (int sample = 0; sample < 20'000; ++sample)
            text += "a 1 1.000000: 1 cycles:\n\t1004 f+0x4 (/no/such/program)\n\n";
        User user;
        std::vector<bool> pending;
        connect(&user.controller(), &Controller::changed, &user.window(), [&](unsigned what) {
            if ((what & (Controller::NewData | Controller::NewCode)) != 0)
                pending.push_back(user.controller().dataset().code->diagnostics.find("details-pending") != nullptr);
        });
        user.open(shop.write("script.txt", text));
        QCOMPARE(pending, (std::vector{true, false}));
        QVERIFY(!user.window().findChild<QLabel*>("banner")->isVisible());
        QCOMPARE(user.find<TableView>({}, user.show("profile")).model()->rowCount(), 1);
    }

    void unreadableFileLeavesWhatWasOpen()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        user.open(shop.write("junk.data", "<b>not a profile</b>"));
        QVERIFY(user.message().text().contains("junk.data: is in no format"));
        QCOMPARE(user.controller().profile().sampleCount(), 2000U);
    }

    void cancelledReadChangesNothing()
    {
        const Workshop shop;
        User user;
        user.window().document().open(QString::fromStdString(sessionOf(shop, twoPhases)));
        user.find<QToolButton>("cancel").click();
        User::settle();
        QVERIFY(!user.controller().dataset());
    }

    void closingWithUnsavedWorkAsks()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        user.addFilter("function=scan");
        QVERIFY(!user.window().close());
        User::click(*user.message().button(QMessageBox::Cancel));
        QVERIFY(user.window().isVisible());
        QVERIFY(!user.window().close());
        User::click(*user.message().button(QMessageBox::Save));
        QVERIFY(!user.window().isVisible());

        User next;
        next.open(shop.path("drawn.pclens"));
        QCOMPARE(next.find<QLabel>("coverage").text(), "Showing 40.0% of cycles: 400");
    }

    void editorPicksCompletesAndRefuses()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        user.trigger("newMetric");
        auto& formula = user.find<QLineEdit>("formula");
        User::clickRow(user.find<QTreeWidget>("events"), "cycles");
        User::clickRow(user.find<QTreeWidget>("classes"), "user");
        User::clickRow(user.find<QTreeWidget>("events"), "instructions");
        QCOMPARE(formula.text(), "cycles{user} / instructions");
        QCOMPARE(User::cell(user.find<TableView>("preview"), "scan", "metric1"), "4");

        User::type(formula, "{laod}");
        QVERIFY(user.find<QLabel>("status").text().startsWith("Column 29: 'laod'"));
        user.find<MetricEditor>().accept();
        QVERIFY(user.controller().workspace().metrics.empty());

        formula.clear();
        User::type(formula, "ins");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(formula.text(), "instructions");
    }

    void builtinIsOneTickAwayAndUndoable()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        auto& metrics = user.find<QTreeWidget>("metrics");
        metrics.findItems("cpi", Qt::MatchRecursive).first()->setCheckState(0, Qt::Checked);
        User::settle();
        QVERIFY(User::rowOf(metrics, "= [cycles] / [instructions]").isValid());
        auto& table = user.find<TableView>({}, user.show("profile"));
        QCOMPARE(User::cell(table, "scan", "cpi"), "4");
        user.trigger("undo");
        QCOMPARE(user.costOf("scan", "cpi"), "");
    }

    void treeSortsSearchesAndCopies()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        QWidget* profile = user.show("profile");
        auto& table = user.find<TableView>({}, profile);
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(table.model()->index(0, 0).data().toString(), "<b>x</b>");
        QVERIFY(table.model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;x"));
        User::click(*table.header()->viewport(), {20, 5});
        QCOMPARE(table.model()->index(1, 0).data().toString(), "parse");

        user.choose(profile, "by", "Tree: module to instruction");
        QCOMPARE(User::cell(table, "parse.c", "cycles"), "500");
        QCOMPARE(User::rowOf(table, "parse.c:7").parent().data().toString(), "scan");
        User::type(user.find<QLineEdit>("search"), "SCAN");
        QVERIFY(!User::rowOf(table, "parse").isValid());
        User::clickRow(table, "scan");
        user.trigger("copy");
        QVERIFY(QApplication::clipboard()->text().contains("scan\t"));
        QVERIFY(QApplication::clipboard()->text().contains("\t400\t100\t"));
    }

    void clickOnABarSelectsItsRow()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        QWidget* ratios = user.show("ratio");
        user.choose(ratios, "by", "Function");
        auto& chart = user.find<PlotView>({}, ratios);
        QCOMPARE(chart.plot().title.text(), "ipc per function");
        User::click(*chart.viewport(), chart.placeOf(chart.plot().panels.front().y.items.at(1)).center().toPoint());
        QCOMPARE(user.controller().selection().name, "scan");
        user.trigger("copy");
        QVERIFY(!QApplication::clipboard()->image().isNull());
        QCOMPARE(user.find<TableView>({}, user.show("profile")).currentIndex().data().toString(), "scan");
        user.trigger("back");
        QVERIFY(!user.controller().selection());
    }

    void callTreesAndStackEdits()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        QWidget* calls = user.show("calls");
        auto& tree = user.find<TableView>({}, calls);
        QCOMPARE(User::cell(tree, "parse", "cycles inclusive"), "500");
        QCOMPARE(User::cell(tree, "parse", "cycles self"), "100");
        User::clickRow(tree, "main");
        user.trigger("hotPath");
        QCOMPARE(user.controller().selection().name, "scan");

        user.trigger("merge");
        QCOMPARE(User::cell(tree, "parse", "cycles self"), "500");
        User::click(user.find<QToolButton>("chip"));
        User::clickRow(tree, "solve");
        user.trigger("collapse");
        user.trigger("focus");
        QCOMPARE(User::rowOf(tree, "<b>x</b>").parent(), tree.model()->index(0, 0));
        QCOMPARE(user.find<QLabel>("coverage").text(), "Showing 49.0% of cycles: 490");

        user.trigger("clearFilters");
        user.choose(calls, "shape", "Callers and callees");
        QCOMPARE(User::cell(user.find<TableView>("callers"), "work", "cycles inclusive"), "490");
        User::clickRow(user.find<TableView>("callers"), "work", true);
        QCOMPARE(User::cell(user.find<TableView>("callees"), "tiny", "cycles inclusive"), "10");
    }

    void aLargeTreeGetsItsRowsAsTheyAreNeeded()
    {
        // "light" and all below it are too small to be listed at first, and too thin to be drawn.
        std::string text = "main;heavy 1 period=1000000000\nmain;light;a;b;c;d;e;rare 1 period=900\n";
        for (int line = 0; line < 600; ++line) {
            text += "main;light;many";
            for (int depth = 0; depth < 20; ++depth)
                text += ";f" + std::to_string(line);
            text += " 1 period=1\n";
        }
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, text));
        auto& tree = user.find<TableView>({}, user.show("calls"));
        QVERIFY(tree.table()->rows.size() < 100);
        QCOMPARE(std::ranges::count(tree.csv(), '\n'), 12'011);

        User::clickRow(tree, "light");
        User::type(tree, "+");
        QCOMPARE(tree.currentIndex().data().toString(), "light");
        QCOMPARE(tree.model()->index(1, 0, tree.currentIndex()).data().toString(), "many");
        user.addFilter("not function=f7");
        QVERIFY(tree.isExpanded(User::rowOf(tree, "light")));
        QCOMPARE(tree.model()->rowCount(User::rowOf(tree, "many")), 599);
        user.trigger("hotPath");
        QCOMPARE(user.controller().selection().name, "rare");

        User::clickRow(user.find<TableView>({}, user.show("profile")), "f9");
        user.show("calls");
        QCOMPARE(tree.currentIndex().data().toString(), "f9");
        User::type(tree, "*");
        QModelIndex deepest = tree.currentIndex();
        int levels = 1;
        for (; tree.isExpanded(deepest) && tree.model()->hasChildren(deepest); ++levels)
            deepest = tree.model()->index(0, 0, deepest);
        QCOMPARE(levels, 20);

        user.controller().setSearch("f599");
        User::settle();
        QCOMPARE(user.find<QLabel>("rowCount").text(), "20 matches");
        user.controller().setSearch("");

        auto& flame = user.find<FlameView>({}, user.show("flame")->parentWidget());
        auto& plot = user.find<PlotView>({}, &flame);
        QVERIFY(flame.flame()->table().rows.size() < 100);
        plot.setXRange(Interval{1 - 2e-7, 1});
        emit plot.zoomChanged();
        User::settle();
        // The total, main, light and many, and 20 frames in each of 200 stacks.
        QVERIFY(plot.panels().front().items().size() > 4000);
    }

    void filterToThisKeepsWhatTheRowShowed()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        const auto coverageAfter = [&](const char* view, const char* action) {
            User::clickRow(user.find<TableView>({}, user.show(view)), "parse");
            user.trigger(action);
            const QString text = user.find<QLabel>("coverage").text();
            user.trigger("clearFilters");
            return text.section(": ", 1);
        };
        QCOMPARE(coverageAfter("profile", "filterToSelection"), "100");
        QCOMPARE(coverageAfter("calls", "filterToSelection"), "500");
        QCOMPARE(coverageAfter("calls", "filterOutSelection"), "500");
        QCOMPARE(coverageAfter("profile", "filterOutSelection"), "900");
    }

    void aWarningAboutNextToNothingIsFoldedAway()
    {
        TextProfile drawn("main;f 3");
        drawn.profile.diagnostics.add({"small", Severity::Serious, "A speck.", ""}, {}, 1, 0.001);
        drawn.profile.diagnostics.add({"some", Severity::Warning, "A tenth.", ""}, {}, 1, 0.1);
        drawn.profile.diagnostics.add({"large", Severity::Warning, "A half.", ""}, {}, 1, 0.5);
        User user;
        user.controller().setSession({drawn.dataset()});
        QWidget* overview = user.show("overview");
        auto& unfold = user.find<QToolButton>("minorWarnings", overview);
        const auto shown = [&] {
            QString all;
            for (const QLabel* label : unfold.parentWidget()->findChildren<QLabel*>())
                all += label->isVisible() ? label->text() : "";
            return all;
        };
        QCOMPARE(shown(), "50% of the cost: A half.10% of the cost: A tenth.");
        unfold.click();
        QCOMPARE(shown(), "50% of the cost: A half.10% of the cost: A tenth.A speck.");
    }

    void theSliderPrunes()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, twoPhases));
        user.show("flame");
        user.find<QSlider>("pruneSlider").setValue(5);
        user.show("profile");
        QCOMPARE(user.find<QLabel>("rowCount").text(), "3 of 4 functions shown; no thread lost more than 5%");
    }

    void timelineDragFiltersAndNotesAreKept()
    {
        const Workshop shop;
        {
            User user;
            user.open(sessionOf(shop, twoPhases));
            auto& timeline = user.find<PlotView>({}, &user.find<QWidget>("timeline"));
            const auto at = [&](double time) { return QPoint(qRound(timeline.panels().front().x.pixelOf(time)), 20); };
            QTest::mousePress(timeline.viewport(), Qt::LeftButton, {}, at(500'000'000));
            QTest::mouseRelease(timeline.viewport(), Qt::LeftButton, {}, at(3'500'000'000));
            User::settle();
            QCOMPARE(user.find<QLabel>("coverage").text(), "Showing 11% of cycles: 110");

            user.window().findChild<QToolButton*>("addNote")->click();
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue("the quiet part");
            dialog->accept();
            User::clickRow(user.find<TableView>({}, user.show("profile")), "tiny");
            user.trigger("bookmark");
            user.trigger("clearFilters");
            user.trigger("save");
        }
        User user;
        user.open(shop.path("drawn.pclens"));
        QCOMPARE(User::cell(user.find<TableView>({}, user.show("profile")), "★ tiny", "cycles"), "10");
        auto* notes = user.window().findChild<QListWidget*>("notes");
        QCOMPARE(notes->item(0)->text(), "★ 0.5–3.5 s\nthe quiet part");
    }

    void doubleClickLeadsToTheHottestLine()
    {
        SKIP_UNLESS_PERF_RECORDS();
        const Workshop shop;
        User user;
        user.open(shop.record("-c 1 -e page-faults:u", {QString::fromStdString(shop.compile("pages.c", "pages"))}));
        User::clickRow(user.find<TableView>({}, user.show("overview")), "reader", true);
        const auto& source = user.find<ListingWidget>("source");
        QCOMPARE(source.currentIndex().siblingAtColumn(1).data().toString(), "400");
        // The brackets of loops come between.
        QVERIFY(source.currentIndex().siblingAtColumn(3).data().toString().endsWith("// the reading line"));
        QCOMPARE(user.find<ListingWidget>("assembly").linkedLine(),
                 source.currentIndex().siblingAtColumn(0).data().toUInt());
    }

    void missingSourceCanBeLocated()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "f 3 line=/gone/f.c:2"));
        user.show("code");
        QVERIFY(user.find<QLabel>("codeProblem").text().contains("/gone/f.c is not here"));
        User::click(user.find<QPushButton>("locate"));
        user.giveFile(shop.write("moved/f.c", "int f()\n{ hot(); }\n"));
        QCOMPARE(user.find<ListingWidget>("source").currentIndex().siblingAtColumn(2).data().toString(), "{ hot(); }");
    }

    void counterFileOpensOnItsChartsAndWarns()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("stat.csv", "1.0,1000,,instructions,1000000000,100.00,,\n"
                                         "1.0,50,,branch-misses,1000000000,100.00,,\n"));
        QVERIFY(user.find<QToolButton>("ratiosMode").isChecked());
        const QList<QLabel*> labels = user.show("overview")->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(
            labels, [](const QLabel* label) { return label->isVisible() && label->text().contains("branch_mpki"); }));
    }

    void viewsSayWhatTheyLack()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "f 3"));
        QWidget* ratios = user.show("ratio");
        user.choose(ratios, "by", "Time slice");
        QVERIFY(user.find<QLabel>("notice", ratios).text().contains("perf record -T"));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
