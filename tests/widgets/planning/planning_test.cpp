#include "core/session/open.h"
#include "tests/support/workshop.h"
#include "widgets/dialogs/planner_dialog.h"
#include "widgets/dialogs/record_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

using namespace pclens;

class PlanningTest : public QObject {
    Q_OBJECT

    test::Workshop shop_;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", shop_.path("config").c_str());
        qputenv("HOME", shop_.path("").c_str());
    }

    void ticksBecomeGroupsAndCommands()
    {
        PlannerDialog dialog;
        dialog.show();
        auto* cpu = dialog.findChild<QComboBox*>("cpu");
        auto* counters = dialog.findChild<QSpinBox*>("counters");
        const auto* summary = dialog.findChild<QLabel*>("summary");
        const auto* command = dialog.findChild<QLineEdit*>("countCommand");
        cpu->setCurrentIndex(cpu->findData("graviton2"));
        counters->setValue(1);
        QTRY_VERIFY(summary->text().startsWith("ipc cannot fit"));
        QVERIFY(command->text().isEmpty());

        counters->setValue(6);
        auto* ratios = dialog.findChild<QTreeWidget*>("ratios");
        ratios->findItems("CMN mesh", Qt::MatchExactly).front()->setCheckState(0, Qt::Unchecked);
        QTRY_COMPARE(summary->text(), "Groups: 4, proven to be the fewest.");
        QCOMPARE(dialog.findChild<QTreeWidget*>("groups")->topLevelItem(3)->text(1), "25%");
        QCOMPARE(command->text().count(" -e "), 4);

        auto* formula = dialog.findChild<QLineEdit*>("newRatio");
        QTest::keyClicks(formula, "mine = mem_access / cycles");
        QTest::keyClick(formula, Qt::Key_Return);
        QTRY_VERIFY(command->text().contains("event=0x13,name=mem_access"));

        dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* events = dialog.findChild<QTreeWidget*>("events");
        QTRY_VERIFY(events->topLevelItemCount() > 0);
        dialog.findChild<QLineEdit*>("eventSearch")->setText("snoops SENT");
        QTreeWidgetItem* found = events->findItems("hnf_snp_sent", Qt::MatchRecursive).front();
        QVERIFY(!found->isHidden() && found->parent()->child(0)->isHidden() && events->topLevelItem(0)->isHidden());
        found->setCheckState(0, Qt::Checked);
        QTRY_VERIFY(command->text().contains("name=hnf_snp_sent/ -a"));
    }

    void recordsStopsAndAsksBeforeReplacing()
    {
        SKIP_UNLESS_PERF_RECORDS();
        RecordDialog dialog;
        QSignalSpy recorded(&dialog, &RecordDialog::recorded);
        dialog.show();
        auto* command = dialog.findChild<QLineEdit*>("command");
        auto* start = dialog.findChild<QPushButton*>("start");
        dialog.findChild<QLineEdit*>("folder")->setText(shop_.path("").c_str());
        const auto* offCpu = dialog.findChild<QCheckBox*>();
        for (const int mode : {1, 0}) {
            dialog.findChild<QComboBox*>("mode")->setCurrentIndex(mode);
            QTRY_COMPARE(offCpu->isVisible() && offCpu->height() > 0, mode == 0);
        }
        command->setText("true | false");
        start->click();
        QVERIFY(dialog.findChild<QLabel*>("status")->text().contains("No shell"));

        shop_.write("perf.data", "old");
        command->setText(R"(sh -c 'echo $((6 * 7)) "$0"; exec sleep 100' two\ words)");
        start->click();
        QVERIFY(!dialog.isRecording());
        dialog.findChild<QPushButton*>("replace")->click();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("42 two words"), 60'000);
        QCOMPARE(shop_.read("perf.data"), "old");
        dialog.findChild<QPushButton*>("stop")->click();
        QVERIFY(recorded.wait(60'000));

        Progress progress;
        const Input input(recorded.front().front().toString().toStdString(), {}, progress);
        QVERIFY(input.profile().info.command.find("sleep 100") != std::string::npos);
        QVERIFY(shop_.read("perf.data").starts_with("PERFILE2"));
    }

    void aRecordingThatIsCutShortReplacesNothing()
    {
        SKIP_UNLESS_PERF_RECORDS();
        // This perf can write 512 bytes.
        const std::string perf = shop_.write("bin/perf", "#!/bin/sh\nulimit -f 1\nPATH=${PATH#*:}\nexec perf \"$@\"\n");
        QVERIFY(QFile::setPermissions(perf.c_str(), QFile::ReadOwner | QFile::ExeOwner));
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", shop_.path("bin:").c_str() + path);

        RecordDialog dialog;
        const QSignalSpy recorded(&dialog, &RecordDialog::recorded);
        dialog.show();
        shop_.write("full/perf.data", "old");
        dialog.findChild<QLineEdit*>("folder")->setText(shop_.path("full").c_str());
        dialog.findChild<QLineEdit*>("command")->setText("true");
        dialog.findChild<QPushButton*>("start")->click();
        dialog.findChild<QPushButton*>("replace")->click();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QLabel*>("status")->text().contains("is as it was"), 60'000);
        QCOMPARE(shop_.read("full/perf.data"), "old");
        QVERIFY(recorded.isEmpty() && dialog.isVisible());
    }
};

QTEST_MAIN(PlanningTest)
#include "planning_test.moc"
