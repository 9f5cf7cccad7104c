#include "core/code/classify.h"
#include "core/present/report.h"
#include "core/query/run_query.h"
#include "core/session/checksum.h"
#include "core/session/open.h"
#include "core/session/packing.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QTest>

#include <filesystem>

using namespace pclens;

namespace {

constexpr DiagnosticKind lost{"lost", Severity::Serious, "%1 lost in %2 and %3.", "Try again."};

Session example()
{
    test::TextProfile drawn("f+g 3 event=cycles period=1000 line=f.c:7 time=1 cpu=2\n"
                            "main;lib.so!sin 2 event=cycles period=0.5 thread=worker:12 time=2.5 kernel\n"
                            "main;f 4 event=cpu-clock period=250\n"
                            "main 0 event=idle");
    drawn.profile.events[EventId(0)].hasSkid = true;
    drawn.profile.info.command = "./a.out 'x'";
    drawn.profile.losses.push_back({noTime, 5, {}, 3});
    drawn.profile.diagnostics.add(lost, {"here", ""}, 5);

    // The first PC is at the second instruction of: mov (%rax), %eax; divsd %xmm1, %xmm0; ret
    const Location& first = drawn.code.locations[LocationId(0)];
    drawn.code.routines.push_back({ModuleId(0),
                                   first.address - 2,
                                   Architecture::X64,
                                   true,
                                   {0x8B, 0x00, 0xF2, 0x0F, 0x5E, 0xC1, 0xC3},
                                   {{0, first.frame}}});
    for (Location& location : drawn.code.locations)
        location.classes = {InstructionClass::Unknown};
    Progress progress;
    isa::classifyLocations(drawn.profile, drawn.code, progress);
    return {drawn.dataset(),
            {{{"z", "cycles / 2"}, {"a", "z{load}"}},
             {{std::nullopt, "größe", "not kernel"}},
             {},
             {{"layout", std::string("\0\xff", 2)}, {"", ""}}}};
}

std::string saved(const test::Workshop& shop, const Session& session)
{
    Progress progress;
    saveSession(session, shop.path("saved"), progress);
    return shop.read("saved");
}

Session loaded(const test::Workshop& shop, const std::string& bytes)
{
    Progress progress;
    return loadSession(InputFile(shop.write("loaded", bytes), progress), progress);
}

/// The message that the file is refused with, or "".
std::string refusal(const test::Workshop& shop, const std::string& bytes)
{
    try {
        loaded(shop, bytes);
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

/// The dataset's reports by every key.
std::string figuresOf(const Dataset& dataset)
{
    std::string text;
    Progress progress;
    const std::vector<Metric> metrics = rawMetrics(*dataset.profile);
    for (const Dimension& dimension : dimensions()) {
        for (const bool deskid : {false, true}) {
            const Query query{metrics,
                              {{}, true, deskid},
                              {dimension.key},
                              deskid ? Shape::Self : Shape::Inclusive,
                              sliceTime(*dataset.profile, {}, metrics)};
            const Table table = runQuery(dataset, query, progress);
            text += jsonReport(table, table.topRows());
        }
    }
    return text;
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundTripKeepsFiguresAndWorkspace()
    {
        const test::Workshop shop;
        const Session before = example();
        const std::string bytes = saved(shop, before);
        const Session after = loaded(shop, bytes);
        QCOMPARE(figuresOf(after.dataset), figuresOf(before.dataset));
        QVERIFY(after.workspace == before.workspace);
        QCOMPARE(after.dataset.profile->info.command, "./a.out 'x'");
        QCOMPARE(after.dataset.profile->losses.at(0).time, noTime);
        QVERIFY(saved(shop, after) == bytes);
    }

    void sumsLabelsSourcesAndRunsAreKept()
    {
        test::TextProfile drawn("main;f 0 event=cpu thread=worker:12");
        drawn.profile.events[EventId(0)].samples.add({70, StackId(1), noTime, ThreadId(0), noCpu, 7});
        drawn.profile.threads[ThreadId(0)].labels = {"a=1", "b=2"};
        drawn.profile.origins.add("rank0");
        drawn.profile.processes[ProcessId(0)].origin = drawn.profile.origins.add("rank1");
        drawn.profile.stacksAreEstimated = true;
        drawn.code.functions[FunctionId(1)].identity = "the same";
        for (Location& location : drawn.code.locations)
            location.classes = {InstructionClass::Unknown};
        summarise(drawn.profile);
        Session before{drawn.dataset()};
        before.runs = {{"old", example().dataset}, {"new", before.dataset}};

        const test::Workshop shop;
        const Session after = loaded(shop, saved(shop, before));
        const Profile& profile = *after.dataset.profile;
        QCOMPARE(figuresOf(after.dataset), figuresOf(before.dataset));
        QCOMPARE(profile.sampleCount(), 7U);
        QCOMPARE(profile.threads[ThreadId(0)].labels, (std::vector<std::string>{"a=1", "b=2"}));
        QCOMPARE(profile.origins[profile.processes[ProcessId(0)].origin], "rank1");
        QVERIFY(profile.stacksAreEstimated && !profile.holdsTimings);
        QCOMPARE(after.dataset.code->functions[FunctionId(1)].identity, "the same");
        QCOMPARE(after.runs.size(), 2U);
        QCOMPARE(after.runs[0].label, "old");
        QCOMPARE(figuresOf(after.runs[0].dataset), figuresOf(example().dataset));
        QVERIFY(after.runs[1].dataset.profile == after.dataset.profile);
    }

    void newClassFiltersWorkFromTheStoredBytes()
    {
        const test::Workshop shop;
        saved(shop, example());
        Progress progress;
        const Input input(shop.path("saved"), {}, progress);
        QVERIFY(input.isSession());
        const auto total = [&](const char* formula, bool deskid) {
            const Query query{{Catalog(input.profile()).metric({"m", formula})}, {{}, true, deskid}};
            return runQuery(input.resolve({}, progress), query, progress).value(totalRow, 0);
        };
        QCOMPARE(total("cycles{divide and float}", false), 3000);
        QCOMPARE(total("cycles{load}", false), 0);
        QCOMPARE(total("cycles{load}", true), 3000);
    }

    void longColumnsComeInSeveralPieces()
    {
        test::TextProfile drawn("f 0");
        const size_t count = session::pieceSize + 2;
        for (size_t i = 0; i < count; ++i)
            drawn.profile.events[EventId(0)].samples.add({1, StackId(0), 7 * i, ThreadId(0)});
        const test::Workshop shop;
        const Session after = loaded(shop, saved(shop, {drawn.dataset()}));
        QCOMPARE(after.dataset.profile->sampleCount(), count);
        QCOMPARE(after.dataset.profile->events[EventId(0)].samples.time[count - 1], 7 * (count - 1));
    }

    void packingIsAsDocumented()
    {
        QCOMPARE(session::decompress(session::pack(std::vector<uint64_t>{1, 65, 64}, true), 9), "d\x02\x80\x01\x01");
        const std::vector<uint64_t> equal{5, 5, 5};
        QCOMPARE(session::decompress(session::pack(equal, true), 9), "c\x06\x0A");
        QCOMPARE(session::unpack(session::pack(equal, true)), equal);
        const std::vector<uint64_t> extremes{0, ~uint64_t{0}, uint64_t{1} << 63U, 1, (uint64_t{1} << 63U) - 1};
        for (const bool asDifferences : {false, true})
            QCOMPARE(session::unpack(session::pack(extremes, asDifferences)), extremes);
        for (const std::string& bad :
             {std::string(), std::string("x\x01"), std::string("p\x80"), std::string("c\x02"), std::string("c\x01\x02"),
              "p" + std::string(11, '\x80') + "\x01", "p" + std::string(11 << 20, '\x01')})
            QVERIFY_THROWS_EXCEPTION(Error, static_cast<void>(session::unpack(session::compress(bad))));
    }

    void aNewerVersionIsRefusedByName()
    {
        const test::Workshop shop;
        std::string bytes = saved(shop, example());
        bytes[63] = 42;
        QVERIFY(refusal(shop, bytes).find("format version 42") != std::string::npos);
    }

    void everyCutAndChangedByteIsNoticed()
    {
        const test::Workshop shop;
        const std::string bytes = saved(shop, example());
        for (size_t at = 0; at < bytes.size(); at += at < 100 ? 1 : 61) {
            std::string changed = bytes;
            changed[at] ^= 4;
            QVERIFY(refusal(shop, changed).starts_with(shop.path("loaded")));
            QVERIFY(refusal(shop, bytes.substr(0, at)).starts_with(shop.path("loaded")));
        }
    }

    void damageUnderARightChecksumDoesNotCrash()
    {
        const test::Workshop shop;
        const std::string bytes = saved(shop, example());
        int refused = 0;
        for (size_t at = 0; at < bytes.size(); at += 11) {
            if (bytes[at] == 0)
                continue; // mostly free space
            std::string changed = bytes;
            changed[at] = static_cast<char>(static_cast<unsigned char>(changed[at]) ^ 1U << at % 8);
            changed.replace(0, 44, session::sealedHead(changed));
            if (refusal(shop, changed).empty())
                QVERIFY(!figuresOf(loaded(shop, changed).dataset).empty());
            else
                ++refused;
        }
        QVERIFY(refused > 0);
    }

    void aFailedSaveKeepsTheOldFile()
    {
        const test::Workshop shop;
        const std::string path = shop.write("saved", "old");
        Session session = example();
        session.workspace.filters.push_back({std::nullopt, "", "load and"});
        Progress progress;
        QVERIFY_THROWS_EXCEPTION(Error, saveSession(session, path, progress));
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveSession(example(), path, progress));
        QCOMPARE(shop.read("saved"), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(shop.path("")), {}), 1);
    }
};

QTEST_APPLESS_MAIN(SessionTest)
#include "session_test.moc"
