#include "core/query/bottom_up.h"

#include "core/support/hash.h"

#include <queue>

namespace pclens {
namespace {

/// A top-down row with self cost, and how far towards the root its path has been followed.
struct Walker {
    RowId leaf;
    RowId next;
};

uint64_t samplesIn(std::span<const Sums> parts)
{
    uint64_t count = 0;
    for (const Sums& part : parts)
        count += part.count;
    return count;
}

class Inverter {
public:
    explicit Inverter(const Table& topDown)
        : topDown_(topDown), table_(topDown.withoutRows()), ends_(topDown.rows.size())
    {
        table_.query.shape = Shape::BottomUp;
        table_.inclusive.clear();
        std::vector<Walker>& all = waiting_[totalRow];
        for (const RowId row : topDown.rows.ids() | std::views::drop(1)) {
            if (samplesIn(topDown.parts(row, Cost::Self)) > 0)
                all.push_back({row, row});
        }
        heaviest_.emplace(0, totalRow);
    }

    Table finish(Ledger& ledger, Progress& progress, size_t mostRows) &&
    {
        while (!heaviest_.empty()) {
            progress.throwIfCancelled();
            const RowId row = heaviest_.top().second;
            heaviest_.pop();
            const std::vector<Walker> walkers = std::move(waiting_[row]);
            waiting_.erase(row);
            if (table_.rows.size() < mostRows)
                branch(row, walkers);
            else
                cutOff(row, walkers);
        }
        for (auto& holder : ledger.holders)
            holder.first = ends_[holder.first];
        return std::move(table_);
    }

private:
    void charge(RowId row, const Walker& walker)
    {
        addParts(table_.parts(row, Cost::Self), topDown_.parts(walker.leaf, Cost::Self));
        ends_[walker.leaf] = row;
    }

    void branch(RowId parent, const std::vector<Walker>& walkers)
    {
        FlatMap<FunctionId, RowId> children;
        for (const Walker& walker : walkers) {
            const Row& step = topDown_.rows[walker.next];
            const auto [child, isNew] = children.try_emplace(table_.dataset.code->frames[step.site.frame].function);
            if (isNew)
                child.value() = table_.addRow({parent, Key::Function, 0, step.site});
            charge(child->second, walker);
            if (step.parent != totalRow)
                waiting_[child->second].push_back({walker.leaf, step.parent});
        }
        for (const RowId child : table_.rows[parent].children) {
            if (waiting_.contains(child))
                heaviest_.emplace(samplesIn(table_.parts(child, Cost::Self)), child);
        }
    }

    void cutOff(RowId parent, const std::vector<Walker>& walkers)
    {
        const RowId rest = table_.addRow({parent, Key::Function, 0, {}, true, RowKind::Deeper});
        for (const Walker& walker : walkers)
            charge(rest, walker);
    }

    const Table& topDown_;
    Table table_;
    IdVector<RowId, RowId> ends_; ///< For each top-down row, the deepest row that has its self cost.
    FlatMap<RowId, std::vector<Walker>> waiting_;
    std::priority_queue<std::pair<uint64_t, RowId>> heaviest_;
};

} // namespace

Table inverted(const Table& topDown, Ledger& ledger, Progress& progress, size_t mostRows)
{
    return Inverter(topDown).finish(ledger, progress, mostRows);
}

} // namespace pclens
