#pragma once

#include "core/query/measure.h"
#include "core/query/stack_view.h"

namespace pclens {

using RowId = Id<struct RowTag>;

/// The row of the whole selection, and the root of the others.
inline constexpr RowId totalRow(0);

/// Why a row was folded.
enum class PruneRule : uint8_t {
    Small,
    ThreadSetUp, ///< It starts or joins threads, or sets up a barrier or a queue.
    IdleCall,    ///< It locks or does I/O, and never waited or moved a byte.
    ShortCall,   ///< Its mean time per call is below the floor.
};

enum class RowKind : uint8_t {
    Plain,
    Folded,   ///< "[insignificant]". Its children are of the kind Rule, and theirs are the rows that went.
    Rule,     ///< Row::index is the PruneRule.
    Deeper,   ///< Stands for the rest of a tree that would be too large.
    Unlisted, ///< Stands for those of its parent's children that Query::detail did not ask for.
};

struct Row {
    RowId parent{}; ///< It has a smaller id.
    Key key = Key::Function;
    /// As KeyValue::index, for the Dimension of `key`; in a row of RowKind::Rule, the PruneRule.
    uint32_t index = 0;
    Site site{};           ///< For a key that follows from sites, one of the row's sites.
    bool oneModule = true; ///< All its sites lie in modules of one name.
    RowKind kind = RowKind::Plain;
    std::vector<RowId> children{};
    uint32_t run = 0; ///< Whose ids `index` and `site` are: the table's own, or from 1 those of Table::runs.
};

enum class Cost : uint8_t { Self, Inclusive };

/// What pruning did. In a tree it counts the rows of every level.
struct PruneOutcome {
    size_t rows = 0;
    size_t shown = 0;
    double worstLoss = 0; ///< The largest part of an additive metric that any thread lost.
};

/// With Scope::ownCode, the part of a row's self cost that went to one function that is not the user's.
struct LibraryCost {
    FunctionId function{};
    std::vector<Sums> parts{}; ///< As Table::parts().
};

struct Changes;

/// A query's result: a tree of rows, often only one level deep, with the sums of each. Values and intervals are worked
/// out from the sums when they are asked for.
struct Table {
    Dataset dataset;
    Query query;
    IdVector<RowId, Row> rows{};
    std::vector<Measure> measures{}; ///< One for each metric.
    /// Where each metric's parts start within a row's sums, and last the number of them all.
    std::vector<size_t> offsets{};
    std::vector<Sums> self{};      ///< Row after row.
    std::vector<Sums> inclusive{}; ///< Empty for Shape::Self and Shape::BottomUp.
    /// What to know about these figures, apart from what the dataset says.
    Diagnostics diagnostics{};
    std::optional<PruneOutcome> pruned{};
    /// By a row's key and site, which outlast pruning. Only for Shape::Self.
    std::map<std::tuple<Key, LocationId, FrameId>, std::vector<LibraryCost>> libraryCosts{};
    /// The cells of each compared run, for the compared metric alone. They have no rows but this table's.
    std::vector<Table> runs{};
    /// By Row::run, what tells a function from namesakes that only other runs have.
    std::map<std::pair<uint32_t, FunctionId>, std::string> places{};
    /// Null without a baseline. See changeOf().
    std::shared_ptr<const Changes> changes{};

    /// The dataset that a row's ids refer to. For a row that only the baseline has, that is not `dataset`.
    [[nodiscard]] const Dataset& datasetOf(RowId row) const
    {
        return rows[row].run == 0 ? dataset : runs[rows[row].run - 1].dataset;
    }

    [[nodiscard]] const std::vector<Metric>& metrics() const { return query.metrics; }
    [[nodiscard]] const std::vector<RowId>& topRows() const { return rows[totalRow].children; }
    /// The cost that the query's shape is about.
    [[nodiscard]] Cost mainCost() const
    {
        return query.shape == Shape::Self || query.shape == Shape::BottomUp ? Cost::Self : Cost::Inclusive;
    }

    [[nodiscard]] std::optional<double> value(RowId row, size_t metric, Cost cost = Cost::Self) const;
    [[nodiscard]] std::optional<Interval> interval(RowId row, size_t metric, Cost cost = Cost::Self) const;
    [[nodiscard]] uint64_t samples(RowId row, size_t metric, Cost cost = Cost::Self) const;
    /// The row's part of the total; nothing for a metric that is not additive.
    [[nodiscard]] std::optional<double> share(RowId row, size_t metric, Cost cost = Cost::Self) const;
    /// How much the row matters: its value, or for a ratio, which says nothing of size, its samples.
    [[nodiscard]] double weight(RowId row, size_t metric, Cost cost = Cost::Self) const;
    /// The metric that rows are ordered by: the first additive one that has samples, or else the first.
    [[nodiscard]] size_t leadingMetric() const;

    [[nodiscard]] std::span<const Sums> sums(RowId row, size_t metric, Cost cost) const;

    /// For those who make tables: adds a row without cost under its parent, and gives all the parts of a row.
    RowId addRow(const Row& row);
    [[nodiscard]] std::span<Sums> parts(RowId row, Cost cost);
    [[nodiscard]] std::span<const Sums> parts(RowId row, Cost cost) const;
    /// One like this, with only the total row.
    [[nodiscard]] Table withoutRows() const;
    /// Puts children largest first by the leading metric, slices and CPUs in their own order, and folded or unlisted
    /// rows last.
    void orderRows();
};

/// Adds each of `from` to its counterpart in `to`.
void addParts(std::span<Sums> to, std::span<const Sums> from);

} // namespace pclens
