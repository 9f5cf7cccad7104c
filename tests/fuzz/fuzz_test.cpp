// The fuzzers' targets on a few inputs, what they have found, and files that are cut short or past a limit.

#include "core/formats/perf/tracepoint.h"
#include "core/metrics/expression.h"
#include "core/session/packing.h"
#include "core/symbols/elf_file.h"
#include "tests/core/properties/child.h"
#include "tests/fuzz/binary_targets.h"
#include "tests/fuzz/code_targets.h"
#include "tests/fuzz/examples.h"
#include "tests/fuzz/limits.h"
#include "tests/fuzz/opening.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/targets.h"
#include "tests/fuzz/unwind_target.h"
#include "tests/support/workshop.h"

#include <QRandomGenerator>
#include <QTest>

#include <bit>

using namespace pclens;
using namespace pclens::fuzz;
using namespace std::string_literals;

namespace {

#define VERIFY_HOLDS(text, part)                                                                                       \
    do {                                                                                                               \
        const std::string whole = text;                                                                                \
        QVERIFY2(whole.find(part) != std::string::npos, whole.c_str());                                                \
    } while (false)

void addExampleRows(bool onlyFiles)
{
    QTest::addColumn<size_t>("index");
    for (size_t index = 0; index < examples().size(); ++index) {
        if (!onlyFiles || examples()[index].total > 0)
            QTest::addRow("%s %zu", examples()[index].target.c_str(), index) << index;
    }
}

const Example& currentExample()
{
    QFETCH(const size_t, index);
    return examples()[index];
}

/// Whether what is left is a whole file of its format, so that nothing could tell of the cut.
bool looksWhole(const Example& example, std::string_view left)
{
    const std::string_view lost = std::string_view(example.bytes).substr(left.size());
    if (left.starts_with("PERFILE2\x10"))
        return lost.starts_with("\x09\0\0\0"s); // A pipe has no length, and this is the start of a sample.
    // A log holds the program's own lines too.
    if (example.target == "onednn" && left.find(',', left.rfind('\n')) == std::string_view::npos)
        return true;
    // Older versions of perf stat end a line with its percentage.
    if (example.target == "perf_stat" && (lost.starts_with(",\n") || lost.starts_with(",,\n")))
        return true;
    // perf script's fields after the event are optional.
    if (example.target == "perf_script" && left.ends_with(':'))
        return true;
    return left.ends_with('\n') || left.ends_with("\n\0"s) || lost.starts_with('\n');
}

std::string mistakeIn(const std::string& formula)
{
    return test::confined([&] {
        try {
            static_cast<void>(parseExpression(formula));
            return ""s;
        } catch (const SyntaxError& error) {
            return std::string(error.what());
        }
    });
}

} // namespace

class FuzzTest : public QObject {
    Q_OBJECT

    test::Workshop shop_;

private slots:
    void everyTargetHasAnExample()
    {
        for (const Target& target : targets())
            QVERIFY(std::ranges::count(examples(), target.name, &Example::target) > 0);
    }

    void targetsAcceptTheirExamples_data() { addExampleRows(false); }
    void targetsAcceptTheirExamples()
    {
        const Example& example = currentExample();
        shop_.write("seed", example.bytes); // which run.sh keeps
        QCOMPARE(targetNamed(example.target)->run(example.bytes), Verdict::Accepted);
        if (example.total > 0)
            QCOMPARE(openBytes(example.bytes).total(), example.total);
    }

    void targetsAcceptOurPrograms_data()
    {
        QTest::addColumn<QString>("build");
        for (const char* build :
             {"gcc loops.c", "gcc loops.c -O3 -g0", "gcc loops.c -O0 -g0", "gcc inlines.cpp -gdwarf-4 -gz",
              "clang calls.c -flto", "gcc inlines.cpp -gsplit-dwarf", "gcc calls.c -gdwarf-2", "clang inlines.cpp",
              "clang inlines.cpp -gline-tables-only", "clang inlines.cpp -gdwarf64", "clang module.c -r -gdwarf-4",
              "clang loops.c --target=aarch64-linux-gnu -march=armv8.1-a -g1",
              "clang loops.c --target=aarch64-linux-gnu -march=armv9-a -g0",
              "clang module.c --target=aarch64-linux-gnu -fuse-ld=lld -r"})
            QTest::newRow(build) << build;
    }

    /// They and their functions are the seeds of the targets for binaries and code.
    void targetsAcceptOurPrograms()
    {
        QFETCH(const QString, build);
        const std::string image = smallBinary(build);
        const Dataset dataset = sampledImage(image, true);
        QVERIFY(dataset);
        QVERIFY(!dataset.code->routines.empty());
        QCOMPARE(dataset.code->files.empty(), build.contains("-g0"));
        for (const Routine& routine : dataset.code->routines) {
            const std::string input = codeInput(routine, 9);
            shop_.write("seed", input);
            QCOMPARE(runCode(input), Verdict::Accepted);
            QVERIFY(runFindings(input) != Verdict::Foreign);
        }
    }

