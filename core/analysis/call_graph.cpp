#include "core/analysis/call_graph.h"

#include "core/support/hash.h"

#include <cmath>
#include <numeric>

namespace pclens {
namespace {

/// Numbers the functions of a graph. The total is the first.
using NodeId = Id<struct NodeTag>;
using CallId = Id<struct CallTag>;
constexpr NodeId totalNode(0);

/// Its sizes are of the samples that the graph is about.
struct Node {
    RowId row{}; ///< Its first row in the tree, and so of the first run that has it.
    double self = 0;
    double inclusive = 0;
};

struct Call {
    NodeId caller;
    NodeId callee;
    bool indirect = false;
    double size = 0; ///< As in Node.
    RowId first{};   ///< The largest of the caller's own children that these calls go through.
};

/// Calls `visit` for each row of `tree` that has a key, unless a row above it has the same. Each sample with that key
/// on its stack is then in the inclusive cost of exactly one visited row.
template <class Key, class Visit>
void forOutermost(const Table& tree, const IdVector<RowId, Key>& keys, size_t keyCount, Visit visit)
{
    IdVector<Key, RowId> outermost(keyCount);
    std::vector<std::pair<RowId, size_t>> path{{totalRow, 0}};
    while (!path.empty()) {
        const auto [row, done] = path.back();
        const Key key = keys[row];
        if (done == 0 && key && !outermost[key])
            visit(outermost[key] = row, key);
        if (done < tree.rows[row].children.size()) {
            ++path.back().second;
            path.emplace_back(tree.rows[row].children[done], 0);
            continue;
        }
        if (key && outermost[key] == row)
            outermost[key] = {};
        path.pop_back();
    }
}

/// In bits: 0 where one part is the whole.
double entropyOf(const std::vector<double>& parts)
{
    const double whole = std::accumulate(parts.begin(), parts.end(), 0.0);
    double entropy = 0;
    for (const double part : parts)
        entropy -= part > 0 ? part / whole * std::log2(part / whole) : 0;
    return entropy;
}

class GraphBuilder {
public:
    GraphBuilder(const Table& tree, const GraphExtent& extent) : tree_(tree), extent_(extent), own_(ownSizesOf(tree)) {}

    CallGraph build(Progress& progress)
    {
        findNodes();
        weighNodes();
        progress.throwIfCancelled();
        findCalls(IdVector<NodeId, bool>(nodes_.size(), true));
        progress.throwIfCancelled();
        const std::vector<NodeId> shown = mostTelling();
        IdVector<NodeId, bool> isShown(nodes_.size());
        isShown[totalNode] = true;
        for (const NodeId node : shown)
            isShown[node] = true;
        findCalls(isShown);
        progress.throwIfCancelled();
        return graphOf(shown, callsToShow());
    }

private:
    void findNodes()
    {
        FlatMap<uint32_t, NodeId> known;
        nodeOf_.add(nodes_.add({totalRow}));
        for (const RowId row : tree_.rows.ids() | std::views::drop(1)) {
            // A path that only the baseline has may still lead through functions that both runs have.
            NodeId& node = known[tree_.changes ? tree_.changes->ids[row] : functionOf(tree_, row).index()];
            node = node ? node : nodes_.add({row});
            nodeOf_.add(node);
        }
    }

    void weighNodes()
    {
        weighNodes(own_);
        if (!extent_.centre)
            return;
        const FunctionSet named(*extent_.centre);
        for (const NodeId node : nodes_.ids()) {
            if (named.has(tree_, nodes_[node].row) &&
                nodes_[node].inclusive > (centre_ ? nodes_[centre_].inclusive : 0))
                centre_ = node;
        }
        if (!centre_)
            return;
        IdVector<RowId, bool> isUnder(tree_.rows.size());
        IdVector<RowId, double> shared(tree_.rows.size());
        for (const RowId row : tree_.rows.ids() | std::views::drop(1)) {
            isUnder[row] = nodeOf_[row] == centre_ || isUnder[tree_.rows[row].parent];
            shared[row] = isUnder[row] ? own_[row] : 0;
        }
        weighNodes(shared);
    }

    void weighNodes(const IdVector<RowId, double>& own)
    {
        sizes_ = withDescendants(tree_, own);
        for (Node& node : nodes_)
            node = {node.row};
        for (const RowId row : tree_.rows.ids())
            nodes_[nodeOf_[row]].self += own[row];
        forOutermost(tree_, nodeOf_, nodes_.size(),
                     [&](RowId row, NodeId node) { nodes_[node].inclusive += sizes_[row]; });
    }

