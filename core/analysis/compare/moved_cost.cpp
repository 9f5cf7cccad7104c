// Cost has moved by a new name if one function was removed and another added, with a common caller and the same cost
// within 20% or noise. It has moved by inlining if a function lost what its caller gained, or the reverse, and one
// build has it inlined there or only one makes the call. What exceeds the moved cost keeps its verdict.

#include "core/analysis/compare/moved_cost.h"

#include "core/query/row_label.h"
#include "core/support/hash.h"

#include <cmath>
#include <set>

namespace pclens {
namespace {

/// The smaller findings are left as they are, so that a rewritten program takes no quadratic time.
constexpr size_t mostFindings = 200;

/// A function whose cost has changed.
struct Mover {
    ComparedRow* row = nullptr;
    RowId id{};
    size_t function = 0; ///< As in Runs::functions.
    double variance = 0; ///< Of its change, by sampling.

    [[nodiscard]] double size() const { return std::abs(*row->change); }
    [[nodiscard]] bool gains() const { return *row->change > 0; }
};

using Link = std::pair<size_t, size_t>; ///< A function, and one that it calls or has inlined.

/// The links that have one of some functions at either end.
struct Links {
    Links(const ComparedRuns& runs, const std::set<size_t>& functions)
    {
        for (const ComparedRun& run : runs.all) {
            if (run.label == 0 || run.label + 1 == runs.labels.size())
                add(run, runs.lined->functions, functions);
        }
    }

    void add(const ComparedRun& run, const CommonFunctions& common, const std::set<size_t>& functions)
    {
        const CodeMap& code = *run.dataset.code;
        IdVector<FunctionId, bool> wanted;
        for (const FunctionId id : code.functions.ids()) {
            wanted.add(functions.contains(common.numberOf(run.input, id)));
            if (run.label > 0)
                kept[common.numberOf(run.input, id)] = true;
        }
        const auto link = [&](std::set<Link>& links, FrameId outer, FrameId inner) {
            const FunctionId from = code.frames[outer].function;
            const FunctionId to = code.frames[inner].function;
            if (wanted[from] || wanted[to])
                links.emplace(common.numberOf(run.input, from), common.numberOf(run.input, to));
        };
        for (const FrameId frame : code.frames.ids()) {
            for (FrameId host = code.frames[frame].inlinedInto; host; host = code.frames[host].inlinedInto)
                link(inlined, host, frame);
        }
        const auto frameOf = [&](const Stack& stack) { return code.locations[locationOf(stack.pc)].frame; };
        for (const Stack& stack : run.profile().stacks) {
            for (FrameId caller = stack.parent ? frameOf(run.profile().stacks[stack.parent]) : FrameId(); caller;
                 caller = code.frames[caller].inlinedInto)
                link(calls[run.label > 0 ? 1 : 0], caller, code.outermost(frameOf(stack)));
        }
    }

    /// Whether one can have taken over work of the other.
    [[nodiscard]] bool shareWork(const Mover& one, const Mover& other) const
    {
        const auto hasInside = [this](size_t host, const Mover& inner) {
            const Link link(host, inner.function);
            const size_t side = inner.gains() ? 1 : 0;
            return inlined.contains(link) || (calls[side].contains(link) && !calls[1 - side].contains(link));
        };
        return hasInside(one.function, other) || hasInside(other.function, one);
    }

    /// Where neither has a caller, nothing speaks against it.
    [[nodiscard]] bool shareCaller(const Mover& removed, const Mover& added) const
    {
        const auto callsAdded = [&](const Link& link) { return link.second == added.function; };
        const auto callsRemoved = [&](const Link& link) { return link.second == removed.function; };
        if (std::ranges::none_of(calls[0], callsRemoved))
            return std::ranges::none_of(calls[1], callsAdded);
        return std::ranges::any_of(calls[0], [&](const Link& link) {
            // The caller may have a new name too.
            return callsRemoved(link) &&
                   (calls[1].contains({link.first, added.function}) || !kept.contains(link.first));
        });
    }

    std::array<std::set<Link>, 2> calls{}; ///< Of the baseline and of the last label.
    std::set<Link> inlined{};
    FlatMap<size_t, bool> kept{}; ///< All functions of the last label.
};

double varianceOf(const Change& change, RowId row, const Table& table, const ComparedRuns& runs)
{
    std::array<double, 2> samples{};
    for (size_t run = 0; run < runs.all.size() && runs.sampled; ++run) {
        if (const size_t label = runs.all[run].label; label == 0 || label + 1 == runs.labels.size())
            samples[label > 0 ? 1 : 0] += static_cast<double>(table.runs[run].samples(row, 0, table.mainCost()));
    }
    const auto of = [](std::optional<double> level, double count) { return count > 0 ? *level * *level / count : 0; };
    return of(change.before.value_or(0), samples[0]) + of(change.after.value_or(0), samples[1]);
}

class MoveFinder {
public:
    MoveFinder(const Table& table, const ComparedRuns& runs) : table_(table), runs_(runs) {}

