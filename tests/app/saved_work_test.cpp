// Each way in which the window could lose work or replace a file.

#include "app/start_up.h"
#include "tests/app/user.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/common/paths.h"

#include <QApplication>
#include <QComboBox>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

Session sessionIn(const std::string& path)
{
    Progress progress;
    return loadSession(InputFile(path, progress), progress);
}

/// Like "a=1; b=2".
QString metricsOf(const Workspace& workspace)
{
    QStringList all;
    for (const MetricDefinition& metric : workspace.metrics)
        all << QString::fromStdString(metric.name + '=' + metric.expression);
    return all.join("; ");
}

void answer(User& user, const char* button)
{
    User::click(user.find<QPushButton>(button, &user.message()));
}

void cancel(User& user)
{
    User::click(*user.message().button(QMessageBox::Cancel));
}

Subject function(const std::string& name)
{
    return {Key::Function, name, "a.out", "function=" + name};
}

} // namespace

class SavedWorkTest : public QObject {
    Q_OBJECT

    Workshop home_;

private slots:
    void initTestCase() { prepareApplicationIn(home_); }

    void theSecondWindowToSaveKeepsTheWorkOfTheFirst()
    {
        const Workshop shop;
        const std::string path = sessionOf(shop, "main;f 3\nmain;g 1");
        User first;
        first.open(path);
        User second;
        second.open(path);
        first.controller().defineMetric({"one", "samples"});
        first.controller().defineMetric({"both", "2 * samples"});
        first.controller().setNote(function("f"), "slow");
        first.controller().setRuns({{"old", datasetFrom("main;f 9")}, {"new", first.controller().dataset()}});
        first.trigger("save");
        const std::string ofFirst = shop.read("drawn.pclens");

        second.controller().defineMetric({"both", "3 * samples"});
        second.controller().setNote(function("f"), "cold");
        second.trigger("save");
        QVERIFY2(second.message().text().contains("metrics one, both; notes on f; runs old, new"),
                 qPrintable(second.message().text()));
        cancel(second);
        QVERIFY(shop.read("drawn.pclens") == ofFirst && second.window().isWindowModified());

        second.trigger("save");
        answer(second, "keepBoth");
        const Session merged = sessionIn(path);
        QCOMPARE(metricsOf(merged.workspace), "both=3 * samples; one=samples; both_2=2 * samples");
        QCOMPARE(merged.workspace.notes.at(0).text, "cold\nslow");
        QCOMPARE(merged.runs.size(), 2U);
        QCOMPARE(second.costOf("g", "both_2"), "2");
        QVERIFY(!second.window().isWindowModified());
    }

    void whatOneHasSeenAndRemovedStaysRemoved()
    {
        const Workshop shop;
        const std::string path = sessionOf(shop, "main;f 3");
        User user;
        user.open(path);
        user.controller().defineMetric({"gone", "samples"});
        user.trigger("save");
        user.controller().removeMetric("gone");
        user.trigger("save");
        QCOMPARE(metricsOf(sessionIn(path).workspace), "");
    }

    void aSavedComparisonOpensWithItsBaseline()
    {
        const Workshop shop;
        shop.write("a", "main;f 1001\nmain;g 1000\n");
        shop.write("b", "main;f 2001\nmain;g 1000\n");
        shop.run({PCLENS_PROGRAM, "compare", "old=a", "new=b", "--save", "runs.pclens"});
        User user;
        user.open(shop.path("runs.pclens"));
        QCOMPARE(user.controller().baselineLabel(), "old");
        QCOMPARE(user.view().objectName(), "compare");
        QVERIFY(!user.window().isWindowModified());
    }

    void closingDoesNotSaveOverTheWorkOfACommand()
    {
        const Workshop shop;
        const std::string path = sessionOf(shop, "main;f 3");
        User user;
        user.open(path);
        user.controller().defineMetric({"mine", "samples"});
        shop.run({PCLENS_PROGRAM, "convert", "drawn.pclens", "--metric", "theirs=2 * samples", "-o", "drawn.pclens"});
        QVERIFY(!user.window().close());
        User::click(*user.message().button(QMessageBox::Save));
        QVERIFY(user.window().isVisible());
        answer(user, "keepBoth");
        QCOMPARE(metricsOf(sessionIn(path).workspace), "mine=samples; theirs=2 * samples");
        QVERIFY(!user.window().isVisible());
    }

