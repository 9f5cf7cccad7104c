#include "core/formats/perf/perf_reader.h"
#include "tests/core/formats/perf_parallel.h"
#include "tests/core/formats/perf_writer.h"
#include "tests/support/workshop.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

#include <array>

using namespace pclens;
using namespace pclens::test;

Q_DECLARE_METATYPE(PerfLayout)

namespace {

constexpr uint16_t kernelMode = PERF_RECORD_MISC_KERNEL;
constexpr uint64_t kernelStart = 0xffff'ffff'8100'0000;
constexpr PerfTask kernelTask{~0U, 0};

QString qt(const std::string& text)
{
    return QString::fromStdString(text);
}

/// The outermost frame first; "k" marks kernel mode and "r" a return address: "a+10r;b+20".
QString stackText(const Profile& profile, StackId stack)
{
    QStringList frames;
    for (; stack; stack = profile.stacks[stack].parent) {
        const Pc& pc = profile.pcs[profile.stacks[stack].pc];
        frames.prepend(qt(profile.modules[pc.module].name) + "+" + QString::number(pc.address, 16) +
                       (pc.kernel ? "k" : "") + (pc.returnAddress ? "r" : ""));
    }
    return frames.join(';');
}

template <class Describe>
QStringList eachSample(const Profile& profile, size_t event, Describe describe)
{
    const Samples& samples = profile.events[EventId(event)].samples;
    QStringList texts;
    for (size_t index = 0; index < samples.size(); ++index)
        texts << describe(samples, index);
    return texts;
}

QStringList stacks(const Profile& profile, size_t event = 0)
{
    return eachSample(profile, event,
                      [&](const Samples& samples, size_t index) { return stackText(profile, samples.stack[index]); });
}

QString weights(const Profile& profile, size_t event = 0)
{
    return eachSample(profile, event,
                      [](const Samples& samples, size_t index) { return QString::number(samples.weight[index]); })
        .join(' ');
}

/// "process:pid/thread:tid" for each sample.
QStringList owners(const Profile& profile)
{
    return eachSample(profile, 0, [&](const Samples& samples, size_t index) {
        const Thread& thread = profile.threads[samples.thread[index]];
        const Process& process = profile.processes[thread.process];
        return QString("%1:%2/%3:%4").arg(qt(process.name)).arg(process.pid).arg(qt(thread.name)).arg(thread.tid);
    });
}

/// "id:count" for each diagnostic, sorted.
QString problems(const Profile& profile)
{
    QStringList texts;
    for (const Diagnostic& diagnostic : profile.diagnostics.all())
        texts << qt(diagnostic.id + ":" + std::to_string(diagnostic.count));
    texts.sort();
    return texts.join(' ');
}

Module moduleNamed(const Profile& profile, const std::string& name)
{
    const auto found = std::ranges::find(profile.modules, name, &Module::name);
    return found == profile.modules.end() ? Module{} : *found;
}

constexpr uint64_t withoutChains =
    PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_CPU | PERF_SAMPLE_PERIOD;
constexpr uint64_t withChains = withoutChains | PERF_SAMPLE_CALLCHAIN;

/// Two events' samples among forks, mappings, switches, losses and damaged records. Some samples are long and hold what
/// looks like records, so that a thread which starts in one guesses wrong. Adds the first event's to `expected`.
PerfWriter busyRecording(PerfLayout layout, bool timed, uint64_t fields, QStringList& expected)
{
    PerfWriter writer(
        layout, {{.fields = fields, .sampleIdAll = timed}, {.config = 1, .fields = fields, .sampleIdAll = timed}});
    const std::string header = writer.number(PERF_RECORD_SAMPLE, 4) + writer.number(0, 2) + writer.number(16, 2);
    std::string records;
    while (records.size() < 5000)
        records += header + writer.number(100);

    QRandomGenerator random(2);
    for (uint64_t time = 1; time < 600; ++time) {
        const PerfTask task{random.bounded(1U, 5U), random.bounded(1U, 9U)};
        const auto address = [&] { return uint64_t{random.bounded(1U, 20U)} * 0x400; };
        const uint32_t dice = random.bounded(40U);
        if (dice == 0)
            writer.fork(time, {task.tid}, task);
        else if (dice < 3)
            writer.map({time, "/" + std::to_string(time), address(), 0x1000, 0, task});
        else if (dice < 7)
            writer.words(PERF_RECORD_SWITCH, time, {}, task, dice < 5 ? PERF_RECORD_MISC_SWITCH_OUT : 0);
        else if (dice == 7)
            writer.words(PERF_RECORD_LOST, time, {100, 1}, task);
        else if (dice == 8)
            writer.junk(header + writer.number(100)); // a sample that is too short
        if (dice < 9)
            continue;
        PerfSample sample{time, address(), time, task, PERF_RECORD_MISC_USER, dice % 2};
        for (uint32_t depth = random.bounded(4U); depth > 0; --depth)
            sample.chain.push_back(address());
        sample.tail = dice < 11 ? records : "";
        writer.sample(sample);
        if (sample.event == 0)
            expected << QString::number(time);
    }
    return writer;
}

/// An event that leads or joins a group whose samples have counts and times.
PerfEvent timedEvent(uint64_t config, uint64_t period, bool twoCpus = false)
{
    PerfEvent event{.config = config,
                    .period = period,
                    .readFormat = PERF_FORMAT_GROUP | PERF_FORMAT_ID | PERF_FORMAT_TOTAL_TIME_ENABLED |
                                  PERF_FORMAT_TOTAL_TIME_RUNNING,
                    .twoCpus = twoCpus};
    event.fields |= PERF_SAMPLE_READ;
    return event;
}

double totalOf(const Profile& profile, size_t event = 0)
{
    const Samples& samples = profile.events[EventId(event)].samples;
    double total = 0;
    for (size_t index = 0; index < samples.size(); ++index)
        total += samples.weight[index];
    return total;
}

double shareOf(const Profile& profile, const char* id)
{
    const Diagnostic* found = profile.diagnostics.find(id);
    return found != nullptr ? found->share.value_or(-1) : -2;
}

PerfLayout layout()
{
    QFETCH_GLOBAL(const PerfLayout, current);
    return current;
}

} // namespace

