#include "core/query/pruning.h"

#include "core/support/hash.h"

#include <tsl/robin_set.h>

#include <cmath>

namespace pclens {
namespace {

/// Lets a row that uses up the budget exactly fit, in spite of rounding.
constexpr double tolerance = 1 + 1e-12;

double budgetOf(const Profile& profile, const Metric& metric, const Pruning& pruning)
{
    double budget = 1;
    for (const EventId id : metric.events()) {
        const std::string& name = profile.events[id].name;
        const std::optional<double> own = name == "io-calls" ? pruning.ioCalls : std::nullopt;
        budget = std::min(budget, (name == "io-bytes" ? pruning.ioBytes : own).value_or(pruning.budget));
    }
    return budget;
}

/// What each thread has, and has lost, of each additive metric.
class LossBudget {
public:
    LossBudget(const Table& table, const ThreadCosts& costs)
        : costs_(costs), metrics_(table.metrics().size()), budgets_(metrics_, 1), factors_(metrics_),
          totals_(costs.threads.size() * metrics_), losses_(totals_.size()), lost_(costs.entries.size())
    {
        for (size_t metric = 0; metric < metrics_; ++metric) {
            const Metric& definition = table.metrics()[metric];
            if (definition.additive)
                budgets_[metric] = budgetOf(*table.dataset.profile, definition, table.query.pruning);
            factors_[metric] = table.measures[metric].factors(definition);
        }
        for (uint32_t entry = 0; entry < costs.entries.size(); ++entry)
            forEachAmount(entry, [&](size_t place, double amount) { totals_[place] += amount; });
    }

    /// Loses those of the entries that were not lost before, unless that breaks a budget.
    bool tryToLose(std::vector<uint32_t> entries)
    {
        std::erase_if(entries, [&](uint32_t entry) { return lost_[entry]; });
        before_.clear();
        bool fits = true;
        for (size_t i = 0; i < entries.size() && fits; ++i) {
            forEachAmount(entries[i], [&](size_t place, double amount) {
                before_.emplace_back(place, losses_[place]);
                losses_[place] += amount;
                fits = fits && losses_[place] <= budgets_[place % metrics_] * totals_[place] * tolerance;
            });
        }
        for (; !fits && !before_.empty(); before_.pop_back())
            losses_[before_.back().first] = before_.back().second;
        for (const uint32_t entry : entries)
            lost_[entry] = fits;
        return fits;
    }

    [[nodiscard]] double of(size_t metric) const { return budgets_[metric]; }

    [[nodiscard]] double worstLoss() const
    {
        double worst = 0;
        for (size_t place = 0; place < totals_.size(); ++place)
            worst = std::max(worst, totals_[place] > 0 ? losses_[place] / totals_[place] : 0);
        return worst;
    }

private:
    template <class Visitor>
    void forEachAmount(uint32_t index, Visitor visit) const
    {
        const ThreadCosts::Entry& entry = costs_.entries[index];
        for (const auto& [metric, part] : costs_.slotLists[entry.slotList])
            visit(entry.thread * metrics_ + metric, std::abs(factors_[metric][part] * entry.sums.value));
    }

    const ThreadCosts& costs_;
    size_t metrics_;
    std::vector<double> budgets_;
    std::vector<std::vector<double>> factors_;
    std::vector<double> totals_;
    std::vector<double> losses_;
    std::vector<bool> lost_;
    std::vector<std::pair<size_t, double>> before_;
};

class Pruner {
public:
    Pruner(const Table& table, const ThreadCosts& costs, const IdVector<FunctionId, PruneRule>& rules)
        : table_(table), costs_(costs), rules_(rules), budget_(table, costs), entriesByRow_(costs, table.rows.size()),
          folded_(table.rows.size()), kept_(table.rows.size()),
          overlapping_(rowsOverlap(table.query.keys.front()) ||
                       (table.mainCost() == Cost::Inclusive && table.query.shape != Shape::TopDown))
    {
    }

    void choose(Progress& progress)
    {
        // Among equals a child comes before its parent, which has the smaller id.
        std::vector<std::tuple<bool, double, int64_t>> order;
        for (const RowId row : table_.rows.ids() | std::views::drop(1)) {
            if (const std::optional<double> size = sizeOf(row))
                order.emplace_back(ruleOf(row) == PruneRule::Small, *size, -int64_t{row.index()});
        }
        std::ranges::sort(order);
        for (const auto& [bySize, size, negatedIndex] : order) {
            progress.throwIfCancelled();
            const RowId row(static_cast<size_t>(-negatedIndex));
            if (folded_[row] || kept_[row] || attempt(row))
                continue;
            // Where a row did not fit, none above it can; so no subtree is walked in vain twice.
            for (RowId above = row; above && !kept_[above]; above = table_.rows[above].parent)
                kept_[above] = true;
        }
    }

