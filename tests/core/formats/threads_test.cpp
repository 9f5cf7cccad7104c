// Waits, wakers and the states of threads: from simulated schedules, and from programs whose troubles are known.

#include "core/analysis/findings/explain.h"
#include "core/metrics/pc_filter.h"
#include "core/present/threads/flame_chart.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/session/open.h"
#include "tests/core/formats/perf_writer.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QRegularExpression>
#include <QTest>

#include <sched.h>

#include <random>

using namespace pclens;
using namespace pclens::test;
using namespace std::string_literals;

namespace {

constexpr uint16_t out = PERF_RECORD_MISC_SWITCH_OUT;
constexpr uint16_t preempted = out | PERF_RECORD_MISC_SWITCH_OUT_PREEMPT;
constexpr auto withWakeUps = "--call-graph dwarf -m 1024 --switch-events -e cpu-clock/freq=999/ "
                             "-e sched:sched_switch,sched:sched_waking";

using Totals = std::map<std::string, double>;

Dataset opened(const std::string& path)
{
    Progress progress;
    return Input(path, {}, progress).resolve({}, progress);
}

Table waitsBy(const Dataset& dataset, std::vector<Key> keys, const std::string& where = "", TimeGrid grid = {})
{
    Progress progress;
    return runQuery(dataset,
                    {.metrics = {rawMetric(*dataset.profile, waitEventOf(*dataset.profile))},
                     .scope = {.where = where.empty() ? PcFilter() : parsePcFilter(where)},
                     .keys = std::move(keys),
                     .grid = std::move(grid)},
                    progress);
}

Totals totalsOf(const Table& table)
{
    Totals totals;
    for (const RowId row : table.topRows())
        totals[nameOf(table, row)] += table.value(row, 0).value_or(0);
    return totals;
}

ThreadStates statesOf(const Dataset& dataset)
{
    Progress progress;
    return *threadStatesOf(dataset, progress);
}

int tidOf(const ThreadStates& states, const ThreadLife& life)
{
    return states.profile().threads[life.thread].tid;
}

/// Writes what the kernel would for threads of the process 10. Its tracepoints number them `offset` higher.
class Scheduler {
public:
    explicit Scheduler(uint32_t offset = 0) : offset_(offset)
    {
        std::string formats;
        for (const auto& [name, id, fields] : {std::tuple("sched_switch", 7, QStringList{"prev_pid", "prev_state"}),
                                               {"sched_waking", 8, {"common_pid", "pid"}}}) {
            QString format = QString("name: %1\nID: %2\nformat:\n").arg(name).arg(id);
            for (int index = 0; index < fields.size(); ++index)
                format +=
                    QString("\tfield:int %1;\toffset:%2;\tsize:4;\tsigned:1;\n").arg(fields[index]).arg(4 + 4 * index);
            formats += writer.number(static_cast<uint64_t>(format.size())) + format.toStdString();
        }
        writer.feature(1, "\027\010\104tracing0.6\0\0\x08"s + writer.number(4096, 4) + "header_page\0"s +
                              writer.number(0) + "header_event\0"s + writer.number(0) + writer.number(0, 4) +
                              writer.number(1, 4) + "sched\0"s + writer.number(2, 4) + formats);
        writer.comm(0, {10}, "app");
    }

    void enter(uint64_t time, uint32_t tid) { writer.words(PERF_RECORD_SWITCH, time, {}, {10, tid}); }
    void leave(uint64_t time, uint32_t tid, bool isRunnable = false, uint32_t state = 1)
    {
        writer.sample({.time = time, .task = {10, tid}, .tail = raw(0, tid + offset_, isRunnable ? 0 : state)});
        writer.words(PERF_RECORD_SWITCH, time, {}, {10, tid}, isRunnable ? preempted : out);
    }
    void wake(uint64_t time, uint32_t tid, uint32_t by, uint32_t flags = 0)
    {
        writer.sample({.time = time, .task = {10, by}, .event = 1, .tail = raw(flags, by + offset_, tid + offset_)});
    }
    void blockIn(const std::string& kernelFunction, uint64_t time, uint32_t tid, uint32_t state = 1)
    {
        writer.kernelSymbol(1, kernelFunction, 0xb000, false);
        writer.sample({.time = time,
                       .ip = 0xb001,
                       .task = {10, tid},
                       .mode = PERF_RECORD_MISC_KERNEL,
                       .chain = {PERF_CONTEXT_KERNEL, 0xb001, PERF_CONTEXT_USER, 0x1001},
                       .tail = raw(0, tid + offset_, state)});
        writer.words(PERF_RECORD_SWITCH, time, {}, {10, tid}, out);
    }
    void exit(uint64_t time, uint32_t tid) { writer.words(PERF_RECORD_EXIT, time, {0, 0, time}, {10, tid}); }

