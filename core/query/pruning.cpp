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
class Accounts {
public:
    Accounts(const Table& table, const Ledger& ledger)
        : ledger_(ledger), metrics_(table.metrics().size()), budgets_(metrics_, 1), factors_(metrics_),
          totals_(ledger.threads.size() * metrics_), losses_(totals_.size()), lost_(ledger.entries.size())
    {
        for (size_t metric = 0; metric < metrics_; ++metric) {
            const Metric& definition = table.metrics()[metric];
            if (definition.additive)
                budgets_[metric] = budgetOf(*table.dataset.profile, definition, table.query.pruning);
            factors_[metric] = table.measures[metric].factors(definition);
        }
        for (uint32_t entry = 0; entry < ledger.entries.size(); ++entry)
            forEachAmount(entry, [&](size_t account, double amount) { totals_[account] += amount; });
    }

    /// Loses those of the entries that were not lost before, unless that breaks a budget.
    bool tryToLose(std::vector<uint32_t> entries)
    {
        std::erase_if(entries, [&](uint32_t entry) { return lost_[entry]; });
        before_.clear();
        bool fits = true;
        for (size_t i = 0; i < entries.size() && fits; ++i) {
            forEachAmount(entries[i], [&](size_t account, double amount) {
                before_.emplace_back(account, losses_[account]);
                losses_[account] += amount;
                fits = fits && losses_[account] <= budgets_[account % metrics_] * totals_[account] * tolerance;
            });
        }
        for (; !fits && !before_.empty(); before_.pop_back())
            losses_[before_.back().first] = before_.back().second;
        for (const uint32_t entry : entries)
            lost_[entry] = fits;
        return fits;
    }

    [[nodiscard]] double budget(size_t metric) const { return budgets_[metric]; }

    [[nodiscard]] double worstLoss() const
    {
        double worst = 0;
        for (size_t account = 0; account < totals_.size(); ++account)
            worst = std::max(worst, totals_[account] > 0 ? losses_[account] / totals_[account] : 0);
        return worst;
    }

private:
    template <class Visitor>
    void forEachAmount(uint32_t index, Visitor visit) const
    {
        const Ledger::Entry& entry = ledger_.entries[index];
        for (const auto& [metric, part] : ledger_.slotLists[entry.slotList])
            visit(entry.thread * metrics_ + metric, std::abs(factors_[metric][part] * entry.sums.value));
    }

    const Ledger& ledger_;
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
    Pruner(const Table& table, const Ledger& ledger, const IdVector<FunctionId, PruneRule>& rules)
        : table_(table), ledger_(ledger), rules_(rules), accounts_(table, ledger), holdings_(ledger, table.rows.size()),
          folded_(table.rows.size()), kept_(table.rows.size()),
          overlapping_(table.query.keys.front() == Key::Class ||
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
        result.pruned = {table_.rows.size() - 1, 0, accounts_.worstLoss()};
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
    /// The ledger's entries that each gathering row has.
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
            if (share && std::abs(*share) > accounts_.budget(metric) * tolerance)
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
            std::ranges::copy(holdings_.of(rows[i]), std::back_inserter(entries));
            std::ranges::copy_if(table_.rows[rows[i]].children, std::back_inserter(rows),
                                 [&](RowId child) { return !folded_[child]; });
        }
        if (!accounts_.tryToLose(std::move(entries)))
            return false;
        for (const RowId row : rows)
            folded_[row] = true;
        return true;
    }

    /// Rows that share samples must not count them twice in the row that they are folded into.
    void gather(Table& result, RowId gatherer, RowId old, Counted& counted) const
    {
        const Cost cost = table_.mainCost();
        const bool selfOverlaps = table_.query.keys.front() == Key::Class;
        if (cost == Cost::Inclusive && !selfOverlaps)
            addParts(result.parts(gatherer, Cost::Self),
                     table_.parts(old, overlapping_ ? Cost::Self : Cost::Inclusive));
        if (!overlapping_) {
            addParts(result.parts(gatherer, cost), table_.parts(old, cost));
            return;
        }
        for (const uint32_t index : holdings_.of(old)) {
            if (!counted.emplace(gatherer, index).second)
                continue;
            const Ledger::Entry& entry = ledger_.entries[index];
            for (const auto& [metric, part] : ledger_.slotLists[entry.slotList]) {
                result.parts(gatherer, cost)[table_.offsets[metric] + part] += entry.sums;
                if (cost == Cost::Inclusive && selfOverlaps)
                    result.parts(gatherer, Cost::Self)[table_.offsets[metric] + part] += entry.sums;
            }
        }
    }

    const Table& table_;
    const Ledger& ledger_;
    const IdVector<FunctionId, PruneRule>& rules_;
    Accounts accounts_;
    Holdings holdings_;
    IdVector<RowId, bool> folded_;
    IdVector<RowId, bool> kept_;
    bool overlapping_;
};

} // namespace

Table pruned(const Table& table, const Ledger& ledger, const IdVector<FunctionId, PruneRule>& rules, Progress& progress)
{
    Pruner pruner(table, ledger, rules);
    pruner.choose(progress);
    return pruner.rebuild();
}

} // namespace pclens
