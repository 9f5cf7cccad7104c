// Scans of columns long enough to be split into parts and runs, against a plain loop.

#include "core/query/sample_scan.h"
#include "tests/support/text_profile.h"

#include <QTest>

#include <random>

using namespace pclens;

namespace {

constexpr size_t sampleCount = 600'000;
constexpr uint64_t origin = 1'000'000;

/// Threads take turns of up to `longestTurn` samples, and time jumps back now and then, as between two CPUs' buffers.
Profile longProfile(size_t longestTurn, bool equalWeights)
{
    Profile profile = test::TextProfile("a 0 thread=x:1\nb 0 thread=y:2\nc 0 thread=z:3").profile;
    std::mt19937_64 random(longestTurn);
    Sample sample{3, {}, origin};
    for (size_t i = 0; i < sampleCount; ++i) {
        if (i == 0 || random() % longestTurn == 0) {
            sample.thread = ThreadId(random() % 3);
            sample.cpu = static_cast<int32_t>(random() % 3) - 1;
        }
        sample.stack = StackId(random() % 3);
        sample.time = random() % 5000 == 0 ? origin + random() % 400'000 : sample.time + random() % 3;
        sample.weight = equalWeights ? 3 : static_cast<double>(1 + random() % 9);
        Sample added = sample;
        added.time = random() % 1000 == 0 ? noTime : sample.time;
        profile.events[EventId(0)].samples.add(added);
    }
    summarise(profile);
    return profile;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAPlainLoop_data()
    {
        QTest::addColumn<int>("longestTurn");
        QTest::addColumn<bool>("equalWeights");
        QTest::newRow("long turns") << 400 << true;
        QTest::newRow("long turns, weights differ") << 400 << false;
        QTest::newRow("interleaved") << 2 << true;
    }

    void agreesWithAPlainLoop()
    {
        QFETCH(const int, longestTurn);
        QFETCH(const bool, equalWeights);
        const Profile profile = longProfile(static_cast<size_t>(longestTurn), equalWeights);
        const Samples& samples = profile.events[EventId(0)].samples;
        QCOMPARE(runsOf(samples).empty(), longestTurn == 2);

        std::vector<Term> terms;
        parsePcFilter(R"(time=0.00005..0.0002 or thread="y" or cpu=1)").collectTerms(terms);
        const ContextKinds contexts(profile, terms);
        const TimeGrid grid{10'000, 7001, 40};
        using Place = std::tuple<StackId, uint32_t, uint32_t, size_t>;
        std::map<Place, std::tuple<double, double, uint64_t>> expected;
        for (size_t i = 0; i < samples.size(); ++i) {
            const Sample s = samples[i];
            const auto slice = s.time == noTime ? std::nullopt : grid.sliceAt(s.time - profile.firstTime);
            auto& [value, squares, count] =
                expected[{s.stack, s.thread.index(), slice ? *slice + 1 : 0, contexts.kindOf(s.thread, s.cpu, s.time)}];
            value += s.weight;
            squares += s.weight * s.weight;
            ++count;
        }

        for (const char* threads : {"1", "5"}) {
            qputenv("PCLENS_THREADS", threads);
            Progress progress;
            const ScanCache::Cells cells =
                ScanCache().cells(profile, {EventId(0), Key::Thread, Key::Slice, grid}, terms, contexts, progress);
            decltype(expected) found;
            for (const Cell& c : *cells)
                found[{c.stack, c.key, c.track, c.context}] = {c.sums.value, c.sums.squares, c.sums.count};
            QVERIFY(found == expected);
        }

        // What the stack may decide stays in.
        const PcFilter where = parsePcFilter(R"(time=0.00005..0.0002 and not (thread="y" or cpu=1 and load))");
        std::erase_if(expected,
                      [&](const auto& entry) { return !contexts.passes(std::get<3>(entry.first)).starts_with("10"); });
        Progress progress;
        decltype(expected) found;
        const ScanCache::Cells cells = ScanCache().cells(
            profile, {.event = EventId(0), .key = Key::Thread, .track = Key::Slice, .grid = grid, .where = &where},
            terms, contexts, progress);
        for (const Cell& c : *cells)
            found[{c.stack, c.key, c.track, c.context}] = {c.sums.value, c.sums.squares, c.sums.count};
        QVERIFY(!found.empty());
        QVERIFY(found == expected);
    }

    void aLongProfileIsSummarisedWhole()
    {
        Profile profile = longProfile(400, true);
        profile.events[EventId(0)].samples.add({50, StackId(0), 7, ThreadId(0), noCpu, 2});
        profile.events[EventId(0)].samples.add({1, StackId(0), 99 * origin, ThreadId(0)});
        summarise(profile);
        QCOMPARE(profile.firstTime, 7U);
        QCOMPARE(profile.lastTime, 99 * origin);
        QCOMPARE(profile.events[EventId(0)].minPeriod, 1);
        QCOMPARE(profile.events[EventId(0)].maxPeriod, 25);
    }
};

QTEST_APPLESS_MAIN(ScanTest)
#include "scan_test.moc"