    PerfWriter writer{{}, {tracepoint("sched:sched_switch", 7), tracepoint("sched:sched_waking", 8)}};

private:
    static PerfEvent tracepoint(const std::string& name, uint64_t id)
    {
        PerfEvent event{.name = name, .type = PERF_TYPE_TRACEPOINT, .config = id, .period = 1};
        event.fields |= PERF_SAMPLE_RAW;
        return event;
    }

    [[nodiscard]] std::string raw(uint32_t flags, uint32_t first, uint32_t second) const
    {
        return writer.number(12, 4) + writer.number(flags << 16U, 4) + writer.number(first, 4) +
               writer.number(second, 4);
    }

    uint32_t offset_;
};

/// What a simulated thread truly did. Times count from the first sample, which is at 1000.
struct Truth {
    double running = 0;
    double runnable = 0;
    double blocked = 0;
    std::vector<Interval> waits{};
};

/// With `dropsOne`, one thread's return from one wait is not recorded.
std::map<int, Truth> simulate(Scheduler& scheduler, std::mt19937& random, bool dropsOne)
{
    const auto length = [&] { return std::uniform_int_distribution<uint64_t>(1, 500)(random); };
    scheduler.wake(1000, 99, 10);
    std::map<int, Truth> truths;
    for (uint32_t tid = 11; tid < 16; ++tid) {
        Truth& truth = truths[static_cast<int>(tid)];
        uint64_t time = 1000 + length();
        const auto pass = [&](double& sum) {
            const uint64_t part = length();
            sum += static_cast<double>(part);
            return time += part;
        };
        scheduler.writer.fork(time - 1, {10, tid}, {10});
        scheduler.enter(time, tid);
        for (int round = 0; round < 20; ++round) {
            const bool isRunnable = random() % 3 == 0;
            scheduler.leave(pass(truth.running), tid, isRunnable);
            const uint64_t start = time;
            const bool isWoken = !isRunnable && random() % 2 == 0;
            pass(isRunnable ? truth.runnable : truth.blocked);
            if (isWoken) {
                scheduler.wake(time, tid, 10);
                pass(truth.runnable);
            }
            if (!dropsOne || tid != 12 || round != 7)
                scheduler.enter(time, tid);
            truth.waits.push_back({static_cast<double>(start - 1000), static_cast<double>(time - 1000)});
        }
        scheduler.exit(pass(truth.running), tid);
    }
    return truths;
}

double waitedIn(const std::map<int, Truth>& truths, double from, double to)
{
    double time = 0;
    for (const auto& [tid, truth] : truths) {
        for (const Interval wait : truth.waits)
            time += std::max(0.0, std::min(wait.high, to) - std::max(wait.low, from));
    }
    return time;
}

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    std::string program_;

    Dataset written(const Scheduler& scheduler) { return opened(shop_.write("made.data", scheduler.writer.bytes())); }

    QString program()
    {
        if (program_.empty())
            program_ = shop_.compile("threads.c", "threads", {"-pthread"});
        return program_.c_str();
    }

private slots:
    void aWakeUpCutsAWaitInTwo()
    {
        for (const uint32_t offset : {0U, 5000U}) {
            Scheduler scheduler(offset);
            scheduler.writer.fork(1, {10, 11}, {10});
            scheduler.writer.comm(2, {10, 11}, "worker");
            scheduler.leave(100, 11);
            scheduler.wake(170, 11, 10);
            scheduler.enter(200, 11);
            scheduler.leave(210, 11, false, 2);
            scheduler.wake(510, 11, 10, 0x08); // An interrupt that struck the other thread.
            scheduler.enter(515, 11);
            scheduler.leave(600, 11, true);
            scheduler.enter(1600, 11);
            const Dataset dataset = written(scheduler);
            QCOMPARE(totalsOf(waitsBy(dataset, {Key::Wait})),
                     (Totals{{"other", 70}, {"io", 300}, {"preempted", 1035}}));
            QCOMPARE(totalsOf(waitsBy(dataset, {Key::Wait}, R"(waker="*@app")")), (Totals{{"other", 70}}));
            QCOMPARE(totalsOf(waitsBy(dataset, {Key::Wait}, R"(waker="[interrupt]")")), (Totals{{"io", 300}}));
        }
    }

