// What every format shares: compression, encodings, and binaries beside an input that names its own functions.

#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/session/open.h"
#include "core/session/packing.h"
#include "core/support/line_reader.h"
#include "tests/support/workshop.h"

#include <QTest>
#include <fmt/core.h>

#include <random>

using namespace pclens;

namespace {

Dataset opened(const std::string& path)
{
    Progress progress;
    return Input(path, {}, progress).resolve({}, progress);
}

std::string rowsOf(const Dataset& dataset, Key key = Key::Function)
{
    Progress progress;
    const Table table = runQuery(dataset, {rawMetrics(*dataset.profile), {}, {key}}, progress);
    std::string text;
    for (const RowId row : table.topRows())
        text += fmt::format("{}={} ", nameOf(table, row), *table.value(row, 0));
    return text;
}

std::string refusalOf(const std::string& path)
{
    try {
        return "opened: " + rowsOf(opened(path));
    } catch (const Error& error) {
        return error.what();
    }
}

std::string gzipped(const test::Workshop& shop, const std::string& text)
{
    shop.write("plain", text);
    return shop.run({"gzip", "-c", "plain"}).toStdString();
}

std::string manyLines()
{
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same text in each run
    std::string text;
    for (int line = 0; line < 40'000; ++line)
        text += fmt::format("main;caller{};leaf 1\n", random() % 1000);
    return text;
}

/// Builds a program with the function "hot" that has this body, and returns its address.
uint64_t buildWith(const test::Workshop& shop, const std::string& body, const std::string& name = "hot")
{
    shop.write("p.c", fmt::format(R"(asm(".text; .p2align 12; .type {0}, @function; {0}: {1}; .size {0}, . - {0}");
                                     int main(void) {{ return 0; }})",
                                  name, body));
    shop.run({"gcc", "p.c", "-o", "p"});
    for (const QByteArray& line : shop.run({"nm", "p"}).split('\n')) {
        if (line.endsWith(" " + QByteArray::fromStdString(name)))
            return line.left(16).toULongLong(nullptr, 16);
    }
    return 0;
}

} // namespace

class OpenTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderOfPerfsOpens()
    {
        SKIP_UNLESS_PERF_RECORDS("--threads -e page-faults:u");
        const test::Workshop shop;
        const std::string program = shop.compile("pages.c", "pages");
        const std::string folder = shop.record("--threads -e page-faults:u -c 1", {program.c_str()}, "folder.data");
        const Dataset dataset = opened(folder + "/");
        QCOMPARE(dataset.profile->info.source, folder);
        QCOMPARE(static_cast<qsizetype>(dataset.profile->sampleCount()),
                 shop.run({"perf", "script", "-i", "folder.data", "-F", "tid"}).count('\n'));
    }

    void wrappingsChangeNothing()
    {
        const test::Workshop shop;
        const std::string first = "main;größe 3\n";
        const std::string second = "main;𝑓 2\n";
        const std::string text = first + second;
        const QString wide = QChar(0xFEFF) + QString::fromStdString(text);
        const std::string utf16(reinterpret_cast<const char*>(wide.utf16()), 2 * static_cast<size_t>(wide.size()));
        std::string swapped = utf16;
        for (size_t i = 0; i < swapped.size(); i += 2)
            std::swap(swapped[i], swapped[i + 1]);
        for (const std::string& form :
             {text, "\xEF\xBB\xBF" + text, utf16, swapped, std::string("main;größe 3\rmain;𝑓 2\r"), gzipped(shop, text),
              gzipped(shop, utf16), gzipped(shop, first) + gzipped(shop, second), session::compress(text),
              session::compress(first) + session::compress(second), session::compress(gzipped(shop, text))})
            QCOMPARE(rowsOf(opened(shop.write("in", form))), "größe=3 𝑓=2 ");
    }

    void utf16IsReadAcrossChunksAndRefusedWhereItBreaks()
    {
        const test::Workshop shop;
        const auto bytesOf = [](const QString& text) {
            return std::string(reinterpret_cast<const char*>(text.utf16()), 2 * static_cast<size_t>(text.size()));
        };
        // Lines of five units put a pair of surrogates across one of any five chunks' ends.
        const std::string many = bytesOf(QChar(0xFEFF) + QString("𝑓 1\n").repeated(140'000));
        QCOMPARE(rowsOf(opened(shop.write("in", many))), "𝑓=140000 ");

        const std::string start = bytesOf(QChar(0xFEFF) + QString("f 1\n"));
        for (const std::string& rest :
             {std::string("g"), bytesOf(QChar(0xD835)), bytesOf(QChar(0xDC53) + QString("\n")),
              bytesOf(QChar(0xD835) + QString(" 1\n"))})
            QVERIFY(refusalOf(shop.write("in", start + rest)).ends_with("but is not at byte 10"));
    }

    void aCutStreamGivesItsStartAndSaysSo()
    {
        const test::Workshop shop;
        const std::string text = manyLines();
        for (const std::string& whole : {gzipped(shop, text), session::compress(text)}) {
            QCOMPARE(opened(shop.write("in", whole)).profile->sampleCount(), 40'000U);
            const Dataset cut = opened(shop.write("in", whole.substr(0, whole.size() * 3 / 4)));
            QVERIFY(cut.profile->sampleCount() > 20'000 && cut.profile->sampleCount() < 40'000);
            QVERIFY(cut.profile->diagnostics.find("cut-compression"));
            QVERIFY(opened(shop.write("in", whole + "junk")).profile->diagnostics.find("bytes-after-compression"));

            std::string damaged = whole;
            damaged[whole.size() / 2] ^= 0x10;
            QVERIFY(refusalOf(shop.write("in", damaged)).find("compressed data is damaged") != std::string::npos);
        }
    }

    void anUnknownFileGetsTheListOfFormats()
    {
        const test::Workshop shop;
        const std::string refusal = refusalOf(shop.write("in", "Dear reader,\n\nthis is a letter.\n"));
        for (const char* format : {"perf.data", "pprof", "Callgrind", "HPCToolkit", "oneDNN"})
            QVERIFY2(refusal.find(format) != std::string::npos, refusal.c_str());
    }

    void aLogMayFollowMuchOtherOutput()
    {
        std::string text;
        while (text.size() < 600'000)
            text += "Loading the next part of the model.\n";
        text += "dnnl_verbose,exec,cpu,sum,simple,undef,,,,2x2,1.5\n";
        QCOMPARE(rowsOf(opened(test::Workshop().write("in", text)), Key::Module), "sum=1.5 ");
    }

    void linesComeWholeAcrossChunks()
    {
        const test::Workshop shop;
        const std::vector<std::string> lines{"", std::string((1U << 18U) - 2, 'a'), std::string(1U << 20U, 'b'), "",
                                             "c"};
        std::string text;
        for (const std::string& line : lines)
            text += (&line == lines.data() ? "" : "\r\n") + line;
        Progress progress;
        const InputFile file(shop.write("in", text), progress);
        std::vector<std::string> read;
        for (LineReader reader(file, progress); reader.next();) {
            read.emplace_back(reader.line());
            QCOMPARE(reader.number(), read.size());
            QCOMPARE(reader.isUnfinished(), read.size() == lines.size());
        }
        QVERIFY(read == lines);
    }

    void aBinaryLendsInstructionsOnlyIfItAgrees()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("the program is in x86-64 assembly");
        const test::Workshop shop;
        const std::string body = "nop; mov (%rdi), %eax; ret";
        const uint64_t start = buildWith(shop, body);
        const std::string profile =
            shop.write("in", fmt::format("# callgrind format\npositions: instr\nevents: Ir\nob={}\nfn=hot\n{:#x} 7\n",
                                         shop.path("p"), start + 1));
        QCOMPARE(rowsOf(opened(profile), Key::Class), "load=7 ");
        std::string nameless = shop.read("in");
        nameless.replace(nameless.find("fn=hot"), 6, fmt::format("fn={:#018x}", start));
        QCOMPARE(rowsOf(opened(shop.write("nameless", nameless)), Key::Class), "load=7 ");

        for (const auto& [otherBody, name] :
             {std::pair<std::string, std::string>("movl $1, (%rdi); ret", "hot"), {body, "cool"}}) {
            QCOMPARE(buildWith(shop, otherBody, name), start);
            const Dataset dataset = opened(profile);
            QCOMPARE(rowsOf(dataset, Key::Class), "unknown=7 ");
            QCOMPARE(rowsOf(dataset), "hot=7 ");
            QVERIFY(dataset.code->diagnostics.find("disagreeing-binaries"));
        }
    }
};

QTEST_APPLESS_MAIN(OpenTest)
#include "open_test.moc"
