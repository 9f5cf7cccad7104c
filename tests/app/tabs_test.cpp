// The window's frame: its tabs and their modes, the side panel, the toolbar and the Summary.

#include "app/start_up.h"
#include "app/window/workbench.h"
#include "tests/app/user.h"
#include "tests/support/text_profile.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QSettings>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>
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

bool shows(User& user, const char* name)
{
    return user.window().findChild<QWidget*>(name)->isVisible();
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
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", home_.path("config").c_str());
        qputenv("XDG_DATA_HOME", home_.path("data").c_str());
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        prepareApplication();
    }

    void cleanup() { QSettings().clear(); }

    void anOldSessionOpensInItsTabAndMode_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::newRow("overview") << "Summary";
        for (const char* view : {"profile", "calls", "flame"})
            QTest::newRow(view) << "Functions";
        QTest::newRow("code") << "Code";
        QTest::newRow("balance") << "Threads";
        for (const char* view : {"ratio", "histogram", "mix", "counters", "distribution"})
            QTest::newRow(view) << "Charts";
    }

    void anOldSessionOpensInItsTabAndMode()
    {
        QFETCH(const QString, tab);
        const Subject orbit{Key::Function, "demo::solveOrbit(double, int)", "demo", R"(function="*solveOrbit*")"};
        Session session = fixture("format-1.pclens");
        session.workspace.notes.push_back({orbit, "look here"});
        Selection{orbit}.store(session.workspace);
        session.workspace.settings.insert(
            {{"view", QTest::currentDataTag()}, {"layout", oldDockLayout()}, {"flame.direction", "inverted"}});
        User user;
        user.controller().setSession(session);
        User::settle();

        QCOMPARE(currentTab(user), tab);
        if (tab != "Charts")
            QCOMPARE(user.view().objectName(), QTest::currentDataTag());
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

        user.controller().setSession({datasetFrom("f 3"), {.settings = {{"view", "flame"}}}});
        QCOMPARE(currentTab(user), "Summary");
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
        QCOMPARE(user.view().objectName(), "tracks");
        QVERIFY(!shows(user, "timeline"));
        press(QKeySequence("Ctrl+4"));
        QCOMPARE(user.view().objectName(), "balance");
        QVERIFY(shows(user, "timeline"));
        press(QKeySequence("Ctrl+2"));
        QCOMPARE(user.view().objectName(), "flame");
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
};

QTEST_MAIN(TabsTest)
#include "tabs_test.moc"