    /// Pairs each removed function with the added one whose cost is nearest to its own.
    void findRenames(const std::vector<const Mover*>& findings, const Links& links) const
    {
        for (const Mover* removed : findings) {
            const Mover* best = nullptr;
            const auto distance = [&](const Mover* added) { return std::abs(added->size() - removed->size()); };
            for (const Mover* added : findings) {
                const double variance = removed->variance + added->variance;
                if (removed->row->verdict == Verdict::Removed && added->row->verdict == Verdict::Added &&
                    table_.rows[removed->id].parent == table_.rows[added->id].parent &&
                    explains(removed->size(), added->size(), variance) &&
                    explains(added->size(), removed->size(), variance) &&
                    (best == nullptr || distance(added) < distance(best)) && links.shareCaller(*removed, *added))
                    best = added;
            }
            if (best != nullptr) {
                mark(*removed, *best);
                mark(*best, *removed);
            }
        }
    }

    /// Takes the functions that share work with `first`, directly or not, and sets their gains against their losses.
    void findInlining(const Mover& first, const std::vector<Mover>& all, const Links& links,
                      std::set<const Mover*>& seen) const
    {
        std::vector<const Mover*> group{&first};
        for (size_t next = 0; next < group.size() && group.size() < mostFindings; ++next) {
            const Mover& one = *group[next];
            for (const Mover& other : one.row->isFinding() ? std::span(all) : std::span<const Mover>()) {
                if (other.gains() != one.gains() && other.row->verdict != Verdict::Moved &&
                    links.shareWork(one, other) && seen.insert(&other).second)
                    group.push_back(&other);
            }
        }
        std::array<double, 2> sums{};
        std::array<const Mover*, 2> largest{};
        double variance = 0;
        for (const Mover* one : group) {
            const size_t side = one->gains() ? 1 : 0;
            sums[side] += one->size();
            variance += one->variance;
            if (largest[side] == nullptr || one->size() > largest[side]->size())
                largest[side] = one;
        }
        for (const Mover* one : group) {
            const size_t other = one->gains() ? 0 : 1;
            if (largest[other] != nullptr && explains(sums[other], sums[1 - other], variance) &&
                (one->row->beyondNoise || one->row->verdict == Verdict::Unsure))
                mark(*one, *largest[other]);
        }
    }

private:
    /// Whether all of `amount` can have come from `source`, but for what noise or the threshold lets pass.
    [[nodiscard]] bool explains(double source, double amount, double variance) const
    {
        const double allowed = std::min(runs_.common.threshold - 1, 0.2) * source;
        return amount - source <= std::max(allowed, std::min(2.5 * std::sqrt(variance), source / 2));
    }

    void mark(const Mover& mover, const Mover& other) const
    {
        mover.row->verdict = Verdict::Moved;
        mover.row->remark = {mover.gains() ? PCLENS_TEXT("cost came from %1") : PCLENS_TEXT("cost went to %1"),
                             {labelOf(table_, other.id).shortTitle(Key::Function, 40)}};
    }

    const Table& table_;
    const ComparedRuns& runs_;
};

} // namespace

void markMovedCost(std::span<ComparedRow> judged, std::span<const RowId> rows, const Table& table,
                   const ComparedRuns& runs)
{
    if (!runs.all.front().metric.additive || !capabilitiesOf(runs.all.front().profile()).code ||
        std::ranges::none_of(judged, &Change::isFinding))
        return;
    std::vector<Mover> all;
    for (size_t i = 0; i < rows.size(); ++i) {
        const Row& row = table.rows[rows[i]];
        if (rows[i] == totalRow || row.key != Key::Function || judged[i].change.value_or(0) == 0)
            continue;
        const size_t input = (row.run == 0 ? runs.all.back() : runs.all[row.run - 1]).input;
        const FunctionId function = table.datasetOf(rows[i]).code->frames[row.site.frame].function;
        all.push_back({&judged[i], rows[i], runs.lined->functions.numberOf(input, function),
                       varianceOf(judged[i], rows[i], table, runs)});
    }
    std::ranges::stable_sort(all, std::greater(), &Mover::size);
    std::vector<const Mover*> findings;
    std::set<size_t> functions;
    for (const Mover& mover : all) {
        if (mover.row->isFinding() && findings.size() < mostFindings) {
            findings.push_back(&mover);
            functions.insert(mover.function);
        }
    }
    if (findings.empty())
        return;
    const Links links(runs, functions);
    const MoveFinder finder(table, runs);
    finder.findRenames(findings, links);
    // Inlining leaves the inclusive cost of the caller as it was.
    if (table.query.shape != Shape::Self || table.query.keys.front() != Key::Function)
        return;
    std::set<const Mover*> seen;
    for (const Mover* finding : findings) {
        if (finding->row->isFinding() && seen.insert(finding).second)
            finder.findInlining(*finding, all, links, seen);
    }
}

} // namespace pclens
