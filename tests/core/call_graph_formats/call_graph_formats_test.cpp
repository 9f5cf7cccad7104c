// The readers of Callgrind's format and of HPCToolkit's databases.

#include "core/formats/formats.h"
#include "core/metrics/builtins.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/symbols/symbolize.h"
#include "tests/core/call_graph_formats/database.h"
#include "tests/support/workshop.h"

#include <QTest>

#include <random>
#include <set>

using namespace pclens;
using namespace pclens::test;

namespace {

using Figures = std::map<std::string, double>;
using Relation = Database::Relation;
using Construct = Database::Construct;
using Kind = Database::Kind;

Dataset open(const std::string& path, SymbolDetail detail = {false, false})
{
    Progress progress;
    Dataset dataset = readProfile(InputFile(path, progress), {}, progress);
    if (detail.code)
        dataset.code = std::make_shared<CodeMap>(symbolize(*dataset.profile, *dataset.code, {}, detail, progress));
    if (const std::string fault = findFault(*dataset.profile) + findFault(*dataset.code, *dataset.profile);
        !fault.empty())
        throw std::logic_error(fault);
    return dataset;
}

Dataset openText(const std::string& text)
{
    const Workshop workshop;
    return open(workshop.write("callgrind.out", text));
}

Dataset openDatabase(const std::string& meta, const std::string& profiles)
{
    static const Workshop workshop;
    workshop.write("db/profile.db", profiles);
    return open(workshop.write("db/meta.db", meta));
}

template <class Action>
std::string refusalOf(Action action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

bool holds(const std::string& text, const std::string& part)
{
    return text.find(part) != std::string::npos;
}

bool says(const Dataset& dataset, std::string_view id)
{
    return dataset.profile->diagnostics.find(id) != nullptr;
}

Table tableOf(const Dataset& dataset, const std::string& formula, Key key, Shape shape = Shape::Self,
              const std::string& pivot = "")
{
    Query query{{pclens::bind(*dataset.profile, "m", parseExpression(formula))}, {}, {key}, shape};
    if (!pivot.empty())
        query.pivot = parsePcFilter("function=\"" + pivot + "\"");
    Progress progress;
    return runQuery(dataset, query, progress);
}

/// The rows that have a value other than 0.
Figures figuresOf(const Dataset& dataset, const std::string& formula, Key key = Key::Function,
                  Shape shape = Shape::Self, const std::string& pivot = "")
{
    const Table table = tableOf(dataset, formula, key, shape, pivot);
    Figures figures;
    for (const RowId row : table.topRows()) {
        if (const double value = table.value(row, 0, table.mainCost()).value_or(0); value != 0)
            figures[nameOf(table, row)] += value;
    }
    return figures;
}

Figures inclusiveOf(const Dataset& dataset, const std::string& formula)
{
    return figuresOf(dataset, formula, Key::Function, Shape::Inclusive);
}

std::string builtin(const Dataset& dataset, const std::string& name)
{
    const std::vector<Builtin> all = builtinsFor(*dataset.profile);
    const auto found = std::ranges::find(all, name, &Builtin::name);
    return found != all.end() && found->available ? found->expression : "unavailable";
}

/// A made-up run whose true stacks are known, and the edges that Callgrind would keep of it.
struct Run {
    struct Truth {
        Figures lines;
        Figures inclusive;
        std::map<std::string, Figures> callers;
        double total = 0;
    };

    Run(unsigned seed, bool hasCycles, bool marksReentry)
    {
        std::mt19937 random(seed);
        const auto below = [&](unsigned limit) { return static_cast<unsigned>(random() % limit); };
        for (int sample = 0; sample < 150; ++sample) {
            std::vector<std::string> stack;
            std::set<unsigned> entered;
            for (unsigned function = below(2); function < 12 && stack.size() < 9;
                 function = hasCycles ? (function + 1 + below(11)) % 12 : function + 1 + below(3)) {
                const bool isNew = entered.insert(function).second;
                stack.push_back("f" + std::to_string(function) + (isNew || !marksReentry ? "" : "'2"));
                if (below(5) == 0)
                    break;
            }
            // Sizes from 1 to 10^9 make for large and small flows, and the second event is rare.
            const uint64_t size = 1 + (uint64_t{below(1U << 30U)} >> below(30));
            add(stack, 1 + below(4), {size, below(3) == 0 ? 1 + below(5) : 0});
        }
    }

    void add(const std::vector<std::string>& stack, unsigned line, std::array<uint64_t, 2> costs)
    {
        const std::string numbers = " " + std::to_string(costs[0]) + " " + std::to_string(costs[1]) + "\n";
        for (size_t i = 0; i < stack.size(); ++i) {
            text += "fl=" + stack[i] + ".c\nfn=" + stack[i] + "\n";
            if (i + 1 < stack.size())
                text += "cfn=" + stack[i + 1] + "\ncalls=1 1\n";
            text += std::to_string(line) + numbers;
        }
        for (size_t event = 0; event < 2 && costs[event] > 0; ++event) {
            Truth& truth = truths[event];
            const auto cost = static_cast<double>(costs[event]);
            truth.total += cost;
            truth.lines[stack.back() + ".c:" + std::to_string(line)] += cost;
            for (const std::string& function : std::set(stack.begin(), stack.end()))
                truth.inclusive[function] += cost;
            for (size_t i = 1; i < stack.size(); ++i)
                truth.callers[stack[i]][stack[i - 1]] += cost;
        }
    }

    std::string text = "events: e0 e1\n";
    std::array<Truth, 2> truths;
};

/// Each load of `strides` meets a new line of memory, and `stays` reads one line over and over.
constexpr const char* knownProgram = R"(
static volatile char memory[64 * 5000] __attribute__((aligned(64)));
__attribute__((noinline)) int strides(int count)
{
    int sum = 0;
    for (int i = 0; i < count; ++i)
        sum += memory[64 * i];
    return sum;
}
__attribute__((noinline)) int stays(int count)
{
    int sum = 0;
    for (int i = 0; i < count; ++i)
        sum += memory[0];
    return sum;
}
__attribute__((noinline)) int tree(int depth)
{
    return depth == 0 ? stays(10) : tree(depth - 1) + tree(depth - 1) + memory[0];
}
int main(int count, char** words)
{
    int sum = strides(5000 * count);
    return sum + tree(5 * count);
}
)";

/// Runs the known program under one of Valgrind's tools, with caches of a set size.
std::string simulate(const Workshop& workshop, const QString& tool, const QStringList& options, const QString& linking)
{
    workshop.write("known.c", knownProgram);
    workshop.run({"gcc", "-O1", "-g", linking, "known.c", "-o", "known"});
    workshop.run(QStringList{"valgrind", "--tool=" + tool, "--" + tool + "-out-file=out", "--cache-sim=yes",
                             "--branch-sim=yes", "--I1=32768,8,64", "--D1=32768,8,64", "--LL=1048576,16,64"}
                 << options << "./known");
    return workshop.path("out");
}

/// The first column of callgrind_annotate's list of functions, for those of the known program.
Figures annotated(const Workshop& workshop)
{
    Figures figures;
    const QByteArray output =
        workshop.run({"callgrind_annotate", "--inclusive=yes", "--threshold=100", "--auto=no", "--show=Ir", "out"});
    for (const QByteArray& line : output.split('\n')) {
        if (const qsizetype at = line.indexOf("known.c:"); at >= 0)
            figures[line.mid(at + 8).split(' ').front().toStdString()] =
                line.trimmed().split(' ').front().replace(",", "").toDouble();
    }
    return figures;
}

/// main calls f from a loop in a loop, and g is inlined into f.
Database loopingDatabase()
{
    Database db{.metrics = {"CPUTIME (sec)", "unused"}};
    const size_t top = db.add({0, Relation::Call, Construct::Function, "main"});
    const size_t outer = db.add({top, Relation::Enclosed, Construct::Loop, "", 10});
    const size_t inner = db.add({outer, Relation::Enclosed, Construct::Loop, "", 11});
    const size_t call = db.add({inner, Relation::Enclosed, Construct::Line, "", 12});
    const size_t after = db.add({outer, Relation::Enclosed, Construct::Line, "", 14});
    const size_t f = db.add({call, Relation::Call, Construct::Function, "f [app]"});
    const size_t body = db.add({f, Relation::Enclosed, Construct::Line, "", 3});
    const size_t g = db.add({body, Relation::InlinedCall, Construct::Function, "g"});
    db.threads = {{{{Kind::Node, 0}, {Kind::Rank, 3}, {Kind::Thread, 0}}, {{{body, 0}, 0.1}, {{g, 0}, 0.2}}},
                  {{{Kind::Node, 1}, {Kind::Rank, 4}, {Kind::Thread, 1}}, {{{call, 0}, 0.4}, {{after, 0}, 0.8}}}};
    return db;
}

bool near(const Figures& found, const Figures& wanted)
{
    return std::ranges::equal(found, wanted, [](const auto& a, const auto& b) {
        return a.first == b.first && std::abs(a.second - b.second) < 1e-9;
    });
}

} // namespace

class CallGraphFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void compressedNamesAndRelativePositions()
    {
        const Dataset dataset = openText("# callgrind format\r\nevent: T : Wall time (ns)\npositions: instr line\n"
                                         "events: T B\n\nob=(1) /no/app\nfl=(1) a.c\nfn=(1) (below main)\n"
                                         "0x1a0 10 5\n+4 * 1 2\njfi=(2) b.h\njcnd=1/2 +9 3\n* *\n"
                                         "fi=(2)\n+0x4 -7 7\nfe=(1)\ncob=(2) /no/lib.so\ncfn=(2) f(int)\n"
                                         "calls=3 0x50 +80\n+1 +8 30\ncfn=(3) g\ncalls=1 0 0\n* * 9\n"
                                         "fn=(3)\n0x300 20 9\nob=(2)\nfl=???\nfn=(2)\n0x50 0 30\ntotals: 52 2\n");
        QCOMPARE(figuresOf(dataset, "T"), (Figures{{"(below main)", 13}, {"f(int)", 30}, {"g", 9}}));
        QCOMPARE(figuresOf(dataset, "T", Key::Module), (Figures{{"app", 22}, {"lib.so", 30}}));
        QCOMPARE(figuresOf(dataset, "T{address=0x1a8..0x1a9}", Key::Line), (Figures{{"b.h:3", 7}}));
        QCOMPARE(figuresOf(dataset, "B", Key::Line), (Figures{{"a.c:10", 2}}));
        QCOMPARE(figuresOf(dataset, "\"Wall time*\"", Key::Line, Shape::Within, "(below main)")["a.c:11"], 39.0);
        const Event& time = dataset.profile->events[EventId(0)];
        QVERIFY(time.unit == "ns" && !time.sampled && dataset.profile->stacksAreEstimated);
        QCOMPARE(dataset.profile->diagnostics.all().size(), 1U);
    }

    void partsAddUpByThreadAndEvent()
    {
        const Dataset dataset = openText("pid: 7\ncmd: ./app -v\npart: 1\nthread: 1\nevents: A\nfn=(1) f\n1 5\n"
                                         "totals: 5\npart: 1\nthread: 2\nevents: B A\nfn=(1)\n1 1 20\ntotals: 1 20\n"
                                         "part: 2\nthread: 1\nevents: A\nfn=(1)\n1 100\ntotals: 100\n");
        QCOMPARE(figuresOf(dataset, "A", Key::Thread), (Figures{{"thread 1", 105}, {"thread 2", 20}}));
        QCOMPARE(figuresOf(dataset, "B", Key::Process), (Figures{{"app", 1}}));
        QVERIFY(dataset.profile->diagnostics.all().empty() && !dataset.profile->stacksAreEstimated);
    }

    void edgesThatDoNotBalance()
    {
        // The call to "less" claims too much, "handler" also ran uncalled, and "far" lacks its "cob=".
        const Dataset dataset = openText("events: Ir\nob=app\nfn=main\n1 10\ncfn=less\ncalls=1 1\n2 500\n"
                                         "cfn=handler\ncalls=0 1\n3 5\ncfn=far\ncalls=1 1\n4 7\nfn=less\n1 100\n"
                                         "cfn=less\ncalls=9 1\n1 900\nfn=handler\n1 25\nob=lib\nfn=far\n1 7\n"
                                         "fn=freed\n1 -2\n");
        QCOMPARE(inclusiveOf(dataset, "Ir"),
                 (Figures{{"main", 122}, {"less", 100}, {"handler", 25}, {"far", 7}, {"freed", -2}}));
        QCOMPARE(dataset.profile->diagnostics.find("unbalanced-calls")->arguments,
                 (std::vector<std::string>{"less", "400", "Ir"}));
    }

    void longerPathsAreDividedInProportion()
    {
        const Dataset dataset = openText("events: Ir\nfn=a\ncfn=m\ncalls=1 1\n1 300\nfn=b\ncfn=m\ncalls=1 1\n1 100\n"
                                         "fn=m\n1 40\n2 120\ncfn=x\ncalls=1 1\n3 240\nfn=x\n1 240\n");
        QCOMPARE(figuresOf(dataset, "Ir{under=\"b\"}"), (Figures{{"m", 40}, {"x", 60}}));
    }

    void recordedFiguresStayExact()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Run run(seed, false, false);
            const Dataset dataset = openText(run.text);
            for (size_t event = 0; event < 2; ++event) {
                const std::string name = "e" + std::to_string(event);
                QCOMPARE(figuresOf(dataset, name, Key::Line), run.truths[event].lines);
                QCOMPARE(inclusiveOf(dataset, name), run.truths[event].inclusive);
                for (const auto& [callee, callers] : run.truths[event].callers)
                    QCOMPARE(figuresOf(dataset, name, Key::Function, Shape::Callers, callee), callers);
            }
            QVERIFY(!says(dataset, "call-cycles") && !says(dataset, "unbalanced-calls"));
        }
    }

    void manyDumpsAddUpOnAnyNumberOfThreads()
    {
        // Enough lines for several batches, in which every function comes again and again.
        constexpr int dumps = 30;
        const Run run(1, false, false);
        std::string text;
        for (int dump = 0; dump < dumps; ++dump)
            text += run.text;
        Figures lines = run.truths[0].lines;
        Figures inclusive = run.truths[0].inclusive;
        for (Figures* figures : {&lines, &inclusive}) {
            for (auto& [name, cost] : *figures)
                cost *= dumps;
        }
        std::vector<Figures> estimates;
        for (const char* threads : {"1", "4"}) {
            qputenv("PCLENS_THREADS", threads);
            const Dataset dataset = openText(text);
            qunsetenv("PCLENS_THREADS");
            QCOMPARE(figuresOf(dataset, "e0", Key::Line), lines);
            QCOMPARE(inclusiveOf(dataset, "e0"), inclusive);
            estimates.push_back(figuresOf(dataset, "e0{under=\"f3\"}", Key::Line));
        }
        QVERIFY(!estimates[0].empty() && estimates[0] == estimates[1]);
    }

    void dumpsThatDifferAddUp()
    {
        // Each dump has other lines in another order, names its numbers anew, and later ones have a second event.
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the dumps must repeat
        std::string text;
        std::array<std::map<unsigned, uint64_t>, 2> sums;
        for (unsigned dump = 0; dump < 200; ++dump) {
            const size_t events = dump < 100 ? 1 : 2;
            text += events == 1 ? "events: e0\n" : "events: e0 e1\n";
            text += dump % 2 == 0 ? "fl=(1) a.c\nfn=(1) g\nfn=(9999999) f\n" : "fn=(1) f\n";
            for (unsigned count = 0, line = 1; count < 100; ++count) {
                line = random() % 4 == 0 ? 1 + static_cast<unsigned>(random() % (50 + dump)) : line + 1;
                text += std::to_string(line);
                for (size_t event = 0; event < events; ++event) {
                    const uint64_t cost = 1 + random() % 1000;
                    sums[event][line] += cost;
                    text += " \t" + std::to_string(cost);
                }
                text += '\n';
            }
        }
        const Dataset dataset = openText(text);
        for (size_t event = 0; event < sums.size(); ++event) {
            Figures lines;
            for (const auto& [line, sum] : sums[event])
                lines["a.c:" + std::to_string(line)] = static_cast<double>(sum);
            QCOMPARE(figuresOf(dataset, "e" + std::to_string(event), Key::Line), lines);
        }
        QVERIFY(!inclusiveOf(dataset, "e0").contains("g"));
    }

    void cyclesCountNothingTwice()
    {
        for (unsigned seed = 0; seed < 24; ++seed) {
            const bool marksReentry = seed % 2 == 0;
            const Run run(seed, true, marksReentry);
            const Dataset dataset = openText(run.text);
            std::set<std::string> inexact;
            for (size_t event = 0; event < 2; ++event) {
                const Run::Truth& truth = run.truths[event];
                const std::string name = "e" + std::to_string(event);
                QCOMPARE(figuresOf(dataset, name, Key::Line), truth.lines);
                Figures inclusive = inclusiveOf(dataset, name);
                for (const auto& [function, cost] : truth.inclusive) {
                    QVERIFY(inclusive[function] <= truth.total);
                    if (marksReentry && !function.ends_with("'2") && inclusive[function] != cost) {
                        QVERIFY(inclusive[function] < cost);
                        inexact.insert(function);
                    }
                }
            }
            QVERIFY(inexact.empty() || dataset.profile->diagnostics.find("call-cycles")->count >= inexact.size());
        }
    }

    void callsInBothOrdersAreNoRecursion()
    {
        Run run(0, false, false);
        run.add({"main", "a", "b"}, 1, {50, 0});
        run.add({"main", "b", "a"}, 1, {70, 0});
        const Dataset dataset = openText(run.text);
        QCOMPARE(inclusiveOf(dataset, "e0"), run.truths[0].inclusive);
        QVERIFY(!says(dataset, "call-cycles"));
    }

    void longChainsAndCirclesEnd()
    {
        // The chain ends in a circle, whose calls claim a billion turns that its cost of 1 cannot take.
        constexpr int length = 100'000;
        constexpr int circle = length - 300;
        std::string text = "events: Ir\nfn=main\ncfn=f0\ncalls=1 1\n1 1\n";
        for (int i = 0; i + 1 < length; ++i)
            text += "fn=f" + std::to_string(i) + "\ncfn=f" + std::to_string(i + 1) + "\ncalls=1 1\n1 " +
                    (i < circle ? "1\n" : "1000000001\n");
        text += "fn=f" + std::to_string(length - 1) + "\n1 1\ncfn=f" + std::to_string(circle) +
                "\ncalls=1 1\n1 1000000000\n";
        const Dataset dataset = openText(text);
        QCOMPARE(figuresOf(dataset, "Ir{under=\"main\"}"), (Figures{{"f" + std::to_string(length - 1), 1}}));
    }

    void damagedTextIsSalvagedOrRefused()
    {
        const std::string head = "creator: callgrind-3.19.0\nevents: Ir\nfn=(1) f\n1 10\n";
        const Dataset cut = openText(head + "2 12");
        QVERIFY(says(cut, "cut-short") && figuresOf(cut, "Ir")["f"] == 10);
        const Dataset garbled = openText(head + "cfn=(1)\nca\x7fls=1 1\n1 500\n2 1x\nfn=(9)\n1 4\ntotals: 15\n");
        QCOMPARE(figuresOf(garbled, "Ir"), (Figures{{"f", 10}, {"[unknown]", 4}}));
        QCOMPARE(garbled.profile->diagnostics.find("skipped-lines")->count, 2U);
        QVERIFY(says(garbled, "undefined-names") && says(garbled, "wrong-totals") && !says(garbled, "cut-short"));

        QVERIFY(says(openText("fn=f\n1 5\nevents: Ir\nfn=g\n1 6\n"), "skipped-lines"));
        QVERIFY(!says(openText("1st run\n----\nevents: Ir\nfn=g\n1 6\n"), "skipped-lines"));

        QVERIFY(holds(refusalOf([] { openText("version: 2\nevents: Ir\nfn=f\n"); }), "out:1: this is version 2"));
        QVERIFY(holds(refusalOf([] { openText("events: a a\nfn=f\n"); }), "listed twice"));
        QVERIFY(holds(refusalOf([] { openText("# callgrind format\n"); }), "events:"));
        const std::string huge = "1 4000000000000000000\n";
        QVERIFY(holds(refusalOf([&] { openText(head + huge + huge); }), "out:6: the costs add up"));
    }

    void liveCallgrind_data()
    {
        QTest::addColumn<QString>("linking");
        QTest::newRow("position-independent") << "-pie";
        QTest::newRow("fixed addresses") << "-no-pie";
    }

    void liveCallgrind()
    {
        if (!hasProgram("valgrind"))
            QSKIP("Valgrind is missing");
        QFETCH(const QString, linking);
        const Workshop workshop;
        const Dataset dataset =
            open(simulate(workshop, "callgrind", {"--dump-instr=yes", "--collect-jumps=yes"}, linking), {true, true});
        QVERIFY(std::ranges::none_of(dataset.profile->diagnostics.all(),
                                     [](const Diagnostic& it) { return it.severity == Severity::Serious; }));

        const Table loads = tableOf(dataset, "Dr{function=\"strides\" and load and not return}", Key::Pc);
        QVERIFY(!loads.topRows().empty());
        const RowLabel load = labelOf(loads, loads.topRows().front());
        QCOMPARE(loads.value(loads.topRows().front(), 0), 5000.0);
        QVERIFY2(load.instruction.starts_with("mov") || load.instruction.starts_with("ldr"), load.instruction.c_str());
        QCOMPARE(figuresOf(dataset, builtin(dataset, "l1d_miss_rate"), Key::Pc)[load.name], 1.0);
        QCOMPARE(figuresOf(dataset, "Ir{load and not return}")["stays"], 320.0);

        // callgrind_annotate counts the calls of tree'2 to itself again.
        Figures wanted = annotated(workshop);
        Figures inclusive = inclusiveOf(dataset, "Ir");
        for (const char* function : {"main", "strides", "stays", "tree"})
            QVERIFY2(wanted[function] > 0 && inclusive[function] == wanted[function], function);
        QCOMPARE(inclusive["tree'2"], inclusive["tree"] - figuresOf(dataset, "Ir")["tree"]);
    }

    void liveCachegrind()
    {
        if (!hasProgram("valgrind"))
            QSKIP("Valgrind is missing");
        const Workshop workshop;
        const Dataset dataset = open(simulate(workshop, "cachegrind", {}, "-pie"));
        QVERIFY(dataset.profile->diagnostics.all().empty() && !dataset.profile->hasCallers());
        const Figures lines = figuresOf(dataset, "DLmr{function=\"strides\"}", Key::Line);
        QVERIFY(lines.size() == 1 && lines.begin()->first.ends_with("known.c:7") && lines.begin()->second == 5000);
        QVERIFY(figuresOf(dataset, builtin(dataset, "data_llc_miss_rate"))["strides"] > 0.99);
    }

    void builtinsOfValgrindsEvents()
    {
        const Figures wanted{{"l1d_miss_rate", 0.2},       {"l1d_store_miss_rate", 0.1},
                             {"data_l1_miss_rate", 0.18},  {"l1d_mpki", 90},
                             {"l1i_miss_rate", 0.01},      {"l1i_mpki", 10},
                             {"llc_miss_rate", 0.25},      {"llc_mpki", 27},
                             {"data_llc_miss_rate", 0.05}, {"cache_miss_rate", 0.27},
                             {"branch_miss_rate", 0.08},   {"fetch_llc_miss_rate", 0.002},
                             {"indirect_miss_rate", 0.2},  {"estimated_cycles", 4860},
                             {"estimated_cpi", 4.86}};
        const Dataset dataset = openText("events: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Bc Bcm Bi Bim\nfn=f\n"
                                         "1 1000 400 100 10 80 10 2 20 5 150 6 50 10\n");
        for (const auto& [name, value] : wanted)
            QCOMPARE(figuresOf(dataset, builtin(dataset, name))["f"], value);
        const Dataset old = openText("events: Ir I1mr D1mr D1mw I2mr D2mr D2mw\nfn=f\n1 1000 10 80 10 2 20 5\n");
        QCOMPARE(figuresOf(old, builtin(old, "estimated_cycles"))["f"], 4700.0);
    }

    void loopsLeaveFunctionsAsTheyAre()
    {
        const Database db = loopingDatabase();
        const Dataset dataset = openDatabase(db.meta(), db.profiles());
        QVERIFY(near(figuresOf(dataset, "CPUTIME"), {{"main", 1.2}, {"f", 0.1}, {"g", 0.2}}));
        QVERIFY(near(inclusiveOf(dataset, "CPUTIME"),
                     {{"main", 1.5}, {"loop at a.c:10", 1.5}, {"loop at a.c:11", 0.7}, {"f", 0.3}, {"g", 0.2}}));
        QVERIFY(near(figuresOf(dataset, "CPUTIME", Key::Function, Shape::Callers, "f"), {{"main", 0.3}}));
        QVERIFY(near(figuresOf(dataset, "CPUTIME{function=\"main\"}", Key::Line),
                     {{"/src/a.c:12", 0.4}, {"/src/a.c:14", 0.8}}));
        QVERIFY(near(figuresOf(dataset, "CPUTIME", Key::Process), {{"rank 3", 0.3}, {"rank 4", 1.2}}));
        QVERIFY(near(figuresOf(dataset, "CPUTIME", Key::Thread), {{"thread 0", 0.3}, {"thread 1", 1.2}}));
        QCOMPARE(dataset.profile->events.size(), 1U);
        QVERIFY(!dataset.profile->events[EventId(0)].sampled && says(dataset, "unknown-sample-counts"));
    }

    void gpuSamplesKeepAddressesAndCounts()
    {
        Database db{.module = "/gpubins/1.gpubin", .metrics = {"GINS", "GINS:STL_GMEM", "GSAMP:TOT"}};
        const size_t kernel = db.add({0, Relation::Call, Construct::Function, "kernel"});
        const size_t pc = db.add({kernel, Relation::Enclosed, Construct::Instruction, "", 0x2e60});
        db.threads = {{{{Kind::GpuStream, 7}}, {{{pc, 0}, 9 * 4096}, {{pc, 1}, 4 * 4096}, {{kernel, 2}, 9}}},
                      {{{Kind::GpuStream, 8}}, {{{pc, 0}, 4096}, {{kernel, 2}, 1}}}};
        const Dataset dataset = openDatabase(db.meta(), db.profiles());
        QCOMPARE(figuresOf(dataset, "\"GINS:STL_GMEM\"{address=0x2e60..0x2e61}"), (Figures{{"kernel", 4 * 4096}}));
        QCOMPARE(figuresOf(dataset, "GINS{function=\"kernel\"}", Key::Thread).size(), 2U);
        const Event& stalls = dataset.profile->events[EventId(1)];
        QVERIFY(stalls.sampled && stalls.samples.totalCount() == 4 && stalls.maxPeriod == 4096);
    }

    void unevenContextsGiveTheirShare()
    {
        Database db{.metrics = {"m"}};
        const size_t caller = db.add({0, Relation::Call, Construct::Function, "main"});
        const size_t callee = db.add({caller, Relation::Call, Construct::Function, "f"});
        db.threads = {{{{Kind::Thread, 0}}, {{{caller, 0}, -2}, {{callee, 0}, 12}}}};
        QCOMPARE(openDatabase(db.meta(), db.profiles()).profile->diagnostics.find("uneven-contexts")->share, 0.2);
    }

    void deepDatabase()
    {
        Database db{.metrics = {"m"}};
        size_t context = 0;
        for (int depth = 0; depth < 100'000; ++depth)
            context = db.add({context, Relation::Call, Construct::Function, "f"});
        db.threads = {{{{Kind::Thread, 0}}, {{{context, 0}, 3}}}};
        QCOMPARE(inclusiveOf(openDatabase(db.meta(), db.profiles()), "m"), (Figures{{"f", 3}}));
    }

    void databaseFiles()
    {
        const Database db = loopingDatabase();
        const Workshop workshop;
        const std::string meta = workshop.write("meta.db", db.meta());
        workshop.run({"mkfifo", "profile.db"});
        QVERIFY(holds(refusalOf([&] { open(meta); }), "profile.db beside it"));
        workshop.run({"rm", "profile.db"});
        const std::string profiles = workshop.write("profile.db", db.profiles());
        QVERIFY(holds(refusalOf([&] { open(profiles); }), "only a part"));
        workshop.run({"gzip", "profile.db"});
        QCOMPARE(inclusiveOf(open(meta), "CPUTIME")["main"], 1.5);

        const Dataset cut = openDatabase(db.meta(), db.profiles().substr(0, db.profiles().size() - 20));
        QVERIFY(says(cut, "lost-profiles") && near(figuresOf(cut, "CPUTIME", Key::Process), {{"rank 3", 0.3}}));
        QVERIFY(holds(refusalOf([&] { openDatabase(db.meta().replace(14, 1, "\5"), db.profiles()); }), "format 5"));
    }

    void wrongBytesInADatabaseAreSurvived()
    {
        const Database db = loopingDatabase();
        const std::string meta = db.meta();
        const std::string both = meta + db.profiles();
        size_t refused = 0;
        for (size_t i = 16; i < both.size(); i += 3) {
            std::string damaged = both;
            damaged[i] = static_cast<char>(damaged[i] + (i % 2 == 0 ? -48 : 127));
            refused +=
                refusalOf([&] { openDatabase(damaged.substr(0, meta.size()), damaged.substr(meta.size())); }).empty()
                    ? 0
                    : 1;
        }
        QVERIFY(refused > 30 && refused < both.size() / 3 - 30);
    }
};

QTEST_GUILESS_MAIN(CallGraphFormatsTest)
#include "call_graph_formats_test.moc"
