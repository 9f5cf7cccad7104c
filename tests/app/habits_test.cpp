// What people expect of any desktop program: reloading, dropping, jumping, settings and getting work back.

#include "app/start_up.h"
#include "app/window/examples.h"
#include "app/window/preferences.h"
#include "tests/app/user.h"
#include "tests/support/debuginfod_server.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/common/paths.h"
#include "widgets/table/table_view.h"
#include "widgets/views/code/listing_widget.h"

#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

using namespace pclens;
using namespace pclens::test;

namespace {

/// Goes to whatever has the keyboard, or to a shortcut.
void press(const QKeySequence& keys)
{
    QTest::keySequence(QApplication::focusWidget(), keys);
    User::settle();
}

void jumpTo(User& user, const QString& typed, const QKeySequence& keys = Qt::Key_Return)
{
    user.trigger("jumpTo");
    auto& edit = user.find<QLineEdit>("jumpEdit");
    User::type(edit, typed);
    QTest::keyClick(&edit, keys[0].key(), keys[0].keyboardModifiers());
    User::settle();
}

QString viewOf(User& user)
{
    return user.view().objectName();
}

bool drop(User& user, const QList<QUrl>& urls)
{
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({99, 99}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&user.window(), &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent dropped({99, 99}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&user.window(), &dropped);
    User::settle();
    return dropped.dropAction() == Qt::CopyAction;
}

QFileInfoList drafts()
{
    return QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/pclens/unsaved").entryInfoList({"*.pclens"}, QDir::Files);
}

/// What a second copy of this program does.
int workAndCrash(const QString& path)
{
    User user;
    user.window().document().setOptions({.period = 2});
    user.open(path.toStdString());
    user.controller().setRuns({{"old", datasetFrom("main;f 33")}, {"new", user.controller().dataset()}});
    user.controller().defineMetric({"twice", "2 * samples"});
    user.addFilter("not function=g");
    user.controller().setNote({Key::Function, "h", "", "function=h"}, "look here");
    const auto holdsTheNote = [] {
        Progress progress;
        return !drafts().isEmpty() &&
               !loadSession(InputFile(drafts().front().filePath().toStdString(), progress), progress)
                    .workspace.notes.empty();
    };
    return QTest::qWaitFor(holdsTheNote, 60'000) ? std::raise(SIGKILL) : 1;
}

bool crashOn(const std::string& path)
{
    return QProcess::execute(QApplication::applicationFilePath(), {"--crash", path.c_str()}) == -1;
}

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

    Workshop home_;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", home_.path("config").c_str());
        qputenv("XDG_DATA_HOME", home_.path("data").c_str());
    }

    void cleanup() { QSettings().clear(); }

    void f5KeepsTheWorkAndNeverAimsASaveAtTheOldSession()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("stacks.folded", "main;f 3\nmain;g 1\n"));
        user.controller().defineMetric({"twice", "2 * samples"});
        user.addFilter("function=f");
        user.trigger("saveAs");
        user.giveFile(shop.path("kept.pclens"));
        const std::string kept = shop.read("kept.pclens");

