#include "core/analysis/findings/explain.h"
#include "core/code/loop_facts.h"
#include "core/metrics/pc_filter.h"
#include "core/model/own_code.h"
#include "core/present/findings_report.h"
#include "core/present/listing.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/session/open.h"
#include "tests/core/findings/sampled_binary.h"
#include "tests/support/text_profile.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace pclens;
using namespace pclens::test;
using isa::LoopForest;

namespace {

using Edges = std::vector<LoopForest::Edge>;

/// The nodes that `start` leads to without passing through `avoided`.
std::set<uint32_t> reached(const Edges& edges, uint32_t start, uint32_t avoided)
{
    std::set<uint32_t> nodes;
    if (start != avoided)
        nodes.insert(start);
    for (size_t before = 0; std::exchange(before, nodes.size()) != nodes.size();) {
        for (const LoopForest::Edge& edge : edges) {
            if (nodes.contains(edge.from) && edge.to != avoided)
                nodes.insert(edge.to);
        }
    }
    return nodes;
}

/// By the definitions, for each header.
std::map<uint32_t, std::set<uint32_t>> naturalLoops(const Edges& edges, uint32_t nodes)
{
    std::map<uint32_t, std::set<uint32_t>> loops;
    for (const LoopForest::Edge& edge : edges) {
        if (reached(edges, 0, edge.to).contains(edge.from))
            continue;
        for (uint32_t node = 0; node < nodes; ++node) {
            if (node == edge.to || reached(edges, node, edge.to).contains(edge.from))
                loops[edge.to].insert(node);
        }
    }
    return loops;
}

const QStringList builds{"gcc -O2 -fno-tree-vectorize", "clang -O2 -fno-vectorize -fno-slp-vectorize",
                         "clang -O2 -fno-vectorize -fno-slp-vectorize --target=aarch64-linux-gnu"};

const SampledBinary& binaryOf(const QString& build)
{
    static std::map<QString, SampledBinary> binaries;
    return binaries.try_emplace(build, build).first->second;
}

Dataset sampledEverywhere(const SampledBinary& binary, const QString& function)
{
    std::map<uint64_t, uint64_t> counts;
    for (const SampledBinary::Instruction& instruction : binary.instructionsOf(function))
        counts[instruction.address] = 20;
    return binary.sampled(counts);
}

Table tableOf(const Dataset& dataset, Key key, Scope scope = {.deskid = false}, Shape shape = Shape::Self)
{
    Progress progress;
    return runQuery(dataset, {rawMetrics(*dataset.profile), std::move(scope), {key}, shape}, progress);
}

Explanation explained(const Dataset& dataset, const Scope& scope = {})
{
    Progress progress;
    return explain(dataset, scope, progress);
}

QString kindsOf(const Explanation& explanation)
{
    QStringList kinds;
    for (const Finding& finding : explanation.findings)
        kinds << QString::fromStdString(std::string(finding.kind));
    return kinds.join(' ');
}

QString rowsOf(const Table& table)
{
    QStringList rows;
    for (const RowId row : table.topRows())
        rows << QString("%1=%2")
                    .arg(QString::fromStdString(nameOf(table, row)))
                    .arg(*table.value(row, 0, table.mainCost()));
    return rows.join(' ');
}

/// One sample on each of a function's instructions, and many after those that match `slow`, where a timer puts them.
Dataset slowAt(const SampledBinary& binary, const QString& function, const QString& slow)
{
    std::map<uint64_t, uint64_t> counts{{binary.instructionsOf("twice").front().address, 1}};
    const std::vector<SampledBinary::Instruction> instructions = binary.instructionsOf(function);
    const QRegularExpression pattern(slow);
    for (size_t index = 0; index < instructions.size(); ++index) {
        counts[instructions[index].address] += 1;
        if (index + 1 < instructions.size() && instructions[index].text.contains(pattern))
            counts[instructions[index + 1].address] += 300;
    }
    return binary.sampled(counts);
}

/// A function of these bytes, with samples in its middle.
Dataset datasetOfBytes(std::vector<uint8_t> bytes, Architecture architecture)
{
    TextProfile text("f 200");
    text.profile.events[EventId(0)].hasSkid = true;
    Location& location = text.code.locations[LocationId(0)];
    location.address = bytes.size() / 2;
    text.code.routines.push_back(
        {text.profile.pcs[location.pc].module, 0, architecture, true, std::move(bytes), {{0, location.frame}}});
    return text.dataset();
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void dominatorsAndLoopsAreThoseOfTheDefinitions()
    {
        std::mt19937 random(16); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        size_t loopCount = 0;
        for (int round = 0; round < 400; ++round) {
            const auto nodes = static_cast<uint32_t>(2 + random() % 11);
            Edges edges;
            for (uint32_t node = 1; node < nodes; ++node)
                edges.push_back({static_cast<uint32_t>(node - 1 - random() % std::min(node, 2U)), node});
            for (auto more = random() % nodes; more > 0; --more)
                edges.push_back({static_cast<uint32_t>(random() % nodes), static_cast<uint32_t>(random() % nodes)});
            std::ranges::shuffle(edges, random);
            const LoopForest forest(nodes, 0, edges);
            for (uint32_t first = 0; first < nodes; ++first) {
                const std::set<uint32_t> around = reached(edges, 0, first);
                for (uint32_t second = 0; second < nodes; ++second)
                    QCOMPARE(forest.dominates(first, second), !around.contains(second));
            }
            std::map<uint32_t, std::set<uint32_t>> found;
            for (uint32_t loop = 0; loop < forest.loops().size(); ++loop) {
                std::set<uint32_t>& members = found[forest.loops()[loop].header];
                std::ranges::copy_if(std::views::iota(0U, nodes), std::inserter(members, members.end()),
                                     [&](uint32_t node) { return forest.contains(loop, node); });
            }
            QVERIFY(found == naturalLoops(edges, nodes));
            loopCount += found.size();
        }
        QVERIFY(loopCount > 200);
    }

    void aCallThatDoesNotReturnIsNoWayIntoALoop()
    {
        // Node 4 is a call of abort() that happens to lie before the loop's second block.
        const LoopForest forest(5, 0, Edges{{0, 1}, {0, 4}, {1, 2}, {2, 1}, {2, 3}, {4, 2, true}});
        QCOMPARE(forest.loops().size(), 1U);
        QCOMPARE(forest.loopOf(2), 0U);
        QCOMPARE(forest.loopOf(4), LoopForest::none);
    }

    void loopsAreThoseOfTheSource_data()
    {
        QTest::addColumn<QString>("build");
        QTest::addColumn<QString>("function");
        for (const QString& build : builds + QStringList{"gcc -O0", "gcc -Os", "clang -O0"}) {
            for (const char* function : {"nested", "switches", "seldom", "inlined"})
                QTest::addRow("%s: %s", qPrintable(build), function) << build + " -fno-unroll-loops" << function;
        }
    }

    void loopsAreThoseOfTheSource()
    {
        QFETCH(const QString, build);
        QFETCH(const QString, function);
        if (!SampledBinary::canBuild(build))
            QSKIP("the tools for this build are missing");
        const Dataset dataset = sampledEverywhere(binaryOf(build), function);
        std::set<QString> expected;
        for (const int depth : {1, 2}) {
            for (const uint32_t line : SampledBinary::linesMarked(QString("%1 %2").arg(function).arg(depth)))
                expected.insert(QString("%1@%2").arg(line).arg(depth));
        }
        std::set<QString> found;
        const Table table = tableOf(dataset, Key::Loop);
        for (const RowId row : table.topRows()) {
            if (const RowLabel label = labelOf(table, row); label.field("depth") != "0")
                found.insert(QString::fromStdString(label.field("line") + '@' + label.field("depth")));
            QCOMPARE(tableOf(dataset, Key::Loop, {.where = filterOf(table, row), .deskid = false}).value(totalRow, 0),
                     table.value(row, 0));
        }
        QCOMPARE(QStringList(found.begin(), found.end()), QStringList(expected.begin(), expected.end()));
        // All stores of these functions are in their loops, the cases and the cold part too. So are all calls.
        for (const Location& location : dataset.code->locations) {
            const bool isWork = location.classes.intersects({InstructionClass::Call}) ||
                                (location.classes.has(InstructionClass::Store) && function == "switches" &&
                                 !build.contains("-O0") && !build.contains("-Os"));
            QVERIFY2(!isWork || location.loop, qPrintable(QString::number(location.address, 16)));
        }
    }

    void anOuterLoopIncludesTheInnerOnes()
    {
        if (!SampledBinary::canBuild(builds[0]))
            QSKIP("the tools for this build are missing");
        const Table table =
            tableOf(sampledEverywhere(binaryOf(builds[0]), "inlined"), Key::Loop, {.deskid = false}, Shape::Inclusive);
        std::map<std::string, RowId> rows;
        for (const RowId row : table.topRows())
            rows[labelOf(table, row).field("depth")] = row;
        QCOMPARE(rows.size(), 3U);
        QCOMPARE(table.value(rows["1"], 0, Cost::Inclusive), *table.value(rows["1"], 0) + *table.value(rows["2"], 0));
        QCOMPARE(labelOf(table, rows["2"]).function, "repeat");
    }

    void aSessionKeepsJumpTables()
    {
        if (!SampledBinary::canBuild(builds[1]))
            QSKIP("the tools for this build are missing");
        const Dataset dataset = sampledEverywhere(binaryOf(builds[1]), "switches");
        QVERIFY(dataset.code->routines.front().tableJumps.size() >= 16);
        const Workshop shop;
        Progress progress;
        saveSession({dataset}, shop.path("s.pclens"), progress);
        const Dataset read = Input(shop.path("s.pclens"), {}, progress).resolve({}, progress);
        QVERIFY(read.code->routines.front().tableJumps == dataset.code->routines.front().tableJumps);
        QCOMPARE(rowsOf(tableOf(read, Key::Loop)), rowsOf(tableOf(dataset, Key::Loop)));
    }

    void theCauseIsWhereTheSamplesAre_data()
    {
        QTest::addColumn<QString>("build");
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("slow");
        QTest::addColumn<QString>("kind");
        const std::vector<std::array<const char*, 3>> cases{
            {"columns", R"(^(movsd|addsd) [^%]*\(%r[^i]|^ldr d)", "strided-access"},
            {"summed", "^addss|^fadd", "dependency-chain"},
            {"chased", R"(^mov \(%rdi\)|^ldr x)", "pointer-chasing"},
            {"divided", "^u?div", "division"},
            {"counted", "^lock|^ldadd|^stadd", "atomics"},
            {"scaled", "^mulss|^fmul", "scalar-loop"},
            {"looked", R"(^xor \(|^ldr x)", "cache-misses"},
            {"called", "^call|^bl", "call-overhead"},
            // The same code, with the samples elsewhere.
            {"divided", "^cmp|^subs", ""},
            {"chased", "^add", ""},
            // The same samples, in code that does not have the cause.
            {"packed", "^mulps|^fmul", ""},
            {"recurrent", "^cmp|^subs", ""},
            {"small", R"(^xor \(|^ldr x)", ""},
        };
        for (const QString& build : builds) {
            for (const auto& [function, slow, kind] : cases)
                QTest::addRow("%s: %s %s", qPrintable(build), function, kind) << build << function << slow << kind;
        }
    }

    void theCauseIsWhereTheSamplesAre()
    {
        QFETCH(const QString, build);
        QFETCH(const QString, function);
        QFETCH(const QString, slow);
        QFETCH(const QString, kind);
        if (!SampledBinary::canBuild(build))
            QSKIP("the tools for this build are missing");
        const Dataset dataset = slowAt(binaryOf(build), function, slow);
        const Explanation explanation = explained(dataset);
        QVERIFY(explanation.isConclusive);
        QCOMPARE(kindsOf(explanation), kind);
        if (kind.isEmpty())
            return;
        const Finding& found = explanation.findings.front();
        QCOMPARE(dataset.code->frames[found.place].line, SampledBinary::linesMarked(function).front());
        QVERIFY(found.share.interval.contains(found.share.value));
        if (function == "columns")
            QVERIFY2(found.evidence.text().find("moves 1600 bytes") != std::string::npos,
                     found.evidence.text().c_str());
    }

    void aBranchMustGoBothWays()
    {
        if (!SampledBinary::canBuild(builds[0]))
            QSKIP("the tools for this build are missing");
        const std::vector<SampledBinary::Instruction> all = binaryOf(builds[0]).instructionsOf("filtered");
        const auto branch = std::ranges::find_if(all, [](const auto& one) { return one.text.startsWith("je "); });
        QVERIFY(branch != all.end());
        const uint64_t taken = branch->text.section(' ', 1, 1).toULongLong(nullptr, 16);
        QCOMPARE(kindsOf(explained(binaryOf(builds[0]).sampled({{taken, 200}, {branch[1].address, 150}}))),
                 "unpredictable-branch");
        QCOMPARE(kindsOf(explained(binaryOf(builds[0]).sampled({{taken, 350}}))), "");
    }

    void aBuildWithoutOptimisationIsTold()
    {
        for (const QString& build :
             builds + QStringList{"gcc -O0", "clang -O0", "clang -O0 --target=aarch64-linux-gnu", "gcc -O1"}) {
            if (!SampledBinary::canBuild(build))
                continue;
            for (const char* function : {"columns", "summed", "called"}) {
                const QString kinds = kindsOf(explained(sampledEverywhere(binaryOf(build), function)));
                QVERIFY2(kinds.startsWith("unoptimised") == build.contains("-O0"), qPrintable(build + ": " + function));
            }
        }
    }

    void aListingBracketsItsLoops()
    {
        if (!SampledBinary::canBuild(builds[0]))
            QSKIP("the tools for this build are missing");
        const Dataset dataset = sampledEverywhere(binaryOf(builds[0]), "columns");
        Progress progress;
        const Listing listing =
            makeListing(dataset, {.metrics = rawMetrics(*dataset.profile), .pivot = parsePcFilter("function=columns")},
                        0, {}, progress);
        const uint32_t body = SampledBinary::linesMarked("columns").front();
        std::set<std::pair<uint32_t, uint32_t>> brackets;
        for (const Jump& jump : listing.source.jumps)
            brackets.emplace(listing.source.lines[jump.from + 1].line, listing.source.lines[jump.to].line);
        QVERIFY((brackets == std::set{std::pair(body - 2, body), {body - 1, body}}));
        QCOMPARE(listing.source.lines[*listing.source.hottest].row, listing.source.table.topRows().front());
        QVERIFY(std::ranges::any_of(listing.assembly.lines, [](const ListingLine& line) {
            return line.classes.has(InstructionClass::Store) && !line.remarks.empty() &&
                   line.remarks.front().text() == "stride 1600";
        }));
    }

    void anyBytesGiveAnAnswer()
    {
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        for (int round = 0; round < 150; ++round) {
            std::vector<uint8_t> bytes(4 + random() % 400);
            // Short conditional jumps make flow of every shape.
            for (size_t at = 0; at < bytes.size(); ++at)
                bytes[at] = static_cast<uint8_t>(at % 6 == 0 ? 0x75 : random());
            const Dataset dataset =
                datasetOfBytes(std::move(bytes), round % 3 == 0 ? Architecture::AArch64 : Architecture::X64);
            const isa::FunctionFlow function(*dataset.code, dataset.code->routines.front());
            size_t instructions = 0;
            for (uint32_t next = 0; next <= function.loops().loops().size(); ++next)
                instructions += isa::factsOf(function, next - 1).instructions.size();
            QCOMPARE(instructions, function.instructions().size());
            QVERIFY(explained(dataset).findings.size() <= 2);
        }
    }

    void deepNestingNeedsNoDeepStack()
    {
        constexpr uint32_t depth = 100'000;
        Edges edges;
        for (uint32_t node = 0; node + 1 < 2 * depth; ++node)
            edges.push_back({node, node + 1});
        for (uint32_t node = 0; node < depth; ++node)
            edges.push_back({2 * depth - 1 - node, node});
        const LoopForest forest(size_t{2} * depth, 0, edges);
        QCOMPARE(forest.loops()[forest.loopOf(depth)].depth, depth);
    }

    void ownCodeIsGuessed_data()
    {
        QTest::addColumn<QString>("stack");
        QTest::addColumn<QString>("own");
        QTest::newRow("C library") << "main;load;libc.so.6!fgets;libc.so.6!_IO_getline 1" << "load";
        QTest::newRow("C++ header") << "main;load+std::sort<int*> 1 line=/usr/include/c++/12/bits/stl_algo.h:7"
                                    << "load";
        QTest::newRow("C++ without lines") << "main;load;std::vector<int>::resize 1" << "load";
        QTest::newRow("a user's specialisation")
            << "main;std::hash<Key>::operator() 1 line=/src/key.h:3" << "std::hash<Key>::operator()";
        QTest::newRow("callback") << "main;libc.so.6!qsort;order 1" << "order";
        QTest::newRow("Rust") << "app::run;alloc::vec::Vec<T>::push 1 line=/rustc/5980/library/alloc/src/vec/mod.rs:9"
                              << "app::run";
        QTest::newRow("crate") << "app::run;regex::find 1 line=/home/u/.cargo/registry/src/regex-1.0/src/lib.rs:9"
                               << "app::run";
        QTest::newRow("Go") << "main.serve;runtime.mapassign 1 line=/opt/go/src/runtime/map.go:9" << "main.serve";
        QTest::newRow("Fortran") << "MAIN__;libgfortran.so.5!_gfortran_matmul_r8 1" << "MAIN__";
        QTest::newRow("static C library") << "main;load;malloc;_int_malloc 1" << "load";
        QTest::newRow("none") << "libc.so.6!start_thread;libc.so.6!free 1" << "free";
    }

    void ownCodeIsGuessed()
    {
        QFETCH(const QString, stack);
        QFETCH(const QString, own);
        QCOMPARE(rowsOf(tableOf(datasetFrom(stack.toStdString()), Key::Function, {.ownCode = true})), own + "=1");
    }

    void ownCodeSaysWhatItsCostWentTo()
    {
        const Dataset dataset =
            datasetFrom("main;load 3\nmain;load;libc.so.6!strdup;libc.so.6!malloc;libc.so.6!_int_malloc 38\n"
                        "main;libz.so!inflate 50\nmain 9");
        const Table table = tableOf(dataset, Key::Function, {.ownCode = true});
        QCOMPARE(rowsOf(table), "inflate=50 load=41 main=9");
        QCOMPARE(libraryCostsOf(table, table.topRows()[1], 0), "38% malloc");
        QCOMPARE(rowsOf(tableOf(dataset, Key::Function, {.ownCode = true, .ownership = {{"libc.so*"}, {"libz*"}}})),
                 "main=59 _int_malloc=38 load=3");
        QCOMPARE(rowsOf(tableOf(dataset, Key::Function, {.ownCode = true}, Shape::Inclusive)),
                 "main=100 inflate=50 load=41");
    }

    void stacksAloneTellWhatOwnCodeCalls()
    {
        const Dataset dataset =
            datasetFrom("main;load;libc.so.6!malloc;libc.so.6!memset 300\n"
                        "main;fill;libc.so.6!memset;[kernel.kallsyms]!asm_exc_page_fault 200 kernel\n"
                        "main;fit;libm.so.6!__ieee754_pow_fma 160\nmain;tidy;libc.so.6!memcpy 40\nmain 300");
        const Explanation explanation = explained(dataset);
        QCOMPARE(kindsOf(explanation), "allocation page-faults math-library");
        QCOMPARE(explanation.findings[0].share.value, 0.3);
        QCOMPARE(placeText(dataset, explanation.findings[1]).text(), "fill");
        QCOMPARE(kindsOf(explained(dataset, {.where = parsePcFilter("under=tidy or under=fit")})),
                 "math-library copying");
    }

    void onlyWritesThatLeaveTheBufferAreSystemCalls()
    {
        QCOMPARE(kindsOf(explained(datasetFrom("main;libc.so.6!_IO_fwrite 300\nmain 700"))), "call-overhead");
        QCOMPARE(kindsOf(explained(datasetFrom("main;libc.so.6!_IO_fwrite;libc.so.6!write 300\nmain 700"))),
                 "system-calls");
    }

    void onlyBytesAreBuffered()
    {
        const auto adviceOn = [](const std::string& call) {
            const std::string stacks = "main;libc.so.6!" + call + ";[kernel]!entry_SYSCALL_64 300\nmain 700";
            return QString::fromStdString(explained(datasetFrom(stacks)).findings.at(0).advice.text());
        };
        QVERIFY(adviceOn("write").contains("buffer"));
        QVERIFY(adviceOn("clock_gettime").startsWith("Ask less often"));
    }

    void aScriptsNamesAreNotTheCLibrarys()
    {
        const Workshop shop;
        const auto kindsFor = [&](const std::string& callee) {
            Progress progress;
            const std::string path =
                shop.write("app.folded", "main (app.py:3);" + callee + " 401\nmain (app.py:4) 600\n");
            return kindsOf(explained(Input(path, {}, progress).resolve({}, progress)));
        };
        QCOMPARE(kindsFor("log"), "math-library");
        QCOMPARE(kindsFor("log (/usr/lib/python3.11/logging/__init__.py:1536)"), "");
        QCOMPARE(kindsFor("gc_collect_main"), "allocation");
    }

    void whatIsMissingIsSaid()
    {
        const Explanation few = explained(datasetFrom("main;libc.so.6!malloc 20"));
        QCOMPARE(kindsOf(few), "");
        QVERIFY(few.lacks.find("explain-few-samples"));
        QVERIFY(!few.isConclusive);
        QVERIFY(explained(datasetFrom("main;libc.so.6!malloc 200 event=page-faults")).lacks.find("explain-no-time"));
        QVERIFY(explained(datasetFrom("main;f 200 class=unknown")).lacks.find("explain-no-code"));
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
