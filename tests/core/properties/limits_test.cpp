// Inputs at and past the limits, and saves that are cut short. Each runs in a child process under caps.

#include "core/analysis/balance.h"
#include "core/analysis/baseline.h"
#include "core/model/limits.h"
#include "core/present/arrangement.h"
#include "core/present/comparison/report.h"
#include "core/present/flame.h"
#include "core/present/listing.h"
#include "core/present/report.h"
#include "core/present/sheet_builder.h"
#include "core/present/stacks/export.h"
#include "core/present/table_sheet.h"
#include "core/query/run_query.h"
#include "core/session/open.h"
#include "core/symbols/demangle.h"
#include "tests/core/properties/child.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QDir>
#include <QTest>

#include <fcntl.h>
#include <sys/resource.h>

#include <csignal>

using namespace pclens;
using namespace pclens::test;

namespace {

constexpr size_t depth = 100'000;

Dataset opened(const std::vector<std::string>& paths)
{
    Progress progress;
    return Input(paths, {}, progress).resolve({}, progress);
}

Table tableOf(const Dataset& dataset, Shape shape, const Scope& scope = {}, double budget = 0)
{
    Query query{{rawMetric(*dataset.profile, EventId(0))}, scope, {Key::Function}, shape};
    if (shape == Shape::Callers || shape == Shape::Callees)
        query.pivot = parsePcFilter("function=\"f*\"");
    query.pruning.budget = budget;
    Progress progress;
    return runQuery(dataset, std::move(query), progress);
}

std::string totalOf(const Table& table)
{
    return fmt::format("{} ", table.value(totalRow, 0).value_or(0));
}

std::string repeated(const std::string& text, size_t count)
{
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

/// Makes every report of the table's first rows, and returns its total.
std::string reported(const Table& table)
{
    Progress progress;
    const Sheet sheet = sheetOf(borrowed(table), rowsOf(table)).sheet;
    std::vector<size_t> rows = arrange(sheet, {.column = 0, .descending = true, .search = "f"}, progress).flattened();
    rows.resize(std::min<size_t>(rows.size(), 1000));
    const std::span<const RowId> top = std::span(table.topRows()).first(std::min<size_t>(table.topRows().size(), 1000));
    return (jsonReport(table, top) + csvOf(sheet, rows) + textReport(table, top)).empty() ? "" : totalOf(table);
}

void write(const Dataset& dataset, const std::string& path)
{
    Progress progress;
    const Metric metric = rawMetric(*dataset.profile, EventId(0));
    if (path.ends_with(".pclens"))
        saveSession({dataset}, path, progress);
    else if (path.ends_with(".folded"))
        static_cast<void>(writeFolded(dataset, metric, {}, path, progress));
    else
        static_cast<void>(writePprof(dataset, {metric}, {}, path, progress));
}

QStringList filesIn(const Workshop& shop)
{
    return QDir(shop.path("").c_str()).entryList(QDir::Files | QDir::Hidden);
}

Dataset manyStacks()
{
    std::string text;
    for (unsigned i = 1; i < 3000; ++i)
        text += fmt::format("main;f{};g{} {}\n", i * 2654435761U, i % 50, i);
    return opened({Workshop().write("in", text)});
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    Workshop shop_;

    static void addDeepStacks()
    {
        QTest::addColumn<bool>("distinct");
        QTest::newRow("recursive") << false;
        QTest::newRow("distinct functions") << true;
    }

    static void addOutputs()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"out.pclens", "out.folded", "out.pb.gz"})
            QTest::newRow(name) << name;
    }

    /// The deep stack has 97 samples, and one beside it 3.
    std::string deepFile()
    {
        QFETCH(const bool, distinct);
        std::string text = "main";
        for (size_t i = 0; i < depth; ++i)
            text += distinct ? fmt::format(";f{}", i) : ";f";
        return shop_.write("deep", text + " 97\nmain;other 3\n");
    }

