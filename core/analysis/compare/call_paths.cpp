#include "core/analysis/compare/call_paths.h"

#include "core/query/row_label.h"
#include "core/support/text.h"

namespace pclens {
namespace {

constexpr DiagnosticKind leftOut{"wrappers-left-out", Severity::Note,
                                 PCLENS_TEXT("Wrapper frames that only one build has are left out: %2."), ""};

/// A call path in any of the runs. Each pair of figures is of the baseline and of the last label.
struct CallPath {
    std::vector<RowId> rows{};           ///< Those whose inclusive cost it has. None lies under another.
    std::vector<RowId> selfRows{};       ///< Those whose self cost it has.
    std::map<size_t, size_t> children{}; ///< From a number for the function to the path.
    std::array<double, 2> inclusive{};   ///< Per run.
    std::array<uint64_t, 2> samples{};
};

/// The first is the root.
using CallPaths = std::vector<CallPath>;

constexpr uint32_t deepest = 200;
/// The most wrappers in a row.
constexpr size_t longestChain = 16;
constexpr uint64_t fewestOnPath = 5;
/// Paths with a smaller part of the total are a pixel or two wide, and are left as they are.
constexpr double leastPathShare = 1.0 / 1000;

class Splicer {
public:
    Splicer(CallPaths& paths, bool sampled)
        : paths_(paths), leastSamples_(sampled ? fewestOnPath : 0),
          leastCost_(leastPathShare * std::max(paths[0].inclusive[0], paths[0].inclusive[1]))
    {
    }

    [[nodiscard]] bool matters(size_t path, size_t side) const
    {
        return paths_[path].inclusive[side] > std::max(0.0, leastCost_) && paths_[path].samples[side] >= leastSamples_;
    }

    /// Takes out the wrappers that `side` has right under `parent`, and adds them to `taken`.
    void spliceUnder(size_t parent, size_t side, std::vector<size_t>& taken)
    {
        const std::map<size_t, double> theirs = calleesOf(parent, 1 - side);
        std::vector<std::pair<size_t, size_t>> wrappers;
        for (const auto& [callee, child] : paths_[parent].children) {
            // If the other side has this very function further down, it is that side's frames that must go.
            const bool isWrappedThere = theirs.at(callee) > paths_[child].inclusive[1 - side] &&
                                        theirs.at(callee) >= paths_[child].inclusive[side] / 10;
            if (matters(child, side) && !isWrappedThere && isWrapper(parent, child, side, theirs))
                wrappers.emplace_back(callee, child);
        }
        for (const auto& [callee, child] : wrappers)
            paths_[parent].children.erase(callee);
        for (const auto& [callee, child] : wrappers) {
            dissolve(child, parent);
            taken.push_back(child);
        }
    }

private:
    /// `first`, and then in turn the callee that has most of its cost.
    [[nodiscard]] std::vector<size_t> chainFrom(size_t first, size_t side) const
    {
        std::vector<size_t> chain{first};
        for (size_t link = 0; link < chain.size() && chain.size() < longestChain; ++link) {
            const std::map<size_t, size_t>& children = paths_[chain[link]].children;
            const auto heavy = std::ranges::find_if(children, [&](const auto& child) {
                return paths_[child.second].inclusive[side] > paths_[first].inclusive[side] / 2;
            });
            if (heavy != children.end())
                chain.push_back(heavy->second);
        }
        return chain;
    }

    /// The cost of each function that `side` calls from `parent`: directly, or through frames that only it has there.
    [[nodiscard]] std::map<size_t, double> calleesOf(size_t parent, size_t side) const
    {
        std::map<size_t, double> costs;
        for (const auto& [callee, child] : paths_[parent].children) {
            costs[callee] += paths_[child].inclusive[side];
            if (!matters(child, side) || paths_[child].inclusive[1 - side] != 0)
                continue;
            for (const size_t link : chainFrom(child, side)) {
                for (const auto& [inner, path] : paths_[link].children)
                    costs[inner] = std::max(costs[inner], paths_[path].inclusive[side]);
            }
        }
        return costs;
    }

    [[nodiscard]] bool isWrapper(size_t parent, size_t child, size_t side, const std::map<size_t, double>& theirs) const
    {
        const std::map<size_t, size_t>& siblings = paths_[parent].children;
        // Each side must take its own way nearly always, or both ways are real. A stray call proves nothing either.
        const auto isBypassed = [&](size_t callee, const CallPath& wrapped) {
            const auto sibling = siblings.find(callee);
            const double direct = sibling != siblings.end() ? paths_[sibling->second].inclusive[side] : 0;
            const double other = theirs.contains(callee) ? theirs.at(callee) : 0;
            const double own = wrapped.inclusive[side];
            return direct <= own / 4 && wrapped.inclusive[1 - side] <= other / 4 && other >= own / 10;
        };
        return std::ranges::any_of(chainFrom(child, side), [&](size_t link) {
            double bypassed = 0;
            for (const auto& [callee, path] : paths_[link].children)
                bypassed += isBypassed(callee, paths_[path]) ? paths_[path].inclusive[side] : 0;
            return bypassed > paths_[child].inclusive[side] / 2;
        });
    }