    /// Joins each of the `shown` functions to the nearest of them above it on each stack.
    void findCalls(const IdVector<NodeId, bool>& shown)
    {
        FlatMap<std::tuple<NodeId, NodeId, bool>, CallId> known;
        IdVector<RowId, RowId> firsts(tree_.rows.size());
        calls_ = {};
        callOf_ = IdVector<RowId, CallId>(tree_.rows.size());
        for (const RowId row : tree_.rows.ids() | std::views::drop(1)) {
            const RowId parent = tree_.rows[row].parent;
            const RowId first = firsts[row] = shown[nodeOf_[parent]] ? row : firsts[parent];
            if (!shown[nodeOf_[row]])
                continue;
            const Call call{nodeOf_[tree_.rows[first].parent], nodeOf_[row], first != row};
            CallId& id = known[{call.caller, call.callee, call.indirect}];
            callOf_[row] = id = id ? id : calls_.add(call);
        }
        forOutermost(tree_, callOf_, calls_.size(), [&](RowId row, CallId id) {
            Call& call = calls_[id];
            call.size += sizes_[row];
            if (!call.first || sizes_[firsts[row]] > sizes_[call.first])
                call.first = firsts[row];
        });
    }

    [[nodiscard]] bool matters(double size) const { return size > 0 && size >= extent_.leastShare * sizes_[totalRow]; }

    /// As in pprof, a function tells most where cost stays, or where paths start, part or meet. One that only hands
    /// the calls of one caller on to one callee tells nothing.
    [[nodiscard]] std::vector<NodeId> mostTelling() const
    {
        IdVector<NodeId, std::vector<double>> arriving(nodes_.size());
        IdVector<NodeId, std::vector<double>> leaving(nodes_.size());
        IdVector<NodeId, double> scores(nodes_.size());
        for (const Call& call : calls_) {
            arriving[call.callee].push_back(call.size);
            leaving[call.caller].push_back(call.size);
            // Starting a stack and recursion are worth seeing, and so is what the centre calls or is called by.
            if (call.caller == totalNode || call.caller == call.callee || call.caller == centre_)
                scores[call.callee] += call.size;
            if (call.callee == centre_)
                scores[call.caller] += call.size;
        }
        std::vector<NodeId> shown;
        for (const NodeId id : nodes_.ids() | std::views::drop(1)) {
            const Node& node = nodes_[id];
            if (!matters(node.inclusive))
                continue;
            leaving[id].push_back(node.self);
            scores[id] += (entropyOf(arriving[id]) + entropyOf(leaving[id])) * node.inclusive + 2 * node.self;
            shown.push_back(id);
        }
        std::ranges::sort(shown, {},
                          [&](NodeId id) { return std::tuple(id != centre_, -scores[id], -nodes_[id].inclusive, id); });
        shown.resize(std::min(shown.size(), extent_.mostFunctions));
        return shown;
    }

    /// The largest calls that reach every function, and then as many more as can still be told apart.
    [[nodiscard]] std::vector<CallId> callsToShow() const
    {
        std::vector<CallId> rest;
        std::ranges::copy(calls_.ids(), std::back_inserter(rest));
        std::ranges::sort(rest, {}, [&](CallId id) { return std::pair(-calls_[id].size, id); });
        std::vector<CallId> shown;
        IdVector<NodeId, bool> reached(nodes_.size());
        reached[totalNode] = true;
        const auto leadsOn = [&](CallId id) { return reached[calls_[id].caller] && !reached[calls_[id].callee]; };
        for (auto next = rest.end(); (next = std::ranges::find_if(rest, leadsOn)) != rest.end(); rest.erase(next)) {
            reached[calls_[*next].callee] = true;
            shown.push_back(*next);
        }
        for (const CallId id : rest) {
            const Call& call = calls_[id];
            const bool hasRoom = shown.size() < 2 * extent_.mostFunctions || call.caller == call.callee;
            if (hasRoom && matters(call.size))
                shown.push_back(id);
        }
        return shown;
    }

