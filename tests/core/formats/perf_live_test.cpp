// Records real programs, and compares every sample with what perf script prints.

#include "core/formats/perf/perf_reader.h"
#include "tests/support/workshop.h"

#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

/// A sample as "name pid/tid time period event: frame frame...", the leaf first. A frame is its module, after its file
/// offset if `withOffsets`: perf script prints offsets in call chains, but run-time addresses otherwise.
QStringList samplesOf(const Profile& profile, bool withOffsets)
{
    QStringList lines;
    for (const Event& event : profile.events) {
        const Samples& samples = event.samples;
        for (size_t index = 0; index < samples.size(); ++index) {
            const Thread& thread = profile.threads[samples.thread[index]];
            QString line = QString::asprintf(
                "%s %d/%d %llu.%09llu: %.0f %s:", thread.name.c_str(), profile.processes[thread.process].pid,
                thread.tid, samples.time[index] / 1'000'000'000ULL, samples.time[index] % 1'000'000'000ULL,
                samples.weight[index], event.name.c_str());
            for (StackId stack = samples.stack[index]; stack; stack = profile.stacks[stack].parent) {
                const Pc& pc = profile.pcs[profile.stacks[stack].pc];
                const Module& module = profile.modules[pc.module];
                if (withOffsets)
                    line += " " + QString::number(pc.address, 16);
                line += " (" + QString::fromStdString(module.path.empty() ? module.name : module.path) + ")";
            }
            lines << line;
        }
    }
    lines.sort();
    return lines;
}

QStringList samplesOf(const QString& script, bool withChains)
{
    QStringList lines;
    for (const QString& sample : script.split(withChains ? "\n\n" : "\n", Qt::SkipEmptyParts)) {
        const QStringList parts = sample.split('\n', Qt::SkipEmptyParts);
        QStringList words = parts.first().simplified().split(' ');
        // In pipe mode perf script prints symbols unasked, so only the ends of a frame count.
        for (const QString& frame : parts.mid(1))
            words << frame.simplified().section(' ', 0, 0) << frame.section(' ', -1);
        if (!withChains)
            words.removeAt(5);
        // A zero marks the end of a chain, and is no caller.
        lines << words.join(' ').remove(" 0 ([unknown])");
    }
    lines.sort();
    return lines;
}

} // namespace

class PerfLiveTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    QString program_;

    [[nodiscard]] static Profile read(const std::string& path)
    {
        Progress progress;
        return perf::read(InputFile(path, progress), {}, progress);
    }

private slots:
    void initTestCase()
    {
        SKIP_UNLESS_PERF_RECORDS();
        program_ = QString::fromStdString(shop_.compile("pages.c", "pages", {"-O0", "-fno-omit-frame-pointer"}));
    }

    void agreesWithPerfScript_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("pipe");
        QTest::newRow("two events") << "-e page-faults/period=3/u -e cpu-clock/period=100000/u" << false;
        QTest::newRow("call chains") << "-g -e page-faults:u -c 1" << false;
        QTest::newRow("compressed") << "-z -g -e page-faults:u -c 1" << false;
        QTest::newRow("folder") << "--threads -g -e page-faults:u -c 1" << false;
        QTest::newRow("compressed folder") << "--threads -z -e page-faults:u -c 1" << false;
        QTest::newRow("backwards") << "--overwrite -e {page-faults,minor-faults}:Su -c 3" << false;
        QTest::newRow("pipe") << "-g -e page-faults:u -c 1" << true;
        QTest::newRow("leader sampling") << "-e {page-faults,minor-faults}:Su -c 3" << false;
    }

    void agreesWithPerfScript()
    {
        QFETCH(const QString, options);
        QFETCH(const bool, pipe);
        SKIP_UNLESS_PERF_RECORDS(options);
        // Leader sampling may cover the first thread only.
        shop_.run({"rm", "-rf", "perf.data", "perf.data.old"});
        const QStringList command =
            options.contains(":S") ? QStringList{program_} : QStringList{"sh", "-c", "\"$0\" child; true", program_};
        const std::string path =
            pipe ? shop_.write("perf.data", shop_
                                                .run(QStringList{"perf", "record", "-N", "--no-bpf-event",
                                                                 "--user-callchains", "-o", "-"} +
                                                     options.split(' ') + command)
                                                .toStdString())
                 : shop_.record(options, command);
        const QString script = shop_.run({"perf", "script", "-i", "perf.data", "--ns", "--no-inline", "-F",
                                          "comm,pid,tid,time,period,event,ip,dso"});

        const Profile profile = read(options.contains("--threads") ? path + "/data" : path);
        QCOMPARE(findFault(profile), "");
        QVERIFY(profile.sampleCount() >= 500);
        const bool chains = options.contains("-g");
        const QStringList expected = samplesOf(script, chains);
        QStringList found = samplesOf(profile, chains);
        // perf lacks the caller of a leaf without a frame. The program itself has no such leaf.
        for (qsizetype index = 0; chains && index < std::min(found.size(), expected.size()); ++index) {
            const QString& line = found[index];
            if (line != expected[index] && line.section(' ', 6, 6) != "(" + program_ + ")")
                found[index] = (line.section(' ', 0, 6) + ' ' + line.section(' ', 9)).trimmed();
        }
        QCOMPARE(found, expected);
    }

    void findsTheBuildId()
    {
        shop_.run({"rm", "-rf", "perf.data", "perf.data.old"});
        const Profile profile = read(shop_.record("-e page-faults:u -c 1", {program_}));
        const auto module = std::ranges::find(profile.modules, "pages", &Module::name);
        QVERIFY(module != profile.modules.end());
        QCOMPARE(QByteArray::fromStdString(module->buildId),
                 shop_.run({"perf", "buildid-list", "-i", program_}).trimmed());
    }
};

QTEST_APPLESS_MAIN(PerfLiveTest)
#include "perf_live_test.moc"