    void statesAddUpToLifetimes()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            Scheduler scheduler;
            const std::map<int, Truth> truths = simulate(scheduler, random, false);
            const ThreadStates states = statesOf(written(scheduler));
            size_t compared = 0;
            for (uint32_t index = 0; index < states.lives.size(); ++index) {
                const ThreadLife& life = states.lives[index];
                QCOMPARE(life.times.sum(), static_cast<double>(life.end() - life.start()));
                if (tidOf(states, life) == 10)
                    continue;
                ++compared;
                const Truth& truth = truths.at(tidOf(states, life));
                QCOMPARE(life.times[ThreadState::Running], truth.running);
                QCOMPARE(life.times[ThreadState::Preempted], truth.runnable);
                QCOMPARE(life.times[ThreadState::Other], truth.blocked);
                QCOMPARE(life.times.sum(), truth.running + truth.runnable + truth.blocked);
                double drawn = 0;
                for (const StateTimes& part : timesAcross(states, {&index, 1}, {0, 40'000}, 77))
                    drawn += part[ThreadState::Running];
                QVERIFY(std::abs(drawn - truth.running) < 1e-6);
            }
            QCOMPARE(compared, truths.size());
        }
    }

    void filtersAndSlicesCountThePartInside()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            Scheduler scheduler;
            const std::map<int, Truth> truths = simulate(scheduler, random, false);
            const Dataset dataset = written(scheduler);
            const uint64_t low = random() % 5000;
            const uint64_t high = low + random() % 3000;
            const PcFilter range = within(Key::Slice, low, high);
            const double inside = waitedIn(truths, static_cast<double>(low), static_cast<double>(high + 1));
            QCOMPARE(waitsBy(dataset, {}, range.text()).value(totalRow, 0), inside);
            QCOMPARE(waitsBy(dataset, {Key::Wait}, negated(range).text()).value(totalRow, 0),
                     waitedIn(truths, 0, 1e9) - inside);

            const TimeGrid grid = sliceTime(*dataset.profile, {}, {}, 90);
            const Table slices = waitsBy(dataset, {Key::Slice}, "", grid);
            QCOMPARE(slices.topRows().size(), grid.count);
            for (const RowId row : slices.topRows()) {
                const uint32_t end = slices.rows[row].index;
                QCOMPARE(slices.value(row, 0), waitedIn(truths, static_cast<double>(grid.startOf(end - 1)),
                                                        static_cast<double>(grid.startOf(end))));
            }
        }
    }

    void aMissingSwitchLeavesAnUnknownStretch()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
        Scheduler scheduler;
        const std::map<int, Truth> truths = simulate(scheduler, random, true);
        const Dataset dataset = written(scheduler);
        const std::vector<Interval>& waits = truths.at(12).waits;
        QCOMPARE(waitsBy(dataset, {}).value(totalRow, 0), waitedIn(truths, 0, 1e9) - (waits[7].high - waits[7].low));
        QVERIFY(dataset.profile->diagnostics.find("waits-without-end") != nullptr);
        const ThreadStates states = statesOf(dataset);
        for (const ThreadLife& life : states.lives)
            QCOMPARE(life.times[ThreadState::Unknown], tidOf(states, life) == 12 ? waits[8].low - waits[7].low : 0);
    }

    void lossesAndReusedIdsInventNoWait()
    {
        Scheduler scheduler;
        scheduler.wake(10, 99, 10);
        scheduler.writer.fork(50, {10, 11}, {10});
        scheduler.enter(60, 11);
        scheduler.leave(100, 11); // Its exit is missing.
        scheduler.writer.fork(500, {10, 11}, {10});
        scheduler.enter(600, 11);
        scheduler.leave(700, 11);
        scheduler.enter(710, 11);
        scheduler.leave(720, 11);
        scheduler.writer.words(PERF_RECORD_LOST, 800, {100, 2});
        scheduler.enter(900, 11);
        scheduler.exit(950, 11);
        const Dataset dataset = written(scheduler);
        QCOMPARE(waitsBy(dataset, {}).value(totalRow, 0), 10);
        QVERIFY(dataset.profile->diagnostics.find("waits-without-end") != nullptr);
        QVERIFY(dataset.profile->diagnostics.find("waits-near-losses") != nullptr);
        const ThreadStates states = statesOf(dataset);
        QCOMPARE(states.lives.size(), 1);
        QCOMPARE(states.lives.front().times[ThreadState::Unknown], 500 + 180);
    }

    void aChainLeadsFromWaitToWait()
    {
        Scheduler scheduler;
        for (const uint32_t tid : {11U, 12U, 13U, 14U})
            scheduler.writer.fork(1, {10, tid}, {10});
        for (const uint32_t tid : {10U, 11U, 12U, 13U, 14U})
            scheduler.enter(90, tid);
        scheduler.leave(100, 11);
        scheduler.leave(110, 12);
        scheduler.wake(200, 11, 10);
        scheduler.enter(210, 11);
        scheduler.wake(300, 12, 11);
        scheduler.enter(310, 12);
        for (const uint32_t tid : {10U, 11U, 12U, 13U, 14U})
            scheduler.exit(400, tid);
        Progress progress;
        const Dataset dataset = written(scheduler);
        const ThreadTracks tracks = threadTracksOf(dataset, {}, Folding::Folded, progress);
        QCOMPARE(tracks.tracks.size(), 2);
        QCOMPARE(tracks.tracks.back().name, "app ×4");
        QCOMPARE(threadTracksOf(dataset, {parsePcFilter("thread=12")}, Folding::Folded, progress).tracks.size(), 1);

        const ThreadStates& states = tracks.states;
        const auto lifeOf = [&](int tid) {
            const auto found =
                std::ranges::find(states.lives, tid, [&](const auto& life) { return tidOf(states, life); });
            return static_cast<uint32_t>(found - states.lives.begin());
        };
        const StretchRef last{lifeOf(12), static_cast<uint32_t>(states.lives[lifeOf(12)].stretchAt(100))};
        const StretchRef behind = states.waitBehind(last).value_or(last);
        QCOMPARE(behind.life, lifeOf(11));
        QCOMPARE(states.lives[behind.life].lengthOf(behind.stretch), 100);
        QCOMPARE(states.wakeUpOf(behind).value_or(last).life, lifeOf(10));
        QVERIFY(!states.waitBehind(behind));
    }

    void aFlameChartAfterAChangeIsLikeAFreshOne()
    {
        Progress progress;
        ScanCache cache;
        const Dataset dataset = datasetFrom("main;f 1 time=1\nmain;f 1 time=1.001\nmain;g 1 time=1.002");
        const auto tracksIn = [&](const Scope& scope) {
            return std::make_shared<const ThreadTracks>(
                threadTracksOf(dataset, scope, Folding::Folded, progress, &cache));
        };
        const FlameChart earlier(tracksIn({}), 0, progress);
        const Scope withoutF{.edits = {{StackEdit::Kind::Drop, parsePcFilter("function=f")}}};
        constexpr PlotItem firstCallee = PlotItem{1} << 32U;
        for (const Scope& scope : {Scope{parsePcFilter("function=g")}, withoutF}) {
            const FlameChart fresh(tracksIn(scope), 0, progress);
            const FlameChart next(tracksIn(scope), 0, progress, &earlier);
            QCOMPARE(next.siteOf(firstCallee).frame, fresh.siteOf(firstCallee).frame);
            QCOMPARE(next.siteOf(firstCallee).frame == earlier.siteOf(firstCallee).frame, scope.edits.empty());
        }
    }

    void aFlameChartJoinsOnlyNeighbours()
    {
        Progress progress;
        const auto tracks = std::make_shared<const ThreadTracks>(threadTracksOf(
            datasetFrom(
                "main 1 time=1\nmain;f 1 time=1.001\nmain;f 1 time=1.002\nmain;g 1 time=1.003\nmain;f 1 time=1.004"),
            {}, Folding::Folded, progress));
        const Plot plot = flameChartPlot(std::make_shared<const FlameChart>(tracks, 0, progress));
        const std::vector<Mark> marks = plot.panels.front().rows(tracks->span, {0, 5}, 1000);
        QStringList boxes;
        for (const Datum& box : marks.front().data)
            boxes << QString("%1 %2 %3-%4")
                         .arg(plot.describe(box.item).front().text().c_str())
                         .arg(box.y.low)
                         .arg(qRound(box.x.low / 1e6))
                         .arg(qRound(box.x.high / 1e6));
        QCOMPARE(boxes, (QStringList{"main 0 0-4", "f 1 0-2", "g 1 2-3", "f 1 3-4"}));
    }

    void aStallThatTheRecorderCausesIsNoFinding_data()
    {
        QTest::addColumn<QString>("function");
        QTest::addColumn<uint32_t>("state");
        QTest::addColumn<bool>("hasChild");
        QTest::addColumn<bool>("isFound");
        QTest::newRow("a join after the exit") << "kernel_wait4" << 1U << true << false;
        QTest::newRow("a join of what is not recorded") << "kernel_wait4" << 1U << false << true;
        QTest::newRow("inheriting events") << "perf_trace_init" << 2U << false << false;
        QTest::newRow("a disk") << "io_schedule" << 2U << true << true;
    }

    void aStallThatTheRecorderCausesIsNoFinding()
    {
        QFETCH(const QString, function);
        QFETCH(const uint32_t, state);
        QFETCH(const bool, hasChild);
        QFETCH(const bool, isFound);
        constexpr uint64_t ms = 1'000'000;
        Scheduler scheduler;
        scheduler.enter(ms, 10);
        scheduler.wake(ms, 99, 10);
        if (hasChild) {
            scheduler.writer.fork(2 * ms, {10, 11}, {10});
            scheduler.enter(3 * ms, 11);
        }
        scheduler.blockIn(function.toStdString(), 100 * ms, 10, state);
        if (hasChild)
            scheduler.exit(110 * ms, 11);
        scheduler.enter(200 * ms, 10);
        scheduler.wake(210 * ms, 99, 10);
        scheduler.exit(210 * ms, 10);
        Progress progress;
        const std::vector<Finding> findings = explain(written(scheduler), {}, progress).findings;
        QCOMPARE(std::ranges::count(findings, "waiting", &Finding::kind), isFound ? 1 : 0);
    }

    void realWaitsHaveKindsAndWakers()
    {
        SKIP_UNLESS_PERF_RECORDS("-e sched:sched_waking");
        const Dataset dataset = opened(shop_.record(withWakeUps, {program(), "pipe"}));
        QVERIFY(totalsOf(waitsBy(dataset, {Key::Wait}, "under=sendNews"))["sleep"] > 0.99e9);
        const double reading = totalsOf(waitsBy(dataset, {Key::Wait}, "under=readNews"))["io"];
        QVERIFY(reading > 0.05e9);
        QVERIFY(totalsOf(waitsBy(dataset, {Key::Waker}, "under=readNews"))["sendNews"] > 0.9 * reading);
    }

    void findingsNameTheCause_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("convoy") << "locking" << "queueUp" << "Mostly queueUp";
        QTest::newRow("uneven") << "imbalance" << "shareUnevenly" << "2 threads share";
        QTest::newRow("serial") << "serial-phase" << "prepare" << "times as fast";
        QTest::newRow("pipe") << "waiting" << "sendNews" << "this sleep ends";
        QTest::newRow("crowd") << "oversubscribed" << "" << "at most 1 can";
    }

    void findingsNameTheCause()
    {
        QFETCH(const QString, kind);
        QFETCH(const QString, function);
        QFETCH(const QString, evidence);
        SKIP_UNLESS_PERF_RECORDS("-e sched:sched_waking");
        QStringList command{program(), QTest::currentDataTag()};
        if (kind == "oversubscribed")
            command = QStringList{"taskset", "-c", QString::number(::sched_getcpu())} + command;
        const Dataset dataset = opened(shop_.record(withWakeUps, command));
        Progress progress;
        std::vector<Finding> findings = explain(dataset, {}, progress).findings;
        // Neither the join nor the reader's wait holds anything up. A busy machine may crowd any threads.
        std::erase_if(findings, [&](const Finding& found) {
            return !found.isOfWallTime || (found.kind == "oversubscribed" && kind != "oversubscribed");
        });
        std::string said;
        for (const Finding& each : findings)
            said += each.evidence.text() + '\n';
        QVERIFY2(findings.size() == 1, said.c_str());
        const Finding& found = findings.front();
        QCOMPARE(std::string(found.kind), kind.toStdString());
        const CodeMap& code = *dataset.code;
        QCOMPARE(found.place ? code.functions[code.frames[found.place].function].name : "", function.toStdString());
        QVERIFY2(QString(found.evidence.text().c_str()).contains(evidence), found.evidence.text().c_str());
    }

    void timesAgreeWithPerfSched()
    {
        SKIP_UNLESS_PERF_RECORDS("-a -e sched:sched_waking");
        shop_.run({"perf", "sched", "record", "-N", "-m", "1024", "-o", "sched.data", "--", program(), "convoy"});
        const QString listing = shop_.run({"perf", "sched", "timehist", "-i", "sched.data"});
        // A line for each time that a thread leaves a CPU: how long it had been off it, the part of that after its
        // wake-up, and how long it ran. The line of its exit may lack its id.
        const QRegularExpression line(R"(([\d.]+) \[\d+\] +threads\[(\d+)/\d+\] +([\d.]+) +([\d.]+) +([\d.]+))");
        struct Listed {
            double last = 0;
            double away = 0;
            double delay = 0;
            double running = 0;
        };
        std::map<int, Listed> expected;
        for (const QRegularExpressionMatch& match : line.globalMatch(listing)) {
            const bool isFirst = !expected.contains(match.captured(2).toInt());
            Listed& sums = expected[match.captured(2).toInt()];
            sums = {match.captured(1).toDouble() * 1e9, sums.away + match.captured(3).toDouble() * 1e6,
                    isFirst ? 0 : sums.delay + match.captured(4).toDouble() * 1e6,
                    sums.running + match.captured(5).toDouble() * 1e6};
        }
        const ThreadStates states = statesOf(opened(shop_.path("sched.data")));
        if (expected.size() != 4 || states.profile().diagnostics.find("lost-samples") != nullptr)
            QSKIP("perf sched does not list the threads by their own ids here, or lost records");
        size_t compared = 0;
        for (uint32_t life = 0; life < states.lives.size(); ++life) {
            const auto found = expected.find(tidOf(states, states.lives[life]));
            if (found == expected.end())
                continue;
            ++compared;
            const Listed& listed = found->second;
            const Interval span{0, listed.last - static_cast<double>(states.profile().firstTime)};
            const StateTimes times = timesAcross(states, {&life, 1}, span, 1).front();
            // It cuts each figure to whole microseconds.
            const double slack =
                1e3 * static_cast<double>(states.lives[life].stretches.size()) + times[ThreadState::Unknown];
            const double running = times[ThreadState::Running];
            QVERIFY2(std::abs(running - listed.running) < slack, qPrintable(QString::number(running - listed.running)));
            const double away = times.sum() - running;
            QVERIFY2(std::abs(away - listed.away) < slack, qPrintable(QString::number(away - listed.away)));
            // Its delay leaves out preemptions.
            const std::vector<Stretch>& stretches = states.lives[life].stretches;
            double delay = 0;
            for (size_t index = 1; index < states.lives[life].stretchAt(span.high); ++index) {
                if (stretches[index].state == ThreadState::Preempted && isBlocked(stretches[index - 1].state))
                    delay += static_cast<double>(states.lives[life].lengthOf(index));
            }
            QVERIFY2(std::abs(delay - listed.delay) < slack, qPrintable(QString::number(delay - listed.delay)));
        }
        QCOMPARE(compared, 4);
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "threads_test.moc"