class PerfReaderTest : public QObject {
    Q_OBJECT

    Workshop shop_;

    /// It must make no difference to read in blocks of any of `blockSizes`, on any number of threads.
    [[nodiscard]] Profile read(const std::string& bytes, const std::vector<size_t>& blockSizes = {40}) const
    {
        // Overwriting a file makes some file systems write it to disk at once.
        QFile::remove(qt(shop_.path("perf.data")));
        Profile profile = readInEveryWay(shop_.write("perf.data", bytes), blockSizes);
        if (const std::string fault = findFault(profile); !fault.empty())
            throw std::logic_error(fault);
        return profile;
    }

    /// Nothing if the file is refused, which must be by name.
    [[nodiscard]] std::optional<Profile> tryToRead(const std::string& bytes) const
    {
        try {
            return read(bytes, {});
        } catch (const Error& error) {
            if (!QString(error.what()).contains("/perf.data"))
                throw;
            return std::nullopt;
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<PerfLayout>("current");
        QTest::newRow("file") << PerfLayout{};
        QTest::newRow("pipe") << PerfLayout{.pipe = true};
        QTest::newRow("big-endian file") << PerfLayout{.bigEndian = true};
        QTest::newRow("32-bit big-endian zstd file")
            << PerfLayout{.bigEndian = true, .narrow = true, .compression = 81};
        QTest::newRow("big-endian zstd2 pipe") << PerfLayout{.bigEndian = true, .pipe = true, .compression = 83};
    }

    void readsEveryFieldOfASample()
    {
        PerfWriter writer(layout(), {{.name = "my-event"}});
        writer.feature(6, writer.text("s390x"));
        writer.feature(11, writer.number(2, 4) + writer.text("perf") + writer.text("record"));
        writer.feature(30, "of no use");
        writer.comm(0, {10}, "app");
        writer.comm(0, {10, 11}, "worker");
        writer.map({.path = "/bin/app", .start = 0x4000, .offset = 0x200});
        writer.words(60, 1, {1, 2}); // a record from the future
        writer.sample({.time = 77, .ip = 0x4010, .period = 5, .task = {10, 11}});
        QVERIFY(perf::isPerfData(writer.bytes()));

        const Profile profile = read(writer.bytes());
        QCOMPARE(problems(profile), "");
        QCOMPARE(stacks(profile), QStringList{"app+210"});
        QCOMPARE(owners(profile), QStringList{"app:10/worker:11"});
        QCOMPARE(weights(profile), "5");
        QCOMPARE(profile.firstTime, 77U);
        QCOMPARE(profile.events[EventId(0)].name, "my-event");
        QCOMPARE(profile.events[EventId(0)].samples.cpu[0], 3);
        QCOMPARE(profile.info.hostname, "host");
        QCOMPARE(profile.info.architecture, "s390x");
        QCOMPARE(profile.info.command, "perf record");
        QCOMPARE(profile.info.source, shop_.path("perf.data"));
    }

    void describesEventsFromTheirAttrs()
    {
        const PerfWriter writer(layout(), {{},
                                           {.config = 1, .precision = 2, .userOnly = true},
                                           {.type = PERF_TYPE_HW_CACHE, .config = 0x10000, .precision = 1},
                                           {.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_DUMMY},
                                           {.type = PERF_TYPE_SOFTWARE, .precision = 1},
                                           {.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_PAGE_FAULTS},
                                           {.config = uint64_t{8} << 32U},
                                           {.type = PERF_TYPE_RAW, .config = 0xc0}});
        const Profile profile = read(writer.bytes());
        QStringList found;
        for (const Event& event : profile.events)
            found << qt(event.name + "|" + event.genericName + "|" + event.unit + "|" + event.modes +
                        (event.hasSkid ? "|skid" : ""));
        QCOMPARE(found, (QStringList{"cycles|cycles||ukhH|skid", "instructions:upp|instructions||uGH",
                                     "L1-dcache-load-misses:p|L1-dcache-load-misses||ukhGH",
                                     "cpu-clock:p|cpu-clock|ns|ukhGH|skid", "page-faults|page-faults||ukhH",
                                     "pmu8/cycles/|cycles||ukhH|skid", "rc0|||ukhH|skid"}));
        QVERIFY(profile.events[EventId(0)].encoding != profile.events[EventId(5)].encoding);
        QCOMPARE(profile.events[EventId(0)].minPeriod, 1000.0);
        QCOMPARE(problems(profile), "no-samples:1");
    }

    void eachEventHasItsOwnLayout()
    {
        PerfWriter writer(layout(),
                          {{.period = 7, .fields = PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_TIME}, {.config = 1}});
        writer.map({.time = 5, .path = "/a", .start = 0x1000});
        writer.sample({.time = 6});
        writer.sample({.time = 6, .ip = 0x1001, .period = 9, .event = 1});
        writer.sample({.event = 2});
        const Profile profile = read(writer.bytes());
        QCOMPARE(weights(profile, 0), "7");
        QCOMPARE(stacks(profile, 0), QStringList{"[unknown]+0"});
        QCOMPARE(owners(profile), QStringList{"[unknown]:-1/[unknown]:-1"});
        QCOMPARE(weights(profile, 1), "9");
        QCOMPARE(stacks(profile, 1), QStringList{"a+1"});
        QCOMPARE(problems(profile), "unknown-sample-ids:1");
    }

    void fileOrderCountsOnlyWithoutTimes()
    {
        for (const bool timed : {true, false}) {
            PerfWriter writer(layout(), {{.sampleIdAll = timed}});
            writer.map({.time = 30, .path = "/late", .start = 0x1000});
            writer.sample({.time = 20, .ip = 0x1001});
            writer.map({.time = 10, .path = "/early", .start = 0x1000});
            writer.sample({.time = 40, .ip = 0x1001});
            QCOMPARE(stacks(read(writer.bytes())).join(' '), timed ? "early+1 late+1" : "late+1 early+1");
        }
    }

    void followsForksExecsAndReusedIds()
    {
        PerfWriter writer(layout());
        for (const uint64_t time : {25, 45, 65})
            writer.sample({.time = time, .ip = 0x1001, .task = {20}});
        writer.sample({.time = 46, .ip = 0x1001, .task = {20, 21}});
        writer.sample({.time = 47, .ip = 0x1001, .task = {20, 22}});
        writer.sample({.time = 5, .ip = 0x1001});
        writer.sample({.time = 70, .ip = 0x1001});
        writer.sample({.time = 70, .ip = 0x1001, .task = {0}});
        writer.comm(0, {10}, "sh");
        writer.map({.path = "/sh", .start = 0x1000});
        writer.fork(20, {20}, {10});
        writer.map({.time = 22, .path = "/later", .start = 0x1000});
        writer.comm(30, {20}, "ls", true);
        writer.map({.time = 31, .path = "/ls", .start = 0x1000, .task = {20}});
        writer.fork(40, {20, 21}, {20});
        writer.fork(60, {20}, {10});
        writer.comm(68, {10}, "renamed");

        const Profile profile = read(writer.bytes());
        QCOMPARE(stacks(profile).join(' '), "sh+1 ls+1 later+1 ls+1 ls+1 sh+1 later+1 [unknown]+1001");
        QCOMPARE(owners(profile),
                 (QStringList{"sh:20/sh:20", "ls:20/ls:20", "sh:20/sh:20", "ls:20/ls:21", "ls:20/[unknown]:22",
                              "sh:10/sh:10", "renamed:10/renamed:10", "swapper:0/swapper:0"}));
        QCOMPARE(profile.processes.size(), 6U);
        QCOMPARE(profile.threads.size(), 8U);
    }

    void aSampleHasTheNamesOfItsTime()
    {
        PerfWriter writer(layout());
        writer.comm(0, {10}, "app");
        writer.fork(1, {10, 11}, {10});
        writer.comm(10, {10, 11}, "decoder");
        writer.comm(20, {10}, "server");
        writer.comm(30, {10, 11}, "uploader");
        writer.comm(40, {10, 11}, "decoder");
        for (const uint64_t time : {5, 15, 25, 35, 45})
            writer.sample({.time = time, .task = {10, 11}});
        const Profile profile = read(writer.bytes());
        QCOMPARE(owners(profile), (QStringList{"app:10/app:11", "app:10/decoder:11", "server:10/decoder:11",
                                               "server:10/uploader:11", "server:10/decoder:11"}));
        QCOMPARE(profile.threads.size(), 4U);
    }

    /// Overlapping mappings and forks (in cycles too), written backwards, against a copy of every process's pages.
    void agreesWithBruteForce()
    {
        constexpr uint32_t pages = 40;
        QRandomGenerator random(1);
        std::array<std::array<QString, pages>, 6> memory;
        std::vector<std::function<void(PerfWriter&)>> records;
        QStringList expected;
        for (uint64_t time = 1; time < 6000; ++time) {
            const uint32_t pid = random.bounded(1U, 6U);
            const uint64_t page = random.bounded(pages);
            if (const uint32_t dice = random.bounded(100U); dice < 2) {
                const uint32_t parent = pid % 5 + 1;
                memory[pid] = memory[parent];
                records.emplace_back([=](PerfWriter& writer) { writer.fork(time, {pid}, {parent}); });
            } else if (dice < 12) {
                const uint64_t length = std::min<uint64_t>(random.bounded(1U, 12U), pages - page);
                for (uint64_t index = 0; index < length; ++index)
                    memory[pid][page + index] = QString("%1+%2").arg(time).arg(index * 16, 0, 16);
                records.emplace_back([=](PerfWriter& writer) {
                    writer.map({time, "/" + std::to_string(time), page * 16, length * 16, 0, {pid}});
                });
            } else {
                const QString& known = memory[pid][page];
                expected.prepend(known.isEmpty() ? "[unknown]+" + QString::number(page * 16, 16) : known);
                records.emplace_back([=](PerfWriter& writer) { writer.sample({time, page * 16, 1, {pid}}); });
            }
        }
        for (const uint64_t fields : {withChains, withoutChains}) {
            PerfWriter writer(layout(), {{.fields = fields}});
            for (const auto& write : std::views::reverse(records))
                write(writer);
            QVERIFY(writer.dataSize() > 300'000); // more than one block
            QCOMPARE(stacks(read(writer.bytes(), {20'000})), expected);
        }
    }

    void threadsAndBlocksChangeNothing()
    {
        for (const auto& [timed, fields] :
             {std::pair(true, withChains), {false, withChains}, {true, withoutChains}, {false, withoutChains}}) {
            QStringList expected;
            PerfWriter writer = busyRecording(layout(), timed, fields, expected);
            const std::string whole = writer.bytes();
            QCOMPARE(weights(read(whole, {504, 3001, 16384})), expected.join(' '));
            QVERIFY(problems(read(whole.substr(0, whole.size() * 2 / 3), {3000})).contains("cut-recording"));

            if (layout().compression == 0)
                writer.auxTrace(std::string(800, 'x'));
            writer.sample({.period = 7});
            writer.junk(std::string(8, '\0'));
            for (int count = 0; count < 200; ++count)
                writer.sample({.period = 8});
            QCOMPARE(weights(read(writer.bytes(), {3000})), expected.join(' ') + " 7");
        }
    }

    void aThreadForgetsStacksButTheProfileDoesNot()
    {
        if (layout().pipe || layout().bigEndian)
            return; // It is slow, and the same in all layouts.
        constexpr uint64_t distinct = 1100;
        constexpr uint64_t depth = 100;
        PerfWriter writer(layout());
        for (uint64_t index = 0; index < 2 * distinct; ++index) {
            PerfSample sample{.ip = 1, .chain = std::vector<uint64_t>(depth - 1, 2)};
            sample.chain.back() = 3 + index % distinct;
            writer.sample(sample);
            writer.sample({.ip = 1});
        }
        const Profile profile = read(writer.bytes(), {65536});
        QCOMPARE(profile.stacks.size(), distinct * depth + 1);
        const Samples& samples = profile.events[EventId(0)].samples;
        for (size_t index = 0; index < 2 * distinct; ++index)
            QCOMPARE(samples.stack[index], samples.stack[index + 2 * distinct]);
    }

    void namesModulesAndFindsTheirBuildIds()
    {
        PerfWriter writer(layout());
        writer.map({0, "/lib/snd-hda.ko.xz", 0xa000, 0x1000, 0, kernelTask, kernelMode});
        writer.map({0, "[kernel.kallsyms]_text", 0, ~uint64_t{0}, kernelStart, kernelTask, kernelMode});
        writer.map({.path = "/bin/app", .start = 0x1000});
        writer.map({.path = "/lib/old.so (deleted)", .start = 0x2000, .buildId = "\x12\x34"});
        writer.map({.path = "//anon", .start = 0x3000, .offset = 0x3000});
        writer.map({.path = "[vdso]", .start = 0x4000, .offset = 0x4000});
        writer.kernelSymbol(5, "bpf_prog_1", 0xb000, false);
        writer.kernelSymbol(7, "bpf_prog_1", 0xb000, true);
        for (const uint64_t ip : {0x1001, 0x2001, 0x3001, 0x4001, 0x5001})
            writer.sample({.ip = ip});
        for (const uint64_t ip : {0x1001, 0xa001, 0xb001})
            writer.sample({.time = 6, .ip = ip, .mode = kernelMode});
        writer.sample({.time = 8, .ip = 0xb001, .mode = kernelMode});
        writer.sample({.ip = 0x1001, .mode = PERF_RECORD_MISC_GUEST_USER});
        writer.buildId("/bin/app", "\xab\xcd");
        writer.buildId("[kernel.kallsyms]", "\x01", kernelMode);
        writer.buildId("/lib/snd-hda.ko.xz", "\x02", kernelMode);

        const Profile profile = read(writer.bytes());
        QCOMPARE(stacks(profile), (QStringList{"app+1", "old.so (deleted)+1", "[JIT] tid 10+3001", "[vdso]+1",
                                               "[unknown]+5001", "[kernel.kallsyms]+1001k", "[snd_hda]+a001k",
                                               "bpf_prog_1+b001k", "[unknown]+b001k", "[unknown]+1001"}));
        using enum ModuleKind;
        std::vector<ModuleKind> kinds;
        for (const Module& module : profile.modules)
            kinds.push_back(module.kind);
        QCOMPARE(kinds, (std::vector{File, File, Anonymous, Vdso, Unknown, Kernel, KernelModule, KernelSymbol}));
        QCOMPARE(moduleNamed(profile, "app").buildId, "abcd");
        QCOMPARE(moduleNamed(profile, "old.so (deleted)").buildId, "1234");
        QCOMPARE(moduleNamed(profile, "[JIT] tid 10").pid, 10);
        QCOMPARE(moduleNamed(profile, "[snd_hda]").buildId, "02");
        QCOMPARE(moduleNamed(profile, "[snd_hda]").loadAddress, 0xa000U);
        const Module kernel = moduleNamed(profile, "[kernel.kallsyms]");
        QCOMPARE(kernel.buildId, "01");
        QCOMPARE(kernel.anchorSymbol, "_text");
        QCOMPARE(kernel.loadAddress, kernelStart);
    }

    void aStretchedModuleDoesNotHideTheKernel()
    {
        PerfWriter writer(layout());
        writer.map({0, "[kernel.kallsyms]_stext", 0xc000, 0x1000, 0xc000, kernelTask, kernelMode});
        writer.map({0, "/last.ko", 0xb000, ~uint64_t{0}, 0, kernelTask, kernelMode});
        writer.sample({.ip = 0xb001, .mode = kernelMode});
        writer.sample({.ip = 0xc001, .mode = kernelMode});
        QCOMPARE(stacks(read(writer.bytes())).join(' '), "[last]+b001k [kernel.kallsyms]+c001k");
    }

    void offCpuTotalsDoNotStretchTheRun()
    {
        PerfWriter writer(layout(), {{.name = "offcpu-time"}});
        writer.sample({.time = 5});
        writer.sample({.time = ~uint64_t{0} << 32U});
        const Profile profile = read(writer.bytes());
        QCOMPARE(profile.sampleCount(), 2U);
        QCOMPARE(profile.lastTime, 5U);
        QCOMPARE(profile.events[EventId(0)].unit, "ns");
    }

    void callChainsEndInTheIp()
    {
        constexpr uint64_t user = PERF_CONTEXT_USER;
        constexpr uint64_t kernel = PERF_CONTEXT_KERNEL;
        constexpr uint64_t deferred = -uint64_t{640};
        PerfWriter writer(layout());
        writer.map({.path = "/a", .start = 0x1000});
        writer.sample({.ip = 0x1001, .chain = {user, 0x1001, 0x1002, 0x1002}});
        writer.sample({.ip = 0x1001, .chain = {user, 0x1005, 0x1002, 0x1002}}); // precise
        writer.sample({.ip = 0x1001, .chain = {kernel, 0x90, user, 0x1005, 0x1002}});
        writer.sample({.ip = 0x90, .mode = kernelMode, .chain = {kernel, 0x90, 0x91, user, 0x1001, 0x1002}});
        writer.sample({.ip = 0x90, .mode = kernelMode, .chain = {user, 0x1001}});
        writer.sample({.ip = 0x90, .mode = kernelMode, .chain = {kernel, 0x90, deferred, 0x1234}});
        const Profile profile = read(writer.bytes());
        QCOMPARE(stacks(profile), (QStringList{"a+2r;a+2r;a+1", "a+2r;a+2r;a+1", "a+2r;a+1",
                                               "a+2r;a+1;[kernel.kallsyms]+91kr;[kernel.kallsyms]+90k",
                                               "a+1;[kernel.kallsyms]+90k", "[kernel.kallsyms]+90k"}));
        QCOMPARE(profile.stacks.size(), 9U);
    }

    void equalStacksAreOne()
    {
        PerfWriter writer(layout());
        for (uint64_t index = 0; index < 1800; ++index)
            writer.sample({.ip = index % 30 + 1, .chain = {PERF_CONTEXT_USER, 1, index / 30 % 30 + 1}});
        const Profile profile = read(writer.bytes());
        QCOMPARE(profile.stacks.size(), 30U + 900U);
        QCOMPARE(stacks(profile).last(), "[unknown]+1er;[unknown]+1e");
    }

    void leaderSamplingWeighsByChange()
    {
        for (const bool inherit : {false, true}) {
            PerfEvent leader{.readFormat = PERF_FORMAT_GROUP | PERF_FORMAT_ID | PERF_FORMAT_TOTAL_TIME_ENABLED | 16U,
                             .inherit = inherit};
            leader.fields |= PERF_SAMPLE_READ;
            PerfEvent member = leader;
            member.type = PERF_TYPE_SOFTWARE;
            member.config = PERF_COUNT_SW_PAGE_FAULTS;
            member.period = 0;
            PerfWriter writer(layout(), {leader, member});
            writer.sample({.counters = {100, 4}});
            writer.sample({.task = {10, 11}, .counters = {250, 4}});
            writer.sample({.counters = {300, 9}});
            const Profile profile = read(writer.bytes());
            QCOMPARE(weights(profile, 0), inherit ? "100 250 200" : "100 150 50");
            QCOMPARE(weights(profile, 1), inherit ? "4 4 5" : "4 5");
            QCOMPARE(profile.events[EventId(0)].group, 0);
            QCOMPARE(profile.events[EventId(1)].group, 0);
            QVERIFY(profile.events[EventId(1)].hasSkid);
        }
    }

    /// The counter gains 10 in each nanosecond of running, so the true count is 10 times the time enabled.
    void scalesMultiplexedSamples()
    {
        for (const bool group : {true, false}) {
            PerfEvent leader = timedEvent(0, 10);
            leader.readFormat &= group ? ~uint64_t{0} : ~uint64_t{PERF_FORMAT_GROUP};
            PerfWriter writer(layout(), {leader, timedEvent(1, 0)});
            uint64_t running = 0;
            for (const uint64_t enabled : {1, 2, 9, 10, 17, 18, 19, 20}) {
                ++running;
                PerfSample sample{.time = enabled, .counters = {10 * running}, .enabled = enabled, .running = running};
                sample.counters.resize(group ? 2 : 1, 3 * running);
                writer.sample(sample);
            }
            const Profile profile = read(writer.bytes());
            QCOMPARE(weights(profile), "10 10 40 40 25 25 25 25");
            QCOMPARE(totalOf(profile, 1), group ? 60 : 0);
            QCOMPARE(problems(profile), "multiplexed-samples:1");
        }
    }

    /// A thread's counter on one CPU is enabled, and not running, while the thread is on another.
    void movingBetweenCpusIsNoMultiplexing()
    {
        for (const uint64_t stay : {1, 10, 50}) {
            for (const uint64_t groups : {1, 4}) {
                PerfWriter writer(layout(), {timedEvent(0, 10, true)});
                std::array<uint64_t, 2> running{};
                for (uint64_t step = 0; step < 100; ++step) {
                    const size_t cpu = step / stay % 2;
                    ++running[cpu];
                    writer.sample({.time = step + 1,
                                   .counters = {10 * running[cpu]},
                                   .enabled = groups * (step + 1),
                                   .running = running[cpu],
                                   .secondCpu = cpu == 1});
                }
                QCOMPARE(totalOf(read(writer.bytes())), 1000.0 * static_cast<double>(groups));
            }
        }

        // A rare event: the thread runs for long without a sample before it moves.
        PerfWriter rare(layout(), {timedEvent(0, 10, true)});
        rare.sample({.time = 1, .counters = {10}, .enabled = 1, .running = 1});
        rare.sample({.time = 2, .counters = {20}, .enabled = 2, .running = 2});
        rare.sample({.time = 900, .counters = {10}, .enabled = 900, .running = 1, .secondCpu = true});
        QCOMPARE(weights(read(rare.bytes())), "10 10 10");
    }

    void eachCpuOfTheWholeSystemIsScaledByItself()
    {
        PerfWriter writer(layout(), {timedEvent(0, 10, true)});
        constexpr uint64_t anyThread = ~uint64_t{0};
        writer.junk(writer.number(69, 4) + writer.number(0, 2) + writer.number(80, 2) + writer.number(2));
        for (const uint64_t word : std::vector<uint64_t>{100, 0, 0, anyThread, 200, 1, 1, anyThread})
            writer.junk(writer.number(word));
        writer.sample({.time = 2, .counters = {10}, .enabled = 2, .running = 1});
        writer.sample({.time = 3, .counters = {10}, .enabled = 3, .running = 1, .secondCpu = true});
        QCOMPARE(weights(read(writer.bytes())), "20 30");
    }

    void timeOnAnotherKindOfCoreIsNoMultiplexing()
    {
        for (const uint64_t groups : {1, 2}) {
            PerfWriter writer(layout(), {timedEvent(uint64_t{4} << 32U, 10), timedEvent(uint64_t{8} << 32U, 10)});
            std::array<uint64_t, 2> running{};
            for (uint64_t step = 0; step < 40; ++step) {
                const size_t kind = step / 10 % 2;
                ++running[kind];
                writer.sample({.time = step + 1,
                               .event = kind,
                               .counters = {10 * running[kind]},
                               .enabled = groups * (step + 1),
                               .running = running[kind]});
            }
            const Profile profile = read(writer.bytes());
            QCOMPARE(totalOf(profile, 0) + totalOf(profile, 1), 400.0 * static_cast<double>(groups));
        }
    }

    void scalesByTheTimesOfThreadsThatEnded()
    {
        PerfEvent event = timedEvent(0, 10, true);
        event.fields &= ~uint64_t{PERF_SAMPLE_READ};
        event.readFormat &= ~uint64_t{PERF_FORMAT_GROUP};
        PerfWriter writer(layout(), {event});
        for (const uint32_t tid : {11, 12, 10})
            writer.sample({.period = 10, .task = {10, tid}});
        const auto end = [&](uint64_t tid, uint64_t enabled, uint64_t running, uint64_t id) {
            writer.words(PERF_RECORD_READ, 9,
                         {layout().bigEndian ? 10ULL << 32U | tid : tid << 32U | 10U, 0, enabled, running, id});
        };
        end(11, 100, 20, 100);
        end(11, 100, 30, 200);
        end(12, 200, 50, 100);
        end(12, 200, 0, 200);
        QCOMPARE(weights(read(writer.bytes())), "20 40 30");
    }

    void saysWhenEventsWithoutTimesCannotHaveFitted()
    {
        // Zen 3 has six counters.
        for (const uint64_t count : {6, 7}) {
            std::vector<PerfEvent> events;
            while (events.size() < count)
                events.push_back({.type = PERF_TYPE_RAW, .config = 0xc0 + events.size()});
            PerfWriter writer(layout(), events);
            writer.feature(9, writer.text("AuthenticAMD,25,1,1"));
            writer.sample({});
            QCOMPARE(problems(read(writer.bytes())), count == 6 ? "" : "unscaled-multiplexing:1");
        }
    }

    void readsBuffersThatWereWrittenBackwards()
    {
        for (const bool timed : {true, false}) {
            for (const uint64_t overwritten : {0, 5000}) {
                PerfEvent event = timedEvent(0, 10);
                event.backward = true;
                event.fields &= timed ? ~uint64_t{0} : ~uint64_t{PERF_SAMPLE_TIME};
                PerfWriter writer(layout(), {event});
                for (const uint64_t value : {33, 21, 10})
                    writer.sample({.time = value, .ip = 0x1001, .counters = {overwritten + value}});
                writer.map({.time = 1, .path = "/a", .start = 0x1000});
                const Profile profile = read(writer.bytes());
                QCOMPARE(weights(profile), overwritten == 0 ? "12 11 10" : "12 11");
                QCOMPARE(problems(profile), overwritten == 0 ? "" : "overwritten-samples:1");
                QCOMPARE(stacks(profile).first(), "a+1");
            }
        }
    }

    void readsWaitsFromRawData()
    {
        PerfEvent event{.name = "offcpu-time", .type = PERF_TYPE_SOFTWARE, .config = 10, .period = 1};
        event.fields = (event.fields | PERF_SAMPLE_RAW) & ~uint64_t{PERF_SAMPLE_CALLCHAIN};
        PerfWriter writer(layout(), {event});
        writer.comm(0, {10}, "app");
        writer.map({.path = "/a", .start = 0x1000});
        const auto raw = [&](const std::vector<uint64_t>& words) {
            std::string bytes = writer.number(12 + 8 * words.size(), 4) + writer.number(10, 4) + writer.number(10, 4);
            for (const uint64_t word : words)
                bytes += writer.number(word);
            return bytes + writer.number(0, 4);
        };
        constexpr uint64_t user = PERF_CONTEXT_USER;
        writer.sample({.time = 5,
                       .ip = kernelStart,
                       .task = {0},
                       .mode = kernelMode,
                       .tail = raw({700, 3, user, 0x1001, 0x1002, 0})});
        writer.sample({.time = ~uint64_t{0} << 32U, .period = 0, .task = {0}, .tail = raw({30, 1, user, 0})});
        const Profile profile = read(writer.bytes());
        QCOMPARE(weights(profile), "700 30");
        QCOMPARE(stacks(profile), (QStringList{"a+2r;a+1", "[unknown]+0"}));
        QCOMPARE(owners(profile), QStringList(2, "app:10/app:10"));
        QCOMPARE(profile.events[EventId(0)].samples.cpu[1], noCpu);
        QVERIFY(profile.events[EventId(0)].complete);

        writer.sample({.tail = raw({30, 9, user})});
        QCOMPARE(problems(read(writer.bytes())), "damaged-records:1");
    }

    void readsEveryFileOfAFolder()
    {
        const Workshop shop;
        PerfWriter header(layout());
        header.feature(24, header.number(1));
        const std::string path = shop.write("run/data", header.bytes());
        for (uint64_t index = 0; index < 11; ++index) {
            PerfWriter part(layout());
            if (index == 10)
                part.map({.time = 1, .path = "/a", .start = 0x1000});
            if (index != 1)
                part.sample({.time = 20 - index, .ip = 0x1001, .period = index + 1});
            shop.write("run/data." + std::to_string(index), index == 1 ? "" : part.storedData());
        }
        const Profile profile = readInEveryWay(path, {40});
        QCOMPARE(weights(profile), "1 3 4 5 6 7 8 9 10 11");
        QCOMPARE(stacks(profile), QStringList(10, "a+1"));
        QCOMPARE(problems(profile), "");
        QCOMPARE(profile.info.source, shop.path("run"));

        shop.write("run/data.2", shop.read("run/data.2").substr(0, 20));
        QFile::remove(qt(shop.path("run/data.3")));
        const Profile damaged = readInEveryWay(path, {40});
        QCOMPARE(weights(damaged), "1 5 6 7 8 9 10 11");
        QVERIFY(qt(damaged.diagnostics.find("cut-recording")->text()).contains("run/data.2 is cut short"));
        QVERIFY(qt(damaged.diagnostics.find("directory-recording")->text()).contains("data.3 is not"));
    }

    void onlyTheLastFileAtAPathHasItsBuildId()
    {
        PerfWriter writer(layout());
        // A number that is used again has another generation. perf's own records give none.
        uint64_t time = 0;
        for (const auto& [inode, generation] : {std::pair<uint64_t, uint64_t>(7, 1), {8, 2}, {8, 0}, {8, 3}}) {
            writer.map({.time = ++time, .path = "/app", .start = 0x1000, .inode = inode, .generation = generation});
            writer.sample({.time = time, .ip = 0x1001});
        }
        writer.buildId("/app", "\xab");
        const auto builds = [&] {
            const Profile profile = read(writer.bytes());
            return eachSample(profile, 0, [&](const Samples& samples, size_t index) {
                const Module& module = profile.modules[profile.pcs[profile.stacks[samples.stack[index]].pc].module];
                return qt(module.buildId + (module.replaced ? "replaced" : ""));
            });
        };
        QCOMPARE(builds(), (QStringList{"replaced", "replaced", "ab", "ab"}));
        writer.buildId("/app", "\xcd");
        QCOMPARE(builds(), QStringList(4, "replaced"));
    }

    void codeInHugePagesStaysItsFiles()
    {
        constexpr uint64_t huge = 0x20'0000;
        PerfWriter writer(layout());
        const auto map = [&](uint64_t time, uint32_t pid, const char* path, uint64_t start, uint64_t length,
                             uint64_t offset = 0) { writer.map({time, path, start, length, offset, {pid}}); };
        map(1, 10, "/app", huge - 0x1000, huge + 0x2000, 0x5000);
        map(1, 10, "/big.so", 10 * huge - 0x1000, 3 * huge);
        map(1, 10, "/unloaded.so", 20 * huge, 0x4000);
        writer.fork(2, {30}, {10});
        map(3, 10, "//anon", huge, 2 * huge);
        map(3, 10, "/anon_hugepage (deleted)", 10 * huge, huge);
        map(3, 10, "//anon", 20 * huge, 0x2000);
        map(3, 30, "//anon", huge, huge);
        for (const uint64_t ip : {huge + 1, 2 * huge + 0x1001, 10 * huge + 1, 20 * huge + 1})
            writer.sample({.time = 4, .ip = ip});
        writer.sample({.time = 4, .ip = huge + 1, .task = {30}});
        // The next program has nothing to do with the old one's code.
        writer.comm(5, {10}, "next", true);
        map(6, 10, "//anon", huge, huge);
        writer.sample({.time = 7, .ip = huge + 1});
        // These had moved their code before perf began.
        map(0, 20, "/server", huge - 0x1000, 0x1000, 0x5000);
        map(0, 20, "//anon", huge, huge);
        map(0, 21, "//anon", huge, huge);
        map(0, 21, "/server", 2 * huge, 0x1000, huge + 0x6000);
        for (const uint32_t pid : {20, 21})
            writer.sample({.time = 8, .ip = huge + 1, .task = {pid}});
        QCOMPARE(stacks(read(writer.bytes())),
                 (QStringList{"app+6001", "[JIT] tid 10+401001", "big.so+1001", "[JIT] tid 10+2800001", "app+6001",
                              "[JIT] tid 10+200001", "server+6001", "server+6001"}));
    }

    void onlyEveryOccurrenceIsComplete()
    {
        constexpr uint32_t software = PERF_TYPE_SOFTWARE;
        constexpr uint64_t faults = PERF_COUNT_SW_PAGE_FAULTS;
        PerfWriter writer(layout(), {{.type = software, .config = faults, .period = 1},
                                     {.type = PERF_TYPE_TRACEPOINT, .period = 1},
                                     {.type = software, .config = faults, .period = 2},
                                     {.type = software, .config = faults, .period = 1, .backward = true},
                                     {.type = software, .config = PERF_COUNT_SW_CPU_CLOCK, .period = 1},
                                     {.period = 1}});
        writer.sample({.event = 4});
        const auto complete = [&] {
            QString marks;
            for (const Profile profile = read(writer.bytes()); const Event& event : profile.events)
                marks += event.complete ? 'y' : 'n';
            return marks;
        };
        QCOMPARE(complete(), "yynnnn");
        QCOMPARE(weights(read(writer.bytes()), 4), "10000");
        writer.words(PERF_RECORD_THROTTLE, 7, {7, 101, 101});
        QCOMPARE(complete(), "ynnnnn");
        writer.words(PERF_RECORD_LOST, 8, {100, 1});
        QCOMPARE(complete(), "nnnnnn");
    }

    void warningsHaveTheShareThatTheyTouch()
    {
        PerfWriter writer(layout(), {{.type = PERF_TYPE_SOFTWARE, .period = 20'000, .maxStack = 2}});
        for (int count = 0; count < 5; ++count)
            writer.sample({.ip = 1, .period = 10});
        writer.sample({.ip = 1, .period = 50, .chain = {PERF_CONTEXT_USER, 1, 2}});
        writer.words(PERF_RECORD_LOST, 5, {100, 2});
        writer.words(PERF_RECORD_THROTTLE, 0, {100'000, 100, 100});
        writer.words(PERF_RECORD_UNTHROTTLE, 0, {180'000, 100, 100});
        const Profile profile = read(writer.bytes());
        QCOMPARE(shareOf(profile, "call-chain-limit"), 0.5);
        QCOMPARE(shareOf(profile, "lost-samples"), 0.25);
        QCOMPARE(shareOf(profile, "throttled"), 0.4);
    }

    void countsEachLossOnce()
    {
        PerfWriter writer(layout());
        writer.sample({});
        writer.words(PERF_RECORD_LOST, 5, {100, 30});
        writer.words(PERF_RECORD_LOST_SAMPLES, 6, {2});
        writer.words(PERF_RECORD_THROTTLE, 7, {7, 100, 100});
        writer.words(PERF_RECORD_UNTHROTTLE, 8, {8, 100, 100});
        writer.words(PERF_RECORD_LOST_SAMPLES, 0, {34}); // perf's total of the first kind
        const Profile profile = read(writer.bytes());
        QCOMPARE(problems(profile), "lost-samples:36 throttled:1");
        QCOMPARE(profile.losses.size(), 3U);
        QCOMPARE(profile.losses[0].time, 5U);
        QCOMPARE(profile.losses[0].count, 30U);
        QCOMPARE(profile.losses[0].cpu, 3);
        QCOMPARE(profile.threads[profile.losses[0].thread].tid, 10);
        QCOMPARE(profile.losses[2].count, 4U);
    }

    void saysWhatItDoesNotRead()
    {
        for (const auto& [feature, problem] :
             {std::pair(19U, "perf-stat-recording:1"), {24U, "directory-recording:1"}}) {
            PerfWriter writer(layout());
            writer.feature(feature, "");
            writer.comm(0, {}, "app");
            QCOMPARE(problems(read(writer.bytes())), problem);
        }

        PerfEvent event;
        event.fields |= PERF_SAMPLE_STACK_USER;
        PerfLayout stored = layout();
        stored.compression = 0; // perf never compresses a trace
        PerfWriter writer(stored, {event});
        writer.auxTrace(std::string(300'000, '\x09'));
        writer.sample({.period = 8, .tail = writer.number(0)}); // a dump without registers
        writer.words(22, 2, {0, 0});                            // a deferred call chain
        const Profile profile = read(writer.bytes());
        QCOMPARE(problems(profile), "aux-trace:1 unsupported-stack-dumps:1 user-stacks-not-shown:1");
        QCOMPARE(weights(profile), "8");
    }

    void keepsWhatAKilledRecorderWrote()
    {
        PerfWriter writer(layout());
        writer.sample({.period = 8});
        const Profile profile = read(writer.bytes(false));
        QCOMPARE(weights(profile), "8");
        QCOMPARE(problems(profile), layout().pipe ? "" : "unfinished-recording:1");
    }

    void stopsAtJunk()
    {
        PerfWriter writer(layout());
        writer.sample({.period = 8});
        writer.junk("[ perf record: Woken up 1 times to write data ]\n");
        const Profile profile = read(writer.bytes());
        QCOMPARE(weights(profile), "8");
        QCOMPARE(problems(profile), "cut-recording:1");
    }

    void aCutKeepsEveryWholeSample()
    {
        PerfWriter writer(layout());
        writer.sample({});
        const size_t sampleSize = writer.dataSize();
        writer.sample({});
        writer.sample({});
        const std::string whole = writer.bytes();
        const size_t dataStart = writer.bytes(false).size() - writer.dataSize();
        for (size_t length = 0; length < whole.size(); ++length) {
            const std::optional<Profile> profile = tryToRead(whole.substr(0, length));
            if (layout().compression != 0) {
                QVERIFY(!profile || profile->sampleCount() == 3 || !problems(*profile).isEmpty());
                continue;
            }
            QCOMPARE(profile.has_value(), length >= dataStart);
            if (!profile)
                continue;
            const size_t count = std::min<size_t>((length - dataStart) / sampleSize, 3);
            const size_t good = dataStart + count * sampleSize;
            QCOMPARE(profile->sampleCount(), count);
            if (layout().pipe && length == good)
                continue; // Nothing says how long a pipe should be.
            const Diagnostic* cut = profile->diagnostics.find(count < 3 ? "cut-recording" : "damaged-features");
            QVERIFY(cut != nullptr);
            QCOMPARE(cut->arguments.front(), std::to_string(count < 3 ? good : length));
        }
    }

    void anyDamagedByteGivesAProfileOrAnError()
    {
        PerfWriter writer(layout(), {{.name = "a"}, {.name = "b"}});
        writer.fork(1, {10}, {10});
        writer.map({.path = "/a", .start = 0x1000});
        writer.sample({.ip = 0x1001, .chain = {PERF_CONTEXT_USER, 0x1001, 0x1002}});
        writer.buildId("/a", "\x01");
        const std::string whole = writer.bytes();
        size_t readable = 0;
        for (size_t index = 0; index < whole.size(); ++index) {
            std::string damaged = whole;
            damaged[index] = damaged[index] == 0 ? '\xff' : '\0';
            readable += tryToRead(damaged) ? 1 : 0;
        }
        QVERIFY(readable > whole.size() / 2);
    }

    void canBeCancelled()
    {
        Progress progress;
        const InputFile file(shop_.write("perf.data", PerfWriter(layout()).bytes()), progress);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)perf::read(file, {}, progress));
    }
};

QTEST_APPLESS_MAIN(PerfReaderTest)
#include "perf_reader_test.moc"