private slots:
    void deepStacksInEveryQuery_data() { addDeepStacks(); }
    void deepStacksInEveryQuery()
    {
        const std::string path = deepFile();
        const auto ask = [&] {
            const Dataset dataset = opened({path});
            std::string totals;
            for (const Shape shape :
                 {Shape::Self, Shape::Inclusive, Shape::TopDown, Shape::BottomUp, Shape::Callers, Shape::Callees})
                totals += reported(tableOf(dataset, shape)) + reported(tableOf(dataset, shape, {}, 0.98));
            using enum StackEdit::Kind;
            for (const StackEdit::Kind kind : {Focus, Drop, Merge, Collapse}) {
                const Scope scope{
                    parsePcFilter("under=main and user"), true, false, {{kind, parsePcFilter("function=\"f*\"")}}};
                totals += totalOf(tableOf(dataset, Shape::TopDown, scope));
            }
            Progress progress;
            Query query{rawMetrics(*dataset.profile), {}, {Key::Function}, Shape::Inclusive};
            totals += totalOf(balanceOf(opened({path, path}), query, Key::Source, progress).table);
            query.pivot = parsePcFilter("function=\"f*\"");
            return totals + totalOf(makeListing(dataset, query, 0, {}, progress).source.table);
        };
        QCOMPARE(confined(ask), repeated("100 ", 12) + "97 3 100 100 200 100 ");
    }

    void deepStacksInFlameGraphsAndComparisons_data() { addDeepStacks(); }
    void deepStacksInFlameGraphsAndComparisons()
    {
        const std::string path = deepFile();
        const auto draw = [&] {
            const FlameGraph flame(std::make_shared<const Table>(tableOf(opened({path}), Shape::TopDown)), "f");
            const std::vector<RowId> hot = hotPath(flame.table(), totalRow, 0);
            return fmt::format("{} {} {} {}", hot.size(), flame.boxesIn({0, 1}, 0.1).size(),
                               flame.boxesIn(flame.stretchOf(hot.back()), 0.1).size(), *flame.foundShare());
        };
        QCOMPARE(confined(draw), "100001 100002 100002 0.97");

        const auto compare = [&] {
            Progress progress;
            const std::vector<LabelledRun> runs{{"a", opened({path})}, {"b", opened({path, path})}};
            const Comparison comparison = compareRuns(runs, {.inclusive = true}, progress);
            const FlameGraph flame(std::make_shared<const Table>(callTreeOf(runs, {}, progress)));
            const bool isReported = !(jsonReport(comparison, 100) + htmlReport(comparison, {}, 100)).empty();
            return fmt::format("{} {} {}", *comparison.total->change, flame.boxesIn({0, 1}, 0.1).back().depth,
                               isReported);
        };
        QCOMPARE(confined(compare), "100 100001 true");
    }

    void deepStacksAreWrittenAndReadBack_data() { addDeepStacks(); }
    void deepStacksAreWrittenAndReadBack()
    {
        const std::string path = deepFile();
        for (const char* name : {"out.pclens", "out.folded", "out.pb.gz"}) {
            const auto roundTrip = [&] {
                write(opened({path}), shop_.path(name));
                const Table tree = tableOf(opened({shop_.path(name)}), Shape::TopDown);
                return totalOf(tree) + std::to_string(tree.rows.size());
            };
            QCOMPARE(confined(roundTrip), "100 100003");
        }
    }

    void pastALimitAFileIsRefused()
    {
        const auto outcome = [&](const std::string& text) {
            const std::string path = shop_.write("in", text);
            return confined([&] { return totalOf(tableOf(opened({path}), Shape::Self)); });
        };
        const std::string start = "main;f 1\n";
        QCOMPARE(outcome(start + repeated("f;", maxStackDepth - 1) + "g 2\n"), "3 ");
        QCOMPARE(outcome(start + repeated("f;", maxStackDepth) + "g 2\n"),
                 shop_.path("in") + ": a call stack is deeper than the limit of 1000000 frames");
        QCOMPARE(outcome(start + std::string(maxNameLength, 'n') + " 2\n"), "3 ");
        QVERIFY(outcome(start + std::string(maxNameLength + 1, 'n') + " 2\n").ends_with("nnn…"));
        QVERIFY(outcome(start + std::string(65U << 20U, 'n') + " 2\n").ends_with("longer than 64 MiB"));
    }

    void aSampleAtEveryLevelIsTooMuchToPruneInclusively()
    {
        std::string text = "# callgrind format\nevents: Ir\n";
        for (size_t i = 0; i < depth; ++i)
            text += fmt::format("fn=f{}\n1 1\ncfn=f{}\ncalls=1 1\n1 {}\n", i, i + 1, depth - 1 - i);
        const std::string path = shop_.write("in", text);
        const auto ask = [&] {
            const Dataset dataset = opened({path});
            const std::string total = totalOf(tableOf(dataset, Shape::TopDown, {}, 0.1));
            return total == "100000 " ? totalOf(tableOf(dataset, Shape::Inclusive, {}, 0.1)) : total;
        };
        QVERIFY(confined(ask).starts_with("The stacks have too many frames"));
    }

    void aDeepFormulaIsRefused()
    {
        for (const std::string& text :
             {repeated("(", depth) + "1", repeated("-", depth) + "1", repeated("abs(", depth),
              repeated("1 + ", depth) + "1", "a{" + repeated("not ", depth) + "load}", "a{" + repeated("(", depth)}) {
            const std::string outcome =
                confined([&] { return parseExpression(text).operands.empty() ? "plain" : "nested"; });
            QVERIFY2(outcome.starts_with("column "), outcome.c_str());
        }
    }

    /// Each stack is short and so is each chain of inlined calls, but not the two together.
    void inlinedFramesCountTowardsTheDepth()
    {
        TextProfile drawn(repeated("f+g;", 2000) + "h 1");
        FrameId& frame = drawn.code.locations[LocationId(0)].frame;
        for (int i = 0; i < 1000; ++i)
            frame = drawn.code.frames.add({FunctionId(0), {}, 0, frame});
        write(drawn.dataset(), shop_.path("out.pclens"));
        QVERIFY_THROWS_EXCEPTION(Error, opened({shop_.path("out.pclens")}));
    }

    void monstrousNamesStayMangled()
    {
        // Each parameter is a pair of the one before it.
        const auto doubling = [](int times) {
            constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
            std::string name = "_Z1f1pIiiE";
            for (int i = 0; i < times; ++i)
                name += fmt::format("S_IS{0}_S{0}_E", digits.at(static_cast<size_t>(i)));
            return name;
        };
        QCOMPARE(symbols::demangle(doubling(1)), "f(p<int, int>, p<p<int, int>, p<int, int> >)");
        for (const std::string& name :
             {doubling(36), "_Z1f" + repeated("P", depth) + "i", "_RINvC1a1f" + repeated("R", depth) + "lE"})
            QVERIFY(confined([&] { return symbols::demangle(name); }) == name);
    }

    void aFullDiskKeepsTheOldFile_data() { addOutputs(); }
    void aFullDiskKeepsTheOldFile()
    {
        QFETCH(const QString, name);
        const Workshop shop;
        const Dataset dataset = manyStacks();
        const std::string path = shop.path(name.toStdString());
        write(dataset, path);
        const size_t size = shop.read(name.toStdString()).size();
        shop.write(name.toStdString(), "old");
        for (const size_t room : {size_t{0}, size_t{100}, size / 2, size - 1}) {
            const auto save = [&] {
                std::signal(SIGXFSZ, SIG_IGN);
                const rlimit limit{room, room};
                ::setrlimit(RLIMIT_FSIZE, &limit);
                write(dataset, path);
                return "saved";
            };
            QCOMPARE(confined(save), path + ": cannot write: File too large");
            QCOMPARE(shop.read(name.toStdString()), "old");
            QCOMPARE(filesIn(shop), QStringList{name});
        }
    }

    void aKillLeavesAWholeFile_data() { addOutputs(); }
    void aKillLeavesAWholeFile()
    {
        QFETCH(const QString, name);
        const Workshop shop;
        const Dataset dataset = manyStacks();
        const std::string path = shop.path(name.toStdString());
        write(dataset, path);
        const std::string whole = shop.read(name.toStdString());
        const auto saveForEver = [&]() -> std::string {
            for (;;)
                write(dataset, path);
        };
        for (unsigned moment = 0; moment < 25; ++moment) {
            shop.write(name.toStdString(), "old");
            const auto killLater = [&](pid_t child) {
                ::usleep(moment * 1300);
                ::kill(child, SIGKILL);
            };
            QCOMPARE(confined(saveForEver, killLater), "signal 9");
            const std::string left = shop.read(name.toStdString());
            QVERIFY(left == "old" || left == whole);
        }
        // Only a kill between two system calls leaves anything else, where the file system has nameless files.
        if (FileDescriptor(::open(shop.path("").c_str(), O_TMPFILE | O_WRONLY, 0600))) {
            for (const QString& file : filesIn(shop)) {
                const std::string left = shop.read(file.toStdString());
                QVERIFY(file == name || left.empty() || left == whole);
            }
        }
    }
};

QTEST_APPLESS_MAIN(LimitsTest)
#include "limits_test.moc"