        shop.write("stacks.folded", "main;f 7\nmain;g 1\n");
        QApplication::setActiveWindow(&user.window());
        press(Qt::Key_F5);
        QCOMPARE(user.costOf("f", "twice"), "14");
        QCOMPARE(user.controller().workspace().filters.size(), 1U);
        QCOMPARE(user.window().document().name(), "stacks.folded");
        user.trigger("save");
        user.giveFile(shop.path("other.pclens"));
        QCOMPARE(shop.read("kept.pclens"), kept);
    }

    void f5AfterSaveAsStaysWithTheCopy()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "main;f 3"));
        const std::string original = shop.read("drawn.pclens");
        user.addFilter("function=f");
        user.trigger("saveAs");
        user.giveFile(shop.path("copy.pclens"));
        user.trigger("reload");
        QCOMPARE(user.window().document().name(), "copy.pclens");
        user.trigger("save");
        QVERIFY(shop.read("drawn.pclens") == original);
    }

    void f5AfterAFailedOpenReadsWhatIsOpen()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("stacks.folded", "main;f 3\n"));
        user.open(shop.write("junk", "\1\2\3"));
        user.message().accept();
        shop.write("stacks.folded", "main;f 5\n");
        user.trigger("reload");
        QCOMPARE(user.costOf("f", "samples"), "5");
    }

    void f5KeepsANarrowTableNarrow()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "main;f 3"));
        User::clickRow(user.find<TableView>({}, user.show("profile")), "f");
        const auto columns = [&] { return user.find<TableView>({}, user.showPanel("Selection")).header()->count(); };
        QCOMPARE(columns(), 2);
        user.trigger("reload");
        QCOMPARE(columns(), 2);
    }

    void aNoteIsKeptByKeyboard()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "main;f 3"));
        User::clickRow(user.find<TableView>({}, user.show("profile")), "f");
        user.trigger("note");
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        QTest::keyClicks(QApplication::focusWidget(), "slow\t");
        QVERIFY(qobject_cast<QPushButton*>(QApplication::focusWidget()));
        press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(user.controller().workspace().notes.at(0).text, "slow");
    }

    void aPathOfAnyBytesOpens()
    {
        const Workshop shop;
        const std::string path = shop.write("é \xF0\x9F\x90\x80 \xFF\xC3.folded", "main;f 3\nmain;g 4\n");
        QCOMPARE(nativePath(pathFrom(path)), path);
        MainWindow window({}, {pathFrom(path)});
        User::settle();
        QVERIFY(window.controller().dataset());
        QVERIFY(window.windowTitle().contains(R"(\xff\xc3.folded)"));
    }

    void aCutFileSaysSoUnderItsHeadline()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("cut.txt", "app 10 1.1: 5 cycles:\n\t4010 f (/a)\n\napp 10 1.2: 5 cycles:\n\t4010 f (/"));
        const QWidget& losses = user.find<QWidget>("losses", user.show("overview"));
        QVERIFY(losses.findChildren<QLabel*>().back()->text().contains("cut short"));
    }

    void droppedFilesOpenAndMerge()
    {
        const Workshop shop;
        const QUrl one = QUrl::fromLocalFile(shop.write("é one", "main;f 3\n").c_str());
        const QUrl two = QUrl::fromLocalFile(shop.write("two", "main;f 4\n").c_str());
        User user;
        QVERIFY(!drop(user, {QUrl("https://example.invalid/perf.data")}));
        QVERIFY(drop(user, {one}));
        QCOMPARE(user.costOf("f", "samples"), "3");
        QVERIFY(drop(user, {one, two}));
        QCOMPARE(user.costOf("f", "samples"), "7");
    }

    void compareWithAsksForTheOtherRun()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("old.folded", "main;f 300\nmain;g 1\n"));
        user.trigger("compareWith");
        user.giveFile(shop.write("new.folded", "main;f 900\nmain;g 1\n"));
        QCOMPARE(viewOf(user), "compare");
        QCOMPARE(user.controller().runs().size(), 2U);
    }

    void perfDataIsOfferedWhereThereIsOne()
    {
        const Workshop shop;
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(shop.path("").c_str());
        QVERIFY(User().window().findChild<QPushButton*>("perfDataButton") == nullptr);
        shop.write("perf.data", "main;f 3\n");
        User user;
        press(Qt::Key_Return);
        QCOMPARE(user.costOf("f", "samples"), "3");
    }

    void eachExampleOpensOnWhatItShows()
    {
        for (const Example& example : examples()) {
            User user;
            User::click(user.find<QPushButton>(example.name + "Example"));
            QVERIFY(user.window().windowTitle().contains(example.title));
            QCOMPARE(viewOf(user) == "compare", example.name == "comparison");
            QVERIFY(!user.controller().sourceFinder().kept.empty() || example.name == "comparison");
            const auto isRatio = [](const Metric& metric) { return !metric.additive; };
            QVERIFY(std::ranges::any_of(user.controller().shownMetrics(), isRatio) || example.name != "ratios");
        }
        QVERIFY(Document::recentFiles().isEmpty());
    }

    void jumpingReachesFunctionsMetricsAndCommands()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "main;outer;prescan 90 event=cycles line=a.c:1\n"
                                  "main;outer;ns::scan(int) 9 event=cycles line=a.c:2\n"
                                  "main;rare 1 event=faults line=a.c:3"));
        jumpTo(user, "SCAN");
        QCOMPARE(user.controller().selection().name, "ns::scan(int)");
        QCOMPARE(viewOf(user), "code");
        jumpTo(user, "flame");
        QCOMPARE(viewOf(user), "flame");
        for (const char* name : {"outer", "rare"}) {
            jumpTo(user, name, QKeySequence("Shift+Return"));
            QCOMPARE(user.controller().selection().name, name);
            QCOMPARE(viewOf(user), "flame");
        }
        jumpTo(user, "metric faults");
        QCOMPARE(user.controller().currentMetric().name, "faults");
        jumpTo(user, "no such thing");
        QCOMPARE(user.find<QTreeWidget>("jumpList").topLevelItemCount(), 0);
    }

    void noTwoCommandsShareKeys()
    {
        User user;
        User::click(user.find<QPushButton>("stacksExample"));
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            const bool isOfWindow = action->shortcutContext() == Qt::WindowShortcut;
            for (const QKeySequence& keys : isOfWindow ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!owners.contains(keys), qPrintable(owners.value(keys) + " and " + action->text()));
                owners[keys] = action->text();
            }
        }
        QVERIFY(owners.size() > 30);
    }

    void settingsFindSourcesAndColourTheWindow()
    {
        const Workshop shop;
        shop.write("checkout/f.c", "another\nfile\n");
        shop.write("checkout/lib/f.c", "int f()\n{ hot(); }\n");
        User user;
        user.open(sessionOf(shop, "f 3 line=/gone/lib/f.c:2"));
        user.show("code");
        const QColor before = user.window().palette().base().color();
        for (const char* theme : {"Dark", "As the desktop"}) {
            user.trigger("settings");
            auto& dialog = user.find<QDialog>("preferences");
            user.choose(&dialog, "theme", theme);
            user.find<QLineEdit>("sourcePaths").setText(shop.path("mistyped").c_str());
            dialog.accept();
            QVERIFY(user.find<QLabel>("problem", &dialog).text().contains("mistyped does not exist"));
            user.find<QLineEdit>("sourcePaths").setText(shop.path("checkout").c_str());
            dialog.accept();
            User::settle();
            QCOMPARE(user.window().palette().base().color() == before, theme != QString("Dark"));
        }
        const QModelIndex line = user.find<ListingWidget>("source").currentIndex();
        QCOMPARE(line.siblingAtColumn(line.model()->columnCount() - 1).data().toString(), "{ hot(); }");
        QCOMPARE(Preferences::stored().sourcePaths, QStringList(shop.path("checkout").c_str()));
    }

    void settingsFindAMovedBinary()
    {
        SKIP_UNLESS_PERF_RECORDS();
        const Workshop shop;
        const std::string program = shop.compile("pages.c", "pages");
        const std::string recording = shop.record("-N -c 1 -e page-faults:u", {program.c_str()});
        std::filesystem::rename(program, shop.write("moved/pages", ""));
        User user;
        user.open(recording);
        QCOMPARE(user.costOf("writer", "page-faults"), "");
        User::click(user.find<QPushButton>("remedy", &user.find<QWidget>("warnings", user.show("overview"))));
        user.find<QLineEdit>("debugPaths").setText(shop.path("moved").c_str());
        user.find<QDialog>("preferences").accept();
        User::settle();
        QCOMPARE(user.costOf("writer", "page-faults"), "800");
    }

    void downloadsAreAskedForOnce_data()
    {
        QTest::addColumn<QString>("cost");
        QTest::newRow("download") << "800";
        QTest::newRow("neverDownload") << "";
    }

    void downloadsAreAskedForOnce()
    {
        QFETCH(const QString, cost);
        SKIP_UNLESS_PERF_RECORDS();
        const Workshop shop;
        qputenv("DEBUGINFOD_CACHE_PATH", shop.path("cache").c_str());
        const std::string program = shop.compile("pages.c", "pages");
        const std::string recording = shop.record("-N -c 1 -e page-faults:u", {program.c_str()});
        const std::string bytes = shop.read("pages");
        std::filesystem::remove(program);
        const DebuginfodServer server([&](const std::string&) { return httpResponse("200 OK", bytes); });
        {
            User user;
            user.open(recording);
            QCOMPARE(server.requests(), 0);
            User::click(user.find<QPushButton>(QTest::currentDataTag()));
            QCOMPARE(user.costOf("writer", "page-faults"), cost);
        }
        User user;
        user.open(recording);
        QVERIFY(!user.window().findChild<QWidget*>("downloadOffer")->isVisible());
        QCOMPARE(user.costOf("writer", "page-faults"), cost);
        QCOMPARE(server.requests() > 0, !cost.isEmpty());
    }

    void workIsOfferedBackAfterAKill()
    {
        const Workshop shop;
        QVERIFY(crashOn(shop.write("stacks.folded", "main;f 4\nmain;g 8\n")));
        {
            User notNow;
            QVERIFY(!User().window().findChild<QWidget*>("recovery")->isVisible()); // one window offers it
            User::click(notNow.find<QPushButton>("later"));
        }
        User user;
        QCOMPARE(user.find<QLabel>({}, &user.find<QWidget>("recovery")).text(),
                 "pclens ended with unsaved work on stacks.folded: 1 metric, 1 filter, 1 note, 2 compared runs.");
        User::click(user.find<QPushButton>("restore"));
        QCOMPARE(user.costOf("f", "twice"), "8");
        QCOMPARE(user.costOf("g", "twice"), "");
        QCOMPARE(user.controller().workspace().notes.at(0).text, "look here");
        QCOMPARE(user.controller().readOptions().period, 2.0);
        QCOMPARE(user.controller().runs().size(), 2U);
        QCOMPARE(user.controller().runs()[0].dataset.profile->sampleCount(), 33U);
        QVERIFY(user.controller().runs()[1].dataset.profile == user.controller().dataset().profile);
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(drafts().size(), 1);
        user.trigger("save");
        user.giveFile(shop.path("work.pclens"));
        QTRY_VERIFY(drafts().isEmpty());
    }

    void workOutlivesItsProfile()
    {
        const Workshop shop;
        QVERIFY(crashOn(shop.write("stacks.folded", "main;f 4\n")));
        std::filesystem::remove(shop.path("stacks.folded"));
        {
            User user;
            User::click(user.find<QPushButton>("restore"));
            QVERIFY(user.message().text().contains("stacks.folded is no longer there"));
            user.message().accept();
            user.open(shop.write("newer.folded", "main;f 5\n"));
            User::click(user.find<QPushButton>("restore"));
            QCOMPARE(user.costOf("f", "twice"), "10");
            QVERIFY(!user.window().close());
            User::click(*user.message().button(QMessageBox::Discard));
        }
        QVERIFY(drafts().isEmpty());
    }

    void restoringIsACommandWhileThereIsWorkOnOffer()
    {
        const Workshop shop;
        QVERIFY(crashOn(shop.write("stacks.folded", "main;f 4\n")));
        {
            User user;
            jumpTo(user, "restore unsaved");
            QCOMPARE(user.costOf("f", "twice"), "8");
            jumpTo(user, "restore unsaved");
            QCOMPARE(user.find<QTreeWidget>("jumpList").topLevelItemCount(), 0);
        }
        QVERIFY(drafts().isEmpty());
    }

    void discardedWorkIsNotOfferedAgain()
    {
        const Workshop shop;
        QVERIFY(crashOn(shop.write("stacks.folded", "main;f 4\n")));
        User user;
        User::click(user.find<QPushButton>("discard"));
        QVERIFY(drafts().isEmpty() && !user.controller().dataset());
    }

    void jobsGetAsMuchOfABusyMachineAsTheWindow()
    {
        BackgroundJob job;
        std::optional<int> niceness;
        job.start([](Progress&) { return getpriority(PRIO_PROCESS, 0); },
                  [&](const std::shared_ptr<const int>& result) { niceness = *result; }, [](const QString&) {});
        User::settle();
        QCOMPARE(niceness, getpriority(PRIO_PROCESS, 0));
    }

    void theManualIsInTheProgram()
    {
        User user;
        user.trigger("manual");
        auto& browser = user.find<QTextBrowser>();
        emit browser.anchorClicked(QUrl("metrics.md"));
        QVERIFY(browser.toPlainText().contains("period check", Qt::CaseInsensitive));
        emit browser.anchorClicked(QUrl("../LICENSE"));
        QCOMPARE(browser.source().fileName(), "metrics.md");
    }
};

int main(int count, char** arguments)
{
    const QApplication application(count, arguments);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepareApplication();
    if (QApplication::arguments().value(1) == "--crash")
        return workAndCrash(QApplication::arguments().value(2));
    HabitsTest test;
    return QTest::qExec(&test, count, arguments);
}

#include "habits_test.moc"