    /// Gives the self cost and the callees of `wrapper` to `caller`.
    void dissolve(size_t wrapper, size_t caller)
    {
        for (std::vector<std::pair<size_t, size_t>> pending{{wrapper, caller}}; !pending.empty();) {
            const CallPath& from = paths_[pending.back().first];
            CallPath& to = paths_[pending.back().second];
            pending.pop_back();
            to.selfRows.insert(to.selfRows.end(), from.selfRows.begin(), from.selfRows.end());
            for (const auto& [callee, child] : from.children) {
                const auto [place, isNew] = to.children.try_emplace(callee, child);
                if (isNew)
                    continue;
                CallPath& twin = paths_[place->second];
                twin.rows.insert(twin.rows.end(), paths_[child].rows.begin(), paths_[child].rows.end());
                for (const size_t side : {0U, 1U}) {
                    twin.inclusive[side] += paths_[child].inclusive[side];
                    twin.samples[side] += paths_[child].samples[side];
                }
                pending.emplace_back(child, place->second);
            }
        }
    }

    CallPaths& paths_;
    uint64_t leastSamples_;
    double leastCost_;
};

CallPaths callPathsOf(const JoinedTable& tree, const ComparedRuns& runs)
{
    const Table& table = tree.table;
    CallPaths paths(table.rows.size());
    for (const RowId row : table.rows.ids()) {
        CallPath& path = paths[row.index()] = {.rows = {row}, .selfRows = {row}};
        if (row != totalRow)
            paths[table.rows[row].parent.index()].children[tree.ids[row]] = row.index();
        for (size_t index = 0; index < runs.all.size(); ++index) {
            const ComparedRun& run = runs.all[index];
            if (run.label > 0 && run.label + 1 < runs.labels.size())
                continue;
            const size_t side = run.label > 0 ? 1 : 0;
            const double weight = run.scale / static_cast<double>(runs.countOf(run.label));
            path.inclusive[side] += weight * table.runs[index].value(row, 0, Cost::Inclusive).value_or(0);
            path.samples[side] += table.runs[index].samples(row, 0, Cost::Inclusive);
        }
    }
    return paths;
}

/// Returns the paths that it took out, the costliest first. If the runs are `sampled`, a few samples prove nothing.
std::vector<size_t> splice(CallPaths& paths, bool sampled, Progress& progress)
{
    Splicer splicer(paths, sampled);
    std::vector<size_t> taken;
    for (std::vector<std::pair<size_t, uint32_t>> pending{{0, 0}}; !pending.empty();) {
        progress.throwIfCancelled();
        const auto [path, level] = pending.back();
        pending.pop_back();
        for (size_t round = 0, known = SIZE_MAX; round < longestChain && known != taken.size(); ++round) {
            known = taken.size();
            splicer.spliceUnder(path, 0, taken);
            splicer.spliceUnder(path, 1, taken);
        }
        for (const auto& [callee, child] : paths[path].children) {
            if (level + 1 < deepest && (splicer.matters(child, 0) || splicer.matters(child, 1)))
                pending.emplace_back(child, level + 1);
        }
    }
    std::ranges::sort(taken, {}, [&](size_t path) {
        return std::pair(-std::max(paths[path].inclusive[0], paths[path].inclusive[1]), path);
    });
    return taken;
}

void addCost(Table& to, RowId row, const Table& from, const CallPath& path)
{
    for (const RowId old : path.selfRows) {
        // The total's self cost is all the cost.
        if (row != totalRow || old == totalRow)
            addParts(to.parts(row, Cost::Self), from.parts(old, Cost::Self));
    }
    for (const RowId old : path.rows)
        addParts(to.parts(row, Cost::Inclusive), from.parts(old, Cost::Inclusive));
}

Table tableOf(const CallPaths& paths, const Table& old)
{
    Table table = emptyCells(old, 0);
    table.places = old.places;
    table.addRow({});
    std::vector<size_t> order{0};
    for (size_t next = 0; next < order.size(); ++next) {
        for (const auto& [callee, child] : paths[order[next]].children) {
            Row row = old.rows[std::ranges::min(paths[child].rows)];
            row.parent = RowId(next);
            table.addRow(row);
            order.push_back(child);
        }
    }
    for (const Table& cells : old.runs)
        table.runs.push_back(emptyCells(cells, order.size()));
    for (const RowId row : table.rows.ids()) {
        addCost(table, row, old, paths[order[row.index()]]);
        for (size_t run = 0; run < old.runs.size(); ++run)
            addCost(table.runs[run], row, old.runs[run], paths[order[row.index()]]);
    }
    return table;
}

} // namespace

void spliceWrappers(JoinedTable& tree, const ComparedRuns& runs, Progress& progress)
{
    CallPaths paths = callPathsOf(tree, runs);
    std::vector<std::string> names;
    for (const size_t wrapper : splice(paths, runs.sampled, progress)) {
        if (std::string name = labelOf(tree.table, RowId(wrapper)).shortTitle(Key::Function);
            std::ranges::count(names, name) == 0)
            names.push_back(std::move(name));
    }
    if (names.empty())
        return;
    tree = {.table = tableOf(paths, tree.table)};
    tree.matched = IdVector<RowId, bool>(tree.table.rows.size(), true);
    constexpr size_t mostNames = 5;
    if (names.size() > mostNames) {
        names.resize(mostNames + 1);
        names.back() = "…";
    }
    tree.table.diagnostics.add(leftOut, {join(names, ", ")});
}

} // namespace pclens
