// pclens ab, and Record Again in the window.

#include "tests/app/user.h"
#include "widgets/dialogs/record_dialog.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

constexpr int patience = 120'000;

Outcome ab(const Workshop& shop, const QStringList& arguments)
{
    return shop.attempt(QStringList{PCLENS_PROGRAM, "ab", "--stacks", "none", "--format", "json"} + arguments);
}

QJsonObject jsonOf(const QByteArray& text)
{
    return QJsonDocument::fromJson(text).object();
}

double meanOf(const QJsonValue& row, const char* label)
{
    return row["stats"][label]["mean"].toDouble();
}

/// Notes its argument, and counts up to it.
void writeCounter(const Workshop& shop)
{
    shop.write("count", "echo $1 >>log\ni=0\nwhile [ $i -lt $1 ]; do i=$((i + 1)); done\n");
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplicationIn(home_); }

    void init() { SKIP_UNLESS_PERF_RECORDS(); }

    void commandsTakeTurnsAfterAWarmUp()
    {
        const Workshop shop;
        const Outcome outcome = ab(shop, {"a=WORD='one two' sh -c 'echo $WORD | tee -a log'", "b=sh -c 'echo b >>log'",
                                          "--runs", "2", "-o", "runs.pclens", "-e", "page-faults"});
        QVERIFY2(outcome.status == 0, outcome.errors);
        QCOMPARE(shop.read("log"), "one two\nb\none two\nb\none two\nb\n");
        QCOMPARE(outcome.errors.count("one two\n"), 3);
        const QJsonObject report = jsonOf(outcome.output);
        QCOMPARE(report["total"]["stats"]["a"]["count"].toInt(), 2);

        const QJsonObject saved = jsonOf(shop.run({PCLENS_PROGRAM, "compare", "runs.pclens", "--format", "json"}));
        QCOMPARE(saved["total"], report["total"]);
        QCOMPARE(saved["usage"], report["usage"]);
    }

    void usageIsTheCommandsOwn()
    {
        const Workshop shop;
        const Outcome outcome = ab(shop, {"asleep=sleep 0.3", "large=dd if=/dev/zero of=/dev/null bs=100000000 count=1",
                                          "--runs", "2", "--warmup", "0", "-e", "page-faults"});
        const QJsonArray usage = jsonOf(outcome.output)["usage"].toArray();
        QVERIFY2(usage.size() == 3, outcome.errors);
        QVERIFY(meanOf(usage[0], "asleep") >= 3e8);
        QVERIFY(meanOf(usage[1], "asleep") < 1e8);
        QVERIFY(std::abs(meanOf(usage[2], "large") - 1e8) < 1e7);
        QCOMPARE(usage[2]["verdict"].toString(), "slower");
    }

    void aCommandThatFailsStopsIt_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("missing") << "b=./gone" << QByteArray("./gone: there is no such program");
        QTest::newRow("status") << "b=sh -c 'echo $((6 * 7)) >&2; exit 3'" << QByteArray("42\npclens: b: sh");
        QTest::newRow("second time") << "b=mkdir once" << QByteArray("ended with status 1");
        QTest::newRow("pipe") << "b=true | true" << QByteArray("No shell runs");
        QTest::newRow("no label") << "./program --size=3" << QByteArray("is not LABEL=COMMAND");
    }

    void aCommandThatFailsStopsIt()
    {
        QFETCH(const QString, command);
        QFETCH(const QByteArray, message);
        const Outcome outcome = ab(Workshop(), {"a=true", command});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(message), outcome.errors);
        QCOMPARE(outcome.output, "");
    }

    void anInterruptKeepsTheFinishedRuns()
    {
        const Workshop shop;
        // The third run of it interrupts pclens, which is its parent.
        shop.write("b", "echo >>log\n[ $(wc -l <log) -lt 3 ] || kill -INT $PPID\n");
        const Outcome outcome =
            ab(shop, {"a=true", "b=sh b", "--warmup", "0", "-o", "runs.pclens", "-e", "page-faults"});
        QVERIFY2(outcome.errors.contains("5 of 10 runs"), outcome.errors);
        const QJsonObject saved = jsonOf(shop.run({PCLENS_PROGRAM, "compare", "runs.pclens", "--format", "json"}));
        QCOMPARE(saved["total"]["stats"]["a"]["count"].toInt(), 3);
        QCOMPARE(saved["total"]["stats"]["b"]["count"].toInt(), 2);
    }

    void aHarnessGivesItsTimePerIteration()
    {
        const Workshop shop;
        writeCounter(shop);
        shop.write(
            "harness",
            "sh count 20000\n"
            "entry() { printf '{\"name\": \"%s\", \"real_time\": 9, \"cpu_time\": %s000}' $1 $2; }\n"
            "printf '{\"benchmarks\": [%s%s]}' \"$(entry first $1)\" \"${2:+,$(entry second $2)}\" >$BENCHMARK_OUT\n");
        const QStringList options{"--runs", "1", "--warmup", "0", "-e", "cpu-clock"};
        const QJsonObject one = jsonOf(ab(shop, QStringList{"a=sh harness 40", "b=sh harness 10"} + options).output);
        QCOMPARE(meanOf(one["total"], "a"), 40'000.0);
        QCOMPARE(meanOf(one["total"], "b"), 10'000.0);

        const QJsonObject two = jsonOf(ab(shop, QStringList{"a=sh harness 4 5", "b=sh harness 1 5"} + options).output);
        QCOMPARE(two["rows"][1]["name"].toString(), "second");
    }

    void recordingAgainAsksOnceAndKeepsThePlace()
    {
        const Workshop shop;
        writeCounter(shop);
        const std::string first = shop.record("-e cpu-clock -F 2000", {"sh", "count", "20000"});
        User user;
        user.open(first);
        user.show("profile");
        user.addFilter("not function=\"nothing\"");
        const Dataset before = user.controller().dataset();

        user.trigger("recordAgain");
        auto& dialog = user.find<RecordDialog>();
        QVERIFY(!dialog.isRecording());
        QCOMPARE(dialog.findChild<QLineEdit*>("command")->text(), "sh count 20000");
        dialog.findChild<QLineEdit*>("command")->setText("sh count 200000");
        dialog.findChild<QPushButton*>("start")->click();
        QTRY_COMPARE_WITH_TIMEOUT(user.controller().baselineLabel(), "perf.data", patience);
        User::settle();
        QCOMPARE(user.controller().profile().info.source, shop.path("perf.2.data"));
        QCOMPARE(user.controller().runs().front().dataset.profile, before.profile);
        QCOMPARE(user.controller().workspace().filters.size(), 1U);
        QCOMPARE(user.view().objectName(), "profile");
        QVERIFY(user.find<QLabel>({}, &user.find<QWidget>("verdict")).text().contains("may be"));

        user.find<QPushButton>("moreRepeats").click();
        QTRY_COMPARE_WITH_TIMEOUT(user.controller().runs().size(), 6U, patience);
        User::settle();
        user.trigger("recordAgain");
        QTRY_COMPARE_WITH_TIMEOUT(user.controller().baselineLabel(), "perf.2.data", patience);
        QCOMPARE(user.controller().runs().size(), 10U);
        QCOMPARE(QByteArray::fromStdString(shop.read("log")).count("200000"), 10);
    }

private:
    Workshop home_;
};

QTEST_MAIN(ExperimentTest)
#include "experiment_test.moc"