    void targetsBearDamagedExamples_data() { addExampleRows(false); }

    /// A target throws at what it finds. Unlike the fuzzers this needs no sanitizers, so it runs in every build.
    void targetsBearDamagedExamples()
    {
        const Example& example = currentExample();
        const bool isBinary = example.bytes.starts_with("\177ELF");
        QRandomGenerator random(1);
        size_t tried = 0;
        for (int round = 0; round < (isBinary ? 1000 : 100); ++round) {
            std::string bytes = example.bytes;
            const std::span whole(reinterpret_cast<uint8_t*>(bytes.data()), bytes.size());
            const auto parts = isBinary ? partsOfImage(whole, example.target == "dwarf") : std::vector{whole};
            for (int change = 0; change <= round % 4; ++change) {
                const std::span<uint8_t> part = parts[random.generate() % parts.size()];
                uint8_t& byte = part[random.generate() % part.size()];
                const std::array<uint32_t, 4> values{0, 0xFF, byte + 1U, random.generate()};
                byte = static_cast<uint8_t>(values[random.generate() % values.size()]);
            }
            tried += targetNamed(example.target)->run(bytes) == Verdict::Foreign ? 0 : 1;
        }
        QVERIFY(tried > 0);
    }

    void aRangeListMayLieBeforeItsSection()
    {
        constexpr size_t topOfFirstOffset = 27;
        std::string image = smallBinary("clang inlines.cpp -gdwarf64");
        QCOMPARE(runDwarf(image), Verdict::Accepted);
        const auto file = symbols::ElfFile::fromImage(image, "sound");
        image.at(file->debugSection("rnglists")->header.sh_offset + topOfFirstOffset) = '\xFB';
        // The only unit has lost its addresses, and so its lines. The symbols still give names.
        QCOMPARE(runDwarf(image), Verdict::Refused);
        QCOMPARE(runElf(image), Verdict::Accepted);
    }

    void aModulesCodeMayRunPastTheLastAddress()
    {
        std::string image = smallBinary("gcc module.c -r");
        const auto file = symbols::ElfFile::fromImage(image, "sound");
        Elf64_Ehdr header{};
        image.copy(reinterpret_cast<char*>(&header), sizeof header);
        const size_t cold = header.e_shoff + elf_ndxscn(file->section(".text.unlikely")->handle) * sizeof(Elf64_Shdr);
        image.replace(cold + offsetof(Elf64_Shdr, sh_addralign), sizeof(uint64_t), sizeof(uint64_t), '\xFF');
        QCOMPARE(runKernelModule(image), Verdict::Accepted);
    }

    void targetsOpenOnlyTheirOwnFiles()
    {
        QVERIFY(!symbols::ElfFile::open("/proc/self/exe"));
        const std::string own = scratchFile("x", "");
        QVERIFY(!symbols::ElfFile::open(own.substr(0, own.size() - 1) + repeated("../", 20) + "proc/self/exe"));
    }

    void theUnwinderFollowsTheInputsRules()
    {
        const Unwound unwound = unwindInput(threeFrames(""));
        QCOMPARE(unwound.frames.size(), 3U);
        QCOMPARE(unwound.frames[1].address, 0x150U);
        QCOMPARE(unwound.frames[2].address, 0x110U);
        // The CFA's expression jumps to itself.
        QCOMPARE(unwindInput(threeFrames("\x0f\x03\x2f\xfd\xff")).end, symbols::StackEnd::Unreadable);
    }

    void aCutFileGivesItsStartAndSaysSo_data() { addExampleRows(true); }
    void aCutFileGivesItsStartAndSaysSo()
    {
        const Example& example = currentExample();
        const Opened whole = openBytes(example.bytes);
        bool salvaged = false;
        for (size_t lost = 1; lost < example.bytes.size(); lost += 1 + example.bytes.size() / 300) {
            const std::string left = example.bytes.substr(0, example.bytes.size() - lost);
            const Opened opened = openBytes(left);
            // The first few bytes of a text may be a text of another format.
            if (!opened.dataset || opened.dataset.profile->info.format != whole.dataset.profile->info.format)
                continue;
            const QByteArray place = "cut to " + QByteArray::number(left.size());
            QVERIFY2(opened.total() <= example.total, place);
            QVERIFY2(opened.total() == example.total || opened.complaints() != whole.complaints() ||
                         looksWhole(example, left),
                     place);
            salvaged = salvaged || opened.total() > 0;
        }
        // A session is one piece, and so is a block of zstd.
        // The JSON of a profile has its names, stacks and times in tables of their own, and needs them all.
        const bool hasTables = example.target == "v8" || example.target == "speedscope" || example.target == "firefox";
        QVERIFY(salvaged || example.target == "session" || example.bytes.starts_with("\x28\xB5") || hasTables);
    }

