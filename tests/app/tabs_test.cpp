// The window's frame: its tabs and their modes, the side panel, the toolbar and the Summary.

#include "app/start_up.h"
#include "app/window/workbench.h"
#include "core/model/waits.h"
#include "tests/app/user.h"
#include "tests/support/text_profile.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/table_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>
#include <QTranslator>
#include <QTreeWidget>

using namespace pclens;
using namespace pclens::test;

namespace {

constexpr const char* twoThreads = "main;f 3 time=0\nmain;g 3 time=1 thread=worker:2";

void press(const QKeySequence& keys)
{
    QTest::keySequence(QApplication::focusWidget(), keys);
    User::settle();
}

QStringList visibleTabs(User& user)
{
    QStringList titles;
    const auto& tabs = user.find<QTabWidget>("views");
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.isTabVisible(tab))
            titles << tabs.tabText(tab);
    }
    return titles;
}

QString currentTab(User& user)
{
    const auto& tabs = user.find<QTabWidget>("views");
    return tabs.tabText(tabs.currentIndex());
}

QString currentMode(User& user)
{
    for (const QToolButton* button : user.view().findChildren<QToolButton*>()) {
        if (button->objectName().endsWith("Mode") && button->isChecked())
            return button->text();
    }
    return {};
}

bool shows(User& user, const char* name)
{
    return user.window().findChild<QWidget*>(name)->isVisible();
}

QString textIn(const QWidget& widget)
{
    QString all;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        all += label->isVisible() ? label->text() : "";
    return all;
}

QStringList choicesOf(const QComboBox& box)
{
    QStringList texts;
    for (int item = 0; item < box.count(); ++item)
        texts << box.itemText(item);
    return texts;
}

/// As the window of twelve tabs stored it, with every panel closed.
std::string oldDockLayout()
{
    QMainWindow old;
    for (const char* name : {"metricsDock", "selectionDock", "timelineDock", "notesDock"}) {
        auto* dock = new QDockWidget;
        dock->setObjectName(name);
        old.addDockWidget(Qt::TopDockWidgetArea, dock);
        dock->hide();
    }
    return old.saveState().toBase64().toStdString();
}

Session fixture(const std::string& name)
{
    Progress progress;
    return loadSession(InputFile(PCLENS_SOURCE_DIR "/tests/fixtures/" + name, progress), progress);
}

} // namespace

class TabsTest : public QObject {
    Q_OBJECT

    Workshop home_;

private slots:
    void initTestCase() { prepareApplicationIn(home_); }

    void cleanup() { QSettings().clear(); }

    void aFindingLeadsToItsEvidence()
    {
        User user;
        user.open(PCLENS_SOURCE_DIR "/resources/examples/stacks.pclens");
        const QString first = user.find<QLabel>("findingTitle").text();
        QCOMPARE(first, "pointer-chasing in demo::chasePointers at demo.cpp:52");
        User::click(user.find<QPushButton>("showFinding"));
        QCOMPARE(user.view().objectName(), "code");
        const auto& source = user.find<SheetView>("source");
        QCOMPARE(source.currentIndex().siblingAtColumn(0).data().toString(), "⚠52");
        QVERIFY(
            source.currentIndex().siblingAtColumn(0).data(Qt::ToolTipRole).toString().contains("address of the next"));

        user.addFilter("thread=render");
        user.show("overview");
        QVERIFY(!user.find<QLabel>("findingTitle").text().contains("chasePointers"));
    }