    [[nodiscard]] Table rebuild() const
    {
        Table result = table_.withoutRows();
        result.pruned = {table_.rows.size() - 1, 0, budget_.worstLoss()};
        IdVector<RowId, RowId> moved(table_.rows.size(), totalRow);
        FlatMap<std::tuple<RowId, RowKind, uint32_t>, RowId> gatherers;
        Counted counted;
        for (const RowId old : table_.rows.ids() | std::views::drop(1)) {
            Row row = table_.rows[old];
            const bool isTopOfFold = folded_[old] && !folded_[row.parent];
            row.parent = moved[row.parent];
            for (const RowKind kind : {RowKind::Folded, RowKind::Rule}) {
                if (!isTopOfFold)
                    break;
                const uint32_t index = kind == RowKind::Rule ? static_cast<uint32_t>(ruleOf(old)) : 0;
                const auto [gatherer, isNew] = gatherers.try_emplace({row.parent, kind, index});
                if (isNew)
                    gatherer.value() = result.addRow({row.parent, row.key, index, {}, true, kind});
                row.parent = gatherer->second;
                gather(result, row.parent, old, counted);
            }
            moved[old] = result.addRow(row);
            for (const Cost cost : {Cost::Self, Cost::Inclusive})
                std::ranges::copy(table_.parts(old, cost), result.parts(moved[old], cost).begin());
            result.pruned->shown += folded_[old] ? 0 : 1;
        }
        return result;
    }

private:
    /// The entries that each gathering row has.
    using Counted = tsl::robin_set<std::tuple<RowId, uint32_t>, MixingHash>;

    [[nodiscard]] PruneRule ruleOf(RowId id) const
    {
        const Row& row = table_.rows[id];
        const bool applies = !rules_.empty() && row.key == Key::Function && row.kind == RowKind::Plain;
        return applies ? rules_[table_.dataset.code->frames[row.site.frame].function] : PruneRule::Small;
    }

    /// The sum of the row's shares; nothing if one of them is beyond its budget, or if no metric adds up.
    [[nodiscard]] std::optional<double> sizeOf(RowId row) const
    {
        std::optional<double> size;
        for (size_t metric = 0; metric < table_.metrics().size(); ++metric) {
            const std::optional<double> share = table_.share(row, metric, table_.mainCost());
            if (share && std::abs(*share) > budget_.of(metric) * tolerance)
                return std::nullopt;
            if (share)
                size = size.value_or(0) + std::abs(*share);
        }
        return size;
    }

    bool attempt(RowId top)
    {
        std::vector<RowId> rows{top};
        std::vector<uint32_t> entries;
        for (size_t i = 0; i < rows.size(); ++i) {
            std::ranges::copy(entriesByRow_.of(rows[i]), std::back_inserter(entries));
            std::ranges::copy_if(table_.rows[rows[i]].children, std::back_inserter(rows),
                                 [&](RowId child) { return !folded_[child]; });
        }
        if (!budget_.tryToLose(std::move(entries)))
            return false;
        for (const RowId row : rows)
            folded_[row] = true;
        return true;
    }

    /// Rows that share samples must not count them twice in the row that they are folded into.
    void gather(Table& result, RowId gatherer, RowId old, Counted& counted) const
    {
        const Cost cost = table_.mainCost();
        const bool selfOverlaps = rowsOverlap(table_.query.keys.front());
        if (cost == Cost::Inclusive && !selfOverlaps)
            addParts(result.parts(gatherer, Cost::Self),
                     table_.parts(old, overlapping_ ? Cost::Self : Cost::Inclusive));
        if (!overlapping_) {
            addParts(result.parts(gatherer, cost), table_.parts(old, cost));
            return;
        }
        for (const uint32_t index : entriesByRow_.of(old)) {
            if (!counted.emplace(gatherer, index).second)
                continue;
            const ThreadCosts::Entry& entry = costs_.entries[index];
            for (const auto& [metric, part] : costs_.slotLists[entry.slotList]) {
                result.parts(gatherer, cost)[table_.offsets[metric] + part] += entry.sums;
                if (cost == Cost::Inclusive && selfOverlaps)
                    result.parts(gatherer, Cost::Self)[table_.offsets[metric] + part] += entry.sums;
            }
        }
    }

    const Table& table_;
    const ThreadCosts& costs_;
    const IdVector<FunctionId, PruneRule>& rules_;
    LossBudget budget_;
    EntriesByRow entriesByRow_;
    IdVector<RowId, bool> folded_;
    IdVector<RowId, bool> kept_;
    bool overlapping_;
};

} // namespace

Table pruned(const Table& table, const ThreadCosts& costs, const IdVector<FunctionId, PruneRule>& rules,
             Progress& progress)
{
    Pruner pruner(table, costs, rules);
    pruner.choose(progress);
    return pruner.rebuild();
}

} // namespace pclens