    void aTableWithoutRowsSaysSo()
    {
        for (const char* text : {"name,time (ms)\n", "# run 1\nname;bytes\r\n\r\n", "name\ttime"})
            VERIFY_HOLDS(openBytes(text).refusal, "has no rows");
        VERIFY_HOLDS(openBytes("Well, this is one line of prose.\n").refusal, "in no format");
    }

    void excessIsStoppedQuickly_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; const Excess& excess : excesses())
            QTest::newRow(excess.name) << index++;
    }

    void excessIsStoppedQuickly()
    {
        QFETCH(const size_t, index);
        const Excess excess = excesses()[index];
        const std::string bytes = excess.make();
        VERIFY_HOLDS(test::confined([&] { return openBytes(bytes).complaints(); }), excess.complaint);
    }

    void aTracepointsDamagedFieldsAreNotUsed()
    {
        const auto offsetIn = [](const std::string& line) {
            perf::Attr attr;
            attr.type = perf::pmu::tracepoint;
            attr.sampleType = perf::field::raw;
            perf::Features features;
            features.tracepointFormats[attr.config] = "format:\n\tfield:int fret;\toffset:4;\tsize:4;\n" + line;
            return perf::findField(attr, features, "ret").value_or(perf::TraceField()).offset;
        };
        QCOMPARE(offsetIn("\tfield:long ret;\toffset:16;\tsize:8;\tsigned:1;\n"), 16U);
        for (const char* damaged : {"", "field:long ret;", "field:long ret;offset:-1;size:8;", "field:long \"ret;;;",
                                    "field:long ret;offset:16;size:3;", "field:long ret[2];offset:16;size:8;"})
            QCOMPARE(offsetIn(damaged), 0U);
    }

    void aCycleMayBeClosedByACallOfNegativeCost()
    {
        const std::string text = "events: e\nfn=f\n1 5\ncfn=g\ncalls=1 1\n1 7\nfn=g\n1 7\ncfn=f\ncalls=1 1\n1 -2\n";
        QCOMPARE(openBytes(text).total(), 12.0);
    }

    void aComparisonIsShownItsForm()
    {
        VERIFY_HOLDS(mistakeIn("a{time > 6}"), "column 8: expected '=' and a number or a range, like time=6..8");
    }

    void aSessionsValuesMustAddUp()
    {
        const auto withColumn = [](const std::string& name, uint64_t value) {
            return openBytes(sessionAfter("REPLACE INTO packed_column VALUES ('sample 0', '" + name + "', 0, ?)",
                                          session::pack(std::vector(5, value), false)));
        };
        QCOMPARE(withColumn("weight", std::bit_cast<uint64_t>(3.0)).total(), 15.0);
        VERIFY_HOLDS(withColumn("weight", std::bit_cast<uint64_t>(1e308)).refusal, "out of range");
        VERIFY_HOLDS(withColumn("count", uint64_t{1} << 62U).refusal, "out of range");
    }

    void aNotesFiltersMustParse()
    {
        const auto withNote = [](const std::string& filters) {
            return openBytes(sessionAfter("INSERT INTO note (position, kind, name, module, text, filter, function) "
                                          "VALUES (99, 'function', 'f', 'm', '', " +
                                          filters + ")"));
        };
        QCOMPARE(withNote("'user', ''").refusal, "");
        VERIFY_HOLDS(withNote("'(', ''").refusal, "damaged");
        VERIFY_HOLDS(withNote("'user', '('").refusal, "damaged");
    }

    void formulasHaveLimits()
    {
        QCOMPARE(mistakeIn(repeated("(", 256) + "a" + repeated(")", 256)), "");
        for (const char* step : {"(", "-", "a+", "abs("})
            VERIFY_HOLDS(mistakeIn(repeated(step, 100'000)), "nested more than 256");
        VERIFY_HOLDS(mistakeIn("a" + repeated("{user}", 100'000)), "nested more than 256");
        for (const char* step : {"(", "not "})
            VERIFY_HOLDS(mistakeIn("a{" + repeated(step, 100'000)), "nested more than 256");
        // No chain is too long and no bracket too deep, but the tree would be 10,000 high.
        VERIFY_HOLDS(mistakeIn(repeated("(", 100) + "a" + repeated(repeated("+a", 100) + ")", 100)), "nested");
        QCOMPARE(mistakeIn("a{" + repeated("user or ", 4095) + "user}"), "");
        VERIFY_HOLDS(mistakeIn("a{" + repeated("(user and load) or ", 2048) + "user}"), "more than 4096 terms");
    }
};

QTEST_APPLESS_MAIN(FuzzTest)
#include "fuzz_test.moc"