    void myCodeTakesTheCostOfLibraries()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "main;load 3\nmain;load;libc.so.6!malloc 38\nmain;libz.so!inflate 59"));
        User::click(user.find<QCheckBox>("own-codeSwitch"), {8, 8});
        const auto& table = user.find<SheetView>({}, user.show("profile"));
        QCOMPARE(User::cell(table, "load", "Of which"), "38% malloc");
        user.trigger("editOwnCode");
        user.find<QPlainTextEdit>("not-own").setPlainText("libz*");
        user.find<QDialog>("ownCodeDialog").accept();
        User::settle();
        QCOMPARE(User::cell(table, "main", "Of which"), "59% inflate");
    }

    void aWaitLeadsToItsWaker()
    {
        TextProfile drawn("main;hold 1 event=cpu-clock time=1 thread=holder:1\n"
                          "main;want;pthread_mutex_lock 1 event=off-cpu period=600000000 time=1.2 thread=waiter:2");
        Profile& profile = drawn.profile;
        Event& waits = profile.events[EventId(1)];
        const Sample holding = profile.events[EventId(0)].samples[0];
        WaitColumns columns;
        columns.addBlocked(waits.samples.stack[0], false, Waker{holding.stack, holding.thread});
        std::move(columns).finish(waits, profile);
        waits.lasts = true;
        profile.watched = {{holding.thread, 1'000'000'000, 2'000'000'000},
                           {waits.samples.thread[0], 1'000'000'000, 2'000'000'000}};
        User user;
        user.controller().setSession({drawn.dataset()});
        User::settle();

        user.show("states");
        auto& tracks = user.find<PlotView>("threadTracks");
        const auto& chart = user.find<PlotView>("flameChart");
        const QPointF middle(tracks.panels().front().x.pixelOf(5e8), tracks.panels().front().y.pixelOf(1));
        const QString tip = tracks.tipOf(tracks.itemAt(middle));
        for (const char* part : {"lock · 600 ms", "Woken by holder 1 · hold", "want"})
            QVERIFY2(tip.contains(part), qPrintable(tip));
        User::click(*tracks.viewport(), middle.toPoint());
        QCOMPARE(chart.plot().title.text(), "Flame chart of waiter 2");
        const Mark& arrows = tracks.panels().front().detail.back();
        QCOMPARE(arrows.data.size(), 1);
        QCOMPARE(arrows.data.front().x.high, 8e8);
        User::click(user.find<QPushButton>("followWaker"));
        QCOMPARE(chart.plot().title.text(), "Flame chart of holder 1");

        QTest::keyClick(&tracks, Qt::Key_Plus);
        QVERIFY(chart.isZoomed());
        QCOMPARE(chart.xRange().low, tracks.xRange().low);
        QCOMPARE(chart.panels().front().area.left(), tracks.panels().front().area.left());

        user.addFilter("time=0.5..0.7");
        const auto& table = user.find<SheetView>({}, user.show("waits"));
        QCOMPARE(User::cell(table, "want", "Time"), "200 ms");
        QCOMPARE(User::cell(table, "want", "Waker"), "hold");
    }

    void anOldSessionOpensInItsTabAndMode_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("mode");
        const std::initializer_list<std::array<const char*, 3>> views{{"overview", "Summary", ""},
                                                                      {"profile", "Functions", "Table"},
                                                                      {"calls", "Functions", "Call Tree"},
                                                                      {"flame", "Functions", "Flame Graph"},
                                                                      {"code", "Code", ""},
                                                                      {"balance", "Threads", "Balance"},
                                                                      {"ratio", "Charts", "Ratios"},
                                                                      {"histogram", "Charts", "Histogram"},
                                                                      {"mix", "Charts", "Mix"},
                                                                      {"counters", "Charts", "Ratios"},
                                                                      {"distribution", "Charts", "Histogram"}};
        for (const auto& [view, tab, mode] : views)
            QTest::newRow(view) << tab << mode;
    }

    void anOldSessionOpensInItsTabAndMode()
    {
        QFETCH(const QString, tab);
        QFETCH(const QString, mode);
        const Subject orbit{Key::Function, "demo::solveOrbit(double, int)", "demo", R"(function="*solveOrbit*")"};
        Session session = fixture("format-1.pclens");
        session.workspace.notes.push_back({orbit, "look here"});
        session.workspace.settings.insert({{"selection.key", "function"},
                                           {"selection.name", orbit.name},
                                           {"selection.module", orbit.module},
                                           {"selection.filter", orbit.filter}});
        session.workspace.settings.insert(
            {{"view", QTest::currentDataTag()}, {"layout", oldDockLayout()}, {"flame.direction", "inverted"}});
        User user;
        user.controller().setSession(session);
        User::settle();

        QCOMPARE(currentTab(user), tab);
        QCOMPARE(currentMode(user), mode);
        QVERIFY(!user.view().findChild<QLabel*>("notice")->isVisible());
        QVERIFY(shows(user, "timeline"));
        QCOMPARE(user.find<QLabel>("selectionName").text().remove(QChar(0x200B)), orbit.name.c_str());
        QCOMPARE(user.find<QToolButton>("chip").accessibleName(), "Remove the filter not atomic");
        QVERIFY(User::rowOf(user.find<QTreeWidget>("metrics", user.showPanel("Metrics")), "load_share").isValid());
        QVERIFY(user.find<QListWidget>("notes", user.showPanel("Notes")).item(0)->text().endsWith("look here"));
        QCOMPARE(user.find<QComboBox>("direction", user.show("flame")).currentText(), "Inverted");
    }

    void anOldComparisonOpensOnCompare()
    {
        User user;
        user.controller().setSession(fixture("format-2.pclens"));
        QCOMPARE(currentTab(user), "Compare");
        QVERIFY(!shows(user, "sidePanel"));
        user.show("balance");
        QVERIFY(shows(user, "sidePanel"));
    }

    void whatTheInputCannotFeedIsHidden()
    {
        const Workshop shop;
        User user;
        user.controller().setSession({datasetFrom(twoThreads)});
        user.show("flame");
        QVERIFY(visibleTabs(user).contains("Threads"));

        user.open(shop.write("times.csv", "time\n900\n10\n20\n"));
        QCOMPARE(visibleTabs(user), (QStringList{"Summary", "Functions", "Charts", "Compare"}));
        auto& tabs = user.find<QTabWidget>("views");
        tabs.setCurrentIndex(1);
        QCOMPARE(user.view().objectName(), "profile");
        QVERIFY(!user.view().findChild<QToolButton*>("flameMode")->isVisible());

        user.open(shop.write("flat.folded", "f 3\ng 4\n"));
        user.controller().setSession({user.controller().dataset(), {.settings = {{"view", "flame"}}}});
        QCOMPARE(currentTab(user), "Summary");
        User::settle();
        auto& unfed = user.find<QWidget>("unfed");
        for (const char* advice : {"The views of calls are hidden", "perf record -g", "Code is hidden", "built with -g",
                                   "The timeline is hidden", "Balance is hidden"})
            QVERIFY2(textIn(unfed).contains(advice), advice);
        User::click(user.find<QPushButton>("remedy", &unfed));
        QVERIFY(user.find<QDialog>().inherits("pclens::RecordDialog"));
    }

    void aCounterFileIsListedByCpu()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("c.csv", "CPU0,10,,cycles,9,100.00,,\nCPU1,30,,cycles,9,100.00,,\n"));
        QCOMPARE(user.find<QComboBox>("by", user.show("profile")).currentText(), "CPU");
    }

    void aModeIsOneClickOrKeyAway()
    {
        User user;
        user.controller().setSession({datasetFrom(twoThreads)});
        User::settle();
        press(QKeySequence("Ctrl+2"));
        QCOMPARE(user.view().objectName(), "profile");
        User::click(user.find<QToolButton>("flameMode"));
        QCOMPARE(user.view().objectName(), "flame");
        QVERIFY(user.find<QToolButton>("flameMode").isChecked());
        press(QKeySequence("Ctrl+4"));
        QCOMPARE(user.view().objectName(), "states");
        QVERIFY(!shows(user, "timeline"));
        press(QKeySequence("Ctrl+4"));
        QCOMPARE(user.view().objectName(), "tracks");
        QVERIFY(!shows(user, "timeline"));
        press(QKeySequence("Ctrl+4"));
        QCOMPARE(user.view().objectName(), "balance");
        QVERIFY(shows(user, "timeline"));
        press(QKeySequence("Ctrl+2"));
        QCOMPARE(user.view().objectName(), "flame");
        for (const char* mode : {"Ratios", "Histogram", "Statistics"}) {
            press(QKeySequence("Ctrl+5"));
            QCOMPARE(currentMode(user), mode);
        }
        press(QKeySequence("Ctrl+2"));

        user.trigger("jumpTo");
        auto& edit = user.find<QLineEdit>("jumpEdit");
        User::type(edit, "histogram");
        QTest::keyClick(&edit, Qt::Key_Return);
        User::settle();
        QCOMPARE(currentTab(user), "Charts");
        QCOMPARE(currentMode(user), "Histogram");
    }

    void panelsKeepTheirSizeUntilReset()
    {
        int usual = 0;
        {
            User user;
            user.controller().setSession({datasetFrom(twoThreads)});
            User::settle();
            usual = user.find<QTabWidget>("sidePanel").width();
            QWidget* handle = user.find<Workbench>().handle(1);
            QTest::mousePress(handle, Qt::LeftButton, {}, {1, 1});
            QTest::mouseMove(handle, {-99, 1});
            QTest::mouseRelease(handle, Qt::LeftButton, {}, {1, 1});
            press(Qt::Key_F9);
            press(Qt::Key_F9);
            user.show("compare");
            QVERIFY(user.window().close());
        }
        User user;
        user.controller().setSession({datasetFrom(twoThreads)});
        User::settle();
        QCOMPARE(user.find<QTabWidget>("sidePanel").width(), usual + 100);
        QVERIFY(!shows(user, "timeline"));
        user.trigger("resetLayout");
        QCOMPARE(user.find<QTabWidget>("sidePanel").width(), usual);
        QVERIFY(shows(user, "timeline"));
    }

    void aPanelsKeyGoesThereAndThenHidesIt()
    {
        User user;
        user.controller().setSession({datasetFrom("main;f 3")});
        User::settle();
        press(Qt::Key_F8);
        QCOMPARE(QApplication::focusWidget()->objectName(), "notes");
        press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget()->objectName(), "metrics");
        press(Qt::Key_F6);
        QVERIFY(!shows(user, "sidePanel"));
    }

    void aSelectionComesForwardUnlessAPageWasChosen()
    {
        User user;
        user.controller().setSession({datasetFrom("main;f 3\nmain;g 2")});
        QVERIFY(shows(user, "metrics"));
        user.controller().select({{Key::Function, "f", "", "function=f"}});
        QVERIFY(shows(user, "selection"));
        user.showPanel("Metrics");
        user.controller().select({{Key::Function, "g", "", "function=g"}});
        QVERIFY(shows(user, "metrics"));
    }

    void theToolbarFitsASmallScreenInGerman()
    {
        const auto english = qScopeGuard([] { qDeleteAll(QApplication::instance()->findChildren<QTranslator*>()); });
        QVERIFY(useLanguage("de"));
        User user;
        user.window().resize(1280, 720);
        user.controller().setSession({datasetFrom(twoThreads)});
        User::settle();
        QVERIFY(!shows(user, "qt_toolbar_ext_button"));
        QVERIFY(user.find<QLineEdit>("search").width() > 150);
    }

    void aBaselineIsOpenedAndChosenInTheToolbar()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("new.folded", "main;f 9001\nmain;g 1000\n"));
        auto& box = user.find<QComboBox>("baseline");
        QCOMPARE(choicesOf(box), (QStringList{"None", "Open a Baseline…"}));
        user.choose(nullptr, "baseline", "Open a Baseline…");
        user.giveFile(shop.write("junk", "\1\2\3"));
        QVERIFY(user.message().text().contains("junk: is in no format"));
        user.message().accept();
        QCOMPARE(box.currentText(), "None");
        QVERIFY(user.controller().runs().empty());

        user.choose(nullptr, "baseline", "Open a Baseline…");
        user.giveFile(shop.write("old.folded", "main;f 3001\nmain;g 1000\n"));
        QCOMPARE(choicesOf(box), (QStringList{"None", "old.folded", "Open a Baseline…"}));
        QCOMPARE(box.currentText(), "old.folded");
        QCOMPARE(user.controller().runs().back().label, "new.folded");
        QCOMPARE(user.find<QLabel>("totalChange").text(),
                 "samples: 4001 → 10.0 k · +6000 against old.folded: 2.50× slower");
        QVERIFY(svgOf(*user.view().picture(), usualPictureSize).contains("3.00× slower"));

        User::clickRow(user.find<TableView>({}, &user.view()), "f");
        const auto& figures = user.find<QTreeWidget>("figures");
        QCOMPARE(figures.findItems("+6000 against old.folded: 3.00× slower", Qt::MatchRecursive).size(), 2);

        user.choose(nullptr, "baseline", "None");
        QVERIFY(!shows(user, "totalChange"));
        QVERIFY(figures.findItems("against", Qt::MatchRecursive | Qt::MatchContains).isEmpty());
    }

    void theSummaryGivesTheTimesThatAreKnown()
    {
        TextProfile drawn("main;f 300 event=cpu-clock period=1000000 time=1\n"
                          "main;g 200 event=cpu-clock period=1000000 time=3 thread=worker:2\n"
                          "idle 900 event=cpu-clock period=1000000 time=2 thread=swapper:0\n"
                          "main;read 1 event=off-cpu period=1500000000 time=2");
        for (Event& event : drawn.profile.events)
            event.unit = "ns";
        std::ranges::find(drawn.profile.threads, "swapper", &Thread::name)->process =
            drawn.profile.processes.add({.pid = 0, .name = "swapper"});
        User user;
        user.controller().setSession({drawn.dataset()});
        user.addFilter("function=f");
        QCOMPARE(user.find<QLabel>("times").text(), "Wall time 2.00 s · CPU time 500 ms · Waiting time 1.5 s");

        user.controller().setSession({datasetFrom("main;f 3")});
        User::settle();
        QVERIFY(!shows(user, "times"));
    }

    void aRatioThatIsThereUnaskedCanBeHiddenOrEdited()
    {
        User user;
        user.controller().setSession({datasetFrom("f 400 event=cycles\nf 100 event=instructions")});
        QCOMPARE(user.costOf("f", "ipc"), "0.25");
        auto& tree = user.find<QTreeWidget>("metrics");
        const auto items = [&] { return tree.findItems("ipc", Qt::MatchRecursive); };
        QCOMPARE(items().size(), 1);
        items().front()->setCheckState(0, Qt::Unchecked);
        User::settle();
        QCOMPARE(user.costOf("f", "ipc"), "");
        QVERIFY(!user.window().isWindowModified());

        tree.setCurrentItem(items().front());
        QVERIFY(!user.window().findChild<QAction*>("removeMetric")->isEnabled());
        user.trigger("editMetric");
        user.find<QLineEdit>("formula").setText("2 * instructions / cycles");
        user.find<QDialog>().accept();
        QCOMPARE(user.costOf("f", "ipc"), "0.50");
        QCOMPARE(user.controller().workspace().metrics.size(), 1U);
        user.trigger("removeMetric");
        QCOMPARE(user.costOf("f", "ipc"), "0.25");
    }

    void aRemedysButtonDoesIt()
    {
        TextProfile drawn("main 700 event=cycles class=branch\nmain 300 event=cycles class=load");
        drawn.profile.events[EventId(0)].hasSkid = true;
        User user;
        user.controller().setSession({drawn.dataset(), {.settings = {{"deskid", "0"}}}});
        auto& button = user.find<QPushButton>("remedy", &user.find<QWidget>("warnings", user.show("overview")));
        QCOMPARE(button.text(), "Correct for Skid");
        User::click(button);
        QVERIFY(user.controller().scope().deskid);
    }
};

QTEST_MAIN(TabsTest)
#include "tabs_test.moc"
