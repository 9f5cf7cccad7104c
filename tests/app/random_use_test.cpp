// Random actions through all tabs. PCLENS_RANDOM_ACTIONS asks for another number of them on each input, and
// PCLENS_RANDOM_SEED for other ones, which are then also listed.

#include "app/window/workbench.h"
#include "core/model/waits.h"
#include "tests/app/random_user.h"
#include "tests/support/text_profile.h"
#include "widgets/table/table_view.h"

#include <QLabel>
#include <QSettings>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

/// One thread waits for a lock that the other holds.
Dataset waitingThreads()
{
    TextProfile drawn("main;hold 40 event=cpu-clock period=1000000 time=1 thread=holder:1 cpu=0 class=load line=a.c:3\n"
                      "main;work+step 70 event=cpu-clock period=1000000 time=1.9 thread=waiter:2 cpu=1 line=a.c:9\n"
                      "main;read 9 event=cpu-clock period=1000000 time=1.5 thread=holder:1 cpu=1 kernel\n"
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
    return drawn.dataset();
}

std::string counterReadings()
{
    std::string text;
    for (int row = 0; row < 24; ++row)
        text += fmt::format("{}.000,CPU{},{},,{},1000,100.00,,\n", 1 + row / 4, row % 2, row * row * 37 % 1000,
                            row % 4 < 2 ? "cycles" : "instructions");
    return text;
}

std::string timings()
{
    std::string text = "name,time (ms),bytes\n";
    for (int row = 0; row < 60; ++row)
        text += fmt::format("{},{}.5,{}\n", row % 3 == 0 ? "read" : "write", row * row % 41, row * 64);
    return text;
}

/// Takes the filters away, and checks that the first event is all there, above the tabs and in the rows of the table.
void verifyNothingIsLost(RandomUser& user, const QString& coverage)
{
    Controller& controller = user.controller();
    user.rest();
    controller.setFilters({});
    controller.setCurrentMetric(Controller::keyOf(controller.metrics().front()));
    user.window().findChild<QAction*>("resetLayout")->trigger();
    user.find<Workbench>().showView("profile");
    user.rest();
    QCOMPARE(user.window().findChild<QLabel*>("coverage")->text(), coverage);

    const Samples& samples = controller.profile().events[EventId(0)].samples;
    double expected = 0;
    for (size_t index = 0; index < samples.size(); ++index)
        expected += samples.weight[index];
    const TableView& view = *user.view().findChild<TableView*>();
    if (!view.isVisible())
        return; // A notice says that the input lacks the key of the rows.
    const Table& table = *view.table();
    const auto found = std::ranges::find(table.metrics(), controller.currentMetric().name, &Metric::name);
    QVERIFY(found != table.metrics().end());
    const auto metric = static_cast<size_t>(found - table.metrics().begin());
    QCOMPARE(table.value(totalRow, metric).value_or(0), expected);
    if (table.query.keys.front() == Key::Class)
        return; // An instruction may have several.
    double sum = 0;
    for (const RowId row : table.topRows())
        sum += table.value(row, metric, Cost::Self).value_or(0);
    QCOMPARE(sum, expected);
}

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

    Workshop home_;

private slots:
    void initTestCase()
    {
        prepareApplicationIn(home_);
        // Without a display Qt says what it then cannot do.
        static const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    usual(type, context, text);
            });
    }

    void cleanup() { QSettings().clear(); }

    void randomActionsLoseNothing_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::addColumn<int>("actions");
        const std::string examples = PCLENS_SOURCE_DIR "/resources/examples/";
        Progress progress;
        saveSession({waitingThreads()}, home_.path("waits.pclens"), progress);
        QTest::newRow("stacks") << examples + "stacks.pclens" << 600;
        QTest::newRow("ratios") << examples + "ratios.pclens" << 300;
        QTest::newRow("comparison") << examples + "comparison.pclens" << 400;
        QTest::newRow("waits") << home_.path("waits.pclens") << 400;
        QTest::newRow("counters") << home_.write("counters.csv", counterReadings()) << 200;
        QTest::newRow("timings") << home_.write("timings.csv", timings()) << 200;
        QTest::newRow("folded") << home_.write("a.folded", "main;f;f;g 30\nmain;<b>& 1\nidle 7\n") << 100;
    }

    void randomActionsLoseNothing()
    {
        constexpr int actionsBetweenChecks = 50;
        QFETCH(const std::string, path);
        QFETCH(const int, actions);
        const int asked = qEnvironmentVariableIntValue("PCLENS_RANDOM_ACTIONS");
        const auto seed = static_cast<quint32>(qEnvironmentVariableIntValue("PCLENS_RANDOM_SEED"));
        QTest::failOnWarning(QRegularExpression("."));

        RandomUser user(seed * 1000 + static_cast<quint32>(qChecksum(QByteArray(QTest::currentDataTag()))), seed != 0);
        user.window().resize(1100, 640);
        user.open(path);
        user.controller().setFilters({});
        user.controller().setCurrentMetric(Controller::keyOf(user.controller().metrics().front()));
        user.show("profile");
        const QString coverage = user.find<QLabel>("coverage").text();
        QVERIFY(coverage.startsWith("Showing all of"));
        for (int done = 1; done <= (asked > 0 ? asked : actions) && !QTest::currentTestFailed(); ++done) {
            user.act();
            if (done % actionsBetweenChecks == 0)
                verifyNothingIsLost(user, coverage);
        }
    }
};

QTEST_MAIN(RandomUseTest)
#include "random_use_test.moc"
