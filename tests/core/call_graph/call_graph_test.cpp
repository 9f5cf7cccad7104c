// The call graph against one that is counted stack by stack, and its layout.

#include "core/analysis/call_graph.h"
#include "core/present/graph_layout.h"
#include "core/query/row_label.h"
#include "core/support/text.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QFile>
#include <QScopeGuard>
#include <QTest>

#include <random>
#include <set>

using namespace pclens;
using namespace pclens::test;

namespace {

using Names = std::vector<std::string>;
using Costs = std::map<std::string, double>;

struct DrawnStack {
    Names frames;
    int samples = 0;
};

/// Few functions on deep stacks, so that they recur directly and through others.
std::vector<DrawnStack> randomStacks(unsigned seed)
{
    std::mt19937 random(seed);
    std::vector<DrawnStack> stacks(40);
    for (DrawnStack& stack : stacks) {
        stack.samples = 1 + static_cast<int>(random() % 50);
        for (size_t depth = 1 + random() % 9; depth > 0; --depth)
            stack.frames.push_back("f" + std::to_string(random() % (3 + seed % 12)));
    }
    return stacks;
}

CallGraph graphOf(const std::string& text, const GraphExtent& extent, const Scope& scope = {})
{
    const Dataset dataset = datasetFrom(text);
    Progress progress;
    return callGraphOf(dataset, {.metrics = rawMetrics(*dataset.profile), .scope = scope}, extent, nullptr, progress);
}

std::string edgeName(const std::string& caller, const std::string& callee, bool indirect)
{
    return caller + (indirect ? " .. " : " > ") + callee;
}

Costs functionsOf(const CallGraph& graph, Cost cost)
{
    Costs costs;
    for (const RowId row : graph.functionRows)
        costs[nameOf(graph.table, row)] = graph.table.value(row, 0, cost).value_or(0);
    return costs;
}

Costs edgesOf(const CallGraph& graph)
{
    Costs costs;
    for (const CallGraph::Edge& edge : graph.edges)
        costs[edgeName(nameOf(graph.table, edge.caller), nameOf(graph.table, edge.callee), edge.indirect)] +=
            graph.table.value(edge.row, 0, Cost::Inclusive).value_or(0);
    return costs;
}

struct Counted {
    Costs self;
    Costs inclusive;
    Costs edges;
};

Counted countedAmong(const Costs& shown, const std::vector<DrawnStack>& stacks)
{
    Counted counted;
    for (const DrawnStack& stack : stacks) {
        std::set<std::string> functions;
        std::set<std::string> edges;
        std::string caller = "[total]";
        bool skipped = false;
        for (const std::string& frame : stack.frames) {
            if (shown.contains(frame)) {
                functions.insert(frame);
                edges.insert(edgeName(std::exchange(caller, frame), frame, skipped));
            }
            skipped = !shown.contains(frame);
        }
        for (const std::string& function : functions) {
            counted.inclusive[function] += stack.samples;
            counted.self[function] += function == stack.frames.back() ? stack.samples : 0;
        }
        for (const std::string& edge : edges)
            counted.edges[edge] += stack.samples;
    }
    return counted;
}

size_t reachedFromTotal(const CallGraph& graph)
{
    std::set<RowId> reached{totalRow};
    for (size_t round = 0; round < graph.functionRows.size(); ++round) {
        for (const CallGraph::Edge& edge : graph.edges) {
            if (reached.contains(edge.caller))
                reached.insert(edge.callee);
        }
    }
    return reached.size() - 1;
}

/// How far `point` lies outside `box`.
double distanceOf(PlotPoint point, const GraphLayout::Box& box)
{
    return std::max(std::abs(point.x - box.centre.x) - box.size.x / 2,
                    std::abs(point.y - box.centre.y) - box.size.y / 2);
}

std::string failureOfLayout()
{
    try {
        Progress progress;
        static_cast<void>(laidOut({.boxes = {{.size = {4, 2}}}}, progress));
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class CallGraphTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleCountsOncePerFunctionAndEdge()
    {
        size_t indirect = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const std::vector<DrawnStack> stacks = randomStacks(seed);
            std::string text;
            for (const DrawnStack& stack : stacks)
                text += join(stack.frames, ";") + " " + std::to_string(stack.samples) + "\n";

            const CallGraph whole = graphOf(text, {.mostFunctions = 1000, .leastShare = 0});
            QCOMPARE(whole.functionRows.size(), whole.functions);
            QCOMPARE(edgesOf(whole), countedAmong(functionsOf(whole, Cost::Self), stacks).edges);

            GraphExtent extent{.mostFunctions = 2 + seed % 5};
            if (seed % 2 == 0)
                extent.centre = named(Key::Function, "f1");
            for (const CallGraph& graph : {whole, graphOf(text, extent)}) {
                const Counted expected = countedAmong(functionsOf(graph, Cost::Self), stacks);
                QCOMPARE(functionsOf(graph, Cost::Self), expected.self);
                QCOMPARE(functionsOf(graph, Cost::Inclusive), expected.inclusive);
                for (const auto& [edge, cost] : edgesOf(graph))
                    QCOMPARE(cost, expected.edges.at(edge));
                QCOMPARE(reachedFromTotal(graph), graph.functionRows.size());
                indirect += static_cast<size_t>(std::ranges::count(graph.edges, true, &CallGraph::Edge::indirect));
            }
        }
        QVERIFY(indirect > 60);
    }

    void functionsThatOnlyHandOnGoFirst()
    {
        const CallGraph graph = graphOf("main;a;b;fork;x 60\nmain;a;b;fork;y;y 40", {.mostFunctions = 4});
        QCOMPARE(
            edgesOf(graph),
            (Costs{{"[total] > main", 100}, {"main .. fork", 100}, {"fork > x", 60}, {"fork > y", 40}, {"y > y", 40}}));
        QCOMPARE(graph.functions, 6U);
        // The call site of the dashed edge is where main calls a.
        QCOMPARE(nameOf(graph.table, std::ranges::find(graph.edges, true, &CallGraph::Edge::indirect)->row), "a");
    }

    void aCentreKeepsWhatSharesItsStacks()
    {
        const std::string text = "main;big 9000\nmain;big;leaf 990\nmain;small;leaf 7\nmain;small 3";
        QCOMPARE(functionsOf(graphOf(text, {}), Cost::Inclusive),
                 (Costs{{"main", 10000}, {"big", 9990}, {"leaf", 997}}));

        const CallGraph graph = graphOf(text, {.centre = named(Key::Function, "small")});
        QCOMPARE(nameOf(graph.table, graph.centre), "small");
        QCOMPARE(functionsOf(graph, Cost::Inclusive), (Costs{{"main", 10000}, {"small", 10}, {"leaf", 997}}));
        QVERIFY(!graphOf(text, {.centre = named(Key::Function, "absent")}).centre);
    }

    void editsAndInliningApply()
    {
        const std::string text = "main;wrap;f+g 5";
        const Scope scope{.inlines = false, .edits = {{StackEdit::Kind::Merge, named(Key::Function, "wrap")}}};
        QCOMPARE(edgesOf(graphOf(text, {}, scope)), (Costs{{"[total] > main", 5}, {"main > f", 5}}));
    }

    void arrowsRunFromBoxToBox()
    {
        Progress progress;
        const GraphLayout graph = laidOut({.boxes = {{.size = {4, 2}}, {.size = {9, 3}}, {.size = {5, 2}}},
                                           .arrows = {{2, 0}, {0, 1, 9}, {1, 2}, {1, 1}, {0, 1}}},
                                          progress);
        for (const GraphLayout::Arrow& arrow : graph.arrows) {
            QVERIFY(std::abs(distanceOf(arrow.curve.front(), graph.boxes[arrow.from])) < 0.1);
            QVERIFY(std::abs(distanceOf(arrow.curve.back(), graph.boxes[arrow.to])) < 0.1);
            for (const GraphLayout::Box& box : graph.boxes)
                QVERIFY(distanceOf(arrow.label, box) > 0);
        }
        QVERIFY(graph.boxes[0].centre.y < graph.boxes[1].centre.y);
    }

    void aMissingOrBrokenDotIsExplained()
    {
        const Workshop shop;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", shop.path("bin").c_str());
        QCOMPARE(failureOfLayout(), "A call graph needs the program dot. Install the package graphviz.");

        const std::string dot = shop.write("bin/dot", "#!/bin/sh\necho graph 1 2 2; echo node 7 1 1; echo stop\n");
        QVERIFY(QFile::setPermissions(dot.c_str(), QFile::ReadOwner | QFile::ExeOwner));
        QCOMPARE(failureOfLayout(), "The program dot could not lay the call graph out.");

        shop.write("slow/dot", "#!/bin/sh\nwhile :; do :; done\n");
        QVERIFY(QFile::setPermissions(shop.path("slow/dot").c_str(), QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", shop.path("slow").c_str());
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(laidOut({}, progress)));
    }
};

QTEST_GUILESS_MAIN(CallGraphTest)
#include "call_graph_test.moc"