    [[nodiscard]] CallGraph graphOf(const std::vector<NodeId>& shown, const std::vector<CallId>& calls) const
    {
        CallGraph graph{.table = tree_.withoutRows(), .functions = nodes_.size() - 1};
        Table& table = graph.table;
        table.query.shape = Shape::Inclusive;
        for (const Table& run : tree_.runs)
            table.runs.push_back({run.dataset, run.query});
        table.diagnostics = tree_.diagnostics;
        const auto addRow = [&](RowId parent, RowId like) {
            return table.addRow({.parent = parent, .site = tree_.rows[like].site, .run = tree_.rows[like].run});
        };
        IdVector<NodeId, RowId> nodeRows(nodes_.size());
        IdVector<CallId, RowId> callRows(calls_.size());
        nodeRows[totalNode] = totalRow;
        for (const NodeId node : shown)
            graph.functionRows.push_back(nodeRows[node] = addRow(totalRow, nodes_[node].row));
        for (const CallId id : calls) {
            const Call& call = calls_[id];
            callRows[id] = addRow(nodeRows[call.caller], call.first);
            graph.edges.push_back({nodeRows[call.caller], nodeRows[call.callee], callRows[id], call.indirect});
        }
        graph.centre = centre_ ? nodeRows[centre_] : RowId();

        const IdVector<RowId, double> inclusive = withDescendants(tree_, own_);
        graph.sizes.resize(table.rows.size());
        const auto add = [&](RowId to, RowId from, Cost cost) {
            if (!to || to == totalRow)
                return;
            addParts(table.parts(to, cost), tree_.parts(from, cost));
            (cost == Cost::Self ? graph.sizes[to].self : graph.sizes[to].inclusive) +=
                (cost == Cost::Self ? own_ : inclusive)[from] / inclusive[totalRow];
        };
        for (const RowId row : tree_.rows.ids())
            add(nodeRows[nodeOf_[row]], row, Cost::Self);
        forOutermost(tree_, nodeOf_, nodes_.size(),
                     [&](RowId row, NodeId node) { add(nodeRows[node], row, Cost::Inclusive); });
        forOutermost(tree_, callOf_, calls_.size(),
                     [&](RowId row, CallId call) { add(callRows[call], row, Cost::Inclusive); });
        return graph;
    }

    const Table& tree_;
    const GraphExtent& extent_;
    IdVector<RowId, double> own_;
    IdVector<RowId, double> sizes_; ///< Inclusive, and only of the samples that have the centre, if there is one.
    IdVector<NodeId, Node> nodes_;
    IdVector<RowId, NodeId> nodeOf_;
    NodeId centre_;
    IdVector<CallId, Call> calls_;
    IdVector<RowId, CallId> callOf_; ///< The call that leads to the row; none if its function is left out.
};

/// Verdicts do not add up along paths, so each function gets the one that it has in the list of all functions.
void addChanges(CallGraph& graph, const Table& functions)
{
    FlatMap<std::tuple<uint32_t, FunctionId>, RowId> rows;
    for (const RowId row : functions.topRows())
        rows[{functions.rows[row].run, functionOf(functions, row)}] = row;
    IdVector<RowId, std::optional<Change>> ofRows(graph.table.rows.size());
    ofRows[totalRow] = changeOf(functions, totalRow);
    for (const RowId row : graph.functionRows) {
        if (const RowId found = rows[{graph.table.rows[row].run, functionOf(graph.table, row)}])
            ofRows[row] = changeOf(functions, found);
    }
    graph.table.changes = std::make_shared<const Changes>(
        Changes{.metric = functions.changes->metric,
                .baseline = functions.changes->baseline,
                .ofRow = [ofRows](const Table& /*table*/, RowId row) { return ofRows[row]; }});
}

} // namespace

CallGraph callGraphOf(const Dataset& dataset, Query query, const GraphExtent& extent, const Baseline* baseline,
                      Progress& progress, ScanCache* cache)
{
    const size_t compared = query.metrics.size() - 1;
    query.keys = {Key::Function};
    query.shape = Shape::TopDown;
    query.pruning = {};
    CallGraph graph =
        GraphBuilder(runQuery(dataset, query, baseline, compared, progress, cache), extent).build(progress);
    query.shape = Shape::Inclusive;
    if (baseline != nullptr) {
        if (const Table functions = runQuery(dataset, query, baseline, compared, progress, cache); functions.changes)
            addChanges(graph, functions);
    }
    return graph;
}

} // namespace pclens