    void newerSamplesAreReplacedOnlyWhenAsked()
    {
        const Workshop shop;
        const std::string path = sessionOf(shop, "main;f 3");
        User user;
        user.open(path);
        user.controller().defineMetric({"mine", "samples"});
        sessionOf(shop, "main;f 5");
        user.trigger("save");
        QVERIFY(user.message().text().contains("other samples"));
        answer(user, "saveAs");
        user.giveFile(shop.path("copy.pclens"));
        QCOMPARE(sessionIn(path).dataset.profile->sampleCount(), 5U);
        QCOMPARE(metricsOf(sessionIn(shop.path("copy.pclens")).workspace), "mine=samples");
    }

    void reloadingTakesInWhatWasSavedMeanwhileAndKeepsUndo()
    {
        const Workshop shop;
        const std::string path = sessionOf(shop, "main;f 3");
        User user;
        user.open(path);
        user.controller().defineMetric({"mine", "samples"});
        shop.write("old.folded", "main;f 2\n");
        shop.run({PCLENS_PROGRAM, "convert", "drawn.pclens", "--metric", "theirs=2 * samples", "-o", "drawn.pclens"});
        shop.run({PCLENS_PROGRAM, "compare", "old=old.folded", "new=drawn.pclens", "--save", "drawn.pclens"});
        user.trigger("reload");
        user.trigger("save");
        QCOMPARE(metricsOf(sessionIn(path).workspace), "mine=samples; theirs=2 * samples");
        QCOMPARE(sessionIn(path).runs.size(), 2U);
        user.trigger("undo");
        QCOMPARE(metricsOf(user.controller().workspace()), "theirs=2 * samples");
    }

    void savingARecordingOverItsOldSessionAsks()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("run.folded", "main;f 3\n"));
        shop.run({PCLENS_PROGRAM, "convert", "run.folded", "--metric", "theirs=2 * samples", "-o", "run.pclens"});
        user.trigger("save");
        user.giveFile(shop.path("run.pclens"));
        QVERIFY(user.message().text().contains("metrics theirs"));
        answer(user, "replace");
        QCOMPARE(metricsOf(sessionIn(shop.path("run.pclens")).workspace), "");
    }

    void undoingARenamingRestoresAllThatUsedTheName()
    {
        const Workshop shop;
        User user;
        user.open(sessionOf(shop, "main;f 3 time=0\nmain;f 3 time=1"));
        Controller& controller = user.controller();
        controller.defineMetric({"hidden", "samples"});
        controller.defineMetric({"old", "2 * samples"});
        controller.defineMetric({"user", "old + hidden"});
        controller.setShown("metric:hidden", false);
        controller.setCurrentMetric("metric:old");
        QWidget* flame = user.show("flame");
        user.choose(flame, "metric", "hidden");
        const Workspace before = controller.workspace();

        controller.defineMetric({"new", "2 * samples"}, "old");
        controller.defineMetric({"unseen", "samples"}, "hidden");
        QCOMPARE(metricsOf(controller.workspace()), "unseen=samples; new=2 * samples; user=new + unseen");
        QCOMPARE(controller.currentMetric().name, "new");
        user.trigger("undo");
        user.trigger("undo");
        QVERIFY(controller.workspace() == before);
        QCOMPARE(controller.currentMetric().name, "old");
        QCOMPARE(user.find<QComboBox>("metric", flame).currentText(), "hidden");
        user.trigger("redo");
        QCOMPARE(controller.currentMetric().name, "new");
    }

    void noExportReplacesAnInputOrAnotherKindOfFile()
    {
        const Workshop shop;
        User user;
        user.open(shop.write("run.folded", "main;f 3\nmain;g 1\n"));
        user.addFilter("function=f");
        user.show("profile");
        const std::string session = sessionOf(shop, "main;f 3");
        const std::string saved = shop.read("drawn.pclens");
        for (const auto& [action, path] : {std::pair("exportStacks", shop.path("run.folded")),
                                           {"exportCsv", shop.path("run.folded")},
                                           {"exportCsv", session},
                                           {"saveAs", shop.path("run.folded")}}) {
            user.trigger(action);
            user.giveFile(path);
            QVERIFY(user.message().text().contains(pathFrom(path)));
            cancel(user);
        }
        QCOMPARE(shop.read("run.folded"), "main;f 3\nmain;g 1\n");
        QVERIFY(shop.read("drawn.pclens") == saved);

        user.trigger("exportStacks");
        user.giveFile(shop.path("run.folded"));
        answer(user, "replace");
        QCOMPARE(shop.read("run.folded"), "main;f 3\n");
    }
};

QTEST_MAIN(SavedWorkTest)
#include "saved_work_test.moc"
